//! What a resource is called.

use std::fmt;

use serde::{Deserialize, Serialize};

/// The kinds of resource, numbered as in `resource.map`.
#[derive(
    Debug,
    Clone,
    Copy,
    PartialEq,
    Eq,
    PartialOrd,
    Ord,
    Hash,
    Serialize,
    Deserialize,
    strum::FromRepr,
    strum::Display,
    strum::EnumString,
)]
#[strum(serialize_all = "lowercase", ascii_case_insensitive)]
#[repr(u8)]
pub enum ResourceType {
    View,
    Pic,
    Script,
    Text,
    Sound,
    /// Names and source lines of the script with the same number. SCI keeps this
    /// type for blocks of memory, so no other interpreter looks for it in a volume.
    Debug,
    Vocab,
    Font,
    Cursor,
    Patch,
    Palette = 11,
    /// Digital audio.
    Audio = 13,
    /// Lip movements.
    Sync,
    Message,
    /// Where digital audio lies in its own volumes.
    Map,
    /// The objects, variables and strings of the SCI1.1 script with the same number.
    Heap,
}

impl ResourceType {
    /// The resource of this type with the given number.
    pub const fn id(self, number: u16) -> ResourceId {
        ResourceId { kind: self, number }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ResourceId {
    pub kind: ResourceType,
    pub number: u16,
}

impl ResourceId {
    /// An SCI0 map has eleven bits for the number.
    pub const MAX_NUMBER: u16 = 0x7FF;
}

impl fmt::Display for ResourceId {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{} {}", self.kind, self.number)
    }
}
