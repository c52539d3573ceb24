//! A looping motion as textures, which a vertex shader reads to play it on any number of instances.

use super::MorphLoop;
use crate::limits::{self, MAX_TEXTURE_SIDE};
use crate::parameters::Range;
use crate::{Bounds, Mesh, Result};
use glam::{DVec3, Vec3};

const LARGEST: f64 = u16::MAX as f64;

/// A vertex animation texture of 16-bit texels, row by row from the top.
///
/// Vertex `v` in frame `f` is in column `v % width` of row `(v / width) × frames + f`.
#[derive(Clone, Debug, PartialEq)]
pub struct VertexTexture {
    /// The rest pose. Its last UV set is the centre of each vertex's texel in frame 0.
    pub mesh: Mesh,
    /// Texels in a row.
    pub width: u32,
    /// Rows.
    pub height: u32,
    /// Evenly spaced frames. Blend linearly between them, and from the last back to the first.
    pub frames: u32,
    /// Seconds until the loop repeats.
    pub period: f32,
    /// What to add to each rest position: 0 stands for the least of `range`, and 65,535 for its most.
    pub offsets: Vec<[u16; 3]>,
    /// The offsets that texels can stand for. Zero is among them, so pins stay in place.
    pub range: Bounds,
    /// Each normal, with 0 for −1 and 65,535 for 1, or nothing if the mesh has none.
    pub normals: Vec<[u16; 3]>,
    /// A box around the whole motion.
    pub bounds: Bounds,
}

impl MorphLoop {
    /// The same loop as textures `width` texels wide. By default that is at most 1,024, which half-float UVs can
    /// still address, unless the textures would then be over 4,096 high.
    pub fn to_vertex_texture(&self, width: Option<u32>) -> Result<VertexTexture> {
        Range::between(1.0, MAX_TEXTURE_SIDE as f64).check("texture_width", &width)?;
        let (count, frames) = (self.mesh.vertex_count(), self.frames.len());
        Self::check(&self.mesh, self.period, frames as u32)?;
        let suited = count.div_ceil(4096 / frames).next_power_of_two().clamp(1024, MAX_TEXTURE_SIDE);
        let width = width.map_or(suited.min(count).max(1), |width| width as usize);
        let height = count.div_ceil(width).max(1) as u64 * frames as u64;
        let height = limits::check("rows in a vertex texture", height, MAX_TEXTURE_SIDE)?;

        let targets = self.targets()?;
        let still = Bounds { min: [0.0; 3], max: [0.0; 3] };
        let moved =
            targets.iter().filter_map(|target| Bounds::around(&target.positions)).fold(still, Bounds::union);
        let (least, most) = (DVec3::from(Vec3::from(moved.min)), DVec3::from(Vec3::from(moved.max)));
        let step = ((most - least) / (LARGEST - 1.0)).max(DVec3::splat(1e-30));
        let zero = (-least / step).ceil();
        let range =
            Bounds { min: (-zero * step).as_vec3().into(), max: ((LARGEST - zero) * step).as_vec3().into() };

        let code = |value: DVec3| value.to_array().map(|value| (value + 0.5) as u16);
        let mut offsets = vec![code(zero); width * height];
        let mut normals = vec![
            code(DVec3::splat(0.5 * LARGEST));
            if self.mesh.normals().is_empty() { 0 } else { offsets.len() }
        ];
        let mut bounds = self.mesh.bounds().unwrap_or(still);
        for (frame, target) in targets.iter().enumerate() {
            for (vertex, &rest) in self.mesh.positions().iter().enumerate() {
                let at = |stream: &[[f32; 3]]| stream.get(vertex).map_or(Vec3::ZERO, |&value| value.into());
                let texel = (vertex / width * frames + frame) * width + vertex % width;
                offsets[texel] = code(at(&target.positions).as_dvec3() / step + zero);
                bounds = bounds.including(Vec3::from(rest) + at(&target.positions));
                if let Some(normal) = normals.get_mut(texel) {
                    *normal = code(
                        ((at(self.mesh.normals()) + at(&target.normals)).as_dvec3() + 1.0) * (0.5 * LARGEST),
                    );
                }
            }
        }

        let mut mesh = self.rest_mesh().into_parts();
        let center = |index: usize, of: usize| (index as f32 + 0.5) / of as f32;
        mesh.uvs.push(
            (0..count).map(|at| [center(at % width, width), center(at / width * frames, height)]).collect(),
        );
        let [width, height, frames] = [width, height, frames].map(|count| count as u32);
        let mesh = Mesh::from_parts(mesh)?;
        Ok(VertexTexture {
            mesh,
            width,
            height,
            frames,
            period: self.period,
            offsets,
            range,
            normals,
            bounds,
        })
    }
}
