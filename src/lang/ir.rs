//! The program with every name resolved: what `check` examines and `emit` writes out.

use std::collections::BTreeMap;
use std::sync::Arc;

use super::source::Span;
use crate::resource::Edition;
use crate::resource::kernel_call::KernelCall;
use crate::resource::opcode::{Access, Arithmetic, Comparison, Instruction, Space};

/// An index into `Game::objects`, and into the declarations' objects.
pub type ObjectId = usize;
/// An index into `Game::routines`, and into the declarations' routines.
pub type RoutineId = usize;
/// An index into `Game::selectors`.
pub type Selector = usize;

#[derive(Default)]
pub struct Game<'a> {
    pub edition: Edition,
    pub scripts: BTreeMap<u16, Script>,
    pub objects: Vec<Object<'a>>,
    pub routines: Vec<Routine<'a>>,
    pub selectors: Vec<&'a str>,
    /// The script of each class, by the class's number.
    pub class_scripts: Vec<u16>,
    /// The entries of each text resource.
    pub texts: BTreeMap<u16, Vec<Arc<[u8]>>>,
}

#[derive(Default)]
pub struct Script {
    pub exports: Vec<Option<Export>>,
    /// The initial values. Script 0's are the globals.
    pub variables: Vec<Literal>,
    pub variable_names: Vec<VariableName>,
    /// Classes first, each after its superclass.
    pub objects: Vec<ObjectId>,
    pub routines: Vec<RoutineId>,
    /// Pairs of word groups: the one replaced, and its replacement.
    pub synonyms: Vec<(u16, u16)>,
}

/// A declared variable or array, for the debugging information.
pub struct VariableName {
    pub name: String,
    pub span: Span,
    pub index: u16,
    pub size: u16,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Export {
    Object(ObjectId),
    Procedure(RoutineId),
}

pub struct Object<'a> {
    pub name: &'a str,
    pub span: Span,
    pub script: u16,
    /// Only a class has one.
    pub class_number: Option<u16>,
    pub superclass: Option<ObjectId>,
    /// Inherited ones included.
    pub property_count: usize,
    /// Those that it adds or gives a new value.
    pub properties: BTreeMap<Selector, Property>,
    pub methods: BTreeMap<Selector, RoutineId>,
}

pub struct Property {
    pub slot: usize,
    pub value: Literal,
    /// Where the value is written.
    pub span: Span,
}

pub struct Routine<'a> {
    pub name: &'a str,
    pub span: Span,
    pub owner: Option<ObjectId>,
    /// The declared ones, by rising index.
    pub temporaries: Vec<Temporary<'a>>,
    /// With the ones that the compiler adds.
    pub temporary_words: usize,
    pub body: Vec<Expr>,
}

pub struct Temporary<'a> {
    pub name: &'a str,
    pub span: Span,
    pub index: u16,
    pub size: u16,
}

impl<'a> Game<'a> {
    /// The object, then each class above it.
    pub fn lineage(&self, object: ObjectId) -> impl Iterator<Item = &Object<'a>> {
        let above = |object: &&Object<'a>| Some(&self.objects[object.superclass?]);
        std::iter::successors(Some(&self.objects[object]), above)
    }

    pub fn is_instance_of(&self, object: ObjectId, class: &str) -> bool {
        let mut classes = self.lineage(object).skip(1);
        self.objects[object].class_number.is_none() && classes.any(|above| above.name == class)
    }

    pub fn selector_of(&self, message: &Message) -> Option<&'a str> {
        self.selectors.get(message.fixed_selector()?).copied()
    }

    pub fn property(&self, object: ObjectId, selector: Selector) -> Option<&Property> {
        self.lineage(object)
            .find_map(|object| object.properties.get(&selector))
    }

    pub fn method(&self, object: ObjectId, selector: Selector) -> Option<RoutineId> {
        self.lineage(object)
            .find_map(|object| object.methods.get(&selector).copied())
    }

    pub fn property_names(&self, object: ObjectId) -> impl Iterator<Item = &'a str> {
        let selectors = self
            .lineage(object)
            .flat_map(|object| object.properties.keys());
        selectors.map(|&selector| self.selectors[selector])
    }
}

#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub enum Literal {
    Number(i16),
    /// Without the final zero.
    Text(Arc<[u8]>),
    /// With the final 0xFF.
    Said(Arc<[u8]>),
}

#[derive(Debug, Clone)]
pub struct Expr {
    pub kind: ExprKind,
    pub span: Span,
}

/// Each leaves its value in the accumulator.
#[derive(Debug, Clone)]
pub enum ExprKind {
    Literal(Literal),
    /// Stands for something that was reported as an error.
    Invalid,
    Myself,
    /// A class, or an instance in the same script.
    Object(ObjectId),
    /// A load, an increment or a decrement.
    Access(Access, Place),
    /// The value is evaluated before the place's index.
    Assign(Place, Box<Expr>),
    Address(Variable, Option<Box<Expr>>),
    Unary(Unary, Box<Expr>),
    /// Two or more operands, combined from the left.
    Arithmetic(Arithmetic, Vec<Expr>),
    /// Two or more operands, each compared with the next.
    Compare(Comparison, Vec<Expr>),
    Logic(Logic, Vec<Expr>),
    Block(Vec<Expr>),
    /// `if` and `cond`; with a subject to compare each test with, `switch`.
    Choice {
        subject: Option<Box<Expr>>,
        clauses: Vec<Clause>,
        otherwise: Vec<Expr>,
    },
    Loop {
        test: Option<Box<Expr>>,
        body: Vec<Expr>,
        step: Vec<Expr>,
    },
    /// Leaves or continues the loop that has `outward` others between it and here.
    Jump {
        jump: Jump,
        outward: usize,
    },
    Return(Option<Box<Expr>>),
    Call(Callee, Vec<Expr>),
    /// The messages are evaluated before the receiver.
    Send(Receiver, Vec<Message>),
    /// The parameters from this one on. It is only ever an argument of a call or of a send's
    /// first message, and nothing calls or jumps between it and there.
    Rest(u16),
    Assembly(Vec<(Assembly, Span)>),
}

