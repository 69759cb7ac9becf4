//! What the last click meant, in a game with the class library's verb bar.

use super::object::name_of;
use super::run::Run;
use crate::author::verb_bar::{Cursor, VerbBar};
use crate::machine::Value;

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Deed {
    /// The library's number for it.
    verb: Value,
    noun: String,
    other: Option<String>,
    /// Of the handler, if the hand or the speech bubble ran it.
    label: Option<String>,
}

impl Deed {
    pub fn last(run: &Run) -> Option<Deed> {
        let bar = VerbBar::of(run.machine())?;
        let command = run.names.objects.get("Command")?.value;
        let get = |property| run.machine().property(command, property);
        let name = |property| {
            Some(name_of(
                run,
                get(property).filter(|thing| !thing.is_null())?,
            ))
        };
        Some(Deed {
            verb: get("verb").filter(|verb| !verb.is_null())?,
            noun: name("noun").unwrap_or("room".into()),
            other: name("other"),
            label: bar.deed().map(|label| label.to_lowercase()),
        })
    }

    /// The lines of a play file that it may have been, the most telling first.
    pub fn lines(&self) -> Vec<String> {
        let noun = &self.noun;
        let pair = self
            .other
            .iter()
            .map(|other| format!("use {noun} on {other}"));
        let verbs = self
            .label
            .iter()
            .cloned()
            .chain(Cursor::VERBS.map(Cursor::verb));
        Vec::from_iter(pair.chain(verbs.map(|verb| format!("do {verb} {noun}"))))
    }
}
