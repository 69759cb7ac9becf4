//! Levels, and which channels are heard. The levels and chords were measured in ScummVM's output.

use underbits::audio::{Frame, Mixer, Sequencer, Settings};
use underbits::project::music;
use underbits::resource::patch::Bank;
use underbits::resource::sound::{Message, Part, Sound, control};
use underbits::resource::{ResourceType, Resources};

use super::formats::{convert, game};
use super::later;
use crate::sounds::{QUIET_SINE, bank, music, on, set};
use crate::synthesis::{assert_pitch, attenuation, between, notes};

/// Each is owned by its number, and comes before those that follow it.
fn playing(sounds: &[Vec<u8>]) -> Sequencer<u16> {
    let mut resources = game();
    for (number, bytes) in (0..).zip(sounds) {
        resources.insert(ResourceType::Sound.id(number), bytes.clone());
    }
    let mut sequencer = Sequencer::new(resources);
    for number in 0..sounds.len() as u16 {
        let settings = Settings {
            number,
            loops: 1,
            priority: -(number as i16),
            volume: 127,
        };
        sequencer.init(number, settings).unwrap();
        sequencer.sound(number).unwrap().play(settings, false);
    }
    sequencer
}

/// Half a second, but for its first 50 ms.
fn hear(sequencer: &mut Sequencer<u16>, mixer: &mut Mixer) -> Vec<Frame> {
    let mut frames = Vec::new();
    mixer.follow(sequencer);
    mixer.play_until(mixer.now() + 500, &mut frames);
    sequencer.advance_to(mixer.now());
    between(&frames, 50, 480).to_vec()
}

/// A channel for each note, voices and priority. The notes are struck every half second.
fn chord(parts: &[(u8, u8, u8)]) -> Vec<u8> {
    let strike = |tick| {
        let channels = (0..).zip(parts);
        channels.map(move |(channel, &(note, ..))| {
            (
                tick,
                channel,
                Message::NoteOn {
                    note,
                    velocity: 127,
                },
            )
        })
    };
    let events = Vec::from_iter([1, 31, 61, 91].into_iter().flat_map(strike));
    let part = |(channel, &(_, voices, priority))| Part {
        channel,
        voices,
        priority,
        ..Part::default()
    };
    let parts = (0..).zip(parts).map(part).collect();
    Sound {
        parts,
        ..later(music(&[], 200, &events))
    }
    .write()
    .unwrap()
}

#[test]
fn velocity_and_both_volumes_set_the_level_within_two_steps() {
    for (velocity, volume, master, expected) in [
        (20, 127, 15, 22),
        (64, 127, 15, 5),
        (126, 127, 15, 0),
        (127, 20, 15, 34),
        (127, 64, 11, 22),
        (100, 127, 11, 6),
        (100, 127, 6, 20),
    ] {
        let events = [
            set(control::VOLUME, volume),
            Message::NoteOn { note: 69, velocity },
        ];
        let sound = later(music(&[1], 60, &events.map(|it| (0, 0, it))));
        let mut sequencer = playing(&[sound.write().unwrap()]);
        sequencer.volume = master;
        let [left, _] = attenuation(&hear(&mut sequencer, &mut Mixer::new(bank())));
        assert!((left - expected).abs() <= 2, "{left} for {expected}");
    }
}

#[test]
fn sounds_share_the_voices_by_need_and_priority() {
    let mut sequencer = playing(&[
        chord(&[(60, 3, 0), (62, 2, 9), (64, 2, 1)]),
        chord(&[(66, 3, 0), (68, 2, 5)]),
        chord(&[(70, 1, 0), (72, 3, 0)]),
    ]);
    sequencer.volume = 15;
    let mut mixer = Mixer::new(bank());
    assert_eq!(notes(&hear(&mut sequencer, &mut mixer)), [60, 62, 66]);
    sequencer.sound(0).unwrap().send(0, set(control::MUTE, 1));
    assert_eq!(notes(&hear(&mut sequencer, &mut mixer)), [62, 66, 70, 72]);
    // A mixer that comes in late, as after a restore, hears the same.
    assert_eq!(
        notes(&hear(&mut sequencer, &mut Mixer::new(bank()))),
        [62, 66, 70, 72]
    );
    sequencer.sound(0).unwrap().stop();
    assert_eq!(notes(&hear(&mut sequencer, &mut mixer)), [66, 68, 70, 72]);
}

#[test]
fn a_script_plays_and_bends_a_note() {
    let mut sequencer = playing(&[later(music(&[1], 200, &[(0, 0, QUIET_SINE)]))
        .write()
        .unwrap()]);
    let mut mixer = Mixer::new(bank());
    for (message, expected) in [(on(69), 68.91), (Message::PitchWheel(7000), 67.41)] {
        sequencer.sound(0).unwrap().send(0, message);
        assert_pitch(&hear(&mut sequencer, &mut mixer), expected);
    }
}

#[test]
fn channel_nine_plays_drums_if_it_is_fixed() {
    let mut bank = bank();
    bank.drums = Vec::from_iter((50..112).map(|note| (bank.instruments[0], note)));
    for (is_fixed, expected) in [(true, 59.9), (false, 36.9)] {
        let parts = vec![Part {
            channel: 9,
            voices: 1,
            is_fixed,
            ..Part::default()
        }];
        let sound = Sound {
            parts,
            ..later(music(&[], 60, &[(0, 9, on(37))]))
        };
        let mut sequencer = playing(&[sound.write().unwrap()]);
        assert_pitch(
            &hear(&mut sequencer, &mut Mixer::new(bank.clone())),
            expected,
        );
    }
}

#[test]
fn a_projects_tune_is_as_loud_in_both_targets() {
    let mixer = || Mixer::new(Bank::read(&music::bank()).unwrap());
    for volume in [127, 90, 50, 25] {
        let abc = format!("K:C\n%%MIDI program 73\n%%MIDI control 7 {volume}\nA8");
        let mut resources = Resources::default();
        resources.insert(
            ResourceType::Sound.id(0),
            convert("sci0", "a.abc", abc.clone()),
        );
        let mut sci0 = Sequencer::new(resources);
        sci0.open(0, 0).unwrap();
        sci0.play(0, 0, 1);
        let sci11 = playing(&[convert("sci11", "a.abc", abc)]);
        let [old, new] = [sci0, sci11].map(|mut it| attenuation(&hear(&mut it, &mut mixer()))[0]);
        assert!((old - new).abs() <= 1, "{old} and {new}");
    }
}
