//! Lists what may be written at a point.

use std::ops::Range;

use super::cursor::{Cursor, run_at};
use super::keywords::{self, Standing};
use super::{Index, Kind, Point};
use crate::lang::AssetKind;
use crate::lang::form::{Form, FormKind};
use crate::lang::ir::ObjectId;
use crate::lang::source::Span;
use crate::resource::Edition;
use crate::resource::kernel_call::KernelCall;
use crate::resource::words::WordClass;

/// Keywords and kernel calls come after all declared names.
const LAST_RANK: u8 = 9;

pub struct Completions {
    /// What a suggestion replaces.
    pub range: Range<usize>,
    pub suggestions: Vec<Suggestion>,
}

#[derive(Debug, Clone)]
pub struct Suggestion {
    pub text: String,
    pub kind: Kind,
    /// One line that shows how it is used.
    pub detail: String,
    /// Markdown.
    pub comment: String,
    /// The lower, the likelier.
    pub rank: u8,
}

impl Index {
    pub fn complete(&self, point: Point) -> Completions {
        let forms = self.forms(point.file);
        let cursor = Cursor::new(&forms, point);
        let text = &self.sources[point.file].text;
        let is_letter = |letter: char| !letter.is_whitespace() && !"()[]{}\"',;@`".contains(letter);
        let mut range = run_at(text, point.offset, is_letter);
        let mut menu = Menu {
            index: self,
            cursor: &cursor,
            found: Vec::new(),
        };
        match cursor.token.map(|token| &token.kind) {
            _ if cursor.is_in_comment(self) => {}
            Some(FormKind::Text(..) | FormKind::Number(_)) => {}
            Some(FormKind::Said(_)) => {
                range = run_at(text, point.offset, char::is_alphanumeric);
                menu.words(WordClass::all());
            }
            _ if text[range.clone()].starts_with('#') => {
                range.start = point.offset.min(range.start + 1);
                menu.members(None, |_, name| Some(name.into()));
            }
            _ => menu.fill(),
        }
        let mut suggestions = menu.found;
        suggestions.sort_by(|a, b| (&a.text, a.rank).cmp(&(&b.text, b.rank)));
        suggestions.dedup_by(|later, first| later.text == first.text);
        Completions { range, suggestions }
    }
}

struct Menu<'a> {
    index: &'a Index,
    cursor: &'a Cursor<'a>,
    found: Vec<Suggestion>,
}

