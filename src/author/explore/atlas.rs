//! What can be told of a game before it is played: its code, its rooms and what it listens for.

use std::collections::BTreeMap;

use super::prompts::{self, Prompt};
use crate::author::record::Record;
use crate::author::user::User;
use crate::machine::{Machine, Value};
use crate::project::Game;
use crate::resource::debug_info::DebugInfo;
use crate::resource::words::{Group, WordClass};
use crate::resource::{Edition, ResourceType};
use crate::said::{Language, Phrasebook};
use crate::vm::{Block, BlockNumber, Location, Selector};

/// How the paths of the class library's files begin.
const LIBRARY: &str = "system/";
/// The method by which Sierra's family of libraries hands a click to a thing.
pub(super) const DO_VERB: &str = "doVerb";
/// A text of more letters is not likely to be a password.
const LONGEST_ANSWER: usize = 16;

pub(super) struct Atlas<'g> {
    pub game: &'g Game,
    /// Whether it has our class library.
    pub is_ours: bool,
    /// Whether it is played with cursors, and not by typing.
    pub points: bool,
    pub user: User,
    pub blocks: Vec<Block>,
    pub routines: Vec<Routine>,
    /// For each block, an index into `routines`.
    routine_numbers: Vec<usize>,
    pub scripts: BTreeMap<u16, Script>,
    pub phrasebook: Phrasebook,
    pub verbs: Vec<Group>,
    pub nouns: Vec<Group>,
    /// The first blocks of `play` and `replay`.
    beginnings: Vec<BlockNumber>,
}

pub(super) struct Routine {
    pub start: Location,
    pub first_block: BlockNumber,
    pub block_count: BlockNumber,
    pub owner: Value,
    pub in_library: bool,
}

#[derive(Default)]
pub(super) struct Script {
    debug: DebugInfo,
    pub is_room: bool,
    pub prompts: Vec<Prompt>,
    /// Its `on` handlers: an index into the routines, and the verb or [`DO_VERB`].
    pub handlers: Vec<(usize, String)>,
    /// Its short texts, which may be the answers to its riddles.
    pub answers: Vec<String>,
}

