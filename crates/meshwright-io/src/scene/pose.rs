//! Where a scene's meshes stand, at rest or at one moment of an animation.
//!
//! World space is in `f64`, so that a small model far from the origin keeps its detail.

mod sample;
#[cfg(test)]
mod tests;

use super::{Animation, Placement, Property, Scene};
use glam::{DMat3, DMat4, DQuat, DVec3, Mat4, Quat, Vec3};
use meshwright::Mesh;
use meshwright::mesh::MorphTarget;
use std::borrow::Cow;

/// The world transform and morph weights of every node of a scene.
#[derive(Clone, Debug)]
pub struct Pose<'a> {
    pub(super) scene: &'a Scene,
    worlds: Vec<DMat4>,
    morph_weights: Vec<Cow<'a, [f32]>>,
    /// Parents before their children.
    pub(super) shown: Vec<usize>,
}

/// One showing of a mesh: by a node, or by one of a node's instances.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct MeshCopy {
    /// The node that shows it.
    pub node: usize,
    /// The mesh shown.
    pub mesh: usize,
    /// The columns of the matrix from the mesh's space to the world's.
    pub world: [[f64; 4]; 4],
}

/// A mesh's vertices in world space. Keep one between calls to reuse its buffers.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct PosedVertices {
    /// In metres.
    pub positions: Vec<[f64; 3]>,
    /// Unit normals, or zero where one collapses. Empty if the mesh has none.
    pub normals: Vec<[f32; 3]>,
}

impl Scene {
    /// The scene as it stands when no animation plays.
    pub fn rest_pose(&self) -> Pose<'_> {
        self.pose(&Animation::default(), 0.0)
    }

    /// The scene `time` seconds into `animation`. Before a channel's first key and after its last, that key holds.
    pub fn pose(&self, animation: &Animation, time: f32) -> Pose<'_> {
        let mut placements: Vec<_> = self.nodes.iter().map(|node| node.placement).collect();
        let mut morph_weights: Vec<_> =
            self.nodes.iter().map(|node| Cow::from(&node.morph_weights)).collect();
        for channel in &animation.channels {
            let placement = &mut placements[channel.node];
            let value: &mut [f32] = match channel.property {
                Property::Translation => &mut placement.translation,
                Property::Rotation => &mut placement.rotation,
                Property::Scale => &mut placement.scale,
                Property::MorphWeights => {
                    let weights = morph_weights[channel.node].to_mut();
                    weights.resize(weights.len().max(channel.components()), 0.0);
                    weights
                }
            };
            channel.sample_into(time, value);
        }

        // Nodes that are not shown are placed too, since they may be joints.
        let mut has_parent = vec![false; self.nodes.len()];
        self.nodes.iter().flat_map(|node| &node.children).for_each(|&child| has_parent[child] = true);
        let tops: Vec<_> = (0..self.nodes.len()).filter(|&node| !has_parent[node]).collect();
        let mut worlds: Vec<_> = placements.iter().map(matrix).collect();
        for parent in self.with_descendants(&tops) {
            for &child in &self.nodes[parent].children {
                worlds[child] = worlds[parent] * worlds[child];
            }
        }
        Pose { scene: self, worlds, morph_weights, shown: self.with_descendants(&self.roots) }
    }

    /// Depth first, parents before children, with no recursion.
    pub(super) fn with_descendants(&self, tops: &[usize]) -> Vec<usize> {
        let mut order = Vec::new();
        let mut waiting: Vec<_> = tops.iter().rev().copied().collect();
        while let Some(node) = waiting.pop() {
            order.push(node);
            waiting.extend(self.nodes[node].children.iter().rev());
        }
        order
    }
}

