//! Which SCI a game was made for: the profile that settles all that differs between them.

use super::{ResourceType, Resources, script};

/// Settled once, from the form of script 0.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash)]
pub enum Edition {
    /// The SCI0 of 1988.
    Early,
    /// The SCI0 of 1989, which is the `sci0` target.
    #[default]
    Late,
    /// SCI1.1, which is the `sci11` target.
    Sci11,
}

impl Edition {
    /// Its name in `game.toml`.
    pub const fn target(self) -> &'static str {
        match self {
            Self::Early | Self::Late => "sci0",
            Self::Sci11 => "sci11",
        }
    }

    pub fn of(resources: &Resources) -> Self {
        let main = resources.get(ResourceType::Script.id(0));
        let fits = |edition| {
            main.as_ref()
                .is_ok_and(|bytes| script::has_form(bytes, edition))
        };
        if resources.contains(ResourceType::Heap.id(0)) {
            Self::Sci11
        } else if !fits(Self::Late) && fits(Self::Early) {
            Self::Early
        } else {
            Self::Late
        }
    }
}
