//! The things that a player could see or carry at one moment, in any class library.

use crate::author::observer::INVENTORY;
use crate::gfx::{Plane, Port, Rect};
use crate::machine::{Machine, Value};

/// The bits of `signal` that `hide:` sets.
const HIDDEN: u16 = 0x0088;

#[derive(Default)]
pub(super) struct Surroundings {
    /// What has a place in the room.
    pub things: Vec<Value>,
    pub carried: Vec<Value>,
}

impl Surroundings {
    /// Libraries number their globals as they please, so every collection in one is looked into.
    pub fn of(machine: &Machine, ego: Value) -> Surroundings {
        let mut found = Surroundings::default();
        let globals = machine.heap().variables(0).iter();
        for &global in globals.filter(|&&global| machine.heap().is_object(global)) {
            let list = machine.property(global, "elements").unwrap_or_default();
            // In SCI1.1 the inventory is one of several bars of icons.
            let is_bar = machine.property(global, "curIcon").is_some();
            let is_inventory = machine.heap().understands(global, "saidMe")
                || is_bar && global == machine.global(INVENTORY);
            for member in machine.list_members(list) {
                if machine.property(member, "owner") == Some(ego) && is_inventory {
                    found.carried.push(member);
                } else if !is_inventory
                    && !is_bar
                    && outline(machine, member).is_some()
                    && !found.things.contains(&member)
                {
                    found.things.push(member);
                }
            }
        }
        found
    }

    pub fn shows(&self, machine: &Machine, thing: Value) -> bool {
        let signal = machine.property(thing, "signal").unwrap_or_default();
        self.things.contains(&thing) && signal.unsigned() & HIDDEN == 0
    }
}

/// Where a thing is on the screen, if it is.
pub(super) fn outline(machine: &Machine, thing: Value) -> Option<Rect> {
    outline_at(machine, thing, (0, picture_top(machine)))
}

/// The same for one that is drawn in a window.
pub(super) fn outline_in(machine: &Machine, thing: Value, port: &Port) -> Option<Rect> {
    outline_at(machine, thing, (port.left, port.top))
}

fn outline_at(machine: &Machine, thing: Value, (left, top): (i16, i16)) -> Option<Rect> {
    let side = |name| machine.property(thing, name).map(Value::int);
    let seen = Rect::new(
        side("nsLeft")?,
        side("nsTop")?,
        side("nsRight")?,
        side("nsBottom")?,
    );
    Some(seen.moved(left, top).intersection(Plane::BOUNDS)).filter(|rect| !rect.is_empty())
}

/// The screen's row that is row 0 of the room.
pub(super) fn picture_top(machine: &Machine) -> i16 {
    (machine.graphics().ports.picture().top).clamp(0, Plane::HEIGHT as i16 - 1)
}
