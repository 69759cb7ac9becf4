//! The commands that point at things, in a game with the library's verb bar. They choose a cursor by
//! right clicks and an item in the inventory window, as a player would.

use super::{NEXT_PAGE, Player, Stop};
use crate::author::action::{Action, Gesture};
use crate::author::condition::folded;
use crate::author::verb_bar::{Cursor, VerbBar};
use crate::gfx::Rect;
use crate::machine::Value;

/// Where a click brings the bar down, and where one changes the cursor.
const TOP_OF_SCREEN: (i16, i16) = (160, 4);
const MIDDLE_OF_SCREEN: (i16, i16) = (160, 100);
/// The first words of the handlers that the speech bubble runs.
const TALK: [&str; 4] = ["talk", "ask", "tell", "hello"];
/// No inventory has more pages.
const MOST_PAGES: usize = 200;

impl Cursor {
    fn for_verb(verb: &str) -> Cursor {
        match verb.split(' ').next() {
            _ if verb == "look" => Cursor::Look,
            Some(word) if TALK.contains(&word) => Cursor::Talk,
            _ => Cursor::Use,
        }
    }
}

#[derive(Clone, Copy)]
enum Icon<'a> {
    Item(Value),
    Tool(&'a str),
}

impl Player<'_> {
    pub(super) fn has_verb_bar(&self) -> bool {
        VerbBar::of(self.session.machine()).is_some()
    }

    fn bar(&self) -> VerbBar<'_> {
        VerbBar(self.session.machine())
    }

    /// The place on the screen of the icon for an item, or else with a label, in the open window.
    fn icon(&self, wanted: Icon<'_>) -> Option<Rect> {
        let heap = self.session.machine().heap();
        let found = self.bar().icons().find(|icon| match wanted {
            Icon::Item(item) => icon.meaning == item,
            Icon::Tool(label) => {
                !heap.is_object(icon.meaning) && icon.label.as_deref() == Some(label)
            }
        });
        found.map(|icon| icon.rect)
    }

    /// Does nothing in a game with no verb bar.
    pub(super) fn take_cursor(&mut self, cursor: Cursor) -> Result<(), Stop> {
        for _ in 0..<Cursor as strum::EnumCount>::COUNT {
            if !self.has_verb_bar() || self.bar().cursor() == Some(cursor) {
                return Ok(());
            }
            self.click_once(Gesture::RightClick, MIDDLE_OF_SCREEN)?;
            self.await_control()?;
        }
        Err(Stop::unmet(
            format!("the cursor did not change to {cursor}"),
            "the game takes right clicks for itself",
        ))
    }

    /// `do VERB THING`
    pub(super) fn apply_verb(&mut self, verb: &str, thing: Value) -> Result<(), Stop> {
        let verb = folded(verb);
        let cursor = match Cursor::for_verb(&verb) {
            Cursor::Talk if self.is_carried(thing) => Cursor::Use,
            cursor => cursor,
        };
        if self.is_carried(thing) {
            self.open_inventory()?;
            self.click_icon(Icon::Tool(&cursor.to_string()))?;
            self.click_icon(Icon::Item(thing))?;
            self.come_to_rest()?;
        } else {
            self.take_cursor(cursor)?;
            self.point_at(Gesture::Click, thing)?;
        }
        // The plain verb of a cursor stands for whatever that does.
        let is_plain = verb == cursor.verb();
        match self.bar().deed() {
            _ if cursor == Cursor::Look => Ok(()),
            None if self.observer().is_asking() => self.choose(&verb),
            Some(deed) if folded(&deed).contains(&verb) => Ok(()),
            _ if is_plain => Ok(()),
            deed => Err(Stop::unmet(
                "the mouse cannot do this",
                deed.map_or("it has no handler for that cursor".into(), |deed| {
                    format!("the click meant {deed:?}")
                }),
            )),
        }
    }

    /// `use ITEM on THING`
    pub(super) fn apply_item(&mut self, item: Value, thing: Value) -> Result<(), Stop> {
        if self.is_carried(thing) {
            self.open_inventory()?;
            self.click_icon(Icon::Item(item))?;
            self.click_icon(Icon::Item(thing))?;
            return self.come_to_rest().map(drop);
        }
        if self.bar().held() != item {
            self.open_inventory()?;
            self.click_icon(Icon::Item(item))?;
            self.click_icon(Icon::Tool("Close"))?;
            self.await_control()?;
        }
        self.take_cursor(Cursor::Item)?;
        self.point_at(Gesture::Click, thing)
    }

    fn open_inventory(&mut self) -> Result<(), Stop> {
        self.click_once(Gesture::Click, TOP_OF_SCREEN)?;
        self.click_icon(Icon::Tool("Inventory"))
    }

    fn click_icon(&mut self, wanted: Icon<'_>) -> Result<(), Stop> {
        for _ in 0..MOST_PAGES {
            let found = self.icon(wanted);
            let Some(rect) = found.or_else(|| self.icon(Icon::Tool(NEXT_PAGE))) else {
                break;
            };
            let middle = (
                rect.left.midpoint(rect.right),
                rect.top.midpoint(rect.bottom),
            );
            self.click_once(Gesture::Click, middle)?;
            if found.is_some() {
                return Ok(());
            }
        }
        Err(Stop::unmet(
            "the mouse cannot do this",
            "the verb bar or the inventory did not open",
        ))
    }

    fn click_once(&mut self, gesture: Gesture, (x, y): (i16, i16)) -> Result<(), Stop> {
        self.act(&Action::Mouse { gesture, x, y })?;
        self.let_input_be_read()
    }
}
