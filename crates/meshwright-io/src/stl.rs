//! STL: bare triangles, as text or binary.

use crate::export::Export;
use crate::input::{Input, decode};
use crate::polygons::{Indexer, Layer, Polygons, Run};
use crate::scene::Part;
use crate::text::Cursor;
use crate::{Error, Result, Scene};
use glam::{DVec3, Vec3};
use meshwright::mesh::VertexGroups;

const HEADER: usize = 84;
const RECORD: usize = 50;

/// A node for each solid. Normals follow the winding, since many tools leave the stored ones zero.
pub(crate) fn read(bytes: bytes::Bytes, input: &mut Input) -> Result<Scene> {
    let count = bytes.get(HEADER - 4..).and_then(<[u8]>::first_chunk).map(|count| u32::from_le_bytes(*count));
    let length = count.map(|count| HEADER as u64 + u64::from(count) * RECORD as u64);
    let mut scene = Scene::default();
    // Binary files may start with "solid" too. Four letters of text, read as a count, would need gigabytes.
    if let Some(records) = length.and_then(|length| bytes.get(HEADER..length.try_into().ok()?)) {
        let corners = |record: &[u8; RECORD]| bytemuck::pod_read_unaligned::<[[f32; 3]; 3]>(&record[12..48]);
        let corners: Vec<_> = records.as_chunks().0.iter().map(corners).collect();
        if corners.is_empty() && bytes.len() >= HEADER + RECORD {
            return Err(Error::Invalid("the STL file counts no triangles, yet goes on".into()));
        }
        // Some tools fill the spare bytes with one value, and others with colours.
        let mut spares = records.chunks(RECORD).map(|record| &record[48..]);
        if spares.next().is_some_and(|first| spares.any(|spare| spare != first)) {
            input.warn("facet colours are left out");
        }
        drop(bytes);
        scene.add_root(input.name().into(), part(corners)?);
        return Ok(scene);
    }
    let text = decode(&bytes);
    if text.contains(&0) {
        let promised =
            count.map_or("its header".into(), |count| format!("the {count} triangles that it counts"));
        return Err(Error::Invalid(format!(
            "the binary STL file is truncated: {} bytes cannot hold {promised}",
            bytes.len()
        )));
    }
    read_text(&text, input.name(), &mut scene)?;
    Ok(scene)
}

fn read_text(text: &[u8], file_name: &str, scene: &mut Scene) -> Result<()> {
    let mut cursor = Cursor::new(text, 0..text.len());
    let is = |word: &[u8], keyword: &str| word.eq_ignore_ascii_case(keyword.as_bytes());
    while let Some(word) = cursor.first_word().filter(|word| *word != b"\x1A") {
        if !is(word, "solid") {
            return Err(cursor.error("not an STL file: expected `solid`"));
        }
        let name = String::from_utf8_lossy(cursor.take_line());
        let (mut triangles, mut facet) = (Vec::new(), Vec::new());
        loop {
            match cursor.first_word() {
                Some(word) if is(word, "vertex") => facet.push(cursor.numbers()?),
                Some(word) if is(word, "endfacet") => {
                    let corners = <[_; 3]>::try_from(facet.as_slice());
                    triangles.push(corners.map_err(|_| cursor.error("a facet must have three vertices"))?);
                    facet.clear();
                }
                Some(word) if is(word, "endsolid") && facet.is_empty() => break,
                Some(_) => {}
                None => return Err(cursor.expected("`endfacet` and `endsolid`")),
            }
        }
        cursor.take_line();
        scene.add_root(if name.is_empty() { file_name.into() } else { name.into() }, part(triangles)?);
    }
    Ok(())
}

fn part(corners: Vec<[[f32; 3]; 3]>) -> Result<Part> {
    // Rounding lets the triangles of one flat face share their vertices.
    const STEPS: f32 = 8192.0;
    let rounded = |part: f32| (part * STEPS + 0.5_f32.copysign(part)) as i32 as f32;
    let normals: Vec<_> = corners.iter().map(|&corners| facing(corners).map(rounded)).collect();
    let VertexGroups { old_to_new, new_to_old } = VertexGroups::by_position(corners.as_flattened());
    let positions: Vec<_> = new_to_old.into_iter().map(|old| corners.as_flattened()[old as usize]).collect();
    drop(corners);
    let count = normals.len() as u32;
    let polygons = Polygons {
        positions: Layer { values: &positions, indices: &old_to_new },
        starts: &Vec::from_iter((0..=count).map(|face| 3 * face)),
        normals: Some(Layer {
            values: &normals,
            indices: &Vec::from_iter((0..3 * count).map(|corner| corner / 3)),
        }),
        ..Default::default()
    };
    Ok(Indexer::default().part(&polygons, &[Run { faces: 0..normals.len(), material: None }])?.0)
}

/// Every shown triangle, in world space, unposed, as binary.
pub(crate) fn write(export: &mut Export) -> Result<()> {
    // Readers take a file that starts with "solid" for text.
    let mut bytes = format!("{:HEADER$}", "Meshwright, in metres with Y up").into_bytes();
    for part in export.scene.placed_parts()? {
        let mesh = part?.mesh;
        bytes.reserve(mesh.triangles().len() * RECORD);
        for triangle in mesh.triangles() {
            let [a, b, c] = triangle.map(|vertex| mesh.positions()[vertex as usize]);
            bytes.extend_from_slice(bytemuck::bytes_of(&[facing([a, b, c]), a, b, c]));
            bytes.extend([0; 2]);
        }
    }
    let count = ((bytes.len() - HEADER) / RECORD) as u32;
    bytes[HEADER - 4..HEADER].copy_from_slice(&count.to_le_bytes());
    export.outputs.add(export.path, bytes);
    export.leave_out_structure();
    export.leave_out("UVs", export.any_mesh(|mesh| !mesh.uvs().is_empty()));
    export.leave_out("vertex colours", export.any_mesh(|mesh| !mesh.color_sets().is_empty()));
    export.leave_out("materials", export.has_materials());
    Ok(())
}

fn facing(corners: [[f32; 3]; 3]) -> [f32; 3] {
    let [a, b, c] = corners.map(|corner| Vec3::from(corner).as_dvec3());
    (b - a).cross(c - a).normalize_or(DVec3::Y).as_vec3().into()
}
