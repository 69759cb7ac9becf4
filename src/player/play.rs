//! A game in play: what each input does, and how the game's time follows real time.

use super::backspin::{self, Backspin};
use super::display::Layout;
use super::keeper::Keeper;
use super::menu::Words;
use super::prompt::Prompt;
use super::settings::Command;
use super::tempo::{self, Tempo};
use super::{Event, Input, Place, Question, Sheet, Shell, Topic, screenshot};
use crate::audio;
use crate::author::{
    Action, Frame, Gesture, Relay, Session, SessionError, TICKS_PER_SECOND, Ticks,
};
use crate::project::Game;

/// Fast-forward is so many times the usual speed.
const FAST: Ticks = 8;

/// Where leaving the game leads.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Origin {
    Launcher,
    Desktop,
}

pub struct Play<'a> {
    pub session: &'a mut Session,
    pub shell: &'a mut Shell,
    game: &'a Game,
    /// Where the launcher would find it again.
    place: Option<&'a Place>,
    origin: Origin,
    prompt: Prompt,
    relay: Relay,
    keeper: Keeper<'a>,
    tempo: Tempo,
    backspin: Backspin,
    /// Game time that is owed, in hundredths of a tick.
    owed: Ticks,
    /// The game has had a press of the mouse button, and not its release.
    is_pressed: bool,
    is_left: bool,
    is_closing: bool,
    moved_mouse: Option<(i16, i16)>,
    volume: u16,
    sound: Vec<audio::Frame>,
    /// The last picture of a room with no message over it, and its tick.
    scene: Option<(Frame, Ticks)>,
}

