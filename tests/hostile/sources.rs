//! Small source files that multiply as they are built.

use std::io::Write;

use serde_json::{Value, json};

use crate::capped::{run, words};
use crate::sandbox::{Outcome, Sandbox};

/// Checks the hut with more files.
pub fn check<T: AsRef<[u8]>>(files: impl IntoIterator<Item = (impl AsRef<str>, T)>) -> Outcome {
    let sandbox = Sandbox::new();
    for (path, bytes) in files {
        let path = format!("hut/{}", path.as_ref());
        let old = std::fs::read(sandbox.path(&path)).unwrap_or_default();
        sandbox.write(&path, [&old, bytes.as_ref()].concat());
    }
    run(&sandbox, "check hut")
}

fn each(count: usize, text: impl Fn(usize) -> String) -> String {
    (0..count).map(text).collect()
}

#[test]
fn defines_of_things_that_are_large_in_themselves() {
    let levels = each(5, |n| {
        format!("(define A{} {})", n + 1, format!("A{n} ").repeat(10))
    });
    for first in [
        format!("(use {})", "a ".repeat(2000)),
        format!("(Said 'look/{}shed')", "shed,".repeat(60)),
        format!("{{{}}}", "a".repeat(1900)),
        "x".repeat(100_000),
    ] {
        let script = format!("(define A0 {first}) {levels} (procedure (F) A5)");
        check([("x.sc", script)]).fails(1, &["defines add more than"]);
    }
}

#[test]
fn ten_thousand_new_verbs_for_one_thing() {
    let handlers = each(10_000, |n| format!("(on verb{n} \"No.\")"));
    let script = format!("(instance stone of Feature {handlers})");
    check([("x.sc", script)]).fails(1, &["1000 handlers at most"]);
}

#[test]
fn thousands_of_problems_are_told_in_part() {
    let outcome = check([("words.txt", "x\n".repeat(40_000))]);
    assert!(outcome.stderr.len() < 100_000);
    outcome.fails(1, &["39800 more errors are not shown"]);
    let script = format!(
        "(procedure (F) {}){}",
        "zork ".repeat(100),
        "\n".repeat(8_000_000)
    );
    check([("x.sc", script)]).fails(1, &["zork"]);
}

#[test]
fn files_far_larger_than_their_kind_can_need() {
    let large = " ".repeat(5 << 20);
    check([("music/a.abc", &large)]).fails(1, &["a.abc", "larger than 512 KiB"]);
    check([("music/a.mid", &large)]).fails(1, &["a.mid", "larger than 2048 KiB"]);
    check([("game.toml", &large)]).fails(1, &["game.toml", "larger than 4 MiB"]);
    let objects = format!("[{}{{}}]", "{},".repeat(500_000));
    check([("panels/A.prefab", objects)]).fails(1, &["500000 objects"]);
}

