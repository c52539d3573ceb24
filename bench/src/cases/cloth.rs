//! A step of cloth, against scalar XPBD in row order with the same constraints, tethers, air and substeps.
//! The peer is spared the gusts, the last check of the tethers, and copying into a mesh.

use super::wave::{mean_distance, recompute_normals};
use crate::timing::{Race, race};
use glam::Vec3;
use meshwright::motion::{Cloth, ClothInstance, ClothTemplate, Flag, Surroundings};
use std::hint::black_box;

const SUBSTEPS: u32 = 8;
const SUBSTEP: f32 = 1.0 / (60 * SUBSTEPS) as f32;

/// Its particles, how far each moves per unit of error, and its length at rest.
type Constraint<const N: usize> = ([u32; N], [f32; N], f32);

struct Scalar {
    positions: Vec<Vec3>,
    previous: Vec<Vec3>,
    normals: Vec<Vec3>,
    triangles: Vec<[u32; 3]>,
    bends: Vec<Constraint<3>>,
    links: Vec<Constraint<2>>,
    /// For each free particle: the nearest pin and both ends of the pole, with the squares of their lengths.
    tethers: Vec<(usize, [(Vec3, f32); 3])>,
    fastest_air: f32,
}

impl Scalar {
    fn new(flag: &Flag, side: u32) -> Self {
        let (mesh, cloth) = (flag.mesh().unwrap(), Cloth::default());
        let rest: Vec<Vec3> = mesh.positions().iter().map(|&position| position.into()).collect();
        let cell = 0.5 * (flag.width + flag.height) / (side - 1) as f32;
        let fineness = 1.0 / (SUBSTEP * (28.0 * flag.width.sqrt() / cell).min(2880.0));
        let compliance =
            |stiffness: f32| (1.0 - stiffness) / (stiffness * stiffness) * fineness * fineness + 1e-9;
        let free = |particle: u32| f32::from(!particle.is_multiple_of(side));
        let (mut bends, mut links) = (Vec::new(), Vec::new());
        for at in 0..side * side {
            let (right, below) = (side - 1 - at % side, side - 1 - at / side);
            let pairs = [
                (right > 0 && below > 0, [at, at + side + 1], cloth.shear),
                (right > 0 && below > 0, [at + 1, at + side], cloth.shear),
                (right > 0, [at, at + 1], cloth.stretch),
                (below > 0, [at, at + side], cloth.stretch),
            ];
            for (_, [a, b], stiffness) in pairs.into_iter().filter(|pair| pair.0) {
                let total = free(a) + free(b) + compliance(stiffness);
                links.push((
                    [a, b],
                    [free(a) / total, -free(b) / total],
                    rest[a as usize].distance(rest[b as usize]),
                ));
            }
            for (_, step) in [(right, 1), (below, side)].into_iter().filter(|&(room, _)| room > 1) {
                let [middle, a, b] = [at + step, at, at + 2 * step];
                let total = free(middle) + 0.25 * (free(a) + free(b)) + compliance(cloth.bend);
                bends.push((
                    [middle, a, b],
                    [free(middle), -0.5 * free(a), -0.5 * free(b)].map(|it| it / total),
                    0.0,
                ));
            }
        }
        let tethers = rest.iter().enumerate().filter(|(_, point)| point.x > 0.0).map(|(particle, &point)| {
            let end = |pin: Vec3| (pin, pin.distance_squared(point) + 0.025 * point.x * point.x);
            (particle, [(point.with_x(0.0), point.x * point.x), end(Vec3::Y * flag.height), end(Vec3::ZERO)])
        });
        Self {
            tethers: tethers.collect(),
            normals: vec![Vec3::Z; rest.len()],
            triangles: mesh.triangles().into(),
            previous: rest.clone(),
            positions: rest,
            fastest_air: 0.3 * cell / fineness.max(1.0),
            bends,
            links,
        }
    }

