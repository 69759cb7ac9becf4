//! Snapshots of a whole session, loaded by the build that made them.

use std::collections::HashSet;
use std::fs;

use underbits::author::{Fit, PlayFile, Player, Session, Setup, Snapshot};
use underbits::host::MemoryStorage;
use underbits::machine::Options;
use underbits::project::{Game, bundled};

use crate::table::{MILL, follow, pictures, session};

const PUSH: &str = "until control\ntype push\nkey enter\n";

#[test]
fn play_goes_on_frame_for_frame_from_anywhere_and_as_often_as_it_is_loaded() {
    let places = [
        ("in a scripted walk", format!("{PUSH}wait 40")),
        ("in a message", format!("{PUSH}until text turns\nkey enter")),
        (
            "in a typed line",
            "until control\ntype pu\nwait 9\ntype sh\nkey enter".into(),
        ),
        (
            "in a menu",
            "until control\nkey esc\nwait 9\nkey right\nkey esc".into(),
        ),
        (
            "in a transition",
            "until control\nclick 319 160\nuntil room loft\nwait 3".into(),
        ),
        ("before the first picture", "wait 0".into()),
    ];
    for (place, steps) in places {
        let mut unbroken = session(&MILL);
        follow(&MILL, &mut unbroken, &steps);
        let bytes = unbroken.snapshot().unwrap().to_bytes();
        let expected = pictures(&mut unbroken, 90);
        assert!(HashSet::<&u32>::from_iter(&expected).len() > 2, "{place}");
        let mut other = session(&MILL);
        for _ in 0..2 {
            let fit = other.load(&Snapshot::read(&bytes).unwrap());
            assert_eq!(fit.unwrap(), Fit::Exact);
            assert_eq!(pictures(&mut other, 90), expected, "{place}");
        }
    }
}

/// The frames of a game's win.
fn win(name: &str, is_reloaded: bool) -> String {
    let (tree, folder) = (bundled::game(name).unwrap(), tempfile::tempdir().unwrap());
    let game = Game::of_project(&tree).unwrap();
    let mut file = PlayFile::read(tree.get("tests/win.play").unwrap()).unwrap();
    let frames = folder.path().join("frames");
    let setup = Setup {
        frames: Some(frames.clone()),
        ..Setup::new(file.options(Options::default()), |slip| panic!("{slip}"))
    };
    let mut session = Session::new(&game, Box::new(MemoryStorage::default()), &setup).unwrap();
    if is_reloaded {
        session.keep_records(&game);
    }
    let find = |name: &str| tree.get(&format!("tests/{name}")).cloned();
    let mut player = Player::new(&game, &mut session, None, &find);
    for step in std::mem::take(&mut file.steps) {
        file.steps = vec![step];
        (player.follow(&file)).unwrap_or_else(|failure| panic!("{name}: {failure:?}"));
        let session = player.session();
        if is_reloaded && !session.has_ended() {
            let snapshot = Snapshot::read(&session.snapshot().unwrap().to_bytes()).unwrap();
            assert_eq!(session.load(&snapshot).unwrap(), Fit::Exact);
        }
    }
    session.finish().unwrap();
    fs::read_to_string(frames).unwrap()
}

#[test]
fn every_bundled_game_is_won_with_the_same_frames_if_it_is_reloaded_at_every_step() {
    for name in bundled::names() {
        let (unbroken, reloaded) = (win(name, false), win(name, true));
        assert!(unbroken.lines().count() > 500, "{name}");
        let difference = (unbroken.lines().zip(reloaded.lines())).find(|(one, other)| one != other);
        assert_eq!(difference, None, "{name}");
        assert_eq!(unbroken.len(), reloaded.len(), "{name}");
    }
}

#[test]
fn a_damaged_snapshot_is_refused() {
    let mut session = session(&MILL);
    session.wait(30).unwrap();
    let bytes = session.snapshot().unwrap().to_bytes();
    for position in (0..48).chain((48..bytes.len()).step_by(97)) {
        let mut changed = bytes.clone();
        changed[position] ^= 0x10;
        assert!(Snapshot::read(&bytes[..position]).is_err());
        // The checksum of the scripts, once changed, only makes it another build's.
        let fit = Snapshot::read(&changed).and_then(|snapshot| session.load(&snapshot));
        assert!(!matches!(fit, Ok(Fit::Exact)), "byte {position}");
    }
}
