//! Numbers the names of properties and methods.

use rustc_hash::FxHashMap;

use super::Symbols;
use crate::lang::Origin;
use crate::lang::form::Name;
use crate::lang::ir::Selector;
use crate::lang::report::Report;
use crate::resource::Edition;

/// The properties that every object begins with.
pub const HEADER: [&str; 4] = ["species", "superClass", "-info-", "name"];

/// The same in SCI1.1, where the words that describe an object count among its properties.
const SCI11_HEADER: [&str; 9] = [
    "-objID-",
    "-size-",
    "-propDict-",
    "-methDict-",
    "-classScript-",
    "-script-",
    "-super-",
    "-info-",
    "name",
];

pub fn header(edition: Edition) -> &'static [&'static str] {
    match edition {
        Edition::Early | Edition::Late => &HEADER,
        Edition::Sci11 => &SCI11_HEADER,
    }
}

/// ScummVM tells versions of SCI apart by whether a game has these.
const TELLTALES: [(&str, &str); 3] = [
    ("cantBeHere", "it inverts the result of `CanBeHere`"),
    (
        "nodePtr",
        "it stops unless there is a class `Sound` with a method `play`",
    ),
    (
        "printLang",
        "it crashes unless the game object has this property",
    ),
];

/// The number of each selector, and who first declared it.
pub type Selectors<'a> = FxHashMap<&'a str, (Selector, Origin)>;

impl<'a> Symbols<'a> {
    pub(super) fn number_selectors(&mut self, report: &mut Report<'_>) {
        for name in &self.input.environment.selectors {
            // Sierra's tables give all unused numbers the same name.
            if !self.add_selector(name, Origin::Library) {
                self.game.selectors.push(name);
            }
        }
        // ScummVM does not start if the number of `doit` needs more than a byte.
        for name in header(self.game.edition).iter().chain(&["doit"]) {
            self.add_selector(name, Origin::Library);
        }
        if self.game.edition == Edition::Sci11 {
            // Without it, ScummVM gives DoSound the functions of SCI0.
            self.add_selector("nodePtr", Origin::Library);
            if !self.is_companion() {
                let superclass = self.selectors["-super-"];
                self.selectors.insert("superClass", superclass);
            }
        }
        let declarations = self.input.declarations;
        let properties = declarations
            .objects
            .iter()
            .flat_map(|object| &object.properties);
        let methods = declarations
            .routines
            .iter()
            .filter(|routine| routine.is_method);
        let mut names: Vec<Name<'a>> = (properties.map(|&(name, _)| name))
            .chain(methods.map(|method| method.name))
            .chain(declarations.selectors.iter().copied())
            .collect();
        names.sort_by_key(|name| (self.origin(name.span), name.span));
        for name in names {
            if self.add_selector(name.text, self.origin(name.span))
                && let Some((_, effect)) = TELLTALES
                    .iter()
                    .find(|(telltale, _)| *telltale == name.text)
            {
                (report.warning(
                    name.span,
                    format!(
                        "ScummVM gives the name `{}` a meaning of its own",
                        name.text
                    ),
                ))
                .hint(format!("if a game has this selector, {effect}"));
            }
        }
    }

    /// Returns whether it is new.
    fn add_selector(&mut self, name: &'a str, origin: Origin) -> bool {
        let is_new = self.selector(name).is_none();
        if is_new {
            self.selectors
                .insert(name, (self.game.selectors.len(), origin));
            self.game.selectors.push(name);
        }
        is_new
    }

    pub(super) fn selector(&self, name: &str) -> Option<Selector> {
        let named = self.selectors.get(name).map(|&(selector, _)| selector);
        // Decompiled source calls a selector without a name `sel_N`.
        named.or_else(|| {
            let number = name.strip_prefix("sel_")?.parse().ok()?;
            let known = self.input.environment.selectors.len();
            (number < known.min(self.game.selectors.len())).then_some(number)
        })
    }
}
