//! Resolves calls and sends.

use super::body::{Body, Meaning};
use super::operator::Operator;
use super::{Procedure, Symbols, Value, control};
use crate::lang::form::{Form, FormKind, Name, Quotes};
use crate::lang::ir::{
    Callee, Export, Expr, ExprKind, Message, ObjectId, Place, Receiver, RoutineId,
};
use crate::lang::source::Span;
use crate::lang::{Origin, declare, lower};
use crate::resource::Edition;
use crate::resource::kernel_call::KernelCall;
use crate::resource::opcode::Access;

impl Symbols<'_> {
    /// The kernel call that hides any procedure of this name.
    pub(super) fn kernel_call(&self, name: &str) -> Option<Callee> {
        let edition = self.game.edition;
        match &self.input.environment.kernel_names[..] {
            [] => KernelCall::named(edition, name).map(Callee::Kernel),
            names => Some(kernel(
                edition,
                names.iter().position(|known| known == name)? as u16,
            )),
        }
    }
}

fn kernel(edition: Edition, number: u16) -> Callee {
    let known = KernelCall::numbered(edition, number);
    known.map_or(Callee::OtherKernel(number), Callee::Kernel)
}

/// Decompiled source calls what has no name `kernel_N` or `__procSCRIPT_EXPORT`.
fn numbered_callee(edition: Edition, name: &str) -> Option<Callee> {
    if let Some(number) = name.strip_prefix("kernel_") {
        return number.parse().ok().map(|number| kernel(edition, number));
    }
    let (script, export) = name.strip_prefix("__proc")?.split_once('_')?;
    Some(Callee::Export {
        script: script.parse().ok()?,
        export: export.parse().ok()?,
    })
}

