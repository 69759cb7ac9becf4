//! A game that underbits does not play is told for what it is.

use underbits::resource::ResourceType::{Script, Vocab};

use super::*;

/// A map of SCI1's kind, with one blank entry of each type.
fn map_with(types: &[u8], entry_size: usize) -> Files {
    let directory_size = 3 * (types.len() + 1);
    let mut map = Vec::new();
    for (row, &kind) in types.iter().chain(&[0xFF]).enumerate() {
        map.push(kind);
        map.extend(((directory_size + row * entry_size) as u16).to_le_bytes());
    }
    map.resize(directory_size + types.len() * entry_size, 0);
    Files::from([("RESOURCE.MAP".into(), map)])
}

fn empty_files(names: &[&str]) -> Files {
    names
        .iter()
        .map(|&name| (name.into(), Vec::new()))
        .collect()
}

fn one_record(id: ResourceId, method: u16, data: &[u8]) -> Files {
    let mut disks = Disks::default();
    disks.packed(id, 1, method, data.len(), data);
    disks.files()
}

#[test]
fn each_kind_of_game_is_named_in_a_folder_and_in_a_zip() {
    let mut words = vec![0; 520];
    words[2 * usize::from(b'a')..][..2].copy_from_slice(&510_u16.to_le_bytes());
    for (files, kind) in [
        (
            one_record(Vocab.id(999), 0, b"Load\0UnLoad\0"),
            "an SCI01 game",
        ),
        (one_record(Vocab.id(900), 0, &words), "an SCI01 game"),
        (
            one_record(Script.id(0), 2, &[0x80, 1, 0xC0, 3]),
            "early SCI1 game",
        ),
        (map_with(&[0x80, 0x82], 6), "an SCI1 game"),
        (map_with(&[0x00, 0x02, 0x11], 6), "an SCI32 game"),
        (empty_files(&["RESMAP.000", "RESSCI.000"]), "an SCI32 game"),
        (empty_files(&["LOGDIR", "VOL.0", "WORDS.TOK"]), "AGI"),
        (empty_files(&["quest.exe", "acsetup.cfg"]), "AGS"),
        (empty_files(&["00.LFL", "01.LFL"]), "SCUMM"),
        (empty_files(&["ISLE.000", "ISLE.001"]), "SCUMM"),
        (
            empty_files(&["resource.000", "resource.001"]),
            "neither game.toml nor",
        ),
    ] {
        assert_says(open(&files).unwrap_err(), kind);
        assert_says(zips::open_zip("wrapper/", &files).unwrap_err(), kind);
    }
}

#[test]
fn an_sci0_game_without_words_is_not_taken_for_sci01() {
    let (whole, mut wordless) = (saying("played"), Resources::default());
    for id in whole.ids().filter(|&id| id != Vocab.id(0)) {
        wordless.insert(id, whole.get(id).unwrap().clone());
    }
    assert_eq!(trace_of(open(&files_of(&wordless)).unwrap()), ["played"]);
}
