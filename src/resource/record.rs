//! A resource as it lies in a volume: a header, and the data, which may be packed.

use std::ops::RangeInclusive;

use super::map::{TYPE_MARK, pack_id};
use super::packing::Method;
use super::{Edition, FormatError, Reader, ResourceId, push_u16, script};

/// The ways of packing that SCI01 and SCI1 have. They give number 2 a new meaning.
const NEWER_METHODS: RangeInclusive<u16> = 2..=4;
const STORED: u16 = 0;

pub(super) struct Record {
    offset: usize,
    method: u16,
    size: usize,
    packed: Vec<u8>,
}

/// What a header begins with, and how many of its own bytes its first size counts.
fn opening(id: ResourceId, edition: Edition) -> (Vec<u8>, u16) {
    let [low, high] = id.number.to_le_bytes();
    match edition {
        Edition::Sci11 => (vec![TYPE_MARK | id.kind as u8, low, high], 0),
        Edition::Early | Edition::Late => (pack_id(id).to_le_bytes().into(), 4),
    }
}

impl Record {
    pub fn read(
        mut volume: Reader<'_>,
        id: ResourceId,
        edition: Edition,
    ) -> Result<Self, FormatError> {
        let (start, (name, counted)) = (volume, opening(id, edition));
        if volume.take(name.len())? != name {
            return Err(start.invalid("something else stands"));
        }
        let (packed_size, size, method) = (volume.u16()?, volume.u16()?, volume.u16()?);
        let packed_size = (packed_size.checked_sub(counted))
            .filter(|&packed_size| method != STORED || packed_size == size)
            .ok_or(start.invalid("two sizes disagree"))?;
        Ok(Self {
            offset: start.position(),
            method,
            size: size.into(),
            packed: volume.take(packed_size.into())?.to_vec(),
        })
    }

    /// `data` is no longer than [`super::volume::MAX_RESOURCE_SIZE`].
    pub fn write(volume: &mut Vec<u8>, id: ResourceId, data: &[u8], edition: Edition) {
        let ((name, counted), size) = (opening(id, edition), data.len() as u16);
        volume.extend(name);
        for word in [size + counted, size, STORED] {
            push_u16(volume, word);
        }
        volume.extend_from_slice(data);
        // Its map holds halves of offsets.
        if edition == Edition::Sci11 {
            volume.resize(volume.len().next_multiple_of(2), 0);
        }
    }

    /// The bytes that it takes, packed and unpacked.
    pub fn weight(&self) -> usize {
        self.packed.len() + self.size
    }

    pub fn unpack(&self) -> Result<Vec<u8>, FormatError> {
        let invalid = |what| FormatError::Invalid {
            what,
            at: self.offset,
        };
        let method = Method::numbered(self.method);
        let method = method.ok_or(invalid("an unknown way of packing"))?;
        (method.unpack(&self.packed, self.size)).ok_or(invalid("data that cannot be unpacked"))
    }

    /// Whether this script, from an SCI0 map, is packed as a later SCI would do it.
    pub fn is_newer(&self) -> bool {
        let is_script = |bytes: Vec<u8>| {
            [Edition::Early, Edition::Late]
                .into_iter()
                .any(|edition| script::has_form(&bytes, edition))
        };
        NEWER_METHODS.contains(&self.method) && !self.unpack().is_ok_and(is_script)
    }
}
