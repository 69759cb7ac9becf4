//! What a game takes from outside: time, input, chance and files.
//!
//! The rules here are ScummVM's, so the same input gives the same game in both.

mod clock;
mod input;
pub mod key;
mod random;
mod storage;

pub use clock::{Clock, LONGEST_SLEEP, Millis, TICKS_PER_SECOND};
pub use input::{Button, Event, EventType, Input, InputQueue, Modifiers};
pub use random::Random;
pub use storage::{MemoryStorage, Storage};
