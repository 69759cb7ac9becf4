//! A place in a piece of music, which moves on in steps of 4 ms, as ScummVM's AdLib driver does.

use serde::{Deserialize, Serialize};

use crate::resource::sound::{CUE_CHANNEL, Event, LOOP_POINT, Message, Sound, control};

pub(super) const STEP_MILLIS: u64 = 4;
const STEP_MICROS: u64 = STEP_MILLIS * 1000;
/// A trace longer than a sixtieth of a second.
const TICK_MICROS: u64 = 16_667;

pub const FULL_VOLUME: u8 = 127;
pub(super) const NO_HOLD: i16 = -1;

/// How many steps there have been by a time. The first comes just after 0.
pub(super) fn steps_by(millis: u64) -> u64 {
    millis / STEP_MILLIS + u64::from(millis > 0)
}

fn is_loop_point(event: &Event) -> bool {
    event.channel == CUE_CHANNEL && event.message == Message::Program(LOOP_POINT)
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum Progress {
    Playing,
    /// It has gone back from a hold, and its notes sound on.
    Held,
    Looped,
    Ended,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
struct Fade {
    to: u8,
    by: u8,
    rises: bool,
    /// The steps that are sat out after each change, and those still to sit out.
    rest: u32,
    wait: u32,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct Song {
    /// The index of the first event still to come.
    pub next: usize,
    micros: u64,
    loop_tick: u32,
    /// How many more times it plays, this one included. At 0 it stands still.
    pub loops: u16,
    /// As scripts know it.
    pub volume: u8,
    /// The volume that is heard.
    pub loudness: u8,
    fade: Option<Fade>,
    /// It goes back to the loop point from the hold points of this value.
    pub hold: i16,
}

impl Song {
    pub fn new(loops: u16) -> Self {
        Self {
            next: 0,
            micros: 0,
            loop_tick: 0,
            loops,
            volume: FULL_VOLUME,
            loudness: FULL_VOLUME,
            fade: None,
            hold: NO_HOLD,
        }
    }

    pub fn is_at(&self, other: &Self) -> bool {
        (self.next, self.micros) == (other.next, other.micros)
    }

    pub fn rewind(&mut self) {
        (self.next, self.micros) = (0, 0);
    }

    fn seek(&mut self, sound: &Sound, tick: u32) {
        self.micros = u64::from(tick) * TICK_MICROS;
        self.next = (sound.events).partition_point(|event| event.tick < tick);
    }

    pub fn tick(&self) -> u32 {
        (self.micros / TICK_MICROS) as u32
    }

    /// After a pause it goes on from the start of the tick, whose events come again.
    pub fn restart_tick(&mut self, sound: &Sound) {
        self.go_on_from(sound, self.tick());
    }

    pub fn go_on_from(&mut self, sound: &Sound, tick: u32) {
        self.seek(sound, tick);
        if let Some(mark) = sound.events[..self.next]
            .iter()
            .rfind(|it| is_loop_point(it))
        {
            self.loop_tick = mark.tick;
        }
    }

    /// Moves the volume by `by`, at once and then about every `ticks`.
    pub fn fade(&mut self, to: u8, ticks: u16, by: u16) {
        self.fade = (by > 0).then_some(Fade {
            to,
            by: by.min(FULL_VOLUME.into()) as u8,
            rises: self.volume <= to,
            rest: (u64::from(ticks) * TICK_MICROS / STEP_MICROS) as u32,
            wait: 0,
        });
    }

    pub fn stop_fading(&mut self) {
        self.fade = None;
    }

    /// Returns true in the step that completes a fade.
    pub fn step_fade(&mut self) -> bool {
        let Some(fade) = self.fade.as_mut().filter(|_| self.loops != 0) else {
            return false;
        };
        if fade.wait > 0 {
            fade.wait -= 1;
            return false;
        }
        fade.wait = fade.rest;
        self.volume = match fade.rises {
            true => self.volume.saturating_add(fade.by).min(fade.to),
            false => self.volume.saturating_sub(fade.by).max(fade.to),
        };
        self.loudness = self.volume;
        self.fade.take_if(|fade| fade.to == self.volume).is_some()
    }

    fn is_held_at(&self, event: &Event) -> bool {
        matches!(event.message, Message::Control { control: control::HOLD_POINT, value }
            if event.channel == CUE_CHANNEL && i16::from(value) == self.hold)
    }

    /// Hands over the events of the next step.
    pub fn step(&mut self, sound: &Sound, mut hear: impl FnMut(&Event)) -> Progress {
        if self.loops == 0 {
            return Progress::Playing;
        }
        let until = self.micros.saturating_add(STEP_MICROS);
        let is_due = |tick: u32| u64::from(tick) * TICK_MICROS <= until;
        while let Some(event) = sound.events.get(self.next).filter(|next| is_due(next.tick)) {
            self.next += 1;
            if is_loop_point(event) {
                // The tick that was under way before this step, so one before the mark's own.
                self.loop_tick = self.tick();
            } else if self.is_held_at(event) {
                self.seek(sound, self.loop_tick);
                return Progress::Held;
            } else {
                hear(event);
            }
        }
        if !is_due(sound.length) {
            self.micros = until;
            return Progress::Playing;
        }
        self.loops -= 1;
        if self.loops == 0 && self.hold <= 0 {
            return Progress::Ended;
        }
        self.seek(sound, self.loop_tick);
        Progress::Looped
    }
}
