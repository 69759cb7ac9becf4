//! The colours that a game starts with.

use std::sync::LazyLock;

use crate::resource::palette::Palette;
pub use crate::resource::palette::Rgb;
use crate::resource::{Edition, vga_picture};

pub const BLACK: u8 = 0;
pub const DARK_GREY: u8 = 8;
pub const WHITE: u8 = 15;

/// The colour of paper, and of the cleared screen.
pub fn white(edition: Edition) -> u8 {
    match edition {
        Edition::Early | Edition::Late => WHITE,
        Edition::Sci11 => vga_picture::WHITE,
    }
}

/// The sixteen colours: blue, green and red in bits 0 to 2, and brightness in bit 3.
pub const EGA: [Rgb; 16] = [
    [0, 0, 0],
    [0, 0, 170],
    [0, 170, 0],
    [0, 170, 170],
    [170, 0, 0],
    [170, 0, 170],
    [170, 85, 0],
    [170, 170, 170],
    [85, 85, 85],
    [85, 85, 255],
    [85, 255, 85],
    [85, 255, 255],
    [255, 85, 85],
    [255, 85, 255],
    [255, 255, 85],
    [255, 255, 255],
];

/// SCI0 scripts can write text in a colour above 15. ScummVM shows a mix of its two nibbles.
static FULL: LazyLock<[Rgb; 256]> = LazyLock::new(|| {
    const GAMMA: f64 = 2.2;
    let light = |channel: u8| f64::from(channel).powf(GAMMA);
    let mix = |a, b| {
        f64::midpoint(light(a), light(b))
            .powf(GAMMA.recip())
            .round() as u8
    };
    std::array::from_fn(|index| match (index >> 4, index & 15) {
        (0, colour) => EGA[colour],
        (high, low) => std::array::from_fn(|channel| mix(EGA[high][channel], EGA[low][channel])),
    })
});

pub(super) fn first(edition: Edition) -> Palette {
    match edition {
        Edition::Early | Edition::Late => (0..=u8::MAX).zip(*FULL).collect(),
        Edition::Sci11 => Palette::from_iter([(BLACK, [0; 3]), (white(edition), [u8::MAX; 3])]),
    }
}

pub(super) fn dimmed(rgb: Rgb, percent: u8) -> Rgb {
    rgb.map(|channel| (u16::from(channel) * u16::from(percent) / 100).min(u8::MAX.into()) as u8)
}
