//! Mesh operations.

use crate::exchange::Exchange;
use meshwright::Mesh;
use meshwright::mesh::Operation;

#[unsafe(no_mangle)]
extern "C" fn operate(exchange: &mut Exchange, length: usize, mesh: &mut Mesh) -> bool {
    exchange.replace(length, mesh, |mut request, reply| {
        let mut mesh = request.mesh()?;
        reply.new_to_old.extend(0..mesh.vertex_count() as u32);
        for operation in request.value::<Vec<Operation>>()? {
            let mut sources = operation.apply(&mut mesh)?;
            sources.iter_mut().for_each(|source| *source = reply.new_to_old[*source as usize]);
            reply.new_to_old = sources;
        }
        Ok(mesh)
    })
}
