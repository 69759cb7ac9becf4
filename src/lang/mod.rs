//! The compiler: Sierra Script source in, SCI script resources out.
//!
//! It takes the whole program at once, through these stages:
//!
//! | Stage | Gives |
//! |---|---|
//! | `parse` | a tree of forms for each file |
//! | `gather` | in an SCI Companion project, which files count and which see each other |
//! | `expand` | the forms with defines replaced |
//! | `lower` | plain forms in place of the conveniences |
//! | `declare` | lists of classes, routines and variables |
//! | `resolve` | numbers for everything, and code as `ir` |
//! | `check` | problems in code that resolves but cannot work |
//! | `emit` | resources |
//!
//! A stage that meets an error reports it and carries on, so one run finds many.

mod builder;
mod check;
mod declare;
mod diagnostic;
mod edit;
mod emit;
mod expand;
mod form;
mod gather;
pub mod index;
mod ir;
mod lettering;
mod limits;
mod lower;
mod mentions;
mod parse;
mod parts;
mod program;
mod report;
mod resolve;
mod source;

use std::collections::BTreeMap;

use crate::resource::ResourceId;
use crate::said::Vocabulary;
pub use diagnostic::{Diagnostic, Label, Severity};
pub use edit::with_property;
pub use index::Index;
use mentions::Mentions;
pub use parse::{KeptForms, mend, read_ahead};
pub use parts::{Part, PartKind, layer_key};
pub use program::{AssetKind, Dialect, Environment, Program};
use report::Report;
pub use source::{Mapping, Origin, Source};

#[derive(Debug, Clone, Default)]
pub struct Compiled {
    /// The scripts, their texts and debugging information, and the class and selector tables.
    /// Empty if there is an error.
    pub resources: Vec<(ResourceId, Vec<u8>)>,
    /// The number of each of the game's scripts, by [`Source::stem`].
    pub script_numbers: BTreeMap<String, u16>,
    /// For each picture, by name, the layers that its room uses.
    pub parts: BTreeMap<String, Vec<Part>>,
    /// The environment's words, and those that the scripts bring.
    pub vocabulary: Vocabulary,
    pub diagnostics: Vec<Diagnostic>,
}

impl Compiled {
    pub fn has_errors(&self) -> bool {
        self.diagnostics.iter().any(Diagnostic::is_error)
    }
}

/// The same program gives the same bytes, whatever the order of its files.
pub fn compile(program: &Program) -> Compiled {
    run_stages(program, Goal::Resources).0
}

/// Also gives what an editor asks about, whatever errors the program has.
pub fn compile_with_index(program: &Program) -> (Compiled, Option<Index>) {
    run_stages(program, Goal::Both)
}

/// Sooner, but with no resources and not all of the diagnostics.
pub fn index_only(program: &Program) -> (Compiled, Option<Index>) {
    run_stages(program, Goal::Index)
}

#[derive(Clone, Copy, PartialEq)]
enum Goal {
    Resources,
    Index,
    Both,
}

fn run_stages(program: &Program, goal: Goal) -> (Compiled, Option<Index>) {
    let header_count = program.headers.len();
    let environment = &program.environment;
    let sources = [&program.headers, &program.scripts].map(|files| in_order(files, environment));
    let sources = sources.concat();
    let mut report = Report::new(&sources, environment.dialect);
    report.mentions = (goal != Goal::Resources).then(Mentions::default);

    let (files, links) = match environment.dialect {
        Dialect::Underbits => {
            let files = report.each(sources.len(), |file, report| {
                let mut forms = parse::forms_of(file, &sources[file], Dialect::Underbits, report);
                parse::choose(&mut forms, &sources[file], environment, report);
                forms
            });
            (files, None)
        }
        Dialect::Companion => {
            let (files, links) = gather::gather(&sources, header_count, environment, &mut report);
            (files, Some(links))
        }
    };
    let mut expanded = expand::expand(files, &sources, header_count, links.as_ref(), &mut report);
    let mut environment = environment.clone();
    let mut parts = BTreeMap::new();
    if environment.dialect == Dialect::Underbits {
        let fonts = &environment.fonts;
        lettering::letter(&mut expanded.forms, &sources, fonts, &mut report);
        let needs = lower::lower(&mut expanded.forms, &sources, &environment, &mut report);
        (environment.vocabulary, parts) = (needs.vocabulary, needs.parts);
    }
    let environment = &environment;
    let declarations = declare::declare(&expanded.forms, header_count, &mut report);
    let input = resolve::Input {
        sources: &sources,
        header_count,
        environment,
        uses: links.as_ref().map(|links| &links.uses[..]),
        declarations: &declarations,
        define_names: &expanded.define_names,
    };
    let (game, script_numbers) = resolve::resolve(input, &mut report);
    if goal != Goal::Index {
        check::check(&game, environment.dialect, &mut report);
    }
    let index = (report.mentions.take()).map(|mentions| Index::new(input, &game, mentions));
    let mut resources = Vec::new();
    if goal != Goal::Index && !report.has_errors() {
        resources = emit::emit(&game, &sources, &mut report);
    }
    if report.has_errors() {
        resources.clear();
    }
    // No one need wait while so many small things are freed.
    let code = Vec::from_iter(game.routines.into_iter().map(|routine| routine.body));
    rayon::spawn(move || drop((code, expanded)));
    let compiled = Compiled {
        resources,
        script_numbers,
        parts,
        vocabulary: environment.vocabulary.clone(),
        diagnostics: report.finish(),
    };
    (compiled, index)
}

/// The library comes first, so that its numbers depend as little as possible on the game.
/// SCI Companion's scripts go by number, so that script 0's names win over others'.
fn in_order(sources: &[Source], environment: &Environment) -> Vec<Source> {
    let mut sources = sources.to_vec();
    sources.sort_by(|a, b| (a.origin, &a.path).cmp(&(b.origin, &b.path)));
    if environment.dialect == Dialect::Companion {
        sources.sort_by_cached_key(|source| {
            let number = environment.script_numbers.get(source.stem());
            (number.is_none(), number, source.path.contains('/'))
        });
    }
    sources
}
