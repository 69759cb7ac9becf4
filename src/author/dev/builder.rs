//! Builds a game again and again, and converts only the art that has changed.

use std::path::Path;

use rayon::prelude::*;

use crate::lang::Diagnostic;
use crate::project::{Game, Location, Numbers, ProjectError, SourceTree, hash_of};
use crate::resource::ResourceError;

pub(super) const TESTS_FOLDER: &str = "tests";

/// A game whose every resource has been made.
#[derive(Debug, Clone)]
pub struct Build {
    pub game: Game,
    /// A project's source.
    pub(super) tree: SourceTree,
}

/// A failure has at least one error, and the warnings.
pub type Built = Result<Build, Vec<Diagnostic>>;

pub struct Builder {
    /// Whether cut-scenes print each statement as they run it.
    pub traces_scenes: bool,
    location: Location,
    /// The last that compiled, for its converted art.
    earlier: Game,
    /// The files as they were last read, for those that need not be parsed again.
    last_read: SourceTree,
    /// A hash of what the last build was made from.
    last_source: Option<u64>,
    /// Numbers must hold from build to build even if the lock file cannot be written.
    unwritten_numbers: Numbers,
}

fn source_hash(tree: &SourceTree) -> u64 {
    let files = tree.files().filter(|file| !file.is_under(TESTS_FOLDER));
    hash_of(Vec::from_iter(files))
}

fn problems(error: impl Into<ProjectError>) -> Vec<Diagnostic> {
    match error.into() {
        ProjectError::Problems(problems) => problems,
        error => vec![Diagnostic::error(error.to_string())],
    }
}

impl Builder {
    pub fn new(location: Location) -> Builder {
        Builder {
            traces_scenes: false,
            location,
            earlier: Game::default(),
            last_read: SourceTree::default(),
            last_source: None,
            unwritten_numbers: Numbers::default(),
        }
    }

    /// Where the game's files lie, unless it is bundled or in a zip.
    pub fn folder(&self) -> Option<&Path> {
        match &self.location {
            Location::Project(folder) | Location::Companion(folder) | Location::Built(folder) => {
                Some(folder)
            }
            _ => None,
        }
    }

    /// Nothing if the game is just as it was at the last call.
    pub fn build(&mut self) -> Option<Built> {
        let built = match self.location.clone() {
            Location::Project(folder) => self.build_project(&folder),
            Location::Bundled(mut tree) => {
                tree.traces_scenes = self.traces_scenes;
                let game = Location::Bundled(tree.clone()).open(None);
                game.map_err(problems)
                    .map(|game| Some(Build { game, tree }))
            }
            Location::Companion(_) => self.adopt(self.location.check()),
            _ => self.adopt(self.location.open(None)),
        };
        // After an error there is always something to tell: at least that it is gone.
        built.inspect_err(|_| self.last_source = None).transpose()
    }

    fn is_new(&mut self, source: u64) -> bool {
        self.last_source.replace(source) != Some(source)
    }

    /// Takes a game that is not one of our projects as it comes.
    fn adopt(
        &mut self,
        game: Result<Game, ProjectError>,
    ) -> Result<Option<Build>, Vec<Diagnostic>> {
        let (game, tree) = (game.map_err(problems)?, SourceTree::default());
        let contents = (game.resources.ids()).map(|id| (id, game.resources.get(id).ok()));
        Ok(self
            .is_new(hash_of(Vec::from_iter(contents)))
            .then_some(Build { game, tree }))
    }

    fn reuse_art(&mut self, game: &mut Game) {
        game.resources.reuse(&self.earlier.resources);
        for (number, picture) in &mut game.pictures {
            if let Some(earlier) = self.earlier.pictures.get(number)
                && hash_of(earlier) == hash_of(&*picture)
            {
                *picture = earlier.clone();
            }
        }
        self.earlier = game.clone();
    }

    fn build_project(&mut self, folder: &Path) -> Result<Option<Build>, Vec<Diagnostic>> {
        let mut tree = SourceTree::from_folder(folder).map_err(problems)?;
        tree.traces_scenes = self.traces_scenes;
        self.unwritten_numbers.write_in_tree(&mut tree);
        tree.reuse(&self.last_read);
        self.last_read = tree.clone();
        if !self.is_new(source_hash(&tree)) {
            return Ok(None);
        }
        let mut game = Game::of_project(&tree).map_err(problems)?;
        self.reuse_art(&mut game);
        let ids = Vec::from_iter(game.resources.ids()).into_par_iter();
        let unmade = ids.filter_map(|id| game.resources.get(id).err());
        let errors = unmade.map(|error| match error {
            ResourceError::Unmade { reason, .. } => Diagnostic::error(reason),
            _ => Diagnostic::error(error.to_string()),
        });
        let mut errors: Vec<_> = errors.collect();
        errors.dedup();
        if !errors.is_empty() {
            return Err(errors);
        }
        if let Err(error) = game.numbers.write(folder) {
            game.warnings.push(Diagnostic::warning(error.to_string()));
            self.unwritten_numbers = game.numbers.clone();
        }
        // So that writing leads to no build of its own.
        game.numbers.write_in_tree(&mut tree);
        self.last_source = Some(source_hash(&tree));
        Ok(Some(Build { game, tree }))
    }
}
