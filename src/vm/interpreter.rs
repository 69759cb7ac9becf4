//! Runs scripts, and the kernel calls that they make.

use std::cell::Cell;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::code::{Code, Entry};
use super::collector::Collector;
use super::dispatch::{self, Action, Exit, Key, Site, Thread};
use super::op::{Label, Op};
use super::patience::{HostClock, Reserve};
use super::program::{CodeAddress, Member, ShapeId};
use super::translate;
use super::{
    Call, Cause, Fault, Heap, Kernel, Kind, Message, Outcome, Program, Reply, Selector, Slip, Value,
};
use crate::resource::kernel_call::KernelCall;

/// No few kernel calls, however slow, look like an endless loop.
const MOST_WORK_OF_A_CALL: usize = 1 << 22;
/// Of the sends that are remembered. A script can make up new ones for ever.
const MOST_FOUND: usize = 1 << 20;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Status {
    Sleeping,
    Quit,
}

#[derive(Debug, Clone)]
pub struct Vm {
    pub heap: Heap,
    pub(super) thread: Thread,
    /// Jumps, calls and returns that a script may make between two waits.
    pub patience: i32,
    /// With one, a step is also held to a time.
    pub host_clock: Option<HostClock>,
    pub(super) fuel: i32,
    reserve: Reserve,
    /// Copies of a machine share it until one of them translates more.
    pub(super) code: Arc<Code>,
    pub(super) sites: Vec<Site>,
    /// See [`Self::stop_before`].
    pub(super) stop_selector: Option<u16>,
    collector: Collector,
    slips: Vec<Fault>,
    /// Each op reports one slip at most.
    slipped: FxHashSet<Label>,
}

impl Vm {
    /// A second or two of work, and minutes of ScummVM's.
    pub const PATIENCE: i32 = 1 << 28;

    /// A machine about to send `play` to the game object.
    /// In `strict` mode it also notices reads of variables that were never set.
    pub fn new(program: Arc<Program>, strict: bool) -> Result<Self, Fault> {
        let mut vm = Self::idle(Heap::new(program), strict);
        vm.begin(Selector::Play)?;
        Ok(vm)
    }

    /// Gives up the stack and all of memory, and is about to send `play` again.
    pub fn restart(&mut self) -> Result<(), Cause> {
        self.heap = Heap::new(self.heap.program.clone());
        self.begin(Selector::Play)
    }

    /// Gives up the stack, takes a heap that [`Self::fit`] has passed, and is about to send `replay`.
    pub fn replay(&mut self, heap: Heap) -> Result<(), Cause> {
        self.heap = heap;
        self.begin(Selector::Replay)
    }

    fn begin(&mut self, selector: Selector) -> Result<(), Cause> {
        self.thread.unwind();
        (self.thread.state.acc, self.thread.state.prev) = (Value::NULL, Value::NULL);
        let game = self.heap.script_export(0, 0)?;
        if game.kind() != Kind::Object {
            return Err(Cause::NoGameObject);
        }
        self.send(Message::new(game, selector, []), 0)
    }

    pub(super) fn idle(heap: Heap, strict: bool) -> Self {
        Self {
            heap,
            thread: Thread::new(if strict { Value::UNSET } else { Value::NULL }),
            patience: Self::PATIENCE,
            host_clock: None,
            fuel: 0,
            reserve: Reserve::default(),
            code: Arc::default(),
            sites: Vec::new(),
            stop_selector: None,
            collector: Collector::default(),
            slips: Vec::new(),
            slipped: FxHashSet::default(),
        }
    }

    pub fn is_strict(&self) -> bool {
        self.thread.state.blank == Value::UNSET
    }

    /// Starts a new count of the work that is done without a wait, and perhaps of its time.
    pub fn refuel(&mut self, keeps_time: bool) {
        self.fuel = self.reserve.refill(self.patience, keeps_time);
    }

    /// Runs until the kernel pauses or the game ends. A fault ends it too.
    pub fn run(&mut self, kernel: &mut impl Kernel) -> Result<Status, Fault> {
        self.run_to_stop(kernel).map_err(|cause| {
            let fault = self.fault(cause, usize::MAX);
            self.thread.unwind();
            fault
        })
    }

