//! Pitches and levels. The figures were measured in ScummVM's output for the same events.

use underbits::audio::{Frame, Mixer, RATE, Sequencer};
use underbits::host::MemoryStorage;
use underbits::machine::{Machine, Options};
use underbits::resource::sound::{Message, Sound, control};
use underbits::resource::{ResourceType, Resources};

use crate::build;
use crate::sounds::{ADDITIVE_SINE, QUIET_SINE, SINE, bank, beep, music, off, on, set};

/// Of one operator, at full level.
const LOUDEST: f64 = 4084.0;

pub fn playing(sound: &Sound, volume: u8) -> Sequencer<()> {
    let mut resources = Resources::default();
    resources.insert(ResourceType::Sound.id(1), sound.write().unwrap());
    let mut sequencer = Sequencer::new(resources);
    sequencer.volume = volume;
    sequencer.open((), 1).unwrap();
    sequencer.play((), 0, 1);
    sequencer
}

fn render(sequencer: &Sequencer<()>, millis: u64) -> Vec<Frame> {
    let (mut mixer, mut frames) = (Mixer::new(bank()), Vec::new());
    mixer.follow(sequencer);
    mixer.play_until(millis, &mut frames);
    frames
}

pub fn between(frames: &[Frame], from: usize, to: usize) -> &[Frame] {
    &frames[from * RATE as usize / 1000..to * RATE as usize / 1000]
}

/// A quarter of a second in which the messages have taken effect, all sent on one channel.
fn hear(messages: &[Message], volume: u8) -> Vec<Frame> {
    let events = Vec::from_iter(messages.iter().map(|&message| (0, 0, message)));
    let frames = render(&playing(&music(&[1], 60, &events), volume), 300);
    between(&frames, 50, 300).to_vec()
}

/// Of a pure tone, as a MIDI note.
pub fn pitch(frames: &[Frame]) -> f64 {
    let rises = |&at: &usize| frames[at - 1][0] < 0 && frames[at][0] >= 0;
    let rises = Vec::from_iter((1..frames.len()).filter(rises));
    let period = (rises[rises.len() - 1] - rises[0]) as f64 / (rises.len() - 1) as f64;
    69.0 + 12.0 * (f64::from(RATE) / period / 440.0).log2()
}

fn peak(frames: &[Frame], side: usize) -> f64 {
    let squares = frames.iter().map(|frame| f64::from(frame[side]).powi(2));
    (2.0 * squares.sum::<f64>() / frames.len() as f64).sqrt()
}

/// Of the left and the right, in the chip's steps of 0.75 dB.
pub fn attenuation(frames: &[Frame]) -> [i32; 2] {
    [0, 1].map(|side| (-20.0 * (peak(frames, side) / LOUDEST).log10() / 0.75).round() as i32)
}

/// The notes that are in a chord.
pub fn notes(frames: &[Frame]) -> Vec<u8> {
    let is_heard = |&note: &u8| {
        let hertz = 440.0 * ((f64::from(note) - 69.1) / 12.0).exp2();
        let turn = hertz * std::f64::consts::TAU / f64::from(RATE);
        let sum = |wave: fn(f64) -> f64| {
            let products = (0..)
                .zip(frames)
                .map(|(at, frame)| wave(f64::from(at) * turn) * f64::from(frame[0]));
            products.sum::<f64>()
        };
        2.0 * sum(f64::sin).hypot(sum(f64::cos)) / frames.len() as f64 > LOUDEST / 2.0
    };
    (55..85).filter(is_heard).collect()
}

#[track_caller]
pub fn assert_pitch(frames: &[Frame], expected: f64) {
    let pitch = pitch(frames);
    assert!((pitch - expected).abs() < 0.04, "{pitch} for {expected}");
}

#[test]
fn notes_are_a_tenth_of_a_semitone_flat() {
    for (note, expected) in [
        (36, 35.88),
        (60, 59.9),
        (65, 64.92),
        (71, 70.89),
        (107, 106.89),
    ] {
        assert_pitch(&hear(&[SINE, on(note)], 15), expected);
    }
}

#[test]
fn the_wheel_bends_a_sounding_note_in_quarters_of_a_semitone() {
    for (wheel, expected) in [
        (0, 57.16),
        (7000, 67.41),
        (8300, 68.91),
        (8400, 69.15),
        (16383, 80.64),
    ] {
        assert_pitch(
            &hear(&[SINE, on(69), Message::PitchWheel(wheel)], 15),
            expected,
        );
    }
}

#[test]
fn some_notes_are_not_played() {
    for messages in [
        [SINE, on(11)],
        [SINE, on(108)],
        [Message::Program(60), on(69)],
        [on(69), SINE],
    ] {
        assert_eq!(peak(&hear(&messages, 15), 0), 0.0, "{messages:?}");
    }
}

#[test]
fn the_volume_scales_each_operator_that_is_heard() {
    for (volume, expected) in [
        (1, [47, 51, 49]),
        (8, [17, 29, 23]),
        (11, [5, 20, 12]),
        (12, [0, 16, 8]),
    ] {
        let level = |program| attenuation(&hear(&[program, on(69)], volume))[0];
        assert_eq!([SINE, QUIET_SINE, ADDITIVE_SINE].map(level), expected);
    }
}

#[test]
fn velocity_counts_only_when_asked_for_and_channel_volume_never() {
    let level = |first| attenuation(&hear(&[QUIET_SINE, first, on(69)], 15))[0];
    let settings = [
        set(control::VELOCITY, 0),
        set(control::VELOCITY, 1),
        set(control::VOLUME, 1),
    ];
    assert_eq!(settings.map(level), [16, 13, 16]);
}

