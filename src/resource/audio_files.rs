//! Where digital audio is kept: `resource.sfx` for effects, and `resource.aud` for speech.
//!
//! A map ends with a row of $FF, whose length tells its layout. A step is three bytes to add to the
//! offset before.
//!
//! ```text
//! map 65535   u16 number, then a step or a u32 offset
//! map 0       may list effects too: u16 number, $FFFF, u32 offset
//! speech      noun, verb, condition, sequence, u32 offset, u16 size of the lip movements there
//!   later     u32 offset; then rows of those four, a step, and sizes if the sequence has $80 or $40
//! ```

use std::io::ErrorKind;

use super::volume::VolumeError;
use super::writer::check_size;
use super::{Bytes, Edition, FormatError, GameFiles, Reader, audio, push_u16};
use super::{ResourceError, ResourceId, ResourceType, Resources};

pub(super) const EFFECTS_FILE: &str = "resource.sfx";
pub(super) const SPEECH_FILE: &str = "resource.aud";
const EFFECTS_MAP: ResourceId = ResourceType::Map.id(u16::MAX);
const FIRST_MAP: ResourceId = ResourceType::Map.id(0);
/// All of `resource.aud`. No effect can have this number, which ends a map.
pub const SPEECH: ResourceId = ResourceType::Audio.id(u16::MAX);
const MAX_EFFECTS_SIZE: usize = 64 << 20;
const END: u8 = 0xFF;
const HAS_LIPS: u8 = 0x80;
const HAS_FINE_LIPS: u8 = 0x40;
const ROW_WITH_OFFSET: usize = 6;
const ROW_IN_FIRST_MAP: usize = 8;
const LATER_SPEECH_ROW: usize = 11;

/// A recording, as scripts name it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
pub enum AudioId {
    Effect(u16),
    /// A message resource, and the noun, verb, condition and sequence within it.
    Line(u16, [u8; 4]),
}

impl AudioId {
    pub fn audio(self, resources: &Resources) -> Result<&[u8], ResourceError> {
        match self {
            Self::Effect(number) => Ok(resources.get(ResourceType::Audio.id(number))?),
            Self::Line(map, line) => {
                let (_, rest) = find_line(resources, map, line)?;
                audio::first_in(rest).map_err(|cause| ResourceError::Damaged { id: SPEECH, cause })
            }
        }
    }

    /// Words: a time in ticks and a shape of the mouth, by turns.
    pub fn lips(self, resources: &Resources) -> Option<&[u8]> {
        match self {
            Self::Effect(number) => Some(resources.get(ResourceType::Sync.id(number)).ok()?),
            Self::Line(map, line) => {
                let (lips, _) = find_line(resources, map, line).ok()?;
                lips.get(2 + usize::from(*lips.get(1)?)..)
            }
        }
    }
}

fn row_size(map: &[u8]) -> usize {
    map.iter().rev().take_while(|&&byte| byte == END).count()
}

fn step(reader: &mut Reader<'_>) -> Result<usize, FormatError> {
    Ok(usize::from(reader.u16()?) | usize::from(reader.u8()?) << 16)
}

/// A line's lip movements, and the rest of the speech from its audio on.
fn find_line(
    resources: &Resources,
    map: u16,
    line: [u8; 4],
) -> Result<(&[u8], &[u8]), ResourceError> {
    let row = resources.read(ResourceType::Map.id(map), |map| find_row(map, line))?;
    let [offset, lips, fine_lips] = row.ok_or(ResourceError::Missing(SPEECH))?;
    let rest = resources.get(SPEECH)?.get(offset..).unwrap_or_default();
    let audio = rest.get(lips + fine_lips..).unwrap_or_default();
    Ok((rest.get(..lips).unwrap_or_default(), audio))
}

/// The offset, and the sizes of the two kinds of lip movements that come first.
fn find_row(map: &[u8], line: [u8; 4]) -> Result<Option<[usize; 3]>, FormatError> {
    let (mut reader, is_later) = (Reader::new(map), row_size(map) == LATER_SPEECH_ROW);
    let mut offset = if is_later { reader.u32()? as usize } else { 0 };
    while let &[noun, verb, condition, sequence] = reader.take(4)?
        && sequence != END
    {
        offset = match is_later {
            true => offset.saturating_add(step(&mut reader)?),
            false => reader.u32()? as usize,
        };
        let mut size = |is_there: bool| if is_there { reader.u16() } else { Ok(0) };
        let lips = size(!is_later || sequence & HAS_LIPS != 0)?;
        let fine_lips = size(is_later && sequence & HAS_FINE_LIPS != 0)?;
        if [
            noun,
            verb,
            condition,
            sequence & !(HAS_LIPS | HAS_FINE_LIPS),
        ] == line
        {
            return Ok(Some([offset, lips.into(), fine_lips.into()]));
        }
    }
    Ok(None)
}

