//! A wireframe, written and read back, against the model that it was made from.

use anyhow::{Context, Result, ensure};
use meshwright::wireframe::{Edges, Split};
use meshwright::{Mesh, Wireframe};
use meshwright_io::scene::{Animation, PosedVertices};
use meshwright_io::{Model, Scene, WireLook, WireStyle};
use std::path::Path;

const MODES: [(Edges, Split, WireLook); 6] = [
    (Edges::All, Split::Fewest, WireLook::Wire),
    (Edges::Faces, Split::Fewest, WireLook::Wire),
    (Edges::Creases, Split::Fewest, WireLook::Wire),
    (Edges::Boundary, Split::Fewest, WireLook::Wire),
    (Edges::Faces, Split::All, WireLook::Wire),
    (Edges::Faces, Split::Fewest, WireLook::Keep),
];

/// Checks each mode, once and done again. Returns how many poses were compared.
pub fn check(model: &Model, path: &Path) -> Result<usize> {
    let before = model.scene()?;
    let mut poses = 0;
    for (edges, split, look) in MODES {
        let mut edited = model.clone();
        for round in ["once", "twice"] {
            let wireframe = Wireframe { edges: Some(edges), split, ..Default::default() };
            edited.wireframe(&wireframe, &WireStyle { look, ..Default::default() })?;
            // A model protects the file that it came from, so the rounds take turns.
            let path = path.with_extension(format!("{round}.glb"));
            edited.encode(&path)?.write()?;
            edited = Model::open(&path)?;
            poses += compare(&before, &*edited.scene()?, look)
                .with_context(|| format!("{edges:?} edges, {split:?} split, {look:?} look, {round}"))?;
        }
    }
    Ok(poses)
}

fn compare(before: &Scene, after: &Scene, look: WireLook) -> Result<usize> {
    let (mut old, mut new) = (corners(before), corners(after));
    for corner in old.by_ref() {
        let (mesh, vertex) = new.next().context("triangles are missing")?;
        let (expected, mut found) = (Record::of(corner.0, corner.1), Record::of(mesh, vertex));
        ensure!(found.uvs.len() == expected.uvs.len() + 1, "there is not exactly one more UV set");
        found.uvs.remove(if look == WireLook::Wire { 0 } else { expected.uvs.len() });
        if look == WireLook::Wire && found.colors.len() > expected.colors.len() {
            ensure!(found.colors.remove(0) == [1.0; 4], "an added colour is not white");
        }
        ensure!(found == expected, "a corner has {found:?}, not {expected:?}");
    }
    ensure!(new.next().is_none(), "there are extra triangles");

    ensure!(before.animations.len() == after.animations.len(), "animations are missing");
    for (old, new) in before.animations.iter().zip(&after.animations) {
        let time = 0.37 * old.duration();
        ensure!(posed(before, old, time) == posed(after, new, time), "{:?} differs at {time} s", old.name);
    }
    Ok(before.animations.len())
}

fn corners(scene: &Scene) -> impl Iterator<Item = (&Mesh, usize)> {
    super::meshes(scene)
        .flat_map(|mesh| mesh.triangles().as_flattened().iter().map(move |&vertex| (mesh, vertex as usize)))
}

/// Everything that a mesh holds about one vertex.
#[derive(Debug, PartialEq)]
struct Record<'a> {
    shape: ([f32; 3], Option<&'a [f32; 3]>, Option<&'a [f32; 4]>),
    uvs: Vec<[f32; 2]>,
    colors: Vec<[f32; 4]>,
    skin: Vec<meshwright::mesh::Influences>,
    morphs: Vec<(&'a str, [[f32; 3]; 3])>,
}

impl<'a> Record<'a> {
    fn of(mesh: &'a Mesh, vertex: usize) -> Self {
        fn each<T: Copy>(sets: &[Vec<T>], vertex: usize) -> Vec<T> {
            sets.iter().map(|set| set[vertex]).collect()
        }
        let morphs = mesh.morph_targets().iter().map(|target| {
            let streams = [&target.positions, &target.normals, &target.tangents];
            (target.name.as_str(), streams.map(|stream| stream.get(vertex).copied().unwrap_or_default()))
        });
        Self {
            shape: (mesh.positions()[vertex], mesh.normals().get(vertex), mesh.tangents().get(vertex)),
            uvs: each(mesh.uv_sets(), vertex),
            colors: each(mesh.color_sets(), vertex),
            skin: each(mesh.skin_sets(), vertex),
            morphs: morphs.collect(),
        }
    }
}

/// The position and normal of every corner shown, in world space.
fn posed(scene: &Scene, animation: &Animation, time: f32) -> Vec<([f64; 3], Option<[f32; 3]>)> {
    let (pose, mut vertices, mut corners) =
        (scene.pose(animation, time), PosedVertices::default(), Vec::new());
    for copy in pose.copies() {
        for part in &scene.meshes[copy.mesh].parts {
            pose.deform_into(&copy, &part.mesh, &mut vertices);
            let indices = part.mesh.triangles().as_flattened().iter().map(|&vertex| vertex as usize);
            corners.extend(indices.map(|at| (vertices.positions[at], vertices.normals.get(at).copied())));
        }
    }
    corners
}
