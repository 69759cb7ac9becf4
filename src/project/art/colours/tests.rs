//! Small projects for sci11, and what their resources show.

use std::collections::BTreeSet;

use super::*;
use crate::lang::Diagnostic;
use crate::project::{Game, ProjectError, SourceTree};
use crate::resource::picture::{Command, HEIGHT, WIDTH};
use crate::resource::{ResourceType, vga_picture};

type File = (&'static str, Vec<u8>);

fn png(width: usize, height: usize, pixel: impl Fn(usize, usize) -> Option<Rgb>) -> Vec<u8> {
    let rgba = |at| pixel(at % width, at / width).map_or([0; 4], |[r, g, b]| [r, g, b, 255]);
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let samples = Vec::from_iter((0..width * height).flat_map(rgba));
    (encoder.write_header().unwrap().write_image_data(&samples)).unwrap();
    bytes
}

fn picture(pixel: impl Fn(usize, usize) -> Rgb) -> File {
    ("art/yard.png", png(WIDTH, HEIGHT, |x, y| Some(pixel(x, y))))
}

/// Thousands of colours, all in gradients.
fn wash(x: usize, y: usize) -> Rgb {
    [40 + x / 2, 30 + y, 200 - x / 4].map(|it| it as u8)
}

fn tree(things: &str, files: &[File]) -> SourceTree {
    let manifest = "title = \"T\"\ntarget = \"sci11\"\nfirst_room = \"yard\"";
    let script = format!("(instance yard of Room) {things}");
    let mut tree = SourceTree::default();
    tree.insert("game.toml", manifest.as_bytes());
    tree.insert("main.sc", &b"(instance it of Game)"[..]);
    tree.insert("yard.sc", script.into_bytes());
    (files.iter()).for_each(|(path, bytes)| tree.insert(path, bytes.clone()));
    tree
}

struct Built(Game);

fn build(things: &str, files: &[File]) -> Built {
    let game = try_build(things, files).unwrap();
    assert_eq!(titles(&game.warnings), "");
    Built(game)
}

fn try_build(things: &str, files: &[File]) -> Result<Game, String> {
    Game::of_project(&tree(things, files)).map_err(|error| match error {
        ProjectError::Problems(problems) => titles(&problems),
        other => other.to_string(),
    })
}

fn titles(problems: &[Diagnostic]) -> String {
    problems.iter().map(|it| it.title.as_str()).collect()
}

impl Built {
    fn bytes(&self, kind: ResourceType, name: &str) -> Vec<u8> {
        let number = self.0.numbers.number_of(kind, name).unwrap();
        self.0.resources.get(kind.id(number)).unwrap().to_vec()
    }

    fn palette(&self, name: &str) -> Palette {
        Palette::read(&self.bytes(ResourceType::Palette, name)).unwrap()
    }

    fn picture(&self, name: &str) -> Vec<u8> {
        let commands = vga_picture::read(&self.bytes(ResourceType::Pic, name)).unwrap();
        let cel = |command| match command {
            Command::Cel { cel, .. } => Some(cel.pixels),
            _ => None,
        };
        commands.into_iter().find_map(cel).unwrap()
    }

    fn cel(&self, name: &str) -> Cel {
        let view = VgaView::read(&self.bytes(ResourceType::View, name)).unwrap();
        view.loops[0].cels[0].clone()
    }

    fn shown(&self, indices: &[u8], palette: &str) -> Vec<Rgb> {
        let palette = self.palette(palette);
        Vec::from_iter(indices.iter().map(|&index| palette.get(index).unwrap()))
    }
}

fn difference(a: Rgb, b: Rgb) -> u8 {
    (0..3).map(|it| a[it].abs_diff(b[it])).max().unwrap()
}

fn worst(shown: &[Rgb], width: usize, wanted: impl Fn(usize, usize) -> Rgb) -> u8 {
    let miss = |(at, &colour)| difference(colour, wanted(at % width, at / width));
    shown.iter().enumerate().map(miss).max().unwrap()
}

#[test]
fn few_colours_are_kept_exactly_even_beside_a_painted_view() {
    let tiles = |x: usize, y: usize| [(x / 32 * 3) as u8, (y / 19 * 2) as u8, 77];
    let sprite = |x: usize, y: usize| [200 + x as u8, 9, y as u8];
    let game = build(
        "",
        &[
            picture(tiles),
            ("art/a.view.png", png(8, 8, |x, y| Some(sprite(x, y)))),
            ("art/b.view.png", png(90, 90, |x, y| Some(wash(x, y)))),
        ],
    );
    assert_eq!(
        worst(&game.shown(&game.picture("yard"), "yard"), WIDTH, tiles),
        0
    );
    assert_eq!(
        worst(&game.shown(&game.cel("a").pixels, "yard"), 8, sprite),
        0
    );
    assert!(worst(&game.shown(&game.cel("b").pixels, "yard"), 90, wash) < 20);
    let first = Vec::from_iter(game.palette("yard").colours().map(|it| it.1));
    assert_eq!((&first[..16], first[255]), (&EGA[..], [255; 3]));
}

#[test]
fn a_gradient_is_dithered_and_a_flat_area_is_not() {
    // Too many flat colours for each to get an entry.
    let patch = |x: usize, y: usize| [(x / 8 * 37) as u8, (y / 8 * 53) as u8, (x / 8 * 101) as u8];
    let game = build(
        "",
        &[picture(
            |x, y| if y < 96 { patch(x, y) } else { wash(x, y) },
        )],
    );
    let indices = game.picture("yard");
    let at = |x: usize, y: usize| indices[y * WIDTH + x];
    assert!((0..96).all(|y| (0..WIDTH).all(|x| at(x, y) == at(x / 8 * 8, y / 8 * 8))));
    let changes = (1..WIDTH).filter(|&x| at(x, 140) != at(x - 1, 140)).count();
    assert!(changes > 60, "{changes}");
}

#[test]
fn the_same_source_gives_the_same_bytes_on_any_processor() {
    let view = png(60, 60, |x, y| Some(wash(5 * x, 3 * y)));
    let game = build("", &[picture(wash), ("art/a.view.png", view)]);
    let shown = game.shown(&game.picture("yard"), "yard");
    assert!(worst(&shown, WIDTH, wash) < 24);
    assert_eq!(crc32fast::hash(shown.as_flattened()), 2_648_859_425);
}

#[test]
fn editing_one_view_hardly_changes_another() {
    let shown = |red: u8| {
        let edited = png(20, 20, |x, y| Some([red, 10 * x as u8, 10 * y as u8]));
        let portrait = png(64, 80, |x, y| Some(wash(x, y)));
        let files = [
            picture(wash),
            ("art/a.view.png", edited),
            ("art/b.view.png", portrait),
        ];
        let game = build("", &files);
        game.shown(&game.cel("b").pixels, "yard")
    };
    let changes = (shown(250).into_iter().zip(shown(0))).map(|(a, b)| difference(a, b));
    let mean = changes.map(usize::from).sum::<usize>() / (64 * 80);
    assert!(mean < 6, "{mean}");
}

#[test]
fn what_leaves_the_room_has_shared_colours_and_what_stays_has_the_rooms() {
    let blot = |left: usize, colour: Rgb| {
        let colours = [colour, colour.map(|it| it / 2)];
        let pixel = |x: usize, y: usize| (x / 10 == left && y / 10 == 15).then(|| colours[x % 2]);
        png(WIDTH, HEIGHT, pixel)
    };
    let game = build(
        "(instance key of Item) (instance lid of View)
        (procedure (Fog) (curRoom overlay: (pic fog)))",
        &[
            picture(|_, _| [1, 2, 3]),
            ("art/yard.key.png", blot(1, [250, 200, 10])),
            ("art/yard.lid.png", blot(3, [10, 200, 250])),
            ("art/fog.png", blot(5, [99, 98, 97])),
            (
                "art/yard.wheel.view.png",
                png(1, 1, |_, _| Some([7, 77, 7])),
            ),
        ],
    );
    let shared = game.0.colours.palette();
    assert_eq!(
        shared.get(game.cel("yard.key").pixels[0]),
        Some([250, 200, 10])
    );
    let fog = game.picture("fog");
    assert_eq!(
        (fog[0], shared.get(fog[150 * WIDTH + 50])),
        (CLEAR, Some([99, 98, 97]))
    );
    for (name, colour) in [("yard.lid", [10, 200, 250]), ("wheel", [7, 77, 7])] {
        let index = game.cel(name).pixels[0];
        assert_eq!(
            (shared.get(index), game.palette("yard").get(index)),
            (None, Some(colour))
        );
    }
}

#[test]
fn a_cycle_has_entries_of_its_own_in_order_of_brightness_or_of_its_strip() {
    let ramp = [[0, 0, 90], [90, 90, 250], [40, 40, 160]];
    let water = png(WIDTH, HEIGHT, |x, y| (y == 0).then(|| ramp[x % 3]));
    let mut files = vec![picture(|_, _| ramp[0]), ("art/yard.cycle-water.png", water)];
    let things = "(instance cycleWater of ColourCycle) (instance water of Feature)";
    let indices = build(things, &files).picture("yard");
    assert_eq!(indices[..3], [252, 254, 253]);
    assert!(indices[WIDTH..].iter().all(|&index| index < 252));
    files.push((
        "art/yard.order-water.png",
        png(3, 1, |x, _| Some(ramp[2 - x])),
    ));
    assert_eq!(build(things, &files).picture("yard")[..3], [254, 253, 252]);
}

#[test]
fn a_lighting_can_part_what_was_one_colour_and_tints_the_views() {
    let night = |x: usize, _| if x < 8 { [250, 220, 90] } else { [20, 20, 100] };
    let game = build(
        "(instance night of Lighting)",
        &[
            picture(|_, _| [200, 200, 200]),
            ("art/yard.light-night.png", picture(night).1),
            ("art/yard.tint.png", png(1, 1, |_, _| Some([255, 255, 128]))),
            ("art/a.view.png", png(1, 1, |_, _| Some([240, 240, 240]))),
        ],
    );
    let indices = game.picture("yard");
    assert_eq!(
        worst(&game.shown(&indices, "yard"), WIDTH, |_, _| [200; 3]),
        0
    );
    assert_eq!(
        worst(&game.shown(&indices, "yard.lightnight"), WIDTH, night),
        0
    );
    let actor = |palette| game.shown(&game.cel("a").pixels, palette)[0];
    assert_eq!(
        [actor("yard"), actor("yard.lightnight")],
        [[240, 240, 120], [82, 82, 74]]
    );
    assert_eq!(game.palette("yard.lightnight").get(15), Some([255; 3]));
}

#[test]
fn an_svg_is_smoothed_in_its_colours_alone() {
    let svg = br##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">
        <rect width="320" height="190" fill="#204060"/>
        <circle id="depth" cx="99" cy="99" r="40" fill="#e0c0a0"/></svg>"##;
    let game = build("", &[("art/yard.svg", svg.into())]);
    let scene = game.0.pictures[&1].scene().unwrap();
    let count = |plane: &[u8]| BTreeSet::from_iter(plane).len();
    assert!(count(&scene.bitmap.visual) > 8);
    assert_eq!(count(&scene.bitmap.priority), 2);
}

#[test]
fn a_cursor_is_a_view_whose_origin_points() {
    let hand = png(20, 10, |_, _| Some([9, 8, 7]));
    let cel = build("", &[("art/hand.cursor@3,2.png", hand)]).cel("cursor/hand");
    assert_eq!((20 / 2 - cel.dx, 10 - 1 - cel.dy), (3, 2));
}

#[test]
fn faults_name_their_cause() {
    let check = |things: &str, file: File| {
        let game = try_build(things, &[picture(wash), file]);
        let problem = game.map(|game| game.pictures[&1].scene().unwrap_err().title);
        problem.unwrap_or_else(|titles| titles)
    };
    let dot = || png(1, 1, |_, _| Some([1; 3]));
    let blank = || png(WIDTH, HEIGHT, |_, _| None);
    let cases = [
        (
            "(instance dusk of Lighting)",
            ("art/a.view.png", dot()),
            "no layer `light-dusk`",
        ),
        (
            "(instance dusk of Lighting)",
            ("art/yard.light-dusk.png", dot()),
            "must be 320x190",
        ),
        (
            "(instance sea of ColourCycle)",
            ("art/yard.cycle-sea.png", blank()),
            "has no paint",
        ),
        ("", ("art/mill.wheel.view.png", dot()), "no `mill.svg`"),
        ("", ("art/interface.colours.png", blank()), "24 colours"),
    ];
    for (things, file, expected) in cases {
        let message = check(things, file);
        assert!(message.contains(expected), "{message}");
    }
}
