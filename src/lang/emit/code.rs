//! Turns routines into instructions.
//!
//! A condition is false exactly when the accumulator is 0, on whichever path it is left. So an
//! `if` without `else` yields 0, and a routine that ends without `return` yields what Sierra's
//! compiler would have left.

use rustc_hash::FxHashMap;

use super::Constants;
use super::assembler::{Assembler, Label, Transfer};
use crate::lang::ir::{
    Assembly, Branch, Callee, Clause, Expr, ExprKind, Game, Jump, Literal, Logic, Message,
    ObjectId, Place, Receiver, RoutineId, Script, Unary, Variable,
};
use crate::lang::source::Span;
use crate::resource::opcode::{Access, Comparison, Instruction};
use crate::resource::script_writer::{Address, Word};

/// ScummVM writes this many bytes over the start of the game's `save` and `restore` methods.
const PATCHED_BYTES: usize = 11;

pub struct Coder<'g> {
    game: &'g Game<'g>,
    pub assembler: Assembler,
    pub constants: Constants,
    /// Where each of the script's routines begins.
    pub entries: FxHashMap<RoutineId, Label>,
    /// The index of each of the script's objects.
    pub objects: FxHashMap<ObjectId, usize>,
    /// The end of each instruction that needs an address, and that address.
    pub links: Vec<(Label, Address)>,
    /// Which source the code from each label on came from.
    pub marks: Vec<(Label, Span)>,
    /// The words now pushed, above the temporaries.
    depth: usize,
    loops: Vec<Loop>,
    /// The labels in the current routine's `asm`, by their numbers.
    labels: FxHashMap<usize, Label>,
}

struct Loop {
    next: Label,
    end: Label,
    depth: usize,
}

impl<'g> Coder<'g> {
    pub fn new(game: &'g Game<'g>, script: &Script) -> Self {
        let mut assembler = Assembler::default();
        Self {
            game,
            entries: script
                .routines
                .iter()
                .map(|&routine| (routine, assembler.label()))
                .collect(),
            objects: script
                .objects
                .iter()
                .enumerate()
                .map(|(index, &object)| (object, index))
                .collect(),
            assembler,
            constants: Constants::default(),
            links: Vec::new(),
            marks: Vec::new(),
            depth: 0,
            loops: Vec::new(),
            labels: FxHashMap::default(),
        }
    }

    pub fn routine(&mut self, id: RoutineId) {
        let routine = &self.game.routines[id];
        self.assembler.place_entry(self.entries[&id]);
        self.mark(routine.span);
        self.labels.clear();
        if routine.temporary_words > 0 {
            self.add(Instruction::Link(routine.temporary_words as u16));
        }
        self.block(&routine.body);
        self.add(Instruction::Ret);
        if matches!(routine.name, "save" | "restore") {
            self.assembler.pad(self.entries[&id], PATCHED_BYTES);
        }
    }

    fn add(&mut self, instruction: Instruction) {
        self.assembler.add(instruction);
    }

    /// Adds an instruction that pushes one word.
    fn add_push(&mut self, instruction: Instruction) {
        self.add(instruction);
        self.depth += 1;
    }

    /// Adds an instruction that pops some words, and that may fail when it runs.
    fn add_pop(&mut self, instruction: Instruction, words: usize, span: Span) {
        self.mark(span);
        self.add(instruction);
        self.depth -= words;
    }

    fn mark(&mut self, span: Span) {
        if !self.assembler.is_dead() {
            self.marks.push((self.assembler.here(), span));
        }
    }

    fn block(&mut self, statements: &[Expr]) {
        statements
            .iter()
            .for_each(|statement| self.value(statement));
    }

