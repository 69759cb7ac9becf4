//! Makes a method of each `on` form, and the methods by which `Command` and the menu find them.

use std::collections::{BTreeMap, BTreeSet};

use super::heading::{Handler, Operand, Reader};
use super::lexicon::Lexicon;
use super::tree::{self, caption, joined, one};
use super::verbs::{Verb, Verbs};
use super::world::{Id, World};
use crate::lang::builder::Builder;
use crate::lang::form::{Form, FormKind};
use crate::lang::limits::HANDLERS;
use crate::lang::lower::sequence;
use crate::lang::lower::speech::speak;
use crate::lang::report::Report;
use crate::resource::Edition;

/// A room's handler that names a thing is asked before the thing, and the others after it.
const EARLY: &str = "(firstHandlerFor verb noun other)";
const LATE: &str = "(handlerFor verb noun other)";
const MENU: &str = "(listVerbs menu)";

pub fn lower(
    world: &mut World,
    verbs: &mut Verbs,
    lexicon: &mut Lexicon,
    edition: Edition,
    report: &mut Report,
) {
    let mut all = BTreeMap::new();
    for id in world.ids() {
        let mut forms = world.objects[id].take_members("on");
        if let Some(extra) = forms.get(HANDLERS) {
            let title = format!("an object may have {HANDLERS} handlers at most");
            report.error(extra.short_span(), title);
            forms.truncate(HANDLERS);
        }
        let answers = ["Feature", "Region", "Game"].map(|class| world.is(id, class));
        let object = &world.objects[id];
        match forms.first() {
            Some(_) if answers.contains(&true) || !object.is_games => {
                let mut reader = Reader {
                    world,
                    verbs,
                    lexicon,
                    report,
                };
                let handlers = forms.iter().filter_map(|form| reader.handler(id, form));
                all.insert(id, Vec::from_iter(handlers));
            }
            Some(first) if world.is_whole(id) => {
                (report.error(
                    first.short_span(),
                    "only things, rooms, regions and the game have `on`",
                ))
                .also(object.span, "this is none of those");
            }
            _ => {}
        }
        for handler in all.get_mut(&id).into_iter().flatten() {
            let only_speaks = speak(&mut handler.body);
            let looks = |(_, phrase): &(Verb, super::verbs::Phrase)| {
                phrase.particle.is_none() && lexicon.group(&phrase.word) == lexicon.group("look")
            };
            let only_looks =
                handler.patterns.is_empty() && handler.verbs.first().is_some_and(looks);
            handler.walks.get_or_insert(!only_speaks && !only_looks);
        }
    }
    // A verb in any handler may be a kind of one in another, so all are read before any is written.
    let [look, using] = ["look", "use"].map(|word| verbs.known(word, lexicon));
    let mut written = Vec::new();
    for (&id, handlers) in &all {
        let writer = Writer {
            world,
            verbs,
            id,
            handlers,
            look,
            using,
        };
        if world.objects[id].is_games {
            writer.report_hidden(report);
            if edition == Edition::Sci11 {
                writer.report_typed(report);
            }
        }
        written.push((id, writer.members()));
    }
    let finders: BTreeSet<_> = (written.iter())
        .flat_map(|(id, (_, finders))| {
            finders
                .keys()
                .map(|&finder| (world.objects[*id].span, finder))
        })
        .collect();
    for (id, (methods, clauses)) in written {
        for (finder, code) in clauses {
            let inherits =
                (world.lineage(id).skip(1)).any(|above| finders.contains(&(above.span, finder)));
            let call = finder
                .replacen('(', "(super ", 1)
                .replacen(" verb", ": verb", 1)
                .replacen(" menu", ": menu", 1);
            let template = match (finder, inherits) {
                (MENU, true) => format!("(method {finder} <0> {call})"),
                (MENU, false) => format!("(method {finder} <0>)"),
                (_, true) => format!("(method {finder} (return (cond <0> (else {call}))))"),
                (_, false) => format!("(method {finder} (return (cond <0>)))"),
            };
            world.objects[id].add(&template, &[&code]);
        }
        world.objects[id].members.extend(methods);
    }
}

struct Writer<'a, 's> {
    world: &'a World<'s>,
    verbs: &'a Verbs,
    id: Id,
    handlers: &'a [Handler],
    look: Verb,
    using: Verb,
}

impl Writer<'_, '_> {
    fn is_thing(&self) -> bool {
        self.world.is(self.id, "Feature")
    }

    /// The object's handlers for the same things.
    fn rivals<'h>(handlers: &'h [Handler], of: &'h Handler) -> impl Iterator<Item = &'h Handler> {
        let topic = |operand: &Operand| match operand {
            Operand::Topic(words, _) => Operand::Topic(words.clone(), 0),
            other => other.clone(),
        };
        (handlers.iter())
            .filter(move |rival| rival.noun == of.noun && topic(&rival.other) == topic(&of.other))
    }

