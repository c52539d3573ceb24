//! Moving, turning, scaling and mirroring a mesh with all that depends on direction.

use super::{Mesh, MeshParts, narrow, widen};
use crate::parameters::{SIGNED, parameters};
use crate::{Affine, Angle, Bounds, Error, Parameters, Result};
use glam::{DMat3, DVec3};

parameters! {
    /// Scales, then turns about X, Y and Z in that order, then moves.
    #[derive(Copy)]
    pub struct Transform {
        /// Distance to move along X, Y and Z, in metres.
        translate: [f32; 3] = [0.0; 3], in SIGNED;
        /// Turn about X, Y and Z, in degrees, counter-clockwise seen from the axis's positive end.
        rotate: [Angle; 3] = [Angle::default(); 3], in SIGNED;
        /// Factor along X, Y and Z. A negative factor mirrors.
        scale: [f32; 3] = [1.0; 3], in SIGNED;
    }
}

impl Transform {
    /// The same transform as a matrix.
    pub fn to_affine(&self) -> Result<Affine> {
        self.validate()?;
        let mut axes = DMat3::from_diagonal(widen(self.scale)).to_cols_array_2d();
        for (about, angle) in self.rotate.into_iter().enumerate() {
            let (sin, cos) = angle.sin_cos();
            let (sin, cos, i, j) = (f64::from(sin), f64::from(cos), (about + 1) % 3, (about + 2) % 3);
            for axis in &mut axes {
                (axis[i], axis[j]) = (cos * axis[i] - sin * axis[j], sin * axis[i] + cos * axis[j]);
            }
        }
        Ok(Affine { axes: axes.map(|axis| narrow(axis.into())), translation: self.translate })
    }
}

impl Mesh {
    /// Applies a [`Transform`].
    pub fn transform(&mut self, transform: &Transform) -> Result<()> {
        self.apply_affine(transform.to_affine()?)
    }

    /// Applies a matrix to positions, normals, tangents and morph targets. Fronts stay fronts: a mirror also
    /// reverses the triangles and the tangents' sign.
    pub fn apply_affine(&mut self, affine: impl Into<Affine>) -> Result<()> {
        let affine = affine.into();
        let [x, y, z] = affine.axes.map(widen);
        let (linear, translation) = (DMat3::from_cols(x, y, z), widen(affine.translation));
        let deltas = self.morph_targets().iter().map(|morph| morph.positions.as_slice());
        let reach =
            deltas.chain([self.positions()]).filter_map(Bounds::around).fold(DVec3::ZERO, |reach, bounds| {
                reach.max(widen(bounds.min).abs()).max(widen(bounds.max).abs())
            });
        if !(linear.abs() * reach + translation.abs()).as_vec3().is_finite() {
            return Err(Error::parameter("transform", "must be finite, and keep every vertex finite"));
        }

        // Cofactors turn normals as the inverse transpose does, and still exist when an axis is flattened.
        let mirrors = linear.determinant() < 0.0;
        let cofactors =
            DMat3::from_cols(y.cross(z), z.cross(x), x.cross(y)) * if mirrors { -1.0 } else { 1.0 };
        let MeshParts {
            positions,
            normals,
            tangents,
            morph_targets,
            uvs: _,
            colors: _,
            skin: _,
            triangles: _,
            authored_edges: _,
            submesh_breaks: _,
        } = &mut self.parts;
        positions.iter_mut().for_each(|position| *position = narrow(linear * widen(*position) + translation));
        for delta in morph_targets.iter_mut().flat_map(|morph| &mut morph.positions) {
            *delta = narrow(linear * widen(*delta));
        }
        for (vertex, normal) in normals.iter_mut().enumerate() {
            let deltas = morph_targets.iter_mut().filter_map(|morph| morph.normals.get_mut(vertex));
            *normal = turn_direction(&cofactors, *normal, deltas);
        }
        for (vertex, [x, y, z, sign]) in tangents.iter_mut().enumerate() {
            let deltas = morph_targets.iter_mut().filter_map(|morph| morph.tangents.get_mut(vertex));
            [*x, *y, *z] = turn_direction(&linear, [*x, *y, *z], deltas);
            *sign = if mirrors { -*sign } else { *sign };
        }
        if mirrors {
            self.reverse_winding();
        }
        Ok(())
    }

    pub(super) fn reverse_winding(&mut self) {
        self.parts.triangles.iter_mut().for_each(|corners| corners.swap(1, 2));
        self.parts.authored_edges.iter_mut().for_each(|edges| *edges = edges.reversed());
    }
}

/// Turns a unit direction, and scales its morph deltas alike so that their sums turn too. A direction that
/// the matrix flattens away is left as it was.
fn turn_direction<'a>(
    matrix: &DMat3,
    direction: [f32; 3],
    deltas: impl Iterator<Item = &'a mut [f32; 3]>,
) -> [f32; 3] {
    let turned = *matrix * widen(direction);
    let length = turned.length();
    if length == 0.0 {
        return direction;
    }
    let largest = DVec3::splat(f32::MAX.into());
    deltas.for_each(|delta| *delta = narrow((*matrix * widen(*delta) / length).clamp(-largest, largest)));
    narrow(turned / length)
}
