//! Where each of the script's parts is.

use super::super::colours::Inks;
use super::super::layer_problem::LayerProblem;
use super::canvas::{Canvas, is_of_colours};
use super::depth::{self, Upright};
use super::paint::Painted;
use super::shape::Shape;
use crate::lang::{Part, PartKind};
use crate::resource::picture::{Point, WIDTH};
use crate::resource::view::Cel;

/// How far a usual walker's base reaches from his x, and the rows to keep free around his y.
const ELBOW_ROOM: (i16, i16) = (12, 2);
/// How far from the floor an exit may be drawn.
const EXIT_REACH: i16 = 24;
/// A stride, so that no one steps over an exit.
const EXIT_DEPTH: i16 = 3;

#[derive(Clone, Debug)]
pub struct Placed {
    pub name: String,
    pub kind: PartKind,
    pub shape: Shape,
    /// A thing's foot, or a place on the floor. For a cycle, its first index and how many it has.
    pub at: Point,
    /// How far a cut-out lies above the foot of what it rests on.
    pub z: i16,
    /// A place on the floor from which to use it.
    pub stand: Point,
    /// It hides whoever is behind it.
    pub is_upright: bool,
    /// Of a cut-out.
    pub cel: Option<Cel>,
}

/// The shape of each part. That of a Feature is what can be seen of it, unless nothing can.
pub fn shapes(canvas: &Canvas, count: usize) -> Vec<Shape> {
    let mut shapes = vec![Shape::default(); count];
    for named in &canvas.layers {
        match named.part {
            Some((place, PartKind::Feature)) if !named.uncovered.is_empty() => {
                shapes[place].add(&named.uncovered);
            }
            Some((place, PartKind::Cutout)) => {
                let image = canvas.cutouts.get(&place);
                shapes[place] = image.map(|it| Shape::of_paint(it, 128)).unwrap_or_default();
            }
            Some((place, _)) => shapes[place].add(named.shape()),
            None => {}
        }
    }
    shapes
}

