//! Writing Wavefront OBJ, with its MTL and textures.

use crate::limits::{self, MAX_FLATTENED_ELEMENTS};
use crate::scene::{AlphaMode, ImageFormat, Material, Part, Scene, Texture, Wrap};
use crate::{Outputs, Result};
use glam::Affine2;
use meshwright::mesh::Attribute;
use meshwright::{Convention, Mesh};
use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet, btree_map::Entry};
use std::path::Path;

/// Adds the files for the shown meshes, in world space, unposed. Returns what OBJ could not hold.
pub(crate) fn save(scene: &Scene, path: &Path, outputs: &mut Outputs) -> Result<Vec<&'static str>> {
    let pose = scene.rest_pose();
    let parts = pose.copies().flat_map(|copy| &scene.meshes[copy.mesh].parts);
    let elements = parts.map(|part| (part.mesh.vertex_count() + part.mesh.triangles().len()) as u64).sum();
    limits::check("vertices and triangles, with every instance copied,", elements, MAX_FLATTENED_ELEMENTS)?;

    // The default material follows the scene's own, as OBJ has no way to return to none.
    let default = Material { name: "default".into(), ..Default::default() };
    let materials: Vec<_> = scene.materials.iter().chain([&default]).collect();
    let names = unique_names(&materials);
    let used = scene.meshes.iter().flat_map(|mesh| &mesh.parts).flat_map(|part| slots(part, scene)).collect();
    let library = library(scene, &used, &materials, &names, path, outputs)?;

    let mut file = Text(Vec::with_capacity(elements as usize * 64));
    file.line("mtllib", &outputs.add_beside(path, ".mtl", library.0));
    let mut written = Counts::default();
    for copy in pose.copies() {
        let (node, mesh) = (&scene.nodes[copy.node], &scene.meshes[copy.mesh]);
        file.line("o", &word(if node.name.is_empty() { &mesh.name } else { &node.name }, "mesh"));
        for part in mesh.parts.iter().filter(|part| !part.mesh.is_empty()) {
            let mut placed = Cow::Borrowed(&part.mesh);
            if copy.world != glam::DMat4::IDENTITY.to_cols_array_2d() {
                placed.to_mut().apply_affine(copy.world.map(|column| column.map(|value| value as f32)))?;
            }
            let slots = slots(part, scene).map(|slot| (names[slot].as_str(), materials[slot].texture));
            file.mesh(&placed, slots, &mut written);
        }
    }
    outputs.add(path, file.0);
    Ok(left_out(scene))
}

/// The material of each submesh.
fn slots(part: &Part, scene: &Scene) -> impl Iterator<Item = usize> {
    (0..part.mesh.submeshes().len())
        .map(|at| part.materials.get(at).copied().flatten().unwrap_or(scene.materials.len()))
}

fn left_out(scene: &Scene) -> Vec<&'static str> {
    let any = |test: fn(&Mesh) -> bool| {
        scene.meshes.iter().flat_map(|mesh| &mesh.parts).any(|part| test(&part.mesh))
    };
    let has_more_than_rgb = |mesh: &Mesh| {
        mesh.color_sets().len() > 1 || mesh.color_sets().iter().flatten().any(|color| color[3] != 1.0)
    };
    let kinds = [
        ("animations", !scene.animations.is_empty()),
        ("skins", any(|mesh| !mesh.skin_sets().is_empty())),
        ("morph targets", any(|mesh| !mesh.morph_targets().is_empty())),
        ("tangents", any(|mesh| !mesh.tangents().is_empty())),
        ("UV sets other than the texture's", any(|mesh| mesh.uv_sets().len() > 1)),
        ("vertex alpha and further colour sets", any(has_more_than_rgb)),
    ];
    crate::error::present(kinds)
}

/// A name as one word that cannot end a line, continue it or start a comment.
fn word(name: &str, fallback: &str) -> String {
    let name = if name.is_empty() { fallback } else { name };
    name.replace(|letter: char| letter.is_whitespace() || letter.is_control() || "#\\".contains(letter), "_")
}

fn unique_names(materials: &[&Material]) -> Vec<String> {
    let mut taken = BTreeSet::new();
    let unique = |(slot, material): (usize, &&Material)| {
        let mut name = word(&material.name, "material");
        while !taken.insert(name.clone()) {
            name = format!("{name}.{slot}");
        }
        name
    };
    materials.iter().enumerate().map(unique).collect()
}

