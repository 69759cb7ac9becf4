//! Route against a flood fill, on seeded floors and on those of the bundled game.
//!
//! Each floor stays under `target/tmp/walking` as a script, which ScummVM can run too.

#[path = "../support/dice.rs"]
mod dice;
mod floors;
#[path = "../support/mod.rs"]
mod support;

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs;
use std::path::Path;

use floors::Dice;
use underbits::project::art::picture::BLOCKED;
use underbits::project::specimen::Specimen;
use underbits::project::{self, bundled};

const WIDTH: i32 = 320;
const HEIGHT: i32 = 190;
const CRATE_WIDTH: i32 = 24;
const FLOORS: u64 = 12;
const STARTS: usize = 3;
const GOALS: usize = 16;

type Spot = (i32, i32);

#[derive(Debug, Default)]
struct Tally {
    reachable: u32,
    arrived: u32,
    /// Of those that arrived, how many took a way that is much longer than the shortest.
    roundabout: u32,
    unreachable: u32,
    /// Of those, how many ended as near as can be, but for three pixels and the room to turn.
    ended_near: u32,
}

fn index((x, y): Spot) -> usize {
    (y * WIDTH + x) as usize
}

fn spots() -> impl Iterator<Item = Spot> {
    (0..HEIGHT).flat_map(|y| (0..WIDTH).map(move |x| (x, y)))
}

fn distance(a: Spot, b: Spot) -> f64 {
    f64::from(a.0 - b.0).hypot(f64::from(a.1 - b.1))
}

/// Where a base of this size touches no wall.
fn free_spots(walls: &[bool], width: i32, depth: i32) -> Vec<bool> {
    let is_free = |(x, y): Spot| {
        let columns = (x - width / 2).max(0)..(x - width / 2 + width).min(WIDTH);
        let row = |y| &walls[index((columns.start, y))..index((columns.end, y))];
        ((y + 1 - depth).max(0)..=y).all(|y| !row(y).contains(&true))
    };
    spots().map(is_free).collect()
}

/// The length in tenths of a pixel of the shortest way to each spot, cutting no corners.
fn flood(free: &[bool], start: Spot) -> Vec<Option<u32>> {
    let is_free =
        |(x, y): Spot| (0..WIDTH).contains(&x) && (0..HEIGHT).contains(&y) && free[index((x, y))];
    let mut lengths = vec![None; free.len()];
    lengths[index(start)] = Some(0);
    let mut pending = BinaryHeap::from([Reverse((0, start))]);
    while let Some(Reverse((length, (x, y)))) = pending.pop() {
        for next in (-1..=1).flat_map(|dx| (-1..=1).map(move |dy| (x + dx, y + dy))) {
            let length = length + if next.0 == x || next.1 == y { 10 } else { 14 };
            if is_free(next)
                && is_free((x, next.1))
                && is_free((next.0, y))
                && lengths[index(next)].is_none_or(|old| length < old)
            {
                lengths[index(next)] = Some(length);
                pending.push(Reverse((length, next)));
            }
        }
    }
    lengths
}

fn block(width: i32, height: i32) -> String {
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}"><rect width="100%" height="100%"/></svg>"#
    )
}

