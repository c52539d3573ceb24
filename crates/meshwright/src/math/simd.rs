//! Run-time choice of instruction set.
//!
//! A kernel is branch-free code over independent elements, compiled once per instruction set. IEEE 754 fixes
//! the result of each operation and Rust never fuses or reorders them, so every copy gives the same bits.

use fearless_simd::{Level, dispatch};

/// Runs `kernel` compiled for the widest vectors that this CPU has. The closure, and all that it calls,
/// must be `#[inline(always)]`, or it is compiled for the baseline alone.
#[inline(always)]
pub(crate) fn vectorized<R>(kernel: impl FnOnce() -> R) -> R {
    dispatch!(Level::new(), _simd => kernel())
}

/// Elements that a kernel handles at a time. A fixed-size loop unrolls into whole vectors.
pub(crate) const LANES: usize = 8;

/// `array::from_fn`, but sure to be inlined.
#[inline(always)]
pub(crate) fn lanes<T: Copy, const N: usize>(element: impl Fn(usize) -> T) -> [T; N] {
    let mut block = [element(0); N];
    for (lane, slot) in block.iter_mut().enumerate() {
        *slot = element(lane);
    }
    block
}

/// Writes as much of `block` as fits at the start of `out`, so that tails go through the same kernel.
#[inline(always)]
pub(crate) fn store<T: Copy, const N: usize>(out: &mut [T], block: [T; N]) {
    match out.first_chunk_mut() {
        Some(whole) => *whole = block,
        None => out.copy_from_slice(&block[..out.len()]),
    }
}

/// Fills `out` with `first`, then `first + step`, and so on. `N` must divide 24.
#[inline(always)]
pub(crate) fn fill_progression<const N: usize>(out: &mut [u32], first: [u32; N], step: [u32; N]) {
    const BLOCK: usize = 3 * LANES;
    let mut block: [u32; BLOCK] = lanes(|i| first[i % N] + (i / N) as u32 * step[i % N]);
    let stride: [u32; BLOCK] = lanes(|i| (BLOCK / N) as u32 * step[i % N]);
    for chunk in out.chunks_mut(BLOCK) {
        store(chunk, block);
        block = lanes(|i| block[i] + stride[i]);
    }
}

/// `out.fill(value)` in whole vectors, which the compiler does not manage for three-element values.
#[inline(always)]
pub(crate) fn fill<const N: usize>(out: &mut [[f32; N]], value: [f32; N]) {
    for chunk in out.chunks_mut(LANES) {
        store(chunk, [value; LANES]);
    }
}
