//! The source files of a project, read into memory from a folder or embedded in the binary.

use std::any::{Any, TypeId};
use std::borrow::Cow;
use std::collections::BTreeMap;
use std::hash::{Hash, Hasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, OnceLock, PoisonError};

use unicode_normalization::UnicodeNormalization;
use walkdir::WalkDir;

use super::confined::check_within;
use super::{hash_of, words};
use crate::lang::{KeptForms, Source};

/// The kinds of file that a project is made of. Whatever else lies in the folder, such as a
/// painter's working files, is never read.
const SOURCE_EXTENSIONS: [&str; 27] = [
    "sc", "sh", "shm", "shp", "txt", "toml", "lock", "play", "png", "svg", "gif", "ase",
    "aseprite", "bdf", "mid", "midi", "abc", "wav", "jpg", "jpeg", "ls", "prefab", "meta", "xml",
    "ttf", "otf", "sav",
];

pub(super) const MIB: u64 = 1 << 20;
pub const MAX_FILE_BYTES: u64 = 64 * MIB;
pub const MAX_TREE_BYTES: u64 = 1024 * MIB;
/// Of the files that a build keeps parsed, which takes up to a hundred times their size.
const MAX_PARSED_BYTES: u64 = 16 * MIB;
const PARSED_EXTENSIONS: [&str; 5] = ["sc", "sh", "shm", "shp", "meta"];
/// Counts every file and folder looked at, so that naming a home folder by mistake fails quickly.
pub const MAX_ENTRIES: usize = 100_000;

#[derive(Debug, thiserror::Error)]
pub enum SourceError {
    #[error("cannot read {}: {cause}", path.display())]
    Read { path: PathBuf, cause: io::Error },
    #[error(transparent)]
    Walk(#[from] walkdir::Error),
    #[error("{} is larger than {} MiB, the limit for a source file", .0.display(), MAX_FILE_BYTES / MIB)]
    FileTooLarge(PathBuf),
    #[error("the source files in {} come to more than {} MiB, the limit for a project", .0.display(), MAX_TREE_BYTES / MIB)]
    TreeTooLarge(PathBuf),
    #[error("the scripts, word lists and .meta files in {} come to more than {} MiB, the limit for a project", .0.display(), MAX_PARSED_BYTES / MIB)]
    TooMuchToParse(PathBuf),
    #[error("{} holds more than {MAX_ENTRIES} files, the limit for a project", .0.display())]
    TooManyFiles(PathBuf),
    #[error("{path}:{line}: this is not UTF-8 text; save the file as UTF-8")]
    NotText { path: String, line: usize },
}

impl SourceError {
    pub(super) fn at(path: &Path) -> impl FnOnce(io::Error) -> SourceError {
        |cause| SourceError::Read {
            path: path.into(),
            cause,
        }
    }
}

/// One file of a [`SourceTree`]. Cheap to clone, so a closure that converts it later can keep it.
#[derive(Clone, Debug)]
pub struct SourceFile {
    path: String,
    shown_path: String,
    contents: Arc<Contents>,
}

/// A file's bytes, and what has been worked out from them.
#[derive(Debug, Default)]
struct Contents {
    bytes: Cow<'static, [u8]>,
    checksum: OnceLock<u32>,
    forms: KeptForms,
    /// The last result of each type from [`SourceFile::keep`].
    kept: Mutex<BTreeMap<TypeId, Kept>>,
}

/// A hash of its other ingredients, and a result.
type Kept = (u64, Arc<dyn Any + Send + Sync>);

impl Contents {
    fn new(bytes: Cow<'static, [u8]>) -> Arc<Contents> {
        Arc::new(Contents {
            bytes,
            ..Contents::default()
        })
    }
}

/// By checksum, which is several times faster than feeding a hasher every byte.
impl Hash for SourceFile {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        let checksum = (self.contents.checksum).get_or_init(|| crc32fast::hash(self.bytes()));
        (&self.path, self.bytes().len(), checksum).hash(hasher);
    }
}

impl SourceFile {
    /// Reads a file that belongs to no tree.
    pub fn read(path: &Path) -> Result<SourceFile, SourceError> {
        Ok(SourceFile::new(path, read_limited(path)?))
    }

    /// A file that belongs to no tree.
    pub(super) fn new(path: &Path, bytes: Vec<u8>) -> SourceFile {
        SourceFile {
            path: slashed(path.file_name().map_or(path, Path::new)),
            shown_path: path.to_string_lossy().into_owned(),
            contents: Contents::new(bytes.into()),
        }
    }

    /// The path inside the tree, with `/` between its parts: `art/cellar.svg`.
    pub fn path(&self) -> &str {
        &self.path
    }

