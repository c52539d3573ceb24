//! Flags that move by a formula, here or in a vertex shader.

use super::motion::Posed;
use crate::exchange::Exchange;
use meshwright::Mesh;
use meshwright::motion::{Flag, Sway, WavingFlag};

#[allow(clippy::large_enum_variant, reason = "it is always boxed")]
pub enum Formula {
    Sway(Flag, Sway),
    Wave(WavingFlag),
}

#[unsafe(no_mangle)]
extern "C" fn new_swaying(exchange: &mut Exchange, length: usize) -> Option<Box<Posed<Formula>>> {
    exchange.attempt(length, |request, _| {
        let (flag, sway) = request.pair::<Flag, Sway>()?;
        let mut mesh = flag.mesh()?;
        // So that a mistake shows where it is made.
        sway.pose(&flag, 0.0, &mut mesh)?;
        Ok(Box::new(Posed { motion: Formula::Sway(flag, sway), mesh }))
    })
}

#[unsafe(no_mangle)]
extern "C" fn new_waving(exchange: &mut Exchange, length: usize) -> Option<Box<Posed<Formula>>> {
    exchange.attempt(length, |request, _| {
        let (flag, wave) = request.pair()?;
        let waving = WavingFlag::new(&flag, &wave)?;
        Ok(Box::new(Posed { mesh: waving.mesh().clone(), motion: Formula::Wave(waving) }))
    })
}

#[unsafe(no_mangle)]
extern "C" fn flag_pose<'a>(
    exchange: &mut Exchange,
    length: usize,
    flag: &'a mut Posed<Formula>,
    time: f64,
) -> Option<&'a Mesh> {
    flag.pose(exchange, length, |request, formula, mesh| match formula {
        Formula::Sway(flag, sway) => sway.pose(flag, time, mesh),
        Formula::Wave(waving) => waving.pose(time, request.value()?, mesh),
    })
}

#[unsafe(no_mangle)]
extern "C" fn flag_rest(
    exchange: &mut Exchange,
    length: usize,
    mesh: &mut Mesh,
    flag: &Posed<Formula>,
) -> bool {
    exchange.replace(length, mesh, |_, _| match &flag.motion {
        Formula::Sway(flag, _) => flag.mesh(),
        Formula::Wave(waving) => Ok(waving.mesh().clone()),
    })
}

#[unsafe(no_mangle)]
extern "C" fn flag_bounds(exchange: &mut Exchange, length: usize, flag: &Posed<Formula>) -> *const u32 {
    exchange.answer(length, |_, reply| {
        reply.push_bounds(Some(match &flag.motion {
            Formula::Sway(flag, sway) => sway.bounds(flag)?,
            Formula::Wave(waving) => waving.bounds(),
        }));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn flag_uniforms(
    exchange: &mut Exchange,
    length: usize,
    time: f64,
    flag: &Posed<Formula>,
) -> *const u32 {
    exchange.answer(length, |_, reply| match &flag.motion {
        Formula::Sway(flag, sway) => sway.uniforms(flag, time).map(|uniforms| reply.push_uniforms(&uniforms)),
        Formula::Wave(waving) => waving.uniforms(time).map(|uniforms| reply.push_uniforms(&uniforms)),
    })
}
