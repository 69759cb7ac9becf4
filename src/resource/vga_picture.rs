//! SCI1.1 pictures: a [cel](super::vga_cel) with its palette, then [commands](super::picture) that draw the masks.
//!
//! ```text
//! u16 $26; at 3 the number of bands, 14; at 4 whether there is a cel;
//! u32 offsets of the commands at 16, the palette at 28 and the cel's record at 32;
//! at 40 a u16 first row for each band, then the cel's priority
//! ```
//! A picture that opens with any other word is all commands.

use super::palette::Palette;
use super::picture::{self, BAND_COUNT, Bitmap, Command, HEIGHT, Point, WIDTH, op};
use super::view::{Cel, MAX_PIXELS};
use super::writer::Writer;
use super::{FormatError, Reader, vga_cel};

/// The colour of the cleared screen. A picture's cel never draws it.
pub const WHITE: u8 = 255;

const MARK: u16 = 0x26;
const HAS_CEL: usize = 4;
const COMMANDS_LENGTH: usize = 12;
const COMMANDS_OFFSET: usize = 16;
const PALETTE_OFFSET: usize = 28;
const CEL_OFFSET: usize = 32;
const BANDS: usize = 40;
/// A picture's record of its cel is longer than a view's.
const CEL_RECORD_SIZE: usize = vga_cel::RECORD_SIZE + 6;

/// Decodes a whole picture. Its palette, cel and bands become commands like the rest.
pub fn read(bytes: &[u8]) -> Result<Vec<Command>, FormatError> {
    if Reader::new(bytes).u16() != Ok(MARK) {
        return picture::read_commands(Reader::new(bytes), true);
    }
    let offset = |at| Ok(Reader::at(bytes, at).u32()? as usize);
    let mut table = Reader::at(bytes, BANDS);
    let rows = table.words(BAND_COUNT)?;
    let mut commands = Vec::new();
    if bytes[HAS_CEL] != 0 {
        let cel = vga_cel::read(bytes, offset(CEL_OFFSET)?, Some(WHITE), &mut { MAX_PIXELS })?;
        commands.extend([
            Command::Colours(Palette::read_embedded(bytes, offset(PALETTE_OFFSET)?)),
            Command::Priority(Some(table.u8()? & 0x0F)),
            Command::Cel {
                top_left: Point::default(),
                cel: cel.into(),
            },
            Command::Priority(None),
        ]);
    }
    let rest = Reader::at(bytes, offset(COMMANDS_OFFSET)?);
    commands.extend(picture::read_commands(rest, true)?);
    let first_rows = std::array::from_fn(|band| rows[band] as u8);
    commands.push(Command::PriorityBands(first_rows));
    Ok(commands)
}

/// A finished picture.
#[derive(Clone, Copy, Debug)]
pub struct VgaBitmap<'a> {
    pub planes: &'a Bitmap,
    pub palette: &'a Palette,
    /// The first row of each priority band. Every SCI1.1 picture sets them.
    pub first_rows: [u8; BAND_COUNT],
}

impl VgaBitmap<'_> {
    /// The colours always fit in one resource, but may leave room for only 600 runs of the masks.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        self.write_parts(true, true)
    }

    /// For when [`Self::write`] finds it too large: the colours, and a picture of the masks to draw over them.
    pub fn write_apart(&self) -> Result<[Vec<u8>; 2], FormatError> {
        Ok([
            self.write_parts(true, false)?,
            self.write_parts(false, true)?,
        ])
    }

    fn write_parts(&self, colours: bool, masks: bool) -> Result<Vec<u8>, FormatError> {
        let mut out = Writer::default();
        out.u16(MARK);
        out.bytes(&[16, BAND_COUNT as u8, colours.into()]);
        out.bytes(&[0; BANDS - HAS_CEL - 1]);
        for row in self.first_rows {
            out.u16(row.into());
        }
        out.reserve_words(2);
        if colours {
            let cel = Cel {
                width: WIDTH as u16,
                height: HEIGHT as u16,
                key: WHITE,
                pixels: self.planes.visual.clone(),
                ..Cel::default()
            };
            let record = out.reserve_words(CEL_RECORD_SIZE / 2);
            out.set_long(CEL_OFFSET, record);
            vga_cel::write(&cel, record, &mut out)?;
            out.set_long(PALETTE_OFFSET, out.position());
            out.bytes(&self.palette.write());
        }
        let start = out.position();
        if masks {
            self.planes.write_masks(&mut out)?;
        } else {
            out.u8(op::END);
        }
        out.set_long(COMMANDS_OFFSET, start);
        out.set_long(COMMANDS_LENGTH, out.position() - start);
        out.finish()
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    const ROWS: [u8; BAND_COUNT] = [5, 9, 20, 30, 40, 50, 60, 70, 80, 90, 99, 110, 150, 180];

    fn bitmap<'a>(planes: &'a Bitmap, palette: &'a Palette) -> VgaBitmap<'a> {
        VgaBitmap {
            planes,
            palette,
            first_rows: ROWS,
        }
    }

    #[test]
    fn noise_fits_with_a_full_palette_and_ragged_masks_go_apart() {
        let mut planes = Bitmap {
            visual: Vec::from_iter((0..WIDTH * HEIGHT).map(|index| (index * 7) as u8)),
            ..Bitmap::default()
        };
        let palette = Palette::from_iter((0..=255).map(|index| (index, [index; 3])));
        let commands = read(&bitmap(&planes, &palette).write().unwrap()).unwrap();
        assert_eq!(commands[0], Command::Colours(palette.clone()));
        assert!(matches!(&commands[2], Command::Cel { cel, .. } if cel.pixels == planes.visual));
        assert_eq!(commands.last(), Some(&Command::PriorityBands(ROWS)));

        planes.priority[..2000].copy_from_slice(&[1, 2].repeat(1000));
        assert!(bitmap(&planes, &palette).write().is_err());
        let lines = bitmap(&planes, &palette)
            .write_apart()
            .unwrap()
            .map(|part| {
                let is_line = |command: &Command| matches!(command, Command::Line(..));
                read(&part).unwrap().into_iter().filter(is_line).count()
            });
        assert_eq!(lines, [0, 2000]);
    }

    proptest! {
        #![proptest_config(ProptestConfig::with_cases(64))]
        #[test]
        fn a_damaged_picture_gives_whole_cels_or_an_error(at in 0..120usize, byte: u8) {
            let mut bytes = bitmap(&Bitmap::default(), &Palette::default()).write().unwrap();
            bytes[at] = byte;
            for command in read(&bytes).unwrap_or_default() {
                if let Command::Cel { cel, .. } = command {
                    prop_assert_eq!(cel.pixels.len(), cel.area());
                }
            }
        }
    }
}
