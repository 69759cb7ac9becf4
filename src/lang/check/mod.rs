//! The stage after `resolve`: finds code that resolves, but cannot work when it runs.

mod awaits;
mod exits;
mod format;
mod kernel;
mod messages;
mod said;
mod temporaries;

use rustc_hash::FxHashMap;

use super::Dialect;
use super::ir::{Callee, Clause, Expr, ExprKind, Game, Literal, Routine};
use super::limits;
use super::report::Report;
use super::source::Span;
use crate::resource::kernel_call::KernelCall;
use crate::resource::opcode::Arithmetic;
pub use messages::LIBRARY_GLOBALS;

pub fn check(game: &Game<'_>, dialect: Dialect, report: &mut Report<'_>) {
    // Faulty code is left out, and may be what sets a temporary or makes a room.
    let is_complete = !report.has_errors();
    // Another class library has rooms of its own kind, and some may have no source.
    let has_exits = is_complete && dialect == Dialect::Underbits;
    report.each(game.routines.len(), |routine, report| {
        let routine = &game.routines[routine];
        for statement in &routine.body {
            statement.walk(&mut |expr| {
                check_expression(game, routine, expr, report);
                if let (true, ExprKind::Send(_, messages)) = (has_exits, &expr.kind) {
                    for message in messages {
                        exits::check_message(game, message, report);
                        awaits::check_message(game, routine, message, report);
                    }
                }
            });
        }
        said::check_said(game, routine, report);
        if is_complete {
            temporaries::check_temporaries(routine, report);
        }
    });
    if has_exits {
        exits::check_properties(game, report);
    }
}

fn check_expression(game: &Game<'_>, routine: &Routine<'_>, expr: &Expr, report: &mut Report<'_>) {
    match &expr.kind {
        ExprKind::Call(callee, arguments) => {
            check_frame(arguments.len(), expr.span, report);
            format::check_call(game, *callee, arguments, report);
            if let Callee::Kernel(kernel) = callee {
                if *kernel == KernelCall::CantBeHere && !game.selectors.contains(&"cantBeHere") {
                    let title =
                        "without the selector `cantBeHere`, this gives the answer of `CanBeHere`";
                    (report.warning(expr.span, title)).hint("write `(not (CanBeHere ...))`");
                }
                kernel::check_call(
                    (*kernel, game.edition),
                    arguments,
                    expr.span,
                    routine,
                    report,
                );
            }
        }
        ExprKind::Send(receiver, messages) => {
            check_frame(
                messages
                    .iter()
                    .map(|message| 2 + message.arguments.len())
                    .sum(),
                expr.span,
                report,
            );
            messages::check_send(game, routine, receiver, messages, report);
        }
        ExprKind::Arithmetic(Arithmetic::Div | Arithmetic::Mod, operands) => {
            if let Some(zero) = operands
                .last()
                .filter(|divisor| divisor.as_number() == Some(0))
            {
                report.warning(zero.span, "this divides by zero");
            }
        }
        ExprKind::Choice {
            subject: Some(_),
            clauses,
            ..
        } => check_cases(clauses, report),
        _ => {}
    }
}

fn check_frame(words: usize, span: Span, report: &mut Report<'_>) {
    if words > limits::FRAME_WORDS {
        let title = format!(
            "this passes {words} values, and {} is the most",
            limits::FRAME_WORDS
        );
        report
            .error(span, title)
            .hint("split it in two; each message counts as two values");
    }
}

/// For a value that `Said` will get.
pub fn check_pattern(value: &Literal, span: Span, report: &mut Report<'_>) {
    if let Literal::Text(_) = value {
        (report.warning(span, "this is text, and not a Said pattern"))
            .hint("a pattern stands in single quotes: `'take/key'`");
    }
}

fn check_cases(clauses: &[Clause], report: &mut Report<'_>) {
    let mut seen = FxHashMap::default();
    for Clause { test, .. } in clauses {
        if let Some(number) = test.as_number() {
            let first = *seen.entry(number).or_insert(test.span);
            if first != test.span {
                report
                    .warning(test.span, format!("case {number} is never reached"))
                    .also(first, "this one comes first");
            }
        }
    }
}
