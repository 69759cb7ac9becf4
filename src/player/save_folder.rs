//! Which folder a game saves in.
//!
//! A game names its folder itself, so that its saves outlast a move or an update. But then any game
//! could name another's. So each folder has a list of the places whose games may use it, and the
//! player is asked before one is added.

use std::fs;
use std::path::{Path, PathBuf};

use super::display::Layout;
use super::{Event, Input, Place, Question, Shell, Topic};
use crate::author::NamedKey;
use crate::project::{Game, StagedFile};

/// A shipped program can do as it likes to any file, so there is no point in asking.
const OWN_PROGRAM: &str = "a program of its own";

pub struct SaveFolder {
    title: String,
    shared: PathBuf,
    /// For a namesake. No game can choose this name or the list's, which have a dot.
    apart: PathBuf,
    list: PathBuf,
    place: String,
    /// The places in the list.
    allowed: Vec<String>,
}

#[derive(Debug, PartialEq)]
pub enum Decision {
    Use(PathBuf),
    DoNotPlay,
}

impl SaveFolder {
    /// `saves` holds the folders of all games.
    pub fn of(game: &Game, place: Option<&Place>, saves: &Path) -> SaveFolder {
        let place = match place {
            None => OWN_PROGRAM.into(),
            Some(Place::Bundled(name)) => format!("the bundled game {name}"),
            Some(Place::Disk(path)) => {
                let path = path.canonicalize().unwrap_or(path.clone());
                path.display().to_string().replace(char::is_control, " ")
            }
        };
        let shared = saves.join(&game.save_name);
        let list = shared.with_extension("places");
        // With no saves there, nobody has a claim.
        let allowed = fs::read_to_string(&list).ok().filter(|_| shared.exists());
        SaveFolder {
            title: game.title.clone(),
            apart: shared.with_extension(format!("{:08x}", crc32fast::hash(place.as_bytes()))),
            allowed: Vec::from_iter(allowed.iter().flat_map(|it| it.lines()).map(String::from)),
            shared,
            list,
            place,
        }
    }

    /// The folder, unless the player must be asked. Then the question is put.
    pub fn settle(&self, shell: &mut Shell) -> Option<Decision> {
        if self.apart.is_dir() {
            return Some(Decision::Use(self.apart.clone()));
        }
        let is_stranger = self.place != OWN_PROGRAM && !self.allowed.contains(&self.place);
        let Some(other) = self.allowed.last().filter(|_| is_stranger) else {
            return Some(self.share());
        };
        let text = format!(
            "This game asks for the saves of {other}.\n\nShare them if it is that game, moved or \
             updated. It can then load, replace and delete them. Otherwise keep its saves apart."
        );
        let heading = format!("Is this the same {}?", self.title);
        let answers = ["Share", "Keep apart"];
        shell.ask(Question::new(Topic::Share, heading, text, answers));
        None
    }

    /// For while the question is up. Esc decides nothing, since an answer is for good.
    pub fn handle(&self, input: Input, shell: &mut Shell, layout: &Layout) -> Option<Decision> {
        let is_escape = input.menu_key() == Some(NamedKey::Esc);
        match shell.handle(input, layout)? {
            Event::Answer(Topic::Share, true) => Some(self.share()),
            Event::Answer(Topic::Share, false) if is_escape => Some(Decision::DoNotPlay),
            Event::Answer(Topic::Share, false) => Some(Decision::Use(self.apart.clone())),
            _ => None,
        }
    }

    fn share(&self) -> Decision {
        if !self.allowed.contains(&self.place) {
            let places = self.allowed.iter().chain([&self.place]);
            let text = String::from_iter(places.flat_map(|place| [place, "\n"]));
            // If this cannot be written then neither can a save, and the player is told of that.
            (StagedFile::new(&self.list, text.as_bytes()).and_then(StagedFile::commit)).ok();
        }
        Decision::Use(self.shared.clone())
    }
}
