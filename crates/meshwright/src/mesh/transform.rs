//! Moving, turning, scaling and mirroring a mesh with all that depends on direction.

use super::{Mesh, MeshParts, narrow, widen};
use crate::math::simd::{LANES, load_entries, load_triples, padded, store_entries, vectorized};
use crate::math::vectors::Vectors;
use crate::parameters::{SIGNED, parameters};
use crate::{Affine, Angle, Bounds, Error, Parameters, Result};
use fearless_simd::prelude::*;
use fearless_simd::{f32x8, f64x8};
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
        for morph in morph_targets {
            morph.positions.iter_mut().for_each(|delta| *delta = narrow(linear * widen(*delta)));
            turn_deltas(&cofactors, normals.iter().copied(), &mut morph.normals);
            turn_deltas(&linear, tangents.iter().map(|&[x, y, z, _]| [x, y, z]), &mut morph.tangents);
        }
        vectorized!(simd => {
            for first in (0..positions.len()).step_by(LANES) {
                let [x, y, z] = product(&linear, load_triples(simd, &padded(&positions[first..])));
                let moved = narrowed([x + translation.x, y + translation.y, z + translation.z]);
                store_entries(&mut positions[first..], moved.into());
            }
            for first in (0..normals.len()).step_by(LANES) {
                let turned = turned(&cofactors, load_triples(simd, &padded(&normals[first..])));
                store_entries(&mut normals[first..], turned.into());
            }
            for first in (0..tangents.len()).step_by(LANES) {
                let [x, y, z, sign] = load_entries(simd, &padded(&tangents[first..]));
                let Vectors(x, y, z) = turned(&linear, Vectors(x, y, z));
                store_entries(&mut tangents[first..], [x, y, z, if mirrors { -sign } else { sign }]);
            }
        });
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

/// In `f64`, where no product of `f32` values overflows or vanishes.
#[inline(always)]
fn product<S: Simd>(matrix: &DMat3, Vectors(x, y, z): Vectors<S>) -> [f64x8<S>; 3] {
    let (x, y, z) = (x.widen(), y.widen(), z.widen());
    let (x, y, z) = (x.0.combine(x.1), y.0.combine(y.1), z.0.combine(z.1));
    let mut rows = [x; 3];
    for (row, sum) in rows.iter_mut().enumerate() {
        *sum = x * matrix.x_axis[row] + y * matrix.y_axis[row] + z * matrix.z_axis[row];
    }
    rows
}

#[inline(always)]
fn narrowed<S: Simd>([x, y, z]: [f64x8<S>; 3]) -> Vectors<S> {
    #[inline(always)]
    fn each<S: Simd>(values: f64x8<S>) -> f32x8<S> {
        let (low, high) = values.split();
        low.narrow(high)
    }
    Vectors(each(x), each(y), each(z))
}

/// Unit directions. One that the matrix flattens away is left as it was.
#[inline(always)]
fn turned<S: Simd>(matrix: &DMat3, directions: Vectors<S>) -> Vectors<S> {
    let [x, y, z] = product(matrix, directions);
    let length = (x * x + y * y + z * z).sqrt();
    let unit = narrowed([x / length, y / length, z / length]);
    // Without a length it is NaN, and this is false.
    unit.if_else(unit.0.abs().simd_le(2.0), directions)
}

/// Scales a morph target's deltas as their directions will be, so that their sums turn too.
fn turn_deltas(matrix: &DMat3, directions: impl Iterator<Item = [f32; 3]>, deltas: &mut [[f32; 3]]) {
    let largest = DVec3::splat(f32::MAX.into());
    for (delta, direction) in deltas.iter_mut().zip(directions) {
        let length = (*matrix * widen(direction)).length();
        if length > 0.0 {
            *delta = narrow((*matrix * widen(*delta) / length).clamp(-largest, largest));
        }
    }
}
