//! A checked cursor over little-endian bytes.

use byteorder::{ByteOrder, LittleEndian};

/// Why bytes are not, or a value cannot become, a resource.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("it is cut short: byte {wanted} is needed, and it has only {size}")]
    CutShort { wanted: usize, size: usize },
    #[error("{what} at byte {at}")]
    Invalid { what: &'static str, at: usize },
    #[error("{what} is {size}, and SCI allows {limit} at most")]
    TooLarge {
        what: &'static str,
        size: usize,
        limit: usize,
    },
    /// Says what it does, as in "has too many events".
    #[error("it {0}")]
    Excessive(&'static str),
}

#[derive(Debug, Clone, Copy)]
pub struct Reader<'a> {
    bytes: &'a [u8],
    position: usize,
}

impl<'a> Reader<'a> {
    pub fn new(bytes: &'a [u8]) -> Self {
        Self::at(bytes, 0)
    }

    pub fn at(bytes: &'a [u8], position: usize) -> Self {
        Self { bytes, position }
    }

    pub fn position(&self) -> usize {
        self.position
    }

    pub fn is_at_end(&self) -> bool {
        self.position >= self.bytes.len()
    }

    pub fn peek(&self) -> Option<u8> {
        self.bytes.get(self.position).copied()
    }

    pub fn take(&mut self, count: usize) -> Result<&'a [u8], FormatError> {
        let wanted = self.position.saturating_add(count);
        let size = self.bytes.len();
        let taken = self.bytes.get(self.position..wanted);
        self.position = wanted;
        taken.ok_or(FormatError::CutShort { wanted, size })
    }

    pub fn u8(&mut self) -> Result<u8, FormatError> {
        Ok(self.take(1)?[0])
    }

    pub fn i8(&mut self) -> Result<i8, FormatError> {
        Ok(self.u8()? as i8)
    }

    pub fn u16(&mut self) -> Result<u16, FormatError> {
        self.take(2).map(LittleEndian::read_u16)
    }

    pub fn i16(&mut self) -> Result<i16, FormatError> {
        self.take(2).map(LittleEndian::read_i16)
    }

    pub fn u32(&mut self) -> Result<u32, FormatError> {
        self.take(4).map(LittleEndian::read_u32)
    }

    pub fn words(&mut self, count: usize) -> Result<Vec<u16>, FormatError> {
        let bytes = self.take(count.saturating_mul(2))?;
        Ok(bytes.chunks_exact(2).map(LittleEndian::read_u16).collect())
    }

    /// An error that points at the current position.
    pub fn invalid(&self, what: &'static str) -> FormatError {
        let at = self.position;
        FormatError::Invalid { what, at }
    }
}

pub fn push_u16(bytes: &mut Vec<u8>, word: u16) {
    bytes.extend(word.to_le_bytes());
}
