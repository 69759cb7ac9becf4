//! BaseSetter, CanBeHere, CantBeHere and OnControl.

use super::scaling::is_scaled;
use super::{Devices, mirrors};
use crate::animate::{Signal, base_rect};
use crate::gfx::{Area, Planes, Rect};
use crate::vm::{
    Call, Cause, Kind, ObjectMut, Objects, Outcome, QuickCall, Reply, Selector, Value,
};

/// Why an actor cannot be where it is.
enum Hindrance {
    Ground { area: Area, illegal: u16 },
    Member { base: Rect },
}

impl Devices {
    #[inline(always)]
    pub(super) fn base_setter(&mut self, mut object: ObjectMut<'_>) -> Outcome {
        if object.read().has(Selector::BrLeft)
            && let Some((view, cel)) = self.cel_of(object.read())?
        {
            let [x, y, y_step] = object
                .read()
                .ints([Selector::X, Selector::Y, Selector::YStep]);
            // One that is scaled goes by where it was last drawn.
            let seen = match is_scaled(object.read(), view) {
                true => object.read().rect(Selector::NOW_SEEN),
                false => cel.rect_at(x, y, 0),
            };
            let base = base_rect::of(seen, y, y_step);
            object.set_rect(Selector::BASE, base)?;
        }
        Ok(Reply::Nothing)
    }

    /// `(CanBeHere actor [others])`.
    #[inline(always)]
    pub(super) fn can_be_here(&mut self, call: QuickCall, objects: &mut Objects<'_>) -> Outcome {
        Reply::value(self.hindrance(call, objects)?.is_none())
    }

    /// `(CantBeHere actor [others])`: the illegal colours that it is on, or the first in its way, or 0.
    #[inline(always)]
    pub(super) fn cant_be_here(&mut self, call: QuickCall, objects: &mut Objects<'_>) -> Outcome {
        Reply::value(match self.hindrance(call, objects)? {
            None => Value::NULL,
            Some(Hindrance::Ground { area, illegal }) => {
                (self.graphics.screen.control.values_in(area) & illegal).into()
            }
            Some(Hindrance::Member { base }) => {
                let [actor, others] = call.arguments;
                mirrors::first_in_the_way(objects, others, actor, base)?
            }
        })
    }

    #[inline(always)]
    fn hindrance(
        &mut self,
        call: QuickCall,
        objects: &mut Objects<'_>,
    ) -> Result<Option<Hindrance>, Box<Cause>> {
        let actor = call.object()?;
        let object = objects.get(actor)?;
        let [illegal, signal] = object.ints([Selector::IllegalBits, Selector::Signal]);
        let (illegal, signal) = (illegal as u16, Signal::from_bits_retain(signal as u16));
        let base = object.rect(Selector::BASE);
        if base.left > base.right || base.top > base.bottom {
            return Ok(None);
        }
        if illegal != 0
            && let Some(area) = Area::in_port(self.graphics.ports.picture(), base)
            && self.graphics.screen.control.has_any(illegal, area)
        {
            return Ok(Some(Hindrance::Ground { area, illegal }));
        }
        if !signal.heeds_others() || call.arguments[1].is_null() {
            return Ok(None);
        }
        let others = call.reference(1, Kind::List)?;
        let actor = (actor, base, signal.blocks_others());
        let overlaps = self.mirrors.overlap(objects, others, actor)?;
        Ok(overlaps.then_some(Hindrance::Member { base }))
    }

    /// `(OnControl [plane] x y [right bottom])`: a bit for each colour that is there.
    pub(super) fn on_control(&mut self, call: &mut Call<'_>) -> Outcome {
        let first = call.count() % 2;
        let planes = if first == 1 {
            Planes::from_bits_truncate(call.int(0) as u8)
        } else {
            Planes::CONTROL
        };
        let (left, top) = (call.int(first), call.int(first + 1));
        let area = match call.optional(first + 3) {
            Some(bottom) => Rect::new(left, top, call.int(first + 2), bottom),
            None => Rect::sized(left, top, 1, 1),
        };
        let area = Area::in_port(self.graphics.ports.picture(), area);
        let screen = &mut self.graphics.screen;
        // Like ScummVM, it reads the control plane unless asked for priority.
        let plane = if planes.contains(Planes::PRIORITY) {
            &mut screen.priority
        } else {
            &mut screen.control
        };
        Reply::value(area.map_or(0, |area| plane.values_in(area)))
    }
}
