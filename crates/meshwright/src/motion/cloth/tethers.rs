//! Limits on how far a particle may be from the pins, which keep cloth from stretching however few the
//! substeps (Kim, Chentanez and Müller, "Long Range Attachments", 2012).
//!
//! Every particle is tied to its nearest pin. On a flat sheet it is also held within its rest distance of every
//! other pin. |now − pin|² − |rest − pin|² is linear in the pin, so it is enough to limit that at the corners
//! of the pins' convex hull, which for a pinned edge are its two ends.

use super::lanes::{Field, Lanes, Layout, at_most};
use super::weave::{Weave, neighbours};
use crate::limits::{self, MAX_CLOTH_TETHERS};
use crate::math::vectors::Vectors;
use crate::math::{max, min};
use crate::{Bounds, Error, Result};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::Vec3;
use std::cmp::Reverse;
use std::collections::BinaryHeap;

/// How much the squared distance to a pin may grow, as a share of that to the nearest pin: in a substep, and
/// at the end of a step. √1.035 is 1.0173.
const SLACK: f32 = 0.025;
const FINAL_SLACK: f32 = 0.035;

#[derive(Debug)]
pub(super) struct Tethers {
    nearest_pin: Field,
    /// The square of the length of the tether to it.
    squared_lengths: Vec<Lanes>,
    /// The corners of the pins' hull. A curved mesh has none, since it must be free to unfold.
    corners: Vec<Vec3>,
    /// A point for each particle that is well within all its limits.
    safe_points: Field,
    /// All that the particles can reach.
    pub bounds: Bounds,
}

impl Tethers {
    pub(super) fn new(weave: &Weave, pinned: &[bool], layout: Layout) -> Result<Self> {
        let Weave { points, runs, .. } = weave;
        let mut nearest = nearest_along_threads(weave, pinned)?;
        let mut corners = Vec::new();
        if is_flat(weave) {
            let chosen = |chosen: &[bool]| -> Vec<Vec3> {
                points.iter().zip(chosen).filter_map(|(&point, &chosen)| chosen.then_some(point)).collect()
            };
            let (pins, mut is_corner) = (chosen(pinned), pinned.to_vec());
            limits::check("tethers", pins.len() as u64 * points.len() as u64, MAX_CLOTH_TETHERS)?;
            // A particle with no threads stays its own pin.
            for (nearest, point) in nearest.iter_mut().zip(points).filter(|(nearest, _)| nearest.0 > 0.0) {
                let all = pins.iter().map(|&pin| (pin.distance_squared(*point), pin));
                let (squared, pin) = all.min_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or_default();
                *nearest = (squared.sqrt(), pin);
            }
            for &[middle, first, second] in
                runs.iter().filter(|run| run.iter().all(|&at| pinned[at as usize]))
            {
                let shortest = min(weave.length([middle, first]), weave.length([middle, second]));
                is_corner[middle as usize] &= weave.bow([middle, first, second]).1 > 1e-4 * shortest;
            }
            corners = chosen(&is_corner);
        }
        // A flag's limits near its pole are thin lenses, in whose rims the rest positions lie.
        let safe_point = |particle: usize| match corners[..] {
            [start, end] if !pinned[particle] => {
                let share = (points[particle] - start).dot(end - start) / start.distance_squared(end);
                start + (end - start) * min(max(share, 0.0), 1.0)
            }
            _ => points[particle],
        };
        let reach = |bounds: Bounds, &(length, pin): &(f32, Vec3)| {
            bounds.including(pin - 1.02 * length).including(pin + 1.02 * length)
        };
        Ok(Self {
            bounds: nearest.iter().fold(Bounds::EMPTY, reach),
            nearest_pin: layout.field(|particle| nearest[particle].1),
            squared_lengths: layout.numbers(|particle| nearest[particle].0 * nearest[particle].0),
            safe_points: layout.field(safe_point),
            corners,
        })
    }

    /// Pulls the particles that are too far from a pin straight toward it.
    #[inline(always)]
    pub(super) fn pull<S: Simd>(
        &self,
        simd: S,
        layout: Layout,
        rest: &Field,
        free: &[Lanes],
        positions: &mut Field,
    ) {
        for (at, (squared_length, free)) in layout.starts().zip(self.squared_lengths.iter().zip(free)) {
            let away = positions.load(simd, at) - self.nearest_pin.load(simd, at);
            positions.add(at, away * (shrinkage(away, squared_length.load(simd)) * free.load(simd)));
        }
        for &corner in &self.corners {
            let corner = Vectors::splat(simd, corner);
            for (at, (squared_length, free)) in layout.starts().zip(self.squared_lengths.iter().zip(free)) {
                let limit =
                    (rest.load(simd, at) - corner).length_squared() + squared_length.load(simd) * SLACK;
                let away = positions.load(simd, at) - corner;
                positions.add(at, away * (shrinkage(away, limit) * free.load(simd)));
            }
        }
    }

