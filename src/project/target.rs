//! Which kind of SCI a game's source is built for.

use serde::Deserialize;

use super::manifest::{MANIFEST_NAME, read_toml};
use super::{SourceFile, SourceTree};
use crate::lang::Diagnostic;
use crate::resource::Edition;

#[derive(Debug, Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum Target {
    #[default]
    Sci0,
    Sci11,
}

#[derive(Default, Deserialize)]
struct Setting {
    #[serde(default)]
    target: Target,
}

impl SourceTree {
    /// What `game.toml` or a lone script asks for. The build reports a fault in that.
    pub fn edition(&self) -> Edition {
        let setting = match self.get(MANIFEST_NAME) {
            Some(file) => file.source().ok().and_then(|file| read_toml(&file).ok()),
            None => self.lone_setting().ok(),
        };
        match setting.unwrap_or_default().target {
            Target::Sci0 => Edition::Late,
            Target::Sci11 => Edition::Sci11,
        }
    }

    pub(super) fn check_lone_target(&self) -> Result<(), Diagnostic> {
        self.lone_setting().map(drop)
    }

    /// A lone script has the line of `game.toml` as a comment: `; target = "sci11"`.
    fn lone_setting(&self) -> Result<Setting, Diagnostic> {
        let is_lone = |file: &&SourceFile| file.has_extension("sc") && !file.path().contains('/');
        let Some(Ok(script)) = self.files().find(is_lone).map(SourceFile::source) else {
            return Ok(Setting::default());
        };
        let mut comments =
            (script.text.split(['\r', '\n'])).filter_map(|line| line.strip_prefix(';'));
        let is_setting = |line: &&str| {
            let (key, value) = line.split_once('=').unwrap_or_default();
            key.trim() == "target" && value.trim_start().starts_with('"')
        };
        let line = comments.find(is_setting).unwrap_or(&script.text[..0]);
        toml::from_str(line).map_err(|error| {
            let start = line.as_ptr().addr() - script.text.as_ptr().addr();
            Diagnostic::error(error.message().trim_end()).label(
                &script,
                start..start + line.len(),
                "",
            )
        })
    }
}
