use crate::Folder;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

/// `meshwright build r.toml --watch`, and the lines that it says.
struct Watching(Child, mpsc::Receiver<String>);

impl Watching {
    fn start(folder: &Folder) -> Self {
        let mut child = folder.command("build r.toml --watch").stderr(Stdio::piped()).spawn().unwrap();
        let ((sender, lines), said) = (mpsc::channel(), BufReader::new(child.stderr.take().unwrap()));
        std::thread::spawn(move || said.lines().try_for_each(|line| sender.send(line.unwrap())));
        Self(child, lines)
    }

    fn wait_for(&self, words: &str) {
        for words in [words, "watching"] {
            while !self.1.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
        }
    }
}

impl Drop for Watching {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

/// As editors do: a new file is renamed over the old.
fn save(folder: &Folder, mesh: &str) {
    folder.write("r.tmp", format!("version = 1\n[meshes.a]\noutputs = ['a.glb']\n{mesh}"));
    std::fs::rename(folder.path("r.tmp"), folder.path("r.toml")).unwrap();
}

#[test]
fn watching_survives_mistakes_renames_and_missing_inputs() {
    let folder = Folder::new();
    save(&folder, "shape = 'rectangle'");
    let watching = Watching::start(&folder);
    watching.wait_for("wrote");
    save(&folder, "shape = 'rectangel'");
    watching.wait_for("did you mean");
    assert_eq!(folder.mesh("a.glb").vertex_count(), 4);
    // Vim moves the old file away first.
    std::fs::rename(folder.path("r.toml"), folder.path("r.toml~")).unwrap();
    watching.wait_for("cannot read");
    save(&folder, "model = 'art/in.glb'");
    watching.wait_for("in.glb");
    for columns in [2, 3] {
        let _ = std::fs::remove_dir_all(folder.path("art"));
        folder.run(&format!("shape grid --rows 1 --columns {columns} -o art/in.glb")).success();
        while folder.mesh("a.glb").vertex_count() != 2 * (columns + 1) {
            watching.wait_for("wrote");
        }
    }
}

#[test]
fn a_buffer_that_comes_after_its_model_starts_a_build() {
    let folder = Folder::new();
    folder.run("shape rectangle -o art/in.gltf").success();
    std::fs::rename(folder.path("art/in.bin"), folder.path("late")).unwrap();
    save(&folder, "model = 'art/in.gltf'");
    let watching = Watching::start(&folder);
    watching.wait_for("in.bin");
    std::fs::rename(folder.path("late"), folder.path("art/in.bin")).unwrap();
    watching.wait_for("wrote");
}
