//! Gathers a picture's files into its colours and the shapes of the layers that mean something.

use std::collections::BTreeMap;

use rustc_hash::FxHashMap;

use super::super::Problem;
use super::super::colours::Tint;
use super::super::file_name::Mask;
use super::super::image::{Image, Size, palette_indices};
use super::super::layer::{self, Layer};
use super::super::layer_problem::LayerProblem;
use super::super::svg::{self, Edges, LayerReader};
use super::super::{ArtError, Asset, palette, stack};
use super::paint::MOST_CYCLED;
use super::shape::Shape;
use crate::gfx::palette::Rgb;
use crate::lang::{Part, PartKind, layer_key};
use crate::project::SourceFile;
use crate::resource::picture::{Bitmap, HEIGHT, WIDTH};

const SIZE: Size = Size {
    width: WIDTH,
    height: HEIGHT,
};
/// Each is drawn by itself.
const MAX_LAYERS: usize = 1000;
/// SCI has no blending: a pixel with less alpha has no colour.
const OPAQUE: u8 = 128;

/// A layer whose name means something.
pub struct Named {
    pub name: String,
    pub layer: Option<Layer>,
    /// Its place in the script's list, and its kind there.
    pub part: Option<(usize, PartKind)>,
    /// The place of its ColourCycle, which it may have besides.
    cycle: Option<usize>,
    /// Any paint at all, since authors keep their masks see-through.
    pub painted: Shape,
    /// The paint that would show, which leaves out soft shadows.
    pub opaque: Shape,
    /// The paint that nothing covers.
    pub uncovered: Shape,
    /// The paint of what is switched off in it.
    pub hidden: Shape,
    /// It holds a `blocked` layer.
    pub has_foot: bool,
}

impl Named {
    pub fn is(&self, kind: PartKind) -> bool {
        self.part.is_some_and(|(_, own)| own == kind)
    }

    /// Its paint, or if all that is switched off, what would be.
    pub fn shape(&self) -> &Shape {
        if self.painted.is_empty() {
            &self.hidden
        } else {
            &self.painted
        }
    }
}

pub struct Canvas {
    parts: FxHashMap<String, (usize, PartKind)>,
    edges: Edges,
    pub colours: Image,
    /// From the bottom up, and a group before what it holds.
    pub layers: Vec<Named>,
    /// The colours of each cut-out, by its place in the script's list.
    pub cutouts: BTreeMap<usize, Image>,
    /// Likewise the paint of each cycle, the order of its colours if that is given, and each lighting.
    pub cycles: BTreeMap<usize, Image>,
    pub orders: BTreeMap<usize, Vec<Rgb>>,
    pub lightings: BTreeMap<usize, Image>,
    /// On those who come into the room.
    pub tint: Tint,
    /// What whole planes give. Its colours are not used.
    pub planes: Bitmap,
}

impl Canvas {
    fn new(parts: FxHashMap<String, (usize, PartKind)>, edges: Edges) -> Canvas {
        Canvas {
            parts,
            edges,
            colours: blank(),
            layers: Vec::new(),
            cutouts: BTreeMap::new(),
            cycles: BTreeMap::new(),
            orders: BTreeMap::new(),
            lightings: BTreeMap::new(),
            tint: Tint::of([255; 3]),
            planes: Bitmap::default(),
        }
    }

    pub fn gather(picture: &Asset, parts: &[Part], edges: Edges) -> Result<Canvas, ArtError> {
        let Asset { file, masks, .. } = picture;
        let parts = parts.iter().enumerate();
        let parts = parts.map(|(place, part)| (layer_key(&part.layer), (place, part.kind)));
        let mut canvas = Canvas::new(parts.collect(), edges);
        (canvas.add_picture(file)).map_err(|problem| problem.in_file(file))?;
        let mut images = Vec::new();
        for (mask, file) in masks {
            let image = canvas.open(file).map_err(|problem| problem.in_file(file))?;
            images.extend(image.map(|image| (image, *mask, file)));
        }
        // Files have no order of their own, so the nearer goes on top.
        images.sort_by_cached_key(|(image, ..)| painted(image).bounds().bottom);
        for (image, mask, file) in images {
            (canvas.add_file(&image, mask, file)).map_err(|problem| problem.in_file(file))?;
        }
        Ok(canvas)
    }

    /// The picture's colours, and those of each cut-out after its place in the script's list.
    pub fn images(&self) -> impl Iterator<Item = (Option<usize>, &Image)> {
        let cutouts = self.cutouts.iter().map(|(&place, it)| (Some(place), it));
        [(None, &self.colours)].into_iter().chain(cutouts)
    }

