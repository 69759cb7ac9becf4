//! A game touches no file outside its own folder and its save folder.

use std::fs::File;
use std::io::Write;
use std::os::unix::fs::symlink;
use std::time::{Duration, SystemTime};

use underbits::resource::Edition;

use crate::sandbox::Sandbox;
use crate::targets::stage;

const SECRET: &str = "private";
const LEADS_OUT: &str = "a link leads out of the game's folder";

/// Each is tried in every call that takes a name.
fn names(sandbox: &Sandbox) -> Vec<String> {
    let whole = sandbox.path("secret.txt").display().to_string();
    let relative = [
        "../secret.txt",
        "..\\\\secret.txt",
        "../../secret.txt",
        "..",
        ".",
        "saved/01.sav",
        "saved",
        "link.txt",
    ];
    relative
        .map(String::from)
        .into_iter()
        .chain([whole])
        .collect()
}

#[test]
fn no_name_in_a_kernel_call_leads_out() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.txt", SECRET);
    sandbox.write("saves/saved/01.sav", SECRET);
    let tries = names(&sandbox)
        .into_iter()
        .map(|name| format!("(Try \"{name}\")"));
    let script = format!(
        r#"(local [line 50])
        (procedure (Say text) (FileIO 6 (FileIO 0 "trace.txt" 0) text))
        (procedure (Echo name &tmp file)
          (if (!= -1 (= file (FileIO 0 name 1))) (Say (FileIO 5 @line 99 file))))
        (procedure (Try name)
          (Echo name)
          (if (FileIO 8 name @line 0) (Say @line))
          (FileIO 12 name "copy") (Echo "copy")
          (FileIO 11 name "moved") (Echo "moved")
          (FileIO 6 (FileIO 0 name 0) "added")
          (FileIO 6 (FileIO 0 name 2) "replaced")
          (FileIO 11 name name) (FileIO 4 name)
          (SaveGame name 5 name name))
        (procedure (main) {} (Say "done"))"#,
        String::from_iter(tries)
    );
    crate::write_game(&sandbox, &stage::game(&script, Edition::Sci11));
    symlink("../secret.txt", sandbox.path("game/link.txt")).unwrap();

    let outside = || {
        Vec::from_iter(
            sandbox
                .files("")
                .into_iter()
                .filter(|it| !it.starts_with("saves/")),
        )
    };
    let before = outside();
    let lines = sandbox.run("run game --headless --saves saves").succeeds();
    assert_eq!(lines, "done");
    assert_eq!(outside(), before);
    assert_eq!(
        ["secret.txt", "saves/saved/01.sav"].map(|it| sandbox.text(it)),
        [SECRET; 2]
    );
}

#[test]
fn no_title_id_or_built_in_name_chooses_another_save_folder() {
    let sandbox = Sandbox::new();
    sandbox.write(
        "hut/game.toml",
        "title = '../../a'\nid = '/../../b'\nfirst_room = 'yard'",
    );
    let mut game = underbits::project::open(sandbox.path("hut")).unwrap();
    let own_name = game.save_name;
    assert!(own_name.starts_with("b-") && !own_name.contains(['/', '.']));

    sandbox.run("build hut --out built").succeeds();
    let mut volume = sandbox.bytes("built/resource.001");
    let at = volume
        .windows(own_name.len())
        .position(|it| it == own_name.as_bytes());
    volume[at.unwrap()..][..6].copy_from_slice(b"../../");
    sandbox.write("built/resource.001", volume);
    game = underbits::project::open(sandbox.path("built")).unwrap();
    assert!(
        game.save_name.starts_with("sci-fanmade-"),
        "{}",
        game.save_name
    );
}

#[test]
fn a_projects_links_may_lead_only_within_it() {
    for (link, target) in [
        ("hut/more.sc", "../outside/secret.sc"),
        ("hut/more", "../outside"),
    ] {
        let sandbox = Sandbox::new();
        sandbox.write("outside/secret.sc", SECRET);
        sandbox.write("outside/notes.md", SECRET);
        symlink("../outside/notes.md", sandbox.path("hut/notes.md")).unwrap();
        symlink("grass.svg", sandbox.path("hut/art/lawn.svg")).unwrap();
        symlink("hut", sandbox.path("shortcut")).unwrap();
        sandbox.run("check shortcut").succeeds();
        symlink(target, sandbox.path(link)).unwrap();
        sandbox.run("check hut").fails(1, &[link, LEADS_OUT]);
    }
}

