//! Finds a routine's instructions, checks its use of the stack, and works out
//! what is on the stack wherever a jump lands.

use std::collections::BTreeMap;

use crate::resource::opcode::{Access, Instruction, Space};
use crate::resource::{FormatError, Reader};
use crate::vm::memory::{MAX_DEPTH, STACK_LIMIT};

/// Over ten times that of the longest routine that a script can hold, at a usual depth.
const MAX_EFFORT: usize = 1 << 21;

#[derive(Debug, Clone, Copy)]
pub struct Step {
    pub instruction: Instruction,
    pub next: u16,
    /// For a jump, where it ends up after any jumps that must follow it.
    pub target: u16,
}

/// An `&rest` that waits for its call. The parameters are read only then, which keeps the
/// depth of the stack the same on every path.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Rest {
    /// How much was on the stack before it.
    pub depth: usize,
    pub first: u16,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Stack {
    /// A number where every path pushes the same one, as with selectors and counts.
    pub entries: Vec<Option<i16>>,
    pub rests: Vec<Rest>,
}

#[derive(Debug, Default)]
pub struct Flow {
    pub steps: BTreeMap<u16, Result<Step, FormatError>>,
    /// The stack at the start of each block.
    pub blocks: BTreeMap<u16, Stack>,
    pub params: u16,
    pub temps: u16,
    pub uses_prev: bool,
    /// The instructions followed, each with the stack's depth. Translating it costs about as much.
    pub effort: usize,
}

impl Stack {
    /// Keeps what is true of both. Compilers leave a `switch` value behind when they
    /// `break` out of it, so the shorter stack counts.
    fn meet(&mut self, other: &Self) -> bool {
        let before = self.clone();
        self.entries.truncate(other.entries.len());
        for (own, other) in self.entries.iter_mut().zip(&other.entries) {
            *own = own.filter(|_| own == other);
        }
        self.rests.retain(|rest| other.rests.contains(rest));
        *self != before
    }

    /// Returns `None` if the instruction takes more than there is, or leaves too much.
    fn apply(&mut self, instruction: Instruction) -> Option<()> {
        use Instruction::*;
        let words = |frame: u8| usize::from(frame / 2);
        let (popped, pushed) = match instruction {
            Pushi(number) => (0, Some(Some(number))),
            Dup => (0, Some(*self.entries.last()?)),
            Arithmetic(_) | Compare(_) | Toss => (1, None),
            Call { frame, .. }
            | CallK { frame, .. }
            | CallB { frame, .. }
            | CallE { frame, .. } => (words(frame) + 1, None),
            Send { frame } | SendSelf { frame } | Super { frame, .. } => (words(frame), None),
            Property {
                access: Access::Store,
                stack,
                ..
            } => (stack.into(), None),
            Variable {
                access: Access::Store,
                stack,
                indexed,
                ..
            } => ((stack || indexed).into(), None),
            Push
            | PPrev
            | PushSelf
            | Lofs { stack: true, .. }
            | Property { stack: true, .. }
            | Variable { stack: true, .. } => (0, Some(None)),
            Rest(first) => {
                self.rests.push(self::Rest {
                    depth: self.entries.len(),
                    first,
                });
                (0, None)
            }
            _ => (0, None),
        };
        let depth = self.entries.len().checked_sub(popped)?;
        self.entries.truncate(depth);
        self.rests.retain(|rest| rest.depth <= depth);
        self.entries.extend(pushed);
        (self.entries.len() + self.rests.len() < MAX_DEPTH).then_some(())
    }
}

fn decode(bytes: &[u8], offset: u16) -> Result<Step, FormatError> {
    let mut code = Reader::at(bytes, offset.into());
    let instruction = Instruction::decode(&mut code)?;
    let next = code.position() as u16;
    let target = match instruction {
        Instruction::Bt(distance) | Instruction::Bnt(distance) | Instruction::Jmp(distance) => {
            next.wrapping_add_signed(distance)
        }
        _ => next,
    };
    Ok(Step {
        instruction,
        next,
        target,
    })
}

/// `and` and `or` jump to tests whose result is already known. Goes straight to the end.
fn thread(bytes: &[u8], mut step: Step) -> Step {
    use Instruction::{Bnt, Bt, Jmp};
    const MOST_HOPS: usize = 16;
    if matches!(step.instruction, Bt(_) | Bnt(_) | Jmp(_)) {
        for _ in 0..MOST_HOPS {
            let Ok(landing) = decode(bytes, step.target) else {
                break;
            };
            step.target = match (step.instruction, landing.instruction) {
                (_, Jmp(_)) | (Bt(_), Bt(_)) | (Bnt(_), Bnt(_)) => landing.target,
                (Bt(_), Bnt(_)) | (Bnt(_), Bt(_)) => landing.next,
                _ => break,
            };
        }
    }
    step
}

