//! The second stage: takes out `define`, `enum` and `include`, and replaces each defined name.

use ecow::EcoString;
use rustc_hash::FxHashMap;

use super::form::{Form, FormKind, Name};
use super::gather::Links;
use super::report::Report;
use super::source::Span;
use super::{AssetKind, Dialect, Source, limits};

/// SCI Companion's own headers. Scripts include them, and no project holds them.
const STANDARD_HEADERS: [&str; 2] = ["sci.sh", "keys.sh"];

struct Define {
    span: Span,
    forms: Vec<Form>,
}

type Defines = FxHashMap<EcoString, Define>;
/// By [`plain_name`].
type HeaderNames<'a> = FxHashMap<String, &'a str>;

pub struct Expanded {
    /// The top-level forms of all files.
    pub forms: Vec<Form>,
    /// The names of all defines, for spelling suggestions.
    pub define_names: Vec<EcoString>,
}

/// `files` has the forms of each of `sources`, of which the first `header_count` are headers.
/// A script's own defines hide those of the game's headers, which hide the library's. The
/// library does not see the game's. With `links`, a script sees only the headers that it
/// includes, and a later one hides an earlier.
pub fn expand(
    mut files: Vec<Vec<Form>>,
    sources: &[Source],
    header_count: usize,
    links: Option<&Links>,
    report: &mut Report<'_>,
) -> Expanded {
    let headers = &sources[..header_count];
    let scope_of = |header: usize| match links {
        Some(_) => header,
        None => headers[header].origin as usize,
    };
    let names = headers.iter().map(Source::name).chain(STANDARD_HEADERS);
    let names = HeaderNames::from_iter(names.map(|name| (plain_name(name), name)));
    let mut scopes: Vec<Defines> = (0..header_count.max(2))
        .map(|_| Defines::default())
        .collect();
    // An included header's variables become its script's.
    let mut header_locals = Vec::new();
    for (header, forms) in files[..header_count].iter_mut().enumerate() {
        take_directives(forms, &mut scopes[scope_of(header)], &names, report);
        let is_local = |form: &mut Form| {
            links.is_some() && form.headed().is_some_and(|(head, _)| head.text == "local")
        };
        header_locals.push(forms.extract_if(.., is_local).collect::<Vec<_>>());
    }
    let mut expanded = Expanded {
        forms: Vec::new(),
        define_names: scopes.iter().flat_map(Defines::keys).cloned().collect(),
    };
    let mut budget = limits::EXPANDED_FORMS;
    for (file, (mut forms, source)) in files.into_iter().zip(sources).enumerate() {
        let script_links = links.filter(|_| file >= header_count);
        let included = script_links.map_or(Vec::new(), |links| links.headers(file));
        let visible: Vec<_> = match links {
            Some(_) => included
                .iter()
                .map(|&(header, _)| &scopes[header])
                .collect(),
            None => scopes[..=source.origin as usize].iter().collect(),
        };
        let mut own = Defines::default();
        take_directives(&mut forms, &mut own, &names, report);
        let mut expander = Expander {
            scopes: visible.into_iter().chain([&own]).rev().collect(),
            dialect: links.map_or(Dialect::Underbits, |_| Dialect::Companion),
            active: Vec::new(),
            budget: &mut budget,
            report,
        };
        for form in forms {
            expander.expand(form, 0, &mut expanded.forms);
        }
        for (header, span) in included {
            let forms = header_locals[header].clone();
            let (name, locals) = (headers[header].path.as_ref(), Define { span, forms });
            expander.replace(name.into(), span, &locals, 0, &mut expanded.forms);
        }
        expanded.define_names.extend(own.into_keys());
    }
    expanded
}

fn take_directives(
    forms: &mut Vec<Form>,
    defines: &mut Defines,
    headers: &HeaderNames<'_>,
    report: &mut Report<'_>,
) {
    forms.retain(|form| {
        match form.headed() {
            Some((keyword, items)) if keyword.text == "define" => {
                define(keyword, items, defines, report)
            }
            Some((keyword, items)) if keyword.text == "enum" => {
                enumerate(keyword, items, defines, report)
            }
            Some((keyword, items)) if keyword.text == "include" => {
                include(keyword, items, headers, report)
            }
            _ => return true,
        }
        false
    });
}

fn define(keyword: Name<'_>, items: &[Form], defines: &mut Defines, report: &mut Report<'_>) {
    let [name, forms @ ..] = items else {
        report.error(keyword.span, "`define` needs a name and a value");
        return;
    };
    let Some(name) = name.declared_name("a define", report) else {
        return;
    };
    if forms.is_empty() {
        report.unreadable(
            name.span,
            format!("the define `{}` has no value", name.text),
        );
        return;
    }
    add(name, forms.to_vec(), defines, report);
}

