//! Draws a scene's looks as cels, and writes the table by which the library finds them.
//! games/system/scenestage.sc has the table's layout.

use super::colouring::{self, Cover};
use super::letters::Alphabet;
use super::limits;
use super::outlines::Outlines;
use super::stage::{Look, Need, Stage};
use crate::gfx::palette::Rgb;
use crate::lang::Diagnostic;
use crate::project::Later;
use crate::project::art::colours::Colours;
use crate::project::art::raster::{self, Image, Size};
use crate::project::generated::Generator;
use crate::resource::Edition;
use crate::resource::view::Loop;

pub const SCREEN: [i32; 2] = [320, 190];
const FADE_STEPS: u8 = 4;
const LOOP_CELS: usize = 255;
const FIRST_CODE: usize = b' ' as usize;
const LARGEST_LETTERS: usize = 8;
const LONGEST_SIDE: usize = 4096;
/// What a view may hold besides its headers, and the most that a cel takes besides a byte a pixel
/// in SCI0 and in SCI1.1.
const VIEW_BYTES: usize = 65_000;
const CEL_BYTES: [usize; 2] = [10, 36];
const LOOKS_AT: usize = 6;

type Drawing = Later<Image>;

/// A part of a drawing, at so many steps of opacity.
#[derive(Clone, Hash)]
struct Tile {
    drawing: Drawing,
    corner: [usize; 2],
    size: Size,
    opacity: u8,
    /// Unless it has the shared ones.
    colours: Option<Colours>,
}

impl Tile {
    /// The pattern keeps as many odd pixels as even ones, or it would spoil dithered colours.
    fn image(&self) -> Image {
        let Size { width, height } = self.size;
        let whole = &*self.drawing;
        let pixel = |at: usize| {
            let (x, y) = (self.corner[0] + at % width, self.corner[1] + at / width);
            let [red, green, blue, alpha] = whole.pixels[y * whole.size.width + x];
            let is_kept =
                usize::from(alpha) * usize::from(self.opacity) > (x + 2 * y) % 4 * 255 + 127;
            [red, green, blue, if is_kept { u8::MAX } else { 0 }]
        };
        Image {
            size: self.size,
            pixels: (0..width * height).map(pixel).collect(),
        }
    }
}

pub struct Sheet {
    /// So many pixels of the screen stand for so many of the canvas.
    spans: [i32; 2],
    canvas: [i32; 2],
    tiles: Vec<Tile>,
    pixels: usize,
}

impl Sheet {
    /// The canvas keeps its proportions, in the middle of the screen.
    pub fn new(canvas: [i32; 2]) -> Sheet {
        let axis = usize::from(canvas[0] * SCREEN[1] < canvas[1] * SCREEN[0]);
        Sheet {
            spans: [SCREEN[axis], canvas[axis]],
            canvas,
            tiles: Vec::new(),
            pixels: 0,
        }
    }

    /// Rounds up, so that neighbours leave no gap.
    fn on_screen(&self, length: i32) -> usize {
        (length.max(1) as usize * self.spans[0] as usize).div_ceil(self.spans[1] as usize)
    }

