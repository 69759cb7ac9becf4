//! The selectors that the kernel uses. A game numbers them as it likes.

/// Displays as its name in scripts. Properties among the first 64 are the quickest to reach.
#[derive(
    Debug, Clone, Copy, PartialEq, Eq, strum::EnumCount, strum::EnumString, strum::Display,
)]
#[strum(serialize_all = "camelCase")]
#[repr(u8)]
pub enum Selector {
    // Things on screen.
    X,
    Y,
    Z,
    View,
    Loop,
    Cel,
    Priority,
    Signal,
    UnderBits,
    NsTop,
    NsLeft,
    NsBottom,
    NsRight,
    LsTop,
    LsLeft,
    LsBottom,
    LsRight,
    BrTop,
    BrLeft,
    BrBottom,
    BrRight,
    IllegalBits,
    ScaleSignal,
    ScaleX,
    ScaleY,
    MaxScale,
    VanishingY,
    Doit,
    Delete,

    // Motion.
    Client,
    XStep,
    YStep,
    MoveSpeed,
    CanBeHere,
    CantBeHere,
    XLast,
    YLast,
    Mover,
    Looper,
    Heading,
    IsBlocked,
    Dx,
    Dy,
    #[strum(serialize = "b-moveCnt")]
    MoveCount,
    #[strum(serialize = "b-i1")]
    I1,
    #[strum(serialize = "b-i2")]
    I2,
    #[strum(serialize = "b-di")]
    Di,
    #[strum(serialize = "b-xAxis")]
    XAxis,
    #[strum(serialize = "b-incr")]
    Incr,

    // Events and the parser.
    Type,
    Message,
    Modifiers,
    Claimed,
    WordFail,
    SyntaxFail,
    Elements,
    Number,

    // Controls.
    State,
    Text,
    Font,
    Mode,
    Max,
    Cursor,
    TopString,

    // Sounds.
    Handle,
    NodePtr,
    Vol,
    Pri,
    Flags,
    DataInc,
    Min,
    Sec,
    Frame,
    SyncCue,
    SyncTime,

    // Polygons and collections.
    Points,
    Size,

    /// Sent to a mover that has arrived.
    MoveDone,

    // The game object.
    Play,
    NewRoom,
    Replay,
}

impl Selector {
    pub const NOW_SEEN: Edges = [Self::NsLeft, Self::NsTop, Self::NsRight, Self::NsBottom];
    pub const LAST_SEEN: Edges = [Self::LsLeft, Self::LsTop, Self::LsRight, Self::LsBottom];
    pub const BASE: Edges = [Self::BrLeft, Self::BrTop, Self::BrRight, Self::BrBottom];

    /// What collision depends on. The heap notes each object in which one of these is written.
    pub(super) const WATCHED: [Self; 5] = [
        Self::Signal,
        Self::BrTop,
        Self::BrLeft,
        Self::BrBottom,
        Self::BrRight,
    ];

    #[inline(always)]
    pub(super) fn is_watched(self) -> bool {
        let [signal, top, left, bottom, right] = Self::WATCHED;
        self == signal || self == top || self == left || self == bottom || self == right
    }
}

/// The properties in which objects keep a rectangle: left, top, right and bottom.
pub type Edges = [Selector; 4];
