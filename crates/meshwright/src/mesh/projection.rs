//! UVs from positions.

use super::fans::Classes;
use super::{Axis, Mesh, Tangents, widen};
use crate::parameters::{POSITIVE, UV_SET, choice, parameters};
use crate::{Bounds, Error, Parameters, Result};
use glam::{DVec2, DVec3};

parameters! {
    /// Lays a texture on as a projector would, upright and unmirrored from outside.
    #[derive(Copy)]
    pub struct ProjectUvs {
        /// From how many sides.
        projection: Projection = Projection::Box;
        /// The axis from whose positive end a planar projection comes. By default it is the thinnest.
        axis: Option<Axis> = None;
        /// Metres after which the texture repeats. By default it spans the bounding box once.
        tile: Option<f32> = None, in POSITIVE;
        /// The UV set to replace, or the first free one.
        uv_set: u32 = 0, in UV_SET;
    }
    check check_axis;
}

choice! {
    /// From how many sides a texture is projected.
    pub enum Projection {
        /// From one.
        Planar,
        /// From six. Each triangle takes the one that it most nearly faces.
        Box,
    }
}

/// Right and down on the texture, as seen from +X, +Y, +Z, −X, −Y and −Z.
const SIDES: [[DVec3; 2]; 6] = [
    [DVec3::NEG_Z, DVec3::NEG_Y],
    [DVec3::X, DVec3::Z],
    [DVec3::X, DVec3::NEG_Y],
    [DVec3::Z, DVec3::NEG_Y],
    [DVec3::X, DVec3::NEG_Z],
    [DVec3::NEG_X, DVec3::NEG_Y],
];

impl ProjectUvs {
    /// Writes the UV set. Tangents follow set 0, so they are recomputed with it. Returns the old index of each
    /// vertex.
    pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
        self.validate()?;
        let Some(Bounds { min, max }) = mesh.bounds() else { return Ok(Vec::new()) };
        let (set, free) = (self.uv_set as usize, mesh.uv_sets().len());
        if set > free {
            return Err(Error::parameter("uv_set", format!("must be at most {free}, the first free set")));
        }
        let (middle, size) = (widen(min).midpoint(widen(max)), widen(max) - widen(min));
        let thinnest = (0..3).rev().min_by(|&a, &b| size[a].total_cmp(&size[b])).unwrap_or_default();
        let planar = self.axis.map_or(thinnest, |axis| axis as usize);
        let side_of = |&triangle: &[u32; 3]| {
            let [a, b, c] = mesh.corners(triangle);
            let normal = (b - a).cross(c - a);
            // The lean keeps both halves of a quad at 45° on one side, whatever rounding does.
            let axis = (normal.abs() * DVec3::new(1.0, 1.002, 1.001)).max_position();
            match self.projection {
                Projection::Planar => [planar as u32; 3],
                Projection::Box => [axis as u32 + if normal[axis] < 0.0 { 3 } else { 0 }; 3],
            }
        };
        let sides =
            Classes { of_corners: mesh.triangles().iter().map(side_of).collect(), count: SIDES.len() };
        let split = mesh.split(&sides)?;

        let uv = |(&position, &side): (&[f32; 3], &u32)| {
            let [right, down] = *SIDES.get(side as usize).unwrap_or(&SIDES[planar]);
            let flat = |point: DVec3| DVec2::new(point.dot(right), point.dot(down));
            let uv = match self.tile {
                Some(tile) => flat(widen(position)) / f64::from(tile),
                None => flat(widen(position) - middle) / flat(size).abs().max(DVec2::splat(1e-300)) + 0.5,
            };
            uv.to_array().map(|part| (part as f32).clamp(f32::MIN, f32::MAX))
        };
        let uvs = mesh.positions().iter().zip(&split.classes).map(uv).collect();
        mesh.parts.uvs.resize_with(free.max(set + 1), Vec::new);
        mesh.parts.uvs[set] = uvs;
        if set > 0 || mesh.tangents().is_empty() || mesh.normals().is_empty() {
            return Ok(split.new_to_old);
        }
        let copies = Tangents::default().apply(mesh)?;
        Ok(copies.iter().map(|&vertex| split.new_to_old[vertex as usize]).collect())
    }

    fn check_axis(&self) -> Result<()> {
        match self.axis.is_some() && self.projection == Projection::Box {
            true => Err(Error::parameter("axis", "needs `projection` to be planar")),
            false => Ok(()),
        }
    }
}
