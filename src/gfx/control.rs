//! The controls of a dialog. Scripts own their state; here they are only drawn.

use super::{Alignment, Canvas, CelId, Graphics, Port, Rect, Scale, TextStyle};
use crate::resource::ResourceError;

/// The characters of font 0 at the two ends of a list.
const UP_ARROW: u8 = 0x18;
const DOWN_ARROW: u8 = 0x19;
const ARROW_HEIGHT: i16 = 10;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct ControlState: u16 {
        const ENABLED = 0x01;
        /// Only scripts look at this.
        const DISABLED = 0x04;
        const SELECTED = 0x08;
        /// An icon has a line round it.
        const FRAMED = 0x20;
    }
}

/// What every kind of control has.
#[derive(Clone, Copy, Debug, Default)]
pub struct Control {
    /// In the current port.
    pub rect: Rect,
    pub state: ControlState,
    /// `None` is the port's.
    pub font: Option<u16>,
}

impl Control {
    pub(super) fn is_selected(&self) -> bool {
        self.state.contains(ControlState::SELECTED)
    }
}

/// The part of a list that has not scrolled off the top.
#[derive(Clone, Copy, Debug)]
pub struct ListRows<'a> {
    pub entries: &'a [Vec<u8>],
    /// The entry under the cursor, if the list has one in view.
    pub chosen: Option<usize>,
}

impl Graphics {
    pub(super) fn control_canvas(&mut self, control: Control) -> Canvas<'_> {
        let port = *self.ports.current();
        self.canvas_for(Port {
            font: control.font.unwrap_or(port.font),
            ..port
        })
    }

    /// Drawing text moves the pen, and a later Display with no place carries on from there.
    fn write<T>(
        &mut self,
        control: Control,
        draw: impl FnOnce(&mut Canvas) -> Result<T, ResourceError>,
    ) -> Result<T, ResourceError> {
        let mut canvas = self.control_canvas(control);
        let result = draw(&mut canvas)?;
        self.ports.current_mut().pen_position = canvas.port.pen_position;
        Ok(result)
    }

    pub(super) fn draw_control_text(
        &mut self,
        control: Control,
        text: &[u8],
        rect: Rect,
        style: TextStyle,
    ) -> Result<Vec<Rect>, ResourceError> {
        self.note_text(control.rect, text);
        self.write(control, |canvas| canvas.draw_text(text, rect, style))
    }

    pub fn draw_button(&mut self, control: Control, text: &[u8]) -> Result<(), ResourceError> {
        let outside = control.rect.grown(1);
        self.canvas().erase(outside);
        self.canvas().frame(outside);
        let greyed = !control.state.contains(ControlState::ENABLED);
        let style = TextStyle {
            greyed,
            ..TextStyle::CENTRED
        };
        self.draw_control_text(control, text, control.rect.grown(-1), style)?;
        if !greyed {
            self.note_button(control.rect);
        }
        if control.is_selected() {
            self.canvas().frame(control.rect);
        }
        self.show_if_valid(outside);
        Ok(())
    }

    /// Returns where its references are.
    pub fn draw_label(
        &mut self,
        control: Control,
        text: &[u8],
        alignment: Alignment,
    ) -> Result<Vec<Rect>, ResourceError> {
        self.canvas().erase(control.rect.grown(1));
        let references = self.draw_control_text(
            control,
            text,
            control.rect,
            TextStyle {
                alignment,
                greyed: false,
            },
        )?;
        if control.state.contains(ControlState::ENABLED) {
            self.note_button(control.rect);
        }
        if control.is_selected() {
            self.canvas().frame(control.rect);
        }
        self.show_if_valid(control.rect);
        Ok(references)
    }

    pub fn draw_icon(
        &mut self,
        control: Control,
        cel: CelId,
        priority: u8,
    ) -> Result<(), ResourceError> {
        let corner = (control.rect.left, control.rect.top);
        self.draw_cel((cel, Scale::FULL), corner, priority)?;
        if control.state.contains(ControlState::FRAMED) {
            self.canvas().frame(control.rect);
        }
        self.show_if_valid(control.rect);
        Ok(())
    }

    pub fn draw_list(&mut self, control: Control, rows: ListRows) -> Result<(), ResourceError> {
        let outside = control.rect.grown(1);
        let [.., top_end, bottom_end] = outside.border(ARROW_HEIGHT);
        let middle = Rect {
            top: top_end.bottom,
            bottom: bottom_end.top,
            ..outside
        };
        self.write(
            Control {
                font: Some(0),
                ..control
            },
            |canvas| {
                canvas.erase(control.rect);
                canvas.frame(outside);
                canvas.frame(middle);
                canvas.draw_text(&[UP_ARROW], top_end.moved(0, 1), TextStyle::CENTRED)?;
                canvas.draw_text(&[DOWN_ARROW], bottom_end, TextStyle::CENTRED)
            },
        )?;

        let height = i16::from(self.control_canvas(control).font()?.line_height);
        let Rect { left, top, .. } = middle.grown(-1);
        let mut row = Rect::sized(left, top, control.rect.width(), height);
        for (index, entry) in rows.entries.iter().enumerate() {
            self.canvas().erase(row);
            self.write(control, |canvas| {
                canvas.draw_characters(entry.iter().copied(), row.left, row.top, false)
            })?;
            if rows.chosen == Some(index) {
                self.canvas().invert(row);
            }
            self.note_text(row, entry);
            row = row.moved(0, height);
            if row.bottom > control.rect.bottom.saturating_sub(height) {
                break;
            }
        }
        self.show_if_valid(outside);
        Ok(())
    }

    /// Inverts a control, as while the mouse button is held down on it.
    pub fn highlight(&mut self, rect: Rect) {
        let mut canvas = self.canvas();
        canvas.invert(rect);
        canvas.show(rect);
    }
}