impl Pose<'_> {
    /// Every shown copy of a mesh, depth first. It allocates nothing.
    pub fn copies(&self) -> impl Iterator<Item = MeshCopy> + Clone {
        let with_mesh = self.shown.iter().filter_map(|&node| Some((node, self.scene.nodes[node].mesh?)));
        with_mesh.flat_map(|(node, mesh)| {
            let (world, instances) = (self.worlds[node], &self.scene.nodes[node].instances);
            (0..instances.len().max(1)).map(move |index| {
                let world = instances.get(index).map_or(world, |instance| world * matrix(instance));
                MeshCopy { node, mesh, world: world.to_cols_array_2d() }
            })
        })
    }

    /// Morphs, skins and places `mesh`, a part of `copy`. As glTF specifies, a skinned mesh is placed by its
    /// joints alone, not by its node.
    pub fn deform_into(&self, copy: &MeshCopy, mesh: &Mesh, posed: &mut PosedVertices) {
        let deformation = self.deformation(copy, mesh);
        posed.positions.clear();
        posed.normals.clear();
        posed.positions.reserve(mesh.vertex_count());
        posed.normals.reserve(mesh.normals().len());
        let rigid = (deformation.world, normal_matrix(&deformation.world));
        for (vertex, &rest) in mesh.positions().iter().enumerate() {
            let skinned = deformation.skinned(vertex).map(|blend| (blend, normal_matrix(&blend)));
            let (for_points, for_normals) = skinned.as_ref().unwrap_or(&rigid);
            let position = deformation.morphed(rest, |target| &target.positions, vertex);
            posed.positions.push((*for_points * position.extend(1.0)).truncate().into());
            if let Some(&rest) = mesh.normals().get(vertex) {
                let normal = *for_normals * deformation.morphed(rest, |target| &target.normals, vertex);
                posed.normals.push(normal.normalize_or_zero().as_vec3().into());
            }
        }
    }

    /// The tangents that go with what [`deform_into`](Self::deform_into) gives.
    pub(super) fn tangents(&self, copy: &MeshCopy, mesh: &Mesh) -> Vec<[f32; 4]> {
        let deformation = self.deformation(copy, mesh);
        let posed = |(vertex, &[x, y, z, side]): (usize, &[f32; 4])| {
            let linear = DMat3::from_mat4(deformation.skinned(vertex).unwrap_or(deformation.world));
            let along = linear * deformation.morphed([x, y, z], |target| &target.tangents, vertex);
            let side = if linear.determinant() < 0.0 { -side } else { side };
            along.normalize_or(DVec3::X).as_vec3().extend(side).into()
        };
        mesh.tangents().iter().enumerate().map(posed).collect()
    }

    /// Without the nodes that are [hidden](super::Node::is_hidden), and those under them.
    pub fn visible(mut self) -> Self {
        let mut is_hidden = vec![false; self.worlds.len()];
        self.shown.retain(|&index| {
            let node = &self.scene.nodes[index];
            let hides = is_hidden[index] || node.is_hidden;
            node.children.iter().for_each(|&child| is_hidden[child] = hides);
            !hides
        });
        self
    }

    fn deformation<'m>(&self, copy: &MeshCopy, mesh: &'m Mesh) -> Deformation<'m> {
        let targets = mesh.morph_targets().iter().zip(self.morph_weights[copy.node].iter().copied());
        Deformation {
            mesh,
            targets: targets.filter(|&(_, weight)| weight != 0.0).collect(),
            joints: if mesh.skin_sets().is_empty() { Vec::new() } else { self.joint_matrices(copy.node) },
            world: DMat4::from_cols_array_2d(&copy.world),
        }
    }

    fn joint_matrices(&self, node: usize) -> Vec<DMat4> {
        let Some(skin) = self.scene.nodes[node].skin.map(|skin| &self.scene.skins[skin]) else {
            return Vec::new();
        };
        let joint_matrix = |(index, &joint): (usize, &usize)| {
            let inverse_bind = skin.inverse_binds.get(index).map_or(Mat4::IDENTITY, Mat4::from_cols_array_2d);
            self.worlds[joint] * inverse_bind.as_dmat4()
        };
        skin.joints.iter().enumerate().map(joint_matrix).collect()
    }
}

impl MeshCopy {
    /// Whether the copy is a mirror image, so that its fronts wind clockwise.
    pub fn is_mirrored(&self) -> bool {
        DMat3::from_mat4(DMat4::from_cols_array_2d(&self.world)).determinant() < 0.0
    }
}

/// What moves the vertices of one copy of a mesh.
struct Deformation<'m> {
    mesh: &'m Mesh,
    /// Those whose weight is not zero.
    targets: Vec<(&'m MorphTarget, f32)>,
    joints: Vec<DMat4>,
    world: DMat4,
}

impl Deformation<'_> {
    #[inline]
    fn morphed(&self, rest: [f32; 3], changes: fn(&MorphTarget) -> &[[f32; 3]], vertex: usize) -> DVec3 {
        self.targets.iter().fold(widen(rest), |sum, &(target, weight)| {
            changes(target).get(vertex).map_or(sum, |&change| sum + widen(change) * f64::from(weight))
        })
    }

    /// The weighted mean of a vertex's joints, or `None` if none moves it.
    #[inline]
    fn skinned(&self, vertex: usize) -> Option<DMat4> {
        let (mut sum, mut total) = (DMat4::ZERO, 0.0);
        for influences in self.mesh.skin_sets().iter().map(|set| set[vertex]) {
            for (joint, weight) in influences.joints.into_iter().zip(influences.weights.map(f64::from)) {
                if let Some(&joint) = self.joints.get(usize::from(joint)).filter(|_| weight != 0.0) {
                    sum += joint * weight;
                    total += weight;
                }
            }
        }
        // Stored weights only nearly sum to 1, and the shortfall would pull a distant model toward the origin.
        (total > 0.0).then(|| sum * total.recip())
    }
}

/// The inverse transpose, but for its size. Unlike the inverse, it exists when one axis is scaled to zero.
fn normal_matrix(matrix: &DMat4) -> DMat3 {
    let linear = DMat3::from_mat4(*matrix);
    let (x, y, z) = (linear.x_axis, linear.y_axis, linear.z_axis);
    DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * if linear.determinant() < 0.0 { -1.0 } else { 1.0 }
}

fn matrix(placement: &Placement) -> DMat4 {
    let rotation = Quat::from_array(placement.rotation).as_dquat();
    let rotation = if rotation.length_squared() > 0.0 { rotation.normalize() } else { DQuat::IDENTITY };
    DMat4::from_scale_rotation_translation(widen(placement.scale), rotation, widen(placement.translation))
}

fn widen(vector: [f32; 3]) -> DVec3 {
    Vec3::from(vector).as_dvec3()
}
