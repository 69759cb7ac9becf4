//! Keeps a player's progress: when to save, what to load, and what to tell him of it.

use std::hash::{BuildHasher, RandomState};
use std::io;

use super::{Notices, Question, Topic};
use crate::author::{Bookmark, Fit, Occasion, Session, Story, TICKS_PER_SECOND, Ticks};
use crate::project::Game;

/// The same trouble with a game's own files is told no more often than this.
const REMINDER: Ticks = 60 * TICKS_PER_SECOND;
/// A game may run on for a cycle after it has decided to quit.
const LAST_GASP: Ticks = TICKS_PER_SECOND / 2;
/// Rewinding starts at twice the speed of play, and doubles this often.
const REWIND_DOUBLING: Ticks = 2 * TICKS_PER_SECOND;
const FASTEST_REWIND: Ticks = 32;

pub(super) struct Keeper<'a> {
    game: &'a Game,
    story: Story,
    /// When each load came, by [`Session::played`], and the story that it put aside.
    loads: Vec<(Ticks, Story)>,
    /// A game that has only been opened must not come before the one that has been played.
    is_worth_saving: bool,
    /// The room of the last autosave or load, and the last cycle in which it was compared.
    room: u16,
    cycle: u64,
    /// By [`Session::played`]: the last tick between two cycles, and the last of those before a
    /// key or a click.
    calm: Option<Ticks>,
    before_input: Option<Ticks>,
    /// The rows of the list that the player has been shown.
    listed: Vec<Bookmark>,
    /// For how many real ticks the key has been held.
    rewinding: Ticks,
    last_trouble: (String, Ticks),
}

