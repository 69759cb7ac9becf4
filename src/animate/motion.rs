//! Walking in a straight line, facing the way one walks, and jumping.

use crate::resource::Edition;

/// An x and a y.
pub type Pair = [i16; 2];

/// Bresenham's line, with strides longer than a pixel. A mover keeps it in its properties.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct Line {
    /// What every step adds.
    pub stride: Pair,
    /// The way is longer in x than in y.
    pub along_x: bool,
    /// What some steps add as well, on the shorter axis.
    pub nudge: i16,
    /// A step is nudged when this is not negative.
    pub error: i16,
    /// What a step adds to the error, without a nudge and with one.
    pub error_steps: [i16; 2],
}

impl Line {
    /// `steps` is how far the walker may go in a cycle on each axis.
    pub fn new(way: Pair, steps: Pair) -> Self {
        let ([way_x, way_y], [mut x_step, y_step]) = (way.map(i32::from), steps.map(i32::from));
        if way_x.abs() < way_y.abs() {
            let mut line = Self::along(way_y, way_x, y_step);
            line.stride.reverse();
            return line;
        }
        // On a slope, a full stride in x might climb more than a step in y.
        loop {
            let line = Self {
                along_x: true,
                ..Self::along(way_x, way_y, x_step)
            };
            let climb = i32::from(line.stride[1]) + i32::from(line.nudge);
            if x_step <= y_step.max(0) || climb.abs() <= y_step {
                return line;
            }
            x_step -= 1;
        }
    }

    /// The stride comes out with the longer axis first.
    fn along(long: i32, short: i32, step: i32) -> Self {
        let sign = |length: i32| if length < 0 { -1 } else { 1 };
        let across = (step * short.abs()).checked_div(long.abs()).unwrap_or(0);
        let leftover = 2 * (step * short.abs() - across * long.abs());
        Self {
            stride: [step * sign(long), across * sign(short)].map(|length| length as i16),
            along_x: false,
            nudge: sign(short) as i16,
            error: (leftover - long.abs()) as i16,
            error_steps: [leftover, leftover - 2 * long.abs()].map(|step| step as i16),
        }
    }

    /// Where the next step from `from` ends. Within a stride of the goal, it ends there; in SCI1.1
    /// also from exactly a stride away.
    #[inline]
    pub fn step(&mut self, from: Pair, goal: Pair, edition: Edition) -> Pair {
        let (long, short) = if self.along_x { (0, 1) } else { (1, 0) };
        let reach = self.stride[long].unsigned_abs() + u16::from(edition == Edition::Sci11);
        if goal[long].abs_diff(from[long]) < reach {
            return goal;
        }
        let mut to = [0, 1].map(|axis| from[axis].wrapping_add(self.stride[axis]));
        let nudged = self.error >= 0;
        if nudged {
            to[short] = to[short].wrapping_add(self.nudge);
        }
        self.error = self
            .error
            .wrapping_add(self.error_steps[usize::from(nudged)]);
        to
    }
}

/// The loop that faces a heading: right, left, down or up. A view with fewer than
/// four loops keeps the one that it has when it turns up or down.
pub fn loop_for(heading: u16, loop_count: usize, edition: Edition) -> Option<i16> {
    // How far from straight up or down an actor starts to face sideways.
    let turn = match edition {
        Edition::Early => 30,
        Edition::Late | Edition::Sci11 => 45,
    };
    match heading {
        _ if (turn..=180 - turn).contains(&heading) => Some(0),
        _ if (180 + turn..=360 - turn).contains(&heading) => Some(1),
        _ if loop_count < 4 => None,
        90..270 => Some(2),
        _ => Some(3),
    }
}

/// Degrees clockwise from up. Like SCI0, it takes the share of x in the way for the angle,
/// in hundredths of a right angle, and then drops every tenth of those.
pub fn heading(from: Pair, to: Pair) -> u16 {
    let [across, down] = [0, 1].map(|axis| i32::from(to[axis]) - i32::from(from[axis]));
    let mut grads = (100 * across.abs())
        .checked_div(across.abs() + down.abs())
        .unwrap_or(0);
    if down > 0 {
        grads = 200 - grads;
    }
    if across < 0 {
        grads = 400 - grads;
    }
    (grads - (grads + 9) / 10) as u16
}

