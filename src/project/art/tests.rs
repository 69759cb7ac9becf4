use png::{BitDepth, ColorType};

use super::*;
use crate::resource::cursor::{Cursor, Pixel};
use crate::resource::font::Font;
use crate::resource::picture::{self, Bitmap, Command, HEIGHT, WIDTH};
use crate::resource::view::View;

pub(super) type File = (&'static str, Vec<u8>);

pub(super) fn discover_files(files: &[File]) -> (Vec<Asset>, Vec<Diagnostic>) {
    let mut tree = SourceTree::default();
    for (name, bytes) in files {
        tree.insert(&format!("art/{name}"), bytes.clone());
    }
    discover(&tree)
}

pub(super) fn convert(files: &[File]) -> Result<Vec<u8>, ArtError> {
    let (assets, problems) = discover_files(files);
    assert!(problems.is_empty(), "{problems:?}");
    assets[0].convert(&Colours::default())
}

#[track_caller]
pub(super) fn assert_refused(files: &[File], expected: &str) {
    let message = convert(files).unwrap_err().to_string();
    assert!(message.contains(expected), "{message}");
}

fn encode(
    (width, height): (usize, usize),
    samples: &[u8],
    set_up: impl FnOnce(&mut png::Encoder<&mut Vec<u8>>),
) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    set_up(&mut encoder);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(samples)
        .unwrap();
    bytes
}

pub(super) fn rgba_png(
    width: usize,
    height: usize,
    pixel: impl Fn(usize, usize) -> [u8; 4],
) -> Vec<u8> {
    let samples: Vec<_> = (0..width * height)
        .flat_map(|i| pixel(i % width, i / width))
        .collect();
    encode((width, height), &samples, |png| {
        png.set_color(ColorType::Rgba)
    })
}

/// `#` is black, `o` white, `r` red and `.` transparent.
pub(super) fn drawn_png(rows: &[&str]) -> Vec<u8> {
    rgba_png(rows[0].len(), rows.len(), |x, y| {
        match rows[y].as_bytes()[x] {
            b'#' => [0, 0, 0, 255],
            b'o' => [255; 4],
            b'r' => [170, 0, 0, 255],
            _ => [0; 4],
        }
    })
}

fn room(body: &str) -> File {
    let text = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190"
            xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
        <rect width="320" height="190" fill="#00a"/>{body}</svg>"##
    );
    ("room.svg", text.into_bytes())
}

fn planes(files: &[File]) -> Bitmap {
    let mut bitmap = Bitmap::default();
    let (mut priority, mut control) = (None, None);
    for command in picture::read(&convert(files).unwrap()).unwrap() {
        match command {
            Command::Cel { cel, .. } => bitmap.visual = cel.pixels,
            Command::Priority(value) => priority = value,
            Command::Control(value) => control = value,
            Command::Line(from, to) => {
                let run = at(from.x as usize, from.y as usize)..=at(to.x as usize, to.y as usize);
                match (priority, control) {
                    (Some(value), _) => bitmap.priority[run].fill(value),
                    (_, value) => bitmap.control[run].fill(value.unwrap()),
                }
            }
            _ => {}
        }
    }
    bitmap
}

fn at(x: usize, y: usize) -> usize {
    y * WIDTH + x
}

fn count(plane: &[u8], value: u8) -> usize {
    plane.iter().filter(|&&own| own == value).count()
}

