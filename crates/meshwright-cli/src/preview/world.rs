//! A posed scene as one list of vertices, and the runs of triangles that use them.

use super::Result;
use super::report::check_limit;
use crate::limits::MAX_DRAWN_ELEMENTS;
use glam::{DVec3, Vec3};
use meshwright::Mesh;
use meshwright_io::scene::{Animation, PosedVertices, Scene};

pub struct World<'a> {
    scene: &'a Scene,
    animation: Option<&'a Animation>,
    time: Option<f32>,
    pub positions: Vec<DVec3>,
    /// Zero where a mesh has none.
    pub normals: Vec<Vec3>,
    pub draws: Vec<Draw<'a>>,
}

/// One submesh of one copy of a mesh.
pub struct Draw<'a> {
    pub mesh: &'a Mesh,
    pub triangles: &'a [[u32; 3]],
    pub material: Option<usize>,
    /// Where the mesh's vertices start in the world's.
    pub first_vertex: usize,
    is_mirrored: bool,
}

impl Draw<'_> {
    /// Indices into the mesh, counter-clockwise from the front even in a mirror image.
    pub fn corners(&self, triangle: usize) -> [usize; 3] {
        let [a, b, c] = self.triangles[triangle].map(|vertex| vertex as usize);
        if self.is_mirrored { [a, c, b] } else { [a, b, c] }
    }
}

impl<'a> World<'a> {
    /// The scene at time 0, to be drawn in so many `frames`.
    pub fn new(scene: &'a Scene, animation: Option<&'a Animation>, frames: u64) -> Result<Self> {
        let pose = scene.rest_pose().visible();
        pose.check_copies()?;
        check_limit("vertices and triangles over all frames", pose.size() * frames, MAX_DRAWN_ELEMENTS)?;
        let parts = pose.copies().flat_map(|copy| &scene.meshes[copy.mesh].parts);
        let vertices = parts.map(|part| part.mesh.vertex_count()).sum();
        let (positions, normals) = (Vec::with_capacity(vertices), Vec::with_capacity(vertices));
        let mut world = Self { scene, animation, time: None, positions, normals, draws: Vec::new() };
        world.pose_at(0.0);
        Ok(world)
    }

    pub fn pose_at(&mut self, time: f32) {
        if self.time.replace(time) == Some(time) {
            return;
        }
        self.positions.clear();
        self.normals.clear();
        self.draws.clear();
        let scene = self.scene;
        let pose = self.animation.map_or_else(|| scene.rest_pose(), |animation| scene.pose(animation, time));
        let pose = pose.visible();
        let mut posed = PosedVertices::default();
        for copy in pose.copies() {
            for part in &scene.meshes[copy.mesh].parts {
                let (mesh, first_vertex) = (&part.mesh, self.positions.len());
                pose.deform_into(&copy, mesh, &mut posed);
                self.positions.extend(posed.positions.iter().copied().map(DVec3::from));
                self.normals.extend(posed.normals.iter().copied().map(Vec3::from));
                self.normals.resize(self.positions.len(), Vec3::ZERO);
                let submeshes = mesh.submeshes().enumerate().filter(|(_, range)| !range.is_empty());
                self.draws.extend(submeshes.map(|(submesh, range)| Draw {
                    mesh,
                    triangles: &mesh.triangles()[range],
                    material: part.materials.get(submesh).copied().flatten(),
                    first_vertex,
                    is_mirrored: copy.is_mirrored(),
                }));
            }
        }
    }

    /// The corners of every triangle.
    pub fn triangles(&self) -> impl Iterator<Item = [DVec3; 3]> {
        self.draws.iter().flat_map(move |draw| {
            let positions = &self.positions[draw.first_vertex..];
            (0..draw.triangles.len())
                .map(move |triangle| draw.corners(triangle).map(|corner| positions[corner]))
        })
    }

    /// The vertices that some triangle uses. They are the same in every pose.
    pub fn used_vertices(&self) -> Vec<usize> {
        let mut is_used = vec![false; self.positions.len()];
        for draw in &self.draws {
            for &vertex in draw.triangles.as_flattened() {
                is_used[draw.first_vertex + vertex as usize] = true;
            }
        }
        (0..is_used.len()).filter(|&vertex| is_used[vertex]).collect()
    }
}
