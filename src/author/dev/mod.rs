//! `underbits dev` without its window: a game that follows its source, and the inspector.

mod builder;
mod deed;
mod handlers;
mod hotspots;
mod inspector;
mod journal;
mod keep;
mod layers;
mod object;
mod overlay;
mod paint;
mod run;
mod watcher;
mod why;
mod workshop;

pub use builder::{Build, Builder, Built};
pub use overlay::Overlay;
pub use watcher::{WatchError, Watcher};
pub use workshop::{Report, Workshop};
