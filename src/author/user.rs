//! The class `User`, by which any class library of Sierra's family gives and takes control.

use super::observer::{EGO, USER};
use crate::machine::{Machine, Value};

/// What SCI0's and SCI1.1's libraries call the leave to give commands.
const INPUT: [&str; 2] = ["canInput", "input"];

#[derive(Debug, Clone, Copy)]
pub(super) struct User(Value);

impl User {
    /// In another library than ours it must be looked for by name, which is slow.
    pub fn find(machine: &Machine) -> User {
        let ours = Some(machine.global(USER)).filter(|&own| User(own).is_found(machine));
        User((ours.or_else(|| machine.heap().find_object("User"))).unwrap_or_default())
    }

    pub fn is_found(self, machine: &Machine) -> bool {
        (INPUT.iter()).any(|name| machine.property(self.0, name).is_some())
    }

    /// A game with no such class is taken to listen.
    pub fn can_type(self, machine: &Machine) -> bool {
        self.allows(machine, &INPUT)
    }

    pub fn can_walk(self, machine: &Machine) -> bool {
        self.allows(machine, &["canControl", "controls"])
    }

    pub fn has_control(self, machine: &Machine) -> bool {
        self.can_type(machine) || self.can_walk(machine)
    }

    fn allows(self, machine: &Machine, names: &[&str]) -> bool {
        (names.iter().find_map(|name| machine.property(self.0, name)))
            .is_none_or(|value| !value.is_null())
    }

    pub fn ego(self, machine: &Machine) -> Value {
        let walker = machine.property(self.0, "alterEgo");
        (walker.filter(|walker| !walker.is_null())).unwrap_or(machine.global(EGO))
    }

    pub fn ego_position(self, machine: &Machine) -> Option<(i16, i16)> {
        let ego = self.ego(machine);
        let [x, y] = ["x", "y"].map(|name| machine.property(ego, name));
        Some((x?.int(), y?.int()))
    }
}
