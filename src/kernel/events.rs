//! GetEvent and MapKeyToDir.

use super::Devices;
use super::animation::is_halted;
use super::task::Task;
use crate::host::{EventType, key};
use crate::resource::Edition;
use crate::vm::{Call, Outcome, Reply, Selector, Value};

impl Devices {
    /// `(GetEvent types event)`: whether there was one.
    pub(super) fn get_event(&mut self, call: &mut Call<'_>) -> Outcome {
        self.deliver_cues(call.heap);
        // Games reuse one event object, and Said must not match the last sentence again.
        self.parser.event = Value::NULL;
        let event = self.input.take(
            self.clock.now(),
            EventType::from_bits_truncate(call.unsigned(0)),
        );
        self.input.mouse = self.graphics.cursor.follow(self.input.mouse);
        let mut object = call.object_mut(1)?;
        object.set(Selector::Type, event.kind.bits())?;
        object.set(Selector::Message, event.message)?;
        object.set(Selector::Modifiers, event.modifiers.bits())?;
        object.set(Selector::X, event.x)?;
        object.set(Selector::Y, event.y)?;
        let happened = !event.kind.is_empty();
        let is_modal =
            call.heap.program().edition() == Edition::Sci11 && is_halted(&call.heap.objects());
        match self.clock.count_event_call(is_modal) {
            0 => Reply::value(happened),
            millis => self.delay(millis, Task::Finish(Some(happened.into()))),
        }
    }
}

/// Turns a key of the keypad into a direction event.
pub(super) fn map_key_to_dir(call: &mut Call<'_>) -> Outcome {
    let kind = match call.heap.program().edition() {
        Edition::Early | Edition::Late => EventType::DIRECTION,
        Edition::Sci11 => EventType::DIRECTION | EventType::KEY_DOWN,
    };
    let mut event = call.object_mut(0)?;
    if event.get(Selector::Type).unsigned() != EventType::KEY_DOWN.bits() {
        return Ok(Reply::Nothing);
    }
    let direction = key::DIRECTIONS
        .iter()
        .position(|&code| code == event.get(Selector::Message).unsigned());
    if let Some(direction) = direction {
        event.set(Selector::Type, kind.bits())?;
        event.set(Selector::Message, direction as u16)?;
    }
    Reply::value(direction.is_some())
}
