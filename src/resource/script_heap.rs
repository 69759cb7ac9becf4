//! Reads an SCI1.1 script. Its code and its method tables are one resource; its variables, objects
//! and strings are another, the heap. Here the heap follows the code, as it does in memory.

use super::script::{Method, OBJECT_MAGIC, Object, Script, counted_words, header};
use super::writer::check_size;
use super::{Edition, FormatError, Reader};

/// Where the count of exports is.
const EXPORTS: usize = 6;
/// An object's words for its size, and for where its selectors and its methods are listed.
const SIZE: usize = 1;
pub const SELECTOR_TABLE: usize = 2;
const METHOD_TABLE: usize = 3;
/// Takes the number of the object's script as it is loaded.
pub const CLASS_SCRIPT: usize = 4;

/// The two resources as one, and what they hold.
pub(super) fn read(code: &[u8], heap: &[u8]) -> Result<(Vec<u8>, Script), FormatError> {
    let heap_start = code.len().next_multiple_of(2);
    let what = "the size in bytes of the script with its heap";
    check_size(what, heap_start + heap.len(), u16::MAX.into())?;
    let mut joined = code.to_vec();
    joined.resize(heap_start, 0);
    joined.extend(heap);

    // Each is the place of a word that holds an offset into the heap.
    let table = Reader::new(heap).u16()?;
    let mut relocations = counted_words(&mut Reader::at(heap, table.into()))?;
    relocations.retain(|&place| usize::from(place) + 1 < heap.len());
    relocations.sort_unstable();
    relocations.dedup();
    for place in &mut relocations {
        *place += heap_start as u16;
        let address = Reader::at(&joined, (*place).into()).u16()?;
        let address = address.wrapping_add(heap_start as u16).to_le_bytes();
        joined[usize::from(*place)..][..2].copy_from_slice(&address);
    }

    let mut words = Reader::at(&joined, heap_start + 2);
    let locals = counted_words(&mut words)?;
    let mut objects = Vec::new();
    // Tables that overlap could otherwise make a small script take much memory.
    let mut methods = 0;
    while { words }.u16() == Ok(OBJECT_MAGIC) {
        let object = read_object(&mut words, code)?;
        methods += object.methods.len();
        check_size("the number of methods", methods, code.len())?;
        objects.push(object);
    }
    let script = Script {
        exports: counted_words(&mut Reader::at(code, EXPORTS))?,
        objects,
        locals,
        locals_position: heap_start as u16 + 4,
        heap_start: heap_start as u16,
        relocations,
        ..Script::default()
    };
    Ok((joined, script))
}

fn read_object(words: &mut Reader<'_>, code: &[u8]) -> Result<Object, FormatError> {
    let (start, header_start) = (*words, header::start(Edition::Sci11));
    let size = { start }.words(SIZE + 1)?[SIZE];
    let properties = words.words(size.into())?;
    let Some(&info) = properties.get(header_start + header::INFO) else {
        return Err(start.invalid("an object without a class"));
    };
    let table = |slot: usize| Reader::at(code, properties[slot].into());
    let selectors = (info & header::INFO_CLASS != 0)
        .then(|| table(SELECTOR_TABLE).words(properties.len()))
        .transpose()?;
    let mut methods = table(METHOD_TABLE);
    let count = usize::from(methods.u16()?);
    let methods = methods.words(2 * count)?;
    let methods = (methods.as_chunks().0.iter())
        .map(|&[selector, address]| Method { selector, address })
        .collect();
    Ok(Object {
        address: start.position() as u16,
        header_start,
        properties,
        selectors,
        methods,
    })
}
