//! Turns L# cut-scenes into scripts and views. docs/scenes.md has the rules as authors see them.
//!
//! | Stage | Gives |
//! |---|---|
//! | `syntax`, `steps` | each file as a row of steps |
//! | `roster`, `program`, `values` | each scene's files, and what its variables can hold |
//! | `lowering`, `control`, `drawing` | script for each step, and a `stage` of all that it can show |
//! | `sheet` | cels of that in every size and fade, and a table of them |
//! | `colouring` | the palettes that SCI1.1 shows them in |
//! | `emit` | scripts for the library's `CutScene` |

mod colouring;
mod control;
mod drawing;
mod easing;
mod emit;
mod files;
mod flow;
mod letters;
mod limits;
mod lowering;
mod outlines;
mod program;
mod roster;
mod settings;
mod shape;
mod sheet;
mod stage;
mod steps;
mod syntax;
mod values;
mod verb;

use std::collections::BTreeSet;

pub use settings::Settings;

use crate::lang::{AssetKind, Diagnostic, Source};
use crate::project::generated::{Generator, ScriptWriter};
use crate::resource::font::Font;
use emit::Scripts;
use files::Files;
use letters::Alphabet;
use lowering::Lowering;
use outlines::{Outlines, Typefaces};
use program::Program;
use sheet::{SCREEN, Sheet};
use stage::Need;

/// How long a preview keeps its last picture.
const LINGERING_TICKS: usize = 2 * 60 * 60;

/// What all scenes of a project share.
struct Builder<'t> {
    files: Files<'t>,
    font: Font,
    typefaces: Typefaces,
    canvas: Option<[i32; 2]>,
    procedures: Option<BTreeSet<String>>,
}

pub(super) fn generate(generator: &mut Generator<'_>) {
    let tree = generator.tree;
    if roster::candidates(tree).next().is_none() {
        return;
    }
    let mut builder = match Builder::new(generator) {
        Ok(builder) => builder,
        Err(problem) => return generator.report(problem),
    };
    let scenes = roster::scenes(tree, &mut builder.files);
    let mut problems = std::mem::take(&mut builder.files.problems);
    let first_file = scenes
        .values()
        .next()
        .map(|program| program.files[0].source.clone());
    let mut cases = String::new();
    for (number, (name, program)) in (1..).zip(scenes) {
        let source = program.files[0].source.clone();
        if let Err(problem) = builder.scene((&name, number), program, generator, &mut problems) {
            problems.push(match problem.labels.is_empty() {
                true => problem.label(&source, 0..0, "in this scene"),
                false => problem,
            });
        }
        generator
            .made
            .names
            .push(((AssetKind::Scene, name), number as u16));
        cases += &format!("({number} ({} play: &rest))", emit::object_name(number));
    }
    if let Some(file) = first_file {
        let mut script = ScriptWriter::new("scenes/all.scenes.sc", &file);
        script.line(format!(
            "(procedure (PlayScene number) (switch number {cases}))"
        ));
        generator.script(script);
    }
    // A file that several scenes load has the same problems in each.
    let mut seen = BTreeSet::new();
    let place = |problem: &Diagnostic| {
        problem
            .labels
            .first()
            .map(|at| (at.file.path.clone(), at.range.start))
    };
    problems.retain(|problem| seen.insert((place(problem), problem.title.clone())));
    generator.made.problems.append(&mut problems);
}

impl<'t> Builder<'t> {
    fn new(generator: &Generator<'t>) -> Result<Self, Diagnostic> {
        let (tree, is_loose) = (generator.tree, generator.is_outside_project());
        let mut builder = Builder {
            files: Files::new(tree, is_loose),
            font: generator.font("system").unwrap_or_default(),
            typefaces: Typefaces::default(),
            canvas: None,
            procedures: (!is_loose).then(|| roster::procedures(tree)),
        };
        if let Some((manifest, file)) = generator.manifest() {
            builder.canvas = manifest.scenes.canvas(&file)?;
            (builder.typefaces.0).extend(manifest.scenes.font(&file, tree)?);
        }
        Ok(builder)
    }

