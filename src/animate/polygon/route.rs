//! AvoidPath's rules: which polygons count, and where a way really begins and ends.

use super::search::shortest_way;
use super::{Access, Place, Point, Polygon, Spot, edges};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Steering {
    /// The first leg goes straight on as far as it can.
    Keyboard,
    Shortest,
}

/// The points to walk through, `from` first. If there is no way, it leads only off forbidden ground.
pub fn route(mut polygons: Vec<Polygon>, from: Point, to: Point, steering: Steering) -> Vec<Point> {
    if steering == Steering::Keyboard {
        polygons.retain(|polygon| polygon.access != Access::Total);
        (polygons
            .iter_mut()
            .filter(|it| it.access == Access::Nearest))
        .for_each(|polygon| polygon.access = Access::Total);
    }
    polygons.retain(|polygon| polygon.counts_for(from, to));
    plan(polygons, from, to, steering).unwrap_or_else(|| vec![from, to])
}

/// `None` if an end lies in a polygon too thin to have a pixel beside it.
fn plan(polygons: Vec<Polygon>, from: Point, to: Point, steering: Steering) -> Option<Vec<Point>> {
    let (start, _) = move_out(&polygons, from, |_| true)?;
    let (end, goes_in) = move_out(&polygons, to, |access| access == Access::Nearest)?;
    let obstacle = match steering {
        Steering::Keyboard if start == from => first_obstacle(&polygons, from, end),
        _ => None,
    };
    let has_lead = start != from || obstacle.is_some();
    let start = obstacle.map_or(Some(start), |(polygon, spot)| polygon.pixel_beside(spot))?;
    let Some(way) = shortest_way(polygons, start, end).filter(|_| start != end) else {
        return Some(vec![from, start]);
    };
    let lead = has_lead.then_some(from).into_iter();
    Some(lead.chain(way).chain(goes_in.then_some(to)).collect())
}

/// Moves a point to the edge of a polygon that it is in. Of several, that is the first which
/// `settles` it, or else the last. Also returns whether one did.
fn move_out(
    polygons: &[Polygon],
    point: Point,
    settles: fn(Access) -> bool,
) -> Option<(Point, bool)> {
    let holds_it = |it: &&Polygon| it.access != Access::Merged && it.place(point) != Place::Free;
    let mut moved = point;
    for polygon in polygons.iter().filter(holds_it) {
        moved = polygon.pixel_beside(polygon.way_out(point))?;
        if moved != point && settles(polygon.access) {
            return Some((moved, true));
        }
    }
    Some((moved, false))
}

/// Where a straight line first runs onto forbidden ground.
fn first_obstacle(polygons: &[Polygon], from: Point, to: Point) -> Option<(&Polygon, Spot)> {
    let hits = polygons.iter().flat_map(|polygon| {
        polygon.corners().filter_map(move |corner| {
            let spot = if corner.at.lies_on(from, to) {
                (corner.bars(to)).then(|| Spot::along(corner.at, corner.at, 0, 1))
            } else {
                Spot::meeting([from, to], [corner.at, corner.after])
                    .filter(|_| to.side(corner.at, corner.after) > 0)
            };
            Some((polygon, spot?))
        })
    });
    hits.min_by_key(|(_, spot)| from.squared_distance(spot.nearest_pixel()))
}

impl Polygon {
    fn counts_for(&self, from: Point, to: Point) -> bool {
        let is_on_it =
            |(dx, dy)| self.place(Point::new(from.x + dx, from.y + dy)) != Place::Forbidden;
        match self.access {
            Access::Total => [from, to].iter().all(|&end| self.place(end) == Place::Free),
            // Walking along a slope can leave an actor a pixel outside.
            Access::Contained => [(0, 0), (0, 1), (0, -1), (1, 0), (-1, 0)]
                .into_iter()
                .any(is_on_it),
            _ => true,
        }
    }

    /// The nearest place on its outline. An obstacle is never left by the edge of the screen.
    fn way_out(&self, point: Point) -> Spot {
        let is_exit = |[from, to]: &[Point; 2]| {
            self.access == Access::Contained || from.borders() & to.borders() == 0
        };
        (edges(&self.points).filter(is_exit))
            .map(|[from, to]| Spot::facing(point, from, to))
            .min_by_key(|spot| point.squared_distance(spot.nearest_pixel()))
            .unwrap_or_default()
    }

    /// One of the four around a place on its outline that may be stood on.
    fn pixel_beside(&self, spot: Spot) -> Option<Point> {
        let Point { x, y } = spot.pixel(f64::floor);
        let around = [(x, y), (x + 1, y), (x + 1, y + 1), (x, y + 1)].map(|(x, y)| Point { x, y });
        let mut choices = [spot.nearest_pixel()].into_iter().chain(around);
        choices.find(|&pixel| self.place(pixel) != Place::Forbidden)
    }
}
