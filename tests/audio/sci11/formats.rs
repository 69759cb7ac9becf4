use std::collections::BTreeMap;

use proptest::prelude::*;
use underbits::audio::{Mixer, Sequencer, Settings};
use underbits::project::{SourceTree, music};
use underbits::resource::ResourceType::{self, Audio, Heap, Map};
use underbits::resource::audio_files::{AudioId, SPEECH};
use underbits::resource::patch::Bank;
use underbits::resource::sound::{CUE_CHANNEL, Message, Sample, Sound};
use underbits::resource::{Edition, Resources, volume};

use super::{later, recording, spoken};
use crate::imported::wav;
use crate::sounds::{bank, beep, tune};

fn read(bytes: &[u8]) -> Sound {
    Sound::read_edition(bytes, Edition::Sci11).unwrap()
}

/// Heap 0 is what marks the edition.
pub fn game() -> Resources {
    let mut resources = Resources::default();
    resources.insert(Heap.id(0), [0; 4]);
    resources
}

/// The resource that a project for this target makes of a file under `music/`.
pub fn convert(target: &str, name: &str, bytes: impl Into<Vec<u8>>) -> Vec<u8> {
    let mut tree = SourceTree::default();
    tree.insert("game.toml", format!("target = \"{target}\"").into_bytes());
    tree.insert(&format!("music/{name}"), bytes.into());
    music::discover(&tree).0[0].convert().unwrap()
}

#[test]
fn sounds_survive_writing_and_reading() {
    let mut sound = later(tune());
    sound.priority = Some(9);
    (sound.parts[0].priority, sound.parts[0].is_fixed) = (3, true);
    let back = read(&sound.write().unwrap());
    assert_eq!(back.events[..sound.events.len()], sound.events);
    assert_eq!(
        (back.parts[0], back.priority, back.length),
        (sound.parts[0], Some(9), 60)
    );
    let sample = later(beep(8000, 300));
    assert_eq!(read(&sample.write().unwrap()).sample, sample.sample);
}

#[test]
fn the_wait_for_a_channels_end_is_cut_out_as_in_scummvm() {
    let track = [0, 0, 0, 15, 0, 7, 0, 0, 0, 22, 0, 7, 0, 0xFF, 0xFF];
    let channels = [0, 1, 2, 0xC0, 0, 5, 0xFC, 15, 0, 10, 0xCF, 1, 9, 0xFC];
    let sound = read(&[&track[..], &channels].concat());
    assert_eq!((sound.events[1].tick, sound.length), (5, 5));
}

#[test]
fn every_kind_of_sol_gives_the_levels_that_scummvm_played() {
    let levels = |flags: u8, data: &[u8]| {
        let header = [0x11, 0x2B, flags, data.len() as u8, 0, 0, 0, 0];
        let file = [b"\x8D\x0CSOL\0", &header[..], data].concat();
        assert!(Sample::read(&file[..file.len() - 1]).is_err());
        Sample::read(&file).unwrap().levels
    };
    assert_eq!(levels(0, &[0, 0x81]), [i16::MIN, 256]);
    assert_eq!(levels(8, &[0, 0x81]), [0, -127 * 256]);
    assert_eq!(levels(4, &[1, 0x80]), [1]);
    assert_eq!(levels(12, &[0xFE, 0xFF]), [-2]);
    assert_eq!(levels(1, &[0x74, 0x8E]), [21, 27, 6, 5].map(|it| it * 256));
    let codes = [3, 0xA2, 98, 127, 127, 0xFE];
    assert_eq!(levels(13, &codes), [32, -488, 600, 16984, i16::MAX, 20479]);
}

