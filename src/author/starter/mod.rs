//! Files to start from: a game, or a room in one. Nothing here replaces a file that it did not read.

mod game;
mod panel;
mod room;
mod survey;

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub use game::{copy_library, library_index, new_game};
pub use panel::{NewPanel, new_panel};
pub use room::{NewRoom, new_room};
pub use survey::{Edge, Obstacle};

use super::SessionError;
use crate::project::{ProjectError, SourceError};

#[derive(Debug, thiserror::Error)]
pub enum StarterError {
    #[error("{} is not empty; choose a new folder", .0.display())]
    NotEmpty(PathBuf),
    #[error("there is no bundled game called {0}; `underbits list` names them")]
    NoSuchGame(String),
    #[error("{0} is made for {1}; leave --target out")]
    OtherTarget(String, &'static str),
    #[error(
        "there is no game.toml in this folder or above it; `underbits new DIR` makes a project"
    )]
    NoProject,
    #[error(
        "`{0}` cannot name a room; use letters and digits with a letter first, such as `wineCellar`"
    )]
    BadName(String),
    #[error("the game has {0} already")]
    Exists(String),
    #[error("`{0}` already means something else in this game; choose another name")]
    NameInUse(String),
    #[error("the {edge} edge of {room} is not free: {obstacle}\n{}", offer(.free))]
    EdgeTaken {
        room: String,
        edge: Edge,
        obstacle: Obstacle,
        free: Vec<(String, Edge)>,
    },
    #[error(
        "no room has an edge that ego can reach and that leads nowhere yet; let a floor run to the edge of its picture"
    )]
    NoFreeEdge,
    #[error("cannot find `(instance {0} of ...)` in {0}.sc to add the exit to")]
    NoInstance(String),
    #[error(
        "{0} is in no folder of panels; move it, or add its folder to `folders` under `[panels]` in game.toml"
    )]
    NotAPanel(String),
    #[error("cannot write {}: {cause}", path.display())]
    Write { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Project(#[from] ProjectError),
    #[error(transparent)]
    Source(#[from] SourceError),
    #[error(transparent)]
    Session(#[from] SessionError),
}

fn offer(free: &[(String, Edge)]) -> String {
    let options = free
        .iter()
        .map(|(room, edge)| format!("--{edge}-of {room}"));
    match options.collect::<Vec<_>>() {
        none if none.is_empty() => "no other edge is free either".into(),
        options => format!("these are free: {}", options.join(", ")),
    }
}

/// Writes a file where there is none.
fn create(path: &Path, bytes: &[u8]) -> Result<(), StarterError> {
    let write = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::create_new(path)?.write_all(bytes)
    };
    write().map_err(|cause| StarterError::Write {
        path: path.into(),
        cause,
    })
}
