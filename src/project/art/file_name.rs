//! What the middle of a file's name means: the `view-24x40` of `wren.view-24x40.png`.

use super::Problem;
use super::image::Size;
use super::layer::Layer;
use super::view::Origin;
use crate::resource::ResourceType;

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Role {
    Picture,
    View(ViewPart),
    Font,
    Cursor(HotSpot),
    Interface,
}

/// The pixel of a cursor that points.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum HotSpot {
    Middle,
    At(usize, usize),
}

/// `view-right-24x40@12,36`, where each of the three may be left out.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct ViewPart {
    /// Empty if the file is the whole view.
    pub label: String,
    /// Without it, each frame of the file is one cel.
    pub cel: Option<Size>,
    pub origin: Option<Origin>,
}

/// A file that adds to the picture of the same name.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mask {
    /// Its painted pixels are the layer's shape.
    Layer(Layer),
    /// A layer with a name of the author's own.
    Named,
    /// Its colours are the plane's values.
    Priority,
    Control,
}

impl Role {
    pub fn parse(suffix: &str) -> Result<Role, Problem> {
        match suffix.to_ascii_lowercase().as_str() {
            "" => Ok(Role::Picture),
            "font" => Ok(Role::Font),
            "cursor" => Ok(Role::Cursor(HotSpot::At(0, 0))),
            "cursor-centred" | "cursor-centered" => Ok(Role::Cursor(HotSpot::Middle)),
            other if other.starts_with("cursor@") => {
                let spot = two_numbers(&other["cursor@".len()..], &[',']);
                let (x, y) = spot.ok_or(Problem::BadHotSpot(suffix.into()))?;
                Ok(Role::Cursor(HotSpot::At(x, y)))
            }
            other => match other.strip_prefix("view") {
                Some(rest) if rest.is_empty() || rest.starts_with(['-', '@']) => {
                    // The label keeps its capitals, which part the words of `walkLeft`.
                    let part = ViewPart::parse(&suffix["view".len()..]);
                    part.map(Role::View).ok_or(Problem::BadGrid(suffix.into()))
                }
                _ => Err(Problem::UnknownKind(suffix.into())),
            },
        }
    }

    pub fn kind(&self) -> ResourceType {
        match self {
            Role::Picture => ResourceType::Pic,
            Role::View(_) => ResourceType::View,
            Role::Font => ResourceType::Font,
            Role::Cursor(_) => ResourceType::Cursor,
            Role::Interface => ResourceType::Palette,
        }
    }
}

impl ViewPart {
    fn parse(text: &str) -> Option<ViewPart> {
        let (text, origin) = match text.split_once('@') {
            Some((text, origin)) => (text, Some(two_numbers(origin, &[','])?)),
            None => (text, None),
        };
        let (label, cel) = match text.rsplit_once('-') {
            Some((label, size)) if !size.starts_with(char::is_alphabetic) => {
                let (width, height) = two_numbers(size, &['x', 'X'])?;
                let cel = Size { width, height };
                (label, Some((width > 0 && height > 0).then_some(cel)?))
            }
            _ => (text, None),
        };
        let label = label.trim_start_matches('-').into();
        Some(ViewPart { label, cel, origin })
    }
}

fn two_numbers<N: std::str::FromStr>(text: &str, separator: &[char]) -> Option<(N, N)> {
    let (first, second) = text.split_once(separator)?;
    Some((first.parse().ok()?, second.parse().ok()?))
}

impl Mask {
    pub fn parse(suffix: &str) -> Result<Option<Mask>, Problem> {
        Ok(match suffix.to_ascii_lowercase().as_str() {
            "priority" => Some(Mask::Priority),
            "control" => Some(Mask::Control),
            _ => Layer::parse(suffix)?.map(Mask::Layer),
        })
    }
}
