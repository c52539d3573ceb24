//! One row of pixels: what is nearest at each sample, and what shows through what.
//!
//! Only the opaque faces that stay visible are shaded. Every see-through face over a pixel is kept, and they are
//! sorted at each sample, so that surfaces which cross or wrap around each other blend in the right order.

use super::color::{SRGB, unpremultiply};
use super::raster::{COPLANAR, Coverage, SAMPLES, reach, samples, samples_where};
use super::shade::{Face, Shader};
use glam::{DVec2, Vec4};
use meshwright_io::scene::AlphaMode;

const NO_FACE: u32 = u32::MAX;

/// Buffers that serve one row after another.
pub struct Row {
    background: Vec4,
    pixels: Vec<Pixel>,
    layers: Vec<Layer>,
    order: Vec<(f32, usize)>,
}

#[derive(Clone)]
struct Pixel {
    is_covered: bool,
    /// Of the nearest opaque face at each sample.
    nearness: [f32; SAMPLES],
    faces: [u32; SAMPLES],
    see_through: Vec<(u32, Coverage)>,
}

/// A see-through face over one pixel.
struct Layer {
    coverage: Coverage,
    nearness: [f32; SAMPLES],
    colors: [Vec4; SAMPLES],
}

impl Pixel {
    const EMPTY: Self = Self {
        is_covered: false,
        nearness: [0.0; SAMPLES],
        faces: [NO_FACE; SAMPLES],
        see_through: Vec::new(),
    };

    fn unhidden(&self, nearness: &[f32; SAMPLES]) -> Coverage {
        samples_where(|sample| nearness[sample] + COPLANAR >= self.nearness[sample])
    }
}

impl Row {
    pub fn new(width: usize, background: [u8; 4]) -> Self {
        let background = SRGB.decode(background);
        Self { background, pixels: vec![Pixel::EMPTY; width], layers: Vec::new(), order: Vec::new() }
    }

    /// Writes the pixels that faces cover, and says whether there were any.
    pub fn draw(&mut self, y: usize, faces: &[Face], shader: &Shader, output: &mut [[u8; 4]]) -> bool {
        for (face, index) in faces.iter().zip(0..) {
            if reach(face.triangle.corners, 1).contains(&y) {
                self.scan(y, face, index);
            }
        }
        let mut is_covered = false;
        for (x, output) in output.iter_mut().enumerate() {
            if self.pixels[x].is_covered {
                *output = SRGB.encode(unpremultiply(self.resolve(x, y, faces, shader)));
                let mut see_through = std::mem::take(&mut self.pixels[x].see_through);
                see_through.clear();
                self.pixels[x] = Pixel { see_through, ..Pixel::EMPTY };
                is_covered = true;
            }
        }
        is_covered
    }

    fn scan(&mut self, y: usize, face: &Face, index: u32) {
        let is_opaque = face.surface.material.alpha_mode == AlphaMode::Opaque;
        for x in face.triangle.span(y, self.pixels.len()) {
            let corner = DVec2::new(x as f64, y as f64);
            let coverage = face.triangle.coverage(corner);
            if coverage == 0 {
                continue;
            }
            let pixel = &mut self.pixels[x];
            if !is_opaque {
                pixel.see_through.push((index, coverage));
            } else if coverage == Coverage::MAX && !pixel.is_covered {
                (pixel.nearness, pixel.faces) = (face.triangle.nearness(corner), [index; SAMPLES]);
            } else {
                let nearness = face.triangle.nearness(corner);
                for sample in samples(coverage & pixel.unhidden(&nearness)) {
                    (pixel.nearness[sample], pixel.faces[sample]) = (nearness[sample], index);
                }
            }
            pixel.is_covered = true;
        }
    }

    /// The mean of a pixel's samples, premultiplied.
    fn resolve(&mut self, x: usize, y: usize, faces: &[Face], shader: &Shader) -> Vec4 {
        let (pixel, corner) = (&self.pixels[x], DVec2::new(x as f64, y as f64));
        let mut colors = [self.background; SAMPLES];
        let mut unshaded = samples_where(|sample| pixel.faces[sample] != NO_FACE);
        while let Some(face) = samples(unshaded).next().map(|sample| pixel.faces[sample]) {
            let coverage = samples_where(|sample| pixel.faces[sample] == face);
            shader.shade(&faces[face as usize], corner, coverage, &mut colors);
            unshaded &= !coverage;
        }

        self.layers.clear();
        let mut marked = 0;
        for &(face, coverage) in &pixel.see_through {
            let face = &faces[face as usize];
            let nearness = face.triangle.nearness(corner);
            let coverage = coverage & pixel.unhidden(&nearness);
            if coverage != 0 {
                let mut colors = [Vec4::ZERO; SAMPLES];
                shader.shade(face, corner, coverage, &mut colors);
                let coverage = samples_where(|sample| colors[sample].w > 0.0);
                if coverage != 0 {
                    self.layers.push(Layer { coverage, nearness, colors });
                }
                marked |= coverage;
            }
        }
        if let [only] = &self.layers[..] {
            return std::iter::zip(only.colors, colors).map(|(top, under)| over(top, under)).sum::<Vec4>()
                / SAMPLES as f32;
        }
        for sample in samples(marked) {
            let here = self.layers.iter().enumerate().filter(|(_, layer)| layer.coverage >> sample & 1 == 1);
            self.order.clear();
            self.order.extend(here.map(|(index, layer)| (layer.nearness[sample], index)));
            self.order.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
            for plane in self.order.chunk_by_mut(|a, b| b.0 - a.0 <= COPLANAR) {
                plane.sort_unstable_by_key(|&(_, index)| index);
                for &mut (_, index) in plane {
                    colors[sample] = over(self.layers[index].colors[sample], colors[sample]);
                }
            }
        }
        colors.iter().sum::<Vec4>() / SAMPLES as f32
    }
}

#[inline]
fn over(top: Vec4, under: Vec4) -> Vec4 {
    top + under * (1.0 - top.w)
}
