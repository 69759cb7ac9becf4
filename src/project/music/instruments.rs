//! The AdLib bank of every game built here, and which of it stands in for what in General MIDI.
//!
//! An instrument is two oscillators. The carrier is heard; the modulator colours it, the more the
//! less it is attenuated. A whole `ratio` of their frequencies gives a clear pitch, 2 to 1 a hollow
//! one, and an odd pair a bell. Feedback turns the modulator from a sine to a saw, then to noise.
//! Each step of a rate halves the time: attack 6 takes 90 ms, and decay 4 loses 20 dB a second.

use crate::resource::patch::{Bank, Instrument, Operator};

#[derive(Debug)]
pub struct Timbre {
    /// The General MIDI programs that it plays, counted from 1 as in the standard's list.
    programs: &'static [u8],
    /// The General MIDI drums that it plays, each with the pitch to play it at.
    drums: &'static [(u8, u8)],
    /// How long a drum needs its voice.
    pub ticks: u32,
    /// Decibels to take off, so that all are about as loud.
    pub trim: u8,
    instrument: Instrument,
}

/// Frequency ratio, waveform, attack, decay, sustain (3 dB a step) and release.
/// The waveforms are 0 a sine, 1 its upper half, 2 both halves up and 3 their rising quarters.
type Shape = [u8; 6];

const fn operator([multiple, waveform, attack, decay, sustain, release]: Shape) -> Operator {
    Operator {
        key_scaling: 0,
        multiple,
        attack,
        decay,
        sustain,
        release,
        holds: true,
        attenuation: 0,
        tremolo: false,
        vibrato: false,
        rate_scaling: false,
        waveform,
    }
}

const fn tone(modulator: Shape, attenuation: u8, feedback: u8, carrier: Shape, trim: u8) -> Timbre {
    Timbre {
        programs: &[],
        drums: &[],
        ticks: 0,
        trim,
        instrument: Instrument {
            modulator: Operator {
                attenuation,
                ..operator(modulator)
            },
            carrier: operator(carrier),
            feedback,
            is_additive: false,
        },
    }
}

impl Timbre {
    /// High notes are a little less bright.
    const fn plays(mut self, programs: &'static [u8]) -> Self {
        self.instrument.modulator.key_scaling = 2;
        self.programs = programs;
        self
    }

    /// A noise must stay as rough at every pitch.
    const fn rustles(mut self, programs: &'static [u8]) -> Self {
        self.programs = programs;
        self
    }

    const fn beats(mut self, ticks: u32, drums: &'static [(u8, u8)]) -> Self {
        (self.ticks, self.drums) = (ticks, drums);
        self
    }

    /// High notes die sooner, as on strings and bars.
    const fn struck(mut self) -> Self {
        self.instrument.modulator.rate_scaling = true;
        self.instrument.carrier.rate_scaling = true;
        self
    }

    const fn vibrato(mut self) -> Self {
        self.instrument.modulator.vibrato = true;
        self.instrument.carrier.vibrato = true;
        self
    }

    /// Only the modulator wavers, which sounds like several players.
    const fn chorus(mut self) -> Self {
        self.instrument.modulator.vibrato = true;
        self
    }

    const fn tremolo(mut self) -> Self {
        self.instrument.carrier.tremolo = true;
        self
    }

    /// Both oscillators are heard, equally loud.
    const fn added(mut self) -> Self {
        self.instrument.is_additive = true;
        self
    }

    pub fn is_drum(&self) -> bool {
        !self.drums.is_empty()
    }

    /// Its place in the bank.
    pub fn program(&self) -> u8 {
        let index = TIMBRES.iter().position(|it| std::ptr::eq(it, self));
        FIRST_PROGRAM + index.unwrap_or(0) as u8
    }
}

/// ScummVM takes program 13 for no change of instrument, so the bank starts after it.
const FIRST_PROGRAM: u8 = 14;

