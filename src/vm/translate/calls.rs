//! Translates calls and sends.

use std::ops::Range;

use super::Translator;
use crate::vm::Cause;
use crate::vm::code::Unwritten;
use crate::vm::dispatch::Action;
use crate::vm::op::{Label, ON_STACK, Op, Operand, Place};
use crate::vm::program::{CodeAddress, Member, ScriptIndex, ShapeId};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Receiver {
    Acc,
    This,
    Super(ShapeId),
}

impl Translator<'_> {
    fn new_site(&mut self) -> u32 {
        self.code.sites += 1;
        self.code.sites - 1
    }

    pub(super) fn require(&mut self, script: ScriptIndex) {
        if script != 0 && script != self.address.script {
            self.emit(Op::Require(script));
        }
    }

    /// Writes the arguments after the count at `args`, and whatever else the callee could
    /// change. Returns their number, or [`ON_STACK`] after an `&rest`.
    fn write_arguments(&mut self, args: usize) -> u8 {
        self.write_variable_entries();
        for depth in args + 1..self.stack.len() {
            self.write_entry(depth);
        }
        let count = (self.stack.len() - args - 1) as u8;
        let Some(rest) = self.rests.pop_if(|rest| rest.depth > args) else {
            return count;
        };
        self.detach_acc();
        let before = (rest.depth - args - 1).min(count.into()) as u8;
        self.emit(Op::Rest {
            args: self.slot_number(args),
            count,
            before,
            first: rest.first,
        });
        ON_STACK
    }

    /// Emits a call that takes the stack down to `depth`.
    fn emit_call(&mut self, op: Op, depth: usize) {
        self.stack.truncate(depth);
        self.rests.retain(|rest| rest.depth <= depth);
        let call = self.code.ops.len() as Label;
        for depth in 0..depth {
            if let Operand::Constant(value) = self.stack[depth] {
                self.code.unwritten.push(Unwritten {
                    call,
                    slot: self.slot_number(depth),
                    value,
                });
            }
        }
        self.compute(op, self.slot(depth));
    }

    fn count_position(&self, frame: u8) -> usize {
        self.stack.len() - usize::from(frame / 2) - 1
    }

    pub(super) fn call(&mut self, address: CodeAddress, frame: u8) {
        self.call_at(address, self.count_position(frame));
    }

    fn call_at(&mut self, address: CodeAddress, args: usize) {
        let (count, site) = (self.write_arguments(args), self.new_site());
        self.load_acc();
        self.emit_call(
            Op::Call {
                count,
                args: self.slot_number(args),
                site,
                address,
            },
            args,
        );
    }

    pub(super) fn call_export(&mut self, script: u16, export: u16, frame: u8) -> Result<(), Cause> {
        let script = self.program.find_script(script)?;
        let offset = self.program.export(script, export)?;
        self.require(script);
        self.call(CodeAddress { script, offset }, frame);
        Ok(())
    }

    pub(super) fn call_kernel(&mut self, number: u16, frame: u8) -> Result<(), Cause> {
        let call = self.program.kernel_call(number)?;
        let depth = self.count_position(frame);
        let (count, args) = (self.write_arguments(depth), self.slot_number(depth));
        let caller = self.program.script(self.address.script).number;
        self.load_acc();
        self.emit_call(
            Op::CallKernel {
                count,
                args,
                call,
                caller,
            },
            depth,
        );
        let site = self.new_site();
        self.emit(Op::ResumeKernel { args, site });
        Ok(())
    }

    /// Where each message is on the stack. A count that is not a constant takes all the rest.
    fn messages(&self, mut start: usize) -> Vec<Range<usize>> {
        let mut messages = Vec::new();
        while let Some(count) = self.stack.get(start + 1) {
            let end = count
                .number()
                .map_or(usize::MAX, |count| start + 2 + usize::from(count));
            messages.push(start..end.min(self.stack.len()));
            start = end.min(self.stack.len());
        }
        messages
    }

    pub(super) fn send(&mut self, receiver: Receiver, frame: u8) {
        let start = self.stack.len() - usize::from(frame / 2);
        let messages = self.messages(start);
        let spreads = self.rests.last().is_some_and(|rest| rest.depth > start);
        self.write_variable_entries();
        let alone = matches!(messages.as_slice(), [only] if only.end == self.stack.len());
        if alone && !(spreads && receiver == Receiver::Acc) {
            self.send_message(receiver, start, None);
        } else {
            // A callee's frame would overwrite the later messages, so each is copied to the top.
            let kept = self.acc_to_slot(self.stack.len());
            self.stack.push(Operand::Place(kept));
            let rests = self.rests.clone();
            for message in messages {
                let top = self.stack.len();
                let own = rests
                    .iter()
                    .filter(|rest| (message.start + 2..=message.end).contains(&rest.depth));
                self.rests.extend(own.map(|&rest| super::flow::Rest {
                    depth: rest.depth - message.start + top,
                    ..rest
                }));
                self.stack.extend_from_within(message);
                self.send_message(receiver, top, Some(kept));
            }
        }
        self.stack.truncate(start);
        self.rests.retain(|rest| rest.depth <= start);
    }

    /// Sends the message that is on top of the stack, from `start`.
    /// `kept` holds the receiver once the accumulator no longer does.
    fn send_message(&mut self, receiver: Receiver, start: usize, kept: Option<Place>) {
        let selector = self.stack[start].number();
        if let (Receiver::Super(class), Some(selector)) = (receiver, selector)
            && let Some(Member::Method(address)) = self.program.member(class, selector)
        {
            self.call_at(address, start + 1);
            self.stack.truncate(start);
            return;
        }
        let mut count = self.write_arguments(start + 1);
        let expected = match selector {
            Some(selector) if self.program.is_property(selector) => {
                Action::on_property(count.into(), self.program.is_watched(selector))
            }
            _ => Action::Call,
        };
        let class = match receiver {
            Receiver::Super(class) => Some(class),
            _ => None,
        };
        if selector.is_none() || class.is_some() || count == ON_STACK {
            self.write_entry(start);
            if count != ON_STACK {
                self.stack[start + 1] = Operand::Constant(u16::from(count).into());
                self.write_entry(start + 1);
            }
            count = ON_STACK;
        }
        let keeps_acc = receiver != Receiver::Acc || kept.is_some();
        if keeps_acc {
            self.load_acc();
        }
        let op = Op::Send {
            receiver: match receiver {
                Receiver::Acc => kept.map_or(self.acc.operand, Operand::Place),
                _ => Operand::This,
            },
            keeps_acc,
            class,
            selector: selector.unwrap_or_default(),
            expected,
            count,
            args: self.slot_number(start + 1),
            site: self.new_site(),
        };
        self.emit_call(op, start);
    }
}
