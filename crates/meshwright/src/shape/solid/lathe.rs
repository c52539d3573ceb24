//! An outline turned about an axis.

use super::Job;
use super::corners::Corners;
use super::face::{Face, Site};
use super::loft::{Loft, Ring, Style};
use super::profile::{Profile, Station, smooth_cosine};
use crate::math::max;
use crate::region::{Curve, TURN};
use crate::{Angle, Error, Mesh, Result, UvMode};
use glam::{Vec2, Vec3};
use std::f64::consts::FRAC_PI_2;

/// An outline's x is the distance from the axis and its y the way along it. It runs from the bottom up.
pub(crate) struct Lathe {
    /// The turn is counter-clockwise from the first of these to the second, and opens evenly about minus the second.
    pub frame: [Vec3; 2],
    pub segments: u32,
    /// Quarter turns.
    pub sweep: f64,
    /// Whether flat faces close what the outline or a part turn leaves open.
    pub caps: bool,
    /// The centre and radius of an outline that is one whole circle.
    pub circle: Option<(Vec2, f32)>,
}

#[derive(Default)]
struct Buffers {
    corners: Corners,
    outline: Profile,
    loft: Loft,
    cut: Face,
}

impl Lathe {
    /// A whole, closed turn about the solid's own y, with its seam at the back.
    pub fn upright(job: &Job<'_>, segments: u32) -> Self {
        let frame = [Vec3::X, Vec3::NEG_Z].map(|axis| job.in_plane(axis));
        Self { frame, segments, sweep: TURN, caps: true, circle: None }
    }

    /// Turns the outline that `trace` draws, which has at least `rows` sides.
    pub fn turn(
        &self,
        job: &Job<'_>,
        rows: u64,
        mesh: &mut Mesh,
        trace: impl FnOnce(&mut Profile),
    ) -> Result<()> {
        self.check_size(job, rows)?;
        mesh.with_scratch(|buffers: &mut Buffers, mesh| {
            trace(buffers.outline.clear());
            self.write(job, buffers, mesh)
        })
    }

    /// Turns a user's points, which may run either way. The segments follow from the widest of them.
    pub fn turn_points(
        mut self,
        job: &Job<'_>,
        (points, closed): (&[[f32; 2]], bool),
        crease_angle: Angle,
        mesh: &mut Mesh,
    ) -> Result<()> {
        mesh.with_scratch(|buffers: &mut Buffers, mesh| {
            let Buffers { corners, outline, .. } = buffers;
            let is_loop = corners.read(points) || closed;
            if let Some(behind) = corners.points.iter().find(|point| point.x < 0.0) {
                let problem = format!("holds distances from the axis, which cannot be {}", behind.x);
                return Err(Error::parameter("profile", problem));
            }
            let radius = corners.points.iter().fold(0.0, |radius, point| max(radius, point.x));
            if corners.points.len() < 2 || radius == 0.0 || !orient(corners, is_loop, self.caps)? {
                mesh.clear();
                return Ok(());
            }
            self.segments = job.detail.segments(radius, self.sweep, self.sweep)?;
            self.check_size(job, corners.points.len() as u64 - 1)?;
            outline.clear().polyline(&corners.points, is_loop, crease_angle);
            if !is_loop {
                round_off_poles(outline, crease_angle);
            }
            self.write(job, buffers, mesh)
        })
    }

    /// Refuses what is surely too large, before buffers grow for it.
    fn check_size(&self, job: &Job<'_>, rows: u64) -> Result<()> {
        job.options.check_size(u64::from(self.segments) * (rows + 1), 0).map(drop)
    }

