//! What a source makes and operations change.

use super::operation::KEY;
use super::playback::Played;
use super::{Mistake, Table};
use crate::scene::{Channel, Node, Part, SceneMesh};
use crate::{Model, Scene};
use meshwright::Mesh;

/// A mesh of a recipe, part way through being built.
pub(super) enum Asset {
    /// Each node is a root that shows a mesh of its own, unmoved, so that changing the meshes changes it all.
    Generated(Scene),
    /// A model file, which may hold much that a [`Scene`] does not.
    File(Box<Model>),
}

impl Asset {
    /// The scene of a generated mesh. For a model file, a refusal at `key`, since `what` would lose data.
    pub(super) fn generated(&self, table: &Table, key: &str, what: &str) -> Result<&Scene, Mistake> {
        match self {
            Self::Generated(scene) => Ok(scene),
            Self::File(_) => Err(would_lose_data(table, key, what)),
        }
    }

    /// Carries out the operation of `table` on every mesh.
    pub(super) fn change_meshes(
        self,
        table: &Table,
        change: impl Fn(&mut Mesh) -> meshwright::Result<()>,
    ) -> Result<Self, Mistake> {
        let mut scene = self.into_generated(table)?;
        change_meshes(&mut scene, change).map_err(|error| table.blame(&error, KEY))?;
        Ok(Self::Generated(scene))
    }

    /// Carries out the operation of `table` on each node's mesh and its motion.
    pub(super) fn replay(
        self,
        table: &Table,
        change: impl Fn(Played) -> Result<Played, Mistake>,
    ) -> Result<Self, Mistake> {
        let mut scene = self.into_generated(table)?;
        for node in 0..scene.nodes.len() {
            let earlier = scene
                .morph_loop(node)
                .transpose()
                .map_or_else(|| scene.joined(node).map(Played::Still), |motion| motion.map(Played::Loop));
            match change(earlier.map_err(|error| table.blame(&error, KEY))?)? {
                Played::Still(mesh) => scene.set_still(node, mesh),
                Played::Loop(motion) => scene.set_morph_loop(node, motion),
            }
        }
        Ok(Self::Generated(scene))
    }

    fn into_generated(self, table: &Table) -> Result<Scene, Mistake> {
        match self {
            Self::Generated(scene) => Ok(scene),
            Self::File(_) => Err(would_lose_data(table, KEY, &format!("{:?}", table.text(KEY)))),
        }
    }

    pub(super) fn into_model(self) -> Model {
        match self {
            Self::Generated(scene) => scene.into(),
            Self::File(model) => *model,
        }
    }

    /// Whether it was generated with nothing to draw.
    pub(super) fn is_empty(&self) -> bool {
        matches!(self, Self::Generated(scene) if meshes(scene).all(Mesh::is_empty))
    }

    /// Vertices with their morphed copies, and submeshes: what a merge of it would have to hold.
    pub(super) fn weight(&self) -> [u64; 2] {
        let Self::Generated(scene) = self else { return [0; 2] };
        let [vertices, submeshes] = meshes(scene).fold([0, 0], |[vertices, submeshes], mesh| {
            let copies = mesh.morph_targets().len().max(1);
            [vertices + (mesh.vertex_count() * copies) as u64, submeshes + mesh.submeshes().len() as u64]
        });
        [vertices, submeshes.max(1)]
    }
}

fn would_lose_data(table: &Table, key: &str, what: &str) -> Mistake {
    table
        .mistake(key, format!("{what} cannot keep a model file's nodes, skins and animations"))
        .help("to give those up, apply the operation \"flatten\" to the model first")
}

fn meshes(scene: &Scene) -> impl Iterator<Item = &Mesh> {
    scene.meshes.iter().flat_map(|mesh| &mesh.parts).map(|part| &part.mesh)
}

pub(super) fn change_meshes(
    scene: &mut Scene,
    change: impl Fn(&mut Mesh) -> meshwright::Result<()>,
) -> meshwright::Result<()> {
    scene.meshes.iter_mut().flat_map(|mesh| &mut mesh.parts).try_for_each(|part| change(&mut part.mesh))
}

/// Gathers geometry into a generated scene: all that is still as one mesh, and each moving mesh as a node.
#[derive(Default)]
pub(super) struct Assembly {
    scene: Scene,
    still: Part,
}

impl Assembly {
    /// Adds a generated scene.
    pub(super) fn add_scene(&mut self, from: &Scene) -> meshwright::Result<()> {
        for (index, node) in from.nodes.iter().enumerate() {
            let Some(SceneMesh { name, parts }) = node.mesh.map(|mesh| &from.meshes[mesh]) else { continue };
            if parts.iter().all(|part| part.mesh.morph_targets().is_empty()) {
                parts.iter().try_for_each(|part| self.add_still(&part.mesh, &part.materials, from))?;
                continue;
            }
            let adopt =
                |part: &Part| Part { mesh: part.mesh.clone(), materials: self.adopt(&part.materials, from) };
            let mesh = SceneMesh { name: name.clone(), parts: parts.iter().map(adopt).collect() };
            let added = self.add_node(node.clone(), mesh);
            for animation in &from.animations {
                let channels = animation.channels.iter().filter(|channel| channel.node == index);
                channels.for_each(|channel| {
                    let channel = Channel { node: added, ..channel.clone() };
                    self.scene.add_channel(&animation.name, animation.duration(), channel)
                });
            }
        }
        Ok(())
    }

    /// Adds a mesh whose `materials` index those of `from`.
    pub(super) fn add_still(
        &mut self,
        mesh: &Mesh,
        materials: &[Option<usize>],
        from: &Scene,
    ) -> meshwright::Result<()> {
        if !mesh.is_empty() {
            self.still.mesh.merge(mesh)?;
            let materials = self.adopt(materials, from);
            self.still.materials.extend(materials);
        }
        Ok(())
    }

    pub(super) fn finish(mut self, name: &str) -> Scene {
        if !self.still.mesh.is_empty() {
            let mesh = SceneMesh { name: name.into(), parts: vec![std::mem::take(&mut self.still)] };
            self.add_node(Node { name: name.into(), ..Node::default() }, mesh);
        }
        self.scene
    }

    fn add_node(&mut self, node: Node, mesh: SceneMesh) -> usize {
        let index = self.scene.nodes.len();
        self.scene.roots.push(index);
        self.scene.nodes.push(Node { mesh: Some(index), ..node });
        self.scene.meshes.push(mesh);
        index
    }

    /// Copies materials and their images, once each however often they are used.
    fn adopt(&mut self, materials: &[Option<usize>], from: &Scene) -> Vec<Option<usize>> {
        let Scene { materials: ours, images, .. } = &mut self.scene;
        let mut adopt = |index: usize| {
            let mut material = from.materials[index].clone();
            material
                .textures_mut()
                .for_each(|texture| texture.image = intern(images, &from.images[texture.image]));
            intern(ours, &material)
        };
        materials.iter().map(|material| material.map(&mut adopt)).collect()
    }
}

fn intern<T: Clone + PartialEq>(list: &mut Vec<T>, item: &T) -> usize {
    list.iter().position(|known| known == item).unwrap_or_else(|| {
        list.push(item.clone());
        list.len() - 1
    })
}