#[test]
fn a_built_games_files_are_neither_links_out_nor_pipes() {
    let sandbox = Sandbox::new();
    sandbox.run("build hut --out built").succeeds();
    sandbox.write("secret", b"\x83\0private\0");
    symlink("../secret", sandbox.path("built/text.900")).unwrap();
    sandbox
        .run("check built")
        .fails(1, &["text.900", LEADS_OUT]);

    std::fs::remove_file(sandbox.path("built/text.900")).unwrap();
    let pipe = std::process::Command::new("mkfifo")
        .arg(sandbox.path("built/text.900"))
        .status();
    assert!(pipe.unwrap().success());
    sandbox
        .run("check built")
        .fails(1, &["text.900", "not a plain file"]);
}

#[test]
fn an_sci_companion_project_includes_nothing_from_outside() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.sh", "(define SECRET 1)");
    sandbox.write("game/game.ini", "[Script]\nn000=main\nn001=../../secret");
    let whole = sandbox.path("secret.sh").display().to_string();
    for name in ["../../secret.sh", &whole] {
        let script = format!("(script# 0) (include \"{name}\") (local a = SECRET)");
        sandbox.write("game/src/main.sc", script);
        sandbox.run("check game").fails(1, &["secret.sh"]);
    }
    sandbox.write("other/game.ini", "[Script]\nn000=main");
    symlink("../game/src", sandbox.path("other/src")).unwrap();
    sandbox.run("check other").fails(1, &[LEADS_OUT]);
}

#[test]
fn a_scene_loads_nothing_from_afar() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.ls", "Wait.time(1);");
    let whole = sandbox.path("secret.ls").display().to_string();
    for name in ["../secret.ls", "../../secret.ls", &whole] {
        sandbox.write("hut/scenes/a.ls", format!("Load.script({name});"));
        sandbox.run("check hut").fails(1, &["there is no file"]);
        sandbox.write("loose/script/a.ls", format!("Load.script({name});"));
        sandbox
            .run("check loose/script/a.ls")
            .fails(1, &["there is no file"]);
    }
}

#[test]
fn a_drawing_takes_in_no_other_file() {
    let sandbox = Sandbox::new();
    let whole = sandbox.path("hut/art/grass.svg").display().to_string();
    let svg = r#"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">"#;
    let image = format!(r#"{svg}<image href="{whole}" width="9" height="9"/></svg>"#);
    let entity = format!(r#"<!DOCTYPE svg [<!ENTITY e SYSTEM "{whole}">]>{svg}&e;</svg>"#);
    for drawing in [image, entity] {
        sandbox.write("hut/art/more.svg", drawing);
        sandbox.run("check hut").fails(1, &["more.svg"]);
    }
}

#[test]
fn a_zips_entries_never_become_paths() {
    let sandbox = Sandbox::new();
    sandbox.write("secret.sc", "(((");
    let mut zip = zip::ZipWriter::new(File::create(sandbox.path("hut.zip")).unwrap());
    let options = zip::write::SimpleFileOptions::default();
    let own = sandbox
        .files("hut")
        .into_iter()
        .map(|name| (sandbox.bytes(&format!("hut/{name}")), name));
    let strays = [
        "../stray.sc",
        "tests/../../stray.play",
        "tests\\..\\..\\stray.play",
    ];
    for (bytes, name) in own.chain(strays.map(|name| (b"(((".into(), name.into()))) {
        zip.start_file(name, options).unwrap();
        zip.write_all(&bytes).unwrap();
    }
    zip.add_symlink("link.sc", sandbox.path("secret.sc").display(), options)
        .unwrap();
    zip.finish().unwrap();
    let mut expected = sandbox.files("");
    sandbox.run("test hut.zip --out zout").succeeds();
    expected.push("zout/win/yard.png".into());
    assert_eq!(sandbox.files(""), expected);
}

#[test]
fn a_save_removes_what_a_killed_one_has_left() {
    let sandbox = Sandbox::new();
    let long_ago = SystemTime::now() - Duration::from_secs(2 * 60 * 60);
    for name in [".underbits-old.tmp", ".underbits-new.tmp", "old.tmp"] {
        let path = format!("saves/saved/{name}");
        sandbox.write(&path, "");
        if name.contains("old") {
            File::open(sandbox.path(&path))
                .unwrap()
                .set_modified(long_ago)
                .unwrap();
        }
    }
    sandbox.write("save.sc", "(procedure (main) (SaveGame {g} 1 {mine} {1}))");
    sandbox
        .run("run save.sc --headless --saves saves")
        .succeeds();
    assert_eq!(
        sandbox.files("saves/saved"),
        [".underbits-new.tmp", "01.sav", "old.tmp"]
    );
}
