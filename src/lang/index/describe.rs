//! Says what a name is: how it is written, and what its comment tells.

use std::ops::Range;

use super::subject::Subject;
use super::{Index, Kind, Point};
use crate::lang::ir::ObjectId;
use crate::lang::source::Span;

/// How many classes' members are described, when the receiver is not known.
const MOST_MEMBERS: usize = 4;

impl Index {
    /// The range of the token at `point`, and Markdown about it.
    pub fn describe(&self, point: Point) -> Option<(Range<usize>, String)> {
        let (range, subject) = self.subject(point)?;
        let text = match subject {
            Subject::Symbol(span) => entry(&self.heading(span), &self.comment(span)),
            Subject::Member(object, name) => self.describe_member(object, &name)?,
            Subject::File(_) => return None,
            Subject::Kernel(call) => call.markdown(self.environment.edition),
            Subject::Keyword(keyword) => entry(keyword.usage, keyword.meaning),
            Subject::Asset(kind, name) => {
                let number = self.environment.assets.get(&(kind, name.clone()))?;
                entry(
                    &format!("({kind} {name})"),
                    &format!("It is {kind} {number}."),
                )
            }
            Subject::Word(word) => self.describe_word(&word)?,
        };
        Some((range, text))
    }

    fn describe_member(&self, object: Option<ObjectId>, name: &str) -> Option<String> {
        let spans = self.member_declarations(object, name);
        let shown = spans.iter().take(MOST_MEMBERS);
        let mut parts: Vec<_> = shown
            .map(|&span| entry(&self.heading(span), &self.comment(span)))
            .collect();
        if spans.len() > MOST_MEMBERS {
            parts.push(format!("And {} more.", spans.len() - MOST_MEMBERS));
        }
        (!parts.is_empty()).then(|| parts.join("\n\n---\n\n"))
    }

    fn describe_word(&self, spelling: &str) -> Option<String> {
        let vocabulary = &self.environment.vocabulary;
        let word = vocabulary.get(spelling)?;
        let classes = word.class.iter_names().map(|(name, _)| name.to_lowercase());
        let alike = (vocabulary.words.iter()).filter(|(_, other)| other.group == word.group);
        let alike: Vec<_> = alike.map(|(spelling, _)| spelling.as_str()).collect();
        let classes = Vec::from_iter(classes).join(", ");
        Some(format!("{classes}: {}", alike.join(", ")))
    }

    /// A symbol on one line: `(View posn: newX newY)`, `class Prop of View`.
    pub(super) fn heading(&self, span: Span) -> String {
        let (symbol, name) = (self.symbols[&span], self.name(span));
        let text = &self.sources[span.file()].text;
        let object = symbol.object.map(|id| &self.objects[id]);
        let owner = object.map_or("", |object| self.name(object.name));
        let parameters = || {
            let list = text[span.range().end..].split([')', '&', ';']).next();
            let words = list.unwrap_or_default().split_whitespace();
            String::from_iter(words.flat_map(|word| [" ", word]))
        };
        let above = object.and_then(|object| object.superclass);
        let above = above.map_or(String::new(), |id| {
            format!(" of {}", self.name(self.objects[id].name))
        });
        match symbol.kind {
            Kind::Class => format!("class {name}{above}"),
            Kind::Instance => format!("instance {name}{above}"),
            Kind::Procedure => format!("({name}{})", parameters()),
            Kind::Method => format!("({owner} {name}:{})", parameters()),
            Kind::Property => format!("({owner} {name}?)"),
            Kind::Define => match self.line_around(span) {
                (before, after, _) if before.trim() == "(define" => {
                    format!("(define {name} {}", after.trim())
                }
                _ => format!("constant {name}"),
            },
            Kind::Parameter => format!("parameter {name}"),
            Kind::Temporary => format!("temporary {name}"),
            Kind::Local if !symbol.is_shared => format!("local {name}"),
            _ => format!("global {name}"),
        }
    }

    /// A method or property without a comment has that of the one that it replaces.
    pub(super) fn comment(&self, span: Span) -> String {
        let symbol = self.symbols[&span];
        match (symbol.kind, symbol.object) {
            (Kind::Parameter | Kind::Temporary, _) => String::new(),
            (Kind::Method | Kind::Property, Some(owner)) => (self
                .inherited(owner, self.name(span)))
            .map(|span| self.own_comment(span))
            .find(|comment| !comment.is_empty())
            .unwrap_or_default(),
            _ => self.own_comment(span),
        }
    }

    /// The comment at the end of a declaration's line, or else the lines of comment above it.
    fn own_comment(&self, span: Span) -> String {
        let (before, _, remark) = self.line_around(span);
        if !remark.trim().is_empty() {
            return escaped(remark.trim_start_matches(';').trim());
        }
        let text = &self.sources[span.file()].text;
        let above = text[..span.range().start - before.len()].lines().rev();
        let above = above.map_while(|line| line.trim_start().strip_prefix(';'));
        let mut lines: Vec<_> = above.map(|line| line.trim_start_matches(';')).collect();
        lines.reverse();
        let markdown = lines.iter().map(|line| match line.strip_prefix("   ") {
            // The library sets its examples in by two spaces, and Markdown wants four.
            Some(example) => format!("    {example}"),
            None => escaped(line.trim()),
        });
        Vec::from_iter(markdown).join("\n")
    }

    /// What stands before a name on its line, the code after it, and the comment after that.
    fn line_around(&self, span: Span) -> (&str, &str, &str) {
        let text = &self.sources[span.file()].text;
        let before = text[..span.range().start].rsplit(['\n', '\r']).next();
        let after = text[span.range().end..].split(['\n', '\r']).next();
        let after = after.unwrap_or_default();
        let mut is_quoted = false;
        let comment = after.find(|character| {
            is_quoted ^= matches!(character, '"' | '{' | '}');
            character == ';' && !is_quoted
        });
        let (code, comment) = after.split_at(comment.unwrap_or(after.len()));
        (before.unwrap_or_default(), code, comment)
    }
}

/// Outside backticks, Markdown would take `<` for HTML and `*` for emphasis.
fn escaped(line: &str) -> String {
    let parts = line
        .split('`')
        .enumerate()
        .map(|(count, part)| match count % 2 {
            0 => part.replace('<', "\\<").replace('*', "\\*"),
            _ => part.to_owned(),
        });
    Vec::from_iter(parts).join("`")
}

fn entry(code: &str, text: &str) -> String {
    format!("```underbits\n{code}\n```\n\n{text}")
        .trim_end()
        .to_owned()
}
