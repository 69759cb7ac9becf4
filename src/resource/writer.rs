//! Builds a resource that has tables of offsets to its own later parts.

use super::volume::MAX_RESOURCE_SIZE;
use super::{FormatError, push_u16};

#[derive(Default)]
pub(super) struct Writer(Vec<u8>);

impl Writer {
    pub fn position(&self) -> usize {
        self.0.len()
    }

    pub fn u8(&mut self, byte: u8) {
        self.0.push(byte);
    }

    pub fn u16(&mut self, word: u16) {
        push_u16(&mut self.0, word);
    }

    pub fn bytes(&mut self, bytes: &[u8]) {
        self.0.extend(bytes);
    }

    /// Leaves room for a table, and says where.
    pub fn reserve_words(&mut self, count: usize) -> usize {
        let table = self.position();
        self.0.resize(table + 2 * count, 0);
        table
    }

    /// An offset too large for a word belongs to a resource that `finish` will refuse.
    pub fn set_word(&mut self, table: usize, index: usize, offset: usize) {
        self.0[table + 2 * index..][..2].copy_from_slice(&(offset as u16).to_le_bytes());
    }

    pub fn set_bytes(&mut self, at: usize, bytes: &[u8]) {
        self.0[at..][..bytes.len()].copy_from_slice(bytes);
    }

    pub fn set_long(&mut self, at: usize, value: usize) {
        self.set_bytes(at, &(value as u32).to_le_bytes());
    }

    pub fn invalid(&self, what: &'static str) -> FormatError {
        let at = self.position();
        FormatError::Invalid { what, at }
    }

    pub fn finish(self) -> Result<Vec<u8>, FormatError> {
        check_size("its size in bytes", self.position(), MAX_RESOURCE_SIZE)?;
        Ok(self.0)
    }
}

pub(super) fn check_size(what: &'static str, size: usize, limit: usize) -> Result<(), FormatError> {
    if size > limit {
        return Err(FormatError::TooLarge { what, size, limit });
    }
    Ok(())
}
