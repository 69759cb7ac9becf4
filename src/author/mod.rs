//! Playing a game by script: play files, recordings and tests. The window plays through the same
//! [`Session`].

mod action;
pub mod bench;
mod bookmarks;
pub mod canvas;
mod clock;
mod condition;
pub mod dev;
pub mod explore;
mod frame;
pub mod lsp;
mod observer;
mod output;
mod panels;
mod play_file;
mod player;
pub mod preview;
mod progress;
mod record;
mod recorder;
mod relay;
mod run_file;
mod session;
pub mod sketch;
mod soundtrack;
pub mod starter;
mod storage;
mod testing;
mod user;
mod verb_bar;

pub use action::{Action, Character, Gesture, Key, MODIFIER_NAMES, NamedKey};
pub use bookmarks::{Bookmark, BookmarkError, Occasion, Story};
pub use clock::{TICKS_PER_SECOND, Ticks, due};
pub use frame::{Frame, read_png};
pub use output::{OutputError, print};
pub use play_file::{Command, LARGEST_SETTING, PlayFile};
pub use player::{Failure, Player};
pub use progress::{Gauge, Measure, Progress};
pub use record::{Record, RecordError};
pub use relay::Relay;
pub use run_file::RunFile;
pub use session::{Fit, Session, SessionError, Setup, Snapshot};
pub use soundtrack::Soundtrack;
pub use storage::FolderStorage;
pub use testing::{Test, TestFailure};
