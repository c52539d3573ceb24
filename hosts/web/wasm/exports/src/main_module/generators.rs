//! Calls that make a mesh in the scratch mesh, and keep nothing.

use crate::exchange::Exchange;
use meshwright::motion::Pole;
use meshwright::{AnyShape, Mesh, Wireframe};

#[cfg_attr(meshwright_small, optimize(speed))]
#[unsafe(no_mangle)]
extern "C" fn shape(exchange: &mut Exchange, length: usize, mesh: &mut Mesh) -> bool {
    let built = exchange.attempt(length, |request, _| {
        let (shape, options) = request.pair::<AnyShape, _>()?;
        shape.mesh_into(&options, mesh)
    });
    built.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn pole(exchange: &mut Exchange, length: usize, mesh: &mut Mesh) -> bool {
    exchange.replace(length, mesh, |request, _| {
        let (pole, flag) = request.pair::<Pole, _>()?;
        pole.mesh(&flag)
    })
}

#[unsafe(no_mangle)]
extern "C" fn wireframe(exchange: &mut Exchange, length: usize, mesh: &mut Mesh) -> bool {
    exchange.replace(length, mesh, |mut request, reply| {
        let mut mesh = request.mesh()?;
        reply.new_to_old = request.value::<Wireframe>()?.apply(&mut mesh)?;
        Ok(mesh)
    })
}