impl<'g> Atlas<'g> {
    /// `machine` covers its code, and has not begun.
    pub fn new(game: &'g Game, machine: &Machine) -> Atlas<'g> {
        // Names and properties can be read only of what is loaded.
        let mut loaded = machine.clone();
        let (mut scripts, edition) = (BTreeMap::new(), Edition::of(&game.resources));
        for id in (game.resources.ids()).filter(|id| id.kind == ResourceType::Script) {
            let first = loaded.heap_mut().script_export(id.number, 0);
            let debug = (game.resources).read(ResourceType::Debug.id(id.number), DebugInfo::read);
            let texts = match edition {
                Edition::Early | Edition::Late => id,
                Edition::Sci11 => ResourceType::Heap.id(id.number),
            };
            let script = Script {
                debug: debug.unwrap_or_default(),
                is_room: first.is_ok_and(|first| loaded.property(first, "horizon").is_some()),
                answers: (game.resources.get(texts)).map_or(Vec::new(), |bytes| short_texts(bytes)),
                ..Script::default()
            };
            scripts.insert(id.number, script);
        }
        let language = Language::load(&game.resources).unwrap_or_default();
        let groups_of = |class| {
            let words = language.vocabulary.words.values();
            let suited = words.filter(|word| word.class.contains(class));
            let mut groups = Vec::from_iter(suited.map(|word| word.group));
            groups.sort_unstable();
            groups.dedup();
            groups
        };
        let mut atlas = Atlas {
            game,
            is_ours: Record::suits(machine),
            points: edition == Edition::Sci11,
            user: User::find(&loaded),
            blocks: machine.blocks().to_vec(),
            routines: Vec::new(),
            routine_numbers: Vec::new(),
            scripts,
            verbs: groups_of(WordClass::VERB),
            nouns: groups_of(WordClass::NOUN),
            phrasebook: Phrasebook::new(language),
            beginnings: Vec::new(),
        };
        atlas.read_routines(&loaded);
        for (script, prompts) in prompts::find(&game.resources, &atlas.blocks) {
            atlas.scripts.entry(script).or_default().prompts = prompts;
        }
        atlas
    }

    fn read_routines(&mut self, machine: &Machine) {
        let heap = machine.heap();
        let game = heap.program().game_object().unwrap_or_default();
        let beginnings = [Selector::Play, Selector::Replay].map(|selector| {
            (heap.locate_method(game, selector)).map(|start| (start.script, start.offset))
        });
        let mut first_block = 0;
        let is_same =
            |one: &Block, next: &Block| (one.script, one.routine) == (next.script, next.routine);
        for blocks in self.blocks.chunk_by(is_same) {
            let (number, offset) = (blocks[0].script, blocks[0].routine);
            let script = self.scripts.entry(number).or_default();
            let (owner, name) = heap.method_at(number, offset).unwrap_or_default();
            let unnamed = || match heap.object_name(owner) {
                Some(object) => format!("{object}::{name}"),
                None => "a procedure".into(),
            };
            let start = Location {
                routine: (script.debug.routine_at(offset)).map_or_else(unnamed, String::from),
                script: number,
                offset,
                source: (script.debug.line_at(offset)).map(|(file, line)| (file.into(), line)),
            };
            if beginnings.contains(&Some((number, offset))) {
                self.beginnings.push(first_block);
            }
            let in_library = is_in_library(&start);
            let verb = verb_of(&name, &heap.object_name(owner).unwrap_or_default())
                .or((self.points && name == DO_VERB).then_some(name));
            (script.handlers).extend(verb.map(|verb| (self.routines.len(), verb)));
            (self.routine_numbers).extend(blocks.iter().map(|_| self.routines.len()));
            self.routines.push(Routine {
                start,
                first_block,
                block_count: blocks.len() as BlockNumber,
                owner,
                in_library,
            });
            first_block += blocks.len() as BlockNumber;
        }
    }

    pub fn routine_of(&self, block: BlockNumber) -> &Routine {
        &self.routines[self.routine_numbers[block as usize]]
    }

    pub fn locate(&self, block: BlockNumber, offset: u16) -> Location {
        let start = &self.routine_of(block).start;
        let line = self.scripts[&start.script].debug.line_at(offset);
        Location {
            offset,
            source: line.map(|(file, line)| (file.into(), line)),
            ..start.clone()
        }
    }

    /// Whether the game's author wrote it. Another library cannot be told from its game, so there
    /// only the room's script counts.
    pub fn is_authors(&self, block: BlockNumber, room: u16) -> bool {
        let routine = self.routine_of(block);
        match self.is_ours {
            true => !routine.in_library,
            false => routine.start.script == room,
        }
    }

    /// Whether the game has been restarted or restored.
    pub fn begins_again(&self, trail: &[BlockNumber]) -> bool {
        self.beginnings.iter().any(|block| trail.contains(block))
    }

    pub fn room_name(&self, room: u16) -> String {
        (self.game.room_name(room)).map_or(room.to_string(), String::from)
    }
}

pub(super) fn is_in_library(place: &Location) -> bool {
    (place.source.as_ref()).is_some_and(|(file, _)| file.starts_with(LIBRARY))
}

/// The compiler calls a handler `on VERB`, and adds its class and a number to tell it from others.
fn verb_of(method: &str, owner: &str) -> Option<String> {
    let name = method.strip_prefix("on ")?;
    let name = name.trim_end_matches(|sign: char| sign.is_ascii_digit() || sign == ' ');
    Some(
        name.strip_suffix(&format!(" in {owner}"))
            .unwrap_or(name)
            .into(),
    )
}

fn short_texts(script: &[u8]) -> Vec<String> {
    let is_answer = |text: &&[u8]| {
        (3..=LONGEST_ANSWER).contains(&text.len())
            && text
                .iter()
                .all(|&sign| sign.is_ascii_alphanumeric() || sign == b' ')
    };
    let texts = script.split(|&byte| byte == 0).filter(is_answer);
    (texts.map(|text| String::from_utf8_lossy(text).trim().to_owned()))
        .filter(|text| !text.is_empty())
        .collect()
}
