//! In a handler, a sequence or an answer, a text that stands by itself is printed.

use super::walk;
use crate::lang::builder::Builder;
use crate::lang::form::{Form, FormKind};

/// `(ego say: "text" ...)` is as much mere text as a message is.
fn is_remark(form: &Form) -> bool {
    let Some([speaker, message, texts @ ..]) = form.list() else {
        return false;
    };
    speaker.is("ego")
        && matches!(&message.kind, FormKind::Message(name) if &**name == "say")
        && (texts.iter()).all(|text| matches!(text.kind, FormKind::Text(..)))
}

/// Prints each text that stands as a statement. Returns whether there is nothing else.
pub fn speak(code: &mut [Form]) -> bool {
    let mut only_speaks = true;
    for form in code.iter_mut().filter(|form| !form.is("else")) {
        if matches!(form.kind, FormKind::Text(..)) {
            *form = Builder(form.span).list("Print", [form.clone()]);
            continue;
        }
        if is_remark(form) {
            continue;
        }
        let head = form.headed().filter(|_| !walk::is_send(form));
        let head = head.map_or(String::new(), |(head, _)| head.text.into());
        let items = walk::items_mut(form);
        let mut from = |first: usize| speak(items.get_mut(first..).unwrap_or_default());
        only_speaks &= match head.as_str() {
            "if" | "once" => from(2),
            "while" | "for" | "repeat" | "sequence" | "background" => {
                from(match head.as_str() {
                    "while" => 2,
                    "for" => 4,
                    _ => 1,
                });
                false
            }
            "cond" | "switch" | "switchto" => {
                let (first, skipped) = (
                    1 + usize::from(head != "cond"),
                    usize::from(head != "switchto"),
                );
                let clauses = items.iter_mut().skip(first).map(walk::items_mut);
                let spoken =
                    clauses.map(|clause| speak(clause.get_mut(skipped..).unwrap_or_default()));
                spoken.filter(|only_speaks| !only_speaks).count() == 0
            }
            _ => false,
        };
    }
    only_speaks
}
