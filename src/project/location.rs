//! Finds the game that a command names, and opens or builds it.

use std::collections::BTreeMap;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::archive::Archive;
use super::art::colours::Colours;
use super::art::picture::Picture;
use super::assemble::{self, Conversion};
use super::generated;
use super::manifest::MANIFEST_NAME;
use super::source_tree::has_extension;
use super::{
    Numbers, ProjectError, ShippedFiles, SourceError, SourceFile, SourceTree, built, bundled,
    companion, identity, save_name,
};
use crate::lang::{self, Diagnostic, Severity};
use crate::resource::debug_info::IDENTITY;
use crate::resource::volume::MAP_NAME;
use crate::resource::{Foreign, GameFiles, ResourceType, Resources};

/// What a lone script gets from its folder.
pub(super) const BESIDE_LONE_SCRIPT: &[&str] =
    &["art", "music", "scenes", "panels", "templates", "words.txt"];

/// A game that is ready to run.
#[derive(Debug, Clone, Default)]
pub struct Game {
    pub title: String,
    /// Names its save folder.
    pub save_name: String,
    pub resources: Resources,
    pub shipped: ShippedFiles,
    pub warnings: Vec<Diagnostic>,
    /// The number of each script, and so of each room, by name. Empty without source.
    pub scripts: BTreeMap<String, u16>,
    pub numbers: Numbers,
    /// By number. Empty without source.
    pub pictures: BTreeMap<u16, Arc<Picture>>,
    /// Those that its art is made with.
    pub colours: Colours,
    /// For a game without source, a room to go to as soon as it has started.
    pub start_room: Option<u16>,
    /// The room that the project offers for timing.
    pub bench_room: Option<String>,
}

impl Game {
    /// Builds a project from its source. Art is converted when it is needed.
    pub fn of_project(tree: &SourceTree) -> Result<Game, ProjectError> {
        assemble::project(tree, None, Conversion::WhenNeeded)
    }

    /// The script that a name or a number stands for, if the game has it.
    pub fn room_number(&self, room: &str) -> Option<u16> {
        let number = self.scripts.get(room).copied().or(room.parse().ok())?;
        (self.resources.contains(ResourceType::Script.id(number))).then_some(number)
    }

    /// The name of the room, or other script, with this number.
    pub fn room_name(&self, number: u16) -> Option<&str> {
        let found = (self.scripts.iter()).find(|&(_, &own)| own == number && number != 0);
        found.map(|(name, _)| name.as_str())
    }
}

#[derive(Debug, Clone)]
pub enum Location {
    Bundled(SourceTree),
    /// A folder with `game.toml`.
    Project(PathBuf),
    /// A folder with SCI Companion's `game.ini` and `src`, and perhaps its last build.
    Companion(PathBuf),
    /// A folder with `resource.map`.
    Built(PathBuf),
    /// A zip of any of those folders.
    Zip(PathBuf),
    LoneScript(PathBuf),
    /// One file of another format, such as a cut-scene, to look at.
    Preview(PathBuf),
}

/// Opens a bundled game by name, a project, a folder with `resource.map`, a zip or a lone script.
pub fn open(game: impl AsRef<Path>) -> Result<Game, ProjectError> {
    Location::find(game.as_ref())?.open(None)
}

/// Compiles a script, called for instance `test.sc`, into a game that calls its `main`.
pub fn lone_script(name: &str, text: &str) -> Result<Game, ProjectError> {
    let mut tree = SourceTree::default();
    tree.insert(name, text.as_bytes().to_vec());
    assemble::lone_script(&tree, name, Conversion::WhenNeeded, &mut lang::compile)
}

impl Location {
    /// A game on the disk comes before a bundled one of the same name.
    pub fn find(game: &Path) -> Result<Location, ProjectError> {
        Location::find_on_disk(game).or_else(|error| {
            let tree = game.to_str().and_then(bundled::game);
            tree.map(Location::Bundled).ok_or(error)
        })
    }

