//! A question with two answers, or a message with one. It may have rows to choose from. The
//! game waits for it.

use embedded_graphics::prelude::{Point, Size};
use embedded_graphics::primitives::Rectangle;

use super::Input;
use super::display::Layout;
use super::pen::{self, DIM, GOLD, LINE, PLAIN, Pen, RAISED, SHADOW, rect};
use crate::author::canvas::Canvas;
use crate::author::{Gesture, NamedKey};
use crate::gfx::Alignment;

const WIDTH: u32 = 360;
const MARGIN: u32 = 14;
const HEADING: u32 = 20;
const BUTTON: Size = Size::new(96, 18);
const MOST_ROWS: usize = 18;
/// Of the rows to choose from, so many are in view.
const LIST_ROWS: usize = 8;
const LIST_LINE: u32 = 14;
/// Where each column of such a row starts, its width and how it is set.
const COLUMNS: [(u32, u32, Alignment); 3] = [
    (4, 80, Alignment::Left),
    (84, 124, Alignment::Left),
    (208, 120, Alignment::Right),
];

/// What an answer is about.
#[derive(Debug, Clone, Copy, PartialEq)]
pub enum Topic {
    /// Nothing hangs on it.
    Message,
    /// The game, or the launcher.
    Leave,
    /// The game that is chosen in the launcher.
    Forget,
    /// The save in this row.
    Load(usize),
    /// The saves of a game in another place.
    Share,
}

#[derive(Debug, Clone, PartialEq)]
pub struct Question {
    pub topic: Topic,
    pub(super) heading: String,
    pub(super) text: String,
    /// Yes, and then no.
    answers: Vec<&'static str>,
    chosen: usize,
    list: Vec<[String; 3]>,
    /// The first row in view.
    top: usize,
}