    /// The path for messages, which starts with the folder as the user named it.
    pub fn shown_path(&self) -> &str {
        &self.shown_path
    }

    /// The file's name without its last extension: `cellar`.
    pub fn stem(&self) -> &str {
        let name = self.path.rsplit('/').next().unwrap_or_default();
        name.rsplit_once('.').map_or(name, |(stem, _)| stem)
    }

    /// Whether the name ends in this extension, in upper or lower case.
    pub fn has_extension(&self, extension: &str) -> bool {
        has_extension(Path::new(&self.path), extension)
    }

    /// Whether the file lies in this top-level folder of the tree, at any depth.
    pub fn is_under(&self, folder: &str) -> bool {
        self.path
            .split_once('/')
            .is_some_and(|(top, _)| top.eq_ignore_ascii_case(folder))
    }

    pub fn bytes(&self) -> &[u8] {
        &self.contents.bytes
    }

    /// The text, without a byte-order mark. Line endings stay as they are.
    pub fn text(&self) -> Result<Cow<'_, str>, SourceError> {
        let (text, _, malformed) = encoding_rs::UTF_8.decode(self.bytes());
        if malformed {
            let good_lines = text
                .lines()
                .take_while(|line| !line.contains(char::REPLACEMENT_CHARACTER));
            return Err(SourceError::NotText {
                path: self.shown_path.clone(),
                line: good_lines.count() + 1,
            });
        }
        Ok(text)
    }

    /// The text, as something that a diagnostic can point into.
    pub fn source(&self) -> Result<Source, SourceError> {
        Ok(Source::game(self.shown_path(), self.text()?))
    }

    /// The file as the compiler takes it, to be parsed only once. `text` is what its bytes say.
    pub(super) fn script(&self, text: &str) -> Source {
        Source {
            forms: self.contents.forms.clone(),
            ..Source::game(self.path(), text)
        }
    }

    /// What `work` makes of this file and of `others`, which must be all else that it reads. It is
    /// done again only when one of those has changed.
    pub(super) fn keep<T: Send + Sync + 'static>(
        &self,
        others: impl Hash,
        work: impl FnOnce() -> T,
    ) -> Arc<T> {
        let others = hash_of(others);
        let mut kept = (self.contents.kept.lock()).unwrap_or_else(PoisonError::into_inner);
        let earlier = (kept.get(&TypeId::of::<T>()).cloned()).filter(|(hash, _)| *hash == others);
        let earlier = earlier.and_then(|(_, result)| result.downcast().ok());
        let result = earlier.unwrap_or_else(|| Arc::new(work()));
        kept.insert(TypeId::of::<T>(), (others, result.clone()));
        result
    }
}

/// Source files by relative path, without hidden files and editors' swap and backup files.
#[derive(Clone, Debug, Default)]
pub struct SourceTree {
    root: PathBuf,
    files: BTreeMap<String, SourceFile>,
    /// The file to show in place of the game.
    pub(super) previewed: Option<SourceFile>,
    /// Whether cut-scenes print each statement as they run it.
    pub traces_scenes: bool,
    /// Art and music in other formats, without their bytes.
    unread: Vec<SourceFile>,
}

impl SourceTree {
    /// An empty tree whose files are shown in messages as lying in `root`.
    pub fn new(root: impl Into<PathBuf>) -> SourceTree {
        SourceTree {
            root: root.into(),
            ..SourceTree::default()
        }
    }

    pub fn from_folder(root: &Path) -> Result<SourceTree, SourceError> {
        let mut tree = SourceTree::new(root);
        tree.add_from_disk(root)?;
        Ok(tree)
    }

    /// Only some of a folder's files and folders, those of them that exist.
    pub fn from_parts(root: &Path, parts: &[&str]) -> Result<SourceTree, SourceError> {
        let mut tree = SourceTree::new(root);
        for part in parts
            .iter()
            .map(|part| root.join(part))
            .filter(|part| part.exists())
        {
            tree.add_from_disk(&part)?;
        }
        Ok(tree)
    }

    /// The files under `folder`, a part of something that `include_dir!` embedded.
    pub fn from_embedded(folder: &'static include_dir::Dir<'static>) -> SourceTree {
        let mut tree = SourceTree::new(folder.path());
        let mut pending = vec![folder];
        while let Some(next) = pending.pop() {
            pending.extend(next.dirs().filter(|inner| !is_litter(inner.path())));
            for file in next.files().filter(|file| is_source(file.path())) {
                tree.insert(&tree.relative(file.path()), file.contents());
            }
        }
        tree
    }

