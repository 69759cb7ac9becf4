//! All the code that has been translated so far.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::coverage::Blocks;
use super::dispatch::{Listing, SHARED_SITES};
use super::op::{Label, Op, Place, Slot};
use super::program::CodeAddress;
use super::{Cause, Value};

/// What a caller must know of a routine.
#[derive(Debug, Clone, Copy)]
pub(super) struct Entry {
    pub start: Label,
    /// Where a call goes that passes too few parameters.
    pub checked_start: Label,
    /// The highest parameter that it names. Those that are not passed get a word too.
    pub params: u16,
    pub temps: u16,
}

#[derive(Debug, Clone)]
pub(super) struct Routine {
    pub address: CodeAddress,
    pub entry: Entry,
    pub ops: Range<usize>,
}

/// A constant that SCI would have on the stack during a call, and that no op writes there.
#[derive(Debug, Clone, Copy)]
pub(super) struct Unwritten {
    pub call: Label,
    pub slot: Slot,
    pub value: Value,
}

/// What a routine has last pushed at the bottom of its stack.
pub(super) type Leftovers = [Leftover; 4];

#[derive(Debug, Clone, Copy)]
pub(super) enum Leftover {
    /// Popped or not. 0 stands for what is no longer known.
    Constant(Value),
    /// Still on the stack.
    At(Place),
}

#[derive(Debug, Clone)]
pub(super) struct Code {
    pub ops: Vec<Op>,
    /// Each op, ready to run.
    pub listing: Listing,
    /// For each op, the offset of the instruction that it came from.
    pub origins: Vec<u16>,
    /// In the order of their ops.
    pub routines: Vec<Routine>,
    /// The checked version, where there are two.
    pub by_address: FxHashMap<CodeAddress, usize>,
    pub unwritten: Vec<Unwritten>,
    pub leftovers: Vec<Leftovers>,
    pub failures: Vec<Cause>,
    /// The sum of every routine's `Flow::effort`.
    pub effort: usize,
    /// How many caches there are.
    pub sites: u32,
    /// Only in a covering machine.
    pub blocks: Option<Blocks>,
}

/// [`Op::Quit`] comes first, where a frame with nothing set would go on.
impl Default for Code {
    fn default() -> Self {
        let mut listing = Listing::default();
        listing.link(&[Op::Quit]);
        Self {
            ops: vec![Op::Quit],
            listing,
            origins: vec![0],
            routines: Vec::new(),
            by_address: FxHashMap::default(),
            unwritten: Vec::new(),
            leftovers: Vec::new(),
            failures: Vec::new(),
            effort: 0,
            sites: SHARED_SITES,
            blocks: None,
        }
    }
}

impl Code {
    /// Routines can overlap, so a small script could become code without end.
    pub fn is_full(&self) -> bool {
        const MAX_OPS: usize = 1 << 22;
        const MAX_EFFORT: usize = 1 << 26;
        self.ops.len() + self.unwritten.len() > MAX_OPS || self.effort > MAX_EFFORT
    }

    pub fn routine(&self, address: CodeAddress) -> Option<&Routine> {
        Some(&self.routines[*self.by_address.get(&address)?])
    }

    pub fn routine_around(&self, op: usize) -> Option<&Routine> {
        let before = self
            .routines
            .partition_point(|routine| routine.ops.end <= op);
        self.routines
            .get(before)
            .filter(|routine| routine.ops.contains(&op))
    }
}
