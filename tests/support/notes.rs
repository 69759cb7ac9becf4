//! Tells which note is heard.

use std::f64::consts::TAU;

use underbits::audio::{Frame, RATE};

/// Of the octave from middle C and the notes just above, as a MIDI number.
pub fn loudest_note(sound: &[Frame]) -> u8 {
    let power = |note: u8| {
        let hertz = 440.0 * ((f64::from(note) - 69.0) / 12.0).exp2();
        let step = TAU * hertz / f64::from(RATE);
        let sum = |wave: fn(f64) -> f64| -> f64 {
            let levels = (0..).zip(sound);
            (levels.map(|(index, frame)| f64::from(frame[0]) * wave(step * f64::from(index)))).sum()
        };
        sum(f64::sin).hypot(sum(f64::cos)) as u64
    };
    (60..76).max_by_key(|&note| power(note)).unwrap()
}
