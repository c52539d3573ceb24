//! A built recipe as the caller reads it. Each index is into a list of the same model, and −1 is none.

use crate::arguments::{Array, Text};
use crate::convention::{Float2, Float3, Float4};

/// All that a recipe made.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeContents {
    /// One for each of the recipe's meshes, in the order written.
    pub models: Array<RecipeModel>,
    /// Every file that was read or looked for, to know when to build again.
    pub inputs: Array<Text>,
    /// What was missing from a model file, and which meshes came out empty.
    pub warnings: Array<Text>,
}

/// One named mesh of a recipe, as a tree of nodes.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeModel {
    /// Its key in the recipe.
    pub name: Text,
    /// Parents come before their children.
    pub nodes: Array<RecipeNode>,
    /// The materials that nodes name.
    pub materials: Array<RecipeMaterial>,
    /// The images that textures name.
    pub images: Array<RecipeImage>,
    /// Its animations.
    pub animations: Array<RecipeAnimation>,
}

/// A placement relative to a parent, and what stands there.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeNode {
    /// May be empty.
    pub name: Text,
    /// A node, or −1.
    pub parent: i32,
    /// In metres.
    pub position: Float3,
    /// A quaternion.
    pub rotation: Float4,
    /// Along each axis.
    pub scale: Float3,
    /// Which of the whole recipe's meshes is shown here, or −1.
    pub mesh_index: i32,
    /// Which of the whole recipe's vertex textures moves that mesh, or −1.
    pub vertex_texture_index: i32,
    /// One for each submesh; −1 is the default material.
    pub materials: Array<i32>,
    /// Weights from 0 to 1 when no animation plays. Missing ones are 0.
    pub morph_weights: Array<f32>,
    /// The node of each joint of the mesh's skin.
    pub joints: Array<i32>,
    /// For each joint, 16 numbers: the columns of the matrix from the mesh's space to the joint's at rest.
    pub inverse_binds: Array<f32>,
}

/// The metallic-roughness material that engines share.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeMaterial {
    /// May be empty.
    pub name: Text,
    /// Linear RGBA. It multiplies the texture and the first set of vertex colours.
    pub color: Float4,
    /// Linear RGB that the surface gives off.
    pub emissive: Float3,
    /// From 0 to 1.
    pub metallic: f32,
    /// From 0 to 1.
    pub roughness: f32,
    /// How alpha is used.
    pub alpha_mode: AlphaMode,
    /// With a mask, the least alpha that is drawn.
    pub alpha_cutoff: f32,
    /// The base colour, in sRGB.
    pub color_texture: RecipeTexture,
    /// Multiplies the emissive colour, in sRGB.
    pub emissive_texture: RecipeTexture,
    /// Normals in tangent space, with green up the image.
    pub normal_texture: RecipeTexture,
    /// Its red says how much ambient light arrives.
    pub occlusion_texture: RecipeTexture,
    /// Its blue multiplies the metallic value, and its green the roughness.
    pub metallic_roughness_texture: RecipeTexture,
    /// Whether back faces are drawn.
    pub two_sided: bool,
    /// Whether lights are ignored.
    pub unlit: bool,
}

/// How a material's alpha is used.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum AlphaMode {
    /// It is ignored.
    Opaque,
    /// Anything below the cutoff is not drawn.
    Mask,
    /// It blends with what is behind.
    Blend,
}

/// An image, and how it is laid on. It is sampled at UV × scale + VU × shear + offset.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeTexture {
    /// An image, or −1.
    pub image: i32,
    /// The UV set that addresses it.
    pub uv_set: u32,
    /// What lies past the left and right edges.
    pub wrap_u: TextureEdge,
    /// What lies past the top and bottom edges.
    pub wrap_v: TextureEdge,
    /// How often it repeats.
    pub scale: Float2,
    /// Zero, unless it is turned.
    pub shear: Float2,
    /// How far it is shifted.
    pub offset: Float2,
}

/// What lies past a texture's edge.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum TextureEdge {
    /// The texture again.
    Repeat,
    /// Its mirror image.
    Mirror,
    /// Its edge texels.
    Clamp,
}

/// An image file.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeImage {
    /// May be empty.
    pub name: Text,
    /// PNG or JPEG, unless a model file brought another kind.
    pub bytes: Array<u8>,
}

/// Changes to nodes over time.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeAnimation {
    /// May be empty.
    pub name: Text,
    /// What changes.
    pub channels: Array<RecipeChannel>,
}

/// The keys of one property of one node.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct RecipeChannel {
    /// The node that changes.
    pub node: i32,
    /// What changes about it.
    pub property: NodeProperty,
    /// How values change between keys.
    pub interpolation: Interpolation,
    /// Rising times of the keys, in seconds.
    pub times: Array<f32>,
    /// The components of each key in turn. A cubic key is its in-tangent, value and out-tangent.
    pub values: Array<f32>,
}

/// What a channel changes.
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum NodeProperty {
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
#[derive(Clone, Copy)]
#[repr(u32)]
pub enum Interpolation {
    /// They hold until the next key.
    Step,
    /// Linearly, and along the shortest arc for rotations.
    Linear,
    /// Along a cubic Hermite spline.
    Cubic,
}
