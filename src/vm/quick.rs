//! Kernel calls that need no more of the heap than its objects and lists as they stand, and so can be
//! made without stopping the script. Actors make several in every cycle.

use std::cell::Cell;

use super::heap::{ScriptState, is_alive, not_an_object};
use super::object::{self, Touched};
use super::{Heap, Kind, Lists, Object, ObjectMut, Outcome, Program, Reply, Selector, Slip, Value};
use crate::resource::kernel_call::KernelCall;

/// The heap, less all that could move it.
pub struct Objects<'a> {
    pub(super) memory: &'a [Cell<Value>],
    pub(super) program: &'a Program,
    pub(super) scripts: &'a [ScriptState],
    pub lists: &'a Lists,
    pub touched: &'a mut Touched,
}

impl Heap {
    #[inline(always)]
    pub fn objects(&mut self) -> Objects<'_> {
        Objects {
            memory: Cell::from_mut(self.memory.as_mut_slice()).as_slice_of_cells(),
            program: &self.program,
            scripts: &self.scripts,
            lists: &self.lists,
            touched: &mut self.touched,
        }
    }

    #[inline(always)]
    pub fn object_mut(&mut self, value: Value) -> Result<ObjectMut<'_>, Slip> {
        let objects = self.objects();
        Ok(ObjectMut::new(value, objects.get(value)?, objects.touched))
    }
}

impl<'a> Objects<'a> {
    #[inline(always)]
    pub fn program(&self) -> &'a Program {
        self.program
    }

    #[inline(always)]
    pub fn get(&self, value: Value) -> Result<Object<'a, Cell<Value>>, Slip> {
        object::open(self.program, self.memory, value).ok_or_else(|| not_an_object(value))
    }

    #[inline(always)]
    pub fn get_mut(&mut self, value: Value) -> Result<ObjectMut<'_>, Slip> {
        Ok(ObjectMut::new(value, self.get(value)?, self.touched))
    }

    /// See [`Heap::global`].
    #[inline(always)]
    pub fn global(&self, number: u16) -> Value {
        let index = self.program.script(0).locals.clone().nth(number.into());
        index.map_or(Value::NULL, |index| self.memory[index as usize].get())
    }

    /// See [`Heap::is_object`].
    #[inline(always)]
    pub fn is_object(&self, value: Value) -> bool {
        is_alive(self.program, self.memory, self.scripts, value)
    }
}

#[derive(Debug, Clone, Copy)]
pub struct QuickCall {
    pub name: KernelCall,
    /// One that is missing is 0.
    pub arguments: [Value; 2],
}

impl QuickCall {
    pub(super) fn can_be(call: KernelCall) -> bool {
        use KernelCall::*;
        matches!(
            call,
            BaseSetter | CanBeHere | CantBeHere | DoBresen | IsObject | NumCels
        )
    }

    /// An argument that must be of one kind.
    #[inline(always)]
    pub fn reference(self, position: usize, kind: Kind) -> Result<Value, Slip> {
        let value = self.arguments[position];
        (value.index_if(kind).map(|_| value))
            .ok_or_else(|| Slip::argument(self.name, position, value, kind))
    }

    /// The first argument.
    #[inline(always)]
    pub fn object(self) -> Result<Value, Slip> {
        self.reference(0, Kind::Object)
    }
}

/// As much of an [`Outcome`] as fits in a register.
#[derive(Debug, Clone, Copy)]
pub enum QuickReply {
    Value(Value),
    Nothing,
    /// With no arguments.
    Send(Value, Selector),
    /// It has changed nothing that matters, and must be asked again in the usual way.
    Declined,
}

impl From<Outcome> for QuickReply {
    #[inline(always)]
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Ok(Reply::Value(value)) => Self::Value(value),
            Ok(Reply::Nothing) => Self::Nothing,
            Ok(Reply::Send(message)) => Self::Send(message.receiver, message.selector),
            Ok(Reply::Pause) | Err(_) => Self::Declined,
        }
    }
}
