//! Turns one method or procedure from bytecode into ops.
//!
//! [`flow`] finds its instructions and what is on the stack where paths meet. One pass then
//! follows the instructions with a picture of the stack and the accumulator ([`operands`]),
//! and emits an op only when something must be computed or stored.
//!
//! Translation never fails: what is damaged becomes an op that faults if it is reached.

mod calls;
mod flow;
mod jumps;
mod operands;
mod variables;

use rustc_hash::FxHashMap;

use super::code::{Code, Entry, Leftover, Leftovers, Routine};
use super::dispatch::LONGEST_RUN;
use super::op::{Label, Op, Operand};
use super::program::{CodeAddress, Program, Shape};
use super::{Block, Cause, Value};
use crate::resource::opcode::{Arithmetic, Instruction};
use flow::{Flow, Step};
use operands::Accumulator;

struct Translator<'a> {
    program: &'a Program,
    code: &'a mut Code,
    flow: &'a Flow,
    address: CodeAddress,
    /// The object whose method this is.
    owner: Option<&'a Shape>,
    checks: Checks,
    /// The offset of the instruction in hand.
    offset: u16,
    stack: Vec<Operand>,
    leftovers: Leftovers,
    acc: Accumulator,
    rests: Vec<flow::Rest>,
    /// The op at which each block starts, by bytecode offset.
    labels: FxHashMap<u16, Label>,
    block_start: usize,
    /// Jumps, with the offsets that they go to.
    jumps: Vec<(usize, u16)>,
    reachable: bool,
    /// The ops since the last that is sure to jump, call or stop.
    run: usize,
}

/// Which reads of variables are checked.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Checks {
    None,
    Params,
    ParamsAndTemps,
}

/// A routine with parameters gets a second translation, for calls that pass too few.
pub(super) fn routine(
    program: &Program,
    code: &mut Code,
    address: CodeAddress,
    strict: bool,
) -> Entry {
    let is_full = code.is_full();
    let flow = match is_full {
        true => Flow::default(),
        false => Flow::new(&program.script(address.script).bytes, address.offset),
    };
    code.effort += flow.effort;
    let versions: &[Checks] = match (strict, flow.params) {
        (true, _) => &[Checks::ParamsAndTemps],
        (false, 0) => &[Checks::None],
        (false, _) => &[Checks::None, Checks::Params],
    };
    let start = code.ops.len() as Label;
    let mut entry = Entry {
        start,
        checked_start: start,
        params: flow.params,
        temps: flow.temps,
    };
    for &checks in versions {
        let start = code.ops.len();
        let mut translator = Translator {
            program,
            flow: &flow,
            address,
            owner: program.method_at(address).map(|(_, shape, _)| shape),
            checks,
            offset: address.offset,
            stack: Vec::new(),
            leftovers: [Leftover::Constant(Value::NULL); _],
            acc: Accumulator::LOADED,
            rests: Vec::new(),
            labels: FxHashMap::default(),
            block_start: start,
            jumps: Vec::new(),
            reachable: true,
            run: 0,
            code,
        };
        match is_full {
            true => _ = translator.fail(Cause::OutOfMemory("translated code")),
            false => translator.translate(),
        }
        code.listing.link(&code.ops[start..]);
        entry.checked_start = start as Label;
        code.by_address.insert(address, code.routines.len());
        code.routines.push(Routine {
            address,
            entry,
            ops: start..code.ops.len(),
        });
    }
    entry
}

