//! What can be wrong with a picture's layers, and what to do about it.

use super::image::Size;

#[derive(Debug, thiserror::Error)]
pub enum LayerProblem {
    #[error(
        "the page is {0} pixels, and a picture needs the proportions 320:190; in Inkscape, open \
         File > Document Properties, set the page to 320 by 190 px, and fit the drawing onto it"
    )]
    Page(Size),
    #[error(
        "the layer `{0}` has no paint on the page; fill a shape in it, or move it onto the page \
         (to keep it out of sight, hide the layer)"
    )]
    Empty(String),
    #[error(
        "`{layer}` at {x},{y} is not on the floor; move it inside `walkable`, clear of `blocked` \
         and of things' feet"
    )]
    OnWall { layer: String, x: i16, y: i16 },
    #[error("no one can reach `{0}`; draw it so that it overlaps `walkable`")]
    ExitOutOfReach(String),
    #[error("the layer `{0}` uses all 16 colours; a view needs one left over for transparency")]
    NoKeyColour(String),
    #[error("more than {0} of its layers mean something; gather those of one kind in a group")]
    TooManyLayers(usize),
    #[error("the script uses {count} of its layers, and the limit is {limit}; join some")]
    TooManyParts { count: usize, limit: usize },
    #[error(
        "the outlines of its named layers take {0} bytes, and the limit is 65,531; make the most \
         ragged of them solid, or give it a plain hidden layer as its shape"
    )]
    LayoutTooLarge(usize),
    #[error(
        "its cycles have {count} colours in all, and the limit is {limit}; paint them with fewer"
    )]
    TooManyCycled { count: usize, limit: usize },
    #[error("its room has more than {0} lightings; give some of them a picture of their own")]
    TooManyLightings(usize),
    #[error("the layer `{0}` is a lighting, which must be a whole picture in a file of its own")]
    LightingInside(String),
}
