//! SetCursor.

use super::Devices;
use super::graphics::{cel_id, rect_at};
use crate::gfx::{CursorShape, Lens, Plane, Rect};
use crate::resource::picture::Point;
use crate::resource::{Edition, ResourceType};
use crate::vm::{Call, Cause, Outcome, Reply, Slip};

/// What SCI1.1's SetCursor takes alone, besides 0 to hide and any other to show.
const END_LENS: i16 = -1;
const END_ZONE: i16 = -2;

impl Devices {
    pub(super) fn set_cursor(&mut self, call: &Call<'_>) -> Outcome {
        match self.graphics.art.edition() {
            Edition::Early | Edition::Late => self.set_cursor_resource(call)?,
            Edition::Sci11 => self.set_view_cursor(call)?,
        }
        Ok(Reply::Nothing)
    }

    /// `(SetCursor number [visible [x y]])`.
    fn set_cursor_resource(&mut self, call: &Call<'_>) -> Result<(), Slip> {
        if call.count() >= 4 {
            self.move_mouse(call, 2);
        }
        let visible = call.int(0) != -1 && call.optional(1) != Some(0);
        let id = ResourceType::Cursor.id(call.unsigned(0));
        if visible && !self.graphics.art.resources().contains(id) {
            return Err(Slip::Misuse(
                "the game has no such cursor, so the old one stays",
            ));
        }
        self.graphics.cursor.shape = visible.then_some(CursorShape::Resource(id.number));
        Ok(())
    }

    /// What it does goes by the number of arguments.
    fn set_view_cursor(&mut self, call: &Call<'_>) -> Result<(), Cause> {
        let cursor = &mut self.graphics.cursor;
        match (call.count(), call.int(0)) {
            (1, END_LENS | END_ZONE) => cursor.zone = None,
            (1, shown) => cursor.is_hidden = shown == 0,
            (2, _) if cursor.is_hidden => {}
            (2, _) => self.move_mouse(call, 0),
            (4, _) => {
                let inside = rect_at(call, 0);
                cursor.zone = Some(inside.union(inside.moved(1, 1)));
            }
            (3 | 5 | 9, _) => {
                let id = cel_id(call, 0);
                let cel = self.graphics.art.cel(id)?;
                let hot_spot = call.optional(4).map(|y| (call.int(3), y));
                // Games hide the cursor by making it a dot.
                cursor.is_hidden = cel.width < 2 || cel.height < 2;
                if !cursor.is_hidden {
                    cursor.shape = Some(CursorShape::Cel { id, hot_spot });
                }
            }
            (10, power) => {
                let lens = Lens {
                    frame: cel_id(call, 5),
                    view: call.unsigned(8),
                    glass: call.int(9) as u8,
                    power,
                    at: (0, 0),
                };
                self.graphics.art.cel(lens.frame)?;
                self.graphics.art.view(lens.view)?;
                let [left, top, right, bottom] = [1, 2, 3, 4].map(|position| call.int(position));
                cursor.zone = Some(Rect::new(left, top, right, bottom));
                cursor.shape = Some(CursorShape::Lens(lens));
            }
            _ => return Err(Slip::Misuse("SetCursor has no form with so many arguments").into()),
        }
        Ok(())
    }

    /// To a place in the current port. As in ScummVM, the picture port's bounds then move it
    /// and hem it in, as if that port were at the corner of the screen.
    fn move_mouse(&mut self, call: &Call<'_>, first: usize) {
        let (ports, x, y) = (&self.graphics.ports, call.int(first), call.int(first + 1));
        let Point { x, y } = ports.current().point_to_screen(Point { x, y });
        let bounds = ports.picture().bounds;
        let within = |place: i16, start: i16, end: i16, screen: i16| {
            (place
                .saturating_add(start)
                .min(end.saturating_sub(1))
                .max(start))
            .clamp(0, screen - 1)
        };
        self.input.mouse = (
            within(x, bounds.left, bounds.right, Plane::BOUNDS.right),
            within(y, bounds.top, bounds.bottom, Plane::BOUNDS.bottom),
        );
    }
}
