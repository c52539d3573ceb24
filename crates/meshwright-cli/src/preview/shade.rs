//! The colour of one triangle at the samples of one pixel.
//!
//! Light is worked out once a pixel. The texture is read several times, from a level about as fine as the reads
//! are close, which keeps thin lines sharp: at each sample along an edge or a mask, and four times elsewhere.

use super::camera::Camera;
use super::color::{SRGB, premultiply};
use super::raster::{Coverage, OFFSETS, QUARTERS, SAMPLES, Triangle, samples};
use super::surface::Surface;
use super::texture::{Level, cut};
use super::world::{Draw, World};
use glam::{Affine2, DVec2, Vec2, Vec3, Vec4};
use meshwright_io::scene::{AlphaMode, Texture};
use std::ops::{Add, Mul};

/// In pixels.
const SAMPLE_SPACING: f32 = 0.25;
/// Pixels of an edge's line that each of its triangles draws.
const HALF_EDGE_WIDTH: f64 = 0.6;

/// A triangle on screen, and where its attributes are.
pub struct Face<'a> {
    pub triangle: Triangle,
    pub surface: &'a Surface,
    pub draw: &'a Draw<'a>,
    /// Indices into the draw's mesh.
    pub vertices: [usize; 3],
}

pub struct Shader<'a> {
    pub world: &'a World<'a>,
    pub camera: &'a Camera,
    pub show_edges: bool,
}

impl Shader<'_> {
    /// Writes a premultiplied linear colour for each covered sample.
    pub fn shade(&self, face: &Face, pixel: DVec2, coverage: Coverage, colors: &mut [Vec4; SAMPLES]) {
        let Face { triangle, surface, draw, vertices } = face;
        // Unlike the pixel's centre, the middle of the covered samples is always inside the triangle.
        let middle = match coverage {
            Coverage::MAX => Vec2::splat(0.5),
            _ => samples(coverage).map(|sample| OFFSETS[sample]).sum::<Vec2>() / coverage.count_ones() as f32,
        };
        let scaled = triangle.edges_at(pixel + middle.as_dvec2()) * triangle.nearness_weights;
        let depth = scaled.element_sum().recip();
        let weights = (scaled * depth).as_vec3();

        let mut base = Vec4::from(surface.material.color);
        if let Some(tints) = draw.mesh.color_sets().first().filter(|_| surface.uses_vertex_colors) {
            base *= mix(vertices.map(|vertex| Vec4::from(tints[vertex])), weights);
        }
        // Where a texture is read, and how that changes from pixel to pixel.
        let footprint = |texture: &Texture| {
            let uvs = draw.mesh.uv_sets().get(texture.uv_set)?;
            let transform = Affine2::from_cols_array_2d(&texture.uv_transform);
            let corners = vertices.map(|vertex| transform.transform_point2(uvs[vertex].into()));
            let uv = mix(corners, weights);
            let steps = [triangle.per_x, triangle.per_y].map(|change| {
                mix(corners.map(|corner| corner - uv), (change * triangle.nearness_weights * depth).as_vec3())
            });
            Some((uv, steps))
        };
        let emitted = match (&surface.emissive_texture, &surface.material.emissive_texture) {
            (_, None) => Vec3::ONE,
            (Some((texture, mipmaps)), _) if let Some((uv, steps)) = footprint(texture) => {
                mipmaps.level(mipmaps.texels_across(steps)).0.sample(uv, texture.wrap, &SRGB).truncate()
            }
            _ => Vec3::ZERO,
        };
        let (gain, glow) = surface.light(self.normal(face, weights), emitted);
        let (alpha, cutoff) = match surface.material.alpha_mode {
            AlphaMode::Opaque => (1.0, None),
            AlphaMode::Mask(cutoff) => {
                (f32::from(base.w >= cutoff), Some(cutoff / base.w.max(f32::MIN_POSITIVE)))
            }
            AlphaMode::Blend => (base.w.clamp(0.0, 1.0), None),
        };
        let (gain, glow) = (premultiply((base * gain).with_w(alpha)), glow * alpha);
        let lit = |texel: Vec4| (texel * gain + glow * texel.w).min(Vec4::splat(texel.w * alpha));
        let mut fill = |color: Vec4| match coverage {
            Coverage::MAX => colors.fill(color),
            _ => samples(coverage).for_each(|sample| colors[sample] = color),
        };

        if let Some((texture, mipmaps)) = &surface.texture
            && let Some((uv, steps)) = footprint(texture)
        {
            let texels = mipmaps.texels_across(steps);
            let srgb = &*SRGB;
            let read = |level: &Level, at: Vec2| {
                let offset = at - middle;
                level.sample(uv + steps[0] * offset.x + steps[1] * offset.y, texture.wrap, srgb)
            };
            if cutoff.is_none() && texels < 0.5 {
                fill(lit(read(mipmaps.level(texels).0, middle)));
            } else if cutoff.is_none() && coverage == Coverage::MAX {
                let (level, _) = mipmaps.level(0.5 * texels);
                for (at, members) in QUARTERS {
                    let color = lit(read(level, at));
                    members.into_iter().for_each(|sample| colors[sample] = color);
                }
            } else {
                let (level, is_original) = mipmaps.level(SAMPLE_SPACING * texels);
                let cutoff = cutoff.filter(|_| is_original);
                for sample in samples(coverage) {
                    let texel = read(level, OFFSETS[sample]);
                    colors[sample] = lit(cutoff.map_or(texel, |cutoff| cut(texel, cutoff)));
                }
            }
        } else {
            fill(lit(Vec4::ONE));
        }
        if self.show_edges {
            let (line, color) =
                (coverage & triangle.near_edges(pixel, HALF_EDGE_WIDTH), surface.edge_color());
            samples(line).for_each(|sample| colors[sample] = color);
        }
    }

    /// In view space, on the side that is seen. A mesh without normals is shaded flat.
    fn normal(&self, face: &Face, weights: Vec3) -> Vec3 {
        let normals = face.vertices.map(|vertex| self.world.normals[face.draw.first_vertex + vertex]);
        let smooth = mix(normals, weights).try_normalize();
        let normal = self.camera.turn(smooth.unwrap_or_else(|| {
            let [a, b, c] = face.vertices.map(|vertex| self.world.positions[face.draw.first_vertex + vertex]);
            (b - a).cross(c - a).normalize_or_zero().as_vec3()
        }));
        if face.triangle.is_front { normal } else { -normal }
    }
}

#[inline]
fn mix<T: Mul<f32, Output = T> + Add<Output = T>>([a, b, c]: [T; 3], weights: Vec3) -> T {
    a * weights.x + b * weights.y + c * weights.z
}
