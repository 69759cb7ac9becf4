//! Pixels from a PNG of any colour type, a rendered SVG, or the first frame of an animation.

use std::fmt;
use std::hash::{Hash, Hasher};
use std::io::Cursor;

use png::{ColorType, Transformations};

use super::svg::{Drawing, Edges};
use super::{Problem, aseprite, gif};
use crate::gfx::palette::Rgb;
use crate::project::SourceFile;

/// Far more than one resource can hold, and checked before any pixel is decoded.
pub const MAX_SIDE: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub width: usize,
    pub height: usize,
}

impl Size {
    pub fn within_limit(width: u32, height: u32) -> Result<Size, Problem> {
        let (width, height) = (width as usize, height as usize);
        let size = Size { width, height };
        if width.max(height) > MAX_SIDE {
            return Err(Problem::Huge(size));
        }
        Ok(size)
    }

    pub fn area(self) -> usize {
        self.width * self.height
    }
}

impl fmt::Display for Size {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}x{}", self.width, self.height)
    }
}

pub struct Image {
    pub size: Size,
    /// Red, green, blue and straight alpha, row by row.
    pub pixels: Vec<[u8; 4]>,
}

impl Hash for Image {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        (self.size, crc32fast::hash(self.pixels.as_flattened())).hash(hasher);
    }
}

impl Image {
    pub fn open(file: &SourceFile) -> Result<Image, Problem> {
        Image::open_with(file, Edges::Hard)
    }

    pub fn open_with(file: &SourceFile, edges: Edges) -> Result<Image, Problem> {
        if file.has_extension("svg") {
            return Drawing::parse(file, edges)?.image();
        }
        if aseprite::is_aseprite(file) {
            return aseprite::first_frame(file);
        }
        if file.has_extension("gif") {
            return gif::frames(file, 1)?.pop().ok_or(Problem::Blank);
        }
        let (frame, samples) = decode(file, Transformations::ALPHA | Transformations::STRIP_16)?;
        let pixels = if frame.color_type == ColorType::GrayscaleAlpha {
            let greys = samples.as_chunks().0.iter();
            greys
                .map(|&[grey, alpha]| [grey, grey, grey, alpha])
                .collect()
        } else {
            samples.as_chunks().0.to_vec()
        };
        let size = Size::within_limit(frame.width, frame.height)?;
        Ok(Image { size, pixels })
    }

    /// The image at a picture's size. An export that only made each pixel a block is undone.
    pub fn fitted_to(self, size: Size) -> Result<Image, Problem> {
        if self.size == size {
            return Ok(self);
        }
        let Size { width, height } = self.size;
        let (across, down) = (width / size.width, height / size.height);
        if (across * size.width, down * size.height) != (width, height) {
            return Err(Problem::PictureSize(self.size));
        }
        let corner = |x: usize, y: usize| self.pixels[y * down * width + x * across];
        for (at, &pixel) in self.pixels.iter().enumerate() {
            let (x, y) = (at % width, at / width);
            let first = corner(x / across, y / down);
            if pixel != first && pixel[3].max(first[3]) > 0 {
                let size = self.size;
                return Err(Problem::Enlarged { size, x, y });
            }
        }
        let pixels = (0..size.area()).map(|at| corner(at % size.width, at / size.width));
        let pixels = pixels.collect();
        Ok(Image { size, pixels })
    }

    /// SCI has no blending: a pixel that is less than half opaque has no colour.
    pub fn colour(&self, x: usize, y: usize) -> Option<Rgb> {
        colour_of(&self.pixels[y * self.size.width + x])
    }

    /// Row by row.
    pub fn colours(&self) -> impl Iterator<Item = Option<Rgb>> {
        self.pixels.iter().map(colour_of)
    }

    pub fn is_one_colour(&self) -> bool {
        let mut colours = self.colours().flatten();
        let first = colours.next();
        colours.all(|colour| Some(colour) == first)
    }
}

fn colour_of(&[red, green, blue, alpha]: &[u8; 4]) -> Option<Rgb> {
    (alpha >= 128).then_some([red, green, blue])
}

/// As many pixels as [`is_blank`] takes.
pub const RUN: usize = 64;

/// Whether nothing has been drawn on them. It looks at many at once.
pub fn is_blank(pixels: &[[u8; 4]]) -> bool {
    static BLANK: [u8; 4 * RUN] = [0; 4 * RUN];
    BLANK.starts_with(pixels.as_flattened())
}

/// The palette index of each pixel, if the file is an indexed PNG.
pub fn palette_indices(file: &SourceFile) -> Option<Vec<u8>> {
    let (frame, packed) = decode(file, Transformations::IDENTITY).ok()?;
    if frame.color_type != ColorType::Indexed {
        return None;
    }
    let bits = frame.bit_depth as usize;
    let index = |row: &[u8], x: usize| row[x * bits / 8] << (x * bits % 8) >> (8 - bits);
    let rows = packed.chunks(frame.line_size);
    let indices = rows.flat_map(|row| (0..frame.width as usize).map(move |x| index(row, x)));
    Some(indices.collect())
}

fn decode(
    file: &SourceFile,
    transformations: Transformations,
) -> Result<(png::OutputInfo, Vec<u8>), Problem> {
    let mut decoder = png::Decoder::new(Cursor::new(file.bytes()));
    decoder.set_transformations(transformations);
    let header = decoder.read_header_info()?;
    Size::within_limit(header.width, header.height)?;
    let mut reader = decoder.read_info()?;
    let mut samples = vec![0; reader.output_buffer_size().unwrap_or_default()];
    let frame = reader.next_frame(&mut samples)?;
    samples.truncate(frame.buffer_size());
    Ok((frame, samples))
}
