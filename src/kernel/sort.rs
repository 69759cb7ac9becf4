//! Sort: asks an object for the rank of each member of a collection.

use serde::{Deserialize, Serialize};

use super::Devices;
use super::task::Task;
use crate::vm::{Call, Heap, Message, Outcome, Reply, Selector, Value};

#[derive(Debug, Clone, Serialize, Deserialize)]
pub(super) struct Sorting {
    ranker: Value,
    to: Value,
    /// The key and the value of each node.
    pub members: Vec<[Value; 2]>,
    /// Those of the first members.
    pub ranks: Vec<i16>,
}

impl Sorting {
    pub fn roots(&self, roots: &mut Vec<Value>) {
        roots.extend([self.ranker, self.to]);
        roots.extend(self.members.as_flattened());
    }
}

impl Devices {
    /// `(Sort from to ranker)`.
    pub(super) fn sort(&mut self, call: &mut Call<'_>) -> Outcome {
        let from = call.object(0)?;
        let (size, elements) = (from.get(Selector::Size), from.get(Selector::Elements));
        if size.is_null() {
            return Ok(Reply::Nothing);
        }
        let nodes = call
            .heap
            .lists
            .nodes_from(call.heap.lists.list(elements)?.first);
        let members = Vec::from_iter(nodes.map(|(_, node)| [node.key, node.value]));
        self.check_room_for(members.len())?;
        let to = match call.object(1)?.get(Selector::Elements) {
            Value::NULL => call.heap.lists.new_list()?,
            list => list,
        };
        let mut collection = call.object_mut(1)?;
        collection.set(Selector::Elements, to)?;
        collection.set(Selector::Size, size)?;
        let sorting = Sorting {
            ranker: call.value(2),
            to,
            members,
            ranks: Vec::new(),
        };
        self.go_on_sorting(call.heap, sorting.into())
    }

    pub(super) fn go_on_sorting(&mut self, heap: &mut Heap, sorting: Box<Sorting>) -> Outcome {
        if let Some(&[_, value]) = sorting.members.get(sorting.ranks.len()) {
            let message = Message::new(sorting.ranker, Selector::Doit, [value]);
            return self.send(message, Task::Sort(sorting));
        }
        let mut ranked = Vec::from_iter(sorting.ranks.iter().zip(&sorting.members));
        ranked.sort_by_key(|&(rank, _)| rank);
        for (_, &[key, value]) in ranked {
            let (node, last) = (
                heap.lists.new_node(value, key)?,
                heap.lists.list(sorting.to)?.last,
            );
            heap.lists.add_after(sorting.to, last, node)?;
        }
        Ok(Reply::Nothing)
    }
}
