//! How a source format other than the script language becomes scripts and resources.
//!
//! A format is a function that takes a [`Generator`], and is listed in [`FORMATS`].

mod preview;
mod script;
mod text;

pub(super) use preview::{PREVIEW_ROOM, is_previewed, preview_tree};
pub use script::ScriptWriter;
pub use text::{encode, literal, literal_of_bytes};

use std::hash::Hash;

use super::art::colours::{Colours, Sample};
use super::art::{self, Asset, Gallery};
use super::manifest::Manifest;
use super::recipe::Recipe;
use super::{Numbers, SourceFile, SourceTree, bundled};
use crate::lang::{self, AssetKind, Diagnostic, Dialect, Source};
use crate::resource::font::Font;
use crate::resource::view::Loop;
use crate::resource::{Edition, ResourceId, ResourceType};

/// Each format's extension, and what generates from its files.
const FORMATS: &[(&str, Format)] = &[
    (super::panels::EXTENSION, super::panels::generate),
    ("ls", super::scenes::generate),
    (super::templates::EXTENSION, super::templates::generate),
];

type Format = fn(&mut Generator<'_>);

/// What the formats have made.
#[derive(Default)]
pub(super) struct Generated {
    /// Compiled with the game's own. Each needs a file name that no other script has.
    pub scripts: Vec<Source>,
    pub resources: Vec<(ResourceId, Recipe)>,
    pub gallery: Gallery,
    /// What scripts can name, as in `(scene intro)`.
    pub names: Vec<((AssetKind, String), u16)>,
    /// Statements that run before the game's `init`.
    pub set_up: String,
    pub problems: Vec<Diagnostic>,
}

pub struct Generator<'a> {
    pub tree: &'a SourceTree,
    pub edition: Edition,
    /// The file that `underbits run` was given, if it is a preview. A format answers for its own
    /// kind of file with [`Self::preview`].
    pub previewed: Option<&'a SourceFile>,
    /// The game's art and the library's.
    assets: &'a [Asset],
    numbers: &'a mut Numbers,
    pub(super) made: Generated,
}

pub(super) fn generate(tree: &SourceTree, assets: &[Asset], numbers: &mut Numbers) -> Generated {
    let mut generator = Generator {
        tree,
        edition: tree.edition(),
        previewed: tree.previewed.as_ref(),
        assets,
        numbers,
        made: Generated::default(),
    };
    for (_, format) in FORMATS {
        format(&mut generator);
    }
    generator.made
}

/// What is wrong in a tree's files of these formats, short of compiling the scripts that they make.
pub fn problems(tree: &SourceTree) -> Vec<Diagnostic> {
    let assets = [bundled::library_for(tree.edition()), tree].map(|tree| art::discover(tree).0);
    let made = generate(tree, &assets.concat(), &mut Numbers::default());
    let (_, views) = made.gallery.finish(tree.edition());
    let unmade = (made.resources.iter().chain(&views)).filter_map(|(_, it)| it.problem());
    made.problems.into_iter().chain(unmade).collect()
}

impl Generator<'_> {
    /// `game.toml`, and the file for messages. A lone script has none.
    pub(super) fn manifest(&self) -> Option<(Manifest, Source)> {
        Manifest::read(self.tree).ok()
    }

    /// Whether this is the preview of a file that lies in no project.
    pub fn is_outside_project(&self) -> bool {
        self.previewed.is_some() && self.tree.get(preview::BARE_GAME).is_some()
    }

    /// A font of the art, such as `system`. A fault in it is reported with the rest of the art.
    pub fn font(&self, name: &str) -> Option<Font> {
        let is_it = |asset: &&Asset| asset.kind == ResourceType::Font && asset.name == name;
        let font = self.assets.iter().find(is_it)?;
        Font::read(&font.convert(&Colours::default()).ok()?).ok()
    }

    pub fn report(&mut self, problem: impl Into<Diagnostic>) {
        self.made.problems.push(problem.into());
    }

    /// The file's text, under the path that scripts are compiled by. Reports it if it has none.
    pub fn source(&mut self, file: &SourceFile) -> Option<Source> {
        let text = file.text().map_err(|error| error.to_string());
        let text = text.map_err(|title| self.report(Diagnostic::error(title)));
        Some(Source::game(file.path(), text.ok()?))
    }

    pub fn script(&mut self, script: ScriptWriter) {
        let script = script.finish();
        lang::read_ahead(&script, Dialect::Underbits);
        self.made.scripts.push(script);
    }

    /// Has a statement run as the game starts, for what an initial value cannot say.
    pub fn set_up(&mut self, code: String) {
        self.made.set_up += &code;
    }

    /// Adds a resource and gives its number, which `numbers.lock` keeps under `name`. A name with
    /// a `/` in it can clash with no art. It is made when it is first needed, and `source` must be all
    /// that it depends on.
    pub fn resource<S: Hash + Send + 'static>(
        &mut self,
        kind: ResourceType,
        name: &str,
        source: S,
        make: impl FnOnce(&S) -> Result<Vec<u8>, Diagnostic> + Send + 'static,
    ) -> Result<u16, Diagnostic> {
        let number = self.numbers.assign(kind, name)?;
        (self.made.resources).push((kind.id(number), Recipe::new(source, make)));
        Ok(number)
    }

    /// The same for a view, whose cels can come from [`super::art::raster`]. [`Self::share`]
    /// their colours.
    pub fn view<S: Hash + Send + 'static>(
        &mut self,
        name: &str,
        source: S,
        make: fn(&S, &Colours) -> Vec<Loop>,
    ) -> Result<u16, Diagnostic> {
        let shown = name.to_owned();
        let too_large = move |error| Diagnostic::error(format!("cannot draw {shown}: {error}"));
        let id = ResourceType::View.id(self.numbers.assign(ResourceType::View, name)?);
        self.made.gallery.add(id, source, move |source, colours| {
            (colours.write_view(make(source, colours))).map_err(too_large)
        });
        Ok(id.number)
    }

    /// Has SCI1.1's shared range suit these colours too.
    pub fn share(&mut self, sample: Sample) {
        self.made.gallery.share(sample);
    }

    /// Makes the room that a preview starts in. `code` is its `init`; the game ends when the room
    /// is cued, so `(intro play: self)` will do.
    pub fn preview(&mut self, file: &Source, code: &str) {
        let mut script = ScriptWriter::new("filePreview.class.sc", file);
        script.line(format!(
            "(class FilePreview of Room (properties hasEgo FALSE)
            (method (init) {code}) (method (cue) (= quit TRUE)))"
        ));
        self.script(script);
    }
}
