//! Builds the parser's three vocabularies from `words.txt`, `sentences.txt` and `suffixes.txt`.

mod sentences;
mod word_list;

use super::SourceTree;
use crate::lang::{Diagnostic, Source};
use crate::resource::grammar::GRAMMAR;
use crate::resource::suffixes::{self, Ending, SUFFIXES, Suffix};
use crate::resource::words::{Vocabulary, WORDS, WordClass};
use crate::resource::{FormatError, ResourceId, Resources};
use word_list::WordList;

pub(super) const FILE_NAMES: [&str; 3] = ["words.txt", "sentences.txt", "suffixes.txt"];

#[derive(Debug, Clone, Default)]
pub struct Words {
    pub vocabulary: Vocabulary,
    /// Vocabs 900 and 901. Vocab 0 is written once the scripts have added their words.
    pub resources: Vec<(ResourceId, Vec<u8>)>,
    pub diagnostics: Vec<Diagnostic>,
}

impl Words {
    /// The three vocabularies as they stand.
    pub fn into_resources(self) -> Result<Resources, FormatError> {
        let mut resources = Resources::default();
        resources.insert(WORDS, self.vocabulary.write()?);
        for (id, bytes) in self.resources {
            resources.insert(id, bytes);
        }
        Ok(resources)
    }
}

/// A game's words add to the library's. Its sentences and suffixes, if it has any, replace them.
pub fn build(library: &SourceTree, game: &SourceTree) -> Words {
    let mut diagnostics = Vec::new();
    let mut open = |name: &str| -> Vec<Source> {
        let files = [library.get(name), game.get(name)].into_iter().flatten();
        let sources = files.filter_map(|file| match file.text() {
            Ok(text) => Some(Source::game(file.shown_path(), text)),
            Err(error) => {
                diagnostics.push(Diagnostic::error(error.to_string()));
                None
            }
        });
        sources.collect()
    };
    let [word_files, mut sentence_files, mut suffix_files] = FILE_NAMES.map(&mut open);
    let (sentence_file, suffix_file) = (sentence_files.pop(), suffix_files.pop());

    let mut list = WordList::default();
    for file in &word_files {
        list.add_file(file, &mut diagnostics);
    }
    let vocabulary = list.vocabulary;
    let mut resources = Vec::new();
    if let Some(file) = sentence_file {
        resources.push((GRAMMAR, sentences::read(&file, &mut diagnostics).write()));
    }
    if let Some(file) = suffix_file {
        let suffixes = each_line(&file, &mut diagnostics, read_suffix);
        resources.push((SUFFIXES, suffixes::write(&suffixes)));
    }
    Words {
        vocabulary,
        resources,
        diagnostics,
    }
}

/// A fault in `piece`, which is a slice of the file's text.
struct Problem<'a> {
    piece: &'a str,
    title: String,
    hint: String,
}

impl<'a> Problem<'a> {
    fn new(piece: &'a str, title: impl Into<String>, hint: impl Into<String>) -> Self {
        let (title, hint) = (title.into(), hint.into());
        Self { piece, title, hint }
    }
}

/// The lines of a file that hold more than a comment.
fn lines(file: &Source) -> impl Iterator<Item = &str> {
    let lines = file.text.split(['\n', '\r']);
    let lines = lines.filter_map(|line| line.split([';', '#']).next());
    lines.map(str::trim).filter(|line| !line.is_empty())
}

/// What `read` makes of each good line. The others are reported.
fn each_line<'a, T>(
    file: &'a Source,
    diagnostics: &mut Vec<Diagnostic>,
    mut read: impl FnMut(&'a str) -> Result<T, Problem<'a>>,
) -> Vec<T> {
    let mut report = |problem: Problem<'_>| {
        let start = problem.piece.as_ptr().addr() - file.text.as_ptr().addr();
        let range = start..start + problem.piece.len();
        let error = Diagnostic::error(problem.title).label(file, range, "");
        diagnostics.push(error.hint(problem.hint));
    };
    lines(file)
        .filter_map(|line| read(line).map_err(&mut report).ok())
        .collect()
}

fn fields(text: &str) -> impl Iterator<Item = &str> {
    let fields = text.split(|letter: char| letter.is_whitespace() || letter == ',');
    fields.filter(|field| !field.is_empty())
}

