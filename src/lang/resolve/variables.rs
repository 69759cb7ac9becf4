//! Gives global and local variables their places and initial values.

use std::collections::BTreeMap;

use super::names::Reach;
use super::{Symbols, Value};
use crate::lang::declare::Variable as Declared;
use crate::lang::ir::{Literal, Variable, VariableName};
use crate::lang::report::Report;
use crate::lang::source::Span;
use crate::lang::{Origin, limits};
use crate::resource::Edition;
use crate::resource::opcode::Space;

/// ScummVM reads some of the first hundred globals, without asking whether they exist.
const SYSTEM_GLOBALS: usize = 100;

/// SCI1.1's Animate looks at this global.
const FAST_CAST: u16 = 84;

/// A declared variable or array.
#[derive(Clone, Copy)]
pub struct Storage {
    pub first: Variable,
    pub size: u16,
}

impl<'a> Symbols<'a> {
    pub(super) fn place_variables(&mut self, report: &mut Report<'_>) {
        let declarations = self.input.declarations;
        // A program with no `global` form keeps the system's globals in script 0's `local`.
        if !declarations.globals.is_empty() {
            self.reserve_system_globals();
        }
        let mut fixed = BTreeMap::new();
        for global in &declarations.globals {
            if let Some(number) = global.number {
                let number = self.number(
                    number,
                    "a global's number",
                    0..=limits::VARIABLE_WORDS - 1,
                    report,
                );
                let place = self.place(global, 0, number, Reach::Everywhere, report);
                if let Some(place) = place.filter(|_| number.is_some()) {
                    claim(&mut fixed, place, global.name.span, report);
                }
            }
        }
        for global in declarations
            .globals
            .iter()
            .filter(|global| global.number.is_none())
        {
            let reach = match global.is_flag {
                true => Reach::IfUnique,
                false => Reach::Everywhere,
            };
            self.place(global, 0, None, reach, report);
        }
        for local in &declarations.locals {
            let file = local.name.span.file();
            let reach = if self.main_files[file] {
                Reach::Everywhere
            } else {
                Reach::File
            };
            self.place(local, self.file_scripts[file], None, reach, report);
        }
        self.reserve_system_globals();
        if self.game.edition == Edition::Sci11 && !self.is_companion() {
            self.check_fast_cast(report);
        }
    }

    fn check_fast_cast(&self, report: &mut Report<'_>) {
        let globals = &self.game.scripts[&0].variable_names;
        let covers = |global: &&VariableName| {
            (global.index..global.index + global.size).contains(&FAST_CAST)
        };
        if let Some(global) = globals
            .iter()
            .find(covers)
            .filter(|global| self.origin(global.span) == Origin::Game)
        {
            let title = format!("in SCI1.1, nothing moves while global {FAST_CAST} is not 0");
            (report.warning(global.span, title))
                .hint("leave out the number, or use one from 100 up");
        }
    }

    fn reserve_system_globals(&mut self) {
        let globals = &mut self.game.scripts.entry(0).or_default().variables;
        globals.resize(globals.len().max(SYSTEM_GLOBALS), Literal::Number(0));
    }

    /// An array's size, or 1. It may be left to the number of initial values.
    pub(super) fn size(
        &self,
        variable: &Declared<'_>,
        limit: usize,
        report: &mut Report<'_>,
    ) -> usize {
        let stated = variable
            .size
            .and_then(|size| self.number(size, "an array's size", 1..=limit, report));
        stated.map_or(variable.values.len().max(1), usize::from)
    }

    /// Puts a variable at `number`, or after the script's others. Gives nothing if it does not fit.
    fn place(
        &mut self,
        variable: &Declared<'a>,
        script: u16,
        number: Option<u16>,
        reach: Reach,
        report: &mut Report<'_>,
    ) -> Option<Storage> {
        let size = self.size(variable, limits::VARIABLE_WORDS, report);
        if let Some(extra) = variable.values.get(size) {
            let title = format!(
                "`{}` has room for {size} values, and is given {}",
                variable.name.text,
                variable.values.len()
            );
            report.error(extra.short_span(), title);
        }
        let values: Vec<_> = variable
            .values
            .iter()
            .map(|value| self.literal(value, report))
            .collect();
        let words = &mut self.game.scripts.entry(script).or_default().variables;
        let index = number.map_or(words.len(), usize::from);
        let space = if script == 0 {
            Space::Global
        } else {
            Space::Local
        };
        let storage = Storage {
            first: Variable {
                space,
                index: index as u16,
            },
            size: size as u16,
        };
        self.values
            .declare(variable.name, Value::Variable(storage), reach, report);
        if index + size > limits::VARIABLE_WORDS {
            let title = format!(
                "one script's variables may take {} words at most",
                limits::VARIABLE_WORDS
            );
            report.error(variable.name.span, title);
            return None;
        }
        words.resize(words.len().max(index + size), Literal::Number(0));
        for (word, value) in words[index..index + size].iter_mut().zip(values) {
            *word = value.unwrap_or(Literal::Number(0));
        }
        let names = &mut self.game.scripts.entry(script).or_default().variable_names;
        names.push(VariableName {
            name: variable.name.text.into(),
            span: variable.name.span,
            index: storage.first.index,
            size: storage.size,
        });
        Some(storage)
    }
}

/// `fixed` has the end and the name of each global with a fixed number, by its start.
fn claim(
    fixed: &mut BTreeMap<u16, (u16, Span)>,
    place: Storage,
    span: Span,
    report: &mut Report<'_>,
) {
    let (start, end) = (place.first.index, place.first.index + place.size);
    match fixed.range(..end).next_back() {
        Some((&other_start, &(other_end, other))) if other_end > start => {
            report
                .error(span, format!("global {} is taken", start.max(other_start)))
                .also(other, "by this");
        }
        _ => drop(fixed.insert(start, (end, span))),
    }
}
