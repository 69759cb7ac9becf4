//! Each case is a script, and the trace that it left in ScummVM.

use std::ops::Range;

use underbits::audio::Sequencer;
use underbits::host::MemoryStorage;
use underbits::machine::{Machine, Options, Status};
use underbits::resource::{Resources, text};

use crate::build;
use crate::case::{self, cases, pack};

fn check(name: &str) {
    assert_traces_as_recorded(build(name), name);
}

pub fn assert_traces_as_recorded(resources: Resources, name: &str) {
    pack(&resources, name);
    let expected = case::text(name, "trace");
    for is_reloaded in [false, true] {
        let mut machine = Machine::new(resources.clone(), Options::default()).unwrap();
        let (mut storage, mut steps) = (MemoryStorage::default(), 0);
        while machine.step(&mut storage).unwrap() == Status::Sleeping {
            steps += 1;
            if is_reloaded && steps % 13 == 0 {
                machine = Machine::from_bytes(resources.clone(), &machine.to_bytes()).unwrap();
            }
        }
        let trace = text::decode(&storage.files["trace.txt"]);
        assert_eq!(trace, expected, "reloaded as it went: {is_reloaded}");
    }
}

cases!(cues, fades, loops, pauses, priorities, samples, settings);

#[test]
fn steady_music_allocates_nothing() {
    let mut sequencer = Sequencer::new(build("loops"));
    sequencer.open((), 2).unwrap();
    sequencer.play((), 0, u16::MAX);
    let mut run = |cycles: Range<u64>| {
        let news = cycles.map(|cycle| {
            sequencer.advance_to(16 * cycle);
            sequencer.deliver_cues();
            sequencer.take_changes().count()
        });
        assert!(news.sum::<usize>() > 1000);
    };
    run(0..1000);
    assert_eq!(
        allocation_counter::measure(|| run(1000..2000)).count_total,
        0
    );
}
