//! Resolves the code of one routine: its scope, its names and its literals.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::assembly::Label;
use super::texts::Texts;
use super::variables::Storage;
use super::{Symbols, Value, control, operator};
use crate::lang::form::{Form, FormKind, Name};
use crate::lang::ir::{
    Callee, Export, Expr, ExprKind, Literal, ObjectId, Place, Routine, Temporary, Variable,
};
use crate::lang::report::Report;
use crate::lang::source::{FileId, Span};
use crate::lang::{AssetKind, declare, limits};
use crate::resource::Edition;
use crate::resource::kernel_call::KernelCall;
use crate::resource::opcode::{Access, Space};

const BUILT_IN: [&str; 6] = ["TRUE", "FALSE", "NULL", "self", "argc", "scriptNumber"];

/// SCI Companion's names for the words that an object begins with, from the sixth before its
/// first property on. ScummVM has only those from `objectSpecies` on.
const OBJECT_WORDS: [&str; 10] = [
    "objectType",
    "objectSize",
    "",
    "objectLocal",
    "objectFunctionArea",
    "objectTotalProperties",
    "objectSpecies",
    "objectSuperclass",
    "objectInfo",
    "objectName",
];
const WORDS_BEFORE_PROPERTIES: u16 = 6;

impl Symbols<'_> {
    /// Whether a form that begins with `name` is something other than a call.
    pub(super) fn is_keyword(&self, name: &str) -> bool {
        control::KEYWORDS.contains(&name)
            || operator::Operator::named(name).is_some()
            || !self.is_companion() && (name == "room" || name.parse::<AssetKind>().is_ok())
    }
}

pub struct Body<'s, 'a, 'r> {
    pub symbols: &'s Symbols<'a>,
    pub report: &'s mut Report<'r>,
    pub file: FileId,
    /// The script that the code goes into.
    pub script: u16,
    /// The object whose properties are in scope.
    pub owner: Option<ObjectId>,
    /// Parameters and temporaries.
    pub frame: FxHashMap<&'a str, (Storage, Span)>,
    pub parameter_count: usize,
    pub temporary_words: usize,
    /// How many loops surround the current form.
    pub loops: usize,
    pub labels: BTreeMap<String, Label>,
    pub texts: Option<&'s mut Texts>,
}

/// What a name stands for.
pub enum Meaning {
    Variable(Storage),
    Property(usize),
    Value(ExprKind),
}

impl<'s, 'a, 'r> Body<'s, 'a, 'r> {
    pub fn outside_routines(
        symbols: &'s Symbols<'a>,
        file: FileId,
        report: &'s mut Report<'r>,
    ) -> Self {
        Self {
            symbols,
            report,
            file,
            script: symbols.script_of(Span::new(file, 0..0)),
            owner: None,
            frame: FxHashMap::default(),
            parameter_count: 0,
            temporary_words: 0,
            loops: 0,
            labels: BTreeMap::new(),
            texts: None,
        }
    }

