//! `resource.map` and the volumes that it points into.

use std::collections::BTreeMap;
use std::io;

use super::audio_files::{self, AudioFiles, EFFECTS_FILE, SPEECH_FILE};
use super::map::{self, Directory, Places};
use super::record::Record;
use super::writer::check_size;
use super::{
    Edition, Foreign, FormatError, GameFiles, Reader, ResourceError, ResourceId, ResourceType,
    Resources, patch, patch_file,
};

pub const MAP_NAME: &str = "resource.map";
/// The volume that [`write`] makes of an SCI0 game.
pub const VOLUME_NAME: &str = "resource.001";
const SCI11_VOLUME_NAME: &str = "resource.000";
/// The maps that an SCI1.1 game may have besides, each with its volume. They win over the main one.
const FURTHER_MAPS: [(&str, &str); 2] = [
    ("altres.map", "altres.000"),
    ("message.map", "resource.msg"),
];
/// In SCI0 a record's size field also counts four bytes of its header.
pub const MAX_RESOURCE_SIZE: usize = 0xFFFF - 4;
/// Records can overlap, so a small volume could unpack to gigabytes.
const MAX_VOLUMES_MIB: usize = 256;

#[derive(Debug, thiserror::Error)]
pub enum VolumeError {
    #[error("cannot read {file}: {cause}")]
    Unreadable { file: String, cause: io::Error },
    #[error("{file} is damaged: {cause}")]
    DamagedMap {
        file: &'static str,
        cause: FormatError,
    },
    #[error("this is {0}, and underbits plays only SCI0 and SCI1.1 games")]
    Foreign(Foreign),
    #[error("the resources come to more than {MAX_VOLUMES_MIB} MiB, the limit for a game")]
    TooLarge,
    #[error("{id} does not fit in a volume: {cause}")]
    DoesNotFit { id: ResourceId, cause: FormatError },
    #[error(transparent)]
    Resource(#[from] ResourceError),
}

/// A game, as far as its files can be read.
#[derive(Debug, Default)]
pub struct Contents {
    pub resources: Resources,
    /// Editors leave stale entries behind, so a bad one stops only a game that asks for it.
    pub flaws: Vec<ResourceError>,
    weight: usize,
}

/// Reads the map, its volumes and the patch files beside them.
pub fn read(files: &mut impl GameFiles) -> Result<Contents, VolumeError> {
    let bytes = read_file(files, MAP_NAME)?;
    let Some(directory) = Directory::read(&bytes) else {
        return read_sci0(files, &bytes);
    };
    if let Some(foreign) = directory.foreign() {
        return Err(VolumeError::Foreign(foreign));
    }
    let mut contents = read_loose(files)?;
    for (file, volume) in FURTHER_MAPS {
        if (files.names().iter()).any(|name| name.eq_ignore_ascii_case(file)) {
            let bytes = read_file(files, file)?;
            let cause = Reader::new(&bytes).invalid("no directory of types");
            let further = Directory::read(&bytes).ok_or(VolumeError::DamagedMap { file, cause })?;
            contents.add(files, further.places(), Edition::Sci11, |_| volume.into())?;
        }
    }
    contents.add(files, directory.places(), Edition::Sci11, volume_name)?;
    (contents.flaws).extend(audio_files::gather(files, &mut contents.resources));
    Ok(contents)
}

fn read_sci0(files: &mut impl GameFiles, bytes: &[u8]) -> Result<Contents, VolumeError> {
    let file = MAP_NAME;
    let places = map::read_sci0(bytes).map_err(|cause| VolumeError::DamagedMap { file, cause })?;
    let mut contents = read_loose(files)?;
    contents.add(files, places, Edition::Late, volume_name)?;
    if !contents.resources.contains(patch::ADLIB_BANK)
        && let Ok(driver) = files.read(patch::ADLIB_DRIVER)
        && let Some(bank) = patch::bank_in_driver(&driver)
    {
        contents.resources.insert(patch::ADLIB_BANK, bank);
    }
    Foreign::of_tables(&contents.resources)
        .map_or(Ok(contents), |foreign| Err(VolumeError::Foreign(foreign)))
}

/// Reads only the patch files, of a project that has no map.
pub fn read_loose(files: &mut impl GameFiles) -> Result<Contents, VolumeError> {
    let mut contents = Contents::default();
    for (id, file) in patch_file::list(files) {
        match patch_file::read(id, &read_file(files, &file)?) {
            Ok(data) => contents.resources.insert(id, data),
            Err(cause) => (contents.flaws).push(ResourceError::DamagedFile { file, id, cause }),
        }
    }
    Ok(contents)
}

impl Contents {
    /// Adds those of a map's resources that are not here yet.
    fn add(
        &mut self,
        files: &mut impl GameFiles,
        mut places: Places,
        edition: Edition,
        volume_name: impl Fn(u8) -> String,
    ) -> Result<(), VolumeError> {
        for id in self.resources.ids() {
            places.remove(&id);
            // The names and lines in the volume are those of the script that was replaced.
            if id.kind == ResourceType::Script {
                places.remove(&ResourceType::Debug.id(id.number));
            }
        }
        let mut volumes = BTreeMap::new();
        for place in places.values().flatten() {
            (volumes.entry(place.volume)).or_insert_with(|| files.read(&volume_name(place.volume)));
        }
        for (id, places) in places {
            let copies = places.iter().map(|place| {
                let file = volume_name(place.volume);
                match &volumes[&place.volume] {
                    Ok(volume) => Record::read(Reader::at(volume, place.offset), id, edition)
                        .map(|record| (record, file.clone()))
                        .map_err(|cause| ResourceError::DamagedFile { file, id, cause }),
                    Err(cause) => {
                        let cause = cause.to_string();
                        Err(ResourceError::UnreadableFile { file, id, cause })
                    }
                }
            });
            let copy = copies.min_by_key(Result::is_err);
            self.weight += copy.iter().flatten().map(|it| it.0.weight()).sum::<usize>();
            if self.weight > MAX_VOLUMES_MIB << 20 {
                return Err(VolumeError::TooLarge);
            }
            match copy {
                Some(Ok((record, _))) if id == ResourceType::Script.id(0) && record.is_newer() => {
                    return Err(VolumeError::Foreign(Foreign::Sci01OrSci1));
                }
                Some(Ok((record, file))) => self.resources.insert_lazy(id, move || {
                    let unpacked = record.unpack().map(Into::into);
                    unpacked.map_err(|cause| ResourceError::DamagedFile { file, id, cause })
                }),
                Some(Err(flaw)) => {
                    self.flaws.push(flaw.clone());
                    self.resources.insert_lazy(id, move || Err(flaw));
                }
                None => {}
            }
        }
        Ok(())
    }
}

fn read_file(files: &mut impl GameFiles, file: &str) -> Result<Vec<u8>, VolumeError> {
    files.read(file).map_err(|cause| VolumeError::Unreadable {
        file: file.to_owned(),
        cause,
    })
}

fn volume_name(number: u8) -> String {
    format!("resource.{number:03}")
}

/// Whether a file of this name is a map, a volume or a patch.
pub fn holds_resources(name: &str) -> bool {
    let name = name.to_ascii_lowercase();
    let number = name
        .strip_prefix("resource.")
        .and_then(|end| end.parse().ok());
    [MAP_NAME, EFFECTS_FILE, SPEECH_FILE].contains(&name.as_str())
        || (FURTHER_MAPS.iter()).any(|&(map, volume)| name == map || name == volume)
        || number.is_some_and(|number| volume_name(number) == name)
        || patch_file::id_of(&name).is_some()
}

/// A game's map, its one volume, and its digital audio.
#[derive(Debug, PartialEq, Eq)]
pub struct Packed {
    pub map: Vec<u8>,
    pub volume: Vec<u8>,
    volume_name: &'static str,
    audio: AudioFiles,
}

impl Packed {
    /// Each with its name, the map last.
    pub fn files(self) -> Vec<(&'static str, Vec<u8>)> {
        let mut files = self.audio;
        files.extend([(self.volume_name, self.volume), (MAP_NAME, self.map)]);
        files
    }
}

pub fn write(resources: &Resources) -> Result<Packed, VolumeError> {
    let edition = Edition::of(resources);
    let mut resources = resources.clone();
    let audio = audio_files::set_apart(&mut resources)?;
    let (mut offsets, mut volume) = (Vec::new(), Vec::new());
    for id in resources.ids() {
        let data = resources.get(id)?;
        map::check_entry(edition, id, volume.len(), offsets.len())
            .and(check_size(
                "its size in bytes",
                data.len(),
                MAX_RESOURCE_SIZE,
            ))
            .map_err(|cause| VolumeError::DoesNotFit { id, cause })?;
        offsets.push((id, volume.len()));
        Record::write(&mut volume, id, data, edition);
    }
    Ok(Packed {
        map: map::write(edition, &offsets),
        volume,
        audio,
        volume_name: match edition {
            Edition::Sci11 => SCI11_VOLUME_NAME,
            Edition::Early | Edition::Late => VOLUME_NAME,
        },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn packed() -> Packed {
        let mut resources = Resources::default();
        resources.insert(ResourceType::Script.id(0), *b"first");
        resources.insert(ResourceType::View.id(2047), *b"second");
        write(&resources).unwrap()
    }

    fn unpack(packed: &Packed) -> Contents {
        let files = [(MAP_NAME, &packed.map), (VOLUME_NAME, &packed.volume)];
        let files = files.map(|(name, bytes)| (name.to_owned(), bytes.clone()));
        read(&mut BTreeMap::from(files)).unwrap()
    }

    #[test]
    fn what_is_written_is_read_back() {
        let resources = unpack(&packed()).resources;
        assert_eq!(resources.ids().count(), 2);
        assert_eq!(
            **resources.get(ResourceType::View.id(2047)).unwrap(),
            *b"second"
        );
    }

    #[test]
    fn a_volume_cut_short_names_the_file_and_the_resource() {
        let mut packed = packed();
        packed.volume.pop();
        let message = unpack(&packed).flaws[0].to_string();
        assert!(message.starts_with("resource.001 is damaged where script 0 should be"));
    }

    #[test]
    fn an_oversized_resource_is_refused() {
        let mut resources = Resources::default();
        resources.insert(ResourceType::Pic.id(1), vec![0; MAX_RESOURCE_SIZE + 1]);
        assert!(matches!(
            write(&resources),
            Err(VolumeError::DoesNotFit { .. })
        ));
    }
}
