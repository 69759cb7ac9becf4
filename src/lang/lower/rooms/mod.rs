//! The forms that rooms are written in, as `docs/rooms.md` describes them.

mod exits;
mod handlers;
mod heading;
mod hoist;
mod joining;
mod layers;
mod lexicon;
mod naming;
mod quoting;
mod room_names;
mod set_up;
mod tree;
mod verbs;
mod world;

use std::collections::BTreeMap;

use crate::lang::form::Form;
use crate::lang::report::Report;
use crate::lang::{Environment, Part, Source};
use crate::said::Vocabulary;
use lexicon::Lexicon;
use verbs::Verbs;
use world::World;

/// What the scripts ask of the rest of the build.
pub struct Needs {
    /// The environment's words, and those that the scripts bring.
    pub vocabulary: Vocabulary,
    /// The layers in use, by picture.
    pub parts: BTreeMap<String, Vec<Part>>,
}

pub fn lower(
    forms: &mut Vec<Form>,
    sources: &[Source],
    environment: &Environment,
    report: &mut Report<'_>,
) -> Needs {
    let mut lexicon = Lexicon::new(environment.vocabulary.clone());
    let mut parts = BTreeMap::new();
    let mut world = World::new(std::mem::take(forms), sources);
    // All of this lowers to the class library, and a program may bring another.
    if world.library_class("Command").is_some() {
        quoting::check(&mut world, report);
        let self_starters = joining::self_starters(&world);
        let mut verbs = Verbs::declare(&mut world, &mut lexicon, report);
        parts = layers::bind(&mut world, environment, report);
        naming::name_things(&mut world, &mut lexicon, report);
        verbs.replace_names(&mut world, &mut lexicon, report);
        handlers::lower(
            &mut world,
            &mut verbs,
            &mut lexicon,
            environment.edition,
            report,
        );
        verbs.finish(&mut world);
        set_up::lower(&mut world, report);
        joining::lower(&mut world, &self_starters, report);
        world.each_form(&mut |form| lexicon.learn_patterns(form, sources, report));
        room_names::lower(&mut world);
        hoist::lower(&mut world, report);
    }
    *forms = world.into_forms();
    Needs {
        vocabulary: lexicon.vocabulary,
        parts,
    }
}
