//! Round targets against a shape and its height band, eight at a time. One target takes the same path.

use super::area::Area;
use super::frame::Frame;
use crate::math::simd::{self, LANES, vectorized};
use crate::math::trig;
use crate::region::{Discs, Region, length_squared};
use crate::{Bounds, Plane};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, mask32x8};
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

/// Targets that pass the box test are gathered from this many, so that the edges' loop runs on full vectors.
const GROUP: usize = 32 * LANES;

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
    /// The world heights that a centre may have.
    heights: [f32; 2],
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
    center: Vec2,
    inner: f32,
    outer: f32,
    /// The direction of the side on the right; zero for a whole turn.
    side: Vec2,
}

impl HitTest {
    pub fn new(frame: &Frame, area: &Area, heights: [f64; 2]) -> Self {
        let mut turn = DVec2::X;
        let kernel = match (area.bounds, area.band) {
            (None, _) => Kernel::Nothing,
            (_, Some((band, center))) if band.copies == 1 && band.outer.x == band.outer.y => {
                let side = trig::direction(1.0 - 0.5 * band.sweep).as_vec2();
                turn = trig::direction(band.start + 0.5 * band.sweep - 1.0);
                let center = DVec2::new(turn.x, -turn.y).rotate(center.into()).as_vec2();
                let side = if band.is_whole() { Vec2::ZERO } else { side };
                Kernel::Arc(Arc { center, inner: band.inner, outer: band.outer.x, side })
            }
            (Some(bounds), _) => Kernel::Edges(bounds),
        };
        Self {
            plane: frame.plane,
            origin: frame.origin.as_vec2(),
            axes: [turn, turn.perp()].map(|axis| frame.unmoved().local_to_map(axis).as_vec2()),
            heights: heights.map(|height| ((frame.height + height) as f32).clamp(f32::MIN, f32::MAX)),
            slack: area.slack() as f32,
            kernel,
        }
    }

    pub fn run(&self, region: &Region, targets: &[Target], verdicts: &mut [bool]) {
        match self.kernel {
            Kernel::Nothing => verdicts.fill(false),
            Kernel::Arc(arc) => vectorized!(simd => self.run_arc(simd, arc, targets, verdicts)),
            Kernel::Edges(bounds) if targets.len() <= LANES => {
                vectorized!(simd => self.run_edges::<_, 1>(simd, region, bounds, targets, verdicts));
            }
            Kernel::Edges(bounds) => vectorized!(simd => {
                for (targets, verdicts) in targets.chunks(GROUP).zip(verdicts.chunks_mut(GROUP)) {
                    self.run_edges::<_, { GROUP / LANES }>(simd, region, bounds, targets, verdicts);
                }
            }),
        }
    }

    /// The x, y and reach of each target in the kernel's frame, and whether it is in the height band.
    #[inline(always)]
    fn load<S: Simd>(&self, simd: S, targets: &[Target; LANES]) -> ([f32x8<S>; 3], mask32x8<S>) {
        let [x, y, z, radius] = simd::load_entries(simd, bytemuck::cast_ref(targets));
        let (map_y, height) = if self.plane == Plane::Xz { (z, y) } else { (y, z) };
        let (map_x, map_y, [right, forward]) = (x - self.origin.x, map_y - self.origin.y, self.axes);
        let reach = radius.simd_gt(0.0).select(radius, f32x8::splat(simd, 0.0)) + self.slack;
        let in_band = height.simd_ge(self.heights[0]) & height.simd_le(self.heights[1]);
        ([map_x * right.x + map_y * right.y, map_x * forward.x + map_y * forward.y, reach], in_band)
    }

    #[inline(always)]
    fn run_arc<S: Simd>(self, simd: S, arc: Arc, targets: &[Target], verdicts: &mut [bool]) {
        let ((blocks, tail), (outputs, output_tail)) = (targets.as_chunks(), verdicts.as_chunks_mut());
        for (block, output) in blocks.iter().zip(outputs) {
            let (discs, in_band) = self.load(simd, block);
            *output = VERDICTS[usize::from((arc.overlaps(discs) & in_band).to_bitmask() as u8)];
        }
        if !tail.is_empty() {
            let (discs, in_band) = self.load(simd, &padded(tail));
            output_tail.copy_from_slice(
                &VERDICTS[usize::from((arc.overlaps(discs) & in_band).to_bitmask() as u8)][..tail.len()],
            );
        }
    }

    /// For at most `BLOCKS` blocks of targets.
    #[inline(always)]
    fn run_edges<S: Simd, const BLOCKS: usize>(
        &self,
        simd: S,
        region: &Region,
        Bounds { min, max }: Bounds<2>,
        targets: &[Target],
        verdicts: &mut [bool],
    ) {
        let (mut gathered, mut sources, mut count) = ([[[0.0; LANES]; BLOCKS]; 3], [[0; LANES]; BLOCKS], 0);
        for (first, block) in (0..).step_by(LANES).zip(targets.chunks(LANES)) {
            let ([x, y, reach], in_band) =
                self.load(simd, &block.try_into().unwrap_or_else(|_| padded(block)));
            let in_box = (x + reach).simd_ge(min[0]) & (x - reach).simd_le(max[0]);
            let mut lanes =
                (in_box & (y + reach).simd_ge(min[1]) & (y - reach).simd_le(max[1]) & in_band).to_bitmask();
            while lanes != 0 {
                let lane = lanes.trailing_zeros() as usize;
                for (column, values) in gathered.iter_mut().zip([x, y, reach]) {
                    column.as_flattened_mut()[count] = values[lane];
                }
                sources.as_flattened_mut()[count] = first + lane;
                (count, lanes) = (count + 1, lanes & (lanes - 1));
            }
        }
        verdicts.fill(false);
        if count == 0 {
            return;
        }
        let zero = f32x8::splat(simd, 0.0);
        let mut discs = [Discs::new(zero, zero, zero); BLOCKS];
        let discs = &mut discs[..count.div_ceil(LANES)];
        for (block, discs) in discs.iter_mut().enumerate() {
            let column = |column: usize| f32x8::load_array(simd, gathered[column][block]);
            *discs = Discs::new(column(0), column(1), column(2));
        }
        region.measure(discs);
        for (discs, sources) in discs.iter().zip(sources.as_flattened()[..count].chunks(LANES)) {
            let overlaps = VERDICTS[usize::from(discs.overlap().to_bitmask() as u8)];
            sources.iter().zip(overlaps).for_each(|(&source, overlaps)| verdicts[source] = overlaps);
        }
    }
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
    fn overlaps<S: Simd>(&self, [x, y, reach]: [f32x8<S>; 3]) -> mask32x8<S> {
        let (x, y, side) = ((x - self.center.x).abs(), y - self.center.y, self.side);
        let (along, beyond) = (x * side.x + y * side.y, x * side.y - y * side.x);
        let radial = length_squared(x, y).sqrt();
        let in_reach = (radial - self.outer).simd_le(reach) & (radial + reach).simd_ge(self.inner);
        let to_side = length_squared(along - along.max(self.inner).min(self.outer), beyond);
        in_reach & (beyond.simd_le(0.0) | to_side.simd_le(reach * reach))
    }
}
