//! Builds an SCI Companion project: its scripts anew, and all else as it is in the folder.

mod ini;

use std::collections::BTreeMap;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::archive::Archive;
use super::assemble::{BLANK_RESOURCES, Compiler, Conversion};
use super::confined::check_within;
use super::{Game, ProjectError, SourceError, SourceFile, SourceTree, built};
use crate::lang::{self, Diagnostic, Dialect, Environment, Origin, Program, Source};
use crate::resource::words::{Vocabulary, WORDS};
use crate::resource::{
    Edition, FormatError, GameFiles, ResourceError, ResourceId, ResourceType, Resources, tables,
    text,
};
use ini::Settings;

pub(super) const INI_NAME: &str = "game.ini";
const SOURCE_FOLDER: &str = "src";
/// The folders beside that one in which SCI1.1's editors keep headers, and those files' extensions.
const MADE_HEADERS: [(&str, &str); 2] = [("msg", "shm"), ("poly", "shp")];

/// The headers that come with SCI Companion, and so with no project.
const HEADERS: [(&str, &str); 2] = [
    ("sci.sh", include_str!("sci.sh")),
    ("keys.sh", include_str!("keys.sh")),
];

/// Many shipped games have `game.ini` but no source.
pub(super) fn is_project(folder: &Path) -> io::Result<bool> {
    let has_source = built::find_file(folder, SOURCE_FOLDER)?.is_some_and(|path| path.is_dir());
    Ok(has_source && built::find_file(folder, INI_NAME)?.is_some())
}

/// A build must not land among the files that it is made from.
pub(super) fn check_destination(folder: &Path, out: &Path) -> Result<(), ProjectError> {
    let target = real_path(out);
    if target == real_path(folder) || target.starts_with(real_path(&find(folder, SOURCE_FOLDER)?)) {
        return Err(ProjectError::AmongSources(out.into()));
    }
    Ok(())
}

/// Where a path leads, once the folders that it lacks have been made.
fn real_path(path: &Path) -> PathBuf {
    let mut real = PathBuf::new();
    for part in Path::new(".").join(path).components() {
        if part == Component::ParentDir {
            real.pop();
        } else {
            real.push(part);
        }
        real = real.canonicalize().unwrap_or(real);
    }
    real
}

fn find(folder: &Path, name: &str) -> Result<PathBuf, SourceError> {
    let found = built::find_file(folder, name).map_err(SourceError::at(folder))?;
    if let Some(path) = &found {
        check_within(folder, path).map_err(SourceError::at(path))?;
    }
    Ok(found.unwrap_or(folder.join(name)))
}

/// `name` is the title if `game.ini` gives none.
pub(super) fn compile(folder: &Path, name: String) -> Result<Game, ProjectError> {
    let tree = sources(folder)?;
    compile_sources(folder, &tree, name, Conversion::AtOnce, &mut lang::compile)
}

pub(super) fn sources(folder: &Path) -> Result<SourceTree, SourceError> {
    let mut tree = SourceTree::from_folder(&find(folder, SOURCE_FOLDER)?)?;
    for (name, _) in MADE_HEADERS {
        let beside = find(folder, name)?;
        if beside.is_dir() {
            tree.add_neighbour(SourceTree::from_folder(&beside)?);
        }
    }
    Ok(tree)
}

pub(super) fn compile_sources(
    folder: &Path,
    tree: &SourceTree,
    name: String,
    conversion: Conversion,
    compiler: Compiler<'_>,
) -> Result<Game, ProjectError> {
    let thorough = conversion == Conversion::AtOnce;
    let held = built::read(&mut built::Folder::open(folder)?, folder, thorough)?;
    let path = find(folder, INI_NAME)?;
    let bytes = built::Folder::open(folder)?.read(INI_NAME);
    let ini = SourceFile::new(&path, bytes.map_err(SourceError::at(&path))?);
    compile_parts(held, &ini, tree, name, compiler)
}

/// `None` if the zip has no source.
pub(super) fn compile_zipped(
    zip: &mut Archive,
    name: String,
) -> Result<Option<Game>, ProjectError> {
    let mut tree = zip.sources(&format!("{SOURCE_FOLDER}/"))?;
    if !zip.holds(INI_NAME) || tree.files().next().is_none() {
        return Ok(None);
    }
    for (name, _) in MADE_HEADERS {
        tree.add_neighbour(zip.sources(&format!("{name}/"))?);
    }
    let folder = zip.shown_folder.clone();
    let path = folder.join(INI_NAME);
    let ini = match zip.read(INI_NAME) {
        Ok(bytes) => SourceFile::new(&path, bytes),
        Err(cause) => return Err(SourceError::Read { path, cause }.into()),
    };
    let held = built::read(zip, &folder, true)?;
    compile_parts(held, &ini, &tree, name, &mut lang::compile).map(Some)
}

