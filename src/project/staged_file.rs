//! Replaces a file in one step, so that a crash or a full disk leaves the old one whole.

use std::fs;
use std::io::{self, Write};
use std::path::{Path, PathBuf};
use std::time::Duration;

use tempfile::NamedTempFile;

const PREFIX: &str = ".underbits-";
const SUFFIX: &str = ".tmp";
/// No running copy keeps a file staged for so long.
const STALE_AFTER: Duration = Duration::from_secs(60 * 60);

/// New contents, safely on the disk beside the file that they will replace.
pub struct StagedFile {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl StagedFile {
    /// Also makes the folders on the way.
    pub fn new(path: &Path, bytes: &[u8]) -> io::Result<StagedFile> {
        StagedFile::with(fs::File::options(), path, bytes)
    }

    /// Likewise, for a file that can be run.
    pub fn executable(path: &Path, bytes: &[u8]) -> io::Result<StagedFile> {
        #[cfg_attr(not(unix), expect(unused_mut))]
        let mut options = fs::File::options();
        #[cfg(unix)]
        std::os::unix::fs::OpenOptionsExt::mode(&mut options, 0o777);
        StagedFile::with(options, path, bytes)
    }

    fn with(mut options: fs::OpenOptions, path: &Path, bytes: &[u8]) -> io::Result<StagedFile> {
        options.write(true).create_new(true);
        let folder = path.parent().unwrap_or(Path::new(""));
        fs::create_dir_all(folder)?;
        sweep(folder);
        // Unlike tempfile's own way of opening, this gives the permissions of any new file.
        let mut temporary = (tempfile::Builder::new().prefix(PREFIX).suffix(SUFFIX))
            .make_in(folder, |path| options.open(path))?;
        temporary.as_file_mut().write_all(bytes)?;
        temporary.as_file().sync_data()?;
        Ok(StagedFile {
            temporary,
            path: path.into(),
        })
    }

    pub fn commit(self) -> io::Result<()> {
        self.temporary.persist(self.path)?;
        Ok(())
    }

    /// Fails with [`io::ErrorKind::AlreadyExists`] rather than replace a file.
    pub fn commit_as_new(self) -> io::Result<()> {
        self.temporary.persist_noclobber(self.path)?;
        Ok(())
    }
}

/// Removes what killed processes have left. What cannot be removed does no harm.
fn sweep(folder: &Path) {
    let age = |file: &fs::DirEntry| file.metadata().ok()?.modified().ok()?.elapsed().ok();
    let files = fs::read_dir(Path::new(".").join(folder));
    for file in files.into_iter().flatten().flatten() {
        let name = file.file_name().to_string_lossy().into_owned();
        if name.starts_with(PREFIX) && name.ends_with(SUFFIX) && age(&file) > Some(STALE_AFTER) {
            fs::remove_file(file.path()).ok();
        }
    }
}
