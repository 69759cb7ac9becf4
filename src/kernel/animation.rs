//! Animate and AddToPic: between script objects and the cast.

use super::graphics::{cel_id, nibble};
use super::scaling::{Perspective, is_scaled};
use super::task::Task;
use super::{Devices, Kernel, Pass};
use crate::animate::{self, Member, Signal};
use crate::gfx::{Art, Cel, CelId, Ports, Rect, Transition, View};
use crate::host::Millis;
use crate::resource::Edition;
use crate::vm::{
    Call, Cause, Heap, Kind, Message, Node, Object, ObjectMut, Objects, Outcome, QuickReply, Reply,
    Selector, Slip, Value, Word,
};

/// The resource type that `UnLoad` is given with an `underBits` handle.
const MEMORY: u16 = 0x85;
/// In SCI1.1, while this global is set, Animate stops at the next member and draws nothing.
const FAST_CAST: u16 = 84;
/// How long a new picture waits before it looks again whether its colours have come.
const COLOURS_WAIT: Millis = 17;
/// Nothing can interrupt the drawing of a cast, so it must not take long.
pub(super) const LARGEST_CAST: usize = 0xFFFF;
const CAST_IS_FULL: Cause = Cause::OutOfMemory("members of the cast");

#[inline(always)]
pub(super) fn signal_of(object: Object<'_, impl Word>) -> Signal {
    Signal::from_bits_retain(object.get(Selector::Signal).unsigned())
}

#[inline(always)]
fn read_member(object: Object<'_, impl Word>) -> Member {
    let [
        view,
        loop_number,
        cel,
        x,
        y,
        z,
        priority,
        signal,
        under_bits,
    ] = {
        use Selector::*;
        object.ints([View, Loop, Cel, X, Y, Z, Priority, Signal, UnderBits])
    };
    Member {
        view: view as u16,
        loop_number,
        cel,
        x,
        y,
        z,
        priority,
        signal: Signal::from_bits_retain(signal as u16),
        under_bits: under_bits as u16,
        last_seen: object.rect(Selector::LAST_SEEN),
        ..Member::default()
    }
}

#[inline(always)]
fn write_member(mut object: ObjectMut<'_>, member: &Member, art: &Art) -> Result<(), Slip> {
    use Selector::{Cel, Loop, Priority, Signal, UnderBits};
    let signal = member.signal.bits() as i16;
    object.set_ints([Signal, Priority], [signal, member.priority])?;
    for (selector, number) in [(Loop, member.loop_number), (Cel, member.cel)] {
        if number != Member::LAST {
            object.set_ints([selector], [number])?;
        }
    }
    let is_unseen = member.signal & (self::Signal::HIDE | self::Signal::BAKE) == self::Signal::HIDE;
    // One that is scaled keeps the place where it was last drawn.
    if !(is_unseen && (art.view(member.view)).is_ok_and(|view| is_scaled(object.read(), view))) {
        object.set_rect(Selector::NOW_SEEN, member.now_seen)?;
    }
    object.set_rect(Selector::LAST_SEEN, member.last_seen)?;
    object.set_ints([UnderBits], [member.under_bits as i16])
}

/// Most members only move or rest. What becomes of them is known at once, which saves coming back to them.
#[inline(always)]
fn settle(mut object: ObjectMut<'_>, member: &Member) -> Result<(), Slip> {
    use Selector::*;
    let (now, last) = (member.now_seen, member.next_last_seen());
    object.set_ints(
        [
            Priority, NsLeft, NsTop, NsRight, NsBottom, LsLeft, LsTop, LsRight, LsBottom,
        ],
        [
            member.priority,
            now.left,
            now.top,
            now.right,
            now.bottom,
            last.left,
            last.top,
            last.right,
            last.bottom,
        ],
    )
}

/// A member that has left the list ends the round of `doit`, as in ScummVM.
#[inline(always)]
fn after(objects: &Objects<'_>, node: Value) -> Value {
    objects
        .lists
        .node(node)
        .map_or(Value::NULL, |node| node.next)
}

