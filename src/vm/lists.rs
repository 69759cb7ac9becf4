//! The kernel's doubly linked lists.

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Cause, Kind, Slip, Value};
use crate::resource::kernel_call::KernelCall;

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct List {
    pub first: Value,
    pub last: Value,
    /// Differs after every change but an addition at the end.
    pub revision: u64,
}

#[derive(Debug, Clone, Copy, Default, Serialize, Deserialize)]
pub struct Node {
    pub previous: Value,
    pub next: Value,
    pub key: Value,
    pub value: Value,
}

/// Entries that the collector frees, addressed by references of one kind.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Table<T> {
    entries: Vec<T>,
    free: Vec<u32>,
}

const MAX_ENTRIES: usize = 1 << 20;

impl<T: Default> Table<T> {
    fn add(&mut self, kind: Kind, entry: T) -> Result<Value, Cause> {
        let index = self.free.pop().unwrap_or(self.entries.len() as u32);
        if let Some(reused) = self.entries.get_mut(index as usize) {
            *reused = entry;
        } else if self.entries.len() < MAX_ENTRIES {
            self.entries.push(entry);
        } else {
            return Err(Cause::OutOfMemory("lists"));
        }
        Ok(Value::reference(kind, index))
    }

    #[inline]
    fn get(&self, wanted: Kind, value: Value) -> Result<&T, Slip> {
        let entry = self.entries.get(value.index_as(wanted));
        entry.ok_or_else(|| Slip::WrongKind {
            found: value.kind(),
            wanted,
        })
    }

    fn get_mut(&mut self, wanted: Kind, value: Value) -> Result<&mut T, Slip> {
        let entry = self.entries.get_mut(value.index_as(wanted));
        entry.ok_or_else(|| Slip::WrongKind {
            found: value.kind(),
            wanted,
        })
    }

    pub fn len(&self) -> usize {
        self.entries.len()
    }

    pub fn sweep(&mut self, reached: &[bool]) {
        self.free.clear();
        for (index, entry) in self.entries.iter_mut().enumerate().rev() {
            if !reached[index] {
                *entry = T::default();
                self.free.push(index as u32);
            }
        }
    }
}

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Lists {
    pub(super) lists: Table<List>,
    pub(super) nodes: Table<Node>,
    /// Lists and nodes made since the last collection.
    pub(super) new_entries: usize,
    revision: u64,
    /// For each long list that has been searched, the node with each key.
    #[serde(skip)]
    indexes: FxHashMap<Value, KeyIndex>,
    /// How many keys have been put in those.
    #[serde(skip)]
    indexed: usize,
}

/// `None` for a key that several nodes have had, which takes a walk to find the first of.
type KeyIndex = FxHashMap<Value, Option<Value>>;

/// A list that is longer gets an index.
const LONGEST_WALK: usize = 64;

fn add_to_index(index: &mut KeyIndex, key: Value, node: Value) {
    index
        .entry(key)
        .and_modify(|found| *found = None)
        .or_insert(Some(node));
}

impl Lists {
    pub fn new_list(&mut self) -> Result<Value, Cause> {
        self.new_entries += 1;
        let list = self.lists.add(Kind::List, List::default())?;
        self.revise(list)?;
        self.indexes.remove(&list);
        Ok(list)
    }

    pub fn new_node(&mut self, value: Value, key: Value) -> Result<Value, Cause> {
        self.new_entries += 1;
        self.nodes.add(
            Kind::Node,
            Node {
                key,
                value,
                ..Node::default()
            },
        )
    }

    #[inline]
    pub fn list(&self, list: Value) -> Result<&List, Slip> {
        self.lists.get(Kind::List, list)
    }

    #[inline]
    pub fn node(&self, node: Value) -> Result<&Node, Slip> {
        self.nodes.get(Kind::Node, node)
    }

    /// No list is longer, unless it is a ring.
    pub fn node_count(&self) -> usize {
        self.nodes.len()
    }

    /// What one of the kernel calls that read a list or a node gives.
    #[inline(always)]
    pub fn read(&self, call: KernelCall, of: Value) -> Result<Value, Slip> {
        Ok(match call {
            // A collection that has never had a member has 0 for its list.
            KernelCall::FirstNode | KernelCall::NodeValue if of.is_null() => Value::NULL,
            KernelCall::FirstNode => self.list(of)?.first,
            KernelCall::LastNode => self.list(of)?.last,
            KernelCall::EmptyList => self.list(of)?.first.is_null().into(),
            KernelCall::NextNode => self.node(of)?.next,
            KernelCall::PrevNode => self.node(of)?.previous,
            _ => self.node(of)?.value,
        })
    }

