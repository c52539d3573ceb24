//! The sRGB curve. Vertex colours in OBJ, PLY and FBX follow it, as Blender and three.js read them.

// The platform's own `powf` differs in its last bit, and a file would then depend on where it was made.
use libm::powf;

/// Linear RGBA within 0 and 1, as glTF needs it.
pub fn from_srgb([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    [linear_channel(red), linear_channel(green), linear_channel(blue), unit(alpha)]
}

/// The same for red, green or blue alone.
pub fn linear_channel(value: f32) -> f32 {
    unit(if value <= 0.04045 { value / 12.92 } else { powf((value + 0.055) / 1.055, 2.4) })
}

pub fn to_srgb([red, green, blue, alpha]: [f32; 4]) -> [f32; 4] {
    let encoded = |value: f32| {
        if value <= 0.003_130_8 { 12.92 * value } else { 1.055 * powf(value, 1.0 / 2.4) - 0.055 }
    };
    [encoded(red), encoded(green), encoded(blue), alpha]
}

/// The nearest number from 0 to 1, and 0 for NaN.
pub fn unit(value: f32) -> f32 {
    if value > 0.0 { value.min(1.0) } else { 0.0 }
}
