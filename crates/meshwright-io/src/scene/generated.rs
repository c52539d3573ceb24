//! Scenes that hold generated meshes and their baked loops.

use super::{Animation, Channel, Image, Interpolation, Material, Node, Part, Property};
use super::{Scene, SceneMesh, Texture};
use meshwright::Mesh;
use meshwright::motion::MorphLoop;

impl Scene {
    /// One mesh at the origin, with `material` on every submesh and `image` as its base colour texture.
    pub fn from_mesh(
        name: impl Into<String>,
        mesh: Mesh,
        mut material: Material,
        image: Option<Image>,
    ) -> Self {
        let name = name.into();
        material.texture =
            image.as_ref().map(|_| Texture { image: 0, ..material.texture.unwrap_or(Texture::new(0)) });
        let materials = vec![Some(0); mesh.submeshes().len()];
        Self {
            roots: vec![0],
            nodes: vec![Node { name: name.clone(), mesh: Some(0), ..Default::default() }],
            meshes: vec![SceneMesh { name, parts: vec![Part { mesh, materials }] }],
            materials: vec![material],
            images: image.into_iter().collect(),
            ..Default::default()
        }
    }

    /// As [`from_mesh`](Self::from_mesh), with an animation of morph weights whose last key repeats the first,
    /// so that it loops without a jump.
    pub fn from_morph_loop(
        name: impl Into<String>,
        motion: MorphLoop,
        material: Material,
        image: Option<Image>,
    ) -> Self {
        let mut scene = Self::from_mesh(name, Mesh::new(), material, image);
        scene.meshes[0].parts[0].materials = vec![Some(0); motion.mesh.submeshes().len()];
        scene.set_morph_loop(0, motion);
        scene
    }

    /// Gives a generated node `mesh`, which has the submeshes of [`joined`](Self::joined), and no motion.
    pub(crate) fn set_still(&mut self, node: usize, mesh: Mesh) {
        if let Some(SceneMesh { parts, .. }) = self.nodes[node].mesh.map(|mesh| &mut self.meshes[mesh]) {
            let materials = parts.drain(..).flat_map(|part| part.materials).collect();
            parts.push(Part { mesh, materials });
        }
        self.animations.iter_mut().for_each(|animation| animation.channels.retain(|it| it.node != node));
        self.animations.retain(|animation| !animation.channels.is_empty());
    }

    /// As [`set_still`](Self::set_still), with a loop.
    pub(crate) fn set_morph_loop(&mut self, node: usize, MorphLoop { mesh, period, frames }: MorphLoop) {
        let targets = mesh.morph_targets().len();
        let keys = frames.iter().chain(frames.first());
        let time = |key: usize| (f64::from(period) * key as f64 / frames.len() as f64) as f32;
        let weights = |&shown: &usize| (0..targets).map(move |target| f32::from(target == shown));
        let channel = Channel {
            node,
            property: Property::MorphWeights,
            interpolation: Interpolation::Linear,
            times: (0..keys.clone().count()).map(time).collect(),
            values: keys.flat_map(weights).collect(),
        };
        self.set_still(node, mesh);
        self.add_channel(&self.nodes[node].name.clone(), period, channel);
    }

    /// Viewers play one animation at a time, so loops of one `duration` share one. Another gets `name`.
    pub(crate) fn add_channel(&mut self, name: &str, duration: f32, channel: Channel) {
        match self.animations.iter_mut().find(|animation| animation.duration() == duration) {
            Some(animation) => animation.channels.push(channel),
            None => self.animations.push(Animation { name: name.into(), channels: vec![channel] }),
        }
    }

    /// All that a node shows, as one mesh.
    pub(crate) fn joined(&self, node: usize) -> meshwright::Result<Mesh> {
        let mut joined = Mesh::new();
        let mut parts = self.nodes[node].mesh.iter().flat_map(|&mesh| &self.meshes[mesh].parts);
        parts.try_for_each(|part| joined.merge(&part.mesh))?;
        Ok(joined)
    }

    /// The loop that [`set_morph_loop`](Self::set_morph_loop) gave a node, if any.
    pub(crate) fn morph_loop(&self, node: usize) -> meshwright::Result<Option<MorphLoop>> {
        let mut channels = self.animations.iter().flat_map(|animation| &animation.channels);
        let channel = channels.find(|it| it.node == node && it.property == Property::MorphWeights);
        let Some(Channel { times, values, .. }) = channel else { return Ok(None) };
        let keys = values.chunks((values.len() / times.len().max(1)).max(1));
        let frames: Option<Vec<usize>> =
            keys.map(|weights| weights.iter().position(|&it| it == 1.0)).collect();
        let (Some(mut frames), Some(&period)) = (frames, times.last()) else { return Ok(None) };
        frames.pop();
        Ok(Some(MorphLoop { mesh: self.joined(node)?, period, frames }))
    }
}
