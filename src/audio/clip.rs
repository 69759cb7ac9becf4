//! A place in a digital sample, and when scripts hear that it is over.

use serde::{Deserialize, Serialize};

use super::{RATE, frames_by};
use crate::resource::sound::Sample;

/// ScummVM reads a sample in blocks, unless it is at [`RATE`], and counts as played what
/// it has read.
pub(super) const BLOCK: u64 = 512;
/// It goes through them at a speed with this many bits after the point.
const SPEED_BITS: u32 = 15;
/// Its mixer runs this often, and also as often within each sleep.
const MIX_MILLIS: u64 = 10;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Clip {
    pub millis: u64,
    /// How far ScummVM's mixer has come: in all, and before its last run.
    frames: u64,
    earlier_frames: u64,
    /// How many times it plays in all.
    pub plays: u16,
    /// The plays that scripts have been told of.
    reported: u16,
    pub is_over: bool,
}

impl Clip {
    pub fn new(loops: u16) -> Self {
        Self {
            millis: 0,
            frames: 0,
            earlier_frames: 0,
            plays: loops.max(1),
            reported: 0,
            is_over: false,
        }
    }

    fn plays_read(&self, sample: &Sample, frames: u64) -> u16 {
        let block = BLOCK / sample.sides() as u64;
        let read = match u64::from(sample.rate) {
            _ if frames == 0 => 0,
            rate if rate == u64::from(RATE) => frames,
            rate => {
                let speed = (rate << SPEED_BITS) / u64::from(RATE);
                (((frames - 1).saturating_mul(speed) >> SPEED_BITS) / block + 1) * block
            }
        };
        (read / sample.frames().max(1) as u64).min(self.plays.into()) as u16
    }

    /// It is over one run of the mixer after the one that reads its end.
    pub fn sleep(&mut self, sample: &Sample, from: u64, to: u64) {
        let last_before = |millis: u64| (millis - 1) / MIX_MILLIS * MIX_MILLIS;
        let mixed = last_before(to - from).max(last_before(to).saturating_sub(from));
        let [earlier, all] = [from + mixed, to].map(|time| {
            self.frames
                .saturating_add(frames_by(time) - frames_by(from))
        });
        (self.earlier_frames, self.frames) = (earlier, all);
        self.is_over = self.plays_read(sample, earlier) == self.plays;
        self.millis = self.millis.saturating_add(to - from);
    }

    /// How far scripts are told that it has come.
    pub fn ticks(&self) -> u16 {
        (self.earlier_frames.saturating_mul(1000) / u64::from(RATE) * 60 / 1000) as u16
    }

    /// How many times a looping sample has come to its end since the last call.
    pub fn take_loops(&mut self, sample: &Sample) -> u16 {
        if self.plays <= 1 {
            return 0;
        }
        let read = self.plays_read(sample, self.frames);
        read.saturating_sub(std::mem::replace(&mut self.reported, read))
    }
}
