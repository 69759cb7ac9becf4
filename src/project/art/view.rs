//! Makes a view of animations: Aseprite's tags, GIFs, or a file for each loop.

use super::colours::Colours;
use super::file_name::ViewPart;
use super::image::Image;
use super::{ArtError, Problem, aseprite, gif, sheets};
use crate::project::SourceFile;
use crate::resource::view::Loop;

/// In all the frames of one file or view. It is many times what a view can hold.
pub const MAX_PIXELS: usize = 1 << 24;
/// The words that make an animation one of an actor's four loops, in the order of those.
const FACINGS: [&[&str]; 4] = [
    &["right", "east"],
    &["left", "west"],
    &["down", "south", "front"],
    &["up", "north", "back"],
];
const MIRRORABLE_LOOPS: usize = 16;
/// Also far more than a view can hold.
const MAX_LOOPS: usize = 1000;

/// The pixel of a cel that stands at its owner's x and y.
pub type Origin = (i32, i32);

/// The frames of one loop.
pub struct Reel {
    pub name: String,
    pub frames: Vec<(Image, Option<Origin>)>,
}

/// `parts` is not empty, and only a lone part can be without a label.
pub fn convert(parts: &[(ViewPart, SourceFile)], colours: &Colours) -> Result<Vec<u8>, ArtError> {
    let (mut named, mut pixels) = (Vec::new(), 0);
    for (part, file) in parts {
        let loops = loops_of(part, file, colours).map_err(|problem| problem.in_file(file))?;
        let cels = loops.iter().flat_map(|(_, own)| &own.cels);
        pixels += cels.map(|cel| cel.pixels.len()).sum::<usize>();
        named.extend(loops);
        if pixels > MAX_PIXELS || named.len() > MAX_LOOPS {
            return Err(Problem::TooManyPixels.in_file(file));
        }
    }
    let loops = in_order(named);
    (colours.write_view(loops)).map_err(|cause| Problem::ViewTooLarge(cause).in_file(&parts[0].1))
}

/// All that one of a view's files shows.
pub fn images(part: &ViewPart, file: &SourceFile) -> Result<Vec<Image>, Problem> {
    let Some(reels) = reels(part, file)? else {
        return Ok(vec![Image::open(file)?]);
    };
    let frames = reels.into_iter().flat_map(|reel| reel.frames);
    Ok(frames.map(|(image, _)| image).collect())
}

/// A sheet has none.
fn reels(part: &ViewPart, file: &SourceFile) -> Result<Option<Vec<Reel>>, Problem> {
    Ok(if part.cel.is_none() && aseprite::is_aseprite(file) {
        Some(aseprite::reels(file)?)
    } else if part.cel.is_none() && file.has_extension("gif") {
        let frames = gif::frames(file, usize::MAX)?.into_iter();
        let frames = frames.map(|image| (image, None)).collect();
        let name = String::new();
        Some(vec![Reel { name, frames }])
    } else {
        None
    })
}

fn loops_of(
    part: &ViewPart,
    file: &SourceFile,
    colours: &Colours,
) -> Result<Vec<(String, Loop)>, Problem> {
    let Some(reels) = reels(part, file)? else {
        let mut rows = sheets::loops(&Image::open(file)?, part.cel, part.origin, colours)?;
        // The rows of one loop's own sheet follow each other.
        if !part.label.is_empty() {
            let painted = rows.into_iter().filter(|row| !row.mirrored);
            let cels = painted.flat_map(|row| row.cels).collect();
            let mirrored = false;
            rows = vec![Loop { cels, mirrored }];
        }
        let named = rows.into_iter().map(|row| (part.label.clone(), row));
        return Ok(named.collect());
    };
    let mut inks = colours.inks();
    let mut loops = Vec::new();
    for (number, Reel { name, frames }) in reels.into_iter().enumerate() {
        let cels = frames.iter().enumerate().map(|(cel, (image, pivot))| {
            sheets::cel(image, part.origin.or(*pivot), &mut inks)?
                .ok_or(Problem::NoKeyColour { number, cel })
        });
        let cels = cels.collect::<Result<Vec<_>, _>>()?;
        if cels.is_empty() {
            return Err(Problem::Blank);
        }
        let mirrored = false;
        loops.push((format!("{} {name}", part.label), Loop { cels, mirrored }));
    }
    Ok(loops)
}

/// `walkLeft`, `Walk left` and `left-walk` are all the action `walk`, facing left.
fn action_and_facing(name: &str) -> (String, Option<usize>) {
    let mut spaced = String::new();
    for (before, letter) in " ".chars().chain(name.chars()).zip(name.chars()) {
        if before.is_lowercase() && letter.is_uppercase() {
            spaced.push(' ');
        }
        spaced.extend(letter.to_lowercase());
    }
    let mut words = Vec::from_iter(spaced.split(|it: char| !it.is_alphanumeric()));
    let facing_of = |word: &str| FACINGS.iter().position(|words| words.contains(&word));
    let place = words.iter().rposition(|word| facing_of(word).is_some());
    let facing = place.and_then(|place| facing_of(words.remove(place)));
    (words.concat(), facing)
}

/// Each action that has a right or a left comes as an actor needs it, walking first. Other loops
/// follow in their own order.
fn in_order(named: Vec<(String, Loop)>) -> Vec<Loop> {
    let keys = Vec::from_iter(named.iter().map(|(name, _)| action_and_facing(name)));
    let mut actions = Vec::<(&str, [Option<Loop>; 4])>::new();
    for (action, _) in keys
        .iter()
        .filter(|(_, facing)| matches!(facing, Some(0 | 1)))
    {
        if !actions.iter().any(|(known, _)| known == action) {
            actions.push((action, Default::default()));
        }
    }
    actions.sort_by_key(|(action, _)| !(action.is_empty() || action.starts_with("walk")));
    let mut others = Vec::new();
    for ((action, facing), (_, found)) in keys.iter().zip(named) {
        let set = actions.iter_mut().find(|(known, _)| known == action);
        match set.zip(*facing).map(|((_, set), facing)| &mut set[facing]) {
            Some(slot @ None) => *slot = Some(found),
            _ => others.push(found),
        }
    }
    let mut loops = Vec::new();
    for (_, [right, left, down, up]) in actions {
        let can_mirror = loops.len() < MIRRORABLE_LOOPS;
        let mirror = |other: &Option<Loop>| other.clone().map(|it| mirrored(it, can_mirror));
        loops.extend(right.clone().or_else(|| mirror(&left)));
        loops.extend(left.or_else(|| mirror(&right)));
        loops.extend(down.clone().or_else(|| up.clone()));
        loops.extend(up.or(down));
    }
    loops.extend(others);
    loops
}

/// A mirrored loop costs no bytes, but only the first few of a view can be marked so.
fn mirrored(mut original: Loop, can_mark: bool) -> Loop {
    original.mirrored = can_mark;
    for cel in original.cels.iter_mut().filter(|_| !can_mark) {
        cel.dx = cel.dx.saturating_neg();
        (cel.pixels.chunks_mut(cel.width.into())).for_each(<[u8]>::reverse);
    }
    original
}
