//! `#ifdef`: leaves out the forms that are for another target.

use super::verbs;
use crate::lang::form::{Form, FormKind};
use crate::lang::report::Report;
use crate::lang::source::Span;
use crate::lang::{Dialect, Environment, Source};
use crate::resource::Edition;

/// What `#ifdef` finds defined, for each target.
const TARGETS: [&str; 2] = ["SCI_0", "SCI_1_1"];

const DIRECTIVES: [&str; 4] = ["ifdef", "ifndef", "else", "endif"];

/// Most have none, and need not be searched.
pub fn may_have_conditions(source: &Source) -> bool {
    let mut after_signs = source.text.split('#').skip(1);
    after_signs.any(|rest| DIRECTIVES.iter().any(|word| rest.starts_with(word)))
}

pub(super) fn directive(form: &Form) -> Option<&'static str> {
    match &form.kind {
        FormKind::Selector(word) => DIRECTIVES.into_iter().find(|known| *known == &**word),
        _ => None,
    }
}

/// `forms` are those of `source`.
pub fn choose(
    forms: &mut Vec<Form>,
    source: &Source,
    environment: &Environment,
    report: &mut Report<'_>,
) {
    if may_have_conditions(source) {
        Chooser {
            environment,
            report,
        }
        .choose(forms);
        forms.iter_mut().for_each(verbs::rewrite);
    }
}

struct Chooser<'c, 'r> {
    environment: &'c Environment,
    report: &'c mut Report<'r>,
}

/// An `#ifdef` whose `#endif` is still to come.
struct Open {
    span: Span,
    /// Whether those around it hold.
    is_reached: bool,
    holds: bool,
    has_else: bool,
}

impl Chooser<'_, '_> {
    /// A condition begins and ends within one pair of brackets.
    fn choose(&mut self, items: &mut Vec<Form>) {
        let mut open: Vec<Open> = Vec::new();
        let mut forms = std::mem::take(items).into_iter().peekable();
        while let Some(mut form) = forms.next() {
            let is_reached = (open.last()).is_none_or(|last| last.is_reached && last.holds);
            match (directive(&form), open.last_mut()) {
                (None, _) if is_reached => {
                    if let FormKind::List(inner) | FormKind::Array(inner) = &mut form.kind {
                        self.choose(inner);
                    }
                    items.push(form);
                }
                (None, _) => {}
                (Some(word @ ("ifdef" | "ifndef")), _) => {
                    let name = forms.next_if(|name| name.name().is_some());
                    open.push(Open {
                        span: form.span,
                        is_reached,
                        holds: self.is_defined(name.as_ref().unwrap_or(&form)) == (word == "ifdef"),
                        has_else: false,
                    });
                }
                (Some(word), None) => {
                    self.report
                        .error(form.span, format!("this `#{word}` has no `#ifdef`"));
                }
                (Some("else"), Some(last)) => {
                    if std::mem::replace(&mut last.has_else, true) {
                        self.report
                            .error(form.span, "an `#ifdef` can have only one `#else`");
                    }
                    last.holds = !last.holds;
                }
                (Some(_), Some(_)) => drop(open.pop()),
            }
        }
        if let Some(last) = open.last() {
            self.report
                .unreadable(last.span, "this `#ifdef` has no `#endif`");
        }
    }

    fn is_defined(&mut self, name: &Form) -> bool {
        // SCI Companion's forks define further names, by their settings.
        let may_be_other = self.environment.dialect == Dialect::Companion && name.name().is_some();
        if !may_be_other && !TARGETS.iter().any(|target| name.is(target)) {
            self.report
                .error(name.span, "`#ifdef` tests for `SCI_0` or `SCI_1_1`");
        }
        name.is(TARGETS[usize::from(self.environment.edition == Edition::Sci11)])
    }
}
