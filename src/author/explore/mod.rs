//! Plays a game by itself to find what breaks. docs/explore.md says how.

mod atlas;
mod bar;
mod footholds;
mod ideas;
mod lore;
mod outing;
mod prompts;
mod proof;
mod report;
mod search;
mod shorten;
mod story;
mod surroundings;
mod traps;
mod trial;
mod trouble;

use std::hash::{BuildHasher, Hash};

use fastrand::Rng;

pub use proof::Finding;
pub use report::Report;
pub use search::{Budget, ExploreError, Plan, explore};
pub use trouble::Trouble;

/// The same in every run.
fn digest(value: impl Hash) -> u64 {
    std::hash::BuildHasherDefault::<std::hash::DefaultHasher>::default().hash_one(value)
}

/// Picks one, as likely as its weight.
fn weighted<T>(random: &mut Rng, choices: impl IntoIterator<Item = (f32, T)>) -> Option<T> {
    let choices = Vec::from_iter(choices.into_iter().filter(|(weight, _)| *weight > 0.0));
    let mut left = random.f32() * choices.iter().map(|(weight, _)| weight).sum::<f32>();
    let mut last = None;
    for (weight, choice) in choices {
        (left, last) = (left - weight, Some(choice));
        if left < 0.0 {
            break;
        }
    }
    last
}
