//! `run`.

use crate::sandbox::{Outcome, Sandbox};

#[test]
fn a_lone_script_prints_its_trace() {
    let sandbox = Sandbox::new();
    sandbox.write("hello.sc", "(procedure (main) (Trace \"café %d\" (* 6 7)))");
    assert_eq!(sandbox.run("run hello.sc").succeeds(), "café 42\n");
}

#[test]
fn a_recording_is_plain_and_replays_to_the_same_frames() {
    let sandbox = Sandbox::new();
    let first = "--play hut/tests/win.play --seed 77 --record again.play --frames 1.txt --out 1";
    sandbox
        .run(&format!("run hut --headless {first}"))
        .succeeds();
    let recording = sandbox.text("again.play");
    assert!(
        recording.starts_with("seed 77\nclock 946720800\n"),
        "{recording}"
    );
    let is_plain = |line: &str| {
        ["wait ", "key ", "type ", "click ", "shot "]
            .iter()
            .any(|verb| line.starts_with(verb))
    };
    assert!(recording.lines().skip(2).all(is_plain), "{recording}");

    sandbox.run("build hut --out built").succeeds();
    sandbox
        .run("run built --headless --play again.play --frames 2.txt --out 2")
        .succeeds();
    assert!(sandbox.text("1.txt").lines().count() > 100);
    assert_eq!(sandbox.text("1.txt"), sandbox.text("2.txt"));
    assert!(sandbox.bytes("1/yard.png") == sandbox.bytes("2/yard.png"));
}

#[test]
fn a_recording_never_replaces_the_play_file() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.play", "say dig\n");
    sandbox
        .run("run hut --headless --play mine.play --record ./mine.play")
        .fails(2, &["mine.play"]);
    assert_eq!(sandbox.text("mine.play"), "say dig\n");
}

#[test]
fn a_recording_replaces_only_a_recording() {
    let sandbox = Sandbox::new();
    sandbox.write("brief.sc", "(procedure (main) (Wait 3))");
    for seed in [5, 6] {
        sandbox
            .run(&format!("run brief.sc --seed {seed} --record mine.play"))
            .succeeds();
    }
    let recording = sandbox.text("mine.play");
    assert!(recording.starts_with("seed 6\n"), "{recording}");
    for work in [
        "wait 1\n",
        "my notes",
        &format!("{recording}expect quit\n"),
        &format!("# the well\n{recording}"),
    ] {
        sandbox.write("mine.play", work);
        sandbox
            .run("run brief.sc --record mine.play")
            .fails(2, &["mine.play is not as --record left it"]);
        assert_eq!(sandbox.text("mine.play"), work);
    }
}

#[test]
fn no_output_replaces_the_game() {
    let (sandbox, script) = (Sandbox::new(), "(procedure (main))");
    sandbox.write("brief.sc", script);
    for option in ["--record", "--frames", "--wav"] {
        sandbox
            .run(&format!("run brief.sc {option} ./brief.sc"))
            .fails(2, &["write over ./brief.sc"]);
        assert_eq!(sandbox.text("brief.sc"), script);
    }
}

#[test]
fn an_output_replaces_only_a_file_of_its_own_kind() {
    let sandbox = Sandbox::new();
    sandbox.write("rest.play", "wait 30");
    let run =
        |options: &str| sandbox.run(&format!("run hut --headless --play rest.play {options}"));
    for _ in 0..2 {
        run("--record record --frames frames --wav wav").succeeds();
    }
    sandbox.write("hut/music/bell.wav", sandbox.bytes("wav"));
    let others = ["hut/game.toml", "hut/art/grass.svg", "hut/music/bell.wav"];
    for option in ["record", "frames", "wav"] {
        let all = ["record", "frames", "wav"].into_iter().chain(others);
        for path in all.filter(|&path| path != option) {
            let before = sandbox.bytes(path);
            let refusal = format!("{path} is not as --{option} left it");
            run(&format!("--{option} {path}")).fails(2, &[&refusal]);
            assert_eq!(sandbox.bytes(path), before);
        }
    }
    run("--frames new --wav ./new").fails(2, &["--frames and --wav"]);
}

