//! What a point-and-click game's cursor stands for, in our class library or one of Sierra's family.

use super::surroundings::outline_in;
use crate::gfx::Rect;
use crate::machine::{Machine, Value};

/// The global in which our library keeps its `VerbBar`.
const VERB_BAR: u16 = 45;
/// Our library's `mode` for walking, and those for looking, using and talking.
const OUR_WALK: i16 = 0;
const OUR_VERBS: [i16; 3] = [1, 2, 3];
/// The bit of an `IconBar`'s `state` that is set while it is on the screen.
const OPEN: u16 = 0x20;
/// The bit of an icon's `signal` that makes it act at once, and never become the cursor.
const IMMEDIATE: u16 = 0x02;

#[derive(Clone, Copy)]
pub(super) struct Bar<'m> {
    machine: &'m Machine,
    object: Value,
    /// It is a `VerbBar`, and not an `IconBar`.
    is_ours: bool,
}

/// Something to click in an open bar or window.
pub(super) struct Icon {
    pub rect: Rect,
    /// An item, or the number of a verb.
    pub meaning: Value,
}

impl<'m> Bar<'m> {
    pub fn of(machine: &'m Machine) -> Option<Bar<'m>> {
        let ours =
            Some(machine.global(VERB_BAR)).filter(|&own| machine.property(own, "held").is_some());
        let has_walk_icon = |&bar: &Value| {
            machine
                .property(bar, "walkIconItem")
                .is_some_and(|icon| !icon.is_null())
        };
        Some(Bar {
            machine,
            object: ours.or_else(|| global_objects(machine).find(has_walk_icon))?,
            is_ours: ours.is_some(),
        })
    }

    fn get(self, object: Value, property: &str) -> Value {
        self.machine.property(object, property).unwrap_or_default()
    }

    fn members(self, collection: Value) -> Vec<Value> {
        self.machine.list_members(self.get(collection, "elements"))
    }

    pub fn walk(self) -> i16 {
        match self.is_ours {
            true => OUR_WALK,
            false => self
                .get(self.get(self.object, "walkIconItem"), "message")
                .int(),
        }
    }

    /// The others that right clicks lead to, less that of the held item.
    pub fn verbs(self) -> Vec<i16> {
        if self.is_ours {
            return OUR_VERBS.into();
        }
        let others = ["walkIconItem", "useIconItem"].map(|name| self.get(self.object, name));
        let mut icons = self.members(self.object);
        icons.retain(|&icon| {
            !others.contains(&icon) && self.get(icon, "signal").unsigned() & IMMEDIATE == 0
        });
        Vec::from_iter(
            icons
                .into_iter()
                .map(|icon| self.get(icon, "message").int()),
        )
    }

    /// The verb that the cursor shows. There is none while it shows an item.
    pub fn chosen(self) -> Option<i16> {
        if self.is_ours {
            let mode = self.get(self.object, "mode").int();
            return Some(mode).filter(|mode| *mode == OUR_WALK || OUR_VERBS.contains(mode));
        }
        let icon = self.get(self.object, "curIcon");
        (icon != self.get(self.object, "useIconItem")).then(|| self.get(icon, "message").int())
    }

    /// What play files call a verb of our library.
    pub fn word_for(self, verb: i16) -> Option<&'static str> {
        let index = OUR_VERBS
            .iter()
            .position(|&own| own == verb && self.is_ours)?;
        Some(["look", "use", "talk"][index])
    }

    /// Those of the bar, the inventory or the settings, whichever is open.
    pub fn icons(self, ego: Value) -> Vec<Icon> {
        let machine = self.machine;
        let is_open = |&bar: &Value| {
            machine.property(bar, "curIcon").is_some()
                && self.get(bar, "state").unsigned() & OPEN != 0
        };
        let window = match self.is_ours {
            true => Some(self.get(self.object, "window")),
            false => global_objects(machine).find(is_open),
        };
        let icon = |member| {
            let meaning = match machine.property(member, "owner") {
                _ if self.is_ours => self.get(member, "value"),
                Some(owner) => Some(member).filter(|_| owner == ego)?,
                None => self.get(member, "message"),
            };
            let rect = outline_in(machine, member, machine.graphics().ports.current())?;
            Some(Icon { rect, meaning })
        };
        let members = self.members(window.unwrap_or_default());
        members.into_iter().filter_map(icon).collect()
    }
}

fn global_objects(machine: &Machine) -> impl Iterator<Item = Value> {
    let globals = machine.heap().variables(0).iter().copied();
    globals.filter(|&global| machine.heap().is_object(global))
}
