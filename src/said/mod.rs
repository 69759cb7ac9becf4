//! The text parser: a typed line becomes a sentence, and Said patterns are matched against it.

mod covering;
mod example;
mod explain;
mod language;
mod matching;
mod pattern;
mod sentence;

use std::sync::Arc;

use serde::{Deserialize, Serialize};

pub use crate::resource::words::Vocabulary;
use crate::resource::words::{Group, WordClass};
pub use example::Phrasebook;
pub use explain::{Part, Placed};
pub use language::Language;
pub use pattern::{Pattern, PatternCache, PatternError, compile_pattern, encode_pattern};
use sentence::Phrase;

/// Why a line is not a sentence.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Rejection {
    NoWords,
    /// The first word that the game does not know, in lower case.
    UnknownWord(Vec<u8>),
    /// The words are known, but no rule of the grammar joins them.
    BadSyntax,
}

/// What the parser remembers between kernel calls.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Parser {
    /// Pairs of groups: the one replaced, and its replacement.
    synonyms: Vec<(Group, Group)>,
    /// The parts of the last line, if it was accepted.
    sentence: Option<Arc<[Phrase]>>,
    /// The last direct object, which a pronoun stands for.
    last_object: Option<Group>,
}

impl Parser {
    pub fn synonyms(&self) -> &[(Group, Group)] {
        &self.synonyms
    }

    pub fn set_synonyms(&mut self, synonyms: Vec<(Group, Group)>) {
        self.synonyms = synonyms;
    }

    /// Makes `line` the sentence that patterns are matched against.
    pub fn parse(&mut self, language: &Language, line: &[u8]) -> Result<(), Rejection> {
        self.sentence = None;
        let mut words = language.words_of(line)?;
        if words.len() > sentence::MAX_WORDS {
            return Err(Rejection::BadSyntax);
        }
        for word in &mut words {
            // Each pair sees the work of those before it, so synonyms can form a chain.
            for &(replaced, replacement) in &self.synonyms {
                if word.group == replaced {
                    word.group = replacement;
                }
            }
            if let Some(object) = self.last_object
                && word.class.contains(WordClass::PRONOUN)
            {
                (word.class, word.group) = (WordClass::NOUN, object);
            }
        }
        let parts = sentence::parse(&language.grammar, &words).ok_or(Rejection::BadSyntax)?;
        self.last_object = sentence::direct_object(&parts).or(self.last_object);
        self.sentence = Some(parts.into());
        Ok(())
    }

    pub fn matches(&self, pattern: &Pattern) -> bool {
        let sentence = self.sentence.as_deref();
        sentence.is_some_and(|parts| matching::matches(&pattern.term, parts))
    }
}
