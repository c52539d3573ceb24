//! A model's counts, measures and faults.

use crate::Result;
use crate::gltf::Document;
use crate::limits::{self, MAX_SHOWN_TRIANGLES};
use crate::scene::{Scene, SceneMesh};
use glam::{DMat4, DVec3, Vec3};
use meshwright::Mesh;
use serde::Serialize;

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
    /// Bits in the widest index, if there are indices.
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
}

impl Report {
    pub(crate) fn new(scene: &Scene, document: &Document) -> Result<Self> {
        let target_count =
            |mesh: &SceneMesh| mesh.parts.first().map_or(0, |part| part.mesh.morph_targets().len());
        let mut report = Self {
            attributes: document.attribute_names(),
            index_bits: document.index_bits(),
            meshes: scene.meshes.len(),
            nodes: scene.nodes.len(),
            materials: scene.materials.len(),
            skins: scene.skins.len(),
            morph_targets: scene.meshes.iter().map(target_count).sum(),
            animations: scene.animations.len(),
            ..Default::default()
        };
        let pose = scene.rest_pose();
        let shown = || {
            pose.copies()
                .flat_map(|copy| scene.meshes[copy.mesh].parts.iter().map(move |part| (copy, &part.mesh)))
        };
        for (_, mesh) in shown() {
            report.vertices += mesh.vertex_count() as u64;
            report.triangles += mesh.triangles().len() as u64;
            limits::check("shown triangles", report.triangles, MAX_SHOWN_TRIANGLES)?;
        }
        let (mut min, mut max) = (DVec3::INFINITY, DVec3::NEG_INFINITY);
        for (copy, mesh) in shown() {
            let world = DMat4::from_cols_array_2d(&copy.world);
            for &triangle in mesh.triangles() {
                let [a, b, c] =
                    corners(mesh.positions(), triangle).map(|corner| world.transform_point3(corner));
                report.area += 0.5 * (b - a).cross(c - a).length();
                (min, max) = (min.min(a).min(b.min(c)), max.max(a).max(b.max(c)));
            }
        }
        report.bounds = (report.triangles > 0).then(|| Extent { min: min.into(), max: max.into() });
        scene.meshes.iter().for_each(|mesh| report.faults.add(mesh));
        Ok(report)
    }
}

fn corners(stream: &[[f32; 3]], triangle: [u32; 3]) -> [DVec3; 3] {
    triangle.map(|vertex| Vec3::from(stream[vertex as usize]).as_dvec3())
}

impl Faults {
    fn add(&mut self, mesh: &SceneMesh) {
        let parts = || mesh.parts.iter().map(|part| &part.mesh);
        let places = places(parts());
        let (mut edges, mut first_vertex) = (Vec::new(), 0);
        for mesh in parts() {
            for &triangle in mesh.triangles() {
                let [a, b, c] = corners(mesh.positions(), triangle);
                let front = (b - a).cross(c - a);
                self.degenerate_triangles += u64::from(front == DVec3::ZERO);
                if !mesh.normals().is_empty() {
                    let normal: DVec3 = corners(mesh.normals(), triangle).iter().sum();
                    self.flipped_triangles += u64::from(normal.dot(front) < 0.0);
                }
                let [a, b, c] = triangle.map(|vertex| u64::from(places[first_vertex + vertex as usize]));
                // A triangle with two corners in one place joins nothing.
                if a != b && b != c && c != a {
                    edges
                        .extend([(a, b), (b, c), (c, a)].map(|(from, to)| from.min(to) << 32 | from.max(to)));
                }
            }
            first_vertex += mesh.vertex_count();
        }
        edges.sort_unstable();
        for uses in edges.chunk_by(u64::eq) {
            self.open_edges += u64::from(uses.len() == 1);
            self.non_manifold_edges += u64::from(uses.len() > 2);
        }
    }
}

/// For the vertices of all `meshes` in turn, a number that those at the same position share.
fn places<'a>(meshes: impl Iterator<Item = &'a Mesh>) -> Vec<u32> {
    // Adding zero turns −0 into +0.
    let keys = meshes.flat_map(Mesh::positions).map(|position| position.map(|value| (value + 0.0).to_bits()));
    let mut sorted: Vec<(_, u32)> = keys.zip(0..).collect();
    sorted.sort_unstable_by_key(|&([x, y, z], _)| (u64::from(x) << 32 | u64::from(y), z));
    let mut places = vec![0; sorted.len()];
    for together in sorted.chunk_by(|a, b| a.0 == b.0) {
        together.iter().for_each(|&(_, vertex)| places[vertex as usize] = together[0].1);
    }
    places
}
