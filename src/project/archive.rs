//! A game in a zip, which is read where it lies. No entry's name ever becomes a path on the disk.

use std::collections::BTreeMap;
use std::fs::File;
use std::io::{self, BufReader};
use std::path::{Path, PathBuf};

use zip::ZipArchive;
use zip::result::ZipError;

use super::companion::INI_NAME;
use super::confined::{Allowance, read_whole};
use super::manifest::MANIFEST_NAME;
use super::source_tree::{MAX_ENTRIES, is_litter, is_source};
use super::{ProjectError, SourceError, SourceTree};
use crate::resource::volume::MAP_NAME;
use crate::resource::{Foreign, GameFiles, find_in_any_case};

pub(super) struct Archive {
    zip: ZipArchive<BufReader<File>>,
    /// The zip's path, and the game's folder in it.
    pub shown_folder: PathBuf,
    /// The game's files by their paths from that folder, each with its index and size.
    entries: BTreeMap<String, (usize, u64)>,
    allowance: Allowance,
}

impl Archive {
    /// The game is in the folder nearest the top that has one.
    pub fn open(path: &Path) -> Result<Archive, ProjectError> {
        let unreadable = |cause| ProjectError::Zip {
            path: path.into(),
            cause,
        };
        let file = File::open(path).map_err(|cause| unreadable(cause.into()))?;
        let zip = ZipArchive::new(BufReader::new(file)).map_err(unreadable)?;
        if zip.len() > MAX_ENTRIES {
            return Err(SourceError::TooManyFiles(path.into()).into());
        }
        let mut entries = list(&zip).map_err(unreadable)?;
        let folder = game_folder(path, &entries)?;
        entries = (entries.into_iter())
            .filter_map(|(name, entry)| Some((name.strip_prefix(&folder)?.to_owned(), entry)))
            .collect();
        Ok(Archive {
            zip,
            shown_folder: path
                .components()
                .chain(Path::new(folder.trim_start_matches('/')).components())
                .collect(),
            entries,
            allowance: Allowance::new(),
        })
    }

    pub fn holds(&self, name: &str) -> bool {
        (self.entries.keys()).any(|own| own.eq_ignore_ascii_case(name))
    }

    /// The source files under `folder`, which is empty or ends in `/`, by their paths from there.
    pub fn sources(&mut self, folder: &str) -> Result<SourceTree, SourceError> {
        let mut tree = SourceTree::new(self.shown_folder.join(folder));
        let is_wanted = |name: &str| {
            let top = name.get(..folder.len());
            top.is_some_and(|top| top.eq_ignore_ascii_case(folder)) && is_source(Path::new(name))
        };
        let mut wanted = self.entries.clone();
        wanted.retain(|name, _| is_wanted(name));
        let unreadable = |path, cause| SourceError::Read { path, cause };
        let total = wanted.values().map(|entry| entry.1);
        (self.allowance.spend(total.fold(0, u64::saturating_add)))
            .map_err(|cause| unreadable(self.shown_folder.clone(), cause))?;
        for (name, entry) in wanted {
            let bytes = (self.unpack(entry))
                .map_err(|cause| unreadable(self.shown_folder.join(&name), cause))?;
            tree.insert(&name[folder.len()..], bytes);
        }
        tree.check_parsed_size().map(|()| tree)
    }

    fn unpack(&mut self, (index, size): (usize, u64)) -> io::Result<Vec<u8>> {
        read_whole(self.zip.by_index(index)?, size)
    }
}

impl GameFiles for Archive {
    fn names(&self) -> Vec<String> {
        let names = self.entries.keys().filter(|name| !name.contains('/'));
        names.cloned().collect()
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let name = find_in_any_case(self.entries.keys(), name)?
            .ok_or_else(|| io::Error::new(io::ErrorKind::NotFound, "the zip has no such file"))?;
        let entry = self.entries[name];
        self.allowance.spend(entry.1)?;
        self.unpack(entry)
    }
}

/// Each file's path, which begins with `/` and has `/` between its parts.
fn list(zip: &ZipArchive<BufReader<File>>) -> Result<BTreeMap<String, (usize, u64)>, ZipError> {
    let mut entries = BTreeMap::new();
    for index in 0..zip.len() {
        let entry = zip.by_index_data(index)?;
        let name = entry.name()?;
        // Some tools for Windows write its own separator.
        let parts = || (name.split(['/', '\\'])).filter(|&part| !matches!(part, "" | "."));
        if entry.is_file() && !parts().any(|part| part == ".." || is_litter(Path::new(part))) {
            let path = parts().flat_map(|part| ["/", part]).collect();
            entries.insert(path, (index, entry.size()));
        }
    }
    Ok(entries)
}

/// Ends in `/`.
fn game_folder<T>(zip: &Path, entries: &BTreeMap<String, T>) -> Result<String, ProjectError> {
    let files = || entries.keys().filter_map(|path| path.rsplit_once('/'));
    let is_mark = |name: &str| {
        [MANIFEST_NAME, MAP_NAME, INI_NAME]
            .iter()
            .any(|mark| mark.eq_ignore_ascii_case(name))
    };
    let mut folders: Vec<_> = files()
        .filter(|(_, name)| is_mark(name))
        .map(|(folder, _)| (folder.matches('/').count(), folder))
        .collect();
    folders.sort_unstable();
    folders.dedup();
    match folders[..] {
        [(depth, one), (other_depth, other), ..] if depth == other_depth => {
            let folders = [one, other].map(|folder| folder.trim_start_matches('/').to_owned());
            Err(ProjectError::SeveralGames(zip.into(), folders))
        }
        [(_, folder), ..] => Ok(format!("{folder}/")),
        [] => {
            let names: Vec<_> = files().map(|(_, name)| name.to_owned()).collect();
            Err(ProjectError::not_a_game(zip, Foreign::of_files(&names)))
        }
    }
}
