//! SCI1.1 views: loops of [cels in 256 colours](super::vga_cel), perhaps with a palette.
//!
//! ```text
//! view  u16 length of the rest of the header, u8 loop count, u8 flags, u16 1, u16 cel count,
//!       u32 offset of the palette or 0, u8 size of a loop's record, u8 size of a cel's
//! loop  u8 the loop that it mirrors or 255, u8, u8 cel count; at 12 the u32 offset of its cels' records
//! ```

use super::palette::Palette;
use super::view::{Cel, Loop, MAX_COUNT, MAX_PIXELS};
use super::writer::{Writer, check_size};
use super::{FormatError, Reader, vga_cel};

const HEADER_SIZE: usize = 18;
const LOOP_SIZE: usize = 16;
const PALETTE_OFFSET: usize = 8;
const CELS_OFFSET: usize = 12;
const NO_MIRROR: u8 = u8::MAX;
const UNSCALABLE: u8 = 1;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct VgaView {
    pub loops: Vec<Loop>,
    /// These colours replace the screen's when the view is first drawn on a picture.
    pub palette: Option<Palette>,
    /// Animate draws it at full size, whatever its owner's scale.
    pub unscalable: bool,
}

impl VgaView {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut header = Reader::new(bytes);
        let first_loop = usize::from(header.u16()?) + 2;
        let (loop_count, flags) = (header.u8()?, header.u8()?);
        header.take(4)?;
        let palette = header.u32()? as usize;
        let (loop_size, cel_size) = (usize::from(header.u8()?), usize::from(header.u8()?));
        let record = |number: u8| {
            Reader::at(bytes, first_loop + usize::from(number) * loop_size).take(LOOP_SIZE)
        };
        let mut pixels_left = MAX_PIXELS;
        let loops = (0..loop_count).map(|number| {
            let mut source = record(number)?;
            let mirrored = source[0] != NO_MIRROR;
            // A mirror of a mirror is flipped only once.
            for _ in 0..loop_count {
                if source[0] < loop_count {
                    source = record(source[0])?;
                }
            }
            if source[0] != NO_MIRROR {
                return Err(header.invalid("a mirrored loop has no original"));
            }
            let first_cel = Reader::at(source, CELS_OFFSET).u32()? as usize;
            let cels = (0..usize::from(source[2])).map(|cel| {
                vga_cel::read(bytes, first_cel + cel * cel_size, None, &mut pixels_left)
            });
            let cels = cels.collect::<Result<_, _>>()?;
            Ok(Loop { cels, mirrored })
        });
        Ok(Self {
            loops: loops.collect::<Result<_, _>>()?,
            palette: (palette != 0).then(|| Palette::read_embedded(bytes, palette)),
            unscalable: flags == UNSCALABLE,
        })
    }

    /// Loops with equal cels are written once. A mirrored loop with no plain twin is stored flipped.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        check_size("the number of loops", self.loops.len(), MAX_COUNT)?;
        let mut out = Writer::default();
        if self.loops.is_empty() {
            return Err(out.invalid("a view has no loops"));
        }
        out.u16(HEADER_SIZE as u16 - 2);
        let flags = if self.unscalable { UNSCALABLE } else { 0 };
        out.bytes(&[self.loops.len() as u8, flags, 1, 0]);
        let cel_count = out.reserve_words(3);
        out.bytes(&[LOOP_SIZE as u8, vga_cel::RECORD_SIZE as u8, 0, 0, 0, 0]);
        out.reserve_words(self.loops.len() * LOOP_SIZE / 2);

        let mut unwritten = Vec::new();
        let mut first_cels = vec![0; self.loops.len()];
        for (number, current) in self.loops.iter().enumerate() {
            check_size(
                "the number of cels in a loop",
                current.cels.len(),
                MAX_COUNT,
            )?;
            let twin =
                (self.loops.iter()).position(|other| !other.mirrored && other.cels == current.cels);
            let mirror = twin.filter(|_| current.mirrored);
            match twin {
                _ if mirror.is_some() => {}
                Some(twin) if twin < number => first_cels[number] = first_cels[twin],
                _ => {
                    first_cels[number] = out.position();
                    for cel in &current.cels {
                        let record = out.reserve_words(vga_cel::RECORD_SIZE / 2);
                        unwritten.push((record, cel, current.mirrored));
                    }
                }
            }
            let record = HEADER_SIZE + number * LOOP_SIZE;
            let head = match mirror {
                Some(original) => [original as u8, 1, 0],
                None => [NO_MIRROR, 0, current.cels.len() as u8],
            };
            out.set_bytes(record, &head);
            out.set_long(record + CELS_OFFSET, first_cels[number]);
        }
        out.set_word(cel_count, 0, unwritten.len());
        if let Some(palette) = &self.palette {
            out.set_long(PALETTE_OFFSET, out.position());
            out.bytes(&palette.write());
        }
        for (record, cel, mirrored) in unwritten {
            let flipped = mirrored.then(|| flipped(cel));
            vga_cel::write(flipped.as_ref().unwrap_or(cel), record, &mut out)?;
        }
        out.finish()
    }
}

