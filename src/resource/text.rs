//! Text resources: strings, each ended by a zero byte.

use oem_cp::code_table::{DECODING_TABLE_CP437, ENCODING_TABLE_CP437};

use super::FormatError;

pub fn read_entry(bytes: &[u8], index: u16) -> Result<Vec<u8>, FormatError> {
    let entry = bytes.split_inclusive(|&byte| byte == 0).nth(index.into());
    let entry = entry.ok_or(FormatError::Invalid {
        what: "a text that is asked for is past the last",
        at: bytes.len(),
    })?;
    Ok(entry.strip_suffix(&[0]).unwrap_or(entry).to_vec())
}

/// A character that every font built here draws as nothing.
pub const JOINER: u8 = 0x7F;

/// ScummVM takes such a pair for the start of a translation, and draws only what comes before.
fn is_language_mark(first: u8, second: u8) -> bool {
    b"#%".contains(&first) && b"FGIJPSj".contains(&second)
}

/// All that comes before any translation.
pub fn first_language(bytes: &[u8]) -> &[u8] {
    let mark = (bytes.windows(2)).position(|pair| is_language_mark(pair[0], pair[1]));
    &bytes[..mark.unwrap_or(bytes.len())]
}

/// Parts each pair that would cut the text short.
pub fn kept_whole(bytes: &[u8]) -> Vec<u8> {
    let pieces = bytes.chunk_by(|&first, &second| !is_language_mark(first, second));
    Vec::from_iter(pieces).join(&JOINER)
}

/// SCI's text is in the PC's code page, 437.
pub fn decode(bytes: &[u8]) -> String {
    match str::from_utf8(bytes) {
        Ok(text) if text.is_ascii() => text.replace(char::from(JOINER), ""),
        _ => oem_cp::decode_string_complete_table(bytes, &DECODING_TABLE_CP437)
            .replace(char::from(JOINER), ""),
    }
}

/// `None` if the code page lacks the character.
pub fn encode(character: char) -> Option<u8> {
    oem_cp::encode_char_checked(character, &ENCODING_TABLE_CP437)
}

/// What stands for a typographic sign. Editors put those in by themselves, and SCI has only the
/// plain ones.
pub fn plain_sign(character: char) -> Option<&'static [u8]> {
    Some(match character {
        '‘' | '’' | '‚' | 'ʼ' => b"'",
        '“' | '”' | '„' => b"\"",
        '‐' | '‑' | '–' | '—' | '−' => b"-",
        '…' => b"...",
        _ => return None,
    })
}
