//! A short run of moves from one foothold: the work that one thread does at a time.

use std::collections::VecDeque;

use fastrand::Rng;

use super::atlas::Atlas;
use super::ideas::Ideas;
use super::lore::{Lead, Lore};
use super::story::{Milestone, Story};
use super::traps;
use super::trial::{Moment, Move, State, Tool, Trial};
use super::trouble::Trouble;
use crate::author::action::Action;
use crate::author::clock::Ticks;
use crate::machine::Value;

/// It ends after so many moves that found nothing, or so many in all.
const PATIENCE: usize = 12;
const MOST_MOVES: usize = 40;
/// How many of its footholds it brings back, the latest ones.
const MOST_FOOTHOLDS: usize = 3;

/// A move, and where it led.
#[derive(Clone)]
pub(super) struct Step {
    pub made: Move,
    pub room: u16,
    /// The story's digest.
    pub story: u64,
    pub state: State,
}

/// A moment to go on from, and the way there.
#[derive(Clone)]
pub(super) struct Foothold {
    pub moment: Moment,
    pub path: Vec<Step>,
    pub story: Story,
    pub room: u16,
    /// The block that made it news, if one did.
    pub discovery: Option<crate::vm::BlockNumber>,
}

pub(super) struct Sighting {
    pub trouble: Trouble,
    pub room: u16,
    pub path: Vec<Step>,
}

/// What an outing brings back.
#[derive(Default)]
pub(super) struct Haul {
    pub news: Lore,
    pub footholds: Vec<Foothold>,
    pub sightings: Vec<Sighting>,
    pub moves: u64,
    pub ticks: Ticks,
}

/// What all outings of a round share.
#[derive(Clone, Copy)]
pub(super) struct Base<'a> {
    pub atlas: &'a Atlas<'a>,
    pub lore: &'a Lore,
    pub first_globals: &'a [Value],
    pub reports_slips: bool,
    /// The most progress that any foothold in a room has.
    pub best_in: &'a (dyn Fn(u16) -> usize + Sync),
}

pub(super) struct Outing<'a> {
    base: Base<'a>,
    trial: Trial<'a>,
    path: Vec<Step>,
    story: Story,
    /// The moves since the player last had control.
    errand: Lead,
    /// After a restart or a restore, the story is no longer what the path says.
    has_begun_again: bool,
    haul: Haul,
}

/// What came of a move.
#[derive(PartialEq)]
pub(super) enum Outcome {
    Impossible,
    Nothing,
    Change,
    News,
    End,
}

