//! What the writers of formats other than glTF share.

mod faces;

pub(crate) use faces::for_each_face;

use crate::scene::{AlphaMode, ImageFormat, Material, Scene, Texture, Wrap};
use crate::{Outputs, Result};
use meshwright::Mesh;
use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::path::Path;

/// One scene on its way to one file.
pub(crate) struct Export<'a> {
    pub scene: &'a Scene,
    /// Whether quads and n-gons are written as such. Those of a model file are an artist's work, where a
    /// generated mesh promises its triangles.
    pub keeps_faces: bool,
    pub path: &'a Path,
    pub outputs: &'a mut Outputs,
    /// The kinds of data that the format could not hold.
    pub left_out: Vec<&'static str>,
    image_names: BTreeMap<usize, String>,
}

impl<'a> Export<'a> {
    pub fn new(scene: &'a Scene, keeps_faces: bool, path: &'a Path, outputs: &'a mut Outputs) -> Self {
        let mut export =
            Self { scene, keeps_faces, path, outputs, left_out: Vec::new(), image_names: BTreeMap::new() };
        export.leave_out("animations", !scene.animations.is_empty());
        export.leave_out("skins", export.any_mesh(|mesh| !mesh.skin_sets().is_empty()));
        export.leave_out("morph targets", export.any_mesh(|mesh| !mesh.morph_targets().is_empty()));
        export.leave_out("cameras", scene.nodes.iter().any(|node| node.camera.is_some()));
        export.leave_out("lights", scene.nodes.iter().any(|node| node.light.is_some()));
        export
    }

    pub fn leave_out(&mut self, kind: &'static str, is_present: bool) {
        if is_present && !self.left_out.contains(&kind) {
            self.left_out.push(kind);
        }
    }

    /// For a format that has no nodes or tangents.
    pub fn leave_out_structure(&mut self) {
        self.leave_out("the hierarchy of nodes", self.scene.nodes.iter().any(|node| node.children.len() > 1));
        self.leave_out("which meshes are hidden", self.scene.nodes.iter().any(|node| node.is_hidden));
        self.leave_out("tangents", self.any_mesh(|mesh| !mesh.tangents().is_empty()));
    }

    pub fn leave_out_gltf_maps(&mut self, material: &Material) {
        self.leave_out("metallic-roughness maps", material.metallic_roughness_texture.is_some());
        self.leave_out("occlusion maps", material.occlusion_texture.is_some());
        self.leave_out("mirrored wrapping", material.textures().any(|it| it.wrap.contains(&Wrap::Mirror)));
    }

    /// The base colour texture, if its alpha counts. Readers take an image without alpha as a mask of its own
    /// brightness.
    pub fn mask_of(&self, material: &Material) -> Option<Texture> {
        let has_alpha =
            |texture: &Texture| matches!(self.scene.images[texture.image].has_transparency(), Ok(true));
        material.texture.filter(|texture| material.alpha_mode != AlphaMode::Opaque && has_alpha(texture))
    }

    pub fn any_mesh(&self, test: impl Fn(&Mesh) -> bool) -> bool {
        self.scene.meshes.iter().flat_map(|mesh| &mesh.parts).any(|part| test(&part.mesh))
    }

    /// Whether some material is more than the plain one that a generated mesh gets.
    pub fn has_materials(&self) -> bool {
        let is_plain =
            |material: &Material| Material { name: String::new(), ..material.clone() } == Material::default();
        !self.scene.materials.iter().all(is_plain)
    }

    /// The name of the file beside the model that holds an image, which is added on first use.
    pub fn image_file(&mut self, image: usize) -> Result<String> {
        if let Entry::Vacant(entry) = self.image_names.entry(image) {
            let bytes = &self.scene.images[image].bytes;
            let format = self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase();
            let suffix = format!(".{format}.{image}.{}", ImageFormat::of(bytes)?.extension);
            entry.insert(self.outputs.add_beside(self.path, &suffix, vec![bytes.clone()]));
        }
        Ok(self.image_names[&image].clone())
    }
}