    fn find_on_disk(game: &Path) -> Result<Location, ProjectError> {
        let path = game.to_owned();
        let unreadable = |cause| SourceError::Read {
            path: game.into(),
            cause,
        };
        let holds = |name| {
            built::find_file(game, name)
                .map(|file| file.is_some())
                .map_err(unreadable)
        };
        match game.metadata() {
            Err(error) if error.kind() == io::ErrorKind::NotFound => {
                Err(ProjectError::NotFound(path))
            }
            Err(error) => Err(unreadable(error).into()),
            Ok(found) if found.is_file() && has_extension(game, "sc") => {
                Ok(Location::LoneScript(path))
            }
            Ok(found) if found.is_file() && has_extension(game, "zip") => Ok(Location::Zip(path)),
            Ok(found) if found.is_file() && generated::is_previewed(game) => {
                Ok(Location::Preview(path))
            }
            Ok(found) if !found.is_dir() => Err(ProjectError::NotAGameFile(path)),
            Ok(_) if holds(MANIFEST_NAME)? => Ok(Location::Project(path)),
            Ok(_) if companion::is_project(game).map_err(unreadable)? => {
                Ok(Location::Companion(path))
            }
            Ok(_) if holds(MAP_NAME)? => Ok(Location::Built(path)),
            Ok(_) => {
                let names = built::Folder::open(game)?.names();
                Err(ProjectError::not_a_game(game, Foreign::of_files(&names)))
            }
        }
    }

    /// Opens the game for playing, in its first room or another. Art is converted when it is needed.
    pub fn open(&self, room: Option<&str>) -> Result<Game, ProjectError> {
        match self {
            // A player gets the game that its author shipped.
            Location::Companion(folder)
                if !matches!(built::find_file(folder, MAP_NAME), Ok(None)) =>
            {
                Location::Built(folder.clone()).open(room)
            }
            _ => self.load(room, Conversion::WhenNeeded),
        }
    }

    /// Like [`Self::open`], with one more script in the project.
    pub fn open_with(
        &self,
        room: Option<&str>,
        path: &str,
        script: &'static str,
    ) -> Result<Game, ProjectError> {
        let mut tree = match self {
            Location::Bundled(tree) => tree.clone(),
            Location::Project(folder) => SourceTree::from_folder(folder)?,
            Location::Zip(path) => match Archive::open(path)? {
                mut zip if zip.holds(MANIFEST_NAME) => zip.sources("")?,
                _ => return Err(ProjectError::NoScripts),
            },
            _ => return Err(ProjectError::NoScripts),
        };
        tree.insert(path, script.as_bytes());
        assemble::project(&tree, room, Conversion::WhenNeeded)
    }

    /// Opens the game with all its art converted or parsed, so that every problem comes to light.
    pub fn check(&self) -> Result<Game, ProjectError> {
        self.load(None, Conversion::AtOnce)
    }

    fn load(&self, room: Option<&str>, conversion: Conversion) -> Result<Game, ProjectError> {
        match self {
            Location::Bundled(tree) => assemble::project(tree, room, conversion),
            Location::Project(folder) => {
                assemble::project(&SourceTree::from_folder(folder)?, room, conversion)
            }
            Location::LoneScript(_) | Location::Preview(_) if room.is_some() => {
                Err(ProjectError::NoRooms)
            }
            Location::Preview(file) => {
                let tree = generated::preview_tree(file)?;
                assemble::project(&tree, Some(generated::PREVIEW_ROOM), conversion)
            }
            Location::Companion(folder) => {
                self.complete(companion::compile(folder, self.name())?, room)
            }
            Location::Built(folder) => {
                let mut files = built::Folder::open(folder)?;
                self.complete(self.load_built(&mut files, folder, conversion)?, room)
            }
            Location::Zip(path) => self.load_zip(&mut Archive::open(path)?, room, conversion),
            Location::LoneScript(script) => {
                let folder = script.parent().unwrap_or(Path::new(""));
                let name = script.file_name().unwrap_or_default().to_string_lossy();
                let mut tree = SourceTree::from_parts(folder, BESIDE_LONE_SCRIPT)?;
                tree.insert(&name, SourceFile::read(script)?.bytes().to_vec());
                assemble::lone_script(&tree, &name, conversion, &mut lang::compile)
            }
        }
    }

    /// Completes a game that has no `game.toml` to name it and its first room.
    fn complete(&self, game: Game, room: Option<&str>) -> Result<Game, ProjectError> {
        let start_room = room.map(|room| built::find_room(&game.resources, room));
        let mut game = Game {
            save_name: save_name::of_built(&game.resources),
            shipped: match self {
                Location::Zip(_) => ShippedFiles::Zip(self.full_path()),
                _ => ShippedFiles::Folder(self.full_path()),
            },
            start_room: start_room.transpose()?,
            ..game
        };
        identity::take_up(&mut game);
        Ok(game)
    }

