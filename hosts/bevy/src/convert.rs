//! Meshes to and from Bevy's. The two share their axes, winding and UVs, so nothing is mirrored.

use bevy::asset::RenderAssetUsages;
use bevy::mesh::morph::MorphAttributes;
use bevy::mesh::{
    Indices, MeshVertexAttribute, PrimitiveTopology, VertexAttributeValues as Values, VertexFormat,
};
use bevy::prelude::*;
use meshwright::MeshParts;
use meshwright::mesh::{IndexFormat, Influences, MorphTarget, Tangents};
use std::sync::LazyLock;

/// A third UV set, which Bevy lacks. An indicator's dashes need it.
pub const ATTRIBUTE_UV_2: MeshVertexAttribute =
    MeshVertexAttribute::new("Meshwright_Uv_2", 0x6d77_7576_0002, VertexFormat::Float32x2);

pub(crate) const UV_SETS: [MeshVertexAttribute; 3] =
    [Mesh::ATTRIBUTE_UV_0, Mesh::ATTRIBUTE_UV_1, ATTRIBUTE_UV_2];

static NOTHING: LazyLock<meshwright::Mesh> = LazyLock::new(|| {
    let (positions, normals, uvs) = (vec![[0.0; 3]], vec![[0.0, 1.0, 0.0]], vec![vec![[0.0; 2]]]);
    let parts = MeshParts { positions, normals, uvs, triangles: vec![[0; 3]], ..default() };
    meshwright::Mesh::from_parts(parts).expect("the streams agree")
});

