//! Text that scripts write straight onto the screen: Display and the status line.

use super::palette::BLACK;
use super::port::BAR_HEIGHT;
use super::{Canvas, Graphics, GraphicsError, Ink, Plane, Planes, Ports, Rect, TextStyle, text};
use crate::resource::{Edition, ResourceError};

/// The status line and the menu bar, with the black line beneath them.
pub(super) const BAR_AND_LINE: Rect = Rect {
    bottom: BAR_HEIGHT,
    ..Plane::BOUNDS
};
pub(super) const BAR: Rect = Rect {
    bottom: BAR_HEIGHT - 1,
    ..BAR_AND_LINE
};
pub(super) const BAR_TEXT_TOP: i16 = 1;

/// What is `None` comes from the current port.
#[derive(Clone, Copy, Debug, Default)]
pub struct DisplayOptions {
    pub position: Option<(i16, i16)>,
    pub font: Option<u16>,
    /// As for [`text::size`]; `None` is one line.
    pub width: Option<i16>,
    pub style: TextStyle,
    pub colour: u8,
    /// `None` lets the picture through.
    pub background: Option<u8>,
    pub save_under: bool,
    /// Draws on the visual plane without showing it.
    pub unseen: bool,
}

impl Graphics {
    /// Writes in the current port. Returns the handle of what was under the text, or 0.
    pub fn display(&mut self, text: &[u8], options: DisplayOptions) -> Result<u16, GraphicsError> {
        let mut port = *self.ports.current();
        port.pen = options.colour;
        port.font = options.font.unwrap_or(port.font);
        port.pen_position = options.position.unwrap_or(port.pen_position);
        let (width, height) = text::size(self.face(port.font)?, text, options.width.unwrap_or(-1));
        let mut rect = Rect::sized(port.pen_position.0, port.pen_position.1, width, height);
        if self.art.edition() == Edition::Sci11 {
            // It is moved to fit, as if the port were the whole screen.
            let Rect { right, bottom, .. } = Plane::BOUNDS;
            let back = |edge: i16, own| edge.saturating_sub(own).min(0);
            rect = rect.moved(back(right, rect.right), back(bottom, rect.bottom));
        }

        let planes = if options.save_under {
            Planes::VISUAL
        } else {
            Planes::empty()
        };
        let handle = self
            .saved_bits
            .save(&self.screen, port.clip(rect), planes)?;
        let mut canvas = self.canvas_for(port);
        canvas.fill(
            rect,
            Ink {
                colour: options.background,
                ..Ink::default()
            },
        );
        canvas.draw_text(text, rect, options.style)?;
        self.ports.current_mut().pen_position = canvas.port.pen_position;
        self.note_text(rect, text);
        if !options.unseen && self.pic_not_valid == 0 {
            self.canvas().show(rect);
        }
        Ok(handle)
    }

    pub fn draw_status(&mut self, text: &[u8], pen: u8, paper: u8) -> Result<(), ResourceError> {
        let mut canvas = self.canvas_for(Ports::whole_screen(self.art.edition()));
        (canvas.port.pen, canvas.port.paper) = (pen, paper);
        canvas.erase(BAR);
        canvas.draw_characters(text.iter().copied(), 0, BAR_TEXT_TOP, false)?;
        canvas.underline_bar();
        canvas.show(BAR_AND_LINE);
        Ok(())
    }
}

impl Canvas<'_> {
    pub(super) fn underline_bar(&mut self) {
        self.fill(
            Rect {
                top: BAR.bottom,
                ..BAR_AND_LINE
            },
            Ink::colour(BLACK),
        );
    }
}
