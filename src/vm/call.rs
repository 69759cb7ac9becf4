//! How the machine and the kernel talk to each other.

use std::cell::Cell;

use super::{
    Cause, Heap, Kind, Object, ObjectMut, Objects, QuickCall, QuickReply, Selector, Slip, Value,
};
use crate::gfx::GraphicsError;
use crate::resource::ResourceError;
use crate::resource::kernel_call::KernelCall;

/// A kernel never calls scripts and never waits. It answers with a [`Reply`], keeps what it
/// needs to go on, and is resumed later. Suspended calls nest, so it keeps them on a stack.
pub trait Kernel {
    fn call(&mut self, call: &mut Call<'_>) -> Outcome;

    /// Goes on with the call that was suspended last. After a send, `answer` is its result.
    fn resume(&mut self, heap: &mut Heap, answer: Value) -> Outcome;

    /// [`Self::call`], for one of the calls that can be quick.
    fn call_quickly(
        &mut self,
        name: KernelCall,
        first: Value,
        second: Value,
        objects: &mut Objects<'_>,
    ) -> QuickReply;

    fn resume_quickly(&mut self, objects: &mut Objects<'_>, answer: Value) -> QuickReply;

    /// Adds every reference that the kernel holds, so that the collector spares it.
    fn roots(&self, roots: &mut Vec<Value>);
}

/// The cause is boxed because every call passes this around, and hardly any fails.
pub type Outcome = Result<Reply, Box<Cause>>;

macro_rules! boxed_causes {
    ($($error:ty),*) => {$(
        impl From<$error> for Box<Cause> {
            #[cold]
            fn from(error: $error) -> Self {
                Self::new(error.into())
            }
        }
    )*};
}

boxed_causes!(Slip, ResourceError, GraphicsError);

#[derive(Debug, Clone, Copy)]
pub enum Reply {
    Value(Value),
    /// The call is done and leaves the accumulator as it was.
    Nothing,
    /// Resume the call when this has been sent.
    Send(Message),
    /// Stop the machine, and resume the call when it next runs.
    Pause,
}

impl Reply {
    #[inline(always)]
    pub fn value(value: impl Into<Value>) -> Outcome {
        Ok(Self::Value(value.into()))
    }
}

#[derive(Debug, Clone, Copy)]
pub struct Message {
    pub(super) receiver: Value,
    pub(super) selector: Selector,
    pub(super) count: u8,
    pub(super) arguments: [Value; 2],
}

impl Message {
    #[inline(always)]
    pub fn new<const N: usize>(receiver: Value, selector: Selector, given: [Value; N]) -> Self {
        const { assert!(N <= 2) };
        let mut arguments = [Value::NULL; 2];
        arguments[..N].copy_from_slice(&given);
        Self {
            receiver,
            selector,
            count: N as u8,
            arguments,
        }
    }
}

impl Slip {
    /// `position` counts from 0.
    #[cold]
    pub(super) fn argument(call: KernelCall, position: usize, found: Value, wanted: Kind) -> Self {
        Self::Argument {
            call,
            position: position + 1,
            found: found.kind(),
            wanted,
        }
    }
}

/// A kernel call in progress. Arguments count from 0, and one that is missing is 0.
pub struct Call<'a> {
    pub heap: &'a mut Heap,
    pub name: KernelCall,
    /// The number of the script that calls.
    pub caller: u16,
    pub(super) first: usize,
    pub(super) count: usize,
    /// A reference that was read as a number. The call goes on, and the slip is noted after it.
    pub(super) not_a_number: Cell<Option<usize>>,
    pub(super) work: Cell<usize>,
}

impl Call<'_> {
    pub fn quick(&self) -> QuickCall {
        QuickCall {
            name: self.name,
            arguments: [self.value(0), self.value(1)],
        }
    }

    /// For a call whose time depends on its data: counts as so many more of a script's jumps.
    pub fn charge(&self, work: usize) {
        self.work.set(self.work.get().saturating_add(work));
    }

    pub fn count(&self) -> usize {
        self.count
    }

    #[inline(always)]
    pub fn value(&self, position: usize) -> Value {
        let argument = self.heap.memory.get(self.first + position);
        argument
            .filter(|_| position < self.count)
            .copied()
            .unwrap_or_default()
    }

    #[inline(always)]
    pub fn int(&self, position: usize) -> i16 {
        let value = self.value(position);
        if !value.is_integer() {
            self.not_a_number.set(Some(position));
        }
        value.int()
    }

    #[inline(always)]
    pub fn unsigned(&self, position: usize) -> u16 {
        self.int(position) as u16
    }

    /// `None` if the argument was not passed.
    pub fn optional(&self, position: usize) -> Option<i16> {
        (position < self.count).then(|| self.int(position))
    }

    /// The slip of passing something else than `wanted` at `position`.
    #[cold]
    pub fn wrong(&self, position: usize, wanted: Kind) -> Slip {
        Slip::argument(self.name, position, self.value(position), wanted)
    }

    /// An argument that must be of one kind.
    #[inline(always)]
    pub fn reference(&self, position: usize, kind: Kind) -> Result<Value, Slip> {
        let value = self.value(position);
        value
            .index_if(kind)
            .map(|_| value)
            .ok_or_else(|| self.wrong(position, kind))
    }

    #[inline(always)]
    pub fn object(&self, position: usize) -> Result<Object<'_>, Slip> {
        (self.heap.object(self.value(position))).map_err(|_| self.wrong(position, Kind::Object))
    }

    #[inline(always)]
    pub fn object_mut(&mut self, position: usize) -> Result<ObjectMut<'_>, Slip> {
        self.heap
            .object_mut(self.reference(position, Kind::Object)?)
    }

    /// A string or the address of a variable.
    pub fn pointer(&self, position: usize) -> Result<Value, Slip> {
        let value = self.value(position);
        if value.is_pointer() {
            Ok(value)
        } else {
            Err(self.wrong(position, Kind::Text))
        }
    }

    /// 0 stands for the empty string.
    pub fn string(&self, position: usize) -> Result<Vec<u8>, Slip> {
        if self.value(position).is_null() {
            return Ok(Vec::new());
        }
        self.heap.string(self.pointer(position)?)
    }
}
