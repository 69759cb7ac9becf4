//! Finds the Said patterns in a game's bytecode, and the code that answers each.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::resource::kernel_call::KernelCall;
use crate::resource::opcode::Instruction;
use crate::resource::script::Script;
use crate::resource::{Edition, Reader, Resources, said};
use crate::said::Pattern;
use crate::vm::{Block, BlockNumber};

/// Something that a script listens for.
pub(super) struct Prompt {
    /// The last is its own. It is tried only where those before it have matched, as in
    /// `(if (Said 'look>') (if (Said '/tree') ...`.
    pub patterns: Vec<Arc<Pattern>>,
    /// The block that runs on a match, and the offset of the Said call. A pattern that is kept in a
    /// property or passed on has none.
    pub answer: Option<(BlockNumber, u16)>,
}

pub(super) fn find(resources: &Resources, blocks: &[Block]) -> BTreeMap<u16, Vec<Prompt>> {
    let (mut found, edition) = (BTreeMap::new(), Edition::of(resources));
    let mut numbers = BTreeMap::<u16, BTreeMap<u16, BlockNumber>>::new();
    for (number, block) in (0..).zip(blocks) {
        (numbers.entry(block.script).or_default()).insert(block.offset, number);
    }
    for (number, blocks) in numbers {
        let Ok((ref bytes, script)) = Script::load(resources, number, edition) else {
            continue;
        };
        let patterns = patterns_in(bytes, script.saids);
        let mut loose = patterns.clone();
        let mut prompts = Vec::new();
        // Each with the offset at which the code that depends on it ends.
        let mut enclosing = Vec::<(u16, Arc<Pattern>)>::new();
        for &start in blocks.keys() {
            let Some(test) = Test::at(bytes, start, |offset| blocks.contains_key(&offset)) else {
                continue;
            };
            let (Some(pattern), Some(&block)) =
                (patterns.get(&test.pattern), blocks.get(&test.yes))
            else {
                continue;
            };
            loose.remove(&test.pattern);
            enclosing.retain(|&(end, _)| start < end);
            let outer = enclosing.iter().map(|(_, outer)| outer);
            prompts.push(Prompt {
                patterns: outer.chain([pattern]).cloned().collect(),
                answer: Some((block, test.offset)),
            });
            if !pattern.claims {
                enclosing.push((test.no, pattern.clone()));
            }
        }
        prompts.extend(loose.into_values().map(|pattern| Prompt {
            patterns: vec![pattern],
            answer: None,
        }));
        found.insert(number, prompts);
    }
    found
}

/// By address.
fn patterns_in(bytes: &[u8], saids: Range<usize>) -> BTreeMap<u16, Arc<Pattern>> {
    let mut rest = bytes.get(saids.clone()).unwrap_or_default().iter();
    let mut patterns = BTreeMap::new();
    loop {
        let (address, start) = (saids.end - rest.len(), rest.clone());
        if said::read(rest.by_ref().copied()).is_none() {
            return patterns;
        }
        let pattern = Pattern::read(start.copied());
        patterns.extend(pattern.map(|pattern| (address as u16, Arc::new(pattern))));
    }
}

/// A branch on the result of Said. All four are offsets into the script.
struct Test {
    offset: u16,
    pattern: u16,
    yes: u16,
    no: u16,
}

impl Test {
    /// The one that ends the block at `start`.
    fn at(bytes: &[u8], start: u16, is_block: impl Fn(u16) -> bool) -> Option<Test> {
        let mut code = Reader::at(bytes, start.into());
        let (mut pointer, mut call) = (None, None);
        loop {
            let offset = code.position() as u16;
            let instruction = Instruction::decode(&mut code).ok()?;
            let next = code.position() as u16;
            let test = |yes, no| {
                call.map(|(offset, pattern)| Test {
                    offset,
                    pattern,
                    yes,
                    no,
                })
            };
            match instruction {
                Instruction::Bnt(distance) => {
                    return test(next, next.wrapping_add_signed(distance));
                }
                Instruction::Bt(distance) => return test(next.wrapping_add_signed(distance), next),
                Instruction::Jmp(_) | Instruction::Ret => return None,
                Instruction::Lofs { offset, .. } => {
                    pointer = Some(next.wrapping_add_signed(offset))
                }
                Instruction::Push => {}
                Instruction::CallK { kernel, .. } if kernel == KernelCall::Said as u16 => {
                    call = pointer.take().map(|pattern| (offset, pattern));
                }
                _ => (pointer, call) = (None, None),
            }
            // The last test of an `or` shares its branch with the others.
            if is_block(next) && call.is_none() {
                return None;
            }
        }
    }
}