impl Question {
    /// Enter or Y says yes, and Esc or N says no.
    pub fn new(
        topic: Topic,
        heading: impl ToString,
        text: impl ToString,
        answers: [&'static str; 2],
    ) -> Question {
        Question {
            topic,
            answers: answers.into(),
            ..Question::message(heading, text)
        }
    }

    pub fn message(heading: impl ToString, text: impl ToString) -> Question {
        Question {
            topic: Topic::Message,
            heading: heading.to_string(),
            text: text.to_string(),
            answers: vec!["OK"],
            chosen: 0,
            list: Vec::new(),
            top: 0,
        }
    }

    /// Has Enter say no, where a yes could lose something.
    pub fn wary(self) -> Question {
        Question {
            chosen: self.answers.len() - 1,
            ..self
        }
    }

    /// The topic tells which is chosen.
    pub(super) fn with_rows(self, list: Vec<[String; 3]>) -> Question {
        Question { list, ..self }
    }

    fn choose_row(&mut self, change: impl FnOnce(usize) -> usize) {
        if let Topic::Load(row) = &mut self.topic {
            *row = change(*row).min(self.list.len().saturating_sub(1));
            self.top = self.top.clamp(row.saturating_sub(LIST_ROWS - 1), *row);
        }
    }

    /// Returns the answer, once there is one.
    pub(super) fn handle(&mut self, input: &Input, layout: &Layout) -> Option<bool> {
        if let Input::Mouse(gesture, point) = *input {
            let (_, area) = self.arrange(layout.page());
            let mut lines = self.list_lines(area);
            let pointed = lines.find(|(_, line)| line.contains(layout.to_page(point)));
            if let Some((row, _)) = pointed.filter(|_| gesture == Gesture::Press) {
                self.choose_row(|_| row);
            }
            self.chosen =
                (self.buttons(area)).position(|own| own.contains(layout.to_page(point)))?;
            return (gesture == Gesture::Press).then_some(self.chosen == 0);
        }
        if let Input::Wheel(notches) = *input {
            self.choose_row(|row| row.saturating_add_signed(-(notches as isize)));
        }
        let last = self.answers.len() - 1;
        match input.menu_key() {
            Some(NamedKey::Up) => self.choose_row(|row| row.saturating_sub(1)),
            Some(NamedKey::Down) => self.choose_row(|row| row + 1),
            Some(NamedKey::Enter) => return Some(self.chosen == 0),
            Some(NamedKey::Esc) => return Some(false),
            Some(NamedKey::Left) => self.chosen = 0,
            Some(NamedKey::Right) => self.chosen = last,
            Some(NamedKey::Tab | NamedKey::PageUp) => self.chosen = last - self.chosen,
            _ if input.types('y') || input.types('n') => return Some(input.types('y')),
            _ => {}
        }
        None
    }

    fn arrange(&self, page: Size) -> (Vec<String>, Rectangle) {
        let rows = pen::wrapped(&self.text, WIDTH - 2 * MARGIN, MOST_ROWS);
        let height = HEADING + rows.len() as u32 * LINE + BUTTON.height + 5 * MARGIN / 2;
        let size = Size::new(WIDTH, height + self.list_height());
        (rows, pen::centred(size, page))
    }

    fn list_height(&self) -> u32 {
        match self.list.len().min(LIST_ROWS) as u32 {
            0 => 0,
            count => count * LIST_LINE + MARGIN / 2,
        }
    }

    /// Each row in view, with its place above the buttons.
    fn list_lines(&self, area: Rectangle) -> impl Iterator<Item = (usize, Rectangle)> + use<> {
        let above = area.size.height - BUTTON.height - MARGIN - self.list_height();
        let (corner, top) = (area.top_left + Size::new(MARGIN, above), self.top);
        (0..self.list.len().min(LIST_ROWS)).map(move |line| {
            let at = corner + Size::new(0, line as u32 * LIST_LINE);
            (
                top + line,
                Rectangle::new(at, Size::new(WIDTH - 2 * MARGIN, LIST_LINE)),
            )
        })
    }

    fn paint_list(&self, canvas: &mut Canvas, area: Rectangle) {
        for (row, line) in self.list_lines(area) {
            let is_chosen = self.topic == Topic::Load(row);
            if is_chosen {
                canvas.fill(line, RAISED);
            }
            let Point { x, y } = line.top_left;
            for (words, (left, width, alignment)) in self.list[row].iter().zip(COLUMNS) {
                let cell = rect(x + left as i32, y, width, LIST_LINE);
                canvas.label(cell, words, alignment, if is_chosen { GOLD } else { PLAIN });
            }
        }
        if let (Topic::Load(row), Some(button)) = (self.topic, self.buttons(area).next()) {
            let (left, top) = (area.top_left.x + MARGIN as i32, button.top_left.y);
            let count = format!("{} of {}", row + 1, self.list.len());
            canvas.label(
                rect(left, top, BUTTON.width, BUTTON.height),
                &count,
                Alignment::Left,
                DIM,
            );
        }
    }

    fn buttons(&self, area: Rectangle) -> impl Iterator<Item = Rectangle> + use<> {
        let count = self.answers.len() as u32;
        let corner = area.top_left + area.size - Size::new(0, BUTTON.height + MARGIN);
        (0..count).map(move |index| {
            let from_right = (count - index) * (BUTTON.width + MARGIN);
            Rectangle::new(corner - Size::new(from_right, 0), BUTTON)
        })
    }

    pub(super) fn paint(&self, canvas: &mut Canvas, page: Size) {
        let (rows, area) = self.arrange(page);
        canvas.shade(
            Rectangle::new(Point::zero(), page + Size::new(1, 1)),
            SHADOW,
        );
        canvas.panel(area, GOLD);
        let Point { x, y } = area.top_left + Size::new_equal(MARGIN);
        let heading = rect(x, y, WIDTH - 2 * MARGIN, 0);
        canvas.label(heading, &self.heading, Alignment::Left, GOLD);
        canvas.rows(Point::new(x, y + HEADING as i32), &rows, PLAIN);
        self.paint_list(canvas, area);
        for (index, button) in self.buttons(area).enumerate() {
            canvas.button(button, self.answers[index], index == self.chosen);
        }
    }
}
