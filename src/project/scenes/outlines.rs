//! TrueType and OpenType fonts, for the characters that the game's font lacks.

use std::collections::BTreeMap;

use ab_glyph_rasterizer::{Point, Rasterizer, point};
use skrifa::font::glyph::outline::PathElement;
use skrifa::raw::{FontRef, TableProvider};
use skrifa::{DrawMemory, Font, ScalerFont};

use super::limits;

/// The share of the em that lies above the baseline in East Asian fonts.
const ASCENT: f32 = 0.85;
/// Below a half, so that thin strokes survive.
const INKED: f32 = 0.38;

pub type Outlines = BTreeMap<char, Outline>;

/// In the order in which they are asked.
#[derive(Default)]
pub struct Typefaces(pub Vec<Font>);

impl Typefaces {
    /// Of those characters that have a glyph within the limits.
    pub fn outlines(&self, characters: &[char]) -> Outlines {
        let unscaled = |font: &Font| ScalerFont::force_unhinted(font.clone(), None);
        let fonts = Vec::from_iter(self.0.iter().map(unscaled));
        let find = |&one: &char| Some((one, fonts.iter().find_map(|it| Outline::of(it, one))?));
        characters.iter().filter_map(find).collect()
    }

    /// Adds the font of this computer that has most of the characters.
    pub fn add_installed(&mut self, characters: &[char]) {
        let mut installed = fontdb::Database::new();
        installed.load_system_fonts();
        let count = |data: &[u8], index| {
            let codes = FontRef::from_index(data, index).ok()?.cmap().ok()?;
            Some(
                characters
                    .iter()
                    .filter_map(|&one| codes.map_codepoint(one))
                    .count(),
            )
        };
        let best = installed.faces().max_by_key(|face| {
            let is_plain =
                face.weight == fontdb::Weight::NORMAL && face.style == fontdb::Style::Normal;
            (
                installed.with_face_data(face.id, count),
                is_plain,
                &face.post_script_name,
            )
        });
        let keep = |data: &[u8], index| Font::new(data.to_vec(), index);
        (self.0).extend(best.and_then(|face| installed.with_face_data(face.id, keep)?));
    }
}

/// Lengths are in ems, and `y` goes up from the baseline.
pub struct Outline {
    strokes: Vec<Stroke>,
    advance: f32,
}

enum Stroke {
    Line([Point; 2]),
    Quad([Point; 3]),
    Cubic([Point; 4]),
}

impl Stroke {
    fn points(&self) -> &[Point] {
        match self {
            Stroke::Line(points) => points,
            Stroke::Quad(points) => points,
            Stroke::Cubic(points) => points,
        }
    }
}

impl Outline {
    fn of(font: &ScalerFont, character: char) -> Option<Outline> {
        let id = font.font().charmap().map_unicode(character)?;
        let mut path = Vec::<PathElement>::new();
        (font.outline(id)?.draw(DrawMemory::Scratch, &mut path)).ok()?;
        let em = f32::from(font.font().units_per_em());
        let outline = Outline {
            strokes: strokes(&path, em),
            advance: font.linear_glyph_metrics().h_advance(id) / em,
        };
        let is_near = |it: Point| [it.x, it.y].iter().all(|it| it.abs() <= limits::GLYPH_EMS);
        let is_fit = path.len() <= limits::GLYPH_STROKES && outline.points().all(is_near);
        is_fit.then_some(outline)
    }

    fn points(&self) -> impl Iterator<Item = Point> {
        self.strokes.iter().flat_map(Stroke::points).copied()
    }

    /// The width, and the ink row by row, for an em of so many pixels.
    pub fn glyph(&self, em: usize) -> (usize, Vec<bool>) {
        let scale = em as f32;
        let width = ((self.advance * scale).round() as usize).clamp(1, 2 * em);
        // The rasterizer does not clip, so it gets a margin for what sticks out of the glyph's box.
        let beyond = |it: Point| [-it.x, it.x - 2.0, it.y - ASCENT, ASCENT - 1.0 - it.y];
        let margin = (self.points().flat_map(beyond).fold(0.0, f32::max) * scale) as usize + 2;
        let (left, baseline) = (margin as f32, margin as f32 + (scale * ASCENT).round());
        let place = |it: Point| point(left + it.x * scale, baseline - it.y * scale);
        let mut sheet = Rasterizer::new(2 * em + 2 * margin, em + 2 * margin);
        for stroke in &self.strokes {
            match *stroke {
                Stroke::Line([a, b]) => sheet.draw_line(place(a), place(b)),
                Stroke::Quad([a, b, c]) => sheet.draw_quad(place(a), place(b), place(c)),
                Stroke::Cubic([a, b, c, d]) => {
                    sheet.draw_cubic(place(a), place(b), place(c), place(d))
                }
            }
        }
        let mut ink = vec![false; width * em];
        sheet.for_each_pixel_2d(|x, y, coverage| {
            let [x, y] = [x, y].map(|at| (at as usize).wrapping_sub(margin));
            if x < width && y < em {
                ink[y * width + x] = coverage >= INKED;
            }
        });
        (width, ink)
    }
}

fn strokes(path: &[PathElement], em: f32) -> Vec<Stroke> {
    let at = |x: f32, y: f32| point(x / em, y / em);
    let (mut start, mut pen, mut strokes) = (Point::default(), Point::default(), Vec::new());
    for &element in path {
        let stroke = match element {
            PathElement::MoveTo { x, y } => {
                (start, pen) = (at(x, y), at(x, y));
                continue;
            }
            PathElement::LineTo { x, y } => Stroke::Line([pen, at(x, y)]),
            PathElement::QuadTo { cx0, cy0, x, y } => Stroke::Quad([pen, at(cx0, cy0), at(x, y)]),
            PathElement::CurveTo {
                cx0,
                cy0,
                cx1,
                cy1,
                x,
                y,
            } => Stroke::Cubic([pen, at(cx0, cy0), at(cx1, cy1), at(x, y)]),
            PathElement::Close => Stroke::Line([pen, start]),
        };
        pen = stroke.points().last().copied().unwrap_or(pen);
        strokes.push(stroke);
    }
    strokes
}
