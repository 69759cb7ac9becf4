//! Explains what became of the last command.

use super::handlers;
use super::overlay::{BAD, DIM, GOOD, NOTABLE, PLAIN, Panel};
use super::run::Run;
use crate::lang::Diagnostic;
use crate::machine::Value;
use crate::project::bundled;
use crate::resource::said::Token;
use crate::resource::words::{ANY_WORD_GROUP, Group, NO_WORD_GROUP, NUMBER_GROUP, Vocabulary};
use crate::resource::{Edition, text};
use crate::said::{Part, Rejection};

/// How the paths of the class library's files begin.
const LIBRARY: &str = "system/";

pub(super) fn explain(run: &Run) -> Panel {
    let (command, mut panel) = (run.machine().last_command(), Panel::default());
    if Edition::of(&run.build.game.resources) == Edition::Sci11 {
        if !handlers::explain(run, &mut panel) {
            panel.add(PLAIN, "Click a thing in a game with the class library, and this shows which handler answered.");
        }
        return panel;
    }
    if command.serial == 0 {
        panel.add(
            PLAIN,
            "Type a command in the game, and this shows what became of it.",
        );
        return panel;
    }
    let (line, vocabulary) = (text::decode(&command.line), &run.language.vocabulary);
    panel.add(NOTABLE, format!("> {line}"));
    match &command.rejection {
        None => explain_patterns(run, &line, &mut panel),
        Some(Rejection::NoWords) => panel.add(BAD, "It has no words."),
        Some(Rejection::UnknownWord(word)) => {
            let word = text::decode(word);
            panel.add(BAD, format!("\"{word}\" is not in the word list."));
            for hint in Diagnostic::error("")
                .suggest(&word, vocabulary.spellings())
                .hints
            {
                panel.add(PLAIN, hint);
            }
            panel.add(DIM, "A word gets there from a thing's `words`, from an `on` handler, or from words.txt.");
        }
        Some(Rejection::BadSyntax) => {
            panel.add(
                BAD,
                "The words are known, but no rule of the grammar makes a sentence of them:",
            );
            for (typed, word) in line
                .split_whitespace()
                .zip(run.language.words_of(&command.line).unwrap_or_default())
            {
                let classes =
                    Vec::from_iter(word.class.iter_names().map(|(name, _)| name.to_lowercase()));
                panel.add(PLAIN, format!("  {typed}: {}", classes.join(" or ")));
            }
            panel.add(DIM, "words.txt can give a word another part of speech.");
        }
    }
    panel
}

fn explain_patterns(run: &Run, line: &str, panel: &mut Panel) {
    let (command, parser) = (run.machine().last_command(), run.machine().parser());
    let words = parser.placed_words();
    let parts = words
        .chunk_by(|one, other| one.part == other.part)
        .map(|words| {
            let spelt = words.iter().map(|word| {
                let sign = if word.is_modifier { "<" } else { " " };
                format!(
                    "{sign}{}",
                    spell(&run.language.vocabulary, word.group, line)
                )
            });
            format!("{}:{}", words[0].part, String::from_iter(spelt))
        });
    panel.add(PLAIN, Vec::from_iter(parts).join("   "));

    let mut tried = Vec::from_iter(
        command
            .tried
            .iter()
            .map(|(pointer, pattern)| (parser.missed_parts(pattern), *pointer, pattern)),
    );
    if handlers::explain(run, panel) {
        // The library tries many patterns only to find the verb.
        tried.retain(|&(_, pointer, _)| {
            origin(run, pointer).is_some_and(|(file, _)| !file.starts_with(LIBRARY))
        });
    } else if !tried
        .iter()
        .any(|(missed, _, pattern)| missed.is_empty() && pattern.claims)
    {
        panel.add(
            BAD,
            format!(
                "None of the {} patterns that were tried matches it.",
                tried.len()
            ),
        );
    }
    // A pattern is nearer the more of the sentence it does ask for, and the more so with the verb.
    tried.sort_by_cached_key(|(missed, _, pattern)| {
        (
            !missed.is_empty(),
            pattern.part_count() == missed.len(),
            missed.contains(&Part::Verb),
            missed.len(),
        )
    });
    let mut shown = Vec::new();
    for (missed, pointer, pattern) in tried {
        if shown.contains(&pointer) {
            continue;
        }
        shown.push(pointer);
        let (colour, verdict) =
            match Vec::from_iter(missed.iter().map(Part::to_string)).join(" and ") {
                _ if missed.is_empty() && pattern.claims => (GOOD, "matches".into()),
                _ if missed.is_empty() => (GOOD, "matches, and passes it on".into()),
                parts if missed.len() < pattern.part_count() => (PLAIN, format!("other {parts}")),
                parts => (DIM, format!("other {parts}")),
            };
        let place =
            origin(run, pointer).map_or(String::new(), |(file, line)| format!("{file}:{line}  "));
        panel.add(
            colour,
            format!(
                "{place}{}  {verdict}",
                spell_pattern(run, pointer, &pattern.tokens)
            ),
        );
    }
}

