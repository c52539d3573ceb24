//! From a recipe's bytes to its contents, in the caller's convention.

use super::contents::*;
use super::{Recipe, RecipeSyntax};
use crate::arguments::{Array, Text};
use crate::status::{Result, Status, c_string};
use meshwright_io::recipe::{self, Files, Mistake, Syntax};
use meshwright_io::scene::{self, Placement, Scene};
use meshwright_io::{Model, Result as IoResult};
use std::collections::VecDeque;

/// Engines that mirror Z in memory mirror X when they import a file, which leaves it half a turn from ours.
const HALF_TURN: Placement =
    Placement { translation: [0.0; 3], rotation: [0.0, 1.0, 0.0, 0.0], scale: [1.0; 3] };

fn index(index: Option<usize>) -> i32 {
    index.map_or(-1, |index| index as i32)
}

impl Recipe {
    pub(super) fn build(&mut self, file: &[u8], syntax: RecipeSyntax, folder: &str) -> Result {
        let ((text, decoded), files) = (recipe::decode(file), Files::new(folder));
        let syntax = if let RecipeSyntax::Json = syntax { Syntax::Json } else { Syntax::Toml };
        let parsed =
            decoded.and_then(|()| recipe::Recipe::parse(&text, syntax)).map(recipe::Recipe::without_engine);
        let built = parsed.and_then(|parsed| Ok((parsed.build(&files)?, parsed)));
        self.contents.inputs = self.texts(files.inputs().iter().map(|path| path.display()));
        let (built, parsed) = built.map_err(|mistake| Status::BadRecipe.because(explain(&mistake, &text)))?;

        let mut models = Vec::new();
        for ((mesh, model), follows_model) in
            parsed.meshes().iter().zip(&built.models).zip(built.follows_model)
        {
            let model = self.model(mesh.name(), model, follows_model && self.convention.mirrors());
            models.push(
                model.map_err(|error| Status::BadRecipe.because(format!("{:?}: {error}", mesh.name())))?,
            );
        }
        (self.contents.models, self.contents.warnings) =
            (self.array(models), self.texts(built.warnings.iter()));
        Ok(())
    }

