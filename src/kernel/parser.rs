//! Parse, Said and SetSynonyms.

use std::sync::{Arc, OnceLock};

use serde::{Deserialize, Serialize};

use super::Devices;
use super::task::Task;
use crate::resource::{ResourceError, Resources};
use crate::said::{Language, Parser, Pattern, PatternCache, Rejection};
use crate::vm::{Call, Cause, Heap, Message, Outcome, Reply, Selector, Slip, Value};

#[derive(Debug, Clone, Default, Serialize, Deserialize)]
pub(super) struct TextParser {
    pub parser: Parser,
    /// The event of the last Parse, which a matching Said claims.
    pub event: Value,
    /// Read on first use, since a game need have no vocabularies.
    #[serde(skip)]
    language: Arc<OnceLock<Result<Language, ResourceError>>>,
    #[serde(skip)]
    patterns: PatternCache,
    #[serde(skip)]
    last_command: LastCommand,
}

/// What became of the last line, for an author who asks.
#[derive(Debug, Clone, Default)]
pub struct LastCommand {
    /// Counts the lines, from 1.
    pub serial: u64,
    pub line: Vec<u8>,
    pub rejection: Option<Rejection>,
    /// The patterns that it was tried on, in order, each with its pointer.
    pub tried: Vec<(Value, Arc<Pattern>)>,
}

impl LastCommand {
    /// A script could try patterns for ever.
    const MOST_TRIED: usize = 4096;
}

impl TextParser {
    fn parse(
        &mut self,
        resources: &Resources,
        line: &[u8],
    ) -> Result<Option<Rejection>, ResourceError> {
        let language = self.language.get_or_init(|| Language::load(resources));
        let language = language.as_ref().map_err(Clone::clone)?;
        let last = &mut self.last_command;
        last.serial += 1;
        line.clone_into(&mut last.line);
        last.rejection = self.parser.parse(language, line).err();
        last.tried.clear();
        Ok(last.rejection.clone())
    }

    /// The pattern at `pointer`, if the last sentence matches it.
    pub fn matching(&mut self, heap: &Heap, pointer: Value) -> Result<Option<Arc<Pattern>>, Slip> {
        let pattern = self.patterns.read(heap.bytes(pointer)?);
        let pattern = pattern.ok_or(Slip::Misuse(
            "this is not a Said pattern, which stands in single quotes",
        ))?;
        if self.last_command.tried.len() < LastCommand::MOST_TRIED {
            self.last_command.tried.push((pointer, pattern.clone()));
        }
        Ok(Some(pattern).filter(|pattern| self.parser.matches(pattern)))
    }

    /// `(Said pattern)`.
    pub fn said(&mut self, call: &mut Call<'_>) -> Outcome {
        if call.value(0).is_null() || self.event.is_null() {
            return Reply::value(false);
        }
        let claimed = call.heap.object(self.event)?.get(Selector::Claimed);
        if !claimed.is_null() {
            return Reply::value(false);
        }
        let Some(pattern) = self.matching(call.heap, call.pointer(0)?)? else {
            return Reply::value(false);
        };
        if pattern.claims {
            call.heap
                .object_mut(self.event)?
                .set(Selector::Claimed, true)?;
        }
        Reply::value(true)
    }

    /// `(SetSynonyms collection)`: takes those of each member's script, which its `number` names.
    pub fn set_synonyms(&mut self, call: &mut Call<'_>) -> Outcome {
        let heap = &*call.heap;
        let list = call.object(0)?.get(Selector::Elements);
        let mut synonyms = Vec::new();
        for member in heap.lists.members(list)? {
            let script = heap.object(member)?.get(Selector::Number).unsigned();
            synonyms.extend(heap.program().synonyms(script));
            if synonyms.len() > usize::from(u16::MAX) {
                return Err(Cause::OutOfMemory("synonyms").into());
            }
        }
        self.parser.set_synonyms(synonyms);
        Ok(Reply::Nothing)
    }
}

impl Devices {
    pub fn parser(&self) -> &Parser {
        &self.parser.parser
    }

    pub fn last_command(&self) -> &LastCommand {
        &self.parser.last_command
    }

    /// `(Parse line event)`. A line that is no sentence claims the event, and the game is told why.
    pub(super) fn parse(&mut self, call: &mut Call<'_>) -> Outcome {
        let (line, text) = (call.value(0), call.string(0)?);
        let rejection = self.parser.parse(call.heap.program().resources(), &text)?;
        call.object_mut(1)?
            .set(Selector::Claimed, rejection.is_some())?;
        self.parser.event = call.value(1);
        let (selector, word, result) = match rejection {
            None => return Reply::value(true),
            Some(Rejection::NoWords) => return Reply::value(false),
            Some(Rejection::UnknownWord(word)) => (Selector::WordFail, word, Some(Value::TRUE)),
            // As in ScummVM, the result is whatever `syntaxFail` returns.
            Some(Rejection::BadSyntax) => (Selector::SyntaxFail, Vec::new(), None),
        };
        let game = call.heap.script_export(0, 0)?;
        let word = call.heap.lend_string(&word);
        self.send(
            Message::new(game, selector, [word, line]),
            Task::Finish(result),
        )
    }
}
