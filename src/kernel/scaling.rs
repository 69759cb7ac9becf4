//! How large SCI1.1 draws an object, by its `scaleSignal`.

use crate::gfx::{Cel, Graphics, Scale, View};
use crate::vm::{Heap, Object, ObjectMut, Selector, Word};

/// It is drawn at its `scaleX` and `scaleY`.
const SCALED: i16 = 0x01;
/// Those are first worked out from its `y` and `maxScale`.
const AUTOMATIC: i16 = 0x02;
/// The global that holds the room.
const ROOM: u16 = 2;

#[inline(always)]
pub(super) fn is_scaled(object: Object<'_, impl Word>, view: &View) -> bool {
    view.is_scalable && object.int(Selector::ScaleSignal) & SCALED != 0
}

/// Things shrink from the bottom of the picture to nothing at the room's `vanishingY`.
#[derive(Clone, Copy, Default)]
pub(super) struct Perspective {
    horizon: i16,
    bottom: i16,
}

impl Perspective {
    pub fn new(heap: &Heap, graphics: &Graphics) -> Self {
        let room = heap.object(heap.global(ROOM));
        Self {
            horizon: room.map_or(0, |room| room.int(Selector::VanishingY)),
            bottom: graphics.ports.picture().bounds.bottom,
        }
    }

    /// `None` if the object is not scaled. An automatic scale is written to it.
    #[inline(always)]
    pub fn scale(self, object: &mut ObjectMut<'_>, view: &View, cel: &Cel) -> Option<Scale> {
        use Selector::{MaxScale, ScaleSignal, ScaleX, ScaleY, Y};
        let [signal, x, y] = object.read().ints([ScaleSignal, ScaleX, ScaleY]);
        if !view.is_scalable || signal & SCALED == 0 {
            return None;
        }
        if signal & AUTOMATIC == 0 {
            return Some(Scale { x, y });
        }
        let [at_front, row] = object.read().ints([MaxScale, Y]);
        let [depth, front] = [row, self.bottom].map(|row| row.wrapping_sub(self.horizon));
        let scale = Scale::in_perspective(cel, at_front, depth, front);
        // One that lacks the properties is still drawn to scale.
        object.set_ints([ScaleX, ScaleY], [scale.x, scale.y]).ok();
        Some(scale)
    }
}
