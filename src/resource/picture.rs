//! Pictures as a list of drawing commands for the visual, priority and control planes.
//!
//! A byte from $F0 up is an opcode. Most opcodes take operands until the next such byte.
//! An SCI0 picture is nothing else; SCI1.1 has [a bitmap](super::vga_picture) before it.

use super::palette::{OLD_HEADER_SIZE, Palette};
use super::vga_cel;
use super::view::{Cel, MAX_PIXELS, spend};
use super::writer::Writer;
use super::{FormatError, Reader};

pub const WIDTH: usize = 320;
pub const HEIGHT: usize = 190;
/// A picture has four palettes of this many entries, and an entry is a pair of colours.
pub const PALETTE_SIZE: usize = 40;
/// Priorities 1 to 14 each have a band of rows.
pub const BAND_COUNT: usize = 14;
const WHITE: u8 = 15;

pub(super) mod op {
    pub const SET_COLOUR: u8 = 0xF0;
    pub const NO_COLOUR: u8 = 0xF1;
    pub const SET_PRIORITY: u8 = 0xF2;
    pub const NO_PRIORITY: u8 = 0xF3;
    pub const SHORT_DABS: u8 = 0xF4;
    pub const MEDIUM_LINES: u8 = 0xF5;
    pub const LONG_LINES: u8 = 0xF6;
    pub const SHORT_LINES: u8 = 0xF7;
    pub const FILL: u8 = 0xF8;
    pub const SET_BRUSH: u8 = 0xF9;
    pub const LONG_DABS: u8 = 0xFA;
    pub const SET_CONTROL: u8 = 0xFB;
    pub const NO_CONTROL: u8 = 0xFC;
    pub const MEDIUM_DABS: u8 = 0xFD;
    pub const EXTENDED: u8 = 0xFE;
    pub const END: u8 = 0xFF;
}

mod extended {
    pub const PALETTE_ENTRIES: u8 = 0;
    pub const PALETTE: u8 = 1;
    pub const MONO_PALETTE: u8 = 2;
    pub const MONO_COLOUR: u8 = 3;
    pub const MONO_NO_COLOUR: u8 = 4;
    pub const MONO_DIRECT_COLOUR: u8 = 5;
    pub const MONO_NO_DIRECT_COLOUR: u8 = 6;
    pub const CEL: u8 = 7;
    pub const PRIORITY_BANDS: u8 = 8;
}

/// In 256 colours the extended opcodes are others.
mod extended_vga {
    pub const UNUSED: u8 = 0;
    pub const CEL: u8 = 1;
    pub const PALETTE: u8 = 2;
    pub const EQUAL_BANDS: u8 = 3;
    pub const PRIORITY_BANDS: u8 = 4;
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i16,
    pub y: i16,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Brush {
    /// 0 to 7: about the radius.
    pub size: u8,
    pub square: bool,
    /// Paints only the pixels that a dab's texture picks.
    pub spray: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Command {
    /// Picks a palette entry, counted through all four palettes, or stops drawing on the plane.
    /// In 256 colours it is the colour itself.
    Colour(Option<u8>),
    Priority(Option<u8>),
    Control(Option<u8>),
    Line(Point, Point),
    Fill(Point),
    Dab {
        at: Point,
        brush: Brush,
        texture: u8,
    },
    /// `pair` has a colour in each nibble.
    PaletteEntry {
        index: usize,
        pair: u8,
    },
    Cel {
        top_left: Point,
        cel: Box<Cel>,
    },
    /// The first row of each band.
    PriorityBands([u8; BAND_COUNT]),
    /// Bands of one height between two rows.
    EqualBands {
        top: i16,
        bottom: i16,
    },
    Colours(Palette),
}

/// Decodes a whole picture. Commands for monochrome displays are left out.
pub fn read(bytes: &[u8]) -> Result<Vec<Command>, FormatError> {
    read_commands(Reader::new(bytes), false)
}

pub(super) fn read_commands(reader: Reader, is_vga: bool) -> Result<Vec<Command>, FormatError> {
    let mut decoder = Decoder {
        reader,
        is_vga,
        pixels_left: MAX_PIXELS,
        brush: Brush::default(),
        commands: Vec::new(),
    };
    loop {
        match decoder.reader.u8()? {
            op::END => return Ok(decoder.commands),
            opcode => decoder.decode(opcode)?,
        }
    }
}

/// How a point after the first of a chain is stored.
#[derive(Clone, Copy)]
enum Stride {
    /// One byte: a sign and three bits for x, then the same for y.
    Short,
    /// A sign and seven bits for y, then x in two's complement.
    Medium,
    /// Three bytes, absolute: the high nibbles of x and y, then their low bytes.
    Long,
}

struct Decoder<'a> {
    reader: Reader<'a>,
    is_vga: bool,
    pixels_left: usize,
    brush: Brush,
    commands: Vec<Command>,
}

impl Decoder<'_> {
    fn decode(&mut self, opcode: u8) -> Result<(), FormatError> {
        let command = match opcode {
            op::SET_COLOUR => Command::Colour(Some(self.reader.u8()?)),
            op::NO_COLOUR => Command::Colour(None),
            op::SET_PRIORITY => Command::Priority(Some(self.reader.u8()? & 0x0F)),
            op::NO_PRIORITY => Command::Priority(None),
            op::SET_CONTROL => Command::Control(Some(self.reader.u8()? & 0x0F)),
            op::NO_CONTROL => Command::Control(None),
            op::SHORT_LINES => return self.lines(Stride::Short),
            op::MEDIUM_LINES => return self.lines(Stride::Medium),
            op::LONG_LINES => return self.lines(Stride::Long),
            op::SHORT_DABS => return self.dabs(Stride::Short),
            op::MEDIUM_DABS => return self.dabs(Stride::Medium),
            op::LONG_DABS if !self.has_operand() => return Ok(()),
            op::LONG_DABS => return self.dabs(Stride::Long),
            op::FILL => return self.fills(),
            op::SET_BRUSH => return self.set_brush(),
            op::EXTENDED if self.is_vga => return self.extended_vga(),
            op::EXTENDED => return self.extended(),
            _ => return Err(self.reader.invalid("an opcode is missing")),
        };
        self.commands.push(command);
        Ok(())
    }

