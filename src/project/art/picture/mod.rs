//! A room's picture: its colours, and what its layers say of depth, walls and the script's parts.

mod canvas;
mod cycles;
mod depth;
mod layout;
mod paint;
mod parts;
mod resources;
mod shape;
#[cfg(test)]
mod tests;
mod waypoints;

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;

pub use parts::Placed;
pub use resources::Picture;
pub use shape::Shape;
pub use waypoints::Waypoint;

use super::colours::{self, Colours, Sample};
use super::file_name::Mask;
use super::layer::{self, Layer, Stance};
use super::layer_problem::LayerProblem;
use super::svg::Edges;
use super::{ArtError, Asset, Problem, stack};
use crate::gfx::PriorityBands;
use crate::lang::{Part, PartKind, layer_key};
use crate::project::{Later, SourceTree};
use crate::resource::palette::Palette;
use crate::resource::picture::{BAND_COUNT, Bitmap};
use crate::resource::vga_picture::VgaBitmap;
use canvas::Canvas;
use paint::Painted;

/// The control colour that stops actors unless their `illegalBits` say otherwise.
pub const BLOCKED: u8 = 15;
/// With more, a script could not number all their rows.
const MAX_PARTS: usize = 128;

/// All that a picture's files say.
#[derive(Clone, Debug)]
pub struct Scene {
    /// Without its cut-outs.
    pub bitmap: Bitmap,
    /// The first row of each priority band, unless they are the usual ones.
    pub bands: Option<[u8; BAND_COUNT]>,
    pub parts: Vec<Placed>,
    pub waypoints: Vec<Waypoint>,
    /// As it is painted, and then for each part that is a lighting. SCI0 has only the first.
    pub palettes: Vec<Palette>,
    /// For its own views.
    pub colours: Colours,
}

/// What the scripts make of a picture.
#[derive(Clone, Debug, Default, Hash)]
pub struct Usage {
    pub parts: Vec<Part>,
    /// It is drawn over other pictures, whose palettes it must leave alone.
    pub is_overlay: bool,
    /// Those that are seen with no other picture, and so can have its colours.
    pub views: Vec<Asset>,
}

impl Usage {
    /// Whether a cut-out, or else the picture itself, can be seen with another picture's palette.
    fn travels(&self, part: Option<usize>) -> bool {
        part.map_or(self.is_overlay, |place| self.parts[place].travels)
    }

    /// The colours of all that travels, for the shared range.
    pub fn sample(&self, picture: &Asset) -> Option<Sample> {
        fn tally(picture: &Asset, usage: &Usage) -> Option<Vec<colours::Tally>> {
            let canvas = Canvas::gather(picture, &usage.parts, Edges::Smooth).ok()?;
            let images = canvas.images().filter(|&(part, _)| usage.travels(part));
            Some(colours::tally(images.map(|(_, image)| image), usize::MAX))
        }
        let make = |(picture, usage): (Asset, Usage)| {
            // A fault in the files is reported when the picture is made.
            let work = || tally(&picture, &usage).unwrap_or_default();
            picture.file.keep((&picture, &usage), work)
        };
        let is_needed = self.is_overlay || self.parts.iter().any(|part| part.travels);
        is_needed.then(|| Later::new((picture.clone(), self.clone()), make))
    }
}

/// The pictures that are named in an `overlay: (pic NAME)`. This goes by the scripts' text.
pub fn overlays(tree: &SourceTree) -> BTreeSet<String> {
    let mut names = BTreeSet::new();
    let scripts = tree.files().filter(|file| file.has_extension("sc"));
    for text in scripts.flat_map(|file| file.text()) {
        names.extend(text.split("overlay:").skip(1).filter_map(|rest| {
            let rest = rest.trim_start().strip_prefix('(')?.trim_start();
            let name = rest.strip_prefix("pic")?.split(')').next()?;
            Some(name.trim().trim_matches('"').to_owned())
        }));
    }
    names
}

/// The picture resource alone, for a script that names none of its layers.
pub fn convert(picture: &Asset, colours: &Colours) -> Result<Vec<u8>, ArtError> {
    let scene = Scene::of(picture, &Usage::default(), colours)?;
    let written = match colours.is_vga() {
        true => scene.vga(&scene.palettes[0]).write(),
        false => scene.bitmap.write_with_bands(scene.bands),
    };
    written.map_err(|cause| Problem::PictureTooLarge(cause).in_file(&picture.file))
}

/// What scripts may call the layers of a picture.
pub fn layer_names(picture: &Asset) -> Result<Vec<String>, ArtError> {
    let own =
        stack::layer_names(&picture.file).map_err(|problem| problem.in_file(&picture.file))?;
    let files =
        (picture.masks.iter()).filter(|(mask, _)| matches!(mask, Mask::Layer(_) | Mask::Named));
    let names =
        (own.iter().map(String::as_str)).chain(files.map(|(_, file)| canvas::name_in(file)));
    Ok(names
        .flat_map(layer::script_names)
        .map(String::from)
        .collect())
}

