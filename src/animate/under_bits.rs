//! Members that are part of the background: stopped ones, which keep what they cover in
//! `underBits`, and those added to the picture, which keep nothing.

use super::depth::back_to_front;
use super::{Member, Signal};
use crate::gfx::{Graphics, GraphicsError, Ink, Planes, Rect};
use crate::resource::{Edition, ResourceError};

/// The control colour that actors avoid unless told otherwise.
pub const SOLID: u8 = 15;
/// `pic_not_valid` when the planes hold a new picture, so that old underBits are worthless.
const NEW_PICTURE: u16 = 1;
/// What it is after AddToPic in SCI1.1, where they are put back all the same.
const CHANGED_PICTURE: u16 = 2;

/// Takes every stopped member off the background, bakes, and puts them back as they now are.
pub(super) fn redraw_stopped(
    members: &mut [Member],
    graphics: &mut Graphics,
) -> Result<(), GraphicsError> {
    let order = back_to_front(members);
    for &position in order.iter().rev() {
        let member = &mut members[position];
        if member.signal & (Signal::STOPPED | Signal::HIDDEN) == Signal::STOPPED {
            restore(member, graphics);
        }
        member.signal.start_or_stop();
    }
    for &position in &order {
        if members[position].signal.contains(Signal::BAKE) {
            paint(&mut members[position], SOLID, graphics)?;
        }
    }
    // All save before any is drawn, so each holds the bare picture.
    for member in members
        .iter_mut()
        .filter(|member| member.signal.contains(Signal::STOPPED))
    {
        member
            .signal
            .set(Signal::HIDDEN, member.signal.contains(Signal::HIDE));
        if !member.signal.contains(Signal::HIDE) {
            save(member, graphics)?;
        }
    }
    for &position in &order {
        if members[position].signal & (Signal::STOPPED | Signal::HIDE) == Signal::STOPPED {
            paint(&mut members[position], SOLID, graphics)?;
        }
    }
    Ok(())
}

fn restore(member: &mut Member, graphics: &mut Graphics) {
    let handle = std::mem::take(&mut member.under_bits);
    if graphics.pic_not_valid == NEW_PICTURE {
        graphics.saved_bits.free(handle);
    } else {
        graphics.saved_bits.restore(&mut graphics.screen, handle);
        member.repainted = true;
    }
}

fn save(member: &mut Member, graphics: &mut Graphics) -> Result<(), GraphicsError> {
    let mut planes = Planes::all();
    planes.set(
        Planes::CONTROL,
        !member.signal.contains(Signal::IGNORES_ACTORS),
    );
    let area = graphics.ports.picture().clip(member.now_seen);
    member.under_bits = graphics.saved_bits.save(&graphics.screen, area, planes)?;
    Ok(())
}

/// Draws on the background. Unless the member ignores actors, the part of it that is in
/// its own priority band gets the colour `control` on the control plane.
fn paint(member: &mut Member, control: u8, graphics: &mut Graphics) -> Result<(), ResourceError> {
    let (seen, priority) = (member.now_seen, member.priority as u8);
    let top = (graphics.bands.first_row(priority) - 1)
        .min(seen.bottom.saturating_sub(1))
        .max(seen.top);
    let cel = (member.cel_id(), member.scale);
    graphics.paint_cel(*graphics.ports.picture(), cel, seen, priority)?;
    if !member.signal.contains(Signal::IGNORES_ACTORS) {
        (graphics.picture_canvas()).fill(Rect { top, ..seen }, Ink::control(control));
    }
    member.repainted = true;
    Ok(())
}

/// Paints `members` into the picture for good, each at its nowSeen. A priority of -1 means the one for its y.
/// The next cycle shows the picture anew.
pub fn add_to_pic(
    members: &mut [Member],
    control: u8,
    graphics: &mut Graphics,
) -> Result<(), ResourceError> {
    for position in back_to_front(members) {
        let member = &mut members[position];
        if member.priority == -1 {
            member.priority = graphics.bands.priority_at(member.y).into();
        }
        paint(member, control, graphics)?;
    }
    graphics.pic_not_valid = match graphics.art.edition() {
        Edition::Early | Edition::Late => NEW_PICTURE,
        Edition::Sci11 => CHANGED_PICTURE,
    };
    Ok(())
}
