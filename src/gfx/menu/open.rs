//! The menus while the player is choosing from them.

use serde::{Deserialize, Serialize};

use super::{ItemId, MenuBar, Place};
use crate::gfx::display::BAR_AND_LINE;
use crate::gfx::{Bits, Canvas, Graphics, Planes, Ports, Rect};
use crate::resource::ResourceError;
use crate::resource::font::Font;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuInput {
    Up,
    Down,
    Left,
    Right,
    Enter,
    Escape,
    Press { x: i16, y: i16 },
    Drag { x: i16, y: i16 },
    Release,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum MenuOutcome {
    Unchanged,
    /// It must be erased and drawn again.
    Moved,
    Chosen(ItemId),
    Cancelled,
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct OpenMenu {
    /// Opened by the mouse, whose button is still down; otherwise by the Esc key.
    dragging: bool,
    menu: Option<usize>,
    row: Option<usize>,
    under_bar: Bits,
    under_list: Bits,
}

impl OpenMenu {
    pub fn by_keyboard(bar: &MenuBar) -> Self {
        Self {
            menu: Some(bar.last.menu),
            row: Some(bar.last.row),
            ..Self::default()
        }
    }

    /// `None` unless the press was on the bar.
    pub fn by_mouse(y: i16) -> Option<Self> {
        (y < BAR_AND_LINE.bottom).then(|| Self {
            dragging: true,
            ..Self::default()
        })
    }

    pub fn draw(&mut self, graphics: &mut Graphics) -> Result<(), ResourceError> {
        let Graphics {
            screen,
            art,
            text_codes,
            menu_bar: bar,
            ..
        } = graphics;
        let mut canvas = Canvas::new(screen, art, text_codes, Ports::whole_screen(art.edition()));
        let font = canvas.font()?;
        self.under_bar = Bits::save(canvas.screen, BAR_AND_LINE, Planes::VISUAL);
        bar.draw(&mut canvas)?;
        let mut menus = bar.menus.iter().zip(bar.title_rects(font));
        if let Some((menu, title)) = self.menu.and_then(|index| menus.nth(index)) {
            let list = menu.list_rect(font, title);
            self.under_list = Bits::save(canvas.screen, list, Planes::VISUAL);
            canvas.invert(title);
            menu.draw_list(&mut canvas, list)?;
            if let Some(row) = self.row.and_then(|row| menu.row_rects(font, list).nth(row)) {
                canvas.invert(row);
            }
            canvas.show(list);
        }
        canvas.show(BAR_AND_LINE);
        Ok(())
    }

    /// Puts back what it covered, and returns the part of the picture to show again.
    pub fn erase(&mut self, graphics: &mut Graphics) -> Rect {
        let list = self.under_list.rect();
        for bits in [&mut self.under_list, &mut self.under_bar] {
            std::mem::take(bits).swap(&mut graphics.screen);
        }
        graphics.screen.show(BAR_AND_LINE);
        list
    }

    pub fn handle(
        &mut self,
        input: MenuInput,
        graphics: &mut Graphics,
    ) -> Result<MenuOutcome, ResourceError> {
        let font = graphics
            .art
            .font(Ports::whole_screen(graphics.art.edition()).font)?;
        let before = (self.menu, self.row);
        let end = match self.dragging {
            true => self.follow_mouse(input, &graphics.menu_bar, font),
            false => self.follow_keyboard(input, &mut graphics.menu_bar, font),
        };
        let moved = before != (self.menu, self.row);
        Ok(end.unwrap_or(if moved {
            MenuOutcome::Moved
        } else {
            MenuOutcome::Unchanged
        }))
    }

    fn follow_mouse(
        &mut self,
        input: MenuInput,
        bar: &MenuBar,
        font: &Font,
    ) -> Option<MenuOutcome> {
        match input {
            MenuInput::Drag { x, y } if y < BAR_AND_LINE.bottom => {
                (self.menu, self.row) = (title_at(bar, font, x), None);
            }
            MenuInput::Drag { x, y } => self.row = self.row_at(bar, font, x, y),
            MenuInput::Release => {
                let chosen = self.place().and_then(|place| choose(bar, place));
                return chosen.or(Some(MenuOutcome::Cancelled));
            }
            _ => {}
        }
        None
    }

    fn follow_keyboard(
        &mut self,
        input: MenuInput,
        bar: &mut MenuBar,
        font: &Font,
    ) -> Option<MenuOutcome> {
        let Some(mut place) = self.place().filter(|place| place.menu < bar.menus.len()) else {
            return Some(MenuOutcome::Cancelled);
        };
        let (count, mut end) = (bar.menus.len(), None);
        match input {
            MenuInput::Left => place = first_item(bar, (place.menu + count - 1) % count),
            MenuInput::Right => place = first_item(bar, (place.menu + 1) % count),
            MenuInput::Up => place = next_item(bar, place, -1),
            MenuInput::Down => place = next_item(bar, place, 1),
            MenuInput::Enter => end = choose(bar, place),
            MenuInput::Escape => end = Some(MenuOutcome::Cancelled),
            MenuInput::Press { x, y } if y < BAR_AND_LINE.bottom => {
                place = title_at(bar, font, x).map_or(place, |menu| Place { menu, row: 0 });
            }
            MenuInput::Press { x, y } => {
                let pressed = Place {
                    row: self.row_at(bar, font, x, y)?,
                    ..place
                };
                (end, place) = (Some(choose(bar, pressed)?), pressed);
            }
            MenuInput::Drag { .. } | MenuInput::Release => {}
        }
        (self.menu, self.row, bar.last) = (Some(place.menu), Some(place.row), place);
        end
    }

    fn place(&self) -> Option<Place> {
        Some(Place {
            menu: self.menu?,
            row: self.row?,
        })
    }

    fn row_at(&self, bar: &MenuBar, font: &Font, x: i16, y: i16) -> Option<usize> {
        let list = self.under_list.rect();
        let mut rows = bar.menus.get(self.menu?)?.row_rects(font, list);
        rows.position(|row| {
            Rect {
                left: list.left,
                right: list.right,
                ..row
            }
            .contains(x, y)
        })
    }
}

fn title_at(bar: &MenuBar, font: &Font, x: i16) -> Option<usize> {
    bar.title_rects(font)
        .position(|title| title.contains(x, title.top))
}

fn choose(bar: &MenuBar, place: Place) -> Option<MenuOutcome> {
    let item = bar.item_at(place)?;
    (item.enabled && !item.is_separator).then(|| MenuOutcome::Chosen(place.id()))
}

fn first_item(bar: &MenuBar, menu: usize) -> Place {
    let row = bar.menus[menu]
        .items
        .iter()
        .position(|item| !item.is_separator);
    Place {
        menu,
        row: row.unwrap_or(0),
    }
}

/// Goes round the ends of the menu and past separators, but stops at disabled items.
fn next_item(bar: &MenuBar, from: Place, direction: isize) -> Place {
    let items = &bar.menus[from.menu].items;
    let count = items.len() as isize;
    let mut rows =
        (1..count).map(|n| (from.row as isize + n * direction).rem_euclid(count) as usize);
    Place {
        row: rows
            .find(|&row| !items[row].is_separator)
            .unwrap_or(from.row),
        ..from
    }
}