    fn has_operand(&self) -> bool {
        self.reader.peek().is_some_and(|byte| byte < op::SET_COLOUR)
    }

    fn point(&mut self) -> Result<Point, FormatError> {
        let (high, x, y) = (self.reader.u8()?, self.reader.u8()?, self.reader.u8()?);
        Ok(Point {
            x: i16::from_le_bytes([x, high >> 4]),
            y: i16::from_le_bytes([y, high & 0x0F]),
        })
    }

    fn point_after(&mut self, last: Point, stride: Stride) -> Result<Point, FormatError> {
        let signed = |bits: u8, sign: u8| {
            let size = i16::from(bits & (sign - 1));
            if bits & sign == 0 { size } else { -size }
        };
        let (dx, dy) = match stride {
            Stride::Long => return self.point(),
            Stride::Medium => {
                let dy = signed(self.reader.u8()?, 0x80);
                (i16::from(self.reader.i8()?), dy)
            }
            Stride::Short => {
                let both = self.reader.u8()?;
                (signed(both >> 4, 0x08), signed(both, 0x08))
            }
        };
        Ok(Point {
            x: last.x.wrapping_add(dx),
            y: last.y.wrapping_add(dy),
        })
    }

    fn lines(&mut self, stride: Stride) -> Result<(), FormatError> {
        let mut from = self.point()?;
        while self.has_operand() {
            let to = self.point_after(from, stride)?;
            self.commands.push(Command::Line(from, to));
            from = to;
        }
        Ok(())
    }

    fn dabs(&mut self, stride: Stride) -> Result<(), FormatError> {
        let mut last = None;
        while last.is_none() || self.has_operand() {
            let texture = if self.brush.spray {
                self.reader.u8()? >> 1
            } else {
                0
            };
            let at = match last {
                Some(last) => self.point_after(last, stride)?,
                None => self.point()?,
            };
            self.commands.push(Command::Dab {
                at,
                brush: self.brush,
                texture,
            });
            last = Some(at);
        }
        Ok(())
    }

    fn fills(&mut self) -> Result<(), FormatError> {
        while self.has_operand() {
            let seed = self.point()?;
            self.commands.push(Command::Fill(seed));
        }
        Ok(())
    }

    fn set_brush(&mut self) -> Result<(), FormatError> {
        let code = self.reader.u8()?;
        self.brush = Brush {
            size: code & 0x07,
            square: code & 0x10 != 0,
            spray: code & 0x20 != 0,
        };
        Ok(())
    }

    fn extended(&mut self) -> Result<(), FormatError> {
        match self.reader.u8()? {
            extended::PALETTE_ENTRIES => {
                while self.has_operand() {
                    let (index, pair) = (self.reader.u8()?.into(), self.reader.u8()?);
                    self.commands.push(Command::PaletteEntry { index, pair });
                }
            }
            extended::PALETTE => {
                let first = usize::from(self.reader.u8()?) * PALETTE_SIZE;
                let entries = (first..).zip(self.reader.take(PALETTE_SIZE)?);
                let commands = entries.map(|(index, &pair)| Command::PaletteEntry { index, pair });
                self.commands.extend(commands);
            }
            extended::MONO_PALETTE => _ = self.reader.take(1 + PALETTE_SIZE)?,
            extended::MONO_COLOUR | extended::MONO_DIRECT_COLOUR => _ = self.reader.u8()?,
            extended::MONO_NO_COLOUR | extended::MONO_NO_DIRECT_COLOUR => {}
            extended::CEL => self.cel()?,
            extended::PRIORITY_BANDS => self.priority_bands()?,
            _ => return Err(self.reader.invalid("an unknown extended opcode ends")),
        }
        Ok(())
    }

