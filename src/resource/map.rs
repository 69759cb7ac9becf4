//! `resource.map`: where each resource lies in the volumes.

use std::collections::BTreeMap;

use super::writer::check_size;
use super::{Edition, Foreign, FormatError, Reader, ResourceId, ResourceType, push_u16};

/// Set beside a resource's type in patch files, and from SCI1 on in maps and volumes.
pub(super) const TYPE_MARK: u8 = 0x80;

const OFFSET_BITS: u32 = 26;
const NUMBER_BITS: u16 = 11;
const END_OF_MAP: [u8; 6] = [0xFF; 6];

const END_OF_DIRECTORY: u8 = 0xFF;
const DIRECTORY_ROW_SIZE: usize = 3;
/// A number, and half of an offset in three bytes.
const SCI11_ENTRY_SIZE: usize = 5;
const SCI1_ENTRY_SIZE: usize = 6;
const LARGEST_SCI11_OFFSET: usize = 2 * 0xFF_FFFF;

#[derive(Debug, Clone, Copy)]
pub(super) struct Place {
    pub volume: u8,
    pub offset: usize,
}

/// A game on several floppy disks has a copy of some resources on each.
pub(super) type Places = BTreeMap<ResourceId, Vec<Place>>;

/// A second entry for the same volume is no copy: it is an older version that an editor left behind.
fn add(places: &mut Places, id: ResourceId, place: Place) {
    let copies = places.entry(id).or_default();
    if copies.iter().all(|copy| copy.volume != place.volume) {
        copies.push(place);
    }
}

pub(super) fn pack_id(id: ResourceId) -> u16 {
    (id.kind as u16) << NUMBER_BITS | id.number
}

pub(super) fn read_sci0(bytes: &[u8]) -> Result<Places, FormatError> {
    let (mut map, mut places) = (Reader::new(bytes), Places::new());
    loop {
        let (packed_id, packed_place) = (map.u16()?, map.u32()?);
        if packed_place == u32::MAX {
            return Ok(places);
        }
        // No script can ask for a type that SCI0 does not have.
        let kind = ResourceType::from_repr((packed_id >> NUMBER_BITS) as u8);
        let Some(kind) = kind.filter(|&kind| kind <= ResourceType::Patch) else {
            continue;
        };
        let place = Place {
            volume: (packed_place >> OFFSET_BITS) as u8,
            offset: (packed_place & ((1 << OFFSET_BITS) - 1)) as usize,
        };
        add(
            &mut places,
            kind.id(packed_id & ResourceId::MAX_NUMBER),
            place,
        );
    }
}

/// From SCI1 on, a map begins with a directory: each type, and where its entries start.
pub(super) struct Directory<'a> {
    entries: Vec<(u8, &'a [u8])>,
}

impl<'a> Directory<'a> {
    /// `None` if the map has none.
    pub fn read(map: &'a [u8]) -> Option<Self> {
        let mut reader = Reader::new(map);
        let mut rows: Vec<(u8, usize)> = Vec::new();
        while rows.last().is_none_or(|row| row.0 != END_OF_DIRECTORY) {
            rows.push((reader.u8().ok()?, reader.u16().ok()?.into()));
        }
        let is_sound =
            rows.len() > 1 && rows.first()?.1 >= reader.position() && rows.last()?.1 == map.len();
        let entries =
            (rows.windows(2)).map(|rows| Some((rows[0].0, map.get(rows[0].1..rows[1].1)?)));
        let entries = entries.collect::<Option<_>>()?;
        is_sound.then_some(Self { entries })
    }

    /// `None` for SCI1.1.
    pub fn foreign(&self) -> Option<Foreign> {
        let kinds = || self.entries.iter().map(|row| row.0);
        let fit = |size| self.entries.iter().all(|row| row.1.len() % size == 0);
        let is_marked = kinds().all(|kind| kind & TYPE_MARK != 0);
        let has_heaps = kinds().any(|kind| kind & !TYPE_MARK == ResourceType::Heap as u8);
        match (is_marked, has_heaps, fit(SCI11_ENTRY_SIZE)) {
            (false, ..) | (_, true, false) => Some(Foreign::Sci32),
            (_, true, true) => None,
            // An editor may keep all the scripts as patch files.
            (_, false, true) if !fit(SCI1_ENTRY_SIZE) => None,
            (_, false, _) => Some(Foreign::Sci1),
        }
    }

    /// Reads it as SCI1.1's, which has one volume.
    pub fn places(&self) -> Places {
        let mut places = Places::new();
        for &(kind, entries) in &self.entries {
            let Some(kind) = ResourceType::from_repr(kind & !TYPE_MARK) else {
                continue;
            };
            for &[low, high, a, b, c] in entries.as_chunks::<SCI11_ENTRY_SIZE>().0 {
                let offset = 2 * u32::from_le_bytes([a, b, c, 0]) as usize;
                let id = kind.id(u16::from_le_bytes([low, high]));
                add(&mut places, id, Place { volume: 0, offset });
            }
        }
        places
    }
}

/// Whether a map can tell of a resource at this offset, after `count` others.
pub(super) fn check_entry(
    edition: Edition,
    id: ResourceId,
    offset: usize,
    count: usize,
) -> Result<(), FormatError> {
    if edition == Edition::Sci11 {
        let room = usize::from(u16::MAX) - DIRECTORY_ROW_SIZE * (ResourceType::Heap as usize + 2);
        check_size(
            "the number of resources",
            count + 1,
            room / SCI11_ENTRY_SIZE,
        )?;
        check_size("the volume's size", offset, LARGEST_SCI11_OFFSET)
    } else {
        check_size(
            "its number",
            id.number.into(),
            ResourceId::MAX_NUMBER.into(),
        )?;
        check_size("the volume's size", offset, (1 << OFFSET_BITS) - 1)
    }
}

/// `offsets` are in order of type, and have passed [`check_entry`].
pub(super) fn write(edition: Edition, offsets: &[(ResourceId, usize)]) -> Vec<u8> {
    let mut map = Vec::new();
    if edition != Edition::Sci11 {
        for &(id, offset) in offsets {
            push_u16(&mut map, pack_id(id));
            map.extend((1 << OFFSET_BITS | offset as u32).to_le_bytes());
        }
        map.extend(END_OF_MAP);
        return map;
    }
    let kinds = Vec::from_iter(offsets.chunk_by(|one, next| one.0.kind == next.0.kind));
    let mut start = DIRECTORY_ROW_SIZE * (kinds.len() + 1);
    for entries in kinds {
        map.push(TYPE_MARK | entries[0].0.kind as u8);
        push_u16(&mut map, start as u16);
        start += SCI11_ENTRY_SIZE * entries.len();
    }
    map.push(END_OF_DIRECTORY);
    push_u16(&mut map, start as u16);
    for &(id, offset) in offsets {
        push_u16(&mut map, id.number);
        map.extend(&(offset as u32 / 2).to_le_bytes()[..3]);
    }
    map
}
