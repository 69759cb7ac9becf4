//! The whole game as one value. It has no clock, thread or file of its own, so it can be
//! copied, stored and resumed wherever it sleeps.

mod catalogue;
mod coverage;
mod save_file;
mod saves;
mod seal;
mod snapshot;
mod tools;

use std::sync::Arc;
use std::time::Instant;

pub use crate::vm::{Fault, Status, Value};
pub use save_file::{LARGEST_STATE, Label, SaveFile, Unpacked};
pub use saves::ByName;
pub use snapshot::SnapshotError;

use crate::audio::Sequencer;
use crate::gfx::Graphics;
use crate::host::{Input, Millis, Storage};
use crate::kernel::{Devices, Kernel, Probe};
use crate::resource::Resources;
use crate::vm::{Heap, Message, Program, Selector, Vm};
use saves::LastUse;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Options {
    pub seed: u32,
    /// The local wall clock at the start, in Unix seconds.
    pub clock: i64,
    /// Also notice the slips that cost time to look for.
    pub strict: bool,
    /// How many jumps and calls without a wait count as an endless loop.
    pub patience: i32,
}

impl Default for Options {
    /// Seed 1, at ten in the morning on 1 January 2000.
    fn default() -> Self {
        Self {
            seed: 1,
            clock: 946_720_800,
            strict: false,
            patience: Vm::PATIENCE,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Machine {
    /// The one that `vm` runs.
    program: Arc<Program>,
    vm: Vm,
    devices: Devices,
    last_use: LastUse,
}

impl Machine {
    pub fn new(resources: Resources, options: Options) -> Result<Self, Fault> {
        let program = Arc::new(Program::new(resources.clone())?);
        let mut vm = Vm::new(program.clone(), options.strict)?;
        vm.patience = options.patience;
        Ok(Self {
            program,
            vm,
            devices: Devices::new(resources, options.seed, options.clock),
            last_use: LastUse::default(),
        })
    }

    /// From now on a step that takes half a minute by this clock counts as an endless loop.
    pub fn lend_clock(&mut self, clock: fn() -> Instant) {
        self.vm.host_clock = Some(clock);
    }

    /// When it next runs.
    pub fn now(&self) -> Millis {
        self.devices.clock.now()
    }

    /// Runs until the game sleeps. The screen then stands from the old [`Self::now`] to the new.
    pub fn step(&mut self, storage: &mut dyn Storage) -> Result<Status, Fault> {
        self.step_probed(storage, None)
    }

    /// Like [`Self::step`], and tells `probe` of each pass of the animation cycle.
    pub fn step_probed(
        &mut self,
        storage: &mut dyn Storage,
        probe: Option<&mut (dyn Probe + 'static)>,
    ) -> Result<Status, Fault> {
        self.run(storage, probe, None)
    }

    /// Like [`Self::step`], with saves that other builds of the game can load too.
    pub fn step_by_name(
        &mut self,
        storage: &mut dyn Storage,
        by_name: &mut (dyn ByName + 'static),
    ) -> Result<Status, Fault> {
        self.run(storage, None, Some(by_name))
    }

    fn run(
        &mut self,
        storage: &mut dyn Storage,
        mut probe: Option<&mut (dyn Probe + 'static)>,
        mut by_name: Option<&mut (dyn ByName + 'static)>,
    ) -> Result<Status, Fault> {
        self.devices.wake()?;
        self.vm.refuel(self.devices.clock.is_busy());
        loop {
            let status = self.vm.run(&mut Kernel {
                devices: &mut self.devices,
                storage,
                probe: probe.as_deref_mut(),
            })?;
            match self.devices.take_request() {
                Some(request) => self.serve(request, storage, by_name.as_deref_mut())?,
                None => return Ok(status),
            }
        }
    }

    /// For tools. The next step begins by sending `doit:` to export 0 of a script.
    pub fn interrupt(&mut self, script: u16, argument: Value) -> Result<(), Fault> {
        let receiver = self.vm.heap.script_export(script, 0)?;
        self.send_doit(receiver, argument)
    }

    /// Has `newRoom:` sent to the game object, if that is waiting in its main loop.
    /// Returns whether it was.
    pub fn go_to_room(&mut self, room: u16) -> Result<bool, Fault> {
        let game = self.vm.heap.script_export(0, 0)?;
        let is_ready = self.is_between_cycles();
        if is_ready {
            self.enable_bars();
            self.vm
                .interrupt(Message::new(game, Selector::NewRoom, [room.into()]))?;
        }
        Ok(is_ready)
    }

    /// Games turn on the menu bar and the status line after their title, which going to a room
    /// skips. Class libraries agree on these names.
    fn enable_bars(&mut self) {
        let heap = &mut self.vm.heap;
        for name in ["TheMenuBar", "SL"] {
            if let Some(Ok(mut bar)) = heap.find_object(name).map(|bar| heap.object_mut(bar)) {
                // A namesake with no `state` is none of ours.
                bar.set(Selector::State, true).ok();
            }
        }
    }

    /// `at` is a time in the sleep that the last step began.
    pub fn push_input(&mut self, at: Millis, input: Input) {
        self.devices.input.push(at, input);
    }

    /// False during a transition, which may lose input.
    pub fn takes_input(&self) -> bool {
        !self.devices.is_in_transition()
    }

    /// How many keys and clicks transitions have lost so far. Each loses the newest.
    pub fn lost_input(&self) -> usize {
        self.devices.input.lost
    }

    /// Whether a key or a click is still unread.
    pub fn has_input(&self) -> bool {
        !self.devices.input.is_empty()
    }

    /// Where the game thinks the mouse is. A script can move it.
    pub fn mouse(&self) -> (i16, i16) {
        self.devices.input.mouse
    }

    pub fn sounds(&self) -> &Sequencer<Value> {
        &self.devices.sounds
    }

    pub fn graphics(&self) -> &Graphics {
        &self.devices.graphics
    }

    /// How often the cast has been drawn.
    pub fn cycles(&self) -> u64 {
        self.devices.cycles
    }

    /// How many were in the cast in the last cycle.
    pub fn cast_size(&self) -> usize {
        self.devices.cast_size()
    }

    /// The mistakes that play has gone past since the last call, once for each place.
    pub fn take_slips(&mut self) -> Vec<Fault> {
        self.vm.take_slips()
    }

    /// Why saves and other files have failed or been refused since the last call. The player should be told.
    pub fn take_notices(&mut self) -> Vec<Fault> {
        self.devices.notices.take().map(Fault::from).collect()
    }

    fn scripts_checksum(&self) -> u32 {
        self.heap().program().resources().scripts_checksum()
    }

    pub fn heap(&self) -> &Heap {
        &self.vm.heap
    }

    pub fn global(&self, number: u16) -> Value {
        self.heap().global(number)
    }

    pub fn property(&self, object: Value, name: &str) -> Option<Value> {
        self.heap().property(object, name)
    }

    pub fn object_name(&self, object: Value) -> Option<String> {
        self.heap().object_name(object)
    }

    /// Nothing if `list` is not a kernel list.
    pub fn list_members(&self, list: Value) -> Vec<Value> {
        self.heap()
            .lists
            .members(list)
            .into_iter()
            .flatten()
            .collect()
    }
}
