//! Quick saves, autosaves, leaving and continuing, and the rewind key.

use underbits::author::{
    Bookmark, FolderStorage, Frame, Occasion, PlayFile, Player, Session, Setup,
};
use underbits::machine::Options;
use underbits::player::{Origin, Play};
use underbits::project::{Game, SourceFile, SourceTree};

use crate::notes::loudest_note;
use crate::seat::{HUT, Hands, Home, down, up};

const SCORE: u16 = 15;

impl Home {
    fn disk(&self) -> FolderStorage {
        FolderStorage::new(self.path("hut"))
    }

    /// As `run` starts a game, with its saves in a folder.
    fn start(&self, moves: impl FnOnce(&mut Play)) {
        let setup = Setup::new(Options::default(), |_| {});
        let mut session = Session::new(&HUT, Box::new(self.disk()), &setup).unwrap();
        let mut shell = self.shell();
        let mut play = Play::new(&mut session, &mut shell, &HUT, None, Origin::Desktop);
        play.offer_to_continue();
        play.wait(60);
        moves(&mut play);
    }

    fn saves(&self) -> Vec<Occasion> {
        let all = Bookmark::all(&mut self.disk()).unwrap();
        all.iter().map(|save| save.occasion).collect()
    }
}

fn score(play: &Play) -> i16 {
    play.session.machine().global(SCORE).int()
}

fn message(play: &Play) -> String {
    play.session.machine().graphics().shown_text().concat()
}

fn take_spade(play: &mut Play) {
    ["'take Space 'spade Enter", "Enter", "Enter"]
        .into_iter()
        .for_each(|keys| play.press(keys));
    assert_eq!(score(play), 5);
}

#[test]
fn a_quick_save_in_a_message_comes_back_in_it() {
    Home::new().start(|play| {
        play.press("Shift+F7");
        assert!(play.sheet().text().contains("no quick save"));
        play.press("'take Space 'spade Enter");
        play.press("Shift+F5");
        let next_message = |play: &mut Play| {
            assert!(message(play).contains("You pull"));
            play.press("Enter");
            message(play)
        };
        let first = next_message(play);
        play.press("Enter");
        play.press("Shift+F7");
        assert_eq!((next_message(play), score(play)), (first, 0));
    });
}

#[test]
fn closing_saves_and_the_next_start_offers_to_continue() {
    let home = Home::new();
    home.start(|play| {
        assert!(!play.shell.is_busy());
        take_spade(play);
        play.close();
        assert!(play.is_over() && play.is_closing());
    });
    // Neither a look at the offer nor a new game that is never played comes before that save.
    home.start(|play| play.close());
    home.start(|play| {
        assert!(play.sheet().text().contains("Continue The Hut?"));
        play.press("Esc");
        assert_eq!(score(play), 0);
        play.close();
    });
    assert_eq!(home.saves(), [Occasion::Exit, Occasion::Auto]);
    home.start(|play| {
        play.press("Enter");
        assert_eq!(score(play), 5);
    });
}

#[test]
fn each_new_room_is_saved_and_any_save_can_be_chosen() {
    let home = Home::new();
    home.start(|play| {
        let yard = play.session.room();
        play.press("Right");
        play.wait(600);
        assert_ne!(play.session.room(), yard);
        assert_eq!(home.saves(), [Occasion::Auto; 2]);
        play.press("Shift+F8 Down Down Enter");
        assert_eq!(play.session.room(), yard);
        assert_eq!(home.saves().len(), 2);
    });
}

#[test]
fn a_game_that_quits_is_continued_from_before_the_last_input() {
    let home = Home::new();
    home.start(|play| {
        take_spade(play);
        play.press("'dig Enter");
        play.press("Enter");
        assert!(play.is_over());
    });
    home.start(|play| {
        play.press("Enter");
        assert_eq!((score(play), message(play)), (5, String::new()));
        assert!(!play.is_over());
    });
}

#[test]
fn a_failure_to_save_is_told_and_keeps_the_window_open_once() {
    let home = Home::new();
    home.write("hut/saved", "a file in the folder's place");
    home.start(|play| {
        play.press("Right Shift+F5");
        assert!(play.sheet().text().contains("NOT saved"));
        play.wait(600);
        assert!(play.sheet().text().contains("The autosave failed"));
        play.close();
        assert!(play.sheet().text().contains("If you leave now"));
        play.press("Enter");
        assert!(!play.is_over() && !play.is_closing());
        play.close();
        play.close();
        assert!(play.is_over());
    });
}

#[test]
fn a_save_that_cannot_be_loaded_is_explained_and_an_older_one_offered() {
    let home = Home::new();
    home.start(|play| {
        take_spade(play);
        play.close();
    });
    home.write("hut/saved/quick-9-00000001.sav", "underbits snapshot\0");
    home.start(|play| {
        play.press("Enter");
        assert!(play.sheet().text().contains("it is damaged"));
        play.press("Down Enter");
        assert_eq!(score(play), 5);
    });
}

