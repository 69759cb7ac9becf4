//! Follows a play file.

mod mouse;
mod verb_bar;

use std::path::Path;

use super::action::{Action, Character, Gesture};
use super::clock::{TICKS_PER_SECOND, Ticks};
use super::condition::{Condition, Evidence, FindPicture, Finding, folded};
use super::frame::Frame;
use super::observer::Observer;
use super::output::OutputError;
use super::play_file::{Command, PlayFile};
use super::record::RecordError;
use super::session::{Session, SessionError};
use super::verb_bar::Cursor;
use crate::gfx::{Plane, Rect};
use crate::lang::Diagnostic;
use crate::project::Game;

/// How long a message stays up before it is dismissed.
const READING_TIME: Ticks = 15;
/// How long nothing must happen for the game to count as at rest: several cycles at the slowest
/// speed, since a script may take control only a cycle or two after it is told to.
const RESTING_TIME: Ticks = 30;
/// After this long with neither a message nor control the answer is over, as it is in an ending.
const LONGEST_SILENCE: Ticks = 30 * TICKS_PER_SECOND;
/// How long any one command waits for the game.
const PATIENCE_MINUTES: Ticks = 10;
const PATIENCE: Ticks = PATIENCE_MINUTES * 60 * TICKS_PER_SECOND;

/// The answer that turns the page of a long list.
const NEXT_PAGE: &str = "More...";

/// Why a play file was not followed to its end.
#[derive(Debug)]
pub struct Failure {
    pub cause: Option<SessionError>,
    /// The step, with what was expected and what happened.
    pub step: Option<Diagnostic>,
}

enum Stop {
    Session(SessionError),
    /// What went wrong, and how things are instead.
    Unmet(Box<Diagnostic>, String),
}

impl Stop {
    fn unmet(title: impl Into<String>, actual: impl Into<String>) -> Stop {
        Stop::Unmet(Box::new(Diagnostic::error(title)), actual.into())
    }
}

impl From<SessionError> for Stop {
    fn from(error: SessionError) -> Stop {
        Stop::Session(error)
    }
}

impl From<Diagnostic> for Stop {
    fn from(problem: Diagnostic) -> Stop {
        Stop::Unmet(Box::new(problem), String::new())
    }
}

impl From<RecordError> for Stop {
    fn from(error: RecordError) -> Stop {
        match error {
            RecordError::Fault(fault) => Stop::Session(fault.into()),
            _ => Stop::unmet(error.to_string(), ""),
        }
    }
}

impl From<OutputError> for Stop {
    fn from(error: OutputError) -> Stop {
        Stop::Session(error.into())
    }
}

pub struct Player<'a> {
    game: &'a Game,
    session: &'a mut Session,
    shots: Option<&'a Path>,
    find_picture: FindPicture<'a>,
    /// The messages since the player last acted.
    heard: Vec<String>,
}

