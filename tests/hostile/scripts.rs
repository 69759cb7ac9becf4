//! Scripts that ask the kernel for too much memory, or too much work in one call.

use underbits::host::MemoryStorage;
use underbits::machine::{Machine, Options};
use underbits::resource::Edition;
use underbits::resource::ResourceType::{Font, Message, Sound, Text, View, Vocab};

use crate::capped::{SCI11, built, built_with, patch, play, run, view_of, words};
use crate::sandbox::Sandbox;
use crate::targets::stage;

const DONE: &str = "(Trace {done})";

#[track_caller]
fn gets_done(sandbox: &Sandbox) {
    assert_eq!(play(sandbox).succeeds(), "done\n");
}

/// Does `body` so many thousand times.
fn thousands(count: u16, body: &str) -> String {
    format!(
        "(for ((= n 0)) (< n {count}) ((++ n))
           (for ((= [text 999] 0)) (< [text 999] 1000) ((++ [text 999])) {body}))"
    )
}

fn long_text(byte: u8) -> Vec<u8> {
    [vec![byte; 1_000_000], vec![0]].concat()
}

#[test]
fn endless_objects_nodes_and_calls() {
    for (main, error) in [
        (
            "(= it (Actor new:)) (repeat (= n (Clone it)) (n mover: it) (= it n))",
            "full of objects",
        ),
        (
            "(= it (NewList)) (repeat (AddToEnd it (NewNode 1)))",
            "full of lists",
        ),
        ("(main)", "runaway recursion"),
        ("(repeat (FClose (FOpen {none})))", "endless loop"),
    ] {
        play(&built(main)).fails(1, &[error]);
    }
}

#[test]
fn all_kinds_of_memory_filled_at_once() {
    let main = [
        "(for () (< n 32) ((++ n)) (CelWide (+ 1000 n) 0))",
        "(for ((= n 0)) (< n 350) ((++ n)) (Graph 7 0 0 190 320 7))",
        "(for ((= n 0)) (< n 250) ((++ n)) (= [text n] (Memory 1 -2)))",
        "(= [text 998] (NewList))",
        &thousands(1000, "(AddToEnd [text 998] (NewNode 1))"),
        "(= it (Actor new:)) (repeat (= n (Clone it)) (n mover: it) (= it n))",
    ];
    let sandbox = built_with(SCI11, &main.concat());
    // One loop of 16 cels, each a column of 32,767 pixels.
    let head = [words(&[16, 1, 0, 16, 0, 0]), vec![16, 36, 0, 0, 0, 0]].concat();
    let row = [vec![255, 0, 16], vec![0; 9], words(&[34, 0])].concat();
    let cel = [
        words(&[1, 32_767, 0, 0, 255]),
        vec![0; 14],
        words(&[0, 0, 610, 0, 0, 0]),
    ]
    .concat();
    let view = [head, row, cel.repeat(16), vec![1; 32_767]].concat();
    (1000..1032).for_each(|number| patch(&sandbox, View, number, &view));
    play(&sandbox).fails(1, &["full of objects"]);
}

#[test]
fn a_cast_of_a_hundred_thousand() {
    let fill = thousands(100, "(AddToEnd it (NewNode ego))");
    for call in ["(Animate it 0)", "(AddToPic it)"] {
        let sandbox = built(&format!(
            "(= ego (Actor new:)) (ego view: 7) (= it (NewList)) {fill} {call}"
        ));
        patch(&sandbox, View, 7, &view_of(1, 1, 1));
        play(&sandbox).fails(1, &["full of members of the cast"]);
    }
}

#[test]
fn sorting_within_sorting() {
    let top = "(class Heap of Object (properties elements 0 size 1))
        (instance from of Heap) (instance to of Heap)
        (instance rank of Code (method (doit) (Sort from to self)))";
    let fill = thousands(500, "(AddToEnd it (NewNode 1))");
    let main = format!("(= it (NewList)) {fill} (from elements: it) (Sort from to rank)");
    play(&built_with(&format!("{top}{SCI11}"), &main))
        .fails(1, &["full of lists that kernel calls"]);
}