    /// What play could go past, a check holds against the game.
    fn load_built(
        &self,
        files: &mut impl GameFiles,
        folder: &Path,
        conversion: Conversion,
    ) -> Result<Game, ProjectError> {
        let is_check = conversion == Conversion::AtOnce;
        let (resources, mut warnings) = built::read(files, folder, is_check)?;
        if is_check && !warnings.is_empty() {
            (warnings.iter_mut()).for_each(|problem| problem.severity = Severity::Error);
            return Err(ProjectError::Problems(warnings));
        }
        Ok(Game {
            title: self.name(),
            resources,
            warnings,
            ..Game::default()
        })
    }

    /// Chooses between source and shipped game as for a folder.
    fn load_zip(
        &self,
        zip: &mut Archive,
        room: Option<&str>,
        conversion: Conversion,
    ) -> Result<Game, ProjectError> {
        if zip.holds(MANIFEST_NAME) {
            return assemble::project(&zip.sources("")?, room, conversion);
        }
        let (folder, is_built) = (zip.shown_folder.clone(), zip.holds(MAP_NAME));
        if (conversion == Conversion::AtOnce || !is_built)
            && let Some(game) = companion::compile_zipped(zip, self.name())?
        {
            return self.complete(game, room);
        }
        if !is_built {
            return Err(ProjectError::not_a_game(
                &folder,
                Foreign::of_files(&zip.names()),
            ));
        }
        self.complete(self.load_built(zip, &folder, conversion)?, room)
    }

    /// Writes `resource.map` and its volume into `out`, and adds new names to a project's lock file.
    pub fn build(&self, out: &Path) -> Result<Game, ProjectError> {
        match self {
            Location::Built(folder) => return Err(ProjectError::NoSource(folder.clone())),
            Location::Companion(folder) => companion::check_destination(folder, out)?,
            _ => {}
        }
        let game = self.check()?;
        let is_built = game.scripts.is_empty() || game.resources.contains(IDENTITY);
        if let (Location::Zip(path), true) = (self, is_built) {
            return Err(ProjectError::NoSource(path.clone()));
        }
        // Only a project's save folder has a name of its own.
        let nameless = [String::new(), save_name::of_built(&game.resources)];
        let resources = match nameless.contains(&game.save_name) {
            true => game.resources.clone(),
            false => identity::added(&game),
        };
        let mut data = match self {
            Location::Companion(_) | Location::Zip(_) => game.shipped.for_scripts()?,
            _ => Default::default(),
        };
        data.retain(|name, _| !name.eq_ignore_ascii_case(companion::INI_NAME));
        let output = built::Output::prepare(&resources, data, out)?;
        // The lock comes first: no game should exist whose numbers it does not know.
        self.keep_numbers(&game)?;
        output.write()?;
        Ok(game)
    }

    /// Adds the game's new names to a project's lock file.
    pub fn keep_numbers(&self, game: &Game) -> Result<(), ProjectError> {
        if let Location::Project(folder) = self {
            game.numbers.write(folder)?;
        }
        Ok(())
    }

    /// What lies in the game's `tests` folder.
    pub fn tests(&self) -> Result<SourceTree, ProjectError> {
        match self {
            Location::Bundled(tree) => Ok(tree.clone()),
            Location::Project(folder) | Location::Companion(folder) | Location::Built(folder) => {
                Ok(SourceTree::from_parts(folder, &["tests"])?)
            }
            Location::Zip(path) => Ok(Archive::open(path)?.sources("")?),
            Location::LoneScript(_) | Location::Preview(_) => Ok(SourceTree::default()),
        }
    }

    fn name(&self) -> String {
        let path = self.full_path();
        let name = match self {
            Location::Zip(_) => path.file_stem(),
            _ => path.file_name(),
        };
        name.unwrap_or_default().to_string_lossy().into_owned()
    }

    fn full_path(&self) -> PathBuf {
        let path = self.path();
        match self {
            Location::Bundled(_) => path.into(),
            _ => path.canonicalize().unwrap_or(path.into()),
        }
    }
}
