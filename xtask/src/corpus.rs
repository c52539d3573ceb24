//! Checks the binary's glTF with Khronos's validator, and what it makes of a folder of real models.

use crate::checker::Checker;
use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::{Value, json};
use std::collections::BTreeMap;
use std::path::Path;
use xshell::{Shell, cmd};

/// Each runs in a scratch folder, and may use the outputs of those before it.
const GENERATED: &[&str] = &[
    "shape triangle -o triangle.glb",
    "shape rectangle --tangents --two-sided -o two-sided.glb",
    "shape grid --columns 256 --rows 256 -o wide-indices.glb",
    "shape disc --color tomato --alpha 0.5 --unlit -o disc.gltf",
    "shape ellipse --plane xz -o ellipse.glb",
    "shape ring --uv polar -o ring.glb",
    "shape sector -o sector.glb",
    "shape arc -o arc.glb",
    "shape pinwheel -o pinwheel.glb",
    "shape star --extrude 0.2 --tangents -o star.glb",
    "shape stroke --points 0,0,4,0,2,2,2,-2 --cap round --dashes 3,0.5 --uv length --tangents --extrude 1 -o stroke.glb",
    "shape box --corner-radius 0.2 --tangents -o box.glb",
    "shape icosphere --tangents -o icosphere.glb",
    "shape revolve --angle 200 --tangents -o revolve.glb",
    "shape sweep --smooth --end-scale 0 --tangents -o sweep.glb",
    "shape sector --angle 0 -o empty.glb",
    "shape sector --angle 0 -o empty.gltf",
    "flag --motion sway -o banner.glb",
    "flag --cut swallowtail --back readable --pole -o wave.glb",
    "flag --motion cloth --cut pennant --wind 20 -o cloth.glb",
    "flag --motion cloth --wind 0 --time 3 -o hanging.glb",
    "flag --bake vat --pole -o vat.glb",
    "preview pinwheel.glb -o picture.png",
    "shape rectangle --texture picture.png -o textured.glb",
    "flag --motion sway --texture picture.png -o textured.gltf",
    "wireframe textured.gltf -o wire.glb",
    "wireframe wire.glb --texture picture.png -o wire-again.gltf",
    "wireframe wide-indices.glb -o wire-grid.glb",
    "wireframe disc.gltf --fill white -o wire-disc.glb",
    "wireframe banner.glb --look keep --uv-set 3 -o wire-keep.glb",
    "wireframe wire-keep.glb --look lines --edges creases -o wire-lines.glb",
    "wireframe empty.glb -o wire-empty.glb",
];

/// A row of `expected.tsv`, by the names of its columns.
pub type Row<'a> = BTreeMap<&'a str, &'a str>;

pub fn rows(table: &str) -> Result<impl Iterator<Item = Row<'_>>> {
    let mut lines = table.lines().map(|line| line.split('\t'));
    let columns = lines.next().context("expected.tsv is empty")?;
    Ok(lines.map(move |cells| columns.clone().zip(cells).collect()))
}

pub fn run(shell: &Shell, folder: Option<&str>) -> Result<()> {
    let folder = folder.map(std::path::absolute).transpose()?;
    let checker = Checker::new(shell)?;
    let scratch = shell.create_temp_dir()?;
    let _in_scratch = shell.push_dir(scratch.path());
    for line in GENERATED {
        checker.check_generated(line).with_context(|| format!("meshwright {line}"))?;
    }
    println!("{} commands gave valid files", GENERATED.len());
    let Some(folder) = folder else { return Ok(()) };

    let table = shell.read_file(folder.join("expected.tsv"))?;
    let mut checked = 0;
    for row in rows(&table)?.filter(|row| !crate::outlines::is_outline(row)) {
        let source = folder.join(row["path"]);
        for check in [Checker::check_conversions, Checker::check_wireframe, Checker::check_operations] {
            check(&checker, &source, &row).with_context(|| row["path"].to_owned())?;
        }
        checked += 1;
    }
    ensure!(checked > 0, "expected.tsv lists no model");
    println!(
        "{checked} models were converted, wired and finished with the expected measures and no new validator error"
    );
    shell.change_dir(tools::repository());
    let poses = cmd!(shell, "cargo test --quiet --workspace --test model -- --ignored");
    poses.env("MESHWRIGHT_CORPUS", &folder).run()?;
    crate::outlines::run(shell, &folder)?;
    crate::wireframes::run(shell, &folder)
}

fn is_gltf(path: &str) -> bool {
    path.ends_with(".glb") || path.ends_with(".gltf")
}

