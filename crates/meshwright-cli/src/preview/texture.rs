//! Decoded images with mipmaps, filtered in linear light.

use super::color::{SRGB, Srgb, premultiply, unpremultiply};
use glam::{Vec2, Vec4};
use image::RgbaImage;
use meshwright_io::scene::{AlphaMode, Wrap};
use rayon::prelude::*;

/// An image at every power-of-two reduction.
pub struct Mipmaps {
    levels: Vec<Level>,
}

/// Texels premultiplied by alpha, so that the colour of clear ones does not bleed, then encoded as sRGB.
pub struct Level {
    size: [usize; 2],
    texels: Vec<[u8; 4]>,
}

impl Mipmaps {
    /// With a mask, the reductions hold the part of each texel that passes it: cutting averaged alpha instead
    /// would make thin lines vanish.
    pub fn new(image: RgbaImage, alpha_mode: AlphaMode) -> Self {
        let srgb = &*SRGB;
        let stored = |&[red, green, blue, alpha]: &[u8; 4]| match alpha_mode {
            _ if alpha == 255 => [red, green, blue, alpha],
            AlphaMode::Opaque => [red, green, blue, 255],
            _ => srgb.encode(premultiply(srgb.decode([red, green, blue, alpha]))),
        };
        let size = [image.width(), image.height()].map(|side| side as usize);
        let mut levels =
            vec![Level { size, texels: image.as_raw().as_chunks().0.iter().map(stored).collect() }];
        while let Some(last) = levels.last().filter(|level| level.texels.len() > 1) {
            levels.push(match alpha_mode {
                AlphaMode::Mask(cutoff) if levels.len() == 1 => last.halved(|texel| cut(texel, cutoff)),
                _ => last.halved(|texel| texel),
            });
        }
        Self { levels }
    }

    /// The most texels that any of these steps in UV crosses.
    pub fn texels_across(&self, steps: [Vec2; 2]) -> f32 {
        let [across, down] = steps.map(|step| (step * self.levels[0].extent()).length_squared());
        across.max(down).sqrt()
    }

    /// The level whose texels are about this many of the original's wide, and whether it is the original.
    pub fn level(&self, texels: f32) -> (&Level, bool) {
        let index = ((texels * std::f32::consts::SQRT_2) as u32).max(1).ilog2() as usize;
        let index = index.min(self.levels.len() - 1);
        (&self.levels[index], index == 0)
    }
}

/// A premultiplied colour made opaque or clear by a mask.
pub fn cut(color: Vec4, cutoff: f32) -> Vec4 {
    if color.w >= cutoff { unpremultiply(color).with_w(1.0) } else { Vec4::ZERO }
}

impl Level {
    fn extent(&self) -> Vec2 {
        Vec2::from(self.size.map(|side| side as f32))
    }

    /// Bilinear.
    #[inline]
    pub fn sample(&self, uv: Vec2, wrap: [Wrap; 2], srgb: &Srgb) -> Vec4 {
        let (left, right, across) = neighbours(uv.x, self.size[0], wrap[0]);
        let (above, below, down) = neighbours(uv.y, self.size[1], wrap[1]);
        let row = |y: usize| [self.texels[y * self.size[0] + left], self.texels[y * self.size[0] + right]];
        let blend = |[left, right]: [[u8; 4]; 2]| srgb.decode(left).lerp(srgb.decode(right), across);
        let (above, below) = (row(above), row(below));
        if above == below && above[0] == above[1] {
            return srgb.decode(above[0]);
        }
        blend(above).lerp(blend(below), down)
    }

    /// A box filter, which weighs the texels that an odd size splits.
    fn halved(&self, prepare: impl Fn(Vec4) -> Vec4 + Sync) -> Self {
        let srgb = &*SRGB;
        let size = self.size.map(|side| (side / 2).max(1));
        let sources = |axis: usize, index: usize| {
            let (old, new) = (self.size[axis], size[axis]);
            let (start, end) = (index * old, (index + 1) * old);
            (start / new..end.div_ceil(new)).map(move |source| {
                (source, (end.min((source + 1) * new) - start.max(source * new)) as f32 / old as f32)
            })
        };
        let columns: Vec<Vec<_>> = (0..size[0]).map(|x| sources(0, x).collect()).collect();
        let mut texels = vec![[0; 4]; size[0] * size[1]];
        texels.par_chunks_mut(size[0]).enumerate().for_each(|(y, row)| {
            let rows: Vec<_> = sources(1, y).collect();
            for (texel, columns) in row.iter_mut().zip(&columns) {
                let mut sum = Vec4::ZERO;
                for &(y, height) in &rows {
                    for &(x, width) in columns {
                        sum += prepare(srgb.decode(self.texels[y * self.size[0] + x])) * (width * height);
                    }
                }
                *texel = srgb.encode(sum);
            }
        });
        Self { size, texels }
    }
}

/// The texels on either side of a coordinate, and the share of the second.
#[inline]
fn neighbours(coordinate: f32, size: usize, wrap: Wrap) -> (usize, usize, f32) {
    let size = size as i64;
    let position = coordinate * size as f32 - 0.5;
    let first = i64::from(position as i32) - i64::from(position < 0.0);
    let share = (position - first as f32).clamp(0.0, 1.0);
    if (0..size - 1).contains(&first) {
        return (first as usize, first as usize + 1, share);
    }
    let wrapped = |index: i64| match wrap {
        Wrap::Repeat => index.rem_euclid(size),
        Wrap::Clamp => index.clamp(0, size - 1),
        Wrap::Mirror => index.rem_euclid(2 * size).min((-1 - index).rem_euclid(2 * size)),
    };
    (wrapped(first) as usize, wrapped(first + 1) as usize, share)
}

/// Eight cells a side, growing redder along U and greener along V. Each holds an F, which no turn or mirror
/// leaves unchanged.
pub fn checker() -> RgbaImage {
    const CELL: u32 = 64;
    RgbaImage::from_fn(8 * CELL, 8 * CELL, |x, y| {
        let (column, row) = (x / CELL, y / CELL);
        let is_letter =
            matches!((x % CELL, y % CELL), (22..29, 16..48) | (22..44, 16..22) | (22..40, 29..35));
        let tint = [50 + 25 * column, 50 + 22 * row, 215 - 12 * (column + row)].map(|channel| channel as u8);
        let is_pale = ((column + row) % 2 == 1) != is_letter;
        let [red, green, blue] = if is_pale { tint.map(|channel| 204 + channel / 5) } else { tint };
        image::Rgba([red, green, blue, 255])
    })
}