#[inline(always)]
pub(super) fn is_halted(objects: &Objects<'_>) -> bool {
    !objects.global(FAST_CAST).is_null()
}

impl Kernel<'_> {
    #[inline]
    fn enter(&mut self, pass: Pass) {
        if let Some(probe) = &mut self.probe {
            probe.enter(pass);
        }
    }

    /// `(Animate cast [cycle])`. With no cast it only brings in a new picture.
    pub(super) fn animate(&mut self, call: &mut Call<'_>) -> Outcome {
        let list = match call.value(0) {
            Value::NULL => Value::NULL,
            _ => call.reference(0, Kind::List)?,
        };
        self.begin_cycle(call.heap, list, !call.value(1).is_null())
    }

    #[inline]
    pub(super) fn begin_cycle(&mut self, heap: &mut Heap, list: Value, with_doit: bool) -> Outcome {
        let is_sci11 = self.devices.graphics.art.edition() == Edition::Sci11;
        if is_sci11 {
            if self.devices.picture_awaits_colours() {
                return (self.devices).sleep(COLOURS_WAIT, Task::BeginCycle { list, with_doit });
            }
            self.devices.graphics.vary_palette();
        }
        if list.is_null() {
            let Devices { cast, graphics, .. } = self.devices;
            cast.clear();
            if graphics.pic_not_valid == 0 {
                return Ok(Reply::Nothing);
            }
            let transition = graphics.start_transition(graphics.screen.visual.clone());
            return self.play_transition(heap, transition.into(), false);
        }
        self.enter(Pass::Doit);
        let node = match with_doit {
            true => heap.lists.list(list)?.first,
            false => Value::NULL,
        };
        self.devices.tasks.push(match is_sci11 {
            true => Task::DoitUntilHalted { list, node },
            false => Task::Doit { list, node },
        });
        self.send_doit(heap, list, node)
    }

    pub(super) fn after_doit(&mut self, heap: &mut Heap, list: Value, node: Value) -> Outcome {
        let next = after(&heap.objects(), node);
        self.send_doit(heap, list, next)
    }

    fn send_doit(&mut self, heap: &mut Heap, list: Value, from: Value) -> Outcome {
        if let Some(Task::DoitUntilHalted { .. }) = self.devices.tasks.last()
            && is_halted(&heap.objects())
            && heap.lists.node(from).is_ok()
        {
            self.devices.tasks.pop();
            self.enter(Pass::Game);
            return Ok(Reply::Nothing);
        }
        let Some(member) = self.devices.next_for_doit(&heap.objects(), from) else {
            self.devices.tasks.pop();
            return self.draw_cast(heap, list);
        };
        if let Some(probe) = &mut self.probe {
            probe.doit(heap, member);
        }
        Ok(Reply::Send(Message::new(member, Selector::Doit, [])))
    }

    #[inline(never)]
    fn draw_cast(&mut self, heap: &mut Heap, list: Value) -> Outcome {
        self.enter(Pass::Place);
        match self.devices.graphics.art.edition() {
            Edition::Early | Edition::Late => self.devices.place_cast::<false>(heap, list)?,
            Edition::Sci11 => self.devices.place_cast::<true>(heap, list)?,
        }
        self.enter(Pass::Background);
        self.devices
            .cast
            .update_background(&mut self.devices.graphics)?;
        self.enter(Pass::Sort);
        self.devices.cast.sort();
        self.enter(Pass::Draw);
        let Devices { cast, graphics, .. } = self.devices;
        if graphics.pic_not_valid == 0 {
            return self.show_cast(heap);
        }
        let scene = cast.scene(graphics)?;
        let transition = graphics.start_transition(scene);
        self.play_transition(heap, transition.into(), true)
    }

    pub(super) fn play_transition(
        &mut self,
        heap: &mut Heap,
        mut transition: Box<Transition>,
        with_cast: bool,
    ) -> Outcome {
        let pause = transition.step(&mut self.devices.graphics);
        // In ScummVM the end of every transition drops unseen input, even that of a cut.
        if pause.is_none_or(|pause| pause.loses_input) {
            self.devices.input.lose_unpolled();
        }
        let then = Task::Transition {
            transition,
            with_cast,
        };
        match pause {
            Some(pause) if pause.loses_input => self.devices.delay(pause.millis, then),
            Some(pause) => self.devices.sleep(pause.millis, then),
            None if with_cast => self.show_cast(heap),
            None => Ok(Reply::Nothing),
        }
    }

    fn show_cast(&mut self, heap: &mut Heap) -> Outcome {
        self.devices.cast.show(&mut self.devices.graphics)?;
        self.enter(Pass::Finish);
        let Devices {
            cast,
            cast_objects,
            graphics,
            ..
        } = &*self.devices;
        // One faulty member must not keep the others from being written.
        let mut written = Ok(());
        for (member, &object) in cast.members.iter().zip(cast_objects) {
            if !member.is_settled
                && let Err(slip) = heap
                    .object_mut(object)
                    .and_then(|object| write_member(object, member, &graphics.art))
            {
                written = Err(slip);
            }
        }
        let order = cast.order_for_deleting().unwrap_or_default();
        let remaining: Vec<_> = order
            .into_iter()
            .filter_map(|position| cast_objects.get(position).copied())
            .collect();
        if !remaining.is_empty() {
            self.devices.check_room_for(remaining.len())?;
        }
        match self.delete_disposed(heap, remaining)? {
            Reply::Nothing => Ok(written.map(|()| Reply::Nothing)?),
            suspended => Ok(suspended),
        }
    }

    /// Signals are read afresh, since one member's `delete` may dispose of another.
    pub(super) fn delete_disposed(
        &mut self,
        heap: &mut Heap,
        mut remaining: Vec<Value>,
    ) -> Outcome {
        while let Some(member) = remaining.pop() {
            if signal_of(heap.object(member)?).contains(Signal::DISPOSE) {
                return self.devices.send(
                    Message::new(member, Selector::Delete, []),
                    Task::Delete { remaining },
                );
            }
        }
        self.enter(Pass::Game);
        self.devices.cycles += 1;
        self.devices.clock.arm_throttle();
        let millis = self.devices.clock.count_reading();
        self.devices.finish_after(millis, None)
    }
}

