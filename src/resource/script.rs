//! Reads an SCI0 script resource: a row of blocks, ended by a zero word.
//!
//! An early script has no block of locals. A word before the first block counts them.

use std::ops::Range;

use super::volume::MAX_RESOURCE_SIZE;
use super::{
    Bytes, Edition, FormatError, Reader, ResourceError, ResourceType, Resources, script_heap,
    writer,
};

/// Block types.
pub(super) mod block {
    pub const INSTANCE: u16 = 1;
    pub const CODE: u16 = 2;
    pub const SYNONYMS: u16 = 3;
    pub const SAIDS: u16 = 4;
    pub const STRINGS: u16 = 5;
    pub const CLASS: u16 = 6;
    pub const EXPORTS: u16 = 7;
    pub const RELOCATIONS: u16 = 8;
    pub const LOCALS: u16 = 10;
}

pub(super) const OBJECT_MAGIC: u16 = 0x1234;

/// A position past the end of any script.
const NOWHERE: u16 = u16::MAX;

/// The properties that every object has, counted from [`header::start`].
pub mod header {
    use super::Edition;

    /// An SCI1.1 object begins with five words that tell of its form.
    pub const fn start(edition: Edition) -> usize {
        match edition {
            Edition::Sci11 => 5,
            Edition::Early | Edition::Late => 0,
        }
    }

    pub const SPECIES: usize = 0;
    pub const SUPERCLASS: usize = 1;
    pub const INFO: usize = 2;
    pub const NAME: usize = 3;

    /// The superclass of a class that has none.
    pub const NO_CLASS: u16 = 0xFFFF;
    pub const INFO_CLASS: u16 = 0x8000;
    pub const INFO_CLONE: u16 = 0x0001;
}

/// Every address and position is an offset into the bytes that [`Script::load`] gives.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Script {
    /// Zero for an unused entry. An object's counts from `heap_start`.
    pub exports: Vec<u16>,
    pub objects: Vec<Object>,
    pub locals: Vec<u16>,
    pub locals_position: u16,
    /// 0 in SCI0, which has no heap.
    pub heap_start: u16,
    /// The positions of the words that hold addresses, in rising order.
    pub relocations: Vec<u16>,
    /// Pairs of word groups: the one replaced, and its replacement.
    pub synonyms: Vec<(u16, u16)>,
    /// Where its Said patterns lie, one after another.
    pub saids: Range<usize>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Object {
    /// The position of its first property.
    pub address: u16,
    /// See [`header::start`].
    pub header_start: usize,
    /// At least those before the name.
    pub properties: Vec<u16>,
    /// A selector per property. Only a class has them.
    pub selectors: Option<Vec<u16>>,
    pub methods: Vec<Method>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Method {
    pub selector: u16,
    pub address: u16,
}

impl Object {
    /// [`header::NO_CLASS`] for an SCI1.1 instance.
    pub fn species(&self) -> u16 {
        self.properties[self.header_start + header::SPECIES]
    }

    pub fn superclass(&self) -> u16 {
        self.properties[self.header_start + header::SUPERCLASS]
    }

    /// `bytes` is what it was read from.
    pub fn name<'a>(&self, bytes: &'a [u8]) -> Option<&'a [u8]> {
        let address = *self.properties.get(self.header_start + header::NAME)?;
        let name = bytes.get(usize::from(address)..)?;
        name.split(|&byte| byte == 0).next()
    }
}

impl Script {
    /// A script of any edition, and its bytes. In SCI1.1 the heap's follow.
    pub fn load(
        resources: &Resources,
        number: u16,
        edition: Edition,
    ) -> Result<(Bytes, Self), ResourceError> {
        let id = ResourceType::Script.id(number);
        if edition == Edition::Sci11 {
            let heap = resources.get(ResourceType::Heap.id(number))?;
            let (bytes, script) = resources.read(id, |code| script_heap::read(code, heap))?;
            return Ok((bytes.into(), script));
        }
        let script = resources.read(id, |bytes| Self::read_edition(bytes, edition))?;
        Ok((resources.get(id)?.clone(), script))
    }

