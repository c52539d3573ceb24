//! Walls, ground, and casts with their queries and meshes.

use crate::exchange::{Exchange, next, span};
use meshwright::indicator::{Cast, Ground, Heightfield, Indicator, Wall, Walls};
use meshwright::shading::IndicatorShading;
use meshwright::{Mesh, Parameters};

#[unsafe(no_mangle)]
extern "C" fn new_walls(exchange: &mut Exchange, length: usize) -> Option<Box<Walls>> {
    exchange.attempt(length, |request, _| Walls::new(&request.value::<Vec<Wall>>()?).map(Box::new))
}

#[unsafe(no_mangle)]
extern "C" fn ground_from_mesh(exchange: &mut Exchange, length: usize) -> Option<Box<Ground>> {
    exchange.attempt(length, |mut request, _| Ground::from_mesh(&request.mesh()?).map(Box::new))
}

#[unsafe(no_mangle)]
extern "C" fn ground_from_heightfield(exchange: &mut Exchange, length: usize) -> Option<Box<Ground>> {
    exchange.attempt(length, |mut request, _| {
        let heights = request.array().to_vec();
        let heightfield = request.values(|reader| Heightfield {
            heights,
            row_length: next::<u32>(reader) as usize,
            origin: next(reader),
            spacing: next(reader),
            diagonal: next(reader),
        })?;
        Ground::from_heightfield(heightfield).map(Box::new)
    })
}

#[unsafe(no_mangle)]
extern "C" fn yaw_toward(exchange: &mut Exchange, length: usize) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let (indicator, target) = request.pair::<Indicator, [f32; 3]>()?;
        indicator.validate()?;
        reply.push_floats(&[indicator.facing_toward(target).yaw.degrees()]);
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn clamp_aim(exchange: &mut Exchange, length: usize) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let (indicator, [x, y, z, least, most]) = request.pair::<Indicator, [f32; 5]>()?;
        indicator.clamp_aim([x, y, z], least..=most).map(|aim| reply.push_floats(&aim))
    })
}

#[unsafe(no_mangle)]
extern "C" fn new_cast() -> Box<Cast> {
    Box::default()
}

#[unsafe(no_mangle)]
extern "C" fn cast_update(
    exchange: &mut Exchange,
    length: usize,
    cast: &mut Cast,
    walls: Option<&Walls>,
) -> bool {
    let none = Walls::default();
    exchange.attempt(length, |request, _| cast.update(&request.value()?, walls.unwrap_or(&none))).is_some()
}

/// [`cast_update`], with the walls in the request too.
#[unsafe(no_mangle)]
extern "C" fn cast_among(exchange: &mut Exchange, length: usize, cast: &mut Cast) -> bool {
    let updated = exchange.attempt(length, |request, _| {
        let (indicator, walls) = request.pair::<_, Vec<Wall>>()?;
        cast.update(&indicator, &Walls::new(&walls)?)
    });
    updated.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn cast_draw(
    exchange: &mut Exchange,
    length: usize,
    mesh: &mut Mesh,
    cast: &mut Cast,
    ground: Option<&Ground>,
) -> bool {
    let drawn = exchange.attempt(length, |request, _| {
        let look = request.values(|reader| match (next(reader), next(reader)) {
            (look, true) => next::<IndicatorShading>(reader).look(look),
            (look, false) => look,
        })?;
        match ground {
            Some(ground) => cast.drape_into(ground, &look, mesh),
            None => cast.mesh_into(&look, mesh),
        }
    });
    drawn.is_some()
}

#[unsafe(no_mangle)]
extern "C" fn cast_hits(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let [x, y, z, radius] = request.value()?;
        reply.words.push(cast.hits([x, y, z], radius).into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_hits_all(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |mut request, reply| {
        let targets = request.array();
        reply.verdicts.resize(targets.len(), false);
        reply.push(span(&reply.verdicts));
        cast.hits_into(targets, &mut reply.verdicts)
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_hits_moving(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let ([from, to], radius) = request.pair::<[[f32; 3]; 2], _>()?;
        reply.words.push(cast.hits_moving(from, to, radius).into());
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_distance(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |request, reply| {
        request.value::<[f32; 3]>().map(|point| reply.push_floats(&[cast.distance(point)]))
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_nearest_outside(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let [x, y, z, radius] = request.value()?;
        reply.push_floats(&cast.nearest_outside([x, y, z], radius));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_samples(exchange: &mut Exchange, length: usize, cast: &Cast) -> *const u32 {
    exchange.answer(length, |request, reply| {
        let [count, seed] = request.value::<[u32; 2]>()?;
        reply.floats.clear();
        reply.floats.extend(cast.samples(seed.into()).take(count as usize).flatten());
        reply.push(span(&reply.floats));
        Ok(())
    })
}

#[unsafe(no_mangle)]
extern "C" fn cast_area(cast: &Cast) -> f64 {
    cast.area()
}

#[unsafe(no_mangle)]
extern "C" fn cast_bounds(exchange: &mut Exchange, cast: &Cast) -> *const u32 {
    exchange.tell(|reply| reply.push_bounds(cast.bounds()))
}
