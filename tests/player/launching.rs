//! The launcher.

use std::fs;
use std::time::Duration;

use embedded_graphics::prelude::{Point, Size};
use underbits::author::{Frame, Gesture, read_png};
use underbits::player::display::Layout;
use underbits::player::settings::Look;
use underbits::player::{Choice, Input, Launcher, Origin, Place, Play, Shell};
use underbits::project::{Game, SourceTree, bundled};

use crate::seat::{HUT, HUT_FOLDER, Hands, Home, keys, layout};

struct Lobby {
    shell: Shell,
    launcher: Launcher,
    home: Home,
}

impl Lobby {
    fn new() -> Lobby {
        let home = Home::new();
        let mut shell = home.shell();
        let launcher = Launcher::new(&mut shell);
        Lobby {
            shell,
            launcher,
            home,
        }
    }

    fn give(&mut self, inputs: impl IntoIterator<Item = Input>) -> Option<Choice> {
        (inputs.into_iter())
            .find_map(|input| self.launcher.handle(input, &mut self.shell, &layout()))
    }

    fn drop(&mut self, name: &str) -> Place {
        match self.give([Input::Drop(self.home.path(name))]) {
            Some(Choice::Play(place)) => place,
            other => panic!("{other:?}"),
        }
    }

    fn copy_hut(&self, folder: &str) {
        for file in SourceTree::from_folder(HUT_FOLDER.as_ref())
            .unwrap()
            .files()
        {
            self.home
                .write(&format!("{folder}/{}", file.path()), file.bytes());
        }
    }

    /// Leaves with a message on the screen, and returns the room as it was before.
    fn play(&mut self, place: &Place, game: &Game) -> Frame {
        let mut session = self.home.session(game, "played");
        let mut play = Play::new(
            &mut session,
            &mut self.shell,
            game,
            Some(place),
            Origin::Launcher,
        );
        play.wait(180);
        let room = Frame::of(play.session.machine().graphics());
        play.press("Tab");
        play.finish();
        self.launcher.enter(&mut self.shell);
        room
    }

    fn recent(&self) -> Vec<&str> {
        self.launcher
            .shelf()
            .titles()
            .split_off(bundled::names().count())
    }
}

#[test]
fn a_bundled_game_is_chosen_by_keys_or_mouse_and_draws_its_own_picture() {
    let mut lobby = Lobby::new();
    let game = |name| Some(Choice::Play(Place::Bundled(name)));
    assert_eq!(lobby.give(keys("Down Enter")), game("lamplighter"));
    assert_eq!(lobby.give(keys("Right Enter")), game("longnoon"));
    assert_eq!(lobby.give(keys("Right Space")), game("mothfall"));
    let click = Input::Mouse(Gesture::Press, Point::new(100, 150));
    assert_eq!(lobby.give([click]), game("lamplighter"));
    assert_eq!(
        lobby.give(keys("Esc Esc Delete Esc Enter")),
        Some(Choice::Quit)
    );
    let is_drawn = (0..6000).any(|_| {
        std::thread::sleep(Duration::from_millis(20));
        lobby.launcher.advance(&mut lobby.shell, 1);
        lobby.launcher.shelf().is_drawn()
    });
    assert!(is_drawn);
    assert!(
        Launcher::new(&mut lobby.shell).shelf().is_drawn(),
        "the pictures were not kept"
    );
}

#[test]
fn a_dropped_game_is_listed_with_its_room_and_followed_when_it_moves() {
    let mut lobby = Lobby::new();
    lobby.copy_hut("here");
    let place = lobby.drop("here/game.toml");
    let room = lobby.play(&place, &place.open().unwrap());
    assert_eq!(lobby.recent(), [&HUT.title]);
    let picture = fs::read(lobby.home.path(format!("recent/{}.png", HUT.save_name))).unwrap();
    assert_eq!(room.pixels_unlike(&read_png(&picture).unwrap()), 0);

    fs::rename(lobby.home.path("here"), lobby.home.path("there")).unwrap();
    assert_eq!(lobby.give(keys("Enter")), None);
    assert!(lobby.shell.sheet().text().contains("has moved"));
    let place = lobby.drop("there");
    lobby.play(&place, &HUT);
    assert_eq!(lobby.recent(), [&HUT.title]);
    let there = Place::Disk(lobby.home.path("there").canonicalize().unwrap());
    assert_eq!(lobby.give(keys("Enter")), Some(Choice::Play(there)));

    lobby.give(keys("Delete y"));
    lobby.launcher.enter(&mut lobby.shell);
    assert!(lobby.recent().is_empty() && lobby.home.path("there/game.toml").exists());
}

#[test]
fn a_bad_drop_says_what_is_wrong() {
    let mut lobby = Lobby::new();
    lobby.copy_hut("broken");
    for name in [
        "notes.txt",
        "half.zip",
        "lone.sc",
        "photos/cat.png",
        "broken/main.sc",
    ] {
        lobby.home.write(name, "(oops");
    }
    for (name, reason) in [
        ("notes.txt", "is not a game"),
        ("lone.sc", "is not a game"),
        ("half.zip", "cannot be read as a zip"),
        ("photos", "neither game.toml nor resource.map"),
        ("gone", "There is nothing at"),
        ("broken", "The game has a fault"),
    ] {
        let own = lobby.drop(name).open().unwrap_err();
        assert!(own.contains(reason), "{name}: {own}");
    }
}

#[test]
fn old_entries_load_and_the_list_stays_short_and_fits_any_window() {
    let mut lobby = Lobby::new();
    for number in 0..20 {
        let entry = include_str!("recent-v1.toml");
        lobby
            .home
            .write(&format!("recent/old-{number}.toml"), entry);
    }
    lobby.home.write("recent/old-0.png", "no picture");
    lobby.home.write("recent/junk.toml", "= =");
    lobby.play(&Place::Disk(HUT_FOLDER.into()), &HUT);
    assert_eq!(
        lobby.recent(),
        [&[&*HUT.title][..], &["Old Quest"; 11]].concat()
    );
    lobby.give(keys("End F12 Down Enter Up Up Up Up"));
    for (width, height) in [
        (0, 0),
        (90, 700),
        (480, 360),
        (961, 721),
        (2000, 370),
        (500, 1500),
    ] {
        let layout = Layout::new(Size::new(width, height), &Look::default());
        let (mut canvas, mut corner) = (layout.canvas(), [[0; 4]]);
        lobby.launcher.shelf().paint(&mut canvas, &layout);
        lobby.shell.sheet().paint(&mut canvas, &layout);
        canvas.cover(Point::zero() + layout.window - Size::new(1, 1), &mut corner);
        assert!(corner[0][3] >= 254, "{width} by {height} has a gap");
    }
}
