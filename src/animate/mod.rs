//! The animation cycle, on plain data: the cast, signal bits, underBits, base rectangles, motion.

pub mod base_rect;
mod cast;
mod depth;
mod eraser;
pub mod motion;
mod moving;
mod obstacles;
pub mod polygon;
mod signal;
mod under_bits;

pub use cast::{Cast, Member};
pub use obstacles::Obstacles;
pub use signal::Signal;
pub use under_bits::{SOLID, add_to_pic};
