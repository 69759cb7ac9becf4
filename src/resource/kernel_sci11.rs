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
            "11 name otherText" "Renames a file.",
        ],
        _ => return None,
    })
}
