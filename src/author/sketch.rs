//! An enlarged picture to draw remarks on.

use crate::gfx::Rect;
use crate::gfx::palette::Rgb;
use crate::project::art::picture::Shape;
use crate::resource::font::{Font, Glyph};
use crate::resource::picture::Point;
use crate::resource::text;

const LABEL_GROUND: Rgb = [0; 3];
/// How many lines up or down a label may move to get clear of others.
const LABEL_PLAY: i16 = 6;

/// Places are given in the game's pixels, each of which is `scale` of its own each way.
pub struct Sketch {
    pub width: usize,
    pub height: usize,
    pub pixels: Vec<Rgb>,
    scale: i16,
    labels: Vec<Rect>,
}

impl Sketch {
    pub fn new(width: usize, height: usize, scale: usize, ground: Rgb) -> Sketch {
        Sketch {
            width: width * scale,
            height: height * scale,
            pixels: vec![ground; width * height * scale * scale],
            scale: scale as i16,
            labels: Vec::new(),
        }
    }

    /// Draws rows of pixels.
    pub fn paint(&mut self, corner: Point, width: usize, colours: &[Option<Rgb>]) {
        for (y, row) in (corner.y..).zip(colours.chunks(width.max(1))) {
            for (x, &colour) in (corner.x..).zip(row) {
                if let Some(colour) = colour {
                    self.fill(Rect::sized(x, y, 1, 1), colour);
                }
            }
        }
    }

    pub fn fill(&mut self, area: Rect, colour: Rgb) {
        self.change(self.enlarged(area), |_| colour);
    }

    /// Goes half way to a colour, so that the picture still shows.
    pub fn tint(&mut self, shape: &Shape, colour: Rgb) {
        for Point { x, y } in shape.points() {
            let mix = |old: Rgb| std::array::from_fn(|i| old[i].midpoint(colour[i]));
            self.change(self.enlarged(Rect::sized(x, y, 1, 1)), mix);
        }
    }

    pub fn outline(&mut self, shape: &Shape, colour: Rgb) {
        for Point { x, y } in shape.outline().points() {
            self.fill(Rect::sized(x, y, 1, 1), colour);
        }
    }

    /// A cross with arms of `reach` pixels, edged so that it shows on any ground.
    pub fn mark(&mut self, Point { x, y }: Point, reach: i16, colour: Rgb) {
        let arms = [
            Rect::new(x - reach, y, x + reach + 1, y + 1),
            Rect::new(x, y - reach, x + 1, y + reach + 1),
        ];
        for arm in arms {
            self.change(self.enlarged(arm).grown(1), |_| LABEL_GROUND);
        }
        arms.into_iter().for_each(|arm| self.fill(arm, colour));
    }

    /// Writes below a place, in the font's own size: on the sketch, and clear of other labels.
    pub fn label(&mut self, font: &Font, at: Point, words: &str, colour: Rgb) {
        let codes = words
            .chars()
            .map(|letter| text::encode(letter).unwrap_or(b'?'));
        let glyphs = codes.filter_map(|code| font.glyphs.get(usize::from(code)));
        let glyphs: Vec<&Glyph> = glyphs.take(usize::from(u8::MAX / 2)).collect();
        let width = glyphs
            .iter()
            .map(|glyph| i16::from(glyph.width))
            .sum::<i16>()
            + 3;
        let height = i16::from(font.line_height) + 1;
        let left = (at.x * self.scale - width / 2)
            .min(self.width as i16 - width)
            .max(0);
        let on_line = |line: i16| {
            let top = at.y * self.scale + line * height;
            Rect::sized(
                left,
                top.min(self.height as i16 - height).max(0),
                width,
                height,
            )
        };
        let is_free =
            |rect: &Rect| (self.labels.iter()).all(|other| other.intersection(*rect).is_empty());
        let mut places = (0..LABEL_PLAY)
            .flat_map(|line| [line, -line - 1])
            .map(on_line);
        let place = places.find(is_free).unwrap_or(on_line(0));
        self.labels.push(place);
        self.change(place, |_| LABEL_GROUND);
        let mut left = place.left + 2;
        for glyph in glyphs {
            let rows = glyph.pixels.chunks(usize::from(glyph.width).max(1));
            for (y, row) in (place.top + 1..).zip(rows) {
                for (x, _) in (left..).zip(row).filter(|(_, is_ink)| **is_ink) {
                    self.change(Rect::sized(x, y, 1, 1), |_| colour);
                }
            }
            left += i16::from(glyph.width);
        }
    }

    /// Copies another sketch to a place in this one's own pixels.
    pub fn paste(&mut self, other: &Sketch, left: usize, top: usize) {
        let rows = self.pixels.chunks_mut(self.width).skip(top);
        for (row, others) in rows.zip(other.pixels.chunks(other.width)) {
            (row.iter_mut().skip(left).zip(others)).for_each(|(pixel, other)| *pixel = *other);
        }
    }

    fn enlarged(&self, area: Rect) -> Rect {
        let sides = [area.left, area.top, area.right, area.bottom];
        let [left, top, right, bottom] = sides.map(|side| side.saturating_mul(self.scale));
        Rect::new(left, top, right, bottom)
    }

    fn change(&mut self, area: Rect, change: impl Fn(Rgb) -> Rgb) {
        let span =
            |from: i16, to: i16, end: usize| from.max(0) as usize..end.min(to.max(0) as usize);
        for y in span(area.top, area.bottom, self.height) {
            for x in span(area.left, area.right, self.width) {
                let pixel = &mut self.pixels[y * self.width + x];
                *pixel = change(*pixel);
            }
        }
    }
}
