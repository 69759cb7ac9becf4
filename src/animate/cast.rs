//! The cast, and the passes of a cycle over it.

use serde::{Deserialize, Serialize};

use super::Signal;
use super::depth::back_to_front;
use super::eraser::Eraser;
use super::moving::Moving;
use super::under_bits::redraw_stopped;
use crate::gfx::{Cel, CelId, Graphics, GraphicsError, Plane, Rect, Scale, View};
use crate::resource::{Edition, ResourceError};

/// A cast member's properties, for the length of a cycle.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Member {
    pub view: u16,
    pub loop_number: i16,
    pub cel: i16,
    pub x: i16,
    pub y: i16,
    pub z: i16,
    pub priority: i16,
    pub signal: Signal,
    pub under_bits: u16,
    pub scale: Scale,
    pub now_seen: Rect,
    pub last_seen: Rect,
    /// It was drawn on the background or taken off it in this cycle.
    pub repainted: bool,
    /// All that this cycle changes is its priority, nowSeen and lastSeen, and they have been written.
    pub is_settled: bool,
}

impl Member {
    /// What a negative loop or cel becomes. The last is drawn, and the property stays as it is.
    pub const LAST: i16 = i16::MAX;

    #[inline(always)]
    pub fn cel_id(&self) -> CelId {
        CelId {
            view: self.view,
            loop_number: self.loop_number,
            cel: self.cel,
        }
    }

    /// Works out nowSeen, at a scale if it has one.
    #[inline(always)]
    pub fn cover(&mut self, cel: &Cel, scale: Option<Scale>) {
        self.scale = scale.unwrap_or_default();
        self.now_seen = match scale {
            Some(scale) => scale.rect_at(cel, self.x, self.y, self.z),
            None => cel.rect_at(self.x, self.y, self.z),
        };
    }

    /// Mends a loop or cel that is out of range, and works out nowSeen and priority.
    #[inline(always)]
    pub fn place(
        &mut self,
        graphics: &Graphics,
        scale: impl FnOnce(&View, &Cel) -> Option<Scale>,
    ) -> Result<(), ResourceError> {
        let Graphics { art, bands, .. } = graphics;
        self.is_settled = self.signal.is_plain() || self.signal.is_at_rest();
        let view = art.view(self.view)?;
        let cel = view
            .existing_cel(self.loop_number, self.cel)
            .unwrap_or_else(|| {
                std::hint::cold_path();
                self.is_settled = false;
                let mended = |number: i16, count: usize| match number {
                    ..0 => Self::LAST,
                    _ if number as usize >= count => 0,
                    _ => number,
                };
                self.loop_number = mended(self.loop_number, view.loop_count());
                self.cel = mended(self.cel, view.cels(self.loop_number).len());
                view.cel(self.loop_number, self.cel)
            });
        self.cover(cel, scale(view, cel));
        if !self.signal.contains(Signal::FIXED_PRIORITY) {
            self.priority = bands.priority_at(self.y).into();
        }
        Ok(())
    }

    /// What its lastSeen will be, if it is settled.
    #[inline(always)]
    pub fn next_last_seen(&self) -> Rect {
        if self.signal.is_moving() {
            self.now_seen
        } else {
            self.last_seen
        }
    }

    /// Whether the shown plane must be brought up to date where it is. Notes whether it is then hidden.
    fn changes_screen(&mut self, background_changes: bool) -> bool {
        let signal = &mut self.signal;
        if signal.is_moving() {
            signal.remove(Signal::HIDDEN);
        }
        let unchanged = signal.contains(Signal::STOPPED) && !background_changes;
        if !self.repainted && (signal.contains(Signal::HIDDEN) || unchanged) {
            return false;
        }
        if signal.contains(Signal::HIDE) {
            signal.insert(Signal::HIDDEN);
        }
        true
    }
}

/// A cycle is [`Self::begin`], [`Self::add`] for each placed member, [`Self::update_background`], [`Self::sort`] and [`Self::show`].
#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub struct Cast {
    /// In order of arrival.
    pub members: Vec<Member>,
    /// The view of one of them has a palette.
    pub has_palettes: bool,
    background_changes: bool,
    moving: Moving,
    #[serde(skip)]
    eraser: Eraser,
}

impl Cast {
    pub fn clear(&mut self) {
        self.members.clear();
        self.has_palettes = false;
        self.moving.clear();
    }

