//! What holds a whole game.

use std::collections::BTreeMap;
use std::io::{Cursor, Write};

use underbits::project::{self, Location, Parcel};
use underbits::resource::volume::{self, MAP_NAME, VOLUME_NAME};
use underbits::resource::{Edition, ResourceType, Resources, survey};
use zip::CompressionMethod::{Deflated, Stored};

use super::{Target, input, show_all, shown};

type Files = BTreeMap<String, Vec<u8>>;

/// Parts one file from the next, within an input.
const SEPARATOR: &[u8] = b"\n--\n";

fn tiny_game(edition: Edition) -> Files {
    let mut resources = Resources::default();
    if edition == Edition::Sci11 {
        resources.insert(ResourceType::Heap.id(0), *b"\x06\0\0\0\0\0\0\0");
        resources.insert(
            ResourceType::Audio.id(1),
            *b"\x8D\x0BSOL\0\x22\x56\0\x02\0\0\0ab",
        );
    }
    resources.insert(ResourceType::Script.id(0), *b"\x07\0\x08\0\x01\0\0\0\0\0");
    resources.insert(ResourceType::Text.id(1), *b"banana\0");
    resources.insert(ResourceType::Vocab.id(997), *b"\0\0\x04\0\x01\0x");
    let packed = volume::write(&resources).unwrap();
    let patch = [
        ("text.002", b"\x83\0patched\0".into()),
        ("adl.drv", vec![0; 8]),
    ];
    let files = packed.files().into_iter().chain(patch);
    files.map(|(name, bytes)| (name.into(), bytes)).collect()
}

/// Text 1, as the only resource.
fn packed(method: u8, size: u8, data: &[u8]) -> Files {
    let header = [1, 0x18, data.len() as u8 + 4, 0, size, 0, method, 0];
    Files::from([
        (
            MAP_NAME.into(),
            b"\x01\x18\0\0\0\x04\xFF\xFF\xFF\xFF\xFF\xFF".into(),
        ),
        (VOLUME_NAME.into(), [&header, data].concat()),
    ])
}

fn joined(files: Files) -> Vec<u8> {
    let files = files.iter().map(|(name, bytes)| input(name, bytes));
    input("", &Vec::from_iter(files).join(SEPARATOR))
}

fn parted(mut bytes: &[u8]) -> Files {
    let mut files = Files::new();
    while let Some(end) = bytes.iter().position(|&byte| byte == b'\n') {
        let (name, rest) = (&bytes[..end], &bytes[end + 1..]);
        let size = rest.windows(SEPARATOR.len()).position(|it| it == SEPARATOR);
        let (file, rest) = rest.split_at(size.unwrap_or(rest.len()));
        files.insert(String::from_utf8_lossy(name).into(), file.into());
        bytes = rest.strip_prefix(SEPARATOR).unwrap_or_default();
    }
    files
}

/// Maps, volumes, packing and patch files.
pub const VOLUME: Target = Target {
    name: "volume",
    seeds: |edition| {
        let lzw = b"\x00\xC5\x84\x71\x33\x30\x0C\x08\x81\x6E\xC8\x14\x0C\x01\x20\x20";
        let dcl = b"\x00\x04\x82\x24\x25\x8F\x80\x7F";
        let huffman = b"\x06\x61\x00\x12\x61\x00\x00\x10\x00\x12\x6E\x00\x62\x00\xA8\x8C\x82\xA6\xC8\x8C\x87\x00\xD8\x40";
        [
            tiny_game(edition),
            packed(1, 16, lzw),
            packed(2, 16, huffman),
            packed(18, 13, dcl),
        ]
        .map(joined)
        .into()
    },
    body: |_, _, bytes| {
        let contents = shown(volume::read(&mut parted(bytes)));
        contents
            .map(|contents| show_all(survey(&contents.resources)))
            .is_some()
    },
};

fn zipped(folder: &str, files: &Files, method: zip::CompressionMethod) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    let options = zip::write::SimpleFileOptions::default().compression_method(method);
    for (name, bytes) in files {
        // A damaged name may be one that the writer will not have.
        if zip.start_file(format!("{folder}{name}"), options).is_ok() {
            zip.write_all(bytes).unwrap();
        }
    }
    zip.finish().unwrap().into_inner()
}

fn open_zip<T>(bytes: &[u8], then: impl FnOnce(&Location) -> Option<T>) -> Option<T> {
    let file = tempfile::Builder::new().suffix(".zip").tempfile().unwrap();
    std::fs::write(&file, bytes).unwrap();
    then(&Location::find(file.path()).unwrap())
}

/// Zips as bytes and as lists of files, and the parcel that a shipped program carries.
pub const ZIP: Target = Target {
    name: "zip",
    seeds: |edition| {
        let zips = [("", Stored), ("game\\", Deflated)]
            .map(|(folder, method)| zipped(folder, &tiny_game(edition), method));
        let (parcel, _) = open_zip(&zips[0], |zip| Parcel::of(zip).ok()).unwrap();
        let mut seeds = Vec::from(zips.map(|zip| input("zip", &zip)));
        seeds.extend([
            input("parcel", &postcard::to_stdvec(&parcel).unwrap()),
            joined(tiny_game(edition)),
        ]);
        seeds
    },
    body: |_, name, bytes| {
        let open = |bytes: &[u8]| {
            open_zip(bytes, |zip| {
                shown(project::open(zip.path()))
                    .inspect(|game| _ = (game.shipped.read("adl.drv"), shown(zip.check())))
            })
        };
        let game = match name {
            "parcel" => postcard::from_bytes(bytes).ok().map(Parcel::into_game),
            "zip" => open(bytes),
            _ => open(&zipped("", &parted(bytes), Stored)),
        };
        game.map(|game| show_all(survey(&game.resources))).is_some()
    },
};
