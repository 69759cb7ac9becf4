//! Notes what the player does and what comes of it, so that it can be kept as a test.

use super::deed::Deed;
use crate::author::observer::Observer;
use crate::author::verb_bar::{Cursor, VerbBar};
use crate::author::{Action, Gesture, Record, Session, Ticks};
use crate::gfx::Rect;
use crate::project::Game;
use crate::resource::text;

/// What a test can expect.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub(super) struct Standing {
    pub room: String,
    pub score: i16,
    pub items: Vec<String>,
}

impl Standing {
    pub fn of(session: &Session, game: &Game) -> Standing {
        let observer = Observer::of(session);
        let room = observer.room().cast_unsigned();
        Standing {
            room: game.room_name(room).map_or(room.to_string(), String::from),
            score: observer.score(),
            items: observer.carried_items(),
        }
    }
}

/// A key or a click, and what was on the screen.
#[derive(Debug, Clone)]
pub(super) struct Act {
    /// Since the move began, or since the act before.
    pub delay: Ticks,
    pub action: Action,
    pub message: Option<String>,
    pub buttons: Vec<(Rect, String)>,
}

/// Something that the player did while in control, and all that followed until the next such thing.
#[derive(Debug, Clone, Default)]
pub(super) struct Move {
    /// A room that the inspector went to.
    pub goal: Option<String>,
    pub acts: Vec<Act>,
    /// The command that was typed.
    pub command: Option<String>,
    /// The one that was clicked.
    pub deed: Option<Deed>,
    pub heard: Vec<String>,
    /// How long it went on after the last act.
    pub rest: Ticks,
    pub outcome: Standing,
    pub place: Option<(i16, i16)>,
    pub ends_in_control: bool,
}

/// The play since the machine was last replaced, tick for tick.
#[derive(Debug, Clone, Default)]
pub(super) struct Leg {
    /// Without one, it goes back to the start of the journal.
    pub record: Option<Record>,
    pub began: Ticks,
    pub actions: Vec<(Ticks, Action)>,
}

pub(super) struct Journal {
    pub first_room: Option<String>,
    pub past: Vec<Move>,
    pub present: Move,
    pub leg: Leg,
    commands_seen: u64,
    last_deed: Option<Deed>,
}

impl Journal {
    pub fn new(first_room: Option<&str>) -> Journal {
        Journal {
            first_room: first_room.map(String::from),
            past: Vec::new(),
            present: Move::default(),
            leg: Leg::default(),
            commands_seen: 0,
            last_deed: None,
        }
    }

    /// Call it after each tick.
    pub fn observe(&mut self, session: &Session, game: &Game) {
        let (observer, present) = (Observer::of(session), &mut self.present);
        let command = session.machine().last_command();
        if std::mem::replace(&mut self.commands_seen, command.serial) != command.serial {
            present.command = Some(text::decode(&command.line));
            // All that has shown so far is the player's own typing.
            present.heard.clear();
        }
        for message in observer.messages() {
            if !present.heard.contains(&message) {
                present.heard.push(message);
            }
        }
        present.rest += 1;
        present.outcome = Standing::of(session, game);
        present.place = observer.ego_position();
        present.ends_in_control = observer.has_control();
    }

    /// Call it after that. The game keeps its last deed, so one that is repeated shows only by its answer.
    pub fn observe_deed(&mut self, deed: Option<Deed>, session: &Session) {
        let cursor = VerbBar::of(session.machine()).and_then(VerbBar::cursor);
        let is_answered = !self.present.heard.is_empty() && cursor != Some(Cursor::Walk);
        if self.present.deed.is_none() && (deed != self.last_deed || is_answered) {
            self.present.deed = deed.clone();
        }
        self.last_deed = deed;
    }

    /// `is_free` says whether the player had control and no input was waiting.
    pub fn note(&mut self, action: Action, is_free: &mut bool, session: &Session) {
        self.leg.actions.push((session.tick(), action.clone()));
        let action = match action {
            Action::Mouse {
                gesture: Gesture::Move | Gesture::Release,
                ..
            } => return,
            Action::Mouse {
                gesture: Gesture::Press,
                x,
                y,
            } => Action::Mouse {
                gesture: Gesture::Click,
                x,
                y,
            },
            other => other,
        };
        if std::mem::take(is_free) {
            self.begin_move();
        }
        let graphics = session.machine().graphics();
        self.present.acts.push(Act {
            delay: std::mem::take(&mut self.present.rest),
            action,
            message: graphics.shown_text().into_iter().max_by_key(String::len),
            buttons: graphics.shown_buttons(),
        });
    }

    fn begin_move(&mut self) {
        let next = Move {
            outcome: self.present.outcome.clone(),
            ..Move::default()
        };
        self.past.push(std::mem::replace(&mut self.present, next));
    }

    pub fn begin_leg(&mut self, record: Option<&Record>, session: &Session) {
        self.leg = Leg {
            record: record.cloned(),
            began: session.tick(),
            actions: Vec::new(),
        };
        self.commands_seen = session.machine().last_command().serial;
    }

    /// A move that had not yet given control back is undone by the reload, unless it led here.
    pub fn reloaded(&mut self, record: &Record, session: &Session, game: &Game) {
        let standing = Standing::of(session, game);
        let earlier_room = self.past.last().map(|last| &last.outcome.room);
        if !self.present.ends_in_control
            && earlier_room == Some(&standing.room)
            && self.present.goal.is_none()
        {
            self.present = Move::default();
        }
        self.present.outcome = standing;
        self.begin_leg(Some(record), session);
    }

    pub fn went_to(&mut self, room: &str, record: Option<&Record>, session: &Session) {
        self.begin_move();
        self.present.goal = Some(room.into());
        if record.is_some() {
            self.begin_leg(record, session);
        }
    }
}
