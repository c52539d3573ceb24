//! Writing binary PLY: every shown mesh as one, in world space, unposed.

use crate::Result;
use crate::color::to_srgb;
use crate::export::{Export, for_each_face};
use crate::scene::{Material, PlacedPart, Texture};
use glam::Affine2;
use meshwright::{Convention, Mesh};

pub(crate) fn write(export: &mut Export) -> Result<()> {
    let scene = export.scene;
    let parts: Vec<_> = scene.placed_parts()?.collect::<Result<_>>()?;
    let meshes = || parts.iter().map(|part| &*part.mesh);
    let has_normals = meshes().all(|mesh| !mesh.normals().is_empty());
    let has_uvs = meshes().any(|mesh| !mesh.uvs().is_empty());
    let has_colors = meshes().any(|mesh| !mesh.color_sets().is_empty());
    let texture = shared_texture(&parts, &scene.materials).filter(|_| has_uvs);
    let layout = texture.unwrap_or(Texture::new(0));
    let transform = Affine2::from_cols_array_2d(&layout.uv_transform);

    let (mut vertices, mut faces) = (Vec::new(), Vec::new());
    let (mut vertex_count, mut face_count) = (0, 0);
    for mesh in meshes() {
        for vertex in 0..mesh.vertex_count() {
            vertices.extend_from_slice(bytemuck::bytes_of(&mesh.positions()[vertex]));
            if has_normals {
                vertices.extend_from_slice(bytemuck::bytes_of(&mesh.normals()[vertex]));
            }
            if has_uvs {
                let uv = mesh.uv_sets().get(layout.uv_set).map_or([0.0; 2], |set| set[vertex]);
                let uv = Convention::THREE.uv(transform.transform_point2(uv.into()).into());
                vertices.extend_from_slice(bytemuck::bytes_of(&uv));
            }
            if has_colors {
                let color = mesh.color_sets().first().map_or([1.0; 4], |set| to_srgb(set[vertex]));
                vertices.extend(color.map(|value| (255.0 * value).round() as u8));
            }
        }
        for_each_face(mesh, 0..mesh.triangles().len(), export.keeps_faces, |face| {
            faces.push(face.len() as u8);
            face.iter().for_each(|vertex| faces.extend((vertex_count + vertex).to_le_bytes()));
            face_count += 1;
        });
        vertex_count += mesh.vertex_count() as u32;
    }

    let mut header = String::from("ply\nformat binary_little_endian 1.0\n");
    if let Some(texture) = texture {
        header += &format!("comment TextureFile {}\n", export.image_file(texture.image)?);
    }
    header += &format!("element vertex {vertex_count}\n");
    let properties = [
        (true, "float", "x y z"),
        (has_normals, "float", "nx ny nz"),
        (has_uvs, "float", "s t"),
        (has_colors, "uchar", "red green blue alpha"),
    ];
    for (_, kind, names) in properties.into_iter().filter(|(is_present, ..)| *is_present) {
        header.extend(names.split(' ').map(|name| format!("property {kind} {name}\n")));
    }
    header += &format!("element face {face_count}\nproperty list uchar uint vertex_indices\nend_header\n");
    export.outputs.add_pieces(export.path, vec![header.into_bytes().into(), vertices.into(), faces.into()]);

    export.leave_out_structure();
    export.leave_out(
        if texture.is_some() { "materials, but for their texture" } else { "materials" },
        export.has_materials(),
    );
    export.leave_out(
        "normals, which some meshes lack",
        !has_normals && meshes().any(|mesh| !mesh.normals().is_empty()),
    );
    let has_further_sets = |mesh: &Mesh| mesh.uv_sets().len() > 1 || mesh.color_sets().len() > 1;
    export.leave_out("further UV and colour sets", meshes().any(has_further_sets));
    Ok(())
}

/// The base colour texture, if all the parts have the same.
fn shared_texture(parts: &[PlacedPart], materials: &[Material]) -> Option<Texture> {
    let mut textures = parts.iter().flat_map(|part| part.materials).map(|&slot| materials[slot?].texture);
    let first = textures.next()?;
    first.filter(|_| textures.all(|other| other == first))
}