    #[inline(never)]
    fn run_to_stop(&mut self, kernel: &mut impl Kernel) -> Result<Status, Cause> {
        loop {
            let outcome = match dispatch::execute(self, kernel) {
                Exit::CallKernel => {
                    self.burn(0)?;
                    if self.heap.wants_collection() {
                        self.collect(kernel);
                    }
                    self.call_kernel(kernel)
                }
                Exit::ResumeKernel => kernel.resume(&mut self.heap, self.thread.state.acc),
                Exit::KernelSend => {
                    let (receiver, selector) = self.thread.state.kernel_send;
                    Ok(Reply::Send(Message::new(receiver, selector, [])))
                }
                exit => match self.attend(exit)? {
                    Some(status) => return Ok(status),
                    None => continue,
                },
            };
            match outcome {
                Ok(Reply::Value(value)) => self.thread.state.acc = value,
                Ok(Reply::Nothing) => {}
                Ok(Reply::Send(message)) => {
                    self.burn(KernelCall::SEND_COST)?;
                    let params = self.thread.await_resume();
                    self.send(message, params)?;
                }
                Ok(Reply::Pause) => {
                    self.thread.await_resume();
                    return Ok(Status::Sleeping);
                }
                Err(cause) => self.go_on_from(*cause)?,
            }
        }
    }

    #[cold]
    fn go_on_from(&mut self, cause: Cause) -> Result<(), Cause> {
        let Cause::Slip(slip) = cause else {
            return Err(cause);
        };
        self.note(Some(slip));
        self.thread.state.acc = Value::NULL;
        Ok(())
    }

    /// Does the op at `ip`, or clears the way for it. Returns why the machine stops, if it does.
    #[inline(never)]
    fn attend(&mut self, exit: Exit) -> Result<Option<Status>, Cause> {
        let ((receiver, key), ip) = (self.thread.state.unknown_send, self.thread.frame().ip);
        // A fault names the op before `ip`.
        self.thread.set_ip(ip + 1);
        self.burn(0)?;
        let mut status = None;
        match exit {
            Exit::Op => match self.code.ops.get(ip as usize) {
                Some(Op::Quit) | None => status = Some(Status::Quit),
                Some(&op) => return self.serve(op).map(|()| None),
            },
            Exit::Lookup if self.stop_selector == Some(key.selector()) => {
                (self.stop_selector, status) = (None, Some(Status::Sleeping));
            }
            Exit::Lookup => drop(self.look_up(receiver, key)?),
            Exit::SliceEnd | Exit::CallKernel | Exit::ResumeKernel | Exit::KernelSend => {}
            Exit::StackOverflow => return Err(Cause::StackOverflow),
            Exit::NoRoomForCall => {
                self.thread.set_ip(ip);
                return Err(Cause::StackOverflow);
            }
            Exit::Astray => return Err(Cause::BadState("its stack does not fit the game")),
        }
        self.thread.set_ip(ip);
        Ok(status)
    }

    /// The `self` of the method that has paused.
    pub fn running_object(&self) -> Value {
        self.thread.frame().this
    }

    /// Has a message sent before the paused kernel call goes on.
    pub fn interrupt(&mut self, message: Message) -> Result<(), Cause> {
        match self.code.ops.get(self.thread.frame().ip as usize) {
            Some(&Op::ResumeKernel { args, .. }) => {
                self.send(message, self.thread.frame().temps + u32::from(args))
            }
            _ => Err(Cause::BadState("the game is not waiting")),
        }
    }

    /// The slips that have happened since the last call.
    pub fn take_slips(&mut self) -> Vec<Fault> {
        std::mem::take(&mut self.slips)
    }

    #[inline]
    pub(super) fn burn(&mut self, fuel: i32) -> Result<(), Cause> {
        self.fuel -= fuel;
        if self.fuel < 0 {
            self.fuel = self.reserve.draw(-self.fuel, self.host_clock)?;
        }
        Ok(())
    }

    #[inline(always)]
    fn call_kernel(&mut self, kernel: &mut impl Kernel) -> Outcome {
        let (name, count) = (
            self.thread.state.kernel_call,
            usize::from(self.thread.state.count),
        );
        if self.is_strict()
            && !name
                .arguments()
                .contains(&count.try_into().unwrap_or(u8::MAX))
        {
            self.note(Some(Slip::ArgumentCount { call: name, count }));
        }
        let mut call = Call {
            first: self.thread.state.first as usize,
            caller: self.thread.state.caller,
            heap: &mut self.heap,
            name,
            count,
            not_a_number: Cell::new(None),
            work: Cell::new(0),
        };
        let outcome = kernel.call(&mut call);
        self.fuel -= call.work.get().min(MOST_WORK_OF_A_CALL) as i32;
        if let Some(position) = call.not_a_number.get() {
            let slip = call.wrong(position, Kind::Integer);
            self.note(Some(slip));
        }
        outcome
    }

