//! Sends outings out in rounds, and gathers what they bring back in a fixed order.

use std::num::NonZeroUsize;
use std::sync::OnceLock;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use fastrand::Rng;

use super::atlas::Atlas;
use super::footholds::Footholds;
use super::lore::Lore;
use super::outing::{Base, Foothold, Haul, Outcome, Outing, Sighting};
use super::proof::Prover;
use super::report::Report;
use super::story::Story;
use super::trial::{Moment, Move, State, Trial};
use super::trouble::Trouble;
use crate::author::clock::Ticks;
use crate::author::play_file::{Command, PlayFile};
use crate::author::progress::{Measure, Progress};
use crate::author::record::Record;
use crate::author::session::Branch;
use crate::lang::Diagnostic;
use crate::machine::{Fault, Machine, Options, Value};
use crate::project::Game;
use crate::vm::Cause;

/// The outings of a round. It must not depend on the number of threads.
const ROUND: usize = 32;
/// An endless loop is given up sooner than in play, and then tried in full once.
const PATIENCE: i32 = 1 << 24;

#[derive(Debug, Clone, Copy)]
pub enum Budget {
    Moves(u64),
    Time(Duration),
}

pub struct Plan<'a> {
    pub seed: u64,
    pub budget: Budget,
    pub threads: NonZeroUsize,
    /// It is followed first, and outings start from all along it.
    pub guide: Option<&'a PlayFile>,
}

#[derive(Debug, thiserror::Error)]
pub enum ExploreError {
    #[error(transparent)]
    Start(#[from] Fault),
    #[error("the play file cannot be followed")]
    Guide(Box<Diagnostic>),
}

struct Search<'a> {
    atlas: &'a Atlas<'a>,
    first_globals: Vec<Value>,
    reports_slips: bool,
    lore: Lore,
    footholds: Footholds,
    /// Each trouble once, by the shortest way so far.
    sightings: Vec<Sighting>,
    moves: u64,
    ticks: Ticks,
}

pub fn explore(game: &Game, plan: &Plan<'_>) -> Result<Report, ExploreError> {
    let began = Instant::now();
    let progress = Progress::start("Exploring", Measure::OutOf(100));
    let options = (plan.guide).map_or(Options::default(), |guide| {
        guide.options(Options::default())
    });
    // Other people's games lean on slips, and their players cannot mend them.
    let is_project =
        !game.scripts.is_empty() && Record::suits(&Machine::new(game.resources.clone(), options)?);
    let searching = Options {
        strict: is_project,
        patience: PATIENCE,
        ..options
    };
    let machine = Machine::covering(game.resources.clone(), searching)?;
    let atlas = &Atlas::new(game, &machine);
    let mut search = Search {
        atlas,
        first_globals: machine.heap().variables(0).to_vec(),
        reports_slips: is_project,
        lore: Lore::default(),
        footholds: Footholds::default(),
        sightings: Vec::new(),
        moves: 0,
        ticks: 0,
    };
    let start = Trial::new(atlas, &Branch::start(game, machine, searching), State::Free).moment();
    search.begin(&start, plan.guide)?;
    let mut random = Rng::with_seed(plan.seed);
    loop {
        let spent = match plan.budget {
            Budget::Moves(moves) => search.moves.saturating_mul(100) / moves.max(1),
            Budget::Time(time) => {
                (began.elapsed().as_millis() * 100 / time.as_millis().max(1)) as u64
            }
        };
        if spent >= 100 || !search.go_round(&mut random, plan.threads) {
            break;
        }
        progress.gauge.set(spent);
        let (rooms, found) = (search.lore.rooms.len(), search.sightings.len());
        progress.now_doing(format!(
            "Moves: {}, rooms: {rooms}, found: {found}",
            search.moves
        ));
    }
    search.footholds = Footholds::default();
    progress.gauge.set(99);
    progress.now_doing("Shortening the play files");
    let prover = Prover {
        atlas,
        start: &start,
        options,
    };
    let findings = side_by_side(&search.sightings, plan.threads, |sighting| {
        prover.prove(sighting)
    });
    // A hang or a trap that a closer look does not bear out was none, but a fault did happen.
    // The search is less patient than play, so an endless loop may only have been long work.
    let unproven = (search.sightings.iter().zip(&findings)).filter_map(|pair| match pair {
        (
            Sighting {
                trouble: Trouble::Fault(fault),
                room,
                ..
            },
            None,
        ) if fault.cause != Cause::EndlessLoop => Some((fault.clone(), atlas.room_name(*room))),
        _ => None,
    });
    Ok(Report {
        unproven: unproven.collect(),
        findings: findings.into_iter().flatten().collect(),
        ..Report::new(atlas, &search.lore, search.moves, search.ticks)
    })
}

