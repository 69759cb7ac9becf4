//! Values, objects and the translating script machine.
//!
//! [`Program`] is what never changes: every script, parsed and given its place in memory.
//! [`Heap`] is what does. [`Vm`] runs scripts on the heap and hands kernel calls to a [`Kernel`].

mod arithmetic;
mod blocks;
mod call;
mod code;
mod collector;
mod coverage;
mod dispatch;
mod fault;
mod frame;
mod heap;
mod interpreter;
mod lists;
mod memory;
mod object;
mod op;
mod patience;
mod pointers;
mod program;
mod quick;
mod rare;
mod selector;
mod snapshot;
mod tools;
mod translate;
mod value;

pub use call::{Call, Kernel, Message, Outcome, Reply};
pub use coverage::{Block, BlockNumber};
pub use fault::{Cause, Fault, Location, Slip};
pub use heap::Heap;
pub use interpreter::{Status, Vm};
pub use lists::{List, Lists, Node};
pub use object::{Object, ObjectMut, Word};
pub use program::Program;
pub use quick::{Objects, QuickCall, QuickReply};
pub use selector::{Edges, Selector};
pub use snapshot::VmState;
pub use value::{Kind, Value};
