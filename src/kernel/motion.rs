//! InitBresen, DoBresen, DirLoop and SetJump.

use serde::{Deserialize, Serialize};

use super::Devices;
use super::animation::signal_of;
use super::task::Task;
use crate::animate::Signal;
use crate::animate::motion::{self, Line, Pair};
use crate::resource::Edition;
use crate::vm::{
    Call, Cause, Message, Object, ObjectMut, Objects, Outcome, QuickReply, Reply, Selector, Slip,
    Value, Word,
};

/// A step that has been taken, and will be undone unless the client can be there.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub(super) struct Step {
    pub mover: Value,
    pub client: Value,
    /// The line's error after it, and before.
    errors: [i16; 2],
    /// Where the client's old properties start in [`Devices::before_steps`].
    kept: u32,
    /// The client was asked `cantBeHere`, so a true answer means no.
    is_inverted: bool,
    /// It ends at the goal, and the mover is to hear of that.
    arrives: bool,
}

#[inline(always)]
pub(super) fn position(object: Object<'_, impl Word>) -> Pair {
    object.ints([Selector::X, Selector::Y])
}

/// `(InitBresen mover [factor])`.
pub(super) fn init_bresen(call: &mut Call<'_>) -> Outcome {
    let (mover, factor) = (call.object(0)?, call.optional(1).unwrap_or(1));
    let client = call.heap.object(mover.get(Selector::Client))?;
    let way = [0, 1].map(|axis| position(mover)[axis].wrapping_sub(position(client)[axis]));
    let line = Line::new(
        way,
        [Selector::XStep, Selector::YStep].map(|step| client.int(step).wrapping_mul(factor)),
    );
    let mut mover = call.object_mut(0)?;
    mover.set(Selector::Dx, line.stride[0])?;
    mover.set(Selector::Dy, line.stride[1])?;
    mover.set(Selector::XAxis, line.along_x)?;
    mover.set(Selector::Incr, line.nudge)?;
    mover.set(Selector::Di, line.error)?;
    mover.set(Selector::I1, line.error_steps[0])?;
    mover.set(Selector::I2, line.error_steps[1])?;
    Ok(Reply::Nothing)
}

#[inline(always)]
fn line_of(mover: Object<'_, impl Word>) -> Line {
    use Selector::{Di, Dx, Dy, I1, I2, Incr, XAxis};
    let [dx, dy, x_axis, nudge, error, first, second] =
        mover.ints([Dx, Dy, XAxis, Incr, Di, I1, I2]);
    Line {
        stride: [dx, dy],
        along_x: x_axis != 0,
        nudge,
        error,
        error_steps: [first, second],
    }
}

/// Forgets that the client was blocked, and tells the mover where it stands.
#[inline(always)]
fn begin_sci11_step(mover: Value, client: Value, objects: &mut Objects<'_>) -> Result<(), Slip> {
    let mut client = objects.get_mut(client)?;
    let (signal, from) = (signal_of(client.read()), position(client.read()));
    client.set(Selector::Signal, (signal - Signal::BLOCKED).bits())?;
    (objects.get_mut(mover)?).set_ints([Selector::XLast, Selector::YLast], from)
}

impl Devices {
    /// Takes a step, and asks the client if it can be there. SCI0 does so once in `moveSpeed` + 1 calls.
    #[inline(always)]
    pub(super) fn do_bresen(&mut self, value: Value, objects: &mut Objects<'_>) -> Outcome {
        let mover = objects.get(value)?;
        let (client, count) = (
            mover.get(Selector::Client),
            mover.int(Selector::MoveCount).wrapping_add(1),
        );
        let program = objects.program();
        let is_sci11 = program.edition() == Edition::Sci11;
        if is_sci11 {
            begin_sci11_step(value, client, objects)?;
        }
        let walker = objects.get_mut(client)?;
        if !is_sci11 && count <= walker.int(Selector::MoveSpeed) {
            objects.get_mut(value)?.set(Selector::MoveCount, count)?;
            return Ok(Reply::Nothing);
        }
        let mut line = line_of(mover);
        let (kept, error) = (self.before_steps.len() as u32, line.error);
        let to = line.step(position(walker.read()), position(mover), program.edition());
        (self.before_steps).extend(walker.read().properties().iter().map(Word::get));
        if let Err(slip) = place(walker, to) {
            self.before_steps.truncate(kept as usize);
            return Err(slip.into());
        }
        let step = Step {
            mover: value,
            client,
            errors: [line.error, error],
            kept,
            is_inverted: program.asks_cant_be_here(),
            arrives: is_sci11 && to == position(mover),
        };
        let question = [Selector::CanBeHere, Selector::CantBeHere][usize::from(step.is_inverted)];
        self.send(Message::new(client, question, []), Task::TryStep(step))
    }

