//! Instruments of every kind, against `oplon`, which emulates the chip sample by sample.

use std::f64::consts::TAU;

use oplon::{ChannelPatch, OpPatch, Opl2};
use underbits::audio::{Frame, Mixer, RATE};
use underbits::resource::patch::{Bank, Instrument, Operator};
use underbits::resource::sound::Message;

use crate::sounds::{music, off, on};
use crate::synthesis::{between, playing};

/// The key is down for half of it.
const MILLIS: usize = 1000;

const ORGAN: Operator = Operator {
    key_scaling: 0,
    multiple: 1,
    attack: 15,
    decay: 0,
    sustain: 0,
    release: 6,
    holds: true,
    attenuation: 0,
    tremolo: false,
    vibrato: false,
    rate_scaling: false,
    waveform: 0,
};

/// A note, and its number and octave on the chip.
type Note = (u8, u16, u8);
const LOW: Note = (48, 343, 3);
const MIDDLE: Note = (69, 577, 4);
const HIGH: Note = (88, 432, 6);

fn ours(instrument: Instrument, (note, ..): Note, millis_at_a_time: usize) -> Vec<Frame> {
    let events = [
        (0, 0, Message::Program(0)),
        (0, 0, on(note)),
        (30, 0, off(note)),
    ];
    let instruments = vec![instrument];
    let (mut mixer, mut frames) = (
        Mixer::new(Bank {
            instruments,
            drums: Vec::new(),
        }),
        Vec::new(),
    );
    mixer.follow(&playing(&music(&[1], 600, &events), 15));
    for until in (0..=MILLIS).step_by(millis_at_a_time) {
        mixer.play_until(until as u64, &mut frames);
    }
    frames
}

fn emulated(instrument: Instrument, (_, number, octave): Note) -> Vec<Frame> {
    let operator = |from: Operator| OpPatch {
        mul: from.multiple,
        waveform: from.waveform,
        tl: from.attenuation,
        ksl: from.key_scaling,
        ksr: from.rate_scaling,
        sustaining: from.holds,
        attack: from.attack,
        decay: from.decay,
        sustain: from.sustain,
        release: from.release,
        am: from.tremolo,
        vib: from.vibrato,
    };
    let patch = ChannelPatch {
        modulator: operator(instrument.modulator),
        carrier: operator(instrument.carrier),
        feedback: instrument.feedback,
        additive: instrument.is_additive,
    };
    let mut chip = Opl2::new(RATE);
    chip.set_patch(0, &patch);
    chip.set_frequency(0, number, octave);
    chip.key_on(0);
    let count = MILLIS * RATE as usize / 1000;
    let frame = |at| {
        if at == count / 2 {
            chip.key_off(0);
        }
        <[i32; 2]>::from(chip.render_frame()).map(|level| level as i16)
    };
    (0..count).map(frame).collect()
}

/// Above a floor that hides the chip's rounding.
fn decibels(level: f64) -> f64 {
    20.0 * (level + 40.0).log10()
}

/// Of each 50 ms.
fn loudness(frames: &[Frame]) -> Vec<f64> {
    let of_part = |part: &[Frame]| {
        let squares = part.iter().map(|frame| f64::from(frame[0]).powi(2));
        decibels((squares.sum::<f64>() / part.len() as f64).sqrt())
    };
    frames.chunks(RATE as usize / 20).map(of_part).collect()
}

fn strength(frames: &[Frame], hertz: f64) -> f64 {
    let (mut real, mut imaginary) = (0.0, 0.0);
    for (at, frame) in frames.iter().enumerate() {
        let window = 1.0 - (TAU * at as f64 / frames.len() as f64).cos();
        let (sine, cosine) = (TAU * hertz * at as f64 / f64::from(RATE)).sin_cos();
        real += window * cosine * f64::from(frame[0]);
        imaginary += window * sine * f64::from(frame[0]);
    }
    decibels(2.0 * f64::hypot(real, imaginary) / frames.len() as f64)
}

fn hertz((_, number, octave): Note) -> f64 {
    f64::from(number << octave) * 49_716.0 / f64::from(1 << 20)
}

fn largest_gap(ours: &[f64], theirs: &[f64]) -> f64 {
    assert_eq!(ours.len(), theirs.len());
    let gaps = ours.iter().zip(theirs).map(|(a, b)| (a - b).abs());
    gaps.fold(0.0, f64::max)
}

#[track_caller]
fn assert_alike(instrument: Instrument, note: Note) {
    assert_alike_in(32, instrument, note);
}

