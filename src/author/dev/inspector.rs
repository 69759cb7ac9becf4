//! The inspector: what its keys do, and what it shows.

use super::layers::{self, CONTROL_NAMES};
use super::overlay::{COOL, DIM, Mark, NOTABLE, Overlay, PLAIN, Panel, Side};
use super::run::Run;
use super::{hotspots, object, why};
use crate::author::{Action, Gesture, Key, NamedKey};
use crate::gfx::Plane;
use crate::machine::Value;

const KEYS: &str = "P priority  C control  B bases  H hotspots  Space pause  S step  W why  G go to  T test  ? help";
const HELP: &str = "\
F12    Open or close the inspector. While it is open, it has the keys and the mouse.
P      Priority: how near each pixel is, and the row where each band begins.
C      Control: walls, the colours that scripts look for, and waypoints.
B      Bases: green ones block, blue ones do not, and a red one has just been blocked.
H      Hotspots: what can be clicked, by name.
Click  A thing's properties. Click again for the thing behind it, and at last the room.
Space  Pause, and go on.
S      Step one cycle.
W      Why the last command got its answer, or none.
G      Go to a room.
R      Enter this room again, with its scenes.
N      Start a new game.
T      Keep what has been played as a test.
Esc    Close the panel, or else the inspector. Up and Down scroll the panel.";
const SCROLL_LINES: usize = 5;

/// What a key asks of the workshop.
#[derive(Debug, Clone, PartialEq, Eq)]
pub(super) enum Order {
    Step,
    GoTo(String),
    NewGame,
    KeepTest,
    /// Put away what is on show, or else close.
    Escape,
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
enum Page {
    #[default]
    None,
    Help,
    Why,
    Object(Value),
    Rooms {
        all: Vec<String>,
        typed: String,
        chosen: usize,
    },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum Layer {
    Priority,
    Control,
    Bases,
    Hotspots,
}

#[derive(Default)]
pub(super) struct Inspector {
    pub is_open: bool,
    pub is_paused: bool,
    /// How many of a panel's first lines are out of sight.
    pub scroll: usize,
    layers: Vec<Layer>,
    page: Page,
    pub mouse: (i16, i16),
}

/// Those that begin with what was typed come first.
fn matching<'r>(rooms: &'r [String], typed: &str) -> Vec<&'r String> {
    let place = |room: &String| room.to_lowercase().find(typed);
    let mut found = Vec::from_iter(rooms.iter().filter(|room| place(room).is_some()));
    found.sort_by_key(|room| (place(room), !room.eq_ignore_ascii_case(typed)));
    found
}

impl Inspector {
    pub fn act(&mut self, action: &Action, run: Option<&Run>) -> Option<Order> {
        match *action {
            Action::Mouse { gesture, x, y } => {
                if matches!(gesture, Gesture::Press | Gesture::Click) {
                    self.pick(hotspots::things_at(run?, x, y));
                }
                None
            }
            Action::Key(Key::Named(NamedKey::Esc), _) => Some(Order::Escape),
            Action::Key(key, _) if matches!(self.page, Page::Rooms { .. }) => self.choose_room(key),
            Action::Key(Key::Named(key), _) => {
                match key {
                    NamedKey::Down | NamedKey::PageDown => self.scroll += SCROLL_LINES,
                    NamedKey::Up | NamedKey::PageUp => {
                        self.scroll = self.scroll.saturating_sub(SCROLL_LINES)
                    }
                    NamedKey::F1 => self.turn_to(Page::Help),
                    _ => {}
                }
                None
            }
            Action::Key(Key::Character(letter), _) => {
                self.press(&letter.to_string().to_lowercase(), run)
            }
            Action::Type(_) => None,
        }
    }

    fn press(&mut self, letter: &str, run: Option<&Run>) -> Option<Order> {
        match letter {
            "p" => self.toggle(Layer::Priority, Some(Layer::Control)),
            "c" => self.toggle(Layer::Control, Some(Layer::Priority)),
            "b" => self.toggle(Layer::Bases, None),
            "h" => self.toggle(Layer::Hotspots, None),
            " " => self.is_paused = !self.is_paused,
            "?" => self.turn_to(Page::Help),
            "w" => self.turn_to(Page::Why),
            "g" => self.turn_to(Page::Rooms {
                all: run?.rooms(),
                typed: String::new(),
                chosen: 0,
            }),
            "s" => {
                self.is_paused = true;
                return Some(Order::Step);
            }
            "r" => return Some(Order::GoTo(run?.room())),
            "n" => return Some(Order::NewGame),
            "t" => return Some(Order::KeepTest),
            _ => {}
        }
        None
    }

    /// `rival` would hide it.
    fn toggle(&mut self, layer: Layer, rival: Option<Layer>) {
        let was_shown = self.layers.contains(&layer);
        self.layers
            .retain(|&shown| shown != layer && Some(shown) != rival);
        if !was_shown {
            self.layers.push(layer);
        }
    }

