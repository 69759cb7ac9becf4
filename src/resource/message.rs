//! A message resource: what is said, filed by noun, verb, condition and place in a sequence.

use serde::{Deserialize, Serialize};

use super::{FormatError, Reader, push_u16};

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tuple {
    pub noun: u8,
    pub verb: u8,
    pub condition: u8,
    /// Counts from 1.
    pub sequence: u8,
}

impl Tuple {
    pub fn next(self) -> Self {
        let sequence = self.sequence.wrapping_add(1);
        Self { sequence, ..self }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Message<'a> {
    pub tuple: Tuple,
    pub talker: u8,
    /// As it is stored: see [`Self::shown`].
    pub text: &'a [u8],
    /// A sequence that is said in this one's place.
    pub reference: Option<Tuple>,
}

#[derive(Debug, Clone, Copy)]
pub struct Messages<'a> {
    bytes: &'a [u8],
    records: &'a [u8],
    record_size: usize,
}

/// A tuple, a talker and the offset of the text.
const COMMON_SIZE: usize = 7;
/// From version 4000 on, the noun, verb and condition of a reference follow, and a spare byte.
const REFERRING_SIZE: usize = 11;
const WRITTEN_VERSION: u32 = 4000;

impl<'a> Messages<'a> {
    pub fn read(bytes: &'a [u8]) -> Result<Self, FormatError> {
        let mut header = Reader::new(bytes);
        let (spare, record_size) = match header.u32()? {
            3000..4000 => (2, 10),
            4000..6000 => (4, REFERRING_SIZE),
            _ => return Err(Reader::new(bytes).invalid("a version that SCI1.1 does not have")),
        };
        header.take(spare)?;
        let count = usize::from(header.u16()?);
        Ok(Self {
            bytes,
            records: header.take(count * record_size)?,
            record_size,
        })
    }

    pub fn find(self, tuple: Tuple) -> Option<Message<'a>> {
        let key = [tuple.noun, tuple.verb, tuple.condition, tuple.sequence];
        let mut records = self.records.chunks_exact(self.record_size);
        let (&[.., talker, low, high], rest) = (records.find(|record| record.starts_with(&key)))?
            .split_first_chunk::<COMMON_SIZE>()?;
        let text = self.bytes.get(u16::from_le_bytes([low, high]).into()..)?;
        let reference = match *rest {
            [noun, verb, condition, _] if [noun, verb, condition] != [0; 3] => Some(Tuple {
                noun,
                verb,
                condition,
                sequence: 1,
            }),
            _ => None,
        };
        Some(Message {
            tuple,
            talker,
            text: text.split(|&byte| byte == 0).next()?,
            reference,
        })
    }
}

pub fn write(messages: &[Message<'_>]) -> Result<Vec<u8>, FormatError> {
    let mut out = super::writer::Writer::default();
    out.bytes(&WRITTEN_VERSION.to_le_bytes());
    out.bytes(&[0; 4]);
    out.u16(messages.len() as u16);
    let mut text_offset = out.position() + REFERRING_SIZE * messages.len();
    for message in messages {
        let (own, other) = (message.tuple, message.reference.unwrap_or_default());
        let mut record = vec![
            own.noun,
            own.verb,
            own.condition,
            own.sequence,
            message.talker,
        ];
        push_u16(&mut record, text_offset as u16);
        record.extend([other.noun, other.verb, other.condition, 0]);
        out.bytes(&record);
        text_offset += message.text.len() + 1;
    }
    for message in messages {
        out.bytes(message.text);
        out.u8(0);
    }
    out.finish()
}

impl Message<'_> {
    /// The text with its escapes read, and without the directions to a voice actor: `(SIGHS)`.
    pub fn shown(&self) -> Vec<u8> {
        let (mut shown, mut rest) = (Vec::new(), self.text);
        // What was left after the last search that failed. Any that starts sooner fails too.
        let mut unsearched = usize::MAX;
        while let Some((&first, tail)) = rest.split_first() {
            let (character, after) = match (first, tail) {
                (b'\\', &[high, low, ref after @ ..])
                    if let (Some(high), Some(low)) = (escape_digit(high), escape_digit(low)) =>
                {
                    (Some(high.wrapping_mul(16).wrapping_add(low)), after)
                }
                (b'\\', &[escaped, ref after @ ..]) => (Some(escaped), after),
                (b'(', _) if tail.len() < unsearched => match after_direction(tail) {
                    Ok(after) => (None, after),
                    Err(left) => {
                        unsearched = left;
                        (Some(first), tail)
                    }
                },
                _ => (Some(first), tail),
            };
            shown.extend(character);
            rest = after;
        }
        shown
    }
}

/// Hexadecimal, except that SCI counts A as 11, and games are written to suit.
fn escape_digit(digit: u8) -> Option<u8> {
    let value = char::from(digit).to_digit(16)? as u8;
    Some(value + u8::from(value > 9))
}

/// A direction has no small letter and no digit, and takes the space after it along.
/// If this is none, the error is how much of the text was not looked at.
fn after_direction(text: &[u8]) -> Result<&[u8], usize> {
    let ends = |byte: &u8| *byte == b')' || byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let end = &text[text.iter().position(ends).unwrap_or(text.len())..];
    let after = end.strip_prefix(b")").ok_or(end.len())?;
    let spaces = after.iter().take_while(|byte| b" \r\n".contains(byte));
    Ok(&after[spaces.count()..])
}
