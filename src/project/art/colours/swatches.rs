//! Finds the entry of a palette, or the mix of two, that looks most like a colour.

use wide::i16x16;

use super::survey::{Shades, Survey};

/// A level of grey is this long in the space of points.
const LEVEL: i32 = 8;
/// Colours that are further apart would show as a pattern, and not as their mix.
const GREATEST_CONTRAST: i32 = (56 * LEVEL).pow(2);
/// How much the eye minds a mix's grain, against a colour that is wrong by as much.
const GRAIN: f32 = 0.35;
/// Bayer's matrix. Unlike diffused errors, it holds still when a sprite moves on to its next cel.
const THRESHOLDS: [[u8; 4]; 4] = [[0, 8, 2, 10], [12, 4, 14, 6], [3, 11, 1, 9], [15, 7, 13, 5]];

/// Brightness, blueness and redness, weighted as the eye weighs them. Whole numbers give the same
/// palette on every processor.
pub fn coordinates(colour: [u8; 3]) -> [i16; 3] {
    let [red, green, blue] = colour.map(|channel| i32::from(channel) * LEVEL);
    let luma = (77 * red + 150 * green + 29 * blue) / 256;
    [luma, (blue - luma) * 7 / 16, (red - luma) * 9 / 16].map(|it| it as i16)
}

/// The coordinates under each lighting.
#[derive(Clone, Copy)]
pub struct Point {
    all: i16x16,
    luma: i32,
}

impl Point {
    pub fn of(shades: &Shades) -> Point {
        let mut all = [0; 16];
        for (place, &colour) in all.as_chunks_mut().0.iter_mut().zip(shades) {
            if colour != [0; 3] {
                *place = coordinates(colour);
            }
        }
        Point {
            all: all.into(),
            luma: all[0].into(),
        }
    }
}

fn dot(a: i16x16, b: i16x16) -> i32 {
    a.dot(b).reduce_add()
}

/// Two indices, and how many pixels in sixteen get the second.
type Mix = ([u8; 2], u8);

/// Entries of a palette, from dark to light. There is at least one.
pub struct Swatches(Vec<(u8, Point)>);

impl Swatches {
    pub fn new(entries: impl Iterator<Item = (u8, Shades)>) -> Swatches {
        let mut points = Vec::from_iter(entries.map(|(index, it)| (index, Point::of(&it))));
        points.sort_by_key(|(_, point)| point.luma);
        Swatches(points)
    }

    /// Its index and the square of its distance.
    pub fn nearest(&self, to: Point, except: Option<u8>) -> (u8, i32) {
        let (place, distance) = self.search(to, except);
        (self.0[place].0, distance)
    }

    /// Goes outwards, until brightness alone is further off than the best so far.
    fn search(&self, to: Point, except: Option<u8>) -> (usize, i32) {
        let start = self.0.partition_point(|(_, point)| point.luma < to.luma);
        let mut best = (0, i32::MAX);
        let mut go_on = |place: &usize| {
            let (index, point) = self.0[*place];
            let distance = dot(point.all - to.all, point.all - to.all);
            if distance < best.1 && Some(index) != except {
                best = (*place, distance);
            }
            (point.luma - to.luma) * (point.luma - to.luma) < best.1
        };
        (start..self.0.len()).take_while(&mut go_on).count();
        (0..start).rev().take_while(&mut go_on).count();
        best
    }

    fn mix(&self, wanted: Point, may_dither: bool) -> Mix {
        let (place, miss) = self.search(wanted, None);
        let (index, near) = self.0[place];
        let mut best = (([index; 2], 0), 0.0);
        if !may_dither || miss == 0 {
            return best.0;
        }
        // Of a colour that is eight times as far as the miss, too little would be needed.
        let reach = miss.saturating_mul(64).min(GREATEST_CONTRAST);
        let rows = reach.isqrt();
        let start = (self.0).partition_point(|(_, it)| it.luma < near.luma - rows);
        let others = (self.0[start..].iter()).take_while(|(_, it)| it.luma <= near.luma + rows);
        for &(other, point) in others {
            let step = point.all - near.all;
            let along = dot(step, wanted.all - near.all);
            if along <= 0 {
                continue;
            }
            let contrast = dot(step, step);
            let share = along as f32 / contrast as f32;
            let gain = along as f32 * (share - GRAIN * (1.0 - share));
            if gain > best.1 && contrast <= GREATEST_CONTRAST {
                best = (([index, other], (share * 16.0 + 0.5) as u8), gain);
            }
        }
        // The same pattern then runs on through the middle of a band.
        match best.0 {
            ([a, b], share) if a > b => ([b, a], 16 - share),
            mix => mix,
        }
    }

    /// Only gradients are dithered.
    pub fn dither(&self, survey: &Survey) -> Vec<Option<u8>> {
        let tallies = survey.tallies.iter();
        let mixes = tallies.map(|tally| self.mix(Point::of(&tally.shades), tally.is_gradient()));
        let mixes = Vec::from_iter(mixes);
        survey.map(|tally, x, y| {
            let (pair, share) = mixes[tally];
            pair[usize::from(THRESHOLDS[y % 4][x % 4] < share)]
        })
    }
}
