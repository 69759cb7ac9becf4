//! Chooses the colours that stand best for many more.
//!
//! Wu's method makes a first choice. quantette's k-means cannot then hold some entries fixed, or
//! take a colour under several lightings as one, so that step is done here.

use std::cmp::Reverse;

use quantette::deps::palette::LinSrgb;
use quantette::wu::{BinnerF32x3, WuF32x3};
use quantette::{PaletteCounts, PaletteSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::{Shades, Tally};
use super::swatches::{Point, Swatches, coordinates};

/// Like colours are pooled until there are no more than this.
const MOST_POOLS: usize = 8000;
const ROUNDS: usize = 8;
/// Bands show in a gradient, where the detail elsewhere hides a wrong colour.
const GRADIENT_WEIGHT: u64 = 2;

/// A sum of colours.
#[derive(Clone, Copy, Default)]
struct Pool {
    sums: [[u64; 3]; size_of::<Shades>() / 3],
    weight: u64,
}

impl Pool {
    fn add(&mut self, shades: &Shades, weight: u64) {
        let sums = self.sums.as_flattened_mut().iter_mut();
        (sums.zip(shades.as_flattened())).for_each(|(sum, &it)| *sum += u64::from(it) * weight);
        self.weight += weight;
    }

    fn mean(&self) -> Option<Shades> {
        let mean = |sum: u64| ((sum + self.weight / 2) / self.weight) as u8;
        (self.weight > 0).then(|| self.sums.map(|sums| sums.map(mean)))
    }
}

/// At most so many colours, to be used beside the `fixed` ones: 256 in all. If so many will do,
/// they are exactly those of the tallies.
pub fn choose<'a>(
    tallies: impl Iterator<Item = &'a Tally>,
    fixed: &[Shades],
    most: usize,
) -> Vec<Shades> {
    let is_fixed = FxHashSet::from_iter(fixed);
    let tallies = Vec::from_iter(tallies.filter(|tally| !is_fixed.contains(&tally.shades)));
    let mut distinct = FxHashSet::default();
    let mut chosen = Vec::new();
    let news = tallies.iter().filter(|tally| distinct.insert(tally.shades));
    chosen.extend(news.map(|tally| tally.shades).take(most + 1));
    if chosen.len() > most {
        let samples = pooled(&tallies);
        chosen = first_choice(&samples, most);
        for _ in 0..ROUNDS {
            chosen = improved(&samples, fixed, &chosen, most);
        }
    }
    chosen.sort_by_key(|shades| (coordinates(shades[0]), *shades));
    chosen.dedup();
    chosen
}

struct Sample {
    shades: Shades,
    point: Point,
    weight: u64,
}

fn pooled(tallies: &[&Tally]) -> Vec<Sample> {
    let pool = |coarseness: u32| {
        let (mut places, mut pools) = (FxHashMap::default(), Vec::<Pool>::new());
        for tally in tallies {
            let mut key = tally.shades;
            (key.as_flattened_mut().iter_mut()).for_each(|channel| *channel >>= coarseness);
            let place = *places.entry(key).or_insert(pools.len());
            if place == MOST_POOLS && coarseness < u8::BITS - 1 {
                return None;
            }
            pools.resize_with(places.len(), Pool::default);
            let weight = 1 + u64::from(tally.is_gradient()) * (GRADIENT_WEIGHT - 1);
            pools[place].add(&tally.shades, u64::from(tally.count) * weight);
        }
        Some(pools)
    };
    let sample = |pool: &Pool| {
        let shades = pool.mean()?;
        Some(Sample {
            shades,
            point: Point::of(&shades),
            // To the power of three quarters, so that a wide sky leaves colours for a small flower.
            weight: (pool.weight * pool.weight.isqrt() * 16).isqrt(),
        })
    };
    let pools = (0..u8::BITS).find_map(pool).unwrap_or_default();
    pools.iter().filter_map(sample).collect()
}

/// Goes by the sum of the lightings, as Wu's method has only three dimensions.
fn first_choice(samples: &[Sample], most: usize) -> Vec<Shades> {
    let place = |sample: &Sample| {
        let each = sample.shades.map(coordinates);
        [0, 1, 2].map(|axis| each.iter().map(|it| f32::from(it[axis])).sum::<f32>())
    };
    let places = Vec::from_iter(samples.iter().map(place));
    let ranges = [0, 1, 2].map(|axis| {
        let along = || places.iter().map(|place| place[axis]);
        (
            along().fold(f32::MAX, f32::min),
            along().fold(f32::MIN, f32::max) + 1.0,
        )
    });
    let mut colours = Vec::from_iter(places.into_iter().map(LinSrgb::from));
    let weights = samples.iter().map(|sample| sample.weight as u32);
    let counts = PaletteCounts::new(colours.clone(), weights.collect()).ok();
    let binner = BinnerF32x3::<48, 24, 24>::new(ranges);
    let Some(wu) = counts.and_then(|counts| WuF32x3::run_palette_counts(&counts, binner)) else {
        return Vec::new();
    };
    let boxes = wu.color_map(PaletteSize::from_usize_clamped(most));
    boxes.map_slice_in_place(&mut colours);
    let mut pools = vec![Pool::default(); boxes.palette().len()];
    for (sample, colour) in samples.iter().zip(colours) {
        let place = boxes.palette().iter().position(|&own| own == colour);
        pools[place.unwrap_or(0)].add(&sample.shades, sample.weight);
    }
    pools.iter().filter_map(Pool::mean).collect()
}

/// Moves each colour to the middle of the samples that are nearest to it. One that serves none
/// goes where the error is worst.
fn improved(samples: &[Sample], fixed: &[Shades], chosen: &[Shades], most: usize) -> Vec<Shades> {
    let swatches = Swatches::new((0..=u8::MAX).zip(chosen.iter().chain(fixed).copied()));
    let mut pools = vec![Pool::default(); chosen.len() + fixed.len()];
    let mut worst = vec![(0, Shades::default()); pools.len()];
    for sample in samples {
        let (index, distance) = swatches.nearest(sample.point);
        let index = usize::from(index);
        pools[index].add(&sample.shades, sample.weight);
        worst[index] = worst[index].max((distance as u64 * sample.weight, sample.shades));
    }
    worst.sort_by_key(|&(error, _)| Reverse(error));
    let spare = worst.into_iter().filter(|it| it.0 > 0).map(|it| it.1);
    let moved = pools[..chosen.len()].iter().filter_map(Pool::mean);
    moved.chain(spare).take(most).collect()
}
