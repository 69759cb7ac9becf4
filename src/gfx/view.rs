//! Views, decoded for drawing.

use std::sync::OnceLock;

use serde::{Deserialize, Serialize};

use super::Rect;
use super::column::LANES;
use super::cover::Outline;
use crate::resource::palette::Palette;
use crate::resource::vga_view::VgaView;
use crate::resource::{Edition, FormatError, view as stored};

/// A cel as scripts name it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct CelId {
    pub view: u16,
    pub loop_number: i16,
    pub cel: i16,
}

/// Always has a loop, and each loop a cel.
#[derive(Clone, Debug)]
pub struct View {
    loops: Vec<Vec<Cel>>,
    /// Never in SCI0.
    pub is_scalable: bool,
    pub palette: Option<Palette>,
}

impl View {
    pub fn loop_count(&self) -> usize {
        self.loops.len()
    }

    /// A loop's cels. A number out of range picks the nearest loop.
    pub fn cels(&self, loop_number: i16) -> &[Cel] {
        nearest::<Vec<Cel>>(&self.loops, loop_number)
    }

    /// A number out of range picks the nearest loop or cel.
    #[inline(always)]
    pub fn cel(&self, loop_number: i16, cel_number: i16) -> &Cel {
        self.existing_cel(loop_number, cel_number)
            .unwrap_or_else(|| {
                std::hint::cold_path();
                nearest(self.cels(loop_number), cel_number)
            })
    }

    #[inline(always)]
    pub fn existing_cel(&self, loop_number: i16, cel_number: i16) -> Option<&Cel> {
        self.loops
            .get(loop_number as usize)?
            .get(cel_number as usize)
    }
}

fn nearest<T>(items: &[T], number: i16) -> &T {
    &items[(number.max(0) as usize).min(items.len() - 1)]
}

impl View {
    pub fn read(bytes: &[u8], edition: Edition) -> Result<Self, FormatError> {
        if edition != Edition::Sci11 {
            return Ok(Self::new(stored::View::read(bytes)?.loops, edition));
        }
        let view = VgaView::read(bytes)?;
        Ok(Self {
            is_scalable: !view.unscalable,
            palette: view.palette,
            ..Self::new(view.loops, edition)
        })
    }

    /// What is empty gets a cel of no size, so that every look-up has an answer.
    fn new(mut loops: Vec<stored::Loop>, edition: Edition) -> Self {
        // In early SCI0 a cel ends on the row above its owner's y.
        let raised = |cel: Cel| Cel {
            dy: cel.dy - i16::from(edition == Edition::Early),
            ..cel
        };
        loops.resize_with(loops.len().max(1), Default::default);
        let loops = loops.into_iter().map(|mut each| {
            each.cels
                .resize_with(each.cels.len().max(1), Default::default);
            each.cels
                .iter()
                .map(|cel| raised(Cel::new(cel, each.mirrored, cel.key)))
                .collect()
        });
        Self {
            loops: loops.collect(),
            is_scalable: false,
            palette: None,
        }
    }
}

#[derive(Clone, Debug)]
pub struct Cel {
    pub width: i16,
    pub height: i16,
    pub dx: i16,
    pub dy: i16,
    /// The colour that is not drawn.
    key: u8,
    /// Already mirrored, and cut into upright strips one vector wide. There is a spare row at each end.
    strips: Box<[u8]>,
    outline: OnceLock<Box<Outline>>,
}

impl Cel {
    pub fn new(cel: &stored::Cel, mirrored: bool, key: u8) -> Self {
        let (width, height) = (usize::from(cel.width), usize::from(cel.height));
        let mut strips = vec![key; (width.div_ceil(LANES) * height + 2) * LANES];
        for (y, row) in cel.pixels.chunks(width.max(1)).enumerate() {
            for (x, &pixel) in row.iter().enumerate() {
                let x = if mirrored { width - 1 - x } else { x };
                strips[Self::index(x, y, height)] = pixel;
            }
        }
        Self {
            width: cel.width as i16,
            height: cel.height as i16,
            dx: if mirrored {
                cel.dx.wrapping_neg()
            } else {
                cel.dx
            },
            dy: cel.dy,
            key,
            strips: strips.into(),
            outline: OnceLock::new(),
        }
    }

    /// Another cel, made of the pixels in these columns and rows. It has no origin of its own.
    pub(super) fn sampled(&self, columns: &[usize], rows: &[usize]) -> Self {
        let mut strips = vec![self.key; (columns.len().div_ceil(LANES) * rows.len() + 2) * LANES];
        for (x, &column) in columns.iter().enumerate() {
            let source = &self.strips[Self::index(column, 0, self.height as usize)..];
            let target = strips[Self::index(x, 0, rows.len())..].iter_mut();
            for (pixel, &row) in target.step_by(LANES).zip(rows) {
                *pixel = source[row * LANES];
            }
        }
        Self {
            width: columns.len() as i16,
            height: rows.len() as i16,
            dx: 0,
            dy: 0,
            key: self.key,
            strips: strips.into(),
            outline: OnceLock::new(),
        }
    }

    /// The bytes that it takes in memory.
    pub(super) fn weight(&self) -> usize {
        size_of::<Self>() + self.strips.len()
    }

    pub fn pixel(&self, x: i16, y: i16) -> Option<u8> {
        let is_inside = Rect::sized(0, 0, self.width, self.height).contains(x, y);
        is_inside.then(|| self.strips[Self::index(x as usize, y as usize, self.height as usize)])
    }

    #[inline(always)]
    fn index(x: usize, y: usize, height: usize) -> usize {
        (1 + x / LANES * height + y) * LANES + x % LANES
    }

    /// So many rows of a strip, each starting `margin` before a column. The end of one row is followed
    /// by the start of the next.
    #[inline(always)]
    pub(super) fn rows(
        &self,
        (x, y): (usize, usize),
        margin: usize,
        count: usize,
    ) -> &[[u8; LANES]] {
        let start = Self::index(x, y, usize::from(self.height as u16)) - margin;
        self.strips[start..start + count * LANES].as_chunks().0
    }

    /// `None` if it is wider than a vector.
    #[inline(always)]
    pub(super) fn outline(&self) -> Option<&Outline> {
        let trace = || Outline::new(self.rows((0, 0), 0, self.height as usize), self.key).into();
        (1..=LANES)
            .contains(&(self.width as usize))
            .then(|| &**self.outline.get_or_init(trace))
    }

    #[inline(always)]
    pub fn key(&self) -> u8 {
        self.key
    }

    /// What it covers when its owner stands at (x, y), raised by z.
    #[inline(always)]
    pub fn rect_at(&self, x: i16, y: i16, z: i16) -> Rect {
        rect_at((self.width, self.height), (self.dx, self.dy), x, y, z)
    }
}

#[inline(always)]
pub(super) fn rect_at(
    (width, height): (i16, i16),
    (dx, dy): (i16, i16),
    x: i16,
    y: i16,
    z: i16,
) -> Rect {
    let left = x.wrapping_add(dx).wrapping_sub(width >> 1);
    let bottom = y.wrapping_add(dy).wrapping_add(1).wrapping_sub(z);
    Rect::new(
        left,
        bottom.wrapping_sub(height),
        left.wrapping_add(width),
        bottom,
    )
}
