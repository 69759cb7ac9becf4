//! A scene with all the files that it can load.

use std::collections::{BTreeMap, BTreeSet};
use std::rc::Rc;

use super::files::{self, Files};
use super::limits;
use super::steps::{Action, SceneFile, Step};
use super::values::Values;
use super::verb::Verb;
use crate::lang::Diagnostic;
use crate::project::SourceFile;

pub struct Program {
    /// The scene's own comes first.
    pub files: Vec<Rc<SceneFile>>,
    /// Steps are numbered right through the files. This is where each file's begin.
    pub starts: Vec<usize>,
    pub values: Values,
    /// The files that each name of `Load.img` can stand for, by path.
    pub images: BTreeMap<String, BTreeMap<String, SourceFile>>,
}

impl Program {
    /// A path may come from a variable, and a variable from a loaded file, so this goes round
    /// until it learns nothing more. What cannot be found is reported when it is lowered.
    pub fn gather(first: Rc<SceneFile>, files: &mut Files<'_>) -> Result<Program, Diagnostic> {
        let mut program = Program {
            files: vec![first],
            starts: Vec::new(),
            values: Values::default(),
            images: BTreeMap::new(),
        };
        for _ in 0..limits::NESTING {
            let mut earlier = std::mem::take(&mut program.values);
            let count = program.files.len();
            let learnt = program.go_round(&mut earlier, files);
            files.searched += program.step_count() + earlier.expanded;
            learnt?;
            if count == program.files.len() && earlier.stored == program.values.stored {
                return Ok(program);
            }
        }
        let title = format!(
            "names come from variables more than {} deep",
            limits::NESTING
        );
        Err(Diagnostic::error(title).label(&program.files[0].source, 0..0, ""))
    }

    pub fn step_count(&self) -> usize {
        self.files.iter().map(|file| file.steps.len()).sum()
    }

    pub fn number_of(&self, path: &str) -> Option<usize> {
        self.files.iter().position(|file| file.path == path)
    }

    fn go_round(&mut self, earlier: &mut Values, files: &mut Files<'_>) -> Result<(), Diagnostic> {
        self.images.clear();
        self.starts.clear();
        let mut total = 0;
        while let Some(file) = self.files.get(self.starts.len()).cloned() {
            self.starts.push(total);
            total += file.steps.len();
            if total > limits::STEPS || self.starts.len() > limits::FILES {
                let (steps, files) = (limits::STEPS, limits::FILES);
                let title = format!(
                    "a scene and what it loads may have {steps} statements and {files} files at most"
                );
                return Err(Diagnostic::error(title).label(&self.files[0].source, 0..0, ""));
            }
            for step in &file.steps {
                self.learn(&file, step, earlier, files);
                self.check_effort(earlier)?;
            }
        }
        self.pass_arguments(earlier)
    }

    fn check_effort(&self, earlier: &Values) -> Result<(), Diagnostic> {
        if earlier.expanded <= 4 * limits::ALL_VARIANTS {
            return Ok(());
        }
        let title = format!(
            "this scene's variables give its statements more than {} forms",
            limits::ALL_VARIANTS
        );
        Err(Diagnostic::error(title).label(&self.files[0].source, 0..0, ""))
    }

    fn learn(
        &mut self,
        file: &SceneFile,
        step: &Step,
        earlier: &mut Values,
        files: &mut Files<'_>,
    ) {
        use Verb::{GameGet, LoadImg, LoadScript, VarSet};
        let Action::Command(verb @ (VarSet | GameGet | LoadScript | LoadImg), arguments) =
            &step.action
        else {
            return;
        };
        for first in earlier.expansions(&arguments[0]).unwrap_or_default() {
            match verb {
                VarSet => {
                    // Each name that a variable makes gets its own copy.
                    let copied = arguments[1]
                        .plain
                        .iter()
                        .filter(|_| !arguments[0].variables.is_empty());
                    earlier.expanded += copied.map(|text| text.len() / 64).sum::<usize>();
                    self.values.store(&first, Some(&arguments[1]));
                }
                GameGet => self.values.store(&first, None),
                LoadScript => {
                    if let Some((path, found)) = files.look_up(file, &first, files::SCRIPT)
                        && self.number_of(&path).is_none()
                    {
                        self.files.push(files.script(&path, &found));
                    }
                }
                _ => {
                    let paths = earlier.expansions(&arguments[1]).unwrap_or_default();
                    let found = paths
                        .iter()
                        .flat_map(|path| files.look_up(file, path, files::IMAGE));
                    self.images
                        .entry(first.trim().into())
                        .or_default()
                        .extend(found);
                }
            }
        }
    }

    fn pass_arguments(&mut self, earlier: &mut Values) -> Result<(), Diagnostic> {
        let actions = || (self.files.iter().flat_map(|file| &file.steps)).map(|step| &step.action);
        let mut parameters = BTreeMap::<&str, BTreeSet<_>>::new();
        for action in actions() {
            if let Action::Enter(name, variables) = action {
                parameters
                    .entry(name)
                    .or_default()
                    .extend(variables.iter().enumerate());
            }
        }
        for action in actions() {
            let Action::Call(name, arguments) = action else {
                continue;
            };
            for name in earlier.expansions(name).unwrap_or_default() {
                for &(position, variable) in parameters.get(name.trim()).into_iter().flatten() {
                    if let Some(argument) = arguments.get(position) {
                        self.values.store(variable, Some(argument));
                    }
                }
            }
            self.check_effort(earlier)?;
        }
        Ok(())
    }
}
