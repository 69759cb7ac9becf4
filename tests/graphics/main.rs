//! Each case is a script, a play file and the frames that ScummVM 2.7.0 showed for them.
//!
//! A `.frames` file has lines of `MILLISECOND CRC`, as `--frames` writes them; of a transition's
//! many steps it keeps a sample. Each built game stays in `target/tmp/graphics`, where another
//! interpreter can play it.
//!
//! Most cases are also built for SCI1.1. Their frames, and the cases for it alone, are in `sci11`.

mod art;
#[path = "../support/case.rs"]
mod case;
mod machine;
mod vga_art;

use std::fs;
use std::path::{Path, PathBuf};

use assert_cmd::cargo::cargo_bin_cmd;
use underbits::project;
use underbits::resource::Resources;

use case::cases;

fn read_frames(path: &Path) -> Vec<(u64, String)> {
    let text = fs::read_to_string(path).unwrap();
    let pairs = text.lines().map(|line| line.split_once(' ').unwrap());
    pairs
        .map(|(millis, crc)| (millis.parse().unwrap(), crc.to_owned()))
        .collect()
}

fn build(name: &str) -> Resources {
    let mut resources = case::compile(name);
    art::add_to(&mut resources);
    resources
}

/// A file of SCI1.1's own, or else the one that it shares with SCI0.
fn sci11_path(name: &str, extension: &str) -> PathBuf {
    let own = case::path(&format!("sci11/{name}"), extension);
    match own.exists() {
        true => own,
        false => case::path(name, extension),
    }
}

fn build_sci11(name: &str) -> Resources {
    let script = fs::read_to_string(sci11_path(name, "sc")).unwrap();
    let source = script + &case::text("common", "sc") + "; target = \"sci11\"\n";
    let game = project::lone_script("case.sc", &source).unwrap_or_else(|error| panic!("{error}"));
    let mut resources = game.resources;
    vga_art::add_to(&mut resources);
    resources
}

fn check(name: &str) {
    play(&build(name), name, &case::path(name, "play"));
}

fn play(resources: &Resources, name: &str, play_file: &Path) {
    let folder = case::pack(resources, name);
    let log = folder.with_extension("frames");
    let mut run = cargo_bin_cmd!("underbits");
    run.arg("run").arg(&folder).arg("--headless");
    run.arg("--play").arg(play_file);
    run.arg("--frames").arg(&log);
    run.assert().success().stderr("");

    let (expected, shown) = (read_frames(&case::path(name, "frames")), read_frames(&log));
    assert!(!expected.is_empty());
    for (millis, crc) in expected {
        let frame = shown.iter().rfind(|(drawn, _)| *drawn <= millis);
        assert_eq!(frame.map(|(_, crc)| crc), Some(&crc), "at {millis} ms");
    }
}

cases!(
    cast,
    controls,
    edit,
    graph,
    input,
    menus,
    pictures,
    text,
    transitions,
    windows
);

mod sci11 {
    use super::*;

    fn check(name: &str) {
        play(
            &build_sci11(name),
            &format!("sci11/{name}"),
            &sci11_path(name, "play"),
        );
    }

    cases!(
        cast,
        codes,
        controls,
        cursor,
        edit,
        graph,
        grounds,
        menus,
        palette,
        pictures,
        scaling,
        text,
        transitions,
        vary,
        windows
    );
}
