//! Where a game's files live: a folder on the desktop, a map in tests.

use std::collections::BTreeMap;
use std::io;

/// Names are as the game gives them. An implementation must keep them from reaching anywhere else.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Makes the file if need be.
    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Whether there was such a file.
    fn remove(&mut self, name: &str) -> io::Result<bool>;

    /// Whether there was such a file. It replaces one that has the new name.
    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<bool>;

    /// Those of the files that the game has written.
    fn names(&mut self) -> io::Result<Vec<String>>;

    /// Saves have plain names of the machine's choosing, and lie where no game's file can.
    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// If this fails, or the process dies meanwhile, an earlier save of this name is still whole.
    fn write_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// Fails with [`io::ErrorKind::AlreadyExists`] rather than replace one.
    fn add_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove_save(&mut self, name: &str) -> io::Result<()>;

    fn save_names(&mut self) -> io::Result<Vec<String>>;

    /// Its files, if they are where a copy of a game can take them along.
    fn in_memory(&self) -> Option<&MemoryStorage> {
        None
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct MemoryStorage {
    pub files: BTreeMap<String, Vec<u8>>,
    pub saves: BTreeMap<String, Vec<u8>>,
}

impl Storage for MemoryStorage {
    fn in_memory(&self) -> Option<&MemoryStorage> {
        Some(self)
    }

    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.get(name).cloned())
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.files.entry(name.to_owned()).or_default().extend(bytes);
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<bool> {
        Ok(self.files.remove(name).is_some())
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<bool> {
        let bytes = self.files.remove(name);
        Ok(bytes
            .map(|bytes| self.files.insert(new_name.into(), bytes))
            .is_some())
    }

    fn names(&mut self) -> io::Result<Vec<String>> {
        Ok(self.files.keys().cloned().collect())
    }

    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.saves.get(name).cloned())
    }

    fn write_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.saves.insert(name.to_owned(), bytes.to_vec());
        Ok(())
    }

    fn add_save(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        match self.saves.contains_key(name) {
            true => Err(io::ErrorKind::AlreadyExists.into()),
            false => self.write_save(name, bytes),
        }
    }

    fn remove_save(&mut self, name: &str) -> io::Result<()> {
        self.saves.remove(name);
        Ok(())
    }

    fn save_names(&mut self) -> io::Result<Vec<String>> {
        Ok(self.saves.keys().cloned().collect())
    }
}
