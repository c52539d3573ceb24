//! Round targets against a shape and its height band, eight at a time. One target takes the same path.

use super::area::Area;
use super::frame::Frame;
use crate::math::simd::{self, LANES, vectorized};
use crate::math::trig;
use crate::region::{Discs, Region, length_squared};
use crate::{Bounds, Plane};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, i32x8, mask32x8};
use glam::{DVec2, Vec2};

/// A round body to test.
#[derive(Clone, Copy, Debug, Default, PartialEq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C)]
pub struct Target {
    /// Its centre, in world space.
    pub position: [f32; 3],
    /// Its radius, in metres.
    pub radius: f32,
}

/// The verdicts that each bit mask stands for.
static VERDICTS: [[bool; LANES]; 1 << LANES] = {
    let mut table = [[false; LANES]; 1 << LANES];
    let mut bit = 0;
    while bit < LANES << LANES {
        table[bit / LANES][bit % LANES] = (bit / LANES) >> (bit % LANES) & 1 == 1;
        bit += 1;
    }
    table
};

#[derive(Clone, Copy, Debug, Default)]
pub(super) struct HitTest {
    plane: Plane,
    origin: Vec2,
    /// The axes on the map that the kernel works in.
    axes: [Vec2; 2],
    /// The world heights that a centre may have, if they are limited.
    heights: Option<[f32; 2]>,
    slack: f32,
    kernel: Kernel,
}

#[derive(Clone, Copy, Debug, Default)]
enum Kernel {
    #[default]
    Nothing,
    Arc(Arc),
    /// Every edge of the region, for targets that touch this box.
    Edges(Bounds<2>),
}

/// The closed form for discs, rings, sectors and arcs, which open evenly about +y here.
#[derive(Clone, Copy, Debug)]
struct Arc {
    inner: f32,
    outer: f32,
    /// The direction of the side on the right: straight back for a whole turn.
    side: Vec2,
}

impl HitTest {
    pub fn new(frame: &Frame, area: &Area, heights: [f64; 2]) -> Self {
        let mut turn = DVec2::X;
        let kernel = match (area.bounds, area.band) {
            (None, _) => Kernel::Nothing,
            (_, Some(band)) if band.copies == 1 && band.outer.x == band.outer.y => {
                let side = trig::direction(1.0 - 0.5 * band.sweep).as_vec2();
                turn = trig::direction(band.start + 0.5 * band.sweep - 1.0);
                Kernel::Arc(Arc { inner: band.inner, outer: band.outer.x, side })
            }
            (Some(bounds), _) => Kernel::Edges(bounds),
        };
        Self {
            plane: frame.plane,
            origin: frame.origin.as_vec2(),
            axes: [turn, turn.perp()].map(|axis| frame.unmoved().local_to_map(axis).as_vec2()),
            heights: heights
                .iter()
                .any(|limit| limit.is_finite())
                .then(|| heights.map(|limit| (frame.height + limit) as f32)),
            slack: area.slack() as f32,
            kernel,
        }
    }

    pub fn run(&self, region: &Region, targets: &[Target], verdicts: &mut [bool]) {
        match self.kernel {
            Kernel::Nothing => verdicts.fill(false),
            Kernel::Arc(arc) if arc.inner == 0.0 && self.plane == Plane::Xz && self.heights.is_none() => {
                // Cones and discs on the ground are most of the work, and constants shorten their loop.
                vectorized!(simd => {
                    let plain = Self { plane: Plane::Xz, heights: None, ..*self };
                    plain.run_arc::<_, false>(simd, arc, targets, verdicts);
                });
            }
            Kernel::Arc(arc) => vectorized!(simd => self.run_arc::<_, true>(simd, arc, targets, verdicts)),
            Kernel::Edges(bounds) if targets.len() <= 8 * LANES => {
                vectorized!(simd => self.run_edges::<_, 1, 1>(simd, region, bounds, targets, verdicts));
            }
            Kernel::Edges(bounds) => {
                vectorized!(simd => self.run_edges::<_, 16, 8>(simd, region, bounds, targets, verdicts))
            }
        }
    }