/// A picture to look at, with the flaws that would stop a build. With no script to give its
/// `usage`, each named layer is taken for a Feature.
pub fn study(
    picture: &Asset,
    usage: Option<&Usage>,
    colours: &Colours,
) -> Result<(Scene, Vec<ArtError>), ArtError> {
    if let Some(usage) = usage {
        return Scene::with_flaws(picture, usage, colours);
    }
    let mut seen = FxHashSet::default();
    let mut guesses = Usage::default();
    for layer in layer_names(picture)? {
        let is_own_file = |(_, file): &(_, _)| canvas::name_in(file) == layer;
        let kind = match PartKind::of_marker(&layer) {
            Some((kind, _)) => kind,
            // The rest of its name is listed too.
            None if Stance::parse(&layer).is_some() => continue,
            None if layer::after("cycle", &layer).is_some() => PartKind::Cycle,
            None if layer::after("order", &layer).is_some() || canvas::is_tint(&layer) => continue,
            None if layer::after("light", &layer).is_some()
                && picture.masks.iter().any(is_own_file) =>
            {
                PartKind::Lighting
            }
            // Paint programs make up names such as `path12` and `Layer 1`.
            None if layer.ends_with(|last: char| last.is_ascii_digit()) => continue,
            None => PartKind::Feature,
        };
        if guesses.parts.len() < MAX_PARTS && seen.insert(layer_key(&layer)) {
            guesses.parts.push(Part::new(&layer, kind));
        }
    }
    Scene::with_flaws(picture, &guesses, colours)
}

impl Scene {
    fn of(picture: &Asset, usage: &Usage, colours: &Colours) -> Result<Scene, ArtError> {
        let (scene, flaws) = Scene::with_flaws(picture, usage, colours)?;
        flaws.into_iter().next().map_or(Ok(scene), Err)
    }

    fn with_flaws(
        picture: &Asset,
        usage: &Usage,
        colours: &Colours,
    ) -> Result<(Scene, Vec<ArtError>), ArtError> {
        let in_file = |problem: LayerProblem| Problem::from(problem).in_file(&picture.file);
        let parts = &usage.parts;
        if parts.len() > MAX_PARTS {
            let (count, limit) = (parts.len(), MAX_PARTS);
            return Err(in_file(LayerProblem::TooManyParts { count, limit }));
        }
        let edges = if colours.is_vga() {
            Edges::Smooth
        } else {
            Edges::Hard
        };
        let canvas = Canvas::gather(picture, parts, edges)?;
        let painted = paint::paint(&canvas, usage, colours).map_err(in_file)?;
        let mut flaws = Vec::new();
        let scene = Scene::compose(&canvas, painted, colours, parts, &mut flaws);
        Ok((scene, flaws.into_iter().map(in_file).collect()))
    }

    /// Where layers overlap the higher value wins, so the nearer thing hides the farther, and a
    /// wall outranks a zone.
    fn compose(
        canvas: &Canvas,
        mut painted: Painted,
        colours: &Colours,
        parts: &[Part],
        flaws: &mut Vec<LayerProblem>,
    ) -> Scene {
        let mut bitmap = Bitmap {
            visual: std::mem::take(&mut painted.visual),
            ..canvas.planes.clone()
        };
        let mut floor = None;
        for named in &canvas.layers {
            let mut shape = named.painted.clone();
            shape.add(&named.hidden);
            match named.layer {
                Some(Layer::Walkable) if !shape.is_empty() => {
                    floor.get_or_insert_with(Shape::default).add(&shape)
                }
                Some(Layer::Blocked) => raise(&mut bitmap.control, &shape, BLOCKED),
                Some(Layer::Zone(colour)) => raise(&mut bitmap.control, &shape, colour),
                _ => {}
            }
        }
        if let (None, Some(named)) = (
            &floor,
            canvas
                .layers
                .iter()
                .find(|named| named.layer == Some(Layer::Walkable)),
        ) {
            flaws.push(LayerProblem::Empty(named.name.clone()));
        }
        let floor = floor.unwrap_or_else(|| Shape::default().inverse());
        raise(&mut bitmap.control, &floor.inverse(), BLOCKED);

        let uprights = depth::uprights(&canvas.layers, &floor);
        // A plane that the author has painted counts on the usual bands.
        let is_fitted = bitmap.priority.iter().all(|&priority| priority == 0)
            && (uprights.iter()).any(|each| canvas.layers[each.layer].part.is_some());
        let first_rows =
            is_fitted.then(|| depth::fitted_bands(uprights.iter().map(|each| each.row)));
        let mut bands = PriorityBands::default();
        first_rows.inspect(|&rows| bands.set_first_rows(rows));
        let shapes = parts::shapes(canvas, parts.len());
        let mut feet = Shape::default();
        for upright in &uprights {
            raise(
                &mut bitmap.priority,
                &upright.shape,
                bands.priority_at(upright.row),
            );
            if upright.needs_foot {
                feet.add(&upright.foot(&bands));
            }
        }
        // A foot is a guess, and must not close a way out.
        let exits = parts
            .iter()
            .zip(&shapes)
            .filter(|(part, _)| part.kind == PartKind::Exit);
        exits.for_each(|(_, exit)| feet.remove(exit));
        raise(&mut bitmap.control, &feet, BLOCKED);

        let walls = Shape::of(&bitmap.control, |&colour| colour == BLOCKED);
        let paint = (canvas, &painted, &colours.inks());
        Scene {
            parts: parts::place(parts, shapes, paint, &uprights, &walls, flaws),
            waypoints: waypoints::of_walls(&walls),
            bands: first_rows,
            bitmap,
            palettes: painted.palettes,
            colours: painted.colours,
        }
    }

    fn vga<'a>(&'a self, palette: &'a Palette) -> VgaBitmap<'a> {
        let usual = PriorityBands::default();
        let usual = std::array::from_fn(|band| usual.first_row(band as u8 + 1) as u8);
        VgaBitmap {
            planes: &self.bitmap,
            palette,
            first_rows: self.bands.unwrap_or(usual),
        }
    }
}

fn raise(plane: &mut [u8], shape: &Shape, value: u8) {
    for index in shape.points().map(shape::index) {
        plane[index] = value.max(plane[index]);
    }
}
