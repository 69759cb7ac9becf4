//! The sounds and instruments that the tests play.

use underbits::resource::patch::{ADLIB_BANK, Bank, Instrument, Operator};
use underbits::resource::sound::{
    CUE_CHANNEL, Channel, Event, Header, LOOP_POINT, Message, Sample, Sound, control,
};
use underbits::resource::{ResourceType, Resources};

pub const SINE: Message = Message::Program(0);
pub const QUIET_SINE: Message = Message::Program(1);
/// Its modulator is heard, and its carrier is not.
pub const ADDITIVE_SINE: Message = Message::Program(2);

pub fn bank() -> Bank {
    let sine = |attenuation| Operator {
        multiple: 1,
        attack: 15,
        release: 15,
        holds: true,
        attenuation,
        ..Operator::default()
    };
    let carried = |attenuation| Instrument {
        carrier: sine(attenuation),
        ..Instrument::default()
    };
    let additive = Instrument {
        modulator: sine(8),
        is_additive: true,
        ..Instrument::default()
    };
    Bank {
        instruments: vec![carried(0), carried(16), additive],
        drums: Vec::new(),
    }
}

pub fn on(note: u8) -> Message {
    let velocity = 100;
    Message::NoteOn { note, velocity }
}

pub fn off(note: u8) -> Message {
    Message::NoteOff { note, velocity: 0 }
}

pub fn set(control: u8, value: u8) -> Message {
    Message::Control { control, value }
}

/// Events are a tick, a channel and a message. The first channels get `voices`.
pub fn music(voices: &[u8], length: u32, events: &[(u32, u8, Message)]) -> Sound {
    let event = |&(tick, channel, message): &(u32, u8, Message)| Event {
        tick,
        channel,
        message,
    };
    let mut sound = Sound {
        events: events.iter().map(event).collect(),
        length,
        ..Sound::default()
    };
    for (channel, &voices) in sound.channels.iter_mut().zip(voices) {
        let devices = Header::Late.adlib();
        *channel = Channel { voices, devices };
    }
    sound
}

pub fn cues(length: u32, cues: &[(u32, u8)]) -> Sound {
    let event = |&(tick, cue): &(u32, u8)| (tick, CUE_CHANNEL, Message::Program(cue));
    music(&[1], length, &Vec::from_iter(cues.iter().map(event)))
}

/// Concert A, at 100 of the 128 levels each way.
pub fn beep(rate: u16, length: u16) -> Sound {
    let turns = |index| f64::from(index) * 440.0 / f64::from(rate);
    let level = |index| (128.0 + 100.0 * (turns(index) * std::f64::consts::TAU).sin()) as u8;
    let levels = (0..length)
        .map(|index| (i16::from(level(index)) - 128) << 8)
        .collect();
    Sound {
        sample: Some(Sample::mono(rate.into(), levels)),
        ..cues(6, &[(3, 9)])
    }
}

/// Middle C and then the G above, half a second each, on the left.
pub fn tune() -> Sound {
    let events = [
        (0, 0, QUIET_SINE),
        (0, 0, set(control::PAN, 32)),
        (0, 0, on(60)),
        (30, 0, off(60)),
        (30, 0, on(67)),
    ];
    music(&[1], 60, &events)
}

/// Numbered from 1, as in common.sc.
pub fn add_to(resources: &mut Resources) {
    let add = |tick, channel, value| (tick, channel, set(control::CUMULATIVE_CUE, value));
    let sounds = [
        cues(24, &[(6, 1), (12, 2), (18, 3)]),
        cues(10, &[(0, 1), (3, 2), (3, 3), (3, 4), (5, 0), (7, 5)]),
        cues(12, &[(3, 1), (5, 2), (6, LOOP_POINT), (6, 3), (9, 4)]),
        music(&[1], 9, &[add(3, 15, 1), add(4, 0, 9), add(6, 15, 5)]),
        cues(600, &[(60, 1), (250, 2), (400, 3)]),
        beep(11025, 2205),
        beep(8000, 2707),
        tune(),
    ];
    for (number, sound) in (1..).zip(sounds) {
        resources.insert(ResourceType::Sound.id(number), sound.write().unwrap());
    }
    resources.insert(ADLIB_BANK, bank().write().unwrap());
}
