//! The game's own saves, and the disk that its dialogs believe in.
//!
//! Only the machine can store or replace itself, so these calls stop with a [`Request`].

use serde::{Deserialize, Serialize};

use super::Devices;
use super::task::Task;
use crate::audio::Sequencer;
use crate::gfx::{ControlState, SavedPorts};
use crate::resource::words::Group;
use crate::vm::{Call, Heap, Outcome, Reply, Selector, Slip, Value};

/// The bytes that each description takes in the list, with its closing zero.
const DESCRIPTION_SIZE: usize = 36;
/// Scripts never see the real disk: this is its one drive and its one directory.
const ROOT: &[u8] = b"/";
/// What a script is told a save's files are called, so that it can do them no harm.
const DECOY_NAME: &[u8] = b"__throwaway";

/// How a script names a save.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Slot {
    pub game: Vec<u8>,
    pub number: u16,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub enum Request {
    Save { slot: Slot, description: Vec<u8> },
    Restore(Slot),
    Check(Slot),
    Delete(Slot),
    List(ListBuffers),
    Restart,
}

/// Where GetSaveFiles puts what it finds.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
pub struct ListBuffers {
    descriptions: Value,
    numbers: Value,
}

/// What GameIsRestarting says.
#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub(super) enum Start {
    #[default]
    Ordinary,
    Restarted,
    Restored,
}

/// What a save keeps of the devices. The rest carries on as it is, or `replay` draws it again.
#[derive(Debug, Serialize, Deserialize)]
pub struct SavedDevices {
    ticks: u64,
    ports: SavedPorts,
    synonyms: Vec<(Group, Group)>,
    sounds: Sequencer<Value>,
}

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum DeviceFunction {
    GetDevice,
    GetCurrentDevice,
    PathsEqual,
    IsFloppy,
    CloseDevice,
    GetConfigPath,
    IsSaveDiskIn,
    GetCatalogueName,
    GetSaveName,
}

fn slot(call: &Call<'_>, position: usize) -> Result<Slot, Slip> {
    Ok(Slot {
        game: call.string(position)?,
        number: call.unsigned(position + 1),
    })
}

/// `(GetCWD buffer)`: the buffer.
pub(super) fn get_cwd(call: &mut Call<'_>) -> Outcome {
    let buffer = call.pointer(0)?;
    call.heap.write_string(buffer, ROOT)?;
    Reply::value(buffer)
}

/// Greys out the control that is about to be drawn, if it is a save dialog's "Change Directory".
/// There is no other directory to change to. Class libraries all give it the same name.
pub(super) fn disable_change_directory(call: &mut Call<'_>) -> Result<(), Slip> {
    if call.heap.object_name(call.value(0)).as_deref() == Some("changeDirI") {
        let mut button = call.object_mut(0)?;
        let state = ControlState::from_bits_retain(button.get(Selector::State).unsigned());
        let state = (state - ControlState::ENABLED) | ControlState::DISABLED;
        button.set(Selector::State, state.bits())?;
    }
    Ok(())
}

/// Ends GetSaveFiles: a row of descriptions, ended by an empty one, and the number of each.
pub(super) fn write_list(heap: &mut Heap, to: ListBuffers, saves: &[(u16, Vec<u8>)]) -> Outcome {
    let mut rows = Vec::new();
    for (count, (_, description)) in (1..).zip(saves) {
        let description = if description.is_empty() {
            b" ".as_slice()
        } else {
            description
        };
        rows.extend(description.iter().take(DESCRIPTION_SIZE - 1));
        rows.resize(count * DESCRIPTION_SIZE, 0);
    }
    // The numbers come second, since in some games a full list's last zero lands on them.
    heap.write_string(to.descriptions, &rows)?;
    let numbers: Vec<Value> = saves.iter().map(|save| save.0.into()).collect();
    heap.write_words(to.numbers, &numbers)?;
    Reply::value(numbers.len() as u16)
}

impl Devices {
    pub(super) fn request(&mut self, request: Request) -> Outcome {
        self.tasks.push(Task::Request(Box::new(request)));
        Ok(Reply::Pause)
    }

    /// `(SaveGame game number description [version])`: whether it was saved.
    pub(super) fn save_game(&mut self, call: &Call<'_>) -> Outcome {
        let (slot, description) = (slot(call, 0)?, call.string(2)?);
        self.request(Request::Save { slot, description })
    }

