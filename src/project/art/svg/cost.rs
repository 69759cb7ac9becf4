//! Refuses a parsed drawing that would take too long or too much memory, before any of it is drawn.

use std::iter::successors;

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint, Path, Pattern};

use super::super::Problem;
use super::super::image::MAX_SIDE;

/// In pixels: some 30,000 times a whole picture.
const MOST_PAINTED: f32 = 2e9;
/// The pixels of layers and tiles that are open at once.
const MOST_HELD: f32 = 1e8;
/// The renderer's fixed-point numbers overflow a little further out.
const FARTHEST: f32 = 1e8;
/// What a shape or one of its edges costs, however small it is.
const SHAPE: f32 = 256.0;
/// How many times its area a step of a filter counts for.
const FILTER: f32 = 50.0;
/// A dash has two sides and two caps, which may be curved.
const EDGES_OF_DASH: f32 = 8.0;

/// `area` is the canvas's.
pub fn check(root: &Group, scale: Transform, area: usize) -> Result<(), Problem> {
    let area = area as f32;
    Estimate(0.0).group(root, scale, Canvas { area, held: area })
}

fn weight(step: &Primitive<Group>) -> f32 {
    match step {
        Primitive::ConvolveMatrix(matrix) => FILTER.max(matrix.kernel.len() as f32),
        _ => FILTER,
    }
}

fn area(bounds: Option<Rect>, transform: Transform) -> f32 {
    let bounds = bounds.and_then(|bounds| bounds.transform(transform));
    bounds.map_or(0.0, |bounds| bounds.width() * bounds.height())
}

/// A filter works upright, on up to 25 times the canvas. Any skew widens the canvas that it sees.
fn filtered_area(bounds: Option<Rect>, transform: Transform, canvas: f32) -> f32 {
    let Transform { sx, kx, ky, sy, .. } = transform;
    let (x, y) = (sx.hypot(ky), kx.hypot(sy));
    let widening = (x * y / (sx * sy - kx * ky)).powi(2);
    area(bounds, Transform::from_scale(x, y)).min(25.0 * canvas * widening)
}

fn refuse_too_far(bounds: Option<Rect>, transform: Transform) -> Result<(), Problem> {
    let bounds = bounds.and_then(|bounds| bounds.transform(transform));
    let reach = |it: Rect| (-it.left()).max(-it.top()).max(it.right()).max(it.bottom());
    match bounds.is_some_and(|bounds| reach(bounds) > FARTHEST) {
        true => Err(Problem::SvgOutOfRange),
        false => Ok(()),
    }
}

#[derive(Clone, Copy)]
struct Canvas {
    area: f32,
    /// Its own pixels and those of the canvases under it.
    held: f32,
}

impl Canvas {
    fn open(self, area: f32) -> Result<Canvas, Problem> {
        let held = self.held + area;
        (held <= MOST_HELD)
            .then_some(Canvas { area, held })
            .ok_or(Problem::SvgTooHeavy)
    }
}

/// The pixels painted so far. Each method fails as soon as they are too many.
struct Estimate(f64);

impl Estimate {
    fn add(&mut self, pixels: f32) -> Result<(), Problem> {
        self.0 += f64::from(SHAPE + pixels);
        (self.0 <= MOST_PAINTED.into())
            .then_some(())
            .ok_or(Problem::SvgTooHeavy)
    }

    fn group(&mut self, group: &Group, outer: Transform, canvas: Canvas) -> Result<(), Problem> {
        let transform = outer.pre_concat(group.transform());
        self.add(0.0)?;
        let canvas = match group.should_isolate() {
            true => self.layer(group, transform, canvas)?,
            false => canvas,
        };
        group.children().iter().try_for_each(|node| match node {
            Node::Group(inner) => self.group(inner, transform, canvas),
            Node::Path(path) => self.path(path, transform, canvas),
            _ => Ok(()),
        })
    }

    /// Counts what is done to a group as a whole, and returns the canvas for its contents.
    fn layer(
        &mut self,
        group: &Group,
        transform: Transform,
        under: Canvas,
    ) -> Result<Canvas, Problem> {
        let bounds = group.layer_bounding_box().map(|it| it.to_rect());
        let layer = under.open(match group.filters() {
            [] => area(bounds, transform).min(under.area),
            _ => filtered_area(bounds, transform, under.area),
        })?;
        self.add(layer.area)?;
        for step in group.filters().iter().flat_map(|filter| filter.nodes()) {
            self.add(layer.area * weight(&step.primitive))?;
            if let Primitive::Image(root) = &step.primitive {
                self.group(root, transform, layer.open(layer.area)?)?;
            }
        }
        let clips = successors(group.clip_path(), |clip| clip.clip_path())
            .map(|clip| (clip.root(), transform.pre_concat(clip.transform())));
        let masks = successors(group.mask(), |mask| mask.mask());
        let mut stencil = layer;
        for (root, transform) in clips.chain(masks.map(|mask| (mask.root(), transform))) {
            stencil = stencil.open(layer.area)?;
            self.add(layer.area)?;
            self.group(root, transform, stencil)?;
        }
        Ok(layer)
    }

    fn path(&mut self, path: &Path, transform: Transform, canvas: Canvas) -> Result<(), Problem> {
        refuse_too_far(path.stroke_bounding_box(), transform)?;
        self.edges(path, transform, canvas)?;
        let painted = area(path.stroke_bounding_box(), transform).min(canvas.area);
        let fill = path.fill().map(|fill| fill.paint());
        for paint in fill.into_iter().chain(path.stroke().map(|it| it.paint())) {
            let stops = match paint {
                Paint::Color(_) => 1,
                Paint::LinearGradient(gradient) => gradient.stops().len(),
                Paint::RadialGradient(gradient) => gradient.stops().len(),
                Paint::Pattern(pattern) => self.pattern(pattern, transform, canvas).map(|()| 1)?,
            };
            self.add(painted * stops as f32)?;
        }
        Ok(())
    }

    /// The edges that cross a row are kept in order, so each costs more the more of them there are.
    fn edges(&mut self, path: &Path, transform: Transform, canvas: Canvas) -> Result<(), Problem> {
        let ((x, y), side) = (transform.get_scale(), canvas.area.sqrt().max(1.0));
        let steps = (path.data().points().array_windows()).map(|[from, to]| from.distance(*to));
        let mut count = path.data().len() as f32;
        let mut rows: f32 = steps.clone().map(|step| side.min(step * x.max(y))).sum();
        if let Some(stroke) = path.stroke()
            && let Some(dashes) = stroke.dasharray()
        {
            let periods = steps.sum::<f32>() / dashes.iter().sum::<f32>();
            let more = periods.ceil() * dashes.len() as f32 / 2.0 * EDGES_OF_DASH;
            count += more;
            rows += more * side.min(stroke.width().get() * x.max(y));
        }
        self.add(count * (SHAPE + rows / side))
    }

    /// Its tile is drawn whole for each use, however little of it shows.
    fn pattern(
        &mut self,
        pattern: &Pattern,
        transform: Transform,
        under: Canvas,
    ) -> Result<(), Problem> {
        let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
        let tile = (pattern.rect().width() * x).round() * (pattern.rect().height() * y).round();
        if tile > MAX_SIDE.pow(2) as f32 {
            return Err(Problem::SvgTooHeavy);
        }
        self.add(tile)?;
        self.group(
            pattern.root(),
            Transform::from_scale(x, y),
            under.open(tile)?,
        )
    }
}
