//! Small games whose files or code unpack to too much.

use std::io::Write;

use underbits::resource::ResourceType::{Font, Script, Text, View};
use underbits::resource::kernel_call::KernelCall;
use underbits::resource::opcode::Instruction::{self, *};
use underbits::resource::script::header;
use underbits::resource::script_writer::{Address, ObjectDraft, ScriptDraft, Word};
use underbits::resource::{Resources, tables};

use crate::capped::{built, patch, play, run, view_of, words};
use crate::sandbox::Sandbox;

/// A game whose `play` is this code.
fn of_code(instructions: impl IntoIterator<Item = Instruction>) -> Sandbox {
    let mut code = Vec::new();
    (instructions.into_iter()).for_each(|instruction| instruction.encode(&mut code));
    let game = ObjectDraft {
        properties: [0, header::NO_CLASS, header::INFO_CLASS, 0]
            .map(Word::Number)
            .into(),
        selectors: Some(vec![0, 1, 2, 3]),
        methods: vec![(4, 0)],
    };
    let draft = ScriptDraft {
        exports: vec![Some(Address::Object(0))],
        code,
        objects: vec![game],
        ..ScriptDraft::default()
    };
    let selectors = tables::write_selectors(&["species", "superClass", "-info-", "name", "play"]);
    let mut resources = Resources::default();
    resources.insert(Script.id(0), draft.write().unwrap().bytes);
    resources.insert(tables::CLASSES, tables::write_classes(&[0]));
    resources.insert(tables::SELECTORS, selectors.unwrap());
    let sandbox = Sandbox::new();
    crate::write_game(&sandbox, &resources);
    sandbox
}

#[test]
fn routines_that_overlap() {
    let abs = [
        Pushi(0),
        CallK {
            kernel: KernelCall::Abs as u16,
            frame: 0,
        },
    ];
    let calls_over_constants = [vec![Pushi(1); 500], abs.repeat(1500)].concat();
    for body in [calls_over_constants, vec![Pushi(1); 2000]] {
        // Each call enters the run of `not` at another place.
        let call = |number: i16| {
            [
                Pushi(0),
                Call {
                    offset: 300 - 4 * number,
                    frame: 0,
                },
            ]
        };
        let calls = (1..=40).flat_map(call).chain([Ret]).chain([Not; 400]);
        let game = of_code(calls.chain(body.clone()).chain([Ret]));
        play(&game).fails(1, &["memory is full of translated code"]);
    }
}

#[test]
fn many_jumps_over_a_deep_stack() {
    let code = [vec![Pushi(1); 3000], [Bt(1), Not].repeat(15_000), vec![Ret]];
    play(&of_code(code.concat())).fails(1, &["too tangled"]);
}

#[test]
fn scripts_of_nothing_but_variables() {
    let sandbox = built("");
    let locals = [words(&[10, 64_004]), vec![0; 64_002]].concat();
    (1500..1800).for_each(|number| patch(&sandbox, Script, number, &locals));
    play(&sandbox).fails(1, &["memory is full of the scripts' variables"]);
}

#[test]
fn views_that_unpack_without_end() {
    let sandbox = built("(for () (< n 40) ((++ n)) (CelWide (+ 1000 n) 0))");
    (1000..1040).for_each(|number| patch(&sandbox, View, number, &view_of(16, 1, 32_767)));
    play(&sandbox).fails(1, &["view 1032", "512 MiB"]);
    for view in [view_of(255, 1, 32_767), view_of(1, 32_767, 32_767)] {
        patch(&sandbox, View, 1000, &view);
        play(&sandbox).fails(1, &["view 1000", "16 million pixels"]);
    }
}

#[test]
fn a_patch_file_far_larger_than_any_resource() {
    let sandbox = built("");
    patch(&sandbox, Font, 7, &vec![0; 2 << 20]);
    run(&sandbox, "check game").fails(1, &["font.007", "1048576 at most"]);
}

#[test]
fn records_that_overlap() {
    let (sandbox, mut map, mut volume) = (Sandbox::new(), Vec::new(), Vec::new());
    for id in (0..5 * 2048).filter(|id| id >> 11 != Script as u16) {
        map.extend(words(&[id]));
        map.extend((1 << 26 | volume.len() as u32).to_le_bytes());
        volume.extend(words(&[id, 64_004, 64_000, 0]));
    }
    sandbox.write("game/resource.map", [map, vec![0xFF; 6]].concat());
    sandbox.write("game/resource.001", [volume, vec![0; 64_000]].concat());
    play(&sandbox).fails(1, &["more than 256 MiB"]);
}

#[test]
fn volumes_that_are_all_holes() {
    let (sandbox, mut map) = (Sandbox::new(), Vec::new());
    sandbox.write("game/resource.map", "");
    for number in 0..63 {
        map.extend(words(&[(Text as u16) << 11 | number, 0, number << 10]));
        let volume = std::fs::File::create(sandbox.path(&format!("game/resource.{number:03}")));
        volume.unwrap().set_len(64 << 20).unwrap();
    }
    sandbox.write("game/resource.map", [map, vec![0xFF; 6]].concat());
    // Those past the limit are not read, and the rest are no records.
    run(&sandbox, "check game").fails(1, &["62 more cannot be read"]);
}

#[test]
fn a_zip_whose_entry_is_longer_than_it_says() {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    (zip.start_file("resource.map", zip::write::SimpleFileOptions::default())).unwrap();
    zip.write_all(&vec![0; 1 << 20]).unwrap();
    let mut bytes = zip.finish().unwrap().into_inner();
    let listed = bytes
        .windows(4)
        .rposition(|mark| mark == b"PK\x01\x02")
        .unwrap();
    bytes[listed + 24..][..4].copy_from_slice(&[9, 0, 0, 0]);
    let sandbox = Sandbox::new();
    sandbox.write("game.zip", bytes);
    run(&sandbox, "run game.zip --headless").fails(1, &["resource.map", "than"]);
}

#[test]
fn a_procedure_that_writes_over_the_header_of_the_next_clone() {
    let block = |kind, body: Vec<u8>| [words(&[kind, body.len() as u16 + 4]), body].concat();
    let object = |size: u16, methods: &[u16]| {
        let head = words(&[0x1234, 0, 0, size, 0xFFFF, 0xFFFF, 0]);
        let rest = vec![0; 2 * usize::from(size - 3)];
        block(1, [head, rest, words(methods)].concat())
    };
    // Each method calls a procedure, which reads or writes a fifth property that is not there.
    let read = b"\x76\x40\x01\0\0\x48\x62\x08\0\x48";
    let write = b"\x76\x86\x01\0\x40\x01\0\0\x48\x64\x08\0\x48\x48";
    let (code, small) = (
        block(2, [&read[..], write].concat()),
        object(4, &[2, 1000, 1001, 0, 14, 24]),
    );
    let first = 22 + code.len() as u16;
    let exports = block(7, words(&[2, first, first + small.len() as u16]));
    let sandbox = built(
        "(= it (ScriptID 700 0)) (= n 1000) (= [text 0] (it n:))
         (= it (Clone it)) (Clone it) (= n 1001) (it n: [text 0])
         (for ((= n 0)) (< n 3000) ((++ n)) (NewNode 1)) (Clone (ScriptID 700 1)) (Trace {done})",
    );
    let script = [exports, code, small, object(30_000, &[0, 0]), words(&[0])];
    patch(&sandbox, Script, 700, &script.concat());
    assert_eq!(play(&sandbox).succeeds(), "done\n");
}
