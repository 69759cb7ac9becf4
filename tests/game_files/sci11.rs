//! SCI1.1's maps, packing, patch files and messages.

use underbits::resource::ResourceType::{self, Heap, Palette, Pic, Text, View};
use underbits::resource::message::{self, Message, Tuple};

use super::*;

const TARGET: &str = "\n; target = \"sci11\"\n";
const DCL: u16 = 18;

fn compile(script: &str) -> Resources {
    let game = project::lone_script("case.sc", &format!("{script}{TARGET}"));
    game.unwrap_or_else(|error| panic!("{error}")).resources
}

/// A map with one entry, and its volume, which begins with dead space.
fn one_record(id: ResourceId, method: u16, size: u16, data: &[u8]) -> [Vec<u8>; 2] {
    let (kind, [low, high]) = (0x80 | id.kind as u8, id.number.to_le_bytes());
    let mut volume = vec![7, 7, 7, 7, kind];
    let header = [id.number, data.len() as u16, size, method];
    volume.extend(header.into_iter().flat_map(u16::to_le_bytes));
    volume.extend(data);
    [vec![kind, 6, 0, 0xFF, 11, 0, low, high, 2, 0, 0], volume]
}

fn named<const N: usize>(names: [&str; N], files: [Vec<u8>; N]) -> Files {
    names.map(String::from).into_iter().zip(files).collect()
}

fn get(mut files: Files, id: ResourceId) -> Result<Vec<u8>, String> {
    let resources = volume::read(&mut files).unwrap().resources;
    let bytes = resources.get(id).map_err(|error| error.to_string())?;
    Ok(bytes.to_vec())
}

#[test]
fn a_built_game_plays_from_a_folder_and_from_a_zip() {
    let files = files_of(&compile("(procedure (main) (Trace \"played\"))"));
    assert_eq!(Vec::from_iter(files.keys()), ["resource.000", MAP_NAME]);
    assert_eq!(trace_of(open(&files).unwrap()), ["played"]);
    assert_eq!(
        trace_of(zips::open_zip("wrapper/", &files).unwrap()),
        ["played"]
    );
}

#[test]
fn dcl_unpacks_and_damage_is_named() {
    // The example in the description of the format.
    let packed = b"\x00\x04\x82\x24\x25\x8F\x80\x7F";
    let unpack = |packed| {
        let files = one_record(Text.id(40_000), DCL, 13, packed);
        get(named([MAP_NAME, "RESOURCE.000"], files), Text.id(40_000))
    };
    assert_eq!(unpack(packed).unwrap(), b"AIAIAIAIAIAIA");
    assert_says(
        unpack(&packed[..4]).unwrap_err(),
        "resource.000 is damaged where text 40000",
    );
}

#[test]
fn messages_may_have_a_map_of_their_own() {
    let id = ResourceType::Message.id(5);
    let mut files = named(
        [MAP_NAME, "resource.000"],
        one_record(Heap.id(0), 0, 2, b"no"),
    );
    files.extend(named(
        ["MESSAGE.MAP", "RESOURCE.MSG"],
        one_record(id, 0, 3, b"yes"),
    ));
    assert_eq!(get(files.clone(), id).unwrap(), b"yes");
    files.insert("MESSAGE.MAP".into(), vec![1, 2]);
    assert_says(
        volume::read(&mut files).unwrap_err(),
        "message.map is damaged",
    );
}

#[test]
fn patch_files_go_by_number_and_have_headers_of_several_sizes() {
    let long = |kind: u8| [&[kind, 0x80, 0, 1][..], &[0; 23]].concat();
    for (name, header, id) in [
        ("12.HEP", vec![0x91, 0], Heap.id(12)),
        ("0.v56", long(0x80), View.id(0)),
        ("3000.P56", long(0x81), Pic.id(3000)),
        ("999.pal", vec![0x8B, 0x81, 0, 0], Palette.id(999)),
    ] {
        let mut files = named([MAP_NAME, "resource.000"], one_record(id, 0, 3, b"old"));
        files.insert(name.into(), [&header[..], b"new"].concat());
        assert_eq!(get(files, id).unwrap(), b"new", "{name}");
    }
}

const READER: &str = r#"
(procedure (Read noun &tmp talker [line 60] [last 5])
  (for ((= talker (Message 0 7 noun 1 0 1 @line))) talker ((= talker (Message 1 @line)))
    (Message 8 @last)
    (Trace "%d %d.%d [%s] then %d" talker [last 1] [last 4] @line (Message 1 0)))
  (Trace "%s" @line))

(procedure (main &tmp [line 60])
  (Read 1)
  (Read 3)
  (Trace "%d %d %d" (Message 2 7 1 1 0 1) (Message 2 7 1 1 0 2) (Message 2 8 1 1 0 1))
  (Trace "%d %d %d" (Message 3 7 1 1 0 2) (Message 4 7 1 1 0 1) (Message 5 7 9 1 0 1))
  (Message 0 7 2 1 0 1 @line)
  (Message 6)
  (Message 0 7 3 1 0 1 @line)
  (Message 7)
  (Trace "%d [%s]" (Message 1 @line) @line))
"#;

fn tuple(noun: u8, sequence: u8) -> Tuple {
    Tuple {
        noun,
        verb: 1,
        condition: 0,
        sequence,
    }
}

fn reader_with(rows: &[(u8, u8, &str, Option<u8>)]) -> Resources {
    let messages = Vec::from_iter(rows.iter().map(|&(noun, sequence, text, other)| Message {
        tuple: tuple(noun, sequence),
        talker: 10 * noun + sequence,
        text: text.as_bytes(),
        reference: other.map(|noun| tuple(noun, 1)),
    }));
    let mut resources = compile(READER);
    resources.insert(
        ResourceType::Message.id(7),
        message::write(&messages).unwrap(),
    );
    resources
}

/// ScummVM gives the same lines.
#[test]
fn messages_follow_each_other_and_their_references() {
    let resources = reader_with(&[
        (1, 1, "First.", None),
        (1, 2, "", Some(2)),
        (1, 3, "Last.", None),
        (2, 1, "Lent.", None),
        (2, 2, "Lent too.", None),
        (3, 1, r"(SIGHS)  \41\4A\(A\) (really) (NO 1) (", None),
    ]);
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("messages");
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in files_of(&resources) {
        fs::write(folder.join(name), bytes).unwrap();
    }
    assert_eq!(
        trace_of(project::open(&folder).unwrap()),
        [
            "11 1.1 [First.] then 21",
            "21 2.1 [Lent.] then 22",
            "22 2.2 [Lent too.] then 13",
            "13 1.3 [Last.] then 0",
            "Msg 7: noun 1, verb 1, cond 0, seq 4 not found",
            "31 3.1 [AK(A) (really) (NO 1) (] then 0",
            "Msg 7: noun 3, verb 1, cond 0, seq 2 not found",
            "7 6 0",
            "2 0 -1",
            "22 [Lent too.]",
        ]
    );
}

#[test]
fn messages_that_refer_to_each_other_are_a_slip() {
    let resources = reader_with(&[(1, 1, "", Some(2)), (2, 1, "", Some(1))]);
    assert_says(support::run(resources, true).fault.unwrap(), "without end");
}
