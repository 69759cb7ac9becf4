//! How a command fails: what it prints on standard error, and its exit status.

use std::io::{self, IsTerminal, Write};
use std::process::ExitCode;

use crate::author::bench::BenchError;
use crate::author::starter::StarterError;
use crate::author::{Failure, OutputError, Progress, SessionError};
use crate::desktop::{PlayError, WindowError};
use crate::lang::Diagnostic;
use crate::machine::Fault;
use crate::project::executable::ExecutableError;
use crate::project::{ProjectError, SourceError};

/// A fault in the game, its files or a test.
const FAULT: u8 = 1;
const WRONG_USAGE: u8 = 2;

pub struct CommandError {
    pub problems: Vec<Diagnostic>,
    status: u8,
}

impl CommandError {
    pub fn fault(message: impl ToString) -> CommandError {
        vec![Diagnostic::error(message.to_string())].into()
    }

    pub fn usage(message: impl ToString) -> CommandError {
        CommandError::fault(message).into_usage()
    }

    pub fn into_usage(self) -> CommandError {
        CommandError {
            status: WRONG_USAGE,
            ..self
        }
    }

    pub fn report(self) -> ExitCode {
        report(&self.problems);
        self.status.into()
    }
}

pub fn report(problems: &[Diagnostic]) {
    let colour = io::stderr().is_terminal()
        && std::env::var_os("NO_COLOR").is_none_or(|value| value.is_empty());
    for problem in first_few(problems) {
        let gap = if problems.len() > 1 { "\n" } else { "" };
        // There is nowhere left to tell of a failure to write here.
        let _ = Progress::aside(|| writeln!(io::stderr(), "{}{gap}", problem.render(colour)));
    }
}

/// Of the errors and of the warnings. Then it says how many more there are.
fn first_few(problems: &[Diagnostic]) -> Vec<Diagnostic> {
    const MOST: usize = 200;
    let mut counts = [0, 0];
    let is_shown = |problem: &&Diagnostic| {
        let count = &mut counts[usize::from(problem.is_error())];
        *count += 1;
        *count <= MOST
    };
    let mut shown = Vec::from_iter(problems.iter().filter(is_shown).cloned());
    let [warnings, errors] =
        counts.map(|count: usize| count.checked_sub(MOST).filter(|&more| more > 0));
    shown.extend(
        warnings.map(|more| Diagnostic::warning(format!("{more} more warnings are not shown"))),
    );
    shown.extend(errors.map(|more| Diagnostic::error(format!("{more} more errors are not shown"))));
    shown
}

pub fn warn(slip: &Fault) {
    report(&[Diagnostic::warning(slip.to_string())]);
}

impl From<Vec<Diagnostic>> for CommandError {
    fn from(problems: Vec<Diagnostic>) -> Self {
        CommandError {
            problems,
            status: FAULT,
        }
    }
}

impl From<ProjectError> for CommandError {
    fn from(error: ProjectError) -> Self {
        match error {
            ProjectError::Problems(problems) => problems.into(),
            ProjectError::NoRooms | ProjectError::NoScripts => CommandError::usage(error),
            _ => CommandError::fault(error),
        }
    }
}

impl From<Box<Failure>> for CommandError {
    fn from(failure: Box<Failure>) -> Self {
        let cause = failure
            .cause
            .map(|cause| Diagnostic::error(cause.to_string()));
        Vec::from_iter(cause.into_iter().chain(failure.step)).into()
    }
}

impl From<StarterError> for CommandError {
    fn from(error: StarterError) -> Self {
        match error {
            StarterError::Project(error) => error.into(),
            StarterError::BadName(_) => CommandError::usage(error),
            _ => CommandError::fault(error),
        }
    }
}

/// Errors that need only their own message.
trait Plain: ToString {}
impl Plain for BenchError {}
impl Plain for ExecutableError {}
impl Plain for Fault {}
impl Plain for OutputError {}
impl Plain for PlayError {}
impl Plain for SessionError {}
impl Plain for SourceError {}
impl Plain for WindowError {}

impl<E: Plain> From<E> for CommandError {
    fn from(error: E) -> Self {
        CommandError::fault(error)
    }
}
