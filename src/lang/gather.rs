//! The first stage for an SCI Companion project: reads the scripts that `game.ini` lists, and
//! whatever they include or use. Projects keep stale files too, which are never read.

mod polygons;

use rustc_hash::{FxHashMap, FxHashSet};

use super::form::Form;
use super::report::Report;
use super::source::{FileId, Span};
use super::{Dialect, Environment, Origin, Source, parse};
use crate::resource::Edition;
use polygons::Polygons;

/// SCI Companion reads these declarations, and does nothing with them.
const IGNORED: [&str; 3] = ["classdef", "extern", "global"];

/// The files that each file names, in the order of its forms.
#[derive(Default)]
pub struct Links {
    pub uses: Vec<Vec<FileId>>,
    includes: Vec<Vec<(FileId, Span)>>,
}

impl Links {
    /// The headers that a script gets, each after those that it includes itself, and with the
    /// place where the script asks for it.
    pub fn headers(&self, script: FileId) -> Vec<(FileId, Span)> {
        let mut entered = FxHashSet::default();
        let mut headers = Vec::new();
        for &(first, span) in &self.includes[script] {
            let mut pending = vec![(first, false)];
            while let Some((header, is_ready)) = pending.pop() {
                if is_ready {
                    headers.push((header, span));
                } else if entered.insert(header) {
                    pending.push((header, true));
                    let inner = self.includes[header].iter().rev();
                    pending.extend(inner.map(|&(inner, _)| (inner, false)));
                }
            }
        }
        headers
    }
}

/// The forms of each of `sources`, of which the first `header_count` are headers.
pub fn gather(
    sources: &[Source],
    header_count: usize,
    environment: &Environment,
    report: &mut Report<'_>,
) -> (Vec<Vec<Form>>, Links) {
    // The compiler's own headers hide a project's copies of them.
    let mut by_name = FxHashMap::default();
    for (file, source) in sources.iter().enumerate() {
        by_name.entry(source.name().to_lowercase()).or_insert(file);
    }
    let mut files = vec![None; sources.len()];
    let mut links = Links {
        uses: vec![Vec::new(); sources.len()],
        includes: vec![Vec::new(); sources.len()],
    };
    let is_listed = |&file: &FileId| {
        let listed = &environment.script_numbers;
        listed.contains_key(sources[file].stem())
    };
    let mut pending: Vec<_> = (header_count..sources.len()).filter(is_listed).collect();
    for source in pending.iter().map(|&file| &sources[file]) {
        if is_sierra_script(source) {
            parse::read_ahead(source, Dialect::Companion);
        }
    }
    pending.reverse();
    while let Some(file) = pending.pop() {
        if files[file].is_some() {
            continue;
        }
        let source = &sources[file];
        let mut forms = read(file, source, file < header_count, report);
        parse::choose(&mut forms, source, environment, report);
        forms.retain(|form| {
            let Some((keyword, items)) = form.headed() else {
                return true;
            };
            let written = |item: &Form| source.text[item.span.range()].trim_matches('"');
            match (keyword.text, items) {
                ("include", [item]) => {
                    let name = written(item).rsplit(['/', '\\']).next().unwrap_or_default();
                    match by_name.get(&name.to_lowercase()) {
                        Some(&header) if header < header_count => {
                            links.includes[file].push((header, item.span));
                            pending.push(header);
                        }
                        _ => {
                            (report.unreadable(item.span, format!("there is no header `{name}`")))
                                .suggest(name, sources[..header_count].iter().map(Source::name));
                        }
                    }
                }
                ("use", [item]) => {
                    let name = format!("{}.sc", written(item));
                    match by_name.get(&name.to_lowercase()) {
                        Some(&script) => {
                            links.uses[file].push(script);
                            pending.push(script);
                        }
                        None => {
                            (report.warning(item.span, format!("there is no script `{name}`")))
                                .suggest(&name, sources[header_count..].iter().map(Source::name));
                        }
                    }
                }
                (ignored, _) if IGNORED.contains(&ignored) => {
                    let title = format!("`{ignored}` has no effect in an SCI Companion project");
                    report.warning(keyword.span, title);
                }
                _ => return true,
            }
            false
        });
        if let Some(&number) = environment.script_numbers.get(source.stem())
            && environment.edition == Edition::Sci11
            && source.text.contains(polygons::KEYWORD)
        {
            let header = by_name.get(&format!("{number}.shp"));
            let header = header.map(|&header| read(header, &sources[header], true, report));
            let polygons = Polygons::new(number, header.as_deref().unwrap_or_default());
            (forms.iter_mut()).for_each(|form| polygons.replace_in(form, report));
        }
        files[file] = Some(forms);
    }
    let files = files.into_iter().map(Option::unwrap_or_default);
    (files.collect(), links)
}

/// The first line tells a file's syntax.
fn is_sierra_script(source: &Source) -> bool {
    let first_line = source.text.lines().next().unwrap_or_default();
    first_line.contains(';') && first_line.contains("Sierra Script")
        || source.origin == Origin::Library
}

fn read(file: FileId, source: &Source, is_header: bool, report: &mut Report<'_>) -> Vec<Form> {
    if is_sierra_script(source) {
        return parse::forms_of(file, source, Dialect::Companion, report);
    }
    if is_header {
        return parse::studio_header(file, &source.text, report);
    }
    let first_line = source.text.lines().next().unwrap_or_default();
    let title = "this script is in the older SCI Studio syntax, which underbits does not compile";
    (report.unreadable(Span::new(file, 0..first_line.len()), title))
        .hint("SCI Companion can convert a game's scripts to Sierra Script")
        .hint("if it is Sierra Script already, make its first line `;;; Sierra Script 1.0`");
    Vec::new()
}
