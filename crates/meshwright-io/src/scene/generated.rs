//! Scenes that hold one generated mesh.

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
        let MorphLoop { mesh, period, frames } = motion;
        let targets = mesh.morph_targets().len();
        let keys = frames.iter().chain(frames.first());
        let time = |key: usize| (f64::from(period) * key as f64 / frames.len() as f64) as f32;
        let weights = |&shown: &usize| (0..targets).map(move |target| f32::from(target == shown));
        let channel = Channel {
            node: 0,
            property: Property::MorphWeights,
            interpolation: Interpolation::Linear,
            times: (0..keys.clone().count()).map(time).collect(),
            values: keys.flat_map(weights).collect(),
        };
        let mut scene = Self::from_mesh(name, mesh, material, image);
        scene.animations.push(Animation { name: scene.nodes[0].name.clone(), channels: vec![channel] });
        scene
    }
}
