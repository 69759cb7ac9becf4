//! The first stage: text to forms.

mod brackets;
mod conditions;
mod kept;
pub mod literal;
mod mend;
mod studio;
mod verbs;

use pest::Parser;
use pest::iterators::{Pair, Pairs};

use super::form::{Form, FormKind, Quotes};
use super::report::Report;
use super::source::{FileId, Span};
use super::{Dialect, Source, limits};
pub use conditions::{choose, may_have_conditions};
use grammar::{Grammar, Rule};
pub use kept::{KeptForms, forms_of, read_ahead};
pub use mend::mend;
pub use studio::studio_header;

mod grammar {
    #[derive(pest_derive::Parser)]
    #[grammar = "grammar/script.pest"]
    pub struct Grammar;
}

/// Gives every top-level form that can be read. Each is parsed alone, so a broken one does not
/// hide the faults in the others.
pub fn parse(file: FileId, text: &str, dialect: Dialect, report: &mut Report<'_>) -> Vec<Form> {
    if text.len() > limits::SOURCE_BYTES {
        let title = format!(
            "a source file may have {} MB at most",
            limits::SOURCE_BYTES >> 20
        );
        report.unreadable(Span::new(file, 0..0), title);
        return Vec::new();
    }
    let mut forms = Vec::new();
    for piece in brackets::pieces(file, text, report) {
        let mut reader = Reader {
            file,
            offset: piece.start,
            dialect,
            report,
        };
        match Grammar::parse(Rule::forms, &text[piece.clone()]) {
            Ok(pairs) => forms.extend(pairs.flat_map(|pair| reader.forms(pair.into_inner()))),
            Err(error) => {
                let title = format!("cannot read this form: {}", error.variant.message());
                report.unreadable(Span::new(file, piece.start..piece.start), title);
            }
        }
    }
    forms.iter_mut().for_each(verbs::rewrite);
    forms
}

/// The forms of one of `sources`, for a reader that has no use for its faults.
pub fn written_forms(sources: &[Source], file: FileId, dialect: Dialect) -> Vec<Form> {
    let mut unread = Report::silent(sources, dialect);
    forms_of(file, &sources[file], dialect, &mut unread)
}

struct Reader<'r, 'a> {
    file: FileId,
    /// Where the parsed piece begins in its file.
    offset: usize,
    dialect: Dialect,
    report: &'r mut Report<'a>,
}

impl Reader<'_, '_> {
    fn forms(&mut self, pairs: Pairs<'_, Rule>) -> Vec<Form> {
        let mut forms = Vec::with_capacity(pairs.len());
        for pair in pairs {
            if self.dialect == Dialect::Companion && is_packed_assignment(&pair) {
                self.unpack(&pair, &mut forms);
                continue;
            }
            forms.extend(self.form(pair));
            // `&sizeof name` needs no brackets.
            if let [_, .., keyword, _] = &forms[..]
                && keyword.is("&sizeof")
            {
                let span = keyword.span;
                let kind = FormKind::List(forms.split_off(forms.len() - 2));
                forms.push(Form { kind, span });
            }
        }
        forms
    }

    /// Reads `count=3` as three forms.
    fn unpack(&mut self, word: &Pair<'_, Rule>, forms: &mut Vec<Form>) {
        let outer = self.offset;
        self.offset += word.as_span().start();
        let (name, value) = word.as_str().split_once('=').unwrap_or_default();
        for part in [name, "=", value] {
            let pairs = Grammar::parse(Rule::forms, part).into_iter().flatten();
            forms.extend((pairs.flat_map(Pair::into_inner)).filter_map(|pair| self.form(pair)));
            self.offset += part.len();
        }
        self.offset = outer;
    }

    fn form(&mut self, pair: Pair<'_, Rule>) -> Option<Form> {
        let place = pair.as_span();
        let span = Span::new(
            self.file,
            self.offset + place.start()..self.offset + place.end(),
        );
        let token = place.as_str();
        let kind = match pair.as_rule() {
            Rule::list => FormKind::List(self.forms(pair.into_inner())),
            Rule::array => FormKind::Array(self.forms(pair.into_inner())),
            Rule::address => FormKind::Address(Box::new(self.form(pair.into_inner().next()?)?)),
            Rule::name | Rule::word => match token.strip_suffix([':', '?']) {
                Some(name) => FormKind::Message(name.into()),
                None => FormKind::Name(token.into()),
            },
            Rule::selector => FormKind::Selector(token[1..].trim_end_matches([':', '?']).into()),
            Rule::number => FormKind::Number(literal::number(token, span, self.report)),
            Rule::character => {
                FormKind::Number(literal::key(&token[1..], self.dialect, span, self.report))
            }
            Rule::text => {
                let quotes = if token.starts_with('"') {
                    Quotes::Double
                } else {
                    Quotes::Braces
                };
                FormKind::Text(literal::text(token, span, self.report).into(), quotes)
            }
            Rule::said => FormKind::Said(token[1..token.len() - 1].into()),
            Rule::comma => FormKind::Comma,
            Rule::stray => {
                let entry = self
                    .report
                    .unreadable(span, format!("unexpected `{}`", token.escape_debug()));
                match token {
                    "“" | "”" => entry.hint("text stands in straight quotes: \"like this\""),
                    ":" | "?" => entry.hint("it must follow a selector at once, as in `init:`"),
                    _ => entry,
                };
                return None;
            }
            _ => return None,
        };
        Some(Form { kind, span })
    }
}

/// In SCI Companion a name ends at `=`.
fn is_packed_assignment(pair: &Pair<'_, Rule>) -> bool {
    let token = pair.as_str();
    matches!(pair.as_rule(), Rule::name | Rule::word)
        && token.contains('=')
        && token.contains(char::is_alphanumeric)
        && !matches!(token, "mod=" | "u<=" | "u>=")
}
