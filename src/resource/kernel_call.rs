//! The kernel calls, SCI0's and then those that SCI1.1 adds, with what each takes and gives.
//!
//! The compiler's checks, an editor's help and `docs/kernel-calls.md` all come from these tables.

use std::ops::RangeInclusive;

use strum::IntoEnumIterator;

use super::kernel_usage::Usage;
use super::{Edition, kernel_sci11};

macro_rules! usages {
    ($($parameters:literal $meaning:literal),* $(,)?) => {
        &[$(Usage { parameters: $parameters, meaning: $meaning }),*]
    };
}
pub(super) use usages;

macro_rules! kernel_calls {
    ($($name:ident [$($usages:tt)*])*) => {
        /// Displays as its name in scripts, and parses from it.
        #[derive(
            Debug, Clone, Copy, PartialEq, Eq, Hash,
            strum::FromRepr, strum::Display, strum::EnumString, strum::VariantNames, strum::EnumIter,
        )]
        #[repr(u8)]
        pub enum KernelCall {
            $($name,)*
        }

        impl KernelCall {
            /// The ways to call it. There is at least one.
            pub const fn usages(self, edition: Edition) -> &'static [Usage] {
                match (self, edition, kernel_sci11::usages(self)) {
                    (_, Edition::Sci11, Some(usages)) => usages,
                    $((Self::$name, ..) => usages![$($usages)*],)*
                }
            }

            /// How many arguments it takes, in one edition or another.
            pub fn arguments(self) -> RangeInclusive<u8> {
                match self {
                    $(Self::$name => const { Self::$name.widest_counts() },)*
                }
            }
        }
    };
}

impl KernelCall {
    /// `None` if the edition has no such call.
    pub const fn number(self, edition: Edition) -> Option<u16> {
        use KernelCall::*;
        /// SCI1.1 has FileIO for these, and the later numbers close up.
        const FILE_CALLS: u16 = 4;
        let place = self as u16;
        match (edition, self) {
            (_, CantBeHere) => CanBeHere.number(edition),
            (Edition::Sci11, FOpen | FPuts | FGets | FClose | DoAvoider) => None,
            (Edition::Sci11, Platform) => Some(DoAvoider as u16 - FILE_CALLS),
            (Edition::Sci11, _) if place > FClose as u16 => Some(place - FILE_CALLS),
            _ if place <= Joystick as u16 => Some(place),
            _ => None,
        }
    }

    pub fn numbered(edition: Edition, number: u16) -> Option<Self> {
        Self::iter().find(|call| call.number(edition) == Some(number))
    }

    pub fn named(edition: Edition, name: &str) -> Option<Self> {
        (name.parse().ok()).filter(|call: &Self| call.number(edition).is_some())
    }

    /// SCI1.1 keeps their numbers, and has no parser behind them.
    pub const fn needs_parser(self) -> bool {
        matches!(self, Self::Parse | Self::Said | Self::SetSynonyms)
    }

    pub fn all(edition: Edition) -> impl Iterator<Item = Self> {
        Self::iter().filter(move |call| call.number(edition).is_some())
    }

    const fn widest_counts(self) -> RangeInclusive<u8> {
        let old = Usage::counts(self.usages(Edition::Late));
        let new = Usage::counts(self.usages(Edition::Sci11));
        let fewest = if *old.start() < *new.start() {
            old.start()
        } else {
            new.start()
        };
        let most = if *old.end() > *new.end() {
            old.end()
        } else {
            new.end()
        };
        *fewest..=*most
    }

    /// What a send from the kernel counts as: see [`Self::cost`].
    pub const SEND_COST: i32 = 8;

    /// Roughly how many of a script's jumps take as long, so that an endless loop
    /// is noticed as soon when it draws as when it counts.
    pub const fn cost(self) -> i32 {
        use KernelCall::*;
        match self {
            SaveGame | RestoreGame | CheckSaveGame | GetSaveFiles | RestartGame => 1 << 18,
            DrawPic | DeviceInfo | FOpen => 1 << 16,
            Show | AddToPic | NewWindow | DisposeWindow | Parse | FPuts | Graph | Display => {
                1 << 10
            }
            DrawCel | DrawControl | HiliteControl | EditControl | DrawStatus | DrawMenuBar => {
                1 << 10
            }
            // These can be very slow, so the clock must be looked at after a few of them.
            Animate | FileIO | Message | Sort | SetSynonyms | AddMenu => 1 << 10,
            TextSize | Format | StrCpy | StrCat | GetFarText | Said | ScriptID | FindKey
            | DeleteKey | OnControl => 1 << 6,
            _ => 8,
        }
    }
}

