//! Tells an endless loop from long work.
//!
//! Work is counted in fuel, which is the same on every machine. A kernel call costs the same
//! however much it is given to do, so a step that takes far too long is stopped too, if the
//! host has lent a clock.

use std::time::{Duration, Instant};

use super::Cause;

/// The clock is read only between rations, and a usual step needs just one.
const RATION: i32 = 1 << 14;
const LONGEST_STEP: Duration = Duration::from_secs(30);
/// A ration counts for no more, since the computer may have slept through it.
const LONGEST_RATION: Duration = Duration::from_secs(10);

pub type HostClock = fn() -> Instant;

/// What a step has left, beyond the fuel in hand.
#[derive(Debug, Clone, Default)]
pub(super) struct Reserve {
    fuel: i32,
    last_drawn: Option<Instant>,
    spent: Duration,
}

impl Reserve {
    /// Gives the first ration of a step.
    pub fn refill(&mut self, patience: i32, keeps_time: bool) -> i32 {
        let ration = patience.min(RATION);
        *self = Self {
            fuel: patience - ration,
            last_drawn: None,
            spent: if keeps_time {
                self.spent
            } else {
                Duration::ZERO
            },
        };
        ration
    }

    /// Pays what is owed, and gives a new ration.
    #[cold]
    #[inline(never)]
    pub fn draw(&mut self, owed: i32, clock: Option<HostClock>) -> Result<i32, Cause> {
        self.draw_at(owed, clock.map(|now| now()))
    }

    fn draw_at(&mut self, owed: i32, now: Option<Instant>) -> Result<i32, Cause> {
        if let Some((last, now)) = std::mem::replace(&mut self.last_drawn, now).zip(now) {
            self.spent += (now - last).min(LONGEST_RATION);
        }
        if owed > self.fuel || self.spent >= LONGEST_STEP {
            return Err(Cause::EndlessLoop);
        }
        let ration = (self.fuel - owed).min(RATION);
        self.fuel -= owed + ration;
        Ok(ration)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// How many rations are given, if each takes so long.
    fn rations(patience: i32, each: Duration) -> usize {
        let (mut reserve, start) = (Reserve::default(), Instant::now());
        reserve.refill(patience, false);
        let times = (0..).map(|count| start + each * count);
        (times.take_while(|&now| reserve.draw_at(1, Some(now)).is_ok())).count()
    }

    #[test]
    fn a_step_ends_with_its_fuel_or_its_time_but_outlasts_a_sleeping_computer() {
        assert_eq!(rations(5 * RATION, Duration::ZERO), 4);
        assert_eq!(rations(i32::MAX, Duration::from_secs(1)), 30);
        assert_eq!(rations(i32::MAX, Duration::from_secs(3600)), 3);
    }

    #[test]
    fn time_adds_up_over_steps_that_only_watch_the_clock() {
        let steps = |keeps_time| {
            let (mut reserve, start) = (Reserve::default(), Instant::now());
            let step = |_: &u32| {
                reserve.refill(i32::MAX, keeps_time);
                let times = [start, start + Duration::from_secs(1)];
                (times.iter()).all(|&now| reserve.draw_at(1, Some(now)).is_ok())
            };
            (0..100).take_while(step).count()
        };
        assert_eq!([steps(true), steps(false)], [29, 100]);
    }
}
