//! Refuses a drawing that would take too long, before any of it is drawn. With `<use>`, masks and
//! patterns, a few lines can ask for any amount of work.

use resvg::tiny_skia::{Rect, Transform};
use resvg::usvg::filtra_types::Primitive;
use resvg::usvg::{Group, Node, Paint, Pattern};

use super::Problem;
use super::image::MAX_SIDE;

/// In pixels: some 30,000 times a whole picture.
const MOST_PAINTED: f32 = 2e9;
/// What a shape costs, however small it is.
const SHAPE: f32 = 256.0;
/// How many times its area a step of a filter counts for. It may also cover 25 times the canvas.
const FILTER: f32 = 50.0;

/// `area` is the canvas's.
pub fn check(root: &Group, scale: Transform, area: usize) -> Result<(), Problem> {
    let is_light = Estimate(0.0).group(root, scale, area as f32);
    is_light.ok_or(Problem::SvgTooHeavy)
}

fn weight(step: &Primitive<Group>) -> f32 {
    match step {
        Primitive::ConvolveMatrix(matrix) => FILTER.max(matrix.kernel.len() as f32),
        _ => FILTER,
    }
}

/// The pixels painted so far. Each method gives `None` as soon as they are too many.
struct Estimate(f64);

impl Estimate {
    fn add(&mut self, pixels: f32) -> Option<()> {
        self.0 += f64::from(SHAPE + pixels);
        (self.0 <= MOST_PAINTED.into()).then_some(())
    }

    fn group(&mut self, group: &Group, outer: Transform, canvas: f32) -> Option<()> {
        let transform = outer.pre_concat(group.transform());
        let area = |bounds: Option<Rect>| {
            let bounds = bounds.and_then(|bounds| bounds.transform(transform));
            bounds.map_or(0.0, |bounds| bounds.width() * bounds.height())
        };
        self.add(0.0)?;
        if group.should_isolate() {
            let layer = area(group.layer_bounding_box().map(|it| it.to_rect()));
            let steps = group.filters().iter().flat_map(|filter| filter.nodes());
            let filters: f32 = steps.map(|step| weight(&step.primitive)).sum();
            self.add(layer.min(canvas) + layer.min(25.0 * canvas) * filters)?;
        }
        for node in group.children() {
            match node {
                Node::Group(inner) => {
                    self.group(inner, transform, canvas)?;
                    // Its masks, clipping paths and the images in its filters.
                    let (transform, mut rest) = (transform.pre_concat(inner.transform()), Some(()));
                    node.subroots(|root| {
                        rest = rest.and_then(|()| self.group(root, transform, canvas));
                    });
                    rest?;
                }
                Node::Path(path) => {
                    let painted = area(path.stroke_bounding_box()).min(canvas);
                    self.add(painted + SHAPE * path.data().len() as f32)?;
                    let fill = path.fill().map(|fill| fill.paint());
                    for paint in fill.into_iter().chain(path.stroke().map(|it| it.paint())) {
                        if let Paint::Pattern(pattern) = paint {
                            self.pattern(pattern, transform)?;
                        }
                    }
                }
                _ => {}
            }
        }
        Some(())
    }

    /// Its tile is drawn whole for each use, however little of it shows.
    fn pattern(&mut self, pattern: &Pattern, transform: Transform) -> Option<()> {
        let (x, y) = transform.pre_concat(pattern.transform()).get_scale();
        let tile = (pattern.rect().width() * x).round() * (pattern.rect().height() * y).round();
        (tile <= MAX_SIDE.pow(2) as f32).then_some(())?;
        self.add(tile)?;
        self.group(pattern.root(), Transform::from_scale(x, y), tile)
    }
}