/// A line of `asm`. Labels are numbered within their routine.
#[derive(Debug, Clone)]
pub enum Assembly {
    Plain(Instruction),
    /// An object, text or Said pattern, into the accumulator or, if `true`, onto the stack.
    Load(Expr, bool),
    /// With the size in bytes of the arguments.
    Call(Callee, u8),
    Branch(Branch, usize),
    Label(usize),
}

#[derive(Debug, Clone, Copy)]
pub enum Branch {
    IfTrue,
    IfFalse,
    Always,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Variable {
    pub space: Space,
    pub index: u16,
}

#[derive(Debug, Clone)]
pub enum Place {
    Property {
        slot: usize,
    },
    /// With an index, the variable that many further on.
    Variable(Variable, Option<Box<Expr>>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Unary {
    Negate,
    Complement,
    Not,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Logic {
    And,
    Or,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Jump {
    Break,
    Continue,
}

#[derive(Debug, Clone)]
pub struct Clause {
    pub test: Expr,
    pub body: Vec<Expr>,
}

#[derive(Debug, Clone, Copy)]
pub enum Callee {
    Kernel(KernelCall),
    /// A kernel call that the edition does not have.
    OtherKernel(u16),
    Export {
        script: u16,
        export: u16,
    },
    /// A procedure in the caller's script, with that script's number and its export, if it has one.
    Local(RoutineId, Option<(u16, u16)>),
}

#[derive(Debug, Clone)]
pub enum Receiver {
    /// The class whose methods to use.
    Super(ObjectId),
    /// `known` is the object that the value is sure to be, or be a clone of.
    Value {
        value: Box<Expr>,
        known: Option<ObjectId>,
    },
}

#[derive(Debug, Clone)]
pub struct Message {
    pub selector: Expr,
    pub arguments: Vec<Expr>,
}

impl Message {
    /// There is none if a variable holds it.
    pub fn fixed_selector(&self) -> Option<Selector> {
        Some(usize::from(self.selector.as_number()? as u16))
    }
}

impl Expr {
    pub fn number(number: i16, span: Span) -> Self {
        Self {
            kind: ExprKind::Literal(Literal::Number(number)),
            span,
        }
    }

    pub fn as_number(&self) -> Option<i16> {
        match self.kind {
            ExprKind::Literal(Literal::Number(number)) => Some(number),
            _ => None,
        }
    }

    pub fn is_rest(&self) -> bool {
        matches!(self.kind, ExprKind::Rest(_))
    }

    /// Whether it always has the same value during one call of its routine.
    pub fn is_fixed(&self) -> bool {
        use ExprKind::{Address, Literal, Myself, Object, Rest};
        matches!(
            self.kind,
            Literal(_) | Myself | Object(_) | Address(_, None) | Rest(_)
        )
    }

    /// Whether it is one instruction that changes nothing.
    pub fn is_simple(&self) -> bool {
        use Place::{Property, Variable};
        self.is_fixed()
            || matches!(
                self.kind,
                ExprKind::Access(Access::Load, Property { .. } | Variable(_, None))
            )
    }

    /// Calls `visit` with this expression and then with each one inside it.
    pub fn walk<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        visit(self);
        self.for_each_inner(&mut |inner| inner.walk(visit));
    }

    /// Calls `visit` with each expression directly inside it, in the order that they run.
    pub fn for_each_inner<'e>(&'e self, visit: &mut impl FnMut(&'e Expr)) {
        let mut walk = |inner: &'e [Expr]| inner.iter().for_each(&mut *visit);
        let one = std::slice::from_ref;
        let maybe = |inner: &'e Option<Box<Expr>>| inner.as_deref().map_or(&[][..], one);
        match &self.kind {
            ExprKind::Access(_, Place::Variable(_, inner))
            | ExprKind::Address(_, inner)
            | ExprKind::Return(inner) => walk(maybe(inner)),
            ExprKind::Assign(Place::Variable(_, index), value) => {
                walk(one(value));
                walk(maybe(index));
            }
            ExprKind::Assign(Place::Property { .. }, inner) | ExprKind::Unary(_, inner) => {
                walk(one(inner))
            }
            ExprKind::Arithmetic(_, inner)
            | ExprKind::Compare(_, inner)
            | ExprKind::Logic(_, inner)
            | ExprKind::Block(inner)
            | ExprKind::Call(_, inner) => walk(inner),
            ExprKind::Choice {
                subject,
                clauses,
                otherwise,
            } => {
                walk(maybe(subject));
                for clause in clauses {
                    walk(one(&clause.test));
                    walk(&clause.body);
                }
                walk(otherwise);
            }
            ExprKind::Loop { test, body, step } => {
                [maybe(test), body, step].into_iter().for_each(walk)
            }
            ExprKind::Send(receiver, messages) => {
                for message in messages {
                    walk(one(&message.selector));
                    walk(&message.arguments);
                }
                if let Receiver::Value { value, .. } = receiver {
                    walk(one(value));
                }
            }
            ExprKind::Literal(_)
            | ExprKind::Invalid
            | ExprKind::Myself
            | ExprKind::Object(_)
            | ExprKind::Access(_, Place::Property { .. })
            | ExprKind::Jump { .. }
            | ExprKind::Assembly(_)
            | ExprKind::Rest(_) => {}
        }
    }
}