    pub fn begin(&mut self, graphics: &Graphics) {
        self.clear();
        self.background_changes = graphics.pic_not_valid != 0;
    }

    #[inline(always)]
    pub fn add(&mut self, mut member: Member) {
        if !member.is_settled {
            self.background_changes |= member.signal.review();
        }
        self.members.push(member);
    }

    /// Draws the stopped members again, if one of them asked or the picture is new.
    pub fn update_background(&mut self, graphics: &mut Graphics) -> Result<(), GraphicsError> {
        if self.background_changes {
            (self.members.iter_mut())
                .for_each(|member| member.is_settled &= member.signal.is_moving());
            let mut redraw = |graphics: &mut Graphics| redraw_stopped(&mut self.members, graphics);
            match graphics.art.edition() {
                Edition::Early | Edition::Late => redraw(graphics)?,
                Edition::Sci11 => graphics.behind_windows(redraw)?,
            }
        }
        Ok(())
    }

    pub fn sort(&mut self) {
        self.moving.sort(&self.members);
    }

    /// The whole picture with everyone on it, for a transition to bring in.
    pub fn scene(&mut self, graphics: &mut Graphics) -> Result<Plane, ResourceError> {
        let mut scene = graphics.screen.visual.clone();
        std::mem::swap(&mut scene, &mut graphics.screen.shown);
        let drawn = self.draw_moving(graphics, Plane::BOUNDS);
        std::mem::swap(&mut scene, &mut graphics.screen.shown);
        drawn.map(|()| scene)
    }

    /// Brings the shown plane up to date wherever a member is or was last seen.
    /// Moving members are drawn on that plane alone, so the visual one is their underBits.
    pub fn show(&mut self, graphics: &mut Graphics) -> Result<(), ResourceError> {
        for member in &mut self.members {
            let changes_screen = if member.is_settled {
                member.signal.is_moving()
            } else {
                member.changes_screen(self.background_changes)
            };
            if !changes_screen {
                continue;
            }
            let last_seen = std::mem::replace(&mut member.last_seen, member.now_seen);
            self.eraser.add(last_seen, member.now_seen);
        }
        self.eraser.erase(graphics);
        self.draw_moving(graphics, Plane::BOUNDS)?;
        self.eraser.finish(graphics);
        Ok(())
    }

    /// Shows a part of the screen with the last cycle's moving members on it.
    pub fn redraw(&mut self, graphics: &mut Graphics, area: Rect) -> Result<(), ResourceError> {
        if area.is_empty() {
            return Ok(());
        }
        graphics.screen.show(area);
        self.draw_moving(graphics, area.byte_aligned())
    }

    fn draw_moving(&mut self, graphics: &mut Graphics, area: Rect) -> Result<(), ResourceError> {
        if self.has_palettes {
            self.bring_colours(graphics)?;
        }
        match graphics.art.edition() {
            Edition::Early | Edition::Late => {
                self.moving.draw::<false>(&self.members, graphics, area)
            }
            Edition::Sci11 => self.moving.draw::<true>(&self.members, graphics, area),
        }
    }

    /// Where the palettes of moving members overlap, the nearest's is set last.
    fn bring_colours(&self, graphics: &mut Graphics) -> Result<(), ResourceError> {
        let port = *graphics.ports.picture();
        let has_palette = |view| {
            graphics
                .art
                .view(view)
                .is_ok_and(|view| view.palette.is_some())
        };
        let is_drawn = |member: &Member| member.signal.is_moving();
        let brings_any = (self.members.iter()).any(|member| {
            has_palette(member.view)
                && graphics.colours.awaits_view(member.view)
                && is_drawn(member)
                && !port.clip(member.now_seen).is_empty()
        });
        if brings_any {
            let order = back_to_front(&self.members).into_iter();
            for member in order
                .map(|position| &self.members[position])
                .filter(|member| is_drawn(member))
            {
                graphics.bring_colours(member.view, port.clip(member.now_seen))?;
            }
        }
        Ok(())
    }

    /// Everyone from back to front, if anyone is to be deleted.
    pub fn order_for_deleting(&self) -> Option<Vec<usize>> {
        let any = self
            .members
            .iter()
            .any(|member| member.signal.contains(Signal::DISPOSE));
        any.then(|| back_to_front(&self.members))
    }
}