    fn substep(&mut self, wind: Vec3) {
        let Self { positions, previous, normals, .. } = self;
        let Cloth { gravity, density, drag, damping, .. } = Cloth::default();
        for &(at, _) in &self.tethers {
            let velocity = positions[at] - previous[at];
            let air = wind * SUBSTEP - velocity;
            let speed = air.length() + 1e-15;
            let felt = speed.min(self.fastest_air);
            let (grip, damping) = (felt * (0.6 * drag / density), damping * SUBSTEP);
            let push = normals[at] * (air.dot(normals[at]) * grip) + air * (0.035 * grip + damping);
            previous[at] = positions[at];
            positions[at] += velocity + push * (felt / (speed * (1.0 + grip + damping)))
                - Vec3::Y * (gravity * SUBSTEP * SUBSTEP);
        }
        for &(particles, shares, bow) in &self.bends {
            let [middle, a, b] = particles.map(|at| positions[at as usize]);
            let offset = middle - 0.5 * (a + b);
            let error = offset * (bow / (offset.length() + 1e-15) - 1.0);
            particles.into_iter().zip(shares).for_each(|(at, share)| positions[at as usize] += error * share);
        }
        for &([a, b], shares, length) in &self.links {
            let span = positions[a as usize] - positions[b as usize];
            let error = span * (length / (span.length() + 1e-15) - 1.0);
            positions[a as usize] += error * shares[0];
            positions[b as usize] += error * shares[1];
        }
        for &(at, tethers) in &self.tethers {
            for (pin, limit) in tethers {
                let away = positions[at] - pin;
                if away.length_squared() > limit {
                    positions[at] = pin + away * (limit / away.length_squared()).sqrt();
                }
            }
        }
        recompute_normals(positions, &self.triangles, normals);
    }
}

fn template(side: u32) -> (Flag, ClothTemplate) {
    let flag = Flag { columns: side - 1, rows: side - 1, ..Flag::default() };
    let template = ClothTemplate::from_flag(&flag, &Cloth { substeps: Some(SUBSTEPS), ..Cloth::default() });
    (flag, template.unwrap())
}

fn blowing(call: u32) -> Vec3 {
    black_box(Vec3::new(6.0, 0.0, (call % 31) as f32 * 0.1 - 1.5))
}

fn in_wind(wind: Vec3) -> Surroundings<'static> {
    Surroundings { wind: Some(wind.into()), colliders: &[] }
}

pub fn run() -> Vec<Race> {
    let sized = |side| {
        let (flag, template) = template(side);
        let (mut ours, mut mesh) = (ClothInstance::new(&template, 0), template.mesh().clone());
        let mut peer = Scalar::new(&flag, side);
        // Buckling is chaotic, so the peer takes over our falling flag, and both go on for a tenth of a second.
        let [before, start, after, end] = [29, 1, 1, 5].map(|steps| {
            ours.run(f64::from(steps) / 60.0, &in_wind(Vec3::ZERO), |_| ()).unwrap();
            ours.write(&mut mesh).unwrap();
            mesh.positions().to_vec()
        });
        for (at, &position) in start.iter().enumerate() {
            let velocity = (Vec3::from(after[at]) - Vec3::from(before[at])) / (2 * SUBSTEPS) as f32;
            (peer.positions[at], peer.previous[at]) = (position.into(), Vec3::from(position) - velocity);
        }
        recompute_normals(&peer.positions, &peer.triangles, &mut peer.normals);
        (0..6 * SUBSTEPS).for_each(|_| peer.substep(Vec3::ZERO));
        let [apart, moved] = [end, start].map(|pose| mean_distance(&pose, &peer.positions));
        assert!(apart < 0.25 * moved, "{apart} m apart after moving {moved} m");
        race(
            format!("{side} × {side} particles, {SUBSTEPS} substeps"),
            |call| {
                ours.advance(1.0 / 60.0, &in_wind(blowing(call))).unwrap();
                ours.write(black_box(&mut mesh)).unwrap();
            },
            |call| (0..SUBSTEPS).for_each(|_| black_box(&mut peer).substep(blowing(call))),
        )
    };
    [32, 128].map(sized).into()
}

pub fn threads() -> Vec<Race> {
    let (_, template) = template(32);
    let mut shared: Vec<_> = (0..100).map(|variation| ClothInstance::new(&template, variation)).collect();
    let mut alone = shared.clone();
    let step_all = |all: &mut [ClothInstance], call| {
        ClothInstance::advance_all(all, 1.0 / 60.0, &in_wind(blowing(call))).unwrap()
    };
    let step_each = |all: &mut [ClothInstance], call| {
        all.iter_mut().for_each(|flag| assert_eq!(flag.advance(1.0 / 60.0, &in_wind(blowing(call))), Ok(1)));
    };
    step_all(&mut shared, 0);
    step_each(&mut alone, 0);
    let (mut first, mut second) = (template.mesh().clone(), template.mesh().clone());
    assert!(shared[99].write(&mut first).and(alone[99].write(&mut second)).is_ok() && first == second);
    vec![race(
        "100 flags of 32 × 32, on every core",
        |call| step_all(&mut shared, call),
        |call| step_each(&mut alone, call),
    )]
}
