//! All that a scene can show, and from that the sizes in which each look must be drawn.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use super::limits;
use super::shape::Shape;
use crate::gfx::palette::Rgb;
use crate::lang::Diagnostic;
use crate::project::art::raster::Image;

/// A scale of 1.
const UNIT: i64 = 1_000_000;
/// The steps of a change in size, and the least factor between two, as a logarithm.
const SIZE_STEPS: i64 = 8;
const SIZE_GRAIN: f64 = 0.1;
/// The library lets layers nest no deeper.
const DEEPEST: usize = 50;

/// Each kind has its own names.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, strum::Display)]
#[strum(serialize_all = "lowercase")]
pub enum Kind {
    Layer,
    Text,
    Image,
    Button,
    Caption,
    Shape,
    Variable,
    Function,
    #[strum(to_string = "loaded image")]
    Data,
}

pub type Name = (Kind, String);

pub enum Look {
    Image(Arc<Image>),
    Shape(Shape),
    /// In this colour. Its size on the canvas is that of the letters.
    Letters(Rgb),
    /// An easing, which the table holds among the looks.
    Curve(Vec<i32>),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Side {
    Length(i32),
    Thousandths(i32),
}

/// What a statement does to a part. What it leaves out stays, and a side keeps its scale.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Change {
    pub look: Option<usize>,
    pub sides: [Option<Side>; 2],
    pub is_eased: bool,
}

/// All the parts of one name.
#[derive(Default)]
pub struct Part {
    pub layers: BTreeSet<Name>,
    pub starts: BTreeSet<Change>,
    pub changes: BTreeSet<Change>,
    pub fades: bool,
    /// Where it is added, and its size there.
    pub boxes: BTreeSet<([i32; 2], [i32; 2])>,
    /// Where it is moved to, across and down.
    pub stops: [BTreeSet<i32>; 2],
    pub codes: BTreeSet<usize>,
    pub shows_variables: bool,
}

/// What must be drawn of one look.
#[derive(Default)]
pub struct Need {
    /// Each size on the canvas, and whether it fades.
    pub sizes: BTreeMap<[i32; 2], bool>,
    pub codes: BTreeSet<usize>,
}

type Scale = [i64; 2];

/// What a part's layers do to it.
#[derive(Clone)]
struct Setting {
    scales: BTreeSet<Scale>,
    fades: bool,
    origin: [i32; 2],
}

#[derive(Default)]
pub struct Stage {
    pub looks: Vec<Look>,
    numbers: BTreeMap<String, usize>,
    pub parts: BTreeMap<Name, Part>,
}

impl Stage {
    /// Looks with one key are the same.
    pub fn look(&mut self, key: String, look: Look) -> usize {
        *self.numbers.entry(key).or_insert_with(|| {
            self.looks.push(look);
            self.looks.len() - 1
        })
    }

    pub fn part(&mut self, name: &Name) -> &mut Part {
        self.parts.entry(name.clone()).or_default()
    }

    pub fn natural_size(&self, look: usize) -> [i32; 2] {
        match &self.looks[look] {
            Look::Image(image) => [image.size.width as i32, image.size.height as i32],
            Look::Shape(shape) => shape.size(),
            Look::Letters(_) | Look::Curve(_) => [1, 1],
        }
    }

    /// What is needed of each look, and how far right and down the scene draws.
    pub fn needs(&self, variable_codes: &[usize]) -> Result<(Vec<Need>, [i32; 2]), Diagnostic> {
        let mut needs = Vec::from_iter(self.looks.iter().map(|_| Need::default()));
        let (mut settings, mut extent) = (BTreeMap::new(), [0; 2]);
        for (name, part) in self.parts.iter().filter(|(name, _)| name.0 != Kind::Layer) {
            let setting = self.setting(part, &mut settings, 0)?;
            let states = self.states(name, part)?;
            if states.len() * setting.scales.len() > limits::SIZES {
                return Err(too_many_sizes(name));
            }
            for (look, scale) in states {
                let Some(look) = look else { continue };
                for outer in &setting.scales {
                    let (scale, natural) = (product(scale, *outer), self.natural_size(look));
                    let side =
                        |axis: usize| (scale[axis] * i64::from(natural[axis]) + UNIT / 2) / UNIT;
                    let size =
                        [0, 1].map(|axis| side(axis).min(2 * i64::from(limits::LENGTH)) as i32);
                    *needs[look].sizes.entry(size).or_default() |= setting.fades || part.fades;
                }
                needs[look].codes.extend(&part.codes);
                needs[look]
                    .codes
                    .extend(variable_codes.iter().filter(|_| part.shows_variables));
            }
            for (place, size) in &part.boxes {
                for axis in [0, 1] {
                    let reach = setting.origin[axis] + part.rest(*place, axis) + size[axis];
                    extent[axis] = extent[axis].max(reach);
                }
            }
        }
        Ok((needs, extent))
    }