#[rustfmt::skip]
static TIMBRES: [Timbre; 57] = [
    //    modulator              att fb  carrier                trim
    // Piano, electric piano, harpsichord
    tone([ 1, 0, 15, 2,  4, 4],  22, 5, [1, 0, 14, 2, 15, 6],   0).struck().plays(&[1, 2, 3, 4]),
    tone([ 1, 0, 15, 3,  6, 4],  27, 2, [1, 0, 14, 2, 15, 6],   0).struck().tremolo().plays(&[5, 6]),
    tone([ 3, 0, 15, 1,  3, 4],  15, 4, [1, 0, 15, 2, 15, 7],   3).struck().plays(&[7, 8]),
    // Celesta and music box, vibraphone, marimba, bell, steel drum
    tone([ 7, 0, 15, 4, 15, 3],  30, 0, [1, 0, 15, 3, 15, 3],   0).struck().plays(&[9, 10, 11, 99, 113]),
    tone([ 4, 0, 15, 4, 15, 4],  32, 0, [1, 0, 14, 2, 15, 4],   0).struck().tremolo().plays(&[12]),
    tone([ 5, 0, 15, 7, 15, 6],  22, 0, [1, 0, 15, 4, 15, 4],   0).struck().plays(&[13, 14, 109]),
    tone([ 7, 0, 15, 3, 15, 3],  22, 0, [2, 0, 15, 3, 15, 3],   4).plays(&[15]),
    tone([ 2, 0,  9, 4, 15, 4],  26, 3, [1, 0, 13, 3, 15, 3],   0).struck().plays(&[115]),
    // Electric organ, church organ, accordion
    tone([ 2, 0, 13, 6,  2, 9],   0, 0, [1, 0, 13, 0,  0, 9],   3).added().chorus().plays(&[17, 18, 19]),
    tone([ 3, 0,  8, 0,  0, 5],  28, 4, [1, 1,  8, 0,  0, 6],   0).plays(&[20]),
    tone([ 1, 0,  9, 0,  0, 6],  17, 5, [1, 0,  7, 0,  0, 8],   4).chorus().plays(&[21, 22, 23, 24, 110]),
    // Nylon guitar, steel guitar, muted guitar, overdriven guitar, banjo, harp
    tone([ 1, 0, 15, 4,  4, 4],  21, 4, [1, 0, 15, 3, 15, 5],   0).struck().plays(&[25, 27]),
    tone([ 3, 0, 15, 2,  5, 4],  23, 5, [1, 0, 15, 2, 15, 5],   1).struck().plays(&[16, 26, 28, 32]),
    tone([ 1, 0, 15, 6,  6, 6],  18, 5, [1, 0, 15, 5, 15, 7],   0).struck().plays(&[29, 46, 121]),
    tone([ 1, 0, 14, 1,  2, 6],  10, 4, [1, 0, 14, 2,  4, 8],   4).plays(&[30, 31]),
    tone([ 3, 0, 15, 3,  4, 4],  14, 3, [1, 0, 15, 4, 15, 4],   0).struck().plays(&[105, 106, 107, 108]),
    tone([ 2, 0, 15, 4, 15, 3],  30, 3, [1, 0, 14, 3, 15, 3],   0).struck().plays(&[47]),
    // Plucked bass, slapped and synthetic bass
    tone([ 1, 0, 14, 5,  3, 6],  22, 4, [1, 0, 14, 3, 15, 8],   0).plays(&[33, 34, 35, 36]),
    tone([ 1, 0, 15, 6,  3, 6],  14, 5, [1, 0, 15, 3,  5, 9],   0).plays(&[37, 38, 39, 40, 88]),
    // Violin, cello, strings, slow strings and pads, choir
    tone([ 1, 0,  8, 0,  0, 4],  22, 7, [1, 0,  6, 0,  0, 7],   0).vibrato().plays(&[41, 42, 111]),
    tone([ 1, 0,  7, 0,  0, 4],  20, 6, [1, 0,  6, 0,  0, 7],   1).vibrato().plays(&[43, 44]),
    tone([ 1, 0,  8, 0,  0, 3],  25, 7, [1, 0,  6, 0,  0, 6],   0).chorus().plays(&[45, 49, 51]),
    tone([ 1, 0,  5, 0,  0, 3],  28, 6, [1, 0,  4, 0,  0, 5],   0).chorus().plays(&[50, 52, 90, 91, 93, 95, 96, 98]),
    tone([ 2, 0,  6, 0,  0, 3],  38, 3, [1, 1,  5, 0,  0, 6],   0).vibrato().plays(&[53, 54, 55, 86, 92]),
    // Glassy pad, timpani and other tuned drums, orchestra hit
    tone([ 5, 0, 12, 3,  4, 3],  30, 2, [1, 0,  9, 2,  3, 5],   2).chorus().plays(&[89, 94, 97, 100, 101, 102, 103, 104]),
    tone([ 1, 0, 15, 8,  9, 5],   8, 6, [1, 0, 15, 5, 15, 5],   0).plays(&[48, 117, 118, 119]),
    tone([ 1, 0, 13, 4, 15, 5],  13, 6, [1, 0, 12, 5, 15, 6],   0).chorus().plays(&[56]),
    // Trumpet, trombone and tuba, horn, muted trumpet
    tone([ 1, 0,  7, 4,  1, 6],  19, 6, [1, 0,  9, 3,  1, 8],   0).plays(&[57, 62, 63, 64]),
    tone([ 1, 0,  6, 4,  1, 6],  22, 5, [1, 0,  8, 3,  1, 8],   0).plays(&[58, 59]),
    tone([ 1, 0,  6, 0,  0, 5],  29, 5, [1, 0,  7, 0,  0, 7],   0).plays(&[61]),
    tone([ 1, 0,  8, 0,  0, 6],  19, 5, [3, 0,  8, 3,  1, 8],   1).plays(&[60]),
    // Saxophone, oboe, bassoon, clarinet
    tone([ 1, 0,  8, 4,  1, 6],  17, 4, [1, 0,  8, 3,  1, 8],   1).vibrato().plays(&[65, 66, 67, 68]),
    tone([ 1, 0,  9, 0,  0, 6],  26, 3, [3, 0,  8, 0,  0, 8],   2).vibrato().plays(&[69, 70, 112]),
    tone([ 1, 0,  9, 0,  0, 6],  24, 2, [2, 0,  8, 0,  0, 8],   1).plays(&[71]),
    tone([ 2, 0,  8, 0,  0, 6],  27, 4, [1, 0,  7, 0,  0, 8],   3).plays(&[72]),
    // Flute, pan pipes, whistle
    tone([ 1, 0,  9, 5,  2, 6],  33, 5, [1, 0,  7, 0,  0, 8],   1).vibrato().plays(&[73, 74, 75]),
    tone([ 2, 0, 12, 8,  6, 6],  20, 7, [1, 0,  7, 0,  0, 7],   2).tremolo().plays(&[76, 77, 78, 83, 84]),
    tone([ 1, 0,  8, 0,  0, 6],  63, 0, [1, 0,  8, 0,  0, 8],   1).vibrato().plays(&[79, 80, 124]),
    // Square wave, sawtooth, telephone, wood block
    tone([ 2, 0, 15, 0,  0, 8],  27, 7, [1, 0, 15, 0,  0, 10],  5).plays(&[81]),
    tone([ 1, 0, 15, 0,  0, 8],  22, 7, [1, 0, 15, 0,  0, 10],  0).plays(&[82, 85, 87]),
    tone([ 5, 0, 15, 0,  0, 6],  24, 0, [2, 0, 15, 0,  0, 7],   4).tremolo().plays(&[125]),
    tone([ 3, 0, 15, 9, 15, 9],  18, 0, [2, 0, 15, 8, 15, 8],   0).plays(&[114, 116]),
    // Surf and applause, breath and rotors, gunshot
    tone([15, 0, 15, 0,  0, 0],   0, 7, [1, 0,  3, 0,  0, 4],   4).rustles(&[120, 123, 127]),
    tone([15, 0, 15, 0,  0, 0],   0, 7, [1, 0,  8, 0,  0, 7],   4).tremolo().rustles(&[122, 126]),
    tone([ 0, 0, 15, 4, 15, 4],   0, 7, [0, 0, 15, 5, 15, 5],   0).rustles(&[128]),

    // Bass drum, snare, clap, toms, hand drums
    tone([ 1, 0, 15, 9, 15, 9],  12, 4, [1, 0, 15, 7, 15, 7],   0).beats(9, &[(35, 33), (36, 35)]),
    tone([ 2, 0, 15, 5, 15, 5],   0, 7, [1, 0, 15, 7, 15, 7],   0).beats(10, &[(38, 54), (40, 57)]),
    tone([15, 0, 15, 0,  0, 0],   0, 7, [1, 0, 11, 8, 15, 8],   0).beats(6, &[(39, 60), (58, 48), (73, 55), (74, 50)]),
    tone([ 1, 0, 15, 9, 15, 9],  10, 6, [1, 0, 15, 6, 15, 6],   0).beats(15, &[(41, 41), (43, 43), (45, 46), (47, 49), (48, 52), (50, 55)]),
    tone([ 2, 0, 15, 9, 15, 9],  20, 3, [1, 0, 15, 7, 15, 7],   0).beats(8, &[(60, 69), (61, 64), (62, 63), (63, 61), (64, 56), (65, 66), (66, 60), (78, 72), (79, 62)]),
    // Closed hi-hat and shakers, open hi-hat and tambourine, crash, ride
    tone([15, 0, 15, 0,  0, 0],   0, 7, [15, 0, 15, 9, 15, 9],  0).beats(4, &[(42, 96), (44, 90), (69, 84), (70, 100)]),
    tone([15, 0, 15, 0,  0, 0],   0, 7, [15, 0, 14, 6, 15, 6],  3).beats(14, &[(46, 96), (54, 102)]),
    tone([15, 0, 15, 0,  0, 0],   0, 7, [15, 0, 14, 4, 15, 4],  4).beats(40, &[(49, 84), (52, 72), (55, 92), (57, 80)]),
    tone([ 7, 0, 15, 2,  2, 2],   8, 6, [10, 0, 15, 5, 15, 5],  6).beats(20, &[(51, 78), (53, 83), (59, 76)]),
    // Sticks and blocks, cowbell, triangle and whistles
    tone([ 3, 0, 15, 10, 15, 10], 16, 0, [2, 0, 15, 9, 15, 9],  0).beats(4, &[(37, 62), (75, 86), (76, 70), (77, 65)]),
    tone([ 3, 0, 15, 6, 15, 6],  26, 0, [2, 0, 15, 7, 15, 7],   0).beats(9, &[(56, 61), (67, 70), (68, 64)]),
    tone([ 7, 0, 15, 4, 15, 4],  34, 0, [2, 0, 15, 5, 15, 5],   5).beats(20, &[(71, 86), (72, 83), (80, 97), (81, 98)]),
];

