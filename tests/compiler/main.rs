//! Tests of the compiler that one script with `; expect:` comments cannot make.

mod bad_input;
mod bytecode;
mod companion;
mod index;
mod kernel_reference;
mod messages;
mod programs;
mod random;
#[path = "../support/mod.rs"]
mod support;
mod targets;

use underbits::lang::{self, AssetKind, Compiled, Environment, Program, Source};
use underbits::resource::Resources;
use underbits::resource::words::{Word, WordClass};

/// Just enough of a library to run `main`, so that the real one can change freely.
const LIBRARY: &str = r#"(script# 0)
(global traceFile 0)
(class Object (method (init)) (method (doit)))
(class Prop of Object (properties x 0 y 0 view 0) (method (setCycle)))
(class Game of Object (method (play) (main)))
(instance testGame of Game)
(procedure (Trace format &tmp [line 100])
  (if (not traceFile) (= traceFile (#ifdef SCI_0 FOpen #else FileIO 0 #endif "trace.txt" 2)))
  (#ifdef SCI_0 FPuts #else FileIO 6 #endif traceFile (StrCat (Format @line format &rest) "\n")))
"#;

/// A game of these files, by path and text.
fn program(files: &[(&str, &str)]) -> Program {
    let mut environment = Environment::default();
    environment
        .assets
        .insert((AssetKind::Pic, "cellar".into()), 7);
    environment
        .assets
        .insert((AssetKind::View, "lantern".into()), 8);
    for (group, spelling) in (1..).zip(["look", "lantern"]) {
        let word = Word {
            class: WordClass::NOUN,
            group,
        };
        environment.vocabulary.words.insert(spelling.into(), word);
    }
    let sources = files.iter().map(|&(path, text)| Source::game(path, text));
    let (headers, mut scripts): (_, Vec<_>) =
        sources.partition(|source| source.path.ends_with(".sh"));
    scripts.push(Source::library("library.sc", LIBRARY));
    Program {
        scripts,
        headers,
        environment,
    }
}

fn compile(files: &[(&str, &str)]) -> Compiled {
    lang::compile(&program(files))
}

fn rendered(compiled: &Compiled) -> String {
    let messages: Vec<_> = compiled
        .diagnostics
        .iter()
        .map(ToString::to_string)
        .collect();
    messages.join("\n\n")
}

/// What the game traces, which is the same for a player and in a strict run.
fn output(compiled: &Compiled) -> Vec<String> {
    assert!(!compiled.has_errors(), "{}", rendered(compiled));
    let mut resources = Resources::default();
    for (id, bytes) in &compiled.resources {
        resources.insert(*id, bytes.clone());
    }
    let [strict, lenient] = [true, false].map(|strict| support::run(resources.clone(), strict));
    assert_eq!(strict.fault, None);
    assert_eq!(strict.lines, lenient.lines);
    strict.lines
}
