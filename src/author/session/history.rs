//! The past of a game: a snapshot every few seconds, and the input between them. Any tick is found
//! by playing on from the snapshot before it.

use std::collections::VecDeque;

use super::Snapshot;
use crate::author::clock::{TICKS_PER_SECOND, Ticks, due};
use crate::author::record::Record;
use crate::host::{Input, MemoryStorage};
use crate::machine::{Machine, Status};

const SNAPSHOT_GAP: Ticks = 5 * TICKS_PER_SECOND;
/// Half as much again is taken if nothing else will keep the least reach. That still leaves room
/// within 32 MB for the machines that going back needs.
const BUDGET: usize = 16_000_000;
/// Rather than reach back less far than this, it does with fewer snapshots.
const LEAST_REACH: Ticks = 10 * 60 * TICKS_PER_SECOND;
/// So many ticks are played again sooner than a machine is kept for them.
const SHORT_WAY: Ticks = 8;
/// Unpacked. Going back keeps several machines, so a larger game has no past.
const LARGEST_SNAPSHOT: usize = 16 << 20;

/// Ticks that follow from a snapshot by input alone. Times are [`History::now`]'s.
struct Leg {
    start: Snapshot,
    from: Ticks,
    /// Each came after the tick at its time.
    inputs: Vec<(Ticks, Input)>,
    /// Its start follows from the leg before in the same way.
    is_joined: bool,
}

#[derive(Clone)]
pub(super) struct Past {
    pub machine: Machine,
    /// On the game's own clock.
    pub tick: Ticks,
    /// That of the snapshot before.
    pub record: Option<Record>,
    time: Ticks,
}

pub(super) struct History {
    legs: VecDeque<Leg>,
    now: Ticks,
    budget: usize,
    /// The game was too large, and is not tried again before this time.
    rests_until: Ticks,
    /// While going back: the last leg's start, and then games ever nearer to `now`.
    waypoints: Vec<Past>,
}

impl Default for History {
    fn default() -> History {
        History {
            legs: VecDeque::new(),
            now: 0,
            budget: BUDGET,
            rests_until: 0,
            waypoints: Vec::new(),
        }
    }
}

impl History {
    pub fn now(&self) -> Ticks {
        self.now
    }

    pub fn reach(&self) -> Ticks {
        self.legs.front().map_or(0, |first| self.now - first.from)
    }

    pub fn size(&self) -> usize {
        let size =
            |leg: &Leg| leg.start.size() + leg.inputs.capacity() * size_of::<(Ticks, Input)>();
        self.legs.iter().map(size).sum()
    }

    pub fn add_input(&mut self, input: Input) {
        if let Some(leg) = self.legs.back_mut() {
            leg.inputs.push((self.now, input));
        }
    }

    /// A tick `follows` unless it is a load, or the game has read a file in it. `snapshot` is
    /// given the most bytes that it may take.
    pub fn add_tick(&mut self, follows: bool, snapshot: impl FnOnce(usize) -> Option<Snapshot>) {
        self.now += 1;
        self.waypoints.clear();
        let is_near = |leg: &Leg| self.now - leg.from < SNAPSHOT_GAP;
        if follows && self.legs.back().is_some_and(is_near) || self.now < self.rests_until {
            return;
        }
        let Some(start) = snapshot(LARGEST_SNAPSHOT) else {
            self.rests_until = self.now + SNAPSHOT_GAP;
            return self.legs.clear();
        };
        self.legs.push_back(Leg {
            start,
            from: self.now,
            inputs: Vec::new(),
            is_joined: follows,
        });
        while self.size() > self.budget && self.legs.len() > 1 && self.drop_snapshot() {}
    }

