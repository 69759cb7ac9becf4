//! Thinks of lines to type, in the game's own words.

use super::Ideas;
use crate::author::explore::atlas::Script;
use crate::author::explore::weighted;
use crate::machine::Value;
use crate::resource::words::{ANY_WORD_GROUP, Group, WordClass};
use crate::said::{Part, Pattern, Placed};
use crate::vm::BlockNumber;

/// How much likelier a move is that is aimed at code which has never run.
const UNREACHED: f32 = 8.0;
/// A damaged class can be its own ancestor.
const MOST_ANCESTORS: usize = 32;

impl<'g> Ideas<'_, 'g> {
    pub(super) fn appeal(&self, block: BlockNumber) -> f32 {
        match self.lore.has_reached(block) || self.news.has_reached(block) {
            true => 1.0,
            false => UNREACHED,
        }
    }

    /// The room's is picked as often as all the others together.
    fn script(&mut self, is_of_use: impl Fn(&Script) -> bool) -> Option<&'g Script> {
        let (heap, scripts) = (self.trial.machine().heap(), &self.trial.atlas.scripts);
        let room = scripts.get(&self.room).filter(|room| is_of_use(room));
        let loaded = (scripts.iter())
            .filter(|&(&number, script)| is_of_use(script) && heap.is_loaded(number));
        let loaded = Vec::from_iter(loaded.map(|(_, script)| script));
        (room.filter(|_| self.random.bool())).or_else(|| self.random.choice(loaded))
    }

    fn example(&mut self, pattern: &Pattern) -> Vec<Placed> {
        pattern.example(&mut |count| self.random.usize(..count))
    }

    pub(super) fn line_for_pattern(&mut self) -> Option<String> {
        let script = self.script(|script| !script.prompts.is_empty())?;
        let prompts = Vec::from_iter(script.prompts.iter().map(|prompt| {
            (
                prompt.answer.map_or(1.0, |(block, _)| self.appeal(block)),
                prompt,
            )
        }));
        let prompt = weighted(self.random, prompts)?;
        let mut words = Vec::<Placed>::new();
        for pattern in prompt.patterns.iter().rev() {
            let mut more = self.example(pattern);
            more.retain(|new| {
                !(words.iter())
                    .any(|old| (old.part, old.is_modifier) == (new.part, new.is_modifier))
            });
            words.extend(more);
        }
        words.retain(|word| word.group != ANY_WORD_GROUP || !word.is_modifier);
        let has = |words: &[Placed], part| {
            words
                .iter()
                .any(|word| word.part == part && !word.is_modifier)
        };
        let is_open = prompt.patterns.last().is_some_and(|own| !own.claims);
        let lacks_object = has(&words, Part::Indirect) || is_open && self.random.bool();
        for (part, is_wanted) in [(Part::Verb, true), (Part::Object, lacks_object)] {
            if is_wanted && !has(&words, part) {
                let (is_modifier, group) = (false, ANY_WORD_GROUP);
                words.push(Placed {
                    part,
                    is_modifier,
                    group,
                });
            }
        }
        for word in words.iter_mut().filter(|word| word.group == ANY_WORD_GROUP) {
            word.group = self.word_for(word.part)?;
        }
        let patterns = Vec::from_iter(prompt.patterns.iter().map(|pattern| &**pattern));
        self.trial.atlas.phrasebook.line(&words, &patterns)
    }

    /// One that a loaded script has in that part of a pattern, or else any.
    fn word_for(&mut self, part: Part) -> Option<Group> {
        const ATTEMPTS: usize = 8;
        let atlas = self.trial.atlas;
        let listened_for = (0..ATTEMPTS).find_map(|_| {
            let script = self.script(|script| !script.prompts.is_empty())?;
            let pattern = self.random.choice(&script.prompts)?.patterns.last()?;
            let mut words = self.example(pattern).into_iter();
            words
                .find(|word| word.part == part && !word.is_modifier && word.group != ANY_WORD_GROUP)
        });
        let all = if part == Part::Verb {
            &atlas.verbs
        } else {
            &atlas.nouns
        };
        (listened_for.map(|word| word.group)).or_else(|| self.random.choice(all).copied())
    }

    fn spelt(&mut self, part: Part) -> Option<String> {
        let class = if part == Part::Verb {
            WordClass::VERB
        } else {
            WordClass::NOUN
        };
        let group = self.word_for(part)?;
        Some(self.trial.atlas.phrasebook.spell(group, class).0.into())
    }

    /// What the player calls a thing.
    fn name_of(&mut self, thing: Value) -> Option<String> {
        let machine = self.trial.machine();
        let words = ["words", "said"]
            .iter()
            .find_map(|name| machine.property(thing, name))?;
        let pattern = Pattern::read(machine.heap().bytes(words).ok()?)?;
        let words = self.example(&pattern);
        let (book, mut name) = (&self.trial.atlas.phrasebook, Vec::new());
        for word in words.iter().rev().filter(|word| word.part == Part::Object) {
            let class = if word.is_modifier {
                WordClass::ADJECTIVE
            } else {
                WordClass::NOUN
            };
            name.push(book.spell(word.group, class).0);
        }
        Some(name.join(" ")).filter(|name| !name.is_empty())
    }

    fn any_thing(&mut self) -> Option<String> {
        let Self { around, random, .. } = self;
        let is_item = random.bool() && !around.carried.is_empty();
        let thing = *random.choice(if is_item {
            &around.carried
        } else {
            &around.things
        })?;
        self.name_of(thing)
    }

    /// The objects whose methods a thing has.
    pub(super) fn lineage(&self, thing: Value) -> impl Iterator<Item = Value> {
        let heap = self.trial.machine().heap();
        std::iter::successors(Some(heap.species(thing)), |&own| heap.superclass(own))
            .take(MOST_ANCESTORS)
    }

    /// A handler's name gives its verb, but not its second thing, so that is guessed.
    pub(super) fn line_for_handler(&mut self) -> Option<String> {
        let (atlas, heap) = (self.trial.atlas, self.trial.machine().heap());
        let at_hand = self.around.things.iter().chain(&self.around.carried);
        let owners =
            at_hand.flat_map(|&thing| self.lineage(thing).map(move |owner| (owner, thing)));
        let owners = Vec::from_iter(owners);
        let mut handlers = Vec::new();
        for (_, script) in atlas
            .scripts
            .iter()
            .filter(|&(&number, _)| heap.is_loaded(number))
        {
            for (routine, verb) in &script.handlers {
                let routine = &atlas.routines[*routine];
                let weight = if routine.in_library {
                    0.1
                } else {
                    self.appeal(routine.first_block)
                };
                let things = owners.iter().filter(|(owner, _)| *owner == routine.owner);
                handlers.extend(things.map(|&(_, thing)| (weight, (verb, Some(thing)))));
                if heap.property(routine.owner, "nsLeft").is_none() {
                    handlers.push((weight / 2.0, (verb, None)));
                }
            }
        }
        let (verb, thing) = weighted(self.random, handlers)?;
        let is_word = atlas.phrasebook.language.words_of(verb.as_bytes()).is_ok();
        let verb = match is_word && verb != "anything" {
            true => verb.clone(),
            false => self.spelt(Part::Verb)?,
        };
        let name = match thing {
            Some(thing) => self.name_of(thing)?,
            None if self.random.bool() => return Some(verb),
            None => self.any_thing()?,
        };
        Some(match self.random.u8(..8) {
            _ if verb == "ask" || verb == "tell" => {
                format!("{verb} {name} about {}", self.spelt(Part::Indirect)?)
            }
            0 => format!("{verb} {name} with {}", self.any_thing()?),
            1 => format!("{verb} {} to {name}", self.any_thing()?),
            2 | 3 => format!("use {} on {name}", self.any_thing()?),
            _ => format!("{verb} {name}"),
        })
    }

    pub(super) fn babble(&mut self) -> Option<String> {
        let atlas = self.trial.atlas;
        let verb = atlas
            .phrasebook
            .spell(*self.random.choice(&atlas.verbs)?, WordClass::VERB)
            .0;
        let mut noun = || self.any_thing().or_else(|| self.spelt(Part::Object));
        let (first, second) = (noun()?, noun()?);
        Some(match self.random.u8(..6) {
            0 => verb.into(),
            1 => format!("{verb} {first} with {second}"),
            2 => format!("take {first} and {second}"),
            _ => format!("{verb} {first}"),
        })
    }

    /// For a text field.
    pub(super) fn answer(&mut self) -> String {
        let text = match self.random.u8(..4) {
            0 => None,
            1 => self.spelt(Part::Object),
            _ => (self.script(|script| !script.answers.is_empty()))
                .and_then(|script| self.random.choice(&script.answers).cloned()),
        };
        text.unwrap_or_else(|| self.random.u8(..100).to_string())
    }
}
