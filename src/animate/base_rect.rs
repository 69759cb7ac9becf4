//! Base rectangles: the ground that things stand on.

use crate::gfx::Rect;

/// As wide as what is `seen` and as deep as a step, so that nobody can step over it.
#[inline]
pub fn of(seen: Rect, y: i16, y_step: i16) -> Rect {
    let bottom = y.wrapping_add(1);
    Rect {
        top: bottom.wrapping_sub(y_step),
        bottom,
        ..seen
    }
}
