//! Telling JavaScript where a mesh's streams are.

use crate::exchange::{Exchange, Reply, span};
use bytemuck::cast;
use meshwright::mesh::MorphTarget;
use meshwright::{Bounds, Mesh};
use std::hint::black_box;

/// A prime, so that sizes and addresses spread evenly.
const SLOTS: usize = 251;
/// Words before the layout: its slot and its number, and the bounds.
const HEAD: usize = 9;
/// Pairs of words in the longest layout that is remembered.
const LONGEST: usize = 24;

/// Recent layouts, each with a number of its own. JavaScript keeps its views of a mesh while that stays the same.
pub struct Layouts {
    /// Allocated at once, as small blocks that live long would fragment the heap.
    slots: Vec<([u64; LONGEST], u32)>,
    last_number: u32,
}

impl Default for Layouts {
    fn default() -> Self {
        Self { slots: vec![([0; LONGEST], 0); SLOTS], last_number: 0 }
    }
}

impl Layouts {
    /// A layout's first words tell its length, so none is the start of another.
    #[inline]
    fn number(&mut self, slot: usize, layout: &[[u32; 2]]) -> u32 {
        let (known, number) = &mut self.slots[slot];
        let mut differences = u64::from(layout.len() > LONGEST);
        for (known, &pair) in known.iter_mut().zip(layout) {
            differences |= std::mem::replace(known, cast(pair)) ^ cast::<_, u64>(pair);
        }
        if differences != 0 {
            self.last_number = self.last_number.wrapping_add(1);
            *number = self.last_number;
        }
        *number
    }
}

/// Whether there is a box, then its corners.
#[inline]
fn bounds_words<const N: usize>(bounds: Option<Bounds<N>>) -> (u32, [[u32; N]; 2]) {
    let Bounds { min, max } = bounds.unwrap_or(Bounds { min: [0.0; N], max: [0.0; N] });
    (bounds.is_some().into(), [min.map(f32::to_bits), max.map(f32::to_bits)])
}

#[inline]
fn flip_v(uvs: &[[f32; 2]], flipped: &mut [[f32; 2]]) {
    // Hidden from the compiler, which would simplify U's lanes and then see no vector.
    let [scale, offset] = black_box([[1.0f32, -1.0, 1.0, -1.0], [-0.0, 1.0, -0.0, 1.0]]);
    let ((blocks, tail), (out, out_tail)) = (uvs.as_chunks::<4>(), flipped.as_chunks_mut::<4>());
    for (block, out) in blocks.iter().zip(out) {
        let mut values: [f32; 8] = cast(*block);
        for (lane, value) in values.iter_mut().enumerate() {
            *value = *value * scale[lane % 4] + offset[lane % 4];
        }
        *out = cast(values);
    }
    for (&[u, v], out) in tail.iter().zip(out_tail) {
        *out = [u, 1.0 - v];
    }
}

impl Reply {
    pub fn push_bounds<const N: usize>(&mut self, bounds: Option<Bounds<N>>) {
        let (exists, corners) = bounds_words(bounds);
        self.words.push(exists);
        self.words.extend(corners.as_flattened());
    }

    /// Pushes the span of a copy of each set in which V runs up.
    #[inline]
    fn push_flipped(&mut self, sets: &[Vec<[f32; 2]>], vertex_count: usize) {
        if self.uvs.len() < sets.len() * vertex_count {
            self.uvs.resize(sets.len() * vertex_count, [0.0; 2]);
        }
        for (index, set) in sets.iter().enumerate() {
            let flipped = &mut self.uvs[index * vertex_count..][..vertex_count];
            flip_v(set, flipped);
            self.words.extend_from_slice(&span(flipped));
        }
    }

    /// Pushes the spans of colours, skin and morph targets.
    #[inline(never)]
    fn push_rare_streams(&mut self, mesh: &Mesh) {
        mesh.color_sets().iter().for_each(|set| self.push(span(set)));
        self.floats.clear();
        for set in mesh.skin_sets() {
            self.floats.extend(set.iter().flat_map(|entry| entry.joints.map(f32::from)));
            self.floats.extend(set.iter().flat_map(|entry| entry.weights));
        }
        self.words.extend(self.floats.chunks(4 * mesh.vertex_count().max(1)).flat_map(span));
        for MorphTarget { name: _, positions, normals, tangents } in mesh.morph_targets() {
            [positions, normals, tangents].into_iter().for_each(|stream| self.push(span(stream)));
        }
    }
}

/// What `borrowed.ts` reads: the slot and number of the mesh's layout, its bounds, and that layout, which says where
/// each stream is.
#[cfg_attr(meshwright_small, optimize(speed))]
#[unsafe(no_mangle)]
extern "C" fn describe(exchange: &mut Exchange, mesh: &Mesh, v_up: bool) -> *const u32 {
    let Exchange { reply, layouts, .. } = exchange;
    let (exists, corners) = bounds_words(mesh.bounds());
    let (uvs, submeshes) = (mesh.uv_sets(), mesh.submeshes());
    let rare = [mesh.color_sets().len(), mesh.skin_sets().len(), mesh.morph_targets().len()];
    let slot = (mesh.positions().as_ptr() as usize / 8 + mesh.vertex_count()) % SLOTS;
    reply.words.clear();
    reply.push([slot as u32, 0, exists]);
    reply.words.extend_from_slice(corners.as_flattened());
    reply.words.extend_from_slice(
        [
            span(mesh.positions()),
            span(mesh.normals()),
            span(mesh.tangents()),
            span(mesh.triangles()),
            span(mesh.authored_edges()),
            span(&reply.new_to_old),
            [submeshes.len() as u32, uvs.len() as u32],
            [rare[0] as u32, rare[1] as u32],
            [rare[2] as u32, 0],
        ]
        .as_flattened(),
    );
    submeshes.for_each(|range| reply.push([3 * range.start as u32, 3 * range.len() as u32]));
    if v_up {
        reply.push_flipped(uvs, mesh.vertex_count());
    } else {
        uvs.iter().for_each(|set| reply.push(span(set)));
    }
    if rare.iter().any(|&count| count > 0) {
        reply.push_rare_streams(mesh);
    }
    reply.words[1] = layouts.number(slot, reply.words[HEAD..].as_chunks().0);
    reply.words.as_ptr()
}