kernel_calls! {
    Load ["kind number ..." "Asks for a resource. Gives `TRUE`: every resource is at hand."]
    UnLoad ["kind value ..." "With `RESOURCE_MEMORY`, frees the saved ground that `value` is the handle of."]
    ScriptID ["value [export] ..." "Loads script `value`, and gives its export, by default 0. Given an object, gives that."]
    DisposeScript ["value [result] ..." "Unloads script `value`, and gives `result`."]
    Clone ["object ..." "Gives a copy of the object."]
    DisposeClone ["object" "Frees a copy."]
    IsObject ["value" "Whether the value is an object."]
    RespondsTo ["value selector" "Whether the value is an object with that property or method."]
    DrawPic ["picture [style] [clear] [palette]" "Draws a picture, which the next Animate shows. With `clear` 0 it goes over the present one. Bit $4000 of `style` mirrors it."]
    Show ["plane" "Shows a whole plane, to debug it: 1 visual, 2 priority, 4 control."]
    PicNotValid ["[new]" "Gives whether a picture waits to be shown, and may set that."]
    Animate ["[list] [cycle]" "Draws the cast. If `cycle` is true, it first sends each member `doit`. With no list it only brings in a new picture."]
    SetNowSeen ["object [unused]" "Sets `nsLeft nsTop nsRight nsBottom` from the object's cel and position."]
    NumLoops ["object" "Gives the number of loops in the object's `view`."]
    NumCels ["object" "Gives the number of cels in the object's `loop`."]
    CelWide ["view loop [cel]" "Gives a cel's width."]
    CelHigh ["view loop [cel]" "Gives a cel's height."]
    DrawCel ["view loop cel left top [priority] [unused]" "Draws a cel in the current port."]
    AddToPic ["list" "Paints each member into the picture.",
        "view loop cel x y priority controlColour" "Paints one cel into the picture."]
    NewWindow ["top left bottom right title style [priority] [pen] [paper]" "Opens a window, makes it the current port, and gives it."]
    GetPort ["" "Gives the current port."]
    SetPort ["port" "Makes a port the current one.",
        "top left bottom right y x [resetBands]" "Gives the picture's port new bounds and a new origin."]
    DisposeWindow ["window [withoutCast]" "Closes a window. Unless `withoutCast` is true, the cast under it is drawn again."]
    DrawControl ["control" "Draws a button, text, edit field, icon or list, by its `type`."]
    HiliteControl ["control" "Inverts a control."]
    EditControl ["control event" "Hands a key to an edit field."]
    TextSize ["buffer text font [width] [unused]" "Puts the top, left, bottom and right of the text into the buffer's four words. A `width` of -1 keeps it on one line."]
    Display ["textOrNumbers ..." "Draws text in the current port, as the options after it say. Gives a handle, if it saved the ground."]
    GetEvent ["types event" "Fills in the event with the next key or click of those types. Gives whether there was one."]
    GlobalToLocal ["object" "Turns the object's `x` and `y` from the screen's into the current port's."]
    LocalToGlobal ["object" "Turns the object's `x` and `y` from the current port's into the screen's."]
    MapKeyToDir ["event" "Turns a key of the keypad into a direction event, and gives whether it did."]
    DrawMenuBar ["shown" "Draws the menus' titles, or with 0 a black bar."]
    MenuSelect ["event [unused]" "Lets the player choose from the menus. Gives the item, as menu × 256 + item, or 0."]
    AddMenu ["title text" "Adds a menu, whose items are separated by `:`."]
    DrawStatus ["text [pen] [paper]" "Draws the status line."]
    Parse ["text event" "Makes the text the sentence that Said tests. If it is none, the event is claimed and the game gets `wordFail:` or `syntaxFail:`."]
    Said ["pattern" "Whether the last sentence matches and is not claimed yet. A match claims it, unless the pattern ends in `>`."]
    SetSynonyms ["object" "Takes the `synonyms` of the script of each member of a collection."]
    HaveMouse ["" "Gives -1: there is always a mouse."]
    SetCursor ["cursor [visible] [x] [y] [unused]" "Picks the mouse's cursor, or hides it, and may move it."]
    FOpen ["name [mode]" "Opens a file in the save folder: `FILE_APPEND`, `FILE_READ` (the default) or `FILE_CREATE`. Gives a handle, or -1."]
    FPuts ["handle text" "Writes to a file."]
    FGets ["buffer size handle" "Reads a line, without its end. Gives the buffer, or 0 at the end of the file."]
    FClose ["handle" "Closes a file."]
    SaveGame ["name number text [version]" "Saves the game under a number, with a description. Gives whether it did."]
    RestoreGame ["name number version" "Restores a save, and sends `replay` to the game. Returns only if it fails, giving `TRUE`."]
    RestartGame ["" "Starts the game afresh."]
    GameIsRestarting ["[keep]" "Gives 1 after a restart, 2 after a restore, and otherwise 0. With 0 it forgets that."]
    DoSound ["function ..." "Plays sounds, by function."]
    NewList ["" "Gives an empty list."]
    DisposeList ["list" "Lets go of a list."]
    NewNode ["value [key]" "Gives a node that holds the value. Its key is the value, unless one is given."]
    FirstNode ["list" "Gives the first node, or 0."]
    LastNode ["list" "Gives the last node, or 0."]
    EmptyList ["list" "Whether the list has no nodes."]
    NextNode ["node" "Gives the next node, or 0."]
    PrevNode ["node" "Gives the node before, or 0."]
    NodeValue ["node" "Gives the node's value."]
    AddAfter ["list node newNode [unused]" "Adds a node after another, or with 0 for that at the front."]
    AddToFront ["list node" "Adds a node at the front."]
    AddToEnd ["list node" "Adds a node at the end."]
    FindKey ["list key" "Gives the first node with that key, or 0."]
    DeleteKey ["list key" "Takes out the first node with that key, and gives whether there was one."]
    Random ["low [high] [unused]" "Gives a number from `low` to `high`, both included."]
    Abs ["number" "Gives the number without its sign."]
    Sqrt ["number" "Gives the square root of the number without its sign, rounded down."]
    GetAngle ["x1 y1 x2 y2" "Gives the heading from the first point to the second, in degrees clockwise from up."]
    GetDistance ["x1 y1 [x2] [y2] [unused] [tilt]" "Gives the distance between two points."]
    Wait ["ticks" "Sleeps until that many ticks after the last Wait ended. Gives the ticks since then."]
    GetTime ["[ofDay]" "Gives the ticks since the start; or, if `ofDay` is true, hours × 4096 + minutes × 64 + seconds on a twelve-hour clock."]
    StrEnd ["text" "Gives the address of the text's closing zero."]
    StrCat ["buffer text" "Adds the text to that in the buffer, and gives the buffer."]
    StrCmp ["text otherText [most]" "Gives 0 if the texts are equal, and otherwise the difference of the first characters that differ."]
    StrLen ["text" "Gives the number of characters."]
    StrCpy ["buffer text [most]" "Copies the text, and gives the buffer. A negative `most` copies that many bytes, zeros and all."]
    Format ["buffer textOrNumbers ..." "Writes the text with `%d %u %x %c %s` replaced by the values after it, and gives the buffer. A width may follow `%`, after `-` (left), `=` (centre) or `0`."]
    GetFarText ["resource index buffer" "Copies an entry of a text resource, and gives the buffer."]
    ReadNumber ["text" "Gives the number that the text begins with: decimal, or hexadecimal after `$`."]
    BaseSetter ["object" "Sets `brLeft brTop brRight brBottom` from the object's cel, position and `yStep`."]
    DirLoop ["object heading" "Sets the object's `loop` to face a heading, unless its loop is fixed."]
    CanBeHere ["object [list]" "Whether the object's base is off its `illegalBits`, and off the bases of the list's members."]
    OnControl ["x y" "Gives a bit for the control colour at a point.",
        "plane x y" "The same, for any plane.",
        "left top right bottom" "Gives a bit for each control colour in a rectangle.",
        "plane left top right bottom" "The same, for any plane."]
    InitBresen ["object [factor]" "Works out a mover's steps, from its `client` to its `x` and `y`."]
    DoBresen ["object" "Moves a mover's `client` one step, and undoes that if `canBeHere` says no."]
    DoAvoider ["object [factor]" "Steers an avoider's `client` round what is in its way. Gives the heading of the step, or -1."]
    SetJump ["object dx dy gravity" "Sets a mover's `xStep` and `yStep` for a jump of that reach."]
    SetDebug ["..." "Does nothing: it is for Sierra's debugger."]
    InspectObj ["..." "Does nothing: it is for Sierra's debugger."]
    ShowSends ["..." "Does nothing: it is for Sierra's debugger."]
    ShowObjs ["..." "Does nothing: it is for Sierra's debugger."]
    ShowFree ["..." "Does nothing: it is for Sierra's debugger."]
    MemoryInfo ["what" "Gives 32,746, which is plenty; 2 less for the largest block, which is 0."]
    StackUsage ["..." "Does nothing: it is for Sierra's debugger."]
    Profiler ["..." "Does nothing: it is for Sierra's debugger."]
    GetMenu ["item attribute" "Gives an attribute of a menu item: see SetMenu."]
    SetMenu ["item ..." "Sets attributes of a menu item, which is menu × 256 + item."]
    GetSaveFiles ["name buffer numbersBuffer" "Lists the saves' descriptions, 36 bytes apart, and their numbers. Gives how many there are."]
    GetCWD ["buffer" "Writes `/`, and gives the buffer."]
    CheckFreeSpace ["value [unused]" "Gives `TRUE`."]
    ValidPath ["value" "Gives `TRUE`."]
    CoordPri ["y" "Gives the priority of a row.",
        "1 priority" "Gives the first row that has a priority."]
    StrAt ["text index [character]" "Gives the character at an index, and may replace it."]
    DeviceInfo ["value [first] [second] [third]" "Answers a save dialog's questions about disks, by function."]
    GetSaveDir ["[unused]" "Gives the text that stands for the save folder."]
    CheckSaveGame ["name number [version]" "Whether a save can be restored."]
    ShakeScreen ["[count] [directions]" "Shakes the screen: 1 down, 2 sideways, 3 both."]
    FlushResources ["room" "Does nothing: every resource is at hand."]
    SinMult ["angle number" "Gives the number times the sine of an angle in degrees."]
    CosMult ["angle number" "Gives the number times the cosine."]
    SinDiv ["angle number" "Gives the number divided by the sine."]
    CosDiv ["angle number" "Gives the number divided by the cosine."]
    Graph ["function ..." "Draws in the current port, by function."]
    Joystick ["function ..." "Gives 0: there is no joystick."]

    ShiftScreen ["..." "Does nothing: no game uses it."]
    Palette ["function ..." "Changes the colours, by function."]
    MemorySegment ["function buffer [size]" "With function 0, keeps up to 256 bytes through a restart or a restore. With 1, fetches them."]
    PalVary ["function ..." "Fades slowly to another palette, by function."]
    Memory ["function ..." "Makes, copies and reads blocks of memory, by function."]
    ListOps ["..." "Does nothing: no game uses it."]
    FileIO ["function ..." "Uses the files in the save folder, by function."]
    DoAudio ["function ..." "Plays digital audio, by function."]
    DoSync ["function ..." "Follows the lip movements of digital audio."]
    AvoidPath ["x y ..." "Finds a way among polygons."]
    Sort ["object first second" "Fills the collection `first` with the members of `object`, in rising order of what `doit:` of `second` gives for each."]
    ATan ["..." "Does nothing: no game uses it."]
    Lock ["kind number [locked]" "Does nothing: every resource is at hand."]
    StrSplit ["buffer text value" "Copies the text in the player's language, and gives the buffer."]
    Message ["function ..." "Reads message resources, by function."]
    IsItSkip ["view loop cel y x" "Whether a pixel of a cel is clear."]
    MergePoly ["value list size" "Joins a polygon to those in the list that it crosses."]
    ResCheck ["kind number [noun] [verb] [condition] [sequence]" "Whether the game has a resource."]
    AssertPalette ["palette" "Sets the colours of a palette resource."]
    TextColors ["..." "Sets the colours that the codes `|c0|`, `|c1|` and so on stand for."]
    TextFonts ["..." "Sets the fonts that the codes `|f0|`, `|f1|` and so on stand for."]
    Record ["..." "Does nothing: it is for Sierra's debugger."]
    PlayBack ["..." "Does nothing: it is for Sierra's debugger."]
    ShowMovie ["..." "Movies are absent: it says so, and the game goes on."]
    SetVideoMode ["mode" "Does nothing: it is for movies."]
    SetQuitStr ["text" "Does nothing: it is what DOS shows after the game."]
    DbugStr ["..." "Does nothing: it is for Sierra's debugger."]
    Platform ["..." "Says that this is DOS."]
    CantBeHere ["object [list]" "What CanBeHere is in a game with the selector `cantBeHere`. Gives the `illegalBits` or the member that the object's base is on, or 0."]
}

