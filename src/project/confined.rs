//! Keeps the reading of a game within its folder, and within bounds.

use std::io::{self, Read};
use std::path::Path;

use super::source_tree::{MAX_FILE_BYTES, MIB};

/// Refuses a path that links lead out of `folder`. An archive can carry links to anywhere.
pub(super) fn check_within(folder: &Path, path: &Path) -> io::Result<()> {
    let folder = Path::new(".").join(folder).canonicalize()?;
    match path.canonicalize()?.starts_with(folder) {
        true => Ok(()),
        false => Err(io::Error::other(
            "a link leads out of the game's folder; put a copy in its place",
        )),
    }
}

/// Also refuses a pipe or a device, which could keep a reader waiting for ever.
pub(super) fn check_file_within(folder: &Path, path: &Path) -> io::Result<()> {
    check_within(folder, path)?;
    match path.is_file() {
        true => Ok(()),
        false => Err(io::Error::other("it is not a plain file")),
    }
}

/// How much more of a game may be read. Only the files that are needed count.
pub(super) struct Allowance(u64);

impl Allowance {
    const WHOLE: u64 = 512 * MIB;

    pub fn new() -> Allowance {
        Allowance(Self::WHOLE)
    }

    pub fn spend(&mut self, bytes: u64) -> io::Result<()> {
        let limit = Self::WHOLE / MIB;
        self.0 = self.0.checked_sub(bytes).ok_or_else(|| {
            io::Error::other(format!(
                "the game's files come to more than {limit} MiB, the limit for a game"
            ))
        })?;
        Ok(())
    }
}

/// Reads a file that is said to have `size` bytes, and no more of it whatever it has.
pub(super) fn read_whole(file: impl Read, size: u64) -> io::Result<Vec<u8>> {
    // A volume's last record may start just short of 64 MiB.
    const LIMIT: u64 = MAX_FILE_BYTES + MIB;
    if size > LIMIT {
        let reason = format!(
            "it is larger than {} MiB, the limit for a game's file",
            LIMIT / MIB
        );
        return Err(io::Error::other(reason));
    }
    let mut bytes = Vec::with_capacity(size as usize);
    file.take(size + 1).read_to_end(&mut bytes)?;
    if bytes.len() as u64 > size {
        return Err(io::Error::other("it is longer than it says"));
    }
    Ok(bytes)
}
