//! The commands that point at a thing by its name. They come down to clicks that a player could
//! make, so a test that passes shows that the mouse is enough.

use super::{Cursor, Player, Stop};
use crate::author::action::{Action, Gesture};
use crate::author::clock::due;
use crate::author::condition::folded;
use crate::author::observer::{ADD_TO_PICS, CAST, CURRENT_ROOM, EGO, FEATURES, INVENTORY};
use crate::gfx::{Plane, Rect};
use crate::host::MemoryStorage;
use crate::lang::{Diagnostic, layer_key};
use crate::machine::{Machine, Value};
use crate::resource::text;

/// The library's global that holds what the last right click meant.
const POINTED_AT: u16 = 63;
/// The entries of `rightclick.sc` that these commands go through.
const LOOK: &str = "Look";
const USE_ITEM: &str = "Use item...";
const OPEN_INVENTORY: &str = "Inventory";

/// A thing is tried at its middle, and then on grids of this many points each way.
const GRIDS: [i32; 4] = [1, 3, 7, 15];
/// A game that has not read a click after sleeping this often never will.
const MOST_STEPS: usize = 100;

impl Player<'_> {
    /// `click THING`, `rightclick THING`
    pub(super) fn click_on(&mut self, gesture: Gesture, name: &str) -> Result<(), Stop> {
        let thing = self.await_thing(name)?;
        if self.is_carried(thing) {
            let title = format!("`{name}` is carried, so it is not on the screen");
            return Err(Diagnostic::error(title)
                .hint(format!("use `do VERB {name}`"))
                .into());
        }
        if !self.has_verb_bar() {
            return self.point_at(gesture, thing);
        }
        // They keep the meanings that they have without a verb bar.
        self.take_cursor(match gesture {
            Gesture::RightClick => Cursor::Look,
            _ => Cursor::Walk,
        })?;
        self.point_at(Gesture::Click, thing)
    }

    /// `do VERB THING`
    pub(super) fn pick_verb(&mut self, verb: &str, name: &str) -> Result<(), Stop> {
        let thing = self.await_thing(name)?;
        match self.has_verb_bar() {
            true => self.apply_verb(verb, thing),
            false => self.pick_for(thing, verb),
        }
    }

    /// `use ITEM on THING`
    pub(super) fn use_on(&mut self, item_name: &str, name: &str) -> Result<(), Stop> {
        let item = self.await_thing(item_name)?;
        if !self.is_carried(item) {
            return Err(Stop::unmet(
                "only a carried item can be used on something",
                format!("`{item_name}` is in the room"),
            ));
        }
        let thing = self.await_thing(name)?;
        if self.has_verb_bar() {
            return self.apply_item(item, thing);
        }
        self.pick_for(thing, USE_ITEM)?;
        self.choose(&caption(self.session.machine(), item))
    }

    fn pick_for(&mut self, thing: Value, entry: &str) -> Result<(), Stop> {
        if self.is_carried(thing) {
            self.point_at(Gesture::RightClick, self.session.machine().global(EGO))?;
            self.choose(OPEN_INVENTORY)?;
            self.choose(&caption(self.session.machine(), thing))?;
        } else {
            self.point_at(Gesture::RightClick, thing)?;
        }
        match self.session.machine().graphics().shown_buttons().first() {
            Some((_, first)) if first == LOOK => self.choose(entry),
            _ if folded(entry) == folded(LOOK) => Ok(()),
            _ => Err(Stop::unmet(
                "the mouse cannot do this",
                "it can only be looked at",
            )),
        }
    }

    pub(super) fn is_carried(&self, thing: Value) -> bool {
        let machine = self.session.machine();
        machine.property(thing, "owner") == Some(machine.global(EGO))
    }

    pub(super) fn await_control(&mut self) -> Result<(), Stop> {
        self.read_until("the player never got to click", |player| {
            Ok(player.observer().can_walk())
        })?;
        self.check_running()
    }

    /// Once the player may click, finds what goes by a name or else by a label.
    fn await_thing(&mut self, name: &str) -> Result<Value, Stop> {
        self.await_control()?;
        let machine = self.session.machine();
        let members = |global| {
            let list = machine.property(machine.global(global), "elements");
            machine.list_members(list.unwrap_or_default())
        };
        let mut things = [CAST, FEATURES, ADD_TO_PICS].map(members).concat();
        things.extend(
            members(INVENTORY)
                .into_iter()
                .filter(|&item| self.is_carried(item)),
        );
        things.push(machine.global(CURRENT_ROOM));
        let name_of = |thing| machine.object_name(thing).unwrap_or_default();
        let find = |called: &dyn Fn(Value) -> String| {
            (things.iter().copied()).find(|&thing| layer_key(&called(thing)) == layer_key(name))
        };
        let usual = [("ego", EGO), ("room", CURRENT_ROOM)].into_iter();
        let mut usual = usual.filter(|(word, _)| *word == name);
        let found = (find(&name_of).or_else(|| find(&|thing| caption(machine, thing))))
            .or(usual.next().map(|(_, global)| machine.global(global)));
        found.ok_or_else(|| {
            let names = Vec::from_iter(things.iter().map(|&thing| name_of(thing)));
            let problem = Diagnostic::error(format!("there is no `{name}` here"));
            let problem = problem.suggest(name, names.iter().map(String::as_str));
            Stop::Unmet(Box::new(problem), format!("there are {}", names.join(", ")))
        })
    }

    pub(super) fn point_at(&mut self, gesture: Gesture, thing: Value) -> Result<(), Stop> {
        let machine = self.session.machine();
        let top = machine.graphics().ports.picture().top;
        let side = |name| machine.property(thing, name).map(Value::int);
        let (width, height) = (Plane::WIDTH as i16, Plane::HEIGHT as i16 - top);
        let outline = Rect {
            left: side("nsLeft").unwrap_or(0).clamp(0, width),
            top: side("nsTop").unwrap_or(0).clamp(0, height) + top,
            right: side("nsRight").unwrap_or(width).clamp(0, width),
            bottom: side("nsBottom").unwrap_or(height).clamp(0, height) + top,
        };
        let Some((x, y)) =
            points_in(outline).find(|&(x, y)| self.would_point_at(x, y) == Some(thing))
        else {
            let problem = Diagnostic::error("no click reaches this")
                .hint("it needs `words` and a shape, with nothing in front of all of it");
            return Err(problem.into());
        };
        self.act(&Action::Mouse { gesture, x, y })?;
        self.come_to_rest().map(drop)
    }

    /// Only the game knows its shapes, so a copy of it is given the click.
    fn would_point_at(&self, x: i16, y: i16) -> Option<Value> {
        let mut copy = self.session.machine().clone();
        let gesture = Gesture::RightClick;
        for input in (Action::Mouse { gesture, x, y }).inputs() {
            copy.push_input(due(self.session.tick()), input);
        }
        let mut storage = MemoryStorage::default();
        for _ in 0..MOST_STEPS {
            copy.step(&mut storage).ok()?;
            if !copy.has_input() {
                return Some(copy.global(POINTED_AT));
            }
        }
        None
    }
}

/// What menus call it.
fn caption(machine: &Machine, thing: Value) -> String {
    let label = machine
        .property(thing, "label")
        .filter(|label| !label.is_null());
    let label = label.and_then(|label| machine.heap().string(label).ok());
    let label = label.map(|label| text::decode(&label));
    label.or(machine.object_name(thing)).unwrap_or_default()
}

fn points_in(outline: Rect) -> impl Iterator<Item = (i16, i16)> {
    let is_empty = outline.left >= outline.right || outline.top >= outline.bottom;
    let along = |from: i16, to: i16, count: i32| {
        (1..=count).map(move |step| from + (i32::from(to - from) * step / (count + 1)) as i16)
    };
    let grids = GRIDS.into_iter().filter(move |_| !is_empty);
    grids.flat_map(move |count| {
        along(outline.top, outline.bottom, count)
            .flat_map(move |y| along(outline.left, outline.right, count).map(move |x| (x, y)))
    })
}
