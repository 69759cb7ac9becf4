//! A new room, joined to one that is there.

use std::path::{Path, PathBuf};

use super::survey::{Edge, Obstacle, Survey};
use super::{StarterError, create};
use crate::lang;
use crate::project::{Game, Location, SourceFile, SourceTree, StagedFile, bundled};
use crate::resource::ResourceType;

/// What was done, with paths as the author would write them.
pub struct NewRoom {
    pub neighbour: String,
    pub edge: Edge,
    pub created: Vec<PathBuf>,
    pub changed: PathBuf,
}

/// Adds a room to the project in `folder`, beyond an edge of another, or else beyond the first edge
/// that is free. Nothing is written unless the game builds with it.
pub fn new_room(
    folder: &Path,
    name: &str,
    beyond: Option<(&str, Edge)>,
) -> Result<NewRoom, StarterError> {
    let mut tree = SourceTree::from_folder(folder)?;
    let project = Location::Project(folder.into());
    let game = project.open(None)?;
    check_name(name, &tree)?;
    let (neighbour, edge) = match beyond {
        Some((room, edge)) => check_edge(&project, &game, room.trim_end_matches(".sc"), edge)?,
        None => (free_edges(&project, &game).next()).ok_or(StarterError::NoFreeEdge)?,
    };

    let no_instance = || StarterError::NoInstance(neighbour.clone());
    let old = script(&tree, &neighbour).ok_or_else(no_instance)?.clone();
    let joined = with_exit(&old, &neighbour, edge, name)?.ok_or_else(no_instance)?;
    let has_picture = game
        .numbers
        .number_of(ResourceType::Pic, name)
        .is_some_and(|number| game.resources.contains(ResourceType::Pic.id(number)));
    let scripts = old
        .path()
        .strip_suffix(old.path().rsplit('/').next().unwrap_or_default());
    let script_path = format!("{}{name}.sc", scripts.unwrap_or_default());
    let mut files = vec![match has_picture {
        true => (script_path, "painted.sc"),
        false => (script_path, "room.sc"),
    }];
    files.extend((!has_picture).then(|| (format!("art/{name}.svg"), "room.svg")));
    let templates = bundled::starter(tree.edition().target(), "room");
    let mut created = Vec::new();
    for (path, template) in files {
        let text = templates.get(template).map(SourceFile::text).transpose()?;
        let back = format!("{} {neighbour}", edge.opposite());
        let text = (text.unwrap_or_default().replace("{name}", name)).replace("{back}", &back);
        tree.insert(&path, text.clone().into_bytes());
        created.push((folder.join(path), text));
    }
    tree.insert(old.path(), joined.clone());

    let with_room = Location::Bundled(tree);
    let leads_there = Survey::of(&with_room, &neighbour)
        .is_ok_and(|survey| survey.obstacle(edge) == Some(Obstacle::LeadsTo(name.into())));
    if !leads_there || Survey::of(&with_room, name).is_err() {
        return Err(StarterError::NameInUse(name.into()));
    }
    let changed = folder.join(old.path());
    let unwritten = |cause| StarterError::Write {
        path: changed.clone(),
        cause,
    };
    let staged = StagedFile::new(&changed, &joined).map_err(unwritten)?;
    (created.iter()).try_for_each(|(path, text)| create(path, text.as_bytes()))?;
    staged.commit().map_err(unwritten)?;
    project.keep_numbers(&project.open(None)?)?;
    Ok(NewRoom {
        neighbour,
        edge,
        created: created.into_iter().map(|(path, _)| path).collect(),
        changed,
    })
}

/// In any case, since some file systems know none.
fn script<'a>(tree: &'a SourceTree, name: &str) -> Option<&'a SourceFile> {
    (tree.files()).find(|file| file.has_extension("sc") && file.stem().eq_ignore_ascii_case(name))
}

fn check_name(name: &str, tree: &SourceTree) -> Result<(), StarterError> {
    let is_letter = |letter: char| letter.is_ascii_alphanumeric() || matches!(letter, '-' | '_');
    if !name.starts_with(|first: char| first.is_ascii_alphabetic()) || !name.chars().all(is_letter)
    {
        return Err(StarterError::BadName(name.into()));
    }
    script(tree, name).map_or(Ok(()), |file| {
        Err(StarterError::Exists(file.shown_path().into()))
    })
}

fn check_edge(
    project: &Location,
    game: &Game,
    room: &str,
    edge: Edge,
) -> Result<(String, Edge), StarterError> {
    match Survey::of(project, room)?.obstacle(edge) {
        None => Ok((room.into(), edge)),
        Some(obstacle) => Err(StarterError::EdgeTaken {
            room: room.into(),
            edge,
            obstacle,
            free: free_edges(project, game).take(6).collect(),
        }),
    }
}

/// Those of the oldest room first. A script that no game can start in is no room.
fn free_edges(project: &Location, game: &Game) -> impl Iterator<Item = (String, Edge)> {
    let mut scripts: Vec<_> = game.scripts.iter().collect();
    scripts.sort_by_key(|(_, number)| **number);
    scripts.into_iter().flat_map(|(room, _)| {
        let edges = Survey::of(project, room).map(|survey| survey.free_edges().collect::<Vec<_>>());
        edges.into_iter().flatten().map(|edge| (room.clone(), edge))
    })
}

/// The file with one more property, and with its byte-order mark if it is UTF-8.
fn with_exit(
    file: &SourceFile,
    room: &str,
    edge: Edge,
    beyond: &str,
) -> Result<Option<Vec<u8>>, StarterError> {
    let source = file.source()?;
    let mark = file
        .bytes()
        .strip_suffix(source.text.as_bytes())
        .unwrap_or_default();
    let text = lang::with_property(&source, room, &edge.to_string(), beyond);
    Ok(text.map(|text| [mark, text.as_bytes()].concat()))
}
