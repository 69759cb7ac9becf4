//! The sci11 target as docs/sci11.md has it: the fair plays each part.

use std::path::Path;

use crate::sandbox::{Outcome, Sandbox};

fn in_fair(sandbox: &Sandbox, command: &str, arguments: &[&str]) -> Outcome {
    let fair = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command_line/fair");
    let mut command = sandbox.command(command);
    command.arg(fair).args(arguments);
    command.into()
}

#[test]
fn the_fair_can_be_played() {
    let outcome = in_fair(&Sandbox::new(), "test", &[]);
    assert_eq!(outcome.stderr, "");
    assert_eq!(outcome.succeeds().matches("ok ").count(), 3);
}

#[test]
fn commands_are_recorded_as_plain_clicks() {
    let sandbox = Sandbox::new();
    let run = |play: &str, record: &str| {
        let arguments = ["--headless", "--play", play, "--record", record];
        in_fair(&sandbox, "run", &arguments).succeeds()
    };
    sandbox.write("named.play", "do polish bell\nuse stick on string");
    run("named.play", "plain.play");
    let plain = sandbox.text("plain.play");
    assert!(plain.contains("rightclick ") && !plain.contains("stick"));
    sandbox.write("again.play", plain + "expect item rod");
    run("again.play", "third.play");
}

#[test]
fn a_command_that_no_click_means_says_why() {
    let sandbox = Sandbox::new();
    for (play, phrases) in [
        ("say look", ["nothing is typed", "do VERB THING"]),
        ("do eat sun", ["cannot do this", "meant \"Take\""]),
        ("do eat barker", ["cannot do this", "no handler"]),
        ("do eat bell", ["no such answer", "\"Ring\", \"Polish\""]),
    ] {
        sandbox.write("bad.play", play);
        in_fair(&sandbox, "run", &["--headless", "--play", "bad.play"]).fails(1, &phrases);
    }
}

#[test]
fn the_starter_can_be_won_and_takes_a_room_on_each_side() {
    let sandbox = Sandbox::new();
    sandbox.run("new game --target sci11").succeeds();
    let mut tour = String::new();
    for (side, out, back) in [
        ("east", "319 160", "0 150"),
        ("west", "0 150", "319 150"),
        ("south", "170 189", "220 90"),
        ("north", "168 100", "220 189"),
    ] {
        let command = format!("new room {side}Field --{side}-of glade");
        sandbox.run_in("game", &command).succeeds();
        tour += &format!(
            "walk {out}\nexpect room {side}Field\ndo push boulder\nexpect text settled\n\
            walk {back}\nexpect room glade\nwalk 170 160\n"
        );
    }
    sandbox.write("game/tests/tour.play", tour);
    assert_eq!(sandbox.run("check game").stderr, "");
    assert_eq!(
        sandbox.run("test game").succeeds().matches("ok ").count(),
        2
    );
}

#[test]
fn a_bundled_game_is_not_copied_for_another_target() {
    let sandbox = Sandbox::new();
    (sandbox.run("new game --from lamplighter --target sci11")).fails(1, &["made for sci0"]);
    assert!(!sandbox.path("game").exists());
}
