//! Runs each script in `tests/library`, and each project there, which its `main.sc` describes.
//!
//! Comments say what is done and what must happen:
//!
//! - `; expect: TEXT` is the next line that Trace writes. In it, `{shown X Y}` or
//!   `{shown LEFT TOP RIGHT BOTTOM}` has become the colours there when the game next slept,
//!   since a script cannot read the screen.
//! - `; message: TEXT | TEXT` is the next window to open. Without any, windows are not checked.
//! - `; input: COMMAND` is the next line of a play file.
//!
//! What is written for sci0 runs for sci11 too, unless it says `; sci0 only: WHY`. A comment that
//! starts `; sci0 ` or `; sci11 `, as in `; sci0 expect: TEXT`, counts for that target alone.

#[path = "support/expectations.rs"]
mod expectations;

use std::collections::{BTreeSet, VecDeque};
use std::fs;
use std::path::{Path, PathBuf};

use libtest_mimic::{Arguments, Failed, Trial};
use underbits::author::{Command, PlayFile, due};
use underbits::gfx::Rect;
use underbits::host::{Input, MemoryStorage, Millis};
use underbits::lang::Source;
use underbits::machine::{Machine, Options, Status};
use underbits::project::{self, Game};

use expectations::compare;

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/tests/library");
const SCI11: &str = "target = \"sci11\"";
const MAX_STEPS: usize = 1_000_000;
const SCORE: u16 = 15;
const STATUS_LINE_HEIGHT: i16 = 10;
const COLOURS: [&str; 16] = [
    "black",
    "blue",
    "green",
    "cyan",
    "red",
    "magenta",
    "brown",
    "grey",
    "dark grey",
    "light blue",
    "light green",
    "light cyan",
    "light red",
    "light magenta",
    "yellow",
    "white",
];

fn main() {
    let mut trials = vec![Trial::test(
        "changing_rooms_takes_no_memory",
        changing_rooms_takes_no_memory,
    )];
    let entries = fs::read_dir(FOLDER)
        .unwrap()
        .map(|entry| entry.unwrap().path());
    for path in entries.collect::<BTreeSet<PathBuf>>() {
        let script = if path.is_dir() {
            path.join("main.sc")
        } else {
            path.clone()
        };
        if script.is_file()
            && script
                .extension()
                .is_some_and(|extension| extension == "sc")
        {
            let name = path.file_stem().unwrap().to_string_lossy().into_owned();
            let text = fs::read_to_string(&script).unwrap();
            let is_sci11 = text.contains(SCI11)
                || fs::read_to_string(path.join("game.toml"))
                    .is_ok_and(|toml| toml.contains(SCI11));
            if !is_sci11 && !text.contains("; sci0 only: ") {
                let (path, text) = (path.clone(), text.replace("; sci11 ", "; "));
                let name = format!("{name}_in_sci11");
                trials.push(Trial::test(name, move || check_as_sci11(&path, &text)));
            }
            let text = text.replace("; sci0 ", "; ");
            trials.push(Trial::test(name, move || check(&path, &text)));
        }
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit();
}

/// Checks a copy in which only the target is changed.
fn check_as_sci11(game: &Path, text: &str) -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let copy = folder.path().join(game.file_name().unwrap());
    if game.is_dir() {
        copy_folder(game, &copy)?;
        let manifest = fs::read_to_string(game.join("game.toml"))?;
        let kept = manifest.lines().filter(|line| !line.starts_with("target"));
        let lines = Vec::from_iter([SCI11].into_iter().chain(kept));
        fs::write(copy.join("game.toml"), lines.join("\n"))?;
    } else {
        for shared in ["art", "music"] {
            copy_folder(&game.with_file_name(shared), &folder.path().join(shared))?;
        }
        fs::copy(
            game.with_file_name("words.txt"),
            copy.with_file_name("words.txt"),
        )?;
        fs::write(&copy, format!("{text}\n; {SCI11}\n"))?;
    }
    check(&copy, text)
}

fn copy_folder(from: &Path, to: &Path) -> std::io::Result<()> {
    fs::create_dir(to)?;
    for entry in fs::read_dir(from)? {
        let entry = entry?;
        let (path, copy) = (entry.path(), to.join(entry.file_name()));
        match path.is_dir() {
            true => copy_folder(&path, &copy)?,
            false => drop(fs::copy(path, copy)?),
        }
    }
    Ok(())
}

fn check(game: &Path, text: &str) -> Result<(), Failed> {
    let game = project::open(game)?;
    if let Some(warning) = game.warnings.first() {
        return Err(warning.into());
    }
    assert!(text.contains("; expect: "), "the test expects nothing");
    let seen = play(&game, inputs_of(text))?;
    compare(text, "; expect: ", seen.lines.iter().map(String::as_str))?;
    if text.contains("; message: ") {
        compare(
            text,
            "; message: ",
            seen.messages.iter().map(String::as_str),
        )?;
    }
    Ok(())
}