    /// Leaves the value in the accumulator.
    fn value(&mut self, expr: &Expr) {
        self.mark(expr.span);
        match &expr.kind {
            ExprKind::Literal(literal) => self.literal(literal, false),
            ExprKind::Invalid => {}
            ExprKind::Myself => self.add(Instruction::SelfId),
            ExprKind::Object(object) => match self.game.objects[*object].class_number {
                Some(class) => self.add(Instruction::Class(class)),
                None => self.address(Address::Object(self.objects[object]), false),
            },
            ExprKind::Access(access, place) => self.access(*access, place, false),
            ExprKind::Assign(place, value) => {
                if let Place::Variable(_, Some(_)) = place {
                    self.push(value);
                    self.access(Access::Store, place, false);
                    self.depth -= 1;
                } else {
                    self.value(value);
                    self.access(Access::Store, place, false);
                }
            }
            ExprKind::Address(Variable { space, index }, offset) => {
                offset.iter().for_each(|offset| self.value(offset));
                self.add(Instruction::Lea {
                    space: *space,
                    indexed: offset.is_some(),
                    index: *index,
                });
            }
            ExprKind::Unary(operator, operand) => self.unary(*operator, operand),
            ExprKind::Arithmetic(operator, operands) => {
                self.push(&operands[0]);
                for (index, operand) in operands[1..].iter().enumerate() {
                    if index > 0 {
                        self.add_push(Instruction::Push);
                    }
                    self.value(operand);
                    self.add_pop(Instruction::Arithmetic(*operator), 1, expr.span);
                }
            }
            ExprKind::Compare(comparison, operands) => {
                let end = self.assembler.label();
                self.compare(*comparison, operands, end, expr.span);
                self.assembler.place(end);
            }
            ExprKind::Logic(..) => {
                self.truth(expr);
                if !is_zero_or_one(expr) {
                    self.add(Instruction::Not);
                    self.add(Instruction::Not);
                }
            }
            ExprKind::Block(statements) => self.block(statements),
            ExprKind::Choice {
                subject,
                clauses,
                otherwise,
            } => self.choice(subject.as_deref(), clauses, otherwise),
            ExprKind::Loop { test, body, step } => self.repetition(test.as_deref(), body, step),
            ExprKind::Jump { jump, outward } => {
                let (target, pushed) = self.jump_target(*jump, *outward);
                (0..pushed).for_each(|_| self.add(Instruction::Toss));
                self.assembler.transfer(Transfer::Always, target);
            }
            ExprKind::Return(value) => {
                value.iter().for_each(|value| self.value(value));
                self.add(Instruction::Ret);
            }
            ExprKind::Call(callee, arguments) => self.call(*callee, arguments, expr.span),
            ExprKind::Send(receiver, messages) => self.send(receiver, messages, expr.span),
            ExprKind::Rest(first) => self.add(Instruction::Rest(*first)),
            ExprKind::Assembly(lines) => {
                (lines.iter()).for_each(|(line, span)| self.assembly(line, *span))
            }
        }
    }

    /// What it leaves on the stack is its author's affair.
    fn assembly(&mut self, line: &Assembly, span: Span) {
        self.mark(span);
        match *line {
            Assembly::Plain(instruction) => self.add(instruction),
            Assembly::Load(ref value, false) => self.value(value),
            Assembly::Load(ref value, true) => {
                self.push(value);
                self.depth -= 1;
            }
            Assembly::Call(callee, frame) => self.add_call(callee, frame),
            Assembly::Branch(branch, number) => {
                let transfer = match branch {
                    Branch::IfTrue => Transfer::IfTrue,
                    Branch::IfFalse => Transfer::IfFalse,
                    Branch::Always => Transfer::Always,
                };
                let target = self.label(number);
                self.assembler.transfer(transfer, target);
            }
            // A later jump may lead back to it.
            Assembly::Label(number) => {
                let label = self.label(number);
                self.assembler.place_entry(label);
            }
        }
    }

    fn label(&mut self, number: usize) -> Label {
        *(self.labels.entry(number)).or_insert_with(|| self.assembler.label())
    }

    /// Leaves the value on the stack.
    fn push(&mut self, expr: &Expr) {
        self.mark(expr.span);
        match &expr.kind {
            ExprKind::Literal(literal) => self.literal(literal, true),
            ExprKind::Myself => self.add(Instruction::PushSelf),
            ExprKind::Object(object) if self.game.objects[*object].class_number.is_none() => {
                self.address(Address::Object(self.objects[object]), true);
            }
            ExprKind::Access(Access::Load, place) => self.access(Access::Load, place, true),
            _ => {
                self.value(expr);
                self.add(Instruction::Push);
            }
        }
        self.depth += 1;
    }

