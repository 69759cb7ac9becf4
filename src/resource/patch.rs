//! The AdLib's bank of instruments: patch 3.
//!
//! ```text
//! bank        48 instruments, then perhaps $AB $CD and 48 more
//! in SCI1.1    may be 128 instruments, 62 drums, and the note that each drum is played at
//! instrument  modulator, carrier, the modulator's waveform, the carrier's
//! operator    a byte each: key scaling, multiple, feedback, attack, sustain, holds, decay,
//!             release, attenuation, tremolo, vibrato, rate scaling, modulates
//! ```
//!
//! Feedback and "modulates" count only in the modulator.

use super::writer::{Writer, check_size};
use super::{FormatError, Reader, ResourceId, ResourceType};

pub const ADLIB_BANK: ResourceId = ResourceType::Patch.id(3);
/// The first games have no patch 3, and keep the bank in this file.
pub const ADLIB_DRIVER: &str = "adl.drv";

const HALF: usize = 48;
const PROGRAMS: usize = 128;
const DRUMS: usize = 62;
const SIZE_WITH_DRUMS: usize = (PROGRAMS + DRUMS) * INSTRUMENT_SIZE + DRUMS;
/// The key of the first drum.
const FIRST_DRUM: u8 = 27;
const OPERATOR_SIZE: usize = 13;
const INSTRUMENT_SIZE: usize = 2 * OPERATOR_SIZE + 2;
const SECOND_HALF: [u8; 2] = [0xAB, 0xCD];
const DRIVERS_WITH_A_BANK: [usize; 3] = [5684, 5720, 5727];
const BANK_IN_DRIVER: usize = 0x45A;

/// One of the two oscillators of a voice, in the chip's own units.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Operator {
    pub key_scaling: u8,
    pub multiple: u8,
    pub attack: u8,
    pub decay: u8,
    pub sustain: u8,
    pub release: u8,
    /// Stays at the sustain level until the key goes up.
    pub holds: bool,
    /// From 0, the loudest, to 63.
    pub attenuation: u8,
    pub tremolo: bool,
    pub vibrato: bool,
    pub rate_scaling: bool,
    pub waveform: u8,
}

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Instrument {
    pub modulator: Operator,
    pub carrier: Operator,
    pub feedback: u8,
    /// The modulator is heard beside the carrier, and does not modulate it.
    pub is_additive: bool,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Bank {
    /// By program number.
    pub instruments: Vec<Instrument>,
    /// Each with its note.
    pub drums: Vec<(Instrument, u8)>,
}

impl Bank {
    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        let mut reader = Reader::new(bytes);
        if bytes.len() == SIZE_WITH_DRUMS {
            let records = reader.take((PROGRAMS + DRUMS) * INSTRUMENT_SIZE)?;
            let mut records = records.as_chunks().0.iter().map(Instrument::read);
            return Ok(Self {
                instruments: records.by_ref().take(PROGRAMS).collect(),
                drums: records.zip(reader.take(DRUMS)?.iter().copied()).collect(),
            });
        }
        let first = reader.take(HALF * INSTRUMENT_SIZE)?;
        let second = match reader.take(SECOND_HALF.len()) {
            Ok(mark) if mark == SECOND_HALF => reader.take(HALF * INSTRUMENT_SIZE)?,
            _ => &[],
        };
        let records = first.as_chunks().0.iter().chain(second.as_chunks().0);
        Ok(Self {
            instruments: records.map(Instrument::read).collect(),
            drums: Vec::new(),
        })
    }

    /// Keys beyond the first and last drums play those.
    pub fn drum(&self, key: u8) -> Option<(Instrument, u8)> {
        let index = usize::from(key.saturating_sub(FIRST_DRUM));
        self.drums.get(index).or(self.drums.last()).copied()
    }

    /// Fills the last half up with silent instruments.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let count = self.instruments.len();
        if !self.drums.is_empty() {
            return self.write_with_drums();
        }
        check_size("its number of instruments", count, 2 * HALF)?;
        let mut out = Writer::default();
        for program in 0..count.max(1).next_multiple_of(HALF) {
            if program == HALF {
                out.bytes(&SECOND_HALF);
            }
            let instrument = self.instruments.get(program).copied();
            instrument.unwrap_or_default().write(&mut out);
        }
        out.finish()
    }

    fn write_with_drums(&self) -> Result<Vec<u8>, FormatError> {
        check_size(
            "its number of instruments",
            self.instruments.len(),
            PROGRAMS,
        )?;
        check_size("its number of drums", self.drums.len(), DRUMS)?;
        let (mut instruments, mut drums) = (self.instruments.clone(), self.drums.clone());
        instruments.resize(PROGRAMS, Instrument::default());
        drums.resize(DRUMS, Default::default());
        let mut out = Writer::default();
        (instruments
            .into_iter()
            .chain(drums.iter().map(|drum| drum.0)))
        .for_each(|instrument| instrument.write(&mut out));
        drums.iter().for_each(|drum| out.u8(drum.1));
        out.finish()
    }
}

/// The bank inside [`ADLIB_DRIVER`], as patch 3 would have it. A driver is known by its size.
pub fn bank_in_driver(driver: &[u8]) -> Option<&[u8]> {
    let bank = driver.get(BANK_IN_DRIVER..BANK_IN_DRIVER + HALF * INSTRUMENT_SIZE);
    bank.filter(|_| DRIVERS_WITH_A_BANK.contains(&driver.len()))
}

impl Instrument {
    fn read(bytes: &[u8; INSTRUMENT_SIZE]) -> Self {
        let operator = |index: usize| {
            let field = |position: usize| bytes[index * OPERATOR_SIZE + position];
            Operator {
                key_scaling: field(0) & 3,
                multiple: field(1) & 15,
                attack: field(3) & 15,
                sustain: field(4) & 15,
                holds: field(5) != 0,
                decay: field(6) & 15,
                release: field(7) & 15,
                attenuation: field(8) & 63,
                tremolo: field(9) != 0,
                vibrato: field(10) != 0,
                rate_scaling: field(11) != 0,
                waveform: bytes[2 * OPERATOR_SIZE + index] & 3,
            }
        };
        Self {
            modulator: operator(0),
            carrier: operator(1),
            feedback: bytes[2] & 7,
            is_additive: bytes[12] == 0,
        }
    }

    fn write(self, out: &mut Writer) {
        for operator in [self.modulator, self.carrier] {
            out.bytes(&[
                operator.key_scaling,
                operator.multiple,
                self.feedback,
                operator.attack,
                operator.sustain,
                operator.holds.into(),
                operator.decay,
                operator.release,
                operator.attenuation,
                operator.tremolo.into(),
                operator.vibrato.into(),
                operator.rate_scaling.into(),
                (!self.is_additive).into(),
            ]);
        }
        out.bytes(&[self.modulator.waveform, self.carrier.waveform]);
    }
}
