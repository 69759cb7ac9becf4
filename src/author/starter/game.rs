//! A new project folder.

use std::fs;
use std::path::Path;

use super::{StarterError, create};
use crate::lang::index::{Kind, outline};
use crate::lang::{Dialect, Source};
use crate::project::{Location, MANIFEST_NAME, SourceTree, bundled};
use crate::resource::{Edition, text};

/// Makes a target's starter game in `folder`, or a copy of the bundled game `from`.
pub fn new_game(
    folder: &Path,
    from: Option<&str>,
    target: Option<&str>,
) -> Result<(), StarterError> {
    let mut tree = match from {
        Some(name) => bundled::game(name).ok_or_else(|| StarterError::NoSuchGame(name.into()))?,
        None => bundled::starter(target.unwrap_or(Edition::default().target()), "game"),
    };
    let made_for = tree.edition().target();
    if let Some(game) = from.filter(|_| target.is_some_and(|target| target != made_for)) {
        return Err(StarterError::OtherTarget(game.into(), made_for));
    }
    let title = title_of(folder);
    // With an id of its own, the game shares no saves with a namesake, and may change its title.
    let moment = jiff::Timestamp::now().as_nanosecond().to_le_bytes();
    let id = format!("{title} {:08x}", crc32fast::hash(&moment));
    let mut manifest = format!("id = {} # names the folder of saves\n", quoted(&id));
    if from.is_none() {
        manifest = format!("title = {}\n{manifest}", quoted(&title));
    }
    if let Some(file) = tree.get(MANIFEST_NAME) {
        manifest += &file.text()?;
    }
    tree.insert(MANIFEST_NAME, manifest.into_bytes());
    write_tree(folder, &tree)?;
    let project = Location::Project(folder.into());
    Ok(project.keep_numbers(&project.open(None)?)?)
}

/// Each file of the class library, with the classes and procedures that it declares.
pub fn library_index() -> Vec<(Source, Vec<String>)> {
    let library = bundled::library();
    let texts = library
        .files()
        .filter_map(|file| Some(Source::library(file.path(), file.text().ok()?)));
    let with_names = texts.map(|source| {
        let mut headings = outline(&source, Dialect::Underbits);
        headings.retain(|heading| matches!(heading.kind, Kind::Class | Kind::Procedure));
        (
            source,
            headings.into_iter().map(|heading| heading.name).collect(),
        )
    });
    with_names.collect()
}

pub fn copy_library(folder: &Path) -> Result<(), StarterError> {
    write_tree(folder, bundled::library())
}

/// Hidden files, such as git's, may be there already.
fn write_tree(folder: &Path, tree: &SourceTree) -> Result<(), StarterError> {
    let mut entries = fs::read_dir(folder).into_iter().flatten().flatten();
    if entries.any(|entry| !entry.file_name().as_encoded_bytes().starts_with(b".")) {
        return Err(StarterError::NotEmpty(folder.into()));
    }
    (tree.files()).try_for_each(|file| create(&folder.join(file.path()), file.bytes()))
}

/// "Wishing Well" for `wishing-well`, in such letters as the game's font has.
fn title_of(folder: &Path) -> String {
    let folder = std::path::absolute(folder).unwrap_or(folder.into());
    let name = folder.file_name().unwrap_or_default().to_string_lossy();
    let is_shown = |letter: char| letter.is_alphanumeric() && text::encode(letter).is_some();
    let words = name.split(|letter| !is_shown(letter) && letter != '\'');
    let words = words.filter(|word| !word.is_empty()).map(|word| {
        let mut word = word.to_owned();
        word.get_mut(..1).map(str::make_ascii_uppercase);
        word
    });
    match words.collect::<Vec<_>>().join(" ") {
        none if none.is_empty() => "My Game".into(),
        title => title,
    }
}

fn quoted(text: &str) -> toml::Value {
    text.into()
}