    pub fn read(bytes: &[u8]) -> Result<Self, FormatError> {
        Self::read_edition(bytes, Edition::Late)
    }

    fn read_edition(bytes: &[u8], edition: Edition) -> Result<Self, FormatError> {
        check_size(bytes.len())?;
        let mut script = Self::default();
        let mut blocks = Reader::new(bytes);
        if edition == Edition::Early {
            script.locals = vec![0; blocks.u16()?.into()];
            script.locals_position = NOWHERE;
        }
        while !blocks.is_at_end() {
            let kind = blocks.u16()?;
            if kind == 0 {
                break;
            }
            let size = usize::from(blocks.u16()?).checked_sub(4);
            let size = size.ok_or(blocks.invalid("a block of no size"))?;
            script.read_block(kind, blocks, size)?;
            blocks.take(size)?;
        }
        script.relocations.sort_unstable();
        Ok(script)
    }

    fn read_block(
        &mut self,
        kind: u16,
        mut body: Reader<'_>,
        size: usize,
    ) -> Result<(), FormatError> {
        match kind {
            block::INSTANCE | block::CLASS => self.objects.push(read_object(body, kind)?),
            block::EXPORTS => self.exports = counted_words(&mut body)?,
            block::RELOCATIONS => self.relocations = counted_words(&mut body)?,
            block::LOCALS => {
                self.locals_position = body.position() as u16;
                self.locals = body.words(size / 2)?;
            }
            block::SAIDS => self.saids = body.position()..body.position() + size,
            block::SYNONYMS => {
                for _ in 0..size / 4 {
                    self.synonyms.push((body.u16()?, body.u16()?));
                }
            }
            _ => {}
        }
        Ok(())
    }

    /// Whether the word at `position` is an address and not a number.
    pub fn is_relocated(&self, position: u16) -> bool {
        self.relocations.binary_search(&position).is_ok()
    }
}

/// Whether the bytes are a row of known blocks, one of them the exports, if read as this edition's.
pub(super) fn has_form(bytes: &[u8], edition: Edition) -> bool {
    let mut blocks = Reader::at(bytes, if edition == Edition::Early { 2 } else { 0 });
    let mut has_exports = false;
    loop {
        match (blocks.u16(), blocks.u16()) {
            (Ok(0), _) => return has_exports,
            (Ok(kind @ ..=block::LOCALS), Ok(size @ 4..)) => {
                has_exports |= kind == block::EXPORTS;
                blocks = Reader::at(bytes, blocks.position() + usize::from(size - 4));
            }
            _ => return false,
        }
    }
}

pub(super) fn check_size(size: usize) -> Result<(), FormatError> {
    writer::check_size("the script's size in bytes", size, MAX_RESOURCE_SIZE)
}

pub(super) fn counted_words(body: &mut Reader<'_>) -> Result<Vec<u16>, FormatError> {
    let count = body.u16()?;
    body.words(count.into())
}

fn read_object(mut body: Reader<'_>, kind: u16) -> Result<Object, FormatError> {
    if body.u16()? != OBJECT_MAGIC {
        return Err(body.invalid("an object without its mark"));
    }
    body.take(4)?;
    let address = body.position() as u16 + 2;
    let properties = counted_words(&mut body)?;
    if properties.len() <= header::INFO {
        return Err(body.invalid("an object without a class"));
    }
    let selectors = (kind == block::CLASS)
        .then(|| body.words(properties.len()))
        .transpose()?;
    let method_selectors = counted_words(&mut body)?;
    body.take(2)?;
    let addresses = body.words(method_selectors.len())?;
    let methods = (method_selectors.into_iter().zip(addresses))
        .map(|(selector, address)| Method { selector, address })
        .collect();
    Ok(Object {
        address,
        header_start: 0,
        properties,
        selectors,
        methods,
    })
}