impl<'a> Player<'a> {
    /// Without a folder for them, shots are only recorded.
    pub fn new(
        game: &'a Game,
        session: &'a mut Session,
        shots: Option<&'a Path>,
        find_picture: FindPicture<'a>,
    ) -> Player<'a> {
        Player {
            game,
            session,
            shots,
            find_picture,
            heard: Vec::new(),
        }
    }

    pub fn session(&mut self) -> &mut Session {
        self.session
    }

    /// The messages since the player last acted.
    pub fn heard(&self) -> &[String] {
        &self.heard
    }

    pub fn follow(&mut self, file: &PlayFile) -> Result<(), Box<Failure>> {
        self.session.wait(0).map_err(|error| Failure {
            cause: Some(error),
            step: None,
        })?;
        for step in &file.steps {
            let (cause, problem, actual) = match self.perform(&step.command) {
                Ok(()) => continue,
                Err(Stop::Session(error)) => (
                    Some(error),
                    Diagnostic::error("that ended the run"),
                    String::new(),
                ),
                Err(Stop::Unmet(problem, actual)) => (None, *problem, actual),
            };
            let remark = format!(
                "at tick {}{}{actual}",
                self.session.tick(),
                if actual.is_empty() { "" } else { ", " }
            );
            let step = Some(problem.label(&file.source, step.range.clone(), remark));
            return Err(Box::new(Failure { cause, step }));
        }
        Ok(())
    }

    fn perform(&mut self, command: &Command) -> Result<(), Stop> {
        if let Command::Until(condition) | Command::Expect(condition) = command {
            condition.check_item_exists(self.game)?;
        }
        match command {
            &Command::Wait(ticks) => Ok(self.session.wait(ticks)?),
            &Command::Settle { quiet, limit } => self.settle(quiet, limit),
            Command::Act(action) => self.act(action),
            Command::Shot(name) => {
                self.check_running()?;
                Ok(self.session.shoot(name, self.shots)?)
            }
            Command::Say(text) => self.say(text),
            &Command::Walk { x, y } => self.walk(x, y),
            Command::Choose(answer) => self.choose(answer),
            Command::ClickOn(gesture, thing) => self.click_on(*gesture, thing),
            Command::Do { verb, thing } => self.pick_verb(verb, thing),
            Command::Use { item, thing } => self.use_on(item, thing),
            Command::GoTo(room) => {
                self.session.record(format_args!("goto {room}"))?;
                Ok(self.session.go_to(self.game, room)?)
            }
            Command::Resume(name) => self.resume(name),
            Command::Dismiss => self.dismiss(),
            Command::Until(condition) => self.until(condition),
            Command::Expect(condition) => match self.judge(condition)? {
                Finding { is_met: true, .. } => Ok(()),
                Finding { actual, .. } => Err(Stop::unmet("the game is not as expected", actual)),
            },
        }
    }

    fn observer(&self) -> Observer<'_> {
        Observer::of(self.session)
    }

    fn check_running(&self) -> Result<(), Stop> {
        match self.session.has_ended() {
            true => Err(Stop::unmet("this step was not reached", "the game quit")),
            false => Ok(()),
        }
    }

    fn act(&mut self, action: &Action) -> Result<(), Stop> {
        self.check_running()?;
        self.heard.clear();
        Ok(self.session.act(action)?)
    }

    fn settle(&mut self, quiet: Ticks, limit: Ticks) -> Result<(), Stop> {
        let mut frame = Frame::default();
        let (began, mut changed) = (self.session.tick(), 0);
        while !self.session.has_ended() {
            let tick = self.session.tick();
            if frame.update(self.session.machine().graphics()) {
                changed = tick;
            }
            if tick - changed >= quiet {
                break;
            }
            if tick - began >= limit {
                return Err(Stop::unmet(
                    "the picture did not settle",
                    "it is still changing",
                ));
            }
            self.session.wait(1)?;
        }
        Ok(())
    }

    fn say(&mut self, text: &[Character]) -> Result<(), Stop> {
        if self.has_verb_bar() {
            let problem = Diagnostic::error("nothing is typed in a point-and-click game");
            return Err((problem.hint("write `do VERB THING` or `use ITEM on THING`")).into());
        }
        self.read_until("the player never got to type", |player| {
            Ok(player.observer().can_type())
        })?;
        self.act(&Action::Type(text.to_vec()))?;
        self.act(&Action::ENTER)?;
        self.come_to_rest().map(drop)
    }

    fn walk(&mut self, x: i16, y: i16) -> Result<(), Stop> {
        self.read_until("the player never got to walk", |player| {
            Ok(player.observer().can_walk())
        })?;
        self.take_cursor(Cursor::Walk)?;
        let room = self.observer().room();
        let room_top = self.session.machine().graphics().ports.picture().top;
        let row = y
            .saturating_add(room_top)
            .clamp(0, Plane::HEIGHT as i16 - 1);
        self.act(&Action::Mouse {
            gesture: Gesture::Click,
            x,
            y: row,
        })?;
        let game_stepped_in = self.come_to_rest()? || self.observer().room() != room;
        match self.observer().ego_position() {
            Some(place) if place != (x, row - room_top) && !game_stepped_in => Err(Stop::unmet(
                "the ego did not get there",
                format!("it stands at {} {}", place.0, place.1),
            )),
            _ => Ok(()),
        }
    }

    /// Clicks the answer that reads just so, or else the only one that holds the words.
    fn choose(&mut self, answer: &str) -> Result<(), Stop> {
        let wanted = folded(answer);
        let shown = |player: &Self| player.observer().buttons(&wanted);
        let fitting = |buttons: &[(Rect, String)]| {
            let holding = buttons
                .iter()
                .filter(|(_, text)| folded(text).contains(&wanted));
            let exact = holding.clone().find(|(_, text)| folded(text) == wanted);
            exact.map_or(holding.map(|(rect, _)| *rect).collect(), |(rect, _)| {
                vec![*rect]
            })
        };
        self.let_input_be_read()?;
        self.read_until("no question was asked", |player| {
            Ok(player.observer().is_asking() || !fitting(&shown(player)).is_empty())
        })?;
        self.check_running()?;
        let first_page = shown(self);
        let mut buttons = first_page.clone();
        while fitting(&buttons).is_empty()
            && let Some(&(more, _)) = buttons.iter().find(|(_, text)| text == NEXT_PAGE)
        {
            self.click_button(more)?;
            buttons = shown(self);
            if buttons == first_page {
                break;
            }
        }
        let rect = match fitting(&buttons)[..] {
            [rect] => rect,
            ref others => {
                let texts: Vec<_> = buttons
                    .iter()
                    .map(|(_, text)| format!("{text:?}"))
                    .collect();
                let title = match others {
                    [] => "there is no such answer",
                    _ => "more than one answer has these words",
                };
                return Err(Stop::unmet(
                    title,
                    format!("the answers are {}", texts.join(", ")),
                ));
            }
        };
        self.click_button(rect)
    }

    fn click_button(&mut self, rect: Rect) -> Result<(), Stop> {
        self.session.wait(READING_TIME)?;
        self.act(&Action::Mouse {
            gesture: Gesture::Click,
            x: rect.left.midpoint(rect.right),
            y: rect.top.midpoint(rect.bottom),
        })?;
        self.come_to_rest().map(drop)
    }

    fn resume(&mut self, name: &str) -> Result<(), Stop> {
        let file_name = format!("{name}.toml");
        let file = (self.find_picture)(&file_name).ok_or_else(|| {
            Stop::unmet(format!("there is no {file_name} beside the play file"), "")
        })?;
        let record = toml::from_slice(file.bytes()).map_err(|cause| {
            Stop::unmet(
                format!("{file_name} is not a record: {}", cause.message()),
                "",
            )
        })?;
        self.session.record(format_args!("resume {name}"))?;
        Ok(self.session.resume(self.game, &record)?)
    }

    fn dismiss(&mut self) -> Result<(), Stop> {
        self.let_input_be_read()?;
        let mut last_message = self.session.tick();
        self.read_until("the messages never ended", |player| {
            if !player.observer().messages().is_empty() {
                last_message = player.session.tick();
            }
            Ok(player.session.tick() - last_message >= RESTING_TIME)
        })
    }

    fn until(&mut self, condition: &Condition) -> Result<(), Stop> {
        self.let_input_be_read()?;
        let outcome = self.read_until("", |player| Ok(player.judge(condition)?.is_met));
        match (outcome, self.judge(condition)) {
            (Err(Stop::Session(error)), _) => Err(error.into()),
            (
                _,
                Ok(Finding {
                    is_met: false,
                    actual,
                }),
            ) => {
                let end = match self.session.has_ended() {
                    true => "before the game quit".into(),
                    false => format!("in {PATIENCE_MINUTES} minutes of game time"),
                };
                Err(Stop::unmet(
                    format!("this did not come about {end}"),
                    actual,
                ))
            }
            (_, finding) => finding.map(drop),
        }
    }

    /// Reads the answer to what the player just did, until the ego stands still and the player
    /// has control, or until the game asks a question. Returns whether the game took control away meanwhile.
    fn come_to_rest(&mut self) -> Result<bool, Stop> {
        self.let_input_be_read()?;
        let (mut last_stir, mut last_message) = (self.session.tick(), self.session.tick());
        let mut place = None;
        let mut lost_control = false;
        self.read_until("the game never came to rest", |player| {
            let (observer, tick) = (player.observer(), player.session.tick());
            let has_control = observer.has_control();
            lost_control |= !has_control;
            if std::mem::replace(&mut place, observer.ego_position()) != place || !has_control {
                last_stir = tick;
            }
            if has_control || !observer.messages().is_empty() {
                last_message = tick;
            }
            Ok(observer.is_asking()
                || tick - last_stir >= RESTING_TIME
                || tick - last_message >= LONGEST_SILENCE)
        })?;
        Ok(lost_control || self.session.has_ended())
    }

    /// Until then the screen may show the player's own typing, which is no answer.
    fn let_input_be_read(&mut self) -> Result<(), Stop> {
        let deadline = self.session.tick() + PATIENCE;
        let mut had_input = false;
        while self.session.machine().has_input() && !self.session.has_ended() {
            if self.session.tick() == deadline {
                return Err(Stop::unmet(
                    "the game does not read its input",
                    "a key or click is still waiting",
                ));
            }
            had_input = true;
            self.session.wait(1)?;
        }
        Ok(self.session.wait(had_input.into())?)
    }

    /// Dismisses each message, until `is_done` or the game quits.
    fn read_until(
        &mut self,
        complaint: &str,
        mut is_done: impl FnMut(&mut Self) -> Result<bool, Stop>,
    ) -> Result<(), Stop> {
        let mut reading_since = None;
        for _ in 0..PATIENCE {
            let has_message = self.listen();
            if self.session.has_ended() || is_done(self)? {
                return Ok(());
            }
            let (tick, machine) = (self.session.tick(), self.session.machine());
            if !has_message || machine.has_input() || !self.session.takes_input() {
                reading_since = None;
            } else if tick - *reading_since.get_or_insert(tick) >= READING_TIME {
                self.session.act(&Action::ENTER)?;
                reading_since = None;
            }
            self.session.wait(1)?;
        }
        Err(Stop::unmet(
            complaint,
            format!("{PATIENCE_MINUTES} minutes of game time have passed"),
        ))
    }

    /// Notes the messages that are showing, and returns whether there are any.
    fn listen(&mut self) -> bool {
        let messages = self.observer().messages();
        let has_message = !messages.is_empty();
        for message in messages {
            if !self.heard.contains(&message) {
                self.heard.push(message);
            }
        }
        has_message
    }

    fn judge(&mut self, condition: &Condition) -> Result<Finding, Stop> {
        self.listen();
        let evidence = Evidence {
            game: self.game,
            session: self.session,
            heard: &self.heard,
            find_picture: self.find_picture,
        };
        Ok(evidence.judge(condition)?)
    }
}
