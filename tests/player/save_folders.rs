//! A game gets at the saves of a game in another place only if the player agrees.

use std::path::PathBuf;

use underbits::player::{Decision, Place, SaveFolder};

use crate::seat::{HUT, Home, keys, layout};

impl Home {
    /// Opens the hut as if from `place`, and saves. Returns the folder, and the question if any.
    fn open_from(&self, place: Option<&str>, answer: &str) -> (Option<PathBuf>, Option<String>) {
        let place = place.map(|name| Place::Disk(self.path(name)));
        let mut shell = self.shell();
        let folder = SaveFolder::of(&HUT, place.as_ref(), &self.path("saves"));
        let settled = folder.settle(&mut shell);
        let question = settled.is_none().then(|| shell.sheet().text());
        let mut inputs = keys(answer).into_iter();
        let answered = || inputs.find_map(|input| folder.handle(input, &mut shell, &layout()));
        match settled.or_else(answered).unwrap() {
            Decision::Use(folder) => {
                std::fs::create_dir_all(&folder).unwrap();
                (Some(folder), question)
            }
            Decision::DoNotPlay => (None, question),
        }
    }
}

#[test]
fn a_game_that_has_moved_keeps_its_saves_after_one_question() {
    let home = Home::new();
    let (saves, question) = home.open_from(Some("first.zip"), "Esc");
    assert_eq!(saves, Some(home.path("saves").join(&HUT.save_name)));
    assert_eq!(question, None);
    let (shared, question) = home.open_from(Some("second.zip"), "Enter");
    assert_eq!(shared, saves);
    assert!(question.unwrap().contains("first.zip"));
    for place in ["first.zip", "second.zip"] {
        assert_eq!(home.open_from(Some(place), "Esc"), (saves.clone(), None));
    }
}

#[test]
fn a_namesake_is_kept_apart_for_good_and_escape_decides_nothing() {
    let home = Home::new();
    let (saves, _) = home.open_from(None, "Esc");
    assert_eq!(home.open_from(Some("namesake"), "Esc").0, None);
    let (apart, question) = home.open_from(Some("namesake"), "Right Enter");
    assert!(question.is_some() && apart.is_some() && apart != saves);
    assert_eq!(home.open_from(Some("namesake"), "Esc"), (apart, None));
    assert_eq!(home.open_from(None, "Esc"), (saves, None));
}

#[test]
fn a_game_that_came_first_and_saved_nothing_has_no_claim() {
    let home = Home::new();
    let (saves, _) = home.open_from(Some("namesake"), "Esc");
    std::fs::remove_dir(saves.as_ref().unwrap()).unwrap();
    assert_eq!(home.open_from(Some("real"), "Esc"), (saves, None));
    assert!(home.open_from(Some("namesake"), "Esc").1.is_some());
}
