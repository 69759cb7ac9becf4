//! SCI0 views: loops of run-length coded cels in sixteen colours.
//!
//! ```text
//! view  u16 loop count, u16 mirrored loops (a bit each), u16 0, u16 $100, u16 offset per loop
//! loop  u16 cel count, u16 0, u16 offset per cel
//! cel   u16 width, u16 height, i8 dx, u8 dy, u8 key colour, runs
//! run   a byte: length in the high nibble, colour in the low
//! ```

use super::writer::{Writer, check_size};
use super::{FormatError, Reader};

/// Loops and cels may share their bytes, so a small view could unpack to any size.
pub(super) const MAX_PIXELS: usize = 1 << 24;
/// Counts are stored as words, but interpreters read the low byte alone.
pub(super) const MAX_COUNT: usize = u8::MAX as usize;
const MAX_RUN: usize = 15;
/// ScummVM guesses a view's kind from its pixels unless this word of the header is set.
const EGA_MARK: u16 = 0x100;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct View {
    pub loops: Vec<Loop>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Loop {
    /// As stored, before any mirroring. Loops with equal cels are written once.
    pub cels: Vec<Cel>,
    /// Shown flipped left to right. In SCI0 only the first sixteen loops can be.
    pub mirrored: bool,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cel {
    pub width: u16,
    pub height: u16,
    /// How far right of its owner's x the middle column is drawn. SCI0 has -128 to 127.
    pub dx: i16,
    /// How far below its owner's y the bottom row is drawn. SCI0 has 0 to 255.
    pub dy: i16,
    /// The colour that is not drawn.
    pub key: u8,
    /// Row by row. SCI0 has colours 0 to 15.
    pub pixels: Vec<u8>,
}

impl View {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut header = Reader::new(bytes);
        let loop_count = header.u16()? & 0xFF;
        let mirrored = header.u16()?;
        header.take(4)?;
        let mut pixels_left = MAX_PIXELS;
        let loops = (0..loop_count).map(|number| {
            Ok(Loop {
                cels: read_cels(bytes, header.u16()?, &mut pixels_left)?,
                mirrored: mirrored.checked_shr(number.into()).unwrap_or(0) & 1 != 0,
            })
        });
        Ok(Self {
            loops: loops.collect::<Result<_, _>>()?,
        })
    }

    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let mut out = Writer::default();
        check_size("the number of loops", self.loops.len(), MAX_COUNT)?;
        out.u16(self.loops.len() as u16);
        out.u16(self.mirror_bits()?);
        out.u16(0);
        out.u16(EGA_MARK);
        let table = out.reserve_words(self.loops.len());
        let mut offsets = Vec::new();
        for (number, current) in self.loops.iter().enumerate() {
            let twin = self.loops[..number]
                .iter()
                .position(|other| other.cels == current.cels);
            let offset = match twin {
                Some(twin) => offsets[twin],
                None => write_cels(&mut out, &current.cels)?,
            };
            offsets.push(offset);
            out.set_word(table, number, offset);
        }
        out.finish()
    }

    fn mirror_bits(&self) -> Result<u16, FormatError> {
        let mut numbers = (0..).zip(&self.loops).filter(|(_, each)| each.mirrored);
        numbers.try_fold(0, |bits, (number, _)| {
            check_size("the number of a mirrored loop", number, 15)?;
            Ok(bits | 1 << number)
        })
    }
}

fn read_cels(view: &[u8], offset: u16, pixels_left: &mut usize) -> Result<Vec<Cel>, FormatError> {
    let mut header = Reader::at(view, offset.into());
    let cel_count = header.u16()? & 0xFF;
    header.u16()?;
    (0..cel_count)
        .map(|_| {
            let mut reader = Reader::at(view, header.u16()?.into());
            let mut cel = Cel::read_header(&mut reader)?;
            spend(pixels_left, cel.weight(), &reader)?;
            cel.read_runs(&mut reader)?;
            Ok(cel)
        })
        .collect()
}

pub(super) fn spend(
    pixels_left: &mut usize,
    pixels: usize,
    at: &Reader,
) -> Result<(), FormatError> {
    *pixels_left = (pixels_left.checked_sub(pixels))
        .ok_or(at.invalid("the cels pass 16 million pixels in all"))?;
    Ok(())
}

fn write_cels(out: &mut Writer, cels: &[Cel]) -> Result<usize, FormatError> {
    let start = out.position();
    check_size("the number of cels in a loop", cels.len(), MAX_COUNT)?;
    out.u16(cels.len() as u16);
    out.u16(0);
    let table = out.reserve_words(cels.len());
    for (number, cel) in cels.iter().enumerate() {
        out.set_word(table, number, out.position());
        cel.write_header(out)?;
        cel.write_runs(out)?;
    }
    Ok(start)
}

impl Cel {
    pub(super) fn area(&self) -> usize {
        usize::from(self.width) * usize::from(self.height)
    }

