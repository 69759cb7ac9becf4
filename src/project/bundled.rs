//! The class library, the games and the starter that are part of the binary, as source.

use std::sync::LazyLock;

use include_dir::{Dir, include_dir};

use super::SourceTree;
use crate::resource::Edition;

static GAMES: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/games");
static STARTER: Dir<'static> = include_dir!("$CARGO_MANIFEST_DIR/starter");

/// It comes first in the launcher.
pub const DEFAULT_GAME: &str = "lamplighter";
const LIBRARY: &str = "system";

/// In alphabetical order.
pub fn names() -> impl Iterator<Item = &'static str> {
    let names = GAMES.dirs().filter_map(|folder| folder.path().to_str());
    names.filter(|name| *name != LIBRARY && !name.starts_with('.'))
}

pub fn game(name: &str) -> Option<SourceTree> {
    let name = names().find(|known| known.eq_ignore_ascii_case(name))?;
    GAMES.get_dir(name).map(SourceTree::from_embedded)
}

/// A folder of the files that `underbits new` starts from.
pub fn starter(target: &str, part: &str) -> SourceTree {
    let folder = STARTER.get_dir(format!("{target}/{part}"));
    folder.map(SourceTree::from_embedded).unwrap_or_default()
}

/// There is only one, so it is parsed once for all the builds of a run.
pub fn library() -> &'static SourceTree {
    static TREE: LazyLock<SourceTree> = LazyLock::new(|| {
        (GAMES.get_dir(LIBRARY).map(SourceTree::from_embedded)).unwrap_or_default()
    });
    &TREE
}

/// The library without the folders, at any depth, that are named after another target.
pub fn library_for(edition: Edition) -> &'static SourceTree {
    static TREES: LazyLock<[SourceTree; 2]> = LazyLock::new(|| {
        [Edition::Sci11, Edition::Late].map(|other| library().without_folders(other.target()))
    });
    &TREES[usize::from(edition == Edition::Sci11)]
}
