//! Music and effects, against what ScummVM 2.7.0 did with AdLib.

#[path = "../support/case.rs"]
mod case;
mod cues;
mod formats;
mod imported;
mod sci11;
mod sounds;
mod synthesis;
mod timbres;
mod wav;

use underbits::resource::Resources;

fn build(name: &str) -> Resources {
    let mut resources = case::compile(name);
    sounds::add_to(&mut resources);
    resources
}
