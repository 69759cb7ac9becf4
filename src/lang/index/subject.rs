//! What the token at a point stands for, and what class of object a form gives.

use std::ops::Range;

use super::cursor::{Cursor, run_at};
use super::keywords::{self, Keyword, Standing};
use super::{Index, Kind, Point, Symbol};
use crate::lang::check::LIBRARY_GLOBALS;
use crate::lang::form::{Form, FormKind, Name};
use crate::lang::ir::ObjectId;
use crate::lang::parse::written_forms;
use crate::lang::source::{FileId, Span};
use crate::lang::{AssetKind, Dialect, Origin, Source};
use crate::resource::kernel_call::KernelCall;

/// How many variables a value is followed through, to learn its class.
const HOPS: usize = 2;
/// How many of a variable's assignments are looked at. Each costs a parse.
const ASSIGNMENTS: usize = 6;

pub enum Subject {
    Symbol(Span),
    /// A property or a method, with the object that has it if that is known.
    Member(Option<ObjectId>, String),
    /// The script or header that `use` or `include` names.
    File(FileId),
    Kernel(KernelCall),
    Keyword(&'static Keyword),
    Asset(AssetKind, String),
    /// One of the parser's words.
    Word(String),
}

impl Index {
    pub(super) fn forms(&self, file: FileId) -> Vec<Form> {
        written_forms(&self.sources, file, self.environment.dialect)
    }

    pub(super) fn has_conveniences(&self) -> bool {
        self.environment.dialect == Dialect::Underbits
    }

    /// Also gives the token's range.
    pub(super) fn subject(&self, point: Point) -> Option<(Range<usize>, Subject)> {
        let forms = self.forms(point.file);
        let cursor = Cursor::new(&forms, point);
        let token = cursor.token?;
        if let Some(kind) = self.asset_kind(&cursor) {
            return Some((token.span.range(), Subject::Asset(kind, token.file_name()?)));
        }
        let subject = match &token.kind {
            _ if matches!(cursor.head(0), Some("use" | "include")) && cursor.position == 1 => {
                let extension = if cursor.head(0) == Some("use") {
                    ".sc"
                } else {
                    ""
                };
                let name = self.name(token.span).trim_matches('"').to_owned() + extension;
                let mut names = self.sources.iter().map(Source::name);
                Subject::File(names.position(|own| own.eq_ignore_ascii_case(&name))?)
            }
            FormKind::Message(name) => Subject::Member(self.receiver(&cursor), name.to_string()),
            FormKind::Selector(name) => Subject::Member(None, name.to_string()),
            FormKind::Said(_) => {
                let text = &self.sources[point.file].text;
                let word = run_at(text, point.offset, char::is_alphanumeric);
                return Some((word.clone(), Subject::Word(text[word].into())));
            }
            _ => self.named(token.name()?, &cursor)?,
        };
        Some((token.span.range(), subject))
    }

    /// The kind of asset whose name belongs at the cursor.
    pub(super) fn asset_kind(&self, cursor: &Cursor<'_>) -> Option<AssetKind> {
        let is_send = (cursor.token).is_some_and(|form| matches!(form.kind, FormKind::Message(_)));
        let is_in_place = cursor.position == 1 && !is_send && cursor.signature_of().is_none();
        let head = (cursor.head(0)).filter(|_| is_in_place && self.has_conveniences());
        head?.parse().ok()
    }

    /// Whether one of the verbs or things of an `on` belongs at the cursor.
    pub(super) fn is_at_verb(&self, cursor: &Cursor<'_>) -> bool {
        let is_verb = |form: &Form| form.name().is_some() && !form.is("when");
        cursor.around.len() == 2
            && cursor.head(0) == Some("on")
            && cursor.position > 0
            && cursor.items[..cursor.position].iter().all(is_verb)
    }

    fn named(&self, name: Name<'_>, cursor: &Cursor<'_>) -> Option<Subject> {
        let owner = self.owner(cursor);
        let member = |object| Subject::Member(object, name.text.into());
        if cursor.signature_of() == Some("method") && cursor.position == 0 {
            // The method itself is in plain sight. The one that it replaces is not.
            let above = owner.and_then(|owner| self.objects[owner].superclass);
            let replaced = above.filter(|&above| self.inherited(above, name.text).next().is_some());
            return Some(member(replaced.or(owner)));
        }
        if let Some(&symbol) = self.uses.get(&name.span) {
            return Some(Subject::Symbol(symbol));
        }
        if cursor.is_at_property_name() {
            return Some(member(owner));
        }
        if self.symbols.contains_key(&name.span) {
            return Some(Subject::Symbol(name.span));
        }
        let is_send = matches!(
            cursor.items.get(1).map(|form| &form.kind),
            Some(FormKind::Message(_))
        );
        let is_call = cursor.is_at_head() && !is_send;
        let keyword = keywords::all(self.environment.dialect).find(|known| {
            let is_in_place = match known.standing {
                Standing::Value => !is_call,
                Standing::AmongVerbs => self.is_at_verb(cursor),
                Standing::TopLevel => is_call && cursor.around.len() == 1,
                Standing::Member => is_call && cursor.around.len() == 2,
                Standing::TopLevelOrMember | Standing::Code => is_call,
            };
            is_in_place && known.name() == name.text
        });
        if let Some(keyword) = keyword {
            let object = self.class_of(cursor.token?, cursor, 0);
            return Some(match (name.text, object) {
                ("self" | "super", Some(id))
                    if self.symbols.contains_key(&self.objects[id].name) =>
                {
                    Subject::Symbol(self.objects[id].name)
                }
                _ => Subject::Keyword(keyword),
            });
        }
        if is_call && let Some(call) = KernelCall::named(self.environment.edition, name.text) {
            return Some(Subject::Kernel(call));
        }
        // The compiler did not get to it: it is in a define, or in faulty code.
        let symbol = self.nearest_named(name.text, cursor);
        let is_thing = |span| cursor.position > 1 && self.symbols[&span].object.is_some();
        if self.is_at_verb(cursor) && !symbol.is_some_and(is_thing) {
            return Some(Subject::Word(name.text.into()));
        }
        let is_in_frame = symbol.is_some_and(|span| self.symbols[&span].is_in_frame());
        match owner.filter(|&owner| self.inherited(owner, name.text).next().is_some()) {
            Some(owner) if !is_in_frame && !is_call => Some(member(Some(owner))),
            _ => symbol.map(Subject::Symbol),
        }
    }