#[test]
fn parts_of_the_screen_that_are_saved_and_freed() {
    let hold = thousands(12, "(Graph 7 0 0 1 1 1)");
    let swell =
        "(for ((= n 1)) (< n 12000) ((++ n)) (UnLoad 133 n) (UnLoad 133 (Graph 7 0 0 190 320 7)))";
    gets_done(&built(&[&hold, swell, DONE].concat()));
}

#[test]
fn trouble_that_is_told_over_and_over() {
    let sandbox = built_with(SCI11, "(repeat (ShowMovie 0))");
    play(&sandbox).fails(1, &["endless loop"]);
}

#[test]
fn slips_deep_in_a_routine_with_a_long_name() {
    let (name, slips) = ("p".repeat(20_000), "(= d (/ 5 zero))".repeat(60));
    let top = format!("(local zero) (procedure ({name} d) (if d ({name} (- d 1)) else {slips}))");
    gets_done(&built_with(&top, &format!("({name} 3000) {DONE}")));
}

#[test]
fn a_format_of_thousands_of_long_texts() {
    let fill = "(for () (< n 3999) ((++ n)) (= [many n] $7325))";
    let sandbox = built_with(
        "(local [many 4000])",
        &format!("{fill} (Format @text @many) {DONE}"),
    );
    patch(&sandbox, Text, 0, &long_text(b'a'));
    gets_done(&sandbox);
}

#[test]
fn a_long_text_in_huge_letters() {
    let sandbox = built(&format!(
        "(repeat (Display 7 0 100 0 0 105 7 106 300) (breakif (== (++ n) 3))) {DONE}"
    ));
    let glyph = vec![255; 2 + 32 * 255];
    patch(
        &sandbox,
        Font,
        7,
        &[words(&[0, 256, 0]), words(&[518; 256]), glyph].concat(),
    );
    patch(&sandbox, Text, 7, &long_text(b'a'));
    gets_done(&sandbox);
}

#[test]
fn a_message_of_nothing_but_brackets() {
    let sandbox = built_with(SCI11, &format!("(Message 0 7 1 0 0 1 @text) {DONE}"));
    let head = [
        words(&[4000, 0, 0, 0, 1]),
        vec![1, 0, 0, 1, 1, 21, 0, 0, 0, 0, 0],
    ];
    patch(
        &sandbox,
        Message,
        7,
        &[head.concat(), long_text(b'(')].concat(),
    );
    gets_done(&sandbox);
}

#[test]
fn grammars_that_take_for_ever_or_nest_too_deep_to_save() {
    let (head, word) = (0x141, [0x146, 0x100]);
    let start = [vec![0x13F, head, 1], [&[1], &word[..]].concat()];
    let pair = vec![1, head, 1, head, 1];
    let wide = [
        vec![pair.clone()],
        vec![[&pair[..], &pair[1..]].concat(); 3000],
    ]
    .concat();
    let mut deep = vec![[&[2], &word[..]].concat(), vec![10, head, 2, 0x142, 1]];
    deep.extend((10..15).map(|symbol| vec![symbol + 1, head, symbol]));
    deep.push(vec![1, head, 15]);
    for (rules, fine) in [(&wide, 2), (&deep, 9)] {
        let parse = |count| format!("(Trace {{%d}} (Parse {{{}}} line))", "a ".repeat(count));
        let sandbox = built_with("(instance line of Event)", &(parse(fine) + &parse(64)));
        let row = |rule: &Vec<u16>| words(&[&rule[..], &[0; 10]].concat()[..10]);
        let grammar = Vec::from_iter(start.iter().chain(rules).flat_map(row));
        patch(
            &sandbox,
            Vocab,
            0,
            &[&[0; 53][..], &[b'a' | 128, 0x10, 0, 1]].concat(),
        );
        patch(&sandbox, Vocab, 900, &grammar);
        // The game is told of bad syntax, and answers in a window that nobody closes.
        sandbox.write("a.play", "wait 9");
        assert_eq!(
            run(&sandbox, "run game --headless --play a.play").succeeds(),
            "1\n"
        );
    }
}

