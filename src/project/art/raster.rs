//! Images as cels, for the formats that make views of their own.

use zune_jpeg::JpegDecoder;
use zune_jpeg::zune_core::bytestream::ZCursor;
use zune_jpeg::zune_core::colorspace::ColorSpace;
use zune_jpeg::zune_core::options::DecoderOptions;

use super::ArtError;
use super::colours::{Colours, Inks};
pub use super::image::{Image, Size};
use super::svg::Edges;
use crate::gfx::palette::{EGA, Rgb};
use crate::lang::Diagnostic;
use crate::project::SourceFile;
use crate::resource::Edition;
use crate::resource::view::Cel;

/// Reads a JPEG, or any kind of file that art can be.
pub fn open(file: &SourceFile, edition: Edition) -> Result<Image, Diagnostic> {
    let in_file = |problem: super::Problem| -> ArtError { problem.in_file(file) };
    if !file.has_extension("jpg") && !file.has_extension("jpeg") {
        let is_vga = edition == Edition::Sci11;
        let edges = if is_vga { Edges::Smooth } else { Edges::Hard };
        return Ok(Image::open_with(file, edges).map_err(in_file)?);
    }
    let unreadable = |error| {
        Diagnostic::error(format!("it cannot be read as a JPEG: {error}"))
            .in_file(file.shown_path())
    };
    let options = DecoderOptions::default().jpeg_set_out_colorspace(ColorSpace::RGBA);
    let mut decoder = JpegDecoder::new_with_options(ZCursor::new(file.bytes()), options);
    decoder.decode_headers().map_err(unreadable)?;
    let (width, height) = decoder.dimensions().unwrap_or_default();
    let size = Size::within_limit(width as u32, height as u32).map_err(in_file)?;
    let mut pixels = decoder.decode().map_err(unreadable)?.as_chunks().0.to_vec();
    pixels.resize(width * height, [0; 4]);
    Ok(Image { size, pixels })
}

/// Each new pixel is the average of those that it covers.
pub fn scaled(image: &Image, size: Size) -> Image {
    let covered = |at: usize, new: usize, old: usize| {
        let start = at * old / new;
        start..((at + 1) * old / new).max(start + 1).min(old)
    };
    let average = |index: usize| {
        let (mut sums, mut count) = ([0u64; 4], 0);
        for y in covered(index / size.width, size.height, image.size.height) {
            for x in covered(index % size.width, size.width, image.size.width) {
                let [red, green, blue, alpha] = image.pixels[y * image.size.width + x];
                for (sum, part) in sums.iter_mut().zip([red, green, blue, 1]) {
                    *sum += u64::from(part) * u64::from(alpha);
                }
                count += 1;
            }
        }
        let [red, green, blue, _] = sums.map(|sum| (sum / sums[3].max(1)) as u8);
        [red, green, blue, (sums[3] / count.max(1)) as u8]
    };
    let pixels = (0..size.width * size.height).map(average).collect();
    Image { size, pixels }
}

/// The image, dithered as the art is. One colour must stand for transparency, so if the image has
/// all sixteen, the rarest gives way to its nearest.
pub fn cel(image: &Image, colours: &Colours) -> Cel {
    let Size { width, height } = image.size;
    let blank = Cel {
        width: width as u16,
        height: height as u16,
        ..Cel::default()
    };
    let mut inks = colours.inks();
    let mut indices = inks.indices(width, image.colours());
    if let Inks::Ega(_) = inks {
        let mut counts = [0usize; 16];
        (indices.iter().flatten()).for_each(|&colour| counts[usize::from(colour)] += 1);
        let key = (0..16).min_by_key(|&colour| counts[usize::from(colour)]);
        let key = key.unwrap_or(0);
        let stand_in = nearest(EGA[usize::from(key)], (0..16).filter(|&other| other != key));
        let rare = indices.iter_mut().flatten().filter(|index| **index == key);
        rare.for_each(|index| *index = stand_in);
    }
    inks.fill(&blank, &indices).unwrap_or(blank)
}

/// The nearest of the sixteen colours, for text, which a dither would make illegible.
pub fn solid_colour(colour: Rgb) -> u8 {
    nearest(colour, 0..16)
}

fn nearest(colour: Rgb, choices: impl Iterator<Item = u8>) -> u8 {
    let distance = |&choice: &u8| super::palette::distance(EGA[usize::from(choice)], colour);
    choices.min_by_key(distance).unwrap_or(0)
}
