//! Lays out a script resource and fills in its addresses.

mod with_heap;

use super::script::{OBJECT_MAGIC, block, check_size};
use super::{FormatError, push_u16};

/// Something in the draft whose place is not known yet.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Address {
    /// An offset into `code`.
    Code(usize),
    /// An index into `objects`.
    Object(usize),
    /// An offset into `strings`.
    String(usize),
    /// An offset into `saids`.
    Said(usize),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub enum Word {
    Number(u16),
    Address(Address),
}

#[derive(Debug, Clone, Default)]
pub struct ObjectDraft {
    /// From `species` on: see [`super::script::header`]. In SCI1.1, five words come before that.
    pub properties: Vec<Word>,
    /// A selector per property makes it a class.
    pub selectors: Option<Vec<u16>>,
    /// Selectors with offsets into `code`.
    pub methods: Vec<(u16, usize)>,
}

#[derive(Debug, Clone, Default)]
pub struct ScriptDraft {
    pub exports: Vec<Option<Address>>,
    pub code: Vec<u8>,
    /// For each wide `lofsa` or `lofss`: the offset in `code` of its end, and what it loads.
    pub code_links: Vec<(usize, Address)>,
    pub objects: Vec<ObjectDraft>,
    /// Each ends with a zero byte.
    pub strings: Vec<u8>,
    /// Each ends with 0xFF.
    pub saids: Vec<u8>,
    pub locals: Vec<Word>,
    pub synonyms: Vec<(u16, u16)>,
}

#[derive(Debug, Clone)]
pub struct WrittenScript {
    pub bytes: Vec<u8>,
    /// Only SCI1.1 has one.
    pub heap: Option<Vec<u8>>,
    /// Where the draft's code, strings and Said patterns begin, counting the heap as following
    /// `bytes`, whose length is even.
    pub code_start: u16,
    pub strings_start: u16,
    pub saids_start: u16,
}

#[derive(Default)]
struct Layout {
    bytes: Vec<u8>,
    /// Words to fill in once everything has its place.
    pending: Vec<(usize, Address)>,
    relocations: Vec<usize>,
}

impl Layout {
    /// Returns where the block's contents begin.
    fn block(&mut self, kind: u16, contents: impl FnOnce(&mut Self)) -> usize {
        let start = self.bytes.len();
        self.numbers([kind, 0]);
        contents(self);
        self.bytes.resize(self.bytes.len().next_multiple_of(2), 0);
        self.set(start + 2, self.bytes.len() - start);
        start + 4
    }

    fn bytes_block(&mut self, kind: u16, bytes: &[u8]) -> usize {
        if bytes.is_empty() {
            return 0;
        }
        self.block(kind, |out| out.bytes.extend(bytes))
    }

    fn numbers(&mut self, numbers: impl IntoIterator<Item = u16>) {
        for number in numbers {
            push_u16(&mut self.bytes, number);
        }
    }

    fn address(&mut self, address: Address) {
        self.pending.push((self.bytes.len(), address));
        self.numbers([0]);
    }

    fn words(&mut self, words: &[Word]) {
        for &word in words {
            match word {
                Word::Number(number) => self.numbers([number]),
                Word::Address(address) => {
                    self.relocations.push(self.bytes.len());
                    self.address(address);
                }
            }
        }
    }

    fn set(&mut self, position: usize, word: usize) {
        self.bytes[position..position + 2].copy_from_slice(&(word as u16).to_le_bytes());
    }

    /// Returns the object's address.
    fn object(&mut self, object: &ObjectDraft) -> usize {
        let selectors = object.selectors.as_deref().unwrap_or_default();
        let kind = if object.selectors.is_some() {
            block::CLASS
        } else {
            block::INSTANCE
        };
        let count = object.properties.len();
        let to_method_selectors = 2 * (count + selectors.len() + 1);
        let head = [OBJECT_MAGIC, 0, to_method_selectors as u16, count as u16];
        let start = self.block(kind, |out| {
            out.numbers(head);
            out.words(&object.properties);
            out.numbers(selectors.iter().copied());
            out.numbers([object.methods.len() as u16]);
            out.numbers(object.methods.iter().map(|&(selector, _)| selector));
            out.numbers([0]);
            for &(_, offset) in &object.methods {
                out.address(Address::Code(offset));
            }
        });
        start + 2 * head.len()
    }
}

impl ScriptDraft {
    /// As SCI0 has it.
    pub fn write(&self) -> Result<WrittenScript, FormatError> {
        let mut out = Layout::default();
        if !self.exports.is_empty() {
            out.block(block::EXPORTS, |out| {
                out.numbers([self.exports.len() as u16]);
                for export in &self.exports {
                    match *export {
                        Some(address) => out.address(address),
                        None => out.numbers([0]),
                    }
                }
            });
        }
        if !self.synonyms.is_empty() {
            let pairs = self.synonyms.iter().flat_map(|&(from, to)| [from, to]);
            out.block(block::SYNONYMS, |out| out.numbers(pairs));
        }
        let code = out.bytes_block(block::CODE, &self.code);
        let objects: Vec<usize> = self
            .objects
            .iter()
            .map(|object| out.object(object))
            .collect();
        let saids = out.bytes_block(block::SAIDS, &self.saids);
        let strings = out.bytes_block(block::STRINGS, &self.strings);
        if !self.locals.is_empty() {
            out.block(block::LOCALS, |out| out.words(&self.locals));
        }
        let relocations = std::mem::take(&mut out.relocations);
        out.block(block::RELOCATIONS, |out| {
            out.numbers([relocations.len() as u16]);
            out.numbers(relocations.iter().map(|&position| position as u16));
        });
        out.numbers([0]);
        check_size(out.bytes.len())?;

        let place = |address| match address {
            Address::Code(offset) => code + offset,
            Address::Object(index) => objects[index],
            Address::String(offset) => strings + offset,
            Address::Said(offset) => saids + offset,
        };
        for (position, address) in std::mem::take(&mut out.pending) {
            out.set(position, place(address));
        }
        for &(end, address) in &self.code_links {
            out.set(code + end - 2, place(address).wrapping_sub(code + end));
        }
        Ok(WrittenScript {
            bytes: out.bytes,
            heap: None,
            code_start: code as u16,
            strings_start: strings as u16,
            saids_start: saids as u16,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::resource::script::Script;

    #[test]
    fn a_draft_reads_back_with_its_addresses() {
        let name = Word::Address(Address::String(0));
        let draft = ScriptDraft {
            exports: vec![None, Some(Address::Object(0))],
            code: vec![0x00, 0x48, 0x00],
            objects: vec![ObjectDraft {
                properties: [0, 0xFFFF, 0x8000]
                    .map(Word::Number)
                    .into_iter()
                    .chain([name])
                    .collect(),
                selectors: Some(vec![0, 1, 2, 3]),
                methods: vec![(9, 1)],
            }],
            strings: b"Thing\0".to_vec(),
            locals: vec![Word::Number(7)],
            ..ScriptDraft::default()
        };
        let written = draft.write().unwrap();
        let script = Script::read(&written.bytes).unwrap();
        let object = &script.objects[0];
        assert_eq!(script.exports, [0, object.address]);
        assert_eq!(script.locals, [7]);
        assert_eq!(written.bytes[usize::from(object.methods[0].address)], 0x48);
        assert!(script.is_relocated(object.address + 6));
        assert!(written.bytes[object.properties[3].into()..].starts_with(b"Thing\0"));
    }
}