    fn literal(&mut self, literal: &Literal, stack: bool) {
        match self.constants.word(literal) {
            Word::Number(number) if stack => self.add(Instruction::Pushi(number as i16)),
            Word::Number(number) => self.add(Instruction::Ldi(number as i16)),
            Word::Address(address) => self.address(address, stack),
        }
    }

    fn address(&mut self, address: Address, stack: bool) {
        let end = self
            .assembler
            .add_wide(Instruction::Lofs { stack, offset: 0 });
        self.links.extend(end.map(|end| (end, address)));
    }

    fn access(&mut self, access: Access, place: &Place, stack: bool) {
        match place {
            Place::Property { slot } => self.add(Instruction::Property {
                access,
                stack,
                offset: (2 * slot) as u16,
            }),
            Place::Variable(Variable { space, index }, offset) => {
                offset.iter().for_each(|offset| self.value(offset));
                self.add(Instruction::Variable {
                    access,
                    stack,
                    indexed: offset.is_some(),
                    space: *space,
                    index: *index,
                });
            }
        }
    }

    fn unary(&mut self, operator: Unary, operand: &Expr) {
        match operator {
            Unary::Not => self.truth(operand),
            Unary::Negate | Unary::Complement => self.value(operand),
        }
        self.add(match operator {
            Unary::Not => Instruction::Not,
            Unary::Negate => Instruction::Neg,
            Unary::Complement => Instruction::BNot,
        });
    }

    /// Leaves the last comparison's result, or goes to `failed` when an earlier one fails.
    fn compare(&mut self, comparison: Comparison, operands: &[Expr], failed: Label, span: Span) {
        self.push(&operands[0]);
        for (index, operand) in operands[1..].iter().enumerate() {
            if index > 0 {
                self.assembler.transfer(Transfer::IfFalse, failed);
                self.add_push(Instruction::PPrev);
            }
            self.value(operand);
            self.add_pop(Instruction::Compare(comparison), 1, span);
        }
    }

    /// Leaves 0 for false, and anything else for true.
    fn truth(&mut self, expr: &Expr) {
        let ExprKind::Logic(logic, operands) = &expr.kind else {
            return self.value(expr);
        };
        let end = self.assembler.label();
        if let [earlier @ .., last] = &operands[..] {
            earlier
                .iter()
                .for_each(|operand| self.branch(operand, *logic == Logic::Or, end));
            self.truth(last);
        }
        self.assembler.place(end);
    }

    /// Goes to `target` if the truth of `test` is `when`.
    fn branch(&mut self, test: &Expr, when: bool, target: Label) {
        let transfer = if when {
            Transfer::IfTrue
        } else {
            Transfer::IfFalse
        };
        let past = self.assembler.label();
        match &test.kind {
            ExprKind::Logic(logic, operands) => {
                let decisive = *logic == Logic::Or;
                if let [earlier @ .., last] = &operands[..] {
                    let decided = if decisive == when { target } else { past };
                    earlier
                        .iter()
                        .for_each(|operand| self.branch(operand, decisive, decided));
                    self.branch(last, when, target);
                }
            }
            ExprKind::Compare(comparison, operands) => {
                self.compare(
                    *comparison,
                    operands,
                    if when { past } else { target },
                    test.span,
                );
                self.assembler.transfer(transfer, target);
            }
            _ => {
                self.value(test);
                self.assembler.transfer(transfer, target);
            }
        }
        self.assembler.place(past);
    }

    fn choice(&mut self, subject: Option<&Expr>, clauses: &[Clause], otherwise: &[Expr]) {
        if let (None, [Clause { test, body }], []) = (subject, clauses, otherwise)
            && let [
                Expr {
                    kind: ExprKind::Jump { jump, outward },
                    ..
                },
            ] = body[..]
            && let (target, 0) = self.jump_target(jump, outward)
        {
            return self.branch(test, true, target);
        }
        subject.iter().for_each(|subject| self.push(subject));
        let end = self.assembler.label();
        for (index, Clause { test, body }) in clauses.iter().enumerate() {
            let next = self.assembler.label();
            if subject.is_some() {
                self.add_push(Instruction::Dup);
                self.value(test);
                self.add_pop(Instruction::Compare(Comparison::Eq), 1, test.span);
                self.assembler.transfer(Transfer::IfFalse, next);
            } else {
                self.branch(test, false, next);
            }
            self.block(body);
            if index + 1 < clauses.len() || !otherwise.is_empty() {
                self.assembler.transfer(Transfer::Always, end);
            }
            self.assembler.place(next);
        }
        self.block(otherwise);
        self.assembler.place(end);
        if let Some(subject) = subject {
            self.add_pop(Instruction::Toss, 1, subject.span);
        }
    }