/// `(enum 5 A B C = 9 D)`
fn enumerate(
    keyword: Name<'_>,
    mut items: &[Form],
    defines: &mut Defines,
    report: &mut Report<'_>,
) {
    let form = |kind| Form {
        kind,
        span: keyword.span,
    };
    let (mut start, mut steps) = (form(FormKind::Number(0)), 0_i16);
    if let [
        first @ Form {
            kind: FormKind::Number(_) | FormKind::List(_),
            ..
        },
        rest @ ..,
    ] = items
    {
        (start, items) = (first.clone(), rest);
    }
    // A start that is not a plain number is known only later. It gets a define of its own,
    // under a name that no source can spell, so that the members need not each copy it.
    let mut start_name = None;
    while let [name, rest @ ..] = items {
        items = rest;
        if let [equals, value, rest @ ..] = items
            && equals.is("=")
        {
            (start, steps, start_name, items) = (value.clone(), 0, None, rest);
        }
        let Some(name) = name.declared_name("a constant", report) else {
            continue;
        };
        let value = match start.kind {
            FormKind::Number(number) => FormKind::Number(number.wrapping_add(steps)),
            _ => {
                let start_name: &EcoString = start_name.get_or_insert_with(|| {
                    let text = format!("the start of {}", name.text);
                    add(
                        Name {
                            text: &text,
                            ..name
                        },
                        vec![start.clone()],
                        defines,
                        report,
                    );
                    text.into()
                });
                let sum = [
                    FormKind::Name("+".into()),
                    FormKind::Name(start_name.clone()),
                    FormKind::Number(steps),
                ];
                FormKind::List(sum.map(form).into())
            }
        };
        add(name, vec![form(value)], defines, report);
        steps = steps.wrapping_add(1);
    }
}

fn add(name: Name<'_>, forms: Vec<Form>, defines: &mut Defines, report: &mut Report<'_>) {
    let span = name.span;
    report.note(|mentions| mentions.defines.push(span));
    match defines.get(name.text) {
        Some(first) if first.forms == forms => return,
        Some(first) => {
            let title = format!("`{}` is defined twice, with different values", name.text);
            report.dubious(span, title).also(first.span, "first here");
        }
        None => {}
    }
    defines.insert(name.text.into(), Define { span, forms });
}

/// Every header is visible anyway, so it only has to exist.
fn include(keyword: Name<'_>, items: &[Form], headers: &HeaderNames<'_>, report: &mut Report<'_>) {
    let ([item], Some(path)) = (items, items.first().and_then(Form::file_name)) else {
        report.error(keyword.span, "`include` needs the name of one header");
        return;
    };
    let name = path.rsplit(['/', '\\']).next().unwrap_or_default();
    if !headers.contains_key(&plain_name(name)) {
        report
            .unreadable(item.span, format!("there is no header `{name}`"))
            .suggest(name, headers.values().copied());
    }
}

/// In quotes, an underscore has become a space.
fn plain_name(header: &str) -> String {
    header.replace('_', " ").to_lowercase()
}

struct Expander<'e, 'a> {
    /// The innermost first.
    scopes: Vec<&'e Defines>,
    dialect: Dialect,
    /// The defines being replaced, outermost first, each with the place of its use.
    active: Vec<(EcoString, Span)>,
    budget: &'e mut usize,
    report: &'e mut Report<'a>,
}

