//! Any kernel call with any arguments, in any order.
//!
//! `tape.sc` reads the input as a file, and does what each line says.

use underbits::host::MemoryStorage;
use underbits::resource::kernel_call::KernelCall;
use underbits::resource::kernel_usage::{Usage, Wanted};
use underbits::resource::{Edition, Resources};

use super::{Each, Target, input, stage};

/// What a line's first byte is above its call's number. Lines cannot hold the lowest bytes.
const BASE: u8 = 32;

fn calls(edition: Edition) -> impl Iterator<Item = (u8, KernelCall)> {
    KernelCall::all(edition).filter_map(move |call| Some((call.number(edition)? as u8, call)))
}

static GAME: Each<Resources> = Each::new(|edition| {
    let cases = calls(edition).map(|(number, call)| format!("({number} ({call} &rest))"));
    let (tape, cases) = (include_str!("tape.sc"), String::from_iter(cases));
    let script = format!("{tape} (procedure (Call number) (return (switch number {cases})))");
    stage::game(&script, edition)
});

/// A line that makes the call properly.
fn line(number: u8, usage: Usage) -> Vec<u8> {
    let argument = |(name, wanted): (&str, Wanted)| match (name.parse::<u8>(), wanted) {
        (Ok(number), _) => [b'n', BASE + number],
        (_, Wanted::Text | Wanted::TextOrNumbers) => *b"v$",
        (_, Wanted::Buffer) => *b"v%",
        (_, Wanted::Object) => *b"v ",
        (_, Wanted::List) => *b"v#",
        (_, Wanted::Node) => *b"v&",
        (_, Wanted::Pattern) => *b"v'",
        _ if ["bottom", "right"].contains(&name) => *b"nz",
        _ if ["handle", "window", "port"].contains(&name) => *b"r ",
        _ => *b"n!",
    };
    let arguments = usage.each_parameter().flat_map(argument);
    Vec::from_iter([BASE + number].into_iter().chain(arguments).chain(*b"\n"))
}

pub const KERNEL: Target = Target {
    name: "kernel",
    seeds: |edition| {
        let lines = calls(edition).flat_map(|(number, call)| {
            let usages = call.usages(edition).iter().chain(call.functions(edition));
            usages.map(move |&usage| line(number, usage))
        });
        let lines = Vec::from_iter(lines);
        let sets = b"\xFEv s!n0\n\xFD%s %5d|a:b`^c\n".as_slice();
        Vec::from_iter(
            lines
                .windows(2)
                .map(|pair| input("", &[sets, &pair.concat()].concat())),
        )
    },
    body: |edition, _, bytes| {
        let mut storage = MemoryStorage::default();
        storage.files.insert("tape".into(), bytes.into());
        stage::play_with(GAME.of(edition).clone(), 24, storage)
    },
};
