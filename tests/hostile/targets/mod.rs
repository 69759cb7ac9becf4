//! Each way that a stranger's bytes come in. The fuzzer in `fuzz/` shares these.
//!
//! An input is a file: its name, a line end, and its bytes. It is for SCI1.1 if the name begins
//! with `sci11/`. A target may refuse it, but must not
//! panic, hang or fill the memory.

mod games;
mod kernel;
mod resources;
mod saves;
mod sources;
pub mod stage;

use std::fmt::Display;
use std::hint::black_box;
use std::path::Path;
use std::sync::OnceLock;

use underbits::project::SourceTree;
use underbits::resource::Edition;

use crate::ROOT;

pub type Input = Vec<u8>;

const SCI11: &str = "sci11/";

pub struct Target {
    pub name: &'static str,
    seeds: fn(Edition) -> Vec<Input>,
    /// Returns whether the file was accepted.
    body: fn(Edition, &str, &[u8]) -> bool,
}

pub const TARGETS: &[Target] = &[
    sources::SCRIPT,
    sources::SCENES,
    sources::PHOTOS_AND_FONTS,
    sources::PANELS,
    sources::TEMPLATES,
    sources::PLAY,
    sources::MUSIC,
    sources::ART,
    sources::LISTS,
    resources::VOCABULARY,
    resources::VIEW,
    resources::PICTURE,
    resources::SOUND,
    resources::BYTECODE,
    kernel::KERNEL,
    saves::SAVE,
    games::VOLUME,
    games::ZIP,
];

impl Target {
    pub fn seeds(&self) -> Vec<Input> {
        let later = (self.seeds)(Edition::Sci11).into_iter();
        let later = later.map(|seed| [SCI11.as_bytes(), &seed].concat());
        Vec::from_iter((self.seeds)(Edition::Late).into_iter().chain(later))
    }

    pub fn run(&self, input: &[u8]) -> bool {
        let (edition, input) = match input.strip_prefix(SCI11.as_bytes()) {
            Some(rest) => (Edition::Sci11, rest),
            None => (Edition::Late, input),
        };
        let Some(end) = input.iter().position(|&byte| byte == b'\n') else {
            return false;
        };
        let name = str::from_utf8(&input[..end]);
        name.is_ok_and(|name| (self.body)(edition, name, &input[end + 1..]))
    }
}

/// Something that is made once for each edition.
struct Each<T>([OnceLock<T>; 2], fn(Edition) -> T);

impl<T> Each<T> {
    const fn new(make: fn(Edition) -> T) -> Self {
        Each([OnceLock::new(), OnceLock::new()], make)
    }

    fn of(&self, edition: Edition) -> &T {
        self.0[usize::from(edition == Edition::Sci11)].get_or_init(|| self.1(edition))
    }
}

fn input(name: impl Display, bytes: &[u8]) -> Input {
    [format!("{name}\n").as_bytes(), bytes].concat()
}

fn tree(folder: &str) -> SourceTree {
    SourceTree::from_folder(&Path::new(ROOT).join(folder)).unwrap()
}

/// A project with another target. With no folder it is only a manifest.
fn project(folder: Option<&str>, edition: Edition) -> SourceTree {
    let mut tree = folder.map(tree).unwrap_or_default();
    let manifest = tree.get("game.toml").map(|file| file.text().unwrap());
    let manifest = manifest
        .unwrap_or_default()
        .replace("target = \"sci0\"", "");
    let target = if edition == Edition::Sci11 {
        "sci11"
    } else {
        "sci0"
    };
    let manifest = format!("target = '{target}'\n{manifest}");
    tree.insert("game.toml", manifest.into_bytes());
    tree
}

/// The files of our own that are small enough to be changed with effect.
fn files(folders: &[&str], extensions: &[&str]) -> Vec<Input> {
    let mut inputs = Vec::new();
    for tree in folders.iter().map(|folder| tree(folder)) {
        let wanted = (tree.files()).filter(|file| {
            file.bytes().len() < 12_000 && extensions.iter().any(|it| file.has_extension(it))
        });
        inputs.extend(wanted.map(|file| input(file.path(), file.bytes())));
    }
    inputs
}

/// An error is shown too, since that cuts text by the positions that it holds.
fn shown<T>(result: Result<T, impl Display>) -> Option<T> {
    result.map_err(|error| black_box(error.to_string())).ok()
}

fn show_all(problems: impl IntoIterator<Item = impl Display>) {
    (problems.into_iter().take(5)).for_each(|problem| drop(black_box(problem.to_string())));
}

/// Picks the few inputs that get a slow treatment as well.
fn one_in(count: u32, bytes: &[u8]) -> bool {
    crc32fast::hash(bytes).is_multiple_of(count)
}
