//! Drawing through a port: in its coordinates, within its bounds and in its colours.

use super::{Art, Ink, Plane, Port, Rect, Screen, TextCodes};

/// Works on a copy of the port, so a change of pen or font lasts only as long as the canvas.
pub struct Canvas<'a> {
    pub screen: &'a mut Screen,
    pub art: &'a Art,
    pub codes: &'a TextCodes,
    pub port: Port,
    /// The pixels of the glyphs that it has drawn.
    pub(super) written: usize,
}

impl<'a> Canvas<'a> {
    pub(super) fn new(
        screen: &'a mut Screen,
        art: &'a Art,
        codes: &'a TextCodes,
        port: Port,
    ) -> Self {
        Self {
            screen,
            art,
            codes,
            port,
            written: 0,
        }
    }
}

impl Canvas<'_> {
    pub fn fill(&mut self, rect: Rect, ink: Ink) {
        self.screen.fill(self.port.clip(rect), ink);
    }

    /// Fills with the pen's colour.
    pub fn paint(&mut self, rect: Rect) {
        self.fill(rect, Ink::colour(self.port.pen));
    }

    /// Fills with the paper's colour.
    pub fn erase(&mut self, rect: Rect) {
        self.fill(rect, Ink::colour(self.port.paper));
    }

    /// Draws a line along the inside of each edge.
    pub fn frame(&mut self, rect: Rect) {
        rect.border(1).into_iter().for_each(|edge| self.paint(edge));
    }

    /// Swaps the colours of pen and paper, and leaves the others.
    pub fn invert(&mut self, rect: Rect) {
        let Port { pen, paper, .. } = self.port;
        for span in Plane::spans(self.port.clip(rect)) {
            for colour in &mut self.screen.visual.padded_mut()[span] {
                if *colour == pen || *colour == paper {
                    *colour ^= pen ^ paper;
                }
            }
        }
    }

    pub fn show(&mut self, rect: Rect) {
        self.screen.show(self.port.clip(rect));
    }
}
