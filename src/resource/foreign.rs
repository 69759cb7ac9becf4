//! Recognises the games that underbits does not play, so that it can say what they are.

use super::grammar::GRAMMAR;
use super::words::WORDS;
use super::{Reader, ResourceType, Resources, tables};

#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display)]
pub enum Foreign {
    #[strum(to_string = "an SCI01 game")]
    Sci01,
    /// Both kept SCI0's map for a while, and pack in new ways.
    #[strum(to_string = "an SCI01 or early SCI1 game")]
    Sci01OrSci1,
    #[strum(to_string = "an SCI1 game")]
    Sci1,
    #[strum(to_string = "an SCI32 game")]
    Sci32,
    #[strum(to_string = "a game for AGI, Sierra's engine before SCI")]
    Agi,
    #[strum(to_string = "an Adventure Game Studio (AGS) game")]
    Ags,
    #[strum(to_string = "a SCUMM game")]
    Scumm,
}

impl Foreign {
    /// By the names of the files in a folder that has no `resource.map`.
    pub fn of_files(names: &[String]) -> Option<Self> {
        let mut names: Vec<_> = names.iter().map(|name| name.to_ascii_lowercase()).collect();
        names.sort_unstable();
        names.iter().find_map(|name| {
            let (stem, extension) = name.rsplit_once('.').unwrap_or((name, ""));
            let is_sci = stem == "resource" || stem.parse::<ResourceType>().is_ok();
            match (stem, extension) {
                ("resmap" | "ressci", _) => Some(Self::Sci32),
                ("logdir", "") | ("words", "tok") | ("vol", "0") => Some(Self::Agi),
                ("acsetup", "cfg") | ("ac2game", "dat") | (_, "ags") => Some(Self::Ags),
                (_, "lfl" | "la0" | "sm0" | "he0") => Some(Self::Scumm),
                // An index, and the data that it points into.
                (_, "000") if !is_sci && names.binary_search(&format!("{stem}.001")).is_ok() => {
                    Some(Self::Scumm)
                }
                _ => None,
            }
        })
    }

    /// SCI01 has SCI0's map, but lists its kernel calls as bare strings, and keeps its words
    /// where SCI0 has its grammar.
    pub(super) fn of_tables(resources: &Resources) -> Option<Self> {
        let kernel_names = resources.get(tables::KERNEL_NAMES);
        let is_sci01 = kernel_names.is_ok_and(|names| names.starts_with(b"Load\0"))
            || !resources.contains(WORDS)
                && resources
                    .get(GRAMMAR)
                    .is_ok_and(|bytes| is_word_list(bytes));
        is_sci01.then_some(Self::Sci01)
    }
}

/// SCI01's begins with the place of the first word for each of 255 characters, or 0.
fn is_word_list(bytes: &[u8]) -> bool {
    let mut reader = Reader::new(bytes);
    let mut places = reader.words(255).unwrap_or_default();
    places.retain(|&place| place != 0);
    let words = reader.position()..bytes.len();
    !places.is_empty() && places.iter().all(|&place| words.contains(&place.into()))
}
