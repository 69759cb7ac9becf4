//! `underbits ship`, and the programs that it makes.

use std::fs;
use std::process::Command;

use crate::help::section;
use crate::sandbox::{Outcome, Sandbox};

const WALK: &str = "expect room yard\nclick 130 160\nsettle 20\nexpect at 130 150";

/// Another test's child can hold a new program open for a moment as it starts, so programs are
/// only ever written by other processes.
fn start(sandbox: &Sandbox, program: &str, arguments: &str) -> Outcome {
    sandbox.program(&sandbox.path(program), arguments).into()
}

fn frames(outcome: Outcome, sandbox: &Sandbox) -> String {
    outcome.succeeds();
    let frames = sandbox.text("frames");
    fs::remove_file(sandbox.path("frames")).unwrap();
    assert!(frames.lines().count() > 5);
    frames
}

#[test]
fn a_shipped_project_plays_as_it_did_with_its_source_gone() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.play", WALK);
    let options = "--headless --play walk.play --frames frames";
    let expected = frames(sandbox.run(&format!("run hut {options}")), &sandbox);
    let said = sandbox.run_in("hut", "ship --out ../dist/game").succeeds();
    assert!(said.contains("MB written to ../dist/game"), "{said}");
    assert_eq!(sandbox.files("dist"), ["game"]);
    assert!(sandbox.text("hut/numbers.lock").contains("pic.grass"));
    fs::remove_dir_all(sandbox.path("hut")).unwrap();
    let shipped = start(&sandbox, "dist/game", options);
    assert_eq!(frames(shipped, &sandbox), expected);
    start(&sandbox, "dist/game", "").fails(1, &["no display"]);
}

#[test]
fn a_shipped_bundled_game_passes_its_own_test() {
    let sandbox = Sandbox::new();
    sandbox.run("ship mothfall --out moths").succeeds();
    sandbox.run("new source --from mothfall").succeeds();
    let options = "--headless --play source/tests/lose.play --out shots";
    start(&sandbox, "moths", options).succeeds();
}

#[test]
fn it_has_a_help_of_its_own_and_no_commands() {
    let sandbox = Sandbox::new();
    sandbox.write("walk.play", "wait 60\nshot start");
    sandbox.run("ship hut --out game").succeeds();
    let help = start(&sandbox, "game", "--help").succeeds();
    assert!(help.starts_with("Play The Hut\n"), "{help}");
    assert!(help.contains("Usage: game [OPTIONS]"), "{help}");
    for example in section(&help, "Examples:") {
        let outcome = start(&sandbox, "game", example.strip_prefix("game").unwrap());
        match example.contains("--headless") {
            true => outcome.succeeds(),
            false => outcome.fails(1, &["no display"]),
        };
    }
    assert_eq!(sandbox.files("shots"), ["start.png"]);
    start(&sandbox, "game", "list").fails(2, &["unexpected argument"]);
}

#[test]
fn a_built_game_brings_the_files_that_its_scripts_may_read() {
    let sandbox = Sandbox::new();
    let reader = r#"(procedure (main &tmp [line 20] file)
        (= file (FOpen "riddle.txt" 1))
        (FGets @line 30 file)
        (Trace "%s" @line))"#;
    sandbox.write("reader.sc", reader);
    sandbox.run("build reader.sc --out built").succeeds();
    sandbox.write("built/RIDDLE.TXT", "what has keys");
    for other in ["SCIV.EXE", "EGA320.DRV", ".secret", "notes/plan.txt"] {
        sandbox.write(&format!("built/{other}"), "not for scripts");
    }
    // The second time, the first program lies among the game's files.
    for _ in 0..2 {
        let said = sandbox.run("ship built --out built/game").succeeds();
        let carried = Vec::from_iter(said.lines().skip(1));
        assert_eq!(carried, ["  carries RIDDLE.TXT"]);
    }
    fs::rename(sandbox.path("built/game"), sandbox.path("game")).unwrap();
    fs::remove_dir_all(sandbox.path("built")).unwrap();
    let heard = start(&sandbox, "game", "--headless").succeeds();
    assert_eq!(heard, "what has keys\n");
}

#[test]
fn a_lone_script_needs_no_window() {
    let sandbox = Sandbox::new();
    sandbox.write("sum.sc", r#"(procedure (main) (Trace "%d" (* 6 7)))"#);
    sandbox.run("ship sum.sc --out sum").succeeds();
    assert_eq!(start(&sandbox, "sum", "").succeeds(), "42\n");
}

#[test]
fn only_a_shipped_program_is_replaced_and_only_by_a_whole_one() {
    let sandbox = Sandbox::new();
    sandbox.write("empty", "");
    fs::copy(env!("CARGO_BIN_EXE_underbits"), sandbox.path("underbits")).unwrap();
    let before = (sandbox.files(""), sandbox.bytes("hut/game.toml"));
    for taken in ["hut/game.toml", "hut", "empty", "underbits"] {
        let outcome = sandbox.run(&format!("ship hut --out {taken}"));
        outcome.fails(1, &[&format!("{taken} is not a program that")]);
    }
    assert_eq!((sandbox.files(""), sandbox.bytes("hut/game.toml")), before);

    sandbox.run("ship hut --out game").succeeds();
    let first = sandbox.bytes("game");
    sandbox.run("ship hut --out game").succeeds();
    assert!(sandbox.bytes("game") == first);
    sandbox.write("hut/art/unused.svg", "<svg");
    sandbox.run("ship hut --out game").fails(1, &["unused.svg"]);
    assert!(sandbox.bytes("game") == first);
}

#[cfg(unix)]
#[test]
fn a_damaged_program_says_so() {
    let sandbox = Sandbox::new();
    sandbox.run("ship hut --out game").succeeds();
    let whole = sandbox.bytes("game");
    let changed = |from_end: usize| {
        let mut bytes = whole.clone();
        bytes[whole.len() - from_end] ^= 0x40;
        bytes
    };
    let program = fs::metadata(env!("CARGO_BIN_EXE_underbits")).unwrap().len() as usize;
    for (bytes, cause) in [
        (whole[..whole.len() - 1].to_vec(), "cut short"),
        (whole[..program].to_vec(), "missing"),
        (changed(21), "cut short"),
        (changed(1000), "has been changed"),
    ] {
        sandbox.write("damaged", bytes);
        let mut copy = Command::new("cp");
        copy.args(["damaged", "game"]).current_dir(sandbox.path(""));
        Outcome::from(copy).succeeds();
        start(&sandbox, "game", "--help").fails(1, &["this program is damaged", cause]);
    }
}

#[test]
fn a_shipped_point_and_click_game_plays_as_it_did() {
    let sandbox = Sandbox::new();
    sandbox.copy("fair", "fair");
    let options = "--headless --play fair/tests/items.play --frames frames";
    let expected = frames(sandbox.run(&format!("run fair {options}")), &sandbox);
    sandbox.run("ship fair --out game").succeeds();
    assert_eq!(frames(start(&sandbox, "game", options), &sandbox), expected);
}
