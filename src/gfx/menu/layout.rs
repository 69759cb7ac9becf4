//! Where the parts of the menus are, and how they look.

use super::{Menu, MenuBar};
use crate::gfx::display::{BAR, BAR_TEXT_TOP};
use crate::gfx::{Canvas, Graphics, Ports, Rect, text};
use crate::resource::ResourceError;
use crate::resource::font::Font;

const FIRST_TITLE_LEFT: i16 = 8;
const LEFT_MARGIN: i16 = 8;
const RIGHT_MARGIN: i16 = 5;
/// The margins, the frame and the gap between the two columns.
const LIST_PADDING: i16 = 22;

impl MenuBar {
    pub(super) fn title_rects(&self, font: &Font) -> impl Iterator<Item = Rect> {
        self.menus.iter().scan(FIRST_TITLE_LEFT, |left, menu| {
            let rect = Rect::sized(*left, BAR.top, text::width(font, &menu.title), BAR.height());
            *left = rect.right;
            Some(rect)
        })
    }

    pub(super) fn draw(&self, canvas: &mut Canvas) -> Result<(), ResourceError> {
        canvas.erase(BAR);
        canvas.underline_bar();
        let titles = self
            .menus
            .iter()
            .flat_map(|menu| menu.title.iter().copied());
        canvas.draw_characters(titles, FIRST_TITLE_LEFT, BAR_TEXT_TOP, false)
    }
}

impl Graphics {
    pub fn draw_menu_bar(&mut self) -> Result<(), ResourceError> {
        let mut canvas = Canvas::new(
            &mut self.screen,
            &self.art,
            &self.text_codes,
            Ports::whole_screen(self.art.edition()),
        );
        self.menu_bar.draw(&mut canvas)?;
        canvas.show(BAR);
        Ok(())
    }
}

impl Menu {
    /// The pulled-down list with its frame, whose top is the line under the bar.
    pub(super) fn list_rect(&self, font: &Font, title: Rect) -> Rect {
        let left_column = self
            .items
            .iter()
            .map(|item| text::width(font, &item.text))
            .max();
        let right_column = self
            .items
            .iter()
            .map(|item| text::width(font, &item.right_text))
            .max();
        let right_column = right_column
            .filter(|&width| width > 0)
            .unwrap_or(-RIGHT_MARGIN);
        let width = left_column
            .unwrap_or(0)
            .saturating_add(right_column)
            .saturating_add(LIST_PADDING);
        let rows = (self.items.len() as i16).saturating_mul(font.line_height.into());
        let left = (title.left - 1).min(BAR.right - width);
        Rect::sized(left, BAR.bottom, width, rows.saturating_add(2))
    }

    pub(super) fn row_rects(&self, font: &Font, list: Rect) -> impl Iterator<Item = Rect> + use<> {
        let (inside, height) = (list.grown(-1), font.line_height.into());
        let first = Rect::sized(inside.left, inside.top, inside.width(), height);
        std::iter::successors(Some(first), move |row| Some(row.moved(0, height)))
            .take(self.items.len())
    }

    pub(super) fn draw_list(&self, canvas: &mut Canvas, list: Rect) -> Result<(), ResourceError> {
        let font = canvas.font()?;
        canvas.erase(list);
        canvas.frame(list);
        for (item, row) in self.items.iter().zip(self.row_rects(font, list)) {
            if item.is_separator {
                let y = row.top.saturating_add(row.height() / 2 - 1);
                for x in (row.left + 1..row.right - 1).step_by(2) {
                    canvas.paint(Rect::sized(x, y, 1, 1));
                }
                continue;
            }
            let right_left = row
                .right
                .saturating_sub(text::width(font, &item.right_text));
            let columns = [
                (&item.text, row.left + LEFT_MARGIN),
                (&item.right_text, right_left - RIGHT_MARGIN),
            ];
            for (text, x) in columns {
                canvas.draw_characters(text.iter().copied(), x, row.top, !item.enabled)?;
            }
        }
        Ok(())
    }
}
