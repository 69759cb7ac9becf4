//! A temporary folder to run commands in, with a copy of the game `hut`.

use std::fs;
use std::path::{Path, PathBuf};
use std::process::Command;

pub struct Sandbox(tempfile::TempDir);

pub struct Outcome {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Sandbox {
    pub fn new() -> Sandbox {
        let sandbox = Sandbox(tempfile::tempdir().unwrap());
        sandbox.copy_hut("hut");
        sandbox
    }

    pub fn copy_hut(&self, folder: &str) {
        self.copy("hut", folder);
    }

    /// Copies one of the games beside these tests.
    pub fn copy(&self, game: &str, folder: &str) {
        let tests = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/command_line");
        for file in underbits::project::SourceTree::from_folder(&tests.join(game))
            .unwrap()
            .files()
        {
            self.write(&format!("{folder}/{}", file.path()), file.bytes());
        }
    }

    pub fn path(&self, path: &str) -> PathBuf {
        self.0.path().join(path)
    }

    pub fn write(&self, path: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(path).parent().unwrap()).unwrap();
        fs::write(self.path(path), contents).unwrap();
    }

    pub fn bytes(&self, path: &str) -> Vec<u8> {
        fs::read(self.path(path)).unwrap()
    }

    pub fn text(&self, path: &str) -> String {
        fs::read_to_string(self.path(path)).unwrap()
    }

    /// Every file at or under a path, relative to it, in order.
    pub fn files(&self, path: &str) -> Vec<String> {
        let entries = walkdir::WalkDir::new(self.path(path))
            .sort_by_file_name()
            .into_iter()
            .flatten();
        let files = entries.filter(|entry| entry.file_type().is_file());
        files
            .map(|file| file.relative_path().to_string_lossy().into_owned())
            .collect()
    }

    pub fn command(&self, arguments: &str) -> Command {
        self.program(env!("CARGO_BIN_EXE_underbits").as_ref(), arguments)
    }

    /// It sees no display, and its home is the folder `home` in the sandbox.
    pub fn program(&self, program: &Path, arguments: &str) -> Command {
        let mut command = Command::new(program);
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command
            .env_clear()
            .env("HOME", self.path("home"))
            .env("TMPDIR", self.0.path());
        command
    }

    pub fn run(&self, arguments: &str) -> Outcome {
        self.command(arguments).into()
    }

    pub fn run_in(&self, folder: &str, arguments: &str) -> Outcome {
        let mut command = self.command(arguments);
        command.current_dir(self.path(folder));
        command.into()
    }
}

impl From<Command> for Outcome {
    fn from(mut command: Command) -> Outcome {
        let output = command.output().unwrap();
        Outcome {
            status: output.status.code(),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Outcome {
    /// Returns the standard output.
    #[track_caller]
    pub fn succeeds(self) -> String {
        assert_eq!(self.status, Some(0), "{}", self.stderr);
        self.stdout
    }

    /// Returns the standard output.
    #[track_caller]
    pub fn fails(self, status: i32, phrases: &[&str]) -> String {
        assert_eq!(self.status, Some(status), "{}", self.stderr);
        for phrase in phrases {
            assert!(
                self.stderr.contains(phrase),
                "no {phrase:?} in:\n{}",
                self.stderr
            );
        }
        self.stdout
    }
}