impl Search<'_> {
    fn with_base<T>(&self, work: impl FnOnce(Base<'_>) -> T) -> T {
        work(Base {
            atlas: self.atlas,
            lore: &self.lore,
            first_globals: &self.first_globals,
            reports_slips: self.reports_slips,
            best_in: &|room| self.footholds.best_in(room),
        })
    }

    /// Starts the game, and follows the guide.
    fn begin(&mut self, start: &Moment, guide: Option<&PlayFile>) -> Result<(), ExploreError> {
        let start = Foothold {
            moment: start.clone(),
            path: Vec::new(),
            story: Story::default(),
            room: 0,
            discovery: None,
        };
        self.step(&start, &Move::Wait(0));
        let Some(guide) = guide else {
            return Ok(());
        };
        let mut last = self.step(&start, &Move::Given("wait 0".into()));
        for step in &guide.steps {
            let refusal = |title| {
                let problem = Diagnostic::error(title).label(&guide.source, step.range.clone(), "");
                ExploreError::Guide(Box::new(problem))
            };
            let from = match (&step.command, &last) {
                (Command::Shot(_) | Command::Expect(_), _) => continue,
                (Command::GoTo(_) | Command::Resume(_), _) => {
                    return Err(refusal("`explore` follows only what a player could do"));
                }
                (_, Some(from)) if from.moment.state == State::Over => break,
                (_, Some(from)) => from,
                (_, None) => break,
            };
            let line = Move::Given(guide.source.text[step.range.clone()].into());
            last = Some(self.step(from, &line).ok_or_else(|| {
                refusal("this step fails; `underbits run --headless --play` tells why")
            })?);
        }
        Ok(())
    }

    /// Makes one move, if it can be made, and returns where it led.
    fn step(&mut self, from: &Foothold, made: &Move) -> Option<Foothold> {
        let (outcome, foothold, haul) = self.with_base(|base| {
            let mut outing = Outing::new(base, from);
            (outing.make(made), outing.foothold(), outing.finish())
        });
        self.gather(haul);
        (outcome != Outcome::Impossible).then_some(foothold)
    }

    /// Returns whether there was anywhere to start from.
    fn go_round(&mut self, random: &mut Rng, threads: NonZeroUsize) -> bool {
        self.footholds.reassess(&self.lore);
        let starts =
            (0..ROUND).filter_map(|_| Some((self.footholds.pick(random)?, random.u64(..))));
        let starts = Vec::from_iter(starts);
        let hauls = self.with_base(|base| {
            side_by_side(&starts, threads, |&(from, seed)| {
                Outing::new(base, self.footholds.get(from)).wander(Rng::with_seed(seed))
            })
        });
        hauls.into_iter().for_each(|haul| self.gather(haul));
        !starts.is_empty()
    }

    fn gather(&mut self, haul: Haul) {
        (self.moves, self.ticks) = (self.moves + haul.moves, self.ticks + haul.ticks);
        for foothold in haul.footholds {
            self.footholds.offer(foothold, &self.lore);
        }
        self.lore.add(haul.news);
        let identity = |sighting: &Sighting| sighting.trouble.identity(sighting.room);
        for new in haul.sightings {
            match self
                .sightings
                .iter_mut()
                .find(|old| identity(old) == identity(&new))
            {
                Some(old) if new.path.len() < old.path.len() => *old = new,
                Some(_) => {}
                None => self.sightings.push(new),
            }
        }
    }
}

/// The results are in the order of the jobs. Rayon's threads will not do: they convert art, and
/// one that waits for a picture would take up a job that needs the same.
fn side_by_side<J: Sync, T: Send + Sync>(
    jobs: &[J],
    threads: NonZeroUsize,
    work: impl Fn(&J) -> T + Sync,
) -> Vec<T> {
    let (results, next) = (
        Vec::from_iter(jobs.iter().map(|_| OnceLock::new())),
        AtomicUsize::new(0),
    );
    let take_jobs = || {
        let indices = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
        for index in indices.take_while(|&index| index < jobs.len()) {
            results[index].get_or_init(|| work(&jobs[index]));
        }
    };
    thread::scope(|scope| {
        for _ in 1..threads.get().min(jobs.len()) {
            // Without it the others do its share.
            drop(thread::Builder::new().spawn_scoped(scope, take_jobs));
        }
        take_jobs();
    });
    results
        .into_iter()
        .filter_map(OnceLock::into_inner)
        .collect()
}
