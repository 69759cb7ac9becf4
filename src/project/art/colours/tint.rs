//! The colour of a light, as a factor for each channel of what it falls on.

use super::survey::{Shades, unlit};
use crate::gfx::palette::Rgb;

/// A factor of 1.
const UNIT: u64 = 1024;

#[derive(Clone, Copy, Debug, Hash)]
pub struct Tint([u64; 3]);

impl Tint {
    /// That which turns white into this colour.
    pub fn of(colour: Rgb) -> Tint {
        Tint(colour.map(|channel| UNIT * u64::from(channel) / 255))
    }

    /// That which, on the whole, turns the first colour of each pair into the second.
    pub fn between(pairs: impl Iterator<Item = (Rgb, Rgb)>) -> Tint {
        let (mut before, mut after) = ([1; 3], [1; 3]);
        for (plain, lit) in pairs {
            for channel in 0..3 {
                before[channel] += u64::from(plain[channel]);
                after[channel] += u64::from(lit[channel]);
            }
        }
        Tint([0, 1, 2].map(|it| (UNIT * after[it] / before[it]).min(2 * UNIT)))
    }

    /// Three quarters as strong.
    pub fn weaker(self) -> Tint {
        Tint(self.0.map(|factor| (UNIT + 3 * factor) / 4))
    }

    pub fn on(self, colour: Rgb) -> Rgb {
        std::array::from_fn(|it| (u64::from(colour[it]) * self.0[it] / UNIT).min(255) as u8)
    }

    /// A colour as it is, and under each tint.
    pub fn shades(colour: Rgb, tints: &[Tint]) -> Shades {
        let mut shades = unlit(colour);
        (shades[1..].iter_mut().zip(tints)).for_each(|(shade, tint)| *shade = tint.on(colour));
        shades
    }
}
