//! `underbits explore`, on planted bugs and on what only looks like them.

use underbits::resource::{ResourceType, Resources, volume};

use crate::sandbox::{Outcome, Sandbox};

const MAIN: &str = "(instance manor of Game
  (method (init) (ego view: (view marker), posn: 160 150) (self setSpeed: 2)))";

const HALL: &str = r#"(instance hall of Room
  (properties east cellar look "A hall.")
  (start 160 150))
(instance hammer of Item
  (properties nsLeft 100 nsTop 140 nsRight 120 nsBottom 150 look "Heavy."))
(instance vase of Feature
  (properties nsLeft 200 nsTop 100 nsRight 220 nsBottom 130 look "Blue.")
  (on smell "Dust."))"#;

/// A game of two rooms, with `more` in the second.
fn manor(more: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let manifest = "title = \"Manor\"\ntarget = \"sci0\"\nfirst_room = \"hall\"";
    sandbox.write("manor/game.toml", manifest);
    sandbox.write("manor/main.sc", MAIN);
    sandbox.write("manor/rooms/hall.sc", HALL);
    let cellar = format!("(instance cellar of Room (properties west hall look \"Damp.\"))\n{more}");
    sandbox.write("manor/rooms/cellar.sc", cellar);
    sandbox
}

/// The handlers stand from line 3 of `rooms/cellar.sc`.
fn barrel(handlers: &str) -> Sandbox {
    manor(&format!(
        "(instance barrel of Feature (properties nsLeft 140 nsTop 90 nsRight 180 nsBottom 130)\n{handlers})"
    ))
}

const EXPLORE: &str = "explore manor --moves 1500 --out found";

/// Runs the command that the report gives for its only finding.
#[track_caller]
fn replay(sandbox: &Sandbox, report: &str) -> Outcome {
    let commands = report
        .lines()
        .filter_map(|line| line.strip_prefix("  underbits "));
    let [command] = Vec::from_iter(commands)[..] else {
        panic!("not one finding:\n{report}");
    };
    sandbox.run(command)
}

#[track_caller]
fn finds(sandbox: &Sandbox, command: &str, phrases: &[&str]) -> String {
    let report = sandbox.run(command).fails(1, &["found"]);
    for phrase in phrases {
        assert!(report.contains(phrase), "no {phrase:?} in:\n{report}");
    }
    report
}

fn commands(sandbox: &Sandbox, file: &str) -> Vec<String> {
    let text = sandbox.text(file);
    let lines = text
        .lines()
        .filter(|line| !line.is_empty() && !line.starts_with('#'));
    lines.map(String::from).collect()
}

const TWO_STEP_FAULT: &str = r#"(on hit with hammer (= isBroached TRUE) "Crack.")
  (on drink when isBroached ((barrel look?) dispose:))"#;

fn broached() -> Sandbox {
    let sandbox = barrel(TWO_STEP_FAULT);
    sandbox.write("manor/flags.sc", "(flags isBroached)");
    sandbox
}

#[test]
fn a_fault_behind_a_puzzle_is_reported_once_with_a_short_file() {
    let sandbox = broached();
    let heading = "fault in room cellar: `dispose:` is sent to 0";
    let report = finds(&sandbox, EXPLORE, &[heading, "rooms/cellar.sc:4"]);
    replay(&sandbox, &report).fails(1, &["`dispose:` is sent to 0", "rooms/cellar.sc:4"]);
    // Take, walk, hit and drink; a menu takes more lines than a typed command.
    let lines = commands(&sandbox, "found/fault-cellar.play");
    assert!(lines.len() <= 16, "{lines:#?}");
}

#[test]
fn the_report_depends_on_the_seed_and_not_on_the_threads() {
    let sandbox = broached();
    let run = |options| {
        let report = finds(&sandbox, &format!("{EXPLORE} {options}"), &[]);
        (report, sandbox.files("found"))
    };
    let alone = run("--threads 1");
    assert_eq!(run("--threads 5"), alone);
    let summary = |report: &str| {
        report
            .lines()
            .rev()
            .nth(1)
            .unwrap()
            .replace("seed 2", "seed 1")
    };
    assert_ne!(summary(&run("--seed 2").0), summary(&alone.0));
}

#[test]
fn a_slip_comes_with_the_command_that_shows_it() {
    let sandbox = barrel("(on count (Printf \"%d\" (/ 1 score)))");
    let report = finds(
        &sandbox,
        EXPLORE,
        &["slip in room cellar: division by zero"],
    );
    let outcome = replay(&sandbox, &report);
    assert!(outcome.stderr.contains("division by zero"));
    outcome.succeeds();

    let sandbox = barrel("(on count (self tally:))\n(method (tally bottles) (+= score bottles))");
    let report = finds(&sandbox, EXPLORE, &["slip in room cellar", "--strict"]);
    replay(&sandbox, &report).fails(1, &["not passed", "rooms/cellar.sc:4"]);
}

