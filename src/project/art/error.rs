//! What can be wrong with a file of art, and what to do about it.

use resvg::usvg;

use super::image::{MAX_SIDE, Size};
use crate::lang::Diagnostic;
use crate::project::{SourceError, SourceFile};
use crate::resource::{FormatError, ResourceType};

#[derive(Debug, thiserror::Error)]
#[error("{path}: {problem}")]
pub struct ArtError {
    /// The file at fault, which for a picture may be one of its masks.
    pub path: String,
    pub problem: Problem,
}

#[derive(Debug, thiserror::Error)]
pub enum Problem {
    #[error(
        "`.{0}` is not a kind of art; name the file NAME, NAME.view, NAME.view-24x40, NAME.font \
         or NAME.cursor, or for a picture's mask NAME.depth, NAME.walkable, NAME.blocked, \
         NAME.zone-1, NAME.priority or NAME.control, then .png, .svg, .gif or .aseprite"
    )]
    UnknownKind(String),
    #[error(
        "`{0}` gives no cel size; write it as in `view-24x40`, or `view-24x40@12,36` with an origin"
    )]
    BadGrid(String),
    #[error("`{0}` needs a number from 1 to 14, as in `zone-1`")]
    BadZone(String),
    #[error("`{0}` names a row below the picture, whose last is `y189`")]
    BadRow(String),
    #[error("{first} is already the {kind} `{name}`; rename or remove one of the two")]
    Twice {
        kind: ResourceType,
        name: String,
        first: String,
    },
    #[error("this is a mask, but there is no picture `{0}.svg` or `{0}.png` for it")]
    NoPicture(String),
    #[error("this view is named after a picture, but there is no `{0}.svg` or `{0}.png`")]
    NoHome(String),

    #[error(transparent)]
    Layer(#[from] super::layer_problem::LayerProblem),

    #[error("it cannot be read as a PNG: {0}")]
    Png(#[from] png::DecodingError),
    #[error("it cannot be read as an SVG: {0}")]
    Svg(#[from] usvg::Error),
    #[error(
        "it would take too long to draw; use fewer shapes, copies, dashes or filters, or a smaller pattern"
    )]
    SvgTooHeavy,
    #[error("its groups, copies and masks lie more than {0} deep in one another")]
    SvgTooDeep(u32),
    #[error("its style sheets are too large; export it with the styles as attributes")]
    SvgStyles,
    #[error("something in it is too large, too small or too far off the page to be drawn")]
    SvgOutOfRange,
    #[error("it cannot be read as a GIF: {0}")]
    Gif(#[from] gif::DecodingError),
    #[error("it cannot be read as an Aseprite file; open it in Aseprite and save it again")]
    Aseprite,
    #[error("the layer `{0}` is a tilemap; convert it to a plain layer")]
    Tilemap(String),
    #[error(
        "the layer `{0}` blends by subtracting or dividing; merge it down, or choose another mode"
    )]
    Blending(String),
    #[error("it has no frame with anything drawn in it")]
    Blank,
    #[error(
        "its frames and layers hold far more than a view or picture can; make it smaller, or remove some"
    )]
    TooManyPixels,
    #[error(
        "line {0} cannot be read as part of a BDF font whose glyphs are at most 255 pixels each way"
    )]
    Bdf(usize),
    #[error("it has no glyphs for code page 437; save it as a BDF font in Unicode")]
    EmptyBdf,
    #[error(transparent)]
    Text(Box<SourceError>),
    #[error("line {0} has text, which depends on installed fonts; turn the text into paths")]
    SvgText(u32),
    #[error("line {0} has a bitmap inside the SVG; hide it, or export the whole drawing as a PNG")]
    SvgImage(u32),
    #[error("`{0}` has a label but no id; give it any id")]
    LabelWithoutId(String),
    #[error("it is {0} pixels, and the limit is {MAX_SIDE} each way")]
    Huge(Size),

    #[error("it is {0} pixels, and a picture or mask must be 320x190; {advice}", advice = size_advice(*.0))]
    PictureSize(Size),
    #[error(
        "it is {size} pixels, with detail at {x},{y} that is too fine for 320x190; scale it to \
         that size, without smoothing"
    )]
    Enlarged { size: Size, x: usize, y: usize },
    #[error(
        "every pixel is painted, so the mask would cover the whole picture; make the rest \
         transparent"
    )]
    SolidMask,
    #[error("the pixel at {x},{y} is neither an EGA colour nor a palette index from 0 to 15")]
    MaskValue { x: usize, y: usize },
    #[error("{0}; give its masks smoother outlines, or use less dither")]
    PictureTooLarge(FormatError),

    #[error(
        "it is {sheet} pixels, which is not a whole number of {cel} cels; mend the size in its name, or export it with no padding"
    )]
    SheetSize { sheet: Size, cel: Size },
    #[error(
        "the origin {x},{y} must lie within 127 columns of the cel's middle, and on its bottom \
         row or up to 255 above; move the origin, or make the cel taller"
    )]
    Origin { x: i32, y: i32 },
    #[error(
        "the first row of cels is empty; an empty row mirrors the row above it, and there is none"
    )]
    EmptyFirstLoop,
    #[error(
        "cel {cel} of loop {number} uses all 16 colours; SCI needs one left over for transparency, \
         so paint one of them over"
    )]
    NoKeyColour { number: usize, cel: usize },
    #[error("{0}; split the sheet or its loops between two views, or use fewer mixed colours")]
    ViewTooLarge(FormatError),
    #[error("{0}; make the glyphs smaller")]
    FontTooLarge(FormatError),
    #[error(
        "it is {0} pixels, and a font must be 16 by 16 equal cells of at most 255 pixels each way"
    )]
    FontSize(Size),
    #[error(
        "it has no glyphs; draw each in black on a white box in the top left corner of its cell"
    )]
    EmptyFont,
    #[error("it is {0} pixels, and a cursor is {1}x{1} at most; crop it")]
    CursorSize(Size, usize),
    #[error("`{0}` gives no hot spot; write it as in `cursor@3,0`")]
    BadHotSpot(String),
    #[error("its hot spot lies outside it; count the pixels from 0,0 at its top left")]
    HotSpotOutside,
    #[error(
        "in SCI0 a cursor points with its corner, or reaches at most 8 pixels left and up from \
         its hot spot and 7 right and down; crop it"
    )]
    HotSpotOffCentre,
    #[error("it is {0} pixels, and the interface has 24 colours; give each one pixel")]
    InterfaceSize(Size),
}

fn size_advice(Size { width, height }: Size) -> String {
    if width.is_multiple_of(320) && height == width / 320 * 200 {
        let rows = height / 20;
        format!("the status line takes the rest of the screen, so crop {rows} rows off it")
    } else if width * 190 == height * 320 {
        "scale it to that size, without smoothing".into()
    } else if width <= 320 && height <= 190 {
        "enlarge its canvas, or if it is a sprite, name it like NAME.view.png".into()
    } else {
        "crop or scale it".into()
    }
}

impl Problem {
    pub(super) fn in_file(self, file: &SourceFile) -> ArtError {
        ArtError {
            path: file.shown_path().into(),
            problem: self,
        }
    }
}

impl From<ArtError> for Diagnostic {
    fn from(error: ArtError) -> Diagnostic {
        Diagnostic::error(error.problem.to_string()).in_file(error.path)
    }
}
