//! A model's counts, measures and faults.

use crate::Result;
use crate::limits::{self, MAX_MEASURED_ELEMENTS};
use crate::scene::{Part, Scene, SceneMesh};
use glam::{DMat4, DVec3, Vec3};
use meshwright::Mesh;
use meshwright::mesh::VertexGroups;
use serde::Serialize;
use std::borrow::Cow;
use std::collections::BTreeSet;

/// What a model holds. Geometry is that of the default scene in world space, with every instance counted and
/// no skin or morph applied. Points and lines are left out.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
pub struct Report {
    /// Vertices shown.
    pub vertices: u64,
    /// Triangles shown, degenerate ones included.
    pub triangles: u64,
    /// In square metres.
    pub area: f64,
    /// The box around the triangles, if there are any.
    pub bounds: Option<Extent>,
    /// The vertex attributes that some mesh has, by their names in glTF.
    pub attributes: Vec<String>,
    /// Those that some mesh lacks, of normals, a first UV set, and what its materials need.
    pub missing_attributes: Vec<String>,
    /// Bits in the widest index that glTF stores or, for another format, that the largest mesh needs.
    pub index_bits: Option<usize>,
    /// Meshes in the file, shown or not.
    pub meshes: usize,
    /// Nodes in the file.
    pub nodes: usize,
    /// Materials in the file.
    pub materials: usize,
    /// Skins in the file.
    pub skins: usize,
    /// Morph targets, summed over the file's meshes.
    pub morph_targets: usize,
    /// Animations in the file.
    pub animations: usize,
    /// Summed over the file's meshes, each counted once.
    pub faults: Faults,
}

/// An axis-aligned box, in metres.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
pub struct Extent {
    /// The lowest corner.
    pub min: [f64; 3],
    /// The highest corner.
    pub max: [f64; 3],
}

/// What may make a mesh draw or collide wrongly. Edges are matched by position, so seams are not faults.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
pub struct Faults {
    /// Triangles without area.
    pub degenerate_triangles: u64,
    /// Triangles whose vertex normals oppose their winding.
    pub flipped_triangles: u64,
    /// Edges of only one triangle. A flat shape's outline is open by nature.
    pub open_edges: u64,
    /// Edges of more than two triangles.
    pub non_manifold_edges: u64,
    /// Edges between two triangles that face opposite ways. They outline flipped faces, normals or not.
    pub miswound_edges: u64,
}

impl Report {
    pub(crate) fn new(scene: &Scene) -> Result<Self> {
        let target_count =
            |mesh: &SceneMesh| mesh.parts.first().map_or(0, |part| part.mesh.morph_targets().len());
        let parts = || scene.meshes.iter().flat_map(|mesh| &mesh.parts).filter(|part| !part.mesh.is_empty());
        let mut report = Self {
            attributes: parts()
                .flat_map(|part| attributes(&part.mesh))
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect(),
            missing_attributes: parts()
                .flat_map(|part| missing(part, scene))
                .collect::<BTreeSet<_>>()
                .into_iter()
                .collect(),
            index_bits: parts().map(|part| 8 * part.mesh.index_format().size()).max(),
            meshes: scene.meshes.len(),
            nodes: scene.nodes.len(),
            materials: scene.materials.len(),
            skins: scene.skins.len(),
            morph_targets: scene.meshes.iter().map(target_count).sum(),
            animations: scene.animations.len(),
            ..Default::default()
        };
        let pose = scene.rest_pose();
        limits::check("vertices and triangles, with every instance,", pose.size(), MAX_MEASURED_ELEMENTS)?;
        let shown = || {
            pose.copies()
                .flat_map(|copy| scene.meshes[copy.mesh].parts.iter().map(move |part| (copy, &part.mesh)))
        };
        for (_, mesh) in shown() {
            report.vertices += mesh.vertex_count() as u64;
            report.triangles += mesh.triangles().len() as u64;
        }
        let (mut min, mut max, mut placed) = (DVec3::INFINITY, DVec3::NEG_INFINITY, Vec::new());
        for (copy, mesh) in shown() {
            let world = DMat4::from_cols_array_2d(&copy.world);
            placed.clear();
            placed.extend(
                mesh.positions()
                    .iter()
                    .map(|&position| world.transform_point3(Vec3::from(position).as_dvec3())),
            );
            for &triangle in mesh.triangles() {
                let [a, b, c] = triangle.map(|vertex| placed[vertex as usize]);
                report.area += 0.5 * (b - a).cross(c - a).length();
                (min, max) = (min.min(a).min(b.min(c)), max.max(a).max(b.max(c)));
            }
        }
        report.bounds = (report.triangles > 0).then(|| Extent { min: min.into(), max: max.into() });
        Ok(report)
    }
}

