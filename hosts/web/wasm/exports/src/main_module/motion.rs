//! Cloth, deformers and tweens.

use crate::exchange::{Exchange, Request};
use meshwright::motion::{Cloth, ClothInstance, ClothTemplate, Collider, Deformer, Surroundings, Tween};
use meshwright::{Mesh, Result};

/// What moves a mesh, and that mesh.
pub struct Posed<M> {
    pub motion: M,
    pub mesh: Mesh,
}

impl<M> Posed<M> {
    /// The mesh, once `pose` has moved it.
    pub fn pose(
        &mut self,
        exchange: &mut Exchange,
        length: usize,
        pose: impl FnOnce(Request<'_>, &M, &mut Mesh) -> Result<()>,
    ) -> Option<&Mesh> {
        exchange.attempt(length, |request, _| pose(request, &self.motion, &mut self.mesh))?;
        Some(&self.mesh)
    }
}

#[unsafe(no_mangle)]
extern "C" fn tween(exchange: &mut Exchange, length: usize, time: f64) -> *const u32 {
    exchange.answer(length, |request, reply| {
        request.value::<Tween>()?.value(time).map(|value| reply.push_floats(&[value]))
    })
}

#[unsafe(no_mangle)]
extern "C" fn template_from_flag(exchange: &mut Exchange, length: usize) -> Option<Box<ClothTemplate>> {
    exchange.attempt(length, |request, _| {
        let (flag, cloth) = request.pair()?;
        ClothTemplate::from_flag(&flag, &cloth).map(Box::new)
    })
}

#[unsafe(no_mangle)]
extern "C" fn template_from_mesh(exchange: &mut Exchange, length: usize) -> Option<Box<ClothTemplate>> {
    exchange.attempt(length, |mut request, _| {
        let mesh = request.mesh()?;
        let (pins, cloth) = request.pair::<Vec<u32>, Cloth>()?;
        ClothTemplate::from_mesh(mesh, &pins, &cloth).map(Box::new)
    })
}

#[unsafe(no_mangle)]
extern "C" fn new_cloth(
    exchange: &mut Exchange,
    length: usize,
    template: &ClothTemplate,
) -> Option<Box<Posed<ClothInstance>>> {
    exchange.attempt(length, |request, _| {
        let motion = ClothInstance::new(template, request.value()?);
        Ok(Box::new(Posed { motion, mesh: template.mesh().clone() }))
    })
}

#[unsafe(no_mangle)]
extern "C" fn cloth_move(
    exchange: &mut Exchange,
    length: usize,
    cloth: &mut Posed<ClothInstance>,
    at_once: bool,
) -> bool {
    let go = if at_once { ClothInstance::teleport } else { ClothInstance::move_to };
    exchange.attempt(length, |request, _| go(&mut cloth.motion, &request.value()?)).is_some()
}

#[unsafe(no_mangle)]
extern "C" fn cloth_simulate(
    exchange: &mut Exchange,
    length: usize,
    cloth: &mut Posed<ClothInstance>,
    seconds: f64,
    is_frame: bool,
) -> bool {
    let done = exchange.attempt(length, |request, _| {
        let (wind, colliders) = request.pair::<_, Vec<Collider>>()?;
        let surroundings = Surroundings { wind, colliders: &colliders };
        match is_frame {
            true => cloth.motion.advance(seconds as f32, &surroundings).map(drop),
            false => cloth.motion.run(seconds, &surroundings, |_| ()),
        }
    });
    done.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn cloth_pose<'a>(
    exchange: &mut Exchange,
    length: usize,
    cloth: &'a mut Posed<ClothInstance>,
) -> Option<&'a Mesh> {
    cloth.pose(exchange, length, |_, cloth, mesh| cloth.write(mesh))
}

#[unsafe(no_mangle)]
extern "C" fn new_deformable(exchange: &mut Exchange, length: usize) -> Option<Box<Posed<Mesh>>> {
    exchange
        .attempt(length, |mut request, _| Ok(Box::new(Posed { motion: request.mesh()?, mesh: Mesh::new() })))
}

#[unsafe(no_mangle)]
extern "C" fn deformable_pose<'a>(
    exchange: &mut Exchange,
    length: usize,
    deformable: &'a mut Posed<Mesh>,
    time: f64,
) -> Option<&'a Mesh> {
    deformable.pose(exchange, length, |request, rest, mesh| {
        rest.deform_into(&request.value::<Vec<Deformer>>()?, time, mesh)
    })
}
