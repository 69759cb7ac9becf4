//! All the state of a game that is not in its scripts' memory.

use serde::{Deserialize, Serialize};

use super::files::Files;
use super::menus::MenuPointers;
use super::messages::MessageReader;
use super::mirrors::Mirrors;
use super::notices::Notices;
use super::parser::TextParser;
use super::saves::Start;
use super::task::Task;
use crate::animate::Cast;
use crate::audio::Sequencer;
use crate::gfx::{Art, Graphics};
use crate::host::{Clock, InputQueue, LONGEST_SLEEP, Random};
use crate::resource::{Edition, Resources};
use crate::vm::{Cause, Value};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Devices {
    pub graphics: Graphics,
    pub sounds: Sequencer<Value>,
    pub clock: Clock,
    pub input: InputQueue,
    /// How often the cast has been drawn.
    pub cycles: u64,
    #[serde(skip)]
    pub notices: Notices,
    pub(super) random: Random,
    pub(super) files: Files,
    pub(super) messages: MessageReader,
    /// What MemorySegment keeps.
    pub(super) segment: Vec<u8>,
    pub(super) start: Start,
    pub(super) menu_pointers: MenuPointers,
    pub(super) parser: TextParser,
    pub(super) cast: Cast,
    /// The object behind each of the cast's members.
    pub(super) cast_objects: Vec<Value>,
    #[serde(skip)]
    pub(super) mirrors: Mirrors,
    /// The properties of each actor that is trying a step, as they were before it.
    pub(super) before_steps: Vec<Value>,
    /// Innermost last.
    pub(super) tasks: Vec<Task>,
}

impl Devices {
    /// `epoch` is the local wall clock, in Unix seconds.
    pub fn new(resources: Resources, seed: u32, epoch: i64) -> Self {
        Self {
            input: InputQueue::new(Edition::of(&resources)),
            sounds: Sequencer::new(resources.clone()),
            graphics: Graphics::new(resources),
            clock: Clock::new(epoch),
            cycles: 0,
            notices: Notices::default(),
            random: Random::new(seed),
            files: Files::default(),
            messages: MessageReader::default(),
            segment: Vec::new(),
            start: Start::default(),
            menu_pointers: MenuPointers::default(),
            parser: TextParser::default(),
            cast: Cast::default(),
            cast_objects: Vec::new(),
            mirrors: Mirrors::default(),
            before_steps: Vec::new(),
            tasks: Vec::new(),
        }
    }

    /// Whether devices that were read from bytes hold what the code counts on. A checksum stops
    /// only accidents.
    pub fn are_sound(&self) -> bool {
        let is_sound = |task: &Task| match task {
            Task::Transition { transition, .. } => transition.is_sound(),
            _ => true,
        };
        self.graphics.is_sound()
            && self.clock.is_sound()
            && self.input.is_sound()
            && self.clock.now().saturating_sub(self.sounds.now()) <= LONGEST_SLEEP
            && self.cycles <= u64::MAX / 2
            && self.tasks.iter().all(is_sound)
    }

    /// Gives devices that were read from bytes what those leave out.
    pub fn attach(&mut self, resources: Resources) {
        self.sounds.attach(resources.clone());
        self.graphics.art = Art::new(resources);
    }

    /// Brings up to date what went on while the game slept.
    pub fn wake(&mut self) -> Result<(), Cause> {
        if !self.sounds.advance_to(self.clock.now()) {
            return Err(Cause::TooMuchMusic);
        }
        if let Some(variation) = &mut self.graphics.colours.variation {
            variation.catch_up(self.clock.now());
        }
        Ok(())
    }

    pub fn is_in_transition(&self) -> bool {
        matches!(self.tasks.last(), Some(Task::Transition { .. }))
    }

    /// How many were in the cast in the last cycle.
    pub fn cast_size(&self) -> usize {
        self.cast.members.len()
    }

    /// Adds every reference that is held here, for the collector.
    pub(super) fn roots(&self, roots: &mut Vec<Value>) {
        roots.extend(&self.cast_objects);
        roots.extend(&self.before_steps);
        roots.extend([self.parser.event, self.files.found_buffer]);
        roots.extend(self.menu_pointers.values());
        roots.extend(self.sounds.owners());
        self.tasks.iter().for_each(|task| task.roots(roots));
    }
}