    fn scene(
        &mut self,
        (name, number): (&str, usize),
        program: Program,
        generator: &mut Generator<'_>,
        problems: &mut Vec<Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let file = program.files[0].clone();
        let is_previewed = generator
            .previewed
            .is_some_and(|own| own.path() == file.path);
        problems.extend(flow::endless_load(&program, &mut self.files));
        problems.extend(
            program
                .files
                .iter()
                .filter_map(|file| flow::endless_loop(file)),
        );
        let alphabet = Alphabet::new(&self.font);
        let mut lowering =
            Lowering::new(program, &mut self.files, alphabet, self.procedures.as_ref());
        let scripts = Scripts::of_steps(name, number, &mut lowering, generator.tree.traces_scenes);
        lowering.report_dangling();
        problems.append(&mut lowering.problems);

        let Lowering {
            program,
            mut alphabet,
            stage,
            slots,
            flags,
            ..
        } = lowering;
        let stored = program.values.stored.values().flatten().flatten();
        let stored = BTreeSet::from_iter(stored.map(|text| text.plain.concat()));
        let stored = String::from_iter(stored);
        let variable_codes =
            BTreeSet::from_iter(alphabet.codes(&format!("{stored}-0123456789{}", values::UNSET)));
        let (needs, extent) = stage.needs(&Vec::from_iter(variable_codes))?;
        let (outlines, warning) =
            (self.typefaces).cover(&alphabet, &needs, is_previewed, &file.source)?;
        problems.extend(warning);
        let extent = [0, 1].map(|axis| extent[axis].clamp(SCREEN[axis], limits::LENGTH));
        let sheet = Sheet::new(
            self.canvas
                .unwrap_or(if is_previewed { extent } else { SCREEN }),
        );
        let table = sheet.finish(name, (&stage, &needs), (&alphabet, &outlines), generator)?;
        if table.len() + slots.len() > limits::TABLE_WORDS {
            let title = "this scene has more names, shapes and sizes than a script can list";
            return Err(Diagnostic::error(title).hint("split it in two"));
        }
        scripts.finish(&file.source, slots.len(), &table, generator);
        if is_previewed {
            preview(generator, &file.source, number, &flags);
        }
        Ok(())
    }
}

impl Typefaces {
    /// The outlines of the characters that are shown, and a warning of those that the project has
    /// no glyph for. A preview borrows them from this computer, which a build must not depend on.
    fn cover(
        &mut self,
        alphabet: &Alphabet<'_>,
        needs: &[Need],
        is_previewed: bool,
        file: &Source,
    ) -> Result<(Outlines, Option<Diagnostic>), Diagnostic> {
        if alphabet.foreign.len() > limits::FOREIGN_CHARACTERS {
            let most = limits::FOREIGN_CHARACTERS;
            return Err(Diagnostic::error(format!(
                "a scene may use {most} characters that the font lacks"
            )));
        }
        let codes = BTreeSet::from_iter(needs.iter().flat_map(|need| &need.codes));
        let shown = codes
            .into_iter()
            .filter_map(|&code| alphabet.foreign_character(code));
        let mut missing = Vec::from_iter(shown);
        let mut outlines = self.outlines(&missing);
        missing.retain(|character| !outlines.contains_key(character));
        let Some(&first) = missing.first() else {
            return Ok((outlines, None));
        };
        let title = format!(
            "the font lacks {} of this scene's characters, such as `{first}`; a game shows boxes for them",
            missing.len()
        );
        let problem = match file.text.find(first) {
            Some(at) => Diagnostic::warning(title).label(file, at..at + 1, ""),
            None => Diagnostic::warning(title).label(file, 0..0, "in a file that this loads"),
        };
        let problem =
            problem.hint("name a TrueType font in game.toml: `font = \"PATH\"` under `[scenes]`");
        if !is_previewed {
            return Ok((outlines, Some(problem)));
        }
        self.add_installed(&missing);
        outlines.append(&mut self.outlines(&missing));
        let hint = "this preview takes them from an installed font, if one has them";
        Ok((outlines, Some(problem.hint(hint))))
    }
}

/// On grey, which shows both black text and white.
fn preview(generator: &mut Generator<'_>, file: &Source, number: usize, flags: &BTreeSet<String>) {
    if generator.is_outside_project() {
        let mut script = ScriptWriter::new("scenes/preview.flags.sc", file);
        script.line(format!(
            "(flags {})",
            Vec::from_iter(flags.iter().cloned()).join(" ")
        ));
        generator.script(script);
    }
    let object = emit::object_name(number);
    let screen = "0 0 PICTURE_HEIGHT PICTURE_WIDTH VISUAL_PLANE";
    let code = format!(
        "(Graph GRAPH_FILL_BOX {screen} LIGHT_GREY) (Graph GRAPH_SHOW_BOX {screen})
        ({object} lingering: {LINGERING_TICKS}, play: self)"
    );
    generator.preview(file, &code);
}

/// Past the limit only a first error is kept, so that the build still fails.
fn note(problems: &mut Vec<Diagnostic>, problem: Diagnostic) {
    if problems.len() < limits::PROBLEMS
        || problem.is_error() && !problems.iter().any(Diagnostic::is_error)
    {
        problems.push(problem);
    }
}
