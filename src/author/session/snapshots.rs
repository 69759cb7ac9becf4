//! Saving a session at any tick, loading it, and going back in it.

use serde::{Deserialize, Serialize};

use super::Session;
use super::history::History;
use crate::author::clock::{Ticks, due};
use crate::author::observer::Observer;
use crate::author::record::{Record, RecordError, Scribe};
use crate::author::recorder::Recorder;
use crate::host::{Millis, Storage};
use crate::machine::{ByName, LARGEST_STATE, Label, Machine, SaveFile, SnapshotError};
use crate::project::Game;

/// The whole of a game, wherever it is.
pub type Snapshot = SaveFile<Stamp>;

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Stamp {
    /// The room's name or number, and the Unix time. Both are only for the player to read.
    pub room: String,
    pub saved_at: i64,
    pub(super) tick: Ticks,
    picture_was_valid: Millis,
}

impl Label for Stamp {
    const MARK: &'static [u8] = b"underbits snapshot\0";
    const MOST_MIB: usize = 16;
}

/// How a save has been loaded.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Fit {
    Exact,
    /// It was made by another build, so its room has been entered anew.
    ByName,
}

impl Session {
    /// From now on saves hold a record by name, and those of other builds are loaded by theirs.
    pub fn keep_records(&mut self, game: &Game) {
        self.scribe = Some(Box::new(Scribe::new(game, self.options)));
    }

    /// From now on the game can be [rewound](Self::rewind).
    pub fn keep_history(&mut self) {
        self.history = Some(History::default());
    }

    /// Of the last moment that play could go on from.
    pub(in crate::author) fn record_by_name(&mut self) -> Result<Option<Record>, RecordError> {
        (self.scribe.as_mut()).map_or(Ok(None), |scribe| scribe.last_record())
    }

    /// For saves that are not the game's own doing.
    pub fn storage(&mut self) -> &mut dyn Storage {
        self.storage.kept()
    }

    /// In a game with any class library. It is 0 before the first.
    pub fn room(&self) -> u16 {
        Observer::of(self).any_room()
    }

    pub fn snapshot(&mut self) -> Result<Snapshot, SnapshotError> {
        self.snapshot_within(LARGEST_STATE)
    }

    fn snapshot_within(&mut self, most: usize) -> Result<Snapshot, SnapshotError> {
        let record = self.scribe.as_mut().and_then(|scribe| scribe.last_text());
        let stamp = Stamp {
            tick: self.tick,
            picture_was_valid: self.picture_was_valid,
            ..Stamp::default()
        };
        self.machine.pack(stamp, record.as_deref(), most)
    }

    /// After an error nothing has changed.
    pub fn load(&mut self, snapshot: &Snapshot) -> Result<Fit, SnapshotError> {
        let unpacked = self.machine.unpack(snapshot)?;
        let record = unpacked
            .record
            .as_deref()
            .map(Record::of_save)
            .transpose()?;
        let fit = match (unpacked.state, self.scribe.as_ref().zip(record.as_ref())) {
            (Some(machine), _) => {
                let Stamp {
                    tick,
                    picture_was_valid,
                    ..
                } = snapshot.label;
                if tick > machine.now() || due(tick) > machine.now() {
                    return Err(SnapshotError::Damaged);
                }
                self.end_recording();
                self.jump_to(machine, tick, record);
                self.picture_was_valid = picture_was_valid.min(self.picture_was_valid);
                Fit::Exact
            }
            (None, Some((scribe, by_name))) => {
                let machine = scribe.rehearse(by_name, &mut self.storage)?;
                self.end_recording();
                self.replace_machine(machine, record);
                Fit::ByName
            }
            (None, None) => return Err(SnapshotError::OtherGame),
        };
        self.storage.has_told = true;
        self.note_tick();
        Ok(fit)
    }

    /// Loads a snapshot or one of the game's own saves.
    pub(in crate::author) fn load_file(&mut self, bytes: &[u8]) -> Result<(), SnapshotError> {
        if bytes.starts_with(Stamp::MARK) {
            return self.load(&Snapshot::read(bytes)?).map(drop);
        }
        let by_name = self.scribe.as_deref().map(|scribe| scribe as &dyn ByName);
        (self.machine).restore_file(bytes, &mut self.storage, by_name)
    }

    /// Whether input is being written down.
    pub fn is_recording(&self) -> bool {
        self.recorder.as_ref().is_some_and(Recorder::is_open)
    }

    /// No input leads to a loaded or rewound game, so a recording ends before one.
    fn end_recording(&mut self) {
        if let Some(recorder) = &mut self.recorder {
            recorder.end_at(self.tick);
        }
    }

    /// Counts the ticks that have been played and not rewound, across loads.
    pub fn played(&self) -> Ticks {
        self.history.as_ref().map_or(0, History::now)
    }

    /// How many ticks can be undone, and how many bytes that takes.
    pub fn reach(&self) -> (Ticks, usize) {
        (self.history.as_ref()).map_or((0, 0), |history| (history.reach(), history.size()))
    }

    /// Undoes so many ticks, or as many as it can. A load is undone like any other tick.
    pub fn rewind(&mut self, ticks: Ticks) {
        let past = (self.history.as_mut()).and_then(|history| history.undo(ticks, &self.machine));
        match past {
            Some(past) => {
                self.end_recording();
                self.jump_to(past.machine, past.tick, past.record);
            }
            // The game plays on, and no longer from where its history ends.
            None => self.storage.has_told = true,
        }
    }

    pub(super) fn jump_to(&mut self, machine: Machine, tick: Ticks, record: Option<Record>) {
        (self.tick, self.picture_was_valid) = (tick, machine.now());
        (self.has_ended, self.wanted_room) = (false, None);
        if let Some(soundtrack) = &mut self.soundtrack {
            soundtrack.jump_to(&machine, due(tick));
        }
        if let Some(scribe) = &mut self.scribe {
            scribe.take_up(record);
        }
        self.machine = machine;
    }

    pub(super) fn note_tick(&mut self) {
        let follows = !std::mem::take(&mut self.storage.has_told);
        if let Some(mut history) = self.history.take() {
            history.add_tick(follows, |most| self.snapshot_within(most).ok());
            self.history = Some(history);
        }
    }
}
