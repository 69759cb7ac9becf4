//! How much the compiler accepts. `docs/language.md` lists these for authors.

/// The size of one source file.
pub const SOURCE_BYTES: usize = 8 << 20;

/// Brackets within brackets, defines included. Every later stage recurses this deep.
pub const NESTING: usize = 200;

/// Forms that defines may add to a program. Ten defines that each use the next ten times
/// would otherwise fill the memory.
pub const EXPANDED_FORMS: usize = 1_000_000;

/// The bytes of one text, as in Sierra's compiler.
pub const TEXT_BYTES: usize = 2000;

/// The classes above one object.
pub const ANCESTORS: usize = 100;

/// The words that one call or send pushes: the instruction has a byte for their size in bytes.
pub const FRAME_WORDS: usize = 127;

/// The words of one routine's temporaries. ScummVM's whole stack has 4,096.
pub const TEMPORARY_WORDS: usize = 4000;

/// The words of one script's variables, which must fit in its resource.
pub const VARIABLE_WORDS: usize = 32_000;

/// Of one object. Each is held against all the others.
pub const HANDLERS: usize = 1000;

/// The highest number in a `public` form.
pub const EXPORT: usize = 4095;

/// Errors in one run, and as many warnings.
pub const DIAGNOSTICS: usize = 100;