    fn report_hidden(&self, report: &mut Report<'_>) {
        for (index, handler) in self.handlers.iter().enumerate() {
            let earlier = Self::rivals(&self.handlers[..index], handler);
            let answered = earlier
                .filter(|rival| rival.guard.is_none())
                .flat_map(|rival| &rival.verbs);
            for (verb, first) in answered {
                let Some((_, again)) = handler.verbs.iter().find(|(own, _)| own == verb) else {
                    continue;
                };
                let (word, same) = (again.text(), first.text());
                let entry = report.warning(again.span, format!("`{word}` is answered already"));
                if word == same {
                    (entry.also(first.span, "here"))
                        .hint("the first `on` that fits answers, so put those with `when` first");
                } else {
                    (entry.also(first.span, "this means the same")).hint(format!(
                        "to tell them apart, declare `(verb {word} like {same})`"
                    ));
                }
            }
        }
    }

    fn report_typed(&self, report: &mut Report<'_>) {
        let is_only_typed = |it: &&Handler| it.verbs.is_empty() && !it.takes_any_verb;
        for handler in self.handlers.iter().filter(is_only_typed) {
            let title = "nothing is typed in a sci11 game, so this handler never runs";
            (report.warning(handler.span, title))
                .hint("give it a verb, as in `(on look ...)`, or put it under `#ifdef SCI_0`");
        }
    }

    /// The handlers' methods, and the code of each method that finds them.
    fn members(&self) -> (Vec<Form>, BTreeMap<&'static str, Vec<Form>>) {
        let (mut methods, mut finders) = (Vec::new(), BTreeMap::<_, Vec<Form>>::new());
        let mut names = BTreeSet::new();
        // `(on anything ...)` takes what the others leave, wherever it stands.
        let mut handlers = Vec::from_iter(self.handlers);
        handlers.sort_by_key(|handler| handler.takes_any_verb && handler.guard.is_none());
        for handler in handlers {
            let at = Builder(handler.span);
            let name = self.method_name(handler, &mut names);
            methods.push(method(at, &name, &handler.body));
            let selector = at.form(FormKind::Selector(name.into()));
            let answer = match handler.walks {
                Some(true) => at.list("-", [selector]),
                _ => selector,
            };
            let is_early = !self.is_thing()
                && [&handler.noun, &handler.other]
                    .iter()
                    .any(|operand| matches!(operand, Operand::Thing(..)));
            let clause = at.template("(<0> <1>)", &[&[self.test(handler)], &[answer]]);
            finders
                .entry(if is_early { EARLY } else { LATE })
                .or_default()
                .push(clause);
            if let Some(entry) = self.menu_entry(handler) {
                finders.entry(MENU).or_default().push(entry);
            }
        }
        (methods, finders)
    }

    /// Stack traces show it. A class's own name keeps its heirs from replacing the method.
    fn method_name(&self, handler: &Handler, taken: &mut BTreeSet<String>) -> String {
        let object = &self.world.objects[self.id];
        let verb = handler.verbs.first().map(|(_, phrase)| phrase.text());
        let mut name = format!("on {}", verb.as_deref().unwrap_or("anything"));
        if object.is_class {
            name = format!("{name} in {}", object.name);
        }
        if !taken.insert(name.clone()) {
            name = format!("{name} {}", taken.len());
            taken.insert(name.clone());
        }
        name
    }

    fn test(&self, handler: &Handler) -> Form {
        let at = Builder(handler.span);
        let (events, spoken): (Vec<Verb>, _) =
            (handler.verbs.iter().map(|&(verb, _)| verb)).partition(|&verb| verb < 0);
        let mut ways = Vec::from_iter(events.into_iter().map(|event| is_verb(at, event)));
        if handler.takes_any_verb || !spoken.is_empty() {
            ways.push(self.command_test(handler, spoken));
        }
        for pattern in &handler.patterns {
            ways.push(at.template("(and (>= verb 0) (Command says: <0>))", &[one(pattern)]));
        }
        let tests = [joined(at, "or", ways)]
            .into_iter()
            .chain(handler.guard.clone());
        joined(at, "and", tests.collect())
    }

