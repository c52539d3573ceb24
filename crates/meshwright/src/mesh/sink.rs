//! The loops that convert a stream while they copy it into an engine's bytes.

use crate::math::simd::{self, LANES, vectorized};
use bytemuck::{NoUninit, bytes_of, cast_slice};
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, u8x16, u32x8};
use std::array::from_fn;

/// A change that only scales and shifts each component, as all of a convention's do.
#[derive(Clone, Copy)]
pub(super) struct Conversion<const N: usize> {
    scale: [f32; N],
    shift: [f32; N],
}

impl<const N: usize> Conversion<N> {
    #[inline(always)]
    pub(super) fn of(convert: impl Fn([f32; N]) -> [f32; N]) -> Self {
        // Adding −0 changes no bit, not even of a zero.
        let (shift, one) = (convert([-0.0; N]), convert([1.0; N]));
        Self { scale: from_fn(|component| one[component] - shift[component]), shift }
    }
}

/// Memory that takes one stream after another.
pub(super) trait Sink {
    fn write<T: Copy, P: NoUninit>(&mut self, stream: &[T], convert: impl Fn(T) -> P);

    /// The same in vectors.
    fn convert<const N: usize>(&mut self, stream: &[[f32; N]], conversion: &Conversion<N>);
}

/// A buffer that one stream fills.
pub(super) struct Alone<'a>(pub &'a mut [u8]);

impl Sink for Alone<'_> {
    fn write<T: Copy, P: NoUninit>(&mut self, stream: &[T], convert: impl Fn(T) -> P) {
        for (bytes, &entry) in self.0.chunks_exact_mut(size_of::<P>()).zip(stream) {
            bytes.copy_from_slice(bytes_of(&convert(entry)));
        }
    }

    fn convert<const N: usize>(&mut self, stream: &[[f32; N]], conversion: &Conversion<N>) {
        let bytes = &mut *self.0;
        vectorized!(simd => {
            let Conversion { scale, shift } = *conversion;
            if stream.len() < LANES {
                return Block { simd, bytes, stride: 4 * N, first_vertex: 0, offset: 0 }.convert(stream, conversion);
            }
            let (scale, shift) = (simd::repeated(simd, scale), simd::repeated(simd, shift));
            simd::zip_blocks(stream, bytes, 4 * N, #[inline(always)] |block, bytes| {
                for index in 0..N {
                    let values = f32x8::from_slice(simd, &block.as_flattened()[index * LANES..][..LANES]);
                    let converted = (values * scale[index] + shift[index]).to_array();
                    bytes[32 * index..][..32].copy_from_slice(bytes_of(&converted));
                }
            });
        });
    }
}

/// A run of interleaved vertices.
pub(super) struct Block<'a, S> {
    pub simd: S,
    pub bytes: &'a mut [u8],
    pub stride: usize,
    pub first_vertex: usize,
    /// Where the next stream goes in each vertex.
    pub offset: usize,
}

impl<S: Simd> Sink for Block<'_, S> {
    #[inline(always)]
    fn write<T: Copy, P: NoUninit>(&mut self, stream: &[T], convert: impl Fn(T) -> P) {
        let field = self.offset..self.offset + size_of::<P>();
        for (vertex, &value) in self.bytes.chunks_exact_mut(self.stride).zip(&stream[self.first_vertex..]) {
            vertex[field.clone()].copy_from_slice(bytes_of(&convert(value)));
        }
        self.offset = field.end;
    }

    #[inline(always)]
    fn convert<const N: usize>(&mut self, stream: &[[f32; N]], conversion: &Conversion<N>) {
        const GROUP: usize = 4;
        let (simd, stride, offset) = (self.simd, self.stride, self.offset);
        let (scale, shift) = (widened(simd, conversion.scale), widened(simd, conversion.shift));
        let (mut bytes, mut entries) = (&mut *self.bytes, &stream[self.first_vertex..]);
        // Whole vectors are faster, where what they spill onto is written later.
        while offset + size_of::<[f32; 4]>() <= stride
            && bytes.len() >= GROUP * stride
            && let Some(floats) = entries.as_flattened().get(..(GROUP - 1) * N + 4)
        {
            let (group, rest) = bytes.split_at_mut(GROUP * stride);
            for vertex in 0..GROUP {
                let converted = f32x4::from_slice(simd, &floats[vertex * N..][..4]) * scale + shift;
                group[vertex * stride + offset..][..16].copy_from_slice(bytes_of(&converted.to_array()));
            }
            (bytes, entries) = (rest, &entries[GROUP..]);
        }
        self.offset += size_of::<[f32; N]>();
        for (vertex, &entry) in bytes.chunks_exact_mut(stride).zip(entries) {
            let converted = (widened(simd, entry) * scale + shift).to_array();
            vertex[offset..][..size_of::<[f32; N]>()].copy_from_slice(cast_slice(&converted[..N]));
        }
    }
}

#[inline(always)]
fn widened<S: Simd, const N: usize>(simd: S, entry: [f32; N]) -> f32x4<S> {
    let mut lanes = [0.0; 4];
    lanes[..N].copy_from_slice(&entry);
    f32x4::load_array(simd, lanes)
}

/// Writes eight or more triangles with 16-bit indices.
pub(super) fn narrow(triangles: &[[u32; 3]], reverse_winding: bool, bytes: &mut [u8]) {
    // A vector holds two triangles. Its spare lanes are overwritten by the next pair, and the last pair is
    // loaded early so as to stay in its block.
    const KEPT: [u8; 16] = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 0, 0, 0, 0];
    const REVERSED: [u8; 16] = [0, 1, 4, 5, 2, 3, 6, 7, 10, 11, 8, 9, 0, 0, 0, 0];
    vectorized!(simd => {
        let shuffle = u8x16::load_array_ref(simd, if reverse_winding { &REVERSED } else { &KEPT });
        simd::zip_blocks(triangles, bytes, 6, #[inline(always)] |block, bytes| {
            for (pair, early, length) in [(0, 0, 16), (1, 0, 16), (2, 0, 16), (3, 2, 12)] {
                let (low, high) = u32x8::from_slice(simd, &block.as_flattened()[6 * pair - early..][..LANES]).split();
                let wound = low.relaxed_narrow(high).swizzle_dyn_within_blocks(shuffle + 2 * early as u8).to_array();
                bytes[12 * pair..][..length].copy_from_slice(&bytes_of(&wound)[..length]);
            }
        });
    });
}
