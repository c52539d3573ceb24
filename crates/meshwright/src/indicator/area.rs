//! What follows from an indicator's shape alone, and so survives re-aiming.

use super::pieces::{Beyond, Corner, Piece, Pieces};
use super::{Fit, Indicator};
use crate::math::max;
use crate::mesh::ConvexJoiner;
use crate::region::{Polygons, Region};
use crate::shape::form::{Band, Define, Form};
use crate::shape::kernel;
use crate::{Bounds, Mesh, Result, ShapeOptions, UvMode};
use glam::{DVec2, Vec2};

/// Lengths below this part of the reach are rounding: four steps of an `f32`.
const SLACK: f64 = 4.0 * f32::EPSILON as f64;

#[derive(Clone, Debug, Default)]
pub(super) struct Area {
    pub region: Region,
    pub bounds: Option<Bounds<2>>,
    /// The shape, if it is one of the round ones and centred on the caster.
    pub band: Option<Band>,
    pub pieces: Pieces,
    /// The farthest that the region or its pieces are from the caster.
    pub reach: f64,
    /// The indicator that this was worked out from.
    source: Option<Indicator>,
    mesh: Mesh,
    joiner: ConvexJoiner,
}

impl Area {
    /// Lengths below this are rounding.
    pub fn slack(&self) -> f64 {
        SLACK * self.reach
    }

    /// Does nothing if only the placement changed, and changes nothing if it fails.
    pub fn update(&mut self, indicator: &Indicator) -> Result<()> {
        let Indicator {
            shape,
            pivot,
            grow,
            segments,
            tolerance,
            fit,
            at: _,
            yaw: _,
            plane: _,
            above: _,
            below: _,
        } = indicator;
        if self.source.as_ref().is_some_and(|old| {
            (&old.shape, &old.pivot, &old.grow) == (shape, pivot, grow)
                && (&old.segments, &old.tolerance, &old.fit) == (segments, tolerance, fit)
        }) {
            return Ok(());
        }
        let (detail, form) = (indicator.detail()?, shape.form());
        let options = ShapeOptions {
            segments: *segments,
            tolerance: *tolerance,
            uv: UvMode::None,
            ..Default::default()
        };
        if *grow != 0.0 || form.needs_overlay() {
            let polygons = form.grown(*grow, detail)?;
            kernel::fill::build(&polygons, &options, &mut self.mesh)?;
            // What is too thin to draw is not hit.
            let drawn = if self.mesh.is_empty() { Polygons::default() } else { polygons };
            drawn.region_into(&mut self.region);
        } else {
            kernel::build(&form, &options, Some(*fit), &mut self.mesh)?;
            form.region_into(detail, &mut self.region)?;
        }

        let pivot = self.region.bounds().zip(*pivot).map(|(bounds, pivot)| bounds.at(pivot));
        let offset = Vec2::ZERO - pivot.map_or(Vec2::ZERO, Vec2::from);
        self.region.translate(offset);
        self.bounds = self.region.bounds();
        self.band = match form {
            Form::Band(band) if offset == Vec2::ZERO && *grow == 0.0 => Some(band),
            _ => None,
        };
        self.join_pieces(offset.into());
        let corners = self.pieces.corners.0.iter().map(|corner| corner.at.length_squared());
        self.reach = max(corners.fold(0.0, max).sqrt(), self.region.reach().into());
        self.source = Some(indicator.clone());
        Ok(())
    }

    /// The same area with another fit, unless that passes a limit.
    pub fn refitted(&self, fit: Fit) -> Self {
        let mut area = Self::default();
        let refitted =
            self.source.clone().is_some_and(|source| area.update(&Indicator { fit, ..source }).is_ok());
        if refitted { area } else { self.clone() }
    }

    fn join_pieces(&mut self, offset: DVec2) {
        let position = |vertex: u32| {
            let [x, y, _] = self.mesh.positions()[vertex as usize];
            DVec2::new(x.into(), y.into()) + offset
        };
        let Pieces { corners, list, .. } = &mut self.pieces;
        corners.0.clear();
        list.clear();
        let mut start = 0;
        self.joiner.join(self.mesh.triangles(), position, |corner| {
            let beyond = if corner.on_boundary { Beyond::Outside } else { Beyond::Area };
            corners.0.push(Corner { at: position(corner.vertex), beyond });
            if corner.is_last {
                list.push(Piece { polygon: corners.since(start), ..Piece::default() });
                start = corners.0.len();
            }
        });
    }
}
