//! Draws a piece of art as the game will have it, with what the player cannot see.

mod picture;
mod sheets;

use std::path::Path;

use super::output::{OutputError, OutputFile};
use super::sketch::Sketch;
use crate::gfx::palette::Rgb;
use crate::lang::Diagnostic;
use crate::project::specimen::{Specimen, project_of};
use crate::resource::font::Font;
use crate::resource::palette::Palette;
use crate::resource::view::Cel;

const GROUND: Rgb = [0; 3];
const INK: Rgb = [255; 3];

/// `font` is for the labels.
pub fn draw(specimen: &Specimen, font: &Font) -> Sketch {
    match specimen {
        Specimen::Picture(scene) => picture::draw(scene, font),
        Specimen::View(loops, palette) => sheets::view(loops, palette, font),
        Specimen::Font(shown) => sheets::font(shown, font),
        Specimen::Cursor(cursor) => sheets::cursor(cursor),
    }
}

pub fn save(sketch: &Sketch, path: &Path) -> Result<(), OutputError> {
    let mut file = OutputFile::create(path)?;
    file.write(|writer| {
        let mut encoder = png::Encoder::new(writer, sketch.width as u32, sketch.height as u32);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        encoder.add_text_chunk(SIGNATURE.0.into(), SIGNATURE.1.into())?;
        let mut image = encoder.write_header()?;
        image.write_image_data(sketch.pixels.as_flattened())?;
        Ok(image.finish()?)
    })?;
    file.flush()
}

/// The text chunk by which a preview knows its own kind.
const SIGNATURE: (&str, &str) = ("Software", "underbits preview");

/// A slip of the hand must neither replace art with its preview, nor break a project with it.
pub fn check_destination(path: &Path) -> Result<(), Diagnostic> {
    if project_of(path).is_some() {
        let title = format!("{} would be taken for art of the project", path.display());
        return Err(Diagnostic::error(title).hint("write the preview outside the `art` folder"));
    }
    if !path
        .metadata()
        .is_ok_and(|old| old.is_file() && old.len() > 0)
    {
        return Ok(());
    }
    let is_preview = || {
        let file = std::io::BufReader::new(std::fs::File::open(path).ok()?);
        let reader = png::Decoder::new(file).read_info().ok()?;
        let mut texts = reader.info().uncompressed_latin1_text.iter();
        texts
            .any(|each| (&*each.keyword, &*each.text) == SIGNATURE)
            .then_some(())
    };
    is_preview().ok_or_else(|| {
        Diagnostic::error(format!(
            "{} is there already, and is not a preview",
            path.display()
        ))
        .hint("choose another name for --out, or delete that file")
    })
}

/// A cel's colours, with none where it is transparent.
fn keyed(cel: &Cel, palette: &Palette) -> Vec<Option<Rgb>> {
    let colour = |&index: &u8| palette.get(index).filter(|_| index != cel.key);
    cel.pixels.iter().map(colour).collect()
}