pub fn place(
    parts: &[Part],
    mut shapes: Vec<Shape>,
    (canvas, painted, inks): (&Canvas, &Painted, &Inks),
    uprights: &[Upright],
    walls: &Shape,
    flaws: &mut Vec<LayerProblem>,
) -> Vec<Placed> {
    let floor = walls.inverse();
    let roomy = walls.grown(ELBOW_ROOM.0, ELBOW_ROOM.1).inverse();
    let mut exits = Shape::default();
    for (part, shape) in parts.iter().zip(&mut shapes) {
        if part.kind == PartKind::Exit && !shape.is_empty() {
            match within_reach(shape, &roomy, &floor) {
                Some(grown) => *shape = grown,
                None => flaws.push(LayerProblem::ExitOutOfReach(part.layer.clone())),
            }
            exits.add(shape);
        }
    }
    // Whoever is put or sent somewhere must not leave by accident.
    let mut safe = roomy.clone();
    safe.remove(&exits.grown(EXIT_DEPTH, EXIT_DEPTH));
    let mut placed = Vec::new();
    for (place, (part, shape)) in parts.iter().zip(shapes).enumerate() {
        let (name, kind) = (part.layer.clone(), part.kind);
        let is_missing = match kind {
            PartKind::Cycle => (canvas.cycles.get(&place))
                .is_none_or(|paint| paint.colours().all(|colour| colour.is_none())),
            PartKind::Lighting if !canvas.lightings.contains_key(&place) => {
                flaws.push(LayerProblem::LightingInside(name));
                continue;
            }
            _ => false,
        };
        let middle = shape.middle().or(is_of_colours(kind).then(Point::default));
        let Some(middle) = middle.filter(|_| !is_missing) else {
            flaws.push(LayerProblem::Empty(name));
            continue;
        };
        let is_own = |layer: usize| canvas.layers[layer].part == Some((place, kind));
        let own_row = (uprights.iter().filter(|each| is_own(each.layer)))
            .map(|each| each.row)
            .max();
        let on_floor = shape.within(&floor);
        let (mut z, mut cel) = (0, None);
        let at = match kind {
            PartKind::Feature => {
                let foot = depth::foot_of(&shape);
                let y = own_row.unwrap_or(foot.y);
                Point { y, ..foot }
            }
            PartKind::Cutout => {
                let bounds = shape.bounds();
                let first = (0..canvas.layers.len()).find(|&layer| is_own(layer));
                let below = uprights.iter().filter(|each| Some(each.layer) < first);
                let foot = depth::foot_of(&shape);
                let y = depth::support(below, foot).unwrap_or(foot.y);
                z = y - foot.y;
                cel = cut(&painted.cutouts[&place], &shape, inks);
                if cel.is_none() {
                    flaws.push(LayerProblem::NoKeyColour(name.clone()));
                }
                let x = bounds.left + bounds.width() / 2;
                Point { x, y }
            }
            PartKind::Cycle | PartKind::Lighting => {
                let range = painted.cycles.get(&place).cloned().unwrap_or_default();
                let (x, y) = (range.start.into(), range.len() as i16);
                Point { x, y }
            }
            PartKind::Zone | PartKind::Exit => {
                (shape.within(&roomy).middle().or(on_floor.middle())).unwrap_or(middle)
            }
            PartKind::Arrival | PartKind::Stand if on_floor.is_empty() => {
                let (layer, Point { x, y }) = (name.clone(), middle);
                flaws.push(LayerProblem::OnWall { layer, x, y });
                middle
            }
            PartKind::Arrival | PartKind::Stand => {
                let wish = on_floor.nearest_to(middle).unwrap_or(middle);
                let is_in_exit = exits.contains(wish.x, wish.y);
                let is_near = |spot: &Point| {
                    (spot.x - wish.x).abs().max((spot.y - wish.y).abs()) <= ELBOW_ROOM.0
                };
                (safe
                    .nearest_to(wish)
                    .filter(|spot| is_in_exit || is_near(spot)))
                .unwrap_or(wish)
            }
        };
        let stand = match kind {
            PartKind::Feature | PartKind::Cutout => {
                let before = Point {
                    y: at.y + ELBOW_ROOM.1 + 1,
                    ..at
                };
                safe.nearest_to(before).unwrap_or(at)
            }
            _ => at,
        };
        placed.push(Placed {
            name,
            kind,
            shape,
            at,
            z,
            stand,
            is_upright: own_row.is_some(),
            cel,
        });
    }
    placed
}

/// An exit, grown if need be until a walker's x and y can get into it: his base keeps him away
/// from walls, and a doorway is often drawn on one.
fn within_reach(exit: &Shape, roomy: &Shape, floor: &Shape) -> Option<Shape> {
    let gap_to = |ground: &Shape| {
        (0..=EXIT_REACH).find(|&gap| !exit.grown(gap, gap).within(ground).is_empty())
    };
    let gap = gap_to(roomy).or_else(|| gap_to(floor))?;
    let margin = if gap == 0 { 0 } else { gap + 1 };
    Some(exit.grown(margin, margin))
}

/// Gives nothing if no colour is left over to be the key. The dither is the picture's.
fn cut(plane: &[Option<u8>], shape: &Shape, inks: &Inks) -> Option<Cel> {
    let bounds = shape.bounds();
    let rows = plane.chunks(WIDTH).take(bounds.bottom as usize);
    let rows = rows.skip(bounds.top as usize);
    let indices = rows.flat_map(|row| &row[bounds.left as usize..bounds.right as usize]);
    let blank = Cel {
        width: bounds.width() as u16,
        height: bounds.height() as u16,
        ..Cel::default()
    };
    inks.fill(&blank, &Vec::from_iter(indices.copied()))
}
