//! SCI1.1's digital audio: a WAV file, or Sierra's SOL.
//!
//! ```text
//! $8D, the size of the rest of the header, "SOL\0", u16 rate, flags, u32 size, perhaps a spare byte
//! flags   1 differences in place of levels (DPCM), 4 sixteen bits, 8 signed
//! ```

use super::{FormatError, Reader, push_u16};

const SOL_START: [u8; 6] = *b"\x8D\x0BSOL\0";
const IS_PACKED: u8 = 1;
const IS_WIDE: u8 = 4;
const IS_SIGNED: u8 = 8;
const WAV_MARK: &[u8] = b"RIFF";
const HIGHEST_RATE: u32 = 384_000;
/// What each half of a byte adds to a level of 8 bits.
const NARROW_STEPS: [i8; 16] = [0, 1, 2, 3, 6, 10, 15, 21, -21, -15, -10, -6, -3, -2, -1, 0];
/// The steps for 16 bits rise evenly in stretches: the last code of each, and the rise per code.
const WIDE_STEPS: [(u8, i32); 7] = [
    (2, 8),
    (33, 16),
    (97, 8),
    (113, 64),
    (121, 256),
    (125, 1024),
    (127, 4096),
];

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Sample {
    /// Frames a second. Never 0.
    pub rate: u32,
    /// Left and right take turns.
    pub is_stereo: bool,
    pub levels: Vec<i16>,
}

fn widen(byte: u8) -> i16 {
    (i16::from(byte) - 128) << 8
}

impl Sample {
    pub fn mono(rate: u32, levels: Vec<i16>) -> Self {
        let is_stereo = false;
        Self {
            rate,
            is_stereo,
            levels,
        }
    }

    pub fn sides(&self) -> usize {
        1 + usize::from(self.is_stereo)
    }

    pub fn frames(&self) -> usize {
        self.levels.len() / self.sides()
    }

    /// From unsigned bytes, as a sound resource holds them.
    pub(super) fn of_bytes(rate: u16, bytes: &[u8]) -> Result<Self, FormatError> {
        Self::mono(rate.into(), bytes.iter().copied().map(widen).collect()).checked()
    }

    pub(super) fn to_bytes(&self) -> Vec<u8> {
        let narrow = |&level: &i16| ((i32::from(level) + 0x8080) >> 8).min(0xFF) as u8;
        self.levels.iter().map(narrow).collect()
    }

    /// For the formats that have 16 bits for the rate, and one side.
    pub(super) fn short_rate(&self) -> Result<u16, FormatError> {
        let rate = u16::try_from(self.rate).ok().filter(|_| !self.is_stereo);
        rate.ok_or(invalid("a sample in stereo, or at a rate above 65,535"))
    }

    fn checked(self) -> Result<Self, FormatError> {
        match self.rate {
            1..=HIGHEST_RATE => Ok(self),
            _ => Err(invalid("a sample with a rate of 0, or above 384,000")),
        }
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        if bytes.starts_with(WAV_MARK) {
            return (read_wav(bytes).ok())
                .ok_or(invalid("a WAV file that is not PCM in one or two channels"))?
                .checked();
        }
        let (rate, flags, data) = read_sol(bytes)?;
        let data = &bytes[data];
        let levels = match (flags & IS_PACKED != 0, flags & IS_WIDE != 0) {
            (false, false) => data.iter().map(|&it| i16::from(it) << 8).collect(),
            (false, true) => (data.as_chunks().0.iter().copied().map(i16::from_le_bytes)).collect(),
            (true, false) => unpack_narrow(data),
            (true, true) => unpack_wide(data),
        };
        let mut sample = Self::mono(rate.into(), levels);
        if flags & IS_SIGNED == 0 {
            (sample.levels.iter_mut()).for_each(|level| *level ^= i16::MIN);
        }
        sample.checked()
    }

    /// As SOL, with 16 bits.
    pub fn write(&self) -> Result<Vec<u8>, FormatError> {
        let mut bytes = SOL_START.to_vec();
        push_u16(&mut bytes, self.short_rate()?);
        bytes.push(IS_WIDE | IS_SIGNED);
        bytes.extend((2 * self.levels.len() as u32).to_le_bytes());
        bytes.extend(self.levels.iter().flat_map(|level| level.to_le_bytes()));
        Ok(bytes)
    }

    /// The length that scripts are told. ScummVM counts both sides of a WAV file.
    pub fn ticks(&self, source: &[u8]) -> u32 {
        let (levels, rate) = (self.levels.len() as u64, u64::from(self.rate));
        match source.starts_with(WAV_MARK) {
            true => (levels * 60 / rate) as u32,
            false => (levels * 1000 / rate * 60 / 1000) as u32,
        }
    }
}

/// The audio with which `bytes` begin.
pub(super) fn first_in(bytes: &[u8]) -> Result<&[u8], FormatError> {
    let size = match bytes.starts_with(WAV_MARK) {
        true => (Reader::at(bytes, WAV_MARK.len()).u32()? as usize).saturating_add(8),
        false => read_sol(bytes)?.2.end,
    };
    Reader::new(bytes).take(size)
}

fn invalid(what: &'static str) -> FormatError {
    FormatError::Invalid { what, at: 0 }
}

/// The rate, the flags, and where the data lie.
fn read_sol(bytes: &[u8]) -> Result<(u16, u8, std::ops::Range<usize>), FormatError> {
    let mut reader = Reader::new(bytes);
    let start = reader.take(SOL_START.len())?;
    if start[2..] != SOL_START[2..] || start[1] < SOL_START[1] {
        return Err(invalid("neither SOL's header nor WAV's"));
    }
    let (rate, flags, size) = (reader.u16()?, reader.u8()?, reader.u32()?);
    reader.take((start[1] - SOL_START[1]).into())?;
    let first = reader.position();
    reader.take(size as usize)?;
    Ok((rate, flags, first..reader.position()))
}

fn read_wav(bytes: &[u8]) -> Result<Sample, hound::Error> {
    let mut reader = hound::WavReader::new(bytes)?;
    let spec = reader.spec();
    if spec.channels > 2 || spec.bits_per_sample > 32 {
        return Err(hound::Error::Unsupported);
    }
    let level = |value: i32| (i64::from(value) << 16 >> spec.bits_per_sample) as i16;
    // The header's count is not to be trusted with an allocation.
    let mut levels = Vec::new();
    for value in reader.samples() {
        levels.push(level(value?));
    }
    Ok(Sample {
        rate: spec.sample_rate,
        is_stereo: spec.channels == 2,
        levels,
    })
}

fn unpack_narrow(data: &[u8]) -> Vec<i16> {
    let codes = data.iter().flat_map(|byte| [byte >> 4, byte & 0xF]);
    let add = |level: &mut u8, code: u8| {
        *level = level.saturating_add_signed(NARROW_STEPS[usize::from(code)]);
        Some(i16::from(*level) << 8)
    };
    codes.scan(0x80, add).collect()
}

/// The top bit of a code is its sign.
fn unpack_wide(data: &[u8]) -> Vec<i16> {
    let mut steps = vec![0];
    for (last, rise) in WIDE_STEPS {
        while steps.len() <= last.into() {
            steps.push(steps[steps.len() - 1] + rise);
        }
    }
    let add = |level: &mut i16, &code: &u8| {
        let step = steps[usize::from(code & 0x7F)] as i16;
        *level = level.saturating_add(if code < 0x80 { step } else { -step });
        Some(*level)
    };
    data.iter().scan(0, add).collect()
}
