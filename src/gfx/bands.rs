//! Priority bands: how near something is, judged by the row that it stands on.

use serde::{Deserialize, Serialize};

use super::Plane;
use crate::resource::Edition;
use crate::resource::picture::BAND_COUNT;

const LAST_ROW: i16 = Plane::BOUNDS.bottom - 1;
/// The bands' height is rounded to this fraction of a row.
const PRECISION: i32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PriorityBands {
    /// Rows below this one count as this one.
    bottom: u8,
    #[serde(with = "serde_bytes")]
    by_row: [u8; 256],
}

impl Default for PriorityBands {
    fn default() -> Self {
        Self::new(Edition::Late)
    }
}

impl PriorityBands {
    /// Those that a game starts with.
    pub fn new(edition: Edition) -> Self {
        match edition {
            Edition::Early => Self::even(42, 200, edition),
            Edition::Late | Edition::Sci11 => Self::even(42, 190, edition),
        }
    }

    /// Bands 1 to 14, of equal height, from `top` down to `bottom`. In early SCI0 the last is
    /// twice as high, and the rows from `bottom` on are band 15.
    pub fn even(top: i16, bottom: i16, edition: Edition) -> Self {
        let count = BAND_COUNT as u8 + u8::from(edition == Edition::Early);
        let top = top.clamp(0, LAST_ROW);
        let bottom = bottom.clamp(top, Plane::BOUNDS.bottom);
        let height = (i32::from(bottom - top) * PRECISION / i32::from(count)).max(1);
        let by_row = std::array::from_fn(|y| match y as i16 {
            y if y < top => 0,
            y if y < bottom => {
                (1 + i32::from(y - top) * PRECISION / height).min(BAND_COUNT as i32) as u8
            }
            _ => count,
        });
        Self {
            bottom: bottom.min(LAST_ROW) as u8,
            by_row,
        }
    }

    /// Takes a picture's own table of the first row of each band.
    pub fn set_first_rows(&mut self, first_rows: [u8; BAND_COUNT]) {
        self.by_row = std::array::from_fn(|y| {
            first_rows
                .iter()
                .take_while(|&&first| usize::from(first) <= y)
                .count() as u8
        });
    }

    #[inline]
    pub fn priority_at(&self, y: i16) -> u8 {
        self.by_row[usize::from(y.max(0).min(self.bottom.into()) as u8)]
    }

    /// The first row with this priority, or the last row of all if none has it.
    pub fn first_row(&self, priority: u8) -> i16 {
        let row = (0..self.bottom).find(|&y| self.by_row[usize::from(y)] == priority);
        row.unwrap_or(self.bottom).into()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_default_bands_start_on_sierras_rows() {
        let bands = PriorityBands::default();
        let rows = [
            42, 53, 64, 74, 85, 95, 106, 116, 127, 138, 148, 159, 169, 180,
        ];
        for (priority, row) in (1..).zip(rows) {
            assert_eq!(
                (bands.first_row(priority), bands.priority_at(row)),
                (row, priority)
            );
        }
    }
}
