//! The moves of a point-and-click game: choose a cursor, and click something with it.

use super::{GLANCE, LONGEST_DEAFNESS, Move, Trial};
use crate::author::action::{Action, Gesture, Key, NamedKey};
use crate::author::clock::Ticks;
use crate::author::explore::bar::Bar;
use crate::author::explore::surroundings::picture_top;
use crate::author::verb_bar::{Cursor, Icon};
use crate::gfx::Plane;
use crate::host::Modifiers;
use crate::machine::Value;

/// No bar has more cursors than this.
const MOST_CURSORS: usize = 10;
/// How long the pointer rests on the bar before and after the click.
const BAR_TIME: Ticks = 12;

/// What the cursor shows. An item goes by its name.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub(in crate::author::explore) enum Tool {
    Walk,
    Verb(i16),
    Item(String),
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub(in crate::author::explore) enum Aim {
    /// With the name of the thing that is meant, if one is.
    Spot(i16, i16, Option<String>),
    /// One in the inventory.
    Item(String),
}

impl Trial<'_> {
    pub fn bar(&self) -> Option<Bar<'_>> {
        Bar::of(self.machine()).filter(|_| self.atlas.points)
    }

    pub fn icons(&self) -> Vec<Icon> {
        let ego = self.atlas.user.ego(self.machine());
        self.bar().map_or(Vec::new(), |bar| bar.icons(ego))
    }

    /// Returns false, having done nothing, if the items are not carried.
    pub(super) fn point(&mut self, tool: &Tool, aim: &Aim) -> bool {
        let carried = self.surroundings().carried;
        let item = |name: &String| {
            (carried.iter().copied())
                .find(|&item| self.machine().object_name(item).as_ref() == Some(name))
        };
        let meaning = match tool {
            Tool::Walk => Some(self.bar().map_or(0, Bar::walk).into()),
            &Tool::Verb(verb) => Some(verb.into()),
            Tool::Item(name) => item(name),
        };
        match (meaning, aim) {
            (None, _) => return false,
            (Some(meaning), Aim::Item(name)) => {
                let Some(target) = item(name) else {
                    return false;
                };
                self.press(NamedKey::Tab);
                self.click_icon(meaning);
                self.click_icon(target);
            }
            (Some(meaning), &Aim::Spot(x, y, _)) => {
                if !meaning.is_integer() {
                    self.press(NamedKey::Tab);
                    self.click_icon(meaning);
                    self.close_icons();
                }
                self.turn_cursor(meaning.is_integer().then(|| meaning.int()), (x, y));
                self.begin(&Move::click((x, y)));
            }
        }
        true
    }

    /// Brings the bar down with the pointer, and clicks on it.
    pub(super) fn click_bar(&mut self, x: i16) {
        let (top, middle) = (picture_top(self.machine()), Plane::HEIGHT as i16 / 2);
        let (hover, click) = (Gesture::Move, Gesture::Click);
        for (gesture, y) in [
            (hover, middle),
            (hover, 1),
            (click, top + 10),
            (hover, middle),
        ] {
            self.act_and_wait(&Action::Mouse { gesture, x, y });
            self.wait(BAR_TIME);
        }
    }

    /// Returns whether any were open.
    pub(super) fn close_icons(&mut self) -> bool {
        let is_open = !self.icons().is_empty();
        if is_open {
            self.press(NamedKey::Esc);
        }
        is_open
    }

    fn turn_cursor(&mut self, verb: Option<i16>, (x, y): (i16, i16)) {
        let chosen = |trial: &Trial<'_>| trial.bar().map(Bar::chosen);
        let first = chosen(self);
        for turn in 0..MOST_CURSORS {
            let now = chosen(self);
            if now.is_none_or(|now| now == verb) || turn > 0 && now == first {
                return;
            }
            let gesture = Gesture::RightClick;
            self.act_and_wait(&Action::Mouse { gesture, x, y });
        }
    }

    fn click_icon(&mut self, meaning: Value) {
        if let Some(Icon { rect, .. }) = self.icons().iter().find(|icon| icon.meaning == meaning) {
            let (x, y) = (
                rect.left.midpoint(rect.right),
                rect.top.midpoint(rect.bottom),
            );
            // Sierra's windows act on the icon that the pointer has been seen over.
            for gesture in [Gesture::Move, Gesture::Click] {
                self.act_and_wait(&Action::Mouse { gesture, x, y });
            }
        }
    }

    fn press(&mut self, key: NamedKey) {
        self.act_and_wait(&Action::Key(Key::Named(key), Modifiers::empty()));
    }

    /// Until the game has read it.
    fn act_and_wait(&mut self, action: &Action) {
        self.act(action);
        for _ in 0..LONGEST_DEAFNESS / GLANCE {
            self.wait(GLANCE);
            if self.session.has_ended() || !self.machine().has_input() {
                break;
            }
        }
    }

    /// The line of a play file for it, in a game with our class library.
    pub(super) fn meaning_of_point(&self, tool: &Tool, aim: &Aim) -> Option<String> {
        let name = match (tool, aim) {
            _ if !self.atlas.is_ours => return None,
            (Tool::Walk, Aim::Spot(x, y, _)) => {
                return Some(format!("walk {x} {}", y - picture_top(self.machine())));
            }
            (_, Aim::Spot(_, _, name)) => name.as_ref()?,
            (_, Aim::Item(name)) => name,
        };
        match tool {
            Tool::Walk => None,
            &Tool::Verb(verb) => Some(format!("do {} {name}", Cursor::from_repr(verb)?.verb())),
            Tool::Item(item) => Some(format!("use {item} on {name}")),
        }
    }
}