    /// The pixels that it takes in memory, where no row is narrower than a vector.
    pub(super) fn weight(&self) -> usize {
        usize::from(self.width.max(32)) * usize::from(self.height)
    }

    pub(super) fn read_size(reader: &mut Reader) -> Result<(u16, u16), FormatError> {
        let (width, height) = (reader.u16()?, reader.u16()?);
        if width.max(height) > i16::MAX as u16 {
            return Err(reader.invalid("a cel is over 32,767 pixels across"));
        }
        Ok((width, height))
    }

    pub(super) fn read_header(reader: &mut Reader) -> Result<Self, FormatError> {
        let (width, height) = Self::read_size(reader)?;
        let (dx, dy, key) = (reader.i8()?.into(), reader.u8()?.into(), reader.u8()?);
        Ok(Self {
            width,
            height,
            dx,
            dy,
            key,
            pixels: Vec::new(),
        })
    }

    /// A run may carry on into the next row.
    pub(super) fn read_runs(&mut self, reader: &mut Reader) -> Result<(), FormatError> {
        while self.pixels.len() < self.area() {
            let run = reader.u8()?;
            self.pixels
                .resize(self.pixels.len() + usize::from(run >> 4), run & 0x0F);
        }
        self.pixels.truncate(self.area());
        Ok(())
    }

    pub(super) fn write_header(&self, out: &mut Writer) -> Result<(), FormatError> {
        let (Ok(dx), Ok(dy)) = (i8::try_from(self.dx), u8::try_from(self.dy)) else {
            return Err(out.invalid("a cel is too far from its origin"));
        };
        out.u16(self.width);
        out.u16(self.height);
        out.bytes(&[dx as u8, dy, self.key]);
        Ok(())
    }

    /// Runs end with each row, as Sierra's own interpreters need.
    pub(super) fn write_runs(&self, out: &mut Writer) -> Result<(), FormatError> {
        if self.pixels.len() != self.area() || self.pixels.iter().any(|&colour| colour > 15) {
            return Err(out.invalid("a cel lacks a colour from 0 to 15 for a pixel"));
        }
        let rows = self.pixels.chunks(usize::from(self.width).max(1));
        for run in rows
            .flat_map(|row| row.chunk_by(u8::eq))
            .flat_map(|run| run.chunks(MAX_RUN))
        {
            out.u8((run.len() as u8) << 4 | run[0]);
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn striped(width: u16, height: u16) -> Cel {
        let pixels = (0..width * height)
            .map(|index| (index / 19 % 16) as u8)
            .collect();
        Cel {
            width,
            height,
            dx: -3,
            dy: 200,
            key: 5,
            pixels,
        }
    }

    fn walker() -> View {
        let cels = vec![striped(40, 3), striped(1, 1)];
        let loops = [false, true].map(|mirrored| Loop {
            cels: cels.clone(),
            mirrored,
        });
        View {
            loops: loops.into(),
        }
    }

    #[test]
    fn a_view_survives_writing_and_reading() {
        assert_eq!(View::read(&walker().write().unwrap()).unwrap(), walker());
    }

    #[test]
    fn a_mirrored_loop_shares_the_bytes_of_its_twin() {
        let bytes = walker().write().unwrap();
        assert_eq!(bytes[..12], [2, 0, 0b10, 0, 0, 0, 0, 1, 12, 0, 12, 0]);
    }

    #[test]
    fn a_run_carries_on_into_the_next_row() {
        let header = [1, 0, 0, 0, 0, 0, 0, 0, 10, 0, 1, 0, 0, 0, 16, 0];
        let bytes = [&header[..], &[2, 0, 2, 0, 0, 0, 0, 0x37, 0xF9]].concat();
        assert_eq!(
            View::read(&bytes).unwrap().loops[0].cels[0].pixels,
            [7, 7, 7, 9]
        );
    }

    #[test]
    fn a_view_cut_short_is_refused() {
        let bytes = walker().write().unwrap();
        assert!((0..bytes.len()).all(|length| View::read(&bytes[..length]).is_err()));
    }

    #[test]
    fn what_the_format_cannot_hold_is_refused() {
        let mut view = View {
            loops: vec![Loop::default(); 17],
        };
        view.loops[16].mirrored = true;
        assert!(view.write().is_err());

        let noise = Cel {
            pixels: [1, 2].repeat(20_000),
            ..striped(200, 200)
        };
        let view = View {
            loops: vec![Loop {
                cels: vec![noise; 2],
                mirrored: false,
            }],
        };
        assert!(view.write().is_err());
    }

    proptest! {
        #[test]
        fn damaged_views_never_panic(at in 0..40usize, byte: u8) {
            let mut bytes = walker().write().unwrap();
            bytes[at] = byte;
            if let Ok(view) = View::read(&bytes) {
                let mut cels = view.loops.iter().flat_map(|each| &each.cels);
                prop_assert!(cels.all(|cel| cel.pixels.len() == cel.area()));
            }
        }
    }
}
