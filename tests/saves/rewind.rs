//! Going back.

use underbits::author::{Session, Soundtrack};
use underbits::project::Game;
use underbits::resource::patch::{ADLIB_BANK, Bank};

use crate::notes::loudest_note;
use crate::table::{MILL, follow, picture, pictures, session};

fn with_history(game: &Game) -> Session {
    let mut session = session(game);
    session.keep_history();
    session
}

/// Steps back over the pictures that were seen, so many at a time.
pub fn check_backwards(session: &mut Session, seen: &[u32], stride: usize) {
    for (tick, &expected) in seen.iter().enumerate().rev().step_by(stride).skip(1) {
        session.rewind(stride as u64);
        assert_eq!(picture(session), expected, "tick {tick}");
    }
}

#[test]
fn every_tick_comes_back_through_messages_scenes_and_rooms() {
    let (mut session, mut seen) = (with_history(&MILL), Vec::new());
    let moves = [
        ("", 40),
        ("type push\nkey enter", 200),
        ("key enter", 200),
        ("click 319 160", 300),
    ];
    for (steps, ticks) in moves {
        follow(&MILL, &mut session, steps);
        seen.extend(pictures(&mut session, ticks));
    }
    follow(&MILL, &mut session, "expect room loft");
    check_backwards(&mut session, &seen, 1);
    session.rewind(1000);
    assert_eq!((session.tick(), session.reach().0), (0, 0));
    assert_eq!(pictures(&mut session, 40), seen[..40]);
}

#[test]
fn what_is_played_after_going_back_replaces_what_was() {
    let mut session = with_history(&MILL);
    let mut seen = pictures(&mut session, 400);
    follow(&MILL, &mut session, "click 300 100\nwait 100");
    session.rewind(150);
    seen.truncate(350);
    follow(&MILL, &mut session, "click 20 100");
    seen.extend(pictures(&mut session, 300));
    check_backwards(&mut session, &seen, 7);
}

#[test]
fn a_load_is_undone() {
    let mut session = with_history(&MILL);
    session.wait(30).unwrap();
    let early = session.snapshot().unwrap();
    follow(&MILL, &mut session, "say take");
    session.load(&early).unwrap();
    follow(&MILL, &mut session, "wait 10\nexpect score 0");
    session.rewind(11);
    follow(&MILL, &mut session, "expect score 2");
}

#[test]
fn a_game_that_reads_its_files_goes_back_as_it_came_and_writes_nothing() {
    const SCORE: u16 = 15;
    let game = crate::compile(
        r#"(procedure (main &tmp file [line 40])
          (repeat
            (FPuts (= file (FOpen "log" FILE_APPEND)) "x")
            (FClose file)
            (= score (StrLen (FGets @line 80 (= file (FOpen "log" FILE_READ)))))
            (FClose file)
            (Wait 60)))"#,
    );
    let mut session = with_history(&game);
    session.wait(630).unwrap();
    for score in (1..=11).rev() {
        assert_eq!(session.machine().global(SCORE).int(), score);
        session.rewind(60);
    }
    assert_eq!(session.storage().read("log").unwrap().unwrap().len(), 11);
}

#[test]
fn the_music_goes_on_from_where_it_was() {
    let mut session = with_history(&MILL);
    let bank = MILL.resources.read(ADLIB_BANK, Bank::read);
    session.set_soundtrack(Soundtrack::new(bank.ok()));
    let next_notes = |session: &mut Session| {
        [0; 4].map(|_| {
            let mut sound = Vec::new();
            session.wait(10).unwrap();
            session.take_sound(&mut Vec::new());
            session.wait(20).unwrap();
            session.take_sound(&mut sound);
            loudest_note(&sound)
        })
    };
    session.wait(60).unwrap();
    let first = next_notes(&mut session);
    assert_ne!(first, next_notes(&mut session));
    session.wait(45).unwrap();
    session.rewind(315);
    session.wait(30).unwrap();
    assert_eq!(next_notes(&mut session), first);
}