#[test]
fn music_that_loops_through_endless_events() {
    let sound = |events: usize| {
        let parts = words(&[0, 200, 5 + 2 * events as u16]).repeat(16);
        let mut head = [vec![0], parts, vec![0xFF; 2]].concat();
        head.resize(200, 0);
        [head, vec![1, 1, 0, 0xC1, 1], [0, 1].repeat(events)].concat()
    };
    let top = "(class Tune of Object
        (properties number 7 loop -1 priority 0 vol 127 handle 0 signal 0 state 0 nodePtr 0))";
    let main = "(for () (< n 500) ((++ n)) (DoSound 8 (Clone Tune))) (Wait 3600)";
    let sandbox = built_with(&format!("{top}{SCI11}"), main);
    patch(&sandbox, Sound, 7, &sound(200));
    play(&sandbox).fails(1, &["far more music"]);
    patch(&sandbox, Sound, 7, &sound(30_000));
    let outcome = run(&sandbox, "run game --headless --strict");
    outcome.fails(1, &["4,096 events in one tick"]);
}

#[test]
fn recordings_that_are_all_opened_at_once() {
    let top = "(class Noise of Object
        (properties number 0 loop 1 priority 0 vol 127 handle 0 signal 0 state 0 nodePtr 0))";
    let main = "(for () (< n 8) ((++ n)) (= it (Clone Noise)) (it number: n) (DoSound 8 it))";
    let sandbox = built_with(&format!("{top}{SCI11}"), &format!("{main} {DONE}"));
    // Eight bits for each level, which are decoded to sixteen.
    let size = 20_u32 << 20;
    let head = [
        &[0x8D, 11][..],
        b"SOL\0",
        &words(&[11_025]),
        &[0],
        &size.to_le_bytes(),
    ]
    .concat();
    let recording = [head, vec![128; size as usize]].concat();
    (0..8).for_each(|number| sandbox.write(&format!("game/{number}.aud"), &recording));
    let outcome = play(&sandbox);
    let warning = "sound 6 would take the open sounds past 256 MiB";
    assert!(outcome.stderr.contains(warning), "{}", outcome.stderr);
    assert_eq!(outcome.succeeds(), "done\n");
}

#[test]
fn a_list_control_whose_entries_go_round_in_a_ring() {
    let top = "(class Rows of Object (properties type 6 state 0 text 0 x $4000 font 0 cursor 0
        brTop 0 nsTop 10 nsLeft 10 nsBottom 100 nsRight 100))";
    let main = "(Rows text: (= it (Memory 1 -2)))
        (for () (< n 4) ((++ n)) (StrCpy it {a}) (+= it $4000))
        (DrawControl Rows)";
    gets_done(&built_with(
        &format!("{top}{SCI11}"),
        &format!("{main} {DONE}"),
    ));
}

#[test]
fn synonyms_without_end() {
    let top = "(script# 900) (synonyms (north south))
        (class Here of Object (properties number 900 elements 0))";
    let fill = thousands(70, "(AddToEnd it (NewNode Here))");
    let main = format!("(= it (NewList)) {fill} (Here elements: it) (SetSynonyms Here)");
    play(&built_with(top, &main)).fails(1, &["full of synonyms"]);
}

#[test]
fn long_texts_in_a_menu_and_all_over_a_window() {
    let script = "(local [text 2000]) (procedure (main &tmp n)
        (for ((= n 0)) (< n 1999) ((++ n)) (= [text n] $2061))
        (AddMenu {a} {b}) (SetMenu $101 110 @text)
        (NewWindow 20 20 150 300 0 0 -1 0 15)
        (for ((= n 0)) (< n 600) ((++ n)) (Display @text 100 n 0))
        (Wait 9))";
    let mut machine = Machine::new(stage::game(script, Edition::Late), Options::default()).unwrap();
    machine.step(&mut MemoryStorage::default()).unwrap();
    let (menus, noted) = (
        &machine.graphics().menu_bar,
        machine.graphics().shown_text(),
    );
    assert_eq!(menus.item(0x101).unwrap().text.len(), 320);
    assert_eq!((noted.len(), noted[0].len()), (500, 2048));
}