    fn place_of(&self, name: &str, kind: PartKind) -> Option<usize> {
        let &(place, own) = self.parts.get(&layer_key(name))?;
        (own == kind).then_some(place)
    }

    /// Gives the file's layer, unless it is a lighting, a tint or the order of a cycle.
    fn open(&mut self, file: &SourceFile) -> Result<Option<Image>, Problem> {
        let name = name_in(file);
        if let Some(place) = self.place_of(name, PartKind::Lighting) {
            // It may be a copy of the picture's file, with all the layers that do not show.
            let mut lit = Canvas::new(self.parts.clone(), self.edges);
            lit.add_picture(file)?;
            self.lightings.insert(place, lit.colours);
            return Ok(None);
        }
        let image = Image::open(file)?;
        if is_tint(name) && image.is_one_colour() {
            self.tint = Tint::of(image.colours().flatten().next().unwrap_or([255; 3]));
            return Ok(None);
        }
        if let Some(cycle) = layer::after("order", name).filter(|_| image.size.height == 1) {
            let (count, limit) = (image.size.width, MOST_CYCLED);
            if count > limit {
                return Err(LayerProblem::TooManyCycled { count, limit }.into());
            }
            let colours = Vec::from_iter(image.colours().map(Option::unwrap_or_default));
            let place = self.place_of(&format!("cycle-{cycle}"), PartKind::Cycle);
            self.orders.extend(place.zip(Some(colours)));
            return Ok(None);
        }
        let image = image.fitted_to(SIZE)?;
        let is_idle_lighting =
            layer::after("light", name).is_some() && image.colours().all(|colour| colour.is_some());
        Ok((!is_idle_lighting).then_some(image))
    }

    fn add_picture(&mut self, file: &SourceFile) -> Result<(), Problem> {
        if file.has_extension("svg") {
            self.colours = svg::read_picture(file, SIZE, self.edges, self)?;
            return Ok(());
        }
        let mut known = FxHashMap::default();
        for sheet in stack::sheets(file)? {
            let mut layers = Vec::new();
            for (level, name) in sheet.names.iter().enumerate() {
                let path = &sheet.names[..=level];
                if level + 1 == sheet.names.len() || !known.contains_key(path) {
                    known.insert(path.to_vec(), self.announce(name)?);
                }
                layers.extend(known[path]);
            }
            let image = sheet.image.fitted_to(SIZE)?;
            self.add(&layers, &image, sheet.hidden);
            if !sheet.hidden && layers.iter().all(|&layer| self.is_drawn(layer)) {
                lay_over(&mut self.colours, &image);
            }
        }
        Ok(())
    }

    fn add_file(&mut self, image: &Image, mask: Mask, file: &SourceFile) -> Result<(), Problem> {
        let plane = match mask {
            Mask::Priority => &mut self.planes.priority,
            Mask::Control => &mut self.planes.control,
            Mask::Layer(_) | Mask::Named => return self.add_layer_file(image, mask, file),
        };
        for (old, new) in plane.iter_mut().zip(plane_values(image, file)?) {
            *old = new.max(*old);
        }
        Ok(())
    }

    fn add_layer_file(
        &mut self,
        image: &Image,
        mask: Mask,
        file: &SourceFile,
    ) -> Result<(), Problem> {
        let layer = self.announce(name_in(file))?;
        let is_drawn = mask == Mask::Named && layer.is_none_or(|layer| self.is_drawn(layer));
        if !is_drawn && painted(image).inverse().is_empty() {
            return Err(Problem::SolidMask);
        }
        self.add(layer.as_slice(), image, false);
        // A file in one colour only traces what the picture shows.
        if is_drawn && !image.is_one_colour() {
            lay_over(&mut self.colours, image);
        }
        Ok(())
    }
}

impl LayerReader for Canvas {
    fn announce(&mut self, name: &str) -> Result<Option<usize>, Problem> {
        let layer = Layer::parse(name)?;
        let parts = layer::script_names(name).filter_map(|name| self.parts.get(&layer_key(name)));
        let part = parts.copied().find(|(_, kind)| !is_of_colours(*kind));
        let cycle = self.place_of(name, PartKind::Cycle);
        if layer.is_none() && part.is_none() && cycle.is_none() {
            return Ok(None);
        }
        if self.layers.len() == MAX_LAYERS {
            return Err(LayerProblem::TooManyLayers(MAX_LAYERS).into());
        }
        self.layers.push(Named {
            name: name.into(),
            layer,
            part,
            cycle,
            painted: Shape::default(),
            opaque: Shape::default(),
            uncovered: Shape::default(),
            hidden: Shape::default(),
            has_foot: false,
        });
        Ok(Some(self.layers.len() - 1))
    }

