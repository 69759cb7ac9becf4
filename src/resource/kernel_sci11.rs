//! Where SCI1.1's kernel calls differ from the tables in [`super::kernel_call`]. `None` means that
//! those hold.

use super::kernel_call::{KernelCall, usages};
use super::kernel_usage::Usage;

pub(super) const fn usages(call: KernelCall) -> Option<&'static [Usage]> {
    use KernelCall::*;
    Some(match call {
        NewWindow => usages![
            "top left bottom right groundTop groundLeft groundBottom groundRight title style priority pen paper"
            "Opens a window, makes it the current port, and gives it. The second box is the ground to save, or all zeros for the window's own."
        ],
        GetTime => usages![
            "[kind]" "Gives the ticks since the start; with 1 the time as SCI0 does; with 2 and 3 the time and the date as DOS packs them."
        ],
        DoBresen => usages![
            "object" "Moves a mover's `client` one step, and undoes that if `cantBeHere` says so. At the goal it sends `moveDone`."
        ],
        AvoidPath => usages![
            "x y object" "Whether a point is in a polygon.",
            "x y toX toY value size [optimise]" "Finds a way among a list of polygons, and gives a block of points that ends with $7777.",
        ],
        SetCursor => usages![
            "shown" "Shows the mouse's cursor, or with 0 hides it.",
            "x y" "Moves it.",
            "view loop cel [hotX] [hotY]" "Makes a cel the cursor, which points with its origin. A hot spot stops ScummVM 2.7.",
            "top left bottom right" "Keeps it within a box of the screen. -2 alone frees it.",
            "power left top right bottom view loop cel pictureView colour" "Makes a cel a lens, whose pixels of one colour show a larger picture of a box. -1 alone frees it.",
        ],
        DrawCel => usages![
            "view loop cel left top [priority] [scaleX] [scaleY]" "Draws a cel in the current port. A scale is in 128ths, and cannot make it cover more."
        ],
        AssertPalette => usages!["view" "Sets the colours of a view's palette."],
        _ => return None,
    })
}

