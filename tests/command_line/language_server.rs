//! `underbits lsp`, over the real protocol.

use serde_json::{Value, json};

use crate::editor::Editor;
use crate::sandbox::Sandbox;

const SHED: &str = "hut/rooms/shed.sc";
const WORKSHOP: &str = r#"(define SHELVES 3) ; on the back wall
(flags oiled)
(local visits)

(instance shed of Room
  (properties picture (pic grass) west (room yard)))

;;; Goes round when it is oiled.
(instance wheel of Prop
  (properties view (view marker) x 9)
  (method (spin turns &tmp done)
    (= done (Random 1 SHELVES))
    (++ visits)
    (ego setStep: 2 1)
    (sequence
      (await (self setCycle: EndLoop))
      (wait turns seconds)
      (= oiled x)
      (once squeaked (Print "Squeak."))))
  (method (init)
    (super init:)
    (wheel spin: 2)))
"#;

fn workshop() -> Editor {
    let mut editor = Editor::new(Sandbox::new());
    editor.edit(SHED, WORKSHOP);
    editor
}

fn labels(completions: &Value) -> Vec<&str> {
    let items = completions.as_array().unwrap().iter();
    items.map(|item| item["label"].as_str().unwrap()).collect()
}

#[test]
fn problems_come_and_go_across_files_without_saving() {
    let mut editor = Editor::new(Sandbox::new());
    let main = editor.sandbox.text("hut/main.sc");
    editor.edit(
        "hut/main.sc",
        &main.replace("instance spade", "instance spode"),
    );
    let problem = editor.problem("hut/rooms/yard.sc", "unknown name `spade`");
    assert!(
        problem["message"]
            .as_str()
            .unwrap()
            .contains("did you mean `spode`?")
    );
    assert_eq!(problem["severity"], 1);
    editor.edit("hut/main.sc", &main);
    editor.wait_until_clean();

    editor.edit("hut/main.sc", "(instance");
    editor.problem("hut/main.sc", "never closed");
    let closed = json!({"textDocument": {"uri": editor.uri("hut/main.sc")}});
    editor.notify("textDocument/didClose", closed);
    editor.wait_until_clean();
}

#[test]
fn the_manifest_the_words_and_the_art_have_problems_too() {
    let mut editor = workshop();
    for (path, text, words) in [
        (
            "hut/game.toml",
            "title = \"Hut\"\nfirst_room = \"yart\"",
            "did you mean `yard`?",
        ),
        ("hut/game.toml", "title = ", ""),
        ("hut/words.txt", "nuon: spade", "nuon"),
    ] {
        editor.edit(path, text);
        editor.problem(path, words);
        editor.edit(path, &editor.sandbox.text(path));
        editor.wait_until_clean();
    }
    let art = "hut/art/grass.svg";
    let changed = json!({"changes": [{"uri": editor.uri(art), "type": 2}]});
    let good = editor.sandbox.bytes(art);
    editor.sandbox.write(art, "<svg");
    editor.notify("workspace/didChangeWatchedFiles", changed.clone());
    editor.problem(art, "");
    editor.sandbox.write(art, good);
    editor.notify("workspace/didChangeWatchedFiles", changed);
    editor.wait_until_clean();
}

#[test]
fn positions_count_utf16_in_any_folder_and_with_any_line_ending() {
    let sandbox = Sandbox::new();
    sandbox.copy_hut("my café #1");
    let (mut editor, path) = (Editor::new(sandbox), "my café #1/rooms/new one.SC");
    editor.edit(
        path,
        "; 😀\r\n(procedure (one)\r\n  (Abs 1) (Print \"😀é\" tpyo))\r\n",
    );
    let range = json!({"start": {"line": 2, "character": 23}, "end": {"line": 2, "character": 27}});
    assert_eq!(editor.problem(path, "unknown name `tpyo`")["range"], range);
    editor.change(path, json!({"range": range, "text": "wrong"}));
    let problem = editor.problem(path, "unknown name `wrong`");
    assert_eq!(problem["range"]["end"]["character"], 28);
}

