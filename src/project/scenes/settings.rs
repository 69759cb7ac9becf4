//! The table `[scenes]` of `game.toml`.

use serde::Deserialize;
use skrifa::Font;
use toml::Spanned;

use super::limits;
use crate::lang::{Diagnostic, Source};
use crate::project::SourceTree;

#[derive(Debug, Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Settings {
    /// The width and height that scenes are written for.
    canvas: Option<Spanned<[i32; 2]>>,
    /// The path of a TrueType font, for characters that the system font lacks.
    font: Option<Spanned<String>>,
}

impl Settings {
    pub fn canvas(&self, manifest: &Source) -> Result<Option<[i32; 2]>, Diagnostic> {
        const SHORTEST: i32 = 16;
        match &self.canvas {
            Some(canvas)
                if canvas
                    .get_ref()
                    .iter()
                    .any(|side| !(SHORTEST..=limits::LENGTH).contains(side)) =>
            {
                let title = format!(
                    "a side of the canvas must be from {SHORTEST} to {}",
                    limits::LENGTH
                );
                Err(Diagnostic::error(title).label(manifest, canvas.span(), ""))
            }
            canvas => Ok(canvas.as_ref().map(|canvas| *canvas.get_ref())),
        }
    }

    pub fn font(&self, manifest: &Source, tree: &SourceTree) -> Result<Option<Font>, Diagnostic> {
        let read = |path: &Spanned<String>| {
            (tree.get(path.get_ref()))
                .and_then(|file| Font::new(file.bytes().to_vec(), 0))
                .ok_or_else(|| {
                    let title = format!("the project has no TrueType font `{}`", path.get_ref());
                    Diagnostic::error(title)
                        .label(manifest, path.span(), "")
                        .hint("its name must end in .ttf or .otf")
                })
        };
        self.font.as_ref().map(read).transpose()
    }
}
