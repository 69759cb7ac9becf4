//! Message: reads a sequence of messages one by one, and those that they refer to.

use serde::{Deserialize, Serialize};

use super::memory;
use crate::resource::ResourceType;
use crate::resource::message::{Message, Messages, Tuple};
use crate::vm::{Call, Cause, Heap, Outcome, Reply, Slip, Value};

/// The most references that may lead on from each other, and the most places that may be pushed.
const DEEPEST: usize = 64;

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum Function {
    Get,
    Next,
    Size,
    ReferredNoun,
    ReferredVerb,
    ReferredCondition,
    Push,
    Pop,
    Last,
}

/// Where the next message is.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
struct Place {
    module: u16,
    next: Tuple,
    /// Where to go on when a sequence that was referred to has ended, innermost last.
    returns: Vec<Tuple>,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct MessageReader {
    place: Place,
    pushed: Vec<Place>,
    last_read: (u16, Tuple),
}

impl Place {
    /// From a module, a noun, a verb, a condition and a place in the sequence.
    fn of(call: &Call<'_>) -> Self {
        let [noun, verb, condition, sequence] = [2, 3, 4, 5].map(|at| call.int(at) as u8);
        Self {
            module: call.unsigned(1),
            next: Tuple {
                noun,
                verb,
                condition,
                sequence,
            },
            returns: Vec::new(),
        }
    }

    /// Games ask for modules that they do not have, to learn whether there is a message.
    fn messages<'a>(&self, heap: &'a Heap) -> Result<Option<Messages<'a>>, Cause> {
        let (resources, id) = (
            heap.program().resources(),
            ResourceType::Message.id(self.module),
        );
        let messages = resources
            .contains(id)
            .then(|| resources.read(id, Messages::read));
        Ok(messages.transpose()?)
    }

    /// Follows references up to the next message that has words of its own.
    fn advance<'a>(&mut self, heap: &'a Heap) -> Result<Option<Message<'a>>, Cause> {
        let Some(messages) = self.messages(heap)? else {
            return Ok(None);
        };
        for _ in 0..DEEPEST * DEEPEST {
            match messages.find(self.next) {
                None => match self.returns.pop() {
                    Some(outer) => self.next = outer,
                    None => return Ok(None),
                },
                Some(message) => match message.reference {
                    None => return Ok(Some(message)),
                    Some(_) if self.returns.len() >= DEEPEST => break,
                    Some(inner) => {
                        self.returns.push(self.next.next());
                        self.next = inner;
                    }
                },
            }
        }
        Err(Slip::Misuse("messages refer to each other without end").into())
    }
}

impl MessageReader {
    /// `(Message function ...)`.
    pub fn call(&mut self, call: &mut Call<'_>) -> Outcome {
        let function = Function::from_repr(call.int(0));
        let referred = |part: fn(Tuple) -> u8| {
            let place = Place::of(call);
            let message = (place.messages(call.heap)?).and_then(|all| all.find(place.next));
            let reference = message.map(|message| message.reference.unwrap_or_default());
            Reply::value(reference.map_or(-1, |tuple| i16::from(part(tuple))))
        };
        match function.ok_or(Slip::Misuse("Message has no such function"))? {
            Function::Get => {
                self.place = Place::of(call);
                return self.read(call.value(6), call.heap);
            }
            Function::Next => return self.read(call.value(1), call.heap),
            Function::Size => {
                let message = Place::of(call).advance(call.heap)?;
                return Reply::value(message.map_or(0, |message| message.text.len() + 1) as u16);
            }
            Function::ReferredCondition => return referred(|tuple| tuple.condition),
            Function::ReferredVerb => return referred(|tuple| tuple.verb),
            Function::ReferredNoun => return referred(|tuple| tuple.noun),
            Function::Push if self.pushed.len() >= DEEPEST * DEEPEST => {
                return Err(Cause::OutOfMemory("places in messages").into());
            }
            Function::Push => self.pushed.push(self.place.clone()),
            Function::Pop => {
                let pushed = self.pushed.pop();
                self.place = pushed.ok_or(Slip::Misuse("Message has no place to go back to"))?;
            }
            Function::Last => {
                let (module, tuple) = self.last_read;
                let [noun, verb, condition, sequence] =
                    [tuple.noun, tuple.verb, tuple.condition, tuple.sequence].map(u16::from);
                let buffer = call.pointer(1)?;
                memory::write_numbers(
                    call.heap,
                    buffer,
                    &[module, noun, verb, condition, sequence],
                )?;
            }
        }
        Reply::value(false)
    }

    /// Gives the next message's talker, or 0. Without a buffer the message stays the next.
    fn read(&mut self, buffer: Value, heap: &mut Heap) -> Outcome {
        let mut place = self.place.clone();
        let message = place.advance(heap)?;
        let talker = u16::from(message.map_or(0, |message| message.talker));
        if buffer.is_null() {
            return Reply::value(talker);
        }
        let text = match message {
            Some(message) => {
                self.last_read = (place.module, place.next);
                place.next = place.next.next();
                message.shown()
            }
            None => {
                let Tuple {
                    noun,
                    verb,
                    condition,
                    sequence,
                } = place.next;
                let module = place.module;
                format!("Msg {module}: noun {noun}, verb {verb}, cond {condition}, seq {sequence} not found").into()
            }
        };
        self.place = place;
        // Half a message would pass for a whole one.
        let fits = heap.bytes(buffer)?.nth(text.len()).is_some();
        heap.write_string(buffer, if fits { &text } else { &[] })?;
        Reply::value(talker)
    }
}
