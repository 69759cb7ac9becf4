//! `sequence` and `background`: code that reads from top to bottom, and waits on the way.
//!
//! The code moves to a method of its own on the same object, so `self` and the properties mean what
//! they did. The library's Sequence calls that method again after each wait, with the step to go on
//! from, and keeps its variables in between.

use std::slice::from_ref;

use super::code::{Keywords, keyword};
use super::speech::speak;
use super::steps::Steps;
use super::walk;
use crate::lang::builder::Builder;
use crate::lang::form::{Form, FormKind};
use crate::lang::limits::TEMPORARY_WORDS;
use crate::lang::report::Report;

/// Sequence has this many properties to keep variables in.
const MOST_VARIABLES: usize = 10;

/// Whether code waits outside any sequence of its own, and so must be put in one.
pub fn waits(code: &[Form]) -> bool {
    code.iter().any(|form| match keyword(form) {
        Some("await" | "wait") => true,
        Some("sequence" | "background") => false,
        _ => form.list().is_some_and(waits),
    })
}

/// The declaration that sequences are written in.
pub enum Home {
    Instance,
    Class(String),
    Procedure(String),
}

/// The methods made for one declaration.
pub struct Sequences {
    home: Home,
    methods: Vec<Form>,
}

/// A parameter or temporary of the routine that a sequence stands in.
struct Variable {
    name: Form,
    kind: VariableKind,
    is_kept: bool,
}

#[derive(Clone, Copy, PartialEq)]
enum VariableKind {
    Parameter,
    Temporary,
    Array,
}

impl Sequences {
    pub fn new(home: Home) -> Self {
        let methods = Vec::new();
        Self { home, methods }
    }

    pub fn is_in_procedure(&self) -> bool {
        matches!(self.home, Home::Procedure(_))
    }

    /// Replaces each sequence in a routine with the code that starts it. Returns the code that
    /// must come first in the routine.
    pub fn take_from(
        &mut self,
        signature: &Form,
        body: &mut [Form],
        keywords: &Keywords,
        report: &mut Report<'_>,
    ) -> Vec<Form> {
        let mut routine = Routine {
            sequences: self,
            variables: variables(signature),
            keywords,
            report,
        };
        body.iter_mut().for_each(|form| routine.search(form, false));
        // A sequence copies its variables as it starts, so each needs a value by then.
        let kept = routine.variables.iter().filter(|variable| variable.is_kept);
        kept.filter(|variable| variable.kind == VariableKind::Temporary)
            .map(|Variable { name, .. }| {
                Builder(name.span).template("(= <0> 0)", &[from_ref(name)])
            })
            .collect()
    }

    /// The methods; or for a procedure, an object that has them.
    pub fn into_declarations(self) -> Vec<Form> {
        match (self.is_in_procedure(), self.methods.first()) {
            (true, Some(first)) => {
                let at = Builder(first.span);
                vec![at.template(
                    "(instance <0> of Code <1>)",
                    &[&[self.owner(at)], &self.methods],
                )]
            }
            _ => self.methods,
        }
    }

    fn owner(&self, at: Builder) -> Form {
        match &self.home {
            Home::Procedure(name) => at.name(&format!("in {name}")),
            Home::Instance | Home::Class(_) => at.name("self"),
        }
    }

    /// An heir's sequences must not replace those of its class.
    fn next_name(&self) -> String {
        let number = self.methods.len() + 1;
        match &self.home {
            Home::Class(name) => format!("{name} sequence {number}"),
            Home::Instance | Home::Procedure(_) => format!("sequence {number}"),
        }
    }
}

fn variables(signature: &Form) -> Vec<Variable> {
    let mut kind = VariableKind::Parameter;
    let mut found = Vec::new();
    for item in signature.list().unwrap_or_default().iter().skip(1) {
        let (name, kind) = match &item.kind {
            _ if item.is("&tmp") => {
                kind = VariableKind::Temporary;
                continue;
            }
            FormKind::Array(items) if !items.is_empty() => (items[0].clone(), VariableKind::Array),
            _ => (item.clone(), kind),
        };
        found.push(Variable {
            name,
            kind,
            is_kept: false,
        });
    }
    found
}

struct Routine<'a, 's> {
    sequences: &'a mut Sequences,
    variables: Vec<Variable>,
    keywords: &'a Keywords,
    report: &'a mut Report<'s>,
}