    fn write(&self, job: &Job<'_>, buffers: &mut Buffers, mesh: &mut Mesh) -> Result<()> {
        job.check_uv(if self.circle.is_some() {
            &[UvMode::Polar, UvMode::Length]
        } else {
            &[UvMode::Polar]
        })?;
        let Buffers { outline, loft, cut, .. } = buffers;
        let angles = [-1.0 - 0.5 * self.sweep, self.sweep];
        if Curve::new(Vec2::ZERO, Vec2::ONE, angles[0], angles[1]).is_a_point() {
            mesh.clear();
            return Ok(());
        }
        loft.begin(|section| _ = section.arc(Vec2::ZERO, 1.0, angles, self.segments));
        let is_whole = loft.section.is_loop();
        let closes_ends = self.caps && !outline.is_loop();
        if closes_ends && job.options.uv == UvMode::Polar {
            extend_to_axis(outline);
        }
        self.add_rings(outline, &mut loft.rings);

        // The top, and then the bottom, wherever they stop short of the axis.
        let [bottom, top] = outline.ends().map(|end| (closes_ends && end.point.x > 0.0).then_some(end.point));
        loft.lids.extend(top.map(|_| (0, true)));
        loft.lids.extend(bottom.map(|_| (loft.rings.len() as u32 - 1, false)));
        if !loft.lids.is_empty() {
            loft.lid.fan(loft.section.corners(), Vec2::ZERO, 1.0, is_whole);
        }
        let last_u =
            self.circle.map_or(1.0, |(center, _)| job.last_u(f64::from(center.x) * self.sweep * FRAC_PI_2));
        let style = Style { lengthwise: false, last_u, normalize: false };
        if is_whole || !self.caps {
            return loft.write(job, style, [0, 0], mesh).map(drop);
        }

        match self.circle {
            Some((center, radius)) => cut.fan(outline.corners(), center, radius, true),
            None => cut.fill(
                outline.corners().chain([top, bottom].into_iter().flatten().map(|end| end.with_x(0.0))),
            ),
        }
        let (mut rest, mut first_vertex) = loft.write(job, style, cut.size().map(|count| 2 * count), mesh)?;
        for (end, is_front) in loft.section.ends().into_iter().zip([true, false]) {
            let outward = self.frame[0] * end.point.x + self.frame[1] * end.point.y;
            let place = |point| self.ring(point, Vec2::X).place(end.point);
            cut.write(Site { axes: [outward, self.axis()], is_front, place }, &mut rest, &mut first_vertex);
        }
        Ok(())
    }

    #[inline(always)]
    fn axis(&self) -> Vec3 {
        self.frame[0].cross(self.frame[1])
    }

    #[inline(always)]
    fn ring(&self, point: Vec2, normal: Vec2) -> Ring {
        Ring {
            center: self.axis() * point.y + 0.0,
            axes: [self.frame[0] * point.x, self.frame[1] * point.x],
            frame: self.frame,
            spread: normal.x,
            lean: self.axis() * normal.y,
            along: 0.0,
            is_joined: false,
        }
    }

    /// From the top down, as the texture runs. Sides along the axis sweep no area, and get no rings.
    fn add_rings(&self, outline: &Profile, rings: &mut Vec<Ring>) {
        let [bottom, top] = outline.ends();
        let per_metre = (top.distance - bottom.distance).recip();
        let ring = |at: &Station, is_joined| Ring {
            along: ((top.distance - at.distance) * per_metre) as f32,
            is_joined,
            ..self.ring(at.point, at.normal)
        };
        let mut is_open = false;
        for [lower, upper] in outline.stations.array_windows().rev() {
            let has_area = lower.point != upper.point && lower.point.x + upper.point.x > 0.0;
            if has_area && !is_open {
                rings.push(ring(upper, false));
            }
            if has_area {
                rings.push(ring(lower, true));
            }
            is_open = has_area;
        }
    }
}

/// Puts the inside on the left, and returns whether there is anything to build.
fn orient(corners: &mut Corners, is_loop: bool, caps: bool) -> Result<bool> {
    let count = corners.points.len();
    let (first, last) = (corners.points[0], corners.points[count - 1]);
    if !is_loop {
        corners.points.extend([last.with_x(0.0), first.with_x(0.0)]);
    }
    let (area, is_closed) = (corners.area(), is_loop || caps);
    if is_closed {
        corners.refuse_crossing()?;
    }
    corners.points.truncate(count);
    // A flat sheet faces up.
    if area < 0.0 || (area == 0.0 && first.x < last.x) {
        corners.points.reverse();
    }
    Ok(area != 0.0 || !is_closed)
}

/// Where an outline meets the axis, it meets its own mirror image: smoothly, unless that makes a crease.
fn round_off_poles(outline: &mut Profile, crease_angle: Angle) {
    for end in [0, outline.stations.len() - 1] {
        let Station { point, normal, .. } = &mut outline.stations[end];
        if point.x == 0.0
            && f64::from(normal.y * normal.y - normal.x * normal.x) >= smooth_cosine(crease_angle)
        {
            *normal = Vec2::new(0.0, normal.y.signum());
        }
    }
}

/// Makes the flat ends part of the outline, so that the texture runs on over them.
fn extend_to_axis(outline: &mut Profile) {
    let [bottom, top] = outline.ends();
    outline.line(top.point, top.point.with_x(0.0), 1);
    if bottom.point.x > 0.0 {
        let rim = Station { normal: Vec2::NEG_Y, ..bottom };
        let hub = Station { point: rim.point.with_x(0.0), distance: -f64::from(rim.point.x), ..rim };
        outline.stations.splice(..0, [hub, rim]);
    }
}