/// Why a Bevy mesh could not be read.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
#[non_exhaustive]
pub enum ReadMeshError {
    /// Bevy has moved the mesh's data to the GPU.
    #[error("the mesh is only on the GPU: give it `RenderAssetUsages::MAIN_WORLD`")]
    OnGpu,
    /// The mesh is made of points or lines.
    #[error("the mesh is a {0:?}, not triangles")]
    NotTriangles(PrimitiveTopology),
    /// The data is not that of a mesh.
    #[error(transparent)]
    Invalid(#[from] meshwright::Error),
}

/// A new Bevy mesh. It has room for three UV sets and one set each of colours and joints, and joins submeshes.
///
/// ```
/// use bevy_meshwright::meshwright::{FlatShape, Ring};
///
/// let ring = Ring::new(2.0, 1.5).mesh(&Default::default())?;
/// assert_eq!(bevy_meshwright::to_bevy(&ring).count_vertices(), ring.vertex_count());
/// # Ok::<(), bevy_meshwright::meshwright::Error>(())
/// ```
pub fn to_bevy(mesh: &meshwright::Mesh) -> Mesh {
    let mut target = Mesh::new(PrimitiveTopology::TriangleList, RenderAssetUsages::default());
    write_to_bevy(mesh, &mut target);
    target
}

/// [`to_bevy`] into a mesh that exists, reusing its buffers. All that it held is replaced.
///
/// Bevy logs an error for a mesh without vertices, so an empty one becomes one triangle without area.
pub fn write_to_bevy(mesh: &meshwright::Mesh, target: &mut Mesh) {
    let is_reusable = target.primitive_topology() == PrimitiveTopology::TriangleList
        && target.try_morph_targets().is_err()
        && target.try_attributes().is_ok();
    if !is_reusable {
        *target = Mesh::new(PrimitiveTopology::TriangleList, target.asset_usage);
    }
    target.final_aabb = None;
    target.set_skinned_mesh_bounds(None);
    let mesh = if mesh.is_empty() { &*NOTHING } else { mesh };

    let mut streams = Streams { target, written: 0 };
    streams.write(Mesh::ATTRIBUTE_POSITION, mesh.positions().iter().copied());
    streams.write(Mesh::ATTRIBUTE_NORMAL, mesh.normals().iter().copied());
    streams.write(Mesh::ATTRIBUTE_TANGENT, mesh.tangents().iter().copied());
    for (set, attribute) in UV_SETS.into_iter().enumerate() {
        streams.write(attribute, set_of(mesh.uv_sets(), set).iter().copied());
    }
    streams.write(Mesh::ATTRIBUTE_COLOR, set_of(mesh.color_sets(), 0).iter().copied());
    let skin = set_of(mesh.skin_sets(), 0);
    streams.write(Mesh::ATTRIBUTE_JOINT_INDEX, skin.iter().map(|entry| entry.joints));
    streams.write(Mesh::ATTRIBUTE_JOINT_WEIGHT, skin.iter().map(|entry| entry.weights));
    if streams.written < target.attributes().count() {
        // The rest are attributes of the caller's own, which no longer fit the vertices.
        *target = Mesh::new(PrimitiveTopology::TriangleList, target.asset_usage);
        return write_to_bevy(mesh, target);
    }
    write_indices(mesh, target);
    write_morph_targets(mesh, target);
}

/// A mesh of Bevy's standard attributes and morph targets, for Meshwright's operations.
pub fn from_bevy(mesh: &Mesh) -> Result<meshwright::Mesh, ReadMeshError> {
    let figure = read_figure(mesh)?;
    let uvs = UV_SETS.map(|attribute| read(mesh, attribute).to_vec());
    Ok(meshwright::Mesh::from_parts(MeshParts {
        tangents: read(mesh, Mesh::ATTRIBUTE_TANGENT).to_vec(),
        uvs: uvs.into_iter().filter(|set| !set.is_empty()).collect(),
        colors: vec![read(mesh, Mesh::ATTRIBUTE_COLOR).to_vec()],
        ..figure
    })?)
}

/// The surface and what moves it, without what paints it.
pub(crate) fn read_figure(mesh: &Mesh) -> Result<MeshParts, ReadMeshError> {
    let surface = read_surface(mesh)?;
    let skin = read(mesh, Mesh::ATTRIBUTE_JOINT_INDEX).iter().zip(read(mesh, Mesh::ATTRIBUTE_JOINT_WEIGHT));
    Ok(MeshParts {
        normals: read(mesh, Mesh::ATTRIBUTE_NORMAL).to_vec(),
        skin: vec![skin.map(|(&joints, &weights)| Influences { joints, weights }).collect()],
        morph_targets: read_morph_targets(mesh, surface.positions.len()),
        ..surface
    })
}

/// Only the positions and triangles.
pub(crate) fn read_surface(mesh: &Mesh) -> Result<MeshParts, ReadMeshError> {
    let indices = mesh.try_indices_option().map_err(|_| ReadMeshError::OnGpu)?;
    let positions = read(mesh, Mesh::ATTRIBUTE_POSITION).to_vec();
    let indices: Vec<u32> = match indices {
        Some(indices) => indices.iter().map(|index| index as u32).collect(),
        None => (0..positions.len() as u32).collect(),
    };
    let triangles = match mesh.primitive_topology() {
        PrimitiveTopology::TriangleList => indices.as_chunks().0.to_vec(),
        PrimitiveTopology::TriangleStrip => {
            let wound = |(at, run): (usize, &[u32])| [run[at % 2], run[1 - at % 2], run[2]];
            indices.windows(3).enumerate().map(wound).collect()
        }
        topology => return Err(ReadMeshError::NotTriangles(topology)),
    };
    Ok(MeshParts { positions, triangles, ..default() })
}

/// A tangent for each vertex. Where the texture is mirrored, a vertex has that of one side.
pub(crate) fn tangents_of(mut mesh: meshwright::Mesh) -> meshwright::Result<Vec<[f32; 4]>> {
    let mut tangents = vec![[1.0, 0.0, 0.0, 1.0]; mesh.vertex_count()];
    let new_to_old = Tangents::default().apply(&mut mesh)?;
    new_to_old.iter().zip(mesh.tangents()).for_each(|(&old, &tangent)| tangents[old as usize] = tangent);
    Ok(tangents)
}

fn set_of<T>(sets: &[Vec<T>], set: usize) -> &[T] {
    sets.get(set).map_or(&[], Vec::as_slice)
}

/// One vertex's value of a standard attribute.
trait Entry: Sized {
    fn wrap(entries: Vec<Self>) -> Values;
    fn slice(values: &Values) -> &[Self];
    fn buffer(values: &mut Values) -> Option<&mut Vec<Self>>;
}

macro_rules! entries {
    ($($variant:ident: $entry:ty),*) => {$(
        impl Entry for $entry {
            fn wrap(entries: Vec<Self>) -> Values {
                Values::$variant(entries)
            }

            fn slice(values: &Values) -> &[Self] {
                if let Values::$variant(entries) = values { entries } else { &[] }
            }

            fn buffer(values: &mut Values) -> Option<&mut Vec<Self>> {
                if let Values::$variant(entries) = values { Some(entries) } else { None }
            }
        }
    )*};
}
entries!(Float32x2: [f32; 2], Float32x3: [f32; 3], Float32x4: [f32; 4], Uint16x4: [u16; 4]);

fn read<T: Entry>(mesh: &Mesh, attribute: MeshVertexAttribute) -> &[T] {
    mesh.attribute(attribute).map_or(&[], T::slice)
}

struct Streams<'a> {
    target: &'a mut Mesh,
    written: usize,
}

