//! Measuring, wrapping and drawing text. A character is one byte.

use super::{Canvas, Face, Rect};
use crate::resource::ResourceError;
use crate::resource::font::Font;

/// Where text wraps when a script leaves the choice to the interpreter.
const DEFAULT_WIDTH: i16 = 192;
/// Pixels of text on one canvas: over a hundred screens. With huge glyphs, more could take minutes.
const MOST_WRITTEN: usize = 1 << 23;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Alignment {
    #[default]
    Left,
    Centre,
    Right,
}

impl From<i16> for Alignment {
    fn from(code: i16) -> Self {
        match code {
            1 => Self::Centre,
            -1 => Self::Right,
            _ => Self::Left,
        }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct TextStyle {
    pub alignment: Alignment,
    /// Only every other pixel is drawn.
    pub greyed: bool,
}

impl TextStyle {
    pub const CENTRED: Self = Self {
        alignment: Alignment::Centre,
        greyed: false,
    };
}

fn is_line_break(character: u8) -> bool {
    matches!(character, b'\n' | b'\r')
}

fn glyph_width(font: &Font, character: u8) -> i16 {
    font.glyphs
        .get(usize::from(character))
        .map_or(0, |glyph| glyph.width.into())
}

/// The width and height of `text` set on one line. Leaves `face` as it is at the end.
fn measure(face: &mut Face, mut text: &[u8]) -> (i16, i16) {
    let (mut width, mut height) = (0_i16, 0);
    while let Some(character) = face.next(&mut text) {
        height = face.font.line_height.max(height);
        if !is_line_break(character) {
            width = width.saturating_add(glyph_width(face.font, character));
        }
    }
    (width, height.into())
}

/// The width of `text` set on one line, with no codes.
pub fn width(font: &Font, text: &[u8]) -> i16 {
    measure(&mut Face::plain(font), text).0
}

/// The (width, height) of `text`. It wraps at a positive `limit`, which is then its width;
/// at 192 if `limit` is 0; and not at all if it is negative.
pub fn size(mut face: Face, text: &[u8], limit: i16) -> (i16, i16) {
    if limit < 0 {
        return measure(&mut face, text);
    }
    let lines = wrap(face, text, if limit == 0 { DEFAULT_WIDTH } else { limit });
    let (widest, height) = lines.fold((0, 0), |(widest, height), line| {
        (line.width.max(widest), line.height.saturating_add(height))
    });
    match limit {
        0 => (widest.min(DEFAULT_WIDTH), height),
        _ => (limit, height),
    }
}

/// The lines of a text with no codes.
pub fn lines<'a>(font: &Font, text: &'a [u8], limit: i16) -> impl Iterator<Item = &'a [u8]> {
    wrap(Face::plain(font), text, limit).map(|line| line.text)
}

struct Line<'a> {
    text: &'a [u8],
    width: i16,
    height: i16,
}

fn wrap<'a>(mut face: Face, mut rest: &'a [u8], limit: i16) -> impl Iterator<Item = Line<'a>> {
    std::iter::from_fn(move || {
        let text;
        (text, rest) = split_line(face, rest, limit);
        let (width, height) = measure(&mut face, text);
        (!text.is_empty()).then_some(Line {
            text,
            width,
            height,
        })
    })
}

/// The first line, with its line break if it has one, and the rest.
fn split_line<'a>(mut face: Face, text: &'a [u8], limit: i16) -> (&'a [u8], &'a [u8]) {
    let (mut rest, mut used, mut last_space) = (text, 0, None);
    while let Some(character) = face.next(&mut rest) {
        let index = text.len() - rest.len() - 1;
        if is_line_break(character) {
            return text.split_at(index + 1 + usize::from(text[index..].starts_with(b"\r\n")));
        }
        if character == b' ' && index > 0 {
            last_space = Some(index);
        }
        used = glyph_width(face.font, character).saturating_add(used);
        match last_space {
            Some(space) if used > limit => {
                let spaces = text[space..].iter().take_while(|&&next| next == b' ');
                return (&text[..space], &text[space + spaces.count()..]);
            }
            None if used >= limit && face.overruns() => return text.split_at(index + 1),
            None if used > limit => return text.split_at(index),
            _ => {}
        }
    }
    (text, &[])
}

