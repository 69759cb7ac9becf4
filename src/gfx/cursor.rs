//! The mouse's cursor. It is on no plane: the window draws it.

use serde::{Deserialize, Serialize};

use super::palette::{self, Rgb};
use super::{Cel, CelId, Graphics, Plane, Rect};
use crate::resource::cursor::{self, Pixel};
use crate::resource::{ResourceError, ResourceType};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum CursorShape {
    /// In SCI0.
    Resource(u16),
    /// With no `hot_spot`, it points with its origin.
    Cel {
        id: CelId,
        hot_spot: Option<(i16, i16)>,
    },
    Lens(Lens),
}

/// A cursor through which the player sees a larger picture of the zone that it is kept in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lens {
    pub frame: CelId,
    /// The colour of the frame's pixels that show the picture.
    pub glass: u8,
    /// Its first cel is the picture.
    pub view: u16,
    pub power: i16,
    /// Where the mouse is, from the corner of the zone.
    pub at: (i16, i16),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Cursor {
    pub shape: Option<CursorShape>,
    pub is_hidden: bool,
    /// The part of the screen that the mouse is kept in.
    pub zone: Option<Rect>,
}

impl Cursor {
    pub fn visible_shape(&self) -> Option<CursorShape> {
        self.shape.filter(|_| !self.is_hidden)
    }

    /// Says where a mouse at this place must go.
    pub fn follow(&mut self, (x, y): (i16, i16)) -> (i16, i16) {
        let zone = self.zone.map(|zone| zone.intersection(Plane::BOUNDS));
        let Some(zone) = zone.filter(|zone| !zone.is_empty() && !self.is_hidden) else {
            return (x, y);
        };
        let (x, y) = (
            x.clamp(zone.left, zone.right - 1),
            y.clamp(zone.top, zone.bottom - 1),
        );
        if let Some(CursorShape::Lens(lens)) = &mut self.shape {
            lens.at = (x - zone.left, y - zone.top);
        }
        (x, y)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CursorImage {
    /// No more than the screen holds. `None` is clear.
    pub rows: Vec<Vec<Option<Rgb>>>,
    /// The pixel that points, which may be outside it.
    pub hot_spot: (i16, i16),
}

fn origin(cel: &Cel) -> (i16, i16) {
    let Rect { left, top, .. } = cel.rect_at(0, 0, 0);
    (left.wrapping_neg(), top.wrapping_neg())
}

impl Graphics {
    /// The image of the cursor, unless it is hidden.
    pub fn cursor_image(&self) -> Result<Option<CursorImage>, ResourceError> {
        let image = self.cursor.visible_shape().map(|shape| match shape {
            CursorShape::Resource(number) => self.resource_image(number),
            CursorShape::Cel { id, hot_spot } => {
                let cel = self.art.cel(id)?;
                Ok(self.cel_image(cel, hot_spot.unwrap_or(origin(cel)), |_, _, own| own))
            }
            CursorShape::Lens(lens) => self.lens_image(lens),
        });
        image.transpose()
    }

    fn resource_image(&self, number: u16) -> Result<CursorImage, ResourceError> {
        let id = ResourceType::Cursor.id(number);
        let stored = self.art.resources().read(id, cursor::Cursor::read)?;
        let colour = |pixel| match pixel {
            Pixel::Clear => None,
            Pixel::Black => Some(palette::EGA[usize::from(palette::BLACK)]),
            Pixel::White => Some(palette::EGA[usize::from(palette::WHITE)]),
        };
        let (x, y) = stored.hot_spot();
        Ok(CursorImage {
            rows: stored.rows.map(|row| row.map(colour).into()).into(),
            hot_spot: (x as i16, y as i16),
        })
    }

    fn lens_image(&self, lens: Lens) -> Result<CursorImage, ResourceError> {
        let frame = self.art.cel(lens.frame)?;
        let picture = self.art.view(lens.view)?.cel(0, 0);
        let hot_spot = origin(frame);
        let corner = |at: i16, hot| at.wrapping_mul(lens.power).wrapping_sub(hot);
        let (left, top) = (corner(lens.at.0, hot_spot.0), corner(lens.at.1, hot_spot.1));
        Ok(self.cel_image(frame, hot_spot, |x, y, own| {
            let seen = picture.pixel(left.wrapping_add(x), top.wrapping_add(y));
            let seen = seen.or(picture.pixel(0, 0)).filter(|_| own == lens.glass);
            seen.unwrap_or(own)
        }))
    }

    fn cel_image(
        &self,
        cel: &Cel,
        hot_spot: (i16, i16),
        recolour: impl Fn(i16, i16, u8) -> u8,
    ) -> CursorImage {
        let palette = self.palette();
        let pixel = |x, y| {
            let colour = recolour(x, y, cel.pixel(x, y)?);
            (colour != cel.key()).then_some(palette[usize::from(colour)])
        };
        let columns = 0..cel.width.min(Plane::BOUNDS.right);
        let row = |y| columns.clone().map(|x| pixel(x, y)).collect();
        CursorImage {
            rows: (0..cel.height.min(Plane::BOUNDS.bottom)).map(row).collect(),
            hot_spot,
        }
    }
}
