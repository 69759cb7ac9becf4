//! Classes and instances: who descends from whom, and what each holds.

use std::collections::BTreeMap;

use super::names::Reach;
use super::selectors;
use super::{Symbols, Value};
use crate::lang::check::check_pattern;
use crate::lang::form::Name;
use crate::lang::ir::{Export, Literal, Object, ObjectId, Property, RoutineId};
use crate::lang::parse::literal::encode;
use crate::lang::report::Report;
use crate::lang::source::Span;
use crate::lang::{Diagnostic, limits};
use crate::resource::Edition;
use crate::resource::script::header;

/// ScummVM takes the game object's name for the game's identity, and starts no unknown game.
const GAME_NAME: &[u8] = b"sci-fanmade";

impl<'a> Symbols<'a> {
    pub(super) fn declare_objects(&mut self, report: &mut Report<'_>) {
        for (id, declared) in self.input.declarations.objects.iter().enumerate() {
            let reach = if declared.is_class {
                Reach::Everywhere
            } else {
                Reach::IfUnique
            };
            self.values
                .declare(declared.name, Value::Object(id), reach, report);
            self.game.objects.push(Object {
                name: declared.name.text,
                span: declared.name.span,
                script: 0,
                class_number: declared.is_class.then_some(0),
                superclass: None,
                property_count: selectors::header(self.game.edition).len(),
                properties: BTreeMap::new(),
                methods: BTreeMap::new(),
            });
        }
    }

    /// A script's classes take the numbers that it had in an earlier build, and then new ones.
    pub(super) fn number_classes(&mut self) {
        let mut table = self.input.environment.class_scripts.clone();
        let mut kept: BTreeMap<u16, Vec<usize>> = BTreeMap::new();
        for (number, &script) in table.iter().enumerate().rev() {
            kept.entry(script).or_default().push(number);
        }
        for id in 0..self.game.objects.len() {
            let script = self.script_of(self.game.objects[id].span);
            if let Some(number) = &mut self.game.objects[id].class_number {
                *number = kept.get_mut(&script).and_then(Vec::pop).unwrap_or_else(|| {
                    table.push(script);
                    table.len() - 1
                }) as u16;
            }
        }
        self.game.class_scripts = table;
    }

    /// Sets each superclass, and returns the objects with every class before its heirs.
    pub(super) fn link_objects(&mut self, report: &mut Report<'_>) -> Vec<ObjectId> {
        let declared = &self.input.declarations.objects;
        let mut heirs = vec![Vec::new(); declared.len()];
        let mut order = Vec::new();
        for (id, object) in declared.iter().enumerate() {
            self.game.objects[id].superclass =
                object.superclass.and_then(|name| self.class(name, report));
            match self.game.objects[id].superclass {
                Some(superclass) => heirs[superclass].push(id),
                None => order.push(id),
            }
        }
        let mut depths = vec![None; declared.len()];
        let mut next = 0;
        while let Some(&id) = order.get(next) {
            let object = &mut self.game.objects[id];
            let mut depth = object
                .superclass
                .and_then(|class| depths[class])
                .map_or(0, |depth| depth + 1);
            if depth > limits::ANCESTORS {
                report.unreadable(
                    object.span,
                    format!(
                        "`{}` has more than {} classes above it",
                        object.name,
                        limits::ANCESTORS
                    ),
                );
                (object.superclass, depth) = (None, 0);
            }
            depths[id] = Some(depth);
            order.append(&mut heirs[id]);
            next += 1;
        }
        let unreached: Vec<_> = (0..declared.len())
            .filter(|&id| depths[id].is_none())
            .collect();
        self.break_cycles(&unreached, report);
        order.extend(unreached);
        order
    }

    /// No root class leads to these objects, so each is in a cycle or below one.
    fn break_cycles(&mut self, unreached: &[ObjectId], report: &mut Report<'_>) {
        let mut reached_from = BTreeMap::new();
        for &start in unreached {
            let mut next = Some(start);
            while let Some(id) = next {
                let object = &mut self.game.objects[id];
                if reached_from.get(&id) == Some(&start) {
                    report.unreadable(
                        object.span,
                        format!("the class `{}` descends from itself", object.name),
                    );
                }
                reached_from.entry(id).or_insert(start);
                next = object.superclass.take();
            }
        }
    }