impl<'a> Canvas<'a> {
    pub fn font(&self) -> Result<&'a Font, ResourceError> {
        self.art.font(self.port.font)
    }

    /// Wraps `text` to the width of `rect`. Only the edge of the screen cuts it off.
    /// Returns where on the screen its references are.
    pub fn draw_text(
        &mut self,
        text: &[u8],
        rect: Rect,
        style: TextStyle,
    ) -> Result<Vec<Rect>, ResourceError> {
        let mut face = Face::new(self.art, self.codes, self.port.font)?;
        let (mut y, mut marks) = (rect.top, Vec::new());
        for mut line in wrap(face, text, rect.width()) {
            let spare = rect.width().saturating_sub(line.width);
            let indent = match style.alignment {
                Alignment::Left => 0,
                Alignment::Centre => spare / 2,
                Alignment::Right => spare,
            };
            self.port.pen_position = (rect.left.saturating_add(indent), y);
            loop {
                let character = face.next(&mut line.text);
                let (x, height) = (self.port.pen_position.0, face.font.line_height.into());
                marks.resize(face.marks, Rect::sized(x, y, 0, height));
                match character {
                    None => break,
                    Some(character) if is_line_break(character) => {}
                    Some(character) => self.draw_character(face, character, style.greyed),
                }
            }
            y = y.saturating_add(line.height);
        }
        let between = |&[start, end]: &[Rect; 2]| {
            (self.port).to_screen(Rect::new(start.left, start.top, end.right, end.bottom))
        };
        Ok(marks.as_chunks().0.iter().map(between).collect())
    }

    /// Draws on one line from (x, y), with no codes, and leaves the pen after the last character.
    pub fn draw_characters(
        &mut self,
        characters: impl IntoIterator<Item = u8>,
        x: i16,
        y: i16,
        greyed: bool,
    ) -> Result<(), ResourceError> {
        let face = Face::plain(self.font()?);
        self.port.pen_position = (x, y);
        for character in characters {
            self.draw_character(face, character, greyed);
        }
        Ok(())
    }

    fn draw_character(&mut self, face: Face, character: u8, greyed: bool) {
        let Some(glyph) = face.font.glyphs.get(usize::from(character)) else {
            return;
        };
        let (x, y) = self.port.pen_position;
        let cell =
            (self.port).to_screen(Rect::sized(x, y, glyph.width.into(), glyph.height.into()));
        let colour = face.colour.unwrap_or(self.port.pen);
        self.written += glyph.pixels.len();
        let rows = glyph.rows().take_while(|_| self.written <= MOST_WRITTEN);
        for (y, row) in (cell.top..cell.bottom).zip(rows) {
            for (x, &ink) in (cell.left..cell.right).zip(row) {
                // The grey pattern starts afresh with each character.
                if ink && !(greyed && (x ^ cell.left ^ y) & 1 == 0) {
                    self.screen.visual.set(x, y, colour);
                }
            }
        }
        self.port.pen_position.0 = x.saturating_add(glyph.width.into());
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resource::font::Glyph;

    fn font() -> Font {
        let glyph = Glyph {
            width: 10,
            ..Glyph::default()
        };
        Font {
            line_height: 8,
            glyphs: vec![glyph; 128],
        }
    }

    fn wrapped(text: &str, limit: i16) -> Vec<&str> {
        lines(&font(), text.as_bytes(), limit)
            .map(|line| str::from_utf8(line).unwrap())
            .collect()
    }

    #[test]
    fn text_wraps_at_the_last_space_that_fits() {
        assert_eq!(wrapped("ab cd   ef g", 50), ["ab cd", "ef g"]);
    }

    #[test]
    fn every_kind_of_line_break_ends_a_line() {
        assert_eq!(
            wrapped("a\r\nb\n\nc\rd", 90),
            ["a\r\n", "b\n", "\n", "c\r", "d"]
        );
    }

    #[test]
    fn a_long_word_is_cut_even_when_nothing_fits() {
        assert_eq!(wrapped("abcde", 25), ["abc", "de"]);
        assert_eq!(wrapped("ab", 1), ["a", "b"]);
    }

    #[test]
    fn the_limit_decides_the_size() {
        let text = b"a word or two, and then some";
        let sizes = [-1, 0, 100].map(|limit| size(Face::plain(&font()), text, limit));
        assert_eq!(sizes, [(280, 8), (180, 16), (100, 24)]);
    }
}
