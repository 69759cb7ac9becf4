//! The sound of rewinding: snatches of what has just been undone, each played backwards.

use crate::audio::{Frame, RATE};
use crate::author::{Session, TICKS_PER_SECOND, Ticks};

/// In per cent. Faster rewinding skips between snatches, or it would be only noise.
pub(super) const SPEED: u16 = 200;
const SNATCH: Ticks = 24;
/// Music that is taken up midway lacks the notes that are being held, so it starts this much sooner.
const LEAD_IN: Ticks = 30;
const FRAMES_PER_TICK: Ticks = RATE as Ticks / TICKS_PER_SECOND;
/// Each end of a snatch fades over so many frames, since a cut would click.
const FADE: i32 = 256;

#[derive(Default)]
pub(super) struct Backspin {
    /// What is left of the snatch, which is played from its end.
    snatch: Vec<Frame>,
    /// The ticks between the present and the start of the last snatch.
    undone: Ticks,
}

impl Backspin {
    /// Adds the sound, at [`SPEED`], of real `ticks` in which `undone` of the game's were rewound.
    pub fn play(&mut self, session: &Session, undone: Ticks, ticks: Ticks, out: &mut Vec<Frame>) {
        self.undone += undone;
        if self.snatch.is_empty() && self.undone >= LEAD_IN + SNATCH {
            (self.snatch, self.undone) = (session.sound_ahead(LEAD_IN..LEAD_IN + SNATCH), LEAD_IN);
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
