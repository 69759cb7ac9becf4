//! How text is set: its font, and in SCI1.1 the codes between bars that change font and colour.

use serde::{Deserialize, Serialize};

use super::Art;
use crate::resource::font::Font;
use crate::resource::{Edition, ResourceError};

const BAR: u8 = b'|';

/// What `|c0|`, `|f0|` and so on stand for. `|c|` and `|f|` go back to the text's own.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct TextCodes {
    pub colours: Vec<u8>,
    pub fonts: Vec<u16>,
}

/// The state at some point of a text.
#[derive(Clone, Copy)]
pub struct Face<'a> {
    pub font: &'a Font,
    /// `None` is the pen's.
    pub colour: Option<u8>,
    /// How many `|r|` have gone by. Each pair goes round a reference.
    pub marks: usize,
    first_font: &'a Font,
    codes: Option<(&'a TextCodes, &'a Art)>,
}

impl<'a> Face<'a> {
    /// As in SCI0, where a bar is a character like any other.
    pub fn plain(font: &'a Font) -> Self {
        Self {
            font,
            colour: None,
            marks: 0,
            first_font: font,
            codes: None,
        }
    }

    pub fn new(art: &'a Art, codes: &'a TextCodes, font: u16) -> Result<Self, ResourceError> {
        Ok(Self {
            codes: (art.edition() == Edition::Sci11).then_some((codes, art)),
            ..Self::plain(art.font(font)?)
        })
    }

    /// In SCI0 a word that is too long for its line keeps the character that reaches the edge.
    pub(super) fn overruns(&self) -> bool {
        self.codes.is_none()
    }

    /// Takes the next character off `text`, and obeys the codes before it.
    pub(super) fn next(&mut self, text: &mut &[u8]) -> Option<u8> {
        loop {
            let character = *text.split_off_first()?;
            let Some((codes, art)) = self.codes.filter(|_| character == BAR) else {
                return Some(character);
            };
            let mut parts = text.splitn(2, |&byte| byte == BAR);
            self.obey(parts.next()?, codes, art);
            *text = parts.next().unwrap_or_default();
        }
    }

    /// A code that stands for nothing changes nothing.
    fn obey(&mut self, code: &[u8], codes: &TextCodes, art: &'a Art) {
        let digits = code.iter().skip(1).take_while(|byte| byte.is_ascii_digit());
        let number = digits.fold(None, |number: Option<usize>, digit| {
            let tens = number.unwrap_or(0).saturating_mul(10);
            Some(tens.saturating_add(usize::from(digit - b'0')))
        });
        match (code.first(), number) {
            (Some(b'c'), None) => self.colour = None,
            (Some(b'c'), Some(number)) => {
                self.colour = codes.colours.get(number).copied().or(self.colour);
            }
            (Some(b'f'), None) => self.font = self.first_font,
            (Some(b'f'), Some(number)) => {
                let font = codes.fonts.get(number).and_then(|&id| art.font(id).ok());
                self.font = font.unwrap_or(self.font);
            }
            (Some(b'r'), _) => self.marks += 1,
            _ => {}
        }
    }

    /// What the player reads.
    pub(super) fn without_codes(mut self, mut text: &[u8]) -> Vec<u8> {
        std::iter::from_fn(|| self.next(&mut text)).collect()
    }
}
