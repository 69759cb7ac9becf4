//! A game's saves, and which of them a script means by a slot's number.

use std::cmp::Reverse;
use std::ops::{Range, RangeInclusive};

use serde::{Deserialize, Serialize};

use super::save_file::{Label, SaveFile};
use crate::host::Storage;
use crate::kernel::Slot;
use crate::vm::Cause;

/// Save files are numbered.
pub(super) type FileNumber = u16;

const FILES: RangeInclusive<FileNumber> = 1..=99;
/// The slot numbers by which the list names the files, as in ScummVM. A dialog asks for a new
/// save with a lower number, and a higher one is the script's own.
const LISTED: Range<u16> = 100..200;
/// Scripts have no room for a longer list.
const MOST_LISTED: usize = 20;
/// From this many saves on, a game that saves by itself takes no more room from the player.
const CROWDED: usize = MOST_LISTED / 2;

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct SlotLabel {
    /// Higher in a later save, whatever the clock says.
    pub serial: u32,
    /// As the script gave it.
    pub slot: Slot,
    pub description: Vec<u8>,
    /// The script had just asked for the list, so the player probably chose to save.
    pub from_dialog: bool,
}

impl Label for SlotLabel {
    const MARK: &'static [u8] = b"underbits save\0";
    const MOST_MIB: usize = 2;
}

pub(super) type OwnSave = SaveFile<SlotLabel>;

pub(super) fn file_name(file: FileNumber) -> String {
    format!("{file:02}.sav")
}

pub(super) fn problem(file: FileNumber, reason: impl ToString) -> Cause {
    Cause::Save {
        name: file_name(file),
        reason: reason.to_string(),
    }
}

#[derive(Default)]
pub(super) struct Catalogue {
    /// The newest first.
    saves: Vec<(FileNumber, OwnSave)>,
    /// Files that cannot be read. They are never listed, and never written over.
    pub unreadable: Vec<(FileNumber, Cause)>,
    first_free: Option<FileNumber>,
}

impl Catalogue {
    pub fn read(storage: &mut dyn Storage) -> Self {
        let mut catalogue = Self::default();
        for file in FILES {
            let save = match storage.read_save(&file_name(file)) {
                Ok(Some(bytes)) => SaveFile::read(&bytes).map_err(|error| problem(file, error)),
                Err(error) => Err(problem(file, error)),
                Ok(None) => {
                    catalogue.first_free.get_or_insert(file);
                    continue;
                }
            };
            match save {
                Ok(save) => catalogue.saves.push((file, save)),
                Err(cause) => catalogue.unreadable.push((file, cause)),
            }
        }
        (catalogue.saves).sort_by_key(|(_, save)| Reverse(save.label.serial));
        catalogue
    }

    /// The slot number and description of each of the newest.
    pub fn list(&self) -> Vec<(u16, Vec<u8>)> {
        let newest = self.saves.iter().take(MOST_LISTED);
        newest
            .map(|(file, save)| (LISTED.start + file, save.label.description.clone()))
            .collect()
    }

    /// A listed save, or else the last that was made under this number.
    pub fn find(&self, slot: &Slot) -> Option<(FileNumber, &OwnSave)> {
        let found = self.saves.iter().find(|(file, save)| {
            if LISTED.contains(&slot.number) {
                slot.number == LISTED.start + file
            } else {
                save.label.slot == *slot
            }
        });
        found.map(|(file, save)| (*file, save))
    }

    pub fn is_free(&self, file: FileNumber) -> bool {
        self.first_free == Some(file)
    }

    pub fn next_serial(&self) -> u32 {
        let newest = self.saves.first();
        newest.map_or(0, |(_, save)| save.label.serial.saturating_add(1))
    }

    /// Where a save goes. `last` is the file last saved to, unless the list was asked for since.
    pub fn place(
        &self,
        new: &SlotLabel,
        last: Option<FileNumber>,
    ) -> Result<FileNumber, &'static str> {
        let found = self.find(&new.slot).map(|(file, _)| file);
        if LISTED.contains(&new.slot.number) {
            return found.ok_or("there is no such save to replace");
        }
        let replaced = if new.slot.number >= LISTED.end {
            found
        } else {
            self.repeated(new, last)
        };
        (replaced.or(self.first_free)).ok_or("none of the 99 save files is free")
    }

    /// The save that `new` is another go at. A game that saves by itself uses the same low
    /// numbers as its dialog, so the number alone must never cost the player a save.
    fn repeated(&self, new: &SlotLabel, last: Option<FileNumber>) -> Option<FileNumber> {
        let is_alike = |old: &SlotLabel| {
            let are_automatic = !old.from_dialog && !new.from_dialog;
            old.slot == new.slot && (are_automatic || old.description == new.description)
        };
        let alike = self.saves.iter().filter(|(_, save)| is_alike(&save.label));
        let mut alike = alike.map(|&(file, _)| file);
        let latest = alike.clone().find(|&file| Some(file) == last);
        latest.or(alike.next_back().filter(|_| self.saves.len() >= CROWDED))
    }
}
