//! Serves the kernel's requests to save, restore and restart.

use std::io::ErrorKind;

use serde::{Deserialize, Serialize};

use super::catalogue::{Catalogue, FileNumber, OwnSave, SlotLabel, file_name, problem};
use super::{LARGEST_STATE, Machine, SnapshotError};
use crate::host::Storage;
use crate::kernel::{Request, SavedDevices, Slot};
use crate::vm::{Cause, Fault, Heap};

/// How often a new save looks for a free file, if other copies of the game take them first.
const TRIES: usize = 8;

/// Carries saves from one build of a game to the next, in records that the machine does not read.
pub trait ByName {
    /// For a save that is being made with this memory.
    fn record(&mut self, heap: &Heap) -> Option<String>;

    /// A game of this build that has got as far, and is between two cycles. It writes no file.
    fn revive(&self, record: &str, storage: &mut dyn Storage) -> Result<Machine, SnapshotError>;
}

#[derive(Serialize, Deserialize)]
struct State {
    heap: Heap,
    devices: SavedDevices,
}

/// What the game last did with its saves, which tells a dialog's save from an automatic one.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum LastUse {
    #[default]
    Nothing,
    Listed,
    Saved(FileNumber),
}

impl Machine {
    /// Trouble with a file is no fault: the script is told, and the player gets a notice.
    #[cold]
    pub(super) fn serve(
        &mut self,
        request: Request,
        storage: &mut dyn Storage,
        by_name: Option<&mut (dyn ByName + 'static)>,
    ) -> Result<(), Fault> {
        match request {
            Request::Restart => {
                self.vm.restart()?;
                self.devices.restart();
            }
            Request::List(to) => {
                let catalogue = Catalogue::read(storage);
                self.devices.answer_list(to, catalogue.list());
                for (_, cause) in catalogue.unreadable {
                    self.devices.notices.push(cause);
                }
                self.last_use = LastUse::Listed;
            }
            Request::Save { slot, description } => {
                let record = by_name.and_then(|by_name| by_name.record(self.heap()));
                let saved = self.save(slot, description, record, storage);
                let is_saved = self.noted(saved).is_some();
                self.devices.answer(is_saved);
            }
            Request::Check(slot) => {
                let is_fit = self.load(&slot, storage, by_name.as_deref()).is_some();
                self.devices.answer(is_fit);
            }
            Request::Restore(slot) => match self.load(&slot, storage, by_name.as_deref()) {
                Some(state) => self.replay(state)?,
                None => self.devices.answer(true),
            },
            Request::Delete(slot) => {
                let removed = Catalogue::read(storage).find(&slot).map(|(file, _)| {
                    (storage.remove_save(&file_name(file))).map_err(|error| problem(file, error))
                });
                let is_removed = removed.and_then(|removed| self.noted(removed)).is_some();
                self.devices.answer(is_removed);
            }
        }
        Ok(())
    }

    fn noted<T>(&mut self, result: Result<T, Cause>) -> Option<T> {
        result
            .map_err(|cause| self.devices.notices.push(cause))
            .ok()
    }

    fn own_state(&self) -> State {
        State {
            heap: self.vm.heap.without_stack(),
            devices: self.devices.save(),
        }
    }

    fn save(
        &mut self,
        slot: Slot,
        description: Vec<u8>,
        record: Option<String>,
        storage: &mut dyn Storage,
    ) -> Result<(), Cause> {
        let label = SlotLabel {
            serial: 0,
            slot,
            description,
            from_dialog: self.last_use == LastUse::Listed,
        };
        let contents = (record.as_deref(), self.own_state());
        // One that could not be restored must not take the place of one that can.
        let save = OwnSave::new(label, self.scripts_checksum(), contents, LARGEST_STATE)
            .and_then(|save| self.fitted(&save, storage, None).map(|_| save));
        let mut save = save.map_err(|error| Cause::NotSaved(error.to_string()))?;
        let last = match self.last_use {
            LastUse::Saved(file) => Some(file),
            _ => None,
        };
        for _ in 0..TRIES {
            let catalogue = Catalogue::read(storage);
            save.label.serial = catalogue.next_serial();
            let file = catalogue.place(&save.label, last).map_err(|reason| {
                // A folder that cannot be read at all seems full.
                match catalogue.unreadable.first() {
                    Some((_, cause)) if catalogue.list().is_empty() => cause.clone(),
                    _ => Cause::NotSaved(reason.into()),
                }
            })?;
            let written = match catalogue.is_free(file) {
                true => storage.add_save(&file_name(file), &save.to_bytes()),
                false => storage.write_save(&file_name(file), &save.to_bytes()),
            };
            match written {
                Err(error) if error.kind() == ErrorKind::AlreadyExists => {}
                Err(error) => return Err(Cause::NotSaved(error.to_string())),
                Ok(()) => {
                    self.last_use = LastUse::Saved(file);
                    return Ok(());
                }
            }
        }
        Err(Cause::NotSaved("each free file was taken meanwhile".into()))
    }

    /// A save that fits this game. The running one is not touched.
    fn load(
        &mut self,
        slot: &Slot,
        storage: &mut dyn Storage,
        by_name: Option<&dyn ByName>,
    ) -> Option<State> {
        let catalogue = Catalogue::read(storage);
        let (file, save) = catalogue.find(slot)?;
        let state = self.fitted(save, storage, by_name);
        self.noted(state.map_err(|error| problem(file, error)))
    }

    fn fitted(
        &self,
        save: &OwnSave,
        storage: &mut dyn Storage,
        by_name: Option<&dyn ByName>,
    ) -> Result<State, SnapshotError> {
        let unpacked = save.unpack(self.scripts_checksum())?;
        let mut state: State = match (unpacked.state, unpacked.record.zip(by_name)) {
            (Some(state), _) => state,
            (None, Some((record, by_name))) => by_name.revive(&record, storage)?.own_state(),
            (None, None) => return Err(SnapshotError::OtherGame),
        };
        self.vm.fit(&mut state.heap)?;
        Ok(state)
    }

    fn replay(&mut self, State { heap, devices }: State) -> Result<(), Cause> {
        self.vm.replay(heap)?;
        self.devices.restore(devices);
        self.last_use = LastUse::Nothing;
        Ok(())
    }

    /// For tools. Does what RestoreGame would do with this file.
    pub fn restore_file(
        &mut self,
        bytes: &[u8],
        storage: &mut dyn Storage,
        by_name: Option<&dyn ByName>,
    ) -> Result<(), SnapshotError> {
        let state = self.fitted(&OwnSave::read(bytes)?, storage, by_name)?;
        Ok(self.replay(state)?)
    }
}
