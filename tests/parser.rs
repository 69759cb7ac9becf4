//! Typed lines against Said patterns, with the library's words and grammar.
//! ScummVM 2.7.0 gives the same answer in every row of `parser.txt`.

use underbits::project::{SourceTree, words};
use underbits::resource::grammar::{Item, Role, Rule};
use underbits::said::{Language, Parser, Pattern, Rejection, compile_pattern};

fn language() -> Language {
    let root = std::path::Path::new(env!("CARGO_MANIFEST_DIR"));
    let tree = |folder| SourceTree::from_folder(&root.join(folder)).unwrap();
    let built = words::build(&tree("games/system"), &tree("tests/library"));
    assert_eq!(built.diagnostics, []);
    Language::load(&built.into_resources().unwrap()).unwrap()
}

fn says(parser: &Parser, language: &Language, pattern: &str) -> bool {
    let bytes = compile_pattern(pattern, &language.vocabulary).unwrap();
    parser.matches(&Pattern::read(bytes).unwrap())
}

#[test]
fn each_pattern_matches_the_lines_that_it_should() {
    let language = language();
    let rows = include_str!("parser.txt").lines();
    for row in rows.filter(|row| !row.is_empty() && !row.starts_with('#')) {
        let columns: Vec<&str> = row.split('|').map(str::trim).collect();
        for (lines, expected) in [(columns[1], true), (columns[2], false)] {
            for line in lines.split(';') {
                let mut parser = Parser::default();
                assert_eq!(parser.parse(&language, line.as_bytes()), Ok(()), "{line}");
                assert_eq!(
                    says(&parser, &language, columns[0]),
                    expected,
                    "{}: {line}",
                    columns[0]
                );
            }
        }
    }
}

#[test]
fn a_pattern_covers_another_only_if_it_matches_all_its_lines() {
    let language = language();
    let rows = include_str!("parser.txt").lines();
    let rows = rows.filter(|row| !row.is_empty() && !row.starts_with('#'));
    let rows: Vec<Vec<_>> = rows.map(|row| row.split(['|', ';']).collect()).collect();
    let sentences = rows.iter().flat_map(|row| &row[1..]).map(|line| {
        let mut parser = Parser::default();
        parser.parse(&language, line.as_bytes()).unwrap();
        (line, parser)
    });
    let sentences: Vec<_> = sentences.collect();
    let read = |text: &str| Pattern::read(compile_pattern(text, &language.vocabulary).unwrap());
    let patterns: Vec<_> = rows
        .iter()
        .map(|row| (row[0], read(row[0]).unwrap()))
        .collect();
    let mut covered = 0;
    for (wide_text, wide) in &patterns {
        for (narrow_text, narrow) in patterns.iter().filter(|(_, narrow)| wide.covers(narrow)) {
            covered += 1;
            for (line, parser) in sentences
                .iter()
                .filter(|(_, parser)| parser.matches(narrow))
            {
                assert!(
                    parser.matches(wide),
                    "{wide_text} over {narrow_text}: {line}"
                );
            }
        }
    }
    assert!(covered > 2 * patterns.len(), "{covered}");
}

#[test]
fn a_rejected_line_says_why_and_matches_nothing() {
    let language = language();
    let unknown = |word: &[u8]| Rejection::UnknownWord(word.to_vec());
    let long = format!("take {}key", "red ".repeat(64));
    for (line, why) in [
        (&b" ?! "[..], Rejection::NoWords),
        (b"take Frob-nitz zork", unknown(b"frob-nitz")),
        (b"take caf\x82", unknown(b"caf\x82")),
        (b"takes key", unknown(b"takes")),
        (b"take the", Rejection::BadSyntax),
        (long.as_bytes(), Rejection::BadSyntax),
    ] {
        let mut parser = Parser::default();
        parser.parse(&language, b"take key").unwrap();
        assert_eq!(parser.parse(&language, line), Err(why));
        assert!(!says(&parser, &language, "take"));
    }
}

#[test]
fn the_sentence_the_pronoun_and_the_synonyms_survive_saving() {
    let language = language();
    let group = |word| language.vocabulary.get(word).unwrap().group;
    let mut parser = Parser::default();
    parser.set_synonyms(vec![(group("torch"), group("lamp"))]);
    parser
        .parse(&language, b"give the dog the red key")
        .unwrap();
    let mut parser: Parser = postcard::from_bytes(&postcard::to_stdvec(&parser).unwrap()).unwrap();
    assert!(says(&parser, &language, "give/key<red/dog"));
    parser.parse(&language, b"wait").unwrap();
    parser.parse(&language, b"put it in the torch").unwrap();
    assert!(says(&parser, &language, "put/key/lamp"));
}

#[test]
fn a_circular_and_ambiguous_grammar_ends() {
    let mut language = language();
    let symbol = language.grammar.start;
    for count in [1, 2, 4] {
        let items = vec![Item::Phrase(Role::HEAD, symbol); count];
        language.grammar.rules.insert(0, Rule { symbol, items });
    }
    let mut parser = Parser::default();
    assert_eq!(
        parser.parse(&language, "key ".repeat(20).as_bytes()),
        Ok(())
    );
    assert!(says(&parser, &language, "/key"));
}
