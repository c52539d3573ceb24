//! Writing an OBJ file, with its MTL and textures.

use crate::Result;
use crate::color::to_srgb;
use crate::export::{Export, for_each_face};
use crate::scene::{AlphaMode, Material, Texture, Wrap};
use glam::Affine2;
use meshwright::mesh::Attribute;
use meshwright::{Convention, Mesh};
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::ops::Range;

/// How many entries one thread puts into words at a time.
const BATCH: usize = 1 << 14;

/// Adds the files for the shown meshes, in world space, unposed.
pub(crate) fn write(export: &mut Export) -> Result<()> {
    let scene = export.scene;
    let parts = scene.placed_parts()?;
    // The default material follows the scene's own, as OBJ has no way to return to none.
    let default = Material { name: "default".into(), ..Default::default() };
    let materials: Vec<_> = scene.materials.iter().chain([&default]).collect();
    let names = unique_names(&materials);

    let mut body = Body { pieces: vec![Vec::new()], keeps_faces: export.keeps_faces, written: [0; 3] };
    let (mut used, mut last_copy) = (BTreeSet::new(), None);
    for part in parts {
        let part = part?;
        if last_copy.replace(part.copy) != Some(part.copy) {
            body.line("o", &word(part.name, "mesh"));
        }
        let slots = (0..part.mesh.submeshes().len())
            .map(|at| part.materials.get(at).copied().flatten().unwrap_or(scene.materials.len()));
        used.extend(slots.clone());
        body.mesh(&part.mesh, slots.map(|slot| (names[slot].as_str(), materials[slot].textures().next())));
    }

    let mut library = Text::default();
    for slot in used {
        library.line("newmtl", &names[slot]);
        library.material(materials[slot], export)?;
    }
    let mut head = Text::default();
    head.line("mtllib", &export.outputs.add_beside(export.path, ".mtl", vec![library.0.into()]));
    body.pieces.insert(0, head.0);
    export.outputs.add_pieces(export.path, body.pieces.into_iter().map(Into::into).collect());

    let has_more_than_rgb = |mesh: &Mesh| {
        mesh.color_sets().len() > 1 || mesh.color_sets().iter().flatten().any(|color| color[3] != 1.0)
    };
    export.leave_out_structure();
    export.leave_out("UV sets other than the texture's", export.any_mesh(|mesh| mesh.uv_sets().len() > 1));
    export.leave_out("vertex alpha and further colour sets", export.any_mesh(has_more_than_rgb));
    Ok(())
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

#[derive(Default)]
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

    /// `starts` says where the mesh's positions, UVs and normals start.
    fn face(&mut self, vertices: &[u32], starts: &[Option<usize>]) {
        let mut digits = itoa::Buffer::new();
        self.0.push(b'f');
        for &vertex in vertices {
            for (separator, start) in b" //".iter().zip(starts) {
                self.0.push(*separator);
                if let Some(start) = start {
                    self.0.extend(digits.format(*start as u32 + vertex + 1).as_bytes());
                }
            }
        }
        self.0.push(b'\n');
    }

    fn material(&mut self, material: &Material, export: &mut Export) -> Result<()> {
        let Material { color: [red, green, blue, alpha], metallic, roughness, .. } = *material;
        // The UVs are written as the first texture sees them, so only maps that lie the same way can follow.
        let layout = |texture: Texture| (texture.uv_set, texture.uv_transform);
        let fits = |texture: &Texture| material.textures().next().map(layout) == Some(layout(*texture));
        let is_opaque = material.alpha_mode == AlphaMode::Opaque;
        let maps = [
            ("map_Kd", material.texture),
            ("map_d", export.mask_of(material)),
            ("map_Ke", material.emissive_texture),
            // three.js looks for normals under the first name, and Blender under the second.
            ("norm", material.normal_texture),
            ("map_Bump", material.normal_texture),
        ];
        self.numbers("Kd", [red, green, blue]);
        self.numbers(
            "Ke",
            if material.emissive_texture.is_none_or(|it| fits(&it)) { material.emissive } else { [0.0; 3] },
        );
        self.numbers("d", [if is_opaque { 1.0 } else { alpha }]);
        self.numbers("Ns", [(1000.0 * (1.0 - roughness).powi(2)).round()]);
        if material.metallic_roughness_texture.is_none() {
            self.numbers("Pr", [roughness]);
            self.numbers("Pm", [metallic]);
        }
        self.line("illum", if material.unlit { "0" } else { "1" });
        for (keyword, texture) in maps.into_iter().filter_map(|(keyword, texture)| Some((keyword, texture?)))
        {
            export.leave_out("maps with UVs of their own", !fits(&texture));
            if fits(&texture) {
                let clamp = if texture.wrap == [Wrap::Clamp; 2] { "-clamp on " } else { "" };
                self.line(keyword, &format!("{clamp}{}", export.image_file(texture.image)?));
            }
        }
        export.leave_out_gltf_maps(material);
        Ok(())
    }
}

