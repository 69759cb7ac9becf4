//! Saves of every kind, and rewinding. Here are the kernel calls by which a game saves itself.

mod anywhere;
mod disks;
mod files;
mod formats;
#[path = "../support/notes.rs"]
mod notes;
mod point_and_click;
mod rewind;
mod slots;
mod table;
mod updates;

use underbits::author::Frame;
use underbits::host::{MemoryStorage, Storage};
use underbits::machine::{Machine, Options, Status};
use underbits::project::{self, Game};
use underbits::resource::text;

/// Procedures that the scripts in these tests share.
const COMMON: &str = r#"
(local [descriptions 361] [numbers 20])
(procedure (Save slot description) (return (SaveGame "g" slot description "1")))
(procedure (Restore slot) (return (RestoreGame "g" slot "1")))
(procedure (ListSaves) (return (GetSaveFiles "g" @descriptions @numbers)))
(procedure (ShowList &tmp row)
  (for ((= row 0)) (< row (ListSaves)) ((++ row))
    (Trace "%d %s" [numbers row] @[descriptions (* 18 row)])))
"#;

fn compile(script: &str) -> Game {
    project::lone_script("test.sc", &format!("{COMMON}{script}"))
        .unwrap_or_else(|error| panic!("{error}"))
}

fn open(name: &str) -> Game {
    project::open(format!("{}/tests/saves/{name}", env!("CARGO_MANIFEST_DIR")))
        .unwrap_or_else(|error| panic!("{error}"))
}

#[derive(Default)]
struct Run {
    /// What was traced since the last restore or restart.
    lines: Vec<String>,
    notices: Vec<String>,
    /// How long each picture stood, and its checksum.
    frames: Vec<(u64, u32)>,
}

/// Plays a game to its end, strictly.
fn play(game: &Game, storage: &mut dyn Storage) -> Run {
    let options = Options {
        strict: true,
        ..Options::default()
    };
    let mut machine = Machine::new(game.resources.clone(), options).unwrap();
    let mut run = Run::default();
    loop {
        let time = machine.now();
        let status = machine
            .step(storage)
            .unwrap_or_else(|fault| panic!("{fault}"));
        assert_eq!(machine.take_slips(), []);
        (run.notices).extend(machine.take_notices().iter().map(ToString::to_string));
        if status == Status::Quit {
            run.lines = lines_of(storage, "trace.txt");
            return run;
        }
        let picture = Frame::of(machine.graphics()).checksum();
        run.frames.push((machine.now() - time, picture));
    }
}

fn lines_of(storage: &mut dyn Storage, file: &str) -> Vec<String> {
    let bytes = storage.read(file).unwrap().unwrap_or_default();
    text::decode(&bytes).lines().map(str::to_owned).collect()
}

#[test]
fn the_calls_answer_as_in_scummvm() {
    let mut storage = MemoryStorage::default();
    play(&open("kernel.sc"), &mut storage);
    let lines = [1, 2, 3].map(|part| lines_of(&mut storage, &format!("{part}-trace.txt")));
    let expected: Vec<_> = include_str!("kernel.trace").lines().collect();
    assert_eq!(lines.concat(), expected);
}

#[test]
fn a_walk_that_is_restored_twice_goes_on_like_the_unbroken_one() {
    let run = play(&open("walk.sc"), &mut MemoryStorage::default());
    let halves: Vec<_> = run.frames.chunks(30).collect();
    let [first, unbroken, once, twice] = halves[..] else {
        panic!("{} frames", run.frames.len());
    };
    assert_ne!(first, unbroken);
    assert!(unbroken.windows(2).all(|pair| pair[0] != pair[1]));
    assert_eq!([once, twice], [unbroken, unbroken]);
}

#[test]
fn a_game_can_save_from_inside_a_kernel_call() {
    let game = compile(
        r#"(local count)
        (instance saver of Prop
          (method (doit) (= count 5) (Save 999 "in doit") (= count 6)))
        (procedure (main)
          (if (not (GameIsRestarting))
            (saver view: (view marker), init:)
            (Animate (cast elements?) TRUE)
            (Restore 999))
          (Trace "%d %d" (GameIsRestarting) count))"#,
    );
    assert_eq!(play(&game, &mut MemoryStorage::default()).lines, ["2 5"]);
}

#[test]
fn restarting_for_ever_is_an_endless_loop() {
    let game = compile("(procedure (main) (RestartGame))");
    let mut machine = Machine::new(game.resources, Options::default()).unwrap();
    let fault = machine.step(&mut MemoryStorage::default()).unwrap_err();
    assert!(fault.to_string().contains("endless loop"), "{fault}");
}

#[test]
fn restored_music_gives_its_cues_when_scummvm_does() {
    let mut storage = MemoryStorage::default();
    assert_eq!(
        play(&open("cues.sc"), &mut storage).lines,
        ["290: 2", "790: 3"]
    );
}
