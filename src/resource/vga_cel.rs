//! Cels in 256 colours, as SCI1.1's views and pictures store them.
//!
//! ```text
//! record   i16 width, height, dx, dy; u8 key; at 24 the u32 offsets of the controls and the colours
//! control  n: copy n colours.  $80 + n: repeat one colour.  $C0 + n: leave n pixels clear
//! ```
//! With either offset 0, the other leads to the bare pixels.

use super::view::{Cel, spend};
use super::writer::Writer;
use super::{FormatError, Reader};

pub(super) const RECORD_SIZE: usize = 36;
const SIZES: usize = 12;
const OFFSETS: usize = 24;
const REPEAT: u8 = 0x80;
const CLEAR: u8 = 0xC0;
const MAX_RUN: usize = 0x3F;
/// The mark of a cel whose pixels are packed.
const PACKED: u8 = 0x0A;
/// Interpreters add this to a stored `dy` below 0.
const DY_WRAP: i16 = 255;

/// `key` replaces the stored one. The cel's area is taken from `pixels_left`.
pub(super) fn read(
    bytes: &[u8],
    record: usize,
    key: Option<u8>,
    pixels_left: &mut usize,
) -> Result<Cel, FormatError> {
    let mut reader = Reader::at(bytes, record);
    let (width, height) = Cel::read_size(&mut reader)?;
    let (dx, dy, stored_key) = (reader.i16()?, reader.i16()?, reader.u8()?);
    let mut cel = Cel {
        width,
        height,
        dx,
        dy: if dy < 0 { dy + DY_WRAP } else { dy },
        key: key.unwrap_or(stored_key),
        pixels: Vec::new(),
    };
    spend(pixels_left, cel.weight(), &reader)?;
    reader.take(OFFSETS - (reader.position() - record))?;
    let at = |offset: u32| Reader::at(bytes, offset as usize);
    match (reader.u32()?, reader.u32()?) {
        (0, bare) | (bare, 0) => cel.pixels = at(bare).take(cel.area())?.into(),
        (controls, colours) => {
            let used = unpack(&mut cel, at(controls), Some(at(colours)))?;
            // Runs of no pixels take time too, and many cels may share them.
            spend(pixels_left, used.saturating_sub(cel.area()), &reader)?;
        }
    }
    Ok(cel)
}

/// With no `colours`, each control is followed by its own. Returns how many bytes of controls it read.
pub(super) fn unpack<'a>(
    cel: &mut Cel,
    mut controls: Reader<'a>,
    mut colours: Option<Reader<'a>>,
) -> Result<usize, FormatError> {
    let start = controls.position();
    while cel.pixels.len() < cel.area() {
        let (control, done) = (controls.u8()?, cel.pixels.len());
        let colours = colours.as_mut().unwrap_or(&mut controls);
        let run = usize::from(control) & MAX_RUN;
        match control {
            0..REPEAT => {
                let count = usize::from(control).min(cel.area() - done);
                cel.pixels.extend(colours.take(count)?);
            }
            REPEAT..CLEAR => cel.pixels.resize(done + run, colours.u8()?),
            CLEAR.. => cel.pixels.resize(done + run, cel.key),
        }
    }
    cel.pixels.truncate(cel.area());
    Ok(controls.position() - start)
}

/// Fills in the record that has been reserved at `record`, and appends the pixels, packed if that is shorter.
pub(super) fn write(cel: &Cel, record: usize, out: &mut Writer) -> Result<(), FormatError> {
    if cel.pixels.len() != cel.area() || cel.pixels.is_empty() {
        return Err(out.invalid("a cel is empty, or lacks a colour for a pixel"));
    }
    let dy = match cel.dy {
        0.. => cel.dy,
        _ => cel.dy.saturating_sub(DY_WRAP),
    };
    let words = [cel.width, cel.height, cel.dx as u16, dy as u16];
    out.set_bytes(record, words.map(u16::to_le_bytes).as_flattened());
    let (controls, colours) = pack(cel);
    let start = out.position();
    if controls.len() + colours.len() < cel.area() {
        out.set_bytes(record + 8, &[cel.key, PACKED]);
        out.set_long(record + SIZES + 4, controls.len());
        out.set_long(record + OFFSETS, start);
        out.bytes(&controls);
        out.set_long(record + OFFSETS + 4, out.position());
        out.bytes(&colours);
    } else {
        out.set_bytes(record + 8, &[cel.key]);
        out.set_long(record + OFFSETS + 4, start);
        out.bytes(&cel.pixels);
    }
    out.set_long(record + SIZES, out.position() - start);
    Ok(())
}

/// Runs end with each row, as Sierra's own interpreters need.
fn pack(cel: &Cel) -> (Vec<u8>, Vec<u8>) {
    let (mut controls, mut colours) = (Vec::<u8>::new(), Vec::new());
    for row in cel.pixels.chunks(cel.width.into()) {
        let mut is_copying = false;
        for run in row.chunk_by(u8::eq).flat_map(|run| run.chunks(MAX_RUN)) {
            let length = run.len() as u8;
            let is_short = length <= 2 && run[0] != cel.key;
            match controls.last_mut() {
                Some(last) if is_short && is_copying && *last + length <= MAX_RUN as u8 => {
                    *last += length
                }
                _ if is_short => controls.push(length),
                _ if run[0] == cel.key => controls.push(CLEAR + length),
                _ => {
                    controls.push(REPEAT + length);
                    colours.push(run[0]);
                }
            }
            if is_short {
                colours.extend(run);
            }
            is_copying = is_short;
        }
    }
    (controls, colours)
}