#[test]
fn definitions_of_every_kind() {
    let mut editor = workshop();
    for (place, wanted) in [
        ("of Pr|op", "prop.sc: (class Prop of View"),
        ("(wh|eel spin:", "shed.sc: (instance wheel"),
        ("(Pri|nt", "print.sc: (procedure (Print "),
        ("1 SHEL|VES", "shed.sc: (define SHELVES"),
        ("++ visits|", "shed.sc: (local visits"),
        ("(|ego", "globals.sc: (global ego"),
        ("= do|ne", "shed.sc: (method (spin"),
        ("wait tu|rns", "shed.sc: (method (spin"),
        ("= oi|led", "shed.sc: (flags oiled"),
        ("oiled |x", "feature.sc: x 0"),
        ("properties pic|ture", "room.sc: picture"),
        ("sp|in:", "shed.sc: (method (spin"),
        ("set|Step:", "actor.sc: (method (setStep"),
        ("self set|Cycle:", "prop.sc: (method (setCycle"),
        ("(room ya|rd", "yard.sc: (instance yard"),
        ("(pic gr|ass", "grass.svg: <"),
    ] {
        let found = editor.ask("definition", SHED, place);
        let lines = editor.lines_at(&found);
        assert!(
            lines.len() == 1 && lines[0].starts_with(wanted),
            "{place}: {lines:?}"
        );
    }
}

#[test]
fn the_library_is_written_out_read_only_and_can_be_explored() {
    let mut editor = workshop();
    let found = editor.ask("definition", SHED, "of Pr|op");
    let url = url::Url::parse(found[0]["uri"].as_str().unwrap()).unwrap();
    let copy = url.to_file_path().unwrap();
    assert!(copy.starts_with(editor.sandbox.path("home")));
    assert!(copy.metadata().unwrap().permissions().readonly());
    let path = copy.to_str().unwrap();
    editor.edit(path, &editor.sandbox.text(path));
    let found = editor.ask("definition", path, "(class Prop of Vi|ew");
    assert!(editor.lines_at(&found)[0].starts_with("view.sc: (class View"));
}

#[test]
fn hover_shows_comments_and_signatures() {
    let mut editor = workshop();
    for (place, wanted) in [
        (
            "(wh|eel spin:",
            "instance wheel of Prop\n```\n\nGoes round when it is oiled.",
        ),
        ("sp|in:", "(wheel spin: turns)"),
        ("1 SHEL|VES", "(define SHELVES 3)\n```\n\non the back wall"),
        ("oiled |x", "where it meets the ground"),
        ("(Ran|dom", "(Random low [high]"),
        ("(aw|ait", "cue:"),
    ] {
        let hover = editor.ask("hover", SHED, place);
        let text = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(text.contains(wanted), "{place}: {text}");
    }
    assert_eq!(editor.ask("hover", SHED, "Squ|eak."), Value::Null);
}

