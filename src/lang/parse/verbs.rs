//! Rewrites an object's `verbs` forms as the method `doVerb`.

use crate::lang::builder::Builder;
use crate::lang::form::{Form, FormKind};

const PARAMETER: &str = "theVerb";

/// `(verbs (A, B code...) ...)` runs the code for those verbs, and leaves others to the superclass.
pub fn rewrite(declaration: &mut Form) {
    let is_object = (declaration.headed())
        .is_some_and(|(keyword, _)| matches!(keyword.text, "class" | "instance"));
    let (true, FormKind::List(members)) = (is_object, &mut declaration.kind) else {
        return;
    };
    // It is rewritten once its members have been chosen.
    if members
        .iter()
        .any(|form| super::conditions::directive(form).is_some())
    {
        return;
    }
    let is_verbs = |form: &mut Form| form.headed().is_some_and(|(head, _)| head.text == "verbs");
    let blocks: Vec<Form> = members.extract_if(.., is_verbs).collect();
    let Some(first) = blocks.first() else {
        return;
    };
    let at = Builder(first.short_span());
    let clauses = (blocks.iter().filter_map(Form::headed)).flat_map(|(_, clauses)| clauses);
    let message = at.form(FormKind::Message("doVerb".into()));
    let pass_on = at.list("super", [message, at.name(PARAMETER), at.name("&rest")]);
    let choice = at.list(
        "cond",
        clauses.map(clause).chain([at.list("else", [pass_on])]),
    );
    members.push(at.list("method", [at.list("doVerb", [at.name(PARAMETER)]), choice]));
}

fn clause(form: &Form) -> Form {
    let Some(items @ [_, ..]) = form.list() else {
        return form.clone();
    };
    let at = Builder(form.short_span());
    let pairs = items[1..].chunks_exact(2);
    let more_verbs = pairs.take_while(|pair| pair[0].kind == FormKind::Comma);
    let (verbs, code) = items.split_at(1 + 2 * more_verbs.count());
    let is_verb = |verb: &Form| at.list("==", [at.name(PARAMETER), verb.clone()]);
    let test = at.list("or", verbs.iter().step_by(2).map(is_verb));
    at.form(FormKind::List([&[test], code].concat()))
}
