//! SCI1.1. Each case is a script, and the trace that it left in ScummVM.

mod formats;
mod synthesis;

use underbits::project;
use underbits::resource::ResourceType::{self, Audio, Map};
use underbits::resource::audio_files::SPEECH;
use underbits::resource::sound::{CUE_CHANNEL, Header, LOOP_POINT, Message, Part, Sound, control};

use crate::case::{self, cases};
use crate::cues::assert_traces_as_recorded;
use crate::imported::wav;
use crate::sounds::{beep, cues, music, set};

/// Each channel that had voices asks for as many.
fn later(sound: Sound) -> Sound {
    let used = (0..).zip(sound.channels).filter(|(_, it)| it.voices > 0);
    let parts = used.map(|(channel, wanted)| Part {
        channel,
        voices: wanted.voices,
        ..Part::default()
    });
    Sound {
        header: Header::Sci11,
        parts: parts.collect(),
        channels: Default::default(),
        ..sound
    }
}

fn recording(rate: u16, length: u16) -> Vec<u8> {
    beep(rate, length).sample.unwrap().write().unwrap()
}

/// Two lines, the second with lip movements, and a map of them in each layout.
fn spoken() -> [Vec<u8>; 3] {
    let lips = [0x8E, 0, 10, 3, 7, u16::MAX].map(u16::to_le_bytes).concat();
    let (first, size) = (recording(8000, 1024), lips.len() as u8 - 2);
    let [low, high] = (first.len() as u16).to_le_bytes();
    let early = [
        &[1, 2, 0, 1, 0, 0, 0, 0, 0, 0][..],
        &[1, 2, 0, 2, low, high, 0, 0, size + 2, 0],
        &[0xFF; 10],
    ];
    let late = [
        &[0; 4][..],
        &[1, 2, 0, 1, 0, 0, 0],
        &[1, 2, 0, 0x82, low, high, 0, size + 2, 0],
        &[0xFF; 11],
    ];
    let speech = [first, lips, recording(11025, 3000)];
    [speech.concat(), early.concat(), late.concat()]
}

fn check(name: &str) {
    let name = format!("sci11/{name}");
    let source = case::text(&name, "sc") + &case::text("sci11/common", "sc");
    let mut resources = project::lone_script("case.sc", &source).unwrap().resources;
    let cue = |tick, message| (tick, CUE_CHANNEL, message);
    let held = [
        cue(3, Message::Program(LOOP_POINT)),
        cue(5, set(control::CUMULATIVE_CUE, 9)),
        cue(7, set(control::HOLD_POINT, 1)),
        cue(9, set(control::HOLD_POINT, 2)),
        cue(12, Message::Program(1)),
    ];
    let sounds = [
        cues(24, &[(6, 1), (12, 2), (18, 3)]),
        cues(10, &[(0, 1), (1, 6), (3, 2), (3, 3), (7, 5), (10, 7)]),
        cues(12, &[(3, 1), (6, LOOP_POINT), (9, 4)]),
        music(&[1], 15, &held),
        cues(600, &[(60, 1)]),
        beep(11025, 2205),
        // The recording of this number takes its place.
        cues(5, &[(3, 1)]),
    ];
    for (number, sound) in (1..).zip(sounds) {
        let id = ResourceType::Sound.id(number);
        resources.insert(id, later(sound).write().unwrap());
    }
    resources.insert(Audio.id(7), recording(22050, 8000));
    resources.insert(Audio.id(8), wav(44_100, 2, 16, 0.2, 440.0));
    for (id, bytes) in [SPEECH, Map.id(10), Map.id(20)].into_iter().zip(spoken()) {
        resources.insert(id, bytes);
    }
    assert_traces_as_recorded(resources, &name);
}

cases!(samples, settings, speech, together);
