//! Reads the class library's `VerbBar`: the cursor, the held item and the open window of icons.

use crate::gfx::Rect;
use crate::machine::{Machine, Value};
use crate::resource::text;

/// The library's global that holds `VerbBar`.
const VERB_BAR: u16 = 45;

/// The values of the bar's `mode`. Look and Use are also the labels of the inventory's tools.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::Display, strum::EnumCount, strum::FromRepr)]
#[repr(i16)]
pub(super) enum Cursor {
    Walk,
    Look,
    Use,
    Talk,
    Item,
}

impl Cursor {
    pub const VERBS: [Cursor; 3] = [Cursor::Look, Cursor::Use, Cursor::Talk];

    /// As `do VERB THING` has it.
    pub fn verb(self) -> String {
        self.to_string().to_lowercase()
    }
}

/// Something to click in an open bar or window.
pub(super) struct Icon {
    /// On the screen.
    pub rect: Rect,
    /// An item, or the number of a tool.
    pub meaning: Value,
    pub label: Option<String>,
}

#[derive(Clone, Copy)]
pub(super) struct VerbBar<'a>(pub &'a Machine);

impl<'a> VerbBar<'a> {
    /// Another class library may keep anything in the global.
    pub fn of(machine: &'a Machine) -> Option<VerbBar<'a>> {
        (machine.property(machine.global(VERB_BAR), "deed")).map(|_| VerbBar(machine))
    }

    fn own(self, name: &str) -> Value {
        self.get(self.0.global(VERB_BAR), name)
    }

    fn get(self, object: Value, name: &str) -> Value {
        self.0.property(object, name).unwrap_or_default()
    }

    fn text(self, text: Value) -> Option<String> {
        Some(text::decode(&self.0.heap().string(text).ok()?))
    }

    pub fn cursor(self) -> Option<Cursor> {
        Cursor::from_repr(self.own("mode").int())
    }

    pub fn held(self) -> Value {
        self.own("held")
    }

    /// The label of the handler that the hand or the speech bubble last ran.
    pub fn deed(self) -> Option<String> {
        self.text(self.own("deed"))
    }

    pub fn icons(self) -> impl Iterator<Item = Icon> {
        let window = self.own("window");
        let [x, y] = ["x", "y"].map(|axis| self.get(window, axis).int());
        let room_top = self.0.graphics().ports.picture().top;
        let icons = self.0.list_members(self.get(window, "elements"));
        icons.into_iter().map(move |icon| {
            let sides = ["nsLeft", "nsTop", "nsRight", "nsBottom"];
            let [left, top, right, bottom] = sides.map(|side| self.get(icon, side).int());
            Icon {
                rect: Rect::new(left, top, right, bottom).moved(x, y.saturating_add(room_top)),
                meaning: self.get(icon, "value"),
                label: self.text(self.get(icon, "text")),
            }
        })
    }
}
