//! Mark and sweep, for clones, lists, nodes and blocks. Nothing moves.

use super::blocks::{BLOCKS, block_of};
use super::heap::{extent, shape_of};
use super::memory::{STACK_SIZE, header_bits};
use super::{Heap, Value};

/// Few enough that a collection is brief, and enough that it is rare.
const FEWEST_BETWEEN_COLLECTIONS: usize = 1024;

/// Working space, kept so that a collection allocates nothing.
#[derive(Debug, Default)]
pub(super) struct Collector {
    /// Reached, but not yet looked into.
    pub pending: Vec<Value>,
    lists: Vec<bool>,
    nodes: Vec<bool>,
    blocks: Vec<bool>,
}

impl Clone for Collector {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl Heap {
    /// True once half of all there is has been made since the last collection,
    /// which keeps the cost of collecting in step with the work of allocating.
    #[inline]
    pub(super) fn wants_collection(&self) -> bool {
        let new = self.new_clones + self.lists.new_entries;
        new >= FEWEST_BETWEEN_COLLECTIONS && 2 * new >= self.clones.len() + self.lists.nodes.len()
    }
}

impl Collector {
    /// Frees what cannot be reached from `pending`, the stack below `stack_top` or any script.
    pub fn collect(&mut self, heap: &mut Heap, stack_top: u32) {
        self.reach(&heap.memory[..stack_top.min(STACK_SIZE) as usize]);
        self.reach(&heap.memory[STACK_SIZE as usize..heap.program.statics_end as usize]);
        self.mark(heap);
        heap.lists.lists.sweep(&self.lists);
        heap.lists.nodes.sweep(&self.nodes);
        heap.written_scripts.retain(|index, _| {
            !BLOCKS.contains(index) || self.blocks[usize::from(index - BLOCKS.start)]
        });
        let Heap {
            program,
            memory,
            clones,
            free_clones,
            ..
        } = heap;
        clones.retain(|&clone| {
            let Some((header, shape)) = shape_of(program, memory, clone) else {
                return false;
            };
            let reached = header & header_bits::MARKED != 0;
            memory[clone.index() as usize - 1].0 &= !if reached {
                header_bits::MARKED
            } else {
                header_bits::CLONE
            };
            if !reached {
                free_clones.entry(shape.size).or_default().push(clone);
            }
            reached
        });
        (heap.new_clones, heap.lists.new_entries) = (0, 0);
    }

    fn reach(&mut self, values: &[Value]) {
        self.pending
            .extend(values.iter().filter(|value| !value.is_integer()));
    }

    fn mark(&mut self, heap: &mut Heap) {
        for (marks, count) in [
            (&mut self.lists, heap.lists.lists.len()),
            (&mut self.nodes, heap.lists.nodes.len()),
            (&mut self.blocks, BLOCKS.len()),
        ] {
            marks.clear();
            marks.resize(count, false);
        }
        while let Some(value) = self.pending.pop() {
            let index = value.index() as usize;
            if let Some((header, shape)) = shape_of(&heap.program, &heap.memory, value) {
                if header & (header_bits::CLONE | header_bits::MARKED) == header_bits::CLONE {
                    heap.memory[index - 1].0 |= header_bits::MARKED;
                    self.reach(heap.memory.get(extent(value, shape)).unwrap_or_default());
                }
            } else if let Ok(node) = heap.lists.node(value) {
                if !std::mem::replace(&mut self.nodes[index], true) {
                    self.reach(&[node.previous, node.next, node.key, node.value]);
                }
            } else if let Some(block) = block_of(value) {
                self.blocks[usize::from(block - BLOCKS.start)] = true;
            } else if let Ok(list) = heap.lists.list(value)
                && !std::mem::replace(&mut self.lists[index], true)
            {
                self.reach(&[list.first, list.last]);
            }
        }
    }
}
