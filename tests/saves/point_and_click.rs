//! Updates and rewinding in a sci11 game.

use underbits::author::{Fit, FolderStorage, Snapshot};
use underbits::project::{Game, SourceTree};

use crate::table::{FOLDER, follow, picture, pictures, session, session_in};

const TO_THE_TENT: &str =
    "use string on stick\nwalk 319 160\nwalk 100 170\nuse rod on ego\ndismiss\n";

/// The game `fair`, with more at the start of its main script.
fn fair(more: &str) -> Game {
    let mut tree =
        SourceTree::from_folder(format!("{FOLDER}/../command_line/fair").as_ref()).unwrap();
    let main = format!("{more}\n{}", tree.get("main.sc").unwrap().text().unwrap());
    tree.insert("main.sc", main.into_bytes());
    Game::of_project(&tree).unwrap()
}

fn updated() -> Game {
    fair(r#"(global tickets = 3) (instance toffee of Item (properties look "Sticky."))"#)
}

#[test]
fn a_snapshot_comes_back_by_name_with_the_same_picture_and_item_in_hand() {
    let (old, new) = (fair(""), updated());
    let mut before = session(&old);
    follow(&old, &mut before, TO_THE_TENT);
    let snapshot = Snapshot::read(&before.snapshot().unwrap().to_bytes()).unwrap();
    let mut after = session(&new);
    assert_eq!(after.load(&snapshot).unwrap(), Fit::ByName);
    follow(
        &new,
        &mut after,
        "expect room tent\nexpect not item stick\nclick 220 145\nuntil text Thirty ducks.",
    );
    follow(&old, &mut before, "click 220 145\nuntil text Thirty ducks.");
    assert_eq!(picture(&after), picture(&before));
}

#[test]
fn a_games_own_save_comes_back_by_name() {
    let folder = tempfile::tempdir().unwrap();
    let save = "key f5\nuntil text Type a name\ntype mine\nkey enter\nuntil text is saved";
    let restore = "until control\nkey f7\nuntil text mine\nkey enter\nwait 60\nuntil control
        expect room tent\nexpect at 100 170\nexpect item rod";
    for (game, steps) in [
        (fair(""), &*format!("{TO_THE_TENT}{save}")),
        (updated(), restore),
    ] {
        let mut session = session_in(&game, FolderStorage::new(folder.path().into()));
        follow(&game, &mut session, steps);
    }
}

#[test]
fn every_tick_comes_back_through_windows_and_fades() {
    let game = fair("");
    let (mut session, mut seen) = (session(&game), Vec::new());
    session.keep_history();
    for (steps, ticks) in [("", 90), ("key tab", 20), ("key esc\nclick 319 170", 500)] {
        follow(&game, &mut session, steps);
        seen.extend(pictures(&mut session, ticks));
    }
    follow(&game, &mut session, "expect room tent");
    crate::rewind::check_backwards(&mut session, &seen, 3);
}
