//! A rendered frame.

use bevy::asset::RenderAssetUsages;
use bevy::prelude::*;
use bevy::render::render_resource::{Extent3d, TextureDimension, TextureFormat};
use std::path::Path;

pub const FORMAT: TextureFormat = TextureFormat::Rgba8UnormSrgb;

pub struct Picture {
    pub size: UVec2,
    pub bytes: Vec<u8>,
}

impl Picture {
    /// The linear colour of the pixel that holds `point`.
    pub fn at(&self, point: Vec2) -> Vec3 {
        let pixel = point.floor().as_ivec2();
        assert!(self.holds(point), "{pixel} is outside the picture");
        let rgba = self.bytes.as_chunks().0[(pixel.y * self.size.x as i32 + pixel.x) as usize];
        LinearRgba::from(Srgba::from_u8_array(rgba)).to_vec3()
    }

    pub fn holds(&self, point: Vec2) -> bool {
        point.cmpge(Vec2::ZERO).all() && point.cmplt(self.size.as_vec2()).all()
    }

    /// The red in the pixels up to `reach` steps either side of `middle`. For a line of full red on black, that is
    /// its width in pixels.
    pub fn red_across(&self, middle: Vec2, step: Vec2, reach: i32) -> f32 {
        (-reach..=reach).map(|steps| self.at(middle + step * steps as f32).x).sum()
    }

    /// The middle of every pixel.
    pub fn pixels(&self) -> impl Iterator<Item = Vec2> + use<> {
        let size = self.size;
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| UVec2::new(x, y).as_vec2() + 0.5))
    }

    /// The share of the pixels that clearly differ.
    pub fn difference(&self, other: &Self) -> f32 {
        let pairs = self.bytes.chunks(4).zip(other.bytes.chunks(4));
        let differing = pairs.filter(|(a, b)| a.iter().zip(*b).any(|(a, b)| a.abs_diff(*b) > 12));
        differing.count() as f32 / self.size.element_product() as f32
    }

    /// Writes it into `$MESHWRIGHT_PICTURES`, if that is set.
    pub fn save(&self, name: &str) {
        let Some(folder) = std::env::var_os("MESHWRIGHT_PICTURES") else { return };
        let size = Extent3d { width: self.size.x, height: self.size.y, ..default() };
        let image =
            Image::new(size, TextureDimension::D2, self.bytes.clone(), FORMAT, RenderAssetUsages::MAIN_WORLD);
        image
            .try_into_dynamic()
            .unwrap()
            .to_rgb8()
            .save(Path::new(&folder).join(format!("{name}.png")))
            .unwrap();
    }
}