#[test]
fn an_endless_loop_is_a_fault() {
    let sandbox = barrel("(on count (while (not score) (self isWanted:)))");
    finds(&sandbox, EXPLORE, &["fault in room cellar", "endless loop"]);
}

#[test]
fn long_work_is_no_endless_loop() {
    let work = "(for ((= i 0)) (< i 1500) ((++ i)) (for ((= j 0)) (< j 30000) ((++ j))))";
    let sandbox = barrel(&format!("(on smell {work} (Print \"Tar.\"))) (local i j"));
    sandbox.run(EXPLORE).succeeds();
}

#[test]
fn a_scene_that_keeps_control_is_a_hang() {
    for answer in [
        "(HandsOff) \"You climb in.\"",
        "\"You climb in.\" (wait until score)",
        "(ego hide:) (wait until score)",
        "(repeat \"Round and round.\" (wait 1 second))",
    ] {
        let sandbox = barrel(&format!("(on climb {answer})"));
        let report = finds(
            &sandbox,
            EXPLORE,
            &["hang in room cellar", "rooms/cellar.sc:3"],
        );
        replay(&sandbox, &report).fails(1, &["until control", "did not come about"]);
    }
}

#[test]
fn an_ego_who_is_walled_in_is_stuck() {
    let cage = "(on climb (ego posn: 50 100) 
      ((Cage new:) left: (- (ego brLeft?) 2), right: (+ (ego brRight?) 2),
        top: (- (ego brTop?) 1), bottom: (+ (ego brBottom?) 1), init:))";
    let sandbox = barrel(cage);
    let report = finds(
        &sandbox,
        EXPLORE,
        &["stuck in room cellar: the ego cannot get away from"],
    );
    replay(&sandbox, &report).fails(1, &["expect not at"]);
}