fn compile_parts(
    (mut resources, mut problems): (Resources, Vec<Diagnostic>),
    ini: &SourceFile,
    tree: &SourceTree,
    name: String,
    compiler: Compiler<'_>,
) -> Result<Game, ProjectError> {
    let settings = Settings::read(ini.bytes());
    let sources = |extension| {
        let files = tree
            .files()
            .filter(move |file| file.has_extension(extension));
        // Sub-folders hold backups, though a header in one may be included.
        let files = files.filter(move |file| extension != "sc" || !file.path().contains('/'));
        files.map(|file| source(file, &settings))
    };
    let own_headers = HEADERS.map(|(name, text)| Source::library(name, text));
    let made_headers = MADE_HEADERS
        .into_iter()
        .flat_map(|(_, extension)| sources(extension));
    let mut program = Program {
        scripts: sources("sc").collect(),
        headers: own_headers
            .into_iter()
            .chain(sources("sh"))
            .chain(made_headers)
            .collect(),
        environment: environment(&resources)
            .map_err(|error| Diagnostic::error(error.to_string()))?,
    };
    let edition = program.environment.edition;
    let unlisted = list_scripts(&mut program, &settings, &resources).into_iter();
    problems.extend(unlisted.map(|problem| problem.in_file(ini.shown_path())));
    if !resources.contains(ResourceType::Font.id(0)) {
        let warning =
            Diagnostic::warning("the game has no font 0, so it will not start in ScummVM");
        problems.push(warning.hint("art and words come from resource.map and from patch files"));
    }
    if problems.iter().any(Diagnostic::is_error) {
        return Err(ProjectError::Problems(problems));
    }

    let compiled = compiler(&program);
    problems.extend(compiled.diagnostics);
    for label in problems.iter_mut().flat_map(|problem| &mut problem.labels) {
        if let (Origin::Game, Some(file)) = (label.file.origin, tree.get(&label.file.path)) {
            label.file.path = file.shown_path().into();
        }
    }
    if problems.iter().any(Diagnostic::is_error) {
        return Err(ProjectError::Problems(problems));
    }
    for (id, size) in BLANK_RESOURCES {
        if edition != Edition::Sci11 && !resources.contains(id) {
            resources.insert(id, vec![0; size]);
        }
    }
    for (id, bytes) in compiled.resources {
        resources.insert(id, bytes);
    }
    Ok(Game {
        title: settings.title.unwrap_or(name),
        resources,
        warnings: problems,
        scripts: compiled.script_numbers,
        ..Game::default()
    })
}

/// Every byte is a character of code page 437, which the compiler turns into the same byte again.
fn source(file: &SourceFile, settings: &Settings) -> Source {
    /// From here up, Windows' letters have the same numbers as Unicode's.
    const FIRST_LETTER: u8 = 0xC0;
    let convert = |&byte: &u8| match byte {
        FIRST_LETTER.. if settings.converts_letters => text::encode(byte.into()).unwrap_or(byte),
        _ => byte,
    };
    let bytes: Vec<u8> = without_mark(file.bytes()).iter().map(convert).collect();
    file.script(&text::decode(&bytes))
}

/// Notepad may begin a file with a byte-order mark.
fn without_mark(bytes: &[u8]) -> &[u8] {
    bytes.strip_prefix("\u{feff}".as_bytes()).unwrap_or(bytes)
}

/// The game's words and tables, as far as it has them.
fn environment(resources: &Resources) -> Result<Environment, ResourceError> {
    fn read<T: Default>(
        resources: &Resources,
        id: ResourceId,
        reader: fn(&[u8]) -> Result<T, FormatError>,
    ) -> Result<T, ResourceError> {
        match resources.read(id, reader) {
            Err(ResourceError::Missing(_)) => Ok(T::default()),
            found => found,
        }
    }
    Ok(Environment {
        dialect: Dialect::Companion,
        edition: match Edition::of(resources) {
            Edition::Early | Edition::Late => Edition::Late,
            Edition::Sci11 => Edition::Sci11,
        },
        vocabulary: read(resources, WORDS, Vocabulary::read)?,
        selectors: read(resources, tables::SELECTORS, tables::read_selectors)?,
        class_scripts: read(resources, tables::CLASSES, tables::read_classes)?,
        // No interpreter needs these, so a game may well hold junk in their place.
        kernel_names: (resources.read(tables::KERNEL_NAMES, tables::read_kernel_names))
            .unwrap_or_default(),
        ..Environment::default()
    })
}

/// Tells the compiler which scripts `game.ini` lists, and returns the problems with that list.
fn list_scripts(program: &mut Program, settings: &Settings, held: &Resources) -> Vec<Diagnostic> {
    let mut problems = Vec::new();
    let mut by_name = BTreeMap::new();
    for script in &program.scripts {
        if let Some(other) = by_name.insert(script.stem().to_lowercase(), script) {
            let (one, other) = (&script.path, &other.path);
            let title = format!("the scripts {other} and {one} differ only in case");
            problems.push(Diagnostic::error(title));
        }
    }
    let listed = &mut program.environment.script_numbers;
    for (number, name) in &settings.scripts {
        if let Some(script) = by_name.get(&name.to_lowercase()) {
            listed.insert(script.stem().into(), *number);
            continue;
        }
        let outcome = if held.contains(ResourceType::Script.id(*number)) {
            "stays as it was last compiled"
        } else {
            "is left out"
        };
        let title = format!("there is no {SOURCE_FOLDER}/{name}.sc, so script {number} {outcome}");
        problems.push(Diagnostic::warning(title));
    }
    if !listed.values().any(|&number| number == 0) {
        let error = Diagnostic::error("the source of script 0 is not listed, or not there");
        problems.push(error.hint("under `[Script]`, the line `n000=Main` stands for src/Main.sc"));
    }
    problems
}
