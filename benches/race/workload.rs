//! What is raced, and how it becomes a game.

use std::fs;
use std::path::{Path, PathBuf};

use underbits::project::Location;

use crate::scripts::{self, FOLDER, SCRIPTS};

const SCI11: &str = "\n; target = \"sci11\"\n";

/// Plain objects have the name of their view.
#[derive(Clone, Copy)]
pub enum Scene {
    Colliding(&'static str),
    Crowd(&'static str),
    Mixed(&'static str),
    Library,
    /// In SCI1.1, colliding, at the size that the kernel works out for each row.
    Scaled(&'static str),
    ScaledCrowd(&'static str),
    /// In SCI1.1, at the size that the class library gives each row.
    ScaledLibrary,
}

impl Scene {
    /// Roughly what a cycle takes ScummVM, in seconds.
    pub fn scummvm_cycle(self, actors: u16) -> f64 {
        let actors = f64::from(actors);
        // The search of the cast ends at the first member that is in the way.
        let (microseconds, searched) = match self {
            Scene::Colliding(_) | Scene::Mixed(_) | Scene::Scaled(_) => (10.0, actors.min(350.0)),
            Scene::Crowd(_) | Scene::ScaledCrowd(_) => (10.0, 0.0),
            Scene::Library | Scene::ScaledLibrary => (35.0, actors),
        };
        actors * (microseconds + 0.35 * searched) / 1e6
    }
}

#[derive(Clone, Copy)]
pub enum Work {
    Script,
    /// With the number of actors. A round is a cycle.
    Animation(Scene, u16),
}

#[derive(Clone, Copy)]
pub struct Workload {
    pub name: &'static str,
    pub work: Work,
    pub rounds: u16,
}

/// ScummVM takes about two seconds over each, or more where underbits would take under 10 ms.
const ANIMATIONS: [(&str, Scene, u16, u16); 23] = [
    ("cast-10", Scene::Colliding("medium"), 10, 15_000),
    ("cast-100", Scene::Colliding("medium"), 100, 700),
    ("cast-1000", Scene::Colliding("medium"), 1000, 50),
    ("crowd-1000", Scene::Crowd("medium"), 1000, 200),
    ("small-10", Scene::Colliding("small"), 10, 20_000),
    ("small-100", Scene::Colliding("small"), 100, 700),
    ("small-1000", Scene::Colliding("small"), 1000, 50),
    ("small-crowd-1000", Scene::Crowd("small"), 1000, 250),
    ("large-10", Scene::Colliding("large"), 10, 8000),
    ("large-100", Scene::Colliding("large"), 100, 500),
    ("large-1000", Scene::Colliding("large"), 1000, 40),
    ("large-crowd-1000", Scene::Crowd("large"), 1000, 80),
    ("mixed-10", Scene::Mixed("medium"), 10, 18_000),
    ("mixed-100", Scene::Mixed("medium"), 100, 1000),
    ("library-100", Scene::Library, 100, 300),
    ("library-1000", Scene::Library, 1000, 15),
    ("library-10000", Scene::Library, 10_000, 30),
    ("scaled-10", Scene::Scaled("medium"), 10, 15_000),
    ("scaled-100", Scene::Scaled("medium"), 100, 700),
    ("scaled-1000", Scene::Scaled("medium"), 1000, 50),
    ("scaled-large-100", Scene::Scaled("large"), 100, 500),
    ("scaled-crowd-1000", Scene::ScaledCrowd("medium"), 1000, 200),
    ("scaled-library-100", Scene::ScaledLibrary, 100, 300),
];

impl Workload {
    pub fn all() -> impl Iterator<Item = Workload> {
        let scripts = SCRIPTS.map(|(name, rounds)| (name, Work::Script, rounds));
        let animations = ANIMATIONS
            .map(|(name, scene, actors, rounds)| (name, Work::Animation(scene, actors), rounds));
        (scripts.into_iter().chain(animations)).map(|(name, work, rounds)| Self {
            name,
            work,
            rounds,
        })
    }

    pub fn with_rounds(self, rounds: u16) -> Self {
        Self { rounds, ..self }
    }

    /// False where a single cycle would take it half a minute.
    pub fn suits_scummvm(self) -> bool {
        const LONGEST_CYCLE: f64 = 10.0;
        match self.work {
            Work::Script => true,
            Work::Animation(scene, actors) => scene.scummvm_cycle(actors) < LONGEST_CYCLE,
        }
    }

    pub fn nanoseconds_per_actor(self, seconds: f64) -> Option<f64> {
        let Work::Animation(_, actors) = self.work else {
            return None;
        };
        Some(seconds * 1e9 / f64::from(actors) / f64::from(self.rounds))
    }

    fn source(self) -> String {
        let Work::Animation(scene, actors) = self.work else {
            return scripts::source(self.name, self.rounds);
        };
        let plain = |view: &str, solid: &str, mixed: &str| {
            let text = scripts::source("plain", self.rounds);
            format!(
                "{text}(define LOOK (view {view})) (define SOLID {solid}) (define MIXED {mixed})"
            )
        };
        let text = match scene {
            Scene::Colliding(view) => plain(view, "TRUE", "FALSE"),
            Scene::Crowd(view) => plain(view, "FALSE", "FALSE"),
            Scene::Mixed(view) => plain(view, "TRUE", "TRUE"),
            Scene::Library => scripts::source("library", self.rounds),
            Scene::Scaled(view) => plain(view, "TRUE", "FALSE") + SCI11,
            Scene::ScaledCrowd(view) => plain(view, "FALSE", "FALSE") + SCI11,
            Scene::ScaledLibrary => scripts::source("library", self.rounds) + SCI11,
        };
        format!("{text}(define ACTORS {actors})\n")
    }

    /// Returns the game's folder, which lies in `scratch`.
    pub fn build(self, scratch: &Path) -> PathBuf {
        let [art, script, game] = ["art", "workload.sc", "game"].map(|name| scratch.join(name));
        fs::create_dir_all(&art).unwrap();
        for file in fs::read_dir(Path::new(FOLDER).join("art")).unwrap() {
            let file = file.unwrap();
            fs::copy(file.path(), art.join(file.file_name())).unwrap();
        }
        fs::write(&script, self.source()).unwrap();
        if let Err(error) = Location::LoneScript(script).build(&game) {
            panic!("{} does not build: {error}", self.name);
        }
        game
    }
}
