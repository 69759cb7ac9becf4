//! `underbits run`

use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};
use std::path::PathBuf;

use super::error::{CommandError, report, warn};
use super::play::{self, Play};
use crate::author::{
    FolderStorage, LARGEST_SETTING, Measure, Progress, RunFile, Session, Setup, Soundtrack,
    TICKS_PER_SECOND,
};
use crate::desktop::{self, Speaker, Window};
use crate::host::{MemoryStorage, Storage};
use crate::lang::Diagnostic;
use crate::machine::Options;
use crate::player::{self, Decision, Folders, Origin, Place, SaveFolder, Shell};
use crate::project::{Game, Location};
use crate::resource::patch::{ADLIB_BANK, Bank};

/// How much game time a headless run with no play file gives a game to quit.
const UNATTENDED_HOURS: u64 = 6;

#[derive(clap::Args)]
pub struct Arguments {
    #[arg(help = super::help::GAME)]
    game: PathBuf,
    /// Start in this room: its name in a project, otherwise its number
    #[arg(long)]
    room: Option<String>,
    #[command(flatten)]
    choices: Choices,
}

// What a shipped program takes too.
#[derive(clap::Args, Clone, Default)]
pub struct Choices {
    /// The seed for Random [default: a fresh one in a window, 1 headless]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(..=i64::from(LARGEST_SETTING)))]
    seed: Option<u32>,
    /// Keep the game's saves and its own files here [default: in your data folder; nowhere when headless]
    #[arg(long, value_name = "DIR")]
    saves: Option<PathBuf>,
    /// Write the run down as a play file
    #[arg(long, value_name = "FILE")]
    record: Option<PathBuf>,
    /// List the time and checksum of each new picture
    #[arg(long, value_name = "FILE")]
    frames: Option<PathBuf>,
    /// Write the music and effects to a WAV file
    #[arg(long, value_name = "FILE")]
    wav: Option<PathBuf>,
    /// Make no sound
    #[arg(long)]
    no_audio: bool,
    /// Play with no window, at full speed, until the play file ends or the game quits
    #[arg(long)]
    headless: bool,
    /// Follow this play file (headless)
    #[arg(long, value_name = "FILE")]
    play: Option<PathBuf>,
    /// Stop at a script's first slip, as a test does (headless)
    #[arg(long, requires = "headless")]
    strict: bool,
    /// Write the play file's shots here (headless)
    #[arg(long, value_name = "DIR")]
    out: Option<PathBuf>,
    #[arg(skip)]
    starts_in_room: bool,
}

impl Choices {
    /// Refuses a run that would write over what it reads, or over somebody's work.
    fn check_outputs(&self, game: Option<&PathBuf>) -> Result<(), CommandError> {
        let real = |path: &PathBuf| path.canonicalize().or(std::path::absolute(path)).ok();
        let inputs = Vec::from_iter(self.play.iter().chain(game).map(real));
        let outputs = [
            (RunFile::Record, &self.record),
            (RunFile::Frames, &self.frames),
            (RunFile::Wav, &self.wav),
        ];
        let mut taken = BTreeMap::new();
        for (option, path) in outputs {
            // A device, such as /dev/null, is anybody's.
            let Some(path) = path
                .as_ref()
                .filter(|path| path.is_file() || !path.exists())
            else {
                continue;
            };
            let shown = path.display();
            let refusal = if inputs.contains(&real(path)) {
                format!("that would write over {shown}, which the run reads")
            } else if let Some(other) = taken.insert(real(path), option) {
                format!("--{other} and --{option} both name {shown}")
            } else if !option.may_replace(path) {
                format!(
                    "{shown} is not as --{option} left it, so it stays; remove it or choose another name"
                )
            } else {
                continue;
            };
            return Err(CommandError::usage(refusal));
        }
        Ok(())
    }

    fn wants_new_game(&self) -> bool {
        self.starts_in_room || self.seed.is_some() || self.record.is_some()
    }

    /// Sound is made only for a speaker or a file.
    fn session(
        &self,
        game: &Game,
        storage: Box<dyn Storage>,
        options: Options,
        has_speaker: bool,
    ) -> Result<Session, CommandError> {
        let setup = Setup {
            frames: self.frames.clone(),
            record: self.record.clone(),
            ..Setup::new(options, warn)
        };
        let mut session = Session::new(game, storage, &setup)?;
        if has_speaker || self.wav.is_some() {
            let mut soundtrack = Soundtrack::new((!self.no_audio).then(|| instruments(game)));
            if let Some(path) = &self.wav {
                soundtrack.write_to(path)?;
            }
            session.set_soundtrack(soundtrack);
        }
        Ok(session)
    }
}

pub fn run(arguments: &Arguments) -> Result<(), CommandError> {
    let location = Location::find(&arguments.game)?;
    arguments.choices.check_outputs(Some(&arguments.game))?;
    let open = || {
        let game = Progress::during("Opening", || location.open(arguments.room.as_deref()))?;
        report(&game.warnings);
        Ok(game)
    };
    let is_lone_script = matches!(location, Location::LoneScript(_));
    let place = Place::of(&location, &arguments.game);
    let choices = Choices {
        starts_in_room: arguments.room.is_some(),
        ..arguments.choices.clone()
    };
    start(&choices, open, is_lone_script, place.as_ref())
}