#[test]
fn scripts_that_are_too_many_to_hold_parsed() {
    let script = format!("(procedure (F) {})", "1 ".repeat(500_000));
    let scripts = || (0..30).map(|n| (format!("s{n}.sc"), &script));
    check(scripts()).fails(1, &["more than 16 MiB"]);
    check([("words.txt", "noun: a\n".repeat(4 << 20))]).fails(1, &["more than 16 MiB"]);

    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    for (name, text) in scripts().chain([("game.toml".into(), &String::new())]) {
        (zip.start_file(name, zip::write::SimpleFileOptions::default())).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    let sandbox = Sandbox::new();
    sandbox.write("game.zip", zip.finish().unwrap().into_inner());
    run(&sandbox, "run game.zip --headless").fails(1, &["more than 16 MiB"]);
}

fn prefab(entries: impl IntoIterator<Item = Value>) -> String {
    let first = json!({"__type__": "cc.Prefab", "data": {"__id__": 1}});
    Value::from_iter([first].into_iter().chain(entries)).to_string()
}

fn ids(ids: &[usize]) -> Value {
    ids.iter().map(|id| json!({"__id__": id})).collect()
}

fn node(children: &[usize], components: &[usize], height: u32) -> Value {
    json!({"__type__": "cc.Node", "_children": ids(children), "_components": ids(components),
        "_contentSize": {"width": 320, "height": height}})
}

#[test]
fn lists_within_lists() {
    let level = |at: usize| {
        let view = json!({"__type__": "cc.ScrollView", "content": {"__id__": at + 1}});
        let height = if at == 1 { 12 } else { 15_000 };
        [
            node(&[at + 1], &[at + 2], height),
            node(&[at + 3], &[], 12),
            view,
        ]
    };
    let entries = [1, 4, 7, 10]
        .into_iter()
        .flat_map(level)
        .chain([node(&[], &[], 15_000)]);
    check([("panels/A.prefab", prefab(entries))]).fails(1, &["each page of a list"]);
}

#[test]
fn a_long_text_that_a_prefab_refers_to_again_and_again() {
    let markup = format!("<on click='{}'>{}", "h".repeat(15_000), "<b>a".repeat(4000));
    let rich = json!({"__type__": "cc.RichText", "_N$string": markup});
    let button = json!({"__type__": "cc.Button", "clickEvents": ids(&[3; 300])});
    let click =
        json!({"target": {"__id__": 1}, "handler": "h", "customEventData": "d".repeat(32_000)});
    for entries in [vec![rich], vec![button, click]] {
        let entries = [node(&[], &[2; 300], 9)].into_iter().chain(entries);
        check([("panels/A.prefab", prefab(entries))]).fails(1, &["a copy for each reference"]);
    }
}

#[test]
fn panels_that_each_paint_all_that_they_may() {
    let plain = json!({"__uuid__": "a23235d1-15db-4b95-8439-a2e005bfff91"});
    let sprite = json!({"__type__": "cc.Sprite", "_spriteFrame": plain, "_sizeMode": 0});
    let panel = prefab([node(&[], &[2; 390], 190), sprite]);
    let panels = (0..30).map(|n| (format!("panels/P{n}.prefab"), &panel));
    check(panels).fails(1, &["50 million pixels in all"]);
}

#[test]
fn a_panel_of_many_huge_images() {
    let mut image = Vec::new();
    let mut encoder = png::Encoder::new(&mut image, 4000, 4000);
    encoder.set_depth(png::BitDepth::One);
    (encoder
        .write_header()
        .unwrap()
        .write_image_data(&vec![0; 500 * 4000]))
    .unwrap();
    let sprite = |n| json!({"__type__": "cc.Sprite", "_spriteFrame": {"__uuid__": format!("f{n}")}, "_sizeMode": 0});
    let panel = prefab(
        [node(&[], &Vec::from_iter(2..42), 9)]
            .into_iter()
            .chain((0..40).map(sprite)),
    );
    let files = (0..40).flat_map(|n| {
        let frame = json!({"uuid": format!("f{n}"), "rawTextureUuid": format!("t{n}"), "width": 9, "height": 9});
        let meta = json!({"uuid": format!("t{n}"), "subMetas": {"frame": frame}}).to_string();
        [(format!("panels/{n}.png"), image.clone()), (format!("panels/{n}.png.meta"), meta.into())]
    });
    let outcome = check(files.chain([("panels/A.prefab".into(), panel.into())]));
    assert!(
        outcome.stderr.contains("100 million pixels in all"),
        "{}",
        outcome.stderr
    );
}

#[test]
fn scenes_that_multiply_their_statements() {
    let shared = (
        "scenes/shared.ls".to_owned(),
        "Wait.time(1);".repeat(29_000),
    );
    let loader = |n| {
        (
            format!("scenes/s{n}.ls"),
            "Load.script(shared.ls);".to_owned(),
        )
    };
    check((0..200).map(loader).chain([shared])).fails(1, &["all scenes together"]);
    let values = each(256, |n| format!("Var.set(v,a{n});"));
    let texts = each(1000, |n| format!("Var.set(n{n}_@v,{});", "x".repeat(900)));
    for rest in ["Load.img(d@v,p@v.png);".repeat(1000), texts] {
        check([("scenes/a.ls", values.clone() + &rest)]).fails(1, &["more than 100000 forms"]);
    }
}

#[test]
fn templates_that_inherit_long_texts() {
    let fields = each(250, |n| format!(" f{n}='{}'", "x".repeat(400)));
    let template = |n| match n {
        0 => ("templates/t0.xml".into(), format!("<T{fields}/>")),
        _ => (format!("templates/t{n}.xml"), "<T Extends='t0'/>".into()),
    };
    check((0..2000).map(template)).fails(1, &["with those that they inherit"]);
}

#[test]
fn a_sprite_of_one_pixel_with_endless_frames_or_names() {
    let chunk = |kind, body: Vec<u8>| {
        let size = body.len() as u32 + 6;
        [size.to_le_bytes().into(), words(&[kind]), body].concat()
    };
    let layer = |level, name: &str| {
        let head = words(&[1, 1, level, 0, 0, 0, 255, 0, name.len() as u16]);
        chunk(0x2004, [head, name.into()].concat())
    };
    let tag = [words(&[0, 0xFFFF]), vec![0; 15]].concat();
    let tags = chunk(
        0x2018,
        [words(&[1000, 0, 0, 0, 0]), tag.repeat(1000)].concat(),
    );
    let groups = (0..10).map(|level| layer(level, &"g".repeat(60_000)));
    for chunks in [
        vec![tags],
        groups.chain(vec![layer(10, "x"); 5000]).collect(),
    ] {
        let (count, body) = (chunks.len() as u16, chunks.concat());
        let size = |more: usize| Vec::from(((body.len() + more) as u32).to_le_bytes());
        let mut head = [size(144), words(&[0xA5E0, 1, 1, 1, 32])].concat();
        head.resize(128, 0);
        let frame = [size(16), words(&[0xF1FA, count, 100, 0, count, 0])].concat();
        let file = [head, frame, body].concat();
        check([("art/a.view.aseprite", file)]).fails(1, &["far more than a view"]);
    }
}
