//! Cases that are checked against ScummVM: a script in a test's folder, built into a whole game.

use std::fs;
use std::path::{Path, PathBuf};

use underbits::project;
use underbits::resource::{Resources, volume};

/// The name of the test that includes this file, and so of its folder.
const TEST: &str = env!("CARGO_CRATE_NAME");

pub fn path(name: &str, extension: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR"))
        .join("tests")
        .join(TEST);
    folder.join(name).with_extension(extension)
}

pub fn text(name: &str, extension: &str) -> String {
    fs::read_to_string(path(name, extension)).unwrap()
}

/// Compiles the script with the folder's `common.sc` at its end.
pub fn compile(name: &str) -> Resources {
    let source = text(name, "sc") + &text("common", "sc");
    let game = project::lone_script("case.sc", &source).unwrap_or_else(|error| panic!("{error}"));
    game.resources
}

/// The game stays under `target/tmp`, where another interpreter can play it.
pub fn pack(resources: &Resources, name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(TEST).join(name);
    let packed = volume::write(resources).unwrap();
    fs::create_dir_all(&folder).unwrap();
    for (name, bytes) in packed.files() {
        fs::write(folder.join(name), bytes).unwrap();
    }
    folder
}

/// Makes a test of each name, which hands it to the caller's `check`.
macro_rules! cases {
    ($($name:ident),*) => {$(
        #[test]
        fn $name() {
            check(stringify!($name));
        }
    )*};
}
pub(crate) use cases;