/// `program` is counted from 0, as in a file.
pub fn for_program(program: u8) -> &'static Timbre {
    let plays_it = |timbre: &&Timbre| timbre.programs.contains(&(program + 1));
    TIMBRES.iter().find(plays_it).unwrap_or(&TIMBRES[0])
}

/// What plays a key of the drum channel, and at which pitch. Keys outside 35 to 81 are no drums.
pub fn drum(key: u8) -> Option<(&'static Timbre, u8)> {
    TIMBRES.iter().find_map(|timbre| {
        let &(_, pitch) = timbre.drums.iter().find(|drum| drum.0 == key)?;
        Some((timbre, pitch))
    })
}

/// Patch 3.
pub fn bank() -> Vec<u8> {
    let unused = [Instrument::default(); FIRST_PROGRAM as usize];
    let used = TIMBRES.iter().map(|timbre| timbre.instrument);
    let instruments = unused.into_iter().chain(used).collect();
    // Only a bank of more than 96 is refused.
    Bank {
        instruments,
        drums: Vec::new(),
    }
    .write()
    .unwrap_or_default()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_program_and_drum_of_general_midi_is_played_by_one_instrument() {
        let sorted = |of: fn(&Timbre) -> Vec<u8>| {
            let mut numbers: Vec<_> = TIMBRES.iter().flat_map(of).collect();
            numbers.sort();
            numbers
        };
        assert_eq!(sorted(|it| it.programs.into()), Vec::from_iter(1..=128));
        let keys = sorted(|it| it.drums.iter().map(|drum| drum.0).collect());
        assert_eq!(keys, Vec::from_iter(35..=81));
    }
}