impl Translator<'_> {
    fn translate(&mut self) {
        let flow = self.flow;
        let lacks_params = self.checks != Checks::None && flow.params > 0;
        if flow.temps > 0 || lacks_params {
            self.emit(Op::Enter {
                temps: flow.temps,
                lacks_params,
            });
        }
        self.cover_block();
        let mut expected = self.address.offset;
        for (&offset, step) in &flow.steps {
            if self.reachable && offset != expected {
                if flow.blocks.contains_key(&expected) {
                    self.jump(expected);
                } else if offset < expected {
                    // This one was fused with the instruction before it.
                    continue;
                }
            }
            self.offset = offset;
            self.start_block();
            if self.reachable {
                self.cover();
                match step {
                    Ok(step) => expected = self.step(step).unwrap_or_else(|cause| self.fail(cause)),
                    Err(problem) => expected = self.fail(problem.clone().into()),
                }
                for (leftover, entry) in self.leftovers.iter_mut().zip(&self.stack) {
                    *leftover = Leftover::Constant(entry.constant().unwrap_or_default());
                }
            }
        }
        if self.reachable {
            self.jump(expected);
        }
        self.link_jumps();
    }

    /// A block starts where a jump lands, and where a branch is not taken.
    fn cover(&mut self) {
        let is_branch = |op: &Op| matches!(op, Op::Branch { .. } | Op::BranchOn { .. });
        if self.code.blocks.is_some()
            && (self.flow.blocks.contains_key(&self.offset)
                || self.code.ops.last().is_some_and(is_branch))
        {
            self.cover_block();
        }
    }

    fn cover_block(&mut self) {
        if let Some(blocks) = &mut self.code.blocks {
            let number = blocks.number(Block {
                script: self.program.script(self.address.script).number,
                routine: self.address.offset,
                offset: self.offset,
            });
            self.emit(Op::Cover(number));
        }
    }

    fn emit(&mut self, op: Op) {
        self.code.ops.push(op);
        self.code.origins.push(self.offset);
        self.run = match op {
            Op::Jump(_) | Op::Call { .. } | Op::CallKernel { .. } => 0,
            Op::Return(_) | Op::Fail(_) => 0,
            _ => self.run + 1,
        };
        if self.run == LONGEST_RUN {
            self.emit(Op::Jump(self.code.ops.len() as Label + 1));
        }
    }

    /// Returns an offset that means nothing, since nothing follows.
    fn fail(&mut self, cause: Cause) -> u16 {
        self.emit(Op::Fail(self.code.failures.len() as u32));
        self.code.failures.push(cause);
        self.reachable = false;
        self.offset
    }

    /// Returns the offset of the next instruction to translate.
    fn step(&mut self, step: &Step) -> Result<u16, Cause> {
        let next = step.next;
        match step.instruction {
            Instruction::Arithmetic(operation) => self.arithmetic(operation),
            Instruction::BNot => self.unary(Arithmetic::Xor, -1),
            Instruction::Neg => self.unary(Arithmetic::Mul, -1),
            Instruction::Not => return Ok(self.not(next)),
            Instruction::Compare(comparison) => return Ok(self.compare(comparison, next)),
            Instruction::Bt(_) => self.branch(true, step),
            Instruction::Bnt(_) => self.branch(false, step),
            Instruction::Jmp(_) => self.jump(step.target),
            Instruction::Ret => self.leave(),
            Instruction::Ldi(number) => self.load(Operand::Constant(number.into()), false),
            Instruction::Pushi(number) => self.load(Operand::Constant(number.into()), true),
            Instruction::SelfId => self.load(Operand::This, false),
            Instruction::PushSelf => self.load(Operand::This, true),
            Instruction::Lofs { stack, offset } => {
                let value = self.program.linked_value(self.address.script, next, offset);
                self.load(Operand::Constant(value), stack);
            }
            Instruction::Class(number) => {
                let class = self.program.shape(self.program.class(number)?);
                self.require(class.script);
                self.load(Operand::Constant(class.object), false);
            }
            Instruction::Push => self.push_acc(),
            Instruction::Dup => self.stack.extend_from_within(self.stack.len() - 1..),
            Instruction::Toss => drop(self.stack.pop()),
            Instruction::PPrev => {
                let to = self.claim(self.stack.len());
                self.emit(Op::CopyPrev {
                    to: self.slot_number(self.stack.len()),
                });
                self.stack.push(Operand::Place(to));
            }
            // The frame has its temporaries from the start.
            Instruction::Link(_) => {}
            Instruction::Rest(first) => self.rests.push(flow::Rest {
                depth: self.stack.len(),
                first,
            }),
            Instruction::Property {
                access,
                stack,
                offset,
            } => self.property(access, stack, offset / 2),
            Instruction::Variable {
                access,
                stack,
                indexed: false,
                space,
                index,
            } => self.variable(access, stack, space, index),
            Instruction::Variable {
                access,
                stack,
                indexed: true,
                space,
                index,
            } => self.element(access, stack, space, index),
            Instruction::Lea {
                space,
                indexed,
                index,
            } => self.address_of(space, index, indexed),
            Instruction::Call { offset, frame } => {
                self.call(
                    CodeAddress {
                        script: self.address.script,
                        offset: next.wrapping_add_signed(offset),
                    },
                    frame,
                );
            }
            Instruction::CallB { export, frame } => self.call_export(0, export, frame)?,
            Instruction::CallE {
                script,
                export,
                frame,
            } => self.call_export(script, export, frame)?,
            Instruction::CallK { kernel, frame } => self.call_kernel(kernel, frame)?,
            Instruction::Send { frame } => self.send(calls::Receiver::Acc, frame),
            Instruction::SendSelf { frame } => self.send(calls::Receiver::This, frame),
            Instruction::Super { class, frame } => {
                self.send(calls::Receiver::Super(self.program.class(class)?), frame)
            }
        }
        Ok(next)
    }

    fn unary(&mut self, operation: Arithmetic, right: i16) {
        let left = self.acc_or_place();
        self.calculate(operation, left, Operand::Constant(right.into()));
    }

    fn arithmetic(&mut self, operation: Arithmetic) {
        use Arithmetic::{Add, And, Mul, Or, Xor};
        let top = self.stack.len() - 1;
        let commutes = matches!(operation, Add | Mul | Xor | And | Or);
        let (left, right) = if commutes && self.stack[top].number().is_some() {
            (self.acc_or_place(), self.stack[top])
        } else {
            (self.entry_place(top), self.acc.operand)
        };
        self.stack.pop();
        self.calculate(operation, left, right);
    }

    fn calculate(&mut self, operation: Arithmetic, left: Operand, right: Operand) {
        let to = self.slot(self.stack.len());
        let op = Op::Arithmetic {
            operation,
            to,
            left,
            right,
        };
        self.compute(op, to);
    }

    fn leave(&mut self) {
        self.emit(Op::Return(self.acc.operand));
        self.reachable = false;
    }
}
