//! The classes and instances of some scripts, for a format that must know them before it can
//! write the script that they are compiled with.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use crate::lang::form::Form;
use crate::lang::report::Report;
use crate::lang::resolve::selectors::{HEADER, header};
use crate::lang::{Diagnostic, Dialect, Environment, Source, limits, parse};
use crate::resource::Edition;

#[derive(Clone, Default)]
pub struct Family {
    members: BTreeMap<String, Arc<Member>>,
    /// The class of the instance that is named like each file.
    namesakes: BTreeMap<Arc<str>, String>,
    /// What could not be read.
    pub problems: Vec<Diagnostic>,
}

struct Member {
    is_class: bool,
    parent: Option<String>,
    file: Arc<str>,
    properties: BTreeSet<String>,
    methods: BTreeSet<String>,
}

impl Family {
    /// These scripts' names hide the earlier ones, but no instance hides a class.
    pub fn with(mut self, scripts: &[Source], edition: Edition) -> Family {
        let environment = Environment {
            edition,
            ..Environment::default()
        };
        let mut report = Report::new(scripts, Dialect::Underbits);
        for (id, script) in scripts.iter().enumerate() {
            let mut forms = match script.kept_forms(Dialect::Underbits) {
                Some(forms) => Cow::Borrowed(forms),
                None => parse::parse(id, &script.text, Dialect::Underbits, &mut report).into(),
            };
            if parse::may_have_conditions(script) {
                parse::choose(forms.to_mut(), script, &environment, &mut report);
            }
            for (name, member) in forms.iter().filter_map(|form| Member::read(form, script)) {
                if let (false, Some(class)) = (member.is_class, &member.parent)
                    && name.eq_ignore_ascii_case(script.stem())
                {
                    self.namesakes.insert(script.path.clone(), class.clone());
                }
                if member.is_class || !self.is_class(name) {
                    self.members.insert(name.into(), Arc::new(member));
                }
            }
        }
        self.problems = report.finish();
        self.problems.retain(Diagnostic::is_error);
        self
    }

    pub fn is_class(&self, name: &str) -> bool {
        self.members.get(name).is_some_and(|it| it.is_class)
    }

    /// The classes that are written as `of` this one, in order of name.
    pub fn heirs<'f>(&'f self, class: &str) -> impl Iterator<Item = &'f str> + Clone {
        let is_heir = move |it: &Member| it.is_class && it.parent.as_deref() == Some(class);
        let heirs = self.members.iter().filter(move |(_, it)| is_heir(it));
        heirs.map(|(name, _)| name.as_str())
    }

    pub fn classes(&self) -> impl Iterator<Item = &str> {
        let classes = self.members.iter().filter(|(_, member)| member.is_class);
        classes.map(|(name, _)| name.as_str())
    }

    /// A class counts as its own descendant.
    pub fn descends(&self, name: &str, ancestor: &str) -> bool {
        self.lineage(name).any(|(name, _)| name == ancestor)
    }

    pub fn has_property(&self, name: &str, property: &str) -> bool {
        HEADER.contains(&property)
            || (self.lineage(name)).any(|(_, member)| member.properties.contains(property))
    }

    pub fn has_method(&self, name: &str, method: &str) -> bool {
        (self.lineage(name)).any(|(_, member)| member.methods.contains(method))
    }

    /// At least as many as it has.
    pub fn property_count(&self, name: &str) -> usize {
        let counts = self.lineage(name).map(|(_, it)| it.properties.len());
        header(Edition::Sci11).len() + counts.sum::<usize>()
    }

    /// Whether it, or a class above it, is declared in a room's file.
    pub fn is_in_room(&self, name: &str) -> bool {
        let mut namesakes = (self.lineage(name)).filter_map(|(_, it)| self.namesakes.get(&it.file));
        namesakes.any(|class| self.descends(class, "Room"))
    }

    /// The compiler will refuse classes that go round in a circle.
    fn lineage(&self, name: &str) -> impl Iterator<Item = (&String, &Arc<Member>)> {
        let first = self.members.get_key_value(name);
        std::iter::successors(first, |(_, member)| {
            self.members.get_key_value(member.parent.as_ref()?)
        })
        .take(limits::ANCESTORS + 1)
    }
}

impl Member {
    fn read<'a>(form: &'a Form, script: &Source) -> Option<(&'a str, Member)> {
        let (head, items) = form.headed()?;
        let (name, items) = items.split_first()?;
        if !matches!(head.text, "class" | "instance") {
            return None;
        }
        let parent = match items {
            [of, parent, ..] if of.is("of") || of.is("kindof") => parent.name(),
            _ => None,
        };
        let sections = |keyword: &'static str| {
            let headed = items.iter().filter_map(Form::headed);
            headed.filter_map(move |(head, items)| (head.text == keyword).then_some(items))
        };
        let properties = sections("properties").flat_map(|pairs| pairs.iter().step_by(2));
        let methods = sections("method").filter_map(|items| items.first()?.headed());
        let member = Member {
            is_class: head.text == "class",
            parent: parent.map(|name| name.text.into()),
            file: script.path.clone(),
            properties: (properties.filter_map(Form::name).map(|it| it.text.into())).collect(),
            methods: methods.map(|(name, _)| name.text.into()).collect(),
        };
        Some((name.name()?.text, member))
    }
}
