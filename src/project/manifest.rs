//! `game.toml`, which makes a folder a project.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;

use super::target::Target;
use super::{ProjectError, SourceTree};
use crate::lang::{Diagnostic, Source};

pub const MANIFEST_NAME: &str = "game.toml";

#[derive(Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Manifest {
    pub title: Spanned<String>,
    /// Names the save folder, in place of the title.
    pub id: Option<String>,
    #[serde(default, rename = "target")]
    _target: Target,
    /// The name of a script.
    pub first_room: Spanned<String>,
    /// Where `bench` starts, in place of a title or an opening.
    pub bench_room: Option<Spanned<String>>,
    #[serde(default)]
    pub panels: super::panels::Settings,
    #[serde(default)]
    pub scenes: super::scenes::Settings,
}

impl Manifest {
    /// Also returns the file, for messages about what it says.
    pub fn read(tree: &SourceTree) -> Result<(Manifest, Source), ProjectError> {
        let not_a_game = || ProjectError::NotAGameFolder(tree.root().into());
        let file = tree.get(MANIFEST_NAME).ok_or_else(not_a_game)?.source()?;
        Ok((read_toml(&file)?, file))
    }
}

/// A project's title, without building it.
pub fn title(tree: &SourceTree) -> Result<String, ProjectError> {
    Ok(Manifest::read(tree)?.0.title.into_inner())
}

pub(super) fn read_toml<T: DeserializeOwned>(file: &Source) -> Result<T, Diagnostic> {
    const LARGEST_MIB: usize = 4;
    if file.text.len() > LARGEST_MIB << 20 {
        let title = format!("this is larger than {LARGEST_MIB} MiB, the limit for its kind");
        return Err(Diagnostic::error(title).in_file(file.path.clone()));
    }
    toml::from_str(&file.text).map_err(|error| {
        let problem = Diagnostic::error(error.message().trim_end());
        match error.span().filter(|span| span.end > 0) {
            Some(span) => problem.label(file, span, ""),
            None => problem.in_file(file.path.clone()),
        }
    })
}