    /// A block's positions within all their limits at once, which pulling in turn only approaches. Each moves
    /// toward its safe point as far as it must.
    #[inline(always)]
    pub(super) fn enforce<S: Simd>(
        &self,
        at: usize,
        block: usize,
        rest: Vectors<S>,
        position: Vectors<S>,
    ) -> Vectors<S> {
        let simd = rest.0.simd;
        if self.corners.is_empty() {
            let away = position - self.nearest_pin.load(simd, at);
            return position + away * shrinkage(away, self.squared_lengths[block].load(simd));
        }
        let safe = self.safe_points.load(simd, at);
        let (way, to_rest, slack) =
            (position - safe, rest - safe, self.squared_lengths[block].load(simd) * FINAL_SLACK);
        let (squared, mut share) = (way.length_squared(), f32x8::splat(simd, 1.0));
        for &corner in &self.corners {
            let from_corner = safe - Vectors::splat(simd, corner);
            let room = (to_rest.dot(to_rest + from_corner * 2.0) + slack).abs();
            // The positive root of squared t² + 2 outward t = room, in the form that does not cancel.
            let outward = way.dot(from_corner);
            let sum = (outward * outward + squared * room).sqrt() + outward.abs() + 1e-30;
            share = at_most(outward.simd_gt(0.0).select(room / sum, sum / squared), share);
        }
        (safe + way * share).if_else(share.simd_lt(1.0), position)
    }
}

/// The share of `away`, zero or negative, to add so that its squared length is at most `limit`.
#[inline(always)]
fn shrinkage<S: Simd>(away: Vectors<S>, limit: f32x8<S>) -> f32x8<S> {
    let squared = away.length_squared();
    (at_most(limit, squared) / squared).sqrt() - 1.0
}

fn is_flat(Weave { points, triangles, .. }: &Weave) -> bool {
    let normals = triangles.iter().map(|corners| {
        let [a, b, c] = corners.map(|corner| points[corner as usize].as_dvec3());
        ((b - a).cross(c - a), a)
    });
    let largest = normals.max_by(|a, b| a.0.length_squared().total_cmp(&b.0.length_squared()));
    let (normal, origin) = largest.unwrap_or_default();
    let normal = normal.normalize_or_zero();
    points.iter().all(|point| normal.dot(point.as_dvec3() - origin).abs() < 1e-4)
}

/// For each particle, the length of the shortest path to a pin, and where that is, by Dijkstra's method.
fn nearest_along_threads(weave: &Weave, pinned: &[bool]) -> Result<Vec<(f32, Vec3)>> {
    let around = neighbours(pinned.len(), weave.threads.iter().chain(&weave.diagonals));
    let mut nearest = vec![None; pinned.len()];
    // Lengths are never negative, so their bits sort as they do.
    let pins = (0..pinned.len() as u32).filter(|&particle| pinned[particle as usize]);
    let mut frontier: BinaryHeap<_> = pins.map(|pin| Reverse((0, pin, pin))).collect();
    while let Some(Reverse((bits, particle, pin))) = frontier.pop() {
        if nearest[particle as usize].is_none() {
            let length = f32::from_bits(bits);
            nearest[particle as usize] = Some((length, weave.points[pin as usize]));
            let onward = around[particle as usize].iter().filter(|&&next| nearest[next as usize].is_none());
            frontier.extend(
                onward.map(|&next| Reverse(((length + weave.length([particle, next])).to_bits(), next, pin))),
            );
        }
    }
    let resolve = |particle: usize| match nearest[particle] {
        None if !around[particle].is_empty() => {
            let vertex = weave.particle_of.iter().take_while(|&&other| other as usize != particle).count();
            Err(Error::parameter(
                "pins",
                format!("must hold every piece, but none holds that of vertex {vertex}"),
            ))
        }
        found => Ok(found.unwrap_or((0.0, weave.points[particle]))),
    };
    (0..pinned.len()).map(resolve).collect()
}
