//! Games, scripts and art of any size.

use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};

use tempfile::TempDir;
use underbits::gfx::palette::EGA;
use underbits::project::bundled;

pub const ROOMS: [usize; 2] = [14, 140];
const THINGS: usize = 20;
const SHAPES: usize = 1000;

/// The starter game, with more rooms. It starts in the first of those.
pub struct Project {
    folder: TempDir,
    rooms: usize,
}

impl Project {
    pub fn new(rooms: usize) -> Project {
        let folder = tempfile::tempdir().unwrap();
        let write = |path: &str, bytes: &[u8]| {
            let path = folder.path().join(path);
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        };
        for file in bundled::starter("sci0", "game").files() {
            write(file.path(), file.bytes());
        }
        write("game.toml", b"title = \"Rooms\"\nfirst_room = \"room0\"\n");
        for room in 0..rooms {
            let (script, picture) = (room_script((room, 0)), room_picture((room, 0)));
            write(&format!("rooms/room{room}.sc"), script.as_bytes());
            write(&format!("art/room{room}.svg"), picture.as_bytes());
        }
        Project { folder, rooms }
    }

    pub fn name(&self) -> String {
        format!("{} rooms", self.rooms)
    }

    pub fn folder(&self) -> &Path {
        self.folder.path()
    }

    /// Of the first room.
    pub fn script(&self) -> PathBuf {
        self.folder().join("rooms/room0.sc")
    }

    pub fn picture(&self) -> PathBuf {
        self.folder().join("art/room0.svg")
    }
}

/// A different word for each number.
pub fn word(number: usize) -> String {
    let syllables = ["ba", "de", "fi", "go", "ku", "la", "me", "ni", "po", "tu"];
    let digits = format!("{number:04}").into_bytes();
    String::from_iter(
        digits
            .iter()
            .map(|digit| syllables[usize::from(digit - b'0')]),
    )
}

fn things(room: usize) -> impl Iterator<Item = String> {
    (0..THINGS).map(move |thing| word(room * THINGS + thing))
}

/// About as long as a room of The Lamplighter. Each `version` differs a little.
pub fn room_script((room, version): (usize, usize)) -> String {
    let west = room.saturating_sub(1);
    let mut script = format!(
        "(instance room{room} of Room
  (properties west room{west} look \"This is room {room}, at its {version}th telling.\"))\n"
    );
    for thing in things(room) {
        let _ = write!(
            script,
            "
; It answers in each of the usual ways.
(instance {thing} of Feature
  (properties words \"old {thing}, heap\"
    look \"The {thing} has stood here for as long as anyone can remember, and looks it.\")
  (on push pull when (> (ego x?) 100) \"The {thing} will not move from this side.\")
  (on take
    (await (ego setMotion: MoveTo 160 150))
    (wait 2 cycles)
    (once tried{thing} (Print \"You heave at the {thing}.\") else (Print \"Not again.\"))))\n"
        );
    }
    script
}

pub fn room_picture((room, version): (usize, usize)) -> String {
    picture(things(room).collect(), SHAPES, room + version)
}

/// Each layer is a heap of small shapes, in a place of its own.
pub fn picture(layers: Vec<String>, shapes: usize, seed: usize) -> String {
    let mut svg = String::from(
        r##"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">
<rect width="320" height="190" fill="#00aa00"/>"##,
    );
    for (layer, name) in layers.iter().enumerate() {
        let _ = write!(svg, r#"<g id="{name}">"#);
        let (left, top) = (layer % 10 * 30, 10 + layer / 10 * 50 % 160);
        for shape in (layer..shapes).step_by(layers.len()) {
            let mixed = (shape + seed) * 7919;
            let (x, y) = (left + mixed % 19, top + mixed % 17);
            let [red, green, blue] = EGA[mixed % 13];
            let fill = format!("#{red:02x}{green:02x}{blue:02x}");
            let _ = writeln!(
                svg,
                r#"<path d="M{x} {y}l9 2-1 5-6 3-3-4z" fill="{fill}"/>"#
            );
        }
        svg += "</g>";
    }
    svg + "</svg>"
}

/// A PNG with rows of eight cels, each 18 by 39.
pub fn sheet(cels: usize) -> Vec<u8> {
    let (width, height) = (8 * 18, cels / 8 * 39);
    let pixel = |at: usize| {
        let (x, y) = (at % width, at / width);
        let [red, green, blue] = EGA[(x / 6 + y / 3) % 15];
        [red, green, blue, if x % 18 < 3 { 0 } else { u8::MAX }]
    };
    let pixels = Vec::from_iter((0..width * height).flat_map(pixel));
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, width as u32, height as u32);
    encoder.set_color(png::ColorType::Rgba);
    let mut writer = encoder.write_header().unwrap();
    writer.write_image_data(&pixels).unwrap();
    writer.finish().unwrap();
    bytes
}

pub fn long_script(procedures: usize) -> String {
    let procedure = |own: usize| {
        let next = (own + 1) % procedures;
        format!(
            "(procedure (p{own} a)\n  (if (> a {own}) (return (p{next} (- a 1))))\n  (return a))\n"
        )
    };
    "(procedure (main))\n".to_owned() + &String::from_iter((0..procedures).map(procedure))
}
