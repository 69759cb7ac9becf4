//! What stands between a game in play and its storage.

use std::collections::BTreeMap;
use std::io;

use super::quota::Quota;
use crate::author::output::print;
use crate::author::storage::plain_name;
use crate::host::{MemoryStorage, Storage};
use crate::project::ShippedFiles;
use crate::resource::text;
use crate::vm::Cause;

/// The file that the class library's `Trace` writes to.
const TRACE_NAME: &str = "trace.txt";

/// A game empties a file and then writes it line by line. Its lines are gathered and stored in one
/// step, so that a full disk or a killed process leaves the old file whole.
pub(super) struct SessionStorage {
    kept: Box<dyn Storage>,
    /// Read if the game has written no file of the name.
    pub shipped: ShippedFiles,
    /// By plain name.
    unstored: BTreeMap<String, Unstored>,
    quota: Quota,
    failures: Vec<Cause>,
    /// The game has learnt something that the same input might not tell it again.
    pub has_told: bool,
    pub prints_trace: bool,
}

struct Unstored {
    name: String,
    bytes: Vec<u8>,
    replaces: bool,
}

impl SessionStorage {
    pub fn new(kept: Box<dyn Storage>, shipped: ShippedFiles) -> SessionStorage {
        SessionStorage {
            kept,
            shipped,
            unstored: BTreeMap::new(),
            quota: Quota::default(),
            failures: Vec::new(),
            has_told: false,
            prints_trace: true,
        }
    }

    /// For what is not the game's own doing.
    pub fn kept(&mut self) -> &mut dyn Storage {
        &mut *self.kept
    }

    /// Stores what the game has written, and returns what could not be.
    pub fn flush(&mut self) -> Vec<Cause> {
        self.store();
        std::mem::take(&mut self.failures)
    }

    fn store(&mut self) {
        while let Some((_, file)) = self.unstored.pop_first() {
            let stored = match file.replaces {
                true => self.kept.write(&file.name, &file.bytes),
                false => self.kept.append(&file.name, &file.bytes),
            };
            self.failures.extend(stored.err().map(|error| Cause::File {
                name: file.name,
                reason: error.to_string(),
            }));
        }
    }

    /// Finds out whether a file can be written, without harm to it.
    fn open(&mut self, name: &str) -> io::Result<()> {
        self.spend(name, 0)?;
        (self.kept.append(name, &[])).inspect_err(|_| self.has_told = true)
    }

    fn spend(&mut self, name: &str, bytes: usize) -> io::Result<()> {
        (self.quota.add(plain_name(name), bytes)).inspect_err(|_| self.has_told = true)
    }

    fn unstored(&mut self, name: &str) -> &mut Unstored {
        (self.unstored.entry(plain_name(name))).or_insert_with(|| Unstored {
            name: name.into(),
            bytes: Vec::new(),
            replaces: false,
        })
    }

    fn for_files(&mut self) -> &mut dyn Storage {
        self.store();
        self.for_saves()
    }

    fn for_saves(&mut self) -> &mut dyn Storage {
        self.has_told = true;
        self.kept()
    }
}

impl Storage for SessionStorage {
    fn in_memory(&self) -> Option<&MemoryStorage> {
        self.kept.in_memory()
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        match self.for_files().read(name) {
            Ok(Some(bytes)) => Ok(Some(bytes)),
            unkept => self
                .shipped
                .read(&plain_name(name))?
                .map_or(unkept, |bytes| Ok(Some(bytes))),
        }
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.open(name)?;
        (self.quota.replace(plain_name(name), bytes.len()))
            .inspect_err(|_| self.has_told = true)?;
        let file = self.unstored(name);
        (file.bytes, file.replaces) = (bytes.into(), true);
        Ok(())
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if bytes.is_empty() {
            return self.open(name);
        }
        self.spend(name, bytes.len())?;
        if self.prints_trace && name.eq_ignore_ascii_case(TRACE_NAME) {
            print(text::decode(bytes)).map_err(io::Error::other)?;
        }
        self.unstored(name).bytes.extend(bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<bool> {
        (self.for_files().remove(name)).inspect(|_| self.quota.remove(&plain_name(name)))
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<bool> {
        (self.for_files().rename(name, new_name))
            .inspect(|_| self.quota.rename(&plain_name(name), plain_name(new_name)))
    }

    fn names(&mut self) -> io::Result<Vec<String>> {
        self.for_files().names()
    }

    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.for_saves().read_save(name)
    }

    fn write_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.for_saves().write_save(name, bytes)
    }

    fn add_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.for_saves().add_save(name, bytes)
    }

    fn remove_save(&mut self, name: &str) -> io::Result<()> {
        self.for_saves().remove_save(name)
    }

    fn save_names(&mut self) -> io::Result<Vec<String>> {
        self.for_saves().save_names()
    }
}
