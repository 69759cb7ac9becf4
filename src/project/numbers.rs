//! `numbers.lock`: the number of each named resource, kept for good because saves hold them.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use toml::Spanned;

use super::manifest::read_toml;
use super::{ProjectError, SourceTree, StagedFile, built};
use crate::lang::{Diagnostic, Source};
use crate::resource::palette::FIRST_PALETTE;
use crate::resource::{ResourceId, ResourceType};

pub const LOCK_NAME: &str = "numbers.lock";

const PREAMBLE: &str = "\
# Written by `underbits build`, which only ever adds lines. Commit this file, and change no
# number in it: saved games hold them.
";

/// The lock file, and the names that have been given numbers since it was read.
#[derive(Debug, Clone, Default)]
pub struct Numbers {
    locked_text: String,
    added_text: String,
    by_name: BTreeMap<(ResourceType, String), u16>,
    by_number: BTreeMap<ResourceId, String>,
}

impl Numbers {
    pub(super) fn read(file: &Source) -> Result<Numbers, Diagnostic> {
        type Entries = BTreeMap<Spanned<String>, BTreeMap<String, Spanned<u16>>>;
        let mut numbers = Numbers {
            locked_text: file.text.to_string(),
            ..Numbers::default()
        };
        // Lines added after a heading would belong to it.
        if file
            .text
            .lines()
            .any(|line| line.trim_start().starts_with('['))
        {
            let problem =
                Diagnostic::error("the lock file has a [heading]").in_file(file.path.clone());
            return Err(problem.hint("write each line in full, like `pic.cellar = 1`"));
        }
        for (kind, names) in read_toml::<Entries>(file)? {
            let kind: ResourceType = kind.get_ref().parse().map_err(|_| {
                Diagnostic::error("this is no kind of resource").label(file, kind.span(), "")
            })?;
            for (name, number) in names {
                let id = kind.id(*number.get_ref());
                let problem = |title| Diagnostic::error(title).label(file, number.span(), "");
                if id.number > ResourceId::MAX_NUMBER {
                    return Err(problem(format!(
                        "numbers end at {}",
                        ResourceId::MAX_NUMBER
                    )));
                }
                if let Some(other) = numbers.by_number.get(&id) {
                    return Err(
                        problem(format!("`{other}` and `{name}` are both {id}")).hint(
                            "after a merge, delete the newer line; the next build numbers it anew",
                        ),
                    );
                }
                numbers.insert(id, &name);
            }
        }
        Ok(numbers)
    }

    fn insert(&mut self, id: ResourceId, name: &str) {
        self.by_name.insert((id.kind, name.into()), id.number);
        self.by_number.insert(id, name.into());
    }

    /// Every name of one kind, also those whose files have gone: their numbers stay taken.
    pub(super) fn of_kind(&self, kind: ResourceType) -> BTreeMap<String, u16> {
        let entries = self.by_name.iter().filter(|((own, _), _)| *own == kind);
        entries
            .map(|((_, name), &number)| (name.clone(), number))
            .collect()
    }

    pub fn name_of(&self, id: ResourceId) -> Option<&str> {
        self.by_number.get(&id).map(String::as_str)
    }

    pub fn number_of(&self, kind: ResourceType, name: &str) -> Option<u16> {
        self.by_name.get(&(kind, name.into())).copied()
    }

    /// The name's number, or else the lowest free one. Scripts take 0 to mean none, so it is
    /// never handed out.
    pub(super) fn assign(&mut self, kind: ResourceType, name: &str) -> Result<u16, Diagnostic> {
        if let Some(number) = self.number_of(kind, name) {
            return Ok(number);
        }
        let mut ids = (1..=ResourceId::MAX_NUMBER).map(|number| kind.id(number));
        let reserved = ResourceType::Palette.id(FIRST_PALETTE);
        let id = ids
            .find(|id| *id != reserved && !self.by_number.contains_key(id))
            .ok_or_else(|| {
                let limit = ResourceId::MAX_NUMBER;
                Diagnostic::error(format!(
                    "no number is left for {kind} `{name}`: the highest is {limit}"
                ))
            })?;
        self.keep(id, name);
        Ok(id.number)
    }

    /// Adds a number that was chosen elsewhere, unless the name or the number has a line already.
    pub(super) fn keep(&mut self, id: ResourceId, name: &str) {
        if self.by_name.contains_key(&(id.kind, name.into())) || self.by_number.contains_key(&id) {
            return;
        }
        self.insert(id, name);
        // A table of one entry prints as `name = number`, with the name quoted if it needs that.
        let entry = toml::Table::from_iter([(name.to_owned(), i64::from(id.number).into())]);
        // Writing to a string cannot fail.
        let _ = write!(self.added_text, "{}.{entry}", id.kind);
    }

    /// Adds the new names to the lock file of the project in this folder.
    pub fn write(&self, folder: &Path) -> Result<(), ProjectError> {
        let Some(text) = self.new_text() else {
            return Ok(());
        };
        let found = built::find_file(folder, LOCK_NAME).ok().flatten();
        let path = found.unwrap_or(folder.join(LOCK_NAME));
        (StagedFile::new(&path, text.as_bytes()).and_then(StagedFile::commit))
            .map_err(|cause| ProjectError::Write { path, cause })
    }

    /// Likewise in a project's source in memory.
    pub fn write_in_tree(&self, tree: &mut SourceTree) {
        if let Some(text) = self.new_text() {
            let path = tree.get(LOCK_NAME).map_or(LOCK_NAME, |file| file.path());
            tree.insert(&String::from(path), text.into_bytes());
        }
    }

    /// The file as it should now be, if that differs from what was read.
    pub fn new_text(&self) -> Option<String> {
        let locked = match self.locked_text.as_str() {
            "" => PREAMBLE,
            text => text,
        };
        let line_end = if locked.ends_with('\n') { "" } else { "\n" };
        (!self.added_text.is_empty()).then(|| format!("{locked}{line_end}{}", self.added_text))
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ResourceType::{Pic, View};

    fn read(text: &str) -> Result<Numbers, Diagnostic> {
        Numbers::read(&Source::game(LOCK_NAME, text))
    }

    #[test]
    fn old_numbers_hold_and_new_lines_go_at_the_end() {
        let mut numbers = read("# mine\npic.gone = 1\npic.quay = 3").unwrap();
        assert_eq!(numbers.assign(Pic, "quay"), Ok(3));
        assert_eq!(numbers.new_text(), None);
        assert_eq!(numbers.assign(Pic, "café noir"), Ok(2));
        assert_eq!(numbers.assign(View, "quay"), Ok(1));
        let text = numbers.new_text().unwrap();
        assert_eq!(
            text,
            "# mine\npic.gone = 1\npic.quay = 3\npic.\"café noir\" = 2\nview.quay = 1\n"
        );
        assert_eq!(read(&text).unwrap().by_name, numbers.by_name);
    }

    #[test]
    fn a_number_given_twice_names_both_owners() {
        let problem = read("pic.attic = 4\npic.quay = 4\n").unwrap_err();
        assert_eq!(problem.title, "`attic` and `quay` are both pic 4");
    }
}
