//! `underbits dev` without its window: saving files under a running game, and the inspector.

mod desk;

use std::fs;
use std::time::Duration;

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;
use underbits::author::Frame;
use underbits::author::dev::{Report, Watcher};

use crate::sandbox::Sandbox;
use desk::{Desk, FLOOR, YARD, builder, project};

#[test]
fn play_is_kept_by_name_and_edits_show() {
    let mut desk = Desk::new();
    desk.say("take mug");
    desk.click(60, 170);
    let place = desk.place();
    desk.edit(
        "main.sc",
        "(global visits)",
        "(global first = 8)\n(global visits)",
    );
    desk.edit("main.sc", "coins = 3", "coins = 4");
    desk.edit("main.sc", "possibleScore 10", "possibleScore 20");
    desk.edit("main.sc", "sips 0 depth 4", "handle 1 sips 0 depth 5");
    desk.edit("main.sc", "Pewter.", "Tin.");
    desk.edit("rooms/hall.sc", "Drink up", "Cheers");
    desk.workshop.wait(600);
    assert_eq!(
        (desk.place(), desk.score(), desk.message()),
        (place, 6, String::new())
    );
    assert_eq!(desk.say("score"), "visits 1 coins 4 marks 0 7 of 20");
    assert_eq!(
        desk.say("read"),
        "Cheers; Tin., 2 sips of 5; bag of 2, first 9; barrel"
    );
    assert!(desk.say("inventory").contains("Mug"));
}

#[test]
fn what_is_gone_is_dropped() {
    let mut desk = Desk::new();
    desk.say("take mug");
    desk.edit("main.sc", "[marks 4]", "[marks 2]\n) (global after");
    desk.edit("main.sc", "[marks 1] [marks 2]", "[marks 1] after");
    assert_eq!(desk.say("score"), "visits 1 coins 3 marks 0 0 of 10");

    desk.click(319, 150);
    assert_eq!(desk.room(), "yard");
    fs::remove_file(desk.sandbox.path("inn/rooms/yard.sc")).unwrap();
    desk.edit("rooms/hall.sc", "east (room yard)", "");
    assert_eq!((desk.room(), desk.score()), ("hall".into(), 6));
}

