//! A scene's colours in SCI1.1. All its looks have the shared range. A large image also gets the
//! room's range to itself, for while the room cannot be seen.

use std::sync::Arc;

use super::sheet::SCREEN;
use super::stage::Look;
use crate::gfx::palette::Rgb;
use crate::lang::Diagnostic;
use crate::project::Later;
use crate::project::art::colours::{self, Colours, Sample};
use crate::project::art::raster::{Image, Size};
use crate::project::generated::Generator;
use crate::resource::ResourceType;

const SCREEN_AREA: usize = (SCREEN[0] * SCREEN[1]) as usize;
/// So many of an image's pixels count for the shared range, of which a scene should take little.
const SHARED_PIXELS: usize = 4096;
/// A colour of text or of a shape counts for a square of this side.
const FLAT_SIDE: usize = 16;

/// What a look hides of the rectangle that it is in. games/system/sci11/scenecolours.sc has the same.
#[derive(Clone, Copy)]
pub enum Cover {
    Some,
    All,
    AllWithBlack,
}

impl Cover {
    pub fn of(look: &Look) -> Cover {
        let by_colours = |colours: &mut dyn Iterator<Item = Option<Rgb>>| {
            let mut cover = Cover::AllWithBlack;
            for colour in colours {
                match colour {
                    None => return Cover::Some,
                    Some([0, 0, 0]) => {}
                    Some(_) => cover = Cover::All,
                }
            }
            cover
        };
        match look {
            Look::Image(image) => by_colours(&mut image.colours()),
            Look::Shape(shape) if shape.is_solid() => {
                by_colours(&mut [Some(shape.colour)].into_iter())
            }
            _ => Cover::Some,
        }
    }
}

/// Its colours, for the shared range.
pub fn sample(look: &Look) -> Option<Sample> {
    let flat = |[red, green, blue]: Rgb| {
        let (width, height) = (FLAT_SIDE, FLAT_SIDE);
        let pixels = vec![[red, green, blue, u8::MAX]; width * height];
        let size = Size { width, height };
        Arc::new(Image { size, pixels })
    };
    let image = match look {
        Look::Image(image) => image.clone(),
        Look::Shape(shape) => flat(shape.colour),
        Look::Letters(colour) => flat(*colour),
        Look::Curve(_) => return None,
    };
    Some(sample_of(image, SHARED_PIXELS))
}

fn sample_of(image: Arc<Image>, most: usize) -> Sample {
    Later::new((image, most), |(image, most)| {
        Arc::new(colours::tally([&*image], most))
    })
}

/// For an image that takes up to `area` pixels of the screen: its own colours and their palette.
pub fn own_palette(
    name: &str,
    look: &Look,
    area: usize,
    generator: &mut Generator<'_>,
) -> Result<Option<(Colours, u16)>, Diagnostic> {
    let (Look::Image(image), true) = (look, area >= SCREEN_AREA / 4) else {
        return Ok(None);
    };
    let own = Colours::of_scene_image(sample_of(image.clone(), 2 * SCREEN_AREA));
    let write = |own: &Colours| Ok(own.palette().write());
    let number = generator.resource(ResourceType::Palette, name, own.clone(), write)?;
    Ok(Some((own, number)))
}