impl Devices {
    /// Moves the round's [`Task::Doit`] on to the first member from a node on that gets one.
    #[inline(always)]
    fn next_for_doit(&mut self, objects: &Objects<'_>, from: Value) -> Option<Value> {
        for (next, entry) in objects.lists.nodes_from(from) {
            if let Ok(member) = objects.get(entry.value)
                && !signal_of(member).contains(Signal::STATIC)
                && let Some(Task::Doit { node, .. } | Task::DoitUntilHalted { node, .. }) =
                    self.tasks.last_mut()
            {
                *node = next;
                return Some(entry.value);
            }
        }
        None
    }

    #[inline(always)]
    pub(super) fn doit_quickly(&mut self, objects: &Objects<'_>, node: Value) -> QuickReply {
        let member = self.next_for_doit(objects, after(objects, node));
        member.map_or(QuickReply::Declined, |member| {
            QuickReply::Send(member, Selector::Doit)
        })
    }

    fn place_cast<const SCALES: bool>(
        &mut self,
        heap: &mut Heap,
        list: Value,
    ) -> Result<(), Cause> {
        let perspective = SCALES.then(|| Perspective::new(heap, &self.graphics));
        self.cast.begin(&self.graphics);
        self.cast_objects.clear();
        let (mut next, most) = (heap.lists.list(list)?.first, heap.lists.node_count());
        // A script can tie the list in a ring.
        for _ in 0..most.min(LARGEST_CAST) {
            let Ok(&Node {
                value, next: after, ..
            }) = heap.lists.node(next)
            else {
                break;
            };
            next = after;
            if let Ok(mut object) = heap.object_mut(value) {
                let mut member = read_member(object.read());
                member.place(&self.graphics, |view, cel| {
                    let perspective = perspective?;
                    self.cast.has_palettes |= view.palette.is_some();
                    perspective.scale(&mut object, view, cel)
                })?;
                member.is_settled = member.is_settled && settle(object, &member).is_ok();
                self.cast.add(member);
                self.cast_objects.push(value);
            }
        }
        match most > LARGEST_CAST && heap.lists.node(next).is_ok() {
            true => Err(CAST_IS_FULL),
            false => Ok(()),
        }
    }

