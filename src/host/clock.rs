//! Virtual time. Computing takes none; it passes only while the game sleeps.

use jiff::Timestamp;
use jiff::tz::Offset;
use serde::{Deserialize, Serialize};

/// Milliseconds since the game started.
pub type Millis = u64;

pub const TICKS_PER_SECOND: u64 = 60;
/// More than any kernel call asks for.
pub const LONGEST_SLEEP: Millis = 60 * 60 * 1000;
/// ScummVM has been counting ticks for this long when a game starts.
const START: Millis = 17;
/// A script that waits by watching the clock must get somewhere.
const READINGS_PER_MILLI: u32 = 1000;
const LONGEST_BUSY_WAIT: Millis = 60_000;
/// The shortest cycle of a game that calls `GameIsRestarting`.
const THROTTLE: Millis = 30;
/// A loop that only asks for events sleeps this long a call, after a few free ones.
const EVENT_SLEEP: Millis = 10;
const FREE_EVENT_CALLS: u8 = 2;

/// Methods that return [`Millis`] say how long the caller must now sleep.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Clock {
    now: Millis,
    /// The local wall clock at the start, in Unix seconds.
    epoch: i64,
    /// How far the ticks that scripts read are ahead of `now`, in milliseconds. A restore sets it.
    lead: i64,
    readings: u32,
    /// How long the game has only watched the clock.
    busy: Millis,
    last_wait: Millis,
    throttle_armed: bool,
    last_throttle: Option<Millis>,
    event_calls: u8,
    /// The colours have been dimmed since the last wait.
    is_fading: bool,
}

impl Clock {
    pub fn new(epoch: i64) -> Self {
        Self {
            epoch,
            ..Self::default()
        }
    }

    /// False only after loading a forged save.
    pub fn is_sound(&self) -> bool {
        /// Some 30 years.
        const LONGEST_GAME: Millis = 1 << 40;
        let times = [self.last_wait, self.last_throttle.unwrap_or(0), self.busy];
        self.now < LONGEST_GAME && times.iter().all(|&time| time <= self.now + LONGEST_SLEEP)
    }

    pub fn now(&self) -> Millis {
        self.now
    }

    pub fn sleep(&mut self, millis: Millis) {
        self.now += millis;
        self.busy = if self.readings >= READINGS_PER_MILLI {
            self.busy + millis
        } else {
            0
        };
        self.readings = 0;
    }

    pub fn count_reading(&mut self) -> Millis {
        self.readings = self.readings.saturating_add(1);
        (self.readings >= READINGS_PER_MILLI).into()
    }

    /// Whether the last sleep came only from reading the clock so often.
    pub fn is_busy(&self) -> bool {
        self.busy > 0
    }

    /// Whether the game has watched the clock for too long to be waiting for anything.
    pub fn is_stuck(&self) -> bool {
        self.busy > LONGEST_BUSY_WAIT
    }

    /// Wraps, as scripts expect.
    pub fn ticks(&self) -> u16 {
        self.all_ticks() as u16
    }

    pub fn all_ticks(&self) -> u64 {
        let millis = (self.now + START).wrapping_add_signed(self.lead);
        millis.wrapping_mul(TICKS_PER_SECOND) / 1000
    }

    pub fn set_ticks(&mut self, ticks: u64) {
        let millis = ticks.wrapping_mul(1000) / TICKS_PER_SECOND;
        self.lead = millis.wrapping_sub(self.now + START) as i64;
    }

    /// Makes the next waits count from now.
    pub fn forget_waits(&mut self) {
        (self.last_wait, self.event_calls) = (self.now, 0);
        (self.throttle_armed, self.last_throttle) = (false, None);
    }

    /// Hours, minutes and seconds.
    pub fn time_of_day(&self) -> [u16; 3] {
        let seconds = self.wall_clock().rem_euclid(24 * 60 * 60);
        [seconds / 3600, seconds / 60 % 60, seconds % 60].map(|part| part as u16)
    }

    /// Year, month and day.
    pub fn date(&self) -> [u16; 3] {
        let time = Timestamp::from_second(self.wall_clock()).unwrap_or_default();
        let date = Offset::UTC.to_datetime(time);
        [date.year(), date.month().into(), date.day().into()].map(|part| part as u16)
    }

    fn wall_clock(&self) -> i64 {
        self.epoch.wrapping_add((self.now / 1000) as i64)
    }

    /// Ends `ticks` after the last wait did. Also returns the ticks between the two ends.
    pub fn wait(&mut self, ticks: u16) -> (Millis, u16) {
        let end = self
            .now
            .max(self.last_wait + Millis::from(ticks) * 1000 / TICKS_PER_SECOND);
        let passed = (end - self.last_wait) * TICKS_PER_SECOND / 1000;
        (self.last_wait, self.event_calls, self.is_fading) = (end, 0, false);
        ((end - self.now).max(self.count_reading()), passed as u16)
    }

    pub fn arm_throttle(&mut self) {
        self.throttle_armed = true;
    }

    pub fn throttle(&mut self) -> Millis {
        (self.event_calls, self.is_fading) = (0, false);
        self.hold_back()
    }

    /// A loop that dims the colours and never waits is slowed like one that animates.
    pub fn throttle_fade(&mut self) -> Millis {
        let is_fading = std::mem::replace(&mut self.is_fading, true);
        let millis = if is_fading { self.hold_back() } else { 0 };
        self.arm_throttle();
        millis
    }

    fn hold_back(&mut self) -> Millis {
        if !std::mem::take(&mut self.throttle_armed) {
            return 0;
        }
        let end = self
            .last_throttle
            .map_or(self.now, |last| self.now.max(last + THROTTLE));
        self.last_throttle = Some(end);
        end - self.now
    }

    /// `is_modal` says that the game is known to be waiting in a dialog.
    pub fn count_event_call(&mut self, is_modal: bool) -> Millis {
        self.event_calls = self.event_calls.saturating_add(1);
        if is_modal || self.event_calls > FREE_EVENT_CALLS {
            EVENT_SLEEP
        } else {
            0
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_cycle_lasts_as_long_as_in_scummvm() {
        let cycle_at = |speed| {
            let mut clock = Clock::default();
            let mut cycle = || {
                let start = clock.now();
                clock.arm_throttle();
                let throttle = clock.throttle();
                clock.sleep(throttle);
                let (wait, _) = clock.wait(speed);
                clock.sleep(wait);
                clock.now() - start
            };
            // The first few cycles fall into step.
            (0..10).fold(0, |_, _| cycle())
        };
        assert_eq!(
            [0, 1, 2, 3, 4, 5, 6].map(cycle_at),
            [30, 30, 33, 50, 66, 83, 100]
        );
    }
}
