//! A second of sound: music of more and more voices, and a sample.

use criterion::{Criterion, Throughput, criterion_group, criterion_main};
use underbits::audio::{Mixer, RATE, Sequencer};
use underbits::resource::patch::{Bank, Instrument, Operator};
use underbits::resource::sound::{Channel, Event, Header, Message, Sample, Sound};
use underbits::resource::{ResourceType, Resources};

const TICKS_PER_CHORD: u32 = 15;
const CHORDS: u32 = 240;

/// It uses all that a voice can do, and rings until the next chord.
fn bank() -> Bank {
    let operator = Operator {
        multiple: 1,
        attack: 12,
        decay: 3,
        sustain: 8,
        release: 5,
        attenuation: 12,
        tremolo: true,
        vibrato: true,
        ..Operator::default()
    };
    let instruments = vec![Instrument {
        modulator: operator,
        carrier: operator,
        feedback: 5,
        is_additive: false,
    }];
    Bank {
        instruments,
        drums: Vec::new(),
    }
}

fn chords(voices: u8) -> Sound {
    let event = |tick, message| Event {
        tick,
        channel: 0,
        message,
    };
    let mut sound = Sound {
        events: vec![event(0, Message::Program(0))],
        length: CHORDS * TICKS_PER_CHORD,
        ..Sound::default()
    };
    for chord in 0..CHORDS {
        for voice in 0..voices {
            let (note, velocity) = (40 + 5 * voice + (chord % 5) as u8, 100);
            let message = Message::NoteOn { note, velocity };
            sound.events.push(event(chord * TICKS_PER_CHORD, message));
        }
    }
    let devices = Header::Late.adlib();
    sound.channels[0] = Channel { voices, devices };
    sound
}

fn sample() -> Sound {
    let (rate, levels) = (
        11_025,
        (i16::MIN..=i16::MAX)
            .step_by(256)
            .cycle()
            .take(30_000)
            .collect(),
    );
    Sound {
        sample: Some(Sample::mono(rate, levels)),
        ..chords(0)
    }
}

fn second(criterion: &mut Criterion) {
    let mut group = criterion.benchmark_group("a second of sound");
    group.throughput(Throughput::Elements(RATE.into()));
    let music = [0, 1, 8, 9].map(|voices| (format!("{voices} voices"), chords(voices)));
    for (name, sound) in music.into_iter().chain([("a sample".into(), sample())]) {
        let mut resources = Resources::default();
        resources.insert(ResourceType::Sound.id(1), sound.write().unwrap());
        let mut sequencer = Sequencer::new(resources);
        sequencer.open((), 1).unwrap();
        sequencer.play((), 0, u16::MAX);
        let (mut mixer, mut frames) = (Mixer::new(bank()), Vec::new());
        group.bench_function(name, |timer| {
            mixer.follow(&sequencer);
            timer.iter(|| {
                frames.clear();
                mixer.play_until(mixer.now() + 1000, &mut frames);
                frames.last().copied()
            })
        });
    }
}

criterion_group!(benches, second);
criterion_main!(benches);
