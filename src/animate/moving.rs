//! Draws the members that are not part of the background.

use serde::{Deserialize, Serialize};

use super::cast::Member;
use super::depth::{self, Depth};
use crate::gfx::blit::{MAX_PRIORITY, Placement, blit, blit_glimpse, blit_inline};
use crate::gfx::{Area, Art, Cel, CelId, Cover, Glimpse, Graphics, Plane, Rect, Scale, ScaledCels};
use crate::resource::ResourceError;

/// With so many members, so tall, finding what they hide of each other is quicker than drawing it.
const CROWD: usize = 400;
const TALL: i16 = 24;

/// SCI draws by y, and each cel marks the priority plane for those after it. Drawing by
/// priority first gives the same pixels with no marks, unless a priority is above 15.
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct Moving {
    order: Vec<Depth>,
    #[serde(skip)]
    spare: Vec<Depth>,
    /// For each in `order`, if it is in a crowd that hides much of it.
    #[serde(skip)]
    seen: Vec<Option<Seen>>,
    needs_marks: bool,
    /// Takes the marks, so that the real priority plane need not be restored.
    #[serde(skip)]
    marked: Option<Plane>,
}

impl Moving {
    pub fn clear(&mut self) {
        self.order.clear();
    }

    pub fn sort(&mut self, members: &[Member]) {
        self.needs_marks = self.list(members, u8::MAX) > MAX_PRIORITY;
        if self.needs_marks {
            self.list(members, 0);
        }
        depth::sort(&mut self.order, &mut self.spare);
    }

    /// Lists the moving members, by these bits of their priorities. Returns the highest priority.
    #[inline(always)]
    fn list(&mut self, members: &[Member], bits: u8) -> u8 {
        self.order.clear();
        let mut highest = 0;
        for (arrival, member) in members.iter().enumerate() {
            if member.signal.is_moving() {
                // Only the low byte of a priority counts.
                let priority = member.priority as u8;
                highest = highest.max(priority);
                self.order
                    .push(Depth::new(priority & bits, member, arrival));
            }
        }
        highest
    }

    /// Draws on the shown plane, within `area` of the screen. Without `SCALES` all are full size.
    pub fn draw<const SCALES: bool>(
        &mut self,
        members: &[Member],
        graphics: &mut Graphics,
        area: Rect,
    ) -> Result<(), ResourceError> {
        let clip = graphics.ports.picture().area().intersection(area);
        let mut marked = self
            .needs_marks
            .then(|| self.marked.get_or_insert_default());
        if let Some(marked) = &mut marked {
            marked.copy_from(&graphics.screen.priority, clip);
        }
        self.seen.clear();
        self.seen.resize(self.order.len(), None);
        if marked.is_none()
            && self.order.len() >= CROWD
            && are_mostly_tall(members)
            && let Some(clip) = Area::of(clip)
        {
            find_what_is_seen::<SCALES>(&self.order, members, graphics, clip, &mut self.seen)?;
        }
        draw_in_order::<SCALES>(&self.order, &self.seen, members, graphics, marked, clip)
    }
}

#[inline(always)]
fn cel_at_scale<'a, const SCALES: bool>(
    (art, scaled): (&'a Art, &'a mut ScaledCels),
    id: CelId,
    scale: impl FnOnce() -> Scale,
) -> Result<&'a Cel, ResourceError> {
    match SCALES {
        true => scaled.get(art, id, scale()),
        false => art.cel(id),
    }
}

fn are_mostly_tall(members: &[Member]) -> bool {
    let sample = members.iter().step_by(members.len().div_ceil(32));
    2 * (sample
        .clone()
        .filter(|member| member.now_seen.height() >= TALL))
    .count()
        > sample.len()
}

/// All that it takes to draw a member at full size, so that it need not be looked at again.
#[derive(Debug, Clone, Copy)]
struct Seen {
    cel: CelId,
    glimpse: Glimpse,
    priority: u8,
}

/// Goes from the front to the back. Whatever the picture hides of one member it also hides of those
/// behind, so it does not count.
#[multiversion::multiversion(targets("x86_64+avx2"))]
fn find_what_is_seen<const SCALES: bool>(
    order: &[Depth],
    members: &[Member],
    graphics: &mut Graphics,
    clip: Area,
    seen: &mut [Option<Seen>],
) -> Result<(), ResourceError> {
    let (mut cover, port) = (Cover::default(), *graphics.ports.picture());
    for (depth, seen) in order.iter().zip(seen).rev() {
        if let Some(member) = members.get(depth.arrival()) {
            let Rect { left, top, .. } = port.to_screen(member.now_seen);
            let (cel, priority) = (member.cel_id(), member.priority as u8);
            let cels = (&graphics.art, &mut graphics.scaled_cels);
            let drawn = cel_at_scale::<SCALES>(cels, cel, || member.scale)?;
            let glimpse = cover.add(drawn, left, top, clip);
            *seen = glimpse.map(|glimpse| Seen {
                cel,
                glimpse,
                priority,
            });
        }
    }
    Ok(())
}

#[multiversion::multiversion(targets("x86_64+avx2"))]
fn draw_in_order<const SCALES: bool>(
    order: &[Depth],
    seen: &[Option<Seen>],
    members: &[Member],
    graphics: &mut Graphics,
    mut marked: Option<&mut Plane>,
    clip: Rect,
) -> Result<(), ResourceError> {
    let (screen, port) = (&mut graphics.screen, *graphics.ports.picture());
    for (depth, seen) in order.iter().zip(seen) {
        let cels = (&graphics.art, &mut graphics.scaled_cels);
        if let Some(seen) = seen {
            let scale = || {
                members
                    .get(depth.arrival())
                    .map_or(Scale::FULL, |member| member.scale)
            };
            let cel = cel_at_scale::<SCALES>(cels, seen.cel, scale)?;
            blit_glimpse(
                cel,
                seen.glimpse,
                seen.priority,
                &mut screen.shown,
                &mut screen.priority,
            );
            continue;
        }
        let Some(member) = members.get(depth.arrival()) else {
            continue;
        };
        let Rect { left, top, .. } = port.to_screen(member.now_seen);
        let cel = cel_at_scale::<SCALES>(cels, member.cel_id(), || member.scale)?;
        let priority = member.priority as u8;
        let at = || Placement {
            left,
            top,
            priority,
            clip,
        };
        match &mut marked {
            Some(marked) => {
                std::hint::cold_path();
                blit::<true>(cel, at(), &mut screen.shown, marked);
            }
            None => blit_inline::<false>(cel, at(), &mut screen.shown, &mut screen.priority),
        }
    }
    Ok(())
}
