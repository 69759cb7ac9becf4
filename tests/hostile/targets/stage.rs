//! Plays what a reader has accepted.

use std::hint::black_box;
use std::sync::LazyLock;

use underbits::audio::Mixer;
use underbits::host::{Button, Input, MemoryStorage, Modifiers};
use underbits::lang::{self, Dialect, Environment, Program, Source};
use underbits::machine::{Machine, Options, Status};
use underbits::project::{Game, music};
use underbits::resource::message::{self, Message, Tuple};
use underbits::resource::palette::FIRST_PALETTE;
use underbits::resource::patch::{ADLIB_BANK, Bank};
use underbits::resource::words::{Vocabulary, WORDS};
use underbits::resource::{Edition, ResourceId, ResourceType, Resources};

use super::{Each, project, show_all, shown};

pub fn options() -> Options {
    Options {
        patience: 1 << 19,
        ..Options::default()
    }
}

pub(super) static MANOR: Each<Game> =
    Each::new(|edition| built("tests/command_line/manor", edition));

pub(super) fn built(folder: &str, edition: Edition) -> Game {
    Game::of_project(&project(Some(folder), edition)).unwrap_or_else(|error| panic!("{error}"))
}

/// A game's words, and a few of each kind of art, numbered from 0.
static PROPS: Each<Resources> = Each::new(|edition| {
    use ResourceType::{Audio, Cursor, Font, Palette, Patch, Pic, Sound, View, Vocab};
    let (manor, concert) = (MANOR.of(edition), &built("tests/library/concert", edition));
    let mut props = Resources::default();
    for kind in [View, Pic, Font, Cursor, Sound, Vocab, Patch, Palette] {
        let all = &if kind == Sound { concert } else { manor }.resources;
        for (number, id) in (0..).zip(all.ids().filter(|id| id.kind == kind)) {
            let keeps_number = matches!(kind, Vocab | Patch) || id.number == FIRST_PALETTE;
            let new = if keeps_number { id } else { kind.id(number) };
            props.insert(new, all.get(id).unwrap().clone());
        }
    }
    let mut tree = project(None, edition);
    let recording = include_bytes!("../../../games/mothfall/music/empty.wav");
    tree.insert("music/a.wav", &recording[..]);
    let recording = &music::discover(&tree).0[0];
    props.insert(recording.kind().id(RECORDING), recording.convert().unwrap());
    if edition == Edition::Sci11 {
        let palette = props.get(Palette.id(FIRST_PALETTE)).unwrap().clone();
        props.insert(Palette.id(1), palette);
        props.insert(ResourceType::Message.id(1), messages());
        speech(&mut props, Audio.id(RECORDING));
    }
    props
});

/// The number of a sound that is no tune.
pub const RECORDING: u16 = 7;

fn messages() -> Vec<u8> {
    let tuple = |noun| Tuple {
        noun,
        verb: 1,
        condition: 1,
        sequence: 1,
    };
    let message = |noun, text, reference: Option<u8>| Message {
        tuple: tuple(noun),
        talker: 1,
        text,
        reference: reference.map(tuple),
    };
    message::write(&[
        message(1, b"Hi (ASIDE) \\41.", None),
        message(2, b"", Some(1)),
    ])
    .unwrap()
}

/// Makes a recording the speech of message 1, with lip movements.
fn speech(props: &mut Resources, recording: ResourceId) {
    let lips = b"\x8E\0\0\0\x01\0\x09\0\x02\0\xFF\xFF";
    let file = [lips, &props.get(recording).unwrap()[..]].concat();
    props.insert(ResourceType::Audio.id(u16::MAX), file);
    props.insert(ResourceType::Sync.id(RECORDING), &lips[2..]);
    let row = [1, 1, 1, 1, 0, 0, 0, 0, lips.len() as u8, 0];
    props.insert(ResourceType::Map.id(1), [row, [0xFF; 10]].concat());
}

static LIBRARY: LazyLock<Source> =
    LazyLock::new(|| Source::library("library.sc", include_str!("library.sc")));

/// With the least of class libraries, which is quick to compile and to load.
pub fn program(script: Source, dialect: Dialect, edition: Edition) -> Program {
    static VOCABULARY: LazyLock<Vocabulary> = LazyLock::new(|| {
        PROPS
            .of(Edition::Late)
            .read(WORDS, Vocabulary::read)
            .unwrap()
    });
    let mut program = Program {
        environment: Environment {
            dialect,
            edition,
            vocabulary: VOCABULARY.clone(),
            ..Environment::default()
        },
        ..Program::default()
    };
    match dialect {
        Dialect::Underbits => program.scripts.push(LIBRARY.clone()),
        Dialect::Companion => {
            _ = (program.environment.script_numbers).insert(script.stem().into(), 0)
        }
    }
    program.scripts.push(script);
    program
}

pub fn with_props(compiled: lang::Compiled, edition: Edition) -> Resources {
    let mut resources = PROPS.of(edition).clone();
    for (id, bytes) in compiled.resources {
        resources.insert(id, bytes);
    }
    resources
}

pub fn game(script: &str, edition: Edition) -> Resources {
    let compiled = lang::compile(&program(
        Source::game("stage.sc", script),
        Dialect::Underbits,
        edition,
    ));
    let errors = compiled.diagnostics.iter().filter(|it| it.is_error());
    assert_eq!(String::from_iter(errors.map(ToString::to_string)), "");
    with_props(compiled, edition)
}

/// Returns whether it went without a fault.
pub fn play(resources: Resources, steps: usize) -> bool {
    play_with(resources, steps, MemoryStorage::default())
}

pub fn play_with(resources: Resources, steps: usize, mut storage: MemoryStorage) -> bool {
    let bank = resources.read(ADLIB_BANK, Bank::read).unwrap_or_default();
    let Some(mut machine) = shown(Machine::new(resources, options())) else {
        return false;
    };
    let mut mixer = Mixer::new(bank);
    for step in 0..steps {
        let status = shown(machine.step(&mut storage));
        show_all(machine.take_slips());
        show_all(machine.take_notices());
        if status != Some(Status::Sleeping) {
            return status.is_some();
        }
        if machine.sounds().owners().next().is_some() {
            mixer.follow(machine.sounds());
            mixer.play_until(machine.now().min(mixer.now() + 50), &mut Vec::new());
        }
        machine.push_input(machine.now(), nudge(step));
    }
    black_box(machine.to_bytes());
    true
}

/// Enough to get through a menu, an edit field or a message.
fn nudge(step: usize) -> Input {
    let key = |code| Input::Key {
        code,
        modifiers: Modifiers::empty(),
    };
    let button = Button::Left;
    let inputs = [
        key(b'a'.into()),
        key(0x1B),
        key(0x5000),
        key(b'\r'.into()),
        Input::MouseMove { x: 20, y: 4 },
        Input::MouseDown { button },
        Input::MouseMove { x: 30, y: 16 },
        Input::MouseUp { button },
    ];
    inputs[step % inputs.len()]
}
