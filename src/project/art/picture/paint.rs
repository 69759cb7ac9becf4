//! Gives a picture and its cut-outs their colour indices and, for SCI1.1, their palettes.

use std::ops::Range;

use rustc_hash::FxHashMap;

use super::super::colours::{
    CLEAR, Colours, Gamut, INTERFACE, MAX_LIGHTINGS, Shades, Survey, Swatches, Tint, choose, tally,
    unlit,
};
use super::super::image::Image;
use super::super::layer_problem::LayerProblem;
use super::super::view;
use super::Usage;
use super::canvas::Canvas;
use super::cycles::Ring;
use crate::gfx::palette::{Rgb, WHITE};
use crate::resource::palette::Palette;
use crate::resource::picture::WIDTH;

/// In all of a picture's cycles.
pub const MOST_CYCLED: usize = 64;
/// So many pixels of a view's sheet count for its picture's palette.
const VIEW_PIXELS: usize = 16_384;

/// An index for each of the picture's pixels that is painted.
pub type Plane = Vec<Option<u8>>;

#[derive(Default)]
pub struct Painted {
    pub visual: Vec<u8>,
    /// These and the cycles go by their place in the script's list.
    pub cutouts: FxHashMap<usize, Plane>,
    pub cycles: FxHashMap<usize, Range<u8>>,
    /// As painted, and then under each lighting.
    pub palettes: Vec<Palette>,
    /// For the picture's own views.
    pub colours: Colours,
}

pub fn paint(canvas: &Canvas, usage: &Usage, colours: &Colours) -> Result<Painted, LayerProblem> {
    if let Some(gamut) = colours.gamut() {
        return paint_vga(canvas, usage, colours, gamut);
    }
    let mut inks = colours.inks();
    let mut plane = |image: &Image| inks.indices(WIDTH, image.colours());
    let visual = plane(&canvas.colours).into_iter();
    let cutouts = canvas.cutouts.iter();
    Ok(Painted {
        visual: visual.map(|index| index.unwrap_or(WHITE)).collect(),
        cutouts: cutouts.map(|(&part, it)| (part, plane(it))).collect(),
        palettes: vec![colours.palette()],
        ..Painted::default()
    })
}

