//! Problems found in a project, and how they look on a terminal.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

use super::Source;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Severity {
    Warning,
    Error,
}

/// A marked range of bytes in a file, with a remark that may be empty.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Label {
    pub file: Source,
    pub range: Range<usize>,
    pub message: String,
}

impl Label {
    /// The line where the range starts, counted from 1.
    pub fn line(&self) -> usize {
        1 + self.file.text[..self.range.start].matches('\n').count()
    }
}

/// One problem. The first label is where it is; the others give context.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Diagnostic {
    pub severity: Severity,
    pub title: String,
    /// The file at fault, when there is no text to show.
    pub path: Option<Arc<str>>,
    pub labels: Vec<Label>,
    pub hints: Vec<String>,
}

impl Diagnostic {
    pub fn error(title: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            title: title.into(),
            path: None,
            labels: Vec::new(),
            hints: Vec::new(),
        }
    }

    pub fn warning(title: impl Into<String>) -> Self {
        Self {
            severity: Severity::Warning,
            ..Self::error(title)
        }
    }

    /// Names the file at fault, for problems in images and other files without lines.
    pub fn in_file(mut self, path: impl Into<Arc<str>>) -> Self {
        self.path = Some(path.into());
        self
    }

    /// Marks a range of bytes, which is first fitted to the file's characters.
    pub fn label(mut self, file: &Source, range: Range<usize>, message: impl Into<String>) -> Self {
        let (file, range) = file.written(range);
        let start = file.text.floor_char_boundary(range.start);
        let end = file.text.ceil_char_boundary(range.end).max(start);
        self.labels.push(Label {
            file: file.clone(),
            range: start..end,
            message: message.into(),
        });
        self
    }

    /// Says what to do about the problem.
    pub fn hint(mut self, hint: impl Into<String>) -> Self {
        self.hints.push(hint.into());
        self
    }

    /// Adds "did you mean" if one of `known` is close to the misspelt `name`.
    pub fn suggest<'a>(self, name: &str, known: impl IntoIterator<Item = &'a str>) -> Self {
        match closest(name, known) {
            Some(close) => self.hint(format!("did you mean `{close}`?")),
            None => self,
        }
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// The message with its source lines, without a final newline. `Display` gives the same
    /// without colour.
    pub fn render(&self, colour: bool) -> String {
        let level = match self.severity {
            Severity::Warning => Level::WARNING,
            Severity::Error => Level::ERROR,
        };
        let mut group = Group::with_title(level.primary_title(&self.title));
        if let Some(path) = &self.path {
            group = group.element(Origin::path(&**path));
        }
        let mut kind = AnnotationKind::Primary;
        for labels in self.labels.chunk_by(|a, b| a.file == b.file) {
            let file = &labels[0].file;
            // The renderer takes time for every line that it is given.
            let Range { start, end } = marked_lines(labels);
            let mut snippet = Snippet::source(&file.text[start..end])
                .line_start(1 + file.text[..start].matches('\n').count())
                .path(&*file.path);
            for label in labels {
                let message = Some(label.message.as_str()).filter(|text| !text.is_empty());
                snippet = snippet.annotation(
                    kind.span(label.range.start - start..label.range.end - start)
                        .label(message),
                );
                kind = AnnotationKind::Context;
            }
            group = group.element(snippet);
        }
        group = group.elements(self.hints.iter().map(|hint| Level::HELP.message(hint)));
        let renderer = if colour {
            Renderer::styled()
        } else {
            Renderer::plain()
        };
        renderer.render(&[group])
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

/// From the line before the first label to the end of the last one's. They are in one file.
fn marked_lines(labels: &[Label]) -> Range<usize> {
    let text = &labels[0].file.text;
    let start = labels.iter().map(|it| it.range.start).min().unwrap_or(0);
    let end = labels.iter().map(|it| it.range.end).max().unwrap_or(0);
    let before = text[..start].rmatch_indices('\n').nth(1);
    let after = text[end..].find('\n').map(|at| end + at + 1);
    before.map_or(0, |(at, _)| at + 1)..after.unwrap_or(text.len())
}

/// The known name that `name` most likely means: at most one slip in three letters, ignoring case.
fn closest<'a>(name: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    /// Longer names are not typed by hand, and comparing them takes quadratic time.
    const LONGEST: usize = 64;
    if name.len() > LONGEST {
        return None;
    }
    let lower = name.to_lowercase();
    let slips = lower.chars().count() / 3;
    known
        .into_iter()
        .filter(|known| *known != name && known.len().abs_diff(name.len()) <= slips)
        .map(|known| (strsim::osa_distance(&lower, &known.to_lowercase()), known))
        .filter(|(distance, _)| *distance <= slips)
        .min()
        .map(|(_, known)| known)
}
