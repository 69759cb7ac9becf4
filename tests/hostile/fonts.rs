//! Outline fonts whose glyphs multiply as they are drawn.

use crate::sandbox::Outcome;
use crate::sources::check;

type Table = (&'static [u8; 4], Vec<u8>);

fn big_endian(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_be_bytes()).collect()
}

/// Checks a scene that shows glyph 1 of a font of so many glyphs.
fn check_font(em: u16, count: u16, outlines: Vec<Table>) -> Outcome {
    let head = [&[1, 0, 0, 0, 0, 0, 0x5F0F, 0x3CF5, 0, em][..], &[0; 17]];
    let common = [
        (b"cmap", vec![0, 1, 3, 1, 0, 12, 6, 12, 0, 0x4E00, 1, 1]),
        (b"head", head.concat()),
        (b"hhea", [&[1, 0, em][..], &[0; 14], &[1]].concat()),
        (b"hmtx", vec![em; 1 + usize::from(count)]),
        (b"maxp", vec![0, 0x5000, count]),
    ];
    let mut tables = [
        outlines,
        common.map(|(tag, it)| (tag, big_endian(&it))).into(),
    ]
    .concat();
    tables.sort();
    let (mut font, mut body) = (big_endian(&[1, 0, tables.len() as u16, 0, 0, 0]), vec![]);
    for (tag, table) in &tables {
        let (at, size) = (12 + 16 * tables.len() + body.len(), table.len());
        font.extend(*tag);
        font.extend(big_endian(&[0, 0, 0, at as u16, 0, size as u16]));
        body.extend(table);
    }
    font.append(&mut body);
    let scene = "Text.label(-,t,一,0,0,30,#ffffff);Wait.click();";
    check([
        ("game.toml", "[scenes]\nfont = 'f.ttf'".as_bytes()),
        ("scenes/a.ls", scene.as_bytes()),
        ("f.ttf", &font),
    ])
}

fn is_box(outcome: Outcome) -> bool {
    let is_warned_of = outcome.stderr.contains("the font lacks 1");
    outcome.succeeds();
    is_warned_of
}

#[test]
fn truetype_glyphs_that_are_huge_or_made_of_each_other() {
    let triangle = |size: u16| {
        let (head, steps) = ([1, 0, 0, size, size, 2, 0], [0, size, 0, 0, 0, size]);
        [big_endian(&head), vec![1; 3], big_endian(&steps), vec![0]].concat()
    };
    let of_four = |next: u16| {
        let parts = [[0x22, next, 0].repeat(3), vec![2, next, 0]].concat();
        big_endian(&[vec![0xFFFF, 0, 0, 9, 9], parts].concat())
    };
    let with = |em, levels: u16, size| {
        let glyphs = [vec![]].into_iter().chain((2..levels + 2).map(of_four));
        let glyphs = Vec::from_iter(glyphs.chain([triangle(size)]));
        let place = |count| glyphs[..count].concat().len() as u16 / 2;
        let places = big_endian(&Vec::from_iter((0..=glyphs.len()).map(place)));
        let tables = vec![(b"glyf", glyphs.concat()), (b"loca", places)];
        check_font(em, glyphs.len() as u16, tables)
    };
    assert!(!is_box(with(1000, 2, 800)));
    assert!(is_box(with(16, 0, 32_000)));
    assert!(is_box(with(1000, 20, 800)));
}

#[test]
fn compact_glyphs_whose_subroutines_call_each_other() {
    const LINE_TO: u8 = 5;
    const RETURN: u8 = 11;
    const END: u8 = 14;
    const GLYPHS_AT: u8 = 17;
    const MOVE_TO: u8 = 21;
    const CALL: u8 = 29;
    let number = |value: i16| (value + 139) as u8;
    let index = |items: &[Vec<u8>]| {
        let places = (0..=items.len()).map(|count| 1 + items[..count].concat().len() as u16);
        let places = big_endian(&Vec::from_iter(places));
        [vec![0, items.len() as u8, 2], places, items.concat()].concat()
    };
    let call = |routine: i16| [number(routine - 107), CALL];
    let with = |levels: i16, last: &[u8]| {
        let caller = |level| [call(level + 1).repeat(20), vec![RETURN]].concat();
        let routines = (0..levels).map(caller).chain([[last, &[RETURN]].concat()]);
        let glyph = [&[number(0), number(0), MOVE_TO][..], &call(0), &[END]].concat();
        let start = [vec![1, 0, 4, 2], index(&[b"f".into()])].concat();
        let top = |at: usize| index(&[vec![28, (at >> 8) as u8, at as u8, GLYPHS_AT]]);
        let rest = [vec![0, 0], index(&Vec::from_iter(routines))].concat();
        let top = top(start.len() + top(0).len() + rest.len());
        let table = [start, top, rest, index(&[vec![END], glyph])].concat();
        check_font(1000, 2, vec![(b"CFF ", table)])
    };
    let triangle = [&[99, 0, 0, 99, -99, -99].map(number)[..], &[LINE_TO]].concat();
    assert!(!is_box(with(1, &triangle)));
    assert!(is_box(with(3, &triangle)));
    assert!(is_box(with(8, &[])));
}
