//! Cels at other sizes. Each size is made once, and then drawn like any other cel.

use std::fmt;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::{Art, Cel, CelId, Plane, Rect};
use crate::resource::ResourceError;

/// Past this many bytes all are forgotten. A walk through a room's whole depth makes about a tenth of it.
const MAX_BYTES: usize = 32 << 20;

/// In 128ths of the full size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Scale {
    pub x: i16,
    pub y: i16,
}

impl Default for Scale {
    fn default() -> Self {
        Self::FULL
    }
}

#[inline(always)]
fn scaled(length: i16, scale: i16) -> i16 {
    ((i32::from(length) * i32::from(scale)) >> 7) as i16
}

impl Scale {
    pub const FULL: Self = Self::both(128);

    pub const fn both(scale: i16) -> Self {
        Self { x: scale, y: scale }
    }

    /// For a cel `depth` rows below the horizon, that has `at_front` at `front` rows below it.
    /// SCI rounds the cel's height on the way, so each height has its own scales.
    #[inline(always)]
    pub fn in_perspective(cel: &Cel, at_front: i16, depth: i16, front: i16) -> Self {
        let depth = if depth == 0 { 1 } else { i32::from(depth) };
        let height = (i32::from(scaled(cel.height, at_front)) * depth).checked_div(front.into());
        let scale = height.and_then(|height| {
            (i32::from(height as i16) * i32::from(Self::FULL.y)).checked_div(cel.height.into())
        });
        Self::both(scale.map_or(at_front, |scale| scale as i16))
    }

    #[inline(always)]
    fn size_of(self, cel: &Cel) -> (i16, i16) {
        (scaled(cel.width, self.x), scaled(cel.height, self.y))
    }

    /// Like [`Cel::rect_at`]. It is never larger than the screen.
    #[inline(always)]
    pub fn rect_at(self, cel: &Cel, x: i16, y: i16, z: i16) -> Rect {
        let (width, height) = self.size_of(cel);
        let size = (
            width.clamp(0, Plane::BOUNDS.right),
            height.clamp(0, Plane::BOUNDS.bottom),
        );
        let offset = (scaled(cel.dx, self.x), scaled(cel.dy, self.y));
        super::view::rect_at(size, offset, x, y, z)
    }
}

/// Which of `from` pixels each of `to` shows: both ends, and even strides between them.
/// One pixel alone has no stride, and shows nothing.
fn samples(from: i16, to: i16, most: usize) -> Vec<usize> {
    const HALF: u32 = 0x8000;
    if from < 1 || to < 2 {
        return Vec::new();
    }
    let stride = ((from as u32 - 1) << 16) / (to as u32 - 1);
    let start = if stride < HALF { HALF } else { stride & 0xFFFF };
    let places = (0..to as u32).map(|index| ((start + index * stride) >> 16) as usize);
    places.take(most).collect()
}

/// A copy starts empty, so that it costs nothing.
#[derive(Default)]
pub struct ScaledCels {
    cels: FxHashMap<u64, Cel>,
    bytes: usize,
}

impl ScaledCels {
    #[inline(always)]
    pub fn get<'a>(
        &'a mut self,
        art: &'a Art,
        id: CelId,
        scale: Scale,
    ) -> Result<&'a Cel, ResourceError> {
        let original = art.cel(id)?;
        if scale == Scale::FULL {
            return Ok(original);
        }
        if self.bytes > MAX_BYTES {
            std::hint::cold_path();
            *self = Self::default();
        }
        let (width, height) = scale.size_of(original);
        let [loop_number, cel] = [id.loop_number, id.cel].map(|number| number.clamp(0, 255) as u16);
        let parts = [id.view, loop_number << 8 | cel, width as u16, height as u16];
        let key = (parts.iter()).fold(0, |key, &part| key << 16 | u64::from(part));
        let make = || resized(original, width, height, &mut self.bytes);
        Ok(self.cels.entry(key).or_insert_with(make))
    }
}

#[cold]
fn resized(original: &Cel, width: i16, height: i16, bytes: &mut usize) -> Cel {
    let cel = original.sampled(
        &samples(original.width, width, Plane::WIDTH),
        &samples(original.height, height, Plane::HEIGHT),
    );
    *bytes += cel.weight();
    cel
}

impl Clone for ScaledCels {
    fn clone(&self) -> Self {
        Self::default()
    }
}

impl fmt::Debug for ScaledCels {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.debug_struct("ScaledCels").finish_non_exhaustive()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::resource::view::{self, Loop};
    use crate::resource::{ResourceType, Resources};

    proptest! {
        #[test]
        fn samples_stay_within_the_cel(from: i16, to in prop_oneof![any::<i16>(), 0..400_i16]) {
            let samples = samples(from, to, usize::MAX);
            prop_assert!(samples.iter().all(|&place| place < from as usize));
        }
    }

    #[test]
    fn a_size_is_made_once_and_not_all_are_kept() {
        let cel = view::Cel {
            width: 128,
            height: 64,
            pixels: vec![1; 128 * 64],
            ..Default::default()
        };
        let loops = vec![Loop {
            cels: vec![cel],
            mirrored: false,
        }];
        let mut resources = Resources::default();
        resources.insert(
            ResourceType::View.id(0),
            view::View { loops }.write().unwrap(),
        );
        let (art, mut cels) = (Art::new(resources), ScaledCels::default());
        for y in [64, 65, 64] {
            let cel = cels
                .get(&art, CelId::default(), Scale { x: 50, y })
                .unwrap();
            assert_eq!((cel.width, cel.height), (50, 32));
        }
        assert_eq!(cels.cels.len(), 1);
        for x in 320..900 {
            cels.get(&art, CelId::default(), Scale { x, y: 400 })
                .unwrap();
        }
        assert!(cels.cels.len() < 100);
    }
}
