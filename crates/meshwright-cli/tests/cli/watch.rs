use crate::Folder;
use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc;
use std::time::Duration;

struct Running(Child);

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.0.kill().and_then(|()| self.0.wait());
    }
}

#[test]
fn watching_survives_mistakes_renames_and_missing_inputs() {
    let folder = Folder::new();
    let save = |mesh: &str| {
        folder.write("r.tmp", format!("version = 1\n[meshes.a]\noutputs = ['a.glb']\n{mesh}"));
        std::fs::rename(folder.path("r.tmp"), folder.path("r.toml")).unwrap();
    };
    save("shape = 'rectangle'");
    let mut running = Running(folder.command("build r.toml --watch").stderr(Stdio::piped()).spawn().unwrap());
    let (sender, lines) = mpsc::channel();
    let said = BufReader::new(running.0.stderr.take().unwrap());
    std::thread::spawn(move || said.lines().try_for_each(|line| sender.send(line.unwrap())));
    let wait_for = |words: &str| {
        for words in [words, "watching"] {
            while !lines.recv_timeout(Duration::from_secs(60)).expect(words).contains(words) {}
        }
    };

    wait_for("wrote");
    save("shape = 'rectangel'");
    wait_for("did you mean");
    assert_eq!(folder.mesh("a.glb").vertex_count(), 4);
    save("model = 'art/in.glb'");
    wait_for("in.glb");
    for columns in [2, 3] {
        folder.run(&format!("shape grid --rows 1 --columns {columns} -o art/in.glb")).success();
        while folder.mesh("a.glb").vertex_count() != 2 * (columns + 1) {
            wait_for("wrote");
        }
    }
}
