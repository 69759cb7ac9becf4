//! Files under `music/`, from their bytes to what is heard.

use std::io::Cursor;

use hound::{SampleFormat, WavSpec, WavWriter};
use underbits::project::{SourceTree, music};
use underbits::resource::sound::{CUE_CHANNEL, Message, Sample, Sound, control};

fn convert(name: &str, bytes: impl Into<Vec<u8>>) -> Result<Sound, String> {
    let mut tree = SourceTree::default();
    tree.insert(&format!("music/{name}"), bytes.into());
    let converted = music::discover(&tree).0[0].convert();
    Ok(Sound::read(&converted.map_err(|error| error.to_string())?).unwrap())
}

#[track_caller]
fn assert_refused(name: &str, bytes: impl Into<Vec<u8>>, expected: &str) {
    let message = convert(name, bytes).unwrap_err();
    assert!(message.contains(expected), "{message}");
}

/// Sixty pulses to the beat, so at first two to a tick.
fn midi(tracks: &[&[u8]]) -> Vec<u8> {
    let count = tracks.len() as u8;
    let mut file = [
        b"MThd\0\0\0\x06",
        &[0, (count > 1).into(), 0, count, 0, 60][..],
    ]
    .concat();
    for track in tracks {
        let length = (track.len() as u32 + 4).to_be_bytes();
        file.extend([b"MTrk", &length[..], track, &[0, 0xFF, 0x2F, 0]].concat());
    }
    file
}

fn marker(delay: u8, text: &str) -> Vec<u8> {
    [&[delay, 0xFF, 6, text.len() as u8], text.as_bytes()].concat()
}

/// The tick and key of each note, and the tick of each end that is not just another's start.
fn starts_and_ends(sound: &Sound) -> (Vec<(u32, u8)>, Vec<u32>) {
    let (mut starts, mut ends) = (Vec::new(), Vec::new());
    for event in &sound.events {
        match event.message {
            Message::NoteOn { velocity: 0, .. } => ends.push(event.tick),
            Message::NoteOn { note, .. } => starts.push((event.tick, note)),
            _ => {}
        }
    }
    starts.sort();
    (starts, ends)
}

fn abc_notes(text: &str) -> Vec<(u32, u8)> {
    starts_and_ends(&convert("a.abc", text).unwrap()).0
}

fn abc_keys(text: &str) -> Vec<u8> {
    abc_notes(text).iter().map(|note| note.1).collect()
}

#[test]
fn a_tempo_change_on_one_track_moves_the_notes_of_another() {
    let twice_as_fast = [60, 0xFF, 0x51, 3, 0x03, 0xD0, 0x90];
    let running = [
        0, 0x90, 60, 100, 60, 60, 0, 0, 62, 100, 60, 62, 0, 0, 120, 100, 60, 120, 0,
    ];
    let sound = convert("a.MID", midi(&[&twice_as_fast, &running])).unwrap();
    let starts = vec![(0, 60), (30, 62), (45, 96)];
    assert_eq!(starts_and_ends(&sound), (starts, vec![30, 45, 60]));
    assert_eq!(sound.length, 60);
}

#[test]
fn the_pedal_holds_a_note_and_the_wheel_bends_it_by_its_range() {
    let range_of_three = [0, 0xB0, 101, 0, 0, 100, 0, 0, 6, 3, 0, 64, 127];
    let note = [0, 0x90, 60, 100, 10, 60, 0, 10, 0xE0, 0, 0, 20, 0xB0, 64, 0];
    let sound = convert("a.mid", midi(&[&[&range_of_three[..], &note].concat()])).unwrap();
    assert_eq!(starts_and_ends(&sound).1, [20]);
    let down_three = Message::PitchWheel(0x2000 - 12 * 171);
    let bent = sound.events.iter().find(|it| it.message == down_three);
    assert_eq!(bent.unwrap().tick, 10);
}

