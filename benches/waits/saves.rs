//! Saving, loading and rewinding, in the middle of each bundled game's win.

use criterion::{BatchSize, Criterion};
use underbits::author::{Bookmark, FolderStorage, Occasion, PlayFile, Player, Session, Setup};
use underbits::host::MemoryStorage;
use underbits::machine::Options;
use underbits::project::{Game, SourceTree, bundled};

use super::group;

fn session(game: &Game, keeps_progress: bool) -> Session {
    let setup = Setup::new(Options::default(), |_| {});
    let mut session = Session::new(game, Box::new(MemoryStorage::default()), &setup).unwrap();
    if keeps_progress {
        session.keep_records(game);
        session.keep_history();
    }
    session
}

fn halfway(game: &Game, tree: &SourceTree, keeps_progress: bool) -> Session {
    let mut file = PlayFile::read(tree.get("tests/win.play").unwrap()).unwrap();
    file.steps.truncate(file.steps.len() / 2);
    let mut session = session(game, keeps_progress);
    let find = |name: &str| tree.get(&format!("tests/{name}")).cloned();
    (Player::new(game, &mut session, None, &find).follow(&file)).unwrap();
    session
}

pub fn saves(criterion: &mut Criterion) {
    for name in bundled::names() {
        let mut group = group(criterion, &format!("saves/{name}"));
        let mut tree = bundled::game(name).unwrap();
        let game = Game::of_project(&tree).unwrap();
        for (what, keeps_progress) in [("play alone", false), ("play and keep its past", true)] {
            group.bench_function(what, |timer| {
                timer.iter(|| halfway(&game, &tree, keeps_progress))
            });
        }
        group.bench_function("rewind 600 times by two ticks", |timer| {
            let rewind = |session: &mut Session| (0..600).for_each(|_| session.rewind(2));
            timer.iter_batched_ref(
                || halfway(&game, &tree, true),
                rewind,
                BatchSize::PerIteration,
            )
        });
        let mut played = halfway(&game, &tree, true);
        let (snapshot, folder) = (played.snapshot().unwrap(), tempfile::tempdir().unwrap());
        group.bench_function("snapshot", |timer| {
            timer.iter(|| played.snapshot().unwrap())
        });
        let mut disk = FolderStorage::new(folder.path().into());
        group.bench_function("quick save", |timer| {
            timer.iter(|| {
                Bookmark::add(&mut disk, Occasion::Quick, 1, &played.snapshot().unwrap()).unwrap()
            })
        });
        let mut same = session(&game, false);
        group.bench_function("load", |timer| timer.iter(|| same.load(&snapshot).unwrap()));
        tree.insert("update.sc", b"(local addedByAnUpdate)".as_slice());
        let updated = Game::of_project(&tree).unwrap();
        let mut other = session(&updated, false);
        other.keep_records(&updated);
        group.bench_function("load by name", |timer| {
            timer.iter(|| other.load(&snapshot).unwrap())
        });
    }
}
