//! Many independent jobs on every core, against the same on one.

use crate::inputs::terrain;
use crate::process;
use crate::scatter::scatter;
use crate::timing::{Race, race, race_rounds, timed};
use meshwright::indicator::{Ground, Look, Wall, Walls};
use meshwright::{Cast, Indicator, Mesh, Sector, degrees};
use rayon::prelude::*;
use std::fs;
use std::process::Command;

const INDICATORS: usize = 200;
const MESHES: usize = 60;

/// Each has a cast and a mesh of its own, and all share the walls and the ground.
pub fn indicators() -> Vec<Race> {
    let ground = Ground::from_mesh(&terrain(200_000)).unwrap();
    let wall = |[x, z, dx, dz]: [f32; 4]| {
        Wall::Polyline(vec![[150.0 * x, 150.0 * z], [150.0 * x + 3.0 * dx, 150.0 * z + 3.0 * dz]])
    };
    let walls = Walls::new(&Vec::from_iter((1_000..3_000).map(scatter).map(wall))).unwrap();
    let draw = |call: u32, (index, (cast, mesh)): (usize, &mut (Cast, Mesh))| {
        let [x, z, turn] = scatter(index as u32);
        let cone = Indicator::new(Sector::new(12.0, degrees(100.0))).at([130.0 * x, 0.0, 130.0 * z]);
        cast.update(&cone.facing(degrees(180.0 * turn + (call % 8) as f32)), &walls).unwrap();
        cast.drape_into(&ground, &Look { border: 0.2, ..Default::default() }, mesh).unwrap();
    };
    let together = |all: &mut [_], call| all.par_iter_mut().enumerate().for_each(|each| draw(call, each));
    let in_turn = |all: &mut [_], call| all.iter_mut().enumerate().for_each(|each| draw(call, each));
    let [mut shared, mut alone] = [(); 2].map(|()| vec![(Cast::default(), Mesh::new()); INDICATORS]);
    together(&mut shared, 0);
    in_turn(&mut alone, 0);
    assert!(shared.iter().zip(&alone).all(|(ours, theirs)| !ours.1.is_empty() && ours.1 == theirs.1));
    let input = format!("{INDICATORS} draped sectors among walls");
    vec![race(input, |call| together(&mut shared, call), |call| in_turn(&mut alone, call))]
}

/// As whole processes.
pub fn build() -> Vec<Race> {
    let mesh = |index: usize| {
        let (shape, segments) = (["sphere", "torus", "capsule"][index % 3], 120 + index);
        format!(
            "[meshes.m{index}]\nshape = '{shape}'\nsegments = {segments}\noutputs = ['m{index}.glb']\n\
             operations = [{{ op = 'noise' }}, {{ op = 'normals' }}, {{ op = 'tangents' }}, {{ op = 'optimize' }}]\n"
        )
    };
    let recipe = format!("version = 1\n{}", String::from_iter((0..MESHES).map(mesh)));
    // Zero threads means one for each core. A new folder leaves no earlier output to compare or replace.
    let build = |threads: &str| {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("many.toml"), &recipe).unwrap();
        let mut command = Command::new(process::meshwright());
        command.args(["build", "many.toml"]).current_dir(&folder).env("RAYON_NUM_THREADS", threads);
        (timed(|| drop(process::run_cold(&mut command))), folder)
    };
    let [shared, alone] = ["0", "1"].map(|threads| build(threads).1);
    for name in (0..MESHES).map(|index| format!("m{index}.glb")) {
        assert!(fs::read(shared.path().join(&name)).unwrap() == fs::read(alone.path().join(&name)).unwrap());
    }
    vec![race_rounds(format!("a recipe of {MESHES} meshes, to GLB"), || build("0").0, || build("1").0)]
}
