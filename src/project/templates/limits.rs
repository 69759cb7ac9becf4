//! What docs/templates.md promises to accept.

/// The XML reader compares each attribute of an element with all the others.
pub const FILE_KIB: usize = 128;
pub const DEPTH: usize = 32;
pub const ROWS: usize = 500;
pub const TEMPLATES: usize = 5_000;
pub const ANCESTORS: usize = 100;
/// Every template has a slot for each.
pub const OWN_FIELDS: usize = 250;
/// So that a range's width fits in a script's number.
pub const RANGE_END: i16 = 16_000;
pub const TEXT_CHARACTERS: usize = 2_000;
/// Of the fields of all templates, with a copy in each that inherits one.
pub const FIELDS_MIB: usize = 8;
pub const ARGUMENTS: usize = 100;
pub const PROBLEMS: usize = 100;