    /// Adds the views, and gives the table.
    pub fn finish(
        mut self,
        name: &str,
        (stage, needs): (&Stage, &[Need]),
        (alphabet, outlines): (&Alphabet<'_>, &Outlines),
        generator: &mut Generator<'_>,
    ) -> Result<Vec<i32>, Diagnostic> {
        let [across, down] =
            [0, 1].map(|axis| (SCREEN[axis] - self.on_screen(self.canvas[axis]) as i32 + 1) / 2);
        let mut table = vec![self.spans[0], self.spans[1], across, down, -1, 0];
        if across + down > 0 {
            let [width, height] = if across > 0 {
                [across, SCREEN[1]]
            } else {
                [SCREEN[0], down]
            };
            let size = Size {
                width: width as usize,
                height: height as usize,
            };
            let pixels = vec![[0, 0, 0, u8::MAX]; size.width * size.height];
            let bar = Later::new(Image { size, pixels }, |bar| bar);
            table[LOOKS_AT - 2] = self.add(&[(bar, size)], false, None)?;
        }
        table.resize(LOOKS_AT + stage.looks.len(), 0);
        for (number, (look, need)) in stage.looks.iter().zip(needs).enumerate() {
            table[LOOKS_AT + number] = table.len() as i32;
            let (mut own, mut more) = (None, Vec::new());
            if let Some(sample) =
                colouring::sample(look).filter(|_| generator.edition == Edition::Sci11)
            {
                generator.share(sample);
                let area = |size: &[i32; 2]| self.on_screen(size[0]) * self.on_screen(size[1]);
                let area = need.sizes.keys().map(area).max().unwrap_or(0);
                let name = format!("scene/{name}/{number}");
                let (colours, palette) =
                    colouring::own_palette(&name, look, area, generator)?.unzip();
                (own, more) = (
                    colours,
                    vec![palette.unwrap_or(0).into(), Cover::of(look) as i32],
                );
            }
            let sizes = match look {
                Look::Curve(samples) => {
                    table.extend(samples);
                    continue;
                }
                Look::Letters(colour) => self.letters(*colour, need, alphabet, outlines)?,
                Look::Image(image) => self.picture(need, own, |size| {
                    Later::new((image.clone(), size), |(image, size)| {
                        raster::scaled(&image, size)
                    })
                })?,
                Look::Shape(shape) => self.picture(need, None, |size| {
                    Later::new((shape.clone(), size), |(shape, size)| shape.draw(size))
                })?,
            };
            table.extend(stage.natural_size(number));
            table.push(sizes.len() as i32);
            table.extend(more);
            table.extend(sizes.concat());
        }
        table[LOOKS_AT - 1] = table.len() as i32;
        table.extend(self.views(name, generator)?.into_iter().rev().flatten());
        Ok(table)
    }

    /// With colours of its `own`, each size has a solid drawing in those before its first cel.
    fn picture(
        &mut self,
        need: &Need,
        own: Option<Colours>,
        draw: impl Fn(Size) -> Drawing,
    ) -> Result<Vec<[i32; 7]>, Diagnostic> {
        let mut sizes = Vec::new();
        for (&[wide, high], &fades) in &need.sizes {
            let size = Size {
                width: self.on_screen(wide),
                height: self.on_screen(high),
            };
            if size.width.max(size.height) > LONGEST_SIDE {
                let title = format!(
                    "something would be {size} pixels on the screen, and the limit is {LONGEST_SIDE} each way"
                );
                return Err(Diagnostic::error(title));
            }
            let drawing = [(draw(size), size)];
            if own.is_some() {
                self.add(&drawing, false, own.as_ref())?;
            }
            let first = self.add(&drawing, fades, None)?;
            let [columns, rows] = [0, 1].map(|axis| corners(size, axis).count() as i32);
            sizes.push([wide, high, first, fades.into(), columns, rows, 0]);
        }
        Ok(sizes)
    }

    /// Letters are a whole number of times the font's size, and never less, to stay legible.
    fn letters(
        &mut self,
        [red, green, blue]: Rgb,
        need: &Need,
        alphabet: &Alphabet<'_>,
        outlines: &Outlines,
    ) -> Result<Vec<[i32; 7]>, Diagnostic> {
        let line = alphabet.height(1, false).max(1);
        let mut wanted = [None; LARGEST_LETTERS + 1];
        for (&[_, high], &fades) in &need.sizes {
            let times = ((self.on_screen(high) + line / 2) / line).clamp(1, LARGEST_LETTERS);
            // With an entry for the least and the most that it serves, it is nearest to all between.
            let (least, most, any_fades) = wanted[times].get_or_insert((high, high, false));
            (*least, *most, *any_fades) = (high.min(*least), high.max(*most), *any_fades || fades);
        }
        let last = need
            .codes
            .last()
            .map_or(FIRST_CODE, |&last| last.max(FIRST_CODE));
        let mut sizes = Vec::new();
        for (times, wanted) in wanted.into_iter().enumerate() {
            let Some((least, most, fades)) = wanted else {
                continue;
            };
            let height = alphabet.height(times, alphabet.foreign_character(last).is_some());
            let glyph = |code| {
                let (width, ink) = match need.codes.contains(&code) {
                    true => alphabet.glyph(code, times, height, outlines),
                    false => (1, vec![false]),
                };
                let size = Size {
                    width,
                    height: ink.len() / width,
                };
                let pixel = |is_ink| [red, green, blue, if is_ink { u8::MAX } else { 0 }];
                let pixels = ink.into_iter().map(pixel).collect();
                (Later::new(Image { size, pixels }, |glyph| glyph), size)
            };
            let glyphs = Vec::from_iter((FIRST_CODE..=last).map(glyph));
            let first = self.add(&glyphs, fades, None)?;
            let entry = |high| {
                [
                    high,
                    high,
                    first,
                    fades.into(),
                    glyphs.len() as i32,
                    1,
                    height as i32,
                ]
            };
            sizes.extend([least, most].map(entry));
        }
        Ok(sizes)
    }

    /// Adds all of them solid, then all a step fainter, and so on. Gives the first cel's number.
    fn add(
        &mut self,
        drawings: &[(Drawing, Size)],
        fades: bool,
        colours: Option<&Colours>,
    ) -> Result<i32, Diagnostic> {
        let first = self.tiles.len();
        let faintest = if fades { 1 } else { FADE_STEPS };
        for opacity in (faintest..=FADE_STEPS).rev() {
            for (drawing, whole) in drawings {
                self.pixels += whole.width * whole.height;
                for (top, height) in corners(*whole, 1) {
                    self.tiles
                        .extend(corners(*whole, 0).map(|(left, width)| Tile {
                            drawing: drawing.clone(),
                            corner: [left, top],
                            size: Size { width, height },
                            opacity,
                            colours: colours.cloned(),
                        }));
                }
            }
        }
        if self.pixels > limits::CEL_PIXELS || self.tiles.len() > i16::MAX as usize {
            let title = "this scene's art comes to more than 32 million pixels or 32,767 cels";
            let hint = "each size and step of a fade is drawn beforehand: split the scene in two";
            return Err(Diagnostic::error(title).hint(hint));
        }
        Ok(first as i32)
    }

    /// Packs by the worst case, so that nothing need be drawn yet. Gives each view's first cel and number.
    fn views(
        &self,
        name: &str,
        generator: &mut Generator<'_>,
    ) -> Result<Vec<[i32; 2]>, Diagnostic> {
        let (mut views, mut first) = (Vec::new(), 0);
        let cel_bytes = CEL_BYTES[usize::from(generator.edition == Edition::Sci11)];
        while first < self.tiles.len() {
            let mut bytes = 0;
            let fitting = self.tiles[first..].iter().take_while(|tile| {
                bytes += tile.size.width * tile.size.height + cel_bytes;
                bytes <= VIEW_BYTES
            });
            let tiles = Vec::from_iter(fitting.cloned());
            let count = tiles.len();
            let number = generator.view(
                &format!("scene/{name}/{}", views.len()),
                tiles,
                |tiles, shared| {
                    let cel = |tile: &Tile| {
                        raster::cel(&tile.image(), tile.colours.as_ref().unwrap_or(shared))
                    };
                    let row = |tiles: &[Tile]| Loop {
                        cels: tiles.iter().map(cel).collect(),
                        mirrored: false,
                    };
                    tiles.chunks(LOOP_CELS).map(row).collect()
                },
            )?;
            views.push([first as i32, number.into()]);
            first += count;
        }
        Ok(views)
    }
}

/// The start and length of each tile along an axis. A tile is a screen at most, which always fits a view.
fn corners(size: Size, axis: usize) -> impl Iterator<Item = (usize, usize)> {
    let (whole, tile) = ([size.width, size.height][axis], SCREEN[axis] as usize);
    (0..whole)
        .step_by(tile)
        .map(move |start| (start, tile.min(whole - start)))
}
