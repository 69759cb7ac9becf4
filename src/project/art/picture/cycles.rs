//! The layers whose colours go round.

use super::super::colours::{Survey, Swatches, choose, unlit};
use super::super::image::Image;
use super::super::palette::distance;
use super::canvas::Canvas;
use crate::gfx::palette::Rgb;
use crate::resource::picture::WIDTH;

/// A layer with more is taken to be painted freely, and is reduced.
const MOST_EXACT: usize = 32;
const REDUCED: usize = 16;

pub struct Ring {
    /// Its place in the script's list.
    pub part: usize,
    /// In the order in which they flow.
    pub colours: Vec<Rgb>,
    /// The colour that each of its pixels was painted, and that colour's place in the ring.
    pixels: Vec<Option<(Rgb, u8)>>,
}

impl Ring {
    pub fn of(canvas: &Canvas, part: usize, layer: &Image) -> Ring {
        let mut painted = Vec::from_iter(layer.colours());
        // A layer in one colour only traces what the picture shows.
        if layer.is_one_colour() {
            let shown = painted.iter_mut().zip(canvas.colours.colours());
            shown.for_each(|(own, shown)| *own = own.and(shown));
        }
        let survey = Survey::of(WIDTH, painted.iter().map(|colour| colour.map(unlit)));
        let colours = canvas.orders.get(&part).cloned().unwrap_or_else(|| {
            let is_few = survey.tallies.len() <= MOST_EXACT;
            let most = if is_few { MOST_EXACT } else { REDUCED };
            let chosen = choose(survey.tallies.iter(), &[], most);
            let mut colours = Vec::from_iter(chosen.iter().map(|shades| shades[0]));
            colours.sort_by_key(|&colour| distance(colour, [0; 3]));
            colours
        });
        let swatches = Swatches::new((0..).zip(colours.iter().copied().map(unlit)));
        let places = painted.into_iter().zip(swatches.dither(&survey));
        let pixels = places.map(|(colour, place)| colour.zip(place)).collect();
        Ring {
            part,
            colours,
            pixels,
        }
    }

    /// The place in the ring of a pixel that shows this colour, unless something else gave it that.
    pub fn place(&self, at: usize, shown: Rgb) -> Option<u8> {
        let (painted, place) = self.pixels[at]?;
        (painted == shown).then_some(place)
    }
}
