//! Blocks of bytes that scripts ask the kernel for. A pointer into one looks like a pointer into a
//! script, with an index that no script has.

use std::ops::Range;

use super::program::{MAX_SCRIPTS, ScriptIndex};
use super::{Cause, Heap, Kind, Slip, Value};

pub(super) const BLOCKS: Range<ScriptIndex> = MAX_SCRIPTS..MAX_SCRIPTS + 2000;
/// In all. SCI1.1's whole heap has 64 KB.
const MOST_BYTES: usize = 16 << 20;
/// As many objects as a new block counts for, so that forgotten blocks are collected in time.
const WEIGHT: usize = 256;

/// The block that a pointer leads into.
pub(super) fn block_of(pointer: Value) -> Option<ScriptIndex> {
    let index = (pointer.index_if(Kind::Text)? >> 16) as ScriptIndex;
    BLOCKS.contains(&index).then_some(index)
}

impl Heap {
    pub fn new_block(&mut self, bytes: Vec<u8>) -> Result<Value, Cause> {
        let blocks = self.written_scripts.range(BLOCKS);
        let size: usize = blocks.clone().map(|(_, block)| block.len()).sum();
        let packed = blocks
            .zip(BLOCKS)
            .take_while(|((own, _), index)| *own == index);
        let index = BLOCKS.start + packed.count() as ScriptIndex;
        if !BLOCKS.contains(&index) || size + bytes.len() > MOST_BYTES {
            return Err(Cause::OutOfMemory("blocks from Memory"));
        }
        self.written_scripts.insert(index, bytes);
        self.new_clones += WEIGHT;
        Ok(Value::reference(Kind::Text, u32::from(index) << 16))
    }

    /// It only checks the pointer: the collector frees a block when nothing leads into it, and
    /// games read blocks that they have just let go of.
    pub fn dispose_block(&self, pointer: Value) -> Result<(), Slip> {
        let misuse = Slip::Misuse("Memory is told to free what it did not give");
        block_of(pointer).map(drop).ok_or(misuse)
    }
}
