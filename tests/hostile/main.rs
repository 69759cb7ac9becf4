//! A downloaded game is untrusted.

#[cfg(unix)]
mod capped;
mod damage;
#[cfg(unix)]
mod disk;
#[cfg(unix)]
mod drawings;
mod fonts;
mod forgeries;
#[cfg(unix)]
mod limits;
#[cfg(unix)]
mod paths;
#[allow(dead_code)]
#[path = "../command_line/sandbox.rs"]
mod sandbox;
#[cfg(unix)]
mod scripts;
#[cfg(unix)]
mod sources;
mod targets;

use underbits::resource::{Resources, volume};

const ROOT: &str = env!("CARGO_MANIFEST_DIR");

/// Into the folder `game`.
#[cfg(unix)]
fn write_game(sandbox: &sandbox::Sandbox, resources: &Resources) {
    for (name, bytes) in volume::write(resources).unwrap().files() {
        sandbox.write(&format!("game/{name}"), bytes);
    }
}