fn walk_on(name: &str, floor: &str, dice: &mut Dice, tally: &mut Tally) {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"))
        .join("walking")
        .join(name);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(folder.join("art")).unwrap();
    let write = |file: &str, text: &str| fs::write(folder.join(file), text).unwrap();
    let (width, y_step) = (dice.roll(7, 20), dice.roll(1, 3));
    write("art/floor.svg", floor);
    write("art/crate.view.svg", &block(CRATE_WIDTH, 10));
    write(
        &format!("art/walker.view-{width}x10.svg"),
        &block(width, 40),
    );
    let Ok((Specimen::Picture(scene), _)) = Specimen::open(&folder.join("art/floor.svg"), None)
    else {
        panic!("{name} is no picture");
    };
    let mut walls: Vec<_> = (scene.bitmap.control.iter())
        .map(|&colour| colour == BLOCKED)
        .collect();
    let mut crates = String::new();
    for _ in 0..dice.roll(0, 4) {
        let (x, y) = (dice.roll(20, 300), dice.roll(90, 185));
        crates += &format!("{x} {y} ");
        for y in [y - 1, y] {
            walls[index((x - CRATE_WIDTH / 2, y))..index((x + CRATE_WIDTH / 2, y))].fill(true);
        }
    }
    let free = free_spots(&walls, width, y_step);
    let open: Vec<_> = spots().filter(|&spot| free[index(spot)]).collect();
    let pick = |dice: &mut Dice| open[dice.roll(0, open.len() as i32 - 1) as usize];
    let starts = [(); STARTS].map(|()| pick(dice));
    let mut walks = Vec::new();
    for (start, number) in (0..STARTS).flat_map(|start| (0..GOALS).map(move |goal| (start, goal))) {
        let anywhere = (dice.roll(0, WIDTH - 1), dice.roll(0, HEIGHT - 1));
        walks.push((
            start,
            if number % 4 == 0 {
                anywhere
            } else {
                pick(dice)
            },
        ));
    }
    let stride = dice.roll(-4, 4).max(0);
    let listed = |&(start, (x, y)): &(usize, Spot)| {
        format!("{} {} {x} {y} ", starts[start].0, starts[start].1)
    };
    let script = include_str!("walks.sc")
        .replace(
            "[WALKS",
            &format!("[{}", walks.iter().map(listed).collect::<String>()),
        )
        .replace("STRIDE", &stride.to_string())
        .replace("CRATES", &crates)
        .replace("X_STEP", &(y_step + dice.roll(0, 2)).to_string())
        .replace("Y_STEP", &y_step.to_string());
    write("walks.sc", &script);

    let game = project::open(folder.join("walks.sc")).unwrap_or_else(|error| panic!("{error}"));
    let outcome = support::run(game.resources, true);
    assert!(
        outcome.fault.is_none(),
        "{name}: {}",
        outcome.fault.unwrap()
    );
    assert_eq!(outcome.lines.len(), walks.len());
    let floods = starts.map(|start| flood(&free, start));
    for ((start, goal), line) in walks.into_iter().zip(outcome.lines) {
        let numbers: Vec<i32> = line.split(' ').map(|word| word.parse().unwrap()).collect();
        let [x, y, length, cues, slips, setbacks, is_blocked] = numbers[..] else {
            panic!("{line}");
        };
        let (end, lengths) = ((x, y), &floods[start]);
        let walk = format!(
            "{name}: from {:?} to {goal:?}, ended at {end:?} after {length}",
            starts[start]
        );
        assert_eq!((cues, slips, setbacks), (1, 0, 0), "{walk}");
        assert_eq!(is_blocked != 0, end != goal, "{walk}");
        let count = |total: &mut u32, is_so: bool, otherwise: &str| {
            *total += u32::from(is_so);
            if !is_so {
                println!("{walk}: {otherwise}");
            }
        };
        if let Some(shortest) = lengths[index(goal)] {
            tally.reachable += 1;
            count(&mut tally.arrived, end == goal, "did not arrive");
            // A walker would sooner go round than sideways.
            if end == goal && stride == 0 && length as u32 * 10 > shortest * 12 / 10 + 50 {
                tally.roundabout += 1;
                println!("{walk}: the shortest is {}", shortest / 10);
            }
        } else {
            tally.unreachable += 1;
            let reached = open.iter().filter(|&&spot| lengths[index(spot)].is_some());
            let least = reached
                .map(|&spot| distance(spot, goal))
                .fold(f64::MAX, f64::min);
            let excess = distance(end, goal) - least;
            count(
                &mut tally.ended_near,
                excess <= f64::from(3 + 2 * stride),
                &format!("{excess:.0} too far"),
            );
        }
    }
}

/// `--nocapture` shows the tally, and each walk that fell short. `WALKING_SEED` gives other floors.
fn check(kind: &str, floor: impl Fn(&mut Dice) -> String) {
    let first: u64 = std::env::var("WALKING_SEED").map_or(0, |seed| seed.parse().unwrap());
    let mut tally = Tally::default();
    for seed in first..first + FLOORS {
        let mut dice = Dice(seed);
        let floor = floor(&mut dice);
        walk_on(&format!("{kind}-{seed}"), &floor, &mut dice, &mut tally);
    }
    println!("{kind}: {tally:?}");
    assert!(tally.reachable > 200 && tally.unreachable > 20, "{tally:?}");
    assert_eq!(tally.arrived, tally.reachable);
    assert!(tally.roundabout * 100 <= tally.arrived, "{tally:?}");
    assert!(
        tally.ended_near * 100 >= tally.unreachable * 90,
        "{tally:?}"
    );
}

#[test]
fn furnished_rooms() {
    check("furnished", floors::furnished);
}

#[test]
fn narrow_passages() {
    check("passages", floors::passages);
}

#[test]
fn u_shapes() {
    check("traps", floors::traps);
}

#[test]
fn ragged_outlines() {
    check("ragged", floors::ragged);
}

#[test]
fn the_bundled_rooms() {
    let game = bundled::game("lamplighter").unwrap();
    check("lamplighter", |dice| {
        let room = ["quay", "cottage", "headland"][dice.0 as usize % 3];
        let file = game.get(&format!("art/{room}.svg")).unwrap();
        // The room's things have feet only where its script says what they are.
        let floor = ["<svg", "</svg", "id=\"walkable", "id=\"blocked"];
        let text = file.text().unwrap();
        text.lines()
            .filter(|line| floor.iter().any(|mark| line.contains(mark)))
            .collect()
    });
}
