//! Saves that were changed and then given a true checksum.

use underbits::host::MemoryStorage;
use underbits::machine::{Machine, Options};
use underbits::resource::Edition;
use underbits::said::Parser;

use crate::targets::stage;

/// Where a snapshot's checksum and its body begin.
const CHECKSUM: usize = 16;
const BODY: usize = 20;

fn bytes(value: impl serde::Serialize) -> Vec<u8> {
    postcard::to_stdvec(&value).unwrap()
}

#[test]
fn a_state_that_no_game_can_be_in_is_refused() {
    let game = stage::game(
        "(procedure (main) (Graph 7 0 0 2 2 1) (DrawPic 0 1) (Animate 0))",
        Edition::Late,
    );
    let mut machine = Machine::new(game.clone(), Options::default()).unwrap();
    machine.step(&mut MemoryStorage::default()).unwrap();
    let load = |old: &[u8], new: &[u8]| {
        let mut file = machine.to_bytes();
        let at = file.windows(old.len()).rposition(|it| it == old).unwrap();
        file.splice(at..at + old.len(), new.iter().copied());
        let checksum = crc32fast::hash(&file[BODY..]);
        file[CHECKSUM..BODY].copy_from_slice(&checksum.to_le_bytes());
        Machine::from_bytes(game.clone(), &file).map(drop)
    };
    let ports = bytes(&machine.graphics().ports);
    let no_such_port = [&ports[..ports.len() - 1], &[99]].concat();
    let clock = |now: u64| bytes((now, Options::default().clock));
    let saved_bits = bytes(&machine.graphics().saved_bits);
    let miscounted = [&saved_bits[..saved_bits.len() - 1], &[1]].concat();
    // The end of its area, its two effects, and its step.
    let transition = |step: i16| bytes((320_i16, 200_i16, 0_u8, 1_u8, step));
    for (old, new) in [
        (ports, no_such_port),
        (clock(machine.now()), clock(u64::MAX)),
        // Its sounds would have years to catch up on.
        (clock(machine.now()), clock(1 << 39)),
        (transition(1), transition(-50)),
        (saved_bits, miscounted),
    ] {
        load(&old, &old).unwrap();
        let error = load(&old, &new).unwrap_err().to_string();
        assert!(error.contains("makes no sense"), "{error}");
    }
}

#[test]
fn phrases_nest_only_so_deep() {
    // No synonyms, a sentence of one phrase whose body is one phrase, and so on down to a word.
    let nested = |depth| [&[0, 1, 1][..], &[7, 1, 1].repeat(depth), &[7, 0, 5, 0]].concat();
    assert!(postcard::from_bytes::<Parser>(&nested(100)).is_ok());
    assert!(postcard::from_bytes::<Parser>(&nested(1_000_000)).is_err());
}
