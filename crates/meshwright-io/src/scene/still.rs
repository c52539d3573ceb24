//! A scene held in one pose, for formats and operations that cannot move.

use super::{MeshCopy, Node, Part, Placement, Pose, PosedVertices, Scene, SceneMesh};
use crate::Result;
use crate::limits::{self, MAX_COPIED_ELEMENTS};
use glam::DMat4;
use meshwright::{Mesh, MeshParts, Transform};
use std::borrow::Cow;

impl Scene {
    /// Whether it has animations or skins.
    pub(crate) fn moves(&self) -> bool {
        !self.animations.is_empty()
            || self.nodes.iter().any(|node| node.skin.is_some() && node.mesh.is_some())
    }

    /// The scene as it stands at rest, with skins and morph targets applied to the vertices and animations dropped.
    /// Nodes stay, but a skinned mesh moves to a new root node, since its joints alone placed it.
    pub fn still(&self) -> Result<Scene> {
        let pose = self.rest_pose();
        let deforms = |mesh: &SceneMesh| {
            mesh.parts
                .iter()
                .any(|part| !part.mesh.morph_targets().is_empty() || !part.mesh.skin_sets().is_empty())
        };
        let deformed = || {
            self.nodes
                .iter()
                .enumerate()
                .filter_map(|(at, node)| Some((at, node.mesh?)))
                .filter(|it| deforms(&self.meshes[it.1]))
        };
        check_added(deformed().map(|(_, mesh)| self.meshes[mesh].size()).sum(), self)?;

        let mut still = Scene {
            roots: self.roots.clone(),
            nodes: self
                .nodes
                .iter()
                .map(|node| Node { skin: None, morph_weights: Vec::new(), ..node.clone() })
                .collect(),
            materials: self.materials.clone(),
            images: self.images.clone(),
            ..Default::default()
        };
        let mut places = vec![None; self.meshes.len()];
        for (place, mesh) in places.iter_mut().zip(&self.meshes).filter(|(_, mesh)| !deforms(mesh)) {
            *place = Some(still.meshes.len());
            still.meshes.push(mesh.clone());
        }
        still.nodes.iter_mut().for_each(|node| node.mesh = node.mesh.and_then(|mesh| places[mesh]));
        let shown: std::collections::BTreeSet<_> = pose.copies().map(|copy| copy.node).collect();
        for (node, mesh) in deformed().filter(|(node, _)| shown.contains(node)) {
            let copy = MeshCopy { node, mesh, world: DMat4::IDENTITY.to_cols_array_2d() };
            let baked = |part: &Part| {
                Ok(Part { mesh: pose.bake(&copy, &part.mesh)?, materials: part.materials.clone() })
            };
            let parts = self.meshes[mesh].parts.iter().map(baked).collect::<Result<_>>()?;
            let mut holder = node;
            if self.nodes[node].skin.is_some() {
                holder = still.nodes.len();
                still.roots.push(holder);
                let Node { name, is_hidden, .. } = &self.nodes[node];
                still.nodes.push(Node { name: name.clone(), is_hidden: *is_hidden, ..Default::default() });
            }
            still.nodes[holder].mesh = Some(still.meshes.len());
            still.meshes.push(SceneMesh { name: self.meshes[mesh].name.clone(), parts });
        }
        Ok(still)
    }

    /// Hangs every tree of nodes under a new node at `placement`.
    pub(crate) fn place(&mut self, placement: Placement) {
        let mut is_top = vec![true; self.nodes.len()];
        self.nodes.iter().flat_map(|node| &node.children).for_each(|&child| is_top[child] = false);
        let roots = std::mem::replace(&mut self.roots, vec![self.nodes.len()]);
        roots.iter().for_each(|&root| is_top[root] = false);
        // Joints may be in trees that are not shown.
        let hidden: Vec<_> = (0..is_top.len()).filter(|&node| is_top[node]).collect();
        for children in [Some(roots), Some(hidden).filter(|hidden| !hidden.is_empty())].into_iter().flatten()
        {
            self.nodes.push(Node {
                name: super::PLACED_ROOT.into(),
                placement,
                children,
                ..Default::default()
            });
        }
    }

    /// Each part as often as it is shown in `pose`, unless copying them all would pass the limit.
    pub(crate) fn shown_parts(&self, pose: &Pose<'_>) -> Result<Vec<(MeshCopy, &Part)>> {
        pose.check_copies()?;
        let parts = |copy: MeshCopy| self.meshes[copy.mesh].parts.iter().map(move |part| (copy, part));
        Ok(pose.copies().flat_map(parts).collect())
    }