impl Body<'_, '_, '_> {
    pub fn call(&mut self, name: Name<'_>, items: &[Form]) -> ExprKind {
        let Some(callee) = self.callee(name, items) else {
            return ExprKind::Invalid;
        };
        let mut arguments = self.arguments(items);
        if let (Callee::Kernel(call), Edition::Sci11) = (callee, self.symbols.game.edition)
            && call.needs_parser()
            && !self.symbols.is_companion()
        {
            return self.without_parser(name, arguments);
        }
        if rest_is_safe(&arguments) {
            return ExprKind::Call(callee, arguments);
        }
        let mut code = Vec::new();
        for argument in &mut arguments {
            self.set_aside(argument, &mut code);
        }
        code.push(Expr {
            kind: ExprKind::Call(callee, arguments),
            span: name.span,
        });
        ExprKind::Block(code)
    }

    /// The call would crash ScummVM. A game that has changed its target goes on without it.
    fn without_parser(&mut self, name: Name<'_>, mut arguments: Vec<Expr>) -> ExprKind {
        if self.symbols.origin(name.span) == Origin::Game {
            let title = format!(
                "nothing is typed in a sci11 game, so `{}` is always false",
                name.text
            );
            (self.report.warning(name.span, title))
                .hint("answer a verb with `(on VERB ...)`, or put this under `#ifdef SCI_0`");
        }
        arguments.retain(|argument| !argument.is_simple());
        arguments.push(Expr::number(0, name.span));
        ExprKind::Block(arguments)
    }

    pub fn callee(&mut self, name: Name<'_>, items: &[Form]) -> Option<Callee> {
        if let Some(kernel) = self.symbols.kernel_call(name.text) {
            return Some(kernel);
        }
        match self.symbols.procedures.find(name, self.report) {
            Some(Procedure::Extern { script, export }) => Some(Callee::Export { script, export }),
            Some(Procedure::Routine(routine)) => self.routine_callee(name, routine),
            None => {
                let edition = self.symbols.game.edition;
                let unlisted = KernelCall::named(edition, name.text).map(Callee::Kernel);
                let callee = unlisted.or_else(|| numbered_callee(edition, name.text));
                if callee.is_none() {
                    self.unknown_procedure(name, items);
                }
                callee
            }
        }
    }

    fn routine_callee(&mut self, name: Name<'_>, routine: RoutineId) -> Option<Callee> {
        let symbols = self.symbols;
        let declared = &symbols.input.declarations.routines[routine];
        if let Some(class) = declared.owner.map(|owner| &symbols.game.objects[owner]) {
            // It uses that object's properties, by their slots.
            let inherits = |caller| {
                symbols
                    .game
                    .lineage(caller)
                    .any(|above| above.span == class.span)
            };
            if !self.owner.is_some_and(inherits) {
                (self.report.error(
                    name.span,
                    format!(
                        "`{}` can only be called from within `{}`",
                        name.text, class.name
                    ),
                ))
                .also(declared.name.span, "it is declared there");
            }
        }
        let script = symbols.script_of(declared.name.span);
        let export = symbols.export_numbers.get(&Export::Procedure(routine));
        if script == self.script {
            return Some(Callee::Local(
                routine,
                export.map(|&export| (script, export)),
            ));
        }
        let export = export.copied().unwrap_or_default();
        Some(Callee::Export { script, export })
    }

    fn unknown_procedure(&mut self, name: Name<'_>, items: &[Form]) {
        let (symbols, text) = (self.symbols, name.text);
        let is_value = text == "super" || self.find(name).is_some();
        if is_value {
            let hint = match items.first().and_then(Form::name) {
                Some(next) if Operator::named(next.text).is_some() => {
                    format!("the operator comes first: `({} {text} ...)`", next.text)
                }
                Some(next) => format!(
                    "a message needs `:` or `?`, as in `({text} {}:)`",
                    next.text
                ),
                None => "a value on its own needs no brackets".to_owned(),
            };
            self.report
                .error(name.span, format!("`{text}` is a value, not a procedure"))
                .hint(hint);
        } else if text == "else" {
            self.report
                .error(name.span, "`else` has no brackets of its own in an `if`")
                .hint("write `(if test ... else ...)`");
        } else if declare::TOP_LEVEL.contains(&text) || matches!(text, "method" | "properties") {
            (self
                .report
                .unreadable(name.span, format!("`{text}` cannot stand inside a routine")))
            .hint("is a `)` missing above?");
        } else if let Some(private) = symbols
            .procedures
            .anywhere(text)
            .filter(|_| symbols.is_companion())
        {
            (self
                .report
                .error(name.span, format!("the procedure `{text}` is not public")))
            .also(private, "list this in its file's `(public ...)` form");
        } else if text == "&getpoly" {
            let title = "`&getpoly` is for the scripts that an SCI1.1 project's game.ini lists";
            self.report.error(name.span, title);
        } else if text.parse::<KernelCall>().is_ok() {
            let title = format!(
                "the target {} has no kernel call `{text}`",
                symbols.game.edition.target()
            );
            self.report.error(name.span, title);
        } else if symbols.origin(name.span) == Origin::Library {
            let title = format!("the game has no procedure `{text}`, which the library calls");
            self.report
                .unknown(name.span, title)
                .hint(format!("declare it: `(procedure ({text}) ...)`"));
        } else {
            let calls =
                Vec::from_iter(KernelCall::all(symbols.game.edition).map(|call| call.to_string()));
            let known = (symbols.procedures.visible(self.file))
                .chain(calls.iter().map(String::as_str))
                .chain(control::KEYWORDS)
                .chain(lower::KEYWORDS);
            self.report
                .unknown(name.span, format!("unknown procedure `{text}`"))
                .suggest(text, known);
            // It is most likely a misspelt call, whose arguments are worth checking.
            self.arguments(items);
        }
    }

    fn arguments(&mut self, mut items: &[Form]) -> Vec<Expr> {
        let mut arguments = Vec::with_capacity(items.len());
        let mut has_rest = false;
        while let [item, later @ ..] = items {
            items = later;
            let first = match item.list() {
                // `&rest p` and `(&rest p)` both start at the parameter p.
                _ if item.is("&rest") => {
                    let named = later.first().and_then(|next| self.parameter(next));
                    items = &later[usize::from(named.is_some())..];
                    named
                }
                Some([head]) if head.is("&rest") => None,
                Some([head, name]) if head.is("&rest") => {
                    if self.parameter(name).is_none() {
                        self.report
                            .error(name.short_span(), name.expected("a parameter"));
                    }
                    self.parameter(name)
                }
                _ => {
                    match self.far_text(item) {
                        Some(pair) => {
                            arguments.extend(pair.map(|number| Expr::number(number, item.span)))
                        }
                        None => arguments.push(self.expression(item)),
                    }
                    continue;
                }
            };
            if std::mem::replace(&mut has_rest, true) {
                self.report
                    .error(item.span, "a call can have only one `&rest`");
            }
            arguments.push(Expr {
                kind: ExprKind::Rest(first.unwrap_or((self.parameter_count + 1) as u16)),
                span: item.span,
            });
        }
        arguments
    }

    /// Under `text#`, an argument in double quotes stands for a resource and an index.
    fn far_text(&mut self, argument: &Form) -> Option<[i16; 2]> {
        match &argument.kind {
            FormKind::Text(text, Quotes::Double) => self.texts.as_mut()?.add(self.file, text),
            _ => None,
        }
    }

    pub fn send(&mut self, head: &Form, items: &[Form]) -> ExprKind {
        let is_message = |form: &Form| matches!(form.kind, FormKind::Message(_));
        let mut messages = Vec::new();
        for group in items.chunk_by(|_, next| !is_message(next)) {
            if let [
                Form {
                    kind: FormKind::Message(text),
                    span,
                },
                arguments @ ..,
            ] = group
            {
                let arguments = match arguments {
                    [
                        before @ ..,
                        Form {
                            kind: FormKind::Comma,
                            ..
                        },
                    ] => before,
                    _ => arguments,
                };
                let selector = self.message_selector(Name { text, span: *span });
                messages.push(Message {
                    selector,
                    arguments: self.arguments(arguments),
                });
            }
        }
        match self.receiver(head) {
            Some(receiver) => self.protect_rest(receiver, messages, head.short_span()),
            None => ExprKind::Invalid,
        }
    }

    /// A name that is no selector may be a variable that holds one.
    fn message_selector(&mut self, name: Name<'_>) -> Expr {
        let symbols = self.symbols;
        let may_be_variable = match symbols.selectors.get(name.text) {
            // A game's new selector must not change what the library's code means.
            Some(&(_, declarer)) => {
                declarer == Origin::Game && symbols.origin(name.span) == Origin::Library
            }
            None => true,
        };
        let kind = match self.frame.get(name.text).filter(|_| may_be_variable) {
            Some((storage, _)) => {
                ExprKind::Access(Access::Load, Place::Variable(storage.first, None))
            }
            None if symbols.is_companion() && symbols.selector(name.text).is_none() => {
                match self.find(name) {
                    Some(Meaning::Variable(storage)) => {
                        ExprKind::Access(Access::Load, Place::Variable(storage.first, None))
                    }
                    _ => self.selector(name),
                }
            }
            None => self.selector(name),
        };
        Expr {
            kind,
            span: name.span,
        }
    }

    fn receiver(&mut self, head: &Form) -> Option<Receiver> {
        let symbols = self.symbols;
        if let Some(owner) = self.owner.filter(|_| head.is("super")) {
            let object = &symbols.game.objects[owner];
            if object.superclass.is_none() && symbols.is_whole(owner) {
                self.report
                    .error(head.span, format!("`{}` has no superclass", object.name));
            }
            return object
                .superclass
                .filter(|_| symbols.is_whole(owner))
                .map(Receiver::Super);
        }
        let value = self.expression(head);
        if let ExprKind::Literal(_) = value.kind {
            self.report
                .error(value.span, "only an object can receive a message");
        }
        let known = self
            .known_object(head, &value)
            .filter(|&object| symbols.is_whole(object));
        Some(Receiver::Value {
            value: Box::new(value),
            known,
        })
    }

    fn known_object(&mut self, form: &Form, value: &Expr) -> Option<ObjectId> {
        match value.kind {
            ExprKind::Object(object) => Some(object),
            // In a class, `self` may be any heir.
            ExprKind::Myself => self
                .owner
                .filter(|&owner| self.symbols.game.objects[owner].class_number.is_none()),
            // A name becomes a call when it is another script's instance.
            ExprKind::Call(..) => match self.symbols.values.find(form.name()?, self.report)? {
                Value::Object(object) => Some(object),
                Value::Variable(_) => None,
            },
            _ => None,
        }
    }

    /// Interpreters add what `&rest` pushed to the very next call, and there to the first
    /// message. Where that would be wrong, everything is evaluated beforehand and each message
    /// gets a send of its own.
    fn protect_rest(
        &mut self,
        mut receiver: Receiver,
        mut messages: Vec<Message>,
        span: Span,
    ) -> ExprKind {
        let target = match &receiver {
            Receiver::Value { value, .. } => Some(&**value),
            Receiver::Super(_) => None,
        };
        let arguments = || messages.iter().flat_map(|message| &message.arguments);
        let in_first_message = || {
            messages
                .first()
                .map_or(0, |message| message.arguments.len())
        };
        if rest_is_safe(arguments().chain(target))
            && !arguments().skip(in_first_message()).any(Expr::is_rest)
        {
            return ExprKind::Send(receiver, messages);
        }
        let mut code = Vec::new();
        for message in &mut messages {
            for value in std::iter::once(&mut message.selector).chain(&mut message.arguments) {
                self.set_aside(value, &mut code);
            }
        }
        if let Receiver::Value { value, .. } = &mut receiver {
            self.set_aside(value, &mut code);
        }
        code.extend(messages.into_iter().map(|message| Expr {
            kind: ExprKind::Send(receiver.clone(), vec![message]),
            span,
        }));
        ExprKind::Block(code)
    }
}

/// Whether nothing after `&rest` could make a call or a jump.
fn rest_is_safe<'e>(values: impl IntoIterator<Item = &'e Expr>) -> bool {
    values
        .into_iter()
        .skip_while(|value| !value.is_rest())
        .all(Expr::is_simple)
}
