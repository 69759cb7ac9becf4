//! Which colours the art of a build may use: sixteen and their mixes, or a palette that is made
//! to suit it.
//!
//! | Indices in SCI1.1 | Hold |
//! |---|---|
//! | 0-15, 16-39 | the EGA colours and those of the interface, which no lighting changes |
//! | from 40, up to 143 | the shared range: what can be seen in any room |
//! | the rest, up to 254 | the room's own colours, or those of an image in a cut-scene |
//! | 255 | white, and transparency in a cel |

mod choose;
mod survey;
mod swatches;
#[cfg(test)]
mod tests;
mod tint;

use std::collections::BTreeSet;
use std::ops::Range;
use std::sync::Arc;
use std::thread;

use rustc_hash::{FxHashMap, FxHashSet};

pub use choose::choose;
pub use survey::{MAX_LIGHTINGS, Shades, Survey, Tally, unlit};
pub use swatches::Swatches;
pub use tint::Tint;

use super::image::Image;
use super::palette::Mapper;
use crate::gfx::palette::{BLACK, EGA, Rgb};
use crate::project::Later;
use crate::resource::FormatError;
use crate::resource::palette::Palette;
use crate::resource::vga_view::VgaView;
use crate::resource::view::{Cel, Loop, View};

pub const INTERFACE: Range<u8> = 16..40;
const SHARED: Range<u8> = INTERFACE.end..144;
/// games/system/sci11/scenecolours.sc knows where this starts.
const SCENE_IMAGE: Range<u8> = SHARED.end..CLEAR;
pub const CLEAR: u8 = u8::MAX;
/// Art with no more colours than this is taken to have been given them on purpose.
const FEW: usize = 64;
/// All such art keeps its colours if that leaves so many for the rest.
const LEFT_FOR_PAINTINGS: usize = 24;

/// The colours of one piece of art, from which a palette is made.
pub type Sample = Later<Arc<Vec<Tally>>>;

/// The default is SCI0's. Nothing is decoded until a colour is asked for.
#[derive(Clone, Debug, Default, Hash)]
pub struct Colours(Option<Later<Gamut>>);

pub struct Gamut {
    pub palette: Palette,
    /// The first index after its range.
    pub end: u8,
    /// For a cel that has no other colours.
    fixed: FxHashMap<Rgb, u8>,
    /// Black and its range, so that a lighting changes all of a cel or none.
    swatches: Swatches,
    /// What a room's lightings do to its scenery.
    tints: Vec<Tint>,
}

impl Colours {
    /// SCI1.1's, with a shared range that suits all the samples.
    pub fn shared(interface: Vec<Rgb>, samples: Vec<Sample>) -> Colours {
        let make = |(mut interface, samples): (Vec<Rgb>, Vec<Sample>)| {
            interface.resize(INTERFACE.len(), [0; 3]);
            take_all(&samples);
            Gamut::new(&[&EGA, &interface[..]].concat(), &samples, SHARED)
        };
        Colours(Some(Later::new((interface, samples), make)))
    }

    /// For an image that has the room's range to itself.
    pub fn of_scene_image(sample: Sample) -> Colours {
        Colours(Some(Later::new(sample, |sample| {
            Gamut::new(&[], &[sample], SCENE_IMAGE)
        })))
    }

    /// For the views that belong to a picture: the entries of its palette that do not cycle.
    pub fn of_room(entries: Vec<(u8, Shades)>, tints: Vec<Tint>) -> Colours {
        Colours(Some(Later::new((entries, tints), |(entries, tints)| {
            Gamut {
                palette: entries.iter().map(|&(index, it)| (index, it[0])).collect(),
                end: CLEAR,
                fixed: FxHashMap::default(),
                swatches: Swatches::new(entries.into_iter()),
                tints,
            }
        })))
    }

    pub fn is_vga(&self) -> bool {
        self.0.is_some()
    }

    /// SCI0 has none.
    pub fn gamut(&self) -> Option<&Gamut> {
        self.0.as_deref()
    }

    pub fn palette(&self) -> Palette {
        let own = self.gamut().map(|gamut| gamut.palette.clone());
        own.unwrap_or_else(|| (0..).zip(EGA).collect())
    }

    pub fn inks(&self) -> Inks<'_> {
        match self.gamut() {
            Some(gamut) => Inks::Vga(gamut),
            None => Inks::Ega(Mapper::new()),
        }
    }

    pub fn write_view(&self, loops: Vec<Loop>) -> Result<Vec<u8>, FormatError> {
        if !self.is_vga() {
            return View { loops }.write();
        }
        let view = VgaView {
            loops,
            palette: None,
            unscalable: false,
        };
        view.write()
    }
}

