//! What frames from ScummVM cannot show.

use underbits::host::{Input, MemoryStorage, Modifiers, key};
use underbits::machine::{Machine, Options, Status};

use crate::{build, build_sci11};

fn start(name: &str) -> Machine {
    Machine::new(build(name), Options::default()).unwrap()
}

/// Whether the game ends within so many sleeps.
fn run(machine: &mut Machine, sleeps: usize) -> bool {
    let mut storage = MemoryStorage::default();
    (0..sleeps).any(|_| matches!(machine.step(&mut storage).unwrap(), Status::Quit))
}

fn press(machine: &mut Machine, code: u16, modifiers: Modifiers) -> bool {
    machine.push_input(machine.now(), Input::Key { code, modifiers });
    run(machine, 5)
}

#[test]
fn an_alt_key_chooses_its_item() {
    let mut machine = start("chooser");
    assert!(!press(&mut machine, b'x'.into(), Modifiers::empty()));
    assert!(machine.graphics().cursor_image().unwrap().is_some());
    assert!(press(&mut machine, b'x'.into(), Modifiers::ALT));
    assert_eq!(machine.graphics().shown_text(), ["Chosen", "203"]);
    assert_eq!(machine.graphics().cursor_image().unwrap(), None);
}

#[test]
fn a_machine_can_be_stored_with_a_menu_open() {
    let mut machine = start("chooser");
    for code in [key::ESCAPE, key::DOWN, key::ENTER, key::RIGHT] {
        assert!(!press(&mut machine, code, Modifiers::empty()));
    }
    let mut copy = Machine::from_bytes(build("chooser"), &machine.to_bytes()).unwrap();
    for machine in [&mut machine, &mut copy] {
        assert!(press(machine, key::ENTER, Modifiers::empty()));
        assert_eq!(machine.graphics().shown_text(), ["Chosen", "202"]);
    }
    assert_eq!(copy.graphics().screen, machine.graphics().screen);
}

#[test]
fn junk_numbers_do_not_stop_a_game() {
    assert!(run(&mut start("junk"), 100_000));
    let mut machine = Machine::new(build_sci11("junk"), Options::default()).unwrap();
    assert!(run(&mut machine, 100_000));
}

#[test]
fn a_machine_can_be_stored_while_its_colours_vary_and_its_cast_is_scaled() {
    for name in ["vary", "scaling"] {
        let resources = build_sci11(name);
        let mut machine = Machine::new(resources.clone(), Options::default()).unwrap();
        assert!(!run(&mut machine, 20));
        let mut copy = Machine::from_bytes(resources, &machine.to_bytes()).unwrap();
        while !run(&mut machine, 1) {
            run(&mut copy, 1);
            assert_eq!(copy.graphics().palette(), machine.graphics().palette());
            assert_eq!(copy.graphics().screen, machine.graphics().screen);
        }
    }
}

#[test]
fn a_cel_is_a_cursor_in_the_colours_of_the_screen() {
    let mut machine = Machine::new(build_sci11("cursor"), Options::default()).unwrap();
    let mut images = Vec::new();
    while !run(&mut machine, 1) {
        images.push(machine.graphics().cursor_image().unwrap());
    }
    images.dedup();
    let hot_spots = images.iter().map(|image| Some(image.as_ref()?.hot_spot));
    let expected = [None, Some((7, 14)), None, Some((6, 38)), Some((13, 27))];
    assert!(hot_spots.take(5).eq(expected));

    let (graphics, image) = (machine.graphics(), images[1].as_ref().unwrap());
    let cel = graphics.art.view(1).unwrap().cel(0, 1);
    for (x, &pixel) in (0..).zip(&image.rows[3]) {
        let index = cel.pixel(x, 3).filter(|&index| index != cel.key());
        assert_eq!(
            pixel,
            index.map(|index| graphics.palette()[usize::from(index)])
        );
    }
    assert!(images.len() > 5, "what the lens shows follows the mouse");
}
