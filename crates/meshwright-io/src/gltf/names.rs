//! glTF's spellings of a scene's values, shared by reading and writing.

use crate::scene::{Interpolation, Property, Wrap};

pub const DRACO: &str = "KHR_draco_mesh_compression";
pub const MESHOPT: [&str; 2] = ["EXT_meshopt_compression", "KHR_meshopt_compression"];
pub const INSTANCING: &str = "EXT_mesh_gpu_instancing";
pub const LIGHTS: &str = "KHR_lights_punctual";
pub const VISIBILITY: &str = "KHR_node_visibility";
pub const TEXTURE_TRANSFORM: &str = "KHR_texture_transform";
pub const UNLIT: &str = "KHR_materials_unlit";

/// Values and their spellings. The first is glTF's default.
pub struct Names<T: 'static, N: 'static>(&'static [(T, N)]);

pub const WRAPS: Names<Wrap, u32> =
    Names(&[(Wrap::Repeat, 10497), (Wrap::Mirror, 33648), (Wrap::Clamp, 33071)]);
pub const INTERPOLATIONS: Names<Interpolation, &str> = Names(&[
    (Interpolation::Linear, "LINEAR"),
    (Interpolation::Step, "STEP"),
    (Interpolation::Cubic, "CUBICSPLINE"),
]);
pub const PROPERTIES: Names<Property, &str> = Names(&[
    (Property::Translation, "translation"),
    (Property::Rotation, "rotation"),
    (Property::Scale, "scale"),
    (Property::MorphWeights, "weights"),
]);

impl<T: Copy + PartialEq, N: Copy> Names<T, N>
where
    serde_json::Value: PartialEq<N>,
{
    pub fn name(&self, value: T) -> N {
        self.0.iter().find(|entry| entry.0 == value).unwrap_or(&self.0[0]).1
    }

    pub fn find(&self, name: &serde_json::Value) -> Option<T> {
        self.0.iter().find(|entry| *name == entry.1).map(|entry| entry.0)
    }

    pub fn find_or_default(&self, name: &serde_json::Value) -> T {
        self.find(name).unwrap_or(self.0[0].0)
    }
}
