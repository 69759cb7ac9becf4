//! The shortest way from corner to corner: A* over the corners that see each other.
//!
//! Lengths are whole pixels, and ties go as they do in ScummVM, so that actors take the same steps.

use std::cmp::Reverse;

use super::{Access, Corner, Point, Polygon, edges};

/// Keeps actors from squeezing between an obstacle and the edge of the screen.
const BORDER_TOLL: i64 = 10_000;

/// The best way to a corner so far.
#[derive(Clone, Copy)]
struct Reached {
    length: i64,
    /// With the straight line from there to the goal.
    promise: i64,
    previous: usize,
    /// The round of the search in which the corner was first seen.
    round: usize,
    is_settled: bool,
}

/// With both ends.
pub fn shortest_way(mut polygons: Vec<Polygon>, start: Point, end: Point) -> Option<Vec<Point>> {
    add_corner(&mut polygons, start);
    add_corner(&mut polygons, end);
    let corners = Vec::from_iter(polygons.iter().flat_map(Polygon::corners));
    let [first, last] = [start, end].map(|end| corners.iter().position(|it| it.at == end));
    let (first, last) = (first?, last?);
    let mut ways: Vec<Option<Reached>> = vec![None; corners.len()];
    let reached = |corner: &Corner, length, previous, round| Reached {
        length,
        promise: length + distance(corner.at, end),
        previous,
        round,
        is_settled: false,
    };
    ways[first] = Some(reached(&corners[first], 0, first, 0));
    for round in 1.. {
        let open = (ways.iter_mut().enumerate())
            .filter_map(|(index, way)| Some((index, way.as_mut().filter(|it| !it.is_settled)?)));
        let (here, way) = open.min_by_key(|(_, way)| (way.promise, Reverse(way.round)))?;
        if here == last {
            break;
        }
        way.is_settled = true;
        let (from, so_far) = (&corners[here], way.length);
        for (to, way) in corners.iter().zip(&mut ways) {
            let toll = if to.at.borders() == 0 { 0 } else { BORDER_TOLL };
            let length = so_far + distance(from.at, to.at) + toll;
            // Looking is what costs, so it is done only where it would help.
            if way.is_none_or(|way| !way.is_settled && length < way.length)
                && is_clear(&corners, from, to)
            {
                *way = Some(reached(to, length, here, way.map_or(round, |it| it.round)));
            }
        }
    }
    let back = |&index: &usize| ways[index].filter(|_| index != first).map(|it| it.previous);
    let indices = std::iter::successors(Some(last), back);
    let mut points = Vec::from_iter(indices.map(|index| corners[index].at));
    points.reverse();
    Some(points)
}

fn distance(from: Point, to: Point) -> i64 {
    from.squared_distance(to).isqrt()
}

/// A point on an edge becomes a corner of that polygon, so that no way leads inwards from it.
fn add_corner(polygons: &mut Vec<Polygon>, point: Point) {
    if polygons.iter().any(|it| it.points.contains(&point)) {
        return;
    }
    for Polygon { points, .. } in polygons.iter_mut() {
        let edge = edges(points).position(|[from, to]| point.lies_on(from, to));
        if let Some(edge) = edge {
            return points.insert(edge + 1, point);
        }
    }
    polygons.insert(0, Polygon::new(Access::Barred, vec![point]));
}

fn is_clear(corners: &[Corner], from: &Corner, to: &Corner) -> bool {
    if from.bars(to.at) || to.bars(from.at) {
        return false;
    }
    let (from, to) = (from.at, to.at);
    let is_in_the_way = |corner: &Corner| {
        let Corner { at, after, .. } = *corner;
        match at.side(from, to).signum() {
            0 => at.is_boxed(from, to) && (corner.bars(from) || corner.bars(to)),
            side => {
                after.side(from, to).signum() == -side
                    && from.side(at, after).signum() * to.side(at, after).signum() < 0
            }
        }
    };
    !corners.iter().any(is_in_the_way)
}
