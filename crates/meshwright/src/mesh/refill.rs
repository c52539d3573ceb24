//! How generators write a mesh: size it once, then overwrite every entry.

use super::{AuthoredEdges, Influences, Mesh, MeshParts, MorphTarget};

/// Which optional streams a generator writes.
#[derive(Clone, Copy, Default)]
pub(crate) struct Streams {
    pub normals: bool,
    pub tangents: bool,
    pub uv_sets: usize,
    pub authored_edges: bool,
}

/// A mesh's streams at their final length, holding stale values. Streams not asked for are empty.
pub(crate) struct Refill<'a> {
    pub positions: &'a mut [[f32; 3]],
    pub normals: &'a mut [[f32; 3]],
    pub tangents: &'a mut [[f32; 4]],
    /// The first set.
    pub uvs: &'a mut [[f32; 2]],
    pub triangles: &'a mut [[u32; 3]],
    pub authored_edges: &'a mut [AuthoredEdges],
}

impl<'a> Refill<'a> {
    /// Takes the first `vertices` and `triangles` away, to be written as a piece of their own.
    #[inline(always)]
    pub(crate) fn split_off(&mut self, vertices: usize, triangles: usize) -> Refill<'a> {
        #[inline(always)]
        fn front<'a, T>(stream: &mut &'a mut [T], len: usize) -> &'a mut [T] {
            stream.split_off_mut(..len).unwrap_or_default()
        }
        Refill {
            positions: front(&mut self.positions, vertices),
            normals: front(&mut self.normals, vertices),
            tangents: front(&mut self.tangents, vertices),
            uvs: front(&mut self.uvs, vertices),
            triangles: front(&mut self.triangles, triangles),
            authored_edges: front(&mut self.authored_edges, triangles),
        }
    }
}

impl Mesh {
    /// Resizes without clearing first, so that a rebuild writes each byte once.
    #[inline(always)]
    pub(crate) fn refill(
        &mut self,
        vertex_count: usize,
        triangle_count: usize,
        streams: Streams,
    ) -> Refill<'_> {
        let MeshParts {
            positions,
            normals,
            tangents,
            uvs,
            colors,
            skin,
            morph_targets,
            triangles,
            authored_edges,
            submesh_breaks,
        } = &mut self.parts;
        let vertices_if = |wanted: bool| if wanted { vertex_count } else { 0 };
        if uvs.len() < streams.uv_sets {
            uvs.resize_with(streams.uv_sets, Vec::new);
        }
        for (index, set) in uvs.iter_mut().enumerate() {
            resized(set, vertices_if(index < streams.uv_sets));
        }
        if !(colors.is_empty() && skin.is_empty() && morph_targets.is_empty()) {
            clear_sets(colors, skin, morph_targets);
        }
        submesh_breaks.clear();
        let edge_count = if streams.authored_edges { triangle_count } else { 0 };
        Refill {
            positions: resized(positions, vertex_count),
            normals: resized(normals, vertices_if(streams.normals)),
            tangents: resized(tangents, vertices_if(streams.tangents)),
            uvs: uvs.first_mut().map_or(&mut [], Vec::as_mut_slice),
            triangles: resized(triangles, triangle_count),
            authored_edges: resized(authored_edges, edge_count),
        }
    }
}

/// Out of line, as few meshes that are refilled have any.
#[inline(never)]
fn clear_sets(colors: &mut [Vec<[f32; 4]>], skin: &mut [Vec<Influences>], targets: &mut Vec<MorphTarget>) {
    colors.iter_mut().for_each(Vec::clear);
    skin.iter_mut().for_each(Vec::clear);
    targets.clear();
}

#[inline(always)]
fn resized<T: Default + Copy>(stream: &mut Vec<T>, len: usize) -> &mut [T] {
    if stream.len() < len {
        lengthen(stream, len);
    }
    stream.truncate(len);
    stream
}

#[inline(never)]
fn lengthen<T: Default + Copy>(stream: &mut Vec<T>, len: usize) {
    if stream.capacity() < len {
        // Stale values are not worth the copy that growing in place would make.
        *stream = Vec::with_capacity(len.max(2 * stream.capacity()));
    }
    stream.extend((stream.len()..len).map(|_| T::default()));
}