fn attributes(mesh: &Mesh) -> impl Iterator<Item = String> {
    let single = [
        ("POSITION", true),
        ("NORMAL", !mesh.normals().is_empty()),
        ("TANGENT", !mesh.tangents().is_empty()),
    ];
    let skin = mesh.skin_sets().len();
    let sets = [
        ("TEXCOORD", mesh.uv_sets().len()),
        ("COLOR", mesh.color_sets().len()),
        ("JOINTS", skin),
        ("WEIGHTS", skin),
    ];
    let sets = sets.into_iter().flat_map(|(name, count)| (0..count).map(move |set| format!("{name}_{set}")));
    crate::error::present(single).into_iter().map(String::from).chain(sets)
}

fn missing(Part { mesh, materials }: &Part, scene: &Scene) -> Vec<String> {
    let materials = || materials.iter().flatten().map(|&material| &scene.materials[material]);
    let uv_sets =
        materials().flat_map(|material| material.textures()).map(|texture| texture.uv_set).chain([0]);
    let has_normal_map = materials().any(|material| material.normal_texture.is_some());
    let single =
        [("NORMAL", mesh.normals().is_empty()), ("TANGENT", has_normal_map && mesh.tangents().is_empty())];
    let sets = uv_sets.filter(|&set| set >= mesh.uv_sets().len()).map(|set| format!("TEXCOORD_{set}"));
    crate::error::present(single).into_iter().map(String::from).chain(sets).collect()
}

#[inline]
fn corners(stream: &[[f32; 3]], triangle: [u32; 3]) -> [DVec3; 3] {
    triangle.map(|vertex| Vec3::from(stream[vertex as usize]).as_dvec3())
}

impl Faults {
    pub(crate) fn of(scene: &Scene) -> Self {
        let mut faults = Self::default();
        scene.meshes.iter().for_each(|mesh| faults.add(mesh));
        faults
    }

    fn add(&mut self, mesh: &SceneMesh) {
        let parts = || mesh.parts.iter().map(|part| &part.mesh);
        let positions: Cow<_> = match mesh.parts.as_slice() {
            [only] => only.mesh.positions().into(),
            _ => parts().flat_map(Mesh::positions).copied().collect(),
        };
        let places = VertexGroups::by_position(&positions);
        let (mut joined, mut first_vertex) =
            (Vec::with_capacity(parts().map(|mesh| mesh.triangles().len()).sum()), 0);
        for mesh in parts() {
            for &triangle in mesh.triangles() {
                let [a, b, c] = corners(mesh.positions(), triangle);
                let front = (b - a).cross(c - a);
                self.degenerate_triangles += u64::from(front == DVec3::ZERO);
                if !mesh.normals().is_empty() {
                    let normal: DVec3 = corners(mesh.normals(), triangle).iter().sum();
                    self.flipped_triangles += u64::from(normal.dot(front) < 0.0);
                }
                let [a, b, c] = triangle.map(|vertex| places.old_to_new[first_vertex + vertex as usize]);
                // A triangle with two corners in one place joins nothing.
                if a != b && b != c && c != a {
                    joined.push([a, b, c]);
                }
            }
            first_vertex += mesh.vertex_count();
        }
        self.add_edges(&joined, places.new_to_old.len());
    }

    /// Files each edge under its lower end, so that its uses meet in a short list.
    fn add_edges(&mut self, triangles: &[[u32; 3]], vertex_count: usize) {
        let edges = || triangles.iter().flat_map(|&[a, b, c]| [(a, b), (b, c), (c, a)]);
        let mut starts = vec![0_u32; vertex_count + 1];
        edges().for_each(|(from, to)| starts[from.min(to) as usize] += 1);
        (0..vertex_count).for_each(|vertex| starts[vertex + 1] += starts[vertex]);
        // The higher end, and in the lowest bit which way the edge runs.
        let mut uses = vec![0_u32; 3 * triangles.len()];
        edges().for_each(|(from, to)| {
            let start = &mut starts[from.min(to) as usize];
            *start -= 1;
            uses[*start as usize] = from.max(to) << 1 | u32::from(from < to);
        });
        for &[start, end] in starts.array_windows() {
            let uses = &mut uses[start as usize..end as usize];
            uses.sort_unstable();
            for edge in uses.chunk_by(|a, b| a >> 1 == b >> 1) {
                self.open_edges += u64::from(edge.len() == 1);
                self.non_manifold_edges += u64::from(edge.len() > 2);
                self.miswound_edges += u64::from(matches!(edge, [a, b] if a == b));
            }
        }
    }
}
