//! The layers of a room's picture that its script gives a meaning.

/// What a layer is to the script.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum PartKind {
    /// The shape of something that stays in the picture.
    Feature = 1,
    /// Taken out of the picture, to be the view of an object.
    Cutout,
    Zone,
    /// `exit-ROOM`
    Exit,
    /// `from-ROOM` or `start`
    Arrival,
    /// `stand-NAME`
    Stand,
    /// `cycle-NAME`, whose colours go round.
    Cycle,
    /// `light-NAME`, the whole picture in another light.
    Lighting,
}

/// Scripts know a part by its place in its picture's list, counted from 1.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Part {
    /// The layer's name, in any spelling that has the same [`layer_key`].
    pub layer: String,
    pub kind: PartKind,
    /// It is an Item's, and can be seen in other rooms.
    pub travels: bool,
}

impl Part {
    pub fn new(layer: &str, kind: PartKind) -> Part {
        Part {
            layer: layer.into(),
            kind,
            travels: false,
        }
    }
}

impl PartKind {
    /// The kind that a layer's own name asks for, and the room or thing that the rest of it names.
    /// For `start` the rest is empty.
    pub fn of_marker(layer: &str) -> Option<(PartKind, &str)> {
        let layer = layer.trim();
        let (first, rest) = layer.split_once(['-', '_', ' ']).unwrap_or((layer, ""));
        let kind = match (first.to_ascii_lowercase().as_str(), rest.is_empty()) {
            ("exit", false) => PartKind::Exit,
            ("from", false) | ("start", true) => PartKind::Arrival,
            ("stand", false) => PartKind::Stand,
            _ => return None,
        };
        Some((kind, rest))
    }
}

/// What is left of a name without case, spaces and punctuation: `Tower door` names `towerDoor`.
pub fn layer_key(name: &str) -> String {
    let letters = name.chars().filter(|letter| letter.is_alphanumeric());
    letters.flat_map(char::to_lowercase).collect()
}