/// Not by rayon: while it waited here, it might take up work that waits for these colours.
fn take_all(samples: &[Sample]) {
    let threads = rayon::current_num_threads().min(samples.len());
    thread::scope(|scope| {
        for first in 0..threads {
            let share = samples[first..].iter().step_by(threads);
            scope.spawn(move || share.for_each(|sample| _ = sample.len()));
        }
    });
}

impl Gamut {
    fn new(fixed: &[Rgb], samples: &[Sample], range: Range<u8>) -> Gamut {
        let mut palette = Palette::from_iter((0..).zip(fixed.iter().copied()));
        // Of equal colours, the first stays.
        let indexed = Vec::from_iter(palette.colours().map(|(index, colour)| (colour, index)));
        let fixed = FxHashMap::from_iter(indexed.into_iter().rev());
        let is_new = |tally: &Tally| !fixed.contains_key(&tally.shades[0]);
        let wanted = samples.iter().filter(|sample| sample.iter().any(is_new));
        let wanted = Vec::from_iter(wanted);
        let black = unlit([0; 3]);
        let is_few = |sample: &&&Sample| {
            let mut seen = FxHashSet::default();
            sample
                .iter()
                .all(|tally| !seen.insert(tally.shades) || seen.len() <= FEW)
        };
        let deliberate = wanted.iter().filter(is_few).flat_map(|it| it.iter());
        let mut kept = BTreeSet::from_iter(deliberate.map(|tally| tally.shades));
        kept.remove(&black);
        if kept.len() + LEFT_FOR_PAINTINGS > range.len() {
            kept.clear();
        }
        let mut chosen = Vec::from_iter(kept);
        let (taken, left) = ([&[black], &chosen[..]].concat(), range.len() - chosen.len());
        chosen.extend(choose(wanted.iter().flat_map(|it| it.iter()), &taken, left));
        let end = range.start + chosen.len() as u8;
        let entries = Vec::from_iter(range.zip(chosen));
        (entries.iter()).for_each(|&(index, shades)| palette.set(index, shades[0]));
        Gamut {
            palette,
            end,
            fixed,
            swatches: Swatches::new(entries.into_iter().chain([(BLACK, black)])),
            tints: Vec::new(),
        }
    }
}

/// Turns colours into indices.
pub enum Inks<'a> {
    Ega(Mapper),
    Vga(&'a Gamut),
}

impl Inks<'_> {
    /// For rows of pixels. Dithering is anchored to the first.
    pub fn indices(
        &mut self,
        width: usize,
        pixels: impl Iterator<Item = Option<Rgb>>,
    ) -> Vec<Option<u8>> {
        match self {
            Inks::Ega(mapper) => {
                let map = |(at, colour): (usize, Option<Rgb>)| {
                    Some(mapper.colour_at(colour?, at % width, at / width))
                };
                pixels.enumerate().map(map).collect()
            }
            Inks::Vga(gamut) => {
                let shades = |colour| Tint::shades(colour, &gamut.tints);
                let survey = Survey::of(width, pixels.map(|colour| colour.map(shades)));
                let fixed = |tally: &Tally| gamut.fixed.get(&tally.shades[0]).copied();
                match survey.tallies.iter().map(fixed).collect::<Option<Vec<_>>>() {
                    Some(indices) => survey.map(|tally, _, _| indices[tally]),
                    None => gamut.swatches.dither(&survey),
                }
            }
        }
    }

    /// A blank cel with these pixels. Gives nothing if no colour is left over to be the key.
    pub fn fill(&self, blank: &Cel, indices: &[Option<u8>]) -> Option<Cel> {
        let key = match self {
            Inks::Vga(_) => CLEAR,
            Inks::Ega(_) => (0..16).find(|&colour| !indices.contains(&Some(colour)))?,
        };
        let pixels = indices.iter().map(|index| index.unwrap_or(key)).collect();
        Some(Cel {
            key,
            pixels,
            ..*blank
        })
    }
}

/// The colours of some images. Of one with more than `most` pixels, about so many are looked at.
pub fn tally<'a>(images: impl IntoIterator<Item = &'a Image>, most: usize) -> Vec<Tally> {
    let of_image = |image: &Image| {
        let (width, height) = (image.size.width, image.size.height);
        let stride = (image.size.area().saturating_sub(1) / most).isqrt() + 1;
        let row = |y| (0..width).step_by(stride).map(move |x| (x, y));
        let places = (0..height).step_by(stride).flat_map(row);
        let pixels = places.map(|(x, y)| image.colour(x, y).map(unlit));
        Survey::of(width.div_ceil(stride), pixels).tallies
    };
    images.into_iter().flat_map(of_image).collect()
}
