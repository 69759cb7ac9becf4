//! Cycles, lightings and fades as a game for sci11 shows them. Each project stays in
//! `target/tmp/colours`, where another interpreter can be given it.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

use underbits::project::SourceFile;
use underbits::project::art::raster;
use underbits::resource::Edition;

use crate::sandbox::Outcome;

const GROUND: [u8; 3] = [200, 160, 120];
const DUSK: [u8; 3] = [100, 40, 60];
const SKY: [u8; 3] = [40, 120, 240];

fn svg(body: &str) -> String {
    format!(r#"<svg xmlns="http://www.w3.org/2000/svg" width="320" height="190">{body}</svg>"#)
}

fn rect(left: usize, width: usize, [red, green, blue]: [u8; 3]) -> String {
    format!(r#"<rect x="{left}" width="{width}" height="190" fill="rgb({red},{green},{blue})"/>"#)
}

struct Yard(PathBuf);

impl Yard {
    /// `arrival` is the steps of a sequence.
    fn new(arrival: &str, things: &str) -> Yard {
        let test = std::thread::current().name().unwrap().replace("::", "/");
        let yard = Yard(Path::new(env!("CARGO_TARGET_TMPDIR")).join(test));
        let _ = fs::remove_dir_all(&yard.0);
        let script = format!(
            "{things}
            (instance yard of Room (properties hasEgo FALSE style STYLE_AT_ONCE) (on arrive {arrival}))"
        );
        yard.file(
            "game.toml",
            "title = \"T\"\ntarget = \"sci11\"\nfirst_room = \"yard\"",
        )
        .file("main.sc", "(flags isLate) (instance it of Game)")
        .file("yard.sc", &script)
        .file("art/yard.svg", &svg(&rect(0, 320, GROUND)))
    }

    fn with_dusk(self) -> Yard {
        self.file("art/yard.light-dusk.svg", &svg(&rect(0, 320, DUSK)))
    }

    fn file(self, path: &str, text: &str) -> Yard {
        fs::create_dir_all(self.0.join(path).parent().unwrap()).unwrap();
        fs::write(self.0.join(path), text).unwrap();
        self
    }

    /// Takes a shot after each of the commands, and gives the start of a row from each.
    fn rows(self, commands: &[&str]) -> Vec<[[u8; 3]; 4]> {
        let lines = commands.iter().enumerate();
        let play = String::from_iter(lines.map(|(at, line)| format!("{line}\nshot s{at}\n")));
        let yard = self.file("tests/play.play", &play);
        let mut command = Command::new(env!("CARGO_BIN_EXE_underbits"));
        let arguments = "run . --headless --play tests/play.play --out .shots";
        command.args(arguments.split(' ')).current_dir(&yard.0);
        let outcome = Outcome::from(command);
        assert_eq!(outcome.stderr, "");
        outcome.succeeds();
        let row = |at: usize| {
            let file = SourceFile::read(&yard.0.join(format!(".shots/s{at}.png"))).unwrap();
            let image = raster::open(&file, Edition::Sci11).unwrap();
            std::array::from_fn(|x| image.colour(x, 100).unwrap())
        };
        (0..commands.len()).map(row).collect()
    }
}

/// A true fade has one colour, where a dither would have both.
#[track_caller]
fn assert_between(row: [[u8; 3]; 4], from: [u8; 3], to: [u8; 3]) {
    assert_eq!(row, [row[0]; 4]);
    let is_within =
        |it: usize| (from[it].min(to[it]) + 1..from[it].max(to[it])).contains(&row[0][it]);
    assert!((0..3).all(is_within), "{row:?}");
}

#[test]
fn a_lighting_fades_in_and_out_and_cues() {
    let steps = "(await (dusk fadeIn: 2)) (wait 2 seconds) (await (dusk fadeOut: 1))";
    let yard = Yard::new(steps, "(instance dusk of Lighting)").with_dusk();
    let rows = yard.rows(&["wait 60", "wait 120", "wait 110", "wait 90"]);
    assert_between(rows[0], GROUND, DUSK);
    assert_between(rows[2], GROUND, DUSK);
    assert_eq!([rows[1], rows[3]], [[DUSK; 4], [GROUND; 4]]);
}

#[test]
fn a_lighting_follows_its_flag_and_outlasts_a_restore() {
    let things = "(instance dusk of Lighting (properties seconds 1) (when isLate))";
    let yard = Yard::new("(wait 1 second) (= isLate TRUE)", things).with_dusk();
    let saving = "key f5\nwait 30\ntype a\nkey enter\nwait 30\nkey f7\nwait 30\nkey enter\nwait 30";
    let rows = yard.rows(&["wait 30", "wait 150", saving]);
    assert_eq!(rows, [[GROUND; 4], [DUSK; 4], [DUSK; 4]]);
}

#[test]
fn colours_flow_towards_the_light_end_also_through_a_fade() {
    let ramp = [60, 120, 180, 240].map(|blue| [10, 20, blue]);
    let water = String::from_iter((0..4).map(|x| rect(x, 1, ramp[x])));
    let things =
        "(instance dusk of Lighting) (instance water of ColourCycle (properties speed 12))";
    let yard = Yard::new("(wait 1 second) (dusk fadeIn: 3)", things).with_dusk();
    let yard = yard.file("art/yard.cycle-water.svg", &svg(&water));
    let mut commands = ["wait 12"; 24];
    commands[0] = "wait 15";
    let rows = yard.rows(&commands);
    let lightest = |row: &[[u8; 3]; 4]| (0..4).max_by_key(|&x| row[x][2]).unwrap();
    assert!(
        rows.windows(2)
            .all(|pair| lightest(&pair[1]) == (lightest(&pair[0]) + 1) % 4),
        "{rows:?}"
    );
    assert!(rows[0].contains(&ramp[3]) && !rows[23].contains(&ramp[3]));
}

#[test]
fn masks_that_do_not_fit_beside_the_colours_are_drawn_too() {
    let stripes = String::from_iter((0..320).map(|x| rect(x, 1, [(x % 2 * 99) as u8; 3])));
    let walls = String::from_iter((0..8).map(|x| rect(10 + 2 * x, 1, SKY)));
    let steps = "(if (and (== (OnControl CONTROL_PLANE 24 189) ON_WHITE)
        (== (OnControl CONTROL_PLANE 23 189) ON_BLACK)) (curRoom drawPic: (pic proof)))";
    let yard = Yard::new(steps, "")
        .file(
            "art/yard.svg",
            &svg(&format!(r#"{stripes}<g id="blocked">{walls}</g>"#)),
        )
        .file("art/proof.svg", &svg(&rect(0, 320, SKY)));
    assert_eq!(yard.rows(&["wait 30"]), [[SKY; 4]]);
}

#[test]
fn a_scene_fades_through_black_and_gives_the_room_its_light_back() {
    let scene = "Load.img(night,black.svg);Load.img(sky,sky.svg);
        Img.add(-,veil,night,0,0,320,190,0);Img.transition(veil,{alpha:1},1,None.easeIn);
        Img.add(-,view,sky,0,0,320,190,0);Img.transition(view,{alpha:1},1,None.easeIn);
        Wait.time(10);";
    let steps = "(dusk fadeIn: 0) (await (PlayScene (scene show)))";
    let yard = (Yard::new(steps, "(instance dusk of Lighting)").with_dusk())
        .file("scenes/show.ls", scene)
        .file("scenes/black.svg", &svg(&rect(0, 320, [0; 3])))
        .file("scenes/sky.svg", &svg(&rect(0, 320, SKY)));
    let rows = yard.rows(&["wait 35", "wait 60", "wait 60", "wait 90"]);
    assert_between(rows[0], DUSK, [0; 3]);
    assert_between(rows[1], [0; 3], SKY);
    assert_eq!(rows[2..], [[SKY; 4], [DUSK; 4]]);
}
