//! The launcher, the menu, settings and help with typing, all without a window.

mod launching;
#[path = "../support/notes.rs"]
mod notes;
mod playing;
mod progress;
mod save_folders;
mod seat;
mod settings;
mod typing;
