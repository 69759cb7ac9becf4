//! MergePoly: grows an outline to take in a polygon that it overlaps.

use std::f64::consts::TAU;

use super::{MAX_CORNERS, Point, Polygon, Spot, edges};

/// A corner this near to an edge touches it. The distance is squared.
const TOUCHING: f32 = 2.0;

/// An edge, and the squared distance from its start.
type Along = (usize, i64);

#[derive(Clone, Copy)]
struct Junction {
    at: Point,
    on_outline: Along,
    on_other: Along,
    /// The other's edge goes out of the outline here.
    leaves: bool,
}

/// A stretch of the other polygon that lies outside, and takes the place of some of the outline.
struct Detour {
    start: Along,
    end: Along,
    points: Vec<Point>,
}

impl Detour {
    fn passes(&self, place: Along) -> bool {
        match self.start <= self.end {
            true => self.start < place && place < self.end,
            false => self.start < place || place < self.end,
        }
    }
}

/// `outline` goes clockwise. Returns `None` if the polygon adds nothing to it, or crosses it
/// more often than an outline may have corners.
pub fn merge(outline: &[Point], polygon: &Polygon) -> Option<Vec<Point>> {
    let other = Vec::from_iter(polygon.points.iter().rev().copied());
    let junctions = Some(junctions(outline, &other)).filter(|all| all.len() <= MAX_CORNERS)?;
    let way_back = |out: &Junction| {
        let is_further = |it: &Junction| it.on_other > out.on_other && it.at != out.at;
        let returns = junctions.iter().filter(|it| !it.leaves);
        returns.min_by_key(|it| !is_further(it))
    };
    let mut detours: Vec<_> = (junctions.iter().filter(|out| out.leaves))
        .filter_map(|out| detour(outline, &other, out, way_back(out)?))
        .collect();
    detours.sort_by_key(|detour| detour.start);
    detours.dedup_by_key(|detour| detour.points[0]);
    let is_passed = |place: Along| detours.iter().any(|detour| detour.passes(place));
    let mut taken = detours.iter().filter(|it| !is_passed(it.start)).peekable();
    taken.peek()?;
    let mut merged = Vec::new();
    for (edge, &corner) in outline.iter().enumerate() {
        // A corner comes before a junction that lies on it.
        merged.extend((!is_passed((edge, -1))).then_some(corner));
        while let Some(detour) = taken.next_if(|it| it.start.0 == edge) {
            merged.extend(&detour.points);
        }
    }
    merged.dedup();
    if merged.len() > 1 && merged.first() == merged.last() {
        merged.pop();
    }
    Some(merged)
}

/// In the other's order.
fn junctions(outline: &[Point], other: &[Point]) -> Vec<Junction> {
    let mut junctions = Vec::new();
    for (own_index, own @ [from, to]) in edges(outline).enumerate() {
        for (index, edge @ [start, end]) in edges(other).enumerate() {
            let turn = end.side(from, to) - start.side(from, to);
            if let Some(at) = touch(own, edge).filter(|_| turn != 0) {
                junctions.push(Junction {
                    at,
                    on_outline: (own_index, from.squared_distance(at)),
                    on_other: (index, start.squared_distance(at)),
                    leaves: turn > 0,
                });
            }
        }
    }
    junctions.sort_by_key(|junction| junction.on_other);
    junctions
}

/// A corner of the other polygon belongs to the edge that it starts.
fn touch(own @ [from, to]: [Point; 2], edge @ [start, end]: [Point; 2]) -> Option<Point> {
    let is_near = |corner: &Point| {
        let Spot([x, y]) = Spot::facing(*corner, start, end);
        let (dx, dy) = (x - corner.x as f32, y - corner.y as f32);
        dx * dx + dy * dy <= TOUCHING
    };
    match (start.lies_on(from, to), end.lies_on(from, to)) {
        (true, _) => Some(start),
        (_, true) => None,
        _ => (own.into_iter().find(is_near)).or(Spot::meeting(own, edge).map(Spot::nearest_pixel)),
    }
}

/// `None` for a stretch that bends to the left: it closes off a hole, and is no outer edge.
fn detour(outline: &[Point], other: &[Point], out: &Junction, back: &Junction) -> Option<Detour> {
    let (first, count) = (out.on_other.0, other.len());
    let goes_round = back.on_other <= out.on_other || back.at == out.at;
    let corners = (back.on_other.0 + usize::from(goes_round) * count - first).min(count);
    let passed = (first + 1..=first + corners).map(|index| index % count);
    let heading = |points: &[Point], edge: usize| {
        let (from, to) = (points[edge], points[(edge + 1) % points.len()]);
        ((to.y - from.y) as f64).atan2((to.x - from.x) as f64)
    };
    let mut last = heading(outline, out.on_outline.0);
    let turns = passed.clone().map(|edge| {
        let turn = heading(other, edge) - std::mem::replace(&mut last, heading(other, edge));
        turn - TAU * (turn / TAU).round_ties_even()
    });
    let degrees = turns.sum::<f64>().to_degrees().round();
    let points = passed.map(|index| other[index]);
    (degrees >= 0.0).then(|| Detour {
        start: out.on_outline,
        end: back.on_outline,
        points: [out.at]
            .into_iter()
            .chain(points)
            .chain([back.at])
            .collect(),
    })
}
