//! The files that a game reads and writes itself.

use std::io;

use serde::{Deserialize, Serialize};

use super::notices::Notices;
use crate::host::Storage;
use crate::resource::kernel_call::KernelCall;
use crate::resource::text;
use crate::vm::{Call, Cause, Outcome, Reply, Slip, Value};

const APPEND: i16 = 0;
const READ: i16 = 1;
const FAILED: i16 = -1;
const MOST_OPEN: usize = 250;
/// Those that are open for reading lie in memory, and in every snapshot.
const MOST_OPEN_MIB: usize = 4;
/// DOS has no longer names, and games have no room for them.
const LONGEST_NAME: usize = 12;

/// FileIO's functions. SCI0 has four of them as kernel calls.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum FileFunction {
    Open,
    Close,
    Read,
    Write,
    Remove,
    ReadLine,
    WriteText,
    Seek,
    FindFirst,
    FindNext,
    Exists,
    Rename,
    Copy,
}

impl FileFunction {
    fn goes_to_disk(self) -> bool {
        use FileFunction::*;
        matches!(self, Open | Remove | FindFirst | Exists | Rename | Copy)
    }
}

#[derive(Debug, Clone, Serialize, Deserialize)]
enum OpenFile {
    Reading(Contents),
    /// Each write goes straight to storage, so nothing is lost if the game never closes it.
    Writing(String),
}

#[derive(Debug, Clone, Serialize, Deserialize)]
struct Contents {
    bytes: Vec<u8>,
    position: usize,
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Files {
    /// A handle is a position here, plus one.
    open: Vec<Option<OpenFile>>,
    /// The names that a search has yet to give, last first, and where they go.
    found: Vec<String>,
    pub found_buffer: Value,
}

/// The outside, for one call.
struct Disk<'a> {
    storage: &'a mut dyn Storage,
    notices: &'a mut Notices,
}

fn failure(name: &str) -> impl Fn(io::Error) -> Cause {
    move |error| Cause::File {
        name: name.to_owned(),
        reason: error.to_string(),
    }
}

impl Disk<'_> {
    /// A game plays on without its save folder, and the player is told.
    fn attempt<T>(
        &mut self,
        name: &str,
        work: impl FnOnce(&mut dyn Storage) -> io::Result<Option<T>>,
    ) -> Option<T> {
        let done = work(self.storage).map_err(|error| self.notices.push(failure(name)(error)));
        done.ok().flatten()
    }

    fn copy(&mut self, from: &str, to: &str) -> Option<()> {
        let bytes = self.attempt(from, |storage| storage.read(from))?;
        self.attempt(to, |storage| storage.write(to, &bytes).map(Some))
    }
}

impl Contents {
    fn unread(&self) -> &[u8] {
        self.bytes.get(self.position..).unwrap_or_default()
    }

    fn take(&mut self, most: usize) -> Vec<u8> {
        let bytes = Vec::from_iter(self.unread().iter().copied().take(most));
        self.position += bytes.len();
        bytes
    }

    /// Without its end.
    fn take_line(&mut self, most: usize) -> Vec<u8> {
        let start = self.unread().iter().take(most);
        let line = self.take(start.take_while(|byte| !b"\r\n".contains(byte)).count());
        if line.len() < most {
            self.take(1 + usize::from(self.unread().starts_with(b"\r\n")));
        }
        line
    }

    fn seek(&mut self, offset: i16, origin: i16) -> bool {
        let origin = [0, self.position, self.bytes.len()]
            .get(origin as usize)
            .copied();
        let position = origin.and_then(|origin| origin.checked_add_signed(offset.into()));
        self.position = position.unwrap_or(self.position).min(self.bytes.len());
        position.is_some()
    }
}

/// As DOS does it: `*` stands for any characters, and `?` for one.
fn fits(name: &[u8], mask: &[u8]) -> bool {
    // For each length, whether the mask so far fits that much of the name.
    let mut fitting = Vec::from_iter((0..=name.len()).map(|length| length == 0));
    for wanted in if mask == b"*.*" { b"*" } else { mask } {
        if *wanted == b'*' {
            (1..=name.len()).for_each(|length| fitting[length] |= fitting[length - 1]);
        } else {
            for (position, own) in name.iter().enumerate().rev() {
                let is_same = *wanted == b'?' || own.eq_ignore_ascii_case(wanted);
                fitting[position + 1] = fitting[position] && is_same;
            }
            fitting[0] = false;
        }
    }
    fitting[name.len()]
}

impl Files {
    /// `(FileIO function ...)`, or one of SCI0's calls.
    pub fn call(
        &mut self,
        call: &mut Call<'_>,
        storage: &mut dyn Storage,
        notices: &mut Notices,
    ) -> Outcome {
        let (disk, nothing) = (Disk { storage, notices }, Ok(Reply::Nothing));
        match call.name {
            KernelCall::FOpen => self.serve(FileFunction::Open, call, 0, disk),
            KernelCall::FGets => self.serve(FileFunction::ReadLine, call, 0, disk),
            KernelCall::FPuts => self
                .serve(FileFunction::WriteText, call, 0, disk)
                .and(nothing),
            KernelCall::FClose => self.serve(FileFunction::Close, call, 0, disk).and(nothing),
            _ => {
                let function = FileFunction::from_repr(call.int(0));
                let function = function.ok_or(Slip::Misuse("FileIO has no such function"))?;
                if function.goes_to_disk() {
                    call.charge(KernelCall::FOpen.cost() as usize);
                }
                self.serve(function, call, 1, disk)
            }
        }
    }

