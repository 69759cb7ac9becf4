//! Makes a mouse cursor: a resource of its own in SCI0, and a view in SCI1.1.

use super::colours::Colours;
use super::file_name::HotSpot;
use super::image::{Image, Size};
use super::{Problem, palette, sheets};
use crate::resource::cursor::{self, Cursor, Pixel};
use crate::resource::view::Loop;

const LARGEST_VIEW: usize = 64;
/// ScummVM shows none that is smaller.
const SMALLEST_VIEW: usize = 2;

pub fn convert(image: &Image, spot: HotSpot, colours: &Colours) -> Result<Vec<u8>, Problem> {
    let Size { width, height } = image.size;
    let largest = if colours.is_vga() {
        LARGEST_VIEW
    } else {
        cursor::SIZE
    };
    if width.max(height) > largest {
        return Err(Problem::CursorSize(image.size, largest));
    }
    let (x, y) = match spot {
        HotSpot::Middle => (width / 2, height / 2),
        HotSpot::At(x, y) if x < width && y < height => (x, y),
        HotSpot::At(..) => return Err(Problem::HotSpotOutside),
    };
    match colours.is_vga() {
        true => view(image, (x, y), colours),
        false => black_and_white(image, (x, y), spot != HotSpot::At(0, 0)),
    }
}

/// Its origin is what points.
fn view(image: &Image, (x, y): (usize, usize), colours: &Colours) -> Result<Vec<u8>, Problem> {
    let Size { width, height } = image.size;
    let size = Size {
        width: width.max(SMALLEST_VIEW),
        height: height.max(SMALLEST_VIEW),
    };
    let mut pixels = vec![[0; 4]; size.area()];
    for (row, own) in pixels
        .chunks_mut(size.width)
        .zip(image.pixels.chunks(width))
    {
        row[..width].copy_from_slice(own);
    }
    let origin = Some((x as i32, y as i32));
    let cel = sheets::cel(&Image { size, pixels }, origin, &mut colours.inks())?;
    let loops = vec![Loop {
        cels: Vec::from_iter(cel),
        mirrored: false,
    }];
    colours.write_view(loops).map_err(Problem::ViewTooLarge)
}

fn black_and_white(image: &Image, spot: (usize, usize), centred: bool) -> Result<Vec<u8>, Problem> {
    let Size { width, height } = image.size;
    let mut cursor = Cursor {
        centred,
        ..Cursor::default()
    };
    let margin = |hot: usize, own: usize, side: usize| {
        let margin = hot.checked_sub(own).filter(|it| it + side <= cursor::SIZE);
        margin.ok_or(Problem::HotSpotOffCentre)
    };
    let (x, y) = cursor.hot_spot();
    let (left, top) = (margin(x, spot.0, width)?, margin(y, spot.1, height)?);
    for (at, colour) in image.colours().enumerate() {
        cursor.rows[top + at / width][left + at % width] = match colour.map(palette::is_light) {
            None => Pixel::Clear,
            Some(true) => Pixel::White,
            Some(false) => Pixel::Black,
        };
    }
    Ok(cursor.write())
}
