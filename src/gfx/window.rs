//! Windows: ports that remember what they cover.

use serde::{Deserialize, Serialize};

use super::blit::MAX_PRIORITY;
use super::palette::{BLACK, DARK_GREY, white};
use super::{
    Bits, Canvas, Graphics, GraphicsError, Ink, Planes, Port, PortId, Ports, Rect, TextStyle,
};
use crate::resource::{Edition, ResourceError, text};

const TITLE_HEIGHT: i16 = 10;
const MAX_WINDOWS: PortId = 250;
/// How many texts, and how much of each, a window keeps for play files to read.
const MOST_NOTED: usize = 500;
const LONGEST_NOTED: usize = 2048;

bitflags::bitflags! {
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub struct WindowStyle: u16 {
        /// Neither filled when it opens nor taken away when it closes.
        const TRANSPARENT = 0x01;
        const NO_FRAME = 0x02;
        const TITLE = 0x04;
        /// In SCI1.1 pictures and stopped views are drawn over it, as if it were not open.
        const BEHIND = 0x08;
        /// The script draws it. In SCI0 it takes `TRANSPARENT` too, and nothing else.
        const CUSTOM = 0x80;
    }
}

#[derive(Clone, Copy, Debug)]
pub struct WindowOptions<'a> {
    /// The inside, below the bar. The frame goes round it, and both are moved to fit the screen.
    pub rect: Rect,
    /// What to save and put back, if not all that the window covers.
    pub ground: Option<Rect>,
    pub title: &'a [u8],
    pub style: WindowStyle,
    /// Takes the highest priority, so that actors pass behind it.
    pub hides_actors: bool,
    pub pen: u8,
    pub paper: u8,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(super) struct Window {
    pub port: PortId,
    /// False if it is [`WindowStyle::BEHIND`], or came back with a save and is no longer on the screen.
    is_in_front: bool,
    /// Has no planes if the window is transparent.
    under: Bits,
    /// What has been written in it, by place.
    texts: Vec<(Rect, Vec<u8>)>,
    /// The places of those texts that can be chosen.
    buttons: Vec<Rect>,
}

/// A window that is about to open.
struct Plan<'a> {
    options: WindowOptions<'a>,
    edition: Edition,
}

impl Plan<'_> {
    fn has(&self, style: WindowStyle) -> bool {
        self.options.style.contains(style)
    }

    /// It has no room for a frame.
    fn is_purely_custom(&self) -> bool {
        let mut custom = WindowStyle::CUSTOM;
        custom.set(WindowStyle::TRANSPARENT, self.edition != Edition::Sci11);
        self.options.style == custom
    }

    fn is_drawn(&self) -> bool {
        match self.edition {
            Edition::Early | Edition::Late => !self.is_purely_custom(),
            Edition::Sci11 => !self.has(WindowStyle::CUSTOM),
        }
    }

    fn has_frame(&self) -> bool {
        !self.is_purely_custom() && !self.has(WindowStyle::NO_FRAME)
    }

    fn has_title_bar(&self) -> bool {
        self.has_frame() && self.has(WindowStyle::TITLE)
    }

    /// The inside, the outside with its frame and shadow, and the ground to save.
    fn place(&self, desktop: Rect) -> (Rect, Rect, Rect) {
        let mut inside = self.options.rect;
        inside.left &= !1;
        if inside.width() > desktop.width() {
            (inside.left, inside.right) = (0, desktop.right - 1 - i16::from(self.has_frame()));
        }
        let mut outside = inside;
        if self.has_frame() {
            outside = inside.grown(1);
        }
        if self.has_title_bar() {
            outside = outside.moved(0, -TITLE_HEIGHT).union(outside.moved(0, 1));
        }
        // A window too large to fit keeps its left and its bottom on the screen.
        let dx = desktop
            .right
            .saturating_sub(outside.right)
            .min(0)
            .max(outside.left.saturating_neg());
        let dy = outside
            .top
            .saturating_neg()
            .max(0)
            .min(desktop.bottom.saturating_sub(outside.bottom));
        // A ground of its own goes right up to each edge that the window was moved from.
        let ground = self.options.ground.map_or(outside.moved(dx, dy), |own| {
            let to_edge = |moved: i16, start: i16, end: i16, limit: i16| match moved {
                0 => 0,
                1.. => start.saturating_neg(),
                _ => limit.saturating_sub(end),
            };
            own.moved(
                to_edge(dx, own.left, own.right, desktop.right),
                to_edge(dy, own.top, own.bottom, desktop.bottom),
            )
        });
        // The port starts on an even column, wherever the frame has gone.
        (inside.moved(dx & !1, dy), outside.moved(dx, dy), ground)
    }

    fn draw(&self, mut canvas: Canvas, outside: Rect) -> Result<(), ResourceError> {
        let mut inside = outside;
        if self.has_frame() {
            let mut frame = outside.intersection(outside.moved(-1, -1));
            canvas.frame(frame.moved(1, 1));
            canvas.frame(frame);
            if self.has_title_bar() {
                let bar = Rect::sized(frame.left, frame.top, frame.width(), TITLE_HEIGHT);
                canvas.frame(bar);
                match self.edition {
                    Edition::Sci11 => canvas.fill(frame, Ink::colour(BLACK)),
                    _ => canvas.fill(bar.grown(-1), Ink::colour(DARK_GREY)),
                }
                canvas.port.pen = white(self.edition);
                canvas.draw_text(self.options.title, bar.grown(-1), TextStyle::CENTRED)?;
                frame.top = bar.bottom.saturating_sub(1);
            }
            inside = frame.grown(-1);
        }
        if !self.has(WindowStyle::TRANSPARENT) {
            canvas.fill(inside, Ink::colour(self.options.paper));
        }
        canvas.show(outside);
        Ok(())
    }
}

