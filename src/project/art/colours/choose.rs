//! Chooses the colours that stand best for many more.
//!
//! Wu's method makes a first choice. quantette's k-means cannot then hold some entries fixed, or
//! take a colour under several lightings as one, so that step is done here.

use std::cmp::Reverse;

use quantette::deps::palette::LinSrgb;
use quantette::wu::{BinnerF32x3, WuF32x3};
use quantette::{PaletteCounts, PaletteSize};
use rustc_hash::{FxHashMap, FxHashSet};

use super::survey::{Shades, Tally, packed};
use super::swatches::{Point, Swatches, coordinates};

/// Like colours are pooled until there are no more than this.
const MOST_POOLS: usize = 8000;
const ROUNDS: usize = 12;
/// In the last of those no colour jumps.
const SETTLING_ROUNDS: usize = 2;
/// So many colours may jump to another part of the palette in one round.
const MOST_MOVES: usize = 6;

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
    let is_fixed = FxHashSet::from_iter(fixed.iter().map(packed));
    let tallies =
        Vec::from_iter(tallies.filter(|tally| !is_fixed.contains(&packed(&tally.shades))));
    let mut distinct = FxHashSet::default();
    let mut chosen = Vec::new();
    let news = tallies.iter().filter(|tally| distinct.insert(tally.shades));
    chosen.extend(news.map(|tally| tally.shades).take(most + 1));
    if chosen.len() > most {
        let samples = pooled(&tallies);
        chosen = first_choice(&samples, most);
        for round in 0..ROUNDS {
            chosen = improved(
                &samples,
                fixed,
                &chosen,
                most,
                round + SETTLING_ROUNDS < ROUNDS,
            );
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
        let (mut places, mut pools) = (FxHashMap::default(), Vec::<(Pool, u64)>::new());
        for tally in tallies {
            let mut key = tally.shades;
            (key.as_flattened_mut().iter_mut()).for_each(|channel| *channel >>= coarseness);
            let place = *places.entry(packed(&key)).or_insert(pools.len());
            if place == MOST_POOLS && coarseness < u8::BITS - 1 {
                return None;
            }
            pools.resize_with(places.len(), Default::default);
            let (pool, count) = &mut pools[place];
            pool.add(&tally.shades, u64::from(tally.count) * tally.prominence());
            *count += u64::from(tally.count);
        }
        Some(pools)
    };
    let sample = |(pool, count): &(Pool, u64)| {
        let shades = pool.mean()?;
        Some(Sample {
            shades,
            point: Point::of(&shades),
            // The count to the power of three quarters, so that a wide sky leaves colours for a flower.
            weight: pool.weight * 4 / (count << 8).isqrt().isqrt(),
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

/// The samples that one entry is nearest to.
#[derive(Clone, Copy, Default)]
struct Cluster {
    pool: Pool,
    error: u64,
    /// The sample with the greatest error.
    worst: (u64, Shades),
}

/// Moves each colour to the middle of the samples that are nearest to it. Those that are of least
/// use `may_jump` to where the error is greatest.
fn improved(
    samples: &[Sample],
    fixed: &[Shades],
    chosen: &[Shades],
    most: usize,
    may_jump: bool,
) -> Vec<Shades> {
    let entries = || (0..=u8::MAX).zip(chosen.iter().chain(fixed).copied());
    let swatches = Swatches::new(entries());
    let mut clusters = vec![Cluster::default(); chosen.len() + fixed.len()];
    for sample in samples {
        let (index, distance) = swatches.nearest(sample.point, None);
        let (cluster, error) = (
            &mut clusters[usize::from(index)],
            distance as u64 * sample.weight,
        );
        cluster.pool.add(&sample.shades, sample.weight);
        cluster.error += error;
        cluster.worst = cluster.worst.max((error, sample.shades));
    }
    // What it would cost to give each one's samples to its neighbour.
    let kept = entries().take(chosen.len()).filter_map(|(index, shades)| {
        let pool = clusters[usize::from(index)].pool;
        let (_, distance) = swatches.nearest(Point::of(&shades), Some(index));
        Some((pool.weight.saturating_mul(distance as u64), pool.mean()?))
    });
    let mut kept = Vec::from_iter(kept);
    kept.sort_by_key(|&(cost, _)| Reverse(cost));
    clusters.sort_by_key(|cluster| Reverse(cluster.error));
    let (mut moved, mut jumps) = (Vec::new(), 0);
    for cluster in clusters.iter().filter(|cluster| cluster.error > 0) {
        if kept.len() + moved.len() == most {
            // The cost is overstated, since the samples spread among several neighbours.
            let pays = |&mut (cost, _): &mut (u64, _)| cost < cluster.error + cluster.error / 2;
            if !may_jump || jumps == MOST_MOVES || kept.pop_if(pays).is_none() {
                break;
            }
            jumps += 1;
        }
        moved.push(cluster.worst.1);
    }
    kept.into_iter().map(|it| it.1).chain(moved).collect()
}
