//! What an exploration found, what it never reached, and how much it tried.

use std::collections::BTreeSet;

use super::atlas::{Atlas, DO_VERB};
use super::lore::Lore;
use super::proof::Finding;
use crate::author::clock::Ticks;
use crate::resource::said::Token;
use crate::resource::words::WordClass;
use crate::vm::{Fault, Location};

#[derive(Debug)]
pub struct Report {
    pub findings: Vec<Finding>,
    /// Faults that no play file shows again, each with its room.
    pub unproven: Vec<(Fault, String)>,
    /// By name or number, each with its file if it has one.
    pub unreached_rooms: Vec<(String, Option<String>)>,
    /// Outside those rooms. A Said pattern stands in place of its routine's name.
    pub unreached_handlers: Vec<Location>,
    pub rooms: Share,
    pub handlers: Share,
    /// Of the code outside our class library.
    pub blocks: Share,
    pub moves: u64,
    pub ticks: Ticks,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Share {
    pub reached: usize,
    pub all: usize,
}

impl std::fmt::Display for Share {
    fn fmt(&self, out: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        write!(out, "{} of {}", self.reached, self.all)
    }
}

impl FromIterator<bool> for Share {
    fn from_iter<I: IntoIterator<Item = bool>>(reached: I) -> Share {
        reached
            .into_iter()
            .fold(Share::default(), |share, is_reached| Share {
                reached: share.reached + usize::from(is_reached),
                all: share.all + 1,
            })
    }
}

impl Report {
    pub(super) fn new(atlas: &Atlas<'_>, lore: &Lore, moves: u64, ticks: Ticks) -> Report {
        let rooms = atlas.scripts.iter().filter(|(_, script)| script.is_room);
        let rooms = Vec::from_iter(rooms.map(|(&number, _)| number));
        let unseen = BTreeSet::from_iter(rooms.iter().filter(|room| !lore.rooms.contains(room)));
        let file_of = |room: u16| {
            let own = atlas
                .routines
                .iter()
                .filter(|routine| routine.start.script == room);
            own.filter(|routine| !routine.in_library)
                .find_map(|routine| Some(routine.start.source.clone()?.0))
        };
        let handlers = handlers(atlas, lore);
        let missed = handlers
            .iter()
            .filter(|(place, is_reached)| !is_reached && !unseen.contains(&place.script));
        let mut unreached_handlers = Vec::from_iter(missed.map(|(place, _)| place.clone()));
        unreached_handlers.sort_by(|one, other| {
            (&one.source, one.script, one.offset).cmp(&(&other.source, other.script, other.offset))
        });
        let blocks = (0..)
            .take(atlas.blocks.len())
            .filter(|&block| !atlas.routine_of(block).in_library);
        Report {
            findings: Vec::new(),
            unproven: Vec::new(),
            unreached_rooms: unseen
                .iter()
                .map(|&&room| (atlas.room_name(room), file_of(room)))
                .collect(),
            unreached_handlers,
            rooms: rooms.iter().map(|room| !unseen.contains(room)).collect(),
            handlers: handlers.iter().map(|&(_, is_reached)| is_reached).collect(),
            blocks: blocks.map(|block| lore.has_reached(block)).collect(),
            moves,
            ticks,
        }
    }
}

/// Each `on` handler and each branch on a Said pattern, and whether it has run.
fn handlers(atlas: &Atlas<'_>, lore: &Lore) -> Vec<(Location, bool)> {
    let spell = |token: &Token| match *token {
        Token::Word(group) => atlas.phrasebook.spell(group, WordClass::all()).0.into(),
        Token::Operator(_) => token.to_string(),
    };
    let mut handlers = Vec::new();
    for script in atlas.scripts.values() {
        for (routine, verb) in &script.handlers {
            let routine = &atlas.routines[*routine];
            let owner = routine.start.routine.split("::").next().unwrap_or_default();
            let place = Location {
                routine: match &verb[..] {
                    DO_VERB => format!("{owner}::{verb}"),
                    _ => format!("{owner}::on {verb}"),
                },
                ..routine.start.clone()
            };
            handlers.extend(
                (!routine.in_library).then(|| (place, lore.has_reached(routine.first_block))),
            );
        }
        for prompt in &script.prompts {
            let answer = prompt
                .answer
                .filter(|&(block, _)| !atlas.routine_of(block).in_library);
            let Some((block, offset)) = answer else {
                continue;
            };
            let patterns = prompt.patterns.iter();
            let spelt = patterns.map(|pattern| {
                format!("'{}'", String::from_iter(pattern.tokens.iter().map(spell)))
            });
            let place = Location {
                routine: Vec::from_iter(spelt).join(" "),
                ..atlas.locate(block, offset)
            };
            handlers.push((place, lore.has_reached(block)));
        }
    }
    handlers
}
