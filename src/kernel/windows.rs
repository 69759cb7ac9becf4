//! Windows and ports.

use super::Devices;
use super::graphics::rect_at;
use crate::gfx::{PriorityBands, WindowOptions, WindowStyle};
use crate::vm::{Call, Outcome, Reply, Selector, Slip};

impl Devices {
    /// `(NewWindow top left bottom right title style [priority [pen [paper]]])`.
    /// In full, SCI1.1's has a second box after the first: the ground to save.
    pub(super) fn new_window(&mut self, call: &Call<'_>) -> Outcome {
        let ground = (call.count() >= 13).then(|| rect_at(call, 4));
        let title = if ground.is_some() { 8 } else { 4 };
        let options = WindowOptions {
            rect: rect_at(call, 0),
            ground: ground.filter(|ground| ground.right != 0 && ground.bottom != 0),
            title: &call.string(title).unwrap_or_default(),
            style: WindowStyle::from_bits_retain(call.unsigned(title + 1)),
            hides_actors: (call.optional(title + 2)).is_some_and(|priority| priority != -1),
            pen: self.colour(call.int(title + 3)),
            paper: self.colour(call.optional(title + 4).unwrap_or(-1)),
        };
        Reply::value(self.graphics.open_window(options)?)
    }

    /// `(DisposeWindow window [withoutCast])`.
    pub(super) fn dispose_window(&mut self, call: &Call<'_>) -> Outcome {
        let uncovered = self.graphics.close_window(call.unsigned(0));
        let uncovered = uncovered.or(Err(Slip::Misuse("there is no such open window")))?;
        if call.value(1).is_null() {
            self.redraw(uncovered)?;
        } else {
            self.graphics.screen.show(uncovered);
        }
        Ok(Reply::Nothing)
    }

    /// `(SetPort port)`; or `(SetPort top left bottom right y x [resetBands])`,
    /// which gives the picture port new bounds and a new origin.
    pub(super) fn set_port(&mut self, call: &Call<'_>) -> Outcome {
        if call.count() < 4 {
            let selected = self.graphics.ports.select(call.unsigned(0));
            selected.or(Err(Slip::Misuse("there is no such port")))?;
            return Ok(Reply::Nothing);
        }
        let port = self.graphics.ports.picture_mut();
        (port.bounds, port.top, port.left) = (rect_at(call, 0), call.int(4), call.int(5));
        if call.count() > 6 {
            self.graphics.bands = PriorityBands::new(self.graphics.art.edition());
        }
        Ok(Reply::Nothing)
    }

    /// Moves an object's `x` and `y` by the current port's origin: forwards for
    /// LocalToGlobal, and backwards, with a `sign` of -1, for GlobalToLocal.
    pub(super) fn move_by_origin(&self, call: &mut Call<'_>, sign: i16) -> Outcome {
        if call.value(0).is_null() {
            return Ok(Reply::Nothing);
        }
        let (port, mut object) = (self.graphics.ports.current(), call.object_mut(0)?);
        for (axis, origin) in [(Selector::X, port.left), (Selector::Y, port.top)] {
            object.set(
                axis,
                object.int(axis).wrapping_add(origin.wrapping_mul(sign)),
            )?;
        }
        Ok(Reply::Nothing)
    }
}
