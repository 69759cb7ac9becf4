//! Storage for play that nobody sees, and that may come to nothing.

use std::io;

use crate::host::Storage;

/// Reads the real files, and only pretends to change them.
pub(super) struct Rehearsal<'a>(pub &'a mut dyn Storage);

impl Storage for Rehearsal<'_> {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn append(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove(&mut self, name: &str) -> io::Result<bool> {
        Ok(self.0.read(name)?.is_some())
    }

    fn rename(&mut self, name: &str, _: &str) -> io::Result<bool> {
        self.remove(name)
    }

    fn names(&mut self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read_save(name)
    }

    fn write_save(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn add_save(&mut self, _: &str, _: &[u8]) -> io::Result<()> {
        Ok(())
    }

    fn remove_save(&mut self, _: &str) -> io::Result<()> {
        Ok(())
    }

    fn save_names(&mut self) -> io::Result<Vec<String>> {
        self.0.save_names()
    }
}
