//! Turns the journal into a play file that passes.
//!
//! Each move is put in the words that survive edits best, and tried on the present build. If the
//! play cannot be told that way, it is written tick for tick from the last record.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use super::builder::TESTS_FOLDER;
use super::deed::Deed;
use super::journal::{Act, Journal, Move, Standing};
use super::run::{Run, options};
use crate::author::observer::Observer;
use crate::author::play_file::LONGEST_WAIT;
use crate::author::{
    Action, Gesture, Key, NamedKey, OutputError, PlayFile, Player, Session, Setup, Test,
    TestFailure, Ticks,
};
use crate::host::MemoryStorage;
use crate::lang::Source;
use crate::project::{Game, SourceTree};

/// How many words of a message a test expects.
const QUOTED_WORDS: usize = 6;

#[derive(Debug, thiserror::Error)]
pub(super) enum KeepError {
    #[error("no test was kept, because it would fail: {0}")]
    WouldFail(String),
    #[error(transparent)]
    Output(#[from] OutputError),
}

/// Returns the path of the new play file.
pub(super) fn keep(run: &Run, folder: &Path) -> Result<PathBuf, KeepError> {
    let (game, tests) = (&run.build.game, folder.join(TESTS_FOLDER));
    let is_free = |name: &String| {
        let is_absent = |extension| {
            tests
                .join(format!("{name}.{extension}"))
                .symlink_metadata()
                .is_err()
        };
        is_absent("play") && is_absent("toml")
    };
    let room = run
        .room()
        .replace(|letter: char| !letter.is_alphanumeric(), "-");
    let name = (1..)
        .map(|count| format!("{room}-{count}"))
        .find(is_free)
        .unwrap_or(room);
    let (play_name, record_name) = (format!("{name}.play"), format!("{name}.toml"));

    let told = tell(&run.journal, game).map(|lines| vec![(play_name.clone(), lines)]);
    let files = match told.filter(|files| check(files, game).is_ok()) {
        Some(files) => files,
        None => {
            let mut files = vec![(play_name.clone(), exactly(run, &name))];
            if let Some(record) = &run.journal.leg.record {
                let text = toml::to_string(record)
                    .map_err(|error| KeepError::WouldFail(error.to_string()))?;
                files.insert(0, (record_name, text));
            }
            check(&files, game).map(|()| files)?
        }
    };
    for (name, text) in files {
        let path = tests.join(name);
        write_new(&path, &text).map_err(OutputError::at(&path))?;
    }
    Ok(tests.join(play_name))
}

fn write_new(path: &Path, text: &str) -> io::Result<()> {
    path.parent().map_or(Ok(()), fs::create_dir_all)?;
    File::create_new(path)?.write_all(text.as_bytes())
}

/// Runs the files as `underbits test` will.
fn check(files: &[(String, String)], game: &Game) -> Result<(), KeepError> {
    let mut tree = SourceTree::default();
    for (name, text) in files {
        tree.insert(&format!("{TESTS_FOLDER}/{name}"), text.clone().into_bytes());
    }
    let Some(failure) = Test::all(&tree).find_map(|test| test.run(game, None).err()) else {
        return Ok(());
    };
    let reason = match failure {
        TestFailure::Unreadable(problems) => problems.first().map(ToString::to_string),
        TestFailure::Played(failure, _) => (failure.cause.map(|cause| cause.to_string()))
            .or(failure.step.map(|step| step.to_string())),
    };
    Err(KeepError::WouldFail(reason.unwrap_or_default()))
}

fn text_of(remark: &str, lines: &[String]) -> String {
    format!("# {remark}\n\n{}\n", lines.join("\n"))
}

fn waits(ticks: Ticks) -> impl Iterator<Item = String> {
    let starts = (0..ticks).step_by(LONGEST_WAIT as usize);
    starts.map(move |start| format!("wait {}", (ticks - start).min(LONGEST_WAIT)))
}

fn exactly(run: &Run, name: &str) -> String {
    let (journal, leg) = (&run.journal, &run.journal.leg);
    let mut lines = Vec::from_iter(match &leg.record {
        Some(_) => Some(format!("resume {name}")),
        None => journal
            .first_room
            .as_ref()
            .map(|room| format!("goto {room}")),
    });
    let mut tick = leg.began;
    for (time, action) in &leg.actions {
        lines.extend(waits(time - std::mem::replace(&mut tick, *time)));
        lines.push(action.to_string());
    }
    lines.extend(waits(run.session.tick().saturating_sub(tick)));
    lines.extend(expectations(
        &Standing::default(),
        &Standing::of(&run.session, &run.build.game),
    ));
    if let Some(message) = Observer::of(&run.session)
        .messages()
        .iter()
        .max_by_key(|text| text.len())
    {
        lines.extend(quotation(message).map(|words| format!("expect text {words}")));
    }
    text_of("Played in `underbits dev`, and kept tick for tick.", &lines)
}

fn expectations(before: &Standing, after: &Standing) -> Vec<String> {
    let mut lines = Vec::new();
    if before.room != after.room {
        lines.push(format!("expect room {}", after.room));
    }
    if before.score != after.score && after.score >= 0 {
        lines.push(format!("expect score {}", after.score));
    }
    for (one, other, word) in [(after, before, "item"), (before, after, "not item")] {
        let items = one.items.iter().filter(|item| !other.items.contains(item));
        lines.extend(items.map(|item| format!("expect {word} {item}")));
    }
    lines
}

fn quotation(message: &str) -> Option<String> {
    let words = Vec::from_iter(message.split_whitespace().take(QUOTED_WORDS));
    (!words.is_empty()).then(|| words.join(" "))
}

/// The whole journal in commands of intent, if the present build can be played that way.
fn tell(journal: &Journal, game: &Game) -> Option<String> {
    let setup = Setup::new(options(), |_| {});
    let session = Session::new(game, Box::new(MemoryStorage::default()), &setup).ok()?;
    let mut told = Attempt {
        session,
        lines: Vec::new(),
        heard: Vec::new(),
    };
    let start = Vec::from_iter(journal.first_room.iter().map(|room| format!("goto {room}")));
    told = told.with(&start, game)?;
    let mut before = Standing::default();
    for played in journal.past.iter().chain([&journal.present]) {
        let attempts = wordings(played, &before, &told)
            .into_iter()
            .filter_map(|lines| told.with(&lines, game));
        let mut fitting =
            attempts.filter(|attempt| Standing::of(&attempt.session, game) == played.outcome);
        // The messages may have been edited since, or be picked at random.
        let says_the_same =
            |attempt: &Attempt| played.heard.iter().all(|text| attempt.heard.contains(text));
        let first = fitting.next()?;
        let best = if says_the_same(&first) {
            None
        } else {
            fitting.find(says_the_same)
        };
        told = best.unwrap_or(first);
        told.lines.extend(expectations(&before, &played.outcome));
        before = played.outcome.clone();
    }
    Some(text_of("Played in `underbits dev`.", &told.lines))
}

/// A play file so far, and the game at its end.
struct Attempt {
    session: Session,
    lines: Vec<String>,
    /// The messages since the last move.
    heard: Vec<String>,
}

impl Attempt {
    /// Plays more lines, and expects the answer to each. Nothing if one fails.
    fn with(&self, more: &[String], game: &Game) -> Option<Attempt> {
        let (mut session, mut lines, mut heard) =
            (self.session.fork(), self.lines.clone(), Vec::new());
        let mut player = Player::new(game, &mut session, None, &|_| None);
        for line in more {
            let file = PlayFile::parse(Source::game("", line.as_str())).ok()?;
            player.follow(&file).ok()?;
            lines.push(line.clone());
            heard.extend_from_slice(player.heard());
            if ["say ", "walk ", "choose ", "do ", "use "]
                .iter()
                .any(|verb| line.starts_with(verb))
            {
                let answer = player.heard().iter().max_by_key(|text| text.len());
                let words = answer.and_then(|answer| quotation(answer));
                lines.extend(words.map(|words| format!("expect text {words}")));
            }
        }
        Some(Attempt {
            session,
            lines,
            heard,
        })
    }
}

/// The ways to write a move, the most lasting first.
fn wordings(played: &Move, before: &Standing, told: &Attempt) -> Vec<Vec<String>> {
    let is_quiet = played.heard.is_empty() && played.outcome == *before;
    let room_top = told.session.machine().graphics().ports.picture().top;
    let mut openings = Vec::new();
    match (
        &played.goal,
        &played.command,
        played.acts.first().map(|act| &act.action),
    ) {
        (Some(room), ..) => openings.push(vec![format!("goto {room}"), "dismiss".into()]),
        (_, Some(command), _) if !command.trim().is_empty() => {
            openings.push(vec![format!("say {command}")])
        }
        (.., first) => {
            let deeds = played.deed.iter().flat_map(Deed::lines);
            openings.extend(deeds.map(|line| vec![line]));
            let has_moved = played.place != Observer::of(&told.session).ego_position();
            match played.place {
                Some((x, y)) if is_quiet && has_moved => {
                    openings.push(vec![format!("walk {x} {y}")])
                }
                _ if is_quiet => openings.push(Vec::new()),
                _ => {}
            }
            match first {
                Some(&Action::Mouse {
                    gesture: Gesture::Click,
                    x,
                    y,
                }) => {
                    openings.push(vec![format!("walk {x} {}", y - room_top)]);
                }
                Some(other) if played.acts.iter().any(|act| !act.buttons.is_empty()) => {
                    openings.push(vec![other.to_string()]);
                }
                _ => {}
            }
        }
    }
    let answers = answers(&played.acts);
    let mut wordings = Vec::from_iter(
        openings
            .into_iter()
            .map(|opening| [opening, answers.clone()].concat()),
    );
    wordings.push(key_by_key(played, before));
    // What came of it may only have needed time.
    let waiting = Vec::from_iter(waits(played.rest).chain(["dismiss".into()]));
    let with_waiting = Vec::from_iter(wordings.iter().map(|lines| [&lines[..], &waiting].concat()));
    [wordings, with_waiting].concat()
}

/// A `choose` for each question. The arrow keys are taken to go down and up the answers.
fn answers(acts: &[Act]) -> Vec<String> {
    let (mut lines, mut focus) = (Vec::new(), 0_isize);
    for act in acts.iter().filter(|act| !act.buttons.is_empty()) {
        let chosen = match act.action {
            Action::Mouse { x, y, .. } => act.buttons.iter().find(|(rect, _)| rect.contains(x, y)),
            Action::Key(Key::Named(key), _) => {
                match key {
                    NamedKey::Down | NamedKey::Right | NamedKey::Tab => focus += 1,
                    NamedKey::Up | NamedKey::Left => focus -= 1,
                    _ => {}
                }
                let focused = act
                    .buttons
                    .get(focus.rem_euclid(act.buttons.len() as isize) as usize);
                focused.filter(|_| key == NamedKey::Enter)
            }
            _ => None,
        };
        if let Some((_, answer)) = chosen {
            lines.push(format!(
                "choose {}",
                Vec::from_iter(answer.split_whitespace()).join(" ")
            ));
            focus = 0;
        }
    }
    lines
}

/// The keys and clicks themselves, waiting for the game where it shows what it waits for.
fn key_by_key(played: &Move, before: &Standing) -> Vec<String> {
    let mut lines = Vec::from_iter(played.goal.iter().map(|room| format!("goto {room}")));
    let is_typing = |act: &Act| matches!(act.action, Action::Key(Key::Character(_), _));
    let has_typing = played.acts.iter().any(is_typing);
    let mut awaited = None;
    for act in &played.acts {
        match act.message.as_deref().and_then(quotation) {
            // Waiting puts plain messages away by itself.
            Some(_) if act.buttons.is_empty() && !has_typing => continue,
            Some(words) if !has_typing && awaited.as_ref() != Some(&words) => {
                lines.push(format!("until text {words}"));
                awaited = Some(words);
            }
            _ => lines.extend(waits(act.delay)),
        }
        lines.push(act.action.to_string());
    }
    if played.outcome.room != before.room {
        lines.push(format!("until room {}", played.outcome.room));
    }
    if let Some(words) = played
        .heard
        .last()
        .filter(|_| !has_typing)
        .and_then(|last| quotation(last))
    {
        lines.push(format!("until text {words}"));
    }
    if played.ends_in_control {
        lines.push("until control".into());
    }
    lines
}