#[test]
fn panning_lowers_the_far_side() {
    for (pan, expected) in [(16, [0, 48]), (63, [0, 1]), (64, [0, 0]), (96, [32, 0])] {
        assert_eq!(
            attenuation(&hear(&[SINE, set(control::PAN, pan), on(69)], 15)),
            expected
        );
    }
}

#[test]
fn a_sounding_note_follows_the_pan() {
    let frames = hear(&[SINE, on(69), set(control::PAN, 96)], 15);
    assert_eq!(attenuation(&frames), [32, 0]);
}

/// The chord in each quarter of a second.
fn chords<const N: usize>(voices: &[u8], parts: [&[(u8, Message)]; N]) -> [Vec<u8>; N] {
    let mut events = vec![(0, 0, SINE), (0, 1, SINE)];
    for (tick, part) in (0..).step_by(15).zip(parts) {
        events.extend(
            part.iter()
                .map(|&(channel, message)| (tick, channel, message)),
        );
    }
    let frames = render(&playing(&music(voices, 600, &events), 15), 250 * N as u64);
    std::array::from_fn(|part| notes(between(&frames, 250 * part + 50, 250 * part + 200)))
}

#[test]
fn a_channel_has_only_the_voices_that_were_free_when_it_asked() {
    let chord = [60, 64, 67, 70].map(|note| (1, on(note)));
    let more = [
        [
            (1, set(control::NOTES_OFF, 0)),
            (0, set(control::VOICES, 6)),
        ]
        .as_slice(),
        &chord,
    ]
    .concat();
    let again = [
        [
            (1, set(control::NOTES_OFF, 0)),
            (1, set(control::VOICES, 4)),
        ]
        .as_slice(),
        &chord,
    ]
    .concat();
    let heard = chords(&[7, 4], [&chord, &more, &again]);
    assert_eq!(heard, [&[60, 64][..], &[60, 64], &[60, 64, 67]]);
}

#[test]
fn all_nine_voices_are_heard() {
    let notes = [57, 60, 63, 66, 69, 72, 75, 78, 81];
    let all_but_the_last = notes[..8].iter().map(|&note| (0, off(note)));
    let heard = chords(
        &[9],
        [
            &notes.map(|note| (0, on(note))),
            &Vec::from_iter(all_but_the_last),
        ],
    );
    assert_eq!(heard, [&notes[..], &[81]]);
}

#[test]
fn the_pedal_holds_notes_and_the_oldest_makes_way() {
    let heard = chords(
        &[3],
        [
            &[(0, set(control::HOLD, 127)), (0, on(60)), (0, off(60))],
            &[(0, on(64)), (0, off(64))],
            &[(0, on(67)), (0, on(70))],
            &[(0, set(control::HOLD, 0))],
        ],
    );
    assert_eq!(heard, [&[60][..], &[60, 64], &[64, 67, 70], &[67, 70]]);
}

#[test]
fn a_fade_lowers_a_sounding_note() {
    let mut sequencer = playing(&music(&[1], 600, &[(0, 0, SINE), (0, 0, on(69))]), 11);
    sequencer.fade(());
    let frames = render(&sequencer, 4200);
    let level = |part: usize| attenuation(between(&frames, 250 * part + 50, 250 * part + 180))[0];
    assert_eq!([0, 3, 6, 9, 13, 16].map(level), [9, 17, 26, 34, 44, 63]);
}

#[test]
fn a_sample_is_played_to_its_end_at_its_own_rate() {
    let mut sequencer = playing(&beep(11025, 2205), 11);
    let (mut mixer, mut frames) = (Mixer::new(bank()), Vec::new());
    for now in 0..300 {
        sequencer.advance_to(now);
        sequencer.deliver_cues();
        mixer.follow(&sequencer);
        mixer.play_until(now + 1, &mut frames);
    }
    assert_pitch(between(&frames, 0, 200), 69.0);
    assert!((peak(between(&frames, 0, 200), 1) / 19_094.0 - 1.0).abs() < 0.01);
    assert_eq!(frames.iter().rposition(|frame| frame[0] != 0), Some(8819));
}

#[test]
fn turning_the_sound_off_silences_music_and_samples() {
    for sound in [
        music(&[1], 60, &[(0, 0, SINE), (0, 0, on(69))]),
        beep(11025, 2205),
    ] {
        let mut sequencer = playing(&sound, 11);
        assert!(peak(between(&render(&sequencer, 100), 10, 100), 0) > 1000.0);
        sequencer.is_muted = true;
        assert_eq!(peak(between(&render(&sequencer, 100), 10, 100), 0), 0.0);
    }
}

#[test]
fn the_music_goes_on_from_where_a_restored_machine_is() {
    let resources = build("tune");
    let mut machine = Machine::new(resources.clone(), Options::default()).unwrap();
    let play = |machine: &mut Machine, mixer: &mut Mixer, until| {
        let mut frames = Vec::new();
        while machine.now() < until {
            machine.step(&mut MemoryStorage::default()).unwrap();
            mixer.follow(machine.sounds());
            mixer.play_until(machine.now(), &mut frames);
        }
        frames
    };
    let mut mixer = Mixer::new(bank());
    play(&mut machine, &mut mixer, 400);
    let saved = machine.to_bytes();
    play(&mut machine, &mut mixer, 700);
    for mixer in [&mut mixer, &mut Mixer::new(bank())] {
        let mut restored = Machine::from_bytes(resources.clone(), &saved).unwrap();
        let frames = play(&mut restored, mixer, 900);
        assert_eq!(peak(between(&frames, 20, 90), 0), 0.0);
        assert_pitch(between(&frames, 120, 500), 66.91);
        assert_eq!(attenuation(between(&frames, 120, 500)), [20, 42]);
    }
}