impl Streams<'_> {
    fn write<T: Entry>(&mut self, attribute: MeshVertexAttribute, entries: impl ExactSizeIterator<Item = T>) {
        if entries.len() == 0 {
            self.target.remove_attribute(attribute);
            return;
        }
        self.written += 1;
        match self.target.attribute_mut(attribute).and_then(T::buffer) {
            Some(buffer) => refill(buffer, entries),
            None => self.target.insert_attribute(attribute, T::wrap(entries.collect())),
        }
    }
}

fn refill<T>(buffer: &mut Vec<T>, entries: impl Iterator<Item = T>) {
    buffer.clear();
    buffer.extend(entries);
}

fn write_indices(mesh: &meshwright::Mesh, target: &mut Mesh) {
    let wide = mesh.triangles().as_flattened().iter().copied();
    let narrow = wide.clone().map(|index| index as u16);
    match (mesh.index_format(), target.indices_mut()) {
        (IndexFormat::U16, Some(Indices::U16(buffer))) => refill(buffer, narrow),
        (IndexFormat::U32, Some(Indices::U32(buffer))) => refill(buffer, wide),
        (IndexFormat::U16, _) => target.insert_indices(Indices::U16(narrow.collect())),
        (IndexFormat::U32, _) => target.insert_indices(Indices::U32(wide.collect())),
    }
}

/// Bevy keeps the targets one after another, each with all three streams.
fn write_morph_targets(mesh: &meshwright::Mesh, target: &mut Mesh) {
    let morphs = mesh.morph_targets();
    if morphs.is_empty() {
        return;
    }
    let changes = morphs.iter().flat_map(|MorphTarget { name: _, positions, normals, tangents }| {
        (0..mesh.vertex_count()).map(move |vertex| {
            let change = |stream: &Vec<[f32; 3]>| stream.get(vertex).map_or(Vec3::ZERO, |&it| it.into());
            MorphAttributes::from([positions, normals, tangents].map(change))
        })
    });
    target.set_morph_targets(changes.collect());
    target.set_morph_target_names(morphs.iter().map(|morph| morph.name.clone()).collect());
}

fn read_morph_targets(mesh: &Mesh, vertex_count: usize) -> Vec<MorphTarget> {
    let names = mesh.morph_target_names().unwrap_or_default();
    let morphs = mesh.get_morph_targets().unwrap_or_default().chunks(vertex_count.max(1));
    let morph = |(index, changes): (usize, &[MorphAttributes])| {
        let stream = |of: fn(&MorphAttributes) -> Vec3| {
            let is_used = changes.iter().any(|change| of(change) != Vec3::ZERO);
            changes.iter().take_while(|_| is_used).map(|change| of(change).into()).collect()
        };
        MorphTarget {
            name: names.get(index).cloned().unwrap_or_default(),
            positions: stream(|change| change.position),
            normals: stream(|change| change.normal),
            tangents: stream(|change| change.tangent),
        }
    };
    morphs.enumerate().map(morph).collect()
}