/// Where a pattern is written. A script keeps equal patterns once, so this is the first of them.
fn origin(run: &Run, pointer: Value) -> Option<(&str, u32)> {
    let heap = run.machine().heap();
    let (script, address) = heap.text_place(pointer)?;
    let routines = run
        .names
        .routines
        .iter()
        .filter(|(_, routine)| routine.script == script);
    let in_routines = routines.filter_map(|(_, routine)| {
        let &(_, line) = routine.texts.iter().find(|&&(own, _)| own == address)?;
        Some((routine.file.as_str(), line))
    });
    let holders = run.names.objects.iter().filter(|(_, object)| {
        object.script == script
            && heap
                .object(object.value)
                .is_ok_and(|own| own.properties().contains(&pointer))
    });
    in_routines
        .chain(holders.map(|(_, object)| (object.file.as_str(), object.line)))
        .min()
}

/// A pattern holds only the words' groups, so the spellings are looked for in its source.
pub(super) fn spell_pattern(run: &Run, pointer: Value, tokens: &[Token]) -> String {
    /// An object's properties lie within this many lines of its name.
    const NEARBY_LINES: usize = 4;
    let source = origin(run, pointer).and_then(|(path, line)| {
        let file = match path.strip_prefix(LIBRARY) {
            Some(path) => bundled::library().get(path)?.clone(),
            None => run.build.tree.get(path)?.clone(),
        };
        Some(
            Vec::from_iter(
                file.text()
                    .ok()?
                    .lines()
                    .skip(line as usize - 1)
                    .take(NEARBY_LINES),
            )
            .join(" "),
        )
    });
    let context = source.unwrap_or_default();
    let spelt = tokens.iter().map(|token| match *token {
        Token::Word(group) => spell(&run.language.vocabulary, group, &context),
        Token::Operator(_) => token.to_string(),
    });
    format!("'{}'", String::from_iter(spelt))
}

/// The first spelling of a group in `context`, or else its shortest.
fn spell(vocabulary: &Vocabulary, group: Group, context: &str) -> String {
    let mut near = context.split(|letter: char| !letter.is_alphanumeric());
    let listed = vocabulary
        .words
        .iter()
        .filter(|(_, word)| word.group == group);
    let spelling = match group {
        ANY_WORD_GROUP => Some("*"),
        NO_WORD_GROUP => Some("!*"),
        NUMBER_GROUP => Some("number"),
        _ => (near.find(|spelling| {
            vocabulary
                .get(spelling)
                .is_some_and(|word| word.group == group)
        }))
        .or_else(|| {
            listed
                .map(|(spelling, _)| spelling.as_str())
                .min_by_key(|spelling| spelling.len())
        }),
    };
    spelling.map_or(group.to_string(), str::to_lowercase)
}