    pub fn routine(
        symbols: &'s Symbols<'a>,
        declared: &declare::Routine<'a>,
        texts: Option<&'s mut Texts>,
        report: &'s mut Report<'r>,
    ) -> Routine<'a> {
        let Name { text: name, span } = declared.name;
        let mut body = Self::outside_routines(symbols, span.file(), report);
        body.owner = declared.owner;
        body.script = symbols.script_of(span);
        body.texts = texts;
        for &parameter in &declared.parameters {
            body.parameter_count += 1;
            body.add_to_frame(parameter, Space::Param, body.parameter_count, 1);
        }
        let mut temporaries = Vec::new();
        for temporary in &declared.temporaries {
            let (index, size) = (
                body.temporary_words,
                symbols.size(temporary, limits::TEMPORARY_WORDS, body.report),
            );
            body.add_to_frame(temporary.name, Space::Temp, index, size);
            body.temporary_words += size;
            temporaries.push(Temporary {
                name: temporary.name.text,
                span: temporary.name.span,
                index: index as u16,
                size: size as u16,
            });
        }
        let code = body.block(declared.body);
        body.report_missing_labels();
        if body.parameter_count + body.temporary_words > limits::TEMPORARY_WORDS {
            let title = format!(
                "a routine's variables may take {} words at most",
                limits::TEMPORARY_WORDS
            );
            body.report
                .error(span, title)
                .hint("make large arrays `local`");
        }
        Routine {
            name,
            span,
            owner: declared.owner,
            temporaries,
            temporary_words: body.temporary_words,
            body: code,
        }
    }

    fn add_to_frame(&mut self, name: Name<'a>, space: Space, index: usize, size: usize) {
        let storage = Storage {
            first: Variable {
                space,
                index: index as u16,
            },
            size: size as u16,
        };
        if BUILT_IN.contains(&name.text) {
            self.report
                .error(name.span, format!("`{}` is a keyword", name.text));
        } else if let Some((_, first)) = self.frame.insert(name.text, (storage, name.span)) {
            self.report
                .duplicate(&format!("`{}`", name.text), name.span, first);
        }
    }

    /// Replaces `value` with a new temporary, and adds the code that sets it to `setup`.
    pub fn set_aside(&mut self, value: &mut Expr, setup: &mut Vec<Expr>) {
        if value.is_fixed() {
            return;
        }
        let place = Place::Variable(
            Variable {
                space: Space::Temp,
                index: self.temporary_words as u16,
            },
            None,
        );
        self.temporary_words += 1;
        let span = value.span;
        let value = std::mem::replace(
            value,
            Expr {
                kind: ExprKind::Access(Access::Load, place.clone()),
                span,
            },
        );
        setup.push(Expr {
            kind: ExprKind::Assign(place, Box::new(value)),
            span,
        });
    }

    /// Reports an error, and gives what stands for the faulty code.
    pub fn invalid(&mut self, span: Span, title: impl Into<String>) -> ExprKind {
        self.report.error(span, title);
        ExprKind::Invalid
    }

    pub fn expressions(&mut self, forms: &[Form]) -> Vec<Expr> {
        forms.iter().map(|form| self.expression(form)).collect()
    }

    /// Forms that run one after another.
    pub fn block(&mut self, forms: &[Form]) -> Vec<Expr> {
        let code = self.expressions(forms);
        if let Some(unused) = code
            .iter()
            .rev()
            .skip(1)
            .rfind(|statement| statement.is_simple())
        {
            self.report
                .warning(unused.span, "this value is never used")
                .hint("are brackets, or an `else`, missing?");
        }
        code
    }

    pub fn expression(&mut self, form: &Form) -> Expr {
        let span = form.short_span();
        let kind = match &form.kind {
            FormKind::Number(number) => ExprKind::Literal(Literal::Number(*number)),
            FormKind::Text(text, _) => ExprKind::Literal(Literal::Text(text.clone())),
            FormKind::Said(pattern) => self.said(pattern, span),
            FormKind::Selector(text) => self.selector(Name { text, span }),
            FormKind::Name(text) => match self.meaning(Name { text, span }) {
                Meaning::Variable(storage) => {
                    ExprKind::Access(Access::Load, Place::Variable(storage.first, None))
                }
                Meaning::Property(slot) => ExprKind::Access(Access::Load, Place::Property { slot }),
                Meaning::Value(value) => value,
            },
            FormKind::Array(_) => self.place(form).map_or(ExprKind::Invalid, |place| {
                ExprKind::Access(Access::Load, place)
            }),
            FormKind::Address(target) => match self.place(target) {
                Some(Place::Variable(variable, index)) => ExprKind::Address(variable, index),
                Some(Place::Property { .. }) => self.invalid(span, "a property has no address"),
                None => ExprKind::Invalid,
            },
            FormKind::List(items) if !items.is_empty() => self.list(&items[0], &items[1..]),
            FormKind::List(_) | FormKind::Message(_) | FormKind::Comma => {
                self.invalid(span, form.expected("a value"))
            }
        };
        Expr { kind, span }
    }

    fn list(&mut self, head: &Form, rest: &[Form]) -> ExprKind {
        let name = head.name();
        if let Some(name) = name {
            if control::KEYWORDS.contains(&name.text) {
                return self.control(name, rest);
            }
            if let Some(operator) = operator::Operator::named(name.text) {
                return self.operation(operator, name, rest);
            }
        }
        match (name, rest) {
            (
                _,
                [
                    Form {
                        kind: FormKind::Message(_),
                        ..
                    },
                    ..,
                ],
            ) => self.send(head, rest),
            (Some(name), _) if self.symbols.is_companion() => self.call(name, rest),
            (Some(name), _) if name.text == "room" => self.room(name, rest),
            (Some(name), _) => match name.text.parse() {
                Ok(kind) => self.asset(kind, name, rest),
                Err(_) => self.call(name, rest),
            },
            (None, _) => {
                let entry = self.report.error(
                    head.short_span(),
                    head.expected("a procedure, an operator or a receiver with a message"),
                );
                if head.list().is_some() {
                    entry.hint("is there a pair of brackets too many?");
                }
                ExprKind::Invalid
            }
        }
    }

    /// Something that can be assigned to.
    pub fn place(&mut self, form: &Form) -> Option<Place> {
        let (target, index) = match &form.kind {
            FormKind::Array(items) if items.len() == 2 => {
                (&items[0], Some(self.expression(&items[1])))
            }
            FormKind::Array(_) => {
                self.report.error(
                    form.span,
                    "an element of an array is written `[name index]`",
                );
                return None;
            }
            _ => (form, None),
        };
        let Some(name) = target.name() else {
            let entry = self
                .report
                .error(target.short_span(), target.expected("a variable"));
            if let Some(
                [
                    _,
                    Form {
                        kind: FormKind::Message(property),
                        ..
                    },
                ],
            ) = target.list()
            {
                entry.hint(format!(
                    "another object's property is set with `(object {property}: value)`"
                ));
            }
            return None;
        };
        let title = match (self.meaning(name), index) {
            (Meaning::Variable(storage), index) => return Some(element(storage.first, index)),
            (Meaning::Property(slot), None) => return Some(Place::Property { slot }),
            (Meaning::Property(_), Some(_)) => {
                format!("`{}` is a property, which cannot be indexed", name.text)
            }
            (Meaning::Value(ExprKind::Invalid), _) => return None,
            (Meaning::Value(_), _) => format!("`{}` is not a variable", name.text),
        };
        self.report.error(name.span, title);
        None
    }

    pub fn meaning(&mut self, name: Name<'_>) -> Meaning {
        self.find(name).unwrap_or_else(|| {
            self.unknown_name(name);
            Meaning::Value(ExprKind::Invalid)
        })
    }

    /// The innermost meaning wins: the frame, the properties, the file, the program.
    /// In SCI Companion, local and global variables come before the properties.
    pub fn find(&mut self, name: Name<'_>) -> Option<Meaning> {
        let symbols = self.symbols;
        if let Some(&(storage, declared)) = self.frame.get(name.text) {
            self.report.mention(name.span, declared);
            return Some(Meaning::Variable(storage));
        }
        let is_variable = |value| matches!(value, Value::Variable(_));
        if let Some(Value::Variable(storage)) =
            symbols.values.in_scope(name, is_variable, self.report)
        {
            return Some(Meaning::Variable(storage));
        }
        let property = self
            .owner
            .and_then(|owner| symbols.game.property(owner, symbols.selector(name.text)?));
        if let Some(property) = property {
            self.report
                .note(|mentions| mentions.members.push(name.span));
            return Some(Meaning::Property(property.slot));
        }
        let number = |number| Meaning::Value(ExprKind::Literal(Literal::Number(number)));
        Some(match name.text {
            "TRUE" => number(1),
            "FALSE" | "NULL" => number(0),
            "scriptNumber" => number(*symbols.file_scripts.get(self.file)? as i16),
            "argc" => Meaning::Variable(Storage {
                first: Variable {
                    space: Space::Param,
                    index: 0,
                },
                size: 1,
            }),
            "self" if self.owner.is_some() => Meaning::Value(ExprKind::Myself),
            "self" if symbols.is_companion() => {
                (self.report).warning(
                    name.span,
                    "this `self` is whichever object calls the procedure",
                );
                Meaning::Value(ExprKind::Myself)
            }
            _ => match symbols.values.find(name, self.report) {
                Some(Value::Variable(storage)) => Meaning::Variable(storage),
                Some(Value::Object(object)) => Meaning::Value(self.object(object, name.span)),
                None if symbols.game.edition == Edition::Sci11 => return None,
                None => {
                    let word = self
                        .owner
                        .and(OBJECT_WORDS.iter().position(|&word| word == name.text))?;
                    Meaning::Property((word as u16).wrapping_sub(WORDS_BEFORE_PROPERTIES).into())
                }
            },
        })
    }

    fn object(&self, id: ObjectId, span: Span) -> ExprKind {
        let object = &self.symbols.game.objects[id];
        let export = self.symbols.export_numbers.get(&Export::Object(id));
        match export {
            Some(&export) if object.class_number.is_none() && object.script != self.script => {
                let arguments =
                    [object.script, export].map(|number| Expr::number(number as i16, span));
                ExprKind::Call(Callee::Kernel(KernelCall::ScriptID), arguments.into())
            }
            _ => ExprKind::Object(id),
        }
    }

    fn unknown_name(&mut self, name: Name<'_>) {
        let (symbols, text) = (self.symbols, name.text);
        let misplaced = match text {
            "self" => Some("`self` means nothing outside a class or an instance"),
            "super" => Some("`super` can only be sent a message, inside a class or an instance"),
            "else" => Some(
                "`else` belongs directly in an `if`, or first in the last clause of a `cond` or `switch`",
            ),
            "&rest" => Some("`&rest` can only be an argument"),
            "&tmp" => Some("`&tmp` belongs in the brackets with the routine's name and parameters"),
            _ => None,
        };
        if let Some(title) = misplaced {
            self.report.error(name.span, title);
        } else if self.owner.is_some_and(|owner| !symbols.is_whole(owner)) {
            // It may be a property of the missing superclass.
        } else if symbols.procedures.anywhere(text).is_some()
            || KernelCall::named(symbols.game.edition, text).is_some()
        {
            (self
                .report
                .error(name.span, format!("`{text}` is a procedure, not a value")))
            .hint(format!("call it in brackets: `({text} ...)`"));
        } else {
            let properties = self
                .owner
                .into_iter()
                .flat_map(|owner| symbols.game.property_names(owner));
            let known = (self.frame.keys().copied())
                .chain(properties)
                .chain(symbols.values.visible(self.file))
                .chain(symbols.input.define_names.iter().map(|name| &**name))
                .chain(BUILT_IN);
            let likely_meaning = self.likely_meaning(text);
            let entry = self
                .report
                .unknown(name.span, format!("unknown name `{text}`"));
            match symbols
                .values
                .anywhere(text)
                .filter(|local| local.file() != self.file)
            {
                Some(local) if symbols.is_companion() => {
                    entry.also(local, "this one is local to its file")
                }
                Some(local) => entry
                    .also(local, "this one is local to its file")
                    .hint("declare it with `global` to share it"),
                None if let Some(hint) = likely_meaning => entry.hint(hint),
                None if symbols.selector(text).is_some() => entry.suggest(text, known).hint(
                    format!("the message is `{text}:`, and the selector `#{text}`"),
                ),
                None => entry.suggest(text, known),
            };
        }
    }

    pub fn selector(&mut self, name: Name<'_>) -> ExprKind {
        if let Some(selector) = self.symbols.selector(name.text) {
            self.report
                .note(|mentions| mentions.members.push(name.span));
            return ExprKind::Literal(Literal::Number(selector as i16));
        }
        (self.report.unknown(
            name.span,
            format!("no object has a property or method `{}`", name.text),
        ))
        .suggest(name.text, self.symbols.game.selectors.iter().copied());
        ExprKind::Invalid
    }
}

/// A constant index becomes part of the variable's number.
fn element(first: Variable, index: Option<Expr>) -> Place {
    let fixed = index
        .as_ref()
        .and_then(Expr::as_number)
        .and_then(|offset| (first.index as i16).checked_add(offset));
    match fixed {
        Some(index @ 0..) => Place::Variable(
            Variable {
                index: index as u16,
                ..first
            },
            None,
        ),
        _ => Place::Variable(first, index.map(Box::new)),
    }
}