/// Compares the course of the level, and some partials half the note's frequency apart.
#[track_caller]
fn assert_alike_in(partials: u8, instrument: Instrument, note: Note) {
    let both = [ours(instrument, note, MILLIS), emulated(instrument, note)];
    let [ours, theirs] = both.each_ref().map(|frames| {
        let partial = |half| strength(between(frames, 200, 450), hertz(note) * half / 2.0);
        let mut figures = loudness(frames);
        figures.extend((1..=partials).map(f64::from).map(partial));
        figures
    });
    let gap = largest_gap(&ours, &theirs);
    assert!(gap < 1.2, "{gap:.2} dB at {note:?} for {instrument:?}");
}

fn alone(change: impl FnOnce(&mut Operator)) -> Instrument {
    let mut carrier = ORGAN;
    change(&mut carrier);
    // On the chip a silent sine still flickers between 0 and -1, so this one stays upright.
    let modulator = Operator {
        waveform: 2,
        ..Operator::default()
    };
    Instrument {
        modulator,
        carrier,
        ..Instrument::default()
    }
}

fn modulated(change: impl FnOnce(&mut Operator)) -> Instrument {
    Instrument {
        modulator: alone(change).carrier,
        ..alone(|_| {})
    }
}

#[test]
fn envelopes_rise_and_fall_at_every_rate() {
    for (note, rate_scaling) in [(MIDDLE, false), (MIDDLE, true), (HIGH, true)] {
        for rate in 0..16 {
            let with = |attack, decay, sustain, release, holds| {
                alone(|it| {
                    *it = Operator {
                        attack,
                        decay,
                        sustain,
                        release,
                        holds,
                        rate_scaling,
                        ..ORGAN
                    }
                })
            };
            assert_alike_in(0, with(rate, 0, 0, 6, true), note);
            assert_alike_in(0, with(15, rate, 4, 3, true), note);
            assert_alike_in(0, with(15, 7, rate, 3, true), note);
            assert_alike_in(0, with(15, 4, 1, rate, false), note);
        }
    }
}

#[test]
fn multiples_waveforms_and_key_scaling() {
    for multiple in 0..16 {
        assert_alike(alone(|it| it.multiple = multiple), LOW);
    }
    for setting in 0..4 {
        assert_alike(alone(|it| it.waveform = setting), LOW);
        for note in [LOW, MIDDLE, HIGH] {
            assert_alike(alone(|it| it.key_scaling = setting), note);
        }
    }
}

#[test]
fn modulation_and_feedback_give_the_same_partials() {
    for (waveform, attenuation) in [(0, 10), (0, 24), (0, 40), (1, 20), (2, 20), (3, 20)] {
        let shape = |it: &mut Operator| (it.waveform, it.attenuation) = (waveform, attenuation);
        assert_alike(modulated(shape), LOW);
    }
    for feedback in 0..8 {
        for is_additive in [false, true] {
            let instrument = Instrument {
                feedback,
                is_additive,
                ..modulated(|it| (it.attenuation, it.multiple) = (24, 2))
            };
            assert_alike(instrument, LOW);
        }
    }
}

#[test]
fn tremolo_and_vibrato_have_the_same_depth_and_speed() {
    for (instrument, speed) in [
        (alone(|it| (it.tremolo, it.release) = (true, 0)), 3.7),
        (alone(|it| (it.vibrato, it.release) = (true, 0)), 6.1),
    ] {
        let both = [ours(instrument, HIGH, MILLIS), emulated(instrument, HIGH)];
        let [ours, theirs] = both.map(|frames| {
            [-2.0, -1.0, 0.0, 1.0, 2.0].map(|side| strength(&frames, hertz(HIGH) + side * speed))
        });
        assert!(ours[1] > decibels(80.0), "{ours:?}");
        assert!(largest_gap(&ours, &theirs) < 1.0, "{ours:?} {theirs:?}");
    }
}

/// The window asks for a tick at a time, and a headless run for a whole sleep.
#[test]
fn the_sound_is_the_same_however_it_is_asked_for_and_on_any_processor() {
    let instrument = Instrument {
        feedback: 7,
        ..modulated(|it| (it.attack, it.tremolo, it.vibrato) = (5, true, true))
    };
    let whole = ours(instrument, MIDDLE, MILLIS);
    assert!(whole == ours(instrument, MIDDLE, 1) && whole == ours(instrument, MIDDLE, 25));
    let bytes = whole.as_flattened().iter().flat_map(|it| it.to_le_bytes());
    assert_eq!(crc32fast::hash(&Vec::from_iter(bytes)), 3_073_587_185);
}
