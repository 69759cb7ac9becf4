//! Views, fonts and cursors, laid out to be looked at.

use super::super::sketch::Sketch;
use super::{GROUND, INK, keyed};
use crate::gfx::Rect;
use crate::gfx::palette::Rgb;
use crate::resource::cursor::{self, Cursor, Pixel};
use crate::resource::font::{Font, Glyph};
use crate::resource::palette::Palette;
use crate::resource::picture::Point;
use crate::resource::view::{Cel, Loop};

/// No EGA colour, so that it shows what is transparent.
const BACKDROP: Rgb = [112, 136, 128];
const ORIGIN: Rgb = [255, 0, 255];
const GAP: usize = 4;
/// In the sketch's own pixels.
const LABEL_WIDTH: usize = 130;
const LABEL_HEIGHT: usize = 16;
/// A sheet is enlarged while it stays within this, and a loop goes on in the next row past it.
const FULL_WIDTH: usize = 1280;
/// What lies further down is left out.
const FULL_HEIGHT: usize = 16_000;
const SAMPLE: &str = "Sphinx of black quartz, judge my vow! 0123456789";

fn at(x: usize, y: usize) -> Point {
    let (x, y) = (x.min(FULL_HEIGHT) as i16, y.min(FULL_HEIGHT) as i16);
    Point { x, y }
}

fn area(corner: Point, width: usize, height: usize) -> Rect {
    Rect::sized(corner.x, corner.y, width as i16, height as i16)
}

/// A row for each loop, with a cross on each cel's origin.
pub fn view(loops: &[Loop], palette: &Palette, font: &Font) -> Sketch {
    let cels = || loops.iter().flat_map(|each| &each.cels);
    let width = GAP + cels().map(|cel| usize::from(cel.width)).max().unwrap_or(0);
    let height = GAP
        + cels()
            .map(|cel| usize::from(cel.height) + usize::from(cel.dy == 0))
            .max()
            .unwrap_or(0);
    let longest = loops
        .iter()
        .map(|each| each.cels.len())
        .max()
        .unwrap_or(0)
        .max(1);
    let scale = (FULL_WIDTH / (longest * width).max(loops.len() * height)).clamp(1, 4);
    let columns = (FULL_WIDTH / scale / width).clamp(1, longest);
    let rows_of = |cels: &[Cel]| cels.len().div_ceil(columns).max(1);
    let rows: usize = loops.iter().map(|each| rows_of(&each.cels)).sum();
    let (indent, height) = (
        LABEL_WIDTH / scale,
        height.max(LABEL_HEIGHT.div_ceil(scale)),
    );
    let full_height = (GAP + rows * height).min(FULL_HEIGHT);
    let mut sketch = Sketch::new(indent + columns * width, full_height, scale, GROUND);
    let mut top = GAP;
    for (number, each) in loops.iter().enumerate() {
        let remark = if each.mirrored { ", mirrored" } else { "" };
        sketch.label(
            font,
            at(indent / 2, top),
            &format!("loop {number}{remark}"),
            INK,
        );
        for (place, cel) in each.cels.iter().enumerate() {
            let corner = at(
                indent + place % columns * width,
                top + place / columns * height,
            );
            draw_cel(&mut sketch, corner, cel, palette, each.mirrored);
        }
        top += rows_of(&each.cels) * height;
    }
    sketch
}

fn draw_cel(sketch: &mut Sketch, corner: Point, cel: &Cel, palette: &Palette, mirrored: bool) {
    let (width, mut colours) = (usize::from(cel.width), keyed(cel, palette));
    let mut dx = cel.dx;
    if mirrored {
        colours.chunks_mut(width.max(1)).for_each(<[_]>::reverse);
        dx = -dx;
    }
    let frame = area(corner, width, cel.height.into());
    sketch.fill(frame, BACKDROP);
    sketch.paint(corner, width, &colours);
    let (x, y) = (
        frame.left + frame.width() / 2 - dx,
        frame.bottom - 1 - cel.dy,
    );
    sketch.mark(Point { x, y }, 1, ORIGIN);
}

/// Sixteen glyphs to a row, each on its own box, and then a line of text.
pub fn font(shown: &Font, font: &Font) -> Sketch {
    const COLUMNS: usize = 16;
    let largest = |side: fn(&Glyph) -> u8| {
        GAP + usize::from(shown.glyphs.iter().map(side).max().unwrap_or(0))
    };
    let (width, height) = (largest(|glyph| glyph.width), largest(|glyph| glyph.height));
    let sample = || {
        SAMPLE
            .bytes()
            .filter_map(|code| shown.glyphs.get(usize::from(code)))
    };
    let line: usize = sample().map(|glyph| usize::from(glyph.width)).sum();
    let scale = (FULL_WIDTH / line.max(COLUMNS * width)).clamp(1, 3);
    let (indent, rows) = (
        LABEL_WIDTH / 3 / scale,
        shown.glyphs.len().div_ceil(COLUMNS),
    );
    let full_width = indent + GAP + line.max(COLUMNS * width);
    let mut sketch = Sketch::new(full_width, GAP + (rows + 1) * height, scale, BACKDROP);
    for (row, glyphs) in shown.glyphs.chunks(COLUMNS).enumerate() {
        let top = GAP + row * height;
        sketch.label(
            font,
            at(indent / 2, top),
            &format!("${:02X}", row * COLUMNS),
            INK,
        );
        for (column, glyph) in glyphs.iter().enumerate() {
            draw_glyph(&mut sketch, at(indent + column * width, top), glyph);
        }
    }
    let mut left = indent;
    for glyph in sample() {
        draw_glyph(&mut sketch, at(left, GAP + rows * height), glyph);
        left += usize::from(glyph.width);
    }
    sketch
}

fn draw_glyph(sketch: &mut Sketch, corner: Point, glyph: &Glyph) {
    let colours: Vec<_> = (glyph.pixels.iter())
        .map(|&is_ink| Some(if is_ink { GROUND } else { INK }))
        .collect();
    sketch.paint(corner, glyph.width.into(), &colours);
}

/// With a dot on the pixel that points.
pub fn cursor(cursor: &Cursor) -> Sketch {
    let side = cursor::SIZE + 2;
    let mut sketch = Sketch::new(side, side, 16, GROUND);
    sketch.fill(area(at(1, 1), cursor::SIZE, cursor::SIZE), BACKDROP);
    let colours = cursor.rows.as_flattened().iter().map(|pixel| match pixel {
        Pixel::Black => Some(GROUND),
        Pixel::Clear => None,
        _ => Some(INK),
    });
    sketch.paint(at(1, 1), cursor::SIZE, &colours.collect::<Vec<_>>());
    let (x, y) = cursor.hot_spot();
    sketch.mark(at(1 + x, 1 + y), 0, ORIGIN);
    sketch
}
