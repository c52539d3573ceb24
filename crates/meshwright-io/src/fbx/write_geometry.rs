//! A mesh as an FBX geometry with its layers.

use super::record::Records;
use super::record::Value::{Int, Ints, Numbers};
use crate::Result;
use crate::color::to_srgb;
use crate::export::for_each_face;
use crate::scene::{SceneMesh, shade_flat};
use glam::{Vec3, Vec4};
use meshwright::{Convention, Mesh};
use std::borrow::Cow;

pub fn uv_set_name(set: usize) -> String {
    format!("UV{set}")
}

/// All the parts as one mesh, since a node shows one geometry, and the material of each submesh.
pub fn joined(source: &SceneMesh) -> Result<(Cow<'_, Mesh>, Vec<Option<usize>>)> {
    let parts = || source.parts.iter().filter(|part| !part.mesh.is_empty());
    let has_normals = parts().any(|part| !part.mesh.normals().is_empty());
    let (mut whole, mut materials) = (Cow::<Mesh>::default(), Vec::new());
    for part in parts() {
        let mut mesh = Cow::Borrowed(&part.mesh);
        if has_normals && mesh.normals().is_empty() {
            shade_flat(mesh.to_mut())?;
        }
        materials.extend((0..mesh.submeshes().len()).map(|slot| part.materials.get(slot).copied().flatten()));
        match whole.is_empty() {
            true => whole = mesh,
            false => whole.to_mut().merge(&mesh)?,
        }
    }
    Ok((whole, materials))
}

/// `slots` has the material slot of each submesh.
pub fn write_geometry(mesh: &Mesh, slots: &[i32], keeps_faces: bool, file: &mut Records) {
    let (mut corners, mut marked, mut face_slots) = (Vec::new(), Vec::new(), Vec::new());
    for (range, &slot) in mesh.submeshes().zip(slots) {
        for_each_face(mesh, range, keeps_faces, |face| {
            corners.extend(face.iter().map(|&vertex| vertex as i32));
            // A face's last corner is complemented.
            marked.extend(
                (1..)
                    .zip(face)
                    .map(|(count, &vertex)| if count == face.len() { !vertex } else { vertex } as i32),
            );
            face_slots.push(slot);
        });
    }
    file.integers(&[("GeometryVersion", 124)]);
    file.add("Vertices", &[Numbers(mesh.positions().as_flattened())]);
    file.add("PolygonVertexIndex", &[Ints(&marked)]);

    let mut layers = Layers { file, corners: &corners, written: Vec::new() };
    layers.by_corner(["LayerElementNormal", "Normals", "NormalsIndex"], 0, "", mesh.normals().as_flattened());
    let frames = || {
        mesh.normals()
            .iter()
            .zip(mesh.tangents())
            .map(|(&normal, &tangent)| (Vec3::from(normal), Vec4::from(tangent)))
    };
    let binormals: Vec<_> = frames()
        .flat_map(|(normal, tangent)| (normal.cross(tangent.truncate()) * tangent.w).to_array())
        .collect();
    let tangents: Vec<_> = frames().flat_map(|(_, tangent)| tangent.truncate().to_array()).collect();
    layers.by_corner(["LayerElementBinormal", "Binormals", "BinormalsIndex"], 0, &uv_set_name(0), &binormals);
    layers.by_corner(["LayerElementTangent", "Tangents", "TangentsIndex"], 0, &uv_set_name(0), &tangents);
    for (set, colors) in mesh.color_sets().iter().enumerate() {
        let colors: Vec<_> = colors.iter().flat_map(|&color| to_srgb(color)).collect();
        layers.by_corner(["LayerElementColor", "Colors", "ColorIndex"], set, &format!("Color{set}"), &colors);
    }
    for (set, uvs) in mesh.uv_sets().iter().enumerate() {
        let uvs: Vec<_> = uvs.iter().flat_map(|&uv| Convention::THREE.uv(uv)).collect();
        layers.by_corner(["LayerElementUV", "UV", "UVIndex"], set, &uv_set_name(set), &uvs);
    }
    let is_uniform = slots.iter().all(|&slot| slot == 0);
    layers.element("LayerElementMaterial", 0, "", if is_uniform { "AllSame" } else { "ByPolygon" }, |file| {
        file.add("Materials", &[Ints(if is_uniform { &[0] } else { &face_slots })]);
    });
    layers.finish();
}

struct Layers<'a> {
    file: &'a mut Records,
    /// The vertex at each corner.
    corners: &'a [i32],
    /// The kind and set of each element so far.
    written: Vec<(&'static str, usize)>,
}

impl Layers<'_> {
    /// `numbers` has a value for each vertex, or none. Values on corners are the one form that all readers take.
    fn by_corner(
        &mut self,
        [kind, values, indices]: [&'static str; 3],
        set: usize,
        name: &str,
        numbers: &[f32],
    ) {
        let corners = self.corners;
        if !numbers.is_empty() {
            self.element(kind, set, name, "ByPolygonVertex", |file| {
                file.add(values, &[Numbers(numbers)]);
                file.add(indices, &[Ints(corners)]);
            });
        }
    }

    fn element(
        &mut self,
        kind: &'static str,
        set: usize,
        name: &str,
        mapping: &str,
        data: impl FnOnce(&mut Records),
    ) {
        self.written.push((kind, set));
        self.file.nest(kind, &[Int(set as i32)], |file| {
            file.integers(&[("Version", 101)]);
            file.texts(&[
                ("Name", name),
                ("MappingInformationType", mapping),
                ("ReferenceInformationType", "IndexToDirect"),
            ]);
            data(file);
        });
    }

    /// Layer `n` lists set `n` of each kind.
    fn finish(mut self) {
        self.written.sort_by_key(|&(_, set)| set);
        for elements in self.written.chunk_by(|a, b| a.1 == b.1) {
            let set = elements[0].1 as i32;
            self.file.nest("Layer", &[Int(set)], |file| {
                file.integers(&[("Version", 100)]);
                for &(kind, _) in elements {
                    file.nest("LayerElement", &[], |file| {
                        file.texts(&[("Type", kind)]);
                        file.integers(&[("TypedIndex", set)]);
                    });
                }
            });
        }
    }
}