impl Graphics {
    /// Draws a window and makes its port the current one.
    pub fn open_window(&mut self, options: WindowOptions) -> Result<PortId, GraphicsError> {
        let edition = self.art.edition();
        let (plan, desktop) = (Plan { options, edition }, Ports::desktop(edition));
        let (inside, outside, ground) = plan.place(desktop.bounds);
        let (pen, paper) = (options.pen, options.paper);
        let mut numbers = (1..=MAX_WINDOWS).map(|count| Ports::PICTURE + count);
        let is_free = |&id: &PortId| self.windows.iter().all(|window| window.port != id);
        let port = numbers.find(is_free).ok_or(GraphicsError::TooManyWindows)?;
        self.ports.open(
            port,
            Port {
                pen,
                paper,
                ..Port::over(desktop.to_screen(inside), edition)
            },
        );

        let mut planes = Planes::empty();
        if !options.style.contains(WindowStyle::TRANSPARENT) {
            planes = Planes::VISUAL;
            planes.set(Planes::PRIORITY, options.hides_actors);
        }
        let under = Bits::save(&self.screen, desktop.clip(ground), planes);
        self.windows.push(Window {
            port,
            is_in_front: edition != Edition::Sci11 || !plan.has(WindowStyle::BEHIND),
            under,
            texts: Vec::new(),
            buttons: Vec::new(),
        });
        if plan.has_title_bar() {
            self.note_text(Rect::sized(0, -TITLE_HEIGHT, 0, 0), options.title);
        }
        if plan.is_drawn() {
            let mut canvas = self.canvas_for(desktop);
            if planes.contains(Planes::PRIORITY) && !options.style.contains(WindowStyle::CUSTOM) {
                canvas.fill(ground, Ink::priority(MAX_PRIORITY));
            }
            plan.draw(canvas, outside)?;
        }
        Ok(port)
    }

    /// Brings back a saved window's number and port, and draws nothing.
    pub(super) fn reopen_window(&mut self, id: PortId, port: Port) {
        if (Ports::PICTURE + 1..=Ports::PICTURE + MAX_WINDOWS).contains(&id) {
            self.ports.open(id, port);
            self.windows.push(Window {
                port: id,
                is_in_front: false,
                under: Bits::default(),
                texts: Vec::new(),
                buttons: Vec::new(),
            });
        }
    }

    /// Puts back what a window covered, and returns the part of the screen to show again.
    /// The highest window that is left becomes the current port.
    pub fn close_window(&mut self, id: PortId) -> Result<Rect, GraphicsError> {
        let index = self.windows.iter().position(|window| window.port == id);
        let mut window = self
            .windows
            .remove(index.ok_or(GraphicsError::NoSuchWindow)?);
        window.under.swap(&mut self.screen);
        self.ports.select(
            self.windows
                .iter()
                .rfind(|window| window.is_in_front)
                .map_or(Ports::PICTURE, |window| window.port),
        )?;
        Ok(window.under.rect())
    }

    pub(super) fn has_window_in_front(&self) -> bool {
        self.windows.iter().any(|window| window.is_in_front)
    }

    /// Takes the windows off the visual and priority planes while `draw` changes the picture.
    pub fn behind_windows<T>(&mut self, draw: impl FnOnce(&mut Self) -> T) -> T {
        let in_front = |window: &&mut Window| window.is_in_front;
        (self.windows.iter_mut().filter(in_front).rev())
            .for_each(|window| window.under.swap(&mut self.screen));
        let result = draw(self);
        (self.windows.iter_mut().filter(in_front))
            .for_each(|window| window.under.swap(&mut self.screen));
        result
    }

    fn current_window(&mut self) -> Option<&mut Window> {
        let current = self.ports.current_id();
        (self.windows.iter_mut()).find(|window| window.port == current)
    }

    pub(super) fn note_button(&mut self, rect: Rect) {
        if let Some(window) = self.current_window()
            && window.buttons.len() < MOST_NOTED
            && !window.buttons.contains(&rect)
        {
            window.buttons.push(rect);
        }
    }

    /// What can be chosen in the top window, and where on the screen.
    pub fn shown_buttons(&self) -> Vec<(Rect, String)> {
        let Some((window, port)) =
            (self.windows.last()).and_then(|window| Some((window, self.ports.get(window.port)?)))
        else {
            return Vec::new();
        };
        let buttons = (window.texts.iter()).filter(|(rect, _)| window.buttons.contains(rect));
        buttons
            .map(|(rect, label)| (port.to_screen(*rect), text::decode(label)))
            .collect()
    }

    /// Records text written in the current port, in place of any that started at the same point.
    pub(super) fn note_text(&mut self, rect: Rect, text: &[u8]) {
        let face = self.face(self.ports.current().font);
        let text = face.map_or_else(|_| text.into(), |face| face.without_codes(text));
        let Some(window) = self.current_window() else {
            return;
        };
        let text = &text[..text.len().min(LONGEST_NOTED)];
        let has_room = window.texts.len() < MOST_NOTED;
        let mut texts = window.texts.iter_mut();
        match texts.find(|(old, _)| (old.left, old.top) == (rect.left, rect.top)) {
            Some((_, old)) => text.clone_into(old),
            None if has_room => window.texts.push((rect, text.into())),
            None => {}
        }
    }

    /// The titles and texts in the open windows, from the lowest window up.
    pub fn shown_text(&self) -> Vec<String> {
        let texts = self.windows.iter().flat_map(|window| &window.texts);
        texts
            .filter(|(_, text)| !text.is_empty())
            .map(|(_, text)| text::decode(text))
            .collect()
    }
}