#[test]
fn completion_knows_where_it_stands_in_half_typed_code() {
    let mut editor = workshop();
    let in_method = "(++ visits)";
    for (old, typed, wanted, unwanted) in [
        (
            in_method,
            "(ego set|",
            "setMotion: posn: x:",
            "newRoom: wheel spin:",
        ),
        (in_method, "(curRoom |", "newRoom:", "setMotion:"),
        (in_method, "((Prop new:) |", "setCycle:", "setMotion:"),
        (
            in_method,
            "(self posn: 1 2, |",
            "spin: visits",
            "setMotion:",
        ),
        (
            in_method,
            "(Pr|",
            "Print Random sequence if wheel",
            "SHELVES instance",
        ),
        (
            in_method,
            "(Abs |",
            "done turns visits oiled squeaked SHELVES x spade",
            "Print",
        ),
        (in_method, "(Abs (pic |", "grass", "marker"),
        (in_method, "(Abs (room |", "yard shed", "wheel main"),
        (in_method, "(Said 'dig/sp|", "spade", "wheel:"),
        (in_method, "(Abs #|", "spin init", "visits"),
        (in_method, "; (ego |", "", "posn: ego"),
        (in_method, "(Print \"to |", "", "ego"),
        ("(wheel spin: 2)", "(Abs |", "visits", "done turns"),
        ("x 9", "cy|", "cycleSpeed", "init visits"),
        ("(method (init)", "(method (do|", "doit dispose", "x"),
        ("(local visits)", "(instance a of |", "Prop Room", "wheel"),
        ("(local visits)", "(|", "instance flags", "Print"),
    ] {
        editor.edit(SHED, &WORKSHOP.replace(old, &typed.replace('|', "")));
        let (before, _) = WORKSHOP.split_once(old).unwrap();
        let place = format!("{before}{typed}");
        let completions = editor.ask("completion", SHED, &place);
        let labels = labels(&completions);
        for label in wanted.split_whitespace() {
            assert!(labels.contains(&label), "{typed} lacks {label}: {labels:?}");
        }
        for label in unwanted.split_whitespace() {
            assert!(!labels.contains(&label), "{typed} has {label}");
        }
        assert!(
            !labels.iter().any(|label| label.contains(' ')),
            "{labels:?}"
        );
    }
}

#[test]
fn references_and_the_outline() {
    let mut editor = workshop();
    let found = editor.ask("references", SHED, "(instance sh|ed");
    assert_eq!(
        editor.lines_at(&found),
        ["yard.sc: (properties picture (pic grass) east (room shed))"]
    );
    let found = editor.ask("references", SHED, "(spin tu|rns");
    assert_eq!(editor.lines_at(&found), ["shed.sc: (wait turns seconds)"]);

    editor.edit(SHED, &WORKSHOP.replace("(++ visits)", "(++ vis"));
    let outline = editor.ask("documentSymbol", SHED, "|(define");
    let names = |list: &Value| {
        Vec::from_iter(
            list.as_array()
                .unwrap()
                .iter()
                .map(|entry| entry["name"].clone()),
        )
    };
    assert_eq!(
        names(&outline),
        ["SHELVES", "oiled", "visits", "shed", "wheel"]
    );
    assert_eq!(names(&outline[4]["children"]), ["spin", "init"]);
}

#[test]
fn lone_scripts_and_companion_projects_share_a_server() {
    let mut editor = workshop();
    editor.edit("lone.sc", "(procedure (main) (Trace \"%d\" spade))");
    editor.problem("lone.sc", "unknown name `spade`");

    let main = ";;; Sierra Script 1.0\r\n(script# 0) (include sci.sh) (use Other) (public Trial 0)\r\n\
        (class Trial (method (play) (Help {é} TRUE clWHITE typo)))";
    let other = b";;; Sierra Script 1.0\n(script# 1) (public Help 0)\n(procedure (Help))";
    editor
        .sandbox
        .write("old/GAME.INI", "[Script]\r\nn000=main");
    editor.sandbox.write("old/SRC/Main.sc", "");
    editor.sandbox.write("old/SRC/Other.sc", other);
    editor.edit("old/SRC/Main.sc", main);
    let problem = editor.problem("old/SRC/Main.sc", "unknown name `typo`");
    assert_eq!(
        problem["range"]["start"],
        json!({"line": 2, "character": 51})
    );
    for (place, wanted) in [("(He|lp", "Other.sc: (procedure"), ("clWH|ITE", "sci.sh")] {
        let found = editor.ask("definition", "old/SRC/Main.sc", place);
        assert!(editor.lines_at(&found)[0].starts_with(wanted));
    }
    assert_ne!(editor.ask("hover", SHED, "(wh|eel"), Value::Null);
}

