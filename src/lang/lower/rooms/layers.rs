//! Gives rooms their pictures, and things their layers and views, all by name.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::exits;
use super::tree;
use super::world::{Id, World};
use crate::lang::form::Form;
use crate::lang::report::Report;
use crate::lang::{AssetKind, Environment, Part, PartKind, layer_key};

/// The picture of one room.
pub struct Picture<'a> {
    pub name: &'a str,
    pub layers: &'a [String],
    /// The first layer with each [`layer_key`].
    by_key: FxHashMap<String, &'a str>,
    parts: &'a mut Vec<Part>,
}

impl<'a> Picture<'a> {
    /// Puts a layer to use, and gives its number.
    pub fn part(&mut self, layer: &str, kind: PartKind) -> usize {
        let is_it = |known: &Part| known.layer == layer && known.kind == kind;
        1 + self.parts.iter().position(is_it).unwrap_or_else(|| {
            self.parts.push(Part::new(layer, kind));
            self.parts.len() - 1
        })
    }

    fn layer(&self, name: &str) -> Option<&'a str> {
        self.by_key.get(&layer_key(name)).copied()
    }

    /// The layers such as `exit-hall`, each with the rest of its name.
    pub fn markers(&self, kind: PartKind) -> Vec<(&'a str, &'a str)> {
        let marked = |layer: &'a String| {
            let (_, rest) = PartKind::of_marker(layer).filter(|(own, _)| *own == kind)?;
            Some((layer.as_str(), rest))
        };
        self.layers.iter().filter_map(marked).collect()
    }
}

pub fn bind(
    world: &mut World,
    environment: &Environment,
    report: &mut Report<'_>,
) -> BTreeMap<String, Vec<Part>> {
    let art: BTreeMap<_, _> = (environment.assets.iter())
        .map(|((kind, name), &number)| ((*kind, layer_key(name)), (name.as_str(), number)))
        .collect();
    let mut parts = BTreeMap::<String, Vec<Part>>::new();
    for room in world.rooms() {
        let named_like_it = art.get(&(AssetKind::Pic, layer_key(&world.objects[room].name)));
        let name = match (world.given(room, "picture"), named_like_it) {
            (Some(given), _) => {
                tree::after("pic", given).and_then(|name| name.first()?.file_name())
            }
            (None, Some(&(name, picture))) => {
                let object = &mut world.objects[room];
                object.set("picture", object.at().number(picture));
                Some(name.into())
            }
            (None, None) => {
                report_no_picture(world, room, environment, report);
                None
            }
        };
        let name = name.unwrap_or_default();
        let layers = environment.layers.get(&name).map_or(&[][..], Vec::as_slice);
        let keyed = layers.iter().rev().map(|it| (layer_key(it), it.as_str()));
        let mut picture = Picture {
            name: &name,
            layers,
            by_key: keyed.collect(),
            parts: parts.entry(name.clone()).or_default(),
        };
        for thing in world.things_beside(room) {
            bind_thing(world, room, thing, &mut picture, report);
        }
        bind_stands(world, room, &mut picture, report);
        exits::lower(world, room, &mut picture, report);
    }
    exits::report_strays(world, report);
    for id in world.ids() {
        let object = &world.objects[id];
        let is_drawn = world.is(id, "View") || world.is(id, "PicView");
        if let Some(&(_, view)) = art.get(&(AssetKind::View, layer_key(&object.name)))
            && (is_drawn && object.is_games && !object.is_class)
            && ["view", "part"].map(|own| world.given(id, own)) == [None, None]
        {
            let view = object.at().number(view);
            world.objects[id].set("view", view);
        }
    }
    parts.retain(|_, parts| !parts.is_empty());
    parts
}

/// A room with nothing to look at may be meant to leave the screen as it is.
fn report_no_picture(world: &World, room: Id, environment: &Environment, report: &mut Report) {
    let room = &world.objects[room];
    if room.get("look").is_some() {
        let pictures = environment
            .assets
            .keys()
            .filter(|(kind, _)| *kind == AssetKind::Pic);
        let hint = format!(
            "draw art/{}.svg, or name another: `picture (pic NAME)`",
            room.name
        );
        (report.warning(room.span, format!("there is no picture `{}`", room.name))).suggest_or(
            &room.name,
            pictures.map(|(_, name)| name.as_str()),
            &hint,
        );
    }
}

/// Whether the script says where it is.
pub fn has_place(world: &World, thing: Id) -> bool {
    let is_drawn = world.is(thing, "View") || world.is(thing, "PicView");
    let gives = |own: &&str| world.given(thing, own).is_some();
    ["part", "nsLeft", "nsTop", "nsRight", "nsBottom"]
        .iter()
        .any(gives)
        || is_drawn && ["x", "y"].iter().any(gives)
}

