//! Turns XML object templates into instances of the library's template classes.
//! docs/templates.md has the rules as authors see them.
//!
//! | Stage | Gives |
//! |---|---|
//! | `document` | each file's fields and rows of pieces |
//! | `catalogue` | what each template names and extends |
//! | `resolve` | its classes, checked, and its parts as code |
//! | `script` | the scripts |

mod catalogue;
mod document;
mod entry;
mod field;
mod limits;
mod resolve;
mod script;

use std::collections::BTreeSet;
use std::sync::OnceLock;

use super::generated::Generator;
use super::{SourceFile, SourceTree, bundled};
use crate::lang::Diagnostic;
use crate::lang::index::Family;
use crate::resource::Edition;
use catalogue::Catalogue;
use resolve::{Resolved, Resolver};
use script::Writer;

pub const EXTENSION: &str = "xml";
const FOLDER: &str = "templates";

pub(super) fn generate(generator: &mut Generator<'_>) {
    let previewed = generator.previewed.filter(|it| it.has_extension(EXTENSION));
    let is_template = |file: &&SourceFile| file.has_extension(EXTENSION) && file.is_under(FOLDER);
    if let Some(file) = previewed.filter(|file| !is_template(file)) {
        let title = "a template needs its project's art and classes, so it must be in `templates`";
        return generator.report(Diagnostic::error(title).in_file(file.shown_path()));
    }
    let files = Vec::from_iter(generator.tree.files().filter(is_template));
    if files.is_empty() {
        return;
    }
    let mut problems = Problems::default();
    match files.get(limits::TEMPLATES) {
        Some(file) => {
            let title = format!("a project may have {} templates", limits::TEMPLATES);
            problems.add(Diagnostic::error(title).in_file(file.shown_path()));
        }
        None => build(&files, generator, &mut problems),
    }
    generator.made.problems.append(&mut problems.found);
}

fn build(files: &[&SourceFile], generator: &mut Generator<'_>, problems: &mut Problems) {
    let mut catalogue = Catalogue::default();
    for file in files {
        // Without a file that cannot be read, every use of its name would be an error too.
        let Some(file) = generator.source(file) else {
            return;
        };
        catalogue.add(&file).unwrap_or_else(|it| problems.add(it));
    }
    if problems.errors > 0 {
        return;
    }
    let family = family(generator.tree);
    let mut resolver = Resolver {
        catalogue: &catalogue,
        family: &family,
        warnings: Vec::new(),
    };
    let (mut resolved, mut bytes) = (Vec::new(), 0);
    for template in catalogue.all() {
        match resolver.resolve(template) {
            Ok(template) => {
                bytes += template
                    .properties
                    .iter()
                    .map(|it| it.text.len())
                    .sum::<usize>();
                resolved.push(template);
            }
            // The class may be in the part of a script that cannot be read.
            Err(_) if !family.problems.is_empty() => {
                return problems.found.extend(family.problems.iter().cloned());
            }
            Err(problem) => problems.add(problem),
        }
        resolver.warnings.drain(..).for_each(|it| problems.add(it));
        if bytes > limits::FIELDS_MIB << 20 {
            let title = format!(
                "all templates' fields, with those that they inherit, may come to {} MiB",
                limits::FIELDS_MIB
            );
            return problems.add(template.document.place.error(title));
        }
        if problems.errors >= limits::PROBLEMS {
            return;
        }
    }
    let (family, own_fields) = (&family, &catalogue.own_fields);
    Writer { family, own_fields }.write(&resolved, generator);
    let previewed = generator.previewed.map(SourceFile::path);
    let is_it = |it: &&Resolved| Some(&*it.template.document.place.file.path) == previewed;
    if let Some(shown) = resolved.iter().find(is_it) {
        preview(shown, generator);
    }
}

fn family(tree: &SourceTree) -> Family {
    static LIBRARIES: [OnceLock<Family>; 2] = [OnceLock::new(), OnceLock::new()];
    let edition = tree.edition();
    let library = LIBRARIES[usize::from(edition == Edition::Sci11)]
        .get_or_init(|| Family::default().with(&bundled::library_for(edition).scripts(), edition));
    library.clone().with(&tree.scripts(), edition)
}

fn preview(shown: &Resolved, generator: &mut Generator<'_>) {
    let (object, area) = (&shown.template.object, "0 0 PICTURE_HEIGHT PICTURE_WIDTH");
    let action = match shown.is_static {
        true => format!("({object} place: 160 120)"),
        false => format!("(self setScript: TemplateDemo 0 {object})"),
    };
    let code = format!(
        "(Graph GRAPH_FILL_BOX {area} VISUAL_PLANE BLUE 0 0) (Graph GRAPH_REDRAW_BOX {area}) {action}"
    );
    generator.preview(&shown.template.document.place.file, &code);
}

/// A fault in a template is met again in each that extends or names it, and is told once.
#[derive(Default)]
struct Problems {
    found: Vec<Diagnostic>,
    seen: BTreeSet<(String, usize, String)>,
    errors: usize,
}

impl Problems {
    fn add(&mut self, problem: Diagnostic) {
        let is_new = problem.labels.first().is_none_or(|at| {
            let path = at.file.path.to_string();
            (self.seen).insert((path, at.range.start, problem.title.clone()))
        });
        let so_far = match problem.is_error() {
            true => self.errors,
            false => self.found.len(),
        };
        if is_new && so_far < limits::PROBLEMS {
            self.errors += usize::from(problem.is_error());
            self.found.push(problem);
        }
    }
}
