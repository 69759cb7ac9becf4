//! What each variable can hold, for the arguments that the build must know.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::limits;
use super::syntax::Text;

/// What `@name` gives before it is set.
pub const UNSET: &str = "undefined";

#[derive(Default)]
pub struct Values {
    /// Whatever any statement stores in each. `None` is a flag of the game.
    pub stored: BTreeMap<String, BTreeSet<Option<Text>>>,
    known: BTreeMap<String, Option<Rc<[String]>>>,
    depth: usize,
    /// How many texts [`Self::expansions`] has made of variables. A long one counts as several.
    pub expanded: usize,
}

impl Values {
    pub fn store(&mut self, variable: &str, value: Option<&Text>) {
        let values = self.stored.entry(variable.trim().into()).or_default();
        values.insert(value.cloned());
    }

    /// `None` if they are too many to list. Empty if it is never set.
    pub fn of(&mut self, variable: &str) -> Option<Rc<[String]>> {
        if let Some(known) = self.known.get(variable) {
            return known.clone();
        }
        // A variable that is met again on the way grows from itself, without end.
        self.known.insert(variable.into(), None);
        self.depth += 1;
        let values = self.list(variable);
        self.depth -= 1;
        self.known.insert(variable.into(), values.clone());
        values
    }

    fn list(&mut self, variable: &str) -> Option<Rc<[String]>> {
        if self.depth > limits::NESTING {
            return None;
        }
        let (mut values, mut seen) = (BTreeSet::new(), BTreeSet::new());
        let mut pending = vec![variable.to_owned()];
        while let Some(next) = pending.pop() {
            for text in self.stored.get(&next).cloned().unwrap_or_default() {
                let text = text?;
                match text.as_variable() {
                    Some(copied) if seen.insert(copied.to_owned()) => pending.push(copied.into()),
                    Some(_) => {}
                    None => values.extend(self.expansions(&text)?),
                }
                if values.len().max(seen.len()) > limits::VARIANTS {
                    return None;
                }
            }
        }
        Some(values.into_iter().collect())
    }

    /// All that the text can come to.
    pub fn expansions(&mut self, text: &Text) -> Option<Vec<String>> {
        let mut all = vec![text.plain[0].clone()];
        for (variable, plain) in text.variables.iter().zip(&text.plain[1..]) {
            let values = self.of(variable)?;
            let values = if values.is_empty() {
                [UNSET.into()].into()
            } else {
                values
            };
            if all.len() * values.len() > limits::VARIANTS {
                return None;
            }
            let joined = |start: &String| {
                Vec::from_iter(values.iter().map(|value| format!("{start}{value}{plain}")))
            };
            all = all.iter().flat_map(joined).collect();
            self.expanded += all.len();
            if (all.iter()).any(|one| one.chars().count() > limits::ARGUMENT_LETTERS) {
                return None;
            }
        }
        Some(all)
    }
}