    fn repetition(&mut self, test: Option<&Expr>, body: &[Expr], step: &[Expr]) {
        let (top, end) = (self.assembler.here(), self.assembler.label());
        let before_step = self.assembler.label();
        let next = if step.is_empty() { top } else { before_step };
        self.loops.push(Loop {
            next,
            end,
            depth: self.depth,
        });
        test.iter().for_each(|test| self.branch(test, false, end));
        self.block(body);
        self.assembler.place(before_step);
        self.block(step);
        self.assembler.transfer(Transfer::Always, top);
        self.assembler.place(end);
        self.loops.pop();
    }

    /// Where a jump goes, and how many words it must drop from the stack first.
    fn jump_target(&self, jump: Jump, outward: usize) -> (Label, usize) {
        let target = &self.loops[self.loops.len() - 1 - outward];
        let label = match jump {
            Jump::Break => target.end,
            Jump::Continue => target.next,
        };
        (label, self.depth - target.depth)
    }

    /// Pushes the count and the arguments. `&rest` is in neither the count nor `depth`.
    fn arguments(&mut self, arguments: &[Expr]) {
        let count = arguments
            .iter()
            .filter(|argument| !argument.is_rest())
            .count();
        self.add_push(Instruction::Pushi(count as i16));
        for argument in arguments {
            if argument.is_rest() {
                self.value(argument);
            } else {
                self.push(argument);
            }
        }
    }

    fn call(&mut self, callee: Callee, arguments: &[Expr], span: Span) {
        let before = self.depth;
        self.arguments(arguments);
        self.mark(span);
        self.add_call(callee, (2 * (self.depth - before - 1)) as u8);
        self.depth = before;
    }

    fn add_call(&mut self, callee: Callee, frame: u8) {
        let kernel = |kernel| Instruction::CallK { kernel, frame };
        let exported = |(script, export)| match script {
            0 => Instruction::CallB { export, frame },
            _ => Instruction::CallE {
                script,
                export,
                frame,
            },
        };
        match callee {
            Callee::Kernel(call) => {
                self.add(kernel(call.number(self.game.edition).unwrap_or_default()));
            }
            Callee::OtherKernel(number) => self.add(kernel(number)),
            Callee::Export { script, export } => self.add(exported((script, export))),
            Callee::Local(routine, export) => {
                let far = export.map(exported);
                (self.assembler).transfer(Transfer::Call { frame, far }, self.entries[&routine]);
            }
        }
    }

    fn send(&mut self, receiver: &Receiver, messages: &[Message], span: Span) {
        let before = self.depth;
        for message in messages {
            self.push(&message.selector);
            self.arguments(&message.arguments);
        }
        let words = self.depth - before;
        let frame = (2 * words) as u8;
        let send = match receiver {
            Receiver::Super(class) => Instruction::Super {
                class: self.game.objects[*class].class_number.unwrap_or_default(),
                frame,
            },
            Receiver::Value { value, .. } if matches!(value.kind, ExprKind::Myself) => {
                Instruction::SendSelf { frame }
            }
            Receiver::Value { value, .. } => {
                self.value(value);
                Instruction::Send { frame }
            }
        };
        self.add_pop(send, words, span);
    }
}

/// Whether `truth` already leaves 1 for true.
fn is_zero_or_one(expr: &Expr) -> bool {
    match &expr.kind {
        ExprKind::Compare(..) | ExprKind::Unary(Unary::Not, _) => true,
        ExprKind::Logic(Logic::And, operands) => operands.last().is_some_and(is_zero_or_one),
        ExprKind::Logic(Logic::Or, operands) => operands.iter().all(is_zero_or_one),
        _ => false,
    }
}