#[test]
fn titles_deaths_long_scenes_seats_and_endings_are_no_trouble() {
    let sandbox = barrel(
        r#"(on drink (Die "It was lamp oil."))
  (on climb (wait 200 seconds) "That took a while.")
  (on sit (= isSeated TRUE))
  (on open (curRoom newRoom: ending))
  (on hit (theGame changeScore: 5) (HandsOff) "The end.")"#,
    );
    let main = "(flags isSeated)
      (instance manor of Game
        (method (init) (= possibleScore 5) (ego view: (view marker), posn: 160 150))
        (method (doit) (if isSeated (ego setMotion: 0)) (super doit:)))";
    sandbox.write("manor/main.sc", main);
    // The room answers: a thing's handler would wait for him to walk up to it.
    let cellar = sandbox.text("manor/rooms/cellar.sc");
    let stand = "\"Damp.\") (on 'stand' (= isSeated FALSE))";
    sandbox.write("manor/rooms/cellar.sc", cellar.replace("\"Damp.\")", stand));
    let title = "(instance title of Room
      (properties hasEgo FALSE)
      (on arrive (wait until (not (self look?))) (self newRoom: hall))
      (method (init) (= look \"\") (super init:))
      (method (handleEvent event) (if (event isKey: KEY_SPACE) (= look 0))))";
    sandbox.write("manor/rooms/title.sc", title);
    let ending = "(instance ending of Room (properties hasEgo FALSE) (on arrive (HandsOff)))";
    sandbox.write("manor/rooms/ending.sc", ending);
    let manifest = sandbox.text("manor/game.toml");
    sandbox.write("manor/game.toml", manifest.replace("hall", "title"));
    let report = sandbox.run("explore manor --moves 4000").succeeds();
    assert!(
        report.contains("Reached 4 of 4 rooms, 9 of 9 handlers"),
        "{report}"
    );
}

#[test]
fn what_was_never_reached_is_listed_by_file_and_line() {
    let sandbox = barrel("(on open \"Shut.\")\n(on drink when score (curRoom newRoom: vault))");
    let vault = "(instance vault of Room (on listen \"Drip.\"))";
    sandbox.write("manor/rooms/vault.sc", vault);
    let report = sandbox.run(EXPLORE).succeeds();
    let lists = "Rooms never reached:\n  vault (rooms/vault.sc)\n\n\
        Handlers never reached, outside such rooms:\n  barrel::on drink (rooms/cellar.sc:4)\n\n";
    assert!(report.starts_with(lists), "{report}");
    assert!(
        report.contains("Reached 2 of 3 rooms, 2 of 4 handlers"),
        "{report}"
    );
}

#[test]
fn a_built_game_with_no_names_is_played_by_its_patterns() {
    let sandbox = manor(
        "(instance barrel of Feature
          (method (handleEvent event)
            (cond
              ((Said 'polish>') (if (Said '/bung<brass') (score dispose:)))
              ((and score (Said 'kick/bung')) (Print \"Ow.\")))))",
    );
    sandbox.run("build manor --out built").succeeds();
    let game = underbits::project::open(sandbox.path("built")).unwrap();
    let mut nameless = Resources::default();
    for id in (game.resources.ids()).filter(|id| id.kind != ResourceType::Debug) {
        nameless.insert(id, game.resources.get(id).unwrap().clone());
    }
    let packed = volume::write(&nameless).unwrap();
    sandbox.write("nameless/resource.map", packed.map);
    sandbox.write("nameless/resource.001", packed.volume);
    let command = "explore nameless --moves 3000 --out found";
    let report = finds(
        &sandbox,
        command,
        &["barrel::handleEvent (script ", "'kick/bung' (script "],
    );
    replay(&sandbox, &report).fails(1, &["`dispose:` is sent to 0"]);
}

#[test]
fn a_play_file_leads_past_what_cannot_be_guessed() {
    let sandbox = barrel(
        r#"(on open (if (== (StrCmp (Command line:) "open the old barrel") 0) (= score 1)))
  (on drink when score (score dispose:))"#,
    );
    sandbox.write("manor/words.txt", "adjective: old");
    sandbox.write(
        "way.play",
        "seed 7\nwalk 319 150\nsay open the old barrel\nexpect score 1",
    );
    let cellar = sandbox.text("manor/rooms/cellar.sc");
    sandbox.write(
        "manor/rooms/cellar.sc",
        cellar.replace("nsLeft", "words '/barrel' nsLeft"),
    );
    sandbox.run(EXPLORE).succeeds();
    let report = finds(
        &sandbox,
        &format!("{EXPLORE} --play way.play"),
        &["rooms/cellar.sc:4"],
    );
    replay(&sandbox, &report).fails(1, &["`dispose:` is sent to 1"]);
    assert_eq!(commands(&sandbox, "found/fault-cellar.play")[0], "seed 7");

    for (text, phrase) in [
        ("goto cellar", "what a player could do"),
        ("choose yes", "this step fails"),
    ] {
        sandbox.write("way.play", text);
        (sandbox.run("explore manor --play way.play")).fails(1, &[phrase, "way.play:1"]);
    }
}

#[test]
fn it_writes_only_new_play_files() {
    let sandbox = barrel("(on drink (Die \"Oil.\"))\n(on climb (Trace \"up\") (score dispose:))");
    sandbox.write("found/fault-cellar.play", "# mine");
    let mut files = sandbox.files("");
    for _ in 0..2 {
        let report = finds(&sandbox, EXPLORE, &["found/fault-cellar-2.play"]);
        assert!(!report.lines().any(|line| line == "up"));
    }
    assert_eq!(sandbox.text("found/fault-cellar.play"), "# mine");
    files.insert(0, "found/fault-cellar-2.play".into());
    assert_eq!(sandbox.files(""), files);
    (sandbox.run("explore manor --out found/fault-cellar.play")).fails(1, &["cannot write"]);
}

#[test]
fn a_game_that_faults_or_quits_at_once_is_soon_done() {
    let sandbox = Sandbox::new();
    sandbox.write("quits.sc", "(procedure (main))");
    assert!(
        sandbox
            .run("explore quits.sc")
            .succeeds()
            .contains("Made 1 move")
    );
    sandbox.write("faults.sc", "(procedure (main) (score dispose:))");
    let report = finds(&sandbox, "explore faults.sc", &["faults.sc:1"]);
    replay(&sandbox, &report).fails(1, &["`dispose:` is sent to 0"]);
}

#[test]
fn a_point_and_click_game_is_played_through_its_inventory() {
    let sandbox = Sandbox::new();
    sandbox.copy("fair", "fair");
    let tent = sandbox.text("fair/rooms/tent.sc");
    sandbox.write(
        "fair/rooms/tent.sc",
        tent.replace("(CatchDucks)\n", "((tub look?) dispose:)\n"),
    );
    let command = "explore fair --moves 1500 --out found";
    let report = finds(&sandbox, command, &["fault in room tent", "tub::on use"]);
    replay(&sandbox, &report).fails(1, &["`dispose:` is sent to 0"]);
    let lines = commands(&sandbox, "found/fault-tent.play");
    assert!(
        lines.contains(&"use rod on tub".into()) && lines.len() < 8,
        "{lines:?}"
    );
}

#[test]
fn a_game_with_an_icon_bar_of_its_own_is_played_by_that() {
    let sandbox = Sandbox::new();
    sandbox.write("bar/game.ini", "[Script]\nn000=Main");
    sandbox.write("bar/src/Main.sc", include_str!("icon_bar.sc"));
    sandbox.write("bar/0.hep", [0x91, 0, 6, 0, 0, 0, 0, 0, 0, 0]);
    sandbox.write("bar/0.fon", [0x87, 0, 0, 0, 0, 0, 0, 0]);
    sandbox.run("build bar --out built").succeeds();
    let report = finds(
        &sandbox,
        "explore built --moves 1000 --out found",
        &["chest::doVerb"],
    );
    replay(&sandbox, &report).fails(1, &["`spring:` is sent to 0"]);
}
