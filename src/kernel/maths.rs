//! Angles and distances. Angles are in degrees.

use crate::animate::motion;
use crate::resource::Edition;
use crate::vm::{Call, Outcome, Reply, Slip};

/// Cuts off the fraction, and wraps like any other script number.
fn whole(number: f64) -> i16 {
    number as i32 as i16
}

fn radians(degrees: i16) -> f64 {
    f64::from(degrees) * std::f64::consts::PI / 180.0
}

pub(super) fn get_angle(call: &Call<'_>) -> Outcome {
    let (from, to) = ([call.int(0), call.int(1)], [call.int(2), call.int(3)]);
    Reply::value(match call.heap.program().edition() {
        Edition::Early | Edition::Late => motion::heading(from, to),
        Edition::Sci11 => motion::finer_heading(from, to),
    })
}

/// `(GetDistance x1 y1 x2 y2)`. ScummVM takes a sixth argument, not the fifth, for the room's tilt.
pub(super) fn get_distance(call: &Call<'_>) -> Outcome {
    let [across, down] =
        [0, 1].map(|axis| f64::from(call.int(axis)) - f64::from(call.int(axis + 2)));
    let down = (down / radians(call.int(5)).cos()).trunc();
    Reply::value(whole(
        ((across * across + down * down) as f32).sqrt().into(),
    ))
}

/// `(SinMult angle number)` and its twin.
pub(super) fn multiply(call: &Call<'_>, ratio: fn(f64) -> f64) -> Outcome {
    Reply::value(whole(f64::from(call.int(1)) * ratio(radians(call.int(0)))))
}

pub(super) fn divide(call: &Call<'_>, ratio: fn(f64) -> f64) -> Outcome {
    let divisor = ratio(radians(call.int(0)));
    if divisor.abs() < 0.0001 {
        return Err(Slip::DivisionByZero.into());
    }
    Reply::value(whole(f64::from(call.int(1)) / divisor))
}