#[test]
fn a_chord_of_sixteen_channels_keeps_its_top_its_bottom_and_its_loudest() {
    let note = |channel: u8| [0, 0x90 | channel, 40 + channel, 90 + channel];
    let channels = (0..16).filter(|&channel| channel != 9);
    let sound = convert("a.mid", midi(&[&Vec::from_iter(channels.flat_map(note))])).unwrap();
    let keys = Vec::from_iter(starts_and_ends(&sound).0.iter().map(|note| note.1));
    assert_eq!(keys, [40, 47, 48, 50, 51, 52, 53, 54, 55]);
    assert_eq!(sound.channels.map(|it| it.voices).iter().sum::<u8>(), 9);
}

#[test]
fn volume_and_pan_are_written_into_each_note() {
    let sound = |volume, pan| {
        let track = [0, 0xB0, 7, volume, 0, 10, pan, 0, 0x90, 60, 100];
        let events = convert("a.mid", midi(&[&track])).unwrap().events;
        let values = events.iter().filter_map(|event| match event.message {
            Message::Control { control, value } if control == control::PAN => Some(value),
            Message::NoteOn { velocity, .. } if velocity > 0 => Some(velocity),
            _ => None,
        });
        values.collect::<Vec<_>>()
    };
    // Half the volume is 12 dB, or 16 of the chip's levels.
    assert_eq!([sound(100, 64), sound(50, 0)], [[64, 115], [44, 83]]);
}

#[test]
fn markers_give_cues_and_the_loop() {
    let marks = [
        (20, "Verse"),
        (0, "loopStart"),
        (20, "cue 7"),
        (20, "loop end"),
        (20, "cue 8"),
    ];
    let markers = Vec::from_iter(marks.iter().flat_map(|&(delay, text)| marker(delay, text)));
    let sound = convert("a.mid", midi(&[&markers, &[0, 0x90, 60, 100]])).unwrap();
    let cues = sound.events.iter().filter(|it| it.channel == CUE_CHANNEL);
    let cues = Vec::from_iter(cues.map(|it| (it.tick, it.message)));
    assert_eq!(
        cues,
        [(11, Message::Program(127)), (20, Message::Program(7))]
    );
    assert_eq!(sound.length, 30);
}

#[test]
fn bad_tunes_are_refused_with_the_cause() {
    assert_refused(
        "a.mid",
        "ID3",
        "music/a.mid: it cannot be read as a MIDI file",
    );
    assert_refused("a.mid", midi(&[&[]]), "no notes");
    assert_refused("a.mid", midi(&[&marker(0, "cue 127")]), "from 1 to 126");
    let a_day = [0xFF, 0xFF, 0xFF, 0x7F, 0x90, 60, 100];
    assert_refused("a.mid", midi(&[&a_day]), "over 60 minutes");
    let busy = [4, 0x90, 60, 100, 4, 60, 0].repeat(20_000);
    assert_refused("a.mid", midi(&[&busy]), "seconds would fit");
    assert_refused("a.abc", "K:H\nC", "this is no key");
    assert_refused("a.abc", "K:C\nC é", "not ABC that underbits plays");
    assert_refused("a.abc", "K:C\nc''''''", "beyond the range");
    assert_refused("a.abc", "X:1\nK:C\nC\n\nX:2", "a second tune");
}

#[test]
fn no_damage_to_a_file_causes_a_panic() {
    let track = [
        0, 0xFF, 0x51, 3, 7, 0, 0, 0, 0x99, 36, 100, 9, 0x90, 60, 99, 9, 0xE0, 0, 9,
    ];
    let tune = "M:3/4\nQ:1/4=90\nV:1 octave=1\nK:D ^g\n|:(3A>B[ce]-|1 Z2:|2 \"^loop\"z/|]";
    let files = [
        ("a.mid", midi(&[&track])),
        ("a.abc", tune.into()),
        ("a.wav", wav(8000, 2, 16, 0.001, 440.0)),
    ];
    for (name, bytes) in files {
        assert!(convert(name, bytes.clone()).is_ok(), "{name}");
        let values = [0, 1, b'0', b':', b'/', 0x80, 0xFF];
        for (at, value) in (0..bytes.len()).flat_map(|at| values.map(|it| (at, it))) {
            let mut damaged = bytes.clone();
            damaged[at] = value;
            let _ = convert(name, damaged);
        }
    }
}

