//! Checks wireframes of a folder of real models: what they keep, what they cost and which quads they find.

mod fidelity;
mod scores;

use anyhow::{Context, Result, ensure};
use meshwright::Mesh;
use meshwright_io::{Format, Model, Scene};
use scores::{GROWTH_COLUMNS, RECOVERY_COLUMNS, Score};
use std::path::Path;
use xshell::Shell;

/// The most that vertices may grow over all models, and on any one that is not small.
const MOST_GROWTH: [f64; 2] = [1.2, 1.6];
const SMALL: usize = 200;
/// The least parts of diagonals to hide, and of real edges to keep.
const LEAST_RECOVERY: [f64; 2] = [0.95, 0.98];

/// Checks the models that `expected.tsv` in `folder` lists.
pub fn run(shell: &Shell, folder: &Path) -> Result<()> {
    let table = std::fs::read_to_string(folder.join("expected.tsv")).context("expected.tsv")?;
    let paths: Vec<_> = table
        .lines()
        .filter_map(|row| row.split('\t').next())
        .filter(|path| Format::of(path).is_ok())
        .collect();
    let scratch = shell.create_temp_dir()?;
    let (mut growths, mut recoveries, mut poses) = (Vec::new(), Vec::new(), 0);
    for &path in &paths {
        let model = Model::open(folder.join(path))?;
        poses +=
            fidelity::check(&model, &scratch.path().join("wires.glb")).with_context(|| path.to_owned())?;
        let scene = model.scene()?;
        let is_large = meshes(&scene).map(Mesh::vertex_count).sum::<usize>() >= SMALL;
        growths.push((path, scores::growth(&scene)?, is_large));
        recoveries.extend(scores::recovery(&scene)?.map(|score| (path, score, true)));
    }
    println!("{} models kept every corner's attributes in each mode, and {poses} poses", paths.len());
    let growth = print_table("vertex growth, as read and shuffled", GROWTH_COLUMNS, &growths);
    let recovery = print_table("diagonals hidden and real edges kept", RECOVERY_COLUMNS, &recoveries);

    let large = growths
        .iter()
        .filter(|(.., is_large)| *is_large)
        .map(|&(path, score, _)| (path, score, MOST_GROWTH[1]));
    for (name, score, most) in large.chain([("all models", growth, MOST_GROWTH[0])]) {
        // Growth with recovered quads is only reported.
        let exceeds = score.ratios()[..2].as_flattened().iter().any(|&ratio| ratio > most);
        ensure!(!exceeds, "{name}: vertices grew more than {most} times");
    }
    for [hidden, kept] in recovery.ratios() {
        ensure!(
            hidden >= LEAST_RECOVERY[0] && kept >= LEAST_RECOVERY[1],
            "quad recovery is below {LEAST_RECOVERY:?}"
        );
    }
    Ok(())
}

/// Prints the rows that are marked to be shown, and the total of all, which it returns.
fn print_table(title: &str, [first, second, third]: [&str; 3], rows: &[(&str, Score, bool)]) -> Score {
    println!("\n{title:<58}{first:>15}{second:>15}{third:>15}");
    rows.iter().filter(|(.., is_shown)| *is_shown).for_each(|(path, score, _)| println!("{path:<58}{score}"));
    let total = rows.iter().fold(Score::default(), |total, (_, score, _)| total.plus(score));
    println!("{:<58}{total}", format!("all {} models", rows.len()));
    total
}

fn meshes(scene: &Scene) -> impl Iterator<Item = &Mesh> {
    scene.meshes.iter().flat_map(|mesh| &mesh.parts).map(|part| &part.mesh)
}