    /// The x, y and reach of each target in the kernel's frame, and whether it is in the height band.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, targets: &[Target; LANES]) -> ([f32x8<S>; 3], mask32x8<S>) {
        let [x, y, z, radius] = simd::load_entries(simd, bytemuck::cast_ref(targets));
        let (map_y, height) = if self.plane == Plane::Xz { (z, y) } else { (y, z) };
        let (map_x, map_y, [right, forward]) = (x - self.origin.x, map_y - self.origin.y, self.axes);
        // As integers, negative floats are negative too.
        let reach = radius.bitcast::<i32x8<S>>().max(0).bitcast::<f32x8<S>>() + self.slack;
        let in_band = match self.heights {
            Some([low, high]) => height.simd_ge(low) & height.simd_le(high),
            None => mask32x8::splat(simd, true),
        };
        ([map_x * right.x + map_y * right.y, map_x * forward.x + map_y * forward.y, reach], in_band)
    }

    #[inline(always)]
    fn run_arc<S: Simd, const HOLLOW: bool>(
        self,
        simd: S,
        arc: Arc,
        targets: &[Target],
        verdicts: &mut [bool],
    ) {
        // Two short loops keep more of the CPU busy than one long chain of steps.
        const BATCH: usize = 4;
        let ((batches, tail), (outputs, output_tail)) =
            (targets.as_chunks::<{ BATCH * LANES }>(), verdicts.as_chunks_mut::<{ BATCH * LANES }>());
        for (batch, outputs) in batches.iter().zip(outputs) {
            let mut loaded = [([f32x8::splat(simd, 0.0); 3], mask32x8::splat(simd, false)); BATCH];
            for (discs, block) in loaded.iter_mut().zip(batch.as_chunks().0) {
                *discs = self.load(simd, block);
            }
            for (discs, output) in loaded.iter().zip(outputs.as_chunks_mut().0) {
                *output = spread(arc.overlaps::<S, HOLLOW>(*discs));
            }
        }
        for (block, output) in tail.chunks(LANES).zip(output_tail.chunks_mut(LANES)) {
            output.copy_from_slice(
                &spread(arc.overlaps::<S, HOLLOW>(self.load(simd, &padded(block))))[..block.len()],
            );
        }
    }

    /// Targets that touch the box queue up by `ROWS` of it, so that a full queue skips the edges of other rows.
    #[inline(always)]
    fn run_edges<S: Simd, const ROWS: usize, const BLOCKS: usize>(
        &self,
        simd: S,
        region: &Region,
        Bounds { min, max }: Bounds<2>,
        targets: &[Target],
        verdicts: &mut [bool],
    ) {
        let mut queues =
            [Queue { columns: [[[0.0; LANES]; BLOCKS]; 3], sources: [[0; LANES]; BLOCKS], len: 0 }; ROWS];
        let rows_per_metre = ROWS as f32 / (max[1] - min[1]);
        verdicts.fill(false);
        for (first, block) in (0..).step_by(LANES).zip(targets.chunks(LANES)) {
            let ([x, y, reach], in_band) =
                self.load(simd, &block.try_into().unwrap_or_else(|_| padded(block)));
            let across = (x + reach).simd_ge(min[0]) & (x - reach).simd_le(max[0]) & in_band;
            let mut lanes = (across & (y + reach).simd_ge(min[1]) & (y - reach).simd_le(max[1])).to_bitmask();
            let rows: i32x8<S> = ((y - min[1]) * rows_per_metre).max(0.0).min((ROWS - 1) as f32).to_int();
            let (columns, rows) = ([x.to_array(), y.to_array(), reach.to_array()], rows.to_array());
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize % LANES;
                let queue = &mut queues[rows[lane] as usize % ROWS];
                let at = queue.len % (BLOCKS * LANES);
                for (column, values) in queue.columns.iter_mut().zip(&columns) {
                    column.as_flattened_mut()[at] = values[lane];
                }
                queue.sources.as_flattened_mut()[at] = first + lane;
                (queue.len, lanes) = (at + 1, lanes & (lanes - 1));
                if queue.len == BLOCKS * LANES {
                    queue.decide(simd, region, self.slack, verdicts);
                }
            }
        }
        queues
            .iter_mut()
            .filter(|queue| queue.len > 0)
            .for_each(|queue| queue.decide(simd, region, self.slack, verdicts));
    }
}

