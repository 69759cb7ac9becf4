//! Finds the phrases of a sentence by a game's grammar.
//!
//! Grammars are ambiguous, and games depend on which reading wins. Call the *depth* of a phrase
//! the number of rules between it and its first word. Of two readings of a phrase, the one of
//! lesser depth wins; then the one by the earlier rule; then their parts decide, left to right.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Deserializer, Serialize, de};

use crate::resource::grammar::{Grammar, Item, Role, Rule, Symbol};
use crate::resource::words::{Group, Word};

/// Longer lines are refused, which bounds the time that a line can take.
pub(super) const MAX_WORDS: usize = 64;
/// Ends the search in a grammar whose rules begin with each other.
const MAX_DEPTH: usize = 30;
/// How far phrases may nest.
const DEEPEST: usize = 4 * MAX_WORDS;
/// The rules and readings that are tried for a line, which bounds the time that a grammar can take.
const MOST_TRIED: usize = 4_000_000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Phrase {
    pub role: Role,
    pub body: Body,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) enum Body {
    Word(Group),
    Parts(#[serde(deserialize_with = "read_parts")] Arc<[Phrase]>),
}

impl Body {
    fn nests_within(&self, depth: usize) -> bool {
        match self {
            Body::Word(_) => true,
            Body::Parts(parts) => {
                depth > 0 && parts.iter().all(|it| it.body.nests_within(depth - 1))
            }
        }
    }
}

/// A forged save could nest phrases until the stack overflows, and postcard has no limit.
fn read_parts<'de, D: Deserializer<'de>>(from: D) -> Result<Arc<[Phrase]>, D::Error> {
    thread_local!(static DEPTH: Cell<usize> = const { Cell::new(0) });
    let depth = DEPTH.get();
    if depth == DEEPEST {
        return Err(de::Error::custom("phrases nest too deep"));
    }
    DEPTH.set(depth + 1);
    let parts = Arc::deserialize(from);
    DEPTH.set(depth);
    parts
}

/// One way to take the words from some start up to `end`.
#[derive(Clone)]
struct Reading<T> {
    end: usize,
    content: T,
}

/// For one start, the readings of each symbol: best first, and only the best for each end.
type Readings = FxHashMap<Symbol, Vec<Reading<Body>>>;

/// The parts of the best reading of all the words.
pub(super) fn parse(grammar: &Grammar, words: &[Word]) -> Option<Vec<Phrase>> {
    let mut tries = MOST_TRIED;
    // A phrase is made only of phrases that start with it or later, so work backwards.
    let mut chart = vec![Readings::default(); words.len() + 1];
    for (start, word) in words.iter().enumerate().rev() {
        let mut layer = single_words(grammar, *word, start);
        for _ in 0..MAX_DEPTH {
            if layer.is_empty() {
                break;
            }
            let deeper = phrases_opening_with(grammar, &layer, &chart, &mut tries)?;
            for (symbol, readings) in std::mem::replace(&mut layer, deeper) {
                let known = chart[start].entry(symbol).or_default();
                readings
                    .into_iter()
                    .for_each(|reading| offer(known, reading));
            }
        }
    }
    let sentences = chart[0].remove(&grammar.start)?;
    let whole = sentences
        .into_iter()
        .find(|reading| reading.end == words.len())
        .filter(|whole| whole.content.nests_within(DEEPEST))?;
    Some(match whole.content {
        Body::Parts(parts) => parts.to_vec(),
        body => vec![Phrase {
            role: Role::HEAD,
            body,
        }],
    })
}

fn single_words(grammar: &Grammar, word: Word, start: usize) -> Readings {
    let takes_word = |rule: &&Rule| match rule.items[..] {
        [Item::WordOfClass(class)] => word.class.intersects(class),
        [Item::WordOfGroup(group)] => word.group == group,
        _ => false,
    };
    let reading = Reading {
        end: start + 1,
        content: Body::Word(word.group),
    };
    let rules = grammar.rules.iter().filter(takes_word);
    rules
        .map(|rule| (rule.symbol, vec![reading.clone()]))
        .collect()
}

/// The phrases whose first part is in `layer` and whose other parts are in `chart`. `None`
/// once the `tries` are used up.
fn phrases_opening_with(
    grammar: &Grammar,
    layer: &Readings,
    chart: &[Readings],
    tries: &mut usize,
) -> Option<Readings> {
    let mut phrases = Readings::default();
    for rule in &grammar.rules {
        let Some((first, others)) = rule.items.split_first() else {
            continue;
        };
        let mut begun = Vec::new();
        *tries = tries.checked_sub(1 + add_part(&mut begun, &[], *first, layer))?;
        for item in others {
            for so_far in std::mem::take(&mut begun) {
                let tried = add_part(&mut begun, &so_far.content, *item, &chart[so_far.end]);
                *tries = tries.checked_sub(1 + tried)?;
            }
        }
        for Reading { end, content } in begun {
            let content = Body::Parts(content.into());
            offer(
                phrases.entry(rule.symbol).or_default(),
                Reading { end, content },
            );
        }
    }
    Some(phrases)
}

/// Offers `parts` followed by each reading of `item` in `next`, and returns how many those are.
fn add_part(
    known: &mut Vec<Reading<Vec<Phrase>>>,
    parts: &[Phrase],
    item: Item,
    next: &Readings,
) -> usize {
    let Item::Phrase(role, symbol) = item else {
        return 0;
    };
    let readings = next.get(&symbol).map_or(&[][..], Vec::as_slice);
    for reading in readings {
        let (end, body) = (reading.end, reading.content.clone());
        let content = [parts, &[Phrase { role, body }]].concat();
        offer(known, Reading { end, content });
    }
    readings.len()
}

/// Readings are offered best first, so a later one with the same end can never win.
fn offer<T>(known: &mut Vec<Reading<T>>, reading: Reading<T>) {
    if known.iter().all(|better| better.end != reading.end) {
        known.push(reading);
    }
}

/// The head word of the sentence's direct object.
pub(super) fn direct_object(parts: &[Phrase]) -> Option<Group> {
    if let Some(object) = body_in(parts, Role::OBJECT) {
        return head_word(object);
    }
    match body_in(parts, Role::HEAD)? {
        Body::Parts(inner) => direct_object(inner),
        Body::Word(_) => None,
    }
}

fn head_word(body: &Body) -> Option<Group> {
    match body {
        Body::Word(group) => Some(*group),
        Body::Parts(parts) => head_word(body_in(parts, Role::HEAD)?),
    }
}

fn body_in(parts: &[Phrase], role: Role) -> Option<&Body> {
    let part = parts.iter().find(|part| part.role == role)?;
    Some(&part.body)
}
