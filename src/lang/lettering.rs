//! Sees to it that text shows as it was written: in full, and with a glyph for each character.

use std::collections::{BTreeMap, BTreeSet};

use super::form::{Form, FormKind};
use super::report::Report;
use super::source::Span;
use super::{AssetKind, Origin, Source};
use crate::resource::text;

/// The font of all text that names no other.
const SYSTEM_FONT: &str = "system";
/// Text that is handed straight to these is never drawn.
const NOT_DRAWING: [&str; 10] = [
    "StrCmp",
    "StrLen",
    "StrAt",
    "FileIO",
    "FOpen",
    "FPuts",
    "Trace",
    "room",
    "SceneText",
    "SceneHolds",
];

/// `fonts` has the characters of each font.
pub fn letter(
    forms: &mut [Form],
    sources: &[Source],
    fonts: &BTreeMap<String, BTreeSet<u8>>,
    report: &mut Report<'_>,
) {
    let mut lettering = Lettering {
        sources,
        fonts,
        usual_fonts: BTreeSet::from([SYSTEM_FONT.into()]),
        uses: BTreeMap::new(),
    };
    lettering.visit(forms);
    lettering.report(report);
}

struct Lettering<'a> {
    sources: &'a [Source],
    fonts: &'a BTreeMap<String, BTreeSet<u8>>,
    /// With those that are ever made the `userFont`.
    usual_fonts: BTreeSet<String>,
    /// The first text with each character, for each font that stands beside a text, and for none.
    uses: BTreeMap<Option<String>, [Option<Span>; 256]>,
}

fn font_named(form: &Form) -> Option<String> {
    match form.list()? {
        [head, name] if head.is("font") => name.file_name(),
        _ => None,
    }
}

impl Lettering<'_> {
    fn visit(&mut self, items: &mut [Form]) {
        // A panel's parts have fonts of their own, with a glyph for every character.
        let is_part = |name: &Form| {
            name.name()
                .is_some_and(|name| name.text.starts_with("part$"))
        };
        if matches!(items, [head, name, ..] if head.is("instance") && is_part(name)) {
            return;
        }
        let mut font = items.iter().find_map(font_named);
        if matches!(items, [set, variable, _] if set.is("=") && variable.is("userFont")) {
            self.usual_fonts.extend(font.take());
        }
        let head = items.first().and_then(Form::name).map(|head| head.text);
        let draws = |head: &str| !NOT_DRAWING.contains(&head) && head.parse::<AssetKind>().is_err();
        let is_text = |item: &Form| matches!(item.kind, FormKind::Text(..));
        let is_drawn = items.iter().any(is_text) && head.is_none_or(draws);
        for item in items {
            match &mut item.kind {
                FormKind::List(inner) | FormKind::Array(inner) => self.visit(inner),
                FormKind::Text(bytes, _) if is_drawn => {
                    let source = self.sources.get(item.span.file());
                    if source.is_some_and(|source| source.origin == Origin::Game) {
                        let printed = |&code: &u8| code >= b' ' && code != text::JOINER;
                        let uses = self.uses.entry(font.clone());
                        let uses = uses.or_insert_with(|| [None; 256]);
                        for code in bytes.iter().copied().filter(printed) {
                            uses[usize::from(code)].get_or_insert(item.span);
                        }
                    }
                    *bytes = text::kept_whole(bytes).into();
                }
                _ => {}
            }
        }
    }

    /// It is only a warning where the text may be meant for another font, which has the glyph.
    fn report(&self, report: &mut Report<'_>) {
        let mut gaps = BTreeMap::<_, (Span, Vec<u8>, bool)>::new();
        let uses = self.uses.iter().flat_map(|(beside, spans)| {
            let codes = (0..=u8::MAX).zip(spans);
            codes.filter_map(move |(code, span)| Some((beside, code, (*span)?)))
        });
        for (beside, code, span) in uses {
            let is_certain = beside.is_some() || !self.fonts.values().any(|it| it.contains(&code));
            let usual = self.usual_fonts.iter().filter(|_| beside.is_none());
            for name in beside.iter().chain(usual) {
                if self.fonts.get(name).is_some_and(|it| !it.contains(&code)) {
                    let place = (name, span.file(), span.range().start);
                    let gap = gaps.entry(place).or_insert((span, Vec::new(), false));
                    gap.1.push(code);
                    gap.2 |= is_certain;
                }
            }
        }
        for ((name, ..), (span, codes, is_certain)) in gaps {
            let listed = codes.iter().map(|&it| format!("`{}`", text::decode(&[it])));
            let listed = Vec::from_iter(listed).join(", ");
            let title = format!("the font `{name}` has no {listed}");
            let entry = match is_certain {
                true => report.error(span, title),
                false => report.warning(span, title),
            };
            entry.hint(format!(
                "reword the text, or draw the glyph: in art/{name}.font.png, `{}` goes in column \
                 {} of row {}, counted from 1",
                text::decode(&codes[..1]),
                codes[0] % 16 + 1,
                codes[0] / 16 + 1,
            ));
        }
    }
}
