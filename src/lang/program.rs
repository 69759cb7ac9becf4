//! What the compiler is given.

use std::collections::{BTreeMap, BTreeSet};

use super::Source;
use crate::resource::Edition;
use crate::said::Vocabulary;

/// A whole game: the class library and the game's own scripts.
#[derive(Debug, Clone, Default)]
pub struct Program {
    /// The `.sc` files, in any order.
    pub scripts: Vec<Source>,
    /// The `.sh` files. What they define is visible in every script, unless the dialect differs.
    pub headers: Vec<Source>,
    pub environment: Environment,
}

/// A kind of art that scripts name, as in `(pic cellar)`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum AssetKind {
    Pic,
    View,
    Font,
    Cursor,
    Sound,
    Scene,
}

/// The rules that a program was written to. `docs/sci-companion.md` lists the differences.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub enum Dialect {
    /// Every file is part of the program, and sees the others.
    #[default]
    Underbits,
    /// A script sees what it includes and uses, and whatever SCI Companion lets pass builds.
    Companion,
}

/// What the rest of the project tells the compiler.
#[derive(Debug, Clone, Default)]
pub struct Environment {
    pub dialect: Dialect,
    /// What the scripts are built for.
    pub edition: Edition,
    /// The resource number of each named piece of art.
    pub assets: BTreeMap<(AssetKind, String), u16>,
    /// For each picture, the names of its layers as the author wrote them, less any first word
    /// that says how to draw them (`depth-`, `flat-`, `solid-`). Compare them by `layer_key`.
    pub layers: BTreeMap<String, Vec<String>>,
    /// The characters that each font has. Text is checked against them.
    pub fonts: BTreeMap<String, BTreeSet<u8>>,
    /// Numbers that the game's scripts without `script#` must keep, by [`Source::stem`].
    /// The compiler finds free numbers for the others. In [`Dialect::Companion`] only these
    /// scripts are compiled, and those that they use.
    pub script_numbers: BTreeMap<String, u16>,
    /// The words that Said patterns and synonyms may use.
    pub vocabulary: Vocabulary,
    /// The selectors of an earlier build, which keep their numbers.
    pub selectors: Vec<String>,
    /// The script of each class of an earlier build. A script's classes take its numbers in order.
    pub class_scripts: Vec<u16>,
    /// The game's own names for the kernel calls, by number.
    pub kernel_names: Vec<String>,
}
