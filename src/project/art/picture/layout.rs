//! The text resource from which the class `Layout` learns what a picture's layers say.
//!
//! ```text
//! entry 0       the number of parts; 1 if the picture has priority bands of its own;
//!               for SCI1.1, its palette, 1 if its masks are in its second picture, 1 if it is black
//! entry 1       for each waypoint: x, and y * 4 + 2 if it points down + 1 if it points right
//! entry 2 on    for each part: its view or palette, kind, x, y, z, left, top, right, bottom, the x and y at
//!               which to stand, and how many rows the parts before it have, / 64 and mod 64
//! the rest      for each row of each part: the columns where it starts and stops, by turns
//! ```
//!
//! A number is two digits to the base 64, counted from `0`. That leaves out `#` and `%`, which
//! ScummVM may take for the start of another language.

use super::super::layer_problem::LayerProblem;
use super::Scene;
use crate::resource::{ResourceId, ResourceType};

const MAX_BYTES: usize = 65_531;

/// Authors number their own texts from 0 up, so these go from the top down.
pub fn id(picture: u16) -> ResourceId {
    ResourceType::Text.id(ResourceId::MAX_NUMBER - picture)
}

/// In SCI1.1, the picture that sets a picture's priority bands again, and has its masks if they
/// do not fit beside its colours.
pub fn second_picture(picture: u16) -> ResourceId {
    ResourceType::Pic.id(id(picture).number)
}

/// `views` has the view or palette of each part, or 0. `more` goes on from the first entry.
pub fn write(scene: &Scene, views: &[u16], more: &[i16]) -> Result<Vec<u8>, LayerProblem> {
    let summary = [
        &[scene.parts.len() as i16, scene.bands.is_some().into()],
        more,
    ]
    .concat();
    let waypoints = scene.waypoints.iter().flat_map(|each| {
        let way = 2 * i16::from(each.down > 0) + i16::from(each.across > 0);
        [each.at.x, each.at.y * 4 + way]
    });
    let mut entries = vec![summary, waypoints.collect()];
    let mut rows = Vec::new();
    for (part, &view) in scene.parts.iter().zip(views) {
        let bounds = part.shape.bounds();
        entries.push(vec![
            view as i16,
            part.kind as i16,
            part.at.x,
            part.at.y,
            part.z,
            bounds.left,
            bounds.top,
            bounds.right,
            bounds.bottom,
            part.stand.x,
            part.stand.y,
            (rows.len() / 64) as i16,
            (rows.len() % 64) as i16,
        ]);
        rows.extend((bounds.top..bounds.bottom).map(|y| part.shape.turns(y)));
    }
    entries.extend(rows);
    let digits = |number: &i16| [number / 64, number % 64].map(|digit| b'0' + digit as u8);
    let bytes: Vec<_> = (entries.iter())
        .flat_map(|entry| entry.iter().flat_map(digits).chain([0]))
        .collect();
    if bytes.len() > MAX_BYTES {
        return Err(LayerProblem::LayoutTooLarge(bytes.len()));
    }
    Ok(bytes)
}
