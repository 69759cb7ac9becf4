//! The menu bar. MenuSelect keeps the game waiting for as long as a menu is open.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::Devices;
use super::task::Task;
use crate::gfx::menu::{ItemId, MenuInput, MenuOutcome, OpenMenu, Shortcut};
use crate::gfx::palette::BLACK;
use crate::host::{Event, EventType, Millis, Modifiers, key};
use crate::vm::{Call, Cause, Heap, Outcome, Reply, Selector, Slip, Value};

/// More than fits on the screen in any font.
const LONGEST_ITEM: usize = 320;
/// How often an open menu looks for input.
const POLL_MILLIS: Millis = 2;
const NO_SUCH_ATTRIBUTE: Slip = Slip::Misuse("a menu item has no such attribute");

/// What GetMenu and SetMenu can name.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum Attribute {
    Said = 109,
    Text,
    Key,
    Enabled,
    Tag,
}

/// The parts of the menu items that are references into scripts.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct MenuPointers {
    said: BTreeMap<ItemId, Value>,
    text: BTreeMap<ItemId, Value>,
}

impl MenuPointers {
    pub fn values(&self) -> impl Iterator<Item = &Value> {
        self.said.values().chain(self.text.values())
    }
}

/// A MenuSelect that is waiting for the player.
#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct MenuWait {
    menu: OpenMenu,
    /// Where the mouse was before the sleep.
    mouse: (i16, i16),
}

impl Devices {
    /// `(AddMenu title items)`.
    pub(super) fn add_menu(&mut self, call: &Call<'_>) -> Outcome {
        let items = call.pointer(1)?;
        for (id, offset) in self
            .graphics
            .menu_bar
            .add(&call.string(0)?, &call.string(1)?)
        {
            self.menu_pointers
                .text
                .insert(id, items.offset(offset as i32));
        }
        Ok(Reply::Nothing)
    }

    /// `(DrawMenuBar shown)`. Hidden, it is black.
    pub(super) fn draw_menu_bar(&mut self, call: &Call<'_>) -> Outcome {
        match call.value(0) {
            Value::NULL => self.graphics.draw_status(b"", BLACK, BLACK)?,
            _ => self.graphics.draw_menu_bar()?,
        }
        Ok(Reply::Nothing)
    }

    /// `(SetMenu item attribute value ...)`. Games do name items that they never added.
    pub(super) fn set_menu(&mut self, call: &Call<'_>) -> Outcome {
        let id = call.unsigned(0);
        let Some(item) = self.graphics.menu_bar.item_mut(id) else {
            return Ok(Reply::Nothing);
        };
        for position in (2..=call.count()).step_by(2) {
            let value = call.value(position);
            match Attribute::from_repr(call.int(position - 1)).ok_or(NO_SUCH_ATTRIBUTE)? {
                Attribute::Said => _ = self.menu_pointers.said.insert(id, value),
                Attribute::Text => {
                    item.text = call.string(position)?;
                    item.text.truncate(LONGEST_ITEM);
                    self.menu_pointers.text.insert(id, value);
                }
                Attribute::Key => {
                    let key = call.unsigned(position);
                    let key = u8::try_from(key).map_or(key, |key| key.to_ascii_lowercase().into());
                    item.shortcut = Shortcut { key, modifiers: 0 };
                }
                Attribute::Enabled => item.enabled = !value.is_null(),
                Attribute::Tag => item.tag = call.unsigned(position),
            }
        }
        Ok(Reply::Nothing)
    }

    /// `(GetMenu item attribute)`.
    pub(super) fn get_menu(&self, call: &Call<'_>) -> Outcome {
        let id = call.unsigned(0);
        let item = self
            .graphics
            .menu_bar
            .item(id)
            .ok_or(Slip::Misuse("there is no such menu item"))?;
        let pointer =
            |pointers: &BTreeMap<_, Value>| pointers.get(&id).copied().unwrap_or_default();
        Reply::value(
            match Attribute::from_repr(call.int(1)).ok_or(NO_SUCH_ATTRIBUTE)? {
                Attribute::Said => pointer(&self.menu_pointers.said),
                Attribute::Text => pointer(&self.menu_pointers.text),
                Attribute::Key => item.shortcut.key.into(),
                Attribute::Enabled => item.enabled.into(),
                Attribute::Tag => item.tag.into(),
            },
        )
    }

