//! Saves of one build, loaded by another.

use std::path::Path;

use underbits::author::{Fit, FolderStorage, Snapshot};
use underbits::project::{Game, Location, SourceTree, open};

use crate::table::{MILL, follow, pictures, session, session_in, source, updated};

const TO_THE_LOFT: &str = "say take\nsay take\nwalk 319 150\nwalk 80 120\n";
const IN_THE_LOFT: &str = "until control\nexpect room loft\nexpect at 80 120\nexpect score 4
    expect item Scoop\nsay look\nexpect text 2 sacks and 7 mice";
const SAVE: &str = "key f5\nuntil text Type a name\ntype mine\nkey enter\nuntil text is saved\n";
const RESTORE: &str = "until control\nkey f7\nuntil text mine\nkey enter\nwait 30\n";

fn snapshot_after(game: &Game, steps: &str) -> Snapshot {
    let mut old = session(game);
    follow(game, &mut old, steps);
    Snapshot::read(&old.snapshot().unwrap().to_bytes()).unwrap()
}

fn play_in(folder: &Path, game: &Game, steps: &str) -> Option<String> {
    let mut session = session_in(game, FolderStorage::new(folder.into()));
    follow(game, &mut session, steps);
    session.take_notice().map(|notice| notice.to_string())
}

fn without_loft() -> Game {
    let (whole, mut tree) = (
        source(&[("yard.sc", " east (room loft)", "")]),
        SourceTree::default(),
    );
    for file in whole.files().filter(|file| file.path() != "loft.sc") {
        tree.insert(file.path(), file.bytes().to_vec());
    }
    Game::of_project(&tree).unwrap()
}

#[test]
fn a_snapshot_comes_back_by_name_and_what_is_new_has_its_default() {
    let (snapshot, new) = (snapshot_after(&MILL, TO_THE_LOFT), updated());
    let mut session = session(&new);
    assert_eq!(session.load(&snapshot).unwrap(), Fit::ByName);
    // Saved again at once, it loses nothing on its way through a third build.
    let again = session.snapshot().unwrap();
    follow(&new, &mut session, IN_THE_LOFT);
    let mut third = crate::table::session(&MILL);
    assert_eq!(third.load(&again).unwrap(), Fit::ByName);
    follow(&MILL, &mut third, "say look\nexpect text 2 sacks, seen");
}

#[test]
fn a_games_own_save_comes_back_by_name_and_stays_as_it_is() {
    let folder = tempfile::tempdir().unwrap();
    play_in(folder.path(), &MILL, &format!("{TO_THE_LOFT}{SAVE}"));
    let file = || std::fs::read(folder.path().join("saved/01.sav")).unwrap();
    let before = file();
    let notice = play_in(
        folder.path(),
        &updated(),
        &format!("{RESTORE}{IN_THE_LOFT}"),
    );
    assert_eq!((notice, file()), (None, before));
}

#[test]
fn a_snapshot_in_a_scene_goes_back_to_before_it() {
    let steps = "say take\ntype push\nkey enter\nuntil text turns";
    let (snapshot, new) = (snapshot_after(&MILL, steps), updated());
    let mut session = session(&new);
    session.load(&snapshot).unwrap();
    follow(
        &new,
        &mut session,
        "say look\nexpect text 1 sacks\nexpect at 100 150",
    );
}

#[test]
fn a_save_of_a_room_that_is_gone_is_refused_and_the_game_plays_on() {
    let (snapshot, new) = (snapshot_after(&MILL, TO_THE_LOFT), without_loft());
    let [mut tried, mut untried] = [0, 1].map(|_| session(&new));
    assert_eq!(pictures(&mut tried, 30), pictures(&mut untried, 30));
    let reason = tried.load(&snapshot).unwrap_err().to_string();
    assert!(reason.contains("no room `loft`"), "{reason}");
    assert_eq!(pictures(&mut tried, 60), pictures(&mut untried, 60));

    let folder = tempfile::tempdir().unwrap();
    play_in(folder.path(), &MILL, &format!("{TO_THE_LOFT}{SAVE}"));
    let steps = format!("{RESTORE}expect text cannot be restored\nexpect room yard");
    let notice = play_in(folder.path(), &new, &steps).unwrap();
    assert!(notice.contains("no room `loft`"), "{notice}");
}

#[test]
fn a_room_that_faults_on_being_entered_is_refused() {
    let edit = (
        "loft.sc",
        "(ego init:))",
        "(ego init:) (self newRoom: ego))",
    );
    let new = Game::of_project(&source(&[edit])).unwrap();
    let refusal = session(&new).load(&snapshot_after(&MILL, TO_THE_LOFT));
    assert!(
        refusal
            .unwrap_err()
            .to_string()
            .contains("stops on entering")
    );
}

#[test]
fn a_changed_game_without_names_is_refused() {
    let build = |wait: u8| crate::compile(&format!("(procedure (main) (repeat (Wait {wait})))"));
    let refusal = session(&build(2)).load(&snapshot_after(&build(3), "wait 9"));
    assert!(refusal.unwrap_err().to_string().contains("another build"));
}

#[test]
fn built_versions_share_their_projects_saves() {
    let folder = tempfile::tempdir().unwrap();
    let built = |tree, name: &str| {
        let out = folder.path().join(name);
        Location::Bundled(tree).build(&out).unwrap();
        open(out).unwrap()
    };
    let old = built(source(&[]), "old");
    let new = built(source(&[("main.sc", "(global ", "(global mice ")]), "new");
    assert_eq!([&old.save_name, &new.save_name], [&MILL.save_name; 2]);
    let mut session = session(&new);
    let fit = session.load(&snapshot_after(&old, TO_THE_LOFT));
    assert_eq!(fit.unwrap(), Fit::ByName);
    follow(&new, &mut session, "say look\nexpect text 2 sacks, seen");
}
