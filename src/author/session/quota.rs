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
        let is_one_too_many = self.sizes.len() >= MOST_FILES && !self.sizes.contains_key(&name);
        if is_one_too_many || self.total + bytes > MOST_MIB << 20 {
            return Err(io::Error::other(format!(
                "a game may write {MOST_FILES} files, of {MOST_MIB} MiB in all"
            )));
        }
        *self.sizes.entry(name).or_default() += bytes;
        self.total += bytes;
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