pub(super) const fn functions(call: KernelCall) -> Option<&'static [Usage]> {
    use KernelCall::*;
    Some(match call {
        DoSound => usages![
            "0 [volume]" "Sets the volume of all sound, from 0 to 15, and gives the one before.",
            "1 [on]" "Turns all sound on or off, and gives whether it was on.",
            "2" "Does nothing: a restored game's music goes on.",
            "3" "Gives the number of voices.",
            "4" "Gives TRUE: there is digital audio.",
            "5 on" "Does nothing.",
            "6 object" "Opens the sound `number`.",
            "7 object" "Stops and forgets it.",
            "8 object [bed]" "Plays it.",
            "9 object" "Stops it.",
            "10 value [on]" "Pauses a sound, or with 0 all of them, or lets it go on.",
            "11 object volume ticks step [value]" "Moves its volume a step every so many ticks. With a true value it then stops.",
            "12 object hold" "Loops it at the hold points of this number.",
            "13 ..." "Does nothing.",
            "14 object volume" "Sets its volume, from 0 to 127.",
            "15 object priority" "Sets its priority, or with -1 gives it the resource's.",
            "16 object loop" "Makes it loop with -1, or end after this time.",
            "17 object" "Brings its `signal`, `dataInc`, `vol` and time up to date.",
            "18 object channel status low [high]" "Sends it a MIDI event, or a control and its value.",
            "19 [mode]" "Gives 255: an AdLib has no reverb.",
            "20 object" "Reads its `loop`, `vol` and `priority` again.",
        ],
        DoAudio => usages![
            "1 number ..." "Gives the length of a recording in ticks. It takes what function 2 does.",
            "2 number [noun] [verb] [condition] [sequence]" "Plays a recording, or a message's speech, and gives its length in ticks.",
            "3" "Stops it.",
            "4" "Pauses it.",
            "5" "Lets it go on.",
            "6" "Gives how many ticks it has played, or -1 when it is over.",
            "7 rate" "Does nothing: each recording has its own rate.",
            "8 volume" "Sets the volume of speech, from 0 to 127.",
            "9 ..." "Gives TRUE: there is digital audio.",
            "10 function ..." "Uses a CD drive, which is empty.",
        ],
        DoSync => usages![
            "0 object number [noun] [verb] [condition] [sequence]" "Starts on a recording's lip movements. `syncCue` is -1 if it has none.",
            "1 object" "Puts the next in `syncTime` and `syncCue`.",
            "2" "Ends them.",
        ],
        Palette => usages![
            "1 palette [force]" "Sets the colours of a palette resource. Before the first picture it does so only if `force` is 2.",
            "2 from end flags" "Sets flags of the colours from `from` up to `end`. A colour with no flags is out of use.",
            "3 from end flags" "Clears flags.",
            "4 from end percent [unseen]" "Sets their intensity. Colours 0 and 255 keep theirs.",
            "5 red green blue" "Gives the nearest colour.",
            "6 from end ticks ..." "Cycles each range by one place, if so many ticks have passed since it last did. Positive `ticks` moves colours to lower indices.",
            "7" "Saves the colours, and gives a handle.",
            "8 handle" "Sets the saved colours. The handle stays good.",
        ],
        PalVary => usages![
            "0 palette ticks [stop] [stride]" "Starts to blend towards a palette resource, which is step 64, a stride every so many ticks. Gives 0 if a blend is on already.",
            "1 [ticks] [stop] [stride]" "Turns back. At step 0 the blend is over. Gives the step.",
            "2" "Gives the step, which is negative on the way back.",
            "3" "Ends the blend, and leaves the colours as they are.",
            "4 palette" "Changes those colours of the target that a palette has. Gives the step.",
            "5 ticks" "Changes the pace.",
            "6 paused" "Pauses the blend, or with 0 ends one pause.",
        ],
        FileIO => usages![
            "0 name [mode]" "Opens a file: `FILE_APPEND`, `FILE_READ` or `FILE_CREATE`. Gives a handle, or -1.",
            "1 handle" "Closes it.",
            "2 handle buffer size" "Reads bytes, and gives how many.",
            "3 handle buffer size" "Writes bytes, and gives how many.",
            "4 name" "Deletes a file.",
            "5 buffer size handle" "Reads a line, without its end. Gives the buffer, or 0 at the end of the file.",
            "6 handle text" "Writes text.",
            "7 handle offset from" "Moves to an offset from the start (0), the present place (1) or the end (2).",
            "8 name buffer attributes" "Finds the first file whose name fits a pattern.",
            "9 buffer" "Finds the next.",
            "10 name" "Whether a file exists.",
            "11 name otherText" "Renames a file. Gives 0, or -1 if it cannot.",
            "12 name otherText" "Copies a file, likewise.",
        ],
        Memory => usages![
            "1 size" "Gives a block of that many bytes and one more, all 0.",
            "2 size" "The same.",
            "3 value" "Lets go of a block.",
            "4 buffer text size" "Copies bytes.",
            "5 value" "Gives the word at an address.",
            "6 buffer value" "Sets the word at an address.",
        ],
        Message => usages![
            "0 module noun verb condition sequence [value]" "Copies a message to the buffer `value`, and gives its talker, or 0 if there is none.",
            "1 [value]" "The same for the next one. Without a buffer it only looks.",
            "2 module noun verb condition sequence" "Gives a message's size, with its closing zero.",
            "3 module noun verb condition sequence" "Gives the noun that a message refers to, or -1.",
            "4 module noun verb condition sequence" "Likewise the verb.",
            "5 module noun verb condition sequence" "Likewise the condition.",
            "6" "Keeps the place of the next message.",
            "7" "Goes back to the place that was kept last.",
            "8 buffer" "Writes the module, noun, verb, condition and sequence of the last message.",
        ],
        _ => return None,
    })
}
