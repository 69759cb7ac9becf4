//! Makes a recording into one channel: of eight bits in SCI0, at a rate that lets it fit, and of
//! sixteen in SCI1.1.

use std::ops::RangeInclusive;

use hound::{SampleFormat, WavReader};
use rubato::audioadapter_buffers::direct::InterleavedSlice;
use rubato::{Async, FixedAsync, Resampler, SincInterpolationParameters, WindowFunction};

use super::Problem;
use crate::resource::Edition;
use crate::resource::sound::{Sample, Sound};

pub const RATES: RangeInclusive<u32> = 4_000..=384_000;
/// At this length the rate is down to 6,540, about that of a telephone.
const SCI0_SECONDS: f64 = 10.0;
const SCI11_SECONDS: f64 = 300.0;
/// What a resource has room for beside its headers.
const MAX_LEVELS: u32 = 65_400;
/// The highest that Sierra used. With eight bits, more would add little but hiss.
const BEST_RATE: u32 = 22_050;
/// The filter's length, counted in samples of the result.
const FILTER_LENGTH: f64 = 64.0;
const CHUNK: usize = 1024;

pub fn convert(bytes: &[u8], edition: Edition) -> Result<Vec<u8>, Problem> {
    let mut reader = WavReader::new(bytes)?;
    let own_rate = reader.spec().sample_rate;
    if !RATES.contains(&own_rate) {
        return Err(Problem::Rate(own_rate));
    }
    let seconds = f64::from(reader.duration()) / f64::from(own_rate);
    let (limit, fitting_rate) = match edition {
        Edition::Sci11 => (SCI11_SECONDS, BEST_RATE),
        _ => (SCI0_SECONDS, (f64::from(MAX_LEVELS) / seconds) as u32),
    };
    if seconds > limit {
        return Err(Problem::LongRecording { seconds, limit });
    }
    let mut wave = mono(&mut reader)?;
    if wave.is_empty() {
        return Err(Problem::NoSamples);
    }
    let rate = own_rate.min(BEST_RATE).min(fitting_rate);
    if rate != own_rate {
        wave = resample(&wave, f64::from(rate) / f64::from(own_rate))
            .map_err(|cause| Problem::Resampling(cause.to_string()))?;
    }
    let level = |value: &f32| (value * 32768.0).round() as i16;
    let sample = Sample::mono(rate, wave.iter().map(level).collect());
    if edition == Edition::Sci11 {
        return Ok(sample.write()?);
    }
    let sound = Sound {
        sample: Some(sample),
        ..Sound::default()
    };
    Ok(sound.write()?)
}

/// The mean of the channels, from -1 to 1.
fn mono(reader: &mut WavReader<&[u8]>) -> Result<Vec<f32>, hound::Error> {
    let spec = reader.spec();
    let values: Vec<f32> = match spec.sample_format {
        SampleFormat::Float => reader.samples().collect::<Result<_, _>>()?,
        SampleFormat::Int => {
            let full = (f32::from(spec.bits_per_sample) - 1.0).exp2();
            let values = reader.samples::<i32>().map(|it| Ok(it? as f32 / full));
            values.collect::<Result<_, hound::Error>>()?
        }
    };
    let frames = values.chunks(spec.channels.into());
    let mean = |frame: &[f32]| frame.iter().sum::<f32>() / frame.len() as f32;
    Ok(frames.map(mean).collect())
}

fn resample(wave: &[f32], ratio: f64) -> Result<Vec<f32>, Box<dyn std::error::Error>> {
    let length = (FILTER_LENGTH / ratio) as usize;
    let filter = SincInterpolationParameters::new(length, WindowFunction::Blackman2);
    let mut resampler = Async::new_sinc(ratio, 1.0, &filter, CHUNK, 1, FixedAsync::Output)?;
    let input = InterleavedSlice::new(wave, 1, wave.len())?;
    Ok(resampler.process_all(&input, wave.len(), None)?.take_data())
}