#[test]
fn the_game_runs_backwards_while_the_key_is_held() {
    Home::new().start(|play| {
        take_spade(play);
        let tick = play.session.tick();
        play.give(down("Alt+Left"));
        play.wait(80);
        assert!(play.sheet().text().contains("<< Rewind"));
        play.give([up("Alt+Left")]);
        assert_eq!((play.session.tick(), score(play)), (tick - 160, 0));
        play.wait(10);
        assert_eq!(play.session.tick(), tick - 150);
    });
}

#[test]
fn the_music_runs_backwards_with_the_game() {
    let mill = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/saves/mill");
    let mill = Game::of_project(&SourceTree::from_folder(mill.as_ref()).unwrap()).unwrap();
    // Each note once. What is heard only for a moment is the change between two.
    let tune = |play: &mut Play, ticks| {
        let sound = (0..ticks).flat_map(|_| play.advance(1).unwrap().to_vec());
        let sound = Vec::from_iter(sound);
        let is_loud = |part: &&[[i16; 2]]| part.iter().any(|frame| frame[0] > 300);
        let notes = Vec::from_iter(sound.chunks(2000).filter(is_loud).map(loudest_note));
        let held = notes.windows(2).filter(|pair| pair[0] == pair[1]);
        let mut notes = Vec::from_iter(held.map(|pair| pair[0]));
        notes.dedup();
        notes
    };
    Home::new().play(&mill, |play| {
        let mut forwards = tune(play, 200);
        play.give(down("Alt+Left"));
        let backwards = tune(play, 119);
        forwards.reverse();
        assert!(forwards.len() > 5);
        assert_eq!(backwards, forwards);
        play.wait(60);
        assert_eq!(play.wait(60), 0, "nothing is heard where the past ends");
    });
}

#[test]
fn a_recording_ends_truly_at_a_load_or_a_rewind() {
    for jump in ["Shift+F7", "Alt+Left"] {
        let (home, mut end) = (Home::new(), None);
        let keys = home.play(&HUT, |play| {
            play.press("Shift+F5 Right");
            end = Some((
                play.session.tick(),
                Frame::of(play.session.machine().graphics()).checksum(),
            ));
            play.give(down(jump));
            play.wait(5);
            play.give([up(jump)]);
            assert!(play.sheet().text().contains("The recording ends here"));
            play.press("Down");
        });
        assert_eq!(keys, "right");
        let file = PlayFile::read(&SourceFile::read(&home.path("played.play")).unwrap()).unwrap();
        let mut again = home.session(&HUT, "again");
        (Player::new(&HUT, &mut again, None, &|_| None).follow(&file)).unwrap();
        let picture = Frame::of(again.machine().graphics()).checksum();
        assert_eq!(Some((again.tick(), picture)), end);
    }
}

#[test]
fn a_game_that_grows_too_large_loses_its_past_and_keeps_its_saves() {
    // A key fills its memory with noise, which does not pack.
    let script = "(local [blocks 250])
        (procedure (main &tmp event n at)
          (= event (Event new: EVENT_NONE))
          (repeat
            (if (event poll: EVENT_KEY_DOWN)
              (for ((= n 0)) (< n 32000) ((++ n))
                (Graph 11 (mod n 190) (Random 0 319) 190 320 7 (Random 0 255) (Random 0 15) (Random 0 15)))
              (for ((= n 0)) (< n 250) ((++ n))
                (= [blocks n] (Memory 1 -2))
                (for ((= at 0)) (< at 32767) ((++ at))
                  (Memory 6 (+ (+ [blocks n] at) at) (| (Random 0 255) (<< (Random 0 255) 8))))
                (Graph 7 0 0 190 320 7)))
            (Wait 6)))
        \n; target = \"sci11\"";
    let (home, game) = (
        Home::new(),
        underbits::project::lone_script("a.sc", script).unwrap(),
    );
    let setup = Setup::new(Options::default(), |slip| panic!("{slip}"));
    let mut session = Session::new(&game, Box::new(home.disk()), &setup).unwrap();
    let mut shell = home.shell();
    let mut play = Play::new(&mut session, &mut shell, &game, None, Origin::Desktop);
    play.wait(60);
    play.press("Shift+F5");
    assert!(play.session.reach().0 > 0);
    play.press("x");
    play.press("Shift+F5");
    assert!(play.sheet().text().contains("NOT saved: the game has more"));
    assert_eq!(home.saves(), [Occasion::Quick]);
    play.wait(5 * 60);
    assert_eq!(play.session.reach(), (0, 0));
    play.press("Shift+F7");
    play.wait(10 * 60);
    assert!(play.session.reach().0 > 0);
}
