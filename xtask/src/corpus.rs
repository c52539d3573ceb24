//! Checks the binary's glTF with Khronos's validator, and its wireframes of a folder of real models.

use crate::tools;
use anyhow::{Context, Result, ensure};
use serde_json::Value;
use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use xshell::{Shell, cmd};

const VALIDATOR: &str = "gltf-validator@2.0.0-dev.3.10";

/// Prints the code of each error in the file that it is given, one a line.
const VALIDATE: &str = "
const fs = require('fs'), path = require('path'), file = process.argv[1];
// The validator misreads a Buffer that is a slice of Node's pool, so it gets a copy.
const bytes = name => new Uint8Array(fs.readFileSync(name));
const read = async uri => bytes(path.join(path.dirname(file), decodeURIComponent(uri)));
require('gltf-validator').validateBytes(bytes(file), { externalResourceFunction: read, maxIssues: 0 })
    .then(({ issues }) => issues.messages.forEach(issue => issue.severity || console.log(issue.code)));";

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
type Row<'a> = BTreeMap<&'a str, &'a str>;

struct Checker<'a> {
    shell: &'a Shell,
    binary: PathBuf,
    modules: PathBuf,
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
    let mut lines = table.lines().map(|line| line.split('\t'));
    let columns = lines.next().context("expected.tsv is empty")?;
    let mut checked = 0;
    for row in lines.map(|cells| columns.clone().zip(cells).collect::<Row>()) {
        let is_compressed = row["what_it_covers"].contains("_compression");
        if is_gltf(row["path"]) && !is_compressed {
            checker
                .check_wireframe(&folder.join(row["path"]), &row)
                .with_context(|| row["path"].to_owned())?;
            checked += 1;
        }
    }
    ensure!(checked > 0, "expected.tsv lists no glTF");
    println!("{checked} models gave wireframes with the expected measures and no new validator error");
    crate::wireframes::run(shell, &folder)
}

fn is_gltf(path: &str) -> bool {
    path.ends_with(".glb") || path.ends_with(".gltf")
}

impl<'a> Checker<'a> {
    fn new(shell: &'a Shell) -> Result<Self> {
        let prefix = tools::cache(VALIDATOR)?;
        let modules = prefix.join("node_modules");
        if !modules.join("gltf-validator").exists() {
            cmd!(shell, "npm install --no-audit --no-fund --ignore-scripts --prefix {prefix} {VALIDATOR}")
                .run()?;
        }
        let messages =
            cmd!(shell, "cargo build --package meshwright-cli --message-format json-render-diagnostics")
                .read()?;
        let executable =
            |line| Some(serde_json::from_str::<Value>(line).ok()?["executable"].as_str()?.into());
        let binary = messages.lines().find_map(executable).context("cargo built no binary")?;
        Ok(Self { shell, binary, modules })
    }

    fn meshwright(&self) -> xshell::Cmd<'a> {
        self.shell.cmd(&self.binary).quiet()
    }

    fn errors(&self, file: impl AsRef<Path>) -> Result<BTreeSet<String>> {
        let file = file.as_ref();
        let codes = cmd!(self.shell, "node -e {VALIDATE} {file}").env("NODE_PATH", &self.modules).read()?;
        Ok(codes.lines().map(String::from).collect())
    }

    fn check_generated(&self, line: &str) -> Result<()> {
        self.meshwright().args(line.split(' ')).read()?;
        if let Some(output) = line.split(' ').next_back().filter(|output| is_gltf(output)) {
            let errors = self.errors(output)?;
            ensure!(errors.is_empty(), "the validator found {errors:?}");
        }
        Ok(())
    }

    fn check_wireframe(&self, source: &Path, expected: &Row) -> Result<()> {
        let known_errors = self.errors(source)?;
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
        let is_close = (found.as_f64().unwrap_or(f64::NAN) - number(column)?).abs() <= tolerance;
        ensure!(is_close, "{column} is {found}, not {}", expected[column]);
        Ok(())
    };
    for count in ["triangles", "skins", "morph_targets", "animations"] {
        check(count, &report[count], 0.0)?;
    }
    check("area", &report["area"], TOLERANCE * number("area")?)?;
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
