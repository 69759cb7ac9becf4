//! Thinks of the next move.

mod deeds;
mod lines;

use fastrand::Rng;

use super::lore::Lore;
use super::story::{Milestone, Story};
use super::surroundings::{Surroundings, outline, picture_top};
use super::trial::{Aim, Move, State, Tool, Trial};
use super::{digest, weighted};
use crate::author::action::{Action, Character, Gesture, Key, NamedKey};
use crate::author::clock::TICKS_PER_SECOND;
use crate::gfx::{Plane, Rect};
use crate::host::Modifiers;

/// So many moves of one sort are thought of, and the least tried is made.
const RIVALS: usize = 4;
/// The control colour that stops the ego.
const WALL: u8 = 15;

pub(super) const ARROWS: [NamedKey; 8] = {
    use NamedKey::*;
    [Up, Left, Down, Right, Home, End, PageUp, PageDown]
};
const OTHER_KEYS: [NamedKey; 14] = {
    use NamedKey::*;
    [
        Enter, Esc, Tab, Backspace, F1, F2, F3, F4, F5, F6, F7, F8, F9, F10,
    ]
};

pub(super) fn key(key: NamedKey) -> Move {
    Move::Act(Action::Key(Key::Named(key), Modifiers::empty()))
}

pub(super) fn letter(letter: char, held: Modifiers) -> Move {
    Character::new(letter).map_or(key(NamedKey::Enter), |letter| {
        Move::Act(Action::Key(Key::Character(letter), held))
    })
}

#[derive(Clone, Copy)]
enum Sort {
    /// A line for one of the Said patterns of the scripts that are loaded.
    Pattern,
    /// A line for one of the `on` handlers at hand.
    Handler,
    /// A line of any words.
    Babble,
    /// A verb's cursor on a thing of the room.
    Verb,
    /// A carried item on one.
    Item,
    /// A verb or an item on a carried item.
    Inventory,
    Bar,
    /// One of an open bar or window.
    Icon,
    Walk,
    ClickOn(Gesture),
    Arrow,
    Enter,
    Key,
    Hold,
    Wait,
    Button,
    Field,
}

pub(super) struct Ideas<'a, 'g> {
    trial: &'a Trial<'g>,
    lore: &'a Lore,
    /// What this outing has added to it.
    news: &'a mut Lore,
    random: &'a mut Rng,
    around: Surroundings,
    room: u16,
}

impl<'a, 'g> Ideas<'a, 'g> {
    pub fn new(
        trial: &'a Trial<'g>,
        lore: &'a Lore,
        news: &'a mut Lore,
        random: &'a mut Rng,
    ) -> Self {
        Ideas {
            trial,
            lore,
            news,
            random,
            around: trial.surroundings(),
            room: trial.room(),
        }
    }

    /// Moves that have got somewhere from this room before: at best to a milestone that the story
    /// lacks, and otherwise out.
    pub fn lead(&mut self, story: &Story) -> Option<Vec<Move>> {
        let goals = self.lore.leads.get(&self.room)?;
        let goals = goals.iter().map(|(&goal, leads)| match goal {
            Milestone::Room(_) => (if story.has(goal) { 1.0 } else { 4.0 }, leads),
            _ if story.has(goal) || !self.lore.fickle.allows(goal) => (0.0, leads),
            _ => (2.0, leads),
        });
        let leads = weighted(self.random, goals)?;
        let lead = self.random.choice(leads)?;
        // Our library walks up to a thing by itself.
        let walks = self.random.u8(..8) < if self.trial.atlas.is_ours { 1 } else { 7 };
        let place = (lead.place).filter(|&place| walks && Some(place) != self.trial.place());
        let top = picture_top(self.trial.machine());
        let walk = place.map(|(x, y)| self.walk(self.on_screen(x, y.saturating_add(top))));
        Some(walk.into_iter().chain(lead.moves.clone()).collect())
    }