/// Targets waiting for the edges' loop, which is worth running only on full vectors.
#[derive(Clone, Copy)]
struct Queue<const BLOCKS: usize> {
    /// Their x, y and reach.
    columns: [[[f32; LANES]; BLOCKS]; 3],
    /// Where each verdict goes.
    sources: [[usize; LANES]; BLOCKS],
    len: usize,
}

impl<const BLOCKS: usize> Queue<BLOCKS> {
    fn decide<S: Simd>(&mut self, simd: S, region: &Region, slack: f32, verdicts: &mut [bool]) {
        simd.vectorize(
            #[inline(always)]
            || {
                let (len, zero) = (std::mem::take(&mut self.len), f32x8::splat(simd, 0.0));
                for column in &mut self.columns {
                    let (used, spare) = column.as_flattened_mut().split_at_mut(len);
                    spare.fill(used[0]);
                }
                let mut discs = [Discs::new(zero, zero, zero); BLOCKS];
                let discs = &mut discs[..len.div_ceil(LANES)];
                for (block, discs) in discs.iter_mut().enumerate() {
                    let column = |column: usize| f32x8::load_array(simd, self.columns[column][block]);
                    *discs = Discs::new(column(0), column(1), column(2));
                }
                region.measure(discs, slack);
                for (discs, sources) in discs.iter().zip(self.sources.as_flattened()[..len].chunks(LANES)) {
                    sources
                        .iter()
                        .zip(spread(discs.overlap()))
                        .for_each(|(&source, hit)| verdicts[source] = hit);
                }
            },
        );
    }
}

#[inline(always)]
fn spread<S: Simd>(mask: mask32x8<S>) -> [bool; LANES] {
    VERDICTS[usize::from(mask.to_bitmask() as u8)]
}

/// Fills a short block up with targets that are never hit.
#[inline(always)]
fn padded(targets: &[Target]) -> [Target; LANES] {
    let mut block = [Target { position: [f32::NAN; 3], radius: 0.0 }; LANES];
    block[..targets.len()].copy_from_slice(targets);
    block
}

impl Arc {
    /// Within the opening the nearest part is straight in or out, and beyond it the nearest part is on a side.
    /// Only comparisons read the minimum and maximum, and a NaN still reaches those, so the CPU's own are safe.
    #[inline(always)]
    fn overlaps<S: Simd, const HOLLOW: bool>(
        &self,
        ([x, y, reach], in_band): ([f32x8<S>; 3], mask32x8<S>),
    ) -> mask32x8<S> {
        let (x, side) = (x.abs(), self.side);
        let (along, beyond) = (x * side.x + y * side.y, x * side.y - y * side.x);
        let (squared, farthest, nearest) =
            (length_squared(along, beyond), reach + self.outer, (reach - self.inner).min(0.0));
        let in_reach = squared.simd_le(farthest * farthest) & in_band;
        let in_reach = if HOLLOW { in_reach & squared.simd_ge(nearest * nearest) } else { in_reach };
        let to_side = length_squared(along - along.max(self.inner).min(self.outer), beyond);
        in_reach & (beyond.simd_le(0.0) | to_side.simd_le(reach * reach))
    }
}
