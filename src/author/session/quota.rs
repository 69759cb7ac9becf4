//! Keeps a game from filling the disk.

use std::collections::BTreeMap;
use std::io;

const MOST_FILES: usize = 1000;
const MOST_MIB: usize = 64;

/// What a game has written in this run, and not yet replaced or removed.
#[derive(Default)]
pub(super) struct Quota {
    /// By plain name.
    sizes: BTreeMap<String, usize>,
    total: usize,
}

impl Quota {
    pub fn add(&mut self, name: String, bytes: usize) -> io::Result<()> {
        let size = self.sizes.get(&name).unwrap_or(&0) + bytes;
        self.replace(name, size)
    }

    /// After an error nothing has changed.
    pub fn replace(&mut self, name: String, size: usize) -> io::Result<()> {
        let old = self.sizes.get(&name);
        let total = self.total - old.unwrap_or(&0) + size;
        if old.is_none() && self.sizes.len() >= MOST_FILES || total > MOST_MIB << 20 {
            return Err(io::Error::other(format!(
                "a game may write {MOST_FILES} files, of {MOST_MIB} MiB in all"
            )));
        }
        self.sizes.insert(name, size);
        self.total = total;
        Ok(())
    }

    pub fn remove(&mut self, name: &str) {
        self.total -= self.sizes.remove(name).unwrap_or(0);
    }

    pub fn rename(&mut self, name: &str, new_name: String) {
        if let Some(size) = self.sizes.remove(name) {
            self.remove(&new_name);
            self.sizes.insert(new_name, size);
        }
    }
}