    fn command_test(&self, handler: &Handler, own: Vec<Verb>) -> Form {
        let at = Builder(handler.span);
        let is_pair = matches!(handler.other, Operand::Anything | Operand::Thing(..));
        let mut ways = Vec::new();
        if handler.takes_any_verb {
            ways.push(at.template(
                "(and (>= verb 0) (!= verb <0>))",
                &[&[at.number(self.look)]],
            ));
        }
        if is_pair && own.contains(&self.using) {
            ways.push(at.template("(and (>= verb 0) (Command isUse:))", &[]));
        }
        // "Use this on that" does whatever can be done with the two.
        let broad = self.verbs.with_narrower(own.iter().copied());
        let mut broad = Vec::from_iter(broad.into_iter().chain(is_pair.then_some(self.using)));
        let named = Self::rivals(self.handlers, handler).flat_map(|rival| &rival.verbs);
        let named: BTreeSet<Verb> = named.map(|&(verb, _)| verb).collect();
        broad.retain(|verb| own.contains(verb) || !named.contains(verb));
        ways.extend(broad.into_iter().map(|verb| is_verb(at, verb)));
        let verb = joined(at, "or", ways);
        let noun = match self.is_thing() {
            true => at.template("(== noun self)", &[]),
            false => self.operand_test(at, "noun", &handler.noun),
        };
        let Operand::Topic(words, entry) = &handler.other else {
            return at.list(
                "and",
                [verb, noun, self.operand_test(at, "other", &handler.other)],
            );
        };
        let [second, only] = [format!("//{words}"), format!("<about,for/{words}[/!*]")]
            .map(|pattern| at.form(FormKind::Said(pattern.into())));
        at.template(
            "(or <0> (and <1> (or (and <2> (Command says: <3>)) (Command says: <4>))))",
            &[&[is_verb(at, *entry)], &[verb], &[noun], &[second], &[only]],
        )
    }

    fn operand_test(&self, at: Builder, parameter: &str, operand: &Operand) -> Form {
        let parameter = at.name(parameter);
        match operand {
            Operand::Nothing | Operand::Topic(..) => at.list("not", [parameter]),
            Operand::Anything => at.list("IsObject", [parameter]),
            Operand::Thing(thing, name) => {
                let test = at.template(
                    "(and (IsObject <0>) (<0> isKindOf: <1>))",
                    &[&[parameter], one(name)],
                );
                joined(
                    at,
                    "and",
                    self.room_test(at, *thing)
                        .into_iter()
                        .chain([test])
                        .collect(),
                )
            }
        }
    }

    /// Naming a thing of another room would load that room.
    fn room_test(&self, at: Builder, thing: Id) -> Option<Form> {
        let world = self.world;
        let room = world.room_of(thing).filter(|_| !world.travels(thing))?;
        let is_at_home = world.room_of(self.id) == Some(room) && !world.travels(self.id);
        let room = at.name(&world.objects[room].name);
        (!is_at_home).then(|| at.template("(== curRoomNum (room <0>))", &[&[room]]))
    }

    /// What takes an item has no entry of its own: "Use" leads to it.
    fn menu_entry(&self, handler: &Handler) -> Option<Form> {
        let at = Builder(handler.span);
        let (mut verb, mut label) = match handler.verbs.iter().find(|&&(verb, _)| verb > 0) {
            Some((verb, phrase)) => (*verb, phrase.text()),
            None if handler.takes_any_verb => (self.using, "use".into()),
            None => return None,
        };
        let mut tests = Vec::new();
        let mut thing = |operand: &Operand, may_travel: bool| match operand {
            Operand::Nothing | Operand::Topic(..) => Some(at.number(0)),
            Operand::Thing(id, name)
                if !self.world.objects[*id].is_class
                    && (may_travel || !self.world.is(*id, "InvItem")) =>
            {
                tests.extend(self.room_test(at, *id));
                Some(name.clone())
            }
            _ => None,
        };
        let noun = match self.is_thing() {
            true => at.name("self"),
            false => thing(&handler.noun, true)?,
        };
        let other = thing(&handler.other, false)?;
        if let Operand::Topic(_, entry) = handler.other {
            verb = entry;
        }
        if handler.other != Operand::Nothing {
            label = format!("{label} {}", handler.other_words);
        }
        let entry = [at.number(verb), caption(at, &label), noun, other];
        let entry = at.template("(menu offer: self <0>)", &[&entry]);
        Some(match tests.is_empty() {
            true => entry,
            false => at.list("if", [joined(at, "and", tests), entry]),
        })
    }
}

fn is_verb(at: Builder, verb: Verb) -> Form {
    at.list("==", [at.name("verb"), at.number(verb)])
}

/// The body may begin with `(&tmp ...)`.
fn method(at: Builder, name: &str, body: &[Form]) -> Form {
    let (temporaries, body) = match body {
        [first, rest @ ..] if tree::after("&tmp", first).is_some() => {
            (first.list().unwrap_or_default(), rest)
        }
        _ => (&[][..], body),
    };
    let template = match sequence::waits(body) {
        true => "(method (<0> noun other <1>) (sequence <2>))",
        false => "(method (<0> noun other <1>) <2>)",
    };
    at.template(template, &[&[at.name(name)], temporaries, body])
}
