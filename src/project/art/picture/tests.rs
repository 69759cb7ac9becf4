use super::*;
use crate::gfx::Rect;
use crate::project::SourceTree;
use crate::project::art::discover;
use crate::resource::picture::{HEIGHT, Point, WIDTH};
use PartKind::{Arrival, Cutout, Exit, Feature, Zone};

const BARREL: &str = r##"<rect id="barrel" x="100" y="110" width="24" height="36" fill="#a50"/>"##;
const TABLE: &str = r##"<path id="table" d="M100 130h70v24h-4v-18h-62v18h-4z" fill="#a50"/>"##;

fn svg(body: &str) -> Vec<u8> {
    let text = format!(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190"
            xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape">
        <rect id="sky" width="320" height="190" fill="#00a"/>
        <rect id="ground" y="100" width="320" height="90" fill="#555"/>
        <rect id="walkable" y="98" width="320" height="92"/>{body}</svg>"##
    );
    text.into_bytes()
}

fn png(pixel: impl Fn(i16, i16) -> [u8; 4]) -> Vec<u8> {
    let all = Shape::default().inverse();
    let samples: Vec<_> = all.points().flat_map(|at| pixel(at.x, at.y)).collect();
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, WIDTH as u32, HEIGHT as u32);
    encoder.set_color(png::ColorType::Rgba);
    (encoder.write_header().unwrap().write_image_data(&samples)).unwrap();
    bytes
}

fn asset(files: &[(&str, Vec<u8>)]) -> Asset {
    let mut tree = SourceTree::default();
    for (name, bytes) in files {
        tree.insert(&format!("art/{name}"), bytes.clone());
    }
    discover(&tree).0.remove(0)
}

fn convert(files: &[(&str, Vec<u8>)], parts: &[(&str, PartKind)]) -> Result<Scene, ArtError> {
    let usage = Usage {
        parts: (parts.iter().map(|&(layer, kind)| Part::new(layer, kind))).collect(),
        ..Usage::default()
    };
    Scene::of(&asset(files), &usage, &Colours::default())
}

fn scene(body: &str, parts: &[(&str, PartKind)]) -> Scene {
    convert(&[("room.svg", svg(body))], parts).unwrap()
}

fn refusal(body: &str, parts: &[(&str, PartKind)]) -> String {
    convert(&[("room.svg", svg(body))], parts)
        .unwrap_err()
        .to_string()
}

fn value(plane: &[u8], x: i16, y: i16) -> u8 {
    plane[shape::index(Point { x, y })]
}

/// Whether the pixel would be drawn over an actor who stands on `row`.
fn hides(scene: &Scene, (x, y): (i16, i16), row: i16) -> bool {
    let mut bands = PriorityBands::default();
    scene.bands.inspect(|&rows| bands.set_first_rows(rows));
    value(&scene.bitmap.priority, x, y) > bands.priority_at(row)
}

/// The walls that lie on the floor.
fn feet(scene: &Scene) -> Rect {
    Shape::of(&scene.bitmap.control, |&colour| colour == BLOCKED).bounds_from(98)
}

#[test]
fn a_feature_hides_whoever_is_one_row_behind_it_and_has_a_foot() {
    let scene = scene(BARREL, &[("barrel", Feature)]);
    let barrel = &scene.parts[0];
    assert_eq!(barrel.shape.bounds(), Rect::new(100, 110, 124, 146));
    assert_eq!((barrel.at.x, barrel.at.y, barrel.stand.y), (112, 145, 148));
    assert!(hides(&scene, (110, 120), 144) && !hides(&scene, (110, 120), 145));
    assert_eq!(feet(&scene), Rect::new(100, 140, 124, 146));
    assert_eq!(scene.waypoints.len(), 4);
}

#[test]
fn a_layer_that_no_script_names_is_only_scenery() {
    let scene = scene(BARREL, &[]);
    assert!(scene.bands.is_none() && feet(&scene).is_empty());
    assert!(scene.bitmap.priority.iter().all(|&priority| priority == 0));
}

