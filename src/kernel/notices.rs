//! Trouble that the game has been told of, and the player has not.

use crate::vm::Cause;

/// A script can fail in a loop, and nobody reads more than a few.
const MOST_WAITING: usize = 100;

#[derive(Debug, Clone, Default)]
pub struct Notices(Vec<Cause>);

impl Notices {
    pub fn push(&mut self, cause: Cause) {
        if self.0.len() < MOST_WAITING {
            self.0.push(cause);
        }
    }

    pub fn take(&mut self) -> impl Iterator<Item = Cause> + '_ {
        self.0.drain(..)
    }
}
