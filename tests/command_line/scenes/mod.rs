//! L# cut-scenes. Each test's project and play file stay in `target/tmp/scenes`, where another
//! interpreter can be given them.

mod bad_input;
mod drawing;
mod game;
mod language;
mod waiting;

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use underbits::gfx::palette::EGA;
use underbits::project::SourceFile;
use underbits::project::art::raster;
use underbits::resource::Edition;

use crate::sandbox::Outcome;

const BLACK: u8 = 0;
const BLUE: u8 = 1;
/// The room's picture.
const GREEN: u8 = 2;
const RED: u8 = 4;
const WHITE: u8 = 15;

const MAIN: &str = r#"
(flags opened coins)
(global start)
(instance theatre of Game)
(procedure (Say text) (Trace "%s" text))
(procedure (Count number) (Trace "%d" number))
(procedure (Lap) (Trace "%d" (- (GetTime) start)) (Start))
(procedure (Start) (= start (GetTime)))
(procedure (Resume) (curScene cue:))
"#;

const ROOM: &str = r#"
(instance yard of Room
  (properties picture (pic yard) hasEgo FALSE)
  (method (init)
    (super init:)
    (sequence
      (await (PlayScene (scene play)))
      (Trace "end"))))
"#;

/// Loads `red` and `blue`, which are 20 by 10.
const IMAGES: &str = "Load.img(red,red.svg);Load.img(blue,blue.svg);";

fn svg(width: u32, height: u32, colour: &str) -> String {
    let size = format!(r#"width="{width}" height="{height}""#);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" {size}><rect {size} fill="{colour}"/></svg>"#
    )
}

/// A project whose room plays `scenes/play.ls`.
struct Theatre(PathBuf);

impl Theatre {
    fn new(scene: &str) -> Theatre {
        let test = std::thread::current().name().unwrap().replace("::", "-");
        let theatre = Theatre(
            Path::new(env!("CARGO_TARGET_TMPDIR"))
                .join("scenes")
                .join(test),
        );
        let _ = fs::remove_dir_all(&theatre.0);
        theatre
            .settings("")
            .file("main.sc", MAIN)
            .file("yard.sc", ROOM)
            .file("art/yard.svg", svg(320, 190, "#00aa00"))
            .file("scenes/red.svg", svg(20, 10, "#aa0000"))
            .file("scenes/blue.svg", svg(20, 10, "#0000aa"))
            .file("scenes/play.ls", scene)
    }

    fn with_images(scene: &str) -> Theatre {
        Theatre::new(&format!("{IMAGES}{scene}"))
    }

    fn settings(self, scenes: &str) -> Theatre {
        self.file(
            "game.toml",
            format!("title = \"T\"\nfirst_room = \"yard\"\n[scenes]\n{scenes}"),
        )
    }

    fn file(self, path: &str, contents: impl AsRef<[u8]>) -> Theatre {
        let path = self.0.join(path);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, contents).unwrap();
        self
    }

    fn run(&self, arguments: &str) -> Outcome {
        let mut command = Command::new(env!("CARGO_BIN_EXE_underbits"));
        command
            .args(arguments.split_whitespace())
            .current_dir(&self.0);
        command.into()
    }

    /// Plays as strictly as `underbits test` does. Commas part the play file's lines.
    fn try_play(&self, play: &str) -> Outcome {
        fs::create_dir_all(self.0.join("tests")).unwrap();
        fs::write(self.0.join("tests/play.play"), play.replace(", ", "\n")).unwrap();
        self.run("test --out .shots")
    }

    /// What the game traced, with `|` between the lines.
    #[track_caller]
    fn play(&self, play: &str) -> String {
        let outcome = self.try_play(play);
        assert_eq!(
            outcome.status,
            Some(0),
            "{}{}",
            outcome.stdout,
            outcome.stderr
        );
        let lines = outcome
            .stdout
            .lines()
            .take_while(|line| !line.starts_with("ok      play"));
        Vec::from_iter(lines).join("|")
    }

    #[track_caller]
    fn warnings(&self) -> String {
        let outcome = self.run("check");
        assert_eq!(outcome.status, Some(0), "{}", outcome.stderr);
        outcome.stderr
    }

    fn shot(&self, name: &str) -> Shot {
        let files = walkdir::WalkDir::new(self.0.join(".shots"))
            .into_iter()
            .flatten();
        let mut paths = files.map(|entry| entry.path().to_owned());
        let path = paths
            .find(|path| path.ends_with(format!("{name}.png")))
            .unwrap();
        let image = raster::open(&SourceFile::read(&path).unwrap(), Edition::Late).unwrap();
        let colour =
            |pixel: &[u8; 4]| EGA.iter().position(|rgb| pixel.starts_with(rgb)).unwrap() as u8;
        Shot(image.pixels[10 * 320..].iter().map(colour).collect())
    }

    /// The screen once the scene has come to a wait.
    #[track_caller]
    fn still(&self) -> Shot {
        self.play("wait 20, shot still");
        self.shot("still")
    }
}

/// The colours below the status line.
#[derive(PartialEq)]
struct Shot(Vec<u8>);

impl Shot {
    fn at(&self, x: usize, y: usize) -> u8 {
        self.0[y * 320 + x]
    }

    fn count(&self, colour: u8) -> usize {
        self.0.iter().filter(|&&pixel| pixel == colour).count()
    }

    /// The left, top, width and height of all that has this colour.
    fn bounds(&self, colour: u8) -> [usize; 4] {
        let places = || (0..self.0.len()).filter(|&at| self.0[at] == colour);
        let span = |axis: fn(usize) -> usize| {
            let least = places().map(axis).min().unwrap_or(0);
            (
                least,
                places().map(axis).max().map_or(0, |most| most + 1 - least),
            )
        };
        let ((left, width), (top, height)) = (span(|at| at % 320), span(|at| at / 320));
        [left, top, width, height]
    }
}

/// What a scene that needs no player traces, before the room is cued.
#[track_caller]
fn said(scene: &str) -> String {
    let all = Theatre::new(scene).play("until control");
    all.strip_suffix("end")
        .unwrap()
        .trim_end_matches('|')
        .into()
}
