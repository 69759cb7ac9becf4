//! The window, the keyboard and the mouse. Nothing else imports SDL.

mod cursor;
mod develop;
mod events;
mod keyboard;
mod launch;
mod pacer;
mod play;
mod save_folder;
mod speaker;
mod window;

pub use develop::develop;
pub use launch::choose;
pub use play::{PlayError, play};
pub use save_folder::settle;
pub use speaker::Speaker;
pub use window::{Window, WindowError};
