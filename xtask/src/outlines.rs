//! Checks the meshes of a corpus's polygons and SVG drawings against their known measures.

use crate::checker::Checker;
use crate::corpus::{Row, rows};
use anyhow::{Context, Result, ensure};
use meshwright::{Bounds, Mesh};
use meshwright_io::Model;
use std::path::Path;
use xshell::Shell;

type Triangle = [[f64; 2]; 3];

/// The table's own error for drawings, as a part of their size. It includes that of arcs as Bézier curves.
const DRAWING_ERROR: f64 = 1e-4;
const TOLERANCE: f64 = 1e-4;

pub fn is_outline(row: &Row<'_>) -> bool {
    row["path"].ends_with(".json") || row["path"].ends_with(".svg")
}

pub fn run(shell: &Shell, folder: &Path) -> Result<()> {
    let (checker, scratch) = (Checker::new(shell)?, shell.create_temp_dir()?);
    let table = shell.read_file(folder.join("expected.tsv"))?;
    let outlines: Vec<_> = rows(&table)?.filter(is_outline).collect();
    ensure!(!outlines.is_empty(), "expected.tsv lists no outline");
    for row in &outlines {
        check(&checker, &folder.join(row["path"]), row, scratch.path())
            .with_context(|| row["path"].to_owned())?;
    }
    println!("{} polygons and drawings gave the expected areas and bounds, with no overlap", outlines.len());
    Ok(())
}

fn check(checker: &Checker<'_>, source: &Path, expected: &Row<'_>, scratch: &Path) -> Result<()> {
    let number = |column: &str| expected[column].parse::<f64>().with_context(|| format!("column {column}"));
    let (low, high) = ([number("min_x")?, number("min_y")?], [number("max_x")?, number("max_y")?]);
    let (area, size) = (number("area")?, f64::max(high[0] - low[0], high[1] - low[1]));
    let is_drawing = expected["path"].ends_with("svg");
    let build = |options: &[&str]| -> Result<Mesh> {
        let output = scratch.join("outline.glb");
        let command = checker.meshwright().args(["shape", "polygon", "--file"]).arg(source).args(options);
        let said = command.arg("-o").arg(&output).read_stderr()?;
        ensure!(!said.contains("warning"), "{said}");
        let errors = checker.errors(&output)?;
        ensure!(errors.is_empty(), "the validator found {errors:?}");
        Ok(Model::open(output)?.scene()?.meshes[0].parts[0].mesh.clone())
    };

    let fine = TOLERANCE.to_string();
    for (options, tolerance) in [(&[][..], 5e-4 * size), (&["--tolerance", &fine], TOLERANCE)] {
        let mesh = build(options)?;
        let gap = if is_drawing { DRAWING_ERROR * size + tolerance } else { 1e-6 * size };
        ensure!(
            (mesh.area() - area).abs() <= if is_drawing { 4.0 * gap * size } else { 1e-6 * area },
            "the area is {}, not {area}",
            mesh.area()
        );
        let Bounds { min, max } = mesh.bounds().context("the mesh is empty")?;
        for axis in 0..2 {
            // A drawing is centred, and rings stay where they are.
            let shift = if is_drawing { 0.5 * (low[axis] + high[axis]) } else { 0.0 };
            let short = [f64::from(min[axis]) + shift - low[axis], high[axis] - shift - f64::from(max[axis])];
            // The table's bounds take in spikes of no width, which only a ring that runs over itself has.
            let most = if expected["what_it_covers"].contains("self-intersection") { size } else { gap };
            ensure!(
                short.iter().all(|short| (-gap..=most).contains(short)),
                "the bounds are {min:?} to {max:?}"
            );
        }
        // A corner on a straight side is dropped, and a triangle with it.
        let count = mesh.triangles().len();
        ensure!(
            expected["triangles"].is_empty() || count as f64 <= number("triangles")?,
            "it has {count} triangles"
        );
        check_covers_once(&mesh)?;
    }
    let (sheet, solid) = (build(&[])?, build(&["--extrude", "2"])?);
    let corners =
        |triangle: &[u32; 3]| triangle.map(|vertex| solid.positions()[vertex as usize].map(f64::from));
    let under = |[a, b, c]: [[f64; 3]; 3]| side(&a, &b, &c) * (a[2] + b[2] + c[2]) / 6.0;
    let volume: f64 = solid.triangles().iter().map(corners).map(under).sum();
    ensure!((volume / sheet.area() - 2.0).abs() < 1e-5, "extruded by 2, its volume is {volume}");
    Ok(())
}

fn side(from: &[f64], to: &[f64], point: &[f64]) -> f64 {
    (to[0] - from[0]) * (point[1] - from[1]) - (to[1] - from[1]) * (point[0] - from[0])
}

/// Every triangle faces the front, and an edge parts it from each other one.
fn check_covers_once(mesh: &Mesh) -> Result<()> {
    let flat = |vertex: u32| [0, 1].map(|axis| mesh.positions()[vertex as usize][axis].into());
    let triangles: Vec<Triangle> = mesh.triangles().iter().map(|corners| corners.map(flat)).collect();
    let parts = |own: &Triangle, other: &Triangle| {
        (0..3).any(|edge| other.iter().all(|corner| side(&own[edge], &own[(edge + 1) % 3], corner) <= 0.0))
    };
    for (index, own @ [a, b, c]) in triangles.iter().enumerate() {
        ensure!(side(a, b, c) > 0.0, "{own:?} has no area, or faces away");
        let overlapped = triangles[..index].iter().find(|other| !parts(own, other) && !parts(other, own));
        ensure!(overlapped.is_none(), "{own:?} overlaps {overlapped:?}");
    }
    Ok(())
}