    /// Each shown part with its mesh in world space, unposed, for formats that have no nodes.
    pub(crate) fn placed_parts(&self) -> Result<impl Iterator<Item = Result<PlacedPart<'_>>>> {
        let parts =
            self.shown_parts(&self.rest_pose())?.into_iter().filter(|(_, part)| !part.mesh.is_empty());
        Ok(parts.map(move |(copy, part)| {
            let mut mesh = Cow::Borrowed(&part.mesh);
            if copy.world != DMat4::IDENTITY.to_cols_array_2d() {
                mesh = Cow::Owned(Mesh::from_parts(rigid_parts(&part.mesh))?);
                mesh.to_mut().apply_affine(copy.world.map(|column| column.map(|value| value as f32)))?;
            }
            let name = Some(&self.nodes[copy.node].name).filter(|name| !name.is_empty());
            let name = name.unwrap_or(&self.meshes[copy.mesh].name);
            Ok(PlacedPart { copy, name, mesh, materials: &part.materials })
        }))
    }
}

pub(crate) struct PlacedPart<'a> {
    pub copy: MeshCopy,
    pub name: &'a str,
    pub mesh: Cow<'a, Mesh>,
    pub materials: &'a [Option<usize>],
}

impl SceneMesh {
    /// What handling one copy costs: its vertices and triangles, and one for each piece, however empty.
    fn size(&self) -> u64 {
        let size = |mesh: &Mesh| mesh.vertex_count() + mesh.triangles().len() + mesh.submeshes().len();
        self.parts.iter().map(|part| 1 + size(&part.mesh) as u64).sum()
    }
}

impl Pose<'_> {
    /// About how many vertices and triangles are shown, with every instance counted. It visits no instance.
    pub fn size(&self) -> u64 {
        let sizes: Vec<_> = self.scene.meshes.iter().map(SceneMesh::size).collect();
        let shown = |node: &Node| Some(sizes[node.mesh?].saturating_mul(node.instances.len().max(1) as u64));
        self.shown.iter().filter_map(|&node| shown(&self.scene.nodes[node])).fold(0, u64::saturating_add)
    }

    /// Refuses a scene whose instances would pass [`MAX_COPIED_ELEMENTS`] if each were a mesh of its own.
    pub fn check_copies(&self) -> Result<()> {
        check_added(self.size(), self.scene)
    }

    /// `mesh`, a part of `copy`, as it stands in this pose, without its skin and morph targets.
    pub(crate) fn bake(&self, copy: &MeshCopy, mesh: &Mesh) -> meshwright::Result<Mesh> {
        let mut posed = PosedVertices::default();
        self.deform_into(copy, mesh, &mut posed);
        let mut parts = rigid_parts(mesh);
        if copy.is_mirrored() {
            // For its winding alone: the vertices are replaced below.
            let mut mirrored = Mesh::from_parts(parts)?;
            mirrored.transform(&Transform { scale: [-1.0, 1.0, 1.0], ..Transform::default() })?;
            parts = mirrored.into_parts();
        }
        let mut mesh = Mesh::from_parts(MeshParts {
            positions: posed.positions.iter().map(|position| position.map(|axis| axis as f32)).collect(),
            normals: posed.normals,
            tangents: self.tangents(copy, mesh),
            ..parts
        })?;
        if mesh.normals().contains(&[0.0; 3]) {
            mesh.recompute_normals();
        }
        Ok(mesh)
    }
}

fn check_added(size: u64, scene: &Scene) -> Result<()> {
    let added = size.saturating_sub(scene.meshes.iter().map(SceneMesh::size).sum());
    limits::check("vertices and triangles added by copying instances", added, MAX_COPIED_ELEMENTS)
}

/// A copy without the skin and morph targets, which may be hundreds of times the rest.
fn rigid_parts(mesh: &Mesh) -> MeshParts {
    MeshParts {
        positions: mesh.positions().into(),
        normals: mesh.normals().into(),
        tangents: mesh.tangents().into(),
        uvs: mesh.uv_sets().into(),
        colors: mesh.color_sets().into(),
        skin: Vec::new(),
        morph_targets: Vec::new(),
        triangles: mesh.triangles().into(),
        authored_edges: mesh.authored_edges().into(),
        submesh_breaks: mesh.submeshes().skip(1).map(|range| range.start as u32).collect(),
    }
}

/// Gives a mesh that lacks normals the flat ones that viewers show it with. A merge would make it smooth.
pub(crate) fn shade_flat(mesh: &mut Mesh) -> meshwright::Result<()> {
    if mesh.normals().is_empty() {
        mesh.unweld()?;
        mesh.recompute_normals();
    }
    Ok(())
}