#[test]
fn audio_is_written_beside_the_volume_and_found_there_or_loose() {
    let (mut resources, [speech, map, _]) = (game(), spoken());
    let long = recording(22050, 60_000);
    resources.insert(Audio.id(1), recording(8000, 10));
    resources.insert(Audio.id(2), long.clone());
    resources.insert(Map.id(10), map);
    resources.insert(SPEECH, speech);
    let files = volume::write(&resources).unwrap().files().into_iter();
    let mut files = BTreeMap::from_iter(files.map(|(name, bytes)| (name.to_uppercase(), bytes)));
    let loose = wav(8000, 1, 8, 0.1, 440.0);
    files.insert("1.WAV".into(), loose.clone());
    let back = volume::read(&mut files).unwrap().resources;
    assert_eq!(AudioId::Effect(1).audio(&back).unwrap(), loose);
    assert_eq!(AudioId::Effect(2).audio(&back).unwrap(), long);
    let line = AudioId::Line(10, [1, 2, 0, 2]);
    assert_eq!(line.audio(&back).unwrap(), recording(11025, 3000));
    files.remove("RESOURCE.AUD");
    assert!(
        line.audio(&volume::read(&mut files).unwrap().resources)
            .is_err()
    );
}

#[test]
fn a_later_bank_has_drums() {
    let mut bank = bank();
    bank.drums = vec![(bank.instruments[1], 50); 62];
    bank.instruments.resize(128, bank.instruments[2]);
    let bytes = bank.write().unwrap();
    assert_eq!((bytes.len(), Bank::read(&bytes)), (5382, Ok(bank)));
}

#[test]
fn a_projects_recording_keeps_sixteen_bits_however_long() {
    let sample = Sample::read(&convert("sci11", "a.wav", wav(11025, 2, 16, 12.0, 440.0))).unwrap();
    assert_eq!((sample.rate, sample.levels.len()), (11025, 12 * 11025));
    assert!(sample.levels.iter().any(|level| level % 256 != 0));
}

#[test]
fn a_projects_cues_are_kept_clear_of_the_start_the_end_and_each_other() {
    let abc =
        "L:1/4\nQ:1/4=120\nK:C\n\"^cue 1\" C \"^cue 2\" \"^cue 3\" E3/4 z3/16 \"^cue 4\" G/16";
    let sound = read(&convert("sci11", "a.abc", abc));
    let cues = sound.events.iter().filter_map(|event| match event.message {
        Message::Program(cue) if event.channel == CUE_CHANNEL => Some((event.tick, cue)),
        _ => None,
    });
    assert_eq!(Vec::from_iter(cues), [(2, 1), (30, 2), (37, 3), (53, 4)]);
    assert_eq!(sound.length, 60);
}

proptest! {
    #[test]
    fn damaged_sounds_and_audio_cause_no_panic(
        which in 0..6_usize,
        damage in prop::collection::vec((0..90_usize, any::<u8>()), 0..8),
    ) {
        let [speech, early, late] = spoken();
        let mut resources = game();
        resources.insert(SPEECH, speech);
        let (id, mut bytes) = [
            (ResourceType::Sound.id(1), later(tune()).write().unwrap()),
            (ResourceType::Sound.id(1), later(beep(8000, 20)).write().unwrap()),
            (Audio.id(1), recording(8000, 20)),
            (Audio.id(1), wav(8000, 2, 16, 0.01, 440.0)),
            (Map.id(1), early),
            (Map.id(1), late),
        ][which].clone();
        let size = bytes.len();
        damage.iter().for_each(|&(at, byte)| bytes[at % size] = byte);
        resources.insert(id, bytes);
        let mut sequencer = Sequencer::new(resources);
        let settings = Settings { number: 1, loops: 2, priority: 0, volume: 127 };
        let _ = sequencer.init((), settings);
        sequencer.sound(()).unwrap().play(settings, false);
        let line = AudioId::Line(1, [1, 2, 0, 2]);
        let _ = (sequencer.speech.play(line), sequencer.speech.follow_lips(Some(line)));
        let (mut mixer, mut frames) = (Mixer::new(bank()), Vec::new());
        mixer.follow(&sequencer);
        mixer.play_until(20, &mut frames);
        sequencer.advance_to(20);
        sequencer.sound(()).unwrap().update_cues(0);
        prop_assert_eq!(frames.len(), 882);
    }
}
