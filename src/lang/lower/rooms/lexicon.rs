//! The word list, which grows by the words that scripts use.

use std::cell::Cell;

use crate::lang::form::{Form, FormKind};
use crate::lang::report::Report;
use crate::lang::source::Span;
use crate::lang::{Origin, Source};
use crate::resource::words::{self, Group, NUMBER_GROUP, Vocabulary, Word, WordClass};

/// What can follow a verb, as in "look under" and "go back".
pub const PARTICLE: WordClass = WordClass::PREPOSITION.union(WordClass::ADVERB);

/// Pairs of words, in the search for slips. Each new word is held against all the others.
const MOST_COMPARED: usize = 2_000_000;

pub struct Lexicon {
    pub vocabulary: Vocabulary,
    last_group: Group,
    compared: Cell<usize>,
}

impl Lexicon {
    pub fn new(vocabulary: Vocabulary) -> Self {
        let groups = vocabulary.words.values().map(|word| word.group);
        let last_group = groups.filter(|&group| group < NUMBER_GROUP).max();
        Lexicon {
            last_group: last_group.unwrap_or_default(),
            vocabulary,
            compared: Cell::new(0),
        }
    }

    pub fn group(&self, written: &str) -> Option<Group> {
        self.vocabulary.get(written).map(|word| word.group)
    }

    pub fn is(&self, written: &str, class: WordClass) -> bool {
        (self.vocabulary.get(written)).is_some_and(|word| word.class.intersects(class))
    }

    /// Lets a word play a part of speech. A new word means nothing but itself, so that no room's
    /// words change another's. Returns whether it can be typed at all.
    pub fn add(
        &mut self,
        written: &str,
        class: WordClass,
        span: Span,
        report: &mut Report<'_>,
    ) -> bool {
        let Some(spelling) = words::spelling_of(written) else {
            (report.error(span, format!("`{written}` cannot be typed as one word")))
                .hint("the parser knows only the letters a to z and the digits");
            return false;
        };
        let known = self
            .group(&spelling)
            .or_else(|| self.other_number(&spelling, class));
        let group = known.unwrap_or_else(|| self.new_group(span, report));
        let word = self.vocabulary.words.entry(spelling);
        word.or_insert(Word { class, group }).class |= class;
        true
    }

    /// Listing "barrels" must not stop it from being the plural of "barrel".
    fn other_number(&self, spelling: &str, class: WordClass) -> Option<Group> {
        let singular = spelling.strip_suffix('s').map(String::from);
        let forms = singular.into_iter().chain([format!("{spelling}s")]);
        let mut nouns = forms.filter_map(|form| self.vocabulary.get(&form));
        let is_plain = |word: &Word| (WordClass::NOUN | WordClass::ADJECTIVE).contains(word.class);
        let noun = nouns.find(|word| is_plain(word) && class.contains(WordClass::NOUN));
        noun.map(|word| word.group)
    }

    pub fn new_group(&mut self, span: Span, report: &mut Report<'_>) -> Group {
        if self.last_group + 1 < NUMBER_GROUP {
            self.last_group += 1;
        } else {
            let title = format!("SCI allows at most {} groups of words", self.last_group);
            (report.error(span, title)).hint("put synonyms on one line of words.txt");
        }
        self.last_group
    }

    pub fn move_to(&mut self, written: &str, group: Group) {
        let spelling = words::spelling_of(written).unwrap_or_default();
        if let Some(word) = self.vocabulary.words.get_mut(&spelling) {
            word.group = group;
        }
    }

    /// A known word of this kind that a new one is a slip or two away from.
    pub fn look_alike(&self, written: &str, class: WordClass) -> Option<&str> {
        let spelling = words::spelling_of(written).filter(|_| self.group(written).is_none())?;
        let slips = match spelling.len() {
            0..3 => return None,
            3..8 => 1,
            _ => 2,
        };
        let known = (self.vocabulary.words.iter())
            .filter(|(known, word)| word.class.intersects(class) && known.len() > 2)
            .filter(|(known, _)| known.len().abs_diff(spelling.len()) <= slips);
        let may_compare = |_: &_| self.compared.replace(self.compared.get() + 1) < MOST_COMPARED;
        let distances = known
            .take_while(may_compare)
            .map(|(known, _)| (strsim::osa_distance(&spelling, known), known));
        let (distance, nearest) = distances.min()?;
        (distance <= slips).then_some(nearest)
    }

    /// Gives each word of a Said pattern the part of speech that its place asks for.
    pub fn learn_patterns(&mut self, form: &Form, sources: &[Source], report: &mut Report<'_>) {
        let FormKind::Said(pattern) = &form.kind else {
            return;
        };
        for (start, written, class) in words_of(pattern) {
            let fitting = match class {
                WordClass::PREPOSITION => PARTICLE,
                WordClass::VERB => class,
                _ => class | WordClass::PRONOUN | WordClass::NUMBER,
            };
            // A thing's words stand before it in its pattern, whether or not they are adjectives.
            let is_own = || class == WordClass::ADJECTIVE && self.is(written, WordClass::NOUN);
            if self.is(written, fitting) || is_own() {
                continue;
            }
            let start = form.span.range().start + 1 + start;
            let span = match form.span.from_define {
                true => form.span,
                false => Span::new(form.span.file(), start..start + written.len()),
            };
            let is_games = sources[span.file()].origin == Origin::Game;
            // Too many short nouns are a letter apart.
            let is_telling = is_games && (class == WordClass::VERB || written.len() > 4);
            if let Some(known) = self.look_alike(written, fitting).filter(|_| is_telling) {
                (report.warning(span, format!("`{written}` is a new word")))
                    .hint(format!("did you mean `{known}`?"))
                    .hint("if not, list it in words.txt");
            }
            self.add(written, class, span, report);
        }
    }
}

/// The words of a pattern, each with its offset and its part of speech.
fn words_of(pattern: &str) -> Vec<(usize, &str, WordClass)> {
    let is_letter = |letter: char| letter.is_alphanumeric() || matches!(letter, '-' | '_');
    let mut words = Vec::new();
    let (mut in_object, mut modifies, mut start) = (false, false, 0);
    let mut outer = Vec::new();
    for piece in pattern.split_inclusive(|letter| !is_letter(letter)) {
        let word = piece.trim_end_matches(|letter| !is_letter(letter));
        if !word.is_empty() {
            let class = match (in_object, modifies) {
                (false, false) => WordClass::VERB,
                (false, true) => WordClass::PREPOSITION,
                (true, false) => WordClass::NOUN,
                (true, true) => WordClass::ADJECTIVE,
            };
            words.push((start, word, class));
        }
        match &piece[word.len()..] {
            "/" => (in_object, modifies) = (true, false),
            "<" => modifies = true,
            "(" | "[" => outer.push(modifies),
            ")" | "]" => modifies = outer.pop().unwrap_or_default(),
            _ => {}
        }
        start += piece.len();
    }
    words
}
