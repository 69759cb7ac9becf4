//! The sound of rewinding: snatches of what has just been undone, each played backwards.

use crate::audio::{Frame, RATE};
use crate::author::{Session, TICKS_PER_SECOND, Ticks};

/// In per cent. Faster rewinding skips between snatches, or it would be only noise.
pub(super) const SPEED: u16 = 200;
const SNATCH: Ticks = 24;
const FRAMES_PER_TICK: Ticks = RATE as Ticks / TICKS_PER_SECOND;
/// Each end of a snatch fades over so many frames, since a cut would click.
const FADE: i32 = 256;

#[derive(Default)]
pub(super) struct Backspin {
    /// What is left of the snatch, which is played from its end.
    snatch: Vec<Frame>,
    /// Since the snatch was taken.
    undone: Ticks,
}

impl Backspin {
    /// Adds the sound, at [`SPEED`], of real `ticks` in which `undone` of the game's were rewound.
    pub fn play(&mut self, session: &Session, undone: Ticks, ticks: Ticks, out: &mut Vec<Frame>) {
        self.undone += undone;
        if self.snatch.is_empty() && self.undone >= SNATCH {
            (self.snatch, self.undone) = (session.sound_ahead(SNATCH), 0);
            fade_in(self.snatch.iter_mut());
            fade_in(self.snatch.iter_mut().rev());
        }
        let wanted = ticks * FRAMES_PER_TICK * Ticks::from(SPEED) / 100;
        let start = self.snatch.len().saturating_sub(wanted as usize);
        out.extend(self.snatch.drain(start..).rev());
    }
}

fn fade_in<'a>(frames: impl Iterator<Item = &'a mut Frame>) {
    for (gain, frame) in (0..FADE).zip(frames) {
        *frame = frame.map(|level| (i32::from(level) * gain / FADE) as i16);
    }
}