    /// `(RestoreGame game number version)`: true if it fails; otherwise it does not return.
    pub(super) fn restore_game(&mut self, call: &Call<'_>) -> Outcome {
        self.request(Request::Restore(slot(call, 0)?))
    }

    /// `(CheckSaveGame game number [version])`: whether it can be restored.
    pub(super) fn check_save_game(&mut self, call: &Call<'_>) -> Outcome {
        self.request(Request::Check(slot(call, 0)?))
    }

    /// `(GetSaveFiles game descriptions numbers)`: how many there are.
    pub(super) fn get_save_files(&mut self, call: &Call<'_>) -> Outcome {
        self.request(Request::List(ListBuffers {
            descriptions: call.pointer(1)?,
            numbers: call.pointer(2)?,
        }))
    }

    /// `(DeviceInfo function ...)`.
    pub(super) fn device_info(&mut self, call: &mut Call<'_>) -> Outcome {
        // The save dialog of SCI Studio's template, and so of most fan games, leaves the function out.
        if call.value(0).is_pointer() {
            return Ok(Reply::Nothing);
        }
        let function = DeviceFunction::from_repr(call.int(0));
        let function = function.ok_or(Slip::Misuse("DeviceInfo has no such function"))?;
        let (position, text) = match function {
            DeviceFunction::GetDevice => (2, ROOT),
            DeviceFunction::GetCurrentDevice => (1, ROOT),
            DeviceFunction::GetCatalogueName | DeviceFunction::GetSaveName => (1, DECOY_NAME),
            DeviceFunction::PathsEqual => return Reply::value(call.string(1)? == call.string(2)?),
            DeviceFunction::IsFloppy | DeviceFunction::GetConfigPath => return Reply::value(false),
            DeviceFunction::IsSaveDiskIn => return Reply::value(true),
            DeviceFunction::CloseDevice => return Ok(Reply::Nothing),
        };
        let buffer = call.pointer(position)?;
        call.heap.write_string(buffer, text)?;
        match function {
            // Scripts ask for a save's name only in order to delete it.
            DeviceFunction::GetSaveName => self.request(Request::Delete(slot(call, 2)?)),
            _ => Ok(Reply::Nothing),
        }
    }

    /// What the game has stopped for, if not to sleep. It must be answered, or the game begun anew.
    #[inline]
    pub fn take_request(&mut self) -> Option<Request> {
        match self.tasks.pop_if(|task| matches!(task, Task::Request(_))) {
            Some(Task::Request(request)) => Some(*request),
            _ => None,
        }
    }

    pub fn answer(&mut self, result: bool) {
        self.tasks.push(Task::Finish(Some(result.into())));
    }

    /// `saves` are the number and description of each.
    pub fn answer_list(&mut self, to: ListBuffers, saves: Vec<(u16, Vec<u8>)>) {
        self.tasks.push(Task::ListSaves { to, saves });
    }

    pub fn save(&self) -> SavedDevices {
        SavedDevices {
            ticks: self.clock.all_ticks(),
            ports: self.graphics.save_ports(),
            synonyms: self.parser.parser.synonyms().to_vec(),
            sounds: self.sounds.clone(),
        }
    }

    pub fn restore(&mut self, saved: SavedDevices) {
        self.begin_again(Start::Restored);
        self.clock.set_ticks(saved.ticks);
        self.graphics.restore_ports(saved.ports, self.clock.now());
        self.parser.parser.set_synonyms(saved.synonyms);
        self.sounds = saved.sounds;
        self.sounds.attach(self.graphics.art.resources().clone());
        self.sounds.speech.stop();
        self.sounds.resume_at(self.clock.now());
    }

    pub fn restart(&mut self) {
        self.begin_again(Start::Restarted);
        self.sounds.stop_everything();
        self.graphics.menu_bar = Default::default();
        self.menu_pointers = Default::default();
    }

    /// Lets go of all that belongs to the memory and the stack that are being given up.
    fn begin_again(&mut self, start: Start) {
        self.start = start;
        self.clock.forget_waits();
        self.files = Default::default();
        self.messages = Default::default();
        self.graphics.saved_bits = Default::default();
        self.mirrors = Default::default();
        self.parser.parser = Default::default();
        self.parser.event = Value::NULL;
        self.cast_objects.clear();
        self.before_steps.clear();
        self.tasks.clear();
    }
}