    fn revise(&mut self, list: Value) -> Result<(), Slip> {
        self.revision = self.revision.wrapping_add(1);
        self.lists.get_mut(Kind::List, list)?.revision = self.revision;
        Ok(())
    }

    /// Makes `right` follow `left`. A null stands for the list's end.
    fn join(&mut self, list: Value, left: Value, right: Value) -> Result<(), Slip> {
        match self.nodes.get_mut(Kind::Node, left) {
            Ok(node) => node.next = right,
            Err(_) => self.lists.get_mut(Kind::List, list)?.first = right,
        }
        match self.nodes.get_mut(Kind::Node, right) {
            Ok(node) => node.previous = left,
            Err(_) => self.lists.get_mut(Kind::List, list)?.last = left,
        }
        Ok(())
    }

    /// A null `anchor` puts `node` at the front.
    pub fn add_after(&mut self, list: Value, anchor: Value, node: Value) -> Result<(), Slip> {
        let (key, first) = (self.node(node)?.key, self.list(list)?.first);
        let next = if anchor.is_null() {
            first
        } else {
            self.node(anchor)?.next
        };
        if !next.is_null() {
            self.revise(list)?;
        }
        if let Some(index) = self.indexes.get_mut(&list) {
            add_to_index(index, key, node);
            self.count_indexed(1);
        }
        self.join(list, anchor, node)?;
        self.join(list, node, next)
    }

    /// Each node with its reference. Ends even if a script has tied the list in a ring.
    #[inline]
    pub fn nodes_from(&self, mut next: Value) -> impl Iterator<Item = (Value, &Node)> {
        (0..self.nodes.len()).map_while(move |_| {
            let node = self.nodes.entries.get(next.index_as(Kind::Node))?;
            Some((std::mem::replace(&mut next, node.next), node))
        })
    }

    #[inline]
    fn nodes(&self, list: Value) -> Result<impl Iterator<Item = (Value, &Node)>, Slip> {
        Ok(self.nodes_from(self.list(list)?.first))
    }

    #[inline]
    pub fn members(&self, list: Value) -> Result<impl Iterator<Item = Value>, Slip> {
        Ok(self.nodes(list)?.map(|(_, node)| node.value))
    }

    /// The first node with this key, or null.
    pub fn find_key(&mut self, list: Value, key: Value) -> Result<Value, Slip> {
        match self.indexes.get(&list).map(|index| index.get(&key)) {
            Some(None) => return Ok(Value::NULL),
            Some(Some(&Some(node))) => return Ok(node),
            _ => {}
        }
        let mut walked = 0;
        let found = self
            .nodes(list)?
            .inspect(|_| walked += 1)
            .find(|(_, node)| node.key == key);
        let found = found.map_or(Value::NULL, |(node, _)| node);
        if walked > LONGEST_WALK && !self.indexes.contains_key(&list) {
            let mut index = KeyIndex::default();
            self.nodes(list)?
                .for_each(|(node, entry)| add_to_index(&mut index, entry.key, node));
            self.count_indexed(index.len());
            self.indexes.insert(list, index);
        }
        Ok(found)
    }

    /// A script can put the same nodes in any number of lists, so the indexes start afresh at times.
    fn count_indexed(&mut self, keys: usize) {
        self.indexed += keys;
        if self.indexed > 4 * MAX_ENTRIES {
            (self.indexes, self.indexed) = Default::default();
        }
    }

    /// Returns whether the key was there.
    pub fn delete_key(&mut self, list: Value, key: Value) -> Result<bool, Slip> {
        let found = self.find_key(list, key)?;
        let Ok(node) = self.nodes.get_mut(Kind::Node, found) else {
            return Ok(false);
        };
        let (previous, next) = (
            std::mem::take(&mut node.previous),
            std::mem::take(&mut node.next),
        );
        if let Some(index) = self.indexes.get_mut(&list)
            && index.get(&key) != Some(&None)
        {
            index.remove(&key);
        }
        self.revise(list)?;
        self.join(list, previous, next)?;
        Ok(true)
    }
}