impl<'a> Play<'a> {
    pub fn new(
        session: &'a mut Session,
        shell: &'a mut Shell,
        game: &'a Game,
        place: Option<&'a Place>,
        origin: Origin,
    ) -> Play<'a> {
        shell.enter(Words {
            heading: "Paused",
            resume: "Play on",
            leave: "Leave the game",
        });
        let (volume, speed) = (shell.settings().volume.0, shell.settings().speed.0);
        let mut greeting = format!("{} for volume, speed, display and keys", shell.menu_key());
        if volume == 0 {
            greeting += ". The sound is off";
        }
        if speed != 100 {
            greeting += &format!(". The speed is {speed}%");
        }
        shell.notices.tell(greeting + ".");
        let mut sound = Vec::new();
        session.take_sound(&mut sound);
        if let Some(place) = place
            && let Err(cause) = shell.recents().remember(place, game)
        {
            (shell.notices).warn(format!("The launcher will not list this game: {cause}"));
        }
        Play {
            keeper: Keeper::new(session, game),
            session,
            shell,
            game,
            place,
            origin,
            prompt: Prompt::default(),
            relay: Relay::default(),
            tempo: Tempo::default(),
            backspin: Backspin::default(),
            owed: 0,
            is_pressed: false,
            is_left: false,
            is_closing: false,
            moved_mouse: None,
            volume,
            sound,
            scene: None,
        }
    }

    /// Whether the game has quit, or the player has left it.
    pub fn is_over(&self) -> bool {
        self.is_left || self.session.has_ended()
    }

    pub fn handle(&mut self, input: Input, layout: &Layout) {
        // The game gets the release of a press that it had, even if the menu has opened since.
        if let Input::Mouse(gesture @ Gesture::Release, point) = input {
            if std::mem::take(&mut self.is_pressed) {
                self.point(gesture, layout.to_screen(point));
            }
            return;
        }
        match self.shell.handle(input, layout) {
            Some(Event::Input(input)) => self.pass(input, layout),
            Some(Event::Command(command)) => self.obey(command),
            Some(Event::Answer(topic, answer)) => self.take_answer(topic, answer),
            Some(Event::Leave) => self.leave(),
            None => {}
        }
    }

    fn pass(&mut self, input: Input, layout: &Layout) {
        if let Input::Press {
            action: Some(_), ..
        }
        | Input::Text(_)
        | Input::Mouse(Gesture::Press | Gesture::RightClick, _) = input
        {
            self.keeper.note_input();
        }
        match input {
            Input::Press {
                chord,
                action,
                is_repeat,
            } => match (self.shell.settings().keys.command(chord), action) {
                (Some(command), action) if !is_repeat => self.prompt.help(command, action),
                (_, Some(action)) => self.prompt.act(action),
                _ => {}
            },
            Input::Text(action) => self.prompt.act(action),
            Input::Mouse(gesture, point) => self.point(gesture, layout.to_screen(point)),
            Input::Drop(_) if self.origin == Origin::Launcher => (self.shell.notices)
                .tell("To play another game, leave this one and drop that on the launcher."),
            _ => {}
        }
    }

    fn point(&mut self, gesture: Gesture, (x, y): (i16, i16)) {
        self.is_pressed |= gesture == Gesture::Press;
        self.prompt.act(Action::Mouse { gesture, x, y });
    }

    /// For a key that is held, see [`Shell::is_held`].
    fn obey(&mut self, command: Command) {
        let (is_busy, notices) = (self.shell.is_busy(), &mut self.shell.notices);
        match command {
            Command::Screenshot => self.take_screenshot(),
            // The game has yet to begin behind the offer to continue.
            Command::QuickSave if self.session.played() > 0 => {
                self.keeper.quick_save(self.session, notices);
            }
            Command::QuickLoad if !is_busy && self.keeper.quick_load(self.session, notices) => {
                self.start_afresh();
            }
            Command::Saves if !is_busy && !self.list_saves(None) => {
                self.shell.notices.tell("There are no saves yet.");
            }
            _ => {}
        }
    }

    fn take_screenshot(&mut self) {
        let frame = Frame::of(self.session.machine().graphics());
        let (shape, folder) = (
            self.shell.settings().display.shape,
            &self.shell.folders.screenshots,
        );
        match screenshot::save(&frame, &self.game.title, shape, folder) {
            Ok(path) => (self.shell.notices).tell(format!("Saved {}", path.display())),
            Err(cause) => (self.shell.notices).warn(format!(
                "The screenshot was not saved in {}: {cause}",
                folder.display()
            )),
        }
    }

    fn take_answer(&mut self, topic: Topic, answer: bool) {
        match (topic, answer) {
            (Topic::Leave, true) => self.is_left = true,
            (Topic::Leave, false) => self.is_closing = false,
            (Topic::Load(row), true) => {
                match (self.keeper).load_row(row, self.session, &mut self.shell.notices) {
                    Ok(()) => self.start_afresh(),
                    Err(reason) => drop(self.list_saves(Some(reason))),
                }
            }
            _ => {}
        }
    }

    /// If the game has saves, the player chooses between those and a new game.
    pub fn offer_to_continue(&mut self) {
        self.list_saves(None);
    }

    /// Returns whether there are any.
    fn list_saves(&mut self, text: Option<String>) -> bool {
        let list = (self.keeper).list(text, self.session, &mut self.shell.notices);
        list.map(|list| self.shell.ask(list)).is_some()
    }

    /// Input that was meant for the game as it was must not reach it as it is.
    fn start_afresh(&mut self) {
        self.prompt.start_afresh(self.session);
        (self.relay, self.is_pressed) = (Relay::default(), false);
    }

    /// Saves and leaves. If saving fails, the player decides.
    fn leave(&mut self) {
        match self.keeper.save_on_leaving(self.session) {
            Ok(()) => self.is_left = true,
            Err(cause) => {
                let text = format!("{cause}\n\nIf you leave now, you lose what is not saved.");
                let answers = ["Leave", "Play on"];
                let question = Question::new(Topic::Leave, "The game was NOT saved", text, answers);
                self.shell.ask(question.wary());
                self.start_afresh();
            }
        }
    }

    /// The window has been told to close. Told a second time, it does so saved or not.
    pub fn close(&mut self) {
        let is_insisting = std::mem::replace(&mut self.is_closing, true);
        if !self.is_left {
            self.leave();
        }
        self.is_left |= is_insisting;
    }

    /// Whether the player is leaving the window, and not only the game.
    pub fn is_closing(&self) -> bool {
        self.is_closing
    }

    /// Lets real ticks pass, and returns the sound for them.
    pub fn advance(&mut self, ticks: Ticks) -> Result<&[audio::Frame], SessionError> {
        self.shell.notices.age(ticks);
        self.sound.clear();
        if self.shell.is_held(Command::Rewind) {
            self.rewind(ticks);
        } else if !self.shell.is_busy() && !self.is_over() {
            self.run(ticks)?;
            if self.session.has_ended() {
                self.leave();
            }
        }
        let volume = self.shell.settings().volume.0;
        if std::mem::replace(&mut self.volume, volume) != volume {
            self.sound.extend(tempo::chime());
        }
        tempo::soften(&mut self.sound, volume);
        Ok(&self.sound)
    }

    fn rewind(&mut self, ticks: Ticks) {
        let played = self.session.played();
        (self.keeper).rewind(ticks, self.session, &mut self.shell.notices);
        let undone = played - self.session.played();
        (self.backspin).play(self.session, undone, ticks, &mut self.sound);
        self.tempo.fit(&mut self.sound, backspin::SPEED);
        self.start_afresh();
    }

    fn run(&mut self, ticks: Ticks) -> Result<(), SessionError> {
        self.backspin = Backspin::default();
        let (speed, is_fast) = (
            self.shell.settings().speed.0,
            self.shell.is_held(Command::FastForward),
        );
        self.owed += ticks * if is_fast { 100 * FAST } else { speed.into() };
        let mouse = self.session.machine().mouse();
        self.session.wait(self.owed / 100)?;
        self.keeper.watch(self.session, &mut self.shell.notices);
        self.moved_mouse = Some(self.session.machine().mouse()).filter(|&now| now != mouse);
        self.owed %= 100;
        self.session.take_sound(&mut self.sound);
        if is_fast {
            // Music at that speed is only noise. It comes back in its right place.
            self.sound.clear();
        }
        self.tempo.fit(&mut self.sound, speed);
        let actions = (self.prompt).take_actions(self.session, self.relay.is_holding());
        self.relay.pass(actions, self.session)?;
        self.note_scene();
        Ok(())
    }

    /// Where a script has just put the mouse.
    pub fn take_moved_mouse(&mut self) -> Option<(i16, i16)> {
        self.moved_mouse.take()
    }

    fn note_scene(&mut self) {
        let (machine, tick) = (self.session.machine(), self.session.tick());
        let is_due =
            (self.scene.as_ref()).is_none_or(|(_, last)| tick.abs_diff(*last) >= TICKS_PER_SECOND);
        if is_due && !self.session.has_ended() && machine.is_between_cycles() {
            let (frame, last) = self.scene.get_or_insert_default();
            frame.update(machine.graphics());
            *last = tick;
        }
    }

    /// Gives the launcher a picture of the game. The very last would mostly be a question about
    /// quitting.
    pub fn finish(mut self) {
        if !self.is_left {
            // Something has gone wrong, and the player is about to be told of that.
            self.keeper.save_on_leaving(self.session).ok();
        }
        let last = || Frame::of(self.session.machine().graphics());
        let scene = self.scene.map_or_else(last, |(frame, _)| frame);
        if let Some(place) = self.place {
            // The player has been told if the list cannot be written.
            (self
                .shell
                .recents()
                .remember_scene(place, self.game, &scene))
            .ok();
        }
    }

    pub fn sheet(&self) -> Sheet {
        self.shell.sheet().with(match self.shell.is_busy() {
            true => None,
            _ if self.shell.is_held(Command::Rewind) => Some(self.keeper.rewind_hint(self.session)),
            _ if self.shell.is_held(Command::FastForward) => Some(">> Fast-forward".into()),
            _ => self.prompt.hint(&self.shell.settings().keys),
        })
    }
}