    /// The function's own arguments start at `first`.
    fn serve(
        &mut self,
        function: FileFunction,
        call: &mut Call<'_>,
        first: usize,
        mut disk: Disk<'_>,
    ) -> Outcome {
        let name = |position| {
            call.string(first + position)
                .map(|name| text::decode(&name))
        };
        let number = |position| call.unsigned(first + position);
        let code = |done: Option<()>| Reply::value(done.map_or(FAILED, |()| 0));
        match function {
            FileFunction::Open => {
                let mode = call.optional(first + 1).unwrap_or(READ);
                Reply::value(self.open(name(0)?, mode, disk).unwrap_or(FAILED))
            }
            // Games also close the -1 of a file that failed to open.
            FileFunction::Close => {
                Reply::value(self.slot(number(0)).and_then(Option::take).is_some())
            }
            FileFunction::Read => {
                let (buffer, size) = (call.pointer(first + 1)?, number(2).into());
                let bytes = self.contents(number(0))?.take(size);
                let count = bytes.len() as u16;
                call.heap.write_bytes(buffer, bytes)?;
                Reply::value(count)
            }
            FileFunction::ReadLine => {
                let (buffer, size) = (call.pointer(first)?, usize::from(number(1)));
                let contents = self.contents(number(2))?;
                let was_at_end = contents.unread().is_empty();
                call.heap
                    .write_string(buffer, &contents.take_line(size.saturating_sub(1)))?;
                Reply::value(if was_at_end { Value::NULL } else { buffer })
            }
            FileFunction::Write => {
                let bytes = call.heap.bytes(call.pointer(first + 1)?)?;
                self.write(
                    number(0),
                    &Vec::from_iter(bytes.take(number(2).into())),
                    disk,
                )
            }
            FileFunction::WriteText => self.write(number(0), &call.string(first + 1)?, disk),
            FileFunction::Seek => {
                let [offset, origin] = [1, 2].map(|position| call.int(first + position));
                Reply::value(self.contents(number(0))?.seek(offset, origin))
            }
            FileFunction::Exists => {
                let name = name(0)?;
                Reply::value(disk.attempt(&name, |storage| storage.read(&name)).is_some())
            }
            FileFunction::Remove => {
                let name = name(0)?;
                let removed = disk.attempt(&name, |storage| storage.remove(&name).map(Some));
                Reply::value(removed == Some(true))
            }
            FileFunction::Copy => code(disk.copy(&name(0)?, &name(1)?)),
            FileFunction::Rename => {
                let (from, to) = (name(0)?, name(1)?);
                let renamed = disk.attempt(&from, |storage| storage.rename(&from, &to).map(Some));
                code((renamed == Some(true)).then_some(()))
            }
            FileFunction::FindFirst => {
                let mask = call.string(first)?;
                self.found_buffer = call.pointer(first + 1)?;
                let names = disk.attempt(&name(0)?, |storage| storage.names().map(Some));
                self.found = names.unwrap_or_default();
                self.found
                    .retain(|name| name.len() <= LONGEST_NAME && fits(name.as_bytes(), &mask));
                self.found.sort_unstable_by(|one, other| other.cmp(one));
                self.give_found(call)
            }
            FileFunction::FindNext => self.give_found(call),
        }
    }

    fn open(&mut self, name: String, mode: i16, mut disk: Disk<'_>) -> Option<i16> {
        let position = self.open.iter().take_while(|file| file.is_some()).count();
        if name.is_empty() || position >= MOST_OPEN {
            return None;
        }
        let writing = |()| Some(OpenFile::Writing(name.clone()));
        let held = self.open.iter().map(|file| match file {
            Some(OpenFile::Reading(contents)) => contents.bytes.len(),
            _ => 0,
        });
        let room = (MOST_OPEN_MIB << 20).saturating_sub(held.sum());
        let reading = |bytes: Vec<u8>| match bytes.len() <= room {
            true => Ok(OpenFile::Reading(Contents { bytes, position: 0 })),
            false => Err(io::Error::other(format!(
                "the open files would pass {MOST_OPEN_MIB} MiB, the limit for a game"
            ))),
        };
        let file = disk.attempt(&name, |storage| match mode {
            READ => storage.read(&name)?.map(reading).transpose(),
            APPEND => storage.append(&name, &[]).map(writing),
            _ => storage.write(&name, &[]).map(writing),
        })?;
        self.open.resize(self.open.len().max(position + 1), None);
        self.open[position] = Some(file);
        Some(position as i16 + 1)
    }

    fn slot(&mut self, handle: u16) -> Option<&mut Option<OpenFile>> {
        self.open.get_mut(usize::from(handle).checked_sub(1)?)
    }

    fn contents(&mut self, handle: u16) -> Result<&mut Contents, Slip> {
        match self.slot(handle) {
            Some(Some(OpenFile::Reading(contents))) => Ok(contents),
            _ => Err(Slip::Misuse("a file that is not open for reading is read")),
        }
    }

    fn write(&mut self, handle: u16, bytes: &[u8], disk: Disk<'_>) -> Outcome {
        let Some(Some(OpenFile::Writing(name))) = self.slot(handle) else {
            return Err(Slip::Misuse("a file that is not open for writing is written to").into());
        };
        disk.storage.append(name, bytes).map_err(failure(name))?;
        Reply::value(bytes.len() as u16)
    }

    fn give_found(&mut self, call: &mut Call<'_>) -> Outcome {
        let Some(name) = self.found.pop() else {
            return Reply::value(false);
        };
        call.heap.write_string(
            self.found_buffer,
            &Vec::from_iter(name.chars().filter_map(text::encode)),
        )?;
        Reply::value(self.found_buffer)
    }
}
