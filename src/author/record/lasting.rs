//! Which of the class library's state outlasts a room. All that the game itself declares does.
//!
//! The rest belongs to the screen, the sound or the room, and is made anew on entering it.

pub const USER: &str = "User";
pub const STATUS_LINE: &str = "StatusLine";

pub const GLOBALS: [&str; 6] = [
    "ego",
    "inventory",
    "possibleScore",
    "score",
    "speed",
    "userFont",
];

/// The library's own objects, each with what lasts of it.
pub const OBJECTS: [(&str, &[&str]); 3] = [
    (USER, &["alterEgo", "prompt"]),
    (STATUS_LINE, &["code", "state"]),
    ("VerbBar", &["held", "mode"]),
];

/// What lasts of any of the game's objects, among the properties that it has from the library.
pub const PROPERTIES: [&str; 19] = [
    "cel",
    "colour",
    "cycleSpeed",
    "elements",
    "icon",
    "illegalBits",
    "label",
    "look",
    "loop",
    "moveSpeed",
    "name",
    "owner",
    "portrait",
    "scalePercent",
    "taken",
    "view",
    "words",
    "xStep",
    "yStep",
];

/// Those of them that tell the story. The others only set a thing up, which a room may do anew.
pub const STORY_PROPERTIES: [&str; 3] = ["elements", "owner", "taken"];

/// Where an item lies, which lasts once the first of these is set.
pub const DROPPED: [&str; 7] = ["wasDropped", "standPart", "standX", "standY", "x", "y", "z"];

/// Only what a template spawns has this property.
pub const SPAWNED: &str = "isCounted";

/// Where ego stands, and how he faces.
pub const EGO_STANCE: [&str; 5] = ["heading", "loop", "x", "y", "z"];
/// What a room reads, besides, to place him as he arrives.
pub const EGO_ARRIVAL: &str = "edgeHit";
pub const USER_STANCE: [&str; 2] = ["canControl", "canInput"];

/// A panel's parts and bindings belong to the screen, although they are compiled with the game.
pub fn is_of_prefab(name: &str) -> bool {
    ["part$", "script$", "$V", "$A"]
        .iter()
        .any(|mark| name.contains(mark))
}