/// The MTL file. Its textures are added to `outputs`.
fn library(
    scene: &Scene,
    used: &BTreeSet<usize>,
    materials: &[&Material],
    names: &[String],
    path: &Path,
    outputs: &mut Outputs,
) -> Result<Text> {
    let mut file = Text(Vec::new());
    let mut image_names = BTreeMap::new();
    for &slot in used {
        let Material { color: [r, g, b, alpha], texture, emissive, alpha_mode, unlit, .. } = *materials[slot];
        let is_opaque = alpha_mode == AlphaMode::Opaque;
        file.line("newmtl", &names[slot]);
        file.numbers("Kd", [r, g, b]);
        file.numbers("Ke", emissive);
        file.numbers("d", [if is_opaque { 1.0 } else { alpha }]);
        file.line("illum", if unlit { "0" } else { "1" });
        let Some(Texture { image, wrap, .. }) = texture else { continue };
        if let Entry::Vacant(name) = image_names.entry(image) {
            let bytes = &scene.images[image].bytes;
            let suffix = format!(".obj.{image}.{}", ImageFormat::of(bytes)?.extension);
            name.insert(outputs.add_beside(path, &suffix, bytes.clone()));
        }
        let map =
            format!("{}{}", if wrap == [Wrap::Clamp; 2] { "-clamp on " } else { "" }, image_names[&image]);
        file.line("map_Kd", &map);
        // Readers take an image without alpha as a mask of its own brightness.
        if !is_opaque && matches!(scene.images[image].has_transparency(), Ok(true)) {
            file.line("map_d", &map);
        }
    }
    Ok(file)
}

/// How many of each kind of entry a file holds so far.
#[derive(Default)]
struct Counts {
    positions: usize,
    uvs: usize,
    normals: usize,
}

struct Text(Vec<u8>);

impl Text {
    fn line(&mut self, keyword: &str, rest: &str) {
        self.0.extend(format!("{keyword} {rest}\n").as_bytes());
    }

    fn numbers<const N: usize>(&mut self, keyword: &str, numbers: [f32; N]) {
        self.0.extend(keyword.as_bytes());
        let mut digits = zmij::Buffer::new();
        for number in numbers {
            self.0.push(b' ');
            self.0.extend(digits.format(number).as_bytes());
        }
        self.0.push(b'\n');
    }

    /// `slots` gives each submesh's material name and texture.
    fn mesh<'a>(
        &mut self,
        mesh: &Mesh,
        slots: impl Iterator<Item = (&'a str, Option<Texture>)>,
        written: &mut Counts,
    ) {
        match mesh.color_sets().first() {
            None => mesh.positions().iter().for_each(|&position| self.numbers("v", position)),
            Some(colors) => mesh.positions().iter().zip(colors).for_each(|(&[x, y, z], &color)| {
                let [r, g, b, _] = crate::color::to_srgb(color);
                self.numbers("v", [x, y, z, r, g, b]);
            }),
        }
        mesh.normals().iter().for_each(|&normal| self.numbers("vn", normal));
        let normals = (!mesh.normals().is_empty()).then_some(written.normals);
        // Each way of mapping UVs that is already written, and where it starts.
        let mut mappings: Vec<(_, usize)> = Vec::new();
        for (range, (material, texture)) in mesh.submeshes().zip(slots).filter(|(range, _)| !range.is_empty())
        {
            let Texture { uv_set, uv_transform, .. } = texture.unwrap_or(Texture::new(0));
            let mut uvs =
                mappings.iter().find(|known| known.0 == (uv_set, uv_transform)).map(|known| known.1);
            if uvs.is_none() && mesh.has(Attribute::Uv(uv_set)) {
                let transform = Affine2::from_cols_array_2d(&uv_transform);
                for &uv in &mesh.uv_sets()[uv_set] {
                    self.numbers("vt", Convention::THREE.uv(transform.transform_point2(uv.into()).into()));
                }
                uvs = Some(written.uvs);
                mappings.push(((uv_set, uv_transform), written.uvs));
                written.uvs += mesh.vertex_count();
            }
            self.line("usemtl", material);
            self.faces(&mesh.triangles()[range], &[Some(written.positions), uvs, normals]);
        }
        written.positions += mesh.vertex_count();
        written.normals += mesh.normals().len();
    }

    /// `starts` says where the mesh's positions, UVs and normals start.
    fn faces(&mut self, triangles: &[[u32; 3]], starts: &[Option<usize>; 3]) {
        let fields = starts.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
        let mut digits = itoa::Buffer::new();
        for triangle in triangles {
            self.0.push(b'f');
            for &vertex in triangle {
                for (separator, start) in b" //".iter().zip(&starts[..fields]) {
                    self.0.push(*separator);
                    if let Some(start) = start {
                        self.0.extend(digits.format(*start as u32 + vertex + 1).as_bytes());
                    }
                }
            }
            self.0.push(b'\n');
        }
    }
}