    fn is_drawn(&self, layer: usize) -> bool {
        let named = &self.layers[layer];
        named.layer.is_none_or(Layer::is_drawn)
            && match named.part {
                None | Some((_, PartKind::Feature | PartKind::Zone)) => true,
                Some((_, PartKind::Cutout)) => false,
                Some(_) => PartKind::of_marker(&named.name).is_none(),
            }
    }

    fn minds_scenery(&self) -> bool {
        (self.layers.iter()).any(|named| named.is(PartKind::Feature) && !named.uncovered.is_empty())
    }

    fn add(&mut self, layers: &[usize], image: &Image, hidden: bool) {
        let painted = painted(image);
        let opaque = Shape::of_paint(image, OPAQUE);
        // A mask or a cut-out is no part of the groups around it.
        let apart = layers.iter().rposition(|&layer| !self.is_drawn(layer));
        let (outer, owners) = layers.split_at(apart.unwrap_or(0));
        if apart.is_none() && !hidden {
            let features = (self.layers.iter_mut()).filter(|named| named.is(PartKind::Feature));
            features.for_each(|named| named.uncovered.remove(&opaque));
        }
        for place in layers.iter().filter_map(|&layer| self.layers[layer].cycle) {
            if !hidden || !self.cycles.contains_key(&place) {
                lay_over(self.cycles.entry(place).or_insert_with(blank), image);
            }
        }
        for &owner in owners {
            let named = &mut self.layers[owner];
            if !hidden {
                named.painted.add(&painted);
                named.opaque.add(&opaque);
                named.uncovered.add(&painted);
            } else {
                named.hidden.add(&painted);
            }
            if let Some((place, PartKind::Cutout)) = named.part
                && (!hidden || named.painted.is_empty())
            {
                lay_over(self.cutouts.entry(place).or_insert_with(blank), image);
            }
            if named.layer == Some(Layer::Blocked) {
                (outer.iter()).for_each(|&group| self.layers[group].has_foot = true);
            }
        }
    }
}

pub fn is_tint(name: &str) -> bool {
    name.eq_ignore_ascii_case("tint")
}

/// Such a part has no shape or place.
pub fn is_of_colours(kind: PartKind) -> bool {
    matches!(kind, PartKind::Cycle | PartKind::Lighting)
}

/// The layer that a file of its own holds: the `barrel` of `cellar.barrel.png`.
pub fn name_in(file: &SourceFile) -> &str {
    file.stem().split_once('.').unwrap_or_default().1
}

fn blank() -> Image {
    Image {
        size: SIZE,
        pixels: vec![[0; 4]; WIDTH * HEIGHT],
    }
}

fn painted(image: &Image) -> Shape {
    Shape::of_paint(image, 1)
}

fn lay_over(below: &mut Image, above: &Image) {
    for (old, new) in below.pixels.iter_mut().zip(&above.pixels) {
        match new[3] {
            0 => {}
            u8::MAX => *old = *new,
            alpha => {
                let upper = u32::from(alpha) * 255;
                let lower = u32::from(old[3]) * u32::from(u8::MAX - alpha);
                let mix = |i: usize| {
                    ((u32::from(new[i]) * upper + u32::from(old[i]) * lower) / (upper + lower))
                        as u8
                };
                *old = [mix(0), mix(1), mix(2), ((upper + lower) / 255) as u8];
            }
        }
    }
}

/// A mask painted in EGA colours goes by colour, because saving a PNG may reorder its palette.
/// In any other colours, only an indexed PNG's own indices can say what was meant.
fn plane_values(image: &Image, file: &SourceFile) -> Result<Vec<u8>, Problem> {
    let value = |(x, y)| {
        let colour = image.colour(x, y);
        colour
            .map_or(Some(0), palette::exact)
            .ok_or(Problem::MaskValue { x, y })
    };
    (0..HEIGHT)
        .flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
        .map(value)
        .collect::<Result<_, _>>()
        .or_else(|problem| {
            let fits = |indices: &Vec<u8>| {
                indices.len() == WIDTH * HEIGHT && indices.iter().all(|&index| index < 16)
            };
            palette_indices(file).filter(fits).ok_or(problem)
        })
}
