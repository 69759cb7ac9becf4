//! A copy of the game that moves are tried on. It writes down all that it does as a play file.

mod pointing;

use std::sync::Arc;

use super::atlas::Atlas;
use super::surroundings::{Surroundings, picture_top};
use crate::author::action::{Action, Character, Gesture};
use crate::author::clock::{TICKS_PER_SECOND, Ticks};
use crate::author::observer::Observer;
use crate::author::play_file::PlayFile;
use crate::author::player::Player;
use crate::author::session::{Branch, Session, SessionError};
use crate::gfx::Rect;
use crate::lang::Source;
use crate::machine::{Fault, Machine};
use crate::vm::{BlockNumber, Cause};
pub(super) use pointing::{Aim, Tool};

/// How often the game is looked at.
const GLANCE: Ticks = 3;
/// How long a message stays up, and how long no cycle may pass before the game counts as held up.
const READING_TIME: Ticks = 12;
/// A script may take control only a cycle or two after it is told to.
const RESTING_CYCLES: u64 = 3;
/// Sierra's later libraries cycle as fast as they can, and time an ego's turns by the clock.
const RESTING_CYCLES_OF_SCI11: u64 = 10;
/// A game that has not read its input by then is doing something else.
const LONGEST_DEAFNESS: Ticks = 3 * TICKS_PER_SECOND;
/// A scene is watched for as long as it has run new code within this time.
pub(super) const LONGEST_LULL: Ticks = 15 * TICKS_PER_SECOND;
/// Where the player never had control, the keys may be meant to come quickly.
pub(super) const SHORT_LULL: Ticks = TICKS_PER_SECOND;
const LONGEST_WALK: Ticks = 30 * TICKS_PER_SECOND;
const LONGEST_MOVE: Ticks = 3 * 60 * TICKS_PER_SECOND;

#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Move {
    /// Types a line, and Enter.
    Say(String),
    Act(Action),
    /// Holds the mouse button down for so many ticks.
    Hold(i16, i16, Ticks),
    /// Clicks a button. The number counts those before it that read the same.
    Choose(String, usize),
    /// Chooses a cursor, and clicks with it.
    Point(Tool, Aim),
    /// Clicks the verb bar at this column.
    Bar(i16),
    Wait(Ticks),
    /// A line of the author's play file.
    Given(Arc<str>),
}

impl Move {
    pub fn is_command(&self) -> bool {
        matches!(
            self,
            Move::Say(_) | Move::Point(Tool::Verb(_) | Tool::Item(_), _)
        )
    }

    pub fn click((x, y): (i16, i16)) -> Move {
        let gesture = Gesture::Click;
        Move::Act(Action::Mouse { gesture, x, y })
    }
}

/// How things stand after a move.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(super) enum State {
    /// The player may walk or type.
    Free,
    /// Buttons or a text field wait for an answer.
    Asking,
    /// Neither: a title, a menu, a long scene, or a hang.
    Waiting,
    Over,
}

/// A trial, put by. Threads can share it.
#[derive(Clone)]
pub(super) struct Moment {
    branch: Branch,
    pub state: State,
}

pub(super) struct Trial<'a> {
    pub atlas: &'a Atlas<'a>,
    session: Session,
    pub state: State,
    /// The blocks that the last move ran, in the order of their first runs.
    pub trail: Vec<BlockNumber>,
    /// The slips of the last move, and then its fault.
    pub faults: Vec<Fault>,
    /// The rooms that it passed through.
    pub rooms: Vec<u16>,
    /// The play file's lines so far, but for the ticks that have passed since the last.
    lines: Vec<String>,
    unwritten: Ticks,
}