    fn lend<T: Send + Sync + 'static>(&mut self, value: T) -> &T {
        self.lent.push_mut(Box::new(value)).downcast_ref().expect("it was just put there")
    }

    fn array<T: Send + Sync + 'static>(&mut self, items: Vec<T>) -> Array<T> {
        Array::of(self.lend(items))
    }

    fn each<S, T: Send + Sync + 'static>(
        &mut self,
        items: impl IntoIterator<Item = S>,
        mut convert: impl FnMut(&mut Self, S) -> T,
    ) -> Array<T> {
        let items = items.into_iter().map(|item| convert(self, item)).collect();
        self.array(items)
    }

    fn text(&mut self, text: &str) -> Text {
        Text::of(self.lend(c_string(text)))
    }

    fn texts(&mut self, texts: impl Iterator<Item = impl ToString>) -> Array<Text> {
        self.each(texts, |this, text| this.text(&text.to_string()))
    }

    fn model(&mut self, name: &str, model: &Model, turned: bool) -> IoResult<RecipeModel> {
        let mut scene = model.scene()?.into_owned();
        let mut texture_of = vec![None; scene.nodes.len()];
        for (node, texture) in
            model.vertex_textures().map_or(Ok(Vec::new()), |it| it.take_from(&mut scene))?
        {
            texture_of[node] = Some(self.vertex_textures.len());
            self.vertex_textures.push(texture);
        }
        if turned {
            let children = std::mem::replace(&mut scene.roots, vec![scene.nodes.len()]);
            scene.nodes.push(scene::Node {
                name: name.into(),
                placement: HALF_TURN,
                children,
                ..Default::default()
            });
        }
        unfold_instances(&mut scene);
        let (order, place_of) = parents_first(&scene);
        let shown = scene.meshes.iter().map(|mesh| self.join(&mesh.parts)).collect::<IoResult<Vec<_>>>()?;
        let nodes = self.each(order, |this, (node, parent)| RecipeNode {
            parent: index(parent),
            vertex_texture_index: index(texture_of.get(node).copied().flatten()),
            ..this.node(&scene, &scene.nodes[node], &shown, &place_of)
        });
        let animations = self.each(scene.animations, |this, animation| {
            let channels = animation.channels.into_iter().filter_map(|it| Some((place_of[it.node]?, it)));
            RecipeAnimation { name: this.text(&animation.name), channels: this.each(channels, Self::channel) }
        });
        let images = self.each(scene.images, |this, image| RecipeImage {
            name: this.text(&image.name),
            bytes: this.array(image.bytes.into()),
        });
        Ok(RecipeModel {
            name: self.text(name),
            nodes,
            materials: self.each(scene.materials, Self::material),
            images,
            animations,
        })
    }

    /// Keeps the parts as one mesh, and gives its index and its submeshes' materials.
    fn join(&mut self, parts: &[scene::Part]) -> IoResult<(i32, Array<i32>)> {
        let (mut mesh, mut materials) = (meshwright::Mesh::new(), Vec::new());
        for part in parts.iter().filter(|part| part.mesh.vertex_count() > 0) {
            mesh.merge(&part.mesh)?;
            materials.extend(part.materials.iter().copied().map(index));
        }
        materials.resize(mesh.submeshes().len(), -1);
        self.meshes.push(mesh);
        Ok((self.meshes.len() as i32 - 1, self.array(materials)))
    }

    fn node(
        &mut self,
        scene: &Scene,
        node: &scene::Node,
        shown: &[(i32, Array<i32>)],
        place_of: &[Option<usize>],
    ) -> RecipeNode {
        let (convention, Placement { translation, rotation, scale }) = (self.convention, node.placement);
        let (mesh_index, materials) = node.mesh.map_or((-1, Array::of(&[])), |mesh| shown[mesh]);
        let skin = node.skin.map(|skin| &scene.skins[skin]);
        let mut binds = skin.map_or(Vec::new(), |skin| skin.inverse_binds.clone());
        for columns in &mut binds {
            columns[2] = columns[2].map(|entry| convention.z(entry));
            columns.iter_mut().for_each(|column| column[2] = convention.z(column[2]));
        }
        RecipeNode {
            name: self.text(&node.name),
            parent: -1,
            position: convention.vector(translation),
            rotation: convention.rotation(rotation),
            scale,
            mesh_index,
            vertex_texture_index: -1,
            materials,
            morph_weights: self.array(node.morph_weights.clone()),
            joints: self
                .each(skin.into_iter().flat_map(|skin| &skin.joints), |_, &joint| index(place_of[joint])),
            inverse_binds: self.array(binds.into_flattened().into_flattened()),
        }
    }

    fn channel(&mut self, (node, channel): (usize, scene::Channel)) -> RecipeChannel {
        let (scene::Channel { property, interpolation, times, mut values, .. }, convention) =
            (channel, self.convention);
        let property = match property {
            scene::Property::Translation => {
                values.as_chunks_mut().0.iter_mut().for_each(|key| *key = convention.vector(*key));
                NodeProperty::Translation
            }
            scene::Property::Rotation => {
                values.as_chunks_mut().0.iter_mut().for_each(|key| *key = convention.rotation(*key));
                NodeProperty::Rotation
            }
            scene::Property::Scale => NodeProperty::Scale,
            scene::Property::MorphWeights => NodeProperty::MorphWeights,
        };
        let interpolation = match interpolation {
            scene::Interpolation::Step => Interpolation::Step,
            scene::Interpolation::Linear => Interpolation::Linear,
            scene::Interpolation::Cubic => Interpolation::Cubic,
        };
        RecipeChannel {
            node: node as i32,
            property,
            interpolation,
            times: self.array(times),
            values: self.array(values),
        }
    }

    fn material(&mut self, material: scene::Material) -> RecipeMaterial {
        let scene::Material { color, emissive, metallic, roughness, two_sided, unlit, .. } = material;
        let (alpha_mode, alpha_cutoff) = match material.alpha_mode {
            scene::AlphaMode::Opaque => (AlphaMode::Opaque, 0.0),
            scene::AlphaMode::Mask(cutoff) => (AlphaMode::Mask, cutoff),
            scene::AlphaMode::Blend => (AlphaMode::Blend, 0.0),
        };
        RecipeMaterial {
            name: self.text(&material.name),
            color,
            emissive,
            metallic,
            roughness,
            alpha_mode,
            alpha_cutoff,
            color_texture: self.texture(material.texture),
            emissive_texture: self.texture(material.emissive_texture),
            normal_texture: self.texture(material.normal_texture),
            occlusion_texture: self.texture(material.occlusion_texture),
            metallic_roughness_texture: self.texture(material.metallic_roughness_texture),
            two_sided,
            unlit,
        }
    }

    fn texture(&self, texture: Option<scene::Texture>) -> RecipeTexture {
        let scene::Texture { uv_set, wrap, uv_transform: [[a, b], [c, d], [u, v]], .. } =
            texture.unwrap_or(scene::Texture::new(0));
        let [wrap_u, wrap_v] = wrap.map(|wrap| match wrap {
            scene::Wrap::Repeat => TextureEdge::Repeat,
            scene::Wrap::Mirror => TextureEdge::Mirror,
            scene::Wrap::Clamp => TextureEdge::Clamp,
        });
        // With V flipped, the matrix acts between two flips.
        let (shear, offset) = if self.convention.core().flip_v {
            ([0.0 - c, 0.0 - b], [c + u, 1.0 - d - v])
        } else {
            ([c, b], [u, v])
        };
        let image = index(texture.map(|texture| texture.image));
        RecipeTexture { image, uv_set: uv_set as u32, wrap_u, wrap_v, scale: [a, d], shear, offset }
    }
}

fn explain(mistake: &Mistake, text: &str) -> String {
    let (line, column) = mistake.position(text);
    let help = mistake.help.as_ref().map_or(String::new(), |help| format!(" ({help})"));
    format!("line {line}, column {column}: {mistake}{help}")
}

/// Makes each instance of a node's mesh a child node.
fn unfold_instances(scene: &mut Scene) {
    for parent in 0..scene.nodes.len() {
        let (first, node) = (scene.nodes.len(), &mut scene.nodes[parent]);
        let instances = std::mem::take(&mut node.instances);
        if !instances.is_empty() {
            let copy = scene::Node { mesh: node.mesh.take(), children: Vec::new(), ..node.clone() };
            node.children.extend(first..first + instances.len());
            scene
                .nodes
                .extend(instances.into_iter().map(|placement| scene::Node { placement, ..copy.clone() }));
        }
    }
}

/// Each shown node with its parent's place in the order, and each node's own place.
type Order = (Vec<(usize, Option<usize>)>, Vec<Option<usize>>);

fn parents_first(scene: &Scene) -> Order {
    let (mut order, mut place_of) = (Vec::new(), vec![None; scene.nodes.len()]);
    let mut waiting: VecDeque<_> = scene.roots.iter().map(|&root| (root, None)).collect();
    while let Some((node, parent)) = waiting.pop_front() {
        place_of[node] = Some(order.len());
        waiting.extend(scene.nodes[node].children.iter().map(|&child| (child, place_of[node])));
        order.push((node, parent));
    }
    (order, place_of)
}