impl<'a> Outing<'a> {
    pub fn new(base: Base<'a>, from: &Foothold) -> Outing<'a> {
        let trial = Trial::at(base.atlas, &from.moment);
        let asked = from.path.iter().rposition(|step| step.state == State::Free);
        let asked = &from.path[asked.map_or(0, |free| free + 1)..];
        Outing {
            base,
            errand: Lead {
                place: trial.place(),
                moves: asked.iter().map(|step| step.made.clone()).collect(),
            },
            trial,
            path: from.path.clone(),
            story: from.story.clone(),
            has_begun_again: false,
            haul: Haul::default(),
        }
    }

    pub fn wander(mut self, mut random: Rng) -> Haul {
        let (mut planned, mut patience) = (VecDeque::new(), PATIENCE);
        let follows_leads = random.u8(..3) == 0;
        // Going back after a move that did nothing keeps the paths short.
        let mut unspoilt: Option<Moment> = None;
        while patience > 0 && self.haul.moves < MOST_MOVES as u64 {
            let is_free = self.trial.state == State::Free;
            let takes_lead = is_free && random.u8(..10) < if follows_leads { 7 } else { 1 };
            let mut ideas = Ideas::new(
                &self.trial,
                self.base.lore,
                &mut self.haul.news,
                &mut random,
            );
            if planned.is_empty() && takes_lead {
                planned.extend(ideas.lead(&self.story).into_iter().flatten());
            }
            let made = planned.pop_front().unwrap_or_else(|| ideas.next());
            if is_free && unspoilt.is_none() && planned.is_empty() && made.is_command() {
                unspoilt = Some(self.trial.moment());
            }
            patience -= 1;
            let outcome = self.make(&made);
            match (&outcome, &unspoilt) {
                (Outcome::End, _) => break,
                (Outcome::Impossible, _) => planned.clear(),
                // A room's own state is not watched, so some are kept all the same.
                (Outcome::Nothing, Some(moment)) if is_free && random.u8(..4) > 0 => {
                    self.trial = Trial::at(self.base.atlas, moment);
                    self.path.pop();
                }
                _ => unspoilt = None,
            }
            if outcome == Outcome::News {
                patience = PATIENCE;
            }
        }
        let surplus = self.haul.footholds.len().saturating_sub(MOST_FOOTHOLDS);
        self.haul.footholds.drain(..surplus);
        self.haul
    }

    pub fn finish(self) -> Haul {
        self.haul
    }

    pub fn foothold(&self) -> Foothold {
        Foothold {
            moment: self.trial.moment(),
            path: self.path.clone(),
            story: self.story.clone(),
            room: self.trial.room(),
            discovery: None,
        }
    }

    pub fn make(&mut self, made: &Move) -> Outcome {
        let Base { atlas, lore, .. } = self.base;
        let (room, place, began) = (self.trial.room(), self.trial.place(), self.trial.tick());
        if self.trial.state == State::Free {
            (self.errand.place, self.errand.moves) = (place, Vec::new());
        }
        self.haul.moves += 1;
        if !self.trial.play(made) {
            return Outcome::Impossible;
        }
        self.trial.take_lines();
        self.haul.ticks += self.trial.tick() - began;
        self.errand.moves.push(made.clone());
        self.has_begun_again |= !self.path.is_empty() && atlas.begins_again(&self.trial.trail);

        let (trial, news) = (&self.trial, &mut self.haul.news);
        let mut discovery = None;
        for &block in trial
            .trail
            .iter()
            .filter(|&&block| !lore.has_reached(block))
        {
            if !news.has_reached(block) {
                news.reach(block);
                discovery = Some(block);
            }
        }
        news.rooms.extend(&trial.rooms);
        let before = std::mem::take(&mut self.story);
        self.story = before.after(trial, self.base.first_globals);
        let step = Step {
            made: made.clone(),
            room: trial.room(),
            story: self.story.digest(&lore.fickle),
            state: trial.state,
        };
        let has_travelled = step.room != room || trial.rooms.len() > 1;
        let has_changed = has_travelled || step.story != before.digest(&lore.fickle);
        let has_moved = trial.place() != place;
        self.path.push(step);
        let is_walk = match made {
            Move::Act(Action::Mouse { .. } | Action::Key(..)) => !atlas.points,
            _ => matches!(made, Move::Point(Tool::Walk, _)),
        };
        if self.look_for_trouble(is_walk && !has_moved && !has_travelled) {
            return Outcome::End;
        }
        if self.has_begun_again {
            return Outcome::Change;
        }
        self.learn_from(room, &before);
        let is_free = self.trial.state == State::Free;
        if discovery.is_some() || is_free && self.is_furthest() {
            let foothold = Foothold {
                discovery,
                ..self.foothold()
            };
            self.haul.footholds.push(foothold);
            return Outcome::News;
        }
        match has_changed || has_moved || !is_free {
            true => Outcome::Change,
            false => Outcome::Nothing,
        }
    }

    fn is_furthest(&self) -> bool {
        let (room, fickle) = (self.trial.room(), &self.base.lore.fickle);
        let own = self.haul.footholds.iter();
        let own = own.filter(|own| own.room == room && own.moment.state == State::Free);
        let best = own.fold((self.base.best_in)(room), |best, own| {
            best.max(own.story.progress(fickle))
        });
        self.story.progress(fickle) > best
    }

    fn learn_from(&mut self, room: u16, before: &Story) {
        /// A longer one is not likely to go the same way twice.
        const LONGEST_LEAD: usize = 12;
        let news = &mut self.haul.news;
        news.fickle.learn(before, &self.story);
        let mut goals = self.story.gains(before, &self.base.lore.fickle);
        goals.extend(
            Some(self.trial.room())
                .filter(|&now| now != room)
                .map(Milestone::Room),
        );
        if self.errand.moves.len() <= LONGEST_LEAD {
            goals
                .into_iter()
                .for_each(|goal| news.add_lead(room, goal, self.errand.clone()));
        }
    }

    /// Returns whether there is no going on.
    fn look_for_trouble(&mut self, has_stayed_put: bool) -> bool {
        let faults = self.trial.faults.iter().cloned().map(Trouble::Fault);
        let mut troubles =
            Vec::from_iter(faults.filter(|own| self.base.reports_slips || !own.is_slip()));
        // An author's file goes at its own pace, through scenes and all.
        let is_given = matches!(
            self.path.last(),
            Some(Step {
                made: Move::Given(_),
                ..
            })
        );
        let is_suspect = !is_given && (has_stayed_put || self.trial.state == State::Waiting);
        let suspicion = is_suspect.then(|| traps::suspicion(&self.trial)).flatten();
        let is_trapped = suspicion.is_some_and(|suspicion| {
            let known = self.base.lore.verdicts.get(&suspicion).copied();
            *self.haul.news.verdicts.entry(suspicion).or_insert_with(|| {
                known.unwrap_or_else(|| {
                    let trap = traps::look_into(&self.trial, traps::Care::Thorough);
                    troubles.extend(trap.clone());
                    trap.is_some()
                })
            })
        });
        self.haul
            .sightings
            .extend(troubles.into_iter().map(|trouble| Sighting {
                trouble,
                room: self.trial.room(),
                path: self.path.clone(),
            }));
        is_trapped || self.trial.state == State::Over
    }
}