    /// The oldest goes, unless that costs too much of the past. Then it is the one that saves the
    /// least playing. Returns whether any went.
    fn drop_snapshot(&mut self) -> bool {
        let is_needed = self.now - self.legs[1].from < LEAST_REACH;
        let has_room = self.size() <= self.budget + self.budget / 2;
        let legs = &mut self.legs;
        let spare = (1..legs.len() - 1)
            .filter(|&index| legs[index].is_joined)
            .min_by_key(|&index| legs[index + 1].from - legs[index - 1].from);
        match spare.filter(|_| is_needed) {
            Some(index) => {
                let inputs = legs.remove(index).into_iter().flat_map(|leg| leg.inputs);
                legs[index - 1].inputs.extend(inputs);
            }
            None if is_needed && has_room => return false,
            None => drop(legs.pop_front()),
        }
        true
    }

    /// Forgets the last ticks, and gives the game as it was before them. `like` is any machine of
    /// the same game.
    pub fn undo(&mut self, ticks: Ticks, like: &Machine) -> Option<Past> {
        let time = self.now - ticks.min(self.reach());
        while self.legs.pop_back_if(|leg| leg.from > time).is_some() {}
        let leg = self.legs.back_mut()?;
        leg.inputs.retain(|&(at, _)| at < time);
        self.now = time;
        self.waypoints.retain(|waypoint| waypoint.time <= time);
        if self.waypoints.is_empty() {
            self.waypoints.push(leg.start(like)?);
        }
        // Halving the way each time keeps few machines, and plays no tick again very often.
        loop {
            let mut past = self.waypoints.last()?.clone();
            if time - past.time <= SHORT_WAY {
                return leg.play(&mut past, time).then_some(past);
            }
            let halfway = past.time.midpoint(time);
            self.waypoints
                .push(leg.play(&mut past, halfway).then_some(past)?);
        }
    }
}

impl Leg {
    fn start(&self, like: &Machine) -> Option<Past> {
        let unpacked = like.unpack(&self.start).ok()?;
        Some(Past {
            machine: unpacked.state?,
            tick: self.start.label.tick,
            record: (unpacked.record).and_then(|text| Record::of_save(&text).ok()),
            time: self.from,
        })
    }

    /// Returns whether the game got there again, as it did the first time.
    fn play(&self, past: &mut Past, time: Ticks) -> bool {
        let first = self.inputs.partition_point(|&(at, _)| at < past.time);
        let mut inputs = self.inputs[first..].iter().peekable();
        let mut nowhere = MemoryStorage::default();
        while past.time < time {
            while let Some(&(_, input)) = inputs.next_if(|&&(at, _)| at == past.time) {
                past.machine.push_input(due(past.tick), input);
            }
            (past.time, past.tick) = (past.time + 1, past.tick + 1);
            while past.machine.now() <= due(past.tick) {
                if past.machine.step(&mut nowhere) != Ok(Status::Sleeping) {
                    return false;
                }
            }
        }
        // The player has been told of these.
        past.machine.take_slips();
        true
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::author::{Action, Session, Setup};
    use crate::machine::Options;

    const SCORE: u16 = 15;
    const SCRIPT: &str = "(procedure (main &tmp event)
        (= event (Event new: EVENT_NONE))
        (repeat
          (if (event poll: EVENT_KEY_DOWN)
            (+= score (Random 1 100)))
          (Wait 6)))";

    #[test]
    fn a_game_with_large_snapshots_still_reaches_back_ten_minutes() {
        let game = crate::project::lone_script("keys.sc", SCRIPT).unwrap();
        let setup = Setup::new(Options::default(), |slip| panic!("{slip}"));
        let mut session = Session::new(&game, Box::new(MemoryStorage::default()), &setup).unwrap();
        let budget = 12 * session.snapshot().unwrap().size();
        session.history = Some(History {
            budget,
            ..History::default()
        });
        let minute = 60 * TICKS_PER_SECOND;
        let mut scores = Vec::new();
        for _ in 0..15 {
            session.act(&Action::ENTER).unwrap();
            session.wait(minute).unwrap();
            scores.push(session.machine().global(SCORE));
        }
        let (reach, size) = session.reach();
        assert!((LEAST_REACH..14 * minute).contains(&reach), "{reach}");
        assert!(size <= budget);
        for &score in scores.iter().rev().skip(1).take(10) {
            session.rewind(minute);
            assert_eq!(session.machine().global(SCORE), score);
        }
    }
}