fn inputs_of(script: &str) -> VecDeque<(Millis, Input)> {
    let lines = script
        .lines()
        .filter_map(|line| line.split_once("; input: "));
    let play_file = Vec::from_iter(lines.map(|(_, command)| command)).join("\n");
    let mut inputs = VecDeque::new();
    let mut tick = 0;
    for step in PlayFile::parse(Source::game("input", play_file))
        .unwrap()
        .steps
    {
        match step.command {
            Command::Wait(ticks) => tick += ticks,
            Command::Act(action) => {
                inputs.extend(action.inputs().into_iter().map(|input| (due(tick), input)))
            }
            other => panic!("{other:?} is neither a wait nor an input"),
        }
    }
    inputs
}

#[derive(Default)]
struct Seen {
    lines: Vec<String>,
    messages: Vec<String>,
}

fn strict_machine(game: &Game) -> Result<Machine, Failed> {
    let options = Options {
        strict: true,
        ..Options::default()
    };
    Ok(Machine::new(game.resources.clone(), options)?)
}

fn play(game: &Game, mut inputs: VecDeque<(Millis, Input)>) -> Result<Seen, Failed> {
    let mut machine = strict_machine(game)?;
    let mut storage = MemoryStorage::default();
    let mut seen = Seen::default();
    let mut heading = None;
    for _ in 0..MAX_STEPS {
        let status = machine.step(&mut storage)?;
        if let Some(slip) = machine.take_slips().pop() {
            return Err(slip.into());
        }
        let trace = String::from_utf8(storage.files.remove("trace.txt").unwrap_or_default())?;
        seen.lines
            .extend(trace.lines().map(|line| with_colours(line, &machine)));
        let texts = machine.graphics().shown_text();
        if !texts.is_empty() && texts.first() != heading.as_ref() {
            seen.messages.push(texts.join(" | "));
        }
        heading = texts.into_iter().next();
        if matches!(status, Status::Quit) {
            return Ok(seen);
        }
        while let Some((at, input)) = inputs.pop_front_if(|(at, _)| *at < machine.now()) {
            machine.push_input(at, input);
        }
    }
    Err(format!(
        "it did not end; it wrote {:?} and showed {:?}",
        seen.lines, seen.messages
    )
    .into())
}

fn with_colours(line: &str, machine: &Machine) -> String {
    let Some((before, rest)) = line.split_once("{shown ") else {
        return line.to_owned();
    };
    let (place, after) = rest.split_once('}').unwrap();
    let numbers: Vec<i16> = place
        .split(' ')
        .map(|number| number.parse().unwrap())
        .collect();
    let [left, top, right, bottom] = match numbers[..] {
        [x, y] => [x, y, x + 1, y + 1],
        _ => numbers.try_into().unwrap(),
    };
    let (top, bottom) = (top + STATUS_LINE_HEIGHT, bottom + STATUS_LINE_HEIGHT);
    let rows = machine.graphics().screen.shown.rows(Rect {
        left,
        top,
        right,
        bottom,
    });
    let colours: BTreeSet<&str> = rows
        .flatten()
        .map(|&pixel| match pixel {
            u8::MAX => "white",
            _ => COLOURS.get(usize::from(pixel)).unwrap_or(&"no EGA colour"),
        })
        .collect();
    let colours = Vec::from_iter(colours).join(" and ");
    format!("{before}{colours}{}", with_colours(after, machine))
}

/// Two rooms hand over to each other in every cycle. Each leaves a full cast behind, and a helper
/// script that nothing unloads.
fn changing_rooms_takes_no_memory() -> Result<(), Failed> {
    let folder = tempfile::tempdir()?;
    let write = |name: &str, text: &str| fs::write(folder.path().join(name), text);
    write(
        "game.toml",
        "title = 'Doors'\ntarget = 'sci0'\nfirst_room = 'east'",
    )?;
    write("main.sc", "(instance doors of Game)")?;
    write("helper.sc", "(procedure (Furnish)
        ((View new:) posn: 50 50, init:)
        ((View new:) posn: 70 50, addToPic:)
        ((Feature new:) init:)
        ((Actor new:) posn: 90 50, init:, setCycle: Walk, setMotion: MoveTo 0 0, setScript: Script))")?;
    for (here, there) in [("east", "west"), ("west", "east")] {
        let room = format!(
            "(instance {here} of Room
            (method (init) (Furnish) (++ score) (Timer setReal: self 100))
            (method (doit) (self newRoom: (room {there}))))"
        );
        write(&format!("{here}.sc"), &room)?;
    }
    let mut machine = strict_machine(&project::open(folder.path())?)?;
    // The collector runs now and then, so the size rises and falls. Its peak must not rise.
    let mut peak_until = |visits: i16| -> Result<usize, Failed> {
        let mut peak = 0;
        while machine.global(SCORE).int() < visits {
            machine.step(&mut MemoryStorage::default())?;
            if machine.global(SCORE).int() % 50 == 0 {
                peak = peak.max(machine.to_bytes().len());
            }
        }
        Ok(peak)
    };
    let (early, late) = (peak_until(5_000)?, peak_until(20_000)?);
    assert!(late <= early + early / 10, "{early} bytes grew to {late}");
    Ok(())
}
