//! One file of art, converted to be looked at: in its project if it has one, or else by itself.

use std::fmt;
use std::path::{Path, PathBuf};

use super::art::colours::Colours;
use super::art::picture::{self, Scene};
use super::art::{self, Asset, Gallery};
use super::manifest::MANIFEST_NAME;
use super::{Game, ProjectError, SourceError, SourceFile, SourceTree, built, bundled};
use crate::lang::{Diagnostic, Severity};
use crate::resource::cursor::Cursor;
use crate::resource::font::Font;
use crate::resource::palette::Palette;
use crate::resource::vga_view::VgaView;
use crate::resource::view::{Loop, View};
use crate::resource::{Edition, FormatError, ResourceType};

pub enum Specimen {
    Picture(Scene),
    View(Vec<Loop>, Palette),
    Font(Font),
    Cursor(Box<Cursor>),
}

impl Specimen {
    /// A layer's file stands for its whole picture. What would stop a build, but can be shown,
    /// comes back as warnings. Without an `edition` it is the project's, or else SCI0.
    pub fn open(
        path: &Path,
        edition: Option<Edition>,
    ) -> Result<(Specimen, Vec<Diagnostic>), ProjectError> {
        let asset = asset_of(path)?;
        let tree = project_of(path).and_then(|folder| SourceTree::from_folder(&folder).ok());
        let own_edition = tree.as_ref().map(SourceTree::edition);
        let game = tree.as_ref().and_then(|tree| Game::of_project(tree).ok());
        let colours = match (&game, edition.or(own_edition)) {
            (Some(game), edition) if edition == own_edition => colours_in(game, &asset),
            (_, edition) => colours_of(&asset, edition.unwrap_or(Edition::Late)),
        };
        let mut warnings = Vec::new();
        let specimen = match asset.kind {
            ResourceType::Pic => {
                if tree.is_some() && game.is_none() {
                    let title =
                        "the project does not build, so each named layer is shown as a Feature";
                    let hint = "`underbits check` says what is wrong";
                    warnings.push(Diagnostic::warning(title).hint(hint));
                }
                let mut pictures = game.iter().flat_map(|game| game.pictures.values());
                let usage = pictures
                    .find(|it| it.asset.name == asset.name)
                    .map(|it| &it.usage);
                let (scene, flaws) =
                    picture::study(&asset, usage, &colours).map_err(Diagnostic::from)?;
                warnings.extend(flaws.into_iter().map(|flaw| Diagnostic {
                    severity: Severity::Warning,
                    ..flaw.into()
                }));
                Specimen::Picture(scene)
            }
            ResourceType::Font => Specimen::Font(read(&asset, &colours, Font::read)?),
            ResourceType::Palette => {
                let problem = Diagnostic::error("these colours are used as they are");
                return Err(problem.in_file(&*asset.path).into());
            }
            _ if colours.is_vga() => Specimen::View(
                read(&asset, &colours, VgaView::read)?.loops,
                colours.palette(),
            ),
            ResourceType::Cursor => Specimen::Cursor(read(&asset, &colours, Cursor::read)?.into()),
            _ => Specimen::View(read(&asset, &colours, View::read)?.loops, colours.palette()),
        };
        Ok((specimen, warnings))
    }
}

impl fmt::Display for Specimen {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let counted = |count: usize, noun: &str| {
            format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
        };
        match self {
            Specimen::Picture(scene) => write!(
                out,
                "a picture with {} and {}",
                counted(scene.parts.len(), "named layer"),
                counted(scene.waypoints.len(), "waypoint")
            ),
            Specimen::View(loops, _) => {
                write!(out, "a view with {}", counted(loops.len(), "loop"))
            }
            Specimen::Font(font) => {
                write!(out, "a font with lines {} rows apart", font.line_height)
            }
            Specimen::Cursor(_) => write!(out, "a cursor"),
        }
    }
}

/// The class library's font.
pub fn system_font() -> Result<Font, ProjectError> {
    let (assets, _) = art::discover(bundled::library_for(Edition::Late));
    let font =
        (assets.iter()).find(|asset| (asset.kind, &*asset.name) == super::assemble::SYSTEM_FONT);
    Ok(font
        .map(|font| read(font, &Colours::default(), Font::read))
        .transpose()?
        .unwrap_or_default())
}

fn read<T>(
    asset: &Asset,
    colours: &Colours,
    reader: fn(&[u8]) -> Result<T, FormatError>,
) -> Result<T, Diagnostic> {
    reader(&asset.convert(colours)?)
        .map_err(|cause| Diagnostic::error(cause.to_string()).in_file(&*asset.path))
}

/// Reads the file, and those beside it that share its name up to the first dot.
fn asset_of(path: &Path) -> Result<Asset, ProjectError> {
    let file = SourceFile::read(path)?;
    let name_of = |path: &str| path.split('.').next().map(String::from);
    let folder = path.parent().unwrap_or(Path::new(""));
    let unreadable = |cause| SourceError::Read {
        path: folder.into(),
        cause,
    };
    let mut files = Vec::new();
    for entry in Path::new(".").join(folder).read_dir().map_err(unreadable)? {
        let name = entry.map_err(unreadable)?.file_name();
        let sibling = folder.join(&name);
        if name_of(&name.to_string_lossy()) == name_of(file.path())
            && sibling.is_file()
            && art::is_art(&SourceFile::new(&sibling, Vec::new()))
        {
            files.push(SourceFile::read(&sibling)?);
        }
    }
    // Of two that claim one name, such as a drawing and its earlier preview, the first wins.
    files.sort_by_key(|other| (other.path() != file.path(), other.path().to_owned()));
    let (assets, mut problems) = art::discover_among(files.iter());
    if let Some(asset) = assets.into_iter().find(|asset| asset.is_made_of(&file)) {
        return Ok(asset);
    }
    problems.retain(|problem| problem.path.as_deref() == Some(file.shown_path()));
    if problems.is_empty() {
        let problem = Diagnostic::error("this is not a file of art").in_file(file.shown_path());
        problems.push(
            problem.hint(
                "give a picture, view, font or cursor, as they lie in a project's `art` folder",
            ),
        );
    }
    Err(ProjectError::Problems(problems))
}

fn colours_in(game: &Game, asset: &Asset) -> Colours {
    let home = (game.pictures.values()).find(|it| Some(&it.asset.name) == asset.home.as_ref());
    let scene = home.and_then(|picture| picture.scene().ok());
    scene.map_or(&game.colours, |scene| &scene.colours).clone()
}

/// Those of a game that has no other art.
fn colours_of(asset: &Asset, edition: Edition) -> Colours {
    let mut gallery = Gallery::default();
    gallery.add_asset(asset.kind.id(0), asset.clone());
    gallery.finish(edition).0
}

/// The project in whose `art` folder a file lies, or would lie.
pub fn project_of(path: &Path) -> Option<PathBuf> {
    // Unlike the file, its folder is there to say where `..` leads.
    let path = std::path::absolute(path).ok()?;
    let path = path.parent()?.canonicalize().unwrap_or(path);
    let is_art = |folder: &&Path| {
        folder
            .file_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("art"))
    };
    let mut roots = path.ancestors().filter(is_art).filter_map(Path::parent);
    let root = roots.find(|root| matches!(built::find_file(root, MANIFEST_NAME), Ok(Some(_))));
    root.map(PathBuf::from)
}
