//! Music and effects.
//!
//! The [`Sequencer`] is part of the machine, and decides all that scripts can see. The [`Mixer`]
//! is outside it, and runs only if somebody listens.

pub(crate) mod adlib;
pub(crate) mod chip;
mod clip;
mod effect;
mod envelope;
pub(crate) mod levels;
mod mixer;
mod oscillators;
mod reservoir;
mod seating;
mod sequencer;
mod song;

pub use mixer::Mixer;
pub use reservoir::Reservoir;
pub use sequencer::{Change, Cue, MAX_VOLUME, OpenSound, Sequencer, Settings, Speech, State};

/// How many notes an AdLib plays at once.
pub const VOICES: usize = 9;
/// Frames a second.
pub const RATE: u32 = 44_100;

/// Left and right.
pub type Frame = [i16; 2];

fn frames_by(millis: u64) -> u64 {
    millis.saturating_mul(RATE.into()) / 1000
}
