//! Run-time choice of instruction set, and moving data between streams and vectors.
//!
//! A kernel holds one element per lane and never sums across lanes. IEEE 754 fixes the result of each
//! operation and Rust never fuses or reorders them, so every instruction set gives the same bits.

use super::vectors::Vectors;
use fearless_simd::prelude::*;
use fearless_simd::{f32x4, f32x8, mask32x8, u8x32, u32x8};

/// Runs the body compiled for the widest vectors that this CPU has. All that it calls must be
/// `#[inline(always)]`, or it is compiled for the baseline alone.
#[cfg(not(meshwright_small))]
macro_rules! vectorized {
    ($simd:pat => $body:expr) => {
        fearless_simd::dispatch!(fearless_simd::Level::new(), $simd => $body)
    };
}
#[cfg(meshwright_small)]
macro_rules! vectorized {
    ($simd:pat => $body:expr) => {
        $crate::math::simd::at_speed(
            #[inline(always)]
            || {
                let $simd = fearless_simd::Level::new().as_wasm_simd128().expect("it is built with SIMD");
                $body
            },
        )
    };
}
pub(crate) use vectorized;

/// The npm package is compiled for size, with `--cfg meshwright_small`. Kernels are still compiled for speed.
#[cfg(meshwright_small)]
#[optimize(speed)]
#[inline(never)]
pub(crate) fn at_speed<T>(kernel: impl FnOnce() -> T) -> T {
    kernel()
}

/// Elements that a kernel handles at a time.
pub(crate) const LANES: usize = 8;

/// The first index of each block of `LANES` in `len` elements. The last block overlaps the one before, so
/// that only a stream shorter than a block needs a partial store.
#[inline(always)]
pub(crate) fn blocks(len: usize) -> impl Iterator<Item = usize> {
    (0..len.div_ceil(LANES)).map(move |block| (block * LANES).min(len.saturating_sub(LANES)))
}

/// Visits the [`blocks`] of `entries`, which are at least `LANES`, each with its part of `out`, where an entry has
/// `width` items. Unlike indexing, it checks no bounds along the way.
#[inline(always)]
pub(crate) fn zip_blocks<T, O>(
    entries: &[T],
    out: &mut [O],
    width: usize,
    mut visit: impl FnMut(&[T; LANES], &mut [O]),
) {
    let (whole, tail) = entries.as_chunks();
    for (block, out) in whole.iter().zip(out.chunks_exact_mut(LANES * width)) {
        visit(block, out);
    }
    if let ([_, ..], Some(last)) = (tail, entries.last_chunk()) {
        visit(last, &mut out[(entries.len() - LANES) * width..][..LANES * width]);
    }
}