impl<'e> Expander<'e, '_> {
    fn expand(&mut self, mut form: Form, depth: usize, out: &mut Vec<Form>) {
        match self.expand_within(&mut form, depth) {
            Some((name, define)) => self.replace(name, form.span, define, depth, out),
            None => out.push(form),
        }
    }

    /// If the form is itself a defined name, it is left for the caller to replace.
    fn expand_within(&mut self, form: &mut Form, depth: usize) -> Option<(EcoString, &'e Define)> {
        if let Some(&(_, used_at)) = self.active.first() {
            form.span = used_at;
            if !self.may_nest(used_at, depth) {
                form.kind = FormKind::Number(1);
            }
        }
        match &mut form.kind {
            FormKind::Name(name) => {
                let define = self.scopes.iter().find_map(|scope| scope.get(name))?;
                self.report.mention(form.span, define.span);
                return Some((name.clone(), define));
            }
            FormKind::List(items) => {
                let kept = kept_items(items, self.dialect);
                self.expand_items(items, kept, depth + 1);
            }
            FormKind::Array(items) => self.expand_items(items, 0, depth + 1),
            FormKind::Address(target) => {
                let mut forms = Vec::new();
                self.expand((**target).clone(), depth, &mut forms);
                **target = match <[Form; 1]>::try_from(forms) {
                    Ok([only]) => only,
                    Err(forms) => Form {
                        kind: FormKind::List(forms),
                        span: target.span,
                    },
                };
            }
            _ => {}
        }
        None
    }

    /// Leaves the first `kept` items as they are.
    fn expand_items(&mut self, items: &mut Vec<Form>, kept: usize, depth: usize) {
        let is_method = items.first().is_some_and(|head| head.is("method"));
        let has_plain_names = self.dialect == Dialect::Companion
            && items.first().is_some_and(|head| head.is("properties"));
        // The list is made anew only if a define stands for more than one form.
        let (mut forms, mut runs) = (Vec::new(), Vec::new());
        for (index, item) in items.iter_mut().enumerate() {
            match &mut item.kind {
                // A method's name is a selector, which no define replaces.
                FormKind::List(signature) if is_method && index == 1 => {
                    self.expand_items(signature, 1, depth + 1)
                }
                _ if index < kept || has_plain_names && index % 2 == 1 => {}
                _ => {
                    if let Some((name, define)) = self.expand_within(item, depth) {
                        self.replace(name, item.span, define, depth, &mut forms);
                        match forms.len() {
                            1 => *item = forms.remove(0),
                            _ => runs.push((index, std::mem::take(&mut forms))),
                        }
                    }
                    continue;
                }
            }
            item.span = self
                .active
                .first()
                .map_or(item.span, |&(_, used_at)| used_at);
        }
        if !runs.is_empty() {
            let mut runs = runs.into_iter().peekable();
            for (index, item) in std::mem::take(items).into_iter().enumerate() {
                match runs.next_if(|&(place, _)| place == index) {
                    Some((_, run)) => items.extend(run),
                    None => items.push(item),
                }
            }
        }
    }

    fn replace(
        &mut self,
        name: EcoString,
        span: Span,
        define: &Define,
        depth: usize,
        out: &mut Vec<Form>,
    ) {
        if self.active.iter().any(|(active, _)| *active == name) {
            self.report
                .unreadable(define.span, format!("the define `{name}` refers to itself"));
            out.push(Form {
                kind: FormKind::Number(1),
                span,
            });
            return;
        }
        let mut used_at = span;
        used_at.from_define = true;
        self.active.push((name, used_at));
        for form in &define.forms {
            if !self.spend(form, span) {
                out.push(Form {
                    kind: FormKind::Number(1),
                    span,
                });
                break;
            }
            self.expand(form.clone(), depth + 1, out);
        }
        self.active.pop();
    }

    /// Returns whether a copy of the form is within the budget.
    fn spend(&mut self, form: &Form, used_at: Span) -> bool {
        if *self.budget == 0 {
            return false;
        }
        *self.budget = self.budget.saturating_sub(weight(form));
        if *self.budget == 0 {
            let title = format!(
                "defines add more than {} forms to the program",
                limits::EXPANDED_FORMS
            );
            let outermost = self.active.first().map_or(used_at, |&(_, span)| span);
            self.report.unreadable(outermost, title);
        }
        *self.budget > 0
    }

    fn may_nest(&mut self, used_at: Span, depth: usize) -> bool {
        if depth > limits::NESTING {
            let title = format!(
                "brackets and defines are nested more than {} deep",
                limits::NESTING
            );
            self.report.unreadable(used_at, title);
        }
        depth <= limits::NESTING
    }
}

/// The forms in a form. One that is long counts as several.
fn weight(form: &Form) -> usize {
    1 + match &form.kind {
        FormKind::Number(_) | FormKind::Comma => 0,
        FormKind::Name(name) | FormKind::Message(name) | FormKind::Selector(name) => {
            name.len() / 32
        }
        FormKind::Text(text, _) => text.len() / 32,
        FormKind::Said(pattern) => pattern.len(),
        FormKind::Address(target) => weight(target),
        FormKind::List(items) | FormKind::Array(items) => items.iter().map(weight).sum(),
    }
}

/// How many of a list's items name things outside the program: files, art and words.
fn kept_items(items: &[Form], dialect: Dialect) -> usize {
    let [head, rest @ ..] = items else {
        return 0;
    };
    match (head.name().map(|name| name.text), rest) {
        (Some("use" | "synonyms"), _) => items.len(),
        _ if dialect == Dialect::Companion => 0,
        (
            Some(head),
            [
                Form {
                    kind: FormKind::Name(_),
                    ..
                },
            ],
        ) if head == "room" || head.parse::<AssetKind>().is_ok() => 2,
        _ => 0,
    }
}
