//! A digital sample as it is heard.

use std::sync::Arc;

use super::clip::{BLOCK, Clip};
use super::levels::{FIRST_VOLUME, FULL_VOLUME};
use super::{RATE, frames_by};
use crate::resource::sound::{Sample, Sound};

/// A sample is heard at three quarters of the full range.
const GAIN: i64 = 3 << 30;

pub(super) struct Effect {
    sound: Arc<Sound>,
    plays: u16,
    volume: u8,
    millis: u64,
    frame: u64,
}

impl Effect {
    /// Brings what is heard into line with what the sequencer plays.
    pub fn follow(heard: &mut Option<Self>, playing: Option<(&Arc<Sound>, Clip, u8)>) {
        match (playing, &mut *heard) {
            (Some((sound, clip, volume)), Some(effect))
                if Arc::ptr_eq(sound, &effect.sound) && clip.millis == effect.millis =>
            {
                effect.volume = volume
            }
            (Some((sound, clip, volume)), _) => {
                *heard = Some(Self {
                    sound: sound.clone(),
                    plays: clip.plays,
                    volume,
                    millis: clip.millis,
                    frame: frames_by(clip.millis),
                });
            }
            // Scripts hear that a sample is over up to a block early. That block is still played.
            (None, _) => {
                let left = |it: &Self| Some(it.position(it.sound.sample.as_ref()?).1);
                heard.take_if(|it| !matches!(left(it), Some(1..=BLOCK)));
            }
        }
    }

    /// The sample's next frame, how many are left, and how far it is towards the one after, out of
    /// [`RATE`].
    fn position(&self, sample: &Sample) -> (u64, u64, i64) {
        let position = self.frame.saturating_mul(sample.rate.into());
        let (index, fraction) = (position / u64::from(RATE), position % u64::from(RATE));
        let length = sample.frames() as u64 * u64::from(self.plays);
        (index, length.saturating_sub(index), fraction as i64)
    }

    /// Adds its next frames, which last `millis`, at `loudness` out of [`FIRST_VOLUME`].
    pub fn add_to(&mut self, mix: &mut [[i32; 2]], millis: u64, loudness: u8) {
        let Some(sample) = &self.sound.sample else {
            return;
        };
        let (index, left, mut fraction) = self.position(sample);
        self.frame = self.frame.saturating_add(mix.len() as u64);
        self.millis = self.millis.saturating_add(millis);
        let Some(first) = index.checked_rem(sample.frames() as u64) else {
            return;
        };
        let sides = sample.sides();
        let mut ahead = (sample.levels[first as usize * sides..].chunks_exact(sides))
            .chain(sample.levels.chunks_exact(sides).cycle())
            .take(usize::try_from(left).unwrap_or(usize::MAX));
        let mut advance =
            || (ahead.next()).map_or([0; 2], |it| [it[0], it[sides - 1]].map(i64::from));
        let (mut this, mut next) = (advance(), advance());
        let whole = i64::from(RATE);
        let gain = i64::from(self.volume) * i64::from(loudness) * GAIN
            / (i64::from(FULL_VOLUME) * i64::from(FIRST_VOLUME) * whole);
        for frame in mix {
            for side in 0..2 {
                let level = this[side] * whole + (next[side] - this[side]) * fraction;
                frame[side] += ((level * gain) >> 32) as i32;
            }
            fraction += i64::from(sample.rate);
            while fraction >= whole {
                (this, next, fraction) = (next, advance(), fraction - whole);
            }
        }
    }
}
