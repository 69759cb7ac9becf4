//! Decides which files are scenes. One that another loads is a part of that, and may lack what it
//! needs to stand alone, so it is a scene too only if a script names it.

use std::collections::{BTreeMap, BTreeSet};

use super::files::Files;
use super::limits;
use super::program::Program;
use crate::lang::Diagnostic;
use crate::project::{SourceFile, SourceTree, bundled};

/// Each scene by name.
pub fn scenes(tree: &SourceTree, files: &mut Files<'_>) -> BTreeMap<String, Program> {
    let is_previewed = |file: &SourceFile| {
        tree.previewed
            .as_ref()
            .is_some_and(|own| own.path() == file.path())
    };
    let named = names_after(tree, "scene", "");
    let mut candidates = Vec::from_iter(candidates(tree));
    // Those that are wanted come first, which spares gathering each of their parts by itself.
    let is_wanted = |file: &SourceFile| is_previewed(file) || named.contains(file.stem());
    candidates.sort_by_key(|file| !is_wanted(file));
    let (mut gathered, mut loaded) = (Vec::new(), BTreeSet::new());
    for file in candidates {
        if loaded.contains(file.path()) && !is_wanted(file) {
            continue;
        }
        match Program::gather(files.script(file.path(), file), files) {
            Ok(program) => {
                loaded.extend(program.files[1..].iter().map(|part| part.path.clone()));
                gathered.push((file, program));
            }
            Err(problem) => files.problems.push(problem),
        }
        if files.searched > limits::SEARCH {
            return refuse_all(files, file);
        }
    }
    let (mut scenes, mut steps) = (BTreeMap::new(), 0);
    for (file, program) in gathered
        .into_iter()
        .filter(|(file, _)| is_wanted(file) || !loaded.contains(file.path()))
    {
        steps += program.step_count();
        if steps > limits::ALL_STEPS {
            return refuse_all(files, file);
        }
        if let Some(other) = scenes.insert(file.stem().to_owned(), program) {
            let title = format!(
                "two scenes are called `{}`: {} and {}",
                file.stem(),
                other.files[0].path,
                file.path()
            );
            files.problems.push(
                Diagnostic::error(title).hint("rename one: scenes go by the name of their file"),
            );
        }
    }
    scenes
}

fn refuse_all(files: &mut Files<'_>, last: &SourceFile) -> BTreeMap<String, Program> {
    let title = format!(
        "all scenes together may have {} statements at most",
        limits::ALL_STEPS
    );
    let hint = "a file counts again for each scene that loads it, and so do its variables' values";
    (files.problems).push(
        Diagnostic::error(title)
            .in_file(last.shown_path())
            .hint(hint),
    );
    BTreeMap::new()
}

pub fn candidates(tree: &SourceTree) -> impl Iterator<Item = &SourceFile> {
    let outsider = tree
        .previewed
        .iter()
        .filter(|file| !file.is_under("scenes"));
    let files = tree
        .files()
        .filter(|file| file.is_under("scenes"))
        .chain(outsider);
    files.filter(|file| file.has_extension("ls"))
}

/// What `Game.call` may name. Without this check it could name a keyword or a kernel call.
pub fn procedures(tree: &SourceTree) -> BTreeSet<String> {
    [tree, bundled::library()]
        .into_iter()
        .flat_map(|tree| names_after(tree, "procedure", "("))
        .collect()
}

/// The name in each `(keyword name` of the scripts, where `opening` comes before it. Scenes are made
/// before scripts are compiled, so this goes by the text; one found in a comment does no harm.
fn names_after(tree: &SourceTree, keyword: &str, opening: &str) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    for text in tree
        .files()
        .filter(|file| file.has_extension("sc") || file.has_extension("sh"))
        .flat_map(SourceFile::text)
    {
        let forms = text
            .match_indices(keyword)
            .filter(|&(at, _)| text[..at].trim_end().ends_with('('));
        names.extend(forms.filter_map(|(at, _)| {
            let rest = text[at + keyword.len()..]
                .trim_start()
                .strip_prefix(opening)?
                .trim_start();
            let name = match rest.strip_prefix('"') {
                Some(quoted) if opening.is_empty() => quoted.split('"').next(),
                _ => rest
                    .split(|letter: char| letter.is_whitespace() || "()\";".contains(letter))
                    .next(),
            };
            name.map(str::to_owned)
        }));
    }
    names
}
