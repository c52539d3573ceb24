//! A model in memory, in Meshwright's conventions, whatever file it came from.

mod check;
mod generated;
pub(crate) mod image;
mod pose;
mod stage;
mod still;

pub(crate) use self::image::ImageFormat;
pub use pose::{MeshCopy, Pose, PosedVertices};
pub use stage::{Beam, Camera, Light};
pub(crate) use still::{PlacedPart, shade_flat};

use glam::{Mat3, Mat4, Quat, Vec3};
use meshwright::{Mesh, Parameters, Transform};

/// The name of the node that moves a whole model.
pub(crate) const PLACED_ROOT: &str = "transform";

/// Meshes, materials and animations, placed by a tree of nodes. Every `usize` indexes the list of its name.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Scene {
    /// The nodes that are shown, with their descendants.
    pub roots: Vec<usize>,
    /// A forest: no node has two parents, and none is its own ancestor.
    pub nodes: Vec<Node>,
    /// The meshes that nodes refer to.
    pub meshes: Vec<SceneMesh>,
    /// The materials that meshes refer to.
    pub materials: Vec<Material>,
    /// The images that materials refer to.
    pub images: Vec<Image>,
    /// The skins that nodes refer to.
    pub skins: Vec<Skin>,
    /// The animations.
    pub animations: Vec<Animation>,
}

impl Scene {
    /// Shows `part` at the origin, as a node and a mesh called `name`.
    pub(crate) fn add_root(&mut self, name: String, part: Part) {
        self.roots.push(self.nodes.len());
        self.nodes.push(Node { name: name.clone(), mesh: Some(self.meshes.len()), ..Default::default() });
        self.meshes.push(SceneMesh { name, parts: vec![part] });
    }
}

/// A placement relative to a parent, and what stands there.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Node {
    /// May be empty.
    pub name: String,
    /// Relative to the parent.
    pub placement: Placement,
    /// Child nodes.
    pub children: Vec<usize>,
    /// The mesh shown here.
    pub mesh: Option<usize>,
    /// The skin that deforms the mesh.
    pub skin: Option<usize>,
    /// Morph weights when no animation plays; missing ones are zero.
    pub morph_weights: Vec<f32>,
    /// Copies of the mesh, relative to this node. Without any, it is shown once.
    pub instances: Vec<Placement>,
    /// The camera here.
    pub camera: Option<Camera>,
    /// The light here.
    pub light: Option<Light>,
    /// Whether it and the nodes under it are part of the model, but not drawn.
    pub is_hidden: bool,
}

/// Scales, then rotates, then translates.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placement {
    /// In metres.
    pub translation: [f32; 3],
    /// A unit quaternion, x, y, z, w.
    pub rotation: [f32; 4],
    /// Per axis.
    pub scale: [f32; 3],
}

impl Default for Placement {
    fn default() -> Self {
        Self { translation: [0.0; 3], rotation: [0.0, 0.0, 0.0, 1.0], scale: [1.0; 3] }
    }
}

impl TryFrom<&Transform> for Placement {
    type Error = meshwright::Error;

    fn try_from(transform: &Transform) -> meshwright::Result<Self> {
        transform.validate()?;
        let turn = Transform { rotate: transform.rotate, ..Default::default() }.to_affine()?;
        let rotation = Quat::from_mat3(&Mat3::from_cols_array_2d(&turn.axes)).normalize().into();
        Ok(Self { translation: transform.translate, rotation, scale: transform.scale })
    }
}

impl Placement {
    /// The columns of the same transform as a matrix.
    pub fn to_columns(&self) -> [[f32; 4]; 4] {
        let rotation = Quat::from_array(self.rotation);
        Mat4::from_scale_rotation_translation(Vec3::from(self.scale), rotation, Vec3::from(self.translation))
            .to_cols_array_2d()
    }
}

/// A named group of geometry that nodes show as one.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct SceneMesh {
    /// May be empty.
    pub name: String,
    /// Its pieces, which may differ in attributes but have the same number of morph targets.
    pub parts: Vec<Part>,
}

/// Geometry and its materials.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Part {
    /// The geometry.
    pub mesh: Mesh,
    /// One for each submesh; `None` is the default material.
    pub materials: Vec<Option<usize>>,
}

