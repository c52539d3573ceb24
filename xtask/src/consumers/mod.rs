//! Checks our files with the programs that people open them in, and our readers with those programs' files.

mod sight;

use crate::checker::Checker;
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use sight::{Corner, Match, Sight};
use std::path::PathBuf;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use xshell::{Shell, cmd};

const BLENDER: &str = "bpy==5.0.1";
const EXACT: Match = Match { tolerance: 1e-4, uvs: true, motion: false };

/// A tetrahedron that no turn or mirror maps onto itself, in space or in the texture.
const WEDGE: [Corner; 4] = [
    [0.0, 0.0, 0.0, 0.125, 0.25],
    [1.0, 0.0, 0.0, 0.875, 0.125],
    [0.0, 2.0, 0.0, 0.25, 0.625],
    [0.5, 0.5, 3.0, 0.75, 1.0],
];
const WEDGE_FACES: [[usize; 3]; 4] = [[0, 2, 1], [0, 1, 3], [1, 2, 3], [2, 0, 3]];
const PLACING: [&str; 6] = ["--scale", "1,2,0.5", "--rotate", "90,0,90", "--translate", "1,-2,3"];

/// Where [`PLACING`] takes a corner.
fn placed([x, y, z, u, v]: Corner) -> Corner {
    [0.5 * z + 1.0, x - 2.0, 2.0 * y + 3.0, u, v]
}

struct Suite<'a> {
    shell: &'a Shell,
    checker: Checker<'a>,
    python: PathBuf,
}

pub fn run(shell: &Shell) -> Result<()> {
    for (program, package) in
        [("assimp", "assimp-utils"), ("gltfpack", "gltfpack"), ("godot3-server", "godot3-server")]
    {
        tools::apt_install(shell, program, &[package])?;
    }
    let python = tools::python_tools(shell, &[BLENDER])?.join("python");
    let suite = Suite { shell, checker: Checker::new(shell)?, python };
    let scratch = shell.create_temp_dir()?;
    let _in_scratch = shell.push_dir(scratch.path());
    suite.check_wedge()?;
    println!("Blender, assimp and Godot see the right size, orientation, UVs and texture in our files");
    suite.check_character()?;
    println!(
        "Blender's and gltfpack's files convert, and Blender and assimp see their skins and blend shapes"
    );
    Ok(())
}

