//! SCI1.1 palettes, which stand alone or inside a view or a picture.
//!
//! ```text
//! header  37 bytes: at 25 the first index, at 29 a u16 count, at 31 flags for all, at 32 a form
//! entry   form 0: flags, red, green, blue.  form 1: red, green, blue
//! ```
//! The older layout is 260 bytes that nothing reads, then 256 entries of form 0.

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::{FormatError, Reader};

pub type Rgb = [u8; 3];

/// The number of the palette that a game starts with.
pub const FIRST_PALETTE: u16 = 999;
pub const COLOUR_COUNT: usize = 256;

const HEADER_SIZE: usize = 37;
pub(super) const OLD_HEADER_SIZE: usize = 260;
const FIRST_INDEX: usize = 25;
const COUNT: usize = 29;
const FORM: usize = 32;
const FLAGS_FOR_EACH: u8 = 0;
const FLAGS_FOR_ALL: u8 = 1;
const IN_USE: u8 = 1;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Entry {
    /// 0 if the palette has no colour here. Scripts may give the other bits meanings of their own.
    pub flags: u8,
    pub rgb: Rgb,
}

impl Entry {
    pub fn new(rgb: Rgb) -> Self {
        Self { flags: IN_USE, rgb }
    }

    pub fn is_used(&self) -> bool {
        self.flags != 0
    }

    fn from_bytes([flags, rgb @ ..]: [u8; 4]) -> Self {
        Self { flags, rgb }
    }

    fn to_bytes(self) -> [u8; 4] {
        let [red, green, blue] = self.rgb;
        [self.flags, red, green, blue]
    }
}

/// Colours for some of the 256 indices. The default has none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette {
    pub entries: Box<[Entry; COLOUR_COUNT]>,
}

impl Default for Palette {
    fn default() -> Self {
        Self {
            entries: Box::new([Entry::default(); _]),
        }
    }
}

impl FromIterator<(u8, Rgb)> for Palette {
    fn from_iter<T: IntoIterator<Item = (u8, Rgb)>>(colours: T) -> Self {
        let mut palette = Self::default();
        for (index, rgb) in colours {
            palette.set(index, rgb);
        }
        palette
    }
}

impl Palette {
    pub fn get(&self, index: u8) -> Option<Rgb> {
        let entry = self.entries[usize::from(index)];
        entry.is_used().then_some(entry.rgb)
    }

    pub fn set(&mut self, index: u8, rgb: Rgb) {
        self.entries[usize::from(index)] = Entry::new(rgb);
    }

    /// Those that it has, with their indices.
    pub fn colours(&self) -> impl Iterator<Item = (u8, Rgb)> {
        (0..=u8::MAX).filter_map(|index| Some((index, self.get(index)?)))
    }

    pub fn has_old_layout(bytes: &[u8]) -> bool {
        bytes.starts_with(&[0, 1])
            || bytes.starts_with(&[0, 0]) && Reader::at(bytes, COUNT).u16() == Ok(0)
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if Self::has_old_layout(bytes) {
            return Self::read_bare(&mut Reader::at(bytes, OLD_HEADER_SIZE));
        }
        let mut reader = Reader::new(bytes);
        let header = reader.take(HEADER_SIZE)?;
        let count = Reader::at(header, COUNT).u16()?;
        let mut palette = Self::default();
        let entries = palette.entries.iter_mut().skip(header[FIRST_INDEX].into());
        for entry in entries.take(count.into()) {
            entry.flags = match header[FORM] {
                FLAGS_FOR_EACH => reader.u8()?,
                FLAGS_FOR_ALL => IN_USE,
                _ => return Err(Reader::at(bytes, FORM).invalid("an unknown form of palette")),
            };
            entry.rgb.copy_from_slice(reader.take(3)?);
        }
        Ok(palette)
    }

    /// One inside a view or a picture. Real games have some that are cut short, and those give no colours.
    pub(super) fn read_embedded(bytes: &[u8], offset: usize) -> Self {
        Self::read(bytes.get(offset..).unwrap_or_default()).unwrap_or_default()
    }

    /// Every entry, with no header.
    pub(super) fn read_bare(reader: &mut Reader) -> Result<Self, FormatError> {
        let stored = reader.take(4 * COLOUR_COUNT)?.as_chunks().0;
        let entries = std::array::from_fn(|index| Entry::from_bytes(stored[index])).into();
        Ok(Self { entries })
    }

    pub fn write(&self) -> Vec<u8> {
        let first = self.entries.iter().position(Entry::is_used).unwrap_or(0);
        let end = (self.entries.iter().rposition(Entry::is_used)).map_or(0, |last| last + 1);
        let entries = &self.entries[first..end];
        let mut out = vec![0; HEADER_SIZE];
        if entries.iter().all(|entry| entry.flags == IN_USE) {
            out[FORM] = FLAGS_FOR_ALL;
            out.extend(entries.iter().flat_map(|entry| entry.rgb));
        } else {
            out.extend(entries.iter().flat_map(|entry| entry.to_bytes()));
        }
        // An outer header of 15 bytes says that one palette follows, and how long that is.
        let length = out.len() as u16 - 15;
        (out[0], out[10], out[FIRST_INDEX], out[31]) = (14, 1, first as u8, IN_USE);
        out[13..15].copy_from_slice(&length.to_le_bytes());
        out[COUNT..][..2].copy_from_slice(&(entries.len() as u16).to_le_bytes());
        out
    }
}

impl Serialize for Palette {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_bytes(self.entries.map(Entry::to_bytes).as_flattened())
    }
}

impl<'de> Deserialize<'de> for Palette {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let bytes = serde_bytes::ByteBuf::deserialize(deserializer)?;
        Self::read_bare(&mut Reader::new(&bytes)).map_err(de::Error::custom)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_palette_survives_writing_and_reading() {
        for indices in [&[][..], &[0], &[7, 8, 9], &[7, 200, 255]] {
            let palette = Palette::from_iter(indices.iter().map(|&index| (index, [index, 1, 2])));
            assert_eq!(Palette::read(&palette.write()).unwrap(), palette);
        }
    }

    #[test]
    fn a_range_with_no_gaps_takes_three_bytes_a_colour() {
        let bytes = Palette::from_iter([(64, [1, 2, 3]), (65, [4, 5, 6])]).write();
        assert_eq!((bytes[25], bytes[29], bytes[32]), (64, 2, 1));
        assert_eq!(bytes[37..], [1, 2, 3, 4, 5, 6]);
        assert!((0..bytes.len()).all(|length| Palette::read(&bytes[..length]).is_err()));
    }

    #[test]
    fn the_older_layout_is_read() {
        let mut bytes = Vec::from_iter(0..=255);
        bytes.resize(260 + 1024, 0);
        bytes[260 + 8..][..4].copy_from_slice(&[1, 9, 8, 7]);
        let colours = Vec::from_iter(Palette::read(&bytes).unwrap().colours());
        assert_eq!(colours, [(2, [9, 8, 7])]);
    }
}
