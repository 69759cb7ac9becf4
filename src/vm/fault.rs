//! What goes wrong in a running script, and where.

use std::fmt;

use super::{Kind, Selector, Value};
use crate::gfx::GraphicsError;
use crate::resource::kernel_call::KernelCall;
use crate::resource::{FormatError, ResourceError};

/// A mistake that a game can live with. Each says how play goes on.
#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Slip {
    #[error("a temporary that was never set, or a parameter that was not passed, is read")]
    Unset,
    #[error("arithmetic on {0} counts it as {number}", number = Value::REFERENCE_AS_NUMBER)]
    Arithmetic(Kind),
    #[error("{0} is compared with {1} by size")]
    Comparison(Kind, Kind),
    #[error("division by zero gives 0")]
    DivisionByZero,
    #[error("a variable or property is out of range: it reads as 0 and is not written")]
    OutOfRange,
    #[error("argument {position} of {call} is {found}, and should be {wanted}")]
    Argument {
        call: KernelCall,
        position: usize,
        found: Kind,
        wanted: Kind,
    },
    #[error("{call} does not take {count} arguments")]
    ArgumentCount { call: KernelCall, count: usize },
    #[error("{found} is used as {wanted}")]
    WrongKind { found: Kind, wanted: Kind },
    #[error("the kernel needs a property `{0}`, which this object does not have")]
    NoProperty(Selector),
    #[error("the data does not fit in the variables that were given for it, and is cut short")]
    Overrun,
    #[error("sound {0} {1}, so it ends as soon as it is played")]
    Unheard(u16, &'static str),
    /// One kernel call's own complaint.
    #[error("{0}")]
    Misuse(&'static str),
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub enum Cause {
    /// From a kernel call, this ends the call with the result 0.
    #[error(transparent)]
    Slip(#[from] Slip),
    #[error(transparent)]
    Resource(#[from] ResourceError),
    #[error(transparent)]
    Graphics(#[from] GraphicsError),
    #[error("`{selector}:` is sent to {receiver}, which is not an object")]
    NotAnObject { selector: String, receiver: String },
    #[error("{object} does not understand `{selector}:`")]
    NotUnderstood { selector: String, object: String },
    #[error("script {script} has no export {export}")]
    NoExport { script: u16, export: u16 },
    #[error("the game has no class {0}")]
    NoClass(u16),
    #[error("script 0 does not export a game object")]
    NoGameObject,
    #[error("the code is damaged: {0}")]
    BadCode(#[from] FormatError),
    #[error("kernel call {0} does not exist")]
    NoKernelCall(u16),
    #[error("the stack is full: this looks like runaway recursion")]
    StackOverflow,
    #[error("the script has run for too long without waiting: this looks like an endless loop")]
    EndlessLoop,
    #[error("memory is full of {0}")]
    OutOfMemory(&'static str),
    #[error("the game plays far more music at once than can be heard")]
    TooMuchMusic,
    #[error("cannot use the file {name}: {reason}")]
    File { name: String, reason: String },
    #[error("the save file {name} cannot be used: {reason}")]
    Save { name: String, reason: String },
    #[error("the game cannot be saved: {0}")]
    NotSaved(String),
    #[error("the game has a movie here, which underbits does not play")]
    NoMovies,
    #[error("this saved state cannot be loaded: {0}")]
    BadState(&'static str),
}

/// A place in a script.
#[derive(Debug, Clone, PartialEq, Eq, Hash)]
pub struct Location {
    pub routine: String,
    pub script: u16,
    pub offset: u16,
    /// File and line, if the game was built by underbits.
    pub source: Option<(String, u32)>,
}

impl fmt::Display for Location {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self {
            routine,
            script,
            offset,
            source,
        } = self;
        match source {
            Some((file, line)) => write!(out, "{routine} ({file}:{line})"),
            None => write!(out, "{routine} (script {script}, offset {offset})"),
        }
    }
}

#[derive(Debug, Clone, PartialEq, Eq, thiserror::Error)]
pub struct Fault {
    pub cause: Cause,
    /// Innermost first.
    pub trace: Vec<Location>,
}

impl<C: Into<Cause>> From<C> for Fault {
    fn from(cause: C) -> Self {
        Self {
            cause: cause.into(),
            trace: Vec::new(),
        }
    }
}

/// How many lines are shown at each end of a long trace.
const TRACE_END: usize = 10;

impl fmt::Display for Fault {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{}", self.cause)?;
        let runs: Vec<_> = self.trace.chunk_by(PartialEq::eq).collect();
        let hidden = TRACE_END..runs.len().saturating_sub(TRACE_END);
        for (position, run) in runs.iter().enumerate() {
            if !hidden.contains(&position) {
                write!(out, "\n  in {}", run[0])?;
                if run.len() > 1 {
                    write!(out, ", {} times", run.len())?;
                }
            } else if position == hidden.start {
                write!(out, "\n  ... {} more", hidden.len())?;
            }
        }
        Ok(())
    }
}
