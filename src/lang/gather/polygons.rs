//! `(&getpoly "rock")`: code that makes a polygon which SCI Companion's picture editor has drawn.

use std::collections::BTreeMap;

use crate::lang::builder::Builder;
use crate::lang::form::{Form, FormKind};
use crate::lang::report::Report;

pub const KEYWORD: &str = "&getpoly";

/// In the order of their numbers. The script need not include the header that defines them.
const TYPES: [&str; 4] = [
    "PTotalAccess",
    "PNearestAccess",
    "PBarredAccess",
    "PContainedAccess",
];

/// The polygons of one script.
pub struct Polygons<'f> {
    script: u16,
    /// The type and the coordinates of each, by name. The name of the default one is empty.
    found: BTreeMap<String, (usize, &'f [Form])>,
}

impl<'f> Polygons<'f> {
    /// `header` has the forms of the script's `.shp` file: `(local [P_rock 9] = [1 type 3 x y ...])`.
    pub fn new(script: u16, header: &'f [Form]) -> Self {
        let locals = header.iter().filter_map(Form::headed);
        let arrays = locals.flat_map(|(_, items)| items.windows(3).filter_map(array));
        let default = format!("Default{script}");
        let named = arrays.filter_map(|(name, values)| {
            let name = name.strip_prefix("P_")?;
            let name = if name == default { "" } else { name };
            Some((plain(name), first_polygon(values)?))
        });
        Polygons {
            script,
            found: named.collect(),
        }
    }

    pub fn replace_in(&self, form: &mut Form, report: &mut Report<'_>) {
        let at = Builder(form.short_span());
        if let Some((_, items)) = form.headed().filter(|(head, _)| head.text == KEYWORD) {
            *form = self.code(at, items, report).unwrap_or(at.nothing());
        } else if let FormKind::List(items) | FormKind::Array(items) = &mut form.kind {
            items
                .iter_mut()
                .for_each(|item| self.replace_in(item, report));
        }
    }

    fn code(&self, at: Builder, items: &[Form], report: &mut Report<'_>) -> Option<Form> {
        let [
            item @ Form {
                kind: FormKind::Text(..),
                ..
            },
        ] = items
        else {
            (report.error(at.0, "`&getpoly` needs a polygon's name in quotes"))
                .hint("write it without `P_`, or `\"\"` for the default one");
            return None;
        };
        let name = plain(&item.file_name()?);
        let Some(&(kind, points)) = self.found.get(&name) else {
            let title = match &name[..] {
                "" => format!("poly/{}.shp has no default polygon", self.script),
                _ => format!("poly/{}.shp has no polygon `{name}`", self.script),
            };
            (report.error(item.span, title)).suggest(&name, self.found.keys().map(String::as_str));
            return None;
        };
        let points = Vec::from_iter(points.iter().map(|point| at.form(point.kind.clone())));
        let template = "((Polygon new:) type: <0> init: <1> yourself:)";
        Some(at.template(template, &[&[at.number(kind)], &points]))
    }
}

/// In quotes, an underscore has become a space.
fn plain(name: &str) -> String {
    name.replace(' ', "_")
}

/// Reads `[name size] = [values]`.
fn array(forms: &[Form]) -> Option<(&str, &[Form])> {
    match (&forms[0].kind, &forms[2].kind) {
        (FormKind::Array(name), FormKind::Array(values)) if forms[1].is("=") => {
            Some((name.first()?.name()?.text, values))
        }
        _ => None,
    }
}

/// The values count the polygons, and then give each one's type, its count of points, and those.
fn first_polygon(values: &[Form]) -> Option<(usize, &[Form])> {
    let number = |form: &Form| match form.kind {
        FormKind::Number(number) => usize::try_from(number).ok(),
        _ => TYPES.iter().position(|name| form.is(name)),
    };
    let [_, kind, count, points @ ..] = values else {
        return None;
    };
    Some((number(kind)?, points.get(..2 * number(count)?)?))
}
