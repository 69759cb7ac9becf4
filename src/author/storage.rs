//! Where the files that a game writes end up.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::host::Storage;
use crate::project::StagedFile;

/// The saves are one folder further down, where [`plain_name`] lets no game's file go.
const SAVES_NAME: &str = "saved";

/// A game's save folder, which is made when the first file is written.
pub struct FolderStorage {
    folder: PathBuf,
}

impl FolderStorage {
    pub fn new(folder: PathBuf) -> FolderStorage {
        FolderStorage { folder }
    }

    fn file_path(&self, name: &str) -> PathBuf {
        self.folder.join(plain_name(name))
    }

    fn save_path(&self, name: &str) -> PathBuf {
        self.folder.join(SAVES_NAME).join(name)
    }
}

/// Does something to a file, and names the file in any error.
fn with_path<T>(path: PathBuf, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<T> {
    work(&path)
        .map_err(|cause| io::Error::new(cause.kind(), format!("{}: {cause}", path.display())))
}

fn if_found<T>(path: PathBuf, work: impl FnOnce(&Path) -> io::Result<T>) -> io::Result<Option<T>> {
    with_path(path, |path| match work(path) {
        Err(error) if error.kind() == io::ErrorKind::NotFound => Ok(None),
        done => done.map(Some),
    })
}

fn read(path: PathBuf) -> io::Result<Option<Vec<u8>>> {
    if_found(path, |path| fs::read(path))
}

fn file_names(folder: PathBuf) -> io::Result<Vec<String>> {
    let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
    let names = if_found(folder, |path| {
        fs::read_dir(path)?.map(|entry| entry.map(name)).collect()
    });
    names.map(Option::unwrap_or_default)
}

fn write(path: PathBuf, bytes: &[u8]) -> io::Result<()> {
    with_path(path, |path| StagedFile::new(path, bytes)?.commit())
}

impl Storage for FolderStorage {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read(self.file_path(name))
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(self.file_path(name), bytes)
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        with_path(self.file_path(name), |path| {
            fs::create_dir_all(&self.folder)?;
            File::options()
                .append(true)
                .create(true)
                .open(path)?
                .write_all(bytes)
        })
    }

    fn remove(&mut self, name: &str) -> io::Result<bool> {
        if_found(self.file_path(name), |path| fs::remove_file(path)).map(|done| done.is_some())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<bool> {
        let new_path = self.file_path(new_name);
        if_found(self.file_path(name), |path| fs::rename(path, new_path)).map(|done| done.is_some())
    }

    fn names(&mut self) -> io::Result<Vec<String>> {
        let mut names = file_names(self.folder.clone())?;
        names.retain(|name| *name == plain_name(name));
        Ok(names)
    }

    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        read(self.save_path(name))
    }

    fn write_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        write(self.save_path(name), bytes)
    }

    fn add_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        with_path(self.save_path(name), |path| {
            // Here it could only mean that a file stands in a folder's place.
            let staged = StagedFile::new(path, bytes).map_err(io::Error::other)?;
            staged.commit_as_new()
        })
    }

    fn remove_save(&mut self, name: &str) -> io::Result<()> {
        with_path(self.save_path(name), |path| fs::remove_file(path))
    }

    fn save_names(&mut self) -> io::Result<Vec<String>> {
        file_names(self.folder.join(SAVES_NAME))
    }
}

/// The last part of a DOS or Unix path, in one case as DOS would have it, and made harmless on
/// every system.
pub(super) fn plain_name(name: &str) -> String {
    let last = name
        .rsplit(['/', '\\', ':'])
        .next()
        .unwrap_or_default()
        .to_lowercase();
    let plain = last.replace(
        |character: char| character.is_control() || "\"*<>?|".contains(character),
        "_",
    );
    let stem = plain.split('.').next().unwrap_or_default().trim();
    let is_windows_device = matches!(stem, "con" | "prn" | "aux" | "nul" | "conin$" | "conout$")
        || stem.chars().count() == 4
            && (stem.starts_with("com") || stem.starts_with("lpt"))
            && stem.ends_with(char::is_numeric);
    // Windows drops dots and spaces from the end of a name.
    let is_saves_folder = plain.trim_end_matches(['.', ' ']) == SAVES_NAME;
    // An empty stem covers `.`, `..` and hidden files.
    if stem.is_empty() || is_windows_device || is_saves_folder {
        format!("_{plain}_")
    } else {
        plain
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn no_name_leads_out_of_the_folder() {
        for (name, plain) in [
            ("C:\\SAVES\\Hero.SAV", "hero.sav"),
            ("../../up.txt", "up.txt"),
            ("a:score*.dat", "score_.dat"),
            ("..", "_.._"),
            ("saves/", "__"),
            ("COM1.txt", "_com1.txt_"),
            ("comb", "comb"),
            ("SAVED.", "_saved._"),
            ("saved/01.sav", "01.sav"),
        ] {
            assert_eq!(plain_name(name), plain);
        }
    }
}
