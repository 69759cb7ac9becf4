//! Turns the files under `art/` into pictures, views, fonts and cursors.
//!
//! A file's name says what it is. docs/art.md and docs/views.md have the rules as authors see them.

#[cfg(test)]
mod animation_tests;
mod aseprite;
mod bdf;
pub mod colours;
mod cursor;
mod error;
mod file_name;
mod gallery;
mod gif;
mod image;
mod layer;
mod layer_problem;
mod palette;
pub mod picture;
pub mod raster;
mod sheets;
mod stack;
mod svg;
#[cfg(test)]
mod tests;
mod view;

use std::collections::btree_map::Entry;
use std::collections::{BTreeMap, BTreeSet};
use std::hash::{Hash, Hasher};

pub use error::{ArtError, Problem};
pub use gallery::{Gallery, sample_of};

use super::{SourceFile, SourceTree};
use crate::lang::Diagnostic;
use crate::resource::font::{Font, Glyph};
use crate::resource::{ResourceType, text};
use colours::Colours;
use file_name::{Mask, Role, ViewPart};
use image::Image;

const EXTENSIONS: [&str; 6] = ["png", "svg", "gif", "aseprite", "ase", "bdf"];

/// The name of the file that has the colours of SCI1.1's windows and verb bar.
const INTERFACE_STRIP: (&str, &str) = ("interface", "colours");

/// One resource that can be made from the art. Nothing is decoded until [`Asset::convert`].
#[derive(Clone, Debug)]
pub struct Asset {
    pub kind: ResourceType,
    /// What scripts call it: the file's name up to the first dot.
    pub name: String,
    /// The file, as messages name it.
    pub path: String,
    /// The picture that a view belongs to: the `mill` of `mill.wheel.view.png`.
    pub home: Option<String>,
    file: SourceFile,
    role: Role,
    masks: Vec<(Mask, SourceFile)>,
    /// All the files of a view.
    parts: Vec<(ViewPart, SourceFile)>,
}

/// A file's name says all the rest.
impl Hash for Asset {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.files().for_each(|file| file.hash(state));
    }
}

impl Asset {
    fn files(&self) -> impl Iterator<Item = &SourceFile> {
        let masks = self.masks.iter().map(|(_, file)| file);
        let parts = self.parts.iter().skip(1).map(|(_, file)| file);
        [&self.file].into_iter().chain(masks).chain(parts)
    }

    pub fn is_made_of(&self, file: &SourceFile) -> bool {
        self.files().any(|own| own.path() == file.path())
    }

    /// Makes the resource's bytes. Those of a cursor for SCI1.1 are a view's.
    pub fn convert(&self, colours: &Colours) -> Result<Vec<u8>, ArtError> {
        let converted = match self.role {
            Role::Picture => return picture::convert(self, colours),
            Role::View(_) => return view::convert(&self.parts, colours),
            Role::Font => (self.font()).and_then(|it| it.write().map_err(Problem::FontTooLarge)),
            Role::Cursor(spot) => {
                Image::open(&self.file).and_then(|image| cursor::convert(&image, spot, colours))
            }
            Role::Interface => Ok(colours.palette().write()),
        };
        converted.map_err(|problem| problem.in_file(&self.file))
    }

    /// Those that a font has glyphs for.
    pub fn characters(&self) -> Result<BTreeSet<u8>, ArtError> {
        let font = self.font().map_err(|problem| problem.in_file(&self.file))?;
        let drawn = (0..=u8::MAX).zip(font.glyphs).filter(|it| it.1.width > 0);
        Ok(drawn.map(|(code, _)| code).collect())
    }

    fn font(&self) -> Result<Font, Problem> {
        let mut font = match self.file.has_extension("bdf") {
            true => bdf::font(self.file.bytes())?,
            false => sheets::font(&Image::open(&self.file)?)?,
        };
        font.glyphs[usize::from(text::JOINER)] = Glyph::default();
        Ok(font)
    }
}

