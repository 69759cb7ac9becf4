//! What a point-and-click game's cursor stands for, in our class library or one of Sierra's family.

use super::surroundings::outline_in;
use crate::author::verb_bar::{Cursor, Icon, VerbBar};
use crate::gfx::Plane;
use crate::machine::{Machine, Value};

/// The bit of an `IconBar`'s `state` that is set while it is on the screen.
const OPEN: u16 = 0x20;
/// The bit of an icon's `signal` that makes it act at once, and never become the cursor.
const IMMEDIATE: u16 = 0x02;

/// A verb goes by our library's `mode`, or by its icon's `message`.
#[derive(Clone, Copy)]
pub(super) enum Bar<'m> {
    Ours(VerbBar<'m>),
    IconBar(&'m Machine, Value),
}

impl<'m> Bar<'m> {
    pub fn of(machine: &'m Machine) -> Option<Bar<'m>> {
        let has_walk_icon = |&bar: &Value| !get(machine, bar, "walkIconItem").is_null();
        let other = || {
            Some(Bar::IconBar(
                machine,
                global_objects(machine).find(has_walk_icon)?,
            ))
        };
        VerbBar::of(machine).map(Bar::Ours).or_else(other)
    }

    pub fn walk(self) -> i16 {
        match self {
            Bar::Ours(_) => Cursor::Walk as i16,
            Bar::IconBar(machine, bar) => message(machine, get(machine, bar, "walkIconItem")),
        }
    }

    /// The others that right clicks lead to, less that of the held item.
    pub fn verbs(self) -> Vec<i16> {
        let Bar::IconBar(machine, bar) = self else {
            return Cursor::VERBS.map(|cursor| cursor as i16).into();
        };
        let others = ["walkIconItem", "useIconItem"].map(|name| get(machine, bar, name));
        let is_verb = |icon: &Value| {
            !others.contains(icon) && get(machine, *icon, "signal").unsigned() & IMMEDIATE == 0
        };
        let icons = members(machine, bar).filter(is_verb);
        // The template's bar has a spare icon, which means nothing.
        let verbs = icons.map(|icon| message(machine, icon));
        verbs.filter(|&verb| verb != 0).collect()
    }

    /// The verb that the cursor shows. There is none while it shows an item.
    pub fn chosen(self) -> Option<i16> {
        match self {
            Bar::Ours(bar) => {
                (bar.cursor().filter(|&cursor| cursor != Cursor::Item)).map(|cursor| cursor as i16)
            }
            Bar::IconBar(machine, bar) => {
                let icon = get(machine, bar, "curIcon");
                (icon != get(machine, bar, "useIconItem")).then(|| message(machine, icon))
            }
        }
    }

    /// Those on the screen of the bar, the inventory or the settings, whichever is open.
    pub fn icons(self, ego: Value) -> Vec<Icon> {
        let mut icons = match self {
            Bar::Ours(bar) => Vec::from_iter(bar.icons()),
            Bar::IconBar(machine, _) => open_icons(machine, ego),
        };
        icons.retain_mut(|icon| {
            icon.rect = icon.rect.intersection(Plane::BOUNDS);
            !icon.rect.is_empty()
        });
        icons
    }
}

/// The inventory and the settings are kinds of `IconBar` too.
fn open_icons(machine: &Machine, ego: Value) -> Vec<Icon> {
    let is_open = |&bar: &Value| {
        machine.property(bar, "curIcon").is_some()
            && get(machine, bar, "state").unsigned() & OPEN != 0
    };
    let icon = |member| {
        Some(Icon {
            rect: outline_in(machine, member, machine.graphics().ports.current())?,
            meaning: match machine.property(member, "owner") {
                Some(owner) => Some(member).filter(|_| owner == ego)?,
                None => get(machine, member, "message"),
            },
            label: None,
        })
    };
    let open = global_objects(machine).find(is_open).unwrap_or_default();
    members(machine, open).filter_map(icon).collect()
}

fn get(machine: &Machine, object: Value, property: &str) -> Value {
    machine.property(object, property).unwrap_or_default()
}

fn message(machine: &Machine, icon: Value) -> i16 {
    get(machine, icon, "message").int()
}

fn members(machine: &Machine, collection: Value) -> impl Iterator<Item = Value> {
    (machine.list_members(get(machine, collection, "elements"))).into_iter()
}

fn global_objects(machine: &Machine) -> impl Iterator<Item = Value> {
    let globals = machine.heap().variables(0).iter().copied();
    globals.filter(|&global| machine.heap().is_object(global))
}
