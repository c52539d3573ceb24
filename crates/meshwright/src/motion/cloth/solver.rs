//! One fixed step: XPBD with one iteration in each of many substeps (Macklin et al., "Small Steps in Physics
//! Simulation", 2019). Velocities are held as the distance that a particle moved in the last substep.

use super::air::Air;
use super::anchor::Frame;
use super::collider::{Collider, Solid};
use super::lanes::{Bundle, Field, at_most};
use super::template::Shared;
use crate::math::simd::vectorized;
use crate::math::vectors::Vectors;
use crate::math::{max, min};
use fearless_simd::f32x8;
use fearless_simd::prelude::*;
use glam::{DVec3, Mat3, Vec3};

/// Kilograms in a cubic metre.
const AIR_DENSITY: f32 = 1.2;
/// The drag of air that slides along the cloth, as a share of that of air that meets it head on.
const SKIN_FRICTION: f32 = 0.035;

impl Shared {
    /// Seconds in a step.
    pub(super) fn step(&self) -> f64 {
        1.0 / f64::from(self.cloth.step_rate)
    }

    /// Seconds in a substep.
    pub(super) fn substep(&self) -> f64 {
        self.step() / f64::from(self.substeps)
    }
}

/// All that changes.
#[derive(Clone, Debug, PartialEq)]
pub(super) struct State {
    pub frame: Frame,
    pub positions: Field,
    pub normals: Field,
    /// The positions a substep ago.
    previous: Field,
    flow: Field,
    air: Air,
}

impl State {
    pub(super) fn at_rest(shared: &Shared, frame: Frame, seed: u64) -> Self {
        let (air, mut normals) = (Air::new(seed), shared.rest.clone());
        vectorized!(simd => shared.surface.normals(simd, &shared.rest, &mut normals));
        // A perfectly flat sheet would never buckle, so it starts with the faintest of ripples in its velocity.
        let nudge = 0.15 * (shared.size / shared.unit).sqrt() * shared.substep() as f32;
        let previous = shared.layout.field(|particle| {
            let slot = shared.layout.slot(particle as u32);
            let point = shared.rest.get(slot);
            point
                + normals.get(slot) * (min(nudge, 0.01 * shared.cell) * air.corrugation(point / shared.size))
        });
        Self { frame, positions: shared.rest.clone(), flow: normals.clone(), normals, previous, air }
    }

    /// Runs one step, in which the anchor goes to `target`.
    pub(super) fn step(&mut self, shared: &Shared, target: Frame, wind: DVec3, colliders: &[Collider]) {
        let start = self.frame;
        let travel = target.travel_since(&start) / shared.step();
        vectorized!(simd => self.air.blow(simd, (shared, &target), (wind, travel), &self.positions, &mut self.flow));
        for substep in 1..=shared.substeps {
            let frame = start.toward(target, f64::from(substep) / f64::from(shared.substeps));
            if frame != self.frame {
                vectorized!(simd => self.stay_behind(simd, shared, frame.change_since(&self.frame)));
                self.frame = frame;
            }
            vectorized!(simd => self.fly(simd, shared));
            vectorized!(simd => relax(simd, shared, &mut self.positions));
            vectorized!(simd => shared.tethers.pull(simd, shared.layout, &shared.rest, &shared.free, &mut self.positions));
            for collider in colliders {
                let solid = collider.seen_from(&frame, shared.cloth.thickness);
                vectorized!(simd => self.collide(simd, shared, solid));
            }
            if substep == shared.substeps {
                vectorized!(simd => self.enforce_tethers(simd, shared));
            }
            vectorized!(simd => shared.surface.normals(simd, &self.positions, &mut self.normals));
        }
    }

    /// Leaves the free particles where they are in the world while the anchor's space moves.
    #[inline(always)]
    fn stay_behind<S: Simd>(&mut self, simd: S, shared: &Shared, (turn, offset): (Mat3, Vec3)) {
        let (x, y, z) = (
            Vectors::splat(simd, turn.x_axis),
            Vectors::splat(simd, turn.y_axis),
            Vectors::splat(simd, turn.z_axis),
        );
        for field in [&mut self.positions, &mut self.previous] {
            for (at, free) in shared.layout.starts().zip(&shared.free) {
                let point = field.load(simd, at);
                let moved = x * point.0 + y * point.1 + z * point.2 + Vectors::splat(simd, offset);
                field.store(at, moved.if_else(free.load(simd).simd_gt(0.0), point));
            }
        }
    }