    fn class(&self, name: Name<'_>, report: &mut Report<'_>) -> Option<ObjectId> {
        let is_class = |id: ObjectId| self.game.objects[id].class_number.is_some();
        let used = (self.values).in_scope(
            name,
            |value| matches!(value, Value::Object(id) if is_class(id)),
            report,
        );
        if let Some(Value::Object(class)) = used.or_else(|| self.values.everywhere(name)) {
            report.mention(name.span, self.game.objects[class].span);
            return Some(class);
        }
        match self.values.anywhere(name.text) {
            Some(instance) => report
                .error(
                    name.span,
                    format!("`{}` is an instance, not a class", name.text),
                )
                .also(instance, "declared here"),
            None => (report.unknown(name.span, format!("unknown class `{}`", name.text))).suggest(
                name.text,
                (self.game.objects.iter())
                    .filter_map(|object| object.class_number.and(Some(object.name))),
            ),
        };
        None
    }

    /// Whether all of an object's ancestors are known, and so all that it inherits.
    pub(super) fn is_whole(&self, mut object: ObjectId) -> bool {
        while let Some(superclass) = self.game.objects[object].superclass {
            object = superclass;
        }
        self.input.declarations.objects[object].superclass.is_none()
    }

    pub(super) fn find_game_object(&mut self, report: &mut Report<'_>) {
        // There it is whatever script 0 exports first.
        if self.is_companion() {
            return;
        }
        for (id, object) in self.game.objects.iter().enumerate() {
            if object.class_number.is_some()
                || !self
                    .game
                    .lineage(id)
                    .skip(1)
                    .any(|class| class.name == "Game")
            {
                continue;
            }
            match self.game_object {
                Some(first) => {
                    (report.error(object.span, "there can be only one instance of `Game`"))
                        .also(self.game.objects[first].span, "this is the other");
                }
                None => self.game_object = Some(id),
            }
        }
    }

    pub(super) fn place_objects(&mut self, ancestors_first: &[ObjectId]) {
        // Loading an instance may load another script, which may need this one's classes.
        let mut order = ancestors_first.to_vec();
        order.sort_by_key(|&id| self.game.objects[id].class_number.is_none().then_some(id));
        for id in order {
            let span = self.game.objects[id].span;
            self.game.objects[id].script = self.script_of(span);
            self.script_at(span).objects.push(id);
        }
    }

    pub(super) fn add_members(&mut self, ancestors_first: &[ObjectId], report: &mut Report<'_>) {
        let declarations = self.input.declarations;
        let mut methods = vec![Vec::new(); declarations.objects.len()];
        for (id, routine) in declarations.routines.iter().enumerate() {
            if let (true, Some(owner)) = (routine.is_method, routine.owner) {
                methods[owner].push(id);
            }
        }
        let mut values = report.each(declarations.objects.len(), |id, report| {
            let written = declarations.objects[id].properties.iter();
            Vec::from_iter(written.map(|(_, value)| self.literal(value, report)))
        });
        for &id in ancestors_first {
            self.add_header(id, report);
            let mut seen = BTreeMap::new();
            let written = declarations.objects[id].properties.iter();
            for (&(name, form), value) in written.zip(std::mem::take(&mut values[id])) {
                let value = value.unwrap_or(Literal::Number(0));
                match seen.insert(name.text, name.span) {
                    Some(first) => drop(report.duplicate(
                        &format!("the property `{}`", name.text),
                        name.span,
                        first,
                    )),
                    None => self.add_property(id, name, (value, form.span), report),
                }
            }
            for &method in &methods[id] {
                self.add_method(id, method, report);
            }
        }
    }

    fn add_header(&mut self, id: ObjectId, report: &mut Report<'_>) {
        let object = &self.game.objects[id];
        let superclass = object.superclass.map(|class| &self.game.objects[class]);
        let above = superclass
            .and_then(|class| class.class_number)
            .unwrap_or(header::NO_CLASS);
        let info = if object.class_number.is_some() {
            header::INFO_CLASS
        } else {
            0
        };
        // The writer fills in the words that describe an SCI1.1 object.
        let names = selectors::header(self.game.edition);
        let species = match self.game.edition {
            Edition::Early | Edition::Late => above,
            Edition::Sci11 => header::NO_CLASS,
        };
        let numbers = std::iter::repeat_n(0, header::start(self.game.edition))
            .chain([object.class_number.unwrap_or(species), above, info])
            .map(|number| Literal::Number(number as i16));
        let name = object
            .name
            .chars()
            .map(|character| encode(character, object.span, report));
        let values = numbers.chain([Literal::Text(name.collect())]);
        let property_count = superclass.map_or(names.len(), |class| class.property_count);
        let selectors = Vec::from_iter(
            names
                .iter()
                .map(|name| self.selector(name).unwrap_or_default()),
        );
        let span = object.span;
        let properties = values
            .enumerate()
            .map(|(slot, value)| Property { slot, value, span });
        let object = &mut self.game.objects[id];
        object
            .properties
            .extend(selectors.into_iter().zip(properties));
        object.property_count = property_count;
    }