impl KernelCall {
    /// What it does for each first argument, if that picks a function.
    pub const fn functions(self, edition: Edition) -> &'static [Usage] {
        if let (Edition::Sci11, Some(functions)) = (edition, kernel_sci11::functions(self)) {
            return functions;
        }
        match self {
            Self::DoSound => usages![
                "0 object" "Init: opens the sound resource `number`.",
                "1 object" "Play: plays it from the start.",
                "2 ..." "Next: does nothing.",
                "3 object" "Dispose: stops and forgets it.",
                "4 [on]" "SetSound: turns all sound on or off. Gives whether it was on.",
                "5 object" "Stop: stops it.",
                "6 value" "Pause: with a true value, pauses what is playing. With 0, starts the first in line, and gives whether it did.",
                "7 ..." "Resume: does nothing.",
                "8 [volume]" "Volume: sets the volume, from 0 to 15. Gives the one before.",
                "9 object" "Update: reads `loop` and `priority` again.",
                "10 object" "Fade: fades it out and stops it.",
                "11" "CheckDriver: gives 9, the number of voices.",
                "12" "StopAll: does nothing.",
            ],
            Self::Graph => usages![
                "2" "Gives the number of colours: 16, or 256 in SCI1.1.",
                "4 y1 x1 y2 x2 colour [priority] [controlColour]" "Draws a line. -1 leaves the priority or control plane alone.",
                "7 top left bottom right [planes]" "Saves a box, and gives a handle.",
                "8 handle" "Restores a saved box.",
                "9 top left bottom right" "Fills a box with the port's background colour.",
                "10 top left bottom right" "Fills a box with the port's pen colour.",
                "11 top left bottom right planes colour [priority] [controlColour]" "`GRAPH_FILL_BOX`: fills a box in the planes.",
                "12 top left bottom right" "Shows a box.",
                "13 top left bottom right" "`GRAPH_REDRAW_BOX`: shows a box, with the cast.",
                "14 top bottom" "Spreads the priority bands evenly between two rows.",
            ],
            Self::DeviceInfo => usages![
                "0 value buffer" "Writes `/` for the drive of a path.",
                "1 buffer" "Writes `/` for the current drive.",
                "2 text otherText" "Whether two paths are equal.",
                "3 value" "Gives 0: the drive is no floppy.",
                "4" "Does nothing.",
                "5" "Gives 0.",
                "6 [name]" "Gives `TRUE`: the disk with the saves is in its drive.",
                "7 buffer" "Writes a harmless name for the catalogue of saves.",
                "8 buffer name number" "Deletes a save, and writes a harmless name for its file.",
            ],
            _ => &[],
        }
    }

    /// What may follow its first argument, in any number and order.
    pub const fn options(self) -> &'static [Usage] {
        match self {
            Self::Display => usages![
                "100 x y" "Where the text starts.",
                "101 alignment" "`ALIGN_LEFT`, `ALIGN_CENTRE` or `ALIGN_RIGHT`.",
                "102 colour" "Its colour.",
                "103 colour" "The colour behind it, or -1 for none.",
                "104 greyed" "Whether it is greyed.",
                "105 font" "Its font.",
                "106 width" "The width at which it wraps.",
                "107" "Saves the ground under it.",
                "108 handle" "Restores saved ground, and draws nothing.",
                "121" "Draws it without showing it.",
            ],
            Self::SetMenu => usages![
                "109 pattern" "The Said pattern that chooses the item.",
                "110 text" "Its text.",
                "111 key" "Its key.",
                "112 enabled" "Whether it can be chosen.",
                "113 tag" "A number of the game's own.",
            ],
            _ => &[],
        }
    }
}