    /// Turning to the page that is on show closes it.
    fn turn_to(&mut self, page: Page) {
        self.page = if self.page == page { Page::None } else { page };
        self.scroll = 0;
    }

    /// Returns whether there was one.
    pub fn close_page(&mut self) -> bool {
        self.scroll = 0;
        std::mem::take(&mut self.page) != Page::None
    }

    pub fn picked(&self) -> Option<Value> {
        match self.page {
            Page::Object(object) => Some(object),
            _ => None,
        }
    }

    /// An object's place differs from build to build.
    pub fn pick_anew(&mut self, object: Option<Value>) {
        if self.picked().is_some() {
            self.page = object.map_or(Page::None, Page::Object);
        }
    }

    fn pick(&mut self, things: Vec<Value>) {
        let last = things
            .iter()
            .position(|&thing| Some(thing) == self.picked());
        // The room is under every click, so it does not count as a place to go on from.
        let next = last
            .filter(|last| last + 1 < things.len())
            .map_or(0, |last| last + 1);
        self.page = things
            .get(next)
            .map_or(Page::None, |&thing| Page::Object(thing));
        self.scroll = 0;
    }

    fn choose_room(&mut self, key: Key) -> Option<Order> {
        let Page::Rooms { all, typed, chosen } = &mut self.page else {
            return None;
        };
        match key {
            Key::Named(NamedKey::Enter) => {
                let room = matching(all, typed).get(*chosen)?.to_string();
                self.close_page();
                return Some(Order::GoTo(room));
            }
            Key::Named(NamedKey::Down) => *chosen += 1,
            Key::Named(NamedKey::Up) => *chosen = chosen.saturating_sub(1),
            Key::Named(NamedKey::Backspace) => drop(typed.pop()),
            Key::Named(_) => {}
            Key::Character(letter) => {
                typed.push_str(&letter.to_string().to_lowercase());
                *chosen = 0;
            }
        }
        *chosen = (*chosen).min(matching(all, typed).len().saturating_sub(1));
        None
    }

    /// The layers, the page and a pause outlast the inspector's closing, so that one can play on.
    pub fn show(&self, run: Option<&Run>, overlay: &mut Overlay) {
        if let Some(run) = run {
            self.show_layers(run, overlay);
            overlay.panel = self.panel(run, overlay);
        }
        if self.is_open {
            overlay
                .bar
                .extend(run.map(|run| (COOL, self.whereabouts(run))));
            overlay.bar.push((PLAIN, KEYS.into()));
        } else if self.is_paused {
            overlay
                .bar
                .push((NOTABLE, "Paused. F12 and Space go on.".into()));
        }
    }

    fn show_layers(&self, run: &Run, overlay: &mut Overlay) {
        for layer in &self.layers {
            match layer {
                Layer::Priority => layers::priority(run.machine().graphics(), overlay),
                Layer::Control => layers::control(run, overlay),
                Layer::Bases => layers::bases(run, overlay),
                Layer::Hotspots => hotspots::show(run, overlay),
            }
        }
    }

    fn panel(&self, run: &Run, overlay: &mut Overlay) -> Option<Panel> {
        let mut panel = Panel::default();
        match &self.page {
            Page::None => return None,
            Page::Help => panel.add(PLAIN, HELP),
            Page::Why => panel = why::explain(run),
            &Page::Object(thing) => {
                let rect = object::rect_of(run.machine(), thing, "ns");
                let is_at_left = rect.left.midpoint(rect.right) < Plane::WIDTH as i16 / 2;
                overlay.marks.push(Mark {
                    rect,
                    colour: PLAIN,
                    label: String::new(),
                });
                panel = object::describe(run, thing);
                panel.side = if is_at_left { Side::Right } else { Side::Left };
            }
            Page::Rooms { all, typed, chosen } => {
                panel.side = Side::Left;
                panel.add(NOTABLE, format!("Go to room: {typed}_"));
                let rooms = matching(all, typed).into_iter().enumerate();
                for (count, room) in rooms.skip(chosen.saturating_sub(2 * SCROLL_LINES)) {
                    match count == *chosen {
                        true => panel.add(PLAIN, format!("> {room}")),
                        false => panel.add(DIM, format!("  {room}")),
                    }
                }
            }
        }
        Some(panel)
    }

    /// The room, and what lies under the mouse, in the coordinates of scripts.
    fn whereabouts(&self, run: &Run) -> String {
        let (graphics, (x, y)) = (run.machine().graphics(), self.mouse);
        let at = |plane: &Plane| usize::from(plane.get(x, y).unwrap_or_default());
        format!(
            "{}  cycle {}{}   x {x} y {}  priority {}  {}",
            run.room(),
            run.machine().cycles(),
            if self.is_paused { " (paused)" } else { "" },
            y - graphics.ports.picture().top,
            at(&graphics.screen.priority),
            CONTROL_NAMES[at(&graphics.screen.control) % CONTROL_NAMES.len()],
        )
    }
}
