//! Strings, in scripts, in variables and in text resources.

use crate::resource::{ResourceType, text};
use crate::vm::{Call, Cause, Outcome, Reply, Slip, Value};

/// The text at `*position`: a string, or the two numbers of an entry in a text resource.
/// Moves `position` past it.
pub(super) fn next_text(call: &Call<'_>, position: &mut usize) -> Result<Vec<u8>, Cause> {
    let first = *position;
    if !call.value(first).is_integer() {
        *position += 1;
        return Ok(call.string(first)?);
    }
    *position += 2;
    let id = ResourceType::Text.id(call.unsigned(first));
    Ok(call.heap.program().resources().read(id, |bytes| {
        text::read_entry(bytes, call.unsigned(first + 1))
    })?)
}

/// `(GetFarText resource index buffer)`.
pub(super) fn get_far_text(call: &mut Call<'_>) -> Outcome {
    let (text, buffer) = (next_text(call, &mut 0)?, call.pointer(2)?);
    call.heap.write_string(buffer, &text)?;
    Reply::value(buffer)
}

pub(super) fn end(call: &Call<'_>) -> Result<Value, Slip> {
    Ok(call.pointer(0)?.offset(call.string(0)?.len() as i32))
}

pub(super) fn concatenate(call: &mut Call<'_>) -> Outcome {
    let (end, tail) = (end(call)?, call.string(1)?);
    call.heap.write_string(end, &tail)?;
    Reply::value(call.value(0))
}

/// `(StrCmp left right [most])`: the difference of the first characters that differ.
pub(super) fn compare(call: &Call<'_>) -> Outcome {
    let most = call
        .optional(2)
        .map_or(usize::MAX, |most| (most as u16).into());
    let characters = |position| {
        call.string(position)
            .map(|text| text.into_iter().chain([0]).map(i16::from))
    };
    let mut differences = characters(0)?
        .zip(characters(1)?)
        .take(most)
        .map(|(left, right)| left - right);
    Reply::value(differences.find(|&difference| difference != 0).unwrap_or(0))
}

/// `(StrCpy to from [most])`. The closing zero counts towards `most`, and may be left out.
/// A negative count copies that many bytes, zeros and all.
pub(super) fn copy(call: &mut Call<'_>) -> Outcome {
    let to = call.pointer(0)?;
    let bytes: Vec<u8> = match call.optional(2) {
        Some(count @ ..0) => call
            .heap
            .bytes(call.pointer(1)?)?
            .take(count.unsigned_abs().into())
            .collect(),
        most => call
            .string(1)?
            .into_iter()
            .chain([0])
            .take(most.unwrap_or(i16::MAX) as usize)
            .collect(),
    };
    call.heap.write_bytes(to, bytes)?;
    Reply::value(to)
}

/// `(StrSplit buffer text separator)`: the buffer, with the first of the text's languages.
pub(super) fn split(call: &mut Call<'_>) -> Outcome {
    let (buffer, text) = (call.pointer(0)?, call.string(1)?);
    call.heap
        .write_string(buffer, text::first_language(&text))?;
    Reply::value(buffer)
}

/// `(StrAt string index [character])`: the character that was there.
pub(super) fn at(call: &mut Call<'_>) -> Outcome {
    let place = call.pointer(0)?.offset(call.unsigned(1).into());
    let old = call.heap.bytes(place)?.next().unwrap_or(0);
    if let Some(new) = call.optional(2) {
        call.heap.write_bytes(place, [new as u8])?;
    }
    Reply::value(u16::from(old))
}

/// Decimal, or hexadecimal after `$`, as far as the digits go.
pub(super) fn read_number(text: &[u8]) -> i16 {
    let (sign, radix, digits) = match text.trim_ascii_start() {
        [b'-', digits @ ..] => (-1, 10, digits),
        [b'$', digits @ ..] => (1, 16, digits),
        digits => (1, 10, digits),
    };
    let digits = digits
        .iter()
        .map_while(|&digit| char::from(digit).to_digit(radix));
    (digits.fold(0_u32, |number, digit| {
        number.wrapping_mul(radix).wrapping_add(digit)
    }) as i16)
        .wrapping_mul(sign)
}
