//! Finds the loops that are sure never to end. The library stops the others as they run.

use super::files::{self, Files};
use super::program::Program;
use super::steps::{Action, SceneFile, Step};
use super::verb::Verb;
use crate::lang::Diagnostic;

/// A file that always comes to load itself again.
pub fn endless_load(program: &Program, files: &mut Files<'_>) -> Option<Diagnostic> {
    let loads = Vec::from_iter(
        program
            .files
            .iter()
            .map(|file| sure_loads(file, program, files)),
    );
    // A file ends if all that it loads do.
    let mut ends = vec![false; loads.len()];
    while let Some(file) = (0..loads.len())
        .rfind(|&file| !ends[file] && loads[file].iter().all(|&(loaded, _)| ends[loaded]))
    {
        ends[file] = true;
    }
    let mut chain = vec![ends.iter().position(|ends| !ends)?];
    loop {
        let last = *chain.last()?;
        let &(next, step) = loads[last].iter().find(|&&(loaded, _)| !ends[loaded])?;
        if let Some(start) = chain.iter().position(|&earlier| earlier == next) {
            let paths = chain[start..].iter().chain([&next]);
            let paths = Vec::from_iter(paths.map(|&file| &*program.files[file].source.path));
            let title = format!(
                "{} loads itself without end: {}",
                paths[0],
                paths.join(" -> ")
            );
            let problem = Diagnostic::error(title).hint("to repeat, use Mark.goto");
            return Some(problem.label(&program.files[last].source, step.range.clone(), ""));
        }
        chain.push(next);
    }
}

/// The loads that nothing can go round.
fn sure_loads<'f>(
    file: &'f SceneFile,
    program: &Program,
    files: &mut Files<'_>,
) -> Vec<(usize, &'f Step)> {
    let may_leave = |step: &Step| {
        matches!(
            step.action,
            Action::Command(Verb::MarkGoto | Verb::GameEnd, _)
        )
    };
    let sure = file.steps.iter().take_while(|step| !may_leave(step));
    let load = |step: &'f Step| match &step.action {
        Action::Command(Verb::LoadScript, arguments) if !step.is_nested => {
            let (path, _) = files.look_up(file, arguments[0].as_fixed()?, files::SCRIPT)?;
            Some((program.number_of(&path)?, step))
        }
        _ => None,
    };
    sure.filter_map(load).collect()
}

/// A `Mark.goto` from which no way leads to a wait or out of the file.
pub fn endless_loop(file: &SceneFile) -> Option<Diagnostic> {
    let mut comes_from = vec![Vec::new(); file.steps.len()];
    let mut pending = Vec::new();
    for number in 0..file.steps.len() {
        match next_steps(file, number) {
            Some(next) => next
                .into_iter()
                .for_each(|next| comes_from[next].push(number)),
            None => pending.push(number),
        }
    }
    let mut gets_out = vec![false; file.steps.len()];
    while let Some(number) = pending.pop() {
        if !std::mem::replace(&mut gets_out[number], true) {
            pending.append(&mut comes_from[number]);
        }
    }
    // The last of those that are caught can only go back.
    let step = &file.steps[gets_out.iter().rposition(|out| !out)?];
    let problem = Diagnostic::error("this loop never waits, so the game would hang");
    Some((problem.label(&file.source, step.range.clone(), "")).hint("put Wait.time(1) in it"))
}

/// `None` for a step that may wait or go elsewhere.
fn next_steps(file: &SceneFile, number: usize) -> Option<[usize; 2]> {
    use Verb::*;
    let step = &file.steps[number];
    let only = |next| Some([next; 2]);
    match &step.action {
        Action::Command(MarkGoto, arguments) => {
            only(file.mark(step.function, arguments[0].as_fixed()?.trim())?)
        }
        Action::Transition(_, arguments, _)
            if arguments.get(3).and_then(|last| last.as_fixed()) == Some("1") =>
        {
            only(number + 1)
        }
        Action::Command(WaitClick | WaitTime | WaitCtrl | TextWind | TextWindChange, _)
        | Action::Command(LoadScript | GameCall | GameEnd, _)
        | Action::Transition(..)
        | Action::Call(..)
        | Action::Leave => None,
        Action::Unless(_, target) => Some([number + 1, *target]),
        Action::Jump(target) | Action::Define(_, target) => only(*target),
        _ => only(number + 1),
    }
}
