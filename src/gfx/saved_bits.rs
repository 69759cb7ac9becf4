//! Pieces of the screen, kept so that what covers them can be taken away again.

use serde::{Deserialize, Serialize};

use super::{Area, GraphicsError, Planes, Rect, Screen, column};
use crate::resource::palette::Palette;

/// Hundreds of whole screens: only a script that never restores gets here.
const MAX_BYTES: usize = 64 << 20;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bits {
    rect: Rect,
    planes: Planes,
    /// By plane, then in columns one vector wide.
    #[serde(with = "serde_bytes")]
    pixels: Vec<u8>,
}

impl Bits {
    /// `rect` is in screen coordinates.
    pub fn save(screen: &Screen, rect: Rect, planes: Planes) -> Self {
        let mut bits = Self::default();
        bits.refill(screen, rect, planes);
        bits
    }

    fn refill(&mut self, screen: &Screen, rect: Rect, planes: Planes) {
        (self.rect, self.planes) = (rect, planes);
        self.pixels.clear();
        if let Some(area) = Area::of(rect) {
            (screen.planes(planes)).for_each(|plane| column::save(plane, area, &mut self.pixels));
        }
    }

    pub fn rect(&self) -> Rect {
        self.rect
    }

    /// Puts the pixels back, and keeps in their place those that they replace.
    pub fn swap(&mut self, screen: &mut Screen) {
        let (mut saved, _) = self.pixels.as_chunks_mut();
        if let Some(area) = Area::of(self.rect) {
            (screen.planes_mut(self.planes))
                .for_each(|plane| column::swap(plane, area, &mut saved));
        }
    }
}

/// [`Bits`] by handle, which is what scripts keep in `underBits`. Handle 0 is none.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct SavedBits {
    /// A free slot has no planes, and keeps its buffer for the next use.
    slots: Vec<Bits>,
    free: Vec<u16>,
    bytes: usize,
    /// By how much the buffers have grown since they last gave back their spare room.
    #[serde(skip)]
    growth: usize,
}

impl SavedBits {
    /// `rect` is in screen coordinates. With nothing to save, the handle is 0.
    pub fn save(
        &mut self,
        screen: &Screen,
        rect: Rect,
        planes: Planes,
    ) -> Result<u16, GraphicsError> {
        if rect.is_empty() || planes.is_empty() {
            return Ok(0);
        }
        self.fill_slot(|bits| bits.refill(screen, rect, planes))
    }

    /// Scripts free a palette's handle as they do any other. It covers none of the screen.
    pub fn save_palette(&mut self, palette: &Palette) -> Result<u16, GraphicsError> {
        self.fill_slot(|bits| {
            (bits.rect, bits.planes) = (Rect::default(), Planes::VISUAL);
            bits.pixels = palette.write();
        })
    }

    pub fn palette(&mut self, handle: u16) -> Option<Palette> {
        let bits = self.in_use(handle).filter(|bits| bits.rect.is_empty())?;
        Palette::read(&bits.pixels).ok()
    }

    fn fill_slot(&mut self, fill: impl FnOnce(&mut Bits)) -> Result<u16, GraphicsError> {
        if self.bytes > MAX_BYTES {
            return Err(GraphicsError::TooManySavedBits);
        }
        let handle = match self.free.pop() {
            Some(handle) => handle,
            None => self.add_slot()?,
        };
        let bits = &mut self.slots[usize::from(handle - 1)];
        let room = bits.pixels.capacity();
        fill(bits);
        self.bytes += bits.pixels.len();
        self.growth += bits.pixels.capacity().saturating_sub(room);
        if self.growth > MAX_BYTES {
            (self.slots.iter_mut()).for_each(|bits| bits.pixels.shrink_to_fit());
            self.growth = 0;
        }
        Ok(handle)
    }

    pub(super) fn is_sound(&self) -> bool {
        let is_handle = |&handle: &u16| (1..=self.slots.len()).contains(&handle.into());
        let in_use = self.slots.iter().filter(|bits| !bits.planes.is_empty());
        let bytes: usize = in_use.map(|bits| bits.pixels.len()).sum();
        self.free.iter().all(is_handle) && self.bytes == bytes
    }

    fn add_slot(&mut self) -> Result<u16, GraphicsError> {
        let handle =
            u16::try_from(self.slots.len() + 1).or(Err(GraphicsError::TooManySavedBits))?;
        self.slots.push(Bits::default());
        Ok(handle)
    }

    /// Puts the pixels back, frees the handle and says where they were. A stale handle does nothing.
    pub fn restore(&mut self, screen: &mut Screen, handle: u16) -> Option<Rect> {
        let bits = self.in_use(handle)?;
        bits.swap(screen);
        let rect = bits.rect;
        self.free(handle);
        Some(rect)
    }

    pub fn free(&mut self, handle: u16) {
        if let Some(bits) = self.in_use(handle) {
            bits.planes = Planes::empty();
            let size = bits.pixels.len();
            bits.pixels.clear();
            self.bytes -= size;
            self.free.push(handle);
        }
    }

    fn in_use(&mut self, handle: u16) -> Option<&mut Bits> {
        let bits = self.slots.get_mut(usize::from(handle).checked_sub(1)?)?;
        (!bits.planes.is_empty()).then_some(bits)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::gfx::Ink;

    const AREA: Rect = Rect::new(-5, 190, 30, 230);

    #[test]
    fn only_the_saved_planes_come_back_and_only_once() {
        let (mut screen, mut saved) = (Screen::default(), SavedBits::default());
        let ink = Ink {
            colour: Some(1),
            priority: Some(2),
            control: Some(3),
        };
        let handle = saved
            .save(&screen, AREA, Planes::VISUAL | Planes::CONTROL)
            .unwrap();
        screen.fill(AREA, ink);
        assert_eq!(saved.restore(&mut screen, handle), Some(AREA));
        assert_eq!(saved.restore(&mut screen, handle), None);
        let corner = screen
            .planes(Planes::all())
            .map(|plane| plane.get(29, 199).unwrap());
        assert_eq!(corner.collect::<Vec<_>>(), [0, 2, 0]);
    }

    #[test]
    fn saving_for_ever_is_refused() {
        let (screen, mut saved) = (Screen::default(), SavedBits::default());
        let mut save = || saved.save(&screen, Rect::sized(0, 0, 1, 1), Planes::VISUAL);
        assert!((1..=u16::MAX).all(|handle| save() == Ok(handle)));
        assert_eq!(save(), Err(GraphicsError::TooManySavedBits));
    }
}
