//! Runs each script in `tests/language` and `tests/kernel`. Its comments say what must happen:
//!
//! | Comment | Expects |
//! |---|---|
//! | `; expect: LINE` | the next line that `Trace` writes |
//! | `; expect warning: TITLE` | the compiler's next warning |
//! | `; expect fault: LINE` | the next line of a fault and of the script's part of its stack trace |
//!
//! A script in `tests/language` that names no target runs for both.

#[path = "support/expectations.rs"]
mod expectations;
mod support;

use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use libtest_mimic::{Arguments, Failed, Trial};
use underbits::project::{self, Game};

use expectations::compare;

fn main() -> ExitCode {
    let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests");
    let paths: BTreeSet<_> = ["language", "kernel"]
        .into_iter()
        .flat_map(|folder| tests.join(folder).read_dir().unwrap())
        .map(|entry| entry.unwrap().path())
        .collect();
    let scripts = paths
        .into_iter()
        .filter(|path| path.extension().is_some_and(|extension| extension == "sc"));
    let mut trials = Vec::new();
    for path in scripts {
        let name = path.strip_prefix(&tests).unwrap().with_extension("");
        let script = std::fs::read_to_string(&path).unwrap();
        if name.starts_with("language") && !script.contains("; target = ") {
            let script = format!("{script}\n; target = \"sci11\"\n");
            let file = path.file_name().unwrap().to_string_lossy().into_owned();
            trials.push(Trial::test(
                format!("{}/sci11", name.display()),
                move || check(&script, project::lone_script(&file, &script)?),
            ));
        }
        let test = move || check(&script, project::open(path)?);
        trials.push(Trial::test(name.display().to_string(), test));
    }
    libtest_mimic::run(&Arguments::from_args(), trials).exit_code()
}

fn check(script: &str, game: Game) -> Result<(), Failed> {
    if !script.contains("; expect") {
        return Err("the script expects nothing".into());
    }
    compare(
        script,
        "; expect warning: ",
        game.warnings.iter().map(|warning| &warning.title[..]),
    )?;

    // A strict run takes other paths through the machine than a player's does.
    let strict = support::run(game.resources.clone(), true);
    let fault = strict
        .fault
        .as_ref()
        .map(ToString::to_string)
        .unwrap_or_default();
    let is_shown = |line: &&str| !line.contains("(system/") || !script.contains("; expect fault: ");
    compare(script, "; expect fault: ", fault.lines().filter(is_shown))?;
    for outcome in [strict, support::run(game.resources, false)] {
        compare(
            script,
            "; expect: ",
            outcome.lines.iter().map(String::as_str),
        )?;
    }
    Ok(())
}
