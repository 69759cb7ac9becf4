//! The menu bar and its pull-down menus.

mod item;
mod layout;
mod open;

use serde::{Deserialize, Serialize};

pub use item::{MenuItem, Shortcut};
pub use open::{MenuInput, MenuOutcome, OpenMenu};

/// A script's number for an item: its menu in the high byte and its row in the low, each from 1.
pub type ItemId = u16;

/// Menus and rows are numbered in a byte.
const MAX_COUNT: usize = u8::MAX as usize;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
struct Menu {
    title: Vec<u8>,
    items: Vec<MenuItem>,
}

/// A menu and one of its rows, each counted from 0.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
struct Place {
    menu: usize,
    row: usize,
}

impl Place {
    fn of(id: ItemId) -> Option<Self> {
        let [menu, row] = id
            .to_be_bytes()
            .map(|number| usize::from(number).checked_sub(1));
        Some(Self {
            menu: menu?,
            row: row?,
        })
    }

    fn id(self) -> ItemId {
        u16::from_be_bytes([self.menu, self.row].map(|index| index as u8 + 1))
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct MenuBar {
    menus: Vec<Menu>,
    /// Where the keyboard left off, and so starts the next time.
    last: Place,
}

impl MenuBar {
    /// Returns each new item's number, and where it starts in `items`.
    pub fn add(&mut self, title: &[u8], items: &[u8]) -> Vec<(ItemId, usize)> {
        let menu = self.menus.len();
        if menu == MAX_COUNT {
            return Vec::new();
        }
        let mut items = MenuItem::parse_all(items);
        items.truncate(MAX_COUNT);
        items.shrink_to_fit();
        let starts = items
            .iter()
            .enumerate()
            .map(|(row, item)| (Place { menu, row }.id(), item.offset));
        let starts = starts.collect();
        self.menus.push(Menu {
            title: title.into(),
            items,
        });
        starts
    }

    pub fn item(&self, id: ItemId) -> Option<&MenuItem> {
        self.item_at(Place::of(id)?)
    }

    pub fn item_mut(&mut self, id: ItemId) -> Option<&mut MenuItem> {
        let place = Place::of(id)?;
        self.menus.get_mut(place.menu)?.items.get_mut(place.row)
    }

    /// In the order of their numbers.
    pub fn enabled_items(&self) -> impl Iterator<Item = (ItemId, &MenuItem)> {
        self.menus
            .iter()
            .enumerate()
            .flat_map(|(menu, Menu { items, .. })| {
                let enabled = items.iter().enumerate().filter(|(_, item)| item.enabled);
                enabled.map(move |(row, item)| (Place { menu, row }.id(), item))
            })
    }

    fn item_at(&self, place: Place) -> Option<&MenuItem> {
        self.menus.get(place.menu)?.items.get(place.row)
    }
}