    fn extended_vga(&mut self) -> Result<(), FormatError> {
        match self.reader.u8()? {
            extended_vga::UNUSED => {
                while self.has_operand() {
                    self.reader.u8()?;
                }
            }
            extended_vga::CEL => self.cel()?,
            extended_vga::PALETTE => {
                self.reader.take(OLD_HEADER_SIZE)?;
                let palette = Palette::read_bare(&mut self.reader)?;
                self.commands.push(Command::Colours(palette));
            }
            extended_vga::EQUAL_BANDS => {
                let (top, bottom) = (self.reader.i16()?, self.reader.i16()?);
                self.commands.push(Command::EqualBands { top, bottom });
            }
            extended_vga::PRIORITY_BANDS => self.priority_bands()?,
            _ => return Err(self.reader.invalid("an unknown extended opcode ends")),
        }
        Ok(())
    }

    fn cel(&mut self) -> Result<(), FormatError> {
        let top_left = self.point()?;
        let length = self.reader.u16()?;
        let mut body = Reader::new(self.reader.take(length.into())?);
        let mut cel = Box::new(Cel::read_header(&mut body)?);
        spend(&mut self.pixels_left, cel.area(), &self.reader)?;
        // Here a cel's header is a byte longer than in a view.
        body.u8()?;
        if self.is_vga {
            vga_cel::unpack(&mut cel, body, None)?;
        } else {
            cel.read_runs(&mut body)?;
        }
        self.commands.push(Command::Cel { top_left, cel });
        Ok(())
    }

    fn priority_bands(&mut self) -> Result<(), FormatError> {
        let mut rows = [0; BAND_COUNT];
        rows.copy_from_slice(self.reader.take(BAND_COUNT)?);
        self.commands.push(Command::PriorityBands(rows));
        Ok(())
    }
}

/// A finished picture. Each plane holds [`WIDTH`] by [`HEIGHT`] values, row by row. They are
/// from 0 to 15, but for the colours of an SCI1.1 picture.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Bitmap {
    pub visual: Vec<u8>,
    pub priority: Vec<u8>,
    pub control: Vec<u8>,
}

impl Default for Bitmap {
    /// The cleared screen.
    fn default() -> Self {
        let plane = |value| vec![value; WIDTH * HEIGHT];
        Self {
            visual: plane(WHITE),
            priority: plane(0),
            control: plane(0),
        }
    }
}

impl Bitmap {
    /// Stores the colours as one cel, which always fits, and each run of a mask as a line of about
    /// six bytes. Ragged masks over a busy picture can be too much for one resource.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        self.write_with_bands(None)
    }

    /// `first_rows` are those of priority bands that hold until another picture sets its own.
    pub fn write_with_bands(
        &self,
        first_rows: Option<[u8; BAND_COUNT]>,
    ) -> Result<Vec<u8>, FormatError> {
        let mut out = Writer::default();
        if let Some(rows) = first_rows {
            out.bytes(&[op::EXTENDED, extended::PRIORITY_BANDS]);
            out.bytes(&rows);
        }
        check_plane(&self.visual, &out)?;
        self.write_colours(&mut out)?;
        self.write_masks(&mut out)?;
        out.finish()
    }

    /// Ends the picture.
    pub(super) fn write_masks(&self, out: &mut Writer) -> Result<(), FormatError> {
        check_plane(&self.priority, out)?;
        check_plane(&self.control, out)?;
        out.u8(op::NO_COLOUR);
        write_mask(out, &self.priority, op::SET_PRIORITY);
        out.u8(op::NO_PRIORITY);
        write_mask(out, &self.control, op::SET_CONTROL);
        out.bytes(&[op::NO_CONTROL, op::END]);
        Ok(())
    }

    fn write_colours(&self, out: &mut Writer) -> Result<(), FormatError> {
        // White can be the key colour because the cleared screen is white.
        let (width, height, pixels) = (WIDTH as u16, HEIGHT as u16, self.visual.clone());
        let cel = Cel {
            width,
            height,
            dx: 0,
            dy: 0,
            key: WHITE,
            pixels,
        };
        out.bytes(&[op::EXTENDED, extended::CEL]);
        out.bytes(&point_bytes(0, 0));
        let length = out.reserve_words(1);
        let start = out.position();
        cel.write_header(out)?;
        out.u8(0);
        cel.write_runs(out)?;
        out.set_word(length, 0, out.position() - start);
        Ok(())
    }
}

