//! The desktop draws the cursor, so it follows the hand however slowly the game cycles.

use embedded_graphics::prelude::Size;
use sdl2::mouse::MouseUtil;
use sdl2::pixels::{Color, PixelFormatEnum};
use sdl2::rect::Rect;
use sdl2::surface::Surface;

use super::WindowError;
use crate::gfx::palette::Rgb;
use crate::gfx::{CursorImage, CursorShape, Graphics, Plane};

#[derive(Default)]
pub struct ShownCursor {
    /// The game's cursor that it is, in which colours and for what size of screen.
    source: Option<(CursorShape, [Rgb; 256], Size)>,
    image: Option<(CursorImage, Size)>,
    /// SDL shows it for as long as it lives, and then its own arrow.
    handle: Option<sdl2::mouse::Cursor>,
}

impl ShownCursor {
    /// `screen` is in the mouse's units.
    pub fn follow(
        &mut self,
        mouse: &MouseUtil,
        graphics: &Graphics,
        screen: Size,
    ) -> Result<(), WindowError> {
        let shape = graphics.cursor.visible_shape();
        mouse.show_cursor(shape.is_some());
        let source = shape.map(|shape| (shape, graphics.palette(), screen));
        if source != self.source
            && let Some(image) = graphics.cursor_image()?
        {
            self.source = source;
            // Most changes to the palette leave the cursor as it was.
            let next = (image, screen);
            if self.image.as_ref() != Some(&next) {
                let handle = scaled_cursor(&next.0, screen).map_err(WindowError::Sdl)?;
                self.handle.insert(handle).set();
                self.image = Some(next);
            }
        }
        Ok(())
    }

    pub fn show_arrow(&mut self, mouse: &MouseUtil) {
        *self = ShownCursor::default();
        mouse.show_cursor(true);
    }
}

fn scaled_cursor(image: &CursorImage, screen: Size) -> Result<sdl2::mouse::Cursor, String> {
    let scale = |span: u32, pixels: u32| ((span + pixels / 2) / pixels).max(1);
    let (wide, tall) = (
        scale(screen.width, Plane::WIDTH as u32),
        scale(screen.height, Plane::HEIGHT as u32),
    );
    // SDL wants the hot spot inside the image, so the image grows to hold it.
    let span = |hot: i16, length: usize, most: usize| {
        let hot = i32::from(hot).clamp(-(most as i32), most as i32);
        let margin = (-hot).max(0);
        (margin, hot + margin, (length as i32).max(hot + 1) + margin)
    };
    let columns = image.rows.first().map_or(0, Vec::len);
    let (left, hot_x, width) = span(image.hot_spot.0, columns, Plane::WIDTH);
    let (top, hot_y, height) = span(image.hot_spot.1, image.rows.len(), Plane::HEIGHT);
    let (width, height) = (width.max(1) as u32 * wide, height.max(1) as u32 * tall);
    let mut surface = Surface::new(width, height, PixelFormatEnum::ARGB8888)?;
    for (y, row) in (top..).zip(&image.rows) {
        for (x, pixel) in (left..).zip(row) {
            if let &Some([red, green, blue]) = pixel {
                let block = Rect::new(x * wide as i32, y * tall as i32, wide, tall);
                surface.fill_rect(block, Color::RGB(red, green, blue))?;
            }
        }
    }
    sdl2::mouse::Cursor::from_surface(surface, hot_x * wide as i32, hot_y * tall as i32)
}