#[test]
fn wrong_requests_are_refused_and_the_server_goes_on() {
    let mut editor = workshop();
    let mut code = |method, parameters| {
        editor
            .request(method, parameters)
            .response_result
            .unwrap_err()
            .code
    };
    assert_eq!(code("textDocument/rename", json!({})), -32601);
    assert_eq!(code("textDocument/hover", json!({"position": 5})), -32602);
    editor.notify("textDocument/didChange", json!([]));
    for uri in [
        editor.uri(SHED),
        editor.uri("absent.sc"),
        "untitled:1".into(),
    ] {
        let position = json!({"line": 4000, "character": 4000});
        let parameters = json!({"textDocument": {"uri": uri}, "position": position});
        assert_eq!(
            editor
                .request("textDocument/hover", parameters)
                .response_result
                .unwrap(),
            Value::Null
        );
    }
    assert!(
        editor
            .request("shutdown", Value::Null)
            .response_result
            .is_ok()
    );
    assert_eq!(editor.exit(), Some(0));
    assert_eq!(workshop().exit(), Some(1));
}

#[test]
fn handlers_are_understood_as_they_are_written() {
    let mut editor = Editor::new(Sandbox::new());
    let text = r#"(instance shed of Room
  (properties picture (pic grass) west yard)
  (from yard 10 150)
  (on 'climb' "No.")
  (on 'climb/wall' "Too slick."))
(flags opened)
(instance mallet of Item (properties look "Heavy."))
(instance crate of Feature
  (properties nsRight 9 nsBottom 9)
  (when (not opened))
  (on hit with mallet (&tmp blows) (= blows 2) (= opened blows) (curRoom newRoom: yard)))
"#;
    editor.edit(SHED, text);
    assert_eq!(
        editor.problem(SHED, "can never match")["range"]["start"]["line"],
        4
    );
    for (place, wanted) in [
        ("west ya|rd", "yard.sc: (instance yard"),
        ("from ya|rd", "yard.sc: (instance yard"),
        ("newRoom: ya|rd", "yard.sc: (instance yard"),
        ("not ope|ned", "shed.sc: (flags"),
        ("with mal|let", "shed.sc: (instance mallet"),
        ("opened blo|ws", "shed.sc: (on hit"),
    ] {
        let found = editor.ask("definition", SHED, place);
        let lines = editor.lines_at(&found);
        assert!(
            lines.len() == 1 && lines[0].starts_with(wanted),
            "{place}: {lines:?}"
        );
    }
    for (place, wanted) in [
        ("(on |hit", "unlock"),
        ("with |mallet", "mallet"),
        ("(|when", "on"),
        ("(= opened |", "blows"),
    ] {
        let completions = editor.ask("completion", SHED, place);
        assert!(labels(&completions).contains(&wanted), "{place}");
    }
    let outline = editor.ask("documentSymbol", SHED, "|(flags");
    assert_eq!(outline[3]["children"][0]["name"], "on hit with mallet");
}

#[test]
fn the_target_decides_the_kernel_calls_and_the_library() {
    let mut editor = Editor::new(Sandbox::new());
    let code =
        "(procedure (dim) (Palette 4 0 255 50) (NewWindow 0 0 9 9 0 0 0 0 0 0) (VerbBar hold: 0))";
    editor.edit(SHED, code);
    editor.problem(SHED, "the target sci0 has no kernel call `Palette`");
    editor.edit(
        "hut/game.toml",
        "title = \"Hut\"\ntarget = \"sci11\"\nfirst_room = \"yard\"",
    );
    for (place, wanted) in [("(New|Window", "groundTop"), ("ho|ld:", "the cursor")] {
        let hover = editor.ask("hover", SHED, place);
        let text = hover["contents"]["value"].as_str().unwrap_or_default();
        assert!(text.contains(wanted), "{place}: {text}");
    }
    let offered = editor.ask("completion", SHED, "(Pal|ette");
    assert!(labels(&offered).contains(&"PalVary") && !labels(&offered).contains(&"Parse"));
}