#[test]
fn a_command_comes_after_all_that_the_game_does_in_its_millisecond() {
    let sandbox = Sandbox::new();
    // It quits at 50 ms, which is when tick 3 is due.
    sandbox.write("brief.sc", "(procedure (main) (Wait 3))");
    sandbox.write("early.play", "wait 2\nkey a\nwait 100\nsettle 5");
    sandbox.write("late.play", "wait 3\nkey a");
    sandbox.run("run brief.sc --play early.play").succeeds();
    sandbox
        .run("run brief.sc --play late.play")
        .fails(1, &["not reached", "late.play:2", "tick 3"]);
}

#[test]
fn settle_waits_for_a_still_picture_or_gives_up() {
    let sandbox = Sandbox::new();
    sandbox.write("rest.play", "click 130 160\nsettle 20\nexpect at 130 150");
    sandbox.write("restless.play", "click 300 160\nsettle 20 30");
    sandbox
        .run("run hut --headless --play rest.play")
        .succeeds();
    sandbox
        .run("run hut --headless --play restless.play")
        .fails(1, &["did not settle", "tick 30"]);
}

#[test]
fn a_project_starts_in_any_room() {
    let sandbox = Sandbox::new();
    sandbox.write("here.play", "expect room shed");
    assert_eq!(
        sandbox
            .run("run hut --headless --room shed --play here.play")
            .succeeds(),
        "in the shed\n"
    );
    sandbox
        .run("run hut --headless --room sehd")
        .fails(1, &["did you mean `shed`"]);
}

#[test]
fn a_built_game_starts_in_any_room_by_number() {
    let sandbox = Sandbox::new();
    sandbox.run("build hut --out built").succeeds();
    let shed = underbits::project::open(sandbox.path("hut"))
        .unwrap()
        .scripts["shed"];
    sandbox.write("idle.play", "wait 120");
    let run =
        |options: &str| sandbox.run(&format!("run built --headless --play idle.play {options}"));
    assert!(!run("").succeeds().contains("in the shed"));
    assert!(
        run(&format!("--room {shed}"))
            .succeeds()
            .ends_with("in the shed\n")
    );
    run("--room 1234").fails(1, &["no room `1234`"]);
}

#[test]
fn starting_in_a_room_by_number_turns_the_menu_bar_on() {
    let sandbox = Sandbox::new();
    let bar = "(class TheMenuBar of Object (properties state 0))";
    let room = "(instance menuRoom of Room
        (properties picture (pic grass))
        (method (init) (super init:) (Trace {menus %d} (TheMenuBar state?))))";
    sandbox.write("hut/main.sc", [include_str!("hut/main.sc"), bar].concat());
    sandbox.write("hut/menuRoom.sc", room);
    sandbox.write("idle.play", "wait 120");
    sandbox.run("build hut --out built").succeeds();
    let game = underbits::project::open(sandbox.path("hut")).unwrap();
    let room = game.scripts["menuRoom"];
    let run = format!("run built --headless --play idle.play --room {room}");
    assert!(sandbox.run(&run).succeeds().ends_with("menus 1\n"));
}

#[test]
fn bench_reports_each_pass_and_the_costliest_doit() {
    let sandbox = Sandbox::new();
    let json = sandbox
        .run("bench hut --actors 7 --cycles 30 --json")
        .succeeds();
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(report["cycles"], 30);
    assert!(report["actors"].as_f64().unwrap() >= 7.0);
    let shares = report["passes"]
        .as_array()
        .unwrap()
        .iter()
        .map(|pass| pass["share"].as_f64().unwrap());
    assert!((shares.sum::<f64>() - 1.0).abs() < 1e-6);
    let doits = report["doits"].as_array().unwrap();
    let wanderers = doits
        .iter()
        .find(|doit| doit["method"] == "Actor::doit")
        .unwrap();
    assert_eq!(wanderers["file"], "system/actor.sc");
    assert_eq!(wanderers["calls_per_cycle"], 7.0);

    assert!(
        sandbox
            .run("bench --cycles 5")
            .succeeds()
            .starts_with("5 cycles, 100 in the cast")
    );
    sandbox
        .run("bench lamplighter --room quay --cycles 200")
        .succeeds();
    sandbox.write("short.sc", "(procedure (main))");
    sandbox.run("bench short.sc").fails(1, &["quit before"]);
    sandbox
        .run("bench short.sc --actors 1")
        .fails(2, &["project"]);
}