impl Checker<'_> {
    fn check_generated(&self, line: &str) -> Result<()> {
        self.meshwright().args(line.split(' ')).read()?;
        if let Some(output) = line.split(' ').next_back().filter(|output| is_gltf(output)) {
            let errors = self.errors(output)?;
            ensure!(errors.is_empty(), "the validator found {errors:?}");
        }
        Ok(())
    }

    fn errors_in_source(&self, source: &Path) -> Result<std::collections::BTreeSet<String>> {
        if is_gltf(&source.to_string_lossy()) { self.errors(source) } else { Ok(Default::default()) }
    }

    fn check_conversions(&self, source: &Path, expected: &Row) -> Result<()> {
        let convert = |output: &str| {
            self.meshwright().arg("convert").arg(source).args(["-o", output]).ignore_stderr().run()?;
            let report = self.meshwright().args(["inspect", output, "--json"]).ignore_stderr().read()?;
            anyhow::Ok(serde_json::from_str::<Value>(&report)?)
        };
        let report = convert("converted.glb")?;
        compare(&report, expected)?;
        let new_errors = &self.errors("converted.glb")? - &self.errors_in_source(source)?;
        ensure!(new_errors.is_empty(), "the validator found {new_errors:?}");

        let mut still = expected.clone();
        still.extend([("skins", "0"), ("morph_targets", "0"), ("animations", "0")]);
        let moves = report["skins"] != 0 || report["animations"] != 0;
        for output in ["converted.obj", "converted.ply", "converted.stl"]
            .into_iter()
            .chain((!moves).then_some("converted.fbx"))
        {
            compare(&convert(output)?, &still).with_context(|| output)?;
        }
        Ok(())
    }

    /// Each operation is given what the one before it made, so all of them meet every attribute.
    fn check_operations(&self, source: &Path, expected: &Row) -> Result<()> {
        let operations = ["weld", "normals", "tangents", "flip", "project-uvs", "flip", "optimize"];
        let mesh = json!({ "model": source, "operations": operations, "outputs": ["finished.glb"] });
        self.shell
            .write_file("finish.json", json!({ "version": 1, "meshes": { "it": mesh } }).to_string())?;
        self.meshwright().args(["build", "finish.json", "-o", "."]).ignore_stderr().read()?;
        let new_errors = &self.errors("finished.glb")? - &self.errors_in_source(source)?;
        ensure!(new_errors.is_empty(), "the validator found {new_errors:?} after the operations");
        let report = self.meshwright().args(["inspect", "finished.glb", "--json"]).read()?;
        compare(&serde_json::from_str(&report)?, expected)
    }

    fn check_wireframe(&self, source: &Path, expected: &Row) -> Result<()> {
        let known_errors = self.errors_in_source(source)?;
        for output in ["model.glb", "model.gltf"] {
            self.meshwright().arg("wireframe").arg(source).args(["-o", output]).read()?;
            let new_errors = &self.errors(output)? - &known_errors;
            ensure!(new_errors.is_empty(), "the validator found {new_errors:?} in {output}");
            let report = self.meshwright().args(["inspect", output, "--json"]).read()?;
            compare(&serde_json::from_str(&report)?, expected)?;
        }
        for look in ["keep", "lines"] {
            self.meshwright()
                .arg("wireframe")
                .arg(source)
                .args(["--look", look, "-o", "model.glb"])
                .read()?;
            let new_errors = &self.errors("model.glb")? - &known_errors;
            ensure!(new_errors.is_empty(), "the validator found {new_errors:?} with --look {look}");
        }
        Ok(())
    }
}

fn compare(report: &Value, expected: &Row) -> Result<()> {
    const TOLERANCE: f64 = 1e-5;
    let number = |column: &str| expected[column].parse::<f64>().with_context(|| format!("column {column}"));
    let check = |column: &str, found: &Value, tolerance: f64| {
        if expected[column].is_empty() {
            return Ok(());
        }
        let is_close = (found.as_f64().unwrap_or(f64::NAN) - number(column)?).abs() <= tolerance;
        ensure!(is_close, "{column} is {found}, not {}", expected[column]);
        Ok(())
    };
    for count in ["triangles", "skins", "morph_targets", "animations"] {
        check(count, &report[count], 0.0)?;
    }
    if expected["area"].is_empty() {
        return Ok(());
    }
    // A bent quad's area depends on which diagonal is cut, and the table says by how much.
    let leeway =
        expected["reference"].split_once("area moves up to ").and_then(|(_, rest)| rest.split(' ').next());
    check("area", &report["area"], (TOLERANCE + leeway.map_or(Ok(0.0), str::parse)?) * number("area")?)?;
    let mut size = 0.0_f64;
    for axis in ["x", "y", "z"] {
        size = size.max(number(&format!("max_{axis}"))? - number(&format!("min_{axis}"))?);
    }
    for (at, axis) in ["x", "y", "z"].into_iter().enumerate() {
        for end in ["min", "max"] {
            check(&format!("{end}_{axis}"), &report["bounds"][end][at], TOLERANCE * size)?;
        }
    }
    Ok(())
}