    /// Moves each particle by its velocity, gravity and the air. The air's forces are those on a flat plate,
    /// taken implicitly, so that they can bring a particle to the air's speed but never past it.
    #[inline(always)]
    fn fly<S: Simd>(&mut self, simd: S, shared: &Shared) {
        let (cloth, substep) = (&shared.cloth, shared.substep());
        let fall = self.frame.vector(DVec3::NEG_Y * (f64::from(cloth.gravity) * substep * substep));
        let fall = Vectors::splat(simd, fall.clamp_length_max(shared.cell));
        let pressure = 0.5 * AIR_DENSITY * shared.unit / cloth.density;
        let (damping, one) = (cloth.damping * substep as f32, f32x8::splat(simd, 1.0));
        let (stiffest, fastest) = (max(cloth.drag, cloth.lift), shared.fastest_air);
        for (at, free) in shared.layout.starts().zip(&shared.free) {
            let (position, normal) = (self.positions.load(simd, at), self.normals.load(simd, at));
            let velocity = position - self.previous.load(simd, at);
            let air = self.flow.load(simd, at) - velocity;
            let squared = air.length_squared();
            let speed = squared.sqrt();
            let felt = at_most(speed, one * fastest);
            let (grip, head_on, inverse) = (felt * pressure, air.dot(normal), one / speed);
            let share = felt * inverse / (grip * stiffest + (1.0 + damping));
            let sine = head_on * inverse;
            let along =
                grip * (sine * sine * (cloth.drag - cloth.lift) + SKIN_FRICTION * cloth.drag) + damping;
            let push = normal * (head_on * (grip * cloth.lift) * share) + air * (along * share);
            self.previous.store(at, position);
            self.positions.store(at, position + (velocity + push + fall) * free.load(simd));
        }
    }

    #[inline(always)]
    fn collide<S: Simd>(&mut self, simd: S, shared: &Shared, solid: Solid) {
        let one = f32x8::splat(simd, 1.0);
        for (at, free) in shared.layout.starts().zip(&shared.free) {
            let position = self.positions.load(simd, at);
            let (out, depth) = solid.depth(position);
            let touching = (depth * free.load(simd)).simd_gt(0.0);
            if touching.any_true() {
                let (depth, previous) = (at_most(depth, one * shared.size), self.previous.load(simd, at));
                let moved = position - previous;
                let (rise, slid) = (moved.dot(out), moved - out * moved.dot(out));
                let held = at_most(depth * shared.cloth.friction / slid.length_squared().sqrt(), one);
                self.positions.store(at, (position + out * depth - slid * held).if_else(touching, position));
                // Being lifted out gives no speed, or a collider that has just moved would fling the cloth away.
                let lifted = at_most(depth, depth + rise);
                self.previous
                    .store(at, (previous + out * lifted).if_else(touching & lifted.simd_gt(0.0), previous));
            }
        }
    }

    #[inline(always)]
    fn enforce_tethers<S: Simd>(&mut self, simd: S, shared: &Shared) {
        for (block, (at, free)) in shared.layout.starts().zip(&shared.free).enumerate() {
            let position = self.positions.load(simd, at);
            let within = shared.tethers.enforce(at, block, shared.rest.load(simd, at), position);
            let within = within.if_else(free.load(simd).simd_gt(0.0), position);
            self.positions.store(at, within);
            self.previous.add(at, within - position);
        }
    }
}

/// Solves each constraint once, the stiffest last.
#[inline(always)]
fn relax<S: Simd>(simd: S, shared: &Shared, positions: &mut Field) {
    for Bundle { values: [bow, shares @ .., first_share], at } in &shared.bends {
        let second = positions.load(simd, at[2] as usize);
        let line = (positions.load(simd, at[1] as usize) - second) * first_share.load(simd);
        let error = correction(positions.load(simd, at[0] as usize) - second - line, bow.load(simd));
        for corner in 0..3 {
            positions.add(at[corner] as usize, error * shares[corner].load(simd));
        }
    }
    for Bundle { values: [length, shares @ ..], at } in &shared.links {
        let span = positions.load(simd, at[0] as usize) - positions.load(simd, at[1] as usize);
        let error = correction(span, length.load(simd));
        for end in 0..2 {
            positions.add(at[end] as usize, error * shares[end].load(simd));
        }
    }
}

/// What to add to `vector` to give it `length`.
#[inline(always)]
fn correction<S: Simd>(vector: Vectors<S>, length: f32x8<S>) -> Vectors<S> {
    vector * (length / vector.length_squared().sqrt() - 1.0)
}