    #[inline(never)]
    pub(super) fn finish_step_quickly(
        &mut self,
        objects: &mut Objects<'_>,
        answer: Value,
    ) -> QuickReply {
        let Some(&Task::TryStep(step @ Step { arrives: false, .. })) = self.tasks.last() else {
            return QuickReply::Declined;
        };
        let outcome = self.finish_step(objects, step, answer);
        self.tasks.pop_if(|_| outcome.is_ok());
        outcome.into()
    }

    /// If it fails it may be asked again.
    #[inline(always)]
    pub(super) fn finish_step(
        &mut self,
        objects: &mut Objects<'_>,
        step: Step,
        answer: Value,
    ) -> Outcome {
        let (blocked, kept) = (answer.is_null() != step.is_inverted, step.kept as usize);
        if blocked {
            let mut client = objects.get_mut(step.client)?;
            client.set_properties(self.before_steps.get(kept..).unwrap_or_default());
            let signal = signal_of(client.read()) | Signal::BLOCKED;
            client.set(Selector::Signal, signal.bits())?;
        }
        let error = step.errors[usize::from(blocked)];
        let is_sci11 = objects.program().edition() == Edition::Sci11;
        let mut mover = objects.get_mut(step.mover)?;
        if is_sci11 {
            mover.set_ints([Selector::Di], [error])?;
        } else {
            mover.set_ints([Selector::Di, Selector::MoveCount], [error, 0])?;
        }
        self.before_steps.truncate(kept);
        Ok(Reply::Nothing)
    }

    /// SCI1.1 does so even if the last step was undone.
    pub(super) fn tell_of_arrival(&mut self, step: Step) -> Outcome {
        if !step.arrives {
            return Ok(Reply::Nothing);
        }
        self.send(
            Message::new(step.mover, Selector::MoveDone, []),
            Task::Finish(None),
        )
    }

    /// `(DirLoop actor heading)`.
    pub(super) fn dir_loop(&mut self, call: &mut Call<'_>) -> Outcome {
        let heading = call.unsigned(1);
        self.face(call.object_mut(0)?, heading)?;
        Ok(Reply::Nothing)
    }

    pub(super) fn face(&self, mut actor: ObjectMut<'_>, heading: u16) -> Result<(), Cause> {
        if !signal_of(actor.read()).contains(Signal::FIXED_LOOP) {
            let loops = self
                .graphics
                .art
                .view(actor.get(Selector::View).unsigned())?
                .loop_count();
            if let Some(facing) = motion::loop_for(heading, loops, self.graphics.art.edition()) {
                actor.set(Selector::Loop, facing)?;
            }
        }
        Ok(())
    }
}

/// `(SetJump mover dx dy gravity)`.
pub(super) fn set_jump(call: &mut Call<'_>) -> Outcome {
    let [x_speed, y_speed] = motion::launch([call.int(1), call.int(2)], call.int(3));
    let mut mover = call.object_mut(0)?;
    mover.set(Selector::XStep, x_speed)?;
    mover.set(Selector::YStep, y_speed)?;
    Ok(Reply::Nothing)
}

#[inline(always)]
pub(super) fn place(mut actor: ObjectMut<'_>, to: Pair) -> Result<(), Slip> {
    actor.set_ints([Selector::X, Selector::Y], to)
}