#[test]
fn ego_steps_out_of_a_new_wall() {
    let mut desk = Desk::new();
    desk.click(160, 170);
    let before = Frame::of(desk.machine().graphics()).checksum();
    desk.edit("art/floor.svg", r#"height="130""#, r#"height="100""#);
    assert!((150..=160).contains(&desk.place()[1]), "{:?}", desk.place());
    assert_ne!(Frame::of(desk.machine().graphics()).checksum(), before);
}

#[test]
fn a_reload_in_a_message_or_a_sequence_goes_back_to_control() {
    let mut desk = Desk::new();
    desk.type_in("open barrel");
    desk.edit("rooms/hall.sc", "Empty.", "Full.");
    assert_eq!(desk.message(), "");
    desk.type_in("jump");
    desk.edit("rooms/hall.sc", "You land.", "Thud.");
    assert_eq!(desk.say("open barrel"), "Full.");
}

#[test]
fn a_reload_in_a_rooms_first_scene_plays_it_again() {
    let mut desk = Desk::open(project(), None);
    desk.workshop.wait(120);
    desk.edit("rooms/hall.sc", "You wake up.", "Morning.");
    desk.workshop.wait(120);
    assert_eq!(desk.dismiss(), "Morning.");
    assert_eq!(desk.say("score"), "visits 1 coins 3 marks 0 0 of 10");
}

#[test]
fn a_broken_edit_leaves_the_last_good_build() {
    let mut desk = Desk::new();
    for (path, good, broken, shown) in [
        ("rooms/hall.sc", "(++ visits)", "(++ visitz)", "hall.sc:6"),
        ("art/floor.svg", "</svg>", "</sv>", "floor.svg"),
        (
            "rooms/hall.sc",
            "(barrel init:)",
            "(coins init:)",
            "hall::init (rooms/hall.sc:8)",
        ),
    ] {
        desk.workshop.take_reports();
        desk.edit(path, good, broken);
        desk.shows(&[shown, "last good build"]);
        assert!(matches!(
            desk.workshop.take_reports()[..],
            [Report::Problems(_)]
        ));
        assert_eq!(desk.say("open barrel"), "Empty.");
        desk.edit(path, broken, good);
        assert!(!desk.workshop.overlay().text().contains("error"));
    }
}

#[test]
fn a_project_that_is_broken_at_the_start_waits() {
    let sandbox = project();
    sandbox.write("inn/rooms/yard.sc", format!("{YARD}(oops"));
    let mut desk = Desk::open(sandbox, Some("yard"));
    desk.shows(&["yard.sc:7", "starts when this is mended"]);
    desk.edit("rooms/yard.sc", "(oops", "");
    assert_eq!(desk.room(), "yard");
}

#[test]
fn play_goes_on_after_a_slip_and_after_a_mended_fault() {
    let mut desk = Desk::new();
    desk.say("take mug");
    assert_eq!(desk.say("push"), "0");
    desk.shows(&["division by zero", "rooms/hall.sc:30"]);
    desk.type_in("pull");
    desk.shows(&["`fly:` is sent to 3", "rooms/hall.sc:31", "has ended"]);
    desk.edit("rooms/hall.sc", "(coins fly:)", "(Print \"Mended.\")");
    assert_eq!((desk.say("pull"), desk.score()), ("Mended.".into(), 6));
}

#[test]
fn numbers_are_locked_and_unchanged_art_is_reused() {
    let mut desk = Desk::new();
    let picture = |desk: &Desk| desk.workshop.build().unwrap().game.pictures[&1].clone();
    let (lock, first) = (desk.sandbox.text("inn/numbers.lock"), picture(&desk));
    assert!(desk.builder.build().is_none());
    desk.sandbox.write("inn/art/attic.svg", FLOOR);
    desk.rebuild();
    assert_eq!(
        desk.sandbox.text("inn/numbers.lock"),
        format!("{lock}pic.attic = 2\n")
    );
    assert!(std::sync::Arc::ptr_eq(&first, &picture(&desk)));
}

#[test]
fn the_watcher_builds_once_for_each_real_change() {
    let sandbox = project();
    let watcher = Watcher::start(builder(&sandbox)).unwrap();
    let has_room = |room| {
        (watcher
            .next(Duration::from_secs(60))
            .unwrap()
            .unwrap()
            .game
            .scripts)
            .contains_key(room)
    };
    assert!(!has_room("attic"));
    // Nothing comes of its own writing of the lock file, nor of these.
    for litter in [
        "rooms/.hall.sc.swp",
        "rooms/hall.sc~",
        "rooms/4913",
        "tests/new.play",
    ] {
        sandbox.write(&format!("inn/{litter}"), "(");
    }
    assert!(watcher.next(Duration::from_millis(300)).is_none());
    for room in ["attic", "loft"] {
        sandbox.write("inn/upstairs/saving.tmp", YARD.replace("yard", room));
        fs::rename(
            sandbox.path("inn/upstairs/saving.tmp"),
            sandbox.path(&format!("inn/upstairs/{room}.sc")),
        )
        .unwrap();
        assert!(has_room(room));
    }
    fs::rename(sandbox.path("inn/upstairs"), sandbox.path("elsewhere")).unwrap();
    assert!(!has_room("attic"));
}

#[test]
fn overlays_name_things_and_leave_the_frame_alone() {
    let mut desk = Desk::new();
    let frame = Frame::of(desk.machine().graphics()).checksum();
    desk.inspect("space c b h");
    desk.shows(&["ON_WHITE", "barrel", "(paused)"]);
    let screen = Rectangle::new(Point::zero(), Size::new(640, 480));
    let mut wall = [[0; 4]];
    let painted = desk.workshop.overlay().paint(screen);
    painted.cover(Point::new(600, 100), &mut wall);
    let [[.., opacity]] = wall;
    assert!(opacity > 0 && wall == [[opacity; 4]], "it is not white");
    assert_eq!(Frame::of(desk.machine().graphics()).checksum(), frame);

    let cycle = desk.machine().cycles();
    desk.keys("s s");
    assert_eq!(desk.machine().cycles(), cycle + 2);
    desk.click(30, 110);
    desk.shows(&["barrel of Feature", "rooms/hall.sc:34", "20 100 50 130"]);
    desk.click(30, 110);
    desk.shows(&["hall of Room", "east (room yard)", "picture (pic floor)"]);
    desk.click(100, 118);
    desk.shows(&["SIG_IGNORES_HORIZON", "illegalBits $8000 ON_WHITE"]);
}

#[test]
fn the_inspector_says_why_a_command_failed() {
    let mut desk = Desk::new();
    desk.inspect("w");
    desk.workshop.toggle_inspector();
    desk.say("open barel");
    desk.shows(&["\"barel\" is not in the word list", "`barrel`"]);
    desk.say("the the");
    desk.shows(&["no rule of the grammar", "the: article"]);
    desk.say("open the mug");
    desk.shows(&[
        "verb: open   object: mug",
        "rooms/hall.sc:25  'open/barrel'  other object",
        "'take/mug'  other verb",
    ]);
}

#[test]
fn going_to_a_room_keeps_the_state() {
    let mut desk = Desk::new();
    desk.say("take mug");
    desk.inspect("g y enter");
    assert_eq!((desk.room(), desk.score()), ("yard".into(), 6));
    assert!(desk.keep_test("yard-1.play").contains("goto yard"));
    desk.inspect("n");
    assert_eq!((desk.room(), desk.score()), ("hall".into(), 0));
}

#[test]
fn play_across_a_reload_is_kept_as_intents() {
    let mut desk = Desk::new();
    desk.say("take mug");
    desk.edit("rooms/hall.sc", "Taken.", "It is yours.");
    desk.type_in("talk");
    desk.keys("down enter");
    desk.dismiss();
    desk.keys("down down");
    desk.click(319, 150);
    desk.sandbox.write("inn/tests/yard-1.play", "# Mine\n");
    let kept = desk.keep_test("yard-2.play");
    for lines in [
        "say take mug\nexpect text It is yours.\nexpect score 6\nexpect item mug\n",
        "choose Me.\nexpect text You!\nexpect score 8\n",
        "walk 319 150\nexpect room yard\n",
    ] {
        assert!(kept.contains(lines), "no {lines:?} in:\n{kept}");
    }
    assert_eq!(desk.sandbox.text("inn/tests/yard-1.play"), "# Mine\n");
}

#[test]
fn play_that_an_edit_has_made_impossible_is_kept_from_its_record() {
    let mut desk = Desk::new();
    desk.say("take mug");
    desk.edit("rooms/hall.sc", "take/mug", "drop/mug");
    desk.type_in("read");
    let kept = desk.keep_test("hall-1.play");
    assert!(
        kept.contains("resume hall-1\n") && kept.contains("expect text Drink up; Pewter., 2 sips"),
        "{kept}"
    );
}

#[test]
fn no_test_is_kept_that_would_fail() {
    let mut desk = Desk::new();
    desk.say("push");
    desk.inspect("t");
    desk.shows(&["no test was kept", "division by zero"]);
    assert!(!desk.sandbox.path("inn/tests").exists());
}

const CELLAR: &str = r#"
(instance cellar of Room
  (properties picture (pic floor))
  (start 100 120)
  (on arrive
    (once hasSneezed (Print "Atishoo."))))

(flags barrelOpen)

(instance cask of Feature
  (properties nsLeft 20 nsTop 100 nsRight 50 nsBottom 130)
  (on open (= barrelOpen TRUE) "It opens."))

(instance rat of Prop
  (properties x 250 y 100 look "Fat.")
  (when barrelOpen))

(instance lamp of Item
  (properties view (view marker) x 140 y 140 look "Dented." points 5)
  (on drop (ego put: self curRoomNum) "Dropped."))

(instance puddle of Zone
  (properties nsLeft 180 nsTop 160 nsRight 220 nsBottom 180)
  (on stepIn (wait 1 second) (++ [marks 1]) "Splash."))
"#;

#[test]
fn flags_items_and_zones_are_kept() {
    let sandbox = project();
    sandbox.write("inn/rooms/cellar.sc", CELLAR);
    let mut desk = Desk::open(sandbox, Some("cellar"));
    assert_eq!(desk.dismiss(), "Atishoo.");
    for command in ["open cask", "take lamp"] {
        desk.type_in(command);
        desk.workshop.wait(600);
        desk.dismiss();
    }
    desk.click(200, 170);
    assert_eq!(desk.dismiss(), "Splash.");
    desk.edit("rooms/cellar.sc", "Fat.", "Thin.");
    desk.edit(
        "rooms/cellar.sc",
        "flags barrelOpen",
        "flags other1 barrelOpen",
    );
    desk.workshop.wait(300);
    assert_eq!((desk.message(), desk.score()), (String::new(), 5));
    assert_eq!(desk.say("look at the rat"), "Thin.");
    assert_eq!(desk.say("score"), "visits 0 coins 3 marks 1 0 of 10");

    let [x, y, _] = desk.place();
    assert_eq!(desk.say("drop lamp"), "Dropped.");
    desk.edit("rooms/cellar.sc", "Dented.", "Bright.");
    assert_eq!(desk.say("look at the lamp"), "Bright.");
    desk.say("eat the cask");
    desk.inspect("w");
    desk.shows(&[
        "The object is cask. It has `on open` (rooms/cellar.sc:12)",
        "No `on` handler",
    ]);
    let lamp = desk.machine().heap().find_object("lamp").unwrap();
    let lies_at = ["x", "y"].map(|name| desk.machine().property(lamp, name).unwrap().int());
    assert_eq!(lies_at, [x, y]);
}

#[test]
fn a_game_with_other_globals_reloads_in_the_same_room() {
    let sandbox = Sandbox::new();
    let main = "(script# 0) (public Inn 0) (local [spare 20] here)
        (class Place (properties horizon 0 number 0 version 1))
        (class Inn
          (method (play) (self newRoom: 1) (repeat (Animate (NewList) 1) (Wait 1)))
          (method (newRoom n) (= here (ScriptID n 0)) (here number: n)))";
    let room = |n| format!("(script# {n}) (use main) (public r 0) (instance r of Place)");
    for (name, text) in [("main", main.into()), ("one", room(1)), ("two", room(2))] {
        let text = format!(";;; Sierra Script 1.0\n{text}");
        sandbox.write(&format!("inn/src/{name}.sc"), text);
    }
    sandbox.write("inn/game.ini", "[Script]\nn000=main\nn001=one\nn002=two");
    let mut desk = Desk::open(sandbox, Some("2"));
    desk.workshop.wait(30);
    desk.edit("src/main.sc", "version 1", "version 2");
    desk.workshop.wait(30);
    let of_room = |name| desk.machine().property(desk.machine().global(20), name);
    let found = ["number", "version"].map(|name| of_room(name).unwrap().int());
    assert_eq!(found, [2, 2], "{}", desk.workshop.overlay().text());
}

/// The point-and-click game `fair`, with a click on the barker to come.
fn at_the_fair() -> Desk {
    let sandbox = Sandbox::new();
    sandbox.copy("fair", "inn");
    let mut desk = Desk::open(sandbox, None);
    desk.workshop.wait(120);
    desk
}

const BARKER: (i16, i16) = (240, 155);

#[test]
fn a_reload_keeps_the_cursor_and_shows_new_colours() {
    let mut desk = at_the_fair();
    desk.keys("tab right enter esc");
    desk.click(100, 170);
    let place = desk.place();
    // The line above it names what is under the pointer, once that has moved.
    let picture = |desk: &Desk| Frame::of(desk.machine().graphics()).rgb()[3 * 320 * 10..].to_vec();
    let before = picture(&desk);
    desk.edit("rooms/green.sc", "I have one.", "I have two.");
    desk.workshop.wait(20);
    assert_eq!(desk.place(), place);
    assert!(picture(&desk) == before);
    desk.edit(
        "art/green.svg",
        "</svg>",
        r##"<rect width="40" height="40" fill="#c86432"/></svg>"##,
    );
    let frame = Frame::of(desk.machine().graphics());
    assert_eq!(frame.rgb()[3 * (30 * 320 + 20)..][..3], [0xC8, 0x64, 0x32]);
    desk.click(BARKER.0, BARKER.1);
    assert!(desk.message().contains("I have two."), "{}", desk.message());
}

#[test]
fn clicks_are_explained_and_kept_as_intents() {
    let mut desk = at_the_fair();
    desk.keys("tab right enter esc");
    desk.click(BARKER.0, BARKER.1);
    desk.dismiss();
    desk.inspect("w");
    desk.shows(&["The object is stick.", "It went to barker::on give"]);
    desk.keys("esc esc l");
    desk.click(160, 5);
    desk.dismiss();
    desk.keys("w");
    desk.click(319, 160);
    let kept = desk.keep_test("tent-1.play");
    for lines in [
        "use stick on barker\nexpect text I have one.\n",
        "do look ",
        "walk 319 160\nexpect room tent\n",
    ] {
        assert!(kept.contains(lines), "no {lines:?} in:\n{kept}");
    }
}