/// Defines `$name` as the CPU's own `$native`. Wasm's takes many instructions to treat NaN and zeros alike, and
/// has `$pseudo` for the quick one.
macro_rules! extreme {
    ($(#[$doc:meta])* $name:ident, $native:ident, $pseudo:ident) => {
        $(#[$doc])*
        #[inline(always)]
        pub(crate) fn $name<S: Simd, V: SimdFloat<S, Element = f32>>(a: V, b: V) -> V {
            #[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
            {
                let (simd, mut result) = (a.token(), a);
                for part in 0..V::LEN / 4 {
                    let a = f32x4::from_slice(simd, &a.as_slice()[4 * part..][..4]);
                    let b = f32x4::from_slice(simd, &b.as_slice()[4 * part..][..4]);
                    f32x4::simd_from(simd, std::arch::wasm32::$pseudo(a.into(), b.into()))
                        .store_slice(&mut result.as_mut_slice()[4 * part..][..4]);
                }
                result
            }
            #[cfg(not(all(target_arch = "wasm32", target_feature = "simd128")))]
            a.$native(b)
        }
    };
}

extreme! {
    /// The CPU's own minimum. Given NaN, or zeros of both signs, CPUs differ.
    lesser, min, f32x4_pmin
}
extreme! {
    /// The maximum, as [`lesser`].
    greater, max, f32x4_pmax
}

/// `first`, `first + 1`, and so on.
#[inline(always)]
pub(crate) fn counting<S: Simd>(simd: S, first: usize) -> f32x8<S> {
    f32x8::from_fn(simd, |lane| lane as f32) + first as i32 as f32
}

/// Writes as much of `vectors` as fits at the start of `out`.
#[inline(always)]
pub(crate) fn store<S: Simd, V: SimdBase<S>, const N: usize>(out: &mut [V::Element], vectors: [V; N]) {
    if let Some(whole) = out.get_mut(..N * LANES) {
        for (index, vector) in vectors.iter().enumerate() {
            vector.store_slice(&mut whole[index * LANES..][..LANES]);
        }
    } else if cfg!(meshwright_small) {
        // Less code, but it slows the whole stores of the loop around it on other targets.
        let mut room = [[vectors[0].as_slice()[0]; LANES]; N];
        for (part, vector) in room.iter_mut().zip(vectors) {
            vector.store_slice(part);
        }
        out.copy_from_slice(&room.as_flattened()[..out.len()]);
    } else {
        for (chunk, vector) in out.chunks_mut(LANES).zip(vectors) {
            chunk.copy_from_slice(&vector.as_slice()[..chunk.len()]);
        }
    }
}

/// The entries in memory order, entry `i` from lane `i` of each of two to four components.
#[inline(always)]
fn interleaved<S: Simd, const N: usize>(mut vectors: [f32x8<S>; N]) -> [f32x8<S>; N] {
    const { assert!(N >= 2 && N <= 4) };
    match &mut vectors[..] {
        [x, y] => (*x, *y) = x.interleave(*y),
        [x, y, z] => {
            // In each half, lanes move to where they are needed, so that blends can do the rest.
            let turned = [reorder(*x, [0, 3, 2, 1]), reorder(*y, [1, 0, 3, 2]), reorder(*z, [2, 1, 0, 3])];
            let (a, b, c) =
                (blend::<S, 0>(turned).split(), blend::<S, 1>(turned).split(), blend::<S, 2>(turned).split());
            (*x, *y, *z) = (a.0.combine(b.0), c.0.combine(a.1), b.1.combine(c.1));
        }
        [x, y, z, w] => {
            let (even, odd) = (x.interleave(*z), y.interleave(*w));
            ((*x, *y), (*z, *w)) = (even.0.interleave(odd.0), even.1.interleave(odd.1));
        }
        _ => unreachable!(),
    }
    vectors
}

#[inline(always)]
fn reorder<S: Simd>(vector: f32x8<S>, order: [u8; 4]) -> f32x8<S> {
    vector.swizzle_dyn_within_blocks(u8x32::from_fn(vector.simd, |byte| {
        4 * order[byte / 4 % 4] + byte as u8 % 4
    }))
}

/// In each half, lane `i` comes from component `(FIRST + i) % 3`.
#[inline(always)]
fn blend<S: Simd, const FIRST: usize>(components: [f32x8<S>; 3]) -> f32x8<S> {
    mix(0x44, components[(FIRST + 2) % 3], mix(0x22, components[(FIRST + 1) % 3], components[FIRST]))
}

/// `first` in the lanes whose bits are set in the constant `lanes`, and `second` in the others.
#[inline(always)]
fn mix<S: Simd>(lanes: u32, first: f32x8<S>, second: f32x8<S>) -> f32x8<S> {
    if cfg!(target_arch = "wasm32") {
        // The compiler turns this into a shuffle, whereas wasm's select stays three instructions.
        let mask = u32x8::from_fn(first.simd, |lane| (lanes >> lane & 1).wrapping_neg());
        return f32x8::from_bits(first.to_bits() & mask | second.to_bits() & !mask);
    }
    mask32x8::from_bitmask(first.simd, lanes.into()).select(first, second)
}

/// The first `LANES` entries, with zeros for any that are missing.
#[inline(always)]
pub(crate) fn padded<const N: usize>(entries: &[[f32; N]]) -> [[f32; N]; LANES] {
    #[cold]
    fn partial<const N: usize>(entries: &[[f32; N]]) -> [[f32; N]; LANES] {
        std::array::from_fn(|lane| entries.get(lane).copied().unwrap_or([0.0; N]))
    }
    match entries.first_chunk() {
        Some(whole) => *whole,
        None => partial(entries),
    }
}

/// Entry `i` in lane `i`: the steps of [`interleaved`], backward.
#[inline(always)]
pub(crate) fn load_triples<S: Simd>(simd: S, entries: &[[f32; 3]; LANES]) -> Vectors<S> {
    let (quads, mut rows) = (entries.as_flattened().as_chunks::<4>().0, [f32x8::splat(simd, 0.0); 3]);
    for (row, first) in rows.iter_mut().zip([0, 2, 1]) {
        *row = f32x4::load_array_ref(simd, &quads[first])
            .combine(f32x4::load_array_ref(simd, &quads[first + 3]));
    }
    Vectors(
        reorder(blend::<S, 0>(rows), [0, 3, 2, 1]),
        reorder(blend::<S, 2>(rows), [1, 0, 3, 2]),
        reorder(blend::<S, 1>(rows), [2, 1, 0, 3]),
    )
}

/// The four components of `LANES` entries, entry `i` in lane `i`.
#[inline(always)]
pub(crate) fn load_entries<S: Simd>(simd: S, entries: &[[f32; 4]; LANES]) -> [f32x8<S>; 4] {
    let mut rows = [f32x8::splat(simd, 0.0); 4];
    for (index, row) in rows.iter_mut().enumerate() {
        *row = f32x4::load_array_ref(simd, &entries[index])
            .combine(f32x4::load_array_ref(simd, &entries[index + 4]));
    }
    let [a, b, c, d] = rows;
    let (ab_low, ab_high, cd_low, cd_high) =
        (pick(a, b, [0, 1]), pick(a, b, [2, 3]), pick(c, d, [0, 1]), pick(c, d, [2, 3]));
    [
        pick(ab_low, cd_low, [0, 2]),
        pick(ab_low, cd_low, [1, 3]),
        pick(ab_high, cd_high, [0, 2]),
        pick(ab_high, cd_high, [1, 3]),
    ]
}

/// In each half, two lanes of `first` and then the same two of `second`: one instruction on most CPUs.
#[inline(always)]
fn pick<S: Simd>(first: f32x8<S>, second: f32x8<S>, [i, j]: [u8; 2]) -> f32x8<S> {
    mix(0x33, reorder(first, [i, j, i, j]), reorder(second, [i, j, i, j]))
}

/// Writes as many entries as fit at the start of `out`, entry `i` from lane `i` of each component.
#[inline(always)]
pub(crate) fn store_entries<S: Simd, const N: usize>(out: &mut [[f32; N]], components: [f32x8<S>; N]) {
    store(out.as_flattened_mut(), interleaved(components));
}

/// The vectors that hold `entry` `LANES` times over.
#[inline(always)]
pub(crate) fn repeated<S: Simd, const N: usize>(simd: S, entry: [f32; N]) -> [f32x8<S>; N] {
    let mut components = [f32x8::splat(simd, 0.0); N];
    for (component, value) in components.iter_mut().zip(entry) {
        *component = f32x8::splat(simd, value);
    }
    interleaved(components)
}

/// `out.fill(entry)` in whole vectors, which the compiler does not manage for entries of three.
#[inline(always)]
pub(crate) fn fill<S: Simd, const N: usize>(simd: S, out: &mut [[f32; N]], entry: [f32; N]) {
    let vectors = repeated(simd, entry);
    let (whole, tail) = out.as_chunks_mut::<LANES>();
    whole.iter_mut().for_each(|block| store(block.as_flattened_mut(), vectors));
    tail.fill(entry);
}

/// Sets each entry of `out` to `offset` plus the first component alone of the same entry of `source`.
#[inline(always)]
pub(crate) fn fill_from_first<S: Simd, const N: usize>(
    simd: S,
    out: &mut [[f32; N]],
    source: &[[f32; N]],
    offset: [f32; N],
) {
    let keep: [f32; N] = std::array::from_fn(|component| if component == 0 { 1.0 } else { 0.0 });
    let source = &source[..out.len()];
    if out.len() < LANES {
        for (entry, source) in out.iter_mut().zip(source) {
            *entry = std::array::from_fn(|i| source[i] * keep[i] + offset[i]);
        }
        return;
    }
    let (keep, offset) = (repeated(simd, keep), repeated(simd, offset));
    for first in blocks(out.len()) {
        let (source, mut vectors) = (source[first..first + LANES].as_flattened(), offset);
        for (index, vector) in vectors.iter_mut().enumerate() {
            *vector += f32x8::from_slice(simd, &source[index * LANES..][..LANES]) * keep[index];
        }
        store(out[first..first + LANES].as_flattened_mut(), vectors);
    }
}

/// Triangles that repeat a group of `N`, with indices that rise by `step` from one group to the next.
#[derive(Clone, Copy)]
pub(crate) struct Progression<S: Simd, const N: usize> {
    first_block: [u32x8<S>; 3],
    /// All ones where an index rises.
    rising: [u32x8<S>; 3],
    step: u32,
}

impl<S: Simd, const N: usize> Progression<S, N> {
    /// Unless `first_rises`, the first corner of each triangle stays as it is in `group`.
    #[inline(always)]
    pub(crate) fn new(simd: S, group: [[u32; 3]; N], step: u32, first_rises: bool) -> Self {
        let all = u32x8::splat(simd, u32::MAX);
        let rising = [u32x8::splat(simd, if first_rises { u32::MAX } else { 0 }), all, all];
        let rise = u32x8::from_fn(simd, |lane| (lane / N) as u32 * step);
        let (mut corners, mut masks) = ([all.bitcast::<f32x8<S>>(); 3], [all.bitcast::<f32x8<S>>(); 3]);
        for corner in 0..3 {
            corners[corner] =
                (u32x8::from_fn(simd, |lane| group[lane % N][corner]) + (rise & rising[corner])).bitcast();
            masks[corner] = rising[corner].bitcast();
        }
        let ([a, b, c], [d, e, f]) = (interleaved(corners), interleaved(masks));
        Self {
            first_block: [a.bitcast(), b.bitcast(), c.bitcast()],
            rising: [d.bitcast(), e.bitcast(), f.bitcast()],
            step,
        }
    }

    /// Fills `out`, adding `offset` to every index.
    #[inline(always)]
    pub(crate) fn fill(&self, out: &mut [[u32; 3]], offset: u32) {
        let ([a, b, c], [d, e, f]) = (self.first_block, self.rising);
        let (a, b, c) = (a + offset, b + offset, c + offset);
        let (len, rise) = (out.len(), (LANES / N) as u32 * self.step);
        let (mut block, rises) = ([a, b, c], [d & rise, e & rise, f & rise]);
        for whole in out.as_chunks_mut::<LANES>().0 {
            store(whole.as_flattened_mut(), block);
            block = [block[0] + rises[0], block[1] + rises[1], block[2] + rises[2]];
        }
        if !len.is_multiple_of(LANES) {
            let first = len.saturating_sub(LANES);
            let rise = (first / N) as u32 * self.step;
            store(out[first..].as_flattened_mut(), [a + (d & rise), b + (e & rise), c + (f & rise)]);
        }
    }
}