/// Lists a tree's art in order of kind and name, with what is wrong in the files' names.
pub fn discover(tree: &SourceTree) -> (Vec<Asset>, Vec<Diagnostic>) {
    discover_among(
        tree.files()
            .filter(|file| file.is_under("art") && is_art(file)),
    )
}

pub(super) fn is_art(file: &SourceFile) -> bool {
    EXTENSIONS.iter().any(|it| file.has_extension(it))
}

pub(super) fn discover_among<'a>(
    files: impl Iterator<Item = &'a SourceFile>,
) -> (Vec<Asset>, Vec<Diagnostic>) {
    let mut assets = BTreeMap::new();
    let mut masks = Vec::new();
    let mut homes = Vec::new();
    let mut errors = Vec::new();
    for file in files {
        let (name, suffix) = file.stem().split_once('.').unwrap_or((file.stem(), ""));
        let is_view = |(_, rest): &(_, &str)| matches!(Role::parse(rest), Ok(Role::View(_)));
        let (home, (name, suffix)) = match suffix.split_once('.').filter(is_view) {
            Some(view) => (Some(name), view),
            None => (None, (name, suffix)),
        };
        homes.extend(home.map(|home| (home, file)));
        let suffix = match file.has_extension("bdf") {
            true => "font",
            false => suffix,
        };
        let found = Mask::parse(suffix).and_then(|mask| match mask {
            Some(mask) => {
                masks.push((name, mask, file));
                Ok(())
            }
            None if (name, suffix) == INTERFACE_STRIP => {
                add_asset(&mut assets, (name, home), Role::Interface, file)
            }
            None => match Role::parse(suffix) {
                Err(Problem::UnknownKind(_)) => {
                    masks.push((name, Mask::Named, file));
                    Ok(())
                }
                role => add_asset(&mut assets, (name, home), role?, file),
            },
        });
        errors.extend(found.err().map(|problem| problem.in_file(file)));
    }
    for (name, mask, file) in masks {
        match assets.get_mut(&(ResourceType::Pic, name)) {
            Some(picture) => picture.masks.push((mask, file.clone())),
            None if mask == Mask::Named => {
                let suffix = file.stem().split_once('.').unwrap_or_default().1;
                errors.push(Problem::UnknownKind(suffix.into()).in_file(file));
            }
            None => errors.push(Problem::NoPicture(name.into()).in_file(file)),
        }
    }
    for (home, file) in homes {
        if !assets.contains_key(&(ResourceType::Pic, home)) {
            errors.push(Problem::NoHome(home.into()).in_file(file));
        }
    }
    let diagnostics = errors.into_iter().map(Diagnostic::from).collect();
    (assets.into_values().collect(), diagnostics)
}

fn add_asset<'a>(
    assets: &mut BTreeMap<(ResourceType, &'a str), Asset>,
    (name, home): (&'a str, Option<&str>),
    role: Role,
    file: &SourceFile,
) -> Result<(), Problem> {
    let kind = role.kind();
    let part = match &role {
        Role::View(part) => Some((part.clone(), file.clone())),
        _ => None,
    };
    match assets.entry((kind, name)) {
        Entry::Occupied(mut first) => {
            let first = first.get_mut();
            let is_new_loop = |(new, _): &(ViewPart, _)| {
                let mut labels = first.parts.iter().map(|(old, _)| &old.label);
                !new.label.is_empty() && labels.all(|old| !old.is_empty() && *old != new.label)
            };
            let twice = Problem::Twice {
                kind,
                name: name.into(),
                first: first.path.clone(),
            };
            let part = part.filter(is_new_loop).ok_or(twice)?;
            first.parts.push(part);
        }
        Entry::Vacant(place) => {
            place.insert(Asset {
                kind,
                name: name.into(),
                path: file.shown_path().into(),
                home: home.map(String::from),
                file: file.clone(),
                role,
                masks: Vec::new(),
                parts: Vec::from_iter(part),
            });
        }
    }
    Ok(())
}
