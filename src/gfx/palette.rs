//! What each colour index looks like.

use std::sync::LazyLock;

pub use crate::resource::palette::Rgb;

pub const BLACK: u8 = 0;
pub const DARK_GREY: u8 = 8;
pub const WHITE: u8 = 15;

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

/// Scripts can write text in a colour above 15. ScummVM shows a mix of its two nibbles.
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

pub(super) fn dimmed(percent: u8) -> [Rgb; 256] {
    FULL.map(|rgb| rgb.map(|channel| (u16::from(channel) * u16::from(percent) / 100) as u8))
}
