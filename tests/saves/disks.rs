//! Disks that fill up, and copies of a game that share one.

use std::io;
use std::sync::Barrier;

use underbits::author::{Bookmark, FolderStorage, Occasion};
use underbits::host::{MemoryStorage, Storage};

use crate::table::{MILL, session, session_in};
use crate::{compile, play};

/// It has room for empty files alone.
struct FullDisk(MemoryStorage);

fn fit(bytes: &[u8]) -> io::Result<()> {
    match bytes.is_empty() {
        true => Ok(()),
        false => Err(io::ErrorKind::StorageFull.into()),
    }
}

impl Storage for FullDisk {
    fn read(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fit(bytes).and_then(|()| self.0.write(name, bytes))
    }

    fn append(&mut self, name: &str, bytes: &[u8]) -> io::Result<()> {
        fit(bytes).and_then(|()| self.0.append(name, bytes))
    }

    fn remove(&mut self, name: &str) -> io::Result<bool> {
        self.0.remove(name)
    }

    fn rename(&mut self, name: &str, new_name: &str) -> io::Result<bool> {
        self.0.rename(name, new_name)
    }

    fn names(&mut self) -> io::Result<Vec<String>> {
        self.0.names()
    }

    fn read_save(&mut self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read_save(name)
    }

    fn write_save(&mut self, _: &str, bytes: &[u8]) -> io::Result<()> {
        fit(bytes)
    }

    fn add_save(&mut self, _: &str, bytes: &[u8]) -> io::Result<()> {
        fit(bytes)
    }

    fn remove_save(&mut self, name: &str) -> io::Result<()> {
        self.0.remove_save(name)
    }

    fn save_names(&mut self) -> io::Result<Vec<String>> {
        self.0.save_names()
    }
}

#[test]
fn a_full_disk_leaves_a_games_own_file_whole_and_the_game_running() {
    let game = compile(r#"(procedure (main) (FPuts (FOpen "best" FILE_CREATE) "99") (Wait 9))"#);
    let mut disk = MemoryStorage::default();
    disk.write("best", b"42").unwrap();
    let mut session = session_in(&game, FullDisk(disk));
    session.wait(1).unwrap();
    assert!(session.take_notice().unwrap().to_string().contains("best"));
    assert_eq!(session.storage().read("best").unwrap().unwrap(), b"42");
}

#[test]
fn old_saves_make_way_only_for_a_new_one_of_their_story_and_kind() {
    let (snapshot, mut disk) = (session(&MILL).snapshot().unwrap(), MemoryStorage::default());
    let add = |disk: &mut MemoryStorage, occasion, story, times| {
        (0..times).for_each(|_| Bookmark::add(disk, occasion, story, &snapshot).unwrap());
    };
    let count = |disk: &mut MemoryStorage, story| {
        let all = Bookmark::all(disk).unwrap();
        all.iter().filter(|save| save.story == story).count()
    };
    add(&mut disk, Occasion::Quick, 1, 2);
    add(&mut disk, Occasion::Auto, 1, 1);
    disk.write_save("auto-3-00000001.sav", b"of a later release")
        .unwrap();
    add(&mut disk, Occasion::Auto, 1, 30);
    assert_eq!(count(&mut disk, 1), 2 + 1 + 10);
    add(&mut disk, Occasion::Auto, 2, 30);
    assert_eq!(count(&mut disk, 1), 2 + 1 + 10);
    (3..20).for_each(|story| add(&mut disk, Occasion::Exit, story, 1));
    assert_eq!(count(&mut disk, 1), 1 + 1 + 1);

    let mut full = FullDisk(disk.clone());
    assert!(Bookmark::add(&mut full, Occasion::Exit, 99, &snapshot).is_err());
    assert_eq!(full.0, disk);
}

#[test]
fn two_copies_that_save_at_once_keep_each_others_saves() {
    let (folder, start) = (tempfile::tempdir().unwrap(), Barrier::new(2));
    let disk = || FolderStorage::new(folder.path().into());
    let snapshot = session(&MILL).snapshot().unwrap();
    std::thread::scope(|scope| {
        for slot in [300, 400] {
            let (start, disk, snapshot) = (&start, &disk, &snapshot);
            scope.spawn(move || {
                let saves =
                    String::from_iter((0..5).map(|add| format!("(Save {} \"\")", slot + add)));
                let game = compile(&format!("(procedure (main) {saves})"));
                start.wait();
                assert_eq!(play(&game, &mut disk()).notices, [""; 0]);
                start.wait();
                for _ in 0..5 {
                    Bookmark::add(&mut disk(), Occasion::Quick, 1, snapshot).unwrap();
                }
            });
        }
    });
    assert_eq!(disk().save_names().unwrap().len(), 20);
}
