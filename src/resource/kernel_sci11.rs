//! Where SCI1.1's kernel calls differ from the tables in [`super::kernel_call`]. `None` means that
//! those hold.

use super::kernel_call::{KernelCall, usages};
use super::kernel_usage::Usage;

pub(super) const fn usages(call: KernelCall) -> Option<&'static [Usage]> {
    use KernelCall::*;
    Some(match call {
        NewWindow => usages![
            "top left bottom right groundTop groundLeft groundBottom groundRight title style [priority] [pen] [paper]"
            "Opens a window, makes it the current port, and gives it. The second box is the ground to save, or all zeros for the window's own."
        ],
        GetTime => usages![
            "[kind]" "Gives the ticks since the start; with 1 the time as SCI0 does; with 2 and 3 the time and the date as DOS packs them."
        ],
        DoBresen => usages![
            "object" "Moves a mover's `client` one step, and undoes that if `cantBeHere` says so. At the goal it sends `moveDone`."
        ],
        SetCursor => usages![
            "shown" "Shows the mouse's cursor, or with 0 hides it.",
            "x y" "Moves it.",
            "view loop cel [hotX] [hotY]" "Makes a cel the cursor.",
            "left top right bottom ..." "Keeps it within a box.",
        ],
        _ => return None,
    })
}

pub(super) const fn functions(call: KernelCall) -> Option<&'static [Usage]> {
    use KernelCall::*;
    Some(match call {
        DoSound => usages![],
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