impl Menu<'_> {
    fn fill(&mut self) {
        let Menu { index, cursor, .. } = *self;
        let owner = index.owner(cursor);
        let is_in_object = (cursor.around.first().and_then(|form| form.headed()))
            .is_some_and(|(head, _)| matches!(head.text, "class" | "instance"));
        let only = |wanted| move |kind, name: &str| (kind == wanted).then(|| name.to_owned());
        if let Some(kind) = index.asset_kind(cursor) {
            return self.assets(kind);
        }
        match (cursor.around.len(), cursor.head(0), cursor.position) {
            (0, ..) => {}
            (1, _, 0) => self.keywords(&[Standing::TopLevel, Standing::TopLevelOrMember]),
            (1, _, 2) if is_in_object => self.plain("of", Kind::Keyword),
            (1, _, 3) if is_in_object => self.symbols(|kind| kind == Kind::Class),
            (1, Some("define" | "public" | "local" | "global"), 2..) => self.values(),
            (1, Some("procedure"), 2..) => self.values(),
            (1, ..) => {}
            (2, _, 0) if is_in_object => {
                self.keywords(&[Standing::Member, Standing::TopLevelOrMember]);
            }
            (_, _, 0) if cursor.signature_of() == Some("method") => {
                let above = owner.and_then(|owner| index.objects[owner].superclass);
                self.members(above, only(Kind::Method));
            }
            _ if cursor.signature_of().is_some() => {}
            _ if cursor.is_at_property_name() => self.members(owner, only(Kind::Property)),
            (_, Some("room"), 1) if index.has_conveniences() => self.rooms(),
            (2, Some("from" | "exit"), 1) => self.rooms(),
            (2.., Some("verb"), 1) if index.has_conveniences() => self.words(WordClass::VERB),
            _ if index.is_at_verb(cursor) => {
                self.words(WordClass::VERB);
                self.keywords(&[Standing::AmongVerbs]);
                if cursor.position > 1 {
                    self.words(WordClass::PREPOSITION);
                    self.symbols(|kind| kind == Kind::Instance);
                }
            }
            _ if cursor.is_at_head() => {
                self.symbols(|kind| kind != Kind::Define);
                self.own_properties();
                self.keywords(&[Standing::Code, Standing::Value]);
                self.kernel_calls();
            }
            (_, _, 1) if self.begins_with_receiver() => self.messages(),
            _ => {
                self.values();
                if (cursor.items.get(1))
                    .is_some_and(|form| matches!(form.kind, FormKind::Message(_)))
                {
                    self.messages();
                }
            }
        }
    }

    /// Whether the form begins with a value, and not with a keyword or a procedure.
    fn begins_with_receiver(&self) -> bool {
        let Menu { index, cursor, .. } = *self;
        let Some([head, ..]) = cursor.around.last().and_then(|form| form.list()) else {
            return false;
        };
        let is_clause = matches!(
            cursor.head(1),
            Some("cond" | "switch" | "switchto" | "choose")
        );
        let Some(name) = head.name() else {
            return !is_clause && Form::list(head).is_some();
        };
        let is_value = |(span, symbol): (Span, super::Symbol)| {
            !matches!(symbol.kind, Kind::Procedure | Kind::Define) && index.name(span) == name.text
        };
        let is_property = |owner| {
            let mut members = index.inherited(owner, name.text);
            members.any(|span| index.symbols[&span].kind == Kind::Property)
        };
        let is_form = keywords::all(index.environment.dialect)
            .any(|keyword| !keyword.standing.is_bare() && keyword.name() == name.text);
        !is_clause
            && !is_form
            && (matches!(name.text, "self" | "super")
                || index.visible(cursor).any(is_value)
                || index.owner(cursor).is_some_and(is_property))
    }

    fn values(&mut self) {
        self.symbols(|kind| kind != Kind::Procedure);
        self.own_properties();
        self.keywords(&[Standing::Value]);
    }

    fn own_properties(&mut self) {
        if let Some(owner) = self.index.owner(self.cursor) {
            let property = |kind, name: &str| (kind == Kind::Property).then(|| name.to_owned());
            self.members(Some(owner), property);
        }
    }

    fn messages(&mut self) {
        let receiver = self.index.receiver(self.cursor);
        self.members(receiver, |_, name| Some(format!("{name}:")));
    }

    /// Those of one object, the nearest class's first; or with no object, those of all.
    fn members(&mut self, object: Option<ObjectId>, text: impl Fn(Kind, &str) -> Option<String>) {
        let index = self.index;
        let objects: Vec<_> = match object {
            Some(object) => index.lineage(object).collect(),
            None => (0..index.objects.len()).collect(),
        };
        let mut seen = rustc_hash::FxHashSet::default();
        for span in objects
            .into_iter()
            .flat_map(|id| &index.objects[id].members)
        {
            let name = index.name(*span);
            if let (true, Some(text)) = (seen.insert(name), text(index.symbols[span].kind, name)) {
                self.symbol(*span, text, 1);
            }
        }
    }

    fn symbols(&mut self, is_wanted: impl Fn(Kind) -> bool) {
        let Menu { index, cursor, .. } = *self;
        for (span, symbol) in index.visible(cursor) {
            // A format marks the names that are its own with `$`.
            let is_inner =
                index.sources[span.file()].map.is_some() && index.name(span).contains('$');
            if is_wanted(symbol.kind) && !is_inner {
                let rank = index.distance(span, symbol, cursor);
                self.symbol(span, index.name(span).into(), rank);
            }
        }
    }

    fn rooms(&mut self) {
        let index = self.index;
        for span in index.rooms() {
            self.symbol(span, index.name(span).into(), 0);
        }
    }

    fn symbol(&mut self, span: Span, text: String, rank: u8) {
        self.found.push(Suggestion {
            text,
            kind: self.index.symbols[&span].kind,
            detail: self.index.heading(span),
            comment: self.index.comment(span),
            rank,
        });
    }

    fn keywords(&mut self, standings: &[Standing]) {
        let keywords = keywords::all(self.index.environment.dialect);
        let wanted = keywords.filter(|keyword| standings.contains(&keyword.standing));
        self.found.extend(wanted.map(|keyword| Suggestion {
            text: keyword.name().into(),
            kind: Kind::Keyword,
            detail: keyword.usage.into(),
            comment: keyword.meaning.into(),
            rank: LAST_RANK,
        }));
    }

    fn kernel_calls(&mut self) {
        let edition = self.index.environment.edition;
        let works = |call: &KernelCall| edition != Edition::Sci11 || !call.needs_parser();
        let calls = KernelCall::all(edition).filter(works);
        self.found.extend(calls.map(|call| Suggestion {
            text: call.to_string(),
            kind: Kind::KernelCall,
            detail: call.usages(edition)[0].written(call),
            comment: call.usages(edition)[0].meaning.into(),
            rank: LAST_RANK,
        }));
    }

    fn assets(&mut self, kind: AssetKind) {
        let assets = self.index.environment.assets.keys();
        for (_, name) in assets.filter(|(other, _)| *other == kind) {
            match name.contains(' ') {
                true => self.plain(&format!("\"{name}\""), Kind::Asset),
                false => self.plain(name, Kind::Asset),
            }
        }
    }

    fn words(&mut self, classes: WordClass) {
        for (spelling, word) in &self.index.environment.vocabulary.words {
            if word.class.intersects(classes) {
                self.plain(spelling, Kind::Word);
            }
        }
    }

    fn plain(&mut self, text: &str, kind: Kind) {
        self.found.push(Suggestion {
            text: text.into(),
            kind,
            detail: String::new(),
            comment: String::new(),
            rank: 0,
        });
    }
}