    /// The class or instance that the cursor is in.
    pub(super) fn owner(&self, cursor: &Cursor<'_>) -> Option<ObjectId> {
        let (_, items) = cursor.around.first()?.headed()?;
        let symbol = self.symbols.get(&items.first()?.span)?;
        (symbol.object).filter(|_| matches!(symbol.kind, Kind::Class | Kind::Instance))
    }

    /// The symbols that a bare name could mean at the cursor, but for properties.
    pub(super) fn visible(&self, cursor: &Cursor<'_>) -> impl Iterator<Item = (Span, Symbol)> {
        let file = cursor.point.file;
        let routine = cursor.routine().map_or(0..0, |form| form.span.range());
        let symbols = self.symbols.iter().map(|(&span, &symbol)| (span, symbol));
        symbols.filter(move |(span, symbol)| match symbol.kind {
            Kind::Method | Kind::Property => false,
            _ if symbol.is_in_frame() => {
                span.file() == file && routine.contains(&span.range().start)
            }
            _ => symbol.is_shared || span.file() == file,
        })
    }

    fn nearest_named(&self, name: &str, cursor: &Cursor<'_>) -> Option<Span> {
        let namesakes = (self.visible(cursor)).filter(|&(span, _)| self.name(span) == name);
        let nearest = namesakes.min_by_key(|&(span, symbol)| self.distance(span, symbol, cursor));
        Some(nearest?.0)
    }

    /// 0 for the routine's own names, then the file's, the game's and the library's.
    pub(super) fn distance(&self, span: Span, symbol: Symbol, cursor: &Cursor<'_>) -> u8 {
        match self.sources[span.file()].origin {
            _ if symbol.is_in_frame() => 0,
            _ if span.file() == cursor.point.file => 1,
            Origin::Game if span.file() >= self.header_count => 2,
            Origin::Game => 3,
            Origin::Library => 4,
        }
    }

    /// The object, or class of object, that gets the messages of the form around the cursor.
    pub(super) fn receiver(&self, cursor: &Cursor<'_>) -> Option<ObjectId> {
        self.class_of(cursor.items.first()?, cursor, HOPS)
    }

    fn class_of(&self, form: &Form, cursor: &Cursor<'_>, hops: usize) -> Option<ObjectId> {
        if let Some([head, rest @ ..]) = form.list() {
            let last_message = rest.iter().rev().find_map(|form| match &form.kind {
                FormKind::Message(name) => Some(&**name),
                _ => None,
            });
            return match (last_message, rest) {
                (Some("new" | "myself" | "yourself"), _) => self.class_of(head, cursor, hops),
                (None, [original]) if head.is("Clone") => self.class_of(original, cursor, hops),
                _ => None,
            };
        }
        let name = form.name()?;
        let span = match name.text {
            "self" => return self.owner(cursor),
            "super" => return self.objects[self.owner(cursor)?].superclass,
            _ => self.uses.get(&name.span).copied(),
        };
        let span = span.or_else(|| self.nearest_named(name.text, cursor))?;
        match self.symbols[&span] {
            Symbol {
                kind: Kind::Class | Kind::Instance,
                object,
                ..
            } => object,
            _ => self.class_held_in(span, hops.checked_sub(1)?),
        }
    }

    /// A guess at what a variable holds: the nearest class that fits all that it is given.
    fn class_held_in(&self, variable: Span, hops: usize) -> Option<ObjectId> {
        let before = |span: Span| self.sources[span.file()].text[..span.range().start].trim_end();
        if self.symbols[&variable].kind == Kind::Parameter
            && before(variable).ends_with("(handleEvent")
        {
            return self.class_named("Event");
        }
        let assignments = (self.uses_of(variable)).filter(|&span| before(span).ends_with("(="));
        let classes = assignments.take(ASSIGNMENTS).filter_map(|span| {
            let forms = self.forms(span.file());
            let cursor = Cursor::new(&forms, self.point(span.file(), span.range().start)?);
            self.class_of(cursor.items.get(2)?, &cursor, hops)
        });
        let shared_class = |one: ObjectId, other: ObjectId| {
            (self.lineage(one)).find(|above| self.lineage(other).any(|id| id == *above))
        };
        let guess = (classes.map(Some)).reduce(|one, other| shared_class(one?, other?));
        let promised = LIBRARY_GLOBALS.iter().find(|(global, _)| {
            self.sources[variable.file()].origin == Origin::Library
                && self.name(variable) == *global
        });
        (promised.and_then(|(_, class)| self.class_named(class))).or(guess.flatten())
    }
}

impl Symbol {
    fn is_in_frame(self) -> bool {
        matches!(self.kind, Kind::Parameter | Kind::Temporary)
    }
}