#[test]
fn a_games_files_stay_in_its_save_folder() {
    let sandbox = Sandbox::new();
    let script = r#"
        (procedure (Keep name &tmp file)
          (= file (FOpen name FILE_CREATE))
          (FPuts file "kept")
          (FClose file))
        (procedure (main)
          (Keep "../up.txt") (Keep "C:\\GAMES\\Hero.SAV") (Keep ".."))"#;
    sandbox.write("keep.sc", script);
    let before = sandbox.files("");
    sandbox.run("run keep.sc").succeeds();
    assert_eq!(sandbox.files(""), before);
    sandbox.run("run keep.sc --saves deep/saves").succeeds();
    assert_eq!(
        sandbox.files("deep"),
        ["saves/_.._", "saves/hero.sav", "saves/up.txt"]
    );
    assert_eq!(sandbox.text("deep/saves/up.txt"), "kept");
}

#[test]
fn a_run_in_the_window_replays_headless() {
    let sandbox = Sandbox::new();
    let script = r#"
        (procedure (main &tmp [line 20] i)
          (SetCursor (cursor arrow) TRUE)
          (for ((= i 0)) (< i 5) ((++ i))
            (DrawStatus (Format @line "%d at %d" (Random 0 9999) (GetTime 1)))
            (Wait 2)))"#;
    sandbox.write("dice.sc", script);
    sandbox.run("build dice.sc --out dice").succeeds();
    let mut command = sandbox.command("run dice --record dice.play --frames 1.txt");
    command.env("SDL_VIDEODRIVER", "dummy");
    Outcome::from(command).succeeds();
    sandbox
        .run("run dice --headless --play dice.play --frames 2.txt")
        .succeeds();
    assert!(sandbox.text("1.txt").lines().count() > 2);
    assert_eq!(sandbox.text("1.txt"), sandbox.text("2.txt"));
}

/// Traces the first line of each of three files, or that it does not open.
const READER: &str = r#"
(procedure (TraceFile name &tmp file [line 20])
  (= file (FOpen name FILE_READ))
  (Trace "%s" (if (== file -1) "closed" else (FGets @line 40 file))))
(procedure (main)
  (TraceFile "C:\\QUEST\\Data.txt")
  (TraceFile "../outside.txt")
  (TraceFile "link.txt")
  (FPuts (FOpen "data.txt" FILE_CREATE) "written")
  (TraceFile "data.txt"))"#;

#[test]
fn a_game_reads_the_files_that_came_with_it_and_never_changes_them() {
    let sandbox = Sandbox::new();
    sandbox.write("reader.sc", READER);
    sandbox.run("build reader.sc --out out").succeeds();
    sandbox.write("out/DATA.TXT", "shipped");
    sandbox.write("outside.txt", "private");
    #[cfg(unix)]
    std::os::unix::fs::symlink("../outside.txt", sandbox.path("out/link.txt")).unwrap();
    let lines = sandbox.run("run out --headless --saves saves").succeeds();
    assert_eq!(lines, "shipped\nclosed\nclosed\nwritten\n");
    assert_eq!(sandbox.text("out/DATA.TXT"), "shipped");
}

#[test]
fn a_game_plays_on_without_its_save_folder() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "log.sc",
        r#"(procedure (main) (FOpen "log.txt" FILE_CREATE))"#,
    );
    let outcome = sandbox.run("run log.sc --saves log.sc/saves");
    assert!(
        outcome
            .stderr
            .contains("warning: cannot use the file log.txt")
    );
    outcome.succeeds();
}

#[test]
fn bench_adds_actors_to_a_point_and_click_room() {
    let sandbox = Sandbox::new();
    sandbox.copy("fair", "fair");
    let json = sandbox
        .run("bench fair --actors 20 --cycles 30 --json")
        .succeeds();
    let report: serde_json::Value = serde_json::from_str(&json).unwrap();
    assert_eq!(report["cycles"], 30);
    assert!(report["actors"].as_f64().unwrap() >= 21.0);
}
