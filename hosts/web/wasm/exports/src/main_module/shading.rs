//! The uniforms of the fragment functions.

use crate::exchange::{Exchange, Reply};
use meshwright::shading::{IndicatorShading, WireShading};

impl Reply {
    /// How many numbers there are, then each.
    pub fn push_uniforms(&mut self, uniforms: &[[f32; 4]]) {
        self.words.push(uniforms.as_flattened().len() as u32);
        self.push_floats(uniforms.as_flattened());
    }
}

#[unsafe(no_mangle)]
extern "C" fn indicator_uniforms(exchange: &mut Exchange, length: usize, time: f64) -> *const u32 {
    exchange.answer(length, |request, reply| {
        request.value::<IndicatorShading>()?.uniforms(time).map(|uniforms| reply.push_uniforms(&uniforms))
    })
}

#[unsafe(no_mangle)]
extern "C" fn wire_uniforms(exchange: &mut Exchange, length: usize) -> *const u32 {
    exchange.answer(length, |request, reply| {
        request.value::<WireShading>()?.uniforms().map(|uniforms| reply.push_uniforms(&uniforms))
    })
}