    fn setting<'s>(
        &'s self,
        part: &'s Part,
        known: &mut BTreeMap<&'s Name, Option<Setting>>,
        depth: usize,
    ) -> Result<Setting, Diagnostic> {
        let mut setting = Setting {
            scales: BTreeSet::new(),
            fades: false,
            origin: [0; 2],
        };
        let layers = part
            .layers
            .iter()
            .filter_map(|name| self.parts.get_key_value(name));
        for (name, layer) in layers.filter(|_| depth < DEEPEST) {
            if !known.contains_key(name) {
                // A name may stand for a layer and then for one within it.
                known.insert(name, None);
                let outer = self.setting(layer, known, depth + 1)?;
                known.insert(name, Some(self.within(name, layer, &outer)?));
            }
            if let Some(Some(inner)) = known.get(name) {
                setting.scales.extend(&inner.scales);
                setting.fades |= inner.fades;
                setting.origin = [0, 1].map(|axis| setting.origin[axis].max(inner.origin[axis]));
            }
        }
        if setting.scales.is_empty() {
            setting.scales.insert([UNIT; 2]);
        }
        Ok(setting)
    }

    fn within(&self, name: &Name, layer: &Part, outer: &Setting) -> Result<Setting, Diagnostic> {
        let states = self.states(name, layer)?;
        if states.len() * outer.scales.len() > limits::SIZES {
            return Err(too_many_sizes(name));
        }
        let scales =
            |&(_, own): &(_, Scale)| outer.scales.iter().map(move |&scale| product(own, scale));
        let place = |axis| {
            layer
                .boxes
                .iter()
                .map(|(place, _)| layer.rest(*place, axis))
                .max()
        };
        Ok(Setting {
            scales: states.iter().flat_map(scales).collect(),
            fades: outer.fades || layer.fades,
            origin: [0, 1].map(|axis| outer.origin[axis] + place(axis).unwrap_or(0)),
        })
    }

    /// Each look and scale that the part can have, whatever the order of its changes.
    fn states(
        &self,
        name: &Name,
        part: &Part,
    ) -> Result<BTreeSet<(Option<usize>, Scale)>, Diagnostic> {
        let apply = |(look, scale): (Option<usize>, Scale), change: &Change| {
            let look = change.look.or(look);
            let natural = look.map_or([1; 2], |look| self.natural_size(look));
            let side = |axis: usize| match change.sides[axis] {
                Some(Side::Length(length)) => {
                    UNIT * i64::from(length) / i64::from(natural[axis].max(1))
                }
                Some(Side::Thousandths(share)) => UNIT / 1000 * i64::from(share),
                None => scale[axis],
            };
            (look, [0, 1].map(side))
        };
        let mut pending = Vec::from_iter(
            part.starts
                .iter()
                .map(|start| apply((None, [UNIT; 2]), start)),
        );
        let (mut states, mut steps) = (BTreeSet::new(), BTreeSet::new());
        while let Some(state) = pending.pop() {
            if !states.insert(state) {
                continue;
            }
            for change in &part.changes {
                let (look, scale) = *pending.push_mut(apply(state, change));
                if change.is_eased {
                    steps.extend(steps_between(state.1, scale).map(|step| (look, step)));
                }
            }
            if states.len() + steps.len() > limits::SIZES || part.changes.len() > limits::SIZES {
                return Err(too_many_sizes(name));
            }
        }
        states.append(&mut steps);
        Ok(states)
    }
}

impl Part {
    /// What slides in from the right or from below counts where it comes to rest.
    fn rest(&self, place: [i32; 2], axis: usize) -> i32 {
        let stops = self.stops[axis].iter().chain([&place[axis]]);
        stops
            .copied()
            .filter(|&stop| stop >= 0)
            .min()
            .unwrap_or(place[axis])
    }
}

/// On a fixed ladder of scales, so that different changes share their steps.
fn steps_between(from: Scale, to: Scale) -> impl Iterator<Item = Scale> {
    (1..SIZE_STEPS).map(move |step| {
        [0, 1].map(|axis| {
            let exact = from[axis] + (to[axis] - from[axis]) * step / SIZE_STEPS;
            let rung = ((exact as f64 / UNIT as f64).ln() / SIZE_GRAIN).round();
            match from[axis] == to[axis] {
                true => exact,
                false => ((rung * SIZE_GRAIN).exp() * UNIT as f64) as i64,
            }
        })
    })
}

fn product(a: Scale, b: Scale) -> Scale {
    [0, 1].map(|axis| a[axis].saturating_mul(b[axis]) / UNIT)
}

fn too_many_sizes((kind, name): &Name) -> Diagnostic {
    let title = format!(
        "the {kind} `{name}` could take more than {} looks and sizes",
        limits::SIZES
    );
    Diagnostic::error(title).hint("each is drawn beforehand: give different things different names")
}
