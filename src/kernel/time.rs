//! Calls that read the clock or wait for it.

use super::Devices;
use super::saves::Start;
use crate::resource::Edition;
use crate::vm::{Call, Outcome, Reply, Value};

impl Devices {
    pub(super) fn wait(&mut self, call: &mut Call<'_>) -> Outcome {
        let (millis, ticks) = self.clock.wait(call.unsigned(0));
        self.finish_after(millis, Some(ticks.into()))
    }

    /// Ticks; or with 1 the time on a twelve-hour clock, and with 2 and 3 the time and date as DOS packs them.
    pub(super) fn get_time(&mut self, call: &mut Call<'_>) -> Outcome {
        let is_sci11 = call.heap.program().edition() == Edition::Sci11;
        let time = match (call.int(0), is_sci11) {
            (0, _) => self.clock.ticks(),
            (2, true) => {
                let [hours, minutes, seconds] = self.clock.time_of_day();
                hours << 11 | minutes << 5 | (seconds / 2)
            }
            (3, true) => {
                let [year, month, day] = self.clock.date();
                year.wrapping_sub(1980) << 9 | month << 5 | day
            }
            _ => {
                let [hours, minutes, seconds] = self.clock.time_of_day();
                ((hours + 11) % 12 + 1) << 12 | minutes << 6 | seconds
            }
        };
        let millis = self.clock.count_reading();
        self.finish_after(millis, Some(time.into()))
    }

    /// Games call it with 0 once a cycle, so this is where ScummVM slows a fast one down.
    pub(super) fn game_is_restarting(&mut self, call: &mut Call<'_>) -> Outcome {
        let start = Value::from(self.start as u16);
        match call.optional(0) {
            None => return Reply::value(start),
            Some(0) => self.start = Start::Ordinary,
            Some(_) => {}
        }
        let millis = self.clock.throttle();
        self.finish_after(millis, Some(start))
    }
}
