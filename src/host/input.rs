//! The player's keys and clicks, queued until a script asks for them.

use std::collections::VecDeque;
use std::ops::Range;

use serde::{Deserialize, Serialize};

use super::{LONGEST_SLEEP, Millis, key};
use crate::resource::Edition;

bitflags::bitflags! {
    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct Modifiers: u16 {
        /// The bits of both shift keys.
        const SHIFT = 3;
        const CTRL = 4;
        const ALT = 8;
        /// Set in every event of SCI0. Fan games count on it, as the interpreter they shipped with set it.
        const ALWAYS = 0x200;
    }

    #[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
    pub struct EventType: u16 {
        const MOUSE_DOWN = 0x01;
        const MOUSE_UP = 0x02;
        const KEY_DOWN = 0x04;
        /// Only SCI1.1 has these. Each follows its key at once.
        const KEY_UP = 0x08;
        const DIRECTION = 0x40;
        const SAID = 0x80;
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Button {
    Left,
    Right,
    Middle,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
pub enum Input {
    /// `code` is the character typed, in CP437, or one of [`key`]'s.
    /// With ctrl or alt it is the plain letter.
    Key {
        code: u16,
        modifiers: Modifiers,
    },
    MouseMove {
        x: i16,
        y: i16,
    },
    MouseDown {
        button: Button,
    },
    MouseUp {
        button: Button,
    },
}

/// What `GetEvent` gives. With no type, it only tells where the mouse is.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Event {
    pub kind: EventType,
    pub message: u16,
    pub modifiers: Modifiers,
    pub x: i16,
    pub y: i16,
}

/// ScummVM looks for input this often while it sleeps.
const POLL_INTERVAL: usize = 10;
/// The message of every release, whatever the key.
const RELEASED_KEY: u16 = 0x8000;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct InputQueue {
    /// With the time of arrival.
    events: VecDeque<(Millis, Event)>,
    /// How many of them the game has taken in. A transition loses the others.
    polled: usize,
    /// A sleep whose polls are still to be made.
    sleep: Range<Millis>,
    /// How many events transitions have lost. They are always the newest.
    pub lost: usize,
    pub mouse: (i16, i16),
    is_sci11: bool,
}

impl InputQueue {
    pub fn new(edition: Edition) -> Self {
        Self {
            events: VecDeque::new(),
            polled: 0,
            lost: 0,
            sleep: 0..0,
            mouse: (160, 100),
            is_sci11: edition == Edition::Sci11,
        }
    }

    pub fn push(&mut self, at: Millis, input: Input) {
        // SCI tells the buttons apart by pretending that a key is held.
        let held = |button| match button {
            Button::Left => Modifiers::empty(),
            Button::Right => Modifiers::SHIFT,
            Button::Middle => Modifiers::CTRL,
        };
        let (kind, message, modifiers) = match input {
            Input::MouseMove { x, y } => return self.mouse = (x, y),
            Input::Key { code, modifiers } => (
                EventType::KEY_DOWN,
                key::message(code, modifiers),
                modifiers,
            ),
            Input::MouseDown { button } => (EventType::MOUSE_DOWN, 0, held(button)),
            Input::MouseUp { button } => (EventType::MOUSE_UP, 0, held(button)),
        };
        let null_event = self.null_event();
        let event = |kind, message, modifiers| Event {
            kind,
            message,
            modifiers: modifiers | null_event.modifiers,
            ..null_event
        };
        self.events.push_back((at, event(kind, message, modifiers)));
        if self.is_sci11 && kind == EventType::KEY_DOWN {
            let release = event(EventType::KEY_UP, RELEASED_KEY, Modifiers::empty());
            self.events.push_back((at, release));
        }
    }

    /// False only after loading a forged save.
    pub fn is_sound(&self) -> bool {
        self.sleep.end.saturating_sub(self.sleep.start) <= LONGEST_SLEEP
    }

    fn null_event(&self) -> Event {
        let (x, y) = self.mouse;
        Event {
            x,
            y,
            modifiers: match self.is_sci11 {
                true => Modifiers::empty(),
                false => Modifiers::ALWAYS,
            },
            ..Event::default()
        }
    }

    pub fn is_empty(&self) -> bool {
        self.presses_from(0) == 0
    }

    /// Leaves out the releases, which the player did not give, and which a game need never ask for.
    fn presses_from(&self, position: usize) -> usize {
        let events = self.events.iter().skip(position);
        (events.filter(|(_, event)| event.kind != EventType::KEY_UP)).count()
    }

    /// The oldest event of a wanted type. The others stay, in order.
    pub fn take(&mut self, now: Millis, wanted: EventType) -> Event {
        self.catch_up();
        self.poll(now);
        let mut polled = self.events.range(..self.polled.min(self.events.len()));
        let found = polled.position(|(_, event)| wanted.intersects(event.kind));
        let Some((_, event)) = found.and_then(|position| self.events.remove(position)) else {
            return self.null_event();
        };
        self.polled -= 1;
        event
    }

    /// Notes a sleep during which input is looked for. That input has yet to be pushed.
    pub fn poll_during(&mut self, now: Millis, millis: Millis) {
        self.catch_up();
        self.sleep = now..now + millis;
    }

    /// What each step of a wipe does to input in ScummVM.
    pub fn lose_unpolled(&mut self) {
        self.catch_up();
        self.lost = self.lost.saturating_add(self.presses_from(self.polled));
        self.events.truncate(self.polled);
    }

    fn catch_up(&mut self) {
        for time in std::mem::take(&mut self.sleep).step_by(POLL_INTERVAL) {
            if self.polled >= self.events.len() {
                break;
            }
            self.poll(time);
        }
    }

    /// Takes in what has arrived, but in SCI0 stops after a key, as ScummVM does at its release.
    fn poll(&mut self, now: Millis) {
        while let Some((_, event)) = self.events.get(self.polled).filter(|&&(at, _)| at < now) {
            self.polled += 1;
            if event.kind == EventType::KEY_DOWN && !self.is_sci11 {
                break;
            }
        }
    }
}
