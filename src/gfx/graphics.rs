//! Everything that a game has drawn, and the state that decides how it draws.

use serde::{Deserialize, Serialize};

use super::blit::{Placement, blit};
use super::edit::EditCursor;
use super::menu::MenuBar;
use super::window::Window;
use super::{
    Art, Canvas, CelId, Colours, Cursor, Face, Port, Ports, PriorityBands, Rect, SavedBits, Scale,
    ScaledCels, Screen, TextCodes, TransitionStyle,
};
use crate::resource::{Edition, ResourceError, Resources};

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum GraphicsError {
    #[error(transparent)]
    Resource(#[from] ResourceError),
    #[error("there is no such port")]
    NoSuchPort,
    #[error("there is no such open window")]
    NoSuchWindow,
    #[error("250 windows are open; dispose of each when it is finished with")]
    TooManyWindows,
    #[error("too much of the screen has been saved and never restored")]
    TooManySavedBits,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Graphics {
    pub screen: Screen,
    /// Not saved: after loading, set it to `Art::new` of the game's resources.
    #[serde(skip)]
    pub art: Art,
    #[serde(skip)]
    pub scaled_cels: ScaledCels,
    pub colours: Colours,
    pub text_codes: TextCodes,
    pub ports: Ports,
    pub bands: PriorityBands,
    pub saved_bits: SavedBits,
    pub menu_bar: MenuBar,
    /// Not 0 while the player has yet to see a change to the picture: 1 after DrawPic,
    /// 2 after AddToPic. Meanwhile text and new colours are not shown.
    pub pic_not_valid: u16,
    /// SCI1.1 gives scripts a flag of their own: see [`Self::scripts_flag`].
    own_flag: u16,
    /// How the next picture will appear.
    pub transition_style: TransitionStyle,
    pub cursor: Cursor,
    /// How far right and down ShakeScreen has the picture at this moment.
    pub shake: (i16, i16),
    /// From the lowest to the highest.
    pub(super) windows: Vec<Window>,
    pub(super) edit_cursor: EditCursor,
}

impl Graphics {
    /// False only after loading a forged save.
    pub fn is_sound(&self) -> bool {
        self.ports.is_sound() && self.saved_bits.is_sound()
    }

    pub fn new(resources: Resources) -> Self {
        let art = Art::new(resources);
        Self {
            screen: Screen::default(),
            ports: Ports::new(art.edition()),
            bands: PriorityBands::new(art.edition()),
            colours: Colours::new(&art),
            art,
            scaled_cels: ScaledCels::default(),
            text_codes: TextCodes::default(),
            own_flag: 0,
            saved_bits: SavedBits::default(),
            pic_not_valid: 0,
            transition_style: TransitionStyle::default(),
            cursor: Cursor::default(),
            shake: (0, 0),
            windows: Vec::new(),
            menu_bar: MenuBar::default(),
            edit_cursor: EditCursor::default(),
        }
    }

    /// Draws through the current port.
    pub fn canvas(&mut self) -> Canvas<'_> {
        self.canvas_for(*self.ports.current())
    }

    pub fn picture_canvas(&mut self) -> Canvas<'_> {
        self.canvas_for(*self.ports.picture())
    }

    pub fn canvas_for(&mut self, port: Port) -> Canvas<'_> {
        Canvas::new(&mut self.screen, &self.art, &self.text_codes, port)
    }

    pub fn face(&self, font: u16) -> Result<Face<'_>, ResourceError> {
        Face::new(&self.art, &self.text_codes, font)
    }

    /// What PicNotValid reads and sets. Cels and controls are shown only while it is 0.
    pub fn scripts_flag(&mut self) -> &mut u16 {
        match self.art.edition() {
            Edition::Early | Edition::Late => &mut self.pic_not_valid,
            Edition::Sci11 => &mut self.own_flag,
        }
    }

    /// Shows a part of the current port, unless [`Self::scripts_flag`] is set.
    pub fn show_if_valid(&mut self, rect: Rect) {
        if *self.scripts_flag() == 0 {
            self.canvas().show(rect);
        }
    }

    /// Draws a cel in the current port and shows it. A larger scale does not make it cover more.
    pub fn draw_cel(
        &mut self,
        (id, scale): (CelId, Scale),
        (left, top): (i16, i16),
        priority: u8,
    ) -> Result<(), ResourceError> {
        let cel = self.art.cel(id)?;
        let rect = Rect::sized(left, top, cel.width, cel.height);
        self.paint_cel(*self.ports.current(), (id, scale), rect, priority)?;
        self.show_if_valid(rect);
        Ok(())
    }

    /// Draws on the visual and priority planes, within `rect` and from its corner.
    pub fn paint_cel(
        &mut self,
        port: Port,
        (id, scale): (CelId, Scale),
        rect: Rect,
        priority: u8,
    ) -> Result<(), ResourceError> {
        let (Rect { left, top, .. }, clip) = (port.to_screen(rect), port.clip(rect));
        self.bring_colours(id.view, clip)?;
        let cel = self.scaled_cels.get(&self.art, id, scale)?;
        let at = Placement {
            left,
            top,
            priority,
            clip,
        };
        blit::<true>(cel, at, &mut self.screen.visual, &mut self.screen.priority);
        Ok(())
    }

    /// A view sets its palette the first time that some of it is drawn on a picture.
    #[inline]
    pub fn bring_colours(&mut self, view: u16, drawn: Rect) -> Result<(), ResourceError> {
        let has_palette = self.art.view(view)?.palette.is_some();
        if has_palette && !drawn.is_empty() && self.colours.awaits_view(view) {
            self.set_view_palette(view)?;
        }
        Ok(())
    }

    /// Replaces the contents of `rgb` with the shown plane, three bytes a pixel.
    pub fn write_rgb(&self, rgb: &mut Vec<u8>) {
        let (palette, pixels) = (self.palette(), self.screen.shown.pixels());
        rgb.resize(3 * pixels.len(), 0);
        for (out, &index) in rgb.as_chunks_mut().0.iter_mut().zip(pixels) {
            *out = palette[usize::from(index)];
        }
    }
}
