//! Cuts images into views and fonts.

use super::Problem;
use super::colours::{Colours, Inks};
use super::image::{Image, Size};
use super::view::Origin;
use crate::gfx::palette::Rgb;
use crate::resource::font::{Font, Glyph};
use crate::resource::view::{Cel, Loop};

/// A font's sheet has this many cells each way, in the order of code page 437.
const FONT_GRID: usize = 16;

/// One rectangle of a sheet.
#[derive(Clone, Copy)]
struct Cell<'a> {
    sheet: &'a Image,
    left: usize,
    top: usize,
    size: Size,
}

impl<'a> Cell<'a> {
    fn of_grid(sheet: &'a Image, size: Size, column: usize, row: usize) -> Cell<'a> {
        let (left, top) = (column * size.width, row * size.height);
        Cell {
            sheet,
            left,
            top,
            size,
        }
    }

    fn colour(self, x: usize, y: usize) -> Option<Rgb> {
        self.sheet.colour(self.left + x, self.top + y)
    }

    fn positions(self) -> impl Iterator<Item = (usize, usize)> {
        let Size { width, height } = self.size;
        (0..height).flat_map(move |y| (0..width).map(move |x| (x, y)))
    }

    fn is_painted(self) -> bool {
        self.positions().any(|(x, y)| self.colour(x, y).is_some())
    }
}

/// A row of the sheet is a loop, which ends at its last painted cel. An empty row mirrors the row
/// above. Cels are not trimmed: an actor's base is as wide as its cel, and a base that changed
/// with each stride would catch on walls.
pub fn loops(
    sheet: &Image,
    cel: Option<Size>,
    origin: Option<Origin>,
    colours: &Colours,
) -> Result<Vec<Loop>, Problem> {
    let size = cel.unwrap_or(sheet.size);
    let Size { width, height } = sheet.size;
    if !width.is_multiple_of(size.width) || !height.is_multiple_of(size.height) {
        return Err(Problem::SheetSize {
            sheet: sheet.size,
            cel: size,
        });
    }
    let blank = blank_cel(size, origin)?;
    let mut inks = colours.inks();
    let mut loops = Vec::<Loop>::new();
    for number in 0..height / size.height {
        let cell = |column| Cell::of_grid(sheet, size, column, number);
        let next = match (0..width / size.width).rfind(|&column| cell(column).is_painted()) {
            Some(last) => {
                let cels = (0..=last).map(|cel| {
                    paint_cel(&blank, cell(cel), &mut inks)
                        .ok_or(Problem::NoKeyColour { number, cel })
                });
                Loop {
                    cels: cels.collect::<Result<_, _>>()?,
                    mirrored: false,
                }
            }
            None => {
                let above = loops.last().ok_or(Problem::EmptyFirstLoop)?;
                Loop {
                    cels: above.cels.clone(),
                    mirrored: !above.mirrored,
                }
            }
        };
        loops.push(next);
        // One loop too many is enough for the writer to refuse the view.
        if loops.len() > usize::from(u8::MAX) {
            break;
        }
    }
    Ok(loops)
}

/// A whole image as a cel. Gives nothing if no colour is left over to be the key.
pub fn cel(image: &Image, origin: Option<Origin>, inks: &mut Inks) -> Result<Option<Cel>, Problem> {
    // A pivot is often put on the line below the feet.
    let below = image.size.height as i32;
    let origin = origin.map(|(x, y)| (x, if y == below { y - 1 } else { y }));
    let whole = Cell::of_grid(image, image.size, 0, 0);
    Ok(paint_cel(&blank_cel(image.size, origin)?, whole, inks))
}

fn blank_cel(size: Size, origin: Option<Origin>) -> Result<Cel, Problem> {
    let (middle, bottom) = (size.width as i32 / 2, size.height as i32 - 1);
    let (x, y) = origin.unwrap_or((middle, bottom));
    let offsets = || {
        let dx = i8::try_from(middle.checked_sub(x)?).ok()?;
        Some((dx.into(), u8::try_from(bottom.checked_sub(y)?).ok()?.into()))
    };
    let (dx, dy) = offsets().ok_or(Problem::Origin { x, y })?;
    let (width, height) = (size.width as u16, size.height as u16);
    Ok(Cel {
        width,
        height,
        dx,
        dy,
        ..Cel::default()
    })
}

/// Gives nothing if no colour is left over to be the key.
fn paint_cel(blank: &Cel, cell: Cell, inks: &mut Inks) -> Option<Cel> {
    let colours = cell.positions().map(|(x, y)| cell.colour(x, y));
    let indices = inks.indices(cell.size.width, colours);
    inks.fill(blank, &indices)
}

pub fn font(sheet: &Image) -> Result<Font, Problem> {
    let cell_side = |side: usize| {
        let fits = side.is_multiple_of(FONT_GRID) && side / FONT_GRID <= usize::from(u8::MAX);
        fits.then_some(side / FONT_GRID)
            .ok_or(Problem::FontSize(sheet.size))
    };
    let (width, height) = (cell_side(sheet.size.width)?, cell_side(sheet.size.height)?);
    let cell = |code| {
        Cell::of_grid(
            sheet,
            Size { width, height },
            code % FONT_GRID,
            code / FONT_GRID,
        )
    };
    let glyphs: Vec<_> = (0..FONT_GRID * FONT_GRID).map(cell).map(glyph).collect();
    let tallest = glyphs.iter().map(|glyph| glyph.height).max();
    let line_height = tallest.filter(|&rows| rows > 0).ok_or(Problem::EmptyFont)?;
    Ok(Font {
        line_height,
        glyphs,
    })
}

/// A glyph is the box of black and white in its cell's top left corner.
fn glyph(cell: Cell) -> Glyph {
    let is_ink = |x, y| match cell.colour(x, y)? {
        [..32, ..32, ..32] => Some(true),
        [224..=255, 224..=255, 224..=255] => Some(false),
        _ => None,
    };
    let width = (0..cell.size.width).map_while(|x| is_ink(x, 0)).count();
    let height = (0..cell.size.height).map_while(|y| is_ink(0, y)).count();
    let inked = Cell {
        size: Size { width, height },
        ..cell
    };
    Glyph {
        width: width as u8,
        height: height as u8,
        pixels: inked
            .positions()
            .map(|(x, y)| is_ink(x, y) == Some(true))
            .collect(),
    }
}
