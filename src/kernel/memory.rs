//! Memory and MemorySegment.

use super::Devices;
use crate::vm::{Call, Heap, Kind, Outcome, Reply, Slip, Value};

const SEGMENT_SIZE: usize = 256;

#[derive(Clone, Copy, strum::FromRepr)]
#[repr(i16)]
enum Function {
    NeedBlock = 1,
    NewBlock,
    DisposeBlock,
    Copy,
    Peek,
    Poke,
}

/// Writes into variables or into a block alike.
pub(super) fn write_numbers(heap: &mut Heap, to: Value, numbers: &[u16]) -> Result<(), Slip> {
    heap.write_bytes(to, numbers.iter().flat_map(|number| number.to_le_bytes()))
}

/// `(Memory function ...)`.
pub(super) fn memory(call: &mut Call<'_>) -> Outcome {
    let (function, pointer) = (Function::from_repr(call.int(0)), call.value(1));
    match function.ok_or(Slip::Misuse("Memory has no such function"))? {
        // Games size a block by a string's length, and leave out its closing zero.
        Function::NeedBlock | Function::NewBlock => {
            let bytes = vec![0; usize::from(call.unsigned(1)) + 1];
            return Reply::value(call.heap.new_block(bytes)?);
        }
        Function::DisposeBlock => call.heap.dispose_block(pointer)?,
        Function::Copy => {
            let (from, count) = (call.pointer(2)?, call.unsigned(3).into());
            let bytes = Vec::from_iter(call.heap.bytes(from)?.take(count));
            call.heap.write_bytes(pointer, bytes)?;
        }
        // Games peek at address 0 when they have no block yet.
        Function::Peek if pointer.is_integer() => {}
        // Only a variable can hold a reference.
        Function::Peek if pointer.kind() == Kind::Address => {
            return Reply::value(call.heap.words(pointer)?[0]);
        }
        Function::Peek => {
            let mut bytes = call.heap.bytes(pointer)?;
            let (low, high) = bytes.next().zip(bytes.next()).ok_or(Slip::OutOfRange)?;
            return Reply::value(u16::from_le_bytes([low, high]));
        }
        Function::Poke if pointer.kind() == Kind::Address => {
            let word = call.value(2);
            call.heap.write_words(pointer, &[word])?;
        }
        Function::Poke => {
            let number = call.unsigned(2);
            write_numbers(call.heap, pointer, &[number])?;
        }
    }
    Ok(Reply::Nothing)
}

impl Devices {
    /// `(MemorySegment 0 buffer size)` keeps bytes, or with size 0 a string; `(MemorySegment 1 buffer)` fetches them.
    pub(super) fn memory_segment(&mut self, call: &mut Call<'_>) -> Outcome {
        let buffer = call.pointer(1)?;
        if call.int(0) == 0 {
            let size = match call.unsigned(2) {
                0 => call.string(1)?.len() + 1,
                size => size.into(),
            };
            self.segment = Vec::from_iter(call.heap.bytes(buffer)?.take(size.min(SEGMENT_SIZE)));
        } else {
            call.heap
                .write_bytes(buffer, self.segment.iter().copied())?;
        }
        Reply::value(buffer)
    }
}
