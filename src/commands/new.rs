//! `underbits new`

use std::path::{Path, PathBuf};

use super::error::CommandError;
use crate::author::print;
use crate::author::starter::{self, Edge, StarterError};
use crate::project::{Location, MANIFEST_NAME};

#[derive(clap::Args)]
#[command(args_conflicts_with_subcommands = true, subcommand_negates_reqs = true)]
pub struct Arguments {
    #[command(subcommand)]
    part: Option<Part>,
    /// A new or empty folder for the game
    #[arg(required = true, value_name = "DIR")]
    folder: Option<PathBuf>,
    /// Copy this bundled game's source, in place of the starter game
    #[arg(long, value_name = "GAME")]
    from: Option<String>,
    /// The kind of SCI: 16 colours and typed commands (sci0), or 256 and point and click (sci11)
    #[arg(long, value_parser = ["sci0", "sci11"])]
    target: Option<String>,
}

#[derive(clap::Subcommand)]
enum Part {
    /// Add a room to this project, and join it to another in both directions
    #[command(after_help = super::help::NEW_ROOM)]
    Room {
        /// The name of its script and its picture
        name: String,
        #[command(flatten)]
        side: Side,
    },
    /// Write a subclass with empty handlers for a prefab, and a starter prefab if there is none
    #[command(after_help = super::help::NEW_PANEL)]
    Panel {
        /// A prefab under panels/
        #[arg(value_name = "FILE.prefab")]
        file: PathBuf,
    },
}

/// Without one of these, the room goes beyond the first edge that is free.
#[derive(clap::Args)]
#[group(multiple = false)]
struct Side {
    /// Put it beyond this room's north edge
    #[arg(long, value_name = "ROOM")]
    north_of: Option<String>,
    /// Or its east edge
    #[arg(long, value_name = "ROOM")]
    east_of: Option<String>,
    /// Or its south edge
    #[arg(long, value_name = "ROOM")]
    south_of: Option<String>,
    /// Or its west edge. Without any of these, the first edge that is free
    #[arg(long, value_name = "ROOM")]
    west_of: Option<String>,
}

pub fn run(arguments: &Arguments) -> Result<(), CommandError> {
    match &arguments.part {
        Some(Part::Room { name, side }) => room(name, side),
        Some(Part::Panel { file }) => panel(file),
        None => game(
            &arguments.folder.clone().unwrap_or_default(),
            arguments.from.as_deref(),
            arguments.target.as_deref(),
        ),
    }
}

fn game(folder: &Path, from: Option<&str>, target: Option<&str>) -> Result<(), CommandError> {
    starter::new_game(folder, from, target)?;
    Ok(print(format_args!(
        "Made a game in {}. In that folder:\n\n  \
        underbits dev              play it, and see each edit at once\n  \
        underbits new room cellar  add a room\n  \
        underbits test             run its tests\n",
        folder.display()
    ))?)
}

/// The folder of the project that the command is run in.
fn current_project() -> Result<PathBuf, StarterError> {
    let here = std::env::current_dir().unwrap_or_default();
    match Location::containing(&here.join(MANIFEST_NAME)) {
        Some(Location::Project(folder)) if folder == here => Ok(".".into()),
        Some(Location::Project(folder)) => Ok(folder),
        _ => Err(StarterError::NoProject),
    }
}

fn room(name: &str, side: &Side) -> Result<(), CommandError> {
    let sides = [
        (&side.north_of, Edge::North),
        (&side.east_of, Edge::East),
        (&side.south_of, Edge::South),
        (&side.west_of, Edge::West),
    ];
    let beyond = (sides.into_iter()).find_map(|(room, edge)| Some((room.as_deref()?, edge)));
    let folder = current_project()?;
    let room = starter::new_room(&folder, name, beyond)?;
    let shown = |path: &Path| path.strip_prefix(".").unwrap_or(path).display().to_string();
    print(format_args!(
        "{name} lies {} of {}.\n",
        room.edge, room.neighbour
    ))?;
    for path in &room.created {
        print(format_args!("  made    {}\n", shown(path)))?;
    }
    Ok(print(format_args!("  changed {}\n", shown(&room.changed)))?)
}

fn panel(file: &Path) -> Result<(), CommandError> {
    let panel = starter::new_panel(file)?;
    for path in &panel.created {
        print(format_args!("  made    {path}\n"))?;
    }
    for class in &panel.kept {
        print(format_args!("  kept    your class {class}\n"))?;
    }
    Ok(print(format_args!(
        "({} show:) puts it up, and `underbits run {}` previews it.\n",
        panel.class, panel.prefab
    ))?)
}
