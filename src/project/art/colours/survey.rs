//! Counts an image's colours, and tells those of its gradients from those of its flat areas.

use rustc_hash::FxHashMap;

use crate::gfx::palette::Rgb;

/// Besides the painting itself.
pub const MAX_LIGHTINGS: usize = 4;
/// Neighbours that differ by more in any channel meet at an edge.
const GENTLE_STEP: u8 = 12;
/// One that is larger hides a wrong colour no better.
const ROUGHEST_STEP: u8 = 32;

/// A colour as painted, and then under each lighting. The spare ones are black.
pub type Shades = [Rgb; 1 + MAX_LIGHTINGS];

pub fn unlit(colour: Rgb) -> Shades {
    let mut shades = Shades::default();
    shades[0] = colour;
    shades
}

/// As one number, which is quicker to hash.
pub fn packed(shades: &Shades) -> u128 {
    let mut bytes = [0; 16];
    bytes[..size_of::<Shades>()].copy_from_slice(shades.as_flattened());
    u128::from_le_bytes(bytes)
}

#[derive(Clone, Copy, Debug)]
pub struct Tally {
    pub shades: Shades,
    pub count: u32,
    /// How many more of its borders with other colours are gentle than are edges.
    gentleness: i32,
    /// The sum of the steps from its pixels to their four neighbours.
    roughness: u32,
}

impl Tally {
    /// The bands of a slow gradient are flat too, but they lie beside colours like their own.
    pub fn is_gradient(&self) -> bool {
        self.gentleness > 0
    }

    /// How much an error in it would show: most in a sky, and least among leaves.
    pub fn prominence(&self) -> u64 {
        1024 / (2 + u64::from(self.roughness / self.count))
    }
}

pub struct Survey {
    /// In the order in which they first appear.
    pub tallies: Vec<Tally>,
    width: usize,
    /// The tally of each.
    pixels: Vec<Option<u32>>,
}

impl Survey {
    pub fn of(width: usize, colours: impl Iterator<Item = Option<Shades>>) -> Survey {
        let (mut tallies, mut pixels) = (Vec::<Tally>::new(), Vec::<Option<u32>>::new());
        let mut places = FxHashMap::default();
        for (at, shades) in colours.enumerate() {
            let Some(shades) = shades else {
                pixels.push(None);
                continue;
            };
            let left = (at % width > 0).then(|| pixels[at - 1]).flatten();
            let above = at.checked_sub(width).and_then(|at| pixels[at]);
            let same = left.filter(|&left| tallies[left as usize].shades == shades);
            let own = same.unwrap_or_else(|| {
                *places.entry(packed(&shades)).or_insert_with(|| {
                    tallies.push(Tally {
                        shades,
                        count: 0,
                        gentleness: 0,
                        roughness: 0,
                    });
                    tallies.len() as u32 - 1
                })
            });
            tallies[own as usize].count += 1;
            for other in [left, above].into_iter().flatten().filter(|&it| it != own) {
                let beside = tallies[other as usize].shades;
                let channels = beside.as_flattened().iter().zip(shades.as_flattened());
                let step = channels.fold(0, |most, (a, b)| a.abs_diff(*b).max(most));
                for place in [own, other] {
                    let tally = &mut tallies[place as usize];
                    tally.gentleness += if step <= GENTLE_STEP { 1 } else { -1 };
                    tally.roughness += u32::from(step.min(ROUGHEST_STEP));
                }
            }
            pixels.push(Some(own));
        }
        Survey {
            tallies,
            width,
            pixels,
        }
    }

    /// Gives each pixel an index, from the place of its tally and its own x and y.
    pub fn map(&self, index: impl Fn(usize, usize, usize) -> u8) -> Vec<Option<u8>> {
        let map = |(at, &tally): (usize, &Option<u32>)| {
            Some(index(tally? as usize, at % self.width, at / self.width))
        };
        self.pixels.iter().enumerate().map(map).collect()
    }
}
