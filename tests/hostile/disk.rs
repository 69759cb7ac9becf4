//! Games that would fill the disk, or make saves that are of no use.

use crate::capped::{SCI11, built, built_with, play};

#[test]
fn a_game_that_would_fill_the_disk() {
    let copies = "(for () (< n 4) ((++ n)) (FileIO 12 {big} (Format @text {%d} n)))";
    let sandbox = built_with(SCI11, copies);
    sandbox.write("game/big", vec![0; 20 << 20]);
    assert!(play(&sandbox).stderr.contains("64 MiB in all"));
    assert_eq!(sandbox.text("saves/3"), "");

    let sandbox =
        built("(for () (< n 1010) ((++ n)) (FClose (FOpen (Format @text {%d} n) FILE_APPEND)))");
    assert!(play(&sandbox).stderr.contains("may write 1000 files"));
    assert_eq!(sandbox.files("saves").len(), 1000);
}

#[test]
fn a_large_file_that_is_opened_again_and_again() {
    let sandbox = built("(while (!= (FOpen {big}) -1) (++ n)) (Trace {%d} n)");
    sandbox.write("game/big", vec![0; 1300 << 10]);
    let outcome = play(&sandbox);
    assert!(outcome.stderr.contains("pass 4 MiB"), "{}", outcome.stderr);
    assert_eq!(outcome.succeeds(), "3\n");
}

#[test]
fn a_file_that_could_not_be_replaced_still_counts() {
    let copies = "(for () (< n 4) ((++ n))
        (FileIO 12 {big} (Format @text {%d} n)) (FileIO 12 {huge} @text))";
    let sandbox = built_with(SCI11, copies);
    sandbox.write("game/big", vec![0; 40 << 20]);
    sandbox.write("game/huge", vec![0; (64 << 20) + 1]);
    play(&sandbox).succeeds();
    let sizes = ["0", "1", "2", "3"].map(|name| sandbox.bytes(&format!("saves/{name}")).len());
    assert_eq!(sizes, [40 << 20, 0, 0, 0]);
}

#[test]
fn a_save_that_is_too_large_leaves_the_one_before() {
    let save = "(Trace {%d} (SaveGame {game} 200 {a}))";
    let noise = "(for () (< n 80) ((++ n)) (= [text n] (Memory 1 32000))
        (for ((= it 0)) (< it 32000) ((++ it)) (StrAt [text n] it (Random 0 255))))";
    let check = "(Trace {%d} (CheckSaveGame {game} 200))";
    let sandbox = built_with(SCI11, &format!("{save} {noise} {save} {check}"));
    let outcome = play(&sandbox);
    assert!(
        outcome
            .stderr
            .contains("more in its memory than a save may hold")
    );
    assert_eq!(outcome.succeeds(), "1\n0\n1\n");
    assert!(sandbox.bytes("saves/saved/01.sav").len() < 100_000);
}
