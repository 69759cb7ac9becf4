//! SCI1.1's polygons: what lies within one, the way among several, and the outline of two.
//!
//! Which way is clear is decided in whole numbers. Points between pixels are `f32`, and only
//! added, multiplied and divided, which gives the same on every processor.

mod merge;
mod route;
mod search;

pub use merge::merge;
pub use route::{Steering, route};

/// Of all the polygons of one call. The search takes the cube of this at worst.
pub const MAX_CORNERS: usize = 512;

const LAST_COLUMN: i64 = 319;
const LAST_ROW: i64 = 189;

/// Wide enough that products of scripts' numbers cannot overflow.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    fn squared_distance(self, other: Self) -> i64 {
        (self.x - other.x).pow(2) + (self.y - other.y).pow(2)
    }

    /// Above 0 if it is to the left of the way from `from` to `to`, as seen on the screen.
    fn side(self, from: Self, to: Self) -> i64 {
        (self.x - from.x) * (to.y - from.y) - (self.y - from.y) * (to.x - from.x)
    }

    /// Whether it is in the rectangle that has these corners.
    fn is_boxed(self, one: Self, other: Self) -> bool {
        let is_between = |it, a: i64, b: i64| a.min(b) <= it && it <= a.max(b);
        is_between(self.x, one.x, other.x) && is_between(self.y, one.y, other.y)
    }

    fn lies_on(self, from: Self, to: Self) -> bool {
        self.side(from, to) == 0 && self.is_boxed(from, to)
    }

    /// A bit for each edge of the screen that it is on.
    fn borders(self) -> u8 {
        let edges = [self.x, self.y, self.x - LAST_COLUMN, self.y - LAST_ROW];
        (edges.iter()).fold(0, |bits, &away| bits << 1 | u8::from(away == 0))
    }
}

/// A place between pixels.
#[derive(Debug, Clone, Copy, Default)]
struct Spot([f32; 2]);

impl Spot {
    fn along(from: Point, to: Point, part: i64, whole: i64) -> Self {
        let share = part as f32 / whole.max(1) as f32;
        let slide = |from: i64, to: i64| from as f32 + share * (to - from) as f32;
        Self([slide(from.x, to.x), slide(from.y, to.y)])
    }

    /// The nearest to `point` between `from` and `to`.
    fn facing(point: Point, from: Point, to: Point) -> Self {
        let whole = from.squared_distance(to);
        let part = (point.x - from.x) * (to.x - from.x) + (point.y - from.y) * (to.y - from.y);
        Self::along(from, to, part.clamp(0, whole), whole)
    }

    /// Where a way meets an edge, if it does so between the edge's corners.
    fn meeting([from, to]: [Point; 2], [start, end]: [Point; 2]) -> Option<Self> {
        let (before, after) = (from.side(start, end), to.side(start, end));
        let meets = start.side(from, to).signum() * end.side(from, to).signum() < 0
            && before.signum() * after.signum() <= 0;
        meets.then(|| Self::along(from, to, before.abs(), before.abs() + after.abs()))
    }

    fn pixel(self, round: impl Fn(f64) -> f64) -> Point {
        let [x, y] = self.0.map(|it| round(it.into()) as i64);
        Point { x, y }
    }

    fn nearest_pixel(self) -> Point {
        self.pixel(|it| (it + 0.5).floor())
    }
}

/// Numbered as in a polygon's `type`.
#[derive(Debug, Clone, Copy, PartialEq, Eq, strum::FromRepr)]
#[repr(u16)]
pub enum Access {
    /// Walked round, unless the way begins or ends in it.
    Total,
    /// Entered at the point that is nearest to the goal.
    Nearest,
    Barred,
    /// Never left.
    Contained,
    /// Any other number, as MergePoly leaves: walked round, and no end is moved out of it.
    Merged,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Place {
    Free,
    Edge,
    Forbidden,
}

/// A corner, with its neighbours.
#[derive(Debug, Clone, Copy)]
struct Corner {
    before: Point,
    at: Point,
    after: Point,
}

impl Corner {
    /// Whether the first step from here towards `goal` is on forbidden ground.
    fn bars(&self, goal: Point) -> bool {
        let is_left = [(self.before, self.at), (self.at, self.after)];
        let [of_last, of_next] = is_left.map(|(from, to)| goal.side(from, to) > 0);
        match self.after.side(self.before, self.at) > 0 {
            true => of_last && of_next,
            false => of_last || of_next,
        }
    }
}

#[derive(Debug, Clone)]
pub struct Polygon {
    access: Access,
    /// With the forbidden ground on their left. The order settles which of equal ways is taken.
    points: Vec<Point>,
}

impl Polygon {
    /// The points may go round either way.
    pub fn new(access: Access, mut points: Vec<Point>) -> Self {
        let first = points.first().copied().unwrap_or_default();
        let turn: i64 = edges(&points).map(|[a, b]| b.side(first, a)).sum();
        let is_in_order = match access {
            Access::Contained => turn < 0,
            _ => turn > 0,
        };
        // Either way the last point comes first, as in ScummVM.
        match is_in_order {
            true if !points.is_empty() => points.rotate_right(1),
            _ => points.reverse(),
        }
        Self { access, points }
    }

    pub fn size(&self) -> usize {
        self.points.len()
    }

    /// Its edges count, and its type does not.
    pub fn contains(&self, point: Point) -> bool {
        self.has_on_edge(point) || self.surrounds(point)
    }

    fn has_on_edge(&self, point: Point) -> bool {
        edges(&self.points).any(|[from, to]| point.lies_on(from, to))
    }

    fn surrounds(&self, point: Point) -> bool {
        let passes_on_the_right = |&[from, to]: &[Point; 2]| {
            (from.y < point.y) != (to.y < point.y) && (point.side(from, to) < 0) == (from.y < to.y)
        };
        edges(&self.points).filter(passes_on_the_right).count() % 2 == 1
    }

    fn place(&self, point: Point) -> Place {
        match self.surrounds(point) == (self.access == Access::Contained) {
            _ if self.has_on_edge(point) => Place::Edge,
            true => Place::Free,
            false => Place::Forbidden,
        }
    }

    fn corners(&self) -> impl Iterator<Item = Corner> {
        let befores = self.points.last().into_iter().chain(&self.points);
        (befores.zip(edges(&self.points))).map(|(&before, [at, after])| Corner {
            before,
            at,
            after,
        })
    }
}

fn edges(points: &[Point]) -> impl Iterator<Item = [Point; 2]> {
    let afters = points.iter().skip(1).chain(points.first());
    points.iter().zip(afters).map(|(&from, &to)| [from, to])
}
