//! AvoidPath and MergePoly.

use crate::animate::polygon::{self, Access, MAX_CORNERS, Point, Polygon, Steering};
use crate::vm::{Call, Heap, Kind, Object, Outcome, Reply, Selector, Slip, Value};

/// Both numbers of the point that ends a list of them.
const END: i64 = 0x7777;
/// Added to the `type` of a polygon that has been merged into another.
const MERGED: u16 = 0x10;
const TOO_MANY: Slip = Slip::Misuse("the polygons have more than 512 corners in all");

/// `(AvoidPath x y polygon)` or `(AvoidPath x y toX toY list size [optimise])`
pub(super) fn avoid_path(call: &mut Call<'_>) -> Outcome {
    let point = |first| Point::new(call.int(first).into(), call.int(first + 1).into());
    if call.count() == 3 {
        let polygon = read_polygon(call.heap, call.object(2)?)?;
        call.charge(polygon.as_ref().map_or(0, Polygon::size));
        return Reply::value(polygon.is_some_and(|polygon| polygon.contains(point(0))));
    }
    let steering = match call.optional(6) {
        Some(0) => Steering::Keyboard,
        _ => Steering::Shortest,
    };
    let (from, to) = (point(0), point(2));
    let polygons = read_list(call, 4)?.into_iter().map(|(_, polygon)| polygon);
    give_points(
        call.heap,
        polygon::route(polygons.collect(), from, to, steering),
    )
}

/// `(MergePoly points list size)`
pub(super) fn merge_poly(call: &mut Call<'_>) -> Outcome {
    let points = points(call.heap, call.pointer(0)?)?.take_while(|point| point.x != END);
    let mut outline = Vec::from_iter(points.take(MAX_CORNERS + 1));
    for (object, polygon) in read_list(call, 1)? {
        if outline.len() > MAX_CORNERS {
            return Err(TOO_MANY.into());
        }
        call.charge(outline.len() * polygon.size() * 4);
        if let Some(merged) = polygon::merge(&outline, &polygon) {
            outline = merged;
            let mut object = call.heap.object_mut(object)?;
            let kind = object.get(Selector::Type).unsigned();
            object.set(Selector::Type, kind.wrapping_add(MERGED))?;
        }
    }
    outline.dedup();
    give_points(call.heap, outline)
}

fn points(heap: &Heap, pointer: Value) -> Result<impl Iterator<Item = Point>, Slip> {
    let mut bytes = heap.bytes(pointer)?;
    let mut word = move || Some(i16::from_le_bytes([bytes.next()?, bytes.next()?]).into());
    Ok(std::iter::from_fn(move || {
        Some(Point::new(word()?, word()?))
    }))
}

/// `None` for one whose points are gone, or are fewer than it says.
fn read_polygon(heap: &Heap, object: Object<'_>) -> Result<Option<Polygon>, Slip> {
    let size = usize::from(object.get(Selector::Size).unsigned());
    let Ok(points) = points(heap, object.get(Selector::Points)) else {
        return Ok(None);
    };
    if size > MAX_CORNERS {
        return Err(TOO_MANY);
    }
    let points = Vec::from_iter(points.take(size));
    let access = Access::from_repr(object.get(Selector::Type).unsigned()).unwrap_or(Access::Merged);
    Ok((size > 0 && points.len() == size).then(|| Polygon::new(access, points)))
}

/// Each with its object. A number stands for no list.
fn read_list(call: &Call<'_>, position: usize) -> Result<Vec<(Value, Polygon)>, Slip> {
    let (mut polygons, mut corners) = (Vec::new(), 0);
    if call.value(position).is_integer() {
        return Ok(polygons);
    }
    for member in call
        .heap
        .lists
        .members(call.reference(position, Kind::List)?)?
    {
        let object = call.heap.object(member).ok();
        let polygon = object.map_or(Ok(None), |object| read_polygon(call.heap, object))?;
        corners += polygon.as_ref().map_or(1, Polygon::size);
        if corners > MAX_CORNERS {
            return Err(TOO_MANY);
        }
        polygons.extend(polygon.map(|polygon| (member, polygon)));
    }
    // The worst that can be done with them.
    call.charge(corners.pow(3) / 4);
    Ok(polygons)
}

fn give_points(heap: &mut Heap, points: Vec<Point>) -> Outcome {
    let all = points.into_iter().chain([Point::new(END, END)]);
    let words = all.flat_map(|point| [point.x as i16, point.y as i16]);
    Reply::value(heap.new_block(words.flat_map(i16::to_le_bytes).collect())?)
}