fn class_named(name: &str) -> Result<WordClass, Problem<'_>> {
    WordClass::from_name(&name.to_ascii_uppercase()).ok_or_else(|| {
        let known: Vec<&str> = WordClass::all()
            .iter_names()
            .map(|(name, _)| name)
            .collect();
        let hint = format!("use one of: {}", known.join(", ").to_lowercase());
        Problem::new(name, format!("`{name}` is not a part of speech"), hint)
    })
}

/// Reads a line such as `noun -ies = noun -y`.
fn read_suffix(line: &str) -> Result<Suffix, Problem<'_>> {
    let malformed = || Problem::new(line, "this is not a suffix", "write `noun -ies = noun -y`");
    let [typed_class, typed, "=", listed_class, listed] = fields(line).collect::<Vec<_>>()[..]
    else {
        return Err(malformed());
    };
    let ending = |class, text: &str| {
        let letters = text.strip_prefix('-').filter(|letters| letters.is_ascii());
        Ok(Ending {
            letters: letters.ok_or_else(malformed)?.to_ascii_lowercase(),
            class: class_named(class)?,
        })
    };
    Ok(Suffix {
        typed: ending(typed_class, typed)?,
        listed: ending(listed_class, listed)?,
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn built(name: &str, text: &str) -> Words {
        let mut library = SourceTree::new("system");
        library.insert("words.txt", &b"verb: light ignite\nnoun: door"[..]);
        let mut game = SourceTree::new("game");
        game.insert(name, text.as_bytes().to_vec());
        build(&library, &game)
    }

    fn problems(name: &str, text: &str) -> Vec<(usize, String)> {
        let diagnostics = built(name, text).diagnostics.into_iter();
        diagnostics
            .map(|found| (found.labels[0].line(), found.title))
            .collect()
    }

    #[test]
    fn a_line_that_starts_with_a_known_word_adds_to_its_group() {
        let words = built("words.txt", "noun: door gate\nadjective: gate").vocabulary;
        let gate = words.get("gate").unwrap();
        assert_eq!(gate.group, words.get("door").unwrap().group);
        assert_eq!(gate.class, WordClass::NOUN | WordClass::ADJECTIVE);
    }

    #[test]
    fn a_game_can_take_a_word_from_a_group_of_the_library() {
        let words = built("words.txt", "verb: burn ignite").vocabulary;
        assert_eq!(words.get("ignite"), words.get("burn"));
        assert_ne!(words.get("ignite"), words.get("light"));
    }

    #[test]
    fn a_file_as_people_type_it_gives_the_same_words() {
        let clean = built("words.txt", "noun verb: tshirt top\nnoun: hat\n");
        let typed = "\u{FEFF}# Clothes\r\nNoun, verb :\tT-shirt, top ; soft\r\n\r\nnoun:hat";
        let typed = built("WORDS.TXT", typed);
        assert_eq!(typed.diagnostics, []);
        assert_eq!(typed.vocabulary, clean.vocabulary);
    }

    #[test]
    fn every_bad_line_is_reported() {
        let text = "lamp\nnuon: lamp\nnoun: café\nnoun: cup mug\nnoun: face mug\nnoun:";
        let expected = [
            (
                1,
                "this line does not say what part of speech its words are",
            ),
            (2, "`nuon` is not a part of speech"),
            (3, "`café` cannot be typed as one word"),
            (5, "`mug` already means `cup`"),
            (6, "this line has no words"),
        ];
        assert_eq!(
            problems("words.txt", text),
            expected.map(|(line, title)| (line, title.into()))
        );
        let expected = [(1, "this is not a suffix".into())];
        assert_eq!(problems("suffixes.txt", "noun s = noun -"), expected);
    }

    #[test]
    fn every_bad_rule_is_reported() {
        let text =
            "all = thing\nall = subject:all\nall\nall = all all all all all\nall = <noun> all";
        let expected = [
            (1, "no rule says what `thing` is"),
            (2, "`subject` is not a role"),
            (3, "this is not a rule"),
            (4, "a rule can have at most 4 parts"),
            (5, "a part of speech must stand alone in its rule"),
        ];
        let expected = expected.map(|(line, title)| (line, title.into()));
        assert_eq!(problems("sentences.txt", text), expected);
        let empty = built("sentences.txt", "# none").diagnostics;
        assert_eq!(empty[0].title, "this grammar has no rules");
    }

    #[test]
    fn more_meanings_than_sci_has_groups_are_refused() {
        let text: String = (0..4200)
            .map(|number| format!("noun: w{number}\n"))
            .collect();
        let (_, title) = &problems("words.txt", &text)[0];
        assert_eq!(title, "SCI allows at most 4092 groups of words");
    }
}