#[test]
fn what_is_flat_or_far_hides_and_stops_no_one() {
    let body = r##"<ellipse id="rug" cx="160" cy="150" rx="50" ry="14" fill="#a00"/>
        <rect id="door" x="20" y="55" width="22" height="45" fill="#a50"/>
        <rect id="flat-hatch" x="250" y="120" width="20" height="30" fill="#a50"/>"##;
    let scene = scene(
        body,
        &["sky", "ground", "rug", "door", "hatch"].map(|name| (name, Feature)),
    );
    assert!(scene.bitmap.priority.iter().all(|&priority| priority == 0));
    assert!(feet(&scene).is_empty());
    let sky = &scene.parts[0].shape;
    assert!(sky.contains(5, 99) && !sky.contains(5, 100) && !sky.contains(30, 70));
}

#[test]
fn a_table_stands_on_its_legs_and_an_arch_stays_open() {
    assert_eq!(
        feet(&scene(TABLE, &[("table", Feature)])),
        Rect::new(100, 142, 170, 154)
    );
    let arch = r##"<path id="arch" d="M100 80h70v70h-8v-55h-54v55h-8z" fill="#aaa"/>"##;
    let control = scene(arch, &[("arch", Feature)]).bitmap.control;
    assert_eq!(
        [104, 135, 166].map(|x| value(&control, x, 148)),
        [BLOCKED, 0, BLOCKED]
    );
}