    /// Adds the source files at or under `start`, a path that begins with this tree's root.
    fn add_from_disk(&mut self, start: &Path) -> Result<(), SourceError> {
        let walk = WalkDir::new(start)
            .follow_links(true)
            .sort_by_file_name()
            .into_iter();
        let entries = walk.filter_entry(|entry| entry.depth() == 0 || !is_litter(entry.path()));
        let (mut total_bytes, mut has_links) = (0, false);
        for (count, entry) in entries.enumerate() {
            if count == MAX_ENTRIES {
                return Err(SourceError::TooManyFiles(start.into()));
            }
            let entry = match entry {
                // A link to nowhere, such as Emacs makes to mark a file that it is editing.
                Err(error) if error.path().is_some_and(is_stray_link) => continue,
                // The walker's own message would leave the cause out.
                Err(error) if error.io_error().is_some() => {
                    let path = error.path().unwrap_or(start).into();
                    let cause = error.into_io_error().unwrap_or(io::ErrorKind::Other.into());
                    return Err(SourceError::Read { path, cause });
                }
                entry => entry?,
            };
            has_links |= entry.path_is_symlink();
            if !entry.file_type().is_file() {
                continue;
            }
            let path = self.relative(entry.path());
            if super::unread::advice(&path).is_some() {
                self.unread.push(self.file(&path, Cow::default()));
            }
            if is_source(entry.path()) && !is_recording(&path) {
                if has_links {
                    check_within(&self.root, entry.path())
                        .map_err(SourceError::at(entry.path()))?;
                }
                let bytes = read_limited(entry.path())?;
                total_bytes += bytes.len() as u64;
                if total_bytes > MAX_TREE_BYTES {
                    return Err(SourceError::TreeTooLarge(start.into()));
                }
                self.insert(&path, bytes);
            }
        }
        self.check_parsed_size()
    }

    pub(super) fn check_parsed_size(&self) -> Result<(), SourceError> {
        let is_parsed =
            |file: &&SourceFile| PARSED_EXTENSIONS.iter().any(|it| file.has_extension(it));
        let word_lists = words::FILE_NAMES.iter().filter_map(|name| self.get(name));
        let parsed = self.files().filter(is_parsed).chain(word_lists);
        match parsed.map(|file| file.bytes().len() as u64).sum::<u64>() > MAX_PARSED_BYTES {
            true => Err(SourceError::TooMuchToParse(self.root.clone())),
            false => Ok(()),
        }
    }

    /// Adds or replaces a file. `path` has `/` between its parts.
    pub fn insert(&mut self, path: &str, bytes: impl Into<Cow<'static, [u8]>>) {
        let file = self.file(path, bytes.into());
        self.files.insert(file.path.clone(), file);
    }

    fn file(&self, path: &str, bytes: Cow<'static, [u8]>) -> SourceFile {
        let shown_path = self.root.join(path);
        let shown_path = shown_path.strip_prefix(".").unwrap_or(&shown_path);
        SourceFile {
            // macOS can store a letter and its accent apart, where a script has them as one.
            path: path.nfc().collect(),
            shown_path: shown_path.to_string_lossy().into_owned(),
            contents: Contents::new(bytes),
        }
    }

    /// Takes over what was worked out from each file that has not changed since an earlier reading.
    pub fn reuse(&mut self, earlier: &SourceTree) {
        for (path, file) in &mut self.files {
            if let Some(same) = (earlier.files.get(path)).filter(|it| it.bytes() == file.bytes()) {
                file.contents = same.contents.clone();
            }
        }
    }

    /// Adds the files of a folder that lies beside this one, under paths that begin with `..`.
    pub(super) fn add_neighbour(&mut self, other: SourceTree) {
        let folder = other.root.file_name().unwrap_or_default().to_string_lossy();
        for mut file in other.files.into_values() {
            file.path = format!("../{folder}/{}", file.path);
            self.files.insert(file.path.clone(), file);
        }
    }

    pub(super) fn without_folders(&self, name: &str) -> SourceTree {
        let mut tree = self.clone();
        (tree.files).retain(|path, _| !path.split('/').any(|part| part == name));
        tree
    }

    pub(super) fn unread(&self) -> impl Iterator<Item = &SourceFile> {
        self.unread.iter()
    }

    /// The folder, as messages name it.
    pub fn root(&self) -> &Path {
        &self.root
    }

    /// The file at this path, in upper or lower case.
    pub fn get(&self, path: &str) -> Option<&SourceFile> {
        let any_case = || {
            self.files()
                .find(|file| file.path.eq_ignore_ascii_case(path))
        };
        self.files.get(path).or_else(any_case)
    }

    /// Every file, in order of path, so that the same source always builds the same way.
    pub fn files(&self) -> impl Iterator<Item = &SourceFile> {
        self.files.values()
    }