impl<'a> Trial<'a> {
    pub fn new(atlas: &'a Atlas<'a>, branch: &Branch, state: State) -> Trial<'a> {
        Trial {
            atlas,
            session: branch.open(),
            state,
            trail: Vec::new(),
            faults: Vec::new(),
            rooms: Vec::new(),
            lines: Vec::new(),
            unwritten: 0,
        }
    }

    pub fn at(atlas: &'a Atlas<'a>, moment: &Moment) -> Trial<'a> {
        Trial::new(atlas, &moment.branch, moment.state)
    }

    pub fn moment(&self) -> Moment {
        Moment {
            branch: self.session.branch(),
            state: self.state,
        }
    }

    pub fn machine(&self) -> &Machine {
        self.session.machine()
    }

    pub fn tick(&self) -> Ticks {
        self.session.tick()
    }

    pub fn room(&self) -> u16 {
        self.session.room()
    }

    pub fn place(&self) -> Option<(i16, i16)> {
        self.atlas.user.ego_position(self.machine())
    }

    pub fn surroundings(&self) -> Surroundings {
        Surroundings::of(self.machine(), self.atlas.user.ego(self.machine()))
    }

    pub fn observer(&self) -> Observer<'_> {
        Observer::of(&self.session)
    }

    pub fn take_lines(&mut self) -> Vec<String> {
        self.write_wait();
        std::mem::take(&mut self.lines)
    }

    /// Makes a move, and plays on until the next can be made. Returns false if it cannot be made.
    pub fn play(&mut self, made: &Move) -> bool {
        let lull = match self.state {
            State::Waiting => SHORT_LULL,
            _ => LONGEST_LULL,
        };
        self.play_with(made, lull)
    }

    pub fn play_with(&mut self, made: &Move, lull: Ticks) -> bool {
        self.rooms.clear();
        self.faults.clear();
        let is_made = self.state != State::Over && self.begin(made);
        self.state = match made {
            // Its timing is the author's.
            Move::Given(_) => self.state_now(),
            Move::Point(_, Aim::Item(_)) if is_made => match self.settle(lull) {
                State::Waiting if self.close_icons() => self.settle(lull),
                state => state,
            },
            _ if is_made => self.settle(lull),
            _ => self.state,
        };
        self.note_room();
        self.trail = self.session.take_trail();
        let mut slips = self.session.take_warnings();
        slips.retain(|warning| matches!(warning.cause, Cause::Slip(_)));
        self.faults.splice(..0, slips);
        is_made
    }

    /// The line that says what a move means, where a play file has one.
    pub fn meaning(&self, made: &Move) -> Option<Move> {
        let line = match (made, self.state) {
            (Move::Say(text), State::Free) => format!("say {text}"),
            (Move::Choose(text, 0), _) if !text.contains(['\n', '\r']) => format!("choose {text}"),
            (&Move::Act(Action::Mouse { x, y, .. }), State::Free)
                if self.atlas.is_ours && !self.atlas.points && *made == Move::click((x, y)) =>
            {
                format!("walk {x} {}", y - picture_top(self.machine()))
            }
            (Move::Point(tool, aim), State::Free) => self.meaning_of_point(tool, aim)?,
            _ => return None,
        };
        Some(Move::Given(line.into()))
    }

    fn begin(&mut self, made: &Move) -> bool {
        match made {
            Move::Say(text) => {
                self.act(&Action::Type(
                    text.chars().filter_map(Character::new).collect(),
                ));
                self.act(&Action::ENTER);
            }
            Move::Act(action) => self.act(action),
            &Move::Hold(x, y, ticks) => {
                let mouse = |gesture| Action::Mouse { gesture, x, y };
                self.act(&mouse(Gesture::Press));
                self.wait(ticks);
                self.act(&mouse(Gesture::Release));
            }
            Move::Choose(text, before) => {
                let buttons = self.buttons().into_iter();
                let Some((rect, _)) = buttons.filter(|(_, own)| own == text).nth(*before) else {
                    return false;
                };
                let middle = (
                    rect.left.midpoint(rect.right),
                    rect.top.midpoint(rect.bottom),
                );
                return self.begin(&Move::click(middle));
            }
            Move::Point(tool, aim) => return self.state == State::Free && self.point(tool, aim),
            &Move::Bar(x) => self.click_bar(x),
            &Move::Wait(ticks) => self.wait(ticks),
            Move::Given(line) => return self.follow(line),
        }
        true
    }

    /// Those that are on the screen.
    pub fn buttons(&self) -> Vec<(Rect, String)> {
        let mut buttons = self.observer().buttons("");
        buttons.retain_mut(|(rect, _)| {
            *rect = rect.intersection(crate::gfx::Plane::BOUNDS);
            !rect.is_empty()
        });
        buttons
    }

    fn follow(&mut self, line: &str) -> bool {
        let Ok(file) = PlayFile::parse(Source::game("", line)) else {
            return false;
        };
        self.write(line.into());
        let mut player = Player::new(self.atlas.game, &mut self.session, None, &|_| None);
        match player.follow(&file).map_err(|failure| failure.cause) {
            Ok(()) => true,
            Err(Some(SessionError::Fault(fault))) => {
                self.faults.push(fault);
                true
            }
            Err(_) => false,
        }
    }

    fn act(&mut self, action: &Action) {
        // It writes no recording, so it cannot fail.
        if !self.session.has_ended() && self.session.act(action).is_ok() {
            self.write(action.to_string());
        }
    }

    fn wait(&mut self, ticks: Ticks) {
        self.unwritten += ticks;
        if let Err(SessionError::Fault(fault)) = self.session.wait(ticks) {
            self.faults.push(fault);
        }
    }

    fn write(&mut self, line: String) {
        self.write_wait();
        self.lines.push(line);
    }

    fn write_wait(&mut self) {
        if self.unwritten > 0 {
            (self.lines).push(format!("wait {}", std::mem::take(&mut self.unwritten)));
        }
    }

    fn note_room(&mut self) {
        let room = self.room();
        if self.rooms.last() != Some(&room) {
            self.rooms.push(room);
        }
    }

    fn state_now(&self) -> State {
        match () {
            _ if self.session.has_ended() || !self.faults.is_empty() => State::Over,
            _ if self.is_asking() => State::Asking,
            _ if self.observer().messages().is_empty() && self.is_free() => State::Free,
            _ => State::Waiting,
        }
    }

    fn is_asking(&self) -> bool {
        self.session.takes_input() && (self.observer().is_asking() || self.machine().is_editing())
    }

    fn is_free(&self) -> bool {
        self.session.takes_input() && self.atlas.user.has_control(self.machine())
    }

    fn has_mover(&self) -> bool {
        let ego = self.atlas.user.ego(self.machine());
        (self.machine().property(ego, "mover")).is_some_and(|mover| !mover.is_null())
    }

    /// Dismisses messages until the game is at rest, or has run no new code for `lull`.
    fn settle(&mut self, mut lull: Ticks) -> State {
        let began = self.tick();
        let (mut place, mut blocks, mut cycles) = (self.place(), 0, self.machine().cycles());
        let (mut last_input, mut last_news, mut last_cycle) = (began, began, began);
        let (mut last_scene, mut stirred_in) = (began, cycles);
        let mut had_input = self.machine().has_input();
        let resting_cycles = match self.atlas.points && !self.atlas.is_ours {
            true => RESTING_CYCLES_OF_SCI11,
            false => RESTING_CYCLES,
        };
        loop {
            self.wait(GLANCE);
            if self.session.has_ended() {
                return State::Over;
            }
            let tick = self.tick();
            if std::mem::replace(&mut blocks, self.machine().trail().len()) != blocks {
                last_news = tick;
                self.note_room();
                if self.rooms.len() > 1 {
                    lull = lull.max(LONGEST_LULL);
                }
            }
            if std::mem::replace(&mut cycles, self.machine().cycles()) != cycles {
                last_cycle = tick;
            }
            // A game may sleep between reading a key and acting on it.
            let has_input = self.machine().has_input();
            let is_reading = std::mem::replace(&mut had_input, has_input) || has_input;
            if is_reading && tick - last_input < LONGEST_DEAFNESS {
                stirred_in = cycles;
                continue;
            }
            if self.is_asking() {
                return State::Asking;
            }
            let is_free = self.is_free();
            if !is_free {
                last_scene = tick;
            }
            let has_moved = std::mem::replace(&mut place, self.place()) != place;
            let is_walking = has_moved || self.atlas.points && self.has_mover();
            if !is_free || (is_walking && tick - last_scene < LONGEST_WALK) {
                stirred_in = cycles;
            }
            if cycles.wrapping_sub(stirred_in) >= resting_cycles {
                return State::Free;
            }
            let is_held_up = tick - last_cycle >= READING_TIME;
            // Where cycles go on under a message and the player has control, it is only a caption.
            let has_message = (is_held_up || !is_free) && !self.observer().messages().is_empty();
            if has_message && tick - last_input >= READING_TIME && !has_input {
                self.act(&Action::ENTER);
                (last_input, stirred_in, had_input) = (tick, cycles, true);
            }
            let is_in_menu = !has_message
                && (is_free && tick - last_cycle >= LONGEST_DEAFNESS
                    || is_held_up && !self.icons().is_empty());
            if is_in_menu || tick - last_news >= lull || tick - began >= LONGEST_MOVE {
                return State::Waiting;
            }
        }
    }
}
