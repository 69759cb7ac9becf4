//! Checks the number of a kernel call's arguments, and their kinds where the source shows them.

use crate::lang::ir::{Callee, Expr, ExprKind, Literal, Place, Routine};
use crate::lang::report::Report;
use crate::lang::source::Span;
use crate::resource::Edition;
use crate::resource::kernel_call::KernelCall;
use crate::resource::kernel_usage::{ANY_NUMBER, Usage, Wanted};
use crate::resource::opcode::{Access, Space};

/// What an argument is seen to be.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Given<'a> {
    /// It also stands for no text, no object and no list.
    Zero,
    Number,
    Text,
    Pattern,
    Object,
    Address,
    /// The first word of a temporary array, where its address is more likely meant.
    Array(&'a str),
}

pub fn check_call(
    (call, edition): (KernelCall, Edition),
    arguments: &[Expr],
    span: Span,
    routine: &Routine<'_>,
    report: &mut Report<'_>,
) {
    let certain = arguments
        .iter()
        .filter(|argument| !argument.is_rest())
        .count();
    let may_be_more = certain < arguments.len();
    let (fewest, most) = Usage::counts(call.usages(edition)).into_inner();
    if certain > most.into() || !may_be_more && certain < fewest.into() {
        let title = format!(
            "`{call}` takes {}, and is given {certain}",
            amount(fewest, most)
        );
        let usages = call
            .usages(edition)
            .iter()
            .map(|usage| format!("`{}`", usage.written(call)));
        let usages = Vec::from_iter(usages).join(" or ");
        report.dubious(span, title).hint(format!("write {usages}"));
        return;
    }
    let Some(usage) = usage_for((call, edition), arguments, may_be_more, span, report) else {
        return;
    };
    let placed = arguments.iter().take_while(|argument| !argument.is_rest());
    for (argument, (_, wanted)) in placed.zip(usage.each_parameter()) {
        let Some(given) = given(argument, routine).filter(|&given| !fits(given, wanted)) else {
            continue;
        };
        let (found, wants) = (given.description(), wanted.description());
        let title = format!("`{call}` wants {wants} here, and this is {found}");
        let hint = match (given, wanted) {
            (Given::Text, Wanted::Pattern) => {
                "a pattern stands in single quotes: `'take/key'`".into()
            }
            (Given::Pattern, Wanted::Text | Wanted::TextOrNumbers) => {
                "text stands in double quotes".into()
            }
            (Given::Array(array), _) => format!("its address is `@{array}`"),
            _ => format!("write `{}`", usage.written(call)),
        };
        report.warning(argument.span, title).hint(hint);
    }
}

/// The usage that the arguments pick, if the source shows it.
fn usage_for(
    (call, edition): (KernelCall, Edition),
    arguments: &[Expr],
    may_be_more: bool,
    span: Span,
    report: &mut Report<'_>,
) -> Option<Usage> {
    let counts = |usage: Usage| Usage::counts(&[usage]);
    let count = u8::try_from(arguments.len()).unwrap_or(ANY_NUMBER);
    let function = arguments.first().and_then(Expr::as_number);
    let (Some(function), functions @ [_, ..]) = (function, call.functions(edition)) else {
        let mut usages = call.usages(edition).iter().copied();
        return match call.usages(edition) {
            [only] => Some(*only),
            _ => usages.find(|&usage| !may_be_more && counts(usage).contains(&count)),
        };
    };
    let usage = (functions.iter().copied()).find(|usage| usage.function() == Some(function));
    match usage {
        None => {
            let known = functions.iter().filter_map(|usage| usage.function());
            let known = Vec::from_iter(known.map(|number| number.to_string())).join(", ");
            (report.warning(
                arguments[0].span,
                format!("`{call}` has no function {function}"),
            ))
            .hint(format!("its functions are {known}"));
        }
        Some(usage) if !may_be_more && count < *counts(usage).start() => {
            let title = format!("function {function} of `{call}` is given too few arguments");
            (report.warning(span, title)).hint(format!("write `{}`", usage.written(call)));
        }
        Some(_) => {}
    }
    usage
}

fn amount(fewest: u8, most: u8) -> String {
    match (fewest, most) {
        (0, 0) => "no arguments".to_owned(),
        (1, 1) => "1 argument".to_owned(),
        (_, ANY_NUMBER) => format!("{fewest} or more arguments"),
        _ if fewest == most => format!("{fewest} arguments"),
        _ => format!("{fewest} to {most} arguments"),
    }
}

fn given<'a>(argument: &Expr, routine: &Routine<'a>) -> Option<Given<'a>> {
    Some(match &argument.kind {
        ExprKind::Literal(Literal::Number(0)) => Given::Zero,
        ExprKind::Literal(Literal::Number(_)) => Given::Number,
        ExprKind::Literal(Literal::Text(_)) => Given::Text,
        ExprKind::Literal(Literal::Said(_)) => Given::Pattern,
        ExprKind::Object(_) | ExprKind::Myself => Given::Object,
        ExprKind::Call(Callee::Kernel(KernelCall::Clone), _) => Given::Object,
        ExprKind::Address(..) => Given::Address,
        ExprKind::Access(Access::Load, Place::Variable(variable, None))
            if variable.space == Space::Temp =>
        {
            // `[texts 0]` is the same code as `texts`, and is meant as it is written.
            let array = routine.temporaries.iter().find(|temporary| {
                let is_bare = argument.span.range().len() == temporary.name.len();
                temporary.index == variable.index && temporary.size > 1 && is_bare
            });
            Given::Array(array?.name)
        }
        _ => return None,
    })
}

fn fits(given: Given<'_>, wanted: Wanted) -> bool {
    match (given, wanted) {
        (_, Wanted::Anything) | (Given::Zero, _) => true,
        (Given::Array(_), _) => !matches!(
            wanted,
            Wanted::Buffer | Wanted::Text | Wanted::TextOrNumbers
        ),
        (Given::Number, Wanted::Number | Wanted::TextOrNumbers) => true,
        (Given::Text | Given::Address, Wanted::Text | Wanted::TextOrNumbers | Wanted::Buffer) => {
            true
        }
        (Given::Pattern | Given::Address, Wanted::Pattern) => true,
        (Given::Object, Wanted::Object) => true,
        _ => false,
    }
}

impl Given<'_> {
    fn description(self) -> &'static str {
        match self {
            Self::Zero | Self::Number => "a number",
            Self::Text => "text",
            Self::Pattern => "a Said pattern",
            Self::Object => "an object",
            Self::Address => "an address",
            Self::Array(_) => "the first word of an array",
        }
    }
}
