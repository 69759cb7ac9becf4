//! PalVary: a slow blend from one palette to another, in 64 steps.
//!
//! A timer counts steps as they fall due, and the next Animate takes them. Times are in milliseconds.

use serde::{Deserialize, Serialize};

use super::Graphics;
use super::colours::{ALL_BUT_BLACK_AND_WHITE, insert};
use crate::resource::palette::Palette;

pub const LAST_STEP: i16 = 64;
/// ScummVM looks at its timers this often.
const TIMER_PERIOD: u64 = 10;
const MICROS_PER_TICK: u64 = 1_000_000 / 60;

/// How a variation moves.
#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub struct Course {
    /// Between two strides. With 0 it goes all the way in one.
    pub ticks: u16,
    pub stop: i16,
    pub stride: i16,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
struct Timer {
    start: u64,
    /// How often it had rung when it was last looked at.
    rings: u64,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Variation {
    is_on: bool,
    origin: Palette,
    target: Palette,
    step: i16,
    course: Course,
    timer: Option<Timer>,
    strides_due: i16,
    /// Each pause needs its own end.
    pauses: u16,
}

impl Variation {
    pub fn is_on(&self) -> bool {
        self.is_on
    }

    pub fn course(&self) -> Course {
        self.course
    }

    /// Negative on the way back.
    pub fn signed_step(&self) -> i16 {
        match self.course.stride {
            0.. => self.step,
            _ => self.step.wrapping_neg(),
        }
    }

    /// To be called before anything else is, once time has passed.
    pub fn catch_up(&mut self, now: u64) {
        let Some(timer) = &mut self.timer else {
            return;
        };
        let millis = (now - now % TIMER_PERIOD).saturating_sub(timer.start);
        let interval = u64::from(self.course.ticks.max(1)) * MICROS_PER_TICK;
        let rings = millis.saturating_mul(1000) / interval;
        let new = rings.saturating_sub(std::mem::replace(&mut timer.rings, rings));
        if self.pauses == 0 {
            let new = i16::try_from(new).unwrap_or(i16::MAX);
            self.strides_due = self.strides_due.saturating_add(new);
        }
    }

    /// Whether it is to go all the way in one stride, which has yet to fall due.
    pub fn is_about_to_jump(&self) -> bool {
        let is_waiting = self.timer.is_some_and(|timer| timer.rings == 0);
        self.is_on && self.course.ticks == 0 && self.pauses == 0 && is_waiting
    }

    fn start_timer(&mut self, start: u64) {
        self.timer = Some(Timer { start, rings: 0 });
    }

    pub(super) fn resume(&mut self, now: u64) {
        self.timer = None;
        if self.is_on {
            self.start_timer(now);
        }
    }

    pub fn start(&mut self, origin: Palette, target: Palette, course: Course, now: u64) {
        (self.is_on, self.origin, self.target) = (true, origin, target);
        (self.step, self.strides_due, self.course) = (1, 0, course);
        if course.ticks == 0 {
            self.course.stride = course.stop;
        }
        self.start_timer(now);
    }

    pub fn turn(&mut self, course: Course, now: u64) {
        (self.step, self.course) = (self.step.min(LAST_STEP), course);
        if course.ticks == 0 {
            self.course.stride = course.stop.wrapping_sub(self.step);
        }
        self.start_timer(now);
    }

    /// The colours stay as they are.
    pub fn end(&mut self) {
        (self.is_on, self.timer) = (false, None);
    }

    pub fn set_ticks(&mut self, ticks: u16, now: u64) {
        self.course.ticks = ticks;
        if self.step != self.course.stop {
            self.start_timer(now);
        }
    }

    pub fn pause(&mut self, is_paused: bool) {
        self.pauses = (self.pauses).saturating_add_signed(if is_paused { 1 } else { -1 });
    }

    pub fn replace_target(&mut self, target: Palette) {
        self.target = target;
    }

    pub(super) fn change_origin(&mut self, new: &Palette) {
        insert(&mut self.origin, new, ALL_BUT_BLACK_AND_WHITE);
    }

    fn take_strides(&mut self) -> bool {
        let strides = std::mem::take(&mut self.strides_due);
        if strides != 0 {
            let change = strides.saturating_mul(self.course.stride);
            let step = self.step.saturating_add(change);
            self.step = match change {
                1.. => step.min(self.course.stop),
                _ => step.max(self.course.stop),
            };
        }
        strides != 0
    }

    /// Every index is blended, to black if the target has no colour for it. Says whether any changed.
    /// Back at step 0 the variation is over.
    pub(super) fn blend_into(&mut self, palette: &mut Palette) -> bool {
        self.timer.take_if(|_| self.step == self.course.stop);
        self.is_on &= self.step != 0;
        let ends = self.origin.entries.iter().zip(self.target.entries.iter());
        let mut is_changed = false;
        for (entry, (from, to)) in palette.entries.iter_mut().zip(ends) {
            let rgb = std::array::from_fn(|channel| {
                let [from, to] = [from, to].map(|end| i32::from(end.rgb[channel]));
                (from + (to - from) * i32::from(self.step) / i32::from(LAST_STEP)) as u8
            });
            is_changed |= std::mem::replace(&mut entry.rgb, rgb) != rgb;
        }
        is_changed
    }
}

impl Graphics {
    /// Takes the strides that have fallen due.
    pub fn vary_palette(&mut self) {
        if (self.colours.variation.as_mut()).is_some_and(Variation::take_strides) {
            self.blend_palette();
        }
    }

    /// Changes only the colours of the target that `new` has.
    pub fn change_target(&mut self, new: &Palette) {
        if let Some(variation) = self.colours.variation.as_mut().filter(|own| own.is_on) {
            insert(&mut variation.target, new, ALL_BUT_BLACK_AND_WHITE);
            self.blend_palette();
        }
    }

    pub(super) fn blend_palette(&mut self) {
        let colours = &mut self.colours;
        if let Some(variation) = &mut colours.variation {
            colours.is_changed |= variation.blend_into(&mut colours.current);
        }
        if self.pic_not_valid == 0 {
            colours.show_if_changed();
        }
    }
}
