//! Kernel calls that have stopped to wait or to send, as data.

use serde::{Deserialize, Serialize};

use super::Devices;
use super::avoider::Avoidance;
use super::menus::MenuWait;
use super::motion::Step;
use super::saves::{ListBuffers, Request};
use super::sort::Sorting;
use crate::gfx::Transition;
use crate::host::Millis;
use crate::vm::{Cause, Message, Outcome, Reply, Value};

const MOST_HELD: usize = 1 << 20;

/// What a suspended kernel call does next.
#[derive(Debug, Clone, Serialize, Deserialize)]
#[repr(u8)]
pub(super) enum Task {
    /// Ends the call, with this result if any.
    Finish(Option<Value>),
    /// Animate has sent `doit` to the member at `node`.
    Doit {
        list: Value,
        node: Value,
    },
    /// The same in SCI1.1, where a script can end the round.
    DoitUntilHalted {
        list: Value,
        node: Value,
    },
    /// Animate has waited for PalVary.
    BeginCycle {
        list: Value,
        with_doit: bool,
    },
    /// Palette has been held back, so that a fade can be seen.
    ShowColours,
    Transition {
        transition: Box<Transition>,
        with_cast: bool,
    },
    /// Animate has sent `delete`, and has these members left to look at, last first.
    Delete {
        remaining: Vec<Value>,
    },
    /// DoBresen has asked `canBeHere`.
    TryStep(Step),
    Avoid(Avoidance),
    Sort(Box<Sorting>),
    /// ShakeScreen is between two moves.
    Shake {
        moves_left: u16,
        offset: (i16, i16),
    },
    /// MenuSelect has a menu open.
    Menu(Box<MenuWait>),
    /// The machine is to do something, and put its answer here.
    Request(Box<Request>),
    /// The machine has found GetSaveFiles the number and description of each save.
    ListSaves {
        to: ListBuffers,
        saves: Vec<(u16, Vec<u8>)>,
    },
}

impl Task {
    /// Adds the references that it holds, for the collector.
    pub fn roots(&self, roots: &mut Vec<Value>) {
        match self {
            Self::Finish(result) => roots.extend(result),
            Self::Doit { list, node } | Self::DoitUntilHalted { list, node } => {
                roots.extend([list, node])
            }
            Self::BeginCycle { list, .. } => roots.push(*list),
            Self::ShowColours => {}
            Self::Delete { remaining } => roots.extend(remaining),
            Self::Avoid(task) => roots.extend([task.avoider, task.client]),
            Self::Sort(sorting) => sorting.roots(roots),
            Self::TryStep(step) => roots.extend([step.mover, step.client]),
            Self::Transition { .. } | Self::Shake { .. } | Self::Menu(_) => {}
            Self::Request(_) | Self::ListSaves { .. } => {}
        }
    }
}

impl Devices {
    /// Each call that is suspended may hold a copy of a list, and such calls can nest.
    pub(super) fn check_room_for(&self, members: usize) -> Result<(), Cause> {
        let held = self.tasks.iter().map(|task| match task {
            Task::Delete { remaining } => remaining.len(),
            Task::Sort(sorting) => sorting.members.len(),
            _ => 0,
        });
        match members + held.sum::<usize>() > MOST_HELD {
            true => Err(Cause::OutOfMemory("lists that kernel calls are working on")),
            false => Ok(()),
        }
    }

    #[inline]
    pub(super) fn send(&mut self, message: Message, then: Task) -> Outcome {
        self.tasks.push(then);
        Ok(Reply::Send(message))
    }

    /// Sleeps as ScummVM's engine does, looking for input meanwhile.
    pub(super) fn sleep(&mut self, millis: Millis, then: Task) -> Outcome {
        self.input.poll_during(self.clock.now(), millis);
        self.delay(millis, then)
    }

    /// Sleeps without looking for input, which a transition may therefore lose.
    pub(super) fn delay(&mut self, millis: Millis, then: Task) -> Outcome {
        self.clock.sleep(millis);
        if self.clock.is_stuck() {
            return Err(Cause::EndlessLoop.into());
        }
        self.tasks.push(then);
        Ok(Reply::Pause)
    }

    /// Ends a call, after a sleep unless `millis` is 0.
    pub(super) fn finish_after(&mut self, millis: Millis, result: Option<Value>) -> Outcome {
        match millis {
            0 => Ok(result.map_or(Reply::Nothing, Reply::Value)),
            _ => self.sleep(millis, Task::Finish(result)),
        }
    }
}
