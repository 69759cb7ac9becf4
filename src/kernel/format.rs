//! Format: `%d %u %x %c %s`, each with an optional width.

use super::strings::next_text;
use crate::vm::{Call, Outcome, Reply};

/// More than any buffer can hold.
const WIDEST: usize = 0x8000;
/// No pointer reaches further.
const LONGEST: usize = 0x10000;

/// What stands between the `%` and the letter.
struct Field {
    /// `-` aligns left, `=` centres a string and `0` pads a number with zeros.
    flag: Option<u8>,
    width: usize,
}

impl Field {
    fn read(rest: &mut &[u8]) -> Self {
        let flag = rest.first().copied().filter(|flag| b"-=0".contains(flag));
        *rest = &rest[usize::from(flag.is_some())..];
        let mut width = 0;
        while let [digit @ b'0'..=b'9', tail @ ..] = *rest {
            (width, *rest) = (WIDEST.min(10 * width + usize::from(digit - b'0')), tail);
        }
        Self { flag, width }
    }

    fn write(&self, out: &mut Vec<u8>, letter: u8, text: &[u8]) {
        let spare = self.width.saturating_sub(text.len());
        let (before, filler) = match (self.flag, letter) {
            (Some(b'-'), _) => (0, b' '),
            (Some(b'='), b's') => (spare / 2, b' '),
            (Some(b'0'), b'd' | b'u' | b'x') => (spare, b'0'),
            _ => (spare, b' '),
        };
        out.extend(std::iter::repeat_n(filler, before));
        out.extend(text);
        out.extend(std::iter::repeat_n(b' ', spare - before));
    }
}

/// `(Format buffer text arguments...)`: the buffer.
pub(super) fn format(call: &mut Call<'_>) -> Outcome {
    let (buffer, mut position) = (call.pointer(0)?, 1);
    let template = next_text(call, &mut position)?;
    let (mut rest, mut out) = (template.as_slice(), Vec::new());
    while out.len() <= LONGEST
        && let Some(&character) = rest.split_off_first()
    {
        if character != b'%' {
            out.push(character);
            continue;
        }
        let field = Field::read(&mut rest);
        let Some(&letter) = rest.split_off_first() else {
            break;
        };
        let mut number = || {
            position += 1;
            call.int(position - 1)
        };
        let text = match letter {
            b'd' => number().to_string().into_bytes(),
            b'u' => (number() as u16).to_string().into_bytes(),
            b'x' => format!("{:x}", number()).into_bytes(),
            b'c' => Some(number() as u8)
                .filter(|&character| character != 0)
                .into_iter()
                .collect(),
            b's' => next_text(call, &mut position)?,
            b'%' => vec![b'%'],
            other => vec![b'%', other],
        };
        field.write(&mut out, letter, &text);
    }
    call.heap.write_string(buffer, &out)?;
    Reply::value(buffer)
}
