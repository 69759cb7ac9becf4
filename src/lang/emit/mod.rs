//! The last stage: writes the resources of a program that has no errors.

mod assembler;
mod code;
mod debug;

use rayon::prelude::*;
use rustc_hash::FxHashMap;

use super::ir::{Export, Game, Literal, ObjectId, Script};
use super::report::Report;
use super::{Diagnostic, Source};
use crate::resource::script_writer::{Address, ObjectDraft, ScriptDraft, Word};
use crate::resource::volume::MAX_RESOURCE_SIZE;
use crate::resource::{Edition, FormatError, ResourceId, ResourceType, tables};
use assembler::{Assembled, Overflow};
use code::Coder;

pub fn emit(
    game: &Game<'_>,
    sources: &[Source],
    report: &mut Report<'_>,
) -> Vec<(ResourceId, Vec<u8>)> {
    let mut resources = Vec::new();
    let scripts = game.scripts.par_iter();
    let written: Vec<_> =
        (scripts.map(|(_, script)| write_script(game, script, sources))).collect();
    for ((&number, script), written) in game.scripts.iter().zip(written) {
        match written {
            Ok(parts) => resources.extend(
                parts
                    .into_iter()
                    .map(|(kind, bytes)| (kind.id(number), bytes)),
            ),
            Err(overflow) => report.general(too_large(game, script, number, overflow, sources)),
        }
    }
    for (&number, entries) in &game.texts {
        let bytes: Vec<u8> = (entries.iter().flat_map(|text| text.iter().chain(&[0])))
            .copied()
            .collect();
        if bytes.len() > MAX_RESOURCE_SIZE {
            report.general(Diagnostic::error(format!(
                "text {number} needs {} bytes, and SCI allows {MAX_RESOURCE_SIZE}",
                bytes.len()
            )));
        }
        resources.push((ResourceType::Text.id(number), bytes));
    }
    let classes = tables::write_classes(&game.class_scripts);
    if classes.len() > MAX_RESOURCE_SIZE {
        report.general(Diagnostic::error(format!(
            "a game may have {} classes at most",
            MAX_RESOURCE_SIZE / 4
        )));
    }
    resources.push((tables::CLASSES, classes));
    match tables::write_selectors(&game.selectors) {
        Ok(selectors) => resources.push((tables::SELECTORS, selectors)),
        Err(error) => report.general(Diagnostic::error(error.to_string())),
    }
    resources
}

fn too_large(
    game: &Game<'_>,
    script: &Script,
    number: u16,
    overflow: Overflow,
    sources: &[Source],
) -> Diagnostic {
    let error = match overflow {
        Overflow::Size(size) => Diagnostic::error(format!(
            "script {number} needs {size} bytes or more, and SCI allows {MAX_RESOURCE_SIZE}"
        ))
        .hint("move some of it to another file"),
        Overflow::Jump => Diagnostic::error(format!(
            "script {number} has a choice or a loop of more than {} bytes",
            i16::MAX
        ))
        .hint("move some of it to a procedure"),
    };
    // Script 0 is made of several files, and the game's come last.
    let routines = script
        .routines
        .iter()
        .map(|&routine| game.routines[routine].span);
    let last = routines
        .chain(
            script
                .objects
                .iter()
                .map(|&object| game.objects[object].span),
        )
        .max();
    match last {
        Some(span) => error.in_file(sources[span.file()].path.clone()),
        None => error,
    }
}

