//! A little of what the fuzzer does, the same each time: sound files, damaged at random.

use std::panic::catch_unwind;

use fastrand::Rng;

use crate::targets::{Input, TARGETS, Target};

const TRIES: usize = 40;
const EDGES: [&[u8]; 8] = [
    b"\0",
    b"\xFF\xFF",
    b"\xFF\x7F",
    b"\0\x80",
    b"-1",
    b"4294967296",
    b"((",
    "é".as_bytes(),
];

fn damaged(seed: &Input, rng: &mut Rng) -> Input {
    let mut input = seed.clone();
    let start = seed.iter().position(|&byte| byte == b'\n').unwrap() + 1;
    for _ in 0..rng.usize(1..4) {
        let at = rng.usize(start..=input.len());
        let end = input.len().min(at + rng.usize(1..3));
        match rng.u8(..8) {
            0 => input.truncate(at),
            1 => drop(input.drain(at..end)),
            2 | 3 => drop(input.splice(at..end, EDGES[rng.usize(..EDGES.len())].to_vec())),
            _ => input[at..end].fill_with(|| rng.u8(..)),
        }
    }
    input
}

fn try_out(target: &Target) {
    let (name, seeds, mut rng) = (target.name, target.seeds(), Rng::with_seed(1));
    for is_later in [false, true] {
        let mut own = (seeds.iter()).filter(|seed| seed.starts_with(b"sci11/") == is_later);
        assert!(
            own.any(|seed| target.run(seed)),
            "{name} refuses even its sound inputs"
        );
    }
    for _ in 0..TRIES {
        let input = damaged(&seeds[rng.usize(..seeds.len())], &mut rng);
        let outcome = catch_unwind(|| target.run(&input));
        assert!(outcome.is_ok(), "{name}: {}", input.escape_ascii());
    }
}

#[test]
fn no_damage_causes_a_panic() {
    std::thread::scope(|scope| {
        for target in TARGETS {
            scope.spawn(|| try_out(target));
        }
    });
}