fn bind_thing(world: &mut World, room: Id, thing: Id, picture: &mut Picture, report: &mut Report) {
    let is = |class| world.is(thing, class);
    if is("ColourCycle") {
        return bind_colours(world, thing, ("cycle", PartKind::Cycle), picture, report);
    }
    if is("Lighting") {
        return bind_colours(world, thing, ("light", PartKind::Lighting), picture, report);
    }
    let has_own_view = world.given(thing, "view").is_some() && !is("Item");
    if has_place(world, thing) || has_own_view || is("Ego") || is("InvItem") && !is("Item") {
        return;
    }
    let kind = match () {
        () if is("Exit") => PartKind::Exit,
        () if is("Zone") => PartKind::Zone,
        () if is("Door") => PartKind::Feature,
        () if is("View") || is("PicView") => PartKind::Cutout,
        () => PartKind::Feature,
    };
    let object = &world.objects[thing];
    let Some(layer) = picture.layer(&object.name) else {
        // An exit may yet find a layer by the room that it leads to.
        if kind != PartKind::Exit {
            report_no_layer(world, room, thing, picture, report);
        }
        return;
    };
    let number = picture.part(layer, kind);
    picture.parts[number - 1].travels |= is("Item");
    let part = object.at().number(number);
    let home = world.given(room, "picture").filter(|_| is("Item")).cloned();
    let object = &mut world.objects[thing];
    object.set("part", part);
    if let Some(home) = home {
        object.set("picture", home);
        if let Some(icon) = object.take("view") {
            object.set("icon", icon);
        }
    }
}

/// `water` or `cycleWater` takes the layer `cycle-water`. The longer name leaves the other free.
fn bind_colours(
    world: &mut World,
    thing: Id,
    (word, kind): (&str, PartKind),
    picture: &mut Picture,
    report: &mut Report,
) {
    let object = &mut world.objects[thing];
    let wanted = format!("{word}-{}", object.name);
    let in_full = (picture.layer(&object.name)).filter(|it| layer_key(it).starts_with(word));
    let Some(layer) = picture.layer(&wanted).or(in_full) else {
        let title = format!("the picture `{}` has no layer `{wanted}`", picture.name);
        let hint = format!("paint it as art/{}.{wanted}.png", picture.name);
        let layers = picture.layers.iter().map(String::as_str);
        (report.error(object.span, title)).suggest_or(&wanted, layers, &hint);
        return;
    };
    let part = object.at().number(picture.part(layer, kind));
    object.set("part", part);
}

/// Only a Zone is of no use without a shape. For the rest, a layer may have been misspelt.
pub fn report_no_layer(world: &World, room: Id, thing: Id, picture: &Picture, report: &mut Report) {
    let object = &world.objects[thing];
    let taken = Vec::from_iter(
        world
            .things_beside(room)
            .into_iter()
            .map(|id| layer_key(&world.objects[id].name)),
    );
    let key = layer_key(&object.name);
    let is_near = |layer: &&String| {
        let layer = layer_key(layer);
        !taken.contains(&layer) && key.len() > 3 && strsim::osa_distance(&layer, &key) == 1
    };
    let near = picture.layers.iter().find(is_near);
    let title = format!(
        "the picture `{}` has no layer `{}`",
        picture.name, object.name
    );
    let entry = match near {
        _ if world.is(thing, "Zone") => {
            report.error(object.span, format!("`{}` has no shape", object.name))
        }
        Some(_) => report.warning(object.span, title),
        None => return,
    };
    entry.hint(match near {
        Some(layer) => format!("did you mean `{layer}`?"),
        None => format!(
            "draw a layer `{}` in the room's picture, or give `nsLeft`, `nsTop`, `nsRight` and `nsBottom`",
            object.name
        ),
    });
}

fn bind_stands(world: &mut World, room: Id, picture: &mut Picture, report: &mut Report<'_>) {
    let things = world.things_beside(room);
    for (layer, name) in picture.markers(PartKind::Stand) {
        let part = picture.part(layer, PartKind::Stand);
        let is_named = |id: &Id| layer_key(&world.objects[*id].name) == layer_key(name);
        if let Some(thing) = things.iter().copied().find(is_named) {
            let object = &mut world.objects[thing];
            let part: Form = object.at().number(part);
            object.set("standPart", part);
        // Rooms may share a picture.
        } else if !world.ids().any(|id| is_named(&id)) {
            let title = format!("the layer `{layer}` of `{}` names no thing", picture.name);
            let known = things.iter().map(|&id| world.objects[id].name.as_str());
            (report.warning(world.objects[room].span, title)).suggest(name, known);
        }
    }
}