    pub fn next(&mut self) -> Move {
        let sorts = self.sorts();
        let sort = weighted(self.random, sorts).unwrap_or(Sort::Wait);
        let question =
            (self.trial.state == State::Asking).then(|| self.trial.observer().messages());
        let setting = digest((self.room, question));
        let rivals = Vec::from_iter((0..RIVALS).filter_map(|_| self.of_sort(sort)));
        // A point is seldom picked twice, so its tries are not counted.
        let key = |made: &Move| match made {
            Move::Say(text) => Some(digest((setting, text))),
            Move::Point(tool, Aim::Spot(_, _, Some(name)) | Aim::Item(name)) => {
                Some(digest((setting, tool, name)))
            }
            Move::Choose(text, before) => Some(digest((setting, text, before))),
            Move::Act(key @ Action::Key(..)) => Some(digest((setting, key.to_string()))),
            _ => None,
        };
        let tries = |made: &Move| {
            let (old, new) = (&self.lore.tries, &self.news.tries);
            key(made).map(|key| old.get(&key).unwrap_or(&0) + new.get(&key).unwrap_or(&0))
        };
        let made =
            (rivals.into_iter().min_by_key(tries)).unwrap_or_else(|| Move::click(self.spot()));
        if let Some(key) = key(&made) {
            *self.news.tries.entry(key).or_default() += 1;
        }
        made
    }

    fn sorts(&self) -> Vec<(f32, Sort)> {
        use Sort::*;
        let (atlas, machine) = (self.trial.atlas, self.trial.machine());
        let when = |holds: bool, weight: f32| if holds { weight } else { 0.0 };
        let has_buttons = !self.trial.buttons().is_empty();
        let (left, right) = (ClickOn(Gesture::Click), ClickOn(Gesture::RightClick));
        match self.trial.state {
            State::Asking => vec![
                (when(has_buttons, 30.0), Button),
                (when(machine.is_editing(), 30.0), Field),
                (1.0, Enter),
                (1.0, Key),
                (0.5, Arrow),
                (0.5, Walk),
            ],
            State::Free if atlas.points => {
                let carries = !self.around.carried.is_empty();
                vec![
                    (40.0, Verb),
                    (when(carries, 20.0), Item),
                    (when(carries, 6.0), Inventory),
                    (if atlas.is_ours { 12.0 } else { 25.0 }, Walk),
                    (1.5, Bar),
                    (1.0, left),
                    (2.0, Arrow),
                    (1.5, Key),
                    (0.5, Hold),
                    (1.0, Wait),
                    (when(has_buttons, 10.0), Button),
                ]
            }
            State::Free => {
                let types = atlas.user.can_type(machine) && !atlas.verbs.is_empty();
                let is_ours = atlas.is_ours;
                vec![
                    (when(types, if is_ours { 12.0 } else { 36.0 }), Pattern),
                    (when(types && is_ours, 40.0), Handler),
                    (when(types, 4.0), Babble),
                    (if is_ours { 10.0 } else { 30.0 }, Walk),
                    (6.0, left),
                    (if is_ours { 14.0 } else { 5.0 }, right),
                    (if is_ours { 3.0 } else { 8.0 }, Arrow),
                    (1.5, Key),
                    (when(!types, 10.0) + 0.3, Hold),
                    (1.0, Wait),
                    (when(has_buttons, 10.0), Button),
                ]
            }
            State::Waiting | State::Over => vec![
                (6.0, Enter),
                (4.0, Key),
                (4.0, Arrow),
                (3.0, Walk),
                (5.0, left),
                (1.0, right),
                (0.5, Hold),
                (3.0, Wait),
                (when(!self.trial.icons().is_empty(), 30.0), Icon),
                (when(has_buttons, 10.0), Button),
            ],
        }
    }

