use std::io::Cursor;

use crate::sandbox::Sandbox;

const ROOM: &str = r##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">
    <rect id="sky" width="320" height="190" fill="#00a"/>
    <rect id="post" x="100" y="100" width="10" height="50" fill="#a00"/>
    <rect id="walkable" y="110" width="320" height="80"/>
    <rect id="start" x="10" y="10" width="4" height="4"/></svg>"##;

fn colour_at(png: &[u8], x: usize, y: usize) -> Vec<u8> {
    let mut reader = png::Decoder::new(Cursor::new(png)).read_info().unwrap();
    let mut samples = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut samples).unwrap();
    samples[y * frame.line_size + x * 3..][..3].to_vec()
}

#[test]
fn a_lone_picture_is_shown_with_what_is_wrong_in_it() {
    let sandbox = Sandbox::new();
    sandbox.write("café.SVG", ROOM);
    let outcome = sandbox.run("preview café.SVG --out shown.png");
    assert!(
        outcome
            .stderr
            .contains("`start` at 12,12 is not on the floor")
    );
    assert!(
        outcome
            .succeeds()
            .contains("3 named layers and 4 waypoints")
    );
    assert_eq!(
        colour_at(&sandbox.bytes("shown.png"), 8 + 210, 18 + 240),
        [170, 0, 0]
    );
}

#[test]
fn for_sci11_a_colour_is_shown_as_it_is() {
    let sandbox = Sandbox::new();
    let room = ROOM.replace("#a00", "#c84").replace("post", "solid-post");
    sandbox.write("café.svg", room);
    let outcome = sandbox.run("preview café.svg --target sci11 --out shown.png");
    assert!(outcome.succeeds().contains("3 named layers"));
    let shown = colour_at(&sandbox.bytes("shown.png"), 8 + 210, 18 + 240);
    assert_eq!(shown, [0xcc, 0x88, 0x44]);
}

#[test]
fn in_a_project_the_scripts_say_what_the_layers_are_unless_they_are_broken() {
    let sandbox = Sandbox::new();
    sandbox.write("hut/art/moor.svg", ROOM);
    let preview = || sandbox.run("preview hut/art/moor.svg --out shown.png");
    assert!(preview().succeeds().contains("0 named layers"));
    sandbox.write("hut/broken.sc", "(procedure");
    let outcome = preview();
    assert!(outcome.stderr.contains("does not build"));
    assert!(outcome.succeeds().contains("3 named layers"));
}

#[test]
fn views_fonts_and_cursors_are_shown() {
    let sandbox = Sandbox::new();
    let library = underbits::project::bundled::library();
    for (name, expected) in [
        ("marker.view.png", "a view with 1 loop"),
        ("system.font.png", "a font"),
        ("sci0/arrow.cursor.png", "a cursor"),
    ] {
        sandbox.write(name, library.get(&format!("art/{name}")).unwrap().bytes());
        let shown = sandbox.run(&format!("preview {name} --out shown.png"));
        assert!(shown.succeeds().contains(expected));
    }
}

#[test]
fn only_an_earlier_preview_is_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("moor.svg", ROOM);
    (sandbox.run("preview moor.svg --out moor.svg")).fails(1, &["is not a preview"]);
    assert_eq!(sandbox.text("moor.svg"), ROOM);
    for _ in 0..2 {
        sandbox.run("preview moor.svg --out moor.png").succeeds();
    }
    (sandbox.run("preview hut/main.sc --out a.png")).fails(1, &["not a file of art"]);
    (sandbox.run("preview nowhere.svg --out a.png")).fails(1, &["nowhere.svg"]);
    (sandbox.run("preview moor.svg --out hut/art/a.png")).fails(1, &["would be taken for art"]);
}

#[test]
fn a_layer_file_that_names_nothing_is_warned_of() {
    let sandbox = Sandbox::new();
    sandbox.write("hut/art/grass.walkabel.svg", ROOM);
    let outcome = sandbox.run("check hut");
    assert!(
        outcome.stderr.contains("did you mean `walkable`?"),
        "{}",
        outcome.stderr
    );
    outcome.succeeds();
}
