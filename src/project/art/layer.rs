//! The first words that give a layer a meaning, the same in every kind of file.

use super::Problem;
use crate::resource::picture::HEIGHT;

const SEPARATORS: [char; 3] = ['-', '_', ' '];

/// No name here is one that a painter would give to mere scenery, such as `floor` or `walls`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Layer {
    /// Hides whoever stands behind `row`, or else behind the shape's lowest row.
    Depth {
        row: Option<usize>,
    },
    /// Everything outside all such shapes is blocked.
    Walkable,
    Blocked,
    /// A control colour for scripts to test, or 0 for a zone that has only a name.
    Zone(u8),
}

/// How a Feature meets the floor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stance {
    /// It hides and stops no one, like a rug or the sky.
    Flat,
    /// It hides whoever is behind it, and has a solid foot.
    Solid,
}

impl Layer {
    /// Reads the first word or two. Any further words are the author's own: `depth-barrel`.
    pub fn parse(name: &str) -> Result<Option<Layer>, Problem> {
        let (first, rest) = first_word(name);
        let (second, _) = first_word(rest);
        Ok(Some(match first.as_str() {
            "walkable" => Layer::Walkable,
            "blocked" => Layer::Blocked,
            "zone" => match second.parse() {
                Ok(colour @ 1..=14) => Layer::Zone(colour),
                _ if second.starts_with(char::is_alphabetic) => Layer::Zone(0),
                _ => return Err(Problem::BadZone(name.into())),
            },
            "depth" => match second.strip_prefix('y').and_then(|row| row.parse().ok()) {
                Some(HEIGHT..) => return Err(Problem::BadRow(name.into())),
                row => Layer::Depth { row },
            },
            _ => return Ok(None),
        }))
    }

    /// Whether such a layer shows in the picture.
    pub fn is_drawn(self) -> bool {
        matches!(self, Layer::Depth { .. })
    }

    /// The author's own words in the name of a layer of this kind.
    pub fn own_words(self, name: &str) -> &str {
        let rest = first_word(name).1;
        match self {
            Layer::Depth { row: Some(_) } | Layer::Zone(1..) => first_word(rest).1,
            _ => rest,
        }
    }
}

impl Stance {
    /// Reads `flat-rug` or `solid-bench`, and gives the thing's name too.
    pub fn parse(name: &str) -> Option<(Stance, &str)> {
        match first_word(name) {
            (first, rest) if first == "flat" => Some((Stance::Flat, rest)),
            (first, rest) if first == "solid" => Some((Stance::Solid, rest)),
            _ => None,
        }
    }
}

/// What scripts may call a layer.
pub fn script_names(name: &str) -> impl Iterator<Item = &str> {
    let names = match Layer::parse(name) {
        Ok(None) => [name, {
            let stance = Stance::parse(name).map(|(_, rest)| rest);
            stance.or(after("cycle", name)).unwrap_or_default()
        }],
        Ok(Some(Layer::Walkable | Layer::Blocked)) | Err(_) => [""; 2],
        Ok(Some(layer)) => [layer.own_words(name), ""],
    };
    names.into_iter().filter(|name| !name.is_empty())
}

/// The rest of a name that starts with this word.
pub fn after<'a>(word: &str, name: &'a str) -> Option<&'a str> {
    let (first, rest) = first_word(name);
    (first == word && !rest.is_empty()).then_some(rest)
}

/// In lower case, and the rest as it is.
fn first_word(name: &str) -> (String, &str) {
    let name = name.trim().trim_start_matches(SEPARATORS);
    let (first, rest) = name.split_once(SEPARATORS).unwrap_or((name, ""));
    (first.to_ascii_lowercase(), rest)
}