impl Routine<'_, '_> {
    fn search(&mut self, form: &mut Form, in_sequence: bool) {
        match self.keywords.at_head(form) {
            Some(word @ ("sequence" | "background")) => {
                walk::each_part(form, &mut |part| self.search(part, true));
                *form = self.start(form, word == "sequence", in_sequence);
            }
            Some(word @ ("await" | "wait")) if !in_sequence => {
                let at = Builder(form.short_span());
                (self.report.error(at.0, format!("`{word}` works only in a sequence")))
                    .hint("put `(sequence ...)` round the steps, or `(background ...)` to let the player play on");
                *form = at.nothing();
            }
            _ => walk::each_part(form, &mut |part| self.search(part, in_sequence)),
        }
    }

    /// Makes the sequence's method, and returns the code that starts it.
    fn start(&mut self, form: &mut Form, takes_control: bool, in_sequence: bool) -> Form {
        let at = Builder(form.short_span());
        let mut body = walk::items_mut(form)[1..].to_vec();
        speak(&mut body);
        let mut used = vec![false; self.variables.len()];
        body.iter_mut()
            .for_each(|form| self.note_variables(form, &mut used));
        let (mut names, mut copies, mut loads, mut stores) = (vec![], vec![], vec![], vec![]);
        let kept = (self.variables.iter_mut().zip(used)).filter(|(_, is_used)| *is_used);
        for (index, (variable, _)) in kept.enumerate() {
            if index == MOST_VARIABLES {
                let title = format!("a sequence can keep {MOST_VARIABLES} variables at most");
                (self.report.error(at.0, title)).hint("declare the others with `local`");
                return at.nothing();
            }
            variable.is_kept = true;
            let name = from_ref(&variable.name);
            let store = format!("kept{index}: <0>");
            // A parameter that was left out must not be read.
            let copy = match variable.kind == VariableKind::Parameter && !in_sequence {
                true => format!("kept{index}: (if (&exists <0>) <0> else 0)"),
                false => store.clone(),
            };
            names.extend_from_slice(name);
            copies.extend(at.forms(&copy, &[name]));
            stores.extend(at.forms(&store, &[name]));
            loads.push(at.template(&format!("(= <0> (this~sequence kept{index}?))"), &[name]));
        }
        let code = Steps::new(&stores, self.keywords, self.report).lower(at, body);
        let name = self.sequences.next_name();
        self.sequences.methods.push(at.template(
            "(method (<0> this~sequence this~step &tmp this~subject <1>) <2> <3>)",
            &[&[at.name(&name)], &names, &loads, &code],
        ));
        let selector = at.form(FormKind::Selector(name.into()));
        let arguments = [self.sequences.owner(at), selector, at.number(takes_control)];
        at.template("((Sequence new:) <0> begin: <1>)", &[&copies, &arguments])
    }

    fn note_variables(&mut self, form: &mut Form, used: &mut [bool]) {
        let is_element = matches!(form.kind, FormKind::Array(_));
        let named = match &form.kind {
            FormKind::Array(items) => items.first(),
            FormKind::Address(target) => match &target.kind {
                FormKind::Array(items) => items.first(),
                _ => Some(&**target),
            },
            _ => Some(&*form),
        };
        let Some(name) = named.and_then(Form::name) else {
            return walk::each_part(form, &mut |part| self.note_variables(part, used));
        };
        // A routine with more is refused anyway.
        let found = (self.variables.iter().take(TEMPORARY_WORDS))
            .position(|variable| variable.name.is(name.text));
        let (title, hint) = match found {
            Some(index) if is_element || self.variables[index].kind == VariableKind::Array => (
                format!("a sequence cannot keep the array `{}`", name.text),
                "declare it with `local`",
            ),
            Some(index) => return used[index] = true,
            None if matches!(name.text, "argc" | "&rest" | "&exists") => (
                format!("`{}` means nothing in a sequence", name.text),
                "a sequence gets copies of the named parameters, and 0 for one that was left out",
            ),
            None => return walk::each_part(form, &mut |part| self.note_variables(part, used)),
        };
        self.report.error(name.span, title).hint(hint);
        *form = Builder(name.span).nothing();
    }
}
