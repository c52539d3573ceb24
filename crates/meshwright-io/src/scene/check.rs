//! The one check that a scene's indices and numbers hold together.

use super::{Interpolation, Material, Property, Scene};
use crate::{Error, Result};

impl Scene {
    /// Checks that every index is in range, that the nodes form a forest, and that placements and keys are finite.
    /// A [`Model`](crate::Model) does so before it uses a scene; posing one that fails may panic.
    pub fn validate(&self) -> Result<()> {
        let parts = || self.meshes.iter().flat_map(|mesh| &mesh.parts);
        let channels = || self.animations.iter().flat_map(|animation| &animation.channels);
        let children = || self.nodes.iter().flat_map(|node| &node.children).copied();
        let joints = self.skins.iter().flat_map(|skin| &skin.joints);
        let nodes = self.roots.iter().chain(joints).chain(channels().map(|channel| &channel.node)).copied();
        in_range("node", nodes.chain(children()), self.nodes.len())?;
        in_range("mesh", self.nodes.iter().filter_map(|node| node.mesh), self.meshes.len())?;
        in_range("skin", self.nodes.iter().filter_map(|node| node.skin), self.skins.len())?;
        in_range(
            "material",
            parts().flat_map(|part| &part.materials).filter_map(|&slot| slot),
            self.materials.len(),
        )?;
        in_range(
            "image",
            self.materials.iter().flat_map(Material::textures).map(|it| it.image),
            self.images.len(),
        )?;

        let mut is_reached = vec![false; self.nodes.len()];
        if let Some(node) = children().find(|&child| std::mem::replace(&mut is_reached[child], true)) {
            return Err(Error::Invalid(format!("node {node} has two parents, or is its own ancestor")));
        }
        let tops: Vec<_> = (0..self.nodes.len()).filter(|&node| !is_reached[node]).collect();
        if self.with_descendants(&tops).len() < self.nodes.len() {
            return Err(Error::Invalid("some nodes form a cycle".into()));
        }

        let is_finite = |numbers: &[f32]| numbers.iter().all(|number| number.is_finite());
        for node in &self.nodes {
            let mut placements = node.instances.iter().chain([&node.placement]);
            let binds = node.skin.map_or(&[][..], |skin| &self.skins[skin].inverse_binds);
            if !(placements
                .all(|it| is_finite(&it.translation) && is_finite(&it.rotation) && is_finite(&it.scale))
                && is_finite(&node.morph_weights)
                && is_finite(binds.as_flattened().as_flattened()))
            {
                return Err(Error::Invalid(format!(
                    "the transform or weights of node {:?} are not finite",
                    node.name
                )));
            }
        }
        for channel in channels() {
            let entries =
                channel.times.len() * if channel.interpolation == Interpolation::Cubic { 3 } else { 1 };
            let width = match channel.property {
                Property::Translation | Property::Scale => 3,
                Property::Rotation => 4,
                Property::MorphWeights => channel.components().max(1),
            };
            if channel.values.len() != entries * width
                || !(channel.times.is_sorted() && is_finite(&channel.times) && is_finite(&channel.values))
            {
                let node = channel.node;
                return Err(Error::Invalid(format!(
                    "the keys for node {node} do not rise, or do not match their values"
                )));
            }
        }
        Ok(())
    }
}

fn in_range(what: &str, mut indices: impl Iterator<Item = usize>, count: usize) -> Result<()> {
    match indices.find(|&index| index >= count) {
        Some(index) => Err(Error::Invalid(format!("there is no {what} {index}: the scene has {count}"))),
        None => Ok(()),
    }
}