pub(super) fn shipped(
    choices: &Choices,
    game: Game,
    is_lone_script: bool,
) -> Result<(), CommandError> {
    choices.check_outputs(None)?;
    start(choices, || Ok(game), is_lone_script, None)
}

/// Wrong usage is told before the game is opened.
fn start(
    choices: &Choices,
    open: impl FnOnce() -> Result<Game, CommandError>,
    is_lone_script: bool,
    place: Option<&Place>,
) -> Result<(), CommandError> {
    if choices.headless || is_lone_script {
        headless(choices, open)
    } else if choices.play.is_some() || choices.out.is_some() {
        Err(CommandError::usage("--play and --out need --headless"))
    } else {
        in_window(choices, &open()?, place)
    }
}

/// Opens a window straight into a game. One with no `place` is not listed in the launcher.
fn in_window(choices: &Choices, game: &Game, place: Option<&Place>) -> Result<(), CommandError> {
    let mut shell = open_shell(choices)?;
    let mut window = Window::open(&game.title, shell.settings().display)?;
    play_in(
        &mut window,
        &mut shell,
        choices,
        game,
        place,
        Origin::Desktop,
    )
}

pub(super) fn open_shell(choices: &Choices) -> Result<Shell, CommandError> {
    let folders = Folders::of_user().or_else(|error| {
        let advice = format!("{error}, so run the game with --saves DIR");
        (choices.saves.as_deref().map(Folders::within)).ok_or(CommandError::fault(advice))
    })?;
    Ok(Shell::open(folders))
}

/// Returns when the game quits, the player leaves it or the window is closed.
pub(super) fn play_in(
    window: &mut Window,
    shell: &mut Shell,
    choices: &Choices,
    game: &Game,
    place: Option<&Place>,
    origin: Origin,
) -> Result<(), CommandError> {
    let decision = match &choices.saves {
        Some(folder) => Decision::Use(folder.clone()),
        None => {
            let folder = SaveFolder::of(game, place, &shell.folders().saves);
            desktop::settle(window, shell, &folder)?
        }
    };
    let Decision::Use(saves) = decision else {
        return Ok(());
    };
    let options = Options {
        seed: choices.seed.unwrap_or_else(fresh_seed),
        clock: local_clock(),
        ..Options::default()
    };
    let speaker = (!choices.no_audio).then(open_speaker).flatten();
    let storage = Box::new(FolderStorage::new(saves));
    let mut session = choices.session(game, storage, options, speaker.is_some())?;
    let mut play = player::Play::new(&mut session, shell, game, place, origin);
    if !choices.wants_new_game() {
        play.offer_to_continue();
    }
    let outcome = desktop::play(window, speaker, play);
    let finished = session.finish();
    outcome?;
    Ok(finished?)
}

pub(super) fn open_speaker() -> Option<Speaker> {
    (Speaker::open())
        .inspect_err(|error| report(&[Diagnostic::warning(error.to_string())]))
        .ok()
}

fn instruments(game: &Game) -> Bank {
    let bank = game.resources.read(ADLIB_BANK, Bank::read);
    bank.unwrap_or_else(|error| {
        let warning = Diagnostic::warning(error.to_string());
        report(&[warning.hint("it holds the AdLib's instruments, so the music is silent")]);
        Bank::default()
    })
}

fn headless(
    choices: &Choices,
    open: impl FnOnce() -> Result<Game, CommandError>,
) -> Result<(), CommandError> {
    let play = choices.play.as_deref().map(Play::read).transpose()?;
    if choices.out.is_none() && play.as_ref().is_some_and(|play| play.file.takes_shots()) {
        return Err(CommandError::usage(
            "the play file takes shots, so --out is needed",
        ));
    }
    let game = open()?;
    let mut options = Options::default();
    options.seed = choices.seed.unwrap_or(options.seed);
    options.strict = choices.strict;
    let options = play::options(play.as_ref(), options);
    let storage: Box<dyn Storage> = match &choices.saves {
        Some(folder) => Box::new(FolderStorage::new(folder.clone())),
        None => Box::new(MemoryStorage::default()),
    };
    let mut session = choices.session(&game, storage, options, false)?;
    if choices.saves.is_some() {
        session.keep_records(&game);
    }
    let progress = Progress::start(&game.title, Measure::GameTime);
    session.set_gauge(progress.gauge.clone());
    let outcome = match play {
        Some(play) => play.follow(&game, &mut session, choices.out.as_deref()),
        None => until_quit(&mut session),
    };
    let finished = session.finish();
    outcome?;
    Ok(finished?)
}

fn until_quit(session: &mut Session) -> Result<(), CommandError> {
    session.wait(UNATTENDED_HOURS * 60 * 60 * TICKS_PER_SECOND)?;
    if session.has_ended() {
        return Ok(());
    }
    Err(CommandError::fault(format!(
        "the game has not quit after {UNATTENDED_HOURS} hours of game time, the limit for a run with no \
         play file; if it is waiting for a player, give it one with --play FILE"
    )))
}

fn fresh_seed() -> u32 {
    1 + (RandomState::new().hash_one(()) % u64::from(LARGEST_SETTING)) as u32
}

/// The time on the wall, counted as if it were UTC.
fn local_clock() -> i64 {
    let now = jiff::ZonedDateTime::now();
    let seconds = now.timestamp().as_second() + i64::from(now.offset().seconds());
    seconds.clamp(0, LARGEST_SETTING.into())
}
