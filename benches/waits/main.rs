//! What players and authors wait for, each at its usual size and at ten times that.
//!
//! If `UNDERBITS_BENCH_GAME` names a project's folder, starting and building it are timed too.

mod editor;
mod inputs;
mod kernel;
mod saves;

use std::ffi::OsStr;
use std::fs;
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::Duration;

use criterion::measurement::WallTime;
use criterion::{BenchmarkGroup, BenchmarkId, Criterion, SamplingMode, criterion_main};
use editor::Editor;
use inputs::{Project, ROOMS};
use underbits::author::dev::{Builder, Workshop};
use underbits::project::{Location, SourceTree, art, bundled};

const PROGRAM: &str = env!("CARGO_BIN_EXE_underbits");

fn group<'a>(criterion: &'a mut Criterion, name: &str) -> BenchmarkGroup<'a, WallTime> {
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat);
    group
}

/// In a process of its own, since one that has built a game has parsed the class library.
fn underbits(command: &str, game: impl AsRef<OsStr>, options: &[&OsStr]) {
    let mut program = Command::new(PROGRAM);
    program.arg(command).arg(game).args(options);
    let output = program.stdin(Stdio::null()).output().unwrap();
    assert!(output.status.success(), "{output:?}");
}

/// Each with its name.
fn games(projects: &[Project]) -> Vec<(String, PathBuf)> {
    let own = bundled::names().map(|name| (name.to_owned(), name.into()));
    let generated = (projects.iter()).map(|project| (project.name(), project.folder().into()));
    let given = std::env::var_os("UNDERBITS_BENCH_GAME").map(|path| ("given".into(), path.into()));
    own.chain(generated).chain(given).collect()
}

fn start(criterion: &mut Criterion, projects: &[Project]) {
    let mut group = group(criterion, "start");
    let folder = tempfile::tempdir().unwrap();
    let [play, script] = ["tick.play", "lone.sc"].map(|name| folder.path().join(name));
    fs::write(&play, "wait 1\n").unwrap();
    let options = ["--headless", "--no-audio", "--play"].map(OsStr::new);
    let options = [&options[..], &[play.as_os_str()]].concat();
    for (name, game) in games(projects) {
        group.bench_function(name, |timer| {
            timer.iter(|| underbits("run", &game, &options))
        });
    }
    for procedures in [0, 100, 1000] {
        fs::write(&script, inputs::long_script(procedures)).unwrap();
        group.bench_function(format!("a script of {procedures} procedures"), |timer| {
            timer.iter(|| underbits("run", &script, &[]))
        });
    }
}

fn build(criterion: &mut Criterion, projects: &[Project]) {
    let mut group = group(criterion, "build");
    let folder = tempfile::tempdir().unwrap();
    let options = ["--out".as_ref(), folder.path().as_os_str()];
    for (name, game) in games(projects) {
        group.bench_function(name, |timer| {
            timer.iter(|| underbits("build", &game, &options))
        });
    }
}

/// From saving a file until the game goes on in the new build. `dev` also waits for a pause in
/// the saving, and for the window's next frame.
fn dev(criterion: &mut Criterion, projects: &[Project]) {
    let mut group = group(criterion, "dev");
    for project in projects {
        let mut builder = Builder::new(Location::Project(project.folder().into()));
        let mut workshop = Workshop::new(None, None);
        let mut saves = 0;
        for (what, file, marked) in [
            (
                "script",
                project.script(),
                inputs::room_script as fn(_) -> _,
            ),
            ("picture", project.picture(), inputs::room_picture),
        ] {
            let mut save = || {
                saves += 1;
                fs::write(&file, marked((0, saves))).unwrap();
                let build = builder.build().unwrap().unwrap();
                let version = build.game.resources.scripts_checksum();
                workshop.offer(Ok(build));
                workshop.wait(1);
                let running = &workshop.build().unwrap().game.resources;
                assert_eq!(running.scripts_checksum(), version);
            };
            let mut is_running = false;
            group.bench_function(BenchmarkId::new(what, project.name()), |timer| {
                if !std::mem::replace(&mut is_running, true) {
                    save();
                }
                timer.iter(&mut save)
            });
        }
    }
}

fn language_server(criterion: &mut Criterion, projects: &[Project]) {
    let mut group = group(criterion, "lsp");
    for project in projects {
        let mut editor = None;
        let mut time = |what, ask: fn(&mut Editor)| {
            group.bench_function(BenchmarkId::new(what, project.name()), |timer| {
                let editor = editor.get_or_insert_with(|| Editor::open(&project.script()));
                timer.iter(|| ask(editor))
            });
        };
        time("completion after a key", |editor| {
            editor.type_key();
            editor.complete();
        });
        time("completion", Editor::complete);
    }
}

fn importing(criterion: &mut Criterion) {
    let mut group = group(criterion, "art");
    let mut time = |what, size: usize, path, bytes: Vec<u8>| {
        let mut tree = SourceTree::default();
        tree.insert(path, bytes);
        let asset = art::discover(&tree).0.remove(0);
        group.bench_function(BenchmarkId::new(what, size), |timer| {
            timer.iter(|| asset.convert(&Default::default()).unwrap())
        });
    };
    let picture = |layers, shapes| {
        let names = (0..layers).map(|layer| format!("depth-{layer}"));
        inputs::picture(names.collect(), shapes, 0).into_bytes()
    };
    for times in [1, 10] {
        let (shapes, layers, cels) = (1000 * times, 12 * times, 16 * times);
        time("shapes", shapes, "art/a.svg", picture(12, shapes));
        time("layers", layers, "art/a.svg", picture(layers, 1000));
        time("cels", cels, "art/a.view-18x39.png", inputs::sheet(cels));
    }
}

fn waits() {
    let mut criterion = Criterion::default()
        .sample_size(10)
        .warm_up_time(Duration::from_millis(300))
        .measurement_time(Duration::from_secs(1))
        .configure_from_args();
    let projects = ROOMS.map(Project::new);
    start(&mut criterion, &projects);
    build(&mut criterion, &projects);
    dev(&mut criterion, &projects);
    language_server(&mut criterion, &projects);
    importing(&mut criterion);
    kernel::draw_pic(&mut criterion);
    kernel::parser(&mut criterion);
    saves::saves(&mut criterion);
}

criterion_main!(waits);
