//! A stopped machine in SCI's own terms, with nothing of the translated form.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use super::dispatch::StoppedFrame;
use super::frame::Frame;
use super::memory::{MAX_WORDS, STACK_LIMIT, STACK_SIZE, WINDOW};
use super::op::Label;
use super::program::CodeAddress;
use super::{Cause, Heap, Program, Value, Vm};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct VmState {
    heap: Heap,
    /// Outermost first. There are none once the game has ended.
    frames: Vec<ScriptFrame>,
    acc: Value,
    prev: Value,
}

/// On the stack a frame is `argc`, the parameters, the temporaries and what it has pushed.
#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct ScriptFrame {
    script: u16,
    /// The offset at which its method or procedure starts.
    routine: u16,
    this: Value,
    params: u32,
    temps: u32,
    /// `None` before the routine's first instruction.
    call: Option<CallInProgress>,
}

#[derive(Debug, Clone, Copy, Serialize, Deserialize)]
struct CallInProgress {
    /// The offset of the send or call.
    offset: u16,
    /// Which message of a send. With several, the receiver is on the stack above them.
    message: usize,
}

impl Heap {
    /// All that a game's own save keeps of memory.
    pub fn without_stack(&self) -> Self {
        let mut heap = self.clone();
        heap.trim(0);
        heap
    }

    fn trim(&mut self, stack_top: u32) {
        self.memory[stack_top as usize..STACK_SIZE as usize].fill(Value::NULL);
        self.memory.truncate(self.end as usize);
    }

    /// Checks a heap that was read from bytes, and gives it what those leave out.
    fn attach(&mut self, program: Arc<Program>, strict: bool) -> Result<(), Cause> {
        let is_clone = |clone: &Value| (program.statics_end + 1..self.end).contains(&clone.index());
        let fits = |(&size, clones): (&u16, &Vec<Value>)| {
            clones
                .iter()
                .all(|clone| is_clone(clone) && clone.index() + u32::from(size) <= self.end)
        };
        if !(program.statics_end..=MAX_WORDS).contains(&self.end)
            || self.scripts.len() != program.scripts.len()
            || self.new_clones.max(self.lists.new_entries) > usize::MAX / 8
            || !self.free_clones.iter().all(fits)
        {
            return Err(Cause::BadState("its memory does not fit the game"));
        }
        self.memory.resize(self.end as usize + WINDOW, Value::NULL);
        if !strict {
            self.memory
                .iter_mut()
                .filter(|word| **word == Value::UNSET)
                .for_each(|word| *word = Value::NULL);
        }
        self.program = program;
        Ok(())
    }
}

impl Vm {
    /// Makes a saved heap ready for [`Self::replay`], unless it cannot be this game's.
    pub fn fit(&self, heap: &mut Heap) -> Result<(), Cause> {
        heap.attach(self.heap.program.clone(), self.is_strict())
    }

    pub fn state(&self) -> VmState {
        let mut heap = self.heap.clone();
        let mut stack_top = 0;
        let frames = self.thread.frames.iter().map(StoppedFrame::frame);
        let frames = frames.filter_map(|frame| {
            let ip = frame.ip;
            let routine = self.code.routine_around(ip as usize)?;
            stack_top = frame.temps + u32::from(routine.entry.temps);
            let call = (ip as usize != routine.ops.start).then(|| {
                let call = ip - 1;
                let unwritten = &self.code.unwritten;
                let from = &unwritten[unwritten.partition_point(|it| it.call < call)..];
                for constant in from.iter().take_while(|it| it.call == call) {
                    heap.memory[frame.temps as usize + usize::from(constant.slot)] = constant.value;
                }
                stack_top = frame.temps
                    + u32::from(self.code.ops[call as usize].result_slot().unwrap_or(0));
                let offset = self.code.origins[call as usize];
                CallInProgress {
                    offset,
                    message: self
                        .calls_at(routine.ops.start..call as usize, offset)
                        .count(),
                }
            });
            Some(ScriptFrame {
                script: heap.program.script(routine.address.script).number,
                routine: routine.address.offset,
                this: frame.this,
                params: frame.params,
                temps: frame.temps,
                call,
            })
        });
        let frames = frames.collect();
        heap.trim(stack_top);
        VmState {
            heap,
            frames,
            acc: self.thread.state.acc,
            prev: self.thread.state.prev,
        }
    }

    /// The ops in `range` that are calls of the instruction at `offset`.
    fn calls_at(&self, range: std::ops::Range<usize>, offset: u16) -> impl Iterator<Item = usize> {
        range.filter(move |&op| {
            self.code.origins[op] == offset && self.code.ops[op].result_slot().is_some()
        })
    }

    /// `program` must have the scripts that the state was made with.
    pub fn from_state(program: Arc<Program>, state: VmState, strict: bool) -> Result<Self, Cause> {
        let VmState {
            mut heap,
            frames,
            acc,
            prev,
        } = state;
        heap.attach(program, strict)?;
        let misfit = || Cause::BadState("its stack does not fit the game");
        if frames.len() > STACK_LIMIT as usize {
            return Err(misfit());
        }
        let mut vm = Self::idle(heap, strict);
        (vm.thread.state.acc, vm.thread.state.prev) = (acc, prev);
        for frame in frames {
            let frame = vm.revive(frame);
            vm.thread.frames.push(frame.ok_or_else(misfit)?);
        }
        Ok(vm)
    }

    fn revive(&mut self, frame: ScriptFrame) -> Option<StoppedFrame> {
        let ScriptFrame {
            script,
            routine,
            this,
            params,
            temps,
            call,
        } = frame;
        let address = CodeAddress {
            script: self.heap.program.find_script(script).ok()?,
            offset: routine,
        };
        let entry = self.entry(address);
        if params >= temps || temps.saturating_add(entry.temps.into()) > STACK_LIMIT {
            return None;
        }
        let (ip, slot) = match call {
            None => (entry.checked_start, 0),
            Some(CallInProgress { offset, message }) => {
                let op = self
                    .calls_at(self.code.routine(address)?.ops.clone(), offset)
                    .nth(message)?;
                (op as Label + 1, self.code.ops[op].result_slot()?)
            }
        };
        let frame = Frame {
            ip,
            this,
            params,
            temps,
        };
        Some(StoppedFrame::new(frame, temps + u32::from(slot)))
    }
}