    /// `(MenuSelect event)`: the item that the event leads to, or 0. Claims an event that it uses.
    pub(super) fn menu_select(&mut self, call: &mut Call<'_>) -> Outcome {
        let event = call.object(0)?;
        let [kind, message, modifiers] = [Selector::Type, Selector::Message, Selector::Modifiers]
            .map(|name| event.get(name).unsigned());
        let (opened, chosen) = match EventType::from_bits_retain(kind) {
            EventType::KEY_DOWN if message == key::ESCAPE => {
                (Some(OpenMenu::by_keyboard(&self.graphics.menu_bar)), None)
            }
            EventType::MOUSE_DOWN => (OpenMenu::by_mouse(self.input.mouse.1), None),
            EventType::KEY_DOWN => (None, self.item_for_key(message, modifiers)),
            EventType::SAID => (None, self.item_for_sentence(call.heap)),
            _ => (None, None),
        };
        if opened.is_some() || chosen.is_some() {
            call.object_mut(0)?.set(Selector::Claimed, true)?;
        }
        match opened {
            Some(mut menu) => {
                menu.draw(&mut self.graphics)?;
                self.run_menu(menu)
            }
            None => Reply::value(chosen.unwrap_or(0)),
        }
    }

    fn item_for_key(&self, message: u16, modifiers: u16) -> Option<ItemId> {
        let held = Modifiers::from_bits_truncate(modifiers) - Modifiers::ALWAYS;
        let mut items = self.graphics.menu_bar.enabled_items();
        let found = items.find(|(_, item)| {
            let wanted = Modifiers::from_bits_truncate(item.shortcut.modifiers);
            // Tab is control-I, with or without the control key.
            let held_right = held == wanted || message == key::TAB;
            message != 0 && message == key::message(item.shortcut.key, wanted) && held_right
        });
        found.map(|(id, _)| id)
    }

    fn item_for_sentence(&mut self, heap: &Heap) -> Option<ItemId> {
        let mut matches = |&pattern| matches!(self.parser.matching(heap, pattern), Ok(Some(_)));
        let mut ids = self.graphics.menu_bar.enabled_items().map(|(id, _)| id);
        ids.find(|id| self.menu_pointers.said.get(id).is_some_and(&mut matches))
    }

    pub(super) fn resume_menu(
        &mut self,
        MenuWait {
            mut menu,
            mouse: (x, y),
        }: MenuWait,
    ) -> Outcome {
        self.steer_menu(&mut menu, MenuInput::Drag { x, y })?;
        self.run_menu(menu)
    }

    /// Takes all the input that is waiting.
    fn run_menu(&mut self, mut menu: OpenMenu) -> Outcome {
        loop {
            let event = self.input.take(self.clock.now(), EventType::all());
            if event.kind.is_empty() {
                let mouse = (event.x, event.y);
                return self.sleep(POLL_MILLIS, Task::Menu(Box::new(MenuWait { menu, mouse })));
            }
            if let Some(result) = self.steer_menu(&mut menu, menu_input(event))? {
                return Reply::value(result);
            }
        }
    }

    /// MenuSelect's result, if this input closes the menu.
    fn steer_menu(
        &mut self,
        menu: &mut OpenMenu,
        input: MenuInput,
    ) -> Result<Option<ItemId>, Cause> {
        let result = match menu.handle(input, &mut self.graphics)? {
            MenuOutcome::Unchanged => return Ok(None),
            MenuOutcome::Moved => None,
            MenuOutcome::Chosen(id) => Some(id),
            MenuOutcome::Cancelled => Some(0),
        };
        let uncovered = menu.erase(&mut self.graphics);
        self.redraw(uncovered)?;
        if result.is_none() {
            menu.draw(&mut self.graphics)?;
        }
        Ok(result)
    }
}

fn menu_input(
    Event {
        kind,
        message,
        x,
        y,
        ..
    }: Event,
) -> MenuInput {
    match (kind, message) {
        (EventType::MOUSE_DOWN, _) => MenuInput::Press { x, y },
        (EventType::MOUSE_UP, _) => MenuInput::Release,
        (_, key::UP) => MenuInput::Up,
        (_, key::DOWN) => MenuInput::Down,
        (_, key::LEFT) => MenuInput::Left,
        (_, key::RIGHT) => MenuInput::Right,
        (_, key::ENTER) => MenuInput::Enter,
        (_, key::ESCAPE) => MenuInput::Escape,
        _ => MenuInput::Drag { x, y },
    }
}