impl Step {
    pub fn jumps(&self) -> bool {
        matches!(
            self.instruction,
            Instruction::Bt(_) | Instruction::Bnt(_) | Instruction::Jmp(_)
        )
    }

    fn goes_on(&self) -> bool {
        !matches!(self.instruction, Instruction::Jmp(_) | Instruction::Ret)
    }
}

impl Flow {
    pub fn new(bytes: &[u8], start: u16) -> Self {
        let mut flow = Self::default();
        let starts = flow.find_steps(bytes, start);
        flow.effort = flow.steps.len();
        flow.find_stacks(start, &starts);
        if flow.effort > MAX_EFFORT {
            let (what, at) = ("a routine that is too tangled to follow", start.into());
            flow.steps = BTreeMap::from([(start, Err(FormatError::Invalid { what, at }))]);
            flow.blocks = BTreeMap::from([(start, Stack::default())]);
        }
        flow
    }

    /// Returns the offsets at which blocks start.
    fn find_steps(&mut self, bytes: &[u8], start: u16) -> Vec<u16> {
        let mut starts = vec![start];
        let mut pending = vec![start];
        while let Some(offset) = pending.pop() {
            if self.steps.contains_key(&offset) {
                continue;
            }
            let step = decode(bytes, offset).map(|step| thread(bytes, step));
            if let Ok(step) = step {
                self.count_variables(step.instruction);
                if step.jumps() {
                    starts.push(step.target);
                    pending.push(step.target);
                }
                if step.goes_on() {
                    pending.push(step.next);
                }
            }
            self.steps.insert(offset, step);
        }
        // Where a jump lands inside another instruction, each must jump on to its own next.
        let followers = self.steps.keys().skip(1).map(Some).chain([None]);
        for (step, follower) in self.steps.values().zip(followers) {
            if let Ok(step) = step
                && step.goes_on()
                && Some(&step.next) != follower
            {
                starts.push(step.next);
            }
        }
        starts.sort_unstable();
        starts
    }

    fn count_variables(&mut self, instruction: Instruction) {
        // More than this overflows the stack at the call.
        let limit = STACK_LIMIT as u16;
        match instruction {
            Instruction::PPrev => self.uses_prev = true,
            Instruction::Link(count) => self.temps = self.temps.max(count.min(limit)),
            Instruction::Variable { space, index, .. } | Instruction::Lea { space, index, .. } => {
                match space {
                    Space::Param => self.params = self.params.max(index.min(limit)),
                    Space::Temp => self.temps = self.temps.max(index.min(limit) + 1),
                    Space::Global | Space::Local => {}
                }
            }
            _ => {}
        }
    }

    fn find_stacks(&mut self, start: u16, starts: &[u16]) {
        let mut pending = Vec::new();
        self.arrive(start, &Stack::default(), &mut pending);
        while let Some(mut offset) = pending.pop() {
            let mut stack = self.blocks[&offset].clone();
            while let Some(&Ok(step)) = self.steps.get(&offset) {
                self.effort += 1 + stack.entries.len() + stack.rests.len().pow(2);
                if self.effort > MAX_EFFORT {
                    return;
                }
                if stack.apply(step.instruction).is_none() {
                    let what = "an instruction that does not fit the stack";
                    self.steps.insert(
                        offset,
                        Err(FormatError::Invalid {
                            what,
                            at: offset.into(),
                        }),
                    );
                    break;
                }
                if step.jumps() {
                    self.arrive(step.target, &stack, &mut pending);
                }
                if !step.goes_on() {
                    break;
                }
                offset = step.next;
                if starts.binary_search(&offset).is_ok() {
                    self.arrive(offset, &stack, &mut pending);
                    break;
                }
            }
        }
    }

    fn arrive(&mut self, offset: u16, stack: &Stack, pending: &mut Vec<u16>) {
        let changed = match self.blocks.get_mut(&offset) {
            Some(known) => known.meet(stack),
            None => self.blocks.insert(offset, stack.clone()).is_none(),
        };
        if changed {
            pending.push(offset);
        }
    }
}
