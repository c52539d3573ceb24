//! All that instances of one cloth share.

use super::Cloth;
use super::lanes::{Bundle, Field, Lanes, Layout};
use super::surface::Surface;
use super::tethers::Tethers;
use super::weave::Weave;
use crate::limits::{self, MAX_CLOTH_VERTICES};
use crate::math::{max, min};
use crate::parameters::SIGNED;
use crate::{Bounds, Error, Flag, Mesh, Parameters, Result};
use std::sync::Arc;

/// A mesh prepared as [`Cloth`]. It never changes, and its clones and instances share one copy.
#[derive(Clone, Debug)]
pub struct ClothTemplate(pub(super) Arc<Shared>);

#[derive(Debug)]
pub(super) struct Shared {
    pub cloth: Cloth,
    pub mesh: Mesh,
    /// Metres in the solver's unit of length. It is a power of two near the cloth's size, so that no size
    /// overflows and pins come back exactly.
    pub unit: f32,
    /// The longest side of the bounding box, and the mean length of a thread, in units.
    pub size: f32,
    pub cell: f32,
    pub substeps: u32,
    /// The farthest that air is felt to travel in a substep. Faster air would crumple single cells.
    pub fastest_air: f32,
    pub layout: Layout,
    pub rest: Field,
    /// 1 for a particle that moves, and 0 for one that does not.
    pub free: Vec<Lanes>,
    /// The rest length, and the share of the error that each end takes up. Diagonals come first.
    pub links: Vec<Bundle<2, 3>>,
    /// The bow at rest, the share of its error that each particle takes up, and the first end's share of the line.
    pub bends: Vec<Bundle<3, 5>>,
    pub tethers: Tethers,
    pub surface: Surface,
}

impl ClothTemplate {
    /// Cloth that is a flag, held by the flag's pins.
    pub fn from_flag(flag: &Flag, cloth: &Cloth) -> Result<Self> {
        flag.validate()?;
        limits::check("cloth vertices", flag.vertex_count() as u64, MAX_CLOTH_VERTICES)?;
        let mesh = flag.mesh()?;
        let pins = if mesh.is_empty() { Vec::new() } else { flag.pinned_vertices()? };
        Self::from_mesh(mesh, &pins, cloth)
    }

    /// Cloth that is any mesh, held at the vertices `pins`. The mesh's space is the anchor's.
    ///
    /// Vertices at one position move as one, so seams hold, and the cloth is shaded smoothly across them.
    /// Vertices that no triangle uses stay where they are. Every connected piece needs a pin.
    pub fn from_mesh(mut mesh: Mesh, pins: &[u32], cloth: &Cloth) -> Result<Self> {
        cloth.validate()?;
        let vertex_count = limits::check("cloth vertices", mesh.vertex_count() as u64, MAX_CLOTH_VERTICES)?;
        if let Some(pin) = pins.iter().find(|&&pin| pin as usize >= vertex_count) {
            return Err(Error::parameter(
                "pins",
                format!("names vertex {pin} of a mesh that has {vertex_count}"),
            ));
        }
        if pins.is_empty() && vertex_count > 0 {
            return Err(Error::parameter("pins", "must name at least one vertex"));
        }
        let bounds = mesh.bounds().unwrap_or(Bounds { min: [0.0; 3], max: [0.0; 3] });
        SIGNED.check("positions", &[bounds.min, bounds.max])?;
        if mesh.normals().is_empty() {
            mesh.recompute_normals();
        }
        let farthest = bounds.min.into_iter().chain(bounds.max).map(f32::abs).fold(1e-12, max);
        let size = bounds.size().into_iter().fold(1e-6 * farthest, max);
        let unit = libm::scalbnf(1.0, libm::ilogbf(size));
        let weave = Weave::new(&mesh, 1.0 / unit);

        let mut pinned = vec![false; weave.points.len()];
        pins.iter().for_each(|&pin| pinned[weave.particle_of[pin as usize] as usize] = true);
        let mut free = vec![0.0; pinned.len()];
        for &particle in weave.threads.iter().chain(&weave.diagonals).flatten() {
            free[particle as usize] = f32::from(!pinned[particle as usize]);
        }
        let total: f64 = weave.threads.iter().map(|&thread| f64::from(weave.length(thread))).sum();
        let cell = max((total / weave.threads.len().max(1) as f64) as f32, 1e-6);

        // A hanging thread's sag per cell grows with its cells and the square of the substep, whence this rate.
        let natural_rate = min(max(28.0 * size.sqrt() / (cell * unit), 180.0), 2880.0);
        let substeps = cloth.substeps.unwrap_or(libm::ceilf(natural_rate / cloth.step_rate) as u32);
        let fineness = cloth.step_rate * substeps as f32 / natural_rate;
        // XPBD's compliance over the squared substep. A stiffness of 0 gives infinity, and so no correction.
        let compliance = |stiffness: f32| (1.0 - stiffness) / (stiffness * stiffness) * fineness * fineness;
        let layout = Layout::new(pinned.len(), &weave.threads);
        let links = |links: &[[u32; 2]], stiffness: f32| {
            layout.bundle(links.iter().map(|&link| {
                let [first, second] =
                    shares(link.map(|end| free[end as usize]), [1.0, -1.0], compliance(stiffness));
                (link, [weave.length(link), first, second])
            }))
        };
        let bends = layout.bundle(weave.runs.iter().map(|&run| {
            let (share, bow) = weave.bow(run);
            let gradients = [1.0, -share, share - 1.0];
            let [middle, first, second] =
                shares(run.map(|at| free[at as usize]), gradients, compliance(cloth.bend));
            (run, [bow, middle, first, second, share])
        }));
        let rest = layout.field(|particle| weave.points[particle]);
        Ok(Self(Arc::new(Shared {
            links: [links(&weave.diagonals, cloth.shear), links(&weave.threads, cloth.stretch)].concat(),
            tethers: Tethers::new(&weave, &pinned, layout)?,
            surface: Surface::new(&mesh, &weave, layout, &rest),
            free: layout.numbers(|particle| free[particle]),
            cloth: *cloth,
            fastest_air: 0.3 * cell / max(fineness, 1.0),
            size: size / unit,
            mesh,
            unit,
            cell,
            substeps,
            layout,
            rest,
            bends,
        })))
    }

    /// The cloth at rest, with normals. Give each instance a copy to write into.
    pub fn mesh(&self) -> &Mesh {
        &self.0.mesh
    }

    /// How many particles are simulated: one for each distinct position.
    pub fn particle_count(&self) -> usize {
        self.0.layout.particle_count()
    }

    /// Substeps in a fixed step, as given or as chosen.
    pub fn substeps(&self) -> u32 {
        self.0.substeps
    }

    /// A box in the anchor's space that holds the cloth however it moves, or `None` for an empty one.
    pub fn bounds(&self) -> Option<Bounds> {
        let Bounds { min, max } = self.0.tethers.bounds.non_empty()?;
        Some(Bounds { min: min.map(|at| at * self.0.unit), max: max.map(|at| at * self.0.unit) })
    }
}

/// How far each particle moves per unit of a constraint's error, in one XPBD iteration from a multiplier of zero.
fn shares<const N: usize>(inverse_masses: [f32; N], gradients: [f32; N], compliance: f32) -> [f32; N] {
    let weights = (0..N).map(|at| inverse_masses[at] * gradients[at] * gradients[at]);
    let total = weights.fold(compliance + 1e-9, |sum, weight| sum + weight);
    std::array::from_fn(|at| inverse_masses[at] * gradients[at] / total)
}
