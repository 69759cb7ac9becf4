//! `underbits explore`

use std::fmt::Write as _;
use std::fs::{self, File};
use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::Duration;

use super::error::{CommandError, report};
use super::play::Play;
use crate::author::explore::{Budget, ExploreError, Finding, Plan, Report, Trouble, explore};
use crate::author::{OutputError, Progress, TICKS_PER_SECOND, print};
use crate::project::Location;

/// How many unreached handlers are listed without `--all`.
const SHORT_LIST: usize = 20;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(default_value = ".", help = super::help::GAME)]
    game: PathBuf,
    /// Stop after about this many moves
    #[arg(long, value_name = "N", default_value_t = 50_000)]
    moves: u64,
    /// Stop after about this long instead
    #[arg(long, value_name = "N", conflicts_with = "moves")]
    seconds: Option<u64>,
    /// The seed for the choice of moves
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// Follow this play file first, and explore from all along it
    #[arg(long, value_name = "FILE")]
    play: Option<PathBuf>,
    /// Start in this room: its name in a project, otherwise its number
    #[arg(long)]
    room: Option<String>,
    /// Write the play files here [default: in a new temporary folder]
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    /// List every handler that was not reached
    #[arg(long)]
    all: bool,
    /// Use this many threads, which changes nothing in the report [default: one for each core]
    #[arg(long, value_name = "N")]
    threads: Option<NonZeroUsize>,
}

pub fn run(arguments: &Arguments) -> Result<(), CommandError> {
    let location = Location::find(&arguments.game)?;
    let guide = arguments.play.as_deref().map(Play::read).transpose()?;
    let game = Progress::during("Opening", || location.open(arguments.room.as_deref()))?;
    report(&game.warnings);
    // A folder that cannot be written is better known before the work than after.
    if let Some(out) = &arguments.out {
        (fs::create_dir_all(out).and_then(|()| tempfile::tempfile_in(out)))
            .map_err(OutputError::at(out))?;
    }
    let cores = || std::thread::available_parallelism().unwrap_or(NonZeroUsize::MIN);
    let time = |seconds| Budget::Time(Duration::from_secs(seconds));
    let plan = Plan {
        seed: arguments.seed,
        budget: arguments
            .seconds
            .map_or(Budget::Moves(arguments.moves), time),
        threads: arguments.threads.unwrap_or_else(cores),
        guide: guide.as_ref().map(|guide| &guide.file),
    };
    let report = explore(&game, &plan).map_err(|error| match error {
        ExploreError::Start(fault) => CommandError::fault(fault),
        ExploreError::Guide(problem) => vec![*problem].into(),
    })?;
    if !report.findings.is_empty() {
        let temporary = || Ok(tempfile::TempDir::with_prefix("underbits-explore-")?.keep());
        let out = (arguments.out.clone().map_or_else(temporary, Ok))
            .map_err(OutputError::at(&std::env::temp_dir()))?;
        for finding in &report.findings {
            tell(finding, &out, arguments)?;
        }
    }
    for (fault, room) in &report.unproven {
        print(format_args!(
            "fault in room {room}: {fault}\n  No play file was found that shows it again.\n\n"
        ))?;
    }
    print(summary(&report, arguments))?;
    match report.findings.len() + report.unproven.len() {
        0 => Ok(()),
        1 => Err(CommandError::fault("1 problem was found")),
        count => Err(CommandError::fault(format!("{count} problems were found"))),
    }
}

fn tell(finding: &Finding, out: &Path, arguments: &Arguments) -> Result<(), OutputError> {
    let Finding { trouble, room, .. } = finding;
    let what = match trouble {
        Trouble::Fault(fault) => fault.to_string(),
        Trouble::Hang(None) => "the player never gets control back".into(),
        Trouble::Hang(Some(place)) => {
            format!("the player never gets control back\n  after {place}")
        }
        Trouble::Stuck { x, y } => format!("the ego cannot get away from {x} {y}"),
    };
    let heading = format!("{} in room {room}: {what}", trouble.kind());
    let remarks = heading.lines().take(2).map(|line| format!("# {line}\n"));
    let text = format!(
        "{}\n{}\n",
        String::from_iter(remarks),
        finding.lines.join("\n")
    );
    let path = keep(out, &format!("{}-{room}", trouble.kind()), &text)?;
    let room = (arguments.room.as_ref()).map_or(String::new(), |room| format!(" --room {room}"));
    let strict = if finding.needs_strictness {
        " --strict"
    } else {
        ""
    };
    let [game, path] = [&arguments.game, &path].map(|path| quoted(path));
    print(format_args!(
        "{heading}\n  underbits run {game}{room} --headless{strict} --play {path}\n\n"
    ))
}

/// Writes a file under the first name that is free, or that has the same text already.
fn keep(folder: &Path, name: &str, text: &str) -> Result<PathBuf, OutputError> {
    let mut path = folder.join(format!("{name}.play"));
    for number in 2.. {
        match File::create_new(&path).and_then(|mut file| file.write_all(text.as_bytes())) {
            Ok(()) => break,
            Err(error) if error.kind() != io::ErrorKind::AlreadyExists => {
                return Err(OutputError::at(&path)(error));
            }
            Err(_) if path.is_file() && fs::read(&path).is_ok_and(|old| old == text.as_bytes()) => {
                break;
            }
            Err(_) => path = folder.join(format!("{name}-{number}.play")),
        }
    }
    Ok(path)
}

fn quoted(path: &Path) -> String {
    let text = path.display().to_string();
    if text.contains(char::is_whitespace) {
        format!("\"{text}\"")
    } else {
        text
    }
}

fn summary(report: &Report, arguments: &Arguments) -> String {
    let mut lines = Vec::new();
    if !report.unreached_rooms.is_empty() {
        let rooms = report
            .unreached_rooms
            .iter()
            .map(|(name, file)| match file {
                Some(file) => format!("{name}\u{a0}({file})"),
                None => name.clone(),
            });
        let list = Vec::from_iter(rooms).join(", ");
        let layout = textwrap::Options::new(100)
            .initial_indent("  ")
            .subsequent_indent("  ");
        lines.push(format!(
            "Rooms never reached:\n{}\n",
            textwrap::fill(&list, layout).replace('\u{a0}', " ")
        ));
    }
    let handlers = &report.unreached_handlers;
    if !handlers.is_empty() {
        let shown = if arguments.all {
            handlers.len()
        } else {
            SHORT_LIST
        };
        let mut list = String::from("Handlers never reached, outside such rooms:\n");
        list.extend(
            handlers
                .iter()
                .take(shown)
                .map(|handler| format!("  {handler}\n")),
        );
        if handlers.len() > shown {
            let _ = writeln!(
                list,
                "  and {} more, which --all lists",
                handlers.len() - shown
            );
        }
        lines.push(list);
    }
    let Report {
        rooms,
        handlers,
        blocks,
        moves,
        ..
    } = report;
    let minutes = report.ticks / TICKS_PER_SECOND / 60;
    lines.push(format!(
        "Made {moves} moves with seed {}, in {} h {:02} min of game time.\n\
         Reached {rooms} rooms, {handlers} handlers and {blocks} blocks of code.\n",
        arguments.seed,
        minutes / 60,
        minutes % 60,
    ));
    lines.join("\n")
}
