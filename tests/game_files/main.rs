//! Games as they are handed round: maps, volumes, patch files, zips, and other engines' folders.

mod early;
mod foreign;
mod packing;
mod sci11;
mod volumes;
mod zips;

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use tempfile::TempDir;
use underbits::project::{self, Game, Location, ProjectError};
use underbits::resource::volume::{self, MAP_NAME};
use underbits::resource::{ResourceId, Resources};

type Files = BTreeMap<String, Vec<u8>>;

const END_OF_MAP: [u8; 6] = [0xFF; 6];

/// A map and its volumes, put together by hand.
#[derive(Default)]
struct Disks {
    map: Vec<u8>,
    volumes: Files,
}

impl Disks {
    fn entry(&mut self, id: ResourceId, volume: u32, offset: usize) {
        self.map.extend(packed_id(id).to_le_bytes());
        self.map
            .extend((volume << 26 | offset as u32).to_le_bytes());
    }

    fn packed(&mut self, id: ResourceId, volume: u32, method: u16, size: usize, data: &[u8]) {
        let bytes = self
            .volumes
            .entry(format!("resource.{volume:03}"))
            .or_default();
        bytes.extend(b"dead space");
        let offset = bytes.len();
        let header = [packed_id(id), data.len() as u16 + 4, size as u16, method];
        bytes.extend(header.into_iter().flat_map(u16::to_le_bytes));
        bytes.extend(data);
        self.entry(id, volume, offset);
    }

    fn stored(&mut self, id: ResourceId, volume: u32, data: &[u8]) {
        self.packed(id, volume, 0, data.len(), data);
    }

    fn files(mut self) -> Files {
        self.map.extend(END_OF_MAP);
        self.volumes.insert(MAP_NAME.into(), self.map);
        self.volumes
    }
}

fn packed_id(id: ResourceId) -> u16 {
    (id.kind as u16) << 11 | id.number
}

fn files_of(resources: &Resources) -> Files {
    let files = volume::write(resources).unwrap().files();
    Files::from_iter(files.into_iter().map(|(name, bytes)| (name.into(), bytes)))
}

/// A built game that traces a word.
fn saying(word: &str) -> Resources {
    let script = format!("(procedure (main) (Trace \"{word}\"))");
    project::lone_script("say.sc", &script).unwrap().resources
}

fn folder_with(files: &Files) -> TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

fn open(files: &Files) -> Result<Game, ProjectError> {
    project::open(folder_with(files).path())
}

fn check(path: &Path) -> Result<Game, ProjectError> {
    Location::find(path)?.check()
}

#[path = "../support/mod.rs"]
mod support;

fn trace_of(game: Game) -> Vec<String> {
    let outcome = support::run(game.resources, true);
    assert_eq!(outcome.fault, None);
    outcome.lines
}

#[track_caller]
fn assert_says(error: impl ToString, phrase: &str) {
    let message = error.to_string();
    assert!(message.contains(phrase), "no {phrase:?} in: {message}");
}