    fn add_property(
        &mut self,
        id: ObjectId,
        name: Name<'a>,
        (value, span): (Literal, Span),
        report: &mut Report<'_>,
    ) {
        if name.text == "said" {
            check_pattern(&value, span, report);
        }
        let Some(selector) = self.selector(name.text) else {
            return;
        };
        let object = &self.game.objects[id];
        let [info, name_slot] =
            [header::INFO, header::NAME].map(|slot| header::start(self.game.edition) + slot);
        let slot = match self.game.property(id, selector) {
            // Class libraries keep flags of their own there.
            Some(property) if property.slot == info && self.is_companion() => info,
            Some(property) if property.slot < name_slot => {
                report.error(name.span, format!("`{}` is set by the compiler", name.text));
                return;
            }
            Some(property) => property.slot,
            None => {
                if let Some(class) = object
                    .superclass
                    .filter(|_| object.class_number.is_none() && self.is_whole(id))
                {
                    let title = format!(
                        "`{}` has no property `{}`",
                        self.game.objects[class].name, name.text
                    );
                    let known = self.game.property_names(id);
                    report.unknown(name.span, title).suggest_or(
                        name.text,
                        known,
                        "only a class can add a property",
                    );
                } else if let Some(method) = self.game.method(id, selector) {
                    (report.warning(
                        name.span,
                        format!("the property `{}` hides an inherited method", name.text),
                    ))
                    .also(self.routine_span(method), "the method");
                }
                let slot = object.property_count;
                self.game.objects[id].property_count += 1;
                slot
            }
        };
        self.game.objects[id]
            .properties
            .insert(selector, Property { slot, value, span });
    }

    fn add_method(&mut self, id: ObjectId, method: RoutineId, report: &mut Report<'_>) {
        let name = self.input.declarations.routines[method].name;
        let Some(selector) = self.selector(name.text) else {
            return;
        };
        if self.game.property(id, selector).is_some() {
            let title = format!(
                "`{}` is a property of `{}`, so it cannot be a method",
                name.text, self.game.objects[id].name
            );
            report.dubious(name.span, title);
        }
        // Interpreters find the first of two methods with one name.
        let first = *self.game.objects[id]
            .methods
            .entry(selector)
            .or_insert(method);
        if first != method {
            let title = format!("the method `{}` is declared twice", name.text);
            (report.dubious(name.span, title)).also(self.routine_span(first), "first here");
        }
    }

    pub(super) fn routine_span(&self, routine: RoutineId) -> Span {
        self.input.declarations.routines[routine].name.span
    }

    /// Interpreters start a game by sending `play` to export 0 of script 0.
    pub(super) fn name_game_object(&mut self, report: &mut Report<'_>) {
        let first_export = self
            .game
            .scripts
            .get(&0)
            .and_then(|script| script.exports.first());
        let Some(&Some(Export::Object(id))) = first_export else {
            if !report.has_errors() {
                let error = Diagnostic::error("there is no game object");
                report.general(error.hint(if self.is_companion() {
                    "script 0 must export it first, as in `(public myGame 0)`"
                } else {
                    "declare one, as in `(instance myGame of Game)`"
                }));
            }
            return;
        };
        if self.is_whole(id)
            && self
                .selector("play")
                .and_then(|play| self.game.method(id, play))
                .is_none()
        {
            report.unknown(
                self.game.objects[id].span,
                "the game object has no `play` method",
            );
        }
        let name = Property {
            slot: header::start(self.game.edition) + header::NAME,
            value: Literal::Text(GAME_NAME.into()),
            span: self.game.objects[id].span,
        };
        let selector = self.selector("name").unwrap_or_default();
        self.game.objects[id].properties.insert(selector, name);
    }
}