#[test]
fn a_mix_is_a_checkerboard_anchored_to_the_screen() {
    let bitmap = planes(&[room(r##"<path d="M11 10h2v2h-2z" fill="#d42a2a"/>"##)]);
    let block = [at(11, 10), at(12, 10), at(11, 11), at(12, 11)];
    assert_eq!(block.map(|i| bitmap.visual[i]), [12, 4, 4, 12]);
}

#[test]
fn edges_are_never_smoothed() {
    let circle = r##"<circle cx="99" cy="99" r="50" fill="#ff5" style="shape-rendering:auto"/>"##;
    let visual = planes(&[room(circle)]).visual;
    assert_eq!(count(&visual, 1) + count(&visual, 14), WIDTH * HEIGHT);
}

#[test]
fn depth_comes_from_the_lowest_row_or_a_named_one() {
    let bitmap = planes(&[room(
        r##"<g transform="translate(100 50)"><g id="depth-post" transform="scale(2)">
            <rect width="5" height="40" fill="#a00"/></g></g>
        <rect id="depth-y185-branch" width="4" height="4" fill="#0a0"/>"##,
    )]);
    assert_eq!(bitmap.visual[at(100, 50)], 4);
    assert_eq!(bitmap.priority[at(100, 50)], 9);
    assert_eq!(count(&bitmap.priority, 9), 10 * 80);
    assert_eq!(count(&bitmap.priority, 14), 16);
}

#[test]
fn control_layers_count_but_never_show() {
    let bitmap = planes(&[room(
        r##"<rect id="walkable" y="100" width="320" height="90"/>
        <g id="layer7" inkscape:label="Blocked well" style="display:none;opacity:0.3">
            <rect x="10" y="110" width="10" height="10" fill-opacity="0.2"/></g>
        <g id="zone-3-mat" transform="translate(15 110)"><rect width="10" height="10"/></g>"##,
    )]);
    assert_eq!(count(&bitmap.visual, 1), WIDTH * HEIGHT);
    assert_eq!(count(&bitmap.control, 15), 320 * 100 + 100);
    assert_eq!(count(&bitmap.control, 3), 50);
    assert_eq!(bitmap.control[at(24, 119)], 3);
}

#[test]
fn a_page_in_millimetres_is_scaled_to_pixels() {
    let text = r#"<svg xmlns="http://www.w3.org/2000/svg" width="84.666664mm" height="50.270832mm"
        viewBox="0 0 32 19"><g id="blocked"><rect x="1" y="1" width="2" height="1"/></g></svg>"#;
    let control = planes(&[("room.SVG", text.into())]).control;
    assert_eq!((control[at(10, 10)], count(&control, 15)), (15, 200));
}

#[test]
fn mask_files_mean_what_groups_mean() {
    let block = rgba_png(WIDTH, HEIGHT, |x, y| {
        [9, 9, 9, u8::from(x < 9 && y < 150) * 80]
    });
    let from_files = planes(&[
        ("room.png", rgba_png(WIDTH, HEIGHT, |_, _| [0, 0, 170, 255])),
        ("room.depth-pillar.png", block.clone()),
        ("room.zone-2.png", block),
    ]);
    let from_groups = planes(&[room(
        r##"<path id="depth" d="M0 0h9v150H0" fill="#00a"/><path id="zone-2" d="M0 0h9v150H0"/>"##,
    )]);
    assert_eq!(count(&from_files.priority, 11), 9 * 150);
    assert!(from_files == from_groups);
}

#[test]
fn an_indexed_png_keeps_its_indices_as_a_mask_and_its_transparency_as_a_sprite() {
    let rows = [[0x00; 20], [0x55; 20], [0xAA; 20], [0xAA; 20]]
        .concat()
        .repeat(HEIGHT);
    let indexed = |palette: &'static [u8]| {
        encode((WIDTH, HEIGHT), &rows, |png| {
            png.set_color(ColorType::Indexed);
            png.set_depth(BitDepth::Two);
            png.set_palette(palette);
            png.set_trns(&[0][..]);
        })
    };
    let odd_colours = indexed(&[9, 9, 9, 200, 1, 1, 1, 200, 1]);
    let control = planes(&[room(""), ("room.control.png", odd_colours.clone())]).control;
    assert_eq!([0, 80, 160].map(|x| control[x]), [0, 1, 2]);

    let ega_colours = indexed(&[0, 0, 0, 255, 255, 255, 170, 0, 0]);
    let priority = planes(&[room(""), ("room.priority.png", ega_colours)]).priority;
    assert_eq!([0, 80, 160].map(|x| priority[x]), [0, 15, 4]);

    let view = View::read(&convert(&[("a.view.png", odd_colours)]).unwrap()).unwrap();
    let cel = &view.loops[0].cels[0];
    assert_eq!(count(&cel.pixels, cel.key), 80 * HEIGHT);
}

#[test]
fn every_png_colour_type_gives_the_same_view() {
    let expected = convert(&[("a.view.png", drawn_png(&["#o"]))]).unwrap();
    let cases: [(ColorType, BitDepth, &[u8]); 5] = [
        (ColorType::Grayscale, BitDepth::One, &[0x40]),
        (ColorType::Grayscale, BitDepth::Sixteen, &[0, 0, 255, 255]),
        (
            ColorType::GrayscaleAlpha,
            BitDepth::Eight,
            &[0, 255, 255, 255],
        ),
        (ColorType::Rgb, BitDepth::Eight, &[0, 0, 0, 255, 255, 255]),
        (
            ColorType::Rgb,
            BitDepth::Sixteen,
            &[[0; 6], [255; 6]].concat(),
        ),
    ];
    for (colour, depth, samples) in cases {
        let file = encode((2, 1), samples, |png| {
            png.set_color(colour);
            png.set_depth(depth);
        });
        assert_eq!(
            convert(&[("a.view.png", file)]).unwrap(),
            expected,
            "{colour:?} {depth:?}"
        );
    }
}

#[test]
fn rows_are_loops_and_an_empty_row_mirrors_the_one_above() {
    let sheet = drawn_png(&["r...#.", "r...oo", "......", "......", "oo....", "oo...."]);
    let view = View::read(&convert(&[("a.view-2x2@0,0.png", sheet)]).unwrap()).unwrap();
    let shape: Vec<_> = view
        .loops
        .iter()
        .map(|each| (each.cels.len(), each.mirrored))
        .collect();
    assert_eq!(shape, [(3, false), (3, true), (1, false)]);
    let cel = &view.loops[1].cels[2];
    assert_eq!((cel.dx, cel.dy), (1, 1));
    assert_eq!(cel.pixels, [0, cel.key, 15, 15]);
}

#[test]
fn a_small_centred_cursor_has_its_middle_on_the_hot_spot() {
    let file = ("a.cursor-centred.png", drawn_png(&[".#.", "#o#", ".#."]));
    let cursor = Cursor::read(&convert(&[file]).unwrap()).unwrap();
    let (x, y) = cursor.hot_spot();
    assert_eq!(
        cursor.rows[y][x - 2..=x],
        [Pixel::Clear, Pixel::Black, Pixel::White]
    );
}

#[test]
fn the_system_font_has_ascii_and_the_accented_letters() {
    let sheet = include_bytes!("../../../games/system/art/system.font.png");
    let font = Font::read(&convert(&[("system.font.png", sheet.into())]).unwrap()).unwrap();
    assert_eq!(font.line_height, 10);
    for code in (0x21..0x7F).chain(0x80..0x9B).chain(0xA0..0xA6) {
        assert!(font.glyphs[code].pixels.contains(&true), "{code:#x}");
    }
    let width = |letter: u8| font.glyphs[usize::from(letter)].width;
    assert_eq!([b' ', b'i', b'm', 0x7F].map(width), [4, 3, 9, 0]);
}

#[test]
fn bad_names_are_reported_and_the_rest_is_found() {
    let names = [
        "a.png",
        "a.svg",
        "a.view.png",
        "b.blocked.png",
        "c.sprite.png",
        "d.view-0x4.png",
        "a.zone-15.png",
        "notes.txt",
    ];
    let (assets, problems) = discover_files(&names.map(|name| (name, Vec::new())));
    let found: Vec<_> = assets.iter().map(|asset| &asset.path).collect();
    assert_eq!(found, ["art/a.view.png", "art/a.png"]);
    let expected = [
        "already the pic `a`",
        "from 1 to 14",
        "no cel size",
        "no picture `b.svg`",
        "not a kind of art",
    ];
    assert_eq!(problems.len(), expected.len());
    for (problem, expected) in problems.iter().zip(expected) {
        assert!(problem.title.contains(expected), "{}", problem.title);
    }
}

#[test]
fn bad_pictures_are_refused_with_the_cause() {
    let solid = |height| rgba_png(WIDTH, height, |_, _| [1, 2, 3, 255]);
    assert_refused(&[("a.png", solid(200))], "art/a.png: it is 320x200 pixels");
    assert_refused(
        &[("a.png", solid(190)[..90].into())],
        "cannot be read as a PNG",
    );
    assert_refused(
        &[room(""), ("room.blocked.png", solid(9))],
        "room.blocked.png: it is 320x9",
    );
    assert_refused(
        &[room(""), ("room.blocked.png", solid(190))],
        "every pixel is painted",
    );
    assert_refused(
        &[room(""), ("room.control.png", solid(190))],
        "pixel at 0,0",
    );
    assert_refused(&[room("<g>")], "cannot be read as an SVG");
    assert_refused(&[room("\n<text>Inn</text>")], "line 4 has text");
    assert_refused(&[room(r#"<image href="a.png"/>"#)], "has a bitmap");
    assert_refused(&[room(r#"<g id="depth-y190"/>"#)], "below the picture");
    let checks = rgba_png(WIDTH, HEIGHT, |x, y| [((x + y) % 2 * 255) as u8; 4]);
    assert_refused(
        &[room(""), ("room.blocked.png", checks)],
        "smoother outlines",
    );
    let nested = "<g>".repeat(100_000) + &"</g>".repeat(100_000);
    assert_refused(&[room(&nested)], "more than 100 deep");
    assert!(
        convert(&[room(
            r#"<g style="display: none"><image href="a.png"/></g>"#
        )])
        .is_ok()
    );
}

#[test]
fn bad_sheets_are_refused_with_the_cause() {
    let dot = || drawn_png(&["..", "#."]);
    assert_refused(
        &[("a.view-3x1.png", dot())],
        "not a whole number of 3x1 cels",
    );
    assert_refused(&[("a.view-1x1.png", dot())], "first row of cels is empty");
    assert_refused(&[("a.view-2x2@1,2.png", dot())], "origin 1,2");
    assert_refused(&[("a.font.png", dot())], "16 by 16 equal cells");
    assert_refused(
        &[("a.font.png", rgba_png(16, 16, |_, _| [0; 4]))],
        "no glyphs",
    );
    assert_refused(
        &[("a.cursor.png", rgba_png(17, 1, |_, _| [0; 4]))],
        "16x16 at most",
    );
    assert_refused(
        &[("a.view.png", rgba_png(5000, 1, |_, _| [0; 4]))],
        "limit is 4096",
    );
    let dithered = rgba_png(400, 400, |_, _| [128, 128, 128, 255]);
    assert_refused(&[("a.view.png", dithered)], "split the sheet");
    let rainbow = rgba_png(64, 2, |x, _| {
        let [red, green, blue] = [x / 16, x / 4 % 4, x % 4].map(|level| level as u8 * 85);
        [red, green, blue, 255]
    });
    assert_refused(&[("a.view.png", rainbow)], "uses all 16 colours");
}

#[test]
fn a_drawing_of_the_right_shape_may_be_in_any_units() {
    let converted = |page: &str| {
        let text = format!(
            r##"<svg xmlns="http://www.w3.org/2000/svg" {page} viewBox="0 0 320 190">
            <g id="depth"><rect x="150" y="40" width="20" height="110" fill="#a00"/></g>
            <rect id="blocked" x="150" y="140" width="20" height="10"/></svg>"##
        );
        convert(&[("room.svg", text.into_bytes())]).unwrap()
    };
    let plain = converted(r#"width="320" height="190""#);
    assert_eq!(converted(r#"width="320pt" height="190pt""#), plain);
    assert_eq!(converted(r#"width="32cm" height="19cm""#), plain);
}
