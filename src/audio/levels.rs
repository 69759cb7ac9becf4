//! How loud each edition's driver makes a note, in the chip's levels: 63 is the loudest, and each
//! one less is 0.75 dB down.

use super::MAX_VOLUME;
pub use super::sequencer::FIRST_VOLUME;
pub use super::song::FULL_VOLUME;

pub const LOUDEST: u32 = 63;
/// In SCI0 any volume but 0 is raised by this much, so that 12 is already the loudest.
const VOLUME_BOOST: u8 = 3;

/// `full` is the level at the top `volume`.
pub fn sci0(full: u32, volume: u8) -> u32 {
    let volume = match volume {
        0 => 0,
        volume => volume.saturating_add(VOLUME_BOOST).min(MAX_VOLUME),
    };
    full * u32::from(volume) / u32::from(MAX_VOLUME)
}

/// For an instrument at its loudest. The curves are fitted to ScummVM's output, to within two levels.
pub fn sci11(velocity: u8, channel_volume: u8, volume: u8) -> u32 {
    let struck = arch(u32::from(velocity / 2), 11);
    let played = (struck + 1) * (u32::from(channel_volume / 2) + 1) / 64;
    let heard = played * (u32::from(volume) + 1) / 16;
    arch(heard.saturating_sub(1), 18)
}

/// 0 for 0; then from `first` up to the loudest, nearly nine levels above the straight line midway.
fn arch(value: u32, first: u32) -> u32 {
    const BULGE: u32 = 44;
    const SPAN: u32 = LOUDEST - 1;
    value.min(LOUDEST).checked_sub(1).map_or(0, |along| {
        let rise = 5 * SPAN * (LOUDEST - first) * along + 4 * BULGE * along * (SPAN - along);
        first + (rise + 5 * SPAN * SPAN / 2) / (5 * SPAN * SPAN)
    })
}
