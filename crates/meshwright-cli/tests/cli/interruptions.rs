//! A full disk, a kill or a second process leaves every output whole, and no litter that grows.

use crate::Folder;
use std::collections::BTreeMap;
use std::os::unix::fs::PermissionsExt;
use std::os::unix::process::ExitStatusExt;
use std::process::Stdio;

/// Far more than the small output needs, and far less than the large.
const LITTLE_ROOM: &str = "ulimit -c 0; ulimit -f 64";

fn save_recipe(folder: &Folder, name: &str, cells: u32) {
    let recipe = format!(
        "version = 1
        meshes.small = {{ shape = 'disc', radius = {cells}, outputs = ['out/small.obj'] }}
        meshes.large = {{ shape = 'grid', columns = {cells}, rows = {cells}, outputs = ['out/large.gltf'] }}"
    );
    folder.write(name, recipe);
}

type Contents = BTreeMap<String, Vec<u8>>;

/// The hidden files in `out`, and the others.
fn contents(folder: &Folder) -> (Contents, Contents) {
    let names = std::fs::read_dir(folder.path("out")).unwrap().map(|it| it.unwrap().file_name());
    let names = names.map(|name| name.into_string().unwrap());
    let files = names.map(|name| (name.clone(), folder.read(&format!("out/{name}"))));
    files.partition(|(name, _)| name.starts_with('.'))
}

/// A folder whose recipe has changed since it was built, and what that build wrote.
fn built_before(cells: u32) -> (Folder, Contents) {
    let folder = Folder::new();
    save_recipe(&folder, "r.toml", 2);
    folder.run("build r.toml").success();
    save_recipe(&folder, "r.toml", cells);
    let earlier = contents(&folder).1;
    (folder, earlier)
}

#[test]
fn a_full_disk_changes_nothing() {
    let (folder, earlier) = built_before(100);
    let run = folder.command_after(&format!("trap '' XFSZ; {LITTLE_ROOM}"), "build r.toml").output().unwrap();
    assert_eq!(run.status.code(), Some(1));
    assert!(String::from_utf8_lossy(&run.stderr).contains("large.bin: cannot write"), "{run:?}");
    assert!(contents(&folder) == (Contents::new(), earlier));
}

#[test]
fn death_in_the_middle_of_a_write_leaves_only_what_the_next_build_removes() {
    let (folder, earlier) = built_before(100);
    let die = |_| {
        assert!(folder.command_after(LITTLE_ROOM, "build r.toml").status().unwrap().signal().is_some());
        let (litter, outputs) = contents(&folder);
        assert!(outputs == earlier && !litter.is_empty());
        litter.into_keys().collect::<Vec<_>>()
    };
    let [first, second] = [0, 1].map(die);
    assert_eq!(first, second);
    folder.run("build r.toml").success();
    let (litter, outputs) = contents(&folder);
    assert!(litter.is_empty() && outputs.keys().eq(earlier.keys()));
}

#[test]
fn a_kill_at_any_moment_leaves_each_file_old_or_new() {
    let (folder, earlier) = built_before(400);
    let mut seen = Vec::new();
    for delay in [0, 1, 3, 9] {
        let (before, mut build) =
            (folder.path("out").metadata().unwrap().modified().unwrap(), folder.command("build r.toml"));
        let mut running = build.stderr(Stdio::null()).spawn().unwrap();
        while folder.path("out").metadata().unwrap().modified().unwrap() == before
            && running.try_wait().unwrap().is_none()
        {
            std::thread::sleep(std::time::Duration::from_micros(200));
        }
        std::thread::sleep(std::time::Duration::from_millis(delay));
        running.kill().and_then(|()| running.wait()).unwrap();
        seen.extend(contents(&folder).1);
    }
    folder.run("build r.toml").success();
    let (litter, later) = contents(&folder);
    assert!(litter.is_empty() && later.keys().eq(earlier.keys()));
    assert!(seen.iter().all(|(name, bytes)| *bytes == earlier[name] || *bytes == later[name]));
}

#[test]
fn a_side_file_whose_model_never_arrived_is_used_again() {
    let folder = Folder::new();
    folder.run("shape disc -o a.gltf").success();
    std::fs::remove_file(folder.path("a.gltf")).unwrap();
    folder.run("shape disc -o a.gltf").success().stderr("");
    assert_eq!(folder.file_count(), 2);
}

#[test]
fn builds_at_the_same_time_take_turns() {
    let (folder, _) = built_before(200);
    let start = |_| folder.command("build r.toml").stderr(Stdio::null()).spawn().unwrap();
    assert!([0; 4].map(start).iter_mut().all(|running| running.wait().unwrap().success()));
    assert_eq!(folder.mesh("out/large.gltf").vertex_count(), 201 * 201);
    assert!(contents(&folder).0.is_empty());
}

#[test]
fn an_output_keeps_its_link_and_its_permissions() {
    let folder = Folder::new();
    folder.write("game/a.glb", "earlier");
    std::fs::set_permissions(folder.path("game/a.glb"), PermissionsExt::from_mode(0o600)).unwrap();
    std::os::unix::fs::symlink("game/a.glb", folder.path("link.glb")).unwrap();
    folder.run("shape rectangle -o link.glb").success();
    assert!(folder.path("link.glb").is_symlink());
    assert_eq!(folder.mesh("game/a.glb").vertex_count(), 4);
    assert_eq!(folder.path("game/a.glb").metadata().unwrap().permissions().mode() & 0o777, 0o600);
}