    fn of_sort(&mut self, sort: Sort) -> Option<Move> {
        Some(match sort {
            Sort::Pattern => Move::Say(self.line_for_pattern()?),
            Sort::Handler => Move::Say(self.line_for_handler()?),
            Sort::Babble => Move::Say(self.babble()?),
            Sort::Field => Move::Say(self.answer()),
            Sort::Verb => Move::Point(self.verb()?, self.aim_in_room()),
            Sort::Item => Move::Point(Tool::Item(self.item()?), self.aim_in_room()),
            Sort::Inventory => self.deed_in_inventory()?,
            Sort::Bar => Move::Bar(self.within(Plane::BOUNDS).0),
            Sort::Icon => {
                let icon = self.random.choice(self.trial.icons())?;
                Move::click(self.within(icon.rect))
            }
            Sort::Walk => {
                let spot = self.spot();
                self.walk(spot)
            }
            Sort::ClickOn(gesture) => {
                let (x, y) = self.spot_on_thing().unwrap_or_else(|| self.spot());
                Move::Act(Action::Mouse { gesture, x, y })
            }
            Sort::Arrow => key(self.random.choice(ARROWS)?),
            Sort::Enter => key(NamedKey::Enter),
            Sort::Key => match self.random.u8(..6) {
                0 => letter(' ', Modifiers::empty()),
                1 => letter(
                    self.random.alphanumeric().to_ascii_lowercase(),
                    Modifiers::empty(),
                ),
                2 => letter(self.random.lowercase(), Modifiers::CTRL),
                3 => key(NamedKey::Esc),
                _ => key(self.random.choice(OTHER_KEYS)?),
            },
            Sort::Hold => {
                let (x, y) = self.spot_on_thing().unwrap_or_else(|| self.spot());
                Move::Hold(x, y, self.random.u64(5..TICKS_PER_SECOND))
            }
            Sort::Wait => Move::Wait(self.random.choice([1, 3, 10, 30])? * TICKS_PER_SECOND),
            Sort::Button => {
                let buttons = self.trial.buttons();
                let chosen = self.random.choice(0..buttons.len())?;
                let text = &buttons[chosen].1;
                let before = buttons[..chosen].iter().filter(|(_, own)| own == text);
                Move::Choose(text.clone(), before.count())
            }
        })
    }

    fn walk(&self, (x, y): (i16, i16)) -> Move {
        match self.trial.atlas.points && self.trial.state == State::Free {
            true => Move::Point(Tool::Walk, Aim::Spot(x, y, None)),
            false => Move::click((x, y)),
        }
    }

    /// Below the status line, where a click would open the menus. An icon bar takes a row more.
    fn on_screen(&self, x: i16, y: i16) -> (i16, i16) {
        let top = picture_top(self.trial.machine()) + i16::from(self.trial.atlas.points);
        let top = top.min(Plane::HEIGHT as i16 - 1);
        (
            x.clamp(0, Plane::WIDTH as i16 - 1),
            y.clamp(top, Plane::HEIGHT as i16 - 1),
        )
    }

    fn within(&mut self, rect: Rect) -> (i16, i16) {
        let (x, y) = (
            self.random.i16(rect.left..rect.right),
            self.random.i16(rect.top..rect.bottom),
        );
        self.on_screen(x, y)
    }

    fn spot_on_thing(&mut self) -> Option<(i16, i16)> {
        let &thing = self.random.choice(&self.around.things)?;
        Some(self.within(outline(self.trial.machine(), thing)?))
    }

    /// Somewhere to walk to: an edge, the foot of a thing, a patch of a control colour, or any floor.
    fn spot(&mut self) -> (i16, i16) {
        const SAMPLES: usize = 200;
        let machine = self.trial.machine();
        let (x, y) = self.within(Plane::BOUNDS);
        let feet = self
            .trial
            .place()
            .map(|(x, y)| (x, y.saturating_add(picture_top(machine))));
        let (x, y) = match self.random.u8(..10) {
            0 => (self.random.choice([0, i16::MAX]).unwrap_or(0), y),
            1 => (x, self.random.choice([0, i16::MAX]).unwrap_or(0)),
            2 => (self.random.choice(&self.around.things))
                .and_then(|&thing| outline(machine, thing))
                .map_or((x, y), |rect| {
                    (rect.left.midpoint(rect.right), rect.bottom + 2)
                }),
            3 => feet.map_or((x, y), |(x, y)| {
                (
                    x.saturating_add(self.random.i16(-50..=50)),
                    y.saturating_add(self.random.i16(-30..=30)),
                )
            }),
            sort => {
                // Each colour is as likely as any other, however small its patch.
                let mut by_colour = [None; WALL as usize];
                for _ in 0..SAMPLES {
                    let (x, y) = self.within(Plane::BOUNDS);
                    let colour = machine.graphics().screen.control.get(x, y).unwrap_or(WALL);
                    if let Some(place) = by_colour.get_mut(usize::from(colour)) {
                        *place = Some((x, y));
                    }
                }
                let patches = Vec::from_iter(by_colour.into_iter().flatten());
                let patch = if sort < 7 {
                    self.random.choice(patches)
                } else {
                    by_colour[0]
                };
                patch.unwrap_or((x, y))
            }
        };
        self.on_screen(x, y)
    }
}
