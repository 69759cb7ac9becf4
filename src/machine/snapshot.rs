//! A machine as bytes: the seal, and its state.
//!
//! The state is in SCI's own terms and holds no resource and no translated code.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::saves::LastUse;
use super::seal::Seal;
use super::{Label, Machine, SaveFile, Unpacked};
use crate::kernel::Devices;
use crate::resource::Resources;
use crate::vm::{Cause, Program, Vm, VmState};

const SEAL: Seal = Seal {
    mark: b"underbits\0",
    version: 1,
};

#[derive(Debug, thiserror::Error)]
pub enum SnapshotError {
    #[error("it was not saved by underbits")]
    Foreign,
    #[error("it is in version {0} of the format, which this underbits does not read")]
    Version(u16),
    #[error("it is damaged")]
    Damaged,
    #[error("the game has more in its memory than a save may hold")]
    TooLarge,
    #[error("it was saved by another game, or by another build of this one")]
    OtherGame,
    #[error("it is from another version of the game, and {0}")]
    Outgrown(String),
    #[error(transparent)]
    Unfit(#[from] Cause),
}

#[derive(Serialize, Deserialize)]
struct State<D> {
    vm: VmState,
    devices: D,
    strict: bool,
    last_use: LastUse,
}

impl Machine {
    fn state(&self) -> State<&Devices> {
        State {
            vm: self.vm.state(),
            devices: &self.devices,
            strict: self.vm.is_strict(),
            last_use: self.last_use,
        }
    }

    fn from_state(program: Arc<Program>, mut state: State<Devices>) -> Result<Self, Cause> {
        if !state.devices.are_sound() {
            return Err(Cause::BadState("its screen or its clock makes no sense"));
        }
        state.devices.attach(program.resources().clone());
        Ok(Self {
            vm: Vm::from_state(program.clone(), state.vm, state.strict)?,
            program,
            devices: state.devices,
            last_use: state.last_use,
        })
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        // Plain data into a growing buffer: this cannot fail.
        let body = postcard::to_stdvec(&self.state()).unwrap_or_default();
        SEAL.close(self.scripts_checksum(), &body)
    }

    pub fn from_bytes(resources: Resources, bytes: &[u8]) -> Result<Self, SnapshotError> {
        let opened = SEAL.open(bytes)?;
        if opened.scripts != resources.scripts_checksum() {
            return Err(SnapshotError::OtherGame);
        }
        let state = postcard::from_bytes(opened.body).or(Err(SnapshotError::Damaged))?;
        Ok(Self::from_state(Arc::new(Program::new(resources)?), state)?)
    }

    /// All of it, with a record by name for other builds, if that is at `most` so many bytes.
    pub fn pack<L: Label>(
        &self,
        label: L,
        record: Option<&str>,
        most: usize,
    ) -> Result<SaveFile<L>, SnapshotError> {
        SaveFile::new(label, self.scripts_checksum(), (record, self.state()), most)
    }

    /// The machine that was packed, if it ran these scripts. It is as strict and as patient as
    /// this one, and shares what this one has decoded.
    pub fn unpack<L: Label>(&self, save: &SaveFile<L>) -> Result<Unpacked<Self>, SnapshotError> {
        let Unpacked { state, record } = save.unpack(self.scripts_checksum())?;
        let revive = |state| {
            let strict = self.vm.is_strict();
            let mut machine = Self::from_state(self.program.clone(), State { strict, ..state })?;
            machine.vm.patience = self.vm.patience;
            machine.devices.graphics.art = self.devices.graphics.art.clone();
            Ok::<_, Cause>(machine)
        };
        let state = state.map(revive).transpose()?;
        Ok(Unpacked { state, record })
    }
}
