//! Turns the MIDI, ABC and WAV files under `music/` into sounds.
//!
//! docs/music.md has the rules as authors see them.

mod abc;
mod arrange;
mod error;
mod instruments;
mod midi;
mod score;
mod wav;

use std::collections::BTreeMap;

pub use error::{MusicError, Problem};
pub use instruments::bank;

use super::{SourceFile, SourceTree};
use crate::lang::Diagnostic;
use crate::resource::{Edition, ResourceType};

pub(super) const FOLDER: &str = "music";
pub(super) const EXTENSIONS: [&str; 4] = ["mid", "midi", "abc", "wav"];
/// Some thirty times the notes that a sound can hold.
const LARGEST_MIDI_KIB: usize = 2048;
/// A note can be one byte, and takes hundreds as it is read.
const LARGEST_ABC_KIB: usize = 512;

/// One sound that can be made from a file. Nothing is decoded until [`Piece::convert`].
#[derive(Clone, Debug, Hash)]
pub struct Piece {
    file: SourceFile,
    edition: Edition,
}

impl Piece {
    /// What scripts call it: the file's name up to the first dot.
    pub fn name(&self) -> &str {
        let stem = self.file.stem();
        stem.split_once('.').map_or(stem, |(name, _)| name)
    }

    /// The file, as messages name it.
    pub fn path(&self) -> &str {
        self.file.shown_path()
    }

    /// In SCI1.1 a recording is an audio resource, which DoSound plays as the sound of its number.
    pub fn kind(&self) -> ResourceType {
        match self.edition {
            Edition::Sci11 if self.file.has_extension("wav") => ResourceType::Audio,
            _ => ResourceType::Sound,
        }
    }

    /// Makes the resource's bytes.
    pub fn convert(&self) -> Result<Vec<u8>, MusicError> {
        let (file, edition) = (&self.file, self.edition);
        let is_abc = file.has_extension("abc");
        let largest = if is_abc {
            LARGEST_ABC_KIB
        } else {
            LARGEST_MIDI_KIB
        };
        let converted = if file.has_extension("wav") {
            wav::convert(file.bytes(), edition)
        } else if file.bytes().len() > largest << 10 {
            Err(Problem::FileTooLarge(largest))
        } else if is_abc {
            let text = file.text().map_err(Box::new).map_err(Problem::Text);
            text.and_then(|text| arrange::convert(&abc::read(&text)?, edition))
        } else {
            midi::read(file.bytes()).and_then(|score| arrange::convert(&score, edition))
        };
        converted.map_err(|problem| problem.in_file(file))
    }
}

/// Lists a tree's sounds in order of name, with the names that are given twice.
pub fn discover(tree: &SourceTree) -> (Vec<Piece>, Vec<Diagnostic>) {
    let mut pieces = BTreeMap::new();
    let (mut problems, edition) = (Vec::new(), tree.edition());
    let is_sound = |file: &SourceFile| EXTENSIONS.iter().any(|it| file.has_extension(it));
    for file in (tree.files()).filter(|file| file.is_under(FOLDER) && is_sound(file)) {
        let piece = Piece {
            file: file.clone(),
            edition,
        };
        if let Some(first) = pieces.insert(piece.name().to_owned(), piece) {
            let (name, first) = (first.name().into(), first.file.shown_path().into());
            problems.push(Problem::Twice { name, first }.in_file(file).into());
        }
    }
    (pieces.into_values().collect(), problems)
}