/// Each number with its offset, as far as the map can be read.
fn effects(map: &[u8]) -> Vec<(u16, usize)> {
    let (mut reader, mut offset, size) = (Reader::new(map), 0, row_size(map));
    let row = || {
        let number = reader.u16().ok().filter(|&number| number != u16::MAX)?;
        if size == ROW_IN_FIRST_MAP {
            reader.u16().ok().filter(|&mark| mark == u16::MAX)?;
        }
        offset = match size {
            ROW_WITH_OFFSET | ROW_IN_FIRST_MAP => reader.u32().ok()? as usize,
            _ => offset.saturating_add(step(&mut reader).ok()?),
        };
        Some((number, offset))
    };
    std::iter::from_fn(row).collect()
}

/// Adds the audio that lies beside the volume, and returns what is wrong with those files. A game
/// that has lost them plays without.
pub(super) fn gather(files: &mut impl GameFiles, resources: &mut Resources) -> Vec<ResourceError> {
    let mut flaws = Vec::new();
    let mut read = |file: &str, id| {
        let bytes = files.read(file).map(Bytes::from);
        if let Some(cause) = bytes
            .as_ref()
            .err()
            .filter(|it| it.kind() != ErrorKind::NotFound)
        {
            let (file, cause) = (file.into(), cause.to_string());
            flaws.push(ResourceError::UnreadableFile { file, id, cause });
        }
        bytes.ok()
    };
    let speech = read(SPEECH_FILE, SPEECH);
    if let Some(file) = read(EFFECTS_FILE, EFFECTS_MAP).or(speech.clone()) {
        add_effects(resources, EFFECTS_MAP, &file);
    }
    if let Some(speech) = speech {
        if (resources.get(FIRST_MAP)).is_ok_and(|map| row_size(map) == ROW_IN_FIRST_MAP) {
            add_effects(resources, FIRST_MAP, &speech);
        }
        resources.insert(SPEECH, speech);
    }
    flaws
}

/// A patch file wins. Effects may not overlap, so that a small file cannot make a mass of audio;
/// but a few may be the same.
fn add_effects(resources: &mut Resources, map: ResourceId, file: &Bytes) {
    let mut effects = effects(resources.get(map).map_or(&[], |bytes| bytes));
    effects.sort_by_key(|&(_, offset)| offset);
    let mut allowance = 2 * file.len();
    for &(number, offset) in &effects {
        let next = effects.get(effects.partition_point(|it| it.1 <= offset));
        let end = next.map_or(file.len(), |it| it.1.min(file.len()));
        let Some(left) = allowance.checked_sub(end.saturating_sub(offset)) else {
            return;
        };
        allowance = left;
        let (id, file) = (ResourceType::Audio.id(number), file.clone());
        if !resources.contains(id) {
            resources.insert_lazy(id, move || {
                let audio = audio::first_in(file.get(offset..end).unwrap_or_default());
                (audio.map(Bytes::from)).map_err(|cause| ResourceError::Damaged { id, cause })
            });
        }
    }
}

/// Files by name.
pub(super) type AudioFiles = Vec<(&'static str, Vec<u8>)>;

/// Takes the audio out of what goes into a volume, and leaves a map of it there.
pub(super) fn set_apart(resources: &mut Resources) -> Result<AudioFiles, VolumeError> {
    let (mut map, mut effects, mut files) = (Vec::new(), Vec::new(), Vec::new());
    resources.remove(EFFECTS_MAP);
    // ScummVM does not start a game that has a map of speech and not the file.
    if resources.ids().any(|id| id.kind == ResourceType::Map) {
        let speech = resources.get(SPEECH).map(|bytes| bytes.to_vec());
        files.push((SPEECH_FILE, speech.unwrap_or_default()));
    }
    for id in Vec::from_iter(resources.ids().filter(|id| id.kind == ResourceType::Audio)) {
        if id != SPEECH && Edition::of(resources) == Edition::Sci11 {
            push_u16(&mut map, id.number);
            map.extend((effects.len() as u32).to_le_bytes());
            effects.extend_from_slice(resources.get(id)?);
            check_size(
                "the size of all effects in bytes",
                effects.len(),
                MAX_EFFECTS_SIZE,
            )
            .map_err(|cause| VolumeError::DoesNotFit { id, cause })?;
        }
        resources.remove(id);
    }
    if !map.is_empty() {
        map.extend([END; ROW_WITH_OFFSET]);
        resources.insert(EFFECTS_MAP, map);
        files.push((EFFECTS_FILE, effects));
    }
    Ok(files)
}