#[test]
fn abc_keys_accidentals_and_octaves() {
    assert_eq!(
        abc_keys("K:D\nF =F F | F ^^c _B, c'"),
        [66, 65, 65, 66, 74, 58, 86]
    );
    assert_eq!(abc_keys("K:G dorian clef=bass\nB E F"), [70, 64, 65]);
    assert_eq!(abc_keys("K:Ebm\nC F"), [59, 65]);
    assert_eq!(abc_keys("K:C\n%%MIDI transpose -12\nC [K:A] C"), [48, 49]);
}

#[test]
fn abc_lengths_tuplets_ties_and_chords() {
    let tune = "L:1/4\nQ:1/4=60\nK:C\nC/ D3/2 E>F (3GAB z ^c- | c [df]2 Z e";
    let ticks = Vec::from_iter(abc_notes(tune).iter().map(|note| note.0));
    assert_eq!(ticks, [0, 30, 120, 210, 240, 280, 320, 420, 540, 540, 900]);
}

#[test]
fn abc_repeats_and_voices() {
    assert_eq!(
        abc_keys("K:C\nC |: D |1 E :|2 F || G :|"),
        [60, 62, 64, 62, 65, 67, 67]
    );
    let duet = "L:1/4\nV:high\nV:low octave=-1\nK:G\nV:high\nF\nV:low\nF\n[V:high] G";
    assert_eq!(abc_notes(duet), [(0, 54), (0, 66), (30, 67)]);
    let saved_on_windows = format!("\u{FEFF}{}", duet.replace('\n', " \r\n"));
    assert_eq!(abc_notes(&saved_on_windows), abc_notes(duet));
}

/// A sine at half of full scale. 32 bits are floating point.
pub fn wav(sample_rate: u32, channels: u16, bits: u16, seconds: f64, hertz: f64) -> Vec<u8> {
    let spec = WavSpec {
        channels,
        sample_rate,
        bits_per_sample: bits,
        sample_format: [SampleFormat::Int, SampleFormat::Float][usize::from(bits == 32)],
    };
    let mut file = Cursor::new(Vec::new());
    let mut writer = WavWriter::new(&mut file, spec).unwrap();
    for frame in 0..(seconds * f64::from(sample_rate)) as u32 {
        let turns = hertz * f64::from(frame) / f64::from(sample_rate);
        let value = 0.5 * (turns * std::f64::consts::TAU).sin();
        for _ in 0..channels {
            match bits {
                32 => writer.write_sample(value as f32),
                _ => writer.write_sample((value * f64::from(1 << (bits - 1))).round() as i32),
            }
            .unwrap();
        }
    }
    writer.finalize().unwrap();
    file.into_inner()
}

/// The rate, the frequency and the peak, away from the two ends.
fn measure(file: Vec<u8>) -> (u32, u32, u16) {
    let Sample { rate, levels, .. } = convert("a.wav", file).unwrap().sample.unwrap();
    let second = &levels[500..][..rate as usize];
    let rises = second.windows(2).filter(|it| it[0] < 0 && it[1] >= 0);
    let peak = second
        .iter()
        .map(|level| (level.unsigned_abs() + 128) / 256)
        .max();
    (rate, rises.count() as u32, peak.unwrap())
}

#[test]
fn every_kind_of_wav_keeps_its_pitch_and_level() {
    for (rate, channels, bits) in [
        (8000, 1, 8),
        (44_100, 2, 16),
        (48_000, 6, 24),
        (96_000, 1, 32),
    ] {
        let measured = measure(wav(rate, channels, bits, 1.2, 440.0));
        assert_eq!(measured, (rate.min(22_050), 440, 64));
    }
}

#[test]
fn a_long_recording_gets_a_lower_rate_without_false_tones() {
    assert_eq!(measure(wav(22_050, 1, 16, 10.0, 440.0)), (6540, 440, 64));
    assert_eq!(measure(wav(22_050, 1, 16, 10.0, 3500.0)), (6540, 0, 0));
    assert_refused("a.wav", wav(8000, 1, 8, 10.5, 440.0), "lasts 10.5 seconds");
}