fn flipped(cel: &Cel) -> Cel {
    let mut flipped = cel.clone();
    (flipped.pixels.chunks_mut(usize::from(cel.width).max(1))).for_each(<[u8]>::reverse);
    flipped.dx = cel.dx.wrapping_neg();
    flipped
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn striped(width: u16, height: u16, stripe: u16) -> Cel {
        let pixels = (0..width * height).map(|index| (index / stripe % 5 * 50) as u8);
        Cel {
            width,
            height,
            dx: -300,
            dy: -7,
            key: 100,
            pixels: pixels.collect(),
        }
    }

    fn walker() -> VgaView {
        let cels = vec![striped(90, 3, 70), striped(1, 1, 1), striped(80, 2, 2)];
        let loops = [true, false, false].map(|mirrored| Loop {
            cels: cels.clone(),
            mirrored,
        });
        VgaView {
            loops: loops.into(),
            palette: Some(Palette::from_iter([(50, [1, 2, 3])])),
            unscalable: true,
        }
    }

    #[test]
    fn a_view_survives_writing_and_reading() {
        let bytes = walker().write().unwrap();
        assert_eq!(VgaView::read(&bytes).unwrap(), walker());
        assert_eq!(bytes[6], 3, "three loops share three cels");
        assert!((0..bytes.len()).all(|length| VgaView::read(&bytes[..length]).is_err()));
    }

    #[test]
    fn a_lone_mirrored_loop_is_stored_flipped() {
        let mut view = walker();
        view.loops.truncate(1);
        let read = VgaView::read(&view.write().unwrap()).unwrap();
        let (stored, original) = (&read.loops[0].cels[0], &view.loops[0].cels[0]);
        assert!(!read.loops[0].mirrored);
        assert_eq!((stored.dx, stored.pixels[0]), (300, original.pixels[89]));
    }

    #[test]
    fn loops_that_mirror_each_other_are_refused() {
        let mut bytes = walker().write().unwrap();
        bytes[HEADER_SIZE + LOOP_SIZE] = 0;
        assert!(VgaView::read(&bytes).is_err());
    }

    proptest! {
        #[test]
        fn any_pixels_survive(runs in prop::collection::vec((0..4_u8, prop_oneof![1..4_usize, 1..150_usize]), 1..90)) {
            let pixels = Vec::from_iter(runs.iter().flat_map(|&(colour, length)| vec![colour; length]));
            let cel = Cel { width: pixels.len() as u16, height: 1, pixels, ..Cel::default() };
            let view = VgaView { loops: vec![Loop { cels: vec![cel], mirrored: false }], ..VgaView::default() };
            prop_assert_eq!(VgaView::read(&view.write().unwrap()).unwrap(), view);
        }

        #[test]
        fn damaged_views_never_panic(at in 0..240usize, byte: u8) {
            let mut bytes = walker().write().unwrap();
            bytes[at] = byte;
            if let Ok(view) = VgaView::read(&bytes) {
                let mut cels = view.loops.iter().flat_map(|each| &each.cels);
                prop_assert!(cels.all(|cel| cel.pixels.len() == cel.area()));
            }
        }
    }
}
