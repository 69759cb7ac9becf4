//! Runs the target that `TARGET` names under libFuzzer. `fuzz/run` sets the variables.

#![no_main]

#[path = "../../tests/hostile/targets/mod.rs"]
mod targets;

use std::path::PathBuf;
use std::sync::{LazyLock, Mutex};
use std::time::Duration;
use std::{env, fs, panic, process, thread};

use nix::sys::resource::{UsageWho, getrusage};
use nix::sys::signal::{Signal, raise};
use nix::sys::time::TimeValLike;
use targets::{TARGETS, Target};

const ROOT: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/..");
/// An input that takes more seconds than this has hung.
const PATIENCE: i64 = 10;

static TARGET: LazyLock<&Target> = LazyLock::new(|| {
    let name = env::var("TARGET").unwrap_or_default();
    let names = Vec::from_iter(TARGETS.iter().map(|target| target.name));
    let target = TARGETS.iter().find(|target| target.name == name);
    target.unwrap_or_else(|| panic!("the targets are {}", names.join(", ")))
});

/// The input that is being tried, and when it began.
static TRIAL: Mutex<Option<(Vec<u8>, i64)>> = Mutex::new(None);

/// Time is the processor's, so that a busy machine changes nothing.
fn seconds() -> i64 {
    let usage = getrusage(UsageWho::RUSAGE_SELF).unwrap();
    (usage.user_time() + usage.system_time()).num_seconds()
}

/// Keeps the shortest input for each place that panics, so that the search can go on.
fn keep_panics(folder: PathBuf) {
    panic::set_hook(Box::new(move |panic| {
        let place = panic.location().unwrap();
        let path = folder.join(format!("panic-{place}").replace(['/', ':'], "-"));
        if let Some((input, _)) = &*TRIAL.lock().unwrap()
            && !(path.metadata()).is_ok_and(|kept| kept.len() <= input.len() as u64)
        {
            fs::write(&path, input).unwrap();
            eprintln!("{panic}");
        }
    }));
}

fn watch(budget: i64) {
    loop {
        thread::sleep(Duration::from_secs(1));
        let began = TRIAL.lock().unwrap().as_ref().map(|trial| trial.1);
        if began.is_some_and(|began| seconds() - began > PATIENCE) {
            eprintln!("this input hangs");
            process::abort();
        }
        if seconds() >= budget {
            // libFuzzer takes this as the sign to finish.
            raise(Signal::SIGUSR1).unwrap();
        }
    }
}

fn start() {
    let seeds = TARGET.seeds();
    let Some(folder) = env::var_os("FOLDER").map(PathBuf::from) else {
        return;
    };
    for (index, seed) in seeds.iter().enumerate() {
        fs::write(folder.join(format!("corpus/seed-{index}")), seed).unwrap();
    }
    let accepted = seeds.iter().filter(|seed| TARGET.run(seed)).count();
    eprintln!("{accepted} of {} seeds are accepted", seeds.len());
    keep_panics(folder);
    let budget = env::var("BUDGET").unwrap().parse().unwrap();
    thread::spawn(move || watch(budget));
}

libfuzzer_sys::fuzz_target!(init: start(), |input: &[u8]| {
    *TRIAL.lock().unwrap() = Some((input.into(), seconds()));
    _ = panic::catch_unwind(|| TARGET.run(input));
    *TRIAL.lock().unwrap() = None;
});
