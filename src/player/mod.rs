//! What a player has around a game: the launcher, the settings and their menu, notices, and help
//! with typing. It all works without a window; `desktop` feeds it input and shows what it paints.

mod backspin;
pub mod display;
mod folders;
mod input;
mod keeper;
mod launcher;
mod menu;
mod notices;
mod pen;
mod play;
mod prompt;
mod question;
mod recent;
mod save_folder;
mod screenshot;
pub mod settings;
mod shell;
mod tempo;

pub use folders::Folders;
pub use input::Input;
pub use launcher::{Choice, Launcher, Place, Shelf};
pub use notices::Notices;
pub use play::{Origin, Play};
pub use question::{Question, Topic};
use recent::Recents;
pub use save_folder::{Decision, SaveFolder};
pub use shell::{Event, Sheet, Shell};