    /// The scripts that are text, by their paths within the tree.
    pub(super) fn scripts(&self) -> Vec<Source> {
        let files = self.files().filter(|file| file.has_extension("sc"));
        Vec::from_iter(files.filter_map(|file| Some(file.script(&file.text().ok()?))))
    }

    fn relative(&self, path: &Path) -> String {
        slashed(path.strip_prefix(&self.root).unwrap_or(path))
    }
}

fn slashed(path: &Path) -> String {
    let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
    parts.join("/")
}

fn read_limited(path: &Path) -> Result<Vec<u8>, SourceError> {
    use io::Read;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(MAX_FILE_BYTES + 1).read_to_end(&mut bytes))
        .map_err(SourceError::at(path))?;
    if bytes.len() as u64 > MAX_FILE_BYTES {
        return Err(SourceError::FileTooLarge(path.into()));
    }
    Ok(bytes)
}

pub(super) fn has_extension(path: &Path, extension: &str) -> bool {
    path.extension()
        .is_some_and(|own| own.eq_ignore_ascii_case(extension))
}

/// Backups such as `cellar.sc~` and `cellar.sc.bak` fail the test of the extension.
pub(super) fn is_source(path: &Path) -> bool {
    !is_litter(path)
        && SOURCE_EXTENSIONS
            .iter()
            .any(|extension| has_extension(path, extension))
}

/// What `--wav` or a screen recorder has left in a project can be larger than any source.
fn is_recording(path: &str) -> bool {
    let top = path.split('/').next().unwrap_or_default();
    let is_astray = |(extension, folder): (&str, &str)| {
        has_extension(Path::new(path), extension) && !top.eq_ignore_ascii_case(folder)
    };
    [("wav", "music"), ("gif", "art")]
        .into_iter()
        .any(is_astray)
}

fn is_stray_link(path: &Path) -> bool {
    path.is_symlink() && !is_source(path)
}

/// Hidden files, editors' lock and auto-save files, and what macOS adds to a zip.
pub(super) fn is_litter(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    name.starts_with(['.', '#', '~']) || name == "__MACOSX" || is_inkscape_copy(&name)
}

/// Inkscape saves `cellar.svg` by itself as `cellar.svg.2027_01_04_11_30_00.0.svg` or the like.
fn is_inkscape_copy(name: &str) -> bool {
    let shape = name.replace(|it: char| it.is_ascii_digit(), "0");
    shape.ends_with(".svg") && shape.contains("0000_00_00_00_00_00")
}

#[cfg(test)]
mod tests {
    use super::*;

    fn folder_with(paths: &[&str]) -> tempfile::TempDir {
        let folder = tempfile::tempdir().unwrap();
        for path in paths {
            let path = folder.path().join(path);
            std::fs::create_dir_all(path.parent().unwrap()).unwrap();
            std::fs::write(path, "text").unwrap();
        }
        folder
    }

    #[test]
    fn only_source_files_are_read() {
        let folder = folder_with(&[
            "rooms/café noir.SC",
            "art/cellar.svg",
            "art/cellar.psd",
            "rooms/.cellar.sc.swp",
            "rooms/cellar.sc~",
            "rooms/cellar.sc.bak",
            "rooms/._cellar.sc",
            ".git/hook.sh",
        ]);
        #[cfg(unix)]
        std::os::unix::fs::symlink("nowhere", folder.path().join(".#cellar.sc")).unwrap();
        let tree = SourceTree::from_folder(folder.path()).unwrap();
        let paths: Vec<_> = tree.files().map(SourceFile::path).collect();
        assert_eq!(paths, ["art/cellar.svg", "rooms/café noir.SC"]);
        assert_eq!(tree.get("Art/Cellar.SVG").unwrap().stem(), "cellar");
    }

    #[test]
    fn a_file_over_the_limit_is_refused() {
        let folder = folder_with(&[]);
        let file = std::fs::File::create(folder.path().join("huge.png")).unwrap();
        file.set_len(MAX_FILE_BYTES + 1).unwrap();
        let error = SourceTree::from_folder(folder.path()).unwrap_err();
        assert!(
            error.to_string().contains("huge.png is larger than 64 MiB"),
            "{error}"
        );
    }

    #[test]
    fn text_loses_its_byte_order_mark_and_bad_bytes_are_placed() {
        let mut tree = SourceTree::new("game");
        tree.insert("marked.sc", &b"\xEF\xBB\xBF(a)"[..]);
        tree.insert("latin.sc", &b"(a)\n\"caf\xE9\""[..]);
        assert_eq!(tree.get("marked.sc").unwrap().text().unwrap(), "(a)");
        let error = tree.get("latin.sc").unwrap().text().unwrap_err();
        assert!(
            error.to_string().contains("latin.sc:2: this is not UTF-8"),
            "{error}"
        );
    }
}
