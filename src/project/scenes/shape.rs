//! Boxes and triangles, drawn at any size.

use resvg::tiny_skia::{FillRule, LineJoin, Paint, Path, PathBuilder, Pixmap, Stroke, Transform};

use crate::gfx::palette::Rgb;
use crate::project::art::raster::{Image, Size};

#[derive(Debug, Clone, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Shape {
    /// Two opposite corners of a box, or the three of a triangle, from the top left of its bounds.
    corners: Vec<[i32; 2]>,
    radius: i32,
    /// Of the outline. A filled shape has none.
    thickness: Option<i32>,
    pub colour: Rgb,
}

impl Shape {
    /// Also gives the top left of its bounds.
    pub fn new(
        corners: &[[i32; 2]],
        radius: i32,
        thickness: Option<i32>,
        colour: Rgb,
    ) -> (Shape, [i32; 2]) {
        let least = [0, 1].map(|axis| corners.iter().map(|corner| corner[axis]).min().unwrap_or(0));
        let corners = corners
            .iter()
            .map(|[x, y]| [x - least[0], y - least[1]])
            .collect();
        let shape = Shape {
            corners,
            radius,
            thickness,
            colour,
        };
        (shape, least.map(|side| side - thickness.unwrap_or(0) / 2))
    }

    /// Whether it fills its bounds.
    pub fn is_solid(&self) -> bool {
        self.corners.len() == 2 && self.radius == 0 && self.thickness.is_none()
    }

    fn span(&self) -> [i32; 2] {
        [0, 1].map(|axis| {
            self.corners
                .iter()
                .map(|corner| corner[axis])
                .max()
                .unwrap_or(0)
        })
    }

    /// An outline lies half outside the corners.
    pub fn size(&self) -> [i32; 2] {
        let outside = self.thickness.unwrap_or(0) / 2 * 2;
        self.span().map(|side| (side + outside).max(1))
    }

    /// An outline keeps at least one pixel.
    pub fn draw(&self, size: Size) -> Image {
        let mut pixels = vec![[0; 4]; size.width * size.height];
        let sides = [size.width as f32, size.height as f32];
        let scale = (sides[0] / self.size()[0] as f32).min(sides[1] / self.size()[1] as f32);
        let width = self
            .thickness
            .map_or(0.0, |thickness| (thickness as f32 * scale).round().max(1.0));
        let place = |corner: &[i32; 2]| {
            let share = |axis: usize| corner[axis] as f32 / self.span()[axis].max(1) as f32;
            [0, 1].map(|axis| width / 2.0 + share(axis) * (sides[axis] - width).max(0.0))
        };
        let corners = Vec::from_iter(self.corners.iter().map(place));
        let outline = outline(&corners, self.radius as f32 * scale);
        if let Some((path, mut pixmap)) =
            outline.zip(Pixmap::new(size.width as u32, size.height as u32))
        {
            let mut paint = Paint {
                anti_alias: false,
                ..Paint::default()
            };
            paint.set_color_rgba8(self.colour[0], self.colour[1], self.colour[2], u8::MAX);
            let line_join = if corners.len() == 2 {
                LineJoin::Miter
            } else {
                LineJoin::Round
            };
            let stroke = Stroke {
                width,
                line_join,
                ..Stroke::default()
            };
            match self.thickness {
                Some(_) => pixmap.stroke_path(&path, &paint, &stroke, Transform::identity(), None),
                None => pixmap.fill_path(
                    &path,
                    &paint,
                    FillRule::Winding,
                    Transform::identity(),
                    None,
                ),
            }
            pixels = pixmap.data().as_chunks().0.to_vec();
        }
        Image { size, pixels }
    }
}

fn outline(corners: &[[f32; 2]], radius: f32) -> Option<Path> {
    /// Puts a cubic curve's control points where it makes a quarter circle.
    const CONTROL: f32 = 0.4477;
    let mut path = PathBuilder::new();
    if let [[x0, y0], [x1, y1]] = *corners {
        let [left, right, top, bottom] = [x0.min(x1), x0.max(x1), y0.min(y1), y0.max(y1)];
        let radius = radius.min((right - left) / 2.0).min((bottom - top) / 2.0);
        path.move_to(left + radius, top);
        // Each corner, and the direction in which the outline comes to it.
        let turns = [
            (right, top, 1.0, 0.0),
            (right, bottom, 0.0, 1.0),
            (left, bottom, -1.0, 0.0),
            (left, top, 0.0, -1.0),
        ];
        for (x, y, across, down) in turns {
            let (dx, dy) = (across * radius, down * radius);
            path.line_to(x - dx, y - dy);
            let (near_x, near_y) = (dx * CONTROL, dy * CONTROL);
            path.cubic_to(
                x - near_x,
                y - near_y,
                x - near_y,
                y + near_x,
                x - dy,
                y + dx,
            );
        }
    } else {
        path.move_to(corners.first()?[0], corners[0][1]);
        corners[1..].iter().for_each(|&[x, y]| path.line_to(x, y));
    }
    path.close();
    path.finish()
}
