//! One game being played across builds, and the last moment that it can go on from.

use super::builder::Build;
use super::deed::Deed;
use super::journal::Journal;
use crate::author::observer::Observer;
use crate::author::record::Names;
use crate::author::relay::Relay;
use crate::author::{
    Action, Record, RecordError, Session, SessionError, Setup, TICKS_PER_SECOND, Ticks,
};
use crate::host::MemoryStorage;
use crate::machine::{Machine, Options};
use crate::resource::ResourceType;
use crate::said::Language;

/// As in tests, so that what is played can be kept as one.
pub(super) fn options() -> Options {
    Options {
        strict: true,
        ..Options::default()
    }
}

pub(super) struct Run {
    pub build: Build,
    pub names: Names,
    pub language: Language,
    pub session: Session,
    pub journal: Journal,
    relay: Relay,
}

impl Run {
    /// Saves and the game's own files stay in memory.
    pub fn new(build: Build) -> Result<Run, SessionError> {
        let setup = Setup::new(options(), |_| {});
        let mut session = Session::new(&build.game, Box::new(MemoryStorage::default()), &setup)?;
        session.keep_diary();
        session.keep_records(&build.game);
        Ok(Run {
            names: Names::of(session.machine().heap()),
            language: Language::load(&build.game.resources).unwrap_or_default(),
            journal: Journal::new(None),
            build,
            session,
            relay: Relay::default(),
        })
    }

    pub fn machine(&self) -> &Machine {
        self.session.machine()
    }

    /// The present room's name, or else its number.
    pub fn room(&self) -> String {
        let number = self.room_number();
        (self.build.game.room_name(number)).map_or(number.to_string(), String::from)
    }

    fn room_number(&self) -> u16 {
        Observer::of(&self.session).any_room()
    }

    /// Every room's name, or in a game without source its number.
    pub fn rooms(&self) -> Vec<String> {
        let (game, mut heap) = (&self.build.game, self.machine().heap().clone());
        let numbers = (game.resources.ids()).filter(|id| id.kind == ResourceType::Script);
        let rooms = numbers.map(|id| id.number).filter(|&number| {
            (heap.script_export(number, 0))
                .is_ok_and(|room| heap.property(room, "horizon").is_some())
        });
        rooms
            .map(|number| {
                game.room_name(number)
                    .map_or(number.to_string(), String::from)
            })
            .collect()
    }

    pub fn play(&mut self, ticks: Ticks) -> Result<(), SessionError> {
        for _ in 0..ticks {
            self.session.wait(1)?;
            self.journal.observe(&self.session, &self.build.game);
            self.journal.observe_deed(Deed::last(self), &self.session);
        }
        Ok(())
    }

    /// Gives up after a second, because no cycle passes while a message is up.
    pub fn play_cycle(&mut self) -> Result<(), SessionError> {
        let cycle = self.machine().cycles();
        for _ in 0..TICKS_PER_SECOND {
            if self.machine().cycles() == cycle {
                self.play(1)?;
            }
        }
        Ok(())
    }

    pub fn pass(&mut self, action: Option<Action>) -> Result<(), SessionError> {
        let mut is_free = Observer::of(&self.session).has_control();
        self.relay.pass(action, &mut self.session)?;
        for action in self.session.take_actions() {
            self.journal.note(action, &mut is_free, &self.session);
        }
        Ok(())
    }

    /// Goes on in another build. After an error, the old one is still running.
    pub fn reload(&mut self, build: Build) -> Result<(), RecordError> {
        if !Record::suits(self.machine()) {
            let is_in_room = self.room_number() != 0;
            let room = Some(self.room())
                .filter(|room| is_in_room && build.game.room_number(room).is_some());
            return self.start(build, room.as_deref());
        }
        let Some(mut record) = self.session.record_by_name()? else {
            return self.start(build, None);
        };
        let exists = |room: &String| build.game.scripts.contains_key(room);
        if !exists(&record.room) {
            let refuge = record.previous_room.clone().filter(exists);
            record = record.arriving_in(&refuge.unwrap_or_default());
        }
        self.session.resume(&build.game, &record)?;
        self.adopt(build);
        self.journal
            .reloaded(&record, &self.session, &self.build.game);
        Ok(())
    }

    /// A new game, in the first room or another.
    pub fn start(&mut self, build: Build, room: Option<&str>) -> Result<(), RecordError> {
        let by_record = room.filter(|_| Record::suits(self.machine()));
        match by_record.map(|room| Record::start_in(room, options().seed)) {
            Some(record) => self.session.resume(&build.game, &record)?,
            None => {
                self.session.restart(&build.game)?;
                if let Some(room) = room {
                    self.session.go_to(&build.game, room)?;
                }
            }
        }
        self.adopt(build);
        self.journal = Journal::new(room);
        self.journal.begin_leg(None, &self.session);
        Ok(())
    }

    /// Arrives there as a player would, with the room's scenes.
    pub fn go_to(&mut self, room: &str) -> Result<(), RecordError> {
        let game = &self.build.game;
        if !Record::suits(self.machine()) {
            self.session.go_to(game, room)?;
            self.journal.went_to(room, None, &self.session);
            return Ok(());
        }
        let record = self
            .session
            .record_by_name()?
            .unwrap_or(Record::start_in(room, options().seed));
        let record = record.arriving_in(room);
        self.session.resume(game, &record)?;
        self.relay = Relay::default();
        self.journal.went_to(room, Some(&record), &self.session);
        Ok(())
    }

    fn adopt(&mut self, build: Build) {
        self.language = Language::load(&build.game.resources).unwrap_or_default();
        self.build = build;
        self.names = Names::of(self.machine().heap());
        self.relay = Relay::default();
    }
}
