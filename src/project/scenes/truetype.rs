//! A TrueType glyph can be made of others, and those of others again. The library would follow
//! billions of them.

use std::num::NonZeroU16;

use ttf_parser::{Face, GlyphId, Tag, loca};

const MOST_PARTS: usize = 200;
/// Before the first part: the count of contours, which is negative, and the bounds.
const HEADER: usize = 10;

/// The flags of a part.
const HAS_WIDE_OFFSET: u16 = 0x01;
const HAS_OFFSET: u16 = 0x02;
const HAS_NEXT: u16 = 0x20;
/// Each with the bytes that it adds. Only the first that is set counts.
const TRANSFORMS: [(u16, usize); 3] = [(0x80, 8), (0x40, 4), (0x08, 2)];

pub fn has_endless_glyph(font: &[u8]) -> bool {
    let search = || {
        let face = Face::parse(font, 0).ok()?;
        let table = |name| face.raw_face().table(Tag::from_bytes(name));
        let count = NonZeroU16::new(face.number_of_glyphs())?;
        let format = face.tables().head.index_to_location_format;
        let (places, glyphs) = (
            loca::Table::parse(count, format, table(b"loca")?)?,
            table(b"glyf")?,
        );
        let glyph = |id| glyphs.get(places.glyph_range(GlyphId(id))?);
        (0..count.get()).find(|&id| {
            let mut pending = vec![id];
            let unfolded = std::iter::from_fn(|| {
                let own = glyph(pending.pop()?).unwrap_or_default();
                pending.extend(parts(own).take(MOST_PARTS));
                Some(())
            });
            unfolded.take(MOST_PARTS + 1).count() > MOST_PARTS
        })
    };
    search().is_some()
}

fn parts(glyph: &[u8]) -> impl Iterator<Item = u16> {
    let is_composite = glyph.first().is_some_and(|&high| high >= 0x80);
    let mut rest = glyph.get(HEADER..).filter(|_| is_composite);
    std::iter::from_fn(move || {
        let (&[high, low, id @ ..], after) = rest?.split_first_chunk::<4>()?;
        let has = |flag| u16::from_be_bytes([high, low]) & flag != 0;
        // The format has these bytes in any case, but the library reads them only as an offset.
        let offset = usize::from(has(HAS_OFFSET)) * if has(HAS_WIDE_OFFSET) { 4 } else { 2 };
        let transform = TRANSFORMS.iter().find(|(flag, _)| has(*flag));
        rest = (after.get(offset + transform.map_or(0, |it| it.1)..)).filter(|_| has(HAS_NEXT));
        Some(u16::from_be_bytes(id))
    })
}
