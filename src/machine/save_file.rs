//! A save as bytes: the seal, a label, and then, deflated, the record by name and the state.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use postcard::ser_flavors::Size;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::SnapshotError;
use super::seal::Seal;

const VERSION: u16 = 1;
/// Unpacked. A usual game's state takes a three-hundredth of this.
pub const LARGEST_STATE: usize = 128 << 20;

/// What can be known of a save without unpacking it, even if another build made it.
pub trait Label: Serialize + DeserializeOwned {
    /// How this kind of save begins.
    const MARK: &'static [u8];
    /// Packed. It bounds what a game can put on the disk.
    const MOST_MIB: usize;
}

#[derive(Debug, Clone)]
pub struct SaveFile<L> {
    pub label: L,
    scripts: u32,
    packed: Vec<u8>,
}

/// What a build can use of a save.
pub struct Unpacked<S> {
    /// Only for the scripts that made it.
    pub state: Option<S>,
    pub record: Option<String>,
}

impl<L: Label> SaveFile<L> {
    const SEAL: Seal = Seal {
        mark: L::MARK,
        version: VERSION,
    };

    /// Fails if the contents come to more than `most` bytes before they are packed.
    pub(super) fn new(
        label: L,
        scripts: u32,
        contents: (Option<&str>, impl Serialize),
        most: usize,
    ) -> Result<Self, SnapshotError> {
        // Plain data into growing buffers: none of this can fail.
        let size = postcard::serialize_with_flavor(&contents, Size::default()).unwrap_or(0);
        if size > most {
            return Err(SnapshotError::TooLarge);
        }
        let contents = postcard::to_extend(&contents, Vec::with_capacity(size)).unwrap_or_default();
        let mut encoder = DeflateEncoder::new(Vec::new(), Compression::fast());
        let packed = encoder.write_all(&contents).and_then(|()| encoder.finish());
        let mut packed = packed.unwrap_or_default();
        packed.shrink_to_fit();
        match packed.len() > L::MOST_MIB << 20 {
            true => Err(SnapshotError::TooLarge),
            false => Ok(Self {
                label,
                scripts,
                packed,
            }),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, SnapshotError> {
        let opened = Self::SEAL.open(bytes)?;
        let (label, rest) =
            postcard::take_from_bytes(opened.body).or(Err(SnapshotError::Damaged))?;
        Ok(Self {
            label,
            scripts: opened.scripts,
            packed: rest.to_vec(),
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let label = postcard::to_stdvec(&self.label).unwrap_or_default();
        Self::SEAL.close(self.scripts, &[&label[..], &self.packed].concat())
    }

    /// The bytes that it takes in memory.
    pub fn size(&self) -> usize {
        size_of::<Self>() + self.packed.len()
    }

    /// `scripts` is the checksum of the game that wants it.
    pub(super) fn unpack<S: DeserializeOwned>(
        &self,
        scripts: u32,
    ) -> Result<Unpacked<S>, SnapshotError> {
        let mut bytes = Vec::new();
        let mut unpacked = DeflateDecoder::new(&self.packed[..]).take(LARGEST_STATE as u64);
        (unpacked.read_to_end(&mut bytes)).or(Err(SnapshotError::Damaged))?;
        let (record, state) = postcard::take_from_bytes(&bytes).or(Err(SnapshotError::Damaged))?;
        let state = (scripts == self.scripts).then(|| postcard::from_bytes(state));
        Ok(Unpacked {
            state: state.transpose().or(Err(SnapshotError::Damaged))?,
            record,
        })
    }
}
