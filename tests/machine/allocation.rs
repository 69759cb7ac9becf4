//! Once a scene has warmed up, its cycles ask the system for no memory.

use underbits::author::bench::{self, Bench};
use underbits::host::MemoryStorage;
use underbits::machine::Status;

use super::{open, start};

#[test]
fn a_steady_cycle_allocates_nothing() {
    let game = bench::open_with_crowd(&bench::built_in_scene(), None).unwrap();
    let mut scene = Bench::new(start(&game), &game, 50).unwrap();
    let mut run = |cycles| (0..cycles).for_each(|_| scene.cycle().unwrap());
    // Enough for several collections, since every walk makes a mover and every cycle an event.
    run(3000);
    assert_eq!(allocation_counter::measure(|| run(1000)).count_total, 0);
}

#[test]
fn nor_does_one_with_scaled_members_and_cycling_colours() {
    let mut machine = start(&open("tests/machine/scaled.sc"));
    let mut storage = MemoryStorage::default();
    let mut run = |cycles| {
        (0..cycles).for_each(|_| assert_eq!(machine.step(&mut storage).unwrap(), Status::Sleeping));
    };
    run(300);
    assert_eq!(allocation_counter::measure(|| run(300)).count_total, 0);
}
