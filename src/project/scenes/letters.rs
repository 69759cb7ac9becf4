//! The codes of a scene's characters, and their glyphs.

use std::collections::BTreeMap;

use super::outlines::Outlines;
use crate::project::generated;
use crate::resource::font::{Font, Glyph};

/// A character that the font lacks has a code from here up.
const FIRST_FOREIGN: usize = 256;
/// In a literal it is two bytes: one from here up, and one from 128 up.
const FIRST_LEAD: usize = 14;
/// Chinese cannot be read any smaller.
const SMALLEST_EM: usize = 12;

pub struct Alphabet<'a> {
    pub font: &'a Font,
    /// The characters that the font lacks, in the order of their codes.
    pub foreign: Vec<char>,
    codes: BTreeMap<char, usize>,
}

impl<'a> Alphabet<'a> {
    pub fn new(font: &'a Font) -> Self {
        Alphabet {
            font,
            foreign: Vec::new(),
            codes: BTreeMap::new(),
        }
    }

    pub fn codes(&mut self, text: &str) -> Vec<usize> {
        let mut codes = Vec::new();
        for character in text.chars().filter(|&character| character != '\r') {
            let bytes = generated::encode(character.encode_utf8(&mut [0; 4]), |_| 0);
            let is_drawn = |&byte: &u8| {
                let glyph = self.font.glyphs.get(usize::from(byte));
                byte != 0 && (byte.is_ascii() || glyph.is_some_and(|glyph| glyph.width > 0))
            };
            if bytes.iter().all(is_drawn) {
                codes.extend(bytes.into_iter().map(usize::from));
                continue;
            }
            codes.push(*self.codes.entry(character).or_insert_with(|| {
                self.foreign.push(character);
                FIRST_FOREIGN + self.foreign.len() - 1
            }));
        }
        codes
    }

    /// For the library's `SceneText`.
    pub fn literal(&mut self, text: &str) -> String {
        let mut bytes = Vec::new();
        for code in self
            .codes(text)
            .into_iter()
            .take(super::limits::ARGUMENT_LETTERS)
        {
            match code.checked_sub(FIRST_FOREIGN) {
                Some(rank) => {
                    bytes.extend([FIRST_LEAD + rank / 128, 128 + rank % 128].map(|byte| byte as u8))
                }
                None => bytes.push(code as u8),
            }
        }
        generated::literal_of_bytes(&bytes)
    }

    pub fn foreign_character(&self, code: usize) -> Option<char> {
        self.foreign.get(code.checked_sub(FIRST_FOREIGN)?).copied()
    }

    /// Of a line that is so many times the font's size.
    pub fn height(&self, times: usize, has_foreign: bool) -> usize {
        let own = usize::from(self.font.line_height) * times;
        if has_foreign {
            own.max(SMALLEST_EM)
        } else {
            own
        }
    }

    /// The width, and the ink row by row. A character that no font has is a box.
    pub fn glyph(
        &self,
        code: usize,
        times: usize,
        height: usize,
        outlines: &Outlines,
    ) -> (usize, Vec<bool>) {
        let draw = |width: usize, is_ink: &dyn Fn(usize, usize) -> bool| {
            (
                width,
                Vec::from_iter((0..width * height).map(|at| is_ink(at % width, at / width))),
            )
        };
        let Some(character) = self.foreign_character(code) else {
            let blank = Glyph::default();
            let glyph = self.font.glyphs.get(code).unwrap_or(&blank);
            let (width, top) = (usize::from(glyph.width), height - self.height(times, false));
            return draw((width * times).max(1), &|x, y| {
                let at = y.checked_sub(top).map(|y| y / times * width + x / times);
                at.and_then(|at| glyph.pixels.get(at)) == Some(&true)
            });
        };
        if let Some(outline) = outlines.get(&character) {
            return outline.glyph(height);
        }
        let last = height - 3;
        draw(height, &|x, y| {
            x.min(y) >= 1 && x.max(y) <= last && (x.min(y) == 1 || x.max(y) == last)
        })
    }
}