impl<'a> Keeper<'a> {
    pub fn new(session: &mut Session, game: &'a Game) -> Keeper<'a> {
        session.keep_records(game);
        session.keep_history();
        Keeper {
            game,
            story: RandomState::new().hash_one(()) as Story,
            loads: Vec::new(),
            is_worth_saving: Bookmark::all(session.storage()).is_ok_and(|all| all.is_empty()),
            room: 0,
            cycle: 0,
            calm: None,
            before_input: None,
            listed: Vec::new(),
            rewinding: 0,
            last_trouble: Default::default(),
        }
    }

    /// The game is about to get a key or a click.
    pub fn note_input(&mut self) {
        (self.is_worth_saving, self.before_input) = (true, self.calm);
    }

    /// Call it after each [`Session::wait`].
    pub fn watch(&mut self, session: &mut Session, notices: &mut Notices) {
        self.rewinding = 0;
        if let Some(trouble) = session.take_notice().map(|notice| notice.to_string()) {
            let (last, told) = &self.last_trouble;
            if trouble != *last || session.played().abs_diff(*told) >= REMINDER {
                notices.warn(sentence(&trouble));
                self.last_trouble = (trouble, session.played());
            }
        }
        let machine = session.machine();
        if !machine.is_between_cycles() || machine.has_input() || !session.takes_input() {
            return;
        }
        self.calm = Some(session.played());
        let is_new_cycle = std::mem::replace(&mut self.cycle, machine.cycles()) != self.cycle;
        if is_new_cycle
            && std::mem::replace(&mut self.room, session.room()) != self.room
            && self.is_worth_saving
            && let Err(cause) = self.save(Occasion::Auto, session)
        {
            notices.warn(format!("The autosave failed: {cause}"));
        }
    }

    fn save(&self, occasion: Occasion, session: &mut Session) -> io::Result<()> {
        let mut snapshot = session.snapshot().map_err(io::Error::other)?;
        // One that could not be loaded must not push out those that can.
        (session.machine().unpack(&snapshot)).map_err(io::Error::other)?;
        let room = session.room();
        snapshot.label.saved_at = jiff::Timestamp::now().as_second();
        snapshot.label.room = match self.game.room_name(room) {
            Some(name) => name.into(),
            None if room == 0 => String::new(),
            None => format!("room {room}"),
        };
        Bookmark::add(session.storage(), occasion, self.story, &snapshot)
    }

    pub fn quick_save(&mut self, session: &mut Session, notices: &mut Notices) {
        match self.save(Occasion::Quick, session) {
            Ok(()) => notices.tell("Saved."),
            Err(cause) => notices.warn(format!("The game was NOT saved: {cause}")),
        }
    }

    /// A game that has quit or faulted is saved as it was before the player's last key or click.
    pub fn save_on_leaving(&mut self, session: &mut Session) -> io::Result<()> {
        if !self.is_worth_saving {
            return Ok(());
        }
        if session.has_ended() {
            let Some(before) = self.before_input else {
                return Ok(());
            };
            session.rewind(session.played().saturating_sub(before).max(LAST_GASP));
            self.note_jump(session);
        }
        if session.has_ended() {
            return Ok(());
        }
        self.save(Occasion::Exit, session)
    }

    /// Returns whether a save was loaded.
    pub fn quick_load(&mut self, session: &mut Session, notices: &mut Notices) -> bool {
        let Some(all) = all_saves(session, notices) else {
            return false;
        };
        match all.iter().find(|save| save.occasion == Occasion::Quick) {
            Some(&newest) => (self.load(newest, session, notices))
                .map_err(|reason| notices.warn(reason))
                .is_ok(),
            None => {
                notices.tell("There is no quick save yet.");
                false
            }
        }
    }

    /// The saves to choose from, if there are any. `text` is said above them.
    pub fn list(
        &mut self,
        text: Option<String>,
        session: &mut Session,
        notices: &mut Notices,
    ) -> Option<Question> {
        self.listed = all_saves(session, notices).filter(|all| !all.is_empty())?;
        let rows = self.listed.iter().map(|&save| row(save, session)).collect();
        let (heading, usual, answers) = match session.played() {
            0 => (
                format!("Continue {}?", self.game.title),
                "A new game leaves these saves as they are.",
                ["Continue", "New game"],
            ),
            _ => (
                "Load a save".into(),
                "Rewinding undoes a load.",
                ["Load", "Play on"],
            ),
        };
        let question = Question::new(
            Topic::Load(0),
            heading,
            text.unwrap_or(usual.into()),
            answers,
        );
        Some(question.with_rows(rows))
    }

    pub fn load_row(
        &mut self,
        row: usize,
        session: &mut Session,
        notices: &mut Notices,
    ) -> Result<(), String> {
        self.load(self.listed[row], session, notices)
    }

    fn load(
        &mut self,
        save: Bookmark,
        session: &mut Session,
        notices: &mut Notices,
    ) -> Result<(), String> {
        let was_recording = session.is_recording();
        let fit = (save.read(session.storage()))
            .and_then(|snapshot| Ok(session.load(&snapshot)?))
            .map_err(|cause| format!("That save cannot be loaded: {cause}."))?;
        notices.tell(match fit {
            Fit::Exact => "Loaded.",
            Fit::ByName => "Loaded. The game has been updated since, so the room starts afresh.",
        });
        let earlier = std::mem::replace(&mut self.story, save.story);
        self.loads.push((session.played(), earlier));
        self.note_jump(session);
        tell_of_recording(was_recording, session, notices);
        Ok(())
    }

    /// Lets real ticks pass backwards.
    pub fn rewind(&mut self, ticks: Ticks, session: &mut Session, notices: &mut Notices) {
        let was_recording = session.is_recording();
        self.rewinding += ticks;
        if session.reach().0 > 0 {
            session.rewind(ticks * self.rewind_speed());
            self.note_jump(session);
        }
        tell_of_recording(was_recording, session, notices);
    }

    fn rewind_speed(&self) -> Ticks {
        2 << (self.rewinding / REWIND_DOUBLING).min(FASTEST_REWIND.ilog2() as Ticks - 1)
    }

    /// What shows while the game runs backwards.
    pub fn rewind_hint(&self, session: &Session) -> String {
        let seconds = session.reach().0.div_ceil(TICKS_PER_SECOND);
        match seconds {
            0 => "<< This is as far back as it goes".into(),
            _ => format!(
                "<< Rewind x{}   {}:{:02} left",
                self.rewind_speed(),
                seconds / 60,
                seconds % 60
            ),
        }
    }

    fn note_jump(&mut self, session: &Session) {
        while let Some((_, story)) = self.loads.pop_if(|(at, _)| *at > session.played()) {
            self.story = story;
        }
        (self.is_worth_saving, self.room) = (true, session.room());
        (self.calm, self.before_input) = (Some(session.played()), Some(session.played()));
    }
}

fn all_saves(session: &mut Session, notices: &mut Notices) -> Option<Vec<Bookmark>> {
    (Bookmark::all(session.storage()))
        .map_err(|cause| notices.warn(format!("The saves cannot be read: {cause}")))
        .ok()
}

fn row(save: Bookmark, session: &mut Session) -> [String; 3] {
    let occasion = match save.occasion {
        Occasion::Quick => "Quick save",
        Occasion::Auto => "Autosave",
        Occasion::Exit => "On leaving",
    };
    let Ok(snapshot) = save.read(session.storage()) else {
        return [occasion.into(), "cannot be read".into(), String::new()];
    };
    let time = jiff::Timestamp::from_second(snapshot.label.saved_at).unwrap_or_default();
    let time = time.to_zoned_datetime(jiff::tz::TimeZone::system());
    let time = time.strftime("%-d %b %Y %H:%M").to_string();
    [occasion.into(), snapshot.label.room, time]
}

fn tell_of_recording(was_recording: bool, session: &Session, notices: &mut Notices) {
    if was_recording && !session.is_recording() {
        notices.warn("The recording ends here, since no keys could bring this about.");
    }
}

fn sentence(words: &str) -> String {
    let mut sentence = format!("{words}.");
    sentence.get_mut(..1).map(str::make_ascii_uppercase);
    sentence
}