impl Suite<'_> {
    fn check_wedge(&self) -> Result<()> {
        let mut text = String::from("mtllib source.mtl\nusemtl paint\n");
        text.extend(WEDGE.map(|[x, y, z, u, v]| format!("v {x} {y} {z}\nvt {u} {v}\n")));
        text.extend(
            WEDGE_FACES
                .map(|face| face.map(|at| at + 1))
                .map(|[a, b, c]| format!("f {a}/{a} {b}/{b} {c}/{c}\n")),
        );
        self.shell.write_file("source.obj", text)?;
        self.shell.write_file("source.mtl", "newmtl paint\nmap_Kd paint.png\n")?;
        self.checker.meshwright().args("shape pinwheel --resolution 16,16 -o paint.png".split(' ')).run()?;
        let corners = WEDGE_FACES.as_flattened().iter().map(|&at| placed(WEDGE[at])).collect();
        let truth = Sight { frames: vec![corners], ..Default::default() };

        let files = ["glb", "obj", "fbx", "ply", "stl"].map(|format| format!("wedge/model.{format}"));
        files.iter().try_for_each(|file| self.convert("source.obj", file, &PLACING))?;
        for (file, sight) in files.iter().zip(self.blender_reads(&files)?) {
            let how = Match { uvs: !file.ends_with("stl"), ..EXACT };
            let images = u32::from(!file.ends_with("stl") && !file.ends_with("ply"));
            sight.check(&truth, how, &[("images", images)]).with_context(|| format!("Blender, {file}"))?;
            self.assimp_reads(file)?.check(&truth, how, &[]).with_context(|| format!("assimp, {file}"))?;
        }
        // Godot keeps UVs as half floats.
        let how = Match { tolerance: 2e-3, ..EXACT };
        self.godot_reads(&files[0])?.check(&truth, how, &[("images", 1)]).context("Godot")
    }

    fn check_character(&self) -> Result<()> {
        self.shell.create_dir("textures")?;
        self.blender(&["make"])?;
        let truth: Sight = serde_json::from_str(&self.shell.read_file("character.json")?)?;
        cmd!(self.shell, "gltfpack -i plain.glb -o meshopt.glb -cc -noq").quiet().run()?;

        let moving = Match { tolerance: 2e-3, uvs: true, motion: true };
        let still = Match { motion: false, ..moving };
        let rigged = [("uv sets", 2), ("blend shapes", 1), ("influences", 6), ("images", 3)];
        let cases: [(_, _, _, &[_]); 9] = [
            ("character.fbx", "glb", moving, &rigged),
            ("z-up.fbx", "glb", moving, &rigged),
            ("embedded.fbx", "glb", moving, &[("images", 3), ("colour sets", 2)]),
            ("draco.glb", "glb", moving, &rigged),
            // gltfpack keeps four influences, which moves the vertices.
            ("meshopt.glb", "glb", still, &[("blend shapes", 1)]),
            ("still.obj", "glb", still, &[("images", 3)]),
            ("still.ply", "glb", still, &[]),
            ("still.stl", "glb", Match { uvs: false, ..still }, &[]),
            ("character.fbx", "fbx", still, &[("uv sets", 2), ("colour sets", 2), ("images", 2)]),
        ];
        let outputs = cases.map(|(source, format, ..)| format!("out/{source}.{format}"));
        for ((source, format, ..), output) in cases.iter().zip(&outputs) {
            self.convert(source, output, if *format == "fbx" { &["--still"] } else { &[] })?;
        }
        for (((.., how, counts), output), sight) in
            cases.iter().zip(&outputs).zip(self.blender_reads(&outputs)?)
        {
            sight.check(&truth, *how, counts).with_context(|| format!("Blender, {output}"))?;
        }

        let rigged = &outputs[0];
        cmd!(self.shell, "assimp export {rigged} again.gltf -fgltf2").quiet().ignore_stdout().run()?;
        let again: Value = serde_json::from_str(&self.shell.read_file("again.gltf")?)?;
        let mut primitives =
            again["meshes"].as_array().into_iter().flatten().map(|mesh| &mesh["primitives"][0]);
        let is_rigged =
            |it: &Value| it["targets"][0].is_object() && it["attributes"]["WEIGHTS_0"].is_number();
        ensure!(
            again["skins"][0].is_object() && primitives.any(is_rigged),
            "assimp lost the rig of {rigged}"
        );
        Ok(())
    }

    /// Also has a GLB validated.
    fn convert(&self, source: &str, output: &str, options: &[&str]) -> Result<()> {
        self.checker.meshwright().args(["convert", source, "-o", output]).args(options).run()?;
        if output.ends_with(".glb") {
            let errors = self.checker.errors(output)?;
            ensure!(errors.is_empty(), "the validator found {errors:?} in {output}");
        }
        Ok(())
    }

    fn blender(&self, arguments: &[&str]) -> Result<()> {
        let script = tools::repository().join("xtask/src/consumers/blender.py");
        Ok(self.shell.cmd(&self.python).arg(script).args(arguments).quiet().ignore_stdout().run()?)
    }

    fn blender_reads(&self, files: &[String]) -> Result<Vec<Sight>> {
        self.blender(&["read"].into_iter().chain(files.iter().map(String::as_str)).collect::<Vec<_>>())?;
        files
            .iter()
            .map(|file| Ok(serde_json::from_str(&self.shell.read_file(format!("{file}.json"))?)?))
            .collect()
    }

    fn assimp_reads(&self, file: &str) -> Result<Sight> {
        cmd!(self.shell, "assimp export {file} assimp.obj --pretransform-vertices --triangulate")
            .quiet()
            .ignore_stdout()
            .run()?;
        Sight::from_obj(&self.shell.read_file("assimp.obj")?)
    }

    fn godot_reads(&self, file: &str) -> Result<Sight> {
        self.shell.write_file("godot/project.godot", "config_version=4\n")?;
        self.shell.write_file("godot/read.gd", include_str!("godot.gd"))?;
        self.shell.copy_file(file, "godot/model.glb")?;
        let home = self.shell.create_dir("home")?;
        let godot = || cmd!(self.shell, "godot3-server --path godot").env("HOME", &home).ignore_stderr();
        // The editor can hang on its way out, so it is stopped once it has written the import's checksum.
        let mut editor =
            Command::from(godot().arg("--editor")).stdout(Stdio::null()).stderr(Stdio::null()).spawn()?;
        let is_imported = || {
            let files = self.shell.read_dir("godot/.import").unwrap_or_default();
            files.iter().any(|file| file.extension().is_some_and(|extension| extension == "md5"))
        };
        let start = Instant::now();
        while !is_imported() && start.elapsed() < Duration::from_secs(60) {
            std::thread::sleep(Duration::from_millis(200));
        }
        editor.kill()?;
        editor.wait()?;
        ensure!(is_imported(), "Godot did not import {file}");
        let printed = godot().args(["--script", "read.gd", "--quit"]).read()?;
        let line = printed.lines().find(|line| line.starts_with('{'));
        Ok(serde_json::from_str(line.with_context(|| format!("Godot printed {printed:?}"))?)?)
    }
}
