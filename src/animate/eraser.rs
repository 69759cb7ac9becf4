//! Wipes the last cycle's members off the shown plane, by showing the visual one where they were.

use crate::gfx::copy_roughly;
use crate::gfx::{Area, Graphics, Port, Rect, Screen};

/// From this many members on, one copy of the whole plane is quicker than one for each.
const MANY: usize = 32;

/// More than the members' own rectangles may be copied only if that shows nothing early, and wipes nothing that SCI
/// would leave: scripts draw without showing, and drop members without erasing them.
#[derive(Debug, Clone, Default)]
pub(super) struct Eraser {
    /// Each member's lastSeen and nowSeen.
    areas: Vec<(Rect, Rect)>,
    /// The same for the cycle before.
    earlier: Vec<(Rect, Rect)>,
    planes: Planes,
}

/// What is known of the shown and the visual plane, from the cycle before.
#[derive(Debug, Clone, Copy, Default, PartialEq)]
enum Planes {
    /// Something else than the members was drawn.
    #[default]
    Disturbed,
    /// They were left alone, and still differ elsewhere.
    Untidy,
    /// They differed only where the cycle drew, in this port.
    Tidy(Port),
}

impl Eraser {
    #[inline]
    pub fn add(&mut self, last_seen: Rect, now_seen: Rect) {
        self.areas.push((last_seen, now_seen));
    }

    pub fn erase(&mut self, graphics: &mut Graphics) {
        let (port, screen) = (*graphics.ports.picture(), &mut graphics.screen);
        let many = self.areas.len() >= MANY;
        let is_undisturbed = self.wipes_every_difference(screen);
        if is_undisturbed && self.planes == Planes::Tidy(port) {
            if many {
                (screen.shown.padded_mut()).copy_from_slice(screen.visual.padded());
            } else {
                for area in self
                    .earlier
                    .iter()
                    .filter_map(|&(_, drawn)| Area::in_port(&port, drawn))
                {
                    copy_roughly(&screen.visual, &mut screen.shown, area);
                }
            }
            return;
        }
        if many && screen.shown == screen.visual {
            self.planes = Planes::Tidy(port);
            return;
        }
        for &(last, now) in &self.areas {
            if now.intersection(last).is_empty() {
                screen.show_area(Area::in_port(&port, last));
                screen.show_area(Area::in_port(&port, now));
            } else {
                screen.show_area(Area::in_port(&port, now.union(last)));
            }
        }
        // Comparing the planes takes as long as erasing many, so a few wait until all is calm.
        let compares = many || is_undisturbed && self.planes != Planes::Untidy;
        self.planes = match is_undisturbed {
            _ if compares && screen.shown == screen.visual => Planes::Tidy(port),
            true => Planes::Untidy,
            false => Planes::Disturbed,
        };
    }

    fn wipes_every_difference(&self, screen: &Screen) -> bool {
        let mut wiped = self.areas.iter().map(|&(last_seen, _)| last_seen);
        screen.visual.is_sealed()
            && screen.shown.is_sealed()
            && (self.earlier.iter()).all(|&(_, drawn)| wiped.any(|area| area == drawn))
    }

    /// To be called when the moving members have been drawn.
    pub fn finish(&mut self, graphics: &mut Graphics) {
        graphics.screen.visual.seal();
        graphics.screen.shown.seal();
        std::mem::swap(&mut self.areas, &mut self.earlier);
        self.areas.clear();
    }
}
