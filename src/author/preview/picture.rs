//! A picture four times: as the game shows it, and with its hotspots, depth and floor. Its
//! lightings follow.

use super::super::sketch::Sketch;
use super::{GROUND, INK};
use crate::gfx::palette::{EGA, Rgb};
use crate::gfx::{PriorityBands, Rect};
use crate::lang::PartKind;
use crate::project::art::picture::{BLOCKED, Placed, Scene, Shape};
use crate::resource::font::Font;
use crate::resource::palette::Palette;
use crate::resource::picture::{BAND_COUNT, HEIGHT, Point, WIDTH};

const SCALE: usize = 2;
const MARGIN: usize = 8;
const CAPTION: usize = 18;
const WALL: Rgb = [255, 0, 0];
const WAYPOINT: Rgb = INK;
const SHADE: Rgb = [64; 3];

pub fn draw(scene: &Scene, font: &Font) -> Sketch {
    let panels = [
        ("As the game shows it", plain(scene, &scene.palettes[0])),
        (
            "Hotspots, each with a cross at its x and y",
            hotspots(scene, font),
        ),
        (
            "Depth: a thing hides whoever stands above the line of its colour",
            depth(scene, font),
        ),
        (
            "Floor: walls red, waypoints white, zones blue, exits yellow, arrivals green, places to stand pink",
            floor(scene, font),
        ),
    ];
    let lightings = scene
        .parts
        .iter()
        .filter(|part| part.kind == PartKind::Lighting);
    let lit = lightings.zip(&scene.palettes[1..]);
    let lit = lit.map(|(part, palette)| (part.name.as_str(), plain(scene, palette)));
    let panels = Vec::from_iter(panels.into_iter().chain(lit));
    let (width, height) = (WIDTH * SCALE + MARGIN, HEIGHT * SCALE + CAPTION);
    let rows = panels.len().div_ceil(2);
    let mut sheet = Sketch::new(2 * width + MARGIN, rows * height + MARGIN, 1, GROUND);
    for (place, (caption, panel)) in panels.iter().enumerate() {
        let (left, top) = (MARGIN + place % 2 * width, CAPTION + place / 2 * height);
        sheet.paste(panel, left, top);
        let (x, y) = ((left + panel.width / 2) as i16, (top - CAPTION + 4) as i16);
        sheet.label(font, Point { x, y }, caption, INK);
    }
    sheet
}

fn plain(scene: &Scene, palette: &Palette) -> Sketch {
    let mut sketch = Sketch::new(WIDTH, HEIGHT, SCALE, GROUND);
    let colours = scene.bitmap.visual.iter().map(|&index| palette.get(index));
    sketch.paint(Point::default(), WIDTH, &Vec::from_iter(colours));
    for part in &scene.parts {
        if let Some(cel) = &part.cel {
            let Rect {
                left: x, top: y, ..
            } = part.shape.bounds();
            sketch.paint(
                Point { x, y },
                cel.width.into(),
                &super::keyed(cel, palette),
            );
        }
    }
    sketch
}

fn shaded(scene: &Scene) -> Sketch {
    let mut sketch = plain(scene, &scene.palettes[0]);
    sketch.tint(&Shape::default().inverse(), SHADE);
    sketch
}

/// One of the six bright hues, so that neighbours differ.
fn hue(number: usize) -> Rgb {
    EGA[[14, 11, 13, 10, 12, 9][number % 6]]
}

fn hotspots(scene: &Scene, font: &Font) -> Sketch {
    let mut sketch = shaded(scene);
    let is_thing = |part: &&Placed| matches!(part.kind, PartKind::Feature | PartKind::Cutout);
    let things = || scene.parts.iter().filter(is_thing).enumerate();
    for (number, thing) in things() {
        sketch.tint(&thing.shape, hue(number));
        sketch.outline(&thing.shape, hue(number));
    }
    for (number, thing) in things() {
        sketch.mark(thing.at, 2, hue(number));
        let remark = match thing.kind {
            PartKind::Cutout => " (cut out)",
            _ if thing.is_upright => "",
            _ => " (flat)",
        };
        // A label would hide a small thing altogether.
        let bounds = thing.shape.bounds();
        let under = Point {
            y: bounds.bottom + 3,
            ..thing.at
        };
        let at = thing
            .shape
            .middle()
            .filter(|_| bounds.height() > 24)
            .unwrap_or(under);
        sketch.label(font, at, &format!("{}{remark}", thing.name), hue(number));
    }
    sketch
}

fn depth(scene: &Scene, font: &Font) -> Sketch {
    let mut sketch = shaded(scene);
    let mut bands = PriorityBands::default();
    scene.bands.inspect(|&rows| bands.set_first_rows(rows));
    for priority in 1..=BAND_COUNT as u8 + 1 {
        let (row, colour) = (bands.first_row(priority), hue(priority.into()));
        let shape = Shape::of(&scene.bitmap.priority, |&own| own == priority);
        if let Some(middle) = shape.middle() {
            sketch.fill(Rect::sized(0, row, WIDTH as i16, 1), colour);
            sketch.tint(&shape, colour);
            sketch.outline(&shape, colour);
            sketch.label(font, middle, &format!("{priority}: row {row}"), colour);
        }
    }
    sketch
}

fn floor(scene: &Scene, font: &Font) -> Sketch {
    let mut sketch = shaded(scene);
    let painted = |colour: u8| Shape::of(&scene.bitmap.control, |&own| own == colour);
    sketch.tint(&painted(BLOCKED), WALL);
    let mut labels = Vec::new();
    let mut area = |shape: &Shape, name: String, colour: Rgb| {
        sketch.tint(shape, colour);
        sketch.outline(shape, colour);
        labels.extend(shape.middle().map(|middle| (middle, name, colour)));
    };
    let [zone, exit, arrival, stand] = [11, 14, 10, 13].map(|colour| EGA[colour]);
    (1..BLOCKED).for_each(|colour| area(&painted(colour), format!("zone-{colour}"), zone));
    for part in &scene.parts {
        match part.kind {
            PartKind::Zone => area(&part.shape, part.name.clone(), zone),
            PartKind::Exit => area(&part.shape, part.name.clone(), exit),
            _ => {}
        }
    }
    for waypoint in &scene.waypoints {
        sketch.mark(waypoint.at, 0, WAYPOINT);
    }
    for part in &scene.parts {
        let colour = match part.kind {
            PartKind::Arrival => arrival,
            PartKind::Stand => stand,
            _ => continue,
        };
        sketch.mark(part.at, 2, colour);
        labels.push((part.at, part.name.clone(), colour));
    }
    for (at, name, colour) in labels {
        sketch.label(font, Point { y: at.y + 4, ..at }, &name, colour);
    }
    sketch
}
