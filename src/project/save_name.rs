//! Names a game's save folder by what the game is, so that it is the same wherever the game lies.

use crate::resource::script::Script;
use crate::resource::{Edition, Resources};

const LONGEST_NAME: usize = 40;

/// A project keeps its folder from build to build.
pub(super) fn of_project(title: &str, id: Option<&str>) -> String {
    folder_name(
        id.unwrap_or(title),
        crc32fast::hash(id.unwrap_or(title).as_bytes()),
    )
}

/// Many fan games keep their template's name, so only their scripts tell them apart.
pub(super) fn of_built(resources: &Resources) -> String {
    let name = game_object_name(resources).unwrap_or_default();
    folder_name(&name, resources.scripts_checksum())
}

fn game_object_name(resources: &Resources) -> Option<String> {
    let (bytes, script) = Script::load(resources, 0, Edition::of(resources)).ok()?;
    let address = script.exports.first()?.wrapping_add(script.heap_start);
    let game = (script.objects.iter()).find(|object| object.address == address)?;
    Some(String::from_utf8_lossy(game.name(&bytes)?).into_owned())
}

fn folder_name(name: &str, checksum: u32) -> String {
    let name: String = name.to_lowercase().chars().take(LONGEST_NAME).collect();
    let words = name.split(|character: char| !character.is_alphanumeric());
    let words = words.filter(|word| !word.is_empty());
    let prefix: String = words.flat_map(|word| [word, "-"]).collect();
    format!("{prefix}{checksum:08x}")
}
