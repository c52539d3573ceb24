//! The plugin in a real Bevy app. Those that draw need a graphics driver, and a software one will do.

mod baked;
mod conversion;
mod examples;
mod flags;
mod indicator_looks;
mod indicators;
mod log;
mod picture;
mod read_back;
mod recipes;
mod shapes;
mod studio;
mod wires;

#[allow(dead_code, reason = "its `main`")]
#[path = "../../examples/arena.rs"]
mod arena;
#[allow(dead_code, reason = "its `main`")]
#[path = "../../examples/wireframe/main.rs"]
mod characters;
#[allow(dead_code, reason = "its `main`")]
#[path = "../../examples/flags.rs"]
mod field;

#[track_caller]
fn assert_near(value: f32, expected: f32, tolerance: f32) {
    assert!((value - expected).abs() <= tolerance, "{value} is not within {tolerance} of {expected}");
}