fn check_plane(plane: &[u8], out: &Writer) -> Result<(), FormatError> {
    if plane.len() != WIDTH * HEIGHT || plane.iter().any(|&value| value > 15) {
        return Err(out.invalid("a plane is not 320 by 190 values from 0 to 15"));
    }
    Ok(())
}

fn write_mask(out: &mut Writer, mask: &[u8], select: u8) {
    let mut runs = Vec::new();
    for (y, row) in mask.chunks(WIDTH).enumerate() {
        let mut x = 0;
        for run in row.chunk_by(u8::eq) {
            runs.push((run[0], y, x, run.len() - 1));
            x += run.len();
        }
    }
    runs.retain(|&(value, ..)| value != 0);
    runs.sort_unstable();
    for same_value in runs.chunk_by(|a, b| a.0 == b.0) {
        out.bytes(&[select, same_value[0].0]);
        for &(_, y, x, dx) in same_value {
            write_run(out, x, y, dx);
        }
    }
}

fn write_run(out: &mut Writer, x: usize, y: usize, dx: usize) {
    let (opcode, end): (u8, &[u8]) = match dx {
        0..8 => (op::SHORT_LINES, &[(dx as u8) << 4]),
        8..128 => (op::MEDIUM_LINES, &[0, dx as u8]),
        _ => (op::LONG_LINES, &point_bytes(x + dx, y)),
    };
    out.u8(opcode);
    out.bytes(&point_bytes(x, y));
    out.bytes(end);
}

fn point_bytes(x: usize, y: usize) -> [u8; 3] {
    [(x >> 8 << 4 | y >> 8) as u8, x as u8, y as u8]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn at(x: i16, y: i16) -> Point {
        Point { x, y }
    }

    #[test]
    fn each_stride_has_its_own_signs() {
        let bytes = [
            0xF7, 0x10, 0x22, 0xAC, 0xD9, 0xF5, 0x10, 0x22, 0xAC, 0x85, 0xFB, 0xF6, 0, 1, 2, 0x10,
            0x3F, 4, 0xFF,
        ];
        let lines = [
            Command::Line(at(290, 172), at(285, 171)),
            Command::Line(at(290, 172), at(285, 167)),
            Command::Line(at(1, 2), at(319, 4)),
        ];
        assert_eq!(read(&bytes).unwrap(), lines);
    }

    #[test]
    fn no_texture_up_to_119_is_taken_for_an_opcode() {
        let brush = Brush {
            size: 3,
            square: false,
            spray: true,
        };
        for texture in 0..120 {
            let dab = [texture << 1, 0, 9, 9];
            let bytes = [
                &[0xF9, 0x23, 0xFA][..],
                &dab,
                &dab,
                &[0xF7, 0, 1, 1, 0x11, 0xFF],
            ]
            .concat();
            let dab = Command::Dab {
                at: at(9, 9),
                brush,
                texture,
            };
            assert_eq!(
                read(&bytes).unwrap(),
                [dab.clone(), dab, Command::Line(at(1, 1), at(2, 2))]
            );
        }
    }

    #[test]
    fn monochrome_commands_are_skipped() {
        let bytes = [
            &[0xFE, 2][..],
            &[0xF0; 41],
            &[0xFE, 3, 0xF8, 0xFE, 4, 0xF1, 0xFF],
        ]
        .concat();
        assert_eq!(read(&bytes).unwrap(), [Command::Colour(None)]);
    }

    #[test]
    fn a_mask_is_written_as_lines() {
        let mut bitmap = Bitmap::default();
        bitmap.control[WIDTH + 2..WIDTH + 300].fill(9);
        let commands = read(&bitmap.write().unwrap()).unwrap();
        assert!(matches!(&commands[0], Command::Cel { cel, .. } if cel.pixels == bitmap.visual));
        assert_eq!(
            commands[3..5],
            [
                Command::Control(Some(9)),
                Command::Line(at(2, 1), at(299, 1))
            ]
        );
    }

    #[test]
    fn a_picture_too_large_for_a_resource_is_refused() {
        let bitmap = Bitmap {
            priority: [1, 2].repeat(WIDTH * HEIGHT / 2),
            ..Bitmap::default()
        };
        assert!(bitmap.write().is_err());
    }

    proptest! {
        #[test]
        fn a_picture_with_no_end_is_refused(
            bytes in prop::collection::vec(prop_oneof![0..9u8, 0xF0..0xFFu8], 0..200),
        ) {
            prop_assert!(read(&bytes).is_err());
        }
    }
}
