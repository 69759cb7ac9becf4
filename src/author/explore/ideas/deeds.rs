//! Thinks of what to click, and with which cursor.

use super::Ideas;
use crate::author::explore::surroundings::outline;
use crate::author::explore::trial::{Aim, Move, Tool};
use crate::author::explore::weighted;
use crate::machine::Value;

impl Ideas<'_, '_> {
    pub(super) fn verb(&mut self) -> Option<Tool> {
        self.random
            .choice(self.trial.bar()?.verbs())
            .map(Tool::Verb)
    }

    pub(super) fn item(&mut self) -> Option<String> {
        let &item = self.random.choice(&self.around.carried)?;
        self.trial.machine().object_name(item)
    }

    /// A room may answer for nothing, and another library's things may be control colours, so some clicks are at no thing.
    pub(super) fn aim_in_room(&mut self) -> Aim {
        let machine = self.trial.machine();
        let mut things = self.around.things.clone();
        things.retain(|&thing| self.around.shows(machine, thing));
        let unaimed = if self.trial.atlas.is_ours { 1 } else { 3 };
        let thing = self
            .promising(&things)
            .filter(|_| self.random.u8(..8) >= unaimed);
        let (x, y) = match thing.and_then(|thing| outline(machine, thing)) {
            Some(rect) => self.within(rect),
            None => self.spot(),
        };
        Aim::Spot(x, y, thing.and_then(|thing| machine.object_name(thing)))
    }

    pub(super) fn deed_in_inventory(&mut self) -> Option<Move> {
        let target = self.promising(&self.around.carried.clone())?;
        let target = self.trial.machine().object_name(target)?;
        let other = self
            .item()
            .filter(|other| *other != target && self.random.bool());
        let tool = other.map(Tool::Item).or_else(|| self.verb())?;
        Some(Move::Point(tool, Aim::Item(target)))
    }

    /// Most likely one that has a handler with code that has never run.
    fn promising(&mut self, things: &[Value]) -> Option<Value> {
        let (atlas, heap) = (self.trial.atlas, self.trial.machine().heap());
        let loaded = (atlas.scripts.iter()).filter(|&(&number, _)| heap.is_loaded(number));
        let handlers = loaded.flat_map(|(_, script)| &script.handlers);
        let handlers = Vec::from_iter(handlers.map(|&(routine, _)| &atlas.routines[routine]));
        let appeal = |thing: Value| {
            let lineage = Vec::from_iter(self.lineage(thing));
            let own = (handlers.iter()).filter(|it| !it.in_library && lineage.contains(&it.owner));
            // Another library's classes cannot be told from the game's.
            let own = own.filter(|it| atlas.is_ours || it.owner == lineage[0]);
            let blocks = own.flat_map(|it| it.first_block..it.first_block + it.block_count);
            blocks.map(|block| self.appeal(block)).fold(0.5, f32::max)
        };
        let weights = Vec::from_iter(things.iter().map(|&thing| (appeal(thing), thing)));
        weighted(self.random, weights)
    }
}
