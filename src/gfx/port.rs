//! Ports: each has its own origin, bounds, pen and font, and drawing goes through the current one.

use serde::{Deserialize, Serialize};

use super::palette::{BLACK, white};
use super::{GraphicsError, Plane, Rect};
use crate::resource::Edition;
use crate::resource::picture::Point;

/// The status line and menu bar take the rows above this.
pub const BAR_HEIGHT: i16 = 10;

/// The number by which scripts know a port.
pub type PortId = u16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Port {
    /// Where its (0, 0) is on the screen.
    pub left: i16,
    pub top: i16,
    /// In its own coordinates.
    pub bounds: Rect,
    pub font: u16,
    pub pen: u8,
    pub paper: u8,
    /// Where the next text goes if a script gives no place.
    pub pen_position: (i16, i16),
}

impl Port {
    /// Covers `area` of the screen, and draws black on white.
    pub fn over(area: Rect, edition: Edition) -> Self {
        Self {
            left: area.left,
            top: area.top,
            bounds: Rect::new(0, 0, area.width(), area.height()),
            font: 0,
            pen: BLACK,
            paper: white(edition),
            pen_position: (0, 0),
        }
    }

    /// The part of the screen that drawing in `rect` reaches.
    #[inline]
    pub fn clip(&self, rect: Rect) -> Rect {
        super::Area::in_port(self, rect).map_or(Rect::default(), super::Area::rect)
    }

    /// The part of the screen that it covers.
    #[inline]
    pub fn area(&self) -> Rect {
        self.clip(self.bounds)
    }

    #[inline]
    pub fn to_screen(&self, rect: Rect) -> Rect {
        rect.moved(self.left, self.top)
    }

    pub fn point_to_screen(&self, Point { x, y }: Point) -> Point {
        Point {
            x: x.saturating_add(self.left),
            y: y.saturating_add(self.top),
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Ports {
    /// By number, but for the first, which is [`Self::BAR`].
    all: Vec<Port>,
    current: PortId,
}

impl Ports {
    /// The port in which windows are placed.
    pub const DESKTOP: PortId = 1;
    pub const PICTURE: PortId = 2;
    /// The port through which scripts can draw on the status line.
    pub const BAR: PortId = 0xFFFF;

    pub fn new(edition: Edition) -> Self {
        let ports = [Self::whole_screen, Self::desktop, Self::below_bar];
        Self {
            all: ports.map(|port| port(edition)).into(),
            current: Self::PICTURE,
        }
    }

    /// What the menus and the status line are drawn through.
    pub(super) fn whole_screen(edition: Edition) -> Port {
        Port::over(Plane::BOUNDS, edition)
    }

    pub(super) fn below_bar(edition: Edition) -> Port {
        let area = Rect {
            top: BAR_HEIGHT,
            ..Plane::BOUNDS
        };
        Port::over(area, edition)
    }

    /// In early SCI0 a window may cover the bar.
    pub(super) fn desktop(edition: Edition) -> Port {
        match edition {
            Edition::Early => Self::whole_screen(edition),
            Edition::Late | Edition::Sci11 => Self::below_bar(edition),
        }
    }

    pub(super) fn is_sound(&self) -> bool {
        self.get(Self::PICTURE).is_some() && self.get(self.current).is_some()
    }

    fn index(id: PortId) -> usize {
        if id == Self::BAR { 0 } else { id.into() }
    }

    pub(super) fn get(&self, id: PortId) -> Option<&Port> {
        self.all.get(Self::index(id))
    }

    pub fn current_id(&self) -> PortId {
        self.current
    }

    pub fn current(&self) -> &Port {
        &self.all[Self::index(self.current)]
    }

    pub fn current_mut(&mut self) -> &mut Port {
        &mut self.all[Self::index(self.current)]
    }

    #[inline]
    pub fn picture(&self) -> &Port {
        &self.all[usize::from(Self::PICTURE)]
    }

    pub fn picture_mut(&mut self) -> &mut Port {
        &mut self.all[usize::from(Self::PICTURE)]
    }

    /// Makes a port current. Number 0 also means the desktop.
    pub fn select(&mut self, id: PortId) -> Result<(), GraphicsError> {
        if Self::index(id) >= self.all.len() {
            return Err(GraphicsError::NoSuchPort);
        }
        self.current = id.max(Self::DESKTOP);
        Ok(())
    }

    /// Sets a window's port up and makes it current. It outlives the window, until
    /// its number is used again, because scripts do set ports that they have disposed of.
    pub(super) fn open(&mut self, id: PortId, port: Port) {
        self.all
            .resize(self.all.len().max(usize::from(id) + 1), port);
        self.current = id;
        *self.current_mut() = port;
    }
}
