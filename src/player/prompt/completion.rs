//! The words of a game's vocabulary that a beginning could become.

use std::cmp::Reverse;

use rustc_hash::FxHashMap;

use super::history::History;
use crate::resource::said::{self, Token};
use crate::resource::script::Script;
use crate::resource::words::{Group, Vocabulary, WORDS, WordClass};
use crate::resource::{Edition, ResourceId, ResourceType, Resources};

pub struct Lexicon {
    vocabulary: Vocabulary,
    /// How often the game's Said patterns name each group. Many games know words that none does.
    mentions: FxHashMap<Group, u32>,
}

impl Lexicon {
    /// What is missing or damaged offers no words.
    pub fn of(resources: &Resources) -> Lexicon {
        let (mut mentions, edition) = (FxHashMap::default(), Edition::of(resources));
        let patterns = |id: ResourceId| {
            let (bytes, script) = Script::load(resources, id.number, edition).ok()?;
            Some(bytes.get(script.saids)?.to_vec())
        };
        let scripts = resources.ids().filter(|id| id.kind == ResourceType::Script);
        for mut bytes in scripts.filter_map(patterns).map(Vec::into_iter) {
            for token in std::iter::from_fn(|| said::read(&mut bytes)).flatten() {
                if let Token::Word(group) = token {
                    *mentions.entry(group).or_default() += 1;
                }
            }
        }
        Lexicon {
            vocabulary: resources.read(WORDS, Vocabulary::read).unwrap_or_default(),
            mentions,
        }
    }

    /// Returns where the last word of a line starts, and what it could be, likeliest first.
    pub fn completions(&self, line: &[u8], history: &History) -> (usize, Vec<Vec<u8>>) {
        let is_letter = |own: &&u8| own.is_ascii_alphanumeric() || !own.is_ascii();
        let start = line.len() - line.iter().rev().take_while(is_letter).count();
        let (before, typed) = line.split_at(start);
        let (is_first, beginning) = (before.trim_ascii().is_empty(), typed.to_ascii_lowercase());
        let mut words = Vec::from_iter(self.vocabulary.words.iter().filter(|(spelling, _)| {
            !typed.is_empty() && spelling.as_bytes().starts_with(&beginning)
        }));
        words.sort_by_cached_key(|(spelling, word)| {
            let suits = match is_first {
                true => word.class.contains(WordClass::VERB),
                false => !(word.class - WordClass::VERB - WordClass::INDICATIVE).is_empty(),
            };
            let age =
                (history.words()).position(|used| used.eq_ignore_ascii_case(spelling.as_bytes()));
            let mentions = Reverse(self.mentions.get(&word.group));
            (!suits, age.unwrap_or(usize::MAX), mentions, spelling.len())
        });
        let completed =
            |(spelling, _): (&String, _)| [typed, &spelling.as_bytes()[typed.len()..]].concat();
        (start, words.into_iter().map(completed).collect())
    }
}
