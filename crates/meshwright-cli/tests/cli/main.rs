//! The `meshwright` binary, run as users run it.

mod commands;
#[cfg(unix)]
mod completions;
mod convert;
mod docs;
mod engines;
mod indicators;
#[cfg(target_os = "linux")]
mod interruptions;
#[cfg(target_os = "linux")]
mod limits;
mod mistakes;
mod motion;
mod outlines;
mod parity;
mod recipes;
mod watch;
mod wireframe;

use assert_cmd::assert::Assert;
use meshwright::Mesh;
use meshwright_io::{Model, Scene};
use std::fs;
use std::path::PathBuf;
use std::process::Command;

/// An empty folder to run the binary in.
struct Folder(tempfile::TempDir);

impl Folder {
    fn new() -> Self {
        Self(tempfile::tempdir().unwrap())
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn write(&self, name: &str, contents: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), contents).unwrap();
    }

    fn read(&self, name: &str) -> Vec<u8> {
        fs::read(self.path(name)).unwrap()
    }

    fn file_count(&self) -> usize {
        fs::read_dir(self.0.path()).unwrap().count()
    }

    fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_meshwright"));
        command.current_dir(&self.0).args(arguments.split_whitespace()).env("NO_COLOR", "1");
        command
    }

    /// As [`command`](Self::command), after the shell has run `setup`, such as `ulimit -f 1`.
    #[cfg(target_os = "linux")]
    fn command_after(&self, setup: &str, arguments: &str) -> Command {
        let mut command = Command::new("sh");
        command.args(["-c", &format!("{setup}; exec \"$0\" {arguments}"), env!("CARGO_BIN_EXE_meshwright")]);
        command.current_dir(&self.0).env("NO_COLOR", "1");
        command
    }

    fn run(&self, arguments: &str) -> Assert {
        assert_cmd::Command::from_std(self.command(arguments))
            .assert()
            .append_context("arguments", arguments.to_owned())
    }

    /// Standard output of a run that succeeds.
    fn prints(&self, arguments: &str) -> String {
        String::from_utf8(self.run(arguments).success().get_output().stdout.clone()).unwrap()
    }

    /// Checks a run's exit code, that it prints no result, and that standard error has each of `words`.
    #[track_caller]
    fn says(&self, arguments: &str, code: i32, words: &[&str]) {
        let run = self.run(arguments).code(code).stdout("");
        let said = String::from_utf8_lossy(&run.get_output().stderr);
        assert!(words.iter().all(|word| said.contains(word)), "{arguments}: wanted {words:?} in:\n{said}");
    }

    /// Builds a TOML recipe of `meshes`.
    fn build(&self, meshes: &str) {
        self.write("recipe.toml", format!("version = 1\n{meshes}"));
        self.run("build recipe.toml").success().stdout("");
    }

    /// Checks that a TOML recipe of `meshes`, which begin on line 2, is refused.
    #[track_caller]
    fn refuses(&self, meshes: &str, words: &[&str]) {
        self.write("recipe.toml", format!("version = 1\n{meshes}"));
        self.says("build recipe.toml", 1, words);
    }

    fn scene(&self, name: &str) -> Scene {
        Model::open(self.path(name)).unwrap().scene().unwrap().into_owned()
    }

    /// All of a file's geometry as one mesh.
    fn mesh(&self, name: &str) -> Mesh {
        let mut all = Mesh::new();
        self.scene(name)
            .meshes
            .iter()
            .flat_map(|mesh| &mesh.parts)
            .for_each(|part| all.merge(&part.mesh).unwrap());
        all
    }

    #[track_caller]
    fn has_bounds(&self, name: &str, min: [f32; 3], max: [f32; 3]) {
        let bounds = self.mesh(name).bounds().unwrap();
        let near = |a: [f32; 3], b: [f32; 3]| a.iter().zip(b).all(|(a, b)| (a - b).abs() < 1e-4);
        assert!(near(bounds.min, min) && near(bounds.max, max), "{name}: {bounds:?}");
    }
}
