//! How much a scene may hold. docs/scenes.md lists these.

pub const FILE_BYTES: usize = 1 << 20;
pub const FILES: usize = 500;
/// Of a scene with all that it loads.
pub const STEPS: usize = 30_000;
/// Of all scenes, with a file counted for each scene that loads it.
pub const ALL_STEPS: usize = 300_000;
/// The statements and their forms that are looked at to find the files of all scenes.
pub const SEARCH: usize = 5_000_000;
/// Of `if` and `function`.
pub const NESTING: usize = 100;
pub const ARGUMENT_LETTERS: usize = 1000;
/// Arguments of a command, parameters of a function, variables in an argument, tests in a
/// condition. A send takes 127 values.
pub const LIST: usize = 50;
pub const PROCEDURE_ARGUMENTS: usize = 4;
/// The forms that one statement takes for its variables' values.
pub const VARIANTS: usize = 256;
pub const ALL_VARIANTS: usize = 100_000;
/// Of places and lengths on the canvas, so that sums and differences fit 16 bits.
pub const LENGTH: i32 = 8000;
/// Of one part, with the steps between.
pub const SIZES: usize = 2000;
pub const IMAGE_PIXELS: usize = 1 << 26;
pub const CEL_PIXELS: usize = 1 << 25;
/// Two bytes of a literal tell so many apart.
pub const FOREIGN_CHARACTERS: usize = 18 * 128;
/// Of a glyph of the project's outline font: its lines and curves, and how far they may stray.
pub const GLYPH_STROKES: usize = 5000;
pub const GLYPH_EMS: f32 = 4.0;
/// Messages about one scene.
pub const PROBLEMS: usize = 100;
/// A script holds the table of a scene's art, and a word for each of its names.
pub const TABLE_WORDS: usize = 28_000;
