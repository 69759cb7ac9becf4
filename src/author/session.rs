//! A game being played, tick by tick, by a play file or from the window.

mod branch;
mod files;
mod history;
mod quota;
mod snapshots;

use std::ops::Range;
use std::path::{Path, PathBuf};
use std::time::Instant;

use super::action::Action;
use super::clock::{Ticks, due, first_tick_from};
use super::frame::Frame;
use super::output::{OutputError, OutputFile};
use super::progress::Gauge;
use super::record::{Record, RecordError, Scribe};
use super::recorder::Recorder;
use super::soundtrack::Soundtrack;
use crate::audio;
use crate::host::{MemoryStorage, Millis, Storage};
use crate::machine::{Fault, Machine, Options, Status};
use crate::project::Game;
pub(super) use branch::Branch;
use files::SessionStorage;
use history::History;
pub use snapshots::{Fit, Snapshot};

#[derive(Debug, thiserror::Error)]
pub enum SessionError {
    #[error(transparent)]
    Fault(#[from] Fault),
    #[error(transparent)]
    Output(#[from] OutputError),
}

/// How a run starts, and which files it writes as it goes.
#[derive(Debug, Clone)]
pub struct Setup {
    /// A strict run stops at the first slip.
    pub options: Options,
    /// Hears of each slip that a lenient run goes on from, and of trouble with files.
    pub warn: fn(&Fault),
    pub frames: Option<PathBuf>,
    pub record: Option<PathBuf>,
}

impl Setup {
    /// A run that writes no files.
    pub fn new(options: Options, warn: fn(&Fault)) -> Setup {
        Setup {
            options,
            warn,
            frames: None,
            record: None,
        }
    }
}

/// Between calls the game has done all that it does up to the present tick, and sleeps past it.
pub struct Session {
    machine: Machine,
    storage: SessionStorage,
    wanted_room: Option<u16>,
    options: Options,
    warn: fn(&Fault),
    tick: Ticks,
    has_ended: bool,
    /// The last time when no new picture was waiting for its transition.
    picture_was_valid: Millis,
    frames: Option<FrameLog>,
    recorder: Option<Recorder>,
    soundtrack: Option<Soundtrack>,
    diary: Option<Diary>,
    gauge: Option<Gauge>,
    scribe: Option<Box<Scribe>>,
    history: Option<History>,
    notice: Option<Fault>,
}

/// What has happened since `dev` last asked.
#[derive(Default)]
struct Diary {
    actions: Vec<Action>,
    warnings: Vec<Fault>,
}

impl Session {
    /// Gets a game ready. The first [`Session::wait`], even of no ticks, starts it.
    pub fn new(
        game: &Game,
        storage: Box<dyn Storage>,
        setup: &Setup,
    ) -> Result<Session, SessionError> {
        let machine = Machine::new(game.resources.clone(), setup.options)?;
        let recorder = |path| Recorder::create(path, setup.options);
        let storage = SessionStorage::new(storage, game.shipped.clone());
        Ok(Session {
            wanted_room: game.start_room,
            warn: setup.warn,
            frames: setup.frames.as_deref().map(FrameLog::create).transpose()?,
            recorder: setup.record.as_deref().map(recorder).transpose()?,
            ..Session::of(machine, storage, setup.options)
        })
    }

    fn of(machine: Machine, storage: SessionStorage, options: Options) -> Session {
        Session {
            machine,
            storage,
            wanted_room: None,
            options,
            warn: |_| {},
            tick: 0,
            has_ended: false,
            picture_was_valid: 0,
            frames: None,
            recorder: None,
            soundtrack: None,
            diary: None,
            gauge: None,
            scribe: None,
            history: None,
            notice: None,
        }
    }

    /// A copy to try things on. It has no saved files, and writes nothing.
    pub(super) fn fork(&self) -> Session {
        Session {
            machine: self.machine.clone(),
            storage: SessionStorage::new(
                Box::new(MemoryStorage::default()),
                self.storage.shipped.clone(),
            ),
            frames: None,
            recorder: None,
            soundtrack: None,
            diary: None,
            gauge: None,
            scribe: None,
            history: None,
            notice: None,
            ..*self
        }
    }

    /// Without a soundtrack, no sound is made.
    pub fn set_soundtrack(&mut self, mut soundtrack: Soundtrack) {
        soundtrack.follow(&self.machine);
        self.soundtrack = Some(soundtrack);
    }

    /// From now on the gauge shows the game's time.
    pub fn set_gauge(&mut self, gauge: Gauge) {
        self.gauge = Some(gauge);
    }

    /// From now on slips are collected and stop nothing, and actions are noted.
    pub(super) fn keep_diary(&mut self) {
        self.diary = Some(Diary::default());
    }

    pub(super) fn take_actions(&mut self) -> Vec<Action> {
        (self.diary.as_mut()).map_or(Vec::new(), |diary| std::mem::take(&mut diary.actions))
    }

    pub(super) fn take_warnings(&mut self) -> Vec<Fault> {
        (self.diary.as_mut()).map_or(Vec::new(), |diary| std::mem::take(&mut diary.warnings))
    }

    /// Begins a new game, of this build or another.
    pub(super) fn restart(&mut self, game: &Game) -> Result<(), Fault> {
        let machine = Machine::new(game.resources.clone(), self.options)?;
        self.change_build(game, machine, None);
        Ok(())
    }

    /// Goes on from a record, in this build or another. After an error the old game is still there.
    pub fn resume(&mut self, game: &Game, record: &Record) -> Result<(), RecordError> {
        let machine = record.load(game, self.options, &mut self.storage)?;
        self.change_build(game, machine, Some(record.clone()));
        Ok(())
    }

    /// Arrives in a room, given by name or number. A game that has yet to begin starts there.
    pub(super) fn go_to(&mut self, game: &Game, room: &str) -> Result<(), RecordError> {
        if !Record::suits(&self.machine) {
            self.wanted_room = Some(
                game.room_number(room)
                    .ok_or_else(|| RecordError::NoRoom(room.into()))?,
            );
            return Ok(());
        }
        let record = match self.tick {
            0 => Record::start_in(room, self.options.seed),
            _ => Record::take(game, self.machine.heap(), self.options)?.arriving_in(room),
        };
        self.resume(game, &record)
    }

    fn change_build(&mut self, game: &Game, machine: Machine, record: Option<Record>) {
        if self.scribe.is_some() {
            self.keep_records(game);
        }
        self.replace_machine(machine, record);
        if let Some(recorder) = &mut self.recorder {
            recorder.skip_to(self.tick);
        }
        if let Some(diary) = &mut self.diary {
            *diary = Diary::default();
        }
    }

    fn replace_machine(&mut self, machine: Machine, record: Option<Record>) {
        let tick = first_tick_from(machine.now()).saturating_sub(1);
        self.jump_to(machine, tick, record);
    }

    /// The first trouble with a file since the last call.
    pub fn take_notice(&mut self) -> Option<Fault> {
        self.notice.take()
    }

    /// Adds the sound since the last call, up to the present tick.
    pub fn take_sound(&mut self, into: &mut Vec<audio::Frame>) {
        if let Some(soundtrack) = &mut self.soundtrack {
            soundtrack.take(into);
        }
    }

    /// The sound of ticks that are counted from the present, if the scripts were to leave it alone.
    pub fn sound_ahead(&self, ticks: Range<Ticks>) -> Vec<audio::Frame> {
        let span = due(self.tick + ticks.start)..due(self.tick + ticks.end);
        (self.soundtrack.as_ref()).map_or(Vec::new(), |it| it.foretell(&self.machine, span))
    }

    pub fn machine(&self) -> &Machine {
        &self.machine
    }

    /// The present tick, which stands still once the game has ended.
    pub fn tick(&self) -> Ticks {
        self.tick
    }

    /// Whether the game has quit or faulted.
    pub fn has_ended(&self) -> bool {
        self.has_ended
    }

    /// False during a transition and just before one, when input would be lost.
    pub fn takes_input(&self) -> bool {
        /// A transition starts within a cycle of DrawPic, unless the game first waits for the player.
        const LONGEST_CYCLE: Millis = 250;
        let is_about_to_wipe = self.machine.graphics().pic_not_valid != 0
            && due(self.tick) <= self.picture_was_valid + LONGEST_CYCLE;
        self.machine.takes_input() && !is_about_to_wipe && !self.has_ended
    }

    pub fn wait(&mut self, ticks: Ticks) -> Result<(), SessionError> {
        let Some(history) = &self.history else {
            return self.play(ticks);
        };
        let start = (history.now() == 0).then_some(0);
        for ticks in start.into_iter().chain((0..ticks).map(|_| 1)) {
            self.play(ticks)?;
            if self.has_ended {
                break;
            }
            self.note_tick();
        }
        Ok(())
    }

    fn play(&mut self, ticks: Ticks) -> Result<(), SessionError> {
        if self.has_ended {
            return Ok(());
        }
        self.tick += ticks;
        let until = due(self.tick);
        while self.machine.now() <= until {
            let time = self.machine.now();
            let status = self.step(time);
            if !matches!(status, Ok(Status::Sleeping)) {
                self.has_ended = true;
                self.tick = first_tick_from(time);
                return status.map(drop);
            }
        }
        Ok(self.play_sound_until(until)?)
    }

    fn play_sound_until(&mut self, time: Millis) -> Result<(), OutputError> {
        (self.soundtrack.as_mut()).map_or(Ok(()), |soundtrack| soundtrack.play_until(time))
    }

    fn step(&mut self, time: Millis) -> Result<Status, SessionError> {
        if let Some(gauge) = &self.gauge {
            gauge.set(time);
        }
        self.play_sound_until(time)?;
        self.machine.lend_clock(Instant::now);
        let status = match &mut self.scribe {
            Some(scribe) => scribe.step(&mut self.machine, &mut self.storage),
            None => self.machine.step(&mut self.storage),
        };
        if let Some(soundtrack) = &mut self.soundtrack {
            soundtrack.follow(&self.machine);
        }
        if self.machine.graphics().pic_not_valid == 0 {
            self.picture_was_valid = self.machine.now();
        }
        if let (Ok(Status::Sleeping), Some(room)) = (&status, self.wanted_room)
            && self.machine.go_to_room(room)?
        {
            (self.wanted_room, self.storage.has_told) = (None, true);
        }
        let mut notices = self.machine.take_notices();
        notices.extend(self.storage.flush().into_iter().map(Fault::from));
        if let Some(diary) = &mut self.diary {
            diary.warnings.append(&mut notices);
            diary.warnings.extend(self.machine.take_slips());
        }
        for notice in notices {
            (self.warn)(&notice);
            self.notice.get_or_insert(notice);
        }
        // A slip comes before a fault of the same step, and is often its cause.
        for slip in self.machine.take_slips() {
            if self.options.strict {
                return Err(slip.into());
            }
            (self.warn)(&slip);
        }
        if let (Ok(Status::Sleeping), Some(frames)) = (&status, &mut self.frames) {
            frames.log(time, &self.machine)?;
        }
        Ok(status?)
    }

    pub fn act(&mut self, action: &Action) -> Result<(), OutputError> {
        if let Some(diary) = &mut self.diary {
            diary.actions.push(action.clone());
        }
        for input in action.inputs() {
            self.machine.push_input(due(self.tick), input);
            if let Some(history) = &mut self.history {
                history.add_input(input);
            }
        }
        self.record(action)
    }

    /// Records a shot, and writes it if there is a folder for it.
    pub fn shoot(&mut self, name: &str, folder: Option<&Path>) -> Result<(), OutputError> {
        if let Some(folder) = folder {
            Frame::of(self.machine.graphics()).save_png(&folder.join(format!("{name}.png")))?;
        }
        self.record(format_args!("shot {name}"))
    }

    pub(super) fn record(&mut self, command: impl std::fmt::Display) -> Result<(), OutputError> {
        match &mut self.recorder {
            Some(recorder) => recorder.record(self.tick, command),
            None => Ok(()),
        }
    }

    /// Completes the files. After a fault, the recording leads up to it.
    pub fn finish(self) -> Result<(), OutputError> {
        if let Some(mut frames) = self.frames {
            frames.file.flush()?;
        }
        self.soundtrack.map_or(Ok(()), Soundtrack::finish)?;
        self.recorder
            .map_or(Ok(()), |recorder| recorder.finish(self.tick))
    }
}

/// A line for each new picture: when it was drawn, and its checksum.
struct FrameLog {
    file: OutputFile,
    frame: Frame,
}

impl FrameLog {
    fn create(path: &Path) -> Result<FrameLog, OutputError> {
        Ok(FrameLog {
            file: OutputFile::create(path)?,
            frame: Frame::default(),
        })
    }

    fn log(&mut self, time: Millis, machine: &Machine) -> Result<(), OutputError> {
        if self.frame.update(machine.graphics()) {
            self.file
                .line(format_args!("{time} {:08x}", self.frame.checksum()))?;
        }
        Ok(())
    }
}
