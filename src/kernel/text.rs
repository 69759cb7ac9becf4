//! TextSize, TextColors, TextFonts, Display and DrawStatus.

use super::{Devices, strings};
use crate::gfx::palette::{BLACK, white};
use crate::gfx::{DisplayOptions, text};
use crate::vm::{Call, Cause, Outcome, Reply, Slip, Value};

/// What may follow Display's text, each with its own arguments.
#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum DisplayParameter {
    Position = 100,
    Alignment,
    Colour,
    Background,
    Greyed,
    Font,
    Width,
    SaveUnder,
    Restore,
    Unseen = 121,
}

impl Devices {
    /// `(TextSize rect text font [width])`: fills in top, left, bottom and right.
    pub(super) fn text_size(&self, call: &mut Call<'_>) -> Outcome {
        let font = match call.int(2) {
            -1 => self.graphics.ports.current().font,
            font => font as u16,
        };
        let (width, height) = match &call.string(1)?[..] {
            [] => (0, 0),
            text => text::size(self.graphics.face(font)?, text, call.int(3)),
        };
        call.heap
            .write_words(call.pointer(0)?, &[0, 0, height, width].map(Value::from))?;
        Ok(Reply::Nothing)
    }

    pub(super) fn text_colours(&mut self, call: &Call<'_>) -> Outcome {
        let colours = (0..call.count()).map(|position| call.int(position) as u8);
        self.graphics.text_codes.colours = colours.collect();
        Ok(Reply::Nothing)
    }

    pub(super) fn text_fonts(&mut self, call: &Call<'_>) -> Outcome {
        let fonts = (0..call.count()).map(|position| call.unsigned(position));
        self.graphics.text_codes.fonts = fonts.collect();
        Ok(Reply::Nothing)
    }

    /// `(Display text parameters...)`: the handle of what is under the text, if that was saved.
    pub(super) fn display(&mut self, call: &Call<'_>) -> Outcome {
        let mut first = 0;
        let text = strings::next_text(call, &mut first)?;
        let mut arguments = (first..call.count()).map(|position| call.int(position));
        let (mut options, mut has_junk) = (DisplayOptions::default(), false);
        while let Some(code) = arguments.next() {
            let mut next = || arguments.next().unwrap_or(0);
            let given = |value: i16| (value != -1).then_some(value);
            match DisplayParameter::from_repr(code) {
                Some(DisplayParameter::Position) => options.position = Some((next(), next())),
                Some(DisplayParameter::Alignment) => options.style.alignment = next().into(),
                Some(DisplayParameter::Colour) => options.colour = next() as u8,
                Some(DisplayParameter::Background) => {
                    options.background = given(next()).map(|colour| colour as u8)
                }
                Some(DisplayParameter::Greyed) => options.style.greyed = next() != 0,
                Some(DisplayParameter::Font) => {
                    options.font = given(next()).map(|font| font as u16)
                }
                Some(DisplayParameter::Width) => options.width = Some(next()),
                Some(DisplayParameter::SaveUnder) => options.save_under = true,
                Some(DisplayParameter::Unseen) => options.unseen = true,
                Some(DisplayParameter::Restore) => {
                    self.restore_display(next() as u16)?;
                    break;
                }
                None => has_junk = true,
            }
        }
        let handle = self.graphics.display(&text, options)?;
        // A slip makes the result 0, which must not cost the script its handle.
        if has_junk && handle == 0 {
            return Err(Slip::Misuse("Display skips a parameter that it does not know").into());
        }
        Reply::value(handle)
    }

    fn restore_display(&mut self, handle: u16) -> Result<(), Cause> {
        if let Some(area) = self
            .graphics
            .saved_bits
            .restore(&mut self.graphics.screen, handle)
        {
            self.redraw(area)?;
        }
        Ok(())
    }

    /// `(DrawStatus text [pen [paper]])`. With 0 for the text, it does nothing.
    pub(super) fn draw_status(&mut self, call: &Call<'_>) -> Outcome {
        if !call.value(0).is_null() {
            let colour = |position, default| {
                call.optional(position)
                    .map_or(default, |colour| colour as u8)
            };
            let paper = colour(2, white(self.graphics.art.edition()));
            (self.graphics).draw_status(&call.string(0)?, colour(1, BLACK), paper)?;
        }
        Ok(Reply::Nothing)
    }
}