/// The script resource, any heap, and their debugging information.
fn write_script(
    game: &Game<'_>,
    script: &Script,
    sources: &[Source],
) -> Result<Vec<(ResourceType, Vec<u8>)>, Overflow> {
    // A few lines can declare many large instances, so they are measured before they are built.
    let property_bytes = script
        .objects
        .iter()
        .map(|&object| 2 * game.objects[object].property_count)
        .sum();
    if property_bytes > MAX_RESOURCE_SIZE {
        return Err(Overflow::Size(property_bytes));
    }
    let mut coder = Coder::new(game, script);
    script
        .routines
        .iter()
        .for_each(|&routine| coder.routine(routine));
    let mut assembled = std::mem::take(&mut coder.assembler).finish()?;

    let export = |export: Export| match export {
        Export::Object(object) => Address::Object(coder.objects[&object]),
        Export::Procedure(routine) => Address::Code(assembled.offset(coder.entries[&routine])),
    };
    let draft = ScriptDraft {
        exports: script
            .exports
            .iter()
            .map(|entry| entry.map(export))
            .collect(),
        code_links: coder
            .links
            .iter()
            .map(|&(end, address)| (assembled.offset(end), address))
            .collect(),
        objects: script
            .objects
            .iter()
            .map(|&object| draft_object(game, object, &mut coder, &assembled))
            .collect(),
        locals: script
            .variables
            .iter()
            .map(|value| coder.constants.word(value))
            .collect(),
        synonyms: script.synonyms.clone(),
        strings: std::mem::take(&mut coder.constants.strings),
        saids: std::mem::take(&mut coder.constants.saids),
        code: std::mem::take(&mut assembled.code),
    };
    let written = match game.edition {
        Edition::Early | Edition::Late => draft.write(),
        Edition::Sci11 => draft.write_with_heap(),
    };
    let written = written.map_err(|error| match error {
        FormatError::TooLarge { size, .. } => Overflow::Size(size),
        _ => Overflow::Size(MAX_RESOURCE_SIZE + 1),
    })?;
    let address = |label| written.code_start + assembled.offset(label) as u16;
    let routines = script
        .routines
        .iter()
        .map(|routine| (address(coder.entries[routine]), &game.routines[*routine]));
    let marks = coder
        .marks
        .iter()
        .map(|&(label, span)| (address(label), span));
    let text_address = |literal: &Literal| match *coder.constants.addresses.get(literal)? {
        Address::String(offset) => Some(written.strings_start + offset as u16),
        Address::Said(offset) => Some(written.saids_start + offset as u16),
        _ => None,
    };
    let debug = debug::write(game, script, routines, marks, text_address, sources);
    let mut parts = vec![
        (ResourceType::Script, written.bytes),
        (ResourceType::Debug, debug),
    ];
    parts.extend(written.heap.map(|heap| (ResourceType::Heap, heap)));
    Ok(parts)
}

fn draft_object(
    game: &Game<'_>,
    id: ObjectId,
    coder: &mut Coder<'_>,
    assembled: &Assembled,
) -> ObjectDraft {
    let object = &game.objects[id];
    let mut slots = vec![None; object.property_count];
    for (&selector, property) in game.lineage(id).flat_map(|object| &object.properties) {
        slots[property.slot].get_or_insert((selector as u16, &property.value));
    }
    let slots = slots.into_iter().flatten();
    let (selectors, properties) = slots
        .map(|(selector, value)| (selector, coder.constants.word(value)))
        .unzip();
    let method = |(&selector, routine)| (selector as u16, assembled.offset(coder.entries[routine]));
    ObjectDraft {
        properties,
        selectors: object.class_number.map(|_| selectors),
        methods: object.methods.iter().map(method).collect(),
    }
}

/// A script's texts and Said patterns, each stored once.
#[derive(Default)]
struct Constants {
    strings: Vec<u8>,
    saids: Vec<u8>,
    addresses: FxHashMap<Literal, Address>,
}

impl Constants {
    fn word(&mut self, literal: &Literal) -> Word {
        let (address, block, bytes, ending): (fn(usize) -> Address, _, _, &[u8]) = match literal {
            Literal::Number(number) => return Word::Number(*number as u16),
            Literal::Text(text) => (Address::String, &mut self.strings, text, &[0]),
            Literal::Said(pattern) => (Address::Said, &mut self.saids, pattern, &[]),
        };
        Word::Address(*self.addresses.entry(literal.clone()).or_insert_with(|| {
            let start = block.len();
            block.extend(bytes.iter().chain(ending));
            address(start)
        }))
    }
}