    #[cold]
    fn collect(&mut self, kernel: &impl Kernel) {
        let roots = &mut self.collector.pending;
        roots.extend(self.thread.frames.iter().skip(1).map(|frame| frame.this));
        roots.extend([self.thread.state.acc, self.thread.state.prev]);
        kernel.roots(roots);
        self.collector.collect(
            &mut self.heap,
            self.thread.state.first + u32::from(self.thread.state.count),
        );
    }

    /// Sends for the kernel, with the arguments after the word at `params`.
    #[inline(always)]
    fn send(&mut self, message: Message, params: u32) -> Result<(), Cause> {
        let Message {
            receiver,
            selector,
            count,
            arguments,
        } = message;
        let Some(number) = self.heap.program.selector(selector) else {
            return Err(self.not_understood(receiver, selector.to_string()));
        };
        let header = self.heap.memory.get(receiver.header_index());
        let shape = header.map_or(ShapeId::MAX, |header| header.0 as ShapeId);
        let key = Key::new(shape, number, count.into());
        let site = self.look_up(receiver, key)?;
        if site.action() != Action::Call {
            self.thread.state.acc = self.heap.word(receiver.index() + site.slot.index());
            return Ok(());
        }
        let Some(callee) = site.door.frame(receiver, params) else {
            return Err(Cause::StackOverflow);
        };
        self.thread.frames.push(callee);
        let [first, second] = arguments;
        self.heap.memory[params as usize..][..3].copy_from_slice(&[
            Value(count.into()),
            first,
            second,
        ]);
        Ok(())
    }

    #[inline(never)]
    fn look_up(&mut self, receiver: Value, key: Key) -> Result<Site, Cause> {
        let program = &self.heap.program;
        let is_object = receiver.kind() == Kind::Object;
        if is_object && let Some(&site) = self.thread.state.found.get(&key) {
            return Ok(site);
        }
        let selector = key.selector();
        let site = match program.member(key.shape(), selector).filter(|_| is_object) {
            Some(Member::Property(slot)) => {
                Site::of_property(key, slot, program.is_watched(selector))
            }
            Some(Member::Method(address)) => Site::of_method(key, self.entry(address)),
            None => return Err(self.not_understood(receiver, program.selector_name(selector))),
        };
        if self.thread.state.found.len() >= MOST_FOUND {
            self.thread.state.found.clear();
        }
        self.thread.state.found.insert(key, site);
        Ok(site)
    }

    fn not_understood(&self, receiver: Value, selector: String) -> Cause {
        match receiver.kind() {
            Kind::Object => {
                let object = self
                    .heap
                    .object_name(receiver)
                    .unwrap_or_else(|| "an object".to_owned());
                Cause::NotUnderstood { selector, object }
            }
            Kind::Integer => Cause::NotAnObject {
                selector,
                receiver: receiver.int().to_string(),
            },
            kind => Cause::NotAnObject {
                selector,
                receiver: kind.to_string(),
            },
        }
    }

    /// Translates a routine unless that has been done.
    pub(super) fn entry(&mut self, address: CodeAddress) -> Entry {
        if let Some(routine) = self.code.routine(address) {
            return routine.entry;
        }
        let strict = self.is_strict();
        let code = Arc::make_mut(&mut self.code);
        let entry = translate::routine(&self.heap.program, code, address, strict);
        self.sites.resize(code.sites as usize, Site::EMPTY);
        entry
    }

    #[cold]
    pub(super) fn note(&mut self, slip: Option<Slip>) {
        /// Each has a trace, and code can be made of nothing but slips.
        const MOST_WAITING: usize = 256;
        const DEEPEST_TRACE: usize = 64;
        if let Some(slip) = slip
            && self.slips.len() < MOST_WAITING
            && self.slipped.insert(self.thread.frame().ip)
        {
            self.slips.push(self.fault(slip.into(), DEEPEST_TRACE));
        }
    }

    #[cold]
    fn fault(&self, cause: Cause, depth: usize) -> Fault {
        let mut known = FxHashMap::default();
        let trace = self.thread.frames.iter().rev().filter_map(|frame| {
            let ip = frame.frame().ip;
            let op = (ip as usize).checked_sub(1)?;
            let routine = self.code.routine_around(op)?;
            let locate = || {
                self.heap
                    .program
                    .locate(routine.address, self.code.origins[op])
            };
            Some(known.entry(op).or_insert_with(locate).clone())
        });
        Fault {
            cause,
            trace: trace.take(depth).collect(),
        }
    }
}
