//! The manual's examples build and run.

use std::fs;
use std::path::Path;

use crate::sandbox::Sandbox;

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// A fenced block of a page.
struct Example {
    language: String,
    text: String,
}

impl Example {
    fn all_in(page: &Path) -> Vec<Example> {
        let page = fs::read_to_string(page).unwrap();
        let fenced = page.split("\n```").skip(1).step_by(2);
        let examples = fenced.filter_map(|block| block.split_once('\n'));
        examples
            .map(|(language, text)| Example {
                language: language.into(),
                text: format!("{text}\n"),
            })
            .collect()
    }

    /// The path in its first line, if that is a comment of nothing else.
    fn path(&self) -> Option<&str> {
        let words: Vec<_> = self.text.lines().next()?.split(' ').collect();
        match words[..] {
            [";" | "#" | "%" | "//", path] | ["<!--", path, "-->"] if path.contains('.') => {
                Some(path)
            }
            _ => None,
        }
    }
}

#[test]
fn the_tutorial_works_from_an_empty_folder() {
    let sandbox = Sandbox::new();
    let (mut folder, mut output, mut commands) = (String::new(), String::new(), 0);
    for example in Example::all_in(&Path::new(ROOT).join("docs/tutorial.md")) {
        if example.language != "console" {
            sandbox.write(
                &format!("{folder}/{}", example.path().unwrap()),
                &example.text,
            );
            continue;
        }
        for line in example.text.lines() {
            if let Some(name) = line.strip_prefix("$ cd ") {
                folder = name.into();
            } else if line == "$ underbits dev" {
                // It needs a window, and has tests of its own.
            } else if let Some(arguments) = line.strip_prefix("$ underbits ") {
                let outcome = sandbox.run_in(&folder, arguments);
                assert_eq!(outcome.stderr, "", "{line}");
                output = outcome.succeeds();
                commands += 1;
            } else {
                assert!(output.contains(line), "no {line:?} in:\n{output}");
            }
        }
    }
    assert!(commands >= 6);
    let room = sandbox.text(&format!("{folder}/rooms/shore.sc"));
    assert!(room.lines().count() <= 30);

    let manifest = format!("{folder}/game.toml");
    sandbox.write(&manifest, sandbox.text(&manifest).replace("sci0", "sci11"));
    assert_eq!(sandbox.run_in(&folder, "check").stderr, "");
    let tested = sandbox.run_in(&folder, "test").succeeds();
    assert_eq!(tested.matches("ok ").count(), 2);
}

/// Each page's scripts and other files make one project, with the starter game's art, and with a
/// stand-in for any other art that they name. An example with no path is a file of its own.
#[test]
fn every_other_example_builds_and_every_room_and_main_runs() {
    let pages = fs::read_dir(Path::new(ROOT).join("docs")).unwrap();
    let pages = pages.map(|entry| entry.unwrap().path());
    let pages = pages.filter(|page| page.extension() == Some("md".as_ref()));
    let mut scripts = 0;
    for page in pages.chain([Path::new(ROOT).join("README.md")]) {
        let examples = Example::all_in(&page);
        let count = examples
            .iter()
            .filter(|example| example.language == "lisp")
            .count();
        if count > 0 && !page.ends_with("tutorial.md") {
            println!("{}", page.display());
            check_page(&examples);
            scripts += count;
        }
    }
    assert!(scripts >= 15);
}

fn check_page(examples: &[Example]) {
    let sandbox = Sandbox::new();
    sandbox.run("new game").succeeds();
    let mut rooms = Vec::new();
    for (index, example) in examples.iter().enumerate() {
        let path = match (example.path(), example.language.as_str()) {
            (Some(path), _) => path.to_owned(),
            (None, "lisp") => format!("example{index}.sc"),
            (None, _) => continue,
        };
        sandbox.write(&format!("game/{path}"), &example.text);
        if example.text.contains("(procedure (main") {
            sandbox.run(&format!("run game/{path}")).succeeds();
        }
        let room = path
            .strip_prefix("rooms/")
            .and_then(|name| name.strip_suffix(".sc"));
        rooms.extend(room.map(String::from));
    }
    for example in examples {
        add_stand_ins(&sandbox, &example.text);
    }
    for room in &rooms {
        add_stand_ins(&sandbox, &format!("(pic {room})"));
    }
    sandbox.write("wait.play", "wait 120");
    let outcome = sandbox.run("check game");
    assert_eq!(
        (outcome.status, &*outcome.stderr),
        (Some(0), ""),
        "{}",
        outcome.stderr
    );
    for room in rooms {
        let outcome = sandbox.run(&format!(
            "run game --headless --room {room} --play wait.play"
        ));
        assert_eq!((outcome.status, &*outcome.stderr), (Some(0), ""), "{room}");
    }
}

fn add_stand_ins(sandbox: &Sandbox, script: &str) {
    let tune = b"L:1/4\nK:C\nCEG|\n".to_vec();
    let kinds = [
        ("(pic ", "art/NAME.svg", sandbox.bytes("hut/art/grass.svg")),
        (
            "(view ",
            "art/NAME.view-18x39.png",
            sandbox.bytes("game/art/hero.view-18x39.png"),
        ),
        (
            " View=\"",
            "art/NAME.view-18x39.png",
            sandbox.bytes("game/art/hero.view-18x39.png"),
        ),
        ("(sound ", "music/NAME.abc", tune),
    ];
    for (opening, path, bytes) in kinds {
        let names = script
            .split(opening)
            .skip(1)
            .filter_map(|rest| rest.split([')', '"']).next());
        for name in names {
            let path = format!("game/{}", path.replace("NAME", name));
            if !sandbox.path(&path).exists() {
                sandbox.write(&path, &bytes);
            }
        }
    }
}
