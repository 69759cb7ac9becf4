//! Copies of the base rectangles in a list, side by side, which follow every write to the objects.

use rustc_hash::FxHashMap;

use super::animation::{LARGEST_CAST, signal_of};
use crate::animate::Obstacles;
use crate::gfx::Rect;
use crate::vm::{List, Objects, Selector, Slip, Value};

/// Games test against the cast and perhaps a list or two more.
const MIRRORED_LISTS: usize = 4;

#[derive(Debug, Clone, Default)]
struct Mirror {
    list: Value,
    /// The list's revision when this was made; 0 if it is out of date.
    revision: u64,
    /// The node that was last in the list then.
    last: Value,
    members: Vec<Value>,
    positions: FxHashMap<Value, u32>,
    /// Members mostly take their turns in order, so this one or the next is asked for next.
    latest: usize,
    obstacles: Obstacles,
}

#[derive(Debug, Clone, Default)]
pub(super) struct Mirrors {
    mirrors: Vec<Mirror>,
}

#[inline(always)]
fn obstacle(objects: &Objects<'_>, member: Value) -> Option<Rect> {
    let object = objects.get(member).ok()?;
    (signal_of(object).blocks_others()).then(|| object.rect(Selector::BASE))
}

/// The member of `list` that `base`, which is `actor`'s, overlaps first.
#[inline(never)]
pub(super) fn first_in_the_way(
    objects: &Objects<'_>,
    list: Value,
    actor: Value,
    base: Rect,
) -> Result<Value, Slip> {
    let overlaps = |other: Rect| {
        (base.left < other.right && other.left < base.right)
            && (base.top < other.bottom && other.top < base.bottom)
    };
    let nodes = objects.lists.nodes_from(objects.lists.list(list)?.first);
    let mut others = nodes
        .map(|(_, node)| node.value)
        .filter(|&other| other != actor);
    let first = others.find(|&other| obstacle(objects, other).is_some_and(overlaps));
    Ok(first.unwrap_or_default())
}

impl Mirror {
    /// Takes in the members that have joined at the end, or all of them after any other change.
    #[cold]
    fn catch_up(&mut self, objects: &Objects<'_>, list: List) {
        let from = match objects.lists.node(self.last) {
            Ok(last) if self.revision == list.revision => last.next,
            _ => {
                self.members.clear();
                self.positions.clear();
                self.obstacles.clear();
                list.first
            }
        };
        for (_, node) in objects.lists.nodes_from(from).take(LARGEST_CAST) {
            let position = *self.positions.entry(node.value).or_insert_with(|| {
                self.members.push(node.value);
                self.members.len() as u32 - 1
            });
            (self.obstacles).set(position as usize, obstacle(objects, node.value));
        }
        (self.revision, self.last) = (list.revision, list.last);
    }

    #[inline(always)]
    fn position(&mut self, member: Value) -> Option<usize> {
        self.latest = match self.members.get(self.latest..) {
            Some(&[_, next, ..]) if next == member => self.latest + 1,
            Some(&[same, ..]) if same == member => self.latest,
            _ => *self.positions.get(&member)? as usize,
        };
        Some(self.latest)
    }

    #[inline(never)]
    fn update(&mut self, objects: &Objects<'_>, member: Value) {
        if let Some(position) = self.position(member) {
            self.obstacles.set(position, obstacle(objects, member));
        }
    }
}

impl Mirrors {
    /// Whether `base` overlaps that of any member of `list` but `actor`, whose own it is.
    /// `blocks_others` is what the actor's signal says.
    #[inline(never)]
    pub fn overlap(
        &mut self,
        objects: &mut Objects<'_>,
        list: Value,
        (actor, base, blocks_others): (Value, Rect, bool),
    ) -> Result<bool, Slip> {
        let ends = *objects.lists.list(list)?;
        // Mostly there is one list, and all that has changed since the last test is the actor.
        let is_usual = matches!(self.mirrors.as_slice(), [only] if only.list == list)
            && objects
                .touched
                .objects()
                .is_some_and(|touched| touched.iter().all(|&own| own == actor));
        let found = if is_usual {
            0
        } else {
            self.follow_writes(objects, list)
        };
        let mirror = &mut self.mirrors[found];
        if (mirror.revision, mirror.last) != (ends.revision, ends.last) {
            mirror.catch_up(objects, ends);
        }
        objects.touched.clear(2 * mirror.members.len() + 1);
        let own = mirror.position(actor);
        let overlaps = mirror.obstacles.overlap(base, own);
        // A vector cannot be read quickly just after a part of it was written, so this comes last.
        if let Some(own) = own {
            mirror.obstacles.set(own, blocks_others.then_some(base));
        }
        Ok(overlaps)
    }

    /// Returns where the mirror of `list` is.
    #[inline(never)]
    fn follow_writes(&mut self, objects: &Objects<'_>, list: Value) -> usize {
        for mirror in &mut self.mirrors {
            match objects.touched.objects() {
                Some(touched) => touched
                    .iter()
                    .for_each(|&member| mirror.update(objects, member)),
                None => mirror.revision = 0,
            }
        }
        let found = self.mirrors.iter().position(|mirror| mirror.list == list);
        found.unwrap_or_else(|| {
            self.mirrors.truncate(MIRRORED_LISTS - 1);
            self.mirrors.insert(
                0,
                Mirror {
                    list,
                    ..Mirror::default()
                },
            );
            0
        })
    }
}