    /// Shows `area` of the screen with the last cycle's moving members on it.
    pub(super) fn redraw(&mut self, area: Rect) -> Result<(), Cause> {
        Ok(self.cast.redraw(&mut self.graphics, area)?)
    }

    /// `(AddToPic list)`, or `(AddToPic view loop cel x y priority control)`.
    pub(super) fn add_to_pic(&mut self, call: &mut Call<'_>) -> Outcome {
        let mut control = animate::SOLID;
        if call.count() > 1 {
            let id @ CelId {
                view,
                loop_number,
                cel,
            } = cel_id(call, 0);
            let [x, y, priority] = [3, 4, 5].map(|position| call.int(position));
            let mut member = Member {
                view,
                loop_number,
                cel,
                x,
                y,
                priority,
                ..Member::default()
            };
            member.signal.set(Signal::IGNORES_ACTORS, call.int(6) == -1);
            member.cover(self.graphics.art.cel(id)?, None);
            control = nibble(call.int(6));
            self.cast.clear();
            self.cast.members.push(member);
        } else if call.value(0).is_null() {
            return Ok(Reply::Nothing);
        } else {
            let list = call.reference(0, Kind::List)?;
            self.cast.clear();
            self.list_for_picture(call.heap, list)?;
        }
        self.graphics.ports.select(Ports::PICTURE)?;
        animate::add_to_pic(&mut self.cast.members, control, &mut self.graphics)?;
        Ok(Reply::Nothing)
    }

    /// Only an object that is scaled gets a new nowSeen.
    fn list_for_picture(&mut self, heap: &mut Heap, list: Value) -> Result<(), Cause> {
        let perspective = Perspective::new(heap, &self.graphics);
        let values = Vec::from_iter(heap.lists.members(list)?);
        if values.len() > LARGEST_CAST {
            return Err(CAST_IS_FULL);
        }
        for value in values {
            let Ok(mut object) = heap.object_mut(value) else {
                continue;
            };
            let mut member = read_member(object.read());
            let view = self.graphics.art.view(member.view)?;
            let cel = view.cel(member.loop_number, member.cel);
            let scale = perspective.scale(&mut object, view, cel);
            member.cover(cel, scale);
            if scale.is_some() {
                object.set_rect(Selector::NOW_SEEN, member.now_seen).ok();
            }
            self.cast.members.push(member);
        }
        Ok(())
    }

    /// The view and cel that an object shows, unless its view is -1.
    #[inline(always)]
    pub(super) fn cel_of(
        &self,
        object: Object<'_, impl Word>,
    ) -> Result<Option<(&View, &Cel)>, Cause> {
        let [view, loop_number, cel] = object.ints([Selector::View, Selector::Loop, Selector::Cel]);
        if view == -1 {
            return Ok(None);
        }
        let view = self.graphics.art.view(view as u16)?;
        Ok(Some((view, view.cel(loop_number, cel))))
    }

    /// It takes no notice of scale.
    pub(super) fn set_now_seen(&mut self, call: &mut Call<'_>) -> Outcome {
        let mut object = call.object_mut(0)?;
        if let Some((_, cel)) = self.cel_of(object.read())?
            && object.read().has(Selector::NsTop)
        {
            let seen = cel.rect_at(
                object.int(Selector::X),
                object.int(Selector::Y),
                object.int(Selector::Z),
            );
            object.set_rect(Selector::NOW_SEEN, seen)?;
        }
        Ok(Reply::Nothing)
    }

    pub(super) fn unload(&mut self, call: &mut Call<'_>) -> Outcome {
        if call.unsigned(0) | 0x80 == MEMORY {
            self.graphics.saved_bits.free(call.unsigned(1));
        }
        Ok(Reply::Nothing)
    }
}