/// The text after `mtllib`, in pieces that are made in parallel and never joined.
struct Body {
    pieces: Vec<Vec<u8>>,
    keeps_faces: bool,
    /// How many positions, UVs and normals there are so far.
    written: [usize; 3],
}

impl Body {
    fn append(&mut self, write: impl FnOnce(&mut Text)) {
        let mut text = Text(self.pieces.pop().unwrap_or_default());
        write(&mut text);
        self.pieces.push(text.0);
    }

    fn line(&mut self, keyword: &str, rest: &str) {
        self.append(|text| text.line(keyword, rest));
    }

    /// Has `write` put the entries of `range` into words.
    fn entries(&mut self, range: Range<usize>, write: impl Fn(&mut Text, Range<usize>) + Sync) {
        if range.len() <= BATCH {
            return self.append(|text| write(text, range));
        }
        let batch = |start: usize| {
            let mut text = Text(Vec::with_capacity(BATCH * 48));
            write(&mut text, start..range.end.min(start + BATCH));
            text.0
        };
        self.pieces.par_extend(range.clone().into_par_iter().step_by(BATCH).map(batch));
    }

    /// `slots` gives each submesh's material name and first texture.
    fn mesh<'a>(&mut self, mesh: &Mesh, slots: impl Iterator<Item = (&'a str, Option<Texture>)>) {
        let count = mesh.vertex_count();
        self.entries(0..count, |text, range| {
            for vertex in range {
                let [x, y, z] = mesh.positions()[vertex];
                match mesh.color_sets().first().map(|colors| to_srgb(colors[vertex])) {
                    Some([red, green, blue, _]) => text.numbers("v", [x, y, z, red, green, blue]),
                    None => text.numbers("v", [x, y, z]),
                }
            }
        });
        let normals = mesh.normals();
        self.entries(0..normals.len(), |text, range| {
            normals[range].iter().for_each(|&normal| text.numbers("vn", normal))
        });
        // Each way of mapping UVs that is already written, and where it starts.
        let mut mappings: Vec<(_, usize)> = Vec::new();
        for (range, (material, texture)) in mesh.submeshes().zip(slots).filter(|(range, _)| !range.is_empty())
        {
            let Texture { uv_set, uv_transform, .. } = texture.unwrap_or(Texture::new(0));
            let mut uvs =
                mappings.iter().find(|known| known.0 == (uv_set, uv_transform)).map(|known| known.1);
            if uvs.is_none() && mesh.has(Attribute::Uv(uv_set)) {
                let transform = Affine2::from_cols_array_2d(&uv_transform);
                let mapped =
                    |uv: &[f32; 2]| Convention::THREE.uv(transform.transform_point2((*uv).into()).into());
                self.entries(0..count, |text, range| {
                    mesh.uv_sets()[uv_set][range].iter().for_each(|uv| text.numbers("vt", mapped(uv)))
                });
                uvs = Some(self.written[1]);
                mappings.push(((uv_set, uv_transform), self.written[1]));
                self.written[1] += count;
            }
            self.line("usemtl", material);
            let starts = [Some(self.written[0]), uvs, (!normals.is_empty()).then_some(self.written[2])];
            let starts = &starts[..starts.iter().rposition(Option::is_some).map_or(0, |last| last + 1)];
            let (mut vertices, mut ends) = (Vec::with_capacity(3 * range.len()), vec![0]);
            for_each_face(mesh, range, self.keeps_faces, |face| {
                vertices.extend_from_slice(face);
                ends.push(vertices.len() as u32);
            });
            let face = |at: usize| &vertices[ends[at] as usize..ends[at + 1] as usize];
            self.entries(0..ends.len() - 1, |text, range| range.for_each(|at| text.face(face(at), starts)));
        }
        self.written[0] += count;
        self.written[2] += normals.len();
    }
}
