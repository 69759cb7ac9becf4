//! The sound of a run, for a speaker or a WAV file.

use std::fs::File;
use std::io::{self, BufWriter};
use std::ops::Range;
use std::path::{Path, PathBuf};

use hound::{SampleFormat, WavSpec, WavWriter};

use super::output::{OutputError, OutputFile};
use crate::audio::{Frame, Mixer, RATE};
use crate::host::Millis;
use crate::machine::Machine;
use crate::resource::patch::Bank;

/// A long sleep is played in parts, so that it takes little memory.
const LONGEST_PART: Millis = 1000;
/// A WAV file gives its size in 32 bits.
const LONGEST_WAV_HOURS: u32 = 6;
pub(super) const WAV_FORMAT: WavSpec = WavSpec {
    channels: 2,
    sample_rate: RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

pub struct Soundtrack {
    mixer: Mixer,
    bank: Option<Bank>,
    frames: Vec<Frame>,
    keeps_frames: bool,
    wav: Option<WavFile>,
}

impl Soundtrack {
    /// With no bank, nothing at all is heard.
    pub fn new(bank: Option<Bank>) -> Soundtrack {
        Soundtrack {
            mixer: Mixer::new(bank.clone().unwrap_or_default()),
            bank,
            frames: Vec::new(),
            keeps_frames: false,
            wav: None,
        }
    }

    pub fn write_to(&mut self, path: &Path) -> Result<(), OutputError> {
        self.wav = Some(WavFile::create(path)?);
        Ok(())
    }

    /// Hands over the sound since the last call. None is kept until this has been called once.
    pub(super) fn take(&mut self, into: &mut Vec<Frame>) {
        self.keeps_frames = true;
        into.append(&mut self.frames);
    }

    pub(super) fn follow(&mut self, machine: &Machine) {
        if self.bank.is_some() {
            self.mixer.follow(machine.sounds());
        }
    }

    /// Goes on with another machine's sounds, from a time in its sleep.
    pub(super) fn jump_to(&mut self, machine: &Machine, time: Millis) {
        self.follow(machine);
        while self.bank.is_some() && self.mixer.now() < time {
            let end = time.min(self.mixer.now() + LONGEST_PART);
            self.mixer.play_until(end, &mut Vec::new());
        }
    }

    /// What a machine would play if it slept on. This soundtrack stays where it is.
    pub(super) fn foretell(&self, machine: &Machine, span: Range<Millis>) -> Vec<Frame> {
        let mut other = Soundtrack::new(self.bank.clone());
        other.jump_to(machine, span.start);
        if other.bank.is_some() {
            other.mixer.play_until(span.end, &mut other.frames);
        }
        other.frames
    }

    pub(super) fn play_until(&mut self, time: Millis) -> Result<(), OutputError> {
        while self.mixer.now() < time {
            let (start, end) = (self.frames.len(), self.mixer.now() + LONGEST_PART);
            self.mixer.play_until(end.min(time), &mut self.frames);
            if let Some(wav) = &mut self.wav {
                wav.write(&self.frames[start..])?;
            }
            if !self.keeps_frames {
                self.frames.clear();
            }
        }
        Ok(())
    }

    pub(super) fn finish(self) -> Result<(), OutputError> {
        self.wav.map_or(Ok(()), |wav| {
            wav.writer.finalize().map_err(wav_error(&wav.path))
        })
    }
}

struct WavFile {
    path: PathBuf,
    writer: WavWriter<BufWriter<File>>,
}

impl WavFile {
    fn create(path: &Path) -> Result<WavFile, OutputError> {
        let file = OutputFile::create(path)?.into_writer();
        Ok(WavFile {
            path: path.into(),
            writer: WavWriter::new(file, WAV_FORMAT).map_err(wav_error(path))?,
        })
    }

    fn write(&mut self, frames: &[Frame]) -> Result<(), OutputError> {
        if self.writer.duration() > LONGEST_WAV_HOURS * 60 * 60 * RATE {
            let limit = format!("a WAV file holds {LONGEST_WAV_HOURS} hours at most");
            return Err(OutputError::at(&self.path)(io::Error::other(limit)));
        }
        let levels = frames.as_flattened();
        let mut block = self.writer.get_i16_writer(levels.len() as u32);
        levels.iter().for_each(|&level| block.write_sample(level));
        block.flush().map_err(wav_error(&self.path))
    }
}

fn wav_error(path: &Path) -> impl FnOnce(hound::Error) -> OutputError {
    |error| OutputError::at(path)(io::Error::other(error))
}