#[test]
fn the_author_can_overrule_the_guesses() {
    let bench = r##"<rect id="solid-bench" x="100" y="130" width="60" height="12" fill="#a50"/>"##;
    assert!(hides(&scene(bench, &[("bench", Feature)]), (110, 135), 140));
    let foot = r#"x="104" y="144" width="2" height="2"/>"#;
    for body in [
        format!(r#"{BARREL}<rect id="blocked-barrel" {foot}"#),
        format!(
            r#"<g id="barrel">{}<rect id="blocked" {foot}</g>"#,
            BARREL.replace("barrel", "staves")
        ),
    ] {
        assert_eq!(
            feet(&scene(&body, &[("barrel", Feature)])),
            Rect::new(104, 144, 106, 146)
        );
    }
    let hung = scene(
        &BARREL.replace("barrel", "depth-y170-barrel"),
        &[("barrel", Feature)],
    );
    assert!(hides(&hung, (110, 120), 169) && feet(&hung).is_empty());
}

#[test]
fn more_things_than_bands_are_never_drawn_behind_someone_behind_them() {
    let post = |i: i16| {
        format!(
            r#"<rect id="p{i}" x="{}" y="70" width="8" height="{}"/>"#,
            i * 15,
            40 + i * 4
        )
    };
    let names: Vec<_> = (0..20).map(|i| format!("p{i}")).collect();
    let parts: Vec<_> = names.iter().map(|name| (name.as_str(), Feature)).collect();
    let scene = scene(&(0..20).map(post).collect::<String>(), &parts);
    for Point { x, y } in scene.parts.iter().map(|post| post.at) {
        assert!(!hides(&scene, (x, 80), y));
        for row in 98..y {
            assert!(hides(&scene, (x, 80), row) || value(&scene.bitmap.control, x, row) == BLOCKED);
        }
    }
}

#[test]
fn what_rests_on_a_table_has_its_depth() {
    let body = format!(
        r##"{TABLE}<rect id="vase" x="110" y="118" width="6" height="14" fill="#0aa"/>
        <rect id="lamp" x="140" y="120" width="7" height="12" fill="#ff5"/>"##
    );
    let scene = scene(
        &body,
        &[("table", Feature), ("vase", Feature), ("lamp", Cutout)],
    );
    assert!(hides(&scene, (112, 120), 150));
    assert_eq!(feet(&scene).top, 142);
    let lamp = &scene.parts[2];
    assert_eq!((lamp.at.x, lamp.at.y, lamp.z), (143, 153, 22));
    assert_eq!(lamp.cel.as_ref().unwrap().pixels, [14; 7 * 12]);
    assert_eq!(
        [125, 131].map(|y| value(&scene.bitmap.visual, 143, y)),
        [8, 6]
    );
}

#[test]
fn inkscape_labels_match_forgivingly_and_hidden_layers_are_hotspots() {
    let body = r##"<g id="layer2" inkscape:groupmode="layer" inkscape:label="Marks" style="display:none"
            transform="translate(10,100)">
          <rect id="rect7" inkscape:label="Tower door" style="fill:#f0f;opacity:0.3" width="9" height="40"/>
          <g id="g9" inkscape:label="From Kitchen" transform="matrix(2,0,0,2,100,40)"><circle r="2"/></g>
        </g>"##;
    let plain = scene("", &[]);
    let scene = scene(body, &[("towerDoor", Feature), ("from-kitchen", Arrival)]);
    assert!(scene.bitmap == plain.bitmap);
    assert_eq!(scene.parts[0].shape.bounds(), Rect::new(10, 100, 19, 140));
    assert_eq!(scene.parts[1].at, Point { x: 110, y: 140 });
}

#[test]
fn markers_never_show_and_an_exit_on_a_wall_can_be_reached() {
    let body = r##"<rect id="exit-attic" x="50" y="50" width="20" height="46" fill="#f55"/>
        <rect id="from-attic" x="58" y="98" width="4" height="3" fill="#f55"/>
        <rect id="zone-draught" x="200" y="120" width="9" height="9" fill="#f55"/>
        <rect id="puddle" x="250" y="120" width="9" height="9" fill="#5ff"/>"##;
    let scene = scene(
        body,
        &[
            ("exit-attic", Exit),
            ("from-attic", Arrival),
            ("draught", Zone),
            ("puddle", Zone),
        ],
    );
    assert!(!scene.bitmap.visual.contains(&12) && scene.bitmap.visual.contains(&11));
    let [exit, arrival, draught, _] = &scene.parts[..] else {
        panic!("{} parts", scene.parts.len());
    };
    assert!(exit.at.y >= 100 && exit.shape.contains(exit.at.x, exit.at.y));
    assert!(arrival.at.y < 110 && !exit.shape.contains(arrival.at.x, arrival.at.y));
    assert_eq!(draught.shape.area(), 81);
}

#[test]
fn a_file_of_its_own_is_drawn_unless_it_only_traces() {
    let barrel = |stripe: [u8; 4]| {
        png(move |x, y| match (x, y) {
            (100..124, 120) => stripe,
            (100..124, 110..146) => [170, 85, 0, 255],
            _ => [0; 4],
        })
    };
    let with = |file| {
        convert(
            &[("room.svg", svg("")), ("room.Barrel.png", file)],
            &[("barrel", Feature)],
        )
        .unwrap()
    };
    let (painted, traced) = (
        with(barrel([0, 0, 0, 255])),
        with(barrel([170, 85, 0, 255])),
    );
    assert_eq!(
        [&painted, &traced].map(|scene| value(&scene.bitmap.visual, 110, 130)),
        [6, 8]
    );
    let drawn = scene(BARREL, &[("barrel", Feature)]).bitmap;
    for other in [painted.bitmap, traced.bitmap] {
        assert!(other.priority == drawn.priority && other.control == drawn.control);
    }
}

#[test]
fn names_are_listed_as_scripts_may_use_them() {
    let body =
        r#"<defs><g id="template"/></defs><g id="depth-y150-beam"><path id="zone-2-mat"/></g>"#;
    let names = layer_names(&asset(&[
        ("a.svg", svg(body)),
        ("a.flat-rug.png", Vec::new()),
    ]));
    assert_eq!(
        names.unwrap(),
        ["sky", "ground", "beam", "mat", "flat-rug", "rug"]
    );
}

#[test]
fn bad_layers_are_refused_with_the_cause() {
    let high = |name: &str| format!(r#"<rect id="{name}" x="10" y="10" width="4" height="4"/>"#);
    let off_page = r#"<rect id="cat" x="400" width="9" height="9"/>"#;
    let a4 = r#"<svg xmlns="http://www.w3.org/2000/svg" width="210mm" height="297mm"/>"#;

    let no_floor = String::from_utf8(svg(""))
        .unwrap()
        .replace(r#"y="98""#, r#"y="298""#);
    let refused = |text: &str| {
        convert(&[("a.svg", text.into())], &[])
            .unwrap_err()
            .to_string()
    };
    for (message, expected) in [
        (
            refusal(r#"<g id="cat"/>"#, &[("cat", Cutout)]),
            "`cat` has no paint",
        ),
        (refusal(off_page, &[("cat", Feature)]), "`cat` has no paint"),
        (
            refusal(&high("start"), &[("start", Arrival)]),
            "`start` at 12,12 is not on the floor",
        ),
        (
            refusal(&high("exit-a"), &[("exit-a", Exit)]),
            "no one can reach `exit-a`",
        ),
        (refusal("", &[("sky", Zone); 129]), "129 of its layers"),
        (refused(a4), "Document Properties"),
        (refused(&no_floor), "`walkable` has no paint"),
    ] {
        assert!(message.contains(expected), "{message}");
    }
}

#[test]
fn a_file_as_inkscape_saves_it_gives_the_same_as_a_plain_one() {
    let saved = r##"<?xml version="1.0" encoding="UTF-8" standalone="no"?>
<!-- Created with Inkscape (http://www.inkscape.org/) -->
<svg width="84.666664mm" height="50.270832mm" viewBox="0 0 84.666664 50.270832" version="1.1" id="svg5"
   sodipodi:docname="room.svg" xmlns:inkscape="http://www.inkscape.org/namespaces/inkscape"
   xmlns:sodipodi="http://sodipodi.sourceforge.net/DTD/sodipodi-0.dtd" xmlns="http://www.w3.org/2000/svg">
  <sodipodi:namedview id="namedview7" inkscape:document-units="mm" inkscape:current-layer="layer3">
    <sodipodi:guide position="1,2" id="guide1" inkscape:label="walkable"/>
  </sodipodi:namedview>
  <defs id="defs2"/>
  <g inkscape:label="Layer 1" inkscape:groupmode="layer" id="layer1" sodipodi:insensitive="true"
     transform="matrix(0.26458333,0,0,0.26458333,-2.6458333,0)">
    <rect style="fill:#0000aa;stroke-width:0.264583" id="rect1" x="10" width="320" height="190"/>
    <rect style="fill:#555555" id="rect2" x="10" y="100" width="320" height="90"/>
    <g inkscape:groupmode="layer" id="layer2" inkscape:label="Barrel" style="display:inline">
      <rect style="fill:#aa5500;fill-opacity:1" id="rect3" x="110" y="110" width="24" height="36"/>
    </g>
    <g inkscape:groupmode="layer" id="layer4" inkscape:label="Oil lamp" style="display:inline;opacity:1">
      <rect style="fill:#ffff55" id="rect5" x="210" y="150" width="6" height="9"/>
    </g>
  </g>
  <g inkscape:groupmode="layer" id="layer3" inkscape:label="Walkable" style="display:inline;opacity:0.35">
    <rect style="fill:#00ff00" id="rect4" y="25.929167" width="84.666664" height="24.341665"/>
  </g>
</svg>"##;
    let parts = [("barrel", Feature), ("oilLamp", Cutout)];
    let text = format!("\u{feff}{}", saved.replace('\n', "\r\n"));
    let saved = convert(&[("room.svg", text.into())], &parts).unwrap();
    let lamp = r##"<rect id="oil-lamp" x="200" y="150" width="6" height="9" fill="#ff5"/>"##;
    let plain = scene(&format!("{BARREL}{lamp}"), &parts);
    assert!(saved.bitmap == plain.bitmap && !saved.bitmap.visual.contains(&14));
    assert_eq!(saved.parts[1].cel, plain.parts[1].cel);
}

#[test]
fn the_foreground_hides_even_where_the_floor_goes_round_it() {
    let rocks = r##"<rect id="rocks" y="160" width="60" height="30" fill="#000"/></svg>"##;
    let text = String::from_utf8(svg("")).unwrap().replace("</svg>", rocks);
    let text = text.replace(r#"height="92""#, r#"height="63""#);
    let scene = convert(&[("room.svg", text.into())], &[("rocks", Feature)]).unwrap();
    assert!(hides(&scene, (30, 160), 160));
}