/// Degrees clockwise from up, as SCI1.1 finds them: to within one.
pub fn finer_heading(from: Pair, to: Pair) -> u16 {
    let [mut across, down] = [0, 1].map(|axis| i32::from(to[axis]) - i32::from(from[axis]));
    let (mut up, mut degrees) = (-down, 0);
    if across < 0 {
        (across, up, degrees) = (-across, -up, 180);
    }
    if up < 0 {
        (across, up, degrees) = (-up, across, degrees + 90);
    }
    degrees += match across > up {
        true => 90 - shallow_angle(up, across),
        false => shallow_angle(across, up),
    };
    (degrees % 360) as u16
}

/// The angle of a slope of at most 1. It is taken to be straight between every fifth degree.
fn shallow_angle(rise: i32, run: i32) -> i32 {
    const ONE: i32 = 10_000;
    let tangent =
        |degrees: i32| (f64::from(degrees).to_radians().tan() * f64::from(ONE)).round() as i32;
    let rounded = |top: i32, bottom: i32| (top + bottom / 2).checked_div(bottom).unwrap_or(0);
    let slope = (ONE * rise).checked_div(run).unwrap_or(0);
    if slope < ONE / 10 {
        // A radian has about 57 degrees.
        return rounded(57 * rise, run);
    }
    let below = (5..40).step_by(5).find(|below| slope <= tangent(below + 5));
    let below = below.unwrap_or(40);
    below
        + rounded(
            5 * (slope - tangent(below)),
            tangent(below + 5) - tangent(below),
        )
}

/// One step in one of the eight directions. Any other heading goes nowhere.
pub fn step_towards(from: Pair, heading: i16, steps: Pair) -> Pair {
    const WAYS: [Pair; 8] = [
        [0, -1],
        [1, -1],
        [1, 0],
        [1, 1],
        [0, 1],
        [-1, 1],
        [-1, 0],
        [-1, -1],
    ];
    let way = (0..)
        .step_by(45)
        .zip(WAYS)
        .find_map(|(own, way)| (own == heading).then_some(way));
    [0, 1].map(|axis| {
        from[axis].wrapping_add(steps[axis].wrapping_mul(way.unwrap_or_default()[axis]))
    })
}

/// The speeds at which to leave the ground, so that `gravity` brings a jump down `way` further on.
pub fn launch(way: Pair, gravity: i16) -> Pair {
    let (across, down, gravity) = (
        i32::from(way[0]).abs(),
        i32::from(way[1]),
        f64::from(gravity),
    );
    // The rise for each pixel across: steep enough that the goal is met on the way down.
    let slope = match across {
        0 => 1,
        _ if -down > across => -2 * down / across,
        _ => ((across * 3 / 2 - down) / across).max(1),
    };
    let fall = f64::from(slope * across + down);
    let x_speed = if fall > 0.0 {
        (f64::from(across) * (gravity / (2.0 * fall)).sqrt()) as f32 as i32
    } else {
        0
    };
    let y_speed = match x_speed {
        0 if down < 0 => (gravity * f64::from(-2 * down)).sqrt() as i32 + 1,
        _ => slope.wrapping_mul(x_speed),
    };
    [
        (x_speed * i32::from(way[0].signum())) as i16,
        y_speed.wrapping_neg() as i16,
    ]
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #[test]
        fn every_walk_reaches_its_goal(x in -320..320_i16, y in -200..200_i16, x_step in 1..9_i16, y_step in 1..7_i16) {
            let mut line = Line::new([x, y], [x_step, y_step]);
            let mut walk = std::iter::successors(Some([0, 0]), |&at| Some(line.step(at, [x, y], Edition::Late)));
            prop_assert!(walk.by_ref().take(330).any(|at| at == [x, y]));
        }
    }

    #[test]
    fn headings_run_clockwise_from_up() {
        let ways = [[0, -5], [5, -5], [5, 0], [0, 5], [-5, 0], [0, 0]];
        assert_eq!(
            ways.map(|way| heading([0, 0], way)),
            [0, 45, 90, 180, 270, 0]
        );
    }
}
