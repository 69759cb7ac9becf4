//! Finds and reads the files that scenes name, each once.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::rc::Rc;
use std::sync::Arc;

use super::limits;
use super::steps::SceneFile;
use crate::lang::{Diagnostic, Source};
use crate::project::art::raster::{self, Image};
use crate::project::confined::check_file_within;
use crate::project::{SourceFile, SourceTree};
use crate::resource::Edition;

pub const SCRIPT: &[&str] = &["ls"];
pub const IMAGE: &[&str] = &["png", "jpg", "jpeg", "svg", "gif", "ase", "aseprite"];

pub struct Files<'a> {
    tree: &'a SourceTree,
    pub edition: Edition,
    /// A file outside any project has its neighbours on the disk, not in the tree.
    is_loose: bool,
    /// By the folder that asked, and the path as written.
    found: BTreeMap<(String, String), Option<(String, SourceFile)>>,
    scripts: BTreeMap<String, Rc<SceneFile>>,
    images: BTreeMap<String, Result<Arc<Image>, Diagnostic>>,
    pixels: usize,
    misses: usize,
    /// Counts towards [`limits::SEARCH`].
    pub searched: usize,
    pub problems: Vec<Diagnostic>,
}

impl<'a> Files<'a> {
    pub fn new(tree: &'a SourceTree, is_loose: bool) -> Self {
        Files {
            tree,
            edition: tree.edition(),
            is_loose,
            found: BTreeMap::new(),
            scripts: BTreeMap::new(),
            images: BTreeMap::new(),
            pixels: 0,
            misses: 0,
            searched: 0,
            problems: Vec::new(),
        }
    }

    /// Like [`Self::look_up`], and says why there is none.
    pub fn find(
        &mut self,
        from: &SceneFile,
        written: &str,
        extensions: &[&str],
    ) -> Result<(String, SourceFile), Diagnostic> {
        let written = written.trim();
        if !ends_in(written, extensions) {
            let title = format!("`{written}` should end in .{}", extensions.join(" or ."));
            return Err(Diagnostic::error(title));
        }
        self.look_up(from, written, extensions).ok_or_else(|| {
            // A suggestion is slow to find, and a renamed folder makes thousands of these.
            self.misses += 1;
            let known = (self.tree.files()).take_while(|_| self.misses <= limits::PROBLEMS);
            Diagnostic::error(format!("there is no file `{written}`"))
                .suggest(written, known.map(SourceFile::path))
                .hint("paths start from the project's folder, the script's own or its parent")
        })
    }

    /// The file and its path from the project's folder.
    pub fn look_up(
        &mut self,
        from: &SceneFile,
        written: &str,
        extensions: &[&str],
    ) -> Option<(String, SourceFile)> {
        let written = Some(written.trim()).filter(|it| ends_in(it, extensions))?;
        let folder = from.path.rsplit_once('/').unwrap_or_default().0;
        let (tree, is_loose) = (self.tree, self.is_loose);
        let search = || {
            let parent = format!("{folder}/..");
            let starts = ["", folder, &parent, ".."].into_iter();
            starts.map(|start| joined(start, written)).find_map(|path| {
                if let Some(file) = tree.get(&path) {
                    return Some((file.path().to_owned(), file.clone()));
                }
                let is_near = |at: &PathBuf| check_file_within(&tree.root().join(".."), at).is_ok();
                let on_disk = Some(tree.root().join(&path)).filter(|at| is_loose && is_near(at));
                Some((path, SourceFile::read(&on_disk?).ok()?))
            })
        };
        let found = (self.found.entry((folder.into(), written.into()))).or_insert_with(search);
        found.clone()
    }

    /// What is wrong in it goes to `problems`.
    pub fn script(&mut self, path: &str, file: &SourceFile) -> Rc<SceneFile> {
        let read = || {
            let text = match file.bytes().len() > limits::FILE_BYTES {
                true => Err(format!(
                    "{} is larger than 1 MiB, the limit for a scene",
                    file.shown_path()
                )),
                false => file.text().map_err(|error| error.to_string()),
            };
            let text = text.map_err(|title| self.problems.push(Diagnostic::error(title)));
            let shown = self.tree.get(path).map_or(file.shown_path(), |_| path);
            let source = Source::game(shown, text.unwrap_or_default());
            Rc::new(SceneFile::read(path, source, &mut self.problems))
        };
        self.scripts.entry(path.into()).or_insert_with(read).clone()
    }

    pub fn image(&mut self, path: &str, file: &SourceFile) -> Result<Arc<Image>, Diagnostic> {
        let read = || {
            if self.pixels > limits::IMAGE_PIXELS {
                let title = "the scenes' images have more than 64 million pixels in all";
                return Err(Diagnostic::error(title));
            }
            let image = raster::open(file, self.edition)?;
            self.pixels += image.pixels.len();
            Ok(Arc::new(image))
        };
        self.images.entry(path.into()).or_insert_with(read).clone()
    }
}

fn ends_in(path: &str, extensions: &[&str]) -> bool {
    let extension = path.rsplit('.').next().unwrap_or_default();
    extensions.contains(&&*extension.to_ascii_lowercase())
}

/// Without `.`, and with `..` only at the start.
fn joined(folder: &str, path: &str) -> String {
    let mut parts = Vec::new();
    for part in folder.split('/').chain(path.split(['/', '\\'])) {
        match part {
            "" | "." => {}
            ".." if parts.last().is_some_and(|last| *last != "..") => drop(parts.pop()),
            _ => parts.push(part),
        }
    }
    parts.join("/")
}
