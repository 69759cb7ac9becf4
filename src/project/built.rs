//! Folders that hold `resource.map`: reading one, and writing one without harm.

use std::collections::BTreeMap;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

use super::confined::{Allowance, check_file_within, read_whole};
use super::{ProjectError, SourceError, StagedFile};
use crate::lang::Diagnostic;
use crate::resource::volume::{self, MAP_NAME};
use crate::resource::{GameFiles, ResourceType, Resources, find_in_any_case, survey};

/// Lists the checksums of the files that a build wrote, so that the next may replace just those.
const RECEIPT_NAME: &str = ".underbits-build";

/// The file with this name in any case, as DOS would find it.
pub(super) fn find_file(folder: &Path, name: &str) -> io::Result<Option<PathBuf>> {
    let names = Folder::list(folder)?.names;
    Ok(find_in_any_case(&names, name)?.map(|name| folder.join(name)))
}

pub(super) struct Folder<'a> {
    path: &'a Path,
    names: Vec<String>,
    allowance: Allowance,
}

impl<'a> Folder<'a> {
    pub fn open(path: &'a Path) -> Result<Folder<'a>, SourceError> {
        Folder::list(path).map_err(|cause| SourceError::Read {
            path: path.into(),
            cause,
        })
    }

    fn list(path: &'a Path) -> io::Result<Folder<'a>> {
        let name = |entry: fs::DirEntry| entry.file_name().to_string_lossy().into_owned();
        let names = fs::read_dir(path)?.map(|entry| entry.map(name));
        let names = names.collect::<io::Result<_>>()?;
        Ok(Folder {
            path,
            names,
            allowance: Allowance::new(),
        })
    }
}

impl GameFiles for Folder<'_> {
    fn names(&self) -> Vec<String> {
        self.names.clone()
    }

    fn read(&mut self, name: &str) -> io::Result<Vec<u8>> {
        let name = find_in_any_case(&self.names, name)?.unwrap_or(name);
        let path = self.path.join(name);
        check_file_within(self.path, &path)?;
        let file = fs::File::open(path)?;
        let size = file.metadata()?.len();
        self.allowance.spend(size)?;
        read_whole(file, size)
    }
}

/// The resources, and warnings of those that cannot be read. Only when `thorough` are all
/// unpacked and parsed. `folder` is for messages.
pub(super) fn read(
    files: &mut impl GameFiles,
    folder: &Path,
    thorough: bool,
) -> Result<(Resources, Vec<Diagnostic>), ProjectError> {
    let contents = match find_in_any_case(&files.names(), MAP_NAME) {
        Ok(None) => volume::read_loose(files),
        _ => volume::read(files),
    };
    let volume::Contents {
        resources, flaws, ..
    } = contents.map_err(|cause| ProjectError::Volume {
        folder: folder.into(),
        cause,
    })?;
    // A volume that is cut short has hundreds of flaws and one cause.
    let summary = flaws.split_first().map(|(first, others)| {
        let warning = Diagnostic::warning(first.to_string());
        match others.len() {
            0 => warning,
            count => warning.hint(format!("{count} more cannot be read")),
        }
    });
    let mut warnings = Vec::from_iter(summary);
    if thorough {
        let damaged = survey(&resources)
            .into_iter()
            .filter(|problem| !flaws.contains(problem));
        warnings.extend(damaged.map(|problem| Diagnostic::warning(problem.to_string())));
    }
    Ok((resources, warnings))
}

/// A game's files, known to be safe to write into their folder.
pub(super) struct Output<'a> {
    folder: &'a Path,
    files: Vec<(String, Vec<u8>)>,
    /// The receipt's lines for the files that are there now.
    replaced: String,
}

impl<'a> Output<'a> {
    /// `data` are further files, for the scripts to read.
    pub fn prepare(
        resources: &Resources,
        data: BTreeMap<String, Vec<u8>>,
        folder: &'a Path,
    ) -> Result<Output<'a>, ProjectError> {
        let packed = volume::write(resources).map_err(|cause| ProjectError::Volume {
            folder: folder.into(),
            cause,
        })?;
        let packed = (packed.files().into_iter()).map(|(name, bytes)| (name.to_owned(), bytes));
        let files = Vec::from_iter(data.into_iter().chain(packed));
        let unwritable = |cause| ProjectError::Write {
            path: folder.into(),
            cause,
        };
        fs::create_dir_all(folder).map_err(unwritable)?;
        let receipt = fs::read(folder.join(RECEIPT_NAME)).unwrap_or_default();
        let receipt = String::from_utf8_lossy(&receipt);
        if !receipt.lines().all(is_receipt_line) {
            return Err(ProjectError::NotOurs(folder.join(RECEIPT_NAME)));
        }
        let mut replaced = String::new();
        for (name, bytes) in &files {
            let Some(path) = find_file(folder, name).map_err(unwritable)? else {
                continue;
            };
            let old_bytes = fs::read(&path).map_err(unwritable)?;
            let line = receipt_line(name, &old_bytes);
            if !path.ends_with(name) || (old_bytes != *bytes && !receipt.contains(&line)) {
                return Err(ProjectError::NotOurs(path));
            }
            replaced += &line;
        }
        Ok(Output {
            folder,
            files,
            replaced,
        })
    }

    /// Nothing is replaced until all is on the disk. Meanwhile the receipt lists old and new, so
    /// that an interrupted build can be run again.
    pub fn write(self) -> Result<(), ProjectError> {
        let lines = self
            .files
            .iter()
            .map(|(name, bytes)| receipt_line(name, bytes));
        let receipt: String = lines.collect();
        let both = self.replaced + &receipt;
        let files = self
            .files
            .iter()
            .map(|(name, bytes)| (name.as_str(), bytes.as_slice()));
        let staged: io::Result<Vec<_>> = std::iter::once((RECEIPT_NAME, both.as_bytes()))
            .chain(files)
            .chain([(RECEIPT_NAME, receipt.as_bytes())])
            .map(|(name, bytes)| StagedFile::new(&self.folder.join(name), bytes))
            .collect();
        staged
            .and_then(|staged| staged.into_iter().try_for_each(StagedFile::commit))
            .map_err(|cause| ProjectError::Write {
                path: self.folder.into(),
                cause,
            })
    }
}

fn receipt_line(name: &str, bytes: &[u8]) -> String {
    format!("{name} {} {:08x}\n", bytes.len(), crc32fast::hash(bytes))
}

fn is_receipt_line(line: &str) -> bool {
    let parts = Vec::from_iter(line.rsplitn(3, ' '));
    matches!(parts[..], [checksum, size, _] if checksum.len() == 8
        && u32::from_str_radix(checksum, 16).is_ok()
        && size.parse::<usize>().is_ok())
}

pub(super) fn find_room(resources: &Resources, room: &str) -> Result<u16, ProjectError> {
    let exists = |&number: &u16| number != 0 && resources.contains(ResourceType::Script.id(number));
    room.parse()
        .ok()
        .filter(exists)
        .ok_or_else(|| ProjectError::NoSuchRoom(room.to_owned()))
}
