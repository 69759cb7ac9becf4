//! Small games that ask for too much. Each is run under a cap on memory and processor time.

use std::io::Write;

use underbits::resource::ResourceType::{self, Font, Script, Text, View};
use underbits::resource::kernel_call::KernelCall;
use underbits::resource::opcode::Instruction::{self, *};
use underbits::resource::script::header;
use underbits::resource::script_writer::{Address, ObjectDraft, ScriptDraft, Word};
use underbits::resource::{Resources, tables};

use crate::sandbox::{Outcome, Sandbox};

fn run(sandbox: &Sandbox, arguments: &str) -> Outcome {
    let mut shell = sandbox.program("/bin/sh".as_ref(), "-c");
    shell.arg(format!(
        "ulimit -v 2000000; ulimit -t 60; exec \"$0\" {arguments}"
    ));
    shell.arg(env!("CARGO_BIN_EXE_underbits"));
    // Each thread reserves addresses.
    shell.envs([("RAYON_NUM_THREADS", "2"), ("MALLOC_ARENA_MAX", "2")]);
    shell.into()
}

fn play(sandbox: &Sandbox) -> Outcome {
    run(sandbox, "run game --headless --saves saves")
}

fn built(main: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    let script =
        format!("(local [text 1000]) (procedure (main &tmp n it) (= n 0) (= it 0) {main})");
    sandbox.write("game.sc", script);
    sandbox.run("build game.sc --out game").succeeds();
    sandbox
}

fn patch(sandbox: &Sandbox, kind: ResourceType, number: u16, bytes: &[u8]) {
    let name = format!("game/{kind}.{number:03}");
    sandbox.write(&name, [&[0x80 | kind as u8, 0], bytes].concat());
}

fn words(words: &[u16]) -> Vec<u8> {
    words.iter().flat_map(|word| word.to_le_bytes()).collect()
}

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
fn endless_objects_nodes_and_calls() {
    for (main, error) in [
        (
            "(= it (Actor new:)) (repeat (= n (Clone it)) (n mover: it) (= it n))",
            "full of objects",
        ),
        (
            "(= it (NewList)) (repeat (AddToEnd it (NewNode 1)))",
            "full of lists",
        ),
        ("(main)", "runaway recursion"),
        ("(repeat (FClose (FOpen {none})))", "endless loop"),
    ] {
        play(&built(main)).fails(1, &[error]);
    }
}

/// One loop of so many cels, which are all the same.
fn view_of(cels: u16, width: u16, height: u16) -> Vec<u8> {
    let table = vec![14 + 2 * cels; cels.into()];
    let header = [&[1, 0, 0, 0, 10, cels, 0], &table[..], &[width, height, 0]].concat();
    [words(&header), vec![0xF1; 2200]].concat()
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
fn a_game_that_would_fill_the_disk() {
    let copies = "(for () (< n 4) ((++ n)) (FileIO 12 {big} (Format @text {%d} n)))";
    let sandbox = built(&format!("{copies}\n; target = \"sci11\"\n"));
    sandbox.write("game/big", vec![0; 20 << 20]);
    assert!(play(&sandbox).stderr.contains("64 MiB in all"));
    assert_eq!(sandbox.text("saves/3"), "");

    let sandbox =
        built("(for () (< n 1010) ((++ n)) (FClose (FOpen (Format @text {%d} n) FILE_APPEND)))");
    assert!(play(&sandbox).stderr.contains("may write 1000 files"));
    assert_eq!(sandbox.files("saves").len(), 1000);
}

#[test]
fn a_large_file_that_is_opened_again_and_again() {
    let sandbox = built("(while (!= (FOpen {big}) -1) (++ n)) (Trace {%d} n)");
    sandbox.write("game/big", vec![0; 20 << 20]);
    let outcome = play(&sandbox);
    assert!(outcome.stderr.contains("64 MiB"), "{}", outcome.stderr);
    assert_eq!(outcome.succeeds(), "3\n");
}

#[test]
fn drawings_that_ask_for_endless_work() {
    let level = |n: u8| {
        format!(
            "<g id='a{}'>{}</g>",
            n + 1,
            format!("<use href='#a{n}'/>").repeat(6)
        )
    };
    let levels = String::from_iter((0..6).map(level));
    let copies =
        format!("<defs><rect id='a0' width='320' height='190'/>{levels}</defs><use href='#a6'/>");
    let pattern = "<pattern id='p' width='30000' height='30000' patternUnits='userSpaceOnUse'>\
        <rect width='9' height='9'/></pattern><rect width='9' height='9' fill='url(#p)'/>";
    let filtered = |steps: String| {
        format!("<filter id='f'>{steps}</filter><rect width='320' height='190' filter='url(#f)'/>")
    };
    let blurs = filtered("<feGaussianBlur stdDeviation='9'/>".repeat(5000));
    let kernel = "1 ".repeat(300 * 300);
    let matrix = filtered(format!(
        "<feConvolveMatrix order='300' kernelMatrix='{kernel}'/>"
    ));
    for drawing in [&copies, pattern, &blurs, &matrix] {
        let sandbox = Sandbox::new();
        let top = "<svg xmlns='http://www.w3.org/2000/svg' width='320' height='190'>";
        sandbox.write("a.svg", format!("{top}{drawing}</svg>"));
        run(&sandbox, "preview a.svg --out a.png").fails(1, &["too long to draw"]);
    }
}
