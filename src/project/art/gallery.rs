//! The views of a build. They wait for its colours, which depend on all of them.

use std::hash::Hash;
use std::sync::Arc;

use super::colours::{self, Colours, INTERFACE, Sample};
use super::image::Image;
use super::{ArtError, Asset, Problem, Role, view};
use crate::gfx::palette::Rgb;
use crate::lang::Diagnostic;
use crate::project::Later;
use crate::project::recipe::Recipe;
use crate::resource::palette::FIRST_PALETTE;
use crate::resource::{Edition, ResourceId, ResourceType};

/// Many times what a view can hold.
const MOST_SAMPLED: usize = 1 << 20;

type Unpainted = Box<dyn FnOnce(Colours) -> Recipe>;

#[derive(Default)]
pub struct Gallery {
    views: Vec<(ResourceId, Unpainted)>,
    samples: Vec<Sample>,
    interface: Vec<Rgb>,
}

impl Gallery {
    /// Has the shared range suit these colours too.
    pub fn share(&mut self, sample: Sample) {
        self.samples.push(sample);
    }

    /// `source` must be all that `make` reads, but for the colours.
    pub(in crate::project) fn add<S: Hash + Send + 'static, E: Into<Diagnostic> + ToString>(
        &mut self,
        id: ResourceId,
        source: S,
        make: impl FnOnce(&S, &Colours) -> Result<Vec<u8>, E> + Send + 'static,
    ) {
        let recipe = |colours| Recipe::new((source, colours), |(it, colours)| make(it, colours));
        self.views.push((id, Box::new(recipe)));
    }

    /// A view or a cursor.
    pub fn add_asset(&mut self, id: ResourceId, asset: Asset) {
        let cursor =
            matches!(asset.role, Role::Cursor(_)).then(|| (Default::default(), asset.file.clone()));
        for file in asset.parts.iter().cloned().chain(cursor) {
            // A fault in the file is reported when the view is made.
            self.share(Later::new(file, |(part, file)| {
                file.keep(&part, || {
                    colours::tally(
                        &view::images(&part, &file).unwrap_or_default(),
                        MOST_SAMPLED,
                    )
                })
            }));
        }
        self.add(id, asset, Asset::convert);
    }

    /// Takes the strip `interface.colours`.
    pub fn set_interface(&mut self, asset: &Asset) -> Result<(), ArtError> {
        let read = |image: Image| match image.pixels.len() <= INTERFACE.len() {
            true => Ok(Vec::from_iter(
                image.colours().map(Option::unwrap_or_default),
            )),
            false => Err(Problem::InterfaceSize(image.size)),
        };
        let colours = Image::open(&asset.file).and_then(read);
        self.interface = colours.map_err(|problem| problem.in_file(&asset.file))?;
        Ok(())
    }

    pub fn append(&mut self, other: Gallery) {
        self.views.extend(other.views);
        self.samples.extend(other.samples);
    }

    /// The colours, and how to make each view and the palette that the game starts with.
    pub(in crate::project) fn finish(
        mut self,
        edition: Edition,
    ) -> (Colours, Vec<(ResourceId, Recipe)>) {
        let mut colours = Colours::default();
        if edition == Edition::Sci11 {
            self.add(
                ResourceType::Palette.id(FIRST_PALETTE),
                (),
                |(), colours| Ok::<_, ArtError>(colours.palette().write()),
            );
            colours = Colours::shared(self.interface, self.samples);
        }
        let recipes = self.views.into_iter();
        let recipes = recipes.map(|(id, paint)| (id, paint(colours.clone())));
        let recipes = recipes.collect();
        (colours, recipes)
    }
}

/// For images that a format has drawn already.
pub fn sample_of(images: Arc<Vec<Vec<Image>>>) -> Sample {
    Later::new(images, |images| {
        Arc::new(colours::tally(images.iter().flatten(), MOST_SAMPLED))
    })
}