fn paint_vga(
    canvas: &Canvas,
    usage: &Usage,
    colours: &Colours,
    gamut: &Gamut,
) -> Result<Painted, LayerProblem> {
    if canvas.lightings.len() > MAX_LIGHTINGS {
        return Err(LayerProblem::TooManyLightings(MAX_LIGHTINGS));
    }
    let rings = canvas.cycles.iter();
    let rings = Vec::from_iter(rings.map(|(&part, layer)| Ring::of(canvas, part, layer)));
    let count = rings.iter().map(|ring| ring.colours.len()).sum();
    if count > MOST_CYCLED {
        let limit = MOST_CYCLED;
        return Err(LayerProblem::TooManyCycled { count, limit });
    }
    let light = Light::of(canvas);
    let mut painted = Painted::default();
    let (mut entries, mut end) = (vec![(CLEAR, light.unchanged([255; 3]))], CLEAR);
    for ring in &rings {
        let range = end - ring.colours.len() as u8..end;
        entries.extend(
            range
                .clone()
                .zip(ring.colours.iter().map(|&it| light.on_scenery(it))),
        );
        end = range.start;
        painted.cycles.insert(ring.part, range);
    }
    let cycled = |at: usize, colour: Rgb| {
        let index = |ring: &Ring| Some(painted.cycles[&ring.part].start + ring.place(at, colour)?);
        rings.iter().find_map(index)
    };

    // What is seen in other rooms too has only the shared range, and so no survey.
    let survey = |part: Option<usize>, image: &Image| {
        let shades = |(at, colour): (usize, Option<Rgb>)| match (colour?, part) {
            (colour, _) if cycled(at, colour).is_some() => None,
            (colour, None) => Some(light.on_picture(at, colour)),
            (colour, Some(_)) => Some(light.on_scenery(colour)),
        };
        let shades = image.colours().enumerate().map(shades);
        (!usage.travels(part)).then(|| Survey::of(WIDTH, shades))
    };
    let images = Vec::from_iter(
        canvas
            .images()
            .map(|(part, it)| (part, it, survey(part, it))),
    );
    let shared = gamut.palette.colours().map(|(index, colour)| match index {
        _ if index < INTERFACE.end => (index, light.unchanged(colour)),
        _ => (index, light.on_actor(colour)),
    });
    let mut still = Vec::from_iter(shared);
    let fixed = Vec::from_iter(still.iter().map(|entry| entry.1));
    let surveys = images.iter().filter_map(|(.., survey)| survey.as_ref());
    let own = gamut.end..end;
    // A fault in one of these files is reported when its view is made.
    let sheets = usage.views.iter().flat_map(|asset| &asset.parts);
    let sheets = sheets.flat_map(|(part, file)| view::images(part, file).unwrap_or_default());
    let mut of_views = Vec::from_iter(sheets.flat_map(|image| tally([&image], VIEW_PIXELS)));
    (of_views.iter_mut()).for_each(|tally| tally.shades = light.on_scenery(tally.shades[0]));
    let tallies = surveys.flat_map(|it| &it.tallies).chain(&of_views);
    let chosen = choose(tallies, &fixed, own.len());
    still.extend(own.zip(chosen));

    let swatches = Swatches::new(still.iter().copied());
    let mut planes = FxHashMap::default();
    for (part, image, survey) in images {
        let plane = match survey {
            None => colours.inks().indices(WIDTH, image.colours()),
            Some(survey) => {
                let pixels = swatches.dither(&survey).into_iter().zip(image.colours());
                let index = |(at, (index, colour)): (usize, (Option<u8>, Option<Rgb>))| {
                    index.or_else(|| cycled(at, colour?))
                };
                pixels.enumerate().map(index).collect()
            }
        };
        match part {
            Some(part) => _ = planes.insert(part, plane),
            None => painted.visual = plane.iter().map(|it| it.unwrap_or(CLEAR)).collect(),
        }
    }
    entries.extend(&still);
    let palette = |lighting| {
        // With no gaps, it takes fewer bytes and leaves nothing of the last room's.
        let blank = (0..=u8::MAX).map(|index| (index, [0; 3]));
        let used = entries.iter().map(|&(index, it)| (index, it[lighting]));
        blank.chain(used).collect()
    };
    painted.palettes = (0..=light.tints.len()).map(palette).collect();
    painted.cutouts = planes;
    painted.colours = Colours::of_room(still, light.tints);
    Ok(painted)
}

/// What each lighting makes of a colour.
struct Light<'a> {
    canvas: &'a Canvas,
    /// What each does to the picture as a whole.
    tints: Vec<Tint>,
}

impl<'a> Light<'a> {
    fn of(canvas: &'a Canvas) -> Light<'a> {
        let tint = |image: &Image| {
            let pairs = canvas.colours.colours().zip(image.colours());
            Tint::between(pairs.filter_map(|(plain, lit)| plain.zip(lit.or(plain))))
        };
        let tints = canvas.lightings.values().map(tint).collect();
        Light { canvas, tints }
    }

    fn unchanged(&self, colour: Rgb) -> Shades {
        let mut shades = unlit(colour);
        shades[..=self.tints.len()].fill(colour);
        shades
    }

    fn on_picture(&self, at: usize, colour: Rgb) -> Shades {
        let mut shades = unlit(colour);
        for (shade, image) in shades[1..].iter_mut().zip(self.canvas.lightings.values()) {
            *shade = image.colour(at % WIDTH, at / WIDTH).unwrap_or(colour);
        }
        shades
    }

    fn on_scenery(&self, colour: Rgb) -> Shades {
        Tint::shades(colour, &self.tints)
    }

    /// Less, so that faces can be made out by night.
    fn on_actor(&self, colour: Rgb) -> Shades {
        let weaker = Vec::from_iter(self.tints.iter().map(|tint| tint.weaker()));
        Tint::shades(self.canvas.tint.on(colour), &weaker)
    }
}
