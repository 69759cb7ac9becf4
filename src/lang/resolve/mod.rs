//! The fourth stage: gives everything its number, and turns code into `ir`.

mod assembly;
mod body;
mod call;
mod control;
mod environment;
mod exports;
mod names;
mod objects;
mod operator;
mod scripts;
pub(super) mod selectors;
mod texts;
mod variables;

use std::collections::BTreeMap;
use std::ops::RangeInclusive;

use ecow::EcoString;
use rustc_hash::FxHashMap;

use super::declare::Declarations;
use super::form::Form;
use super::ir::{Export, ExprKind, Game, Literal, ObjectId, RoutineId};
use super::report::Report;
use super::source::{FileId, Span};
use super::{Dialect, Environment, Origin, Source};
use body::Body;
use names::Names;
use selectors::Selectors;

#[derive(Clone, Copy)]
pub struct Input<'a> {
    /// The headers, then the scripts.
    pub sources: &'a [Source],
    pub header_count: usize,
    pub environment: &'a Environment,
    /// The files that each file uses, in a dialect where that counts.
    pub uses: Option<&'a [Vec<FileId>]>,
    pub declarations: &'a Declarations<'a>,
    pub define_names: &'a [EcoString],
}

/// What is known of the program so far. `resolve` shows the order in which it fills up.
struct Symbols<'a> {
    input: Input<'a>,
    game: Game<'a>,
    game_object: Option<ObjectId>,
    /// The script that each file goes into. A header counts as part of script 0.
    file_scripts: Vec<u16>,
    /// The script for what is hoisted out of each room's file.
    hoisted_scripts: BTreeMap<FileId, u16>,
    /// The files that say `(script# 0)` themselves.
    main_files: Vec<bool>,
    selectors: Selectors<'a>,
    values: Names<'a, Value>,
    procedures: Names<'a, Procedure>,
    export_numbers: FxHashMap<Export, u16>,
    /// The script of each file that has a room, by its stem in lower case.
    rooms: BTreeMap<String, u16>,
}

/// What a name means where a value is expected.
#[derive(Clone, Copy)]
enum Value {
    Object(ObjectId),
    Variable(variables::Storage),
}

/// What a name means at the head of a call.
#[derive(Clone, Copy)]
enum Procedure {
    Routine(RoutineId),
    Extern { script: u16, export: u16 },
}

/// Also gives the number of each of the game's scripts.
pub fn resolve<'a>(input: Input<'a>, report: &mut Report<'_>) -> (Game<'a>, BTreeMap<String, u16>) {
    let mut symbols = Symbols {
        input,
        game: Game {
            edition: input.environment.edition,
            ..Game::default()
        },
        game_object: None,
        file_scripts: Vec::new(),
        hoisted_scripts: BTreeMap::new(),
        main_files: Vec::new(),
        selectors: Selectors::default(),
        values: Names::new(input.sources, input.uses),
        procedures: Names::new(input.sources, input.uses),
        export_numbers: FxHashMap::default(),
        rooms: BTreeMap::new(),
    };
    symbols.number_selectors(report);
    symbols.declare_objects(report);
    let ancestors_first = symbols.link_objects(report);
    symbols.find_game_object(report);
    symbols.number_scripts(report);
    symbols.number_classes();
    symbols.place_objects(&ancestors_first);
    symbols.declare_procedures(report);
    symbols.number_exports(report);
    symbols.place_variables(report);
    symbols.add_members(&ancestors_first, report);
    symbols.name_game_object(report);
    symbols.add_synonyms(report);
    symbols.add_routines(report);
    let shared = symbols.values.shared().chain(symbols.procedures.shared());
    report.note(|mentions| mentions.shared.extend(shared));
    let script_numbers = symbols.game_script_numbers();
    (symbols.game, script_numbers)
}

impl Symbols<'_> {
    fn origin(&self, span: Span) -> Origin {
        self.input.sources[span.file()].origin
    }

    fn is_companion(&self) -> bool {
        self.input.environment.dialect == Dialect::Companion
    }

    fn script_files(&self) -> std::ops::Range<FileId> {
        self.input.header_count..self.input.sources.len()
    }

    fn add_routines(&mut self, report: &mut Report<'_>) {
        let mut texts = self.number_texts(report);
        let declared = &self.input.declarations.routines;
        // Texts are numbered in the order of their use, so routines that have some go in order.
        let ready = report.each(declared.len(), |id, report| {
            let is_free = !texts.is_filled_by(declared[id].name.span.file());
            is_free.then(|| Body::routine(self, &declared[id], None, report))
        });
        for (id, (declared, ready)) in declared.iter().zip(ready).enumerate() {
            let routine =
                ready.unwrap_or_else(|| Body::routine(self, declared, Some(&mut texts), report));
            self.game.routines.push(routine);
            self.script_at(declared.name.span).routines.push(id);
        }
        self.game.texts = texts.resources;
    }

    fn add_synonyms(&mut self, report: &mut Report<'_>) {
        let vocabulary = &self.input.environment.vocabulary;
        for words in &self.input.declarations.synonyms {
            let mut groups = Vec::new();
            for word in words {
                match vocabulary.get(word.text) {
                    Some(found) => groups.push(found.group),
                    None => {
                        (report.error(
                            word.span,
                            format!("`{}` is not in the word list", word.text),
                        ))
                        .suggest(word.text, vocabulary.spellings());
                    }
                }
            }
            if let [main, others @ ..] = &groups[..] {
                let pairs = others.iter().map(|&other| (other, *main));
                self.script_at(words[0].span).synonyms.extend(pairs);
            }
        }
    }

    /// The initial value of a variable or a property.
    fn literal(&self, form: &Form, report: &mut Report<'_>) -> Option<Literal> {
        match Body::outside_routines(self, form.span.file(), report)
            .expression(form)
            .kind
        {
            ExprKind::Literal(literal) => Some(literal),
            ExprKind::Invalid => None,
            _ => {
                let room =
                    (form.name()).filter(|name| self.rooms.contains_key(&name.text.to_lowercase()));
                let hint = match room {
                    Some(room) => format!("a room goes by its number: `(room {})`", room.text),
                    None => "only numbers, text and Said patterns can stand here; set anything else in code".into(),
                };
                (report.error(
                    form.short_span(),
                    "this value is not known until the game runs",
                ))
                .hint(hint);
                None
            }
        }
    }

    /// A constant that must be in `range`.
    fn number(
        &self,
        form: &Form,
        what: &str,
        range: RangeInclusive<usize>,
        report: &mut Report<'_>,
    ) -> Option<u16> {
        match self.literal(form, report)? {
            Literal::Number(number)
                if usize::try_from(number).is_ok_and(|number| range.contains(&number)) =>
            {
                Some(number as u16)
            }
            _ => {
                let title = format!("{what} must be from {} to {}", range.start(), range.end());
                report.error(form.short_span(), title);
                None
            }
        }
    }
}
