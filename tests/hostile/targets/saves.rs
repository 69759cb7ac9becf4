//! Saves. Their checksum and packing stop accidents, not malice, so an input is what lies inside.

use std::io::{Read, Write};

use flate2::Compression;
use flate2::read::DeflateDecoder;
use flate2::write::DeflateEncoder;
use underbits::author::{Action, Command, PlayFile, Session, Setup, Snapshot, Soundtrack};
use underbits::host::MemoryStorage;
use underbits::lang::Source;
use underbits::machine::Machine;
use underbits::project::Game;
use underbits::resource::Edition;
use underbits::resource::patch::{ADLIB_BANK, Bank};

use super::{Each, Input, Target, input, shown, stage};

static MILL: Each<Game> = Each::new(|edition| stage::built("tests/saves/mill", edition));

const SNAPSHOT: &[u8] = b"underbits snapshot\0";
const OWN_SAVE: &[u8] = b"underbits save\0";
/// After the mark: the version and the scripts' checksum, and then the body's.
const SEAL_SIZE: usize = 10;
/// Is followed by a count, in two bytes, of bytes that each repeat the last but one.
const RUN: u8 = 0xF7;

fn session(game: &Game) -> Session {
    let setup = Setup::new(stage::options(), |_| {});
    let mut session = Session::new(game, Box::new(MemoryStorage::default()), &setup).unwrap();
    session.keep_records(game);
    session
}

/// Most of a save is flat colour, where a change would teach nothing.
fn shortened(bytes: &[u8]) -> Vec<u8> {
    let (mut short, mut at) = (Vec::new(), 0);
    while at < bytes.len() {
        let repeats = |&at: &usize| at >= 2 && bytes[at] == bytes[at - 2];
        let count = (at..bytes.len()).take(0xFFFF).take_while(repeats).count();
        match (count, bytes[at]) {
            (24.., _) => short.extend([RUN, count as u8, (count >> 8) as u8]),
            (_, RUN) => short.extend([RUN, 0, 0]),
            (_, byte) => short.push(byte),
        }
        at += if count >= 24 { count } else { 1 };
    }
    short
}

fn lengthened(mut short: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    while bytes.len() < 1 << 20 {
        short = match short {
            [RUN, 0, 0, rest @ ..] => (bytes.push(RUN), rest).1,
            [RUN, low, high, rest @ ..] if bytes.len() >= 2 => {
                for _ in 0..u16::from_le_bytes([*low, *high]) {
                    bytes.push(bytes[bytes.len() - 2]);
                }
                rest
            }
            [byte, rest @ ..] => (bytes.push(*byte), rest).1,
            [] => break,
        };
    }
    bytes
}

/// The label after its length, then the state; and the record by name.
fn seeds_of(name: &str, mark: &[u8], file: &[u8]) -> [Input; 2] {
    let body = &file[mark.len() + SEAL_SIZE..];
    let unpack = |size: u8| {
        let (label, packed) = body.split_at(size.into());
        let mut contents = Vec::new();
        DeflateDecoder::new(packed)
            .read_to_end(&mut contents)
            .ok()?;
        (contents.len() > body.len()).then_some(([&[size], label].concat(), contents))
    };
    let (label, contents) = (1..=u8::MAX).find_map(unpack).unwrap();
    let (record, state) = postcard::take_from_bytes::<Option<&str>>(&contents).unwrap();
    [
        input(name, &shortened(&[&label, state].concat())),
        input("record", record.unwrap_or_default().as_bytes()),
    ]
}

fn sealed(mark: &[u8], scripts: u32, label: &[u8], contents: &[u8]) -> Vec<u8> {
    let mut packer = DeflateEncoder::new(label.to_vec(), Compression::none());
    packer.write_all(contents).unwrap();
    let body = packer.finish().unwrap();
    let checksums = [scripts, crc32fast::hash(&body)].map(u32::to_le_bytes);
    [mark, &[1, 0], checksums.as_flattened(), &body].concat()
}

/// From all through a recording that types, walks, saves and meets a message.
fn seeds(edition: Edition) -> Vec<Input> {
    let recording = include_str!("../../saves/formats/1/recording.play");
    let recording = PlayFile::parse(Source::game("", recording)).unwrap();
    let (mut session, mut seeds) = (session(MILL.of(edition)), Vec::new());
    let steps = recording.steps.iter().map(|step| &step.command);
    for (index, command) in [Command::Wait(3)].iter().chain(steps).enumerate() {
        match command {
            Command::Wait(ticks) => session.wait(*ticks).unwrap(),
            Command::Act(action) => session.act(action).unwrap(),
            _ => {}
        }
        if index % 5 == 0 {
            seeds.extend(seeds_of(
                "snapshot",
                SNAPSHOT,
                &session.snapshot().unwrap().to_bytes(),
            ));
        }
    }
    let own = session.storage().read_save("01.sav").unwrap();
    seeds.extend(own.iter().flat_map(|file| seeds_of("own", OWN_SAVE, file)));
    seeds
}

fn go_on_from_snapshot(game: &Game, file: &[u8]) -> Option<()> {
    let mut session = session(game);
    let bank = game.resources.read(ADLIB_BANK, Bank::read);
    session.set_soundtrack(Soundtrack::new(bank.ok()));
    shown(Snapshot::read(file).and_then(|save| session.load(&save)))?;
    shown(session.wait(6))?;
    shown(session.act(&Action::ENTER))?;
    shown(session.wait(8))
}

fn go_on_from_own_save(game: &Game, file: &[u8]) -> Option<()> {
    let mut machine = Machine::new(game.resources.clone(), stage::options()).unwrap();
    let storage = &mut MemoryStorage::default();
    shown(machine.restore_file(file, storage, None))?;
    (0..6).try_for_each(|_| shown(machine.step(storage)).map(drop))
}

fn load(game: &Game, name: &str, bytes: &[u8]) -> Option<()> {
    if name == "record" {
        let record = postcard::to_stdvec(&Some(String::from_utf8_lossy(bytes))).unwrap();
        return go_on_from_snapshot(game, &sealed(SNAPSHOT, 0, &[0; 4], &record));
    }
    let bytes = lengthened(bytes);
    let (&size, rest) = bytes.split_first()?;
    let (label, state) = rest.split_at_checked(size.into())?;
    let scripts = game.resources.scripts_checksum();
    let file = |mark| sealed(mark, scripts, label, &[&[0], state].concat());
    match name {
        "own" => go_on_from_own_save(game, &file(OWN_SAVE)),
        _ => go_on_from_snapshot(game, &file(SNAPSHOT)),
    }
}

/// Snapshots, a game's own saves, and records by name.
pub const SAVE: Target = Target {
    name: "save",
    seeds,
    body: |edition, name, bytes| load(MILL.of(edition), name, bytes).is_some(),
};