/// The stock metallic-roughness material that engines share.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// May be empty.
    pub name: String,
    /// Linear RGBA. It multiplies the texture and the first set of vertex colours.
    pub color: [f32; 4],
    /// The base colour texture, in sRGB.
    pub texture: Option<Texture>,
    /// Linear RGB that the surface gives off.
    pub emissive: [f32; 3],
    /// Multiplies `emissive`, in sRGB.
    pub emissive_texture: Option<Texture>,
    /// Normals in tangent space, with green up the image.
    pub normal_texture: Option<Texture>,
    /// Its red says how much ambient light arrives.
    pub occlusion_texture: Option<Texture>,
    /// Its blue multiplies `metallic`, and its green `roughness`.
    pub metallic_roughness_texture: Option<Texture>,
    /// From 0 to 1.
    pub metallic: f32,
    /// From 0 to 1.
    pub roughness: f32,
    /// How alpha is used.
    pub alpha_mode: AlphaMode,
    /// Whether back faces are drawn.
    pub two_sided: bool,
    /// Whether lights are ignored.
    pub unlit: bool,
}

impl Default for Material {
    fn default() -> Self {
        Self {
            name: String::new(),
            color: [1.0; 4],
            texture: None,
            emissive: [0.0; 3],
            emissive_texture: None,
            normal_texture: None,
            occlusion_texture: None,
            metallic_roughness_texture: None,
            metallic: 0.0,
            roughness: 0.8,
            alpha_mode: AlphaMode::Opaque,
            two_sided: false,
            unlit: false,
        }
    }
}

impl Material {
    /// The textures that it has, of every kind.
    pub fn textures(&self) -> impl Iterator<Item = Texture> + use<> {
        [
            self.texture,
            self.emissive_texture,
            self.normal_texture,
            self.occlusion_texture,
            self.metallic_roughness_texture,
        ]
        .into_iter()
        .flatten()
    }

    /// The same, to change.
    pub(crate) fn textures_mut(&mut self) -> impl Iterator<Item = &mut Texture> {
        [
            &mut self.texture,
            &mut self.emissive_texture,
            &mut self.normal_texture,
            &mut self.occlusion_texture,
            &mut self.metallic_roughness_texture,
        ]
        .into_iter()
        .flatten()
    }
}

/// How a material's alpha is used.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum AlphaMode {
    /// It is ignored.
    Opaque,
    /// Anything below this alpha is not drawn.
    Mask(f32),
    /// It blends with what is behind.
    Blend,
}

/// An image, and how it is laid on a surface.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Texture {
    /// The image.
    pub image: usize,
    /// The UV set that addresses it.
    pub uv_set: usize,
    /// What lies past the edges, in U and V.
    pub wrap: [Wrap; 2],
    /// The columns of the 2 × 3 matrix applied to UVs first.
    pub uv_transform: [[f32; 2]; 3],
}

impl Texture {
    /// A repeating image on UV set 0.
    pub fn new(image: usize) -> Self {
        Self { image, uv_set: 0, wrap: [Wrap::Repeat; 2], uv_transform: [[1.0, 0.0], [0.0, 1.0], [0.0, 0.0]] }
    }
}

/// What lies past a texture's edge.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wrap {
    /// The texture again.
    Repeat,
    /// Its mirror image.
    Mirror,
    /// Its edge texels.
    Clamp,
}

/// An image file's contents, still encoded.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Image {
    /// May be empty.
    pub name: String,
    /// The file's bytes. Copies share them.
    pub bytes: bytes::Bytes,
}

/// The nodes that deform a mesh.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Skin {
    /// The node of each joint.
    pub joints: Vec<usize>,
    /// For each joint, the columns of the matrix from the mesh's space to the joint's at rest.
    pub inverse_binds: Vec<[[f32; 4]; 4]>,
}

/// Changes to nodes over time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Animation {
    /// May be empty.
    pub name: String,
    /// What changes.
    pub channels: Vec<Channel>,
}

/// The keys of one property of one node.
#[derive(Clone, Debug, PartialEq)]
pub struct Channel {
    /// The node that changes.
    pub node: usize,
    /// What changes about it.
    pub property: Property,
    /// How values change between keys.
    pub interpolation: Interpolation,
    /// Rising times of the keys, in seconds.
    pub times: Vec<f32>,
    /// The components of each key in turn. A cubic key is its in-tangent, value and out-tangent.
    pub values: Vec<f32>,
}

/// What a channel changes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// Three components.
    Translation,
    /// Four components.
    Rotation,
    /// Three components.
    Scale,
    /// One component for each morph target.
    MorphWeights,
}

/// How values change between keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interpolation {
    /// They hold until the next key.
    Step,
    /// Linearly, and along the shortest arc for rotations.
    Linear,
    /// Along a cubic Hermite spline.
    Cubic,
}
