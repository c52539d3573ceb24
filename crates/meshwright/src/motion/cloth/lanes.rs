//! How particles lie in memory, so that one kernel solves any mesh with plain vector loads.
//!
//! Particles are dealt into blocks of `LANES`: with `n` blocks, particle `p` is in block `p % n`, at lane
//! `p / n`. A block holds its x's, then its y's, then its z's. Constraints whose particles are the same distances
//! apart in memory form a bundle, and are solved at once. A regular mesh fills nearly every lane of its
//! bundles; an irregular one leaves lanes idle, and so runs at scalar speed.

use crate::math::simd::LANES;
use crate::math::vectors::Vectors;
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;

/// A number for each lane.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
#[repr(C, align(32))]
pub(super) struct Lanes(pub [f32; LANES]);

impl Lanes {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S) -> f32x8<S> {
        f32x8::load_array_ref(simd, &self.0)
    }
}

/// Floats in a block.
pub(super) const BLOCK: usize = 3 * LANES;

/// `value`, or `limit` if that is less, with the same bits on every CPU.
#[inline(always)]
pub(super) fn at_most<S: Simd>(value: f32x8<S>, limit: f32x8<S>) -> f32x8<S> {
    value.simd_lt(limit).select(value, limit)
}

/// A vector for each particle, with a spare block at each end for bundles that reach past their blocks.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct Field(Vec<f32>);

impl Field {
    #[inline(always)]
    pub(super) fn load<S: Simd>(&self, simd: S, at: usize) -> Vectors<S> {
        let (x, rest) = self.0[at..at + BLOCK].split_at(LANES);
        let (y, z) = rest.split_at(LANES);
        Vectors(f32x8::from_slice(simd, x), f32x8::from_slice(simd, y), f32x8::from_slice(simd, z))
    }

    #[inline(always)]
    pub(super) fn store<S: Simd>(&mut self, at: usize, Vectors(x, y, z): Vectors<S>) {
        crate::math::simd::store(&mut self.0[at..at + BLOCK], [x, y, z]);
    }

    #[inline(always)]
    pub(super) fn add<S: Simd>(&mut self, at: usize, change: Vectors<S>) {
        self.store(at, self.load(change.0.simd, at) + change);
    }

    /// The vector of the particle at `slot`.
    #[inline(always)]
    pub(super) fn get(&self, slot: u32) -> Vec3 {
        let values = &self.0[slot as usize..][..=2 * LANES];
        Vec3::new(values[0], values[LANES], values[2 * LANES])
    }

    pub(super) fn values(&self) -> &[f32] {
        &self.0
    }

    pub(super) fn values_mut(&mut self) -> &mut [f32] {
        &mut self.0
    }
}

/// Up to `LANES` constraints on `N` particles each. Idle lanes hold zeros.
#[derive(Clone, Debug)]
pub(super) struct Bundle<const N: usize, const VALUES: usize> {
    pub values: [Lanes; VALUES],
    /// Where to load each corner from.
    pub at: [u32; N],
}

/// Where each particle lies.
#[derive(Clone, Copy, Debug)]
pub(super) struct Layout {
    particles: u32,
    blocks: u32,
}

impl Layout {
    /// Of a few counts of blocks, takes the one that puts the fewest linked particles in one block.
    pub(super) fn new(particles: usize, links: &[[u32; 2]]) -> Self {
        let fewest = particles.div_ceil(LANES) as u32;
        let clashes = |&blocks: &u32| links.iter().filter(|[a, b]| 2 * (b - a) % blocks == 0).count();
        Self {
            particles: particles as u32,
            blocks: (fewest..fewest + 4).min_by_key(clashes).unwrap_or(fewest),
        }
    }

    pub(super) fn particle_count(self) -> usize {
        self.particles as usize
    }

    /// Where the particle's x lies in a [`Field`].
    pub(super) fn slot(self, particle: u32) -> u32 {
        (particle % self.blocks + 1) * BLOCK as u32 + particle / self.blocks
    }

    /// Where each block starts in a [`Field`].
    #[inline(always)]
    pub(super) fn starts(self) -> impl Iterator<Item = usize> {
        (1..self.blocks as usize + 1).map(|block| block * BLOCK)
    }

    pub(super) fn field(self, vector: impl Fn(usize) -> Vec3) -> Field {
        let mut values = vec![0.0; (self.blocks as usize + 2) * BLOCK];
        for particle in 0..self.particles {
            let slots = values[self.slot(particle) as usize..].iter_mut().step_by(LANES);
            slots.zip(vector(particle as usize).to_array()).for_each(|(slot, value)| *slot = value);
        }
        Field(values)
    }

    /// A number for each particle, in the order of [`starts`](Self::starts).
    pub(super) fn numbers(self, number: impl Fn(usize) -> f32) -> Vec<Lanes> {
        let mut blocks = vec![Lanes::default(); self.blocks as usize];
        for particle in 0..self.particles {
            blocks[(particle % self.blocks) as usize].0[(particle / self.blocks) as usize] =
                number(particle as usize);
        }
        blocks
    }

    /// Bundles distinct constraints, in an order in which neighbours share no block and so overlap in the CPU.
    pub(super) fn bundle<const N: usize, const VALUES: usize>(
        self,
        constraints: impl Iterator<Item = ([u32; N], [f32; VALUES])>,
    ) -> Vec<Bundle<N, VALUES>> {
        let place = |(particles, values): ([u32; N], _)| {
            let (lane, blocks) =
                (particles[0] / self.blocks, particles.map(|particle| particle % self.blocks));
            // Within one block, two lanes could move the same particle, so such a constraint goes alone.
            let alone = (1..N).any(|corner| blocks[..corner].contains(&blocks[corner])).then_some(lane);
            ((particles.map(|particle| self.slot(particle) - lane), alone), lane as usize, values)
        };
        let mut placed: Vec<(_, _, [f32; VALUES])> = constraints.map(place).collect();
        placed.sort_unstable_by_key(|&(key, lane, _)| (key, lane));

        let mut colors_used = vec![0u64; self.blocks as usize + 2];
        let mut bundles = Vec::new();
        for members in placed.chunk_by(|a, b| a.0 == b.0) {
            let ((at, _), first_lane, _) = members[0];
            let mut bundle = Bundle { values: [Lanes::default(); VALUES], at };
            for &(_, lane, values) in members {
                bundle.values.iter_mut().zip(values).for_each(|(lanes, value)| lanes.0[lane] = value);
            }
            let blocks = at.map(|at| (at as usize + first_lane) / BLOCK);
            let color =
                blocks.iter().fold(0, |used, &block| used | colors_used[block]).trailing_ones().min(63);
            blocks.iter().for_each(|&block| colors_used[block] |= 1 << color);
            bundles.push((color, bundle));
        }
        bundles.sort_by_key(|&(color, _)| color);
        bundles.into_iter().map(|(_, bundle)| bundle).collect()
    }
}
