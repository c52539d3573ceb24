//! Between stored sRGB bytes and the linear light in which everything is mixed.

use glam::Vec4;
use std::sync::LazyLock;

/// Enough that every byte survives a round trip.
const LINEAR_STEPS: usize = 1 << 13;

pub static SRGB: LazyLock<Srgb> = LazyLock::new(|| Srgb {
    to_linear: std::array::from_fn(|byte| {
        let encoded = byte as f32 / 255.0;
        if encoded <= 0.04045 { encoded / 12.92 } else { ((encoded + 0.055) / 1.055).powf(2.4) }
    }),
    to_byte: std::array::from_fn(|step| {
        let linear = step as f32 / LINEAR_STEPS as f32;
        let encoded =
            if linear <= 0.003_130_8 { linear * 12.92 } else { 1.055 * linear.powf(1.0 / 2.4) - 0.055 };
        (255.0 * encoded).round() as u8
    }),
});

/// The sRGB curve as tables. Alpha is linear on both sides.
pub struct Srgb {
    to_linear: [f32; 256],
    to_byte: [u8; LINEAR_STEPS + 1],
}

impl Srgb {
    #[inline]
    pub fn decode(&self, [red, green, blue, alpha]: [u8; 4]) -> Vec4 {
        let linear = |byte: u8| self.to_linear[usize::from(byte)];
        Vec4::new(linear(red), linear(green), linear(blue), f32::from(alpha) * (1.0 / 255.0))
    }

    #[inline]
    pub fn encode(&self, color: Vec4) -> [u8; 4] {
        let byte =
            |linear: f32| self.to_byte[((linear * LINEAR_STEPS as f32 + 0.5) as usize).min(LINEAR_STEPS)];
        [byte(color.x), byte(color.y), byte(color.z), (color.w * 255.0 + 0.5) as u8]
    }
}

#[inline]
pub fn premultiply(color: Vec4) -> Vec4 {
    color.with_w(1.0) * color.w
}

#[inline]
pub fn unpremultiply(color: Vec4) -> Vec4 {
    if color.w > 0.0 { (color / color.w).with_w(color.w) } else { Vec4::ZERO }
}
