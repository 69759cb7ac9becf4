//! Lays out a script as SCI1.1 has it: code and tables in one resource, and data in a heap.

use super::{Address, Layout, ScriptDraft, Word, WrittenScript};
use crate::resource::FormatError;
use crate::resource::script::{OBJECT_MAGIC, check_size};

/// How many of an object's first properties are filled in here.
const DESCRIBING_WORDS: usize = 4;

impl Layout {
    /// Ends the resource with its table of relocations, which its first word points to.
    fn finish_with_relocations(&mut self) {
        self.bytes.resize(self.bytes.len().next_multiple_of(2), 0);
        self.set(0, self.bytes.len());
        let relocations = std::mem::take(&mut self.relocations);
        self.numbers([relocations.len() as u16]);
        self.numbers(relocations.iter().map(|&position| position as u16));
    }
}

impl ScriptDraft {
    /// Synonyms are left out, since there is no parser.
    pub fn write_with_heap(&self) -> Result<WrittenScript, FormatError> {
        let (mut script, mut heap) = (Layout::default(), Layout::default());
        script.numbers([0, 0, 0, self.exports.len() as u16]);
        for export in &self.exports {
            match *export {
                Some(address @ Address::Code(_)) => script.address(address),
                Some(address) => script.words(&[Word::Address(address)]),
                None => script.numbers([0]),
            }
        }
        heap.numbers([0, self.locals.len() as u16]);
        heap.words(&self.locals);

        let mut objects = Vec::with_capacity(self.objects.len());
        for object in &self.objects {
            let property_table = script.bytes.len();
            script.numbers(object.selectors.iter().flatten().copied());
            let method_table = script.bytes.len();
            script.numbers([object.methods.len() as u16]);
            for &(selector, offset) in &object.methods {
                script.numbers([selector]);
                script.address(Address::Code(offset));
            }
            objects.push(heap.bytes.len());
            let sizes = [object.properties.len(), property_table, method_table];
            heap.numbers(
                [OBJECT_MAGIC]
                    .into_iter()
                    .chain(sizes.map(|word| word as u16)),
            );
            heap.words(
                object
                    .properties
                    .get(DESCRIBING_WORDS..)
                    .unwrap_or_default(),
            );
        }
        heap.numbers([0]);

        // ScummVM reads all that follows the objects as texts, so a text comes last.
        let saids = heap.bytes.len();
        heap.bytes.extend(&self.saids);
        heap.bytes.extend((!self.saids.is_empty()).then_some(0));
        let strings = heap.bytes.len();
        heap.bytes.extend(&self.strings);

        let code = script.bytes.len();
        script.bytes.extend(&self.code);
        for &(end, address) in &self.code_links {
            script.pending.push((code + end - 2, address));
            script.relocations.push(code + end - 2);
        }
        script.finish_with_relocations();
        heap.finish_with_relocations();
        // ScummVM joins the two, and may put a byte between them.
        check_size(script.bytes.len() + heap.bytes.len())?;

        for out in [&mut script, &mut heap] {
            for (position, address) in std::mem::take(&mut out.pending) {
                let place = match address {
                    Address::Code(offset) => code + offset,
                    Address::Object(index) => objects[index],
                    Address::String(offset) => strings + offset,
                    Address::Said(offset) => saids + offset,
                };
                out.set(position, place);
            }
        }
        Ok(WrittenScript {
            code_start: code as u16,
            strings_start: (script.bytes.len() + strings) as u16,
            saids_start: (script.bytes.len() + saids) as u16,
            bytes: script.bytes,
            heap: Some(heap.bytes),
        })
    }
}
