//! A section carried along a path.
//!
//! At a corner the section lies in the plane that halves the turn, stretched so that both legs keep their full
//! width. Each leg is thus a true prism.

use super::Job;
use super::corners::Corners;
use super::loft::{Loft, Ring, Style};
use super::path::{Leg, Path, Route, carried};
use super::profile::smooth_cosine;
use crate::limits::{self, MAX_LENGTH, MAX_PATH_POINTS};
use crate::region::TURN;
use crate::{Angle, Error, Mesh, Result, UvMode};
use glam::{DVec3, Vec2, Vec3};

/// Defines a shape that follows a list of points: its own fields, between those that all such shapes have.
macro_rules! swept {
    ($(#[doc = $doc:expr])* pub struct $name:ident { $($fields:tt)* }) => {
        $crate::parameters::parameters! {
            $(#[doc = $doc])*
            pub struct $name {
                /// The x,y,z points to pass through, in metres.
                path: Vec<[f32; 3]> = vec![[-1.0, 0.0, 0.0], [-0.3, 0.5, -0.4], [0.3, 0.0, 0.4], [1.0, 0.5, 0.0]],
                    in $crate::parameters::SIGNED;
                $($fields)*
                /// Follows a smooth curve through the points, in place of straight lines.
                smooth: bool = false;
                /// Joins the last point to the first. A path that ends where it starts is closed anyway, unless it tapers.
                closed: bool = false;
                /// The size at the end of an open path, as a multiple of that at its start. 0 tapers to a point.
                end_scale: f32 = 1.0, in $crate::parameters::Range::between(0.0, 1000.0);
                /// Corners that turn by this many degrees or more are shaded as sharp.
                crease_angle: $crate::Angle = $crate::shape::solid::CREASE_ANGLE, in $crate::shape::solid::CREASE;
            }
        }

        impl $name {
            fn sweeper<'a>(&'a self, section: $crate::shape::solid::Section<'a>) -> $crate::shape::solid::Sweeper<'a> {
                let route = $crate::shape::solid::Route::Points { points: &self.path, closed: self.closed, smooth: self.smooth };
                $crate::shape::solid::Sweeper {
                    end_scale: self.end_scale,
                    crease_angle: self.crease_angle,
                    ..$crate::shape::solid::Sweeper::new(route, section)
                }
            }
        }
    };
}
pub(crate) use swept;

/// What is carried. Looking along the path, its x is to the right and its y is up.
#[derive(Clone, Copy)]
pub(crate) enum Section<'a> {
    Circle {
        radius: f32,
        sides: Option<u32>,
    },
    /// A level line of this width, facing up.
    Strip(f32),
    /// A loop that runs either way, or a line whose front is on its left.
    Points {
        points: &'a [[f32; 2]],
        closed: bool,
    },
}

pub(crate) struct Sweeper<'a> {
    pub route: Route<'a>,
    pub section: Section<'a>,
    pub end_scale: f32,
    pub crease_angle: Angle,
    pub up: [f32; 3],
    pub level: bool,
    pub caps: bool,
}

#[derive(Default)]
struct Buffers {
    corners: Corners,
    path: Path,
    loft: Loft,
}

impl<'a> Sweeper<'a> {
    pub fn new(route: Route<'a>, section: Section<'a>) -> Self {
        let up = Vec3::Y.into();
        Self {
            route,
            section,
            end_scale: 1.0,
            crease_angle: super::CREASE_ANGLE,
            up,
            level: false,
            caps: true,
        }
    }

    /// The rules that ranges cannot state.
    fn check(&self) -> Result<()> {
        if self.up == [0.0; 3] {
            return Err(Error::parameter("up", "must be a direction, not 0,0,0"));
        }
        if let Route::Points { points, closed, .. } = self.route {
            if closed && self.end_scale != 1.0 {
                return Err(Error::parameter("end_scale", "must be 1 on a closed path, which has no end"));
            }
            limits::check("path points", points.len() as u64, MAX_PATH_POINTS)?;
        }
        match self.section {
            Section::Points { points, closed } => super::check_profile(points, closed),
            Section::Circle { .. } | Section::Strip(_) => Ok(()),
        }
    }

    pub fn build(&self, job: &Job<'_>, mesh: &mut Mesh) -> Result<()> {
        self.check()?;
        job.check_uv(&[UvMode::Length])?;
        mesh.with_scratch(|Buffers { corners, path, loft }, mesh| {
            let is_round = matches!(self.section, Section::Circle { .. });
            let (detail, tapers) =
                (if is_round { job.detail.halved() } else { job.detail }, self.end_scale != 1.0);
            // A tapering trail may cross its own start without becoming a ring.
            let legs = path.follow(self.route, detail, !tapers)?;
            if legs == 0 || !self.trace_section(job, legs, corners, loft)? {
                mesh.clear();
                return Ok(());
            }
            path.frame(Vec3::from(self.up).as_dvec3().normalize(), self.level);
            let rings: u64 = path.legs.iter().map(|leg| u64::from(steps_along(leg))).sum();
            job.options.check_size(rings * loft.section.stations.len() as u64, 0)?;
            self.add_rings(path, loft);
            if let Section::Circle { radius, .. } = self.section {
                loft.lid.fan(loft.section.corners(), Vec2::ZERO, radius, true);
            } else if !loft.lids.is_empty() {
                loft.lid.fill(loft.section.corners());
            }
            let style = Style { lengthwise: true, last_u: job.last_u(path.length()), normalize: tapers };
            loft.write(job, style, [0, 0], mesh).map(drop)
        })
    }

    /// Returns whether there is anything to carry.
    fn trace_section(
        &self,
        job: &Job<'_>,
        legs: usize,
        corners: &mut Corners,
        loft: &mut Loft,
    ) -> Result<bool> {
        let check_size = |columns: usize| job.options.check_size((legs as u64 + 1) * columns as u64, 0);
        let is_loop = match self.section {
            Section::Circle { radius, .. } if super::any_vanishes([radius]) => return Ok(false),
            Section::Circle { radius, sides } => {
                let sides = job.tube_sides(radius, sides)?;
                check_size(sides as usize)?;
                // The seam is underneath.
                loft.begin(|section| _ = section.arc(Vec2::ZERO, radius, [-1.0, TURN], sides));
                return Ok(true);
            }
            Section::Strip(width) => corners.read(&[[-0.5 * width, 0.0], [0.5 * width, 0.0]]),
            Section::Points { points, closed } => corners.read(points) || closed,
        };
        if is_loop {
            corners.refuse_crossing()?;
        }
        let area = corners.area();
        if corners.points.len() < 2 || (is_loop && area == 0.0) {
            return Ok(false);
        }
        if !is_loop {
            corners.points.reverse();
        } else if area < 0.0 {
            // The seam stays at the first point.
            corners.points[1..].reverse();
        }
        check_size(corners.points.len())?;
        loft.begin(|section| section.polyline(&corners.points, is_loop, self.crease_angle));
        Ok(true)
    }

    fn add_rings(&self, path: &Path, loft: &mut Loft) {
        let Loft { rings, lids, section, .. } = loft;
        let has_lids = self.caps && section.is_loop();
        let is_curve = !matches!(self.route, Route::Points { smooth: false, .. });
        let smooth = if is_curve { -1.0 } else { smooth_cosine(self.crease_angle) };
        let length = path.length();
        for leg in &path.legs {
            let is_smooth = |end: usize| leg.mitres[end].is_some_and(|mitre| mitre.cosine >= smooth);
            let heading = |end: usize| if is_smooth(end) { leg.heading(end) } else { leg.direction };
            let start = || Ring { is_joined: false, ..self.ring(leg, 0.0, heading(0), length) };
            match rings.last().filter(|_| leg.mitres[0].is_some()) {
                Some(_) if is_smooth(0) => {}
                Some(&last) => rings.push(meeting(start(), &last)),
                None => {
                    lids.extend((has_lids && leg.mitres[0].is_none()).then_some((rings.len() as u32, true)));
                    rings.push(start());
                }
            }
            let steps = steps_along(leg);
            let part = |step: u32| f64::from(step) / f64::from(steps);
            rings.extend((1..steps).map(|step| self.ring(leg, part(step), leg.direction, length)));
            let end = self.ring(leg, 1.0, heading(1), length);
            let is_open = leg.mitres[1].is_none() && !end.is_pole();
            lids.extend((has_lids && is_open).then_some((rings.len() as u32, false)));
            rings.push(end);
        }
        if path.legs[0].mitres[0].is_some() {
            let last = rings.len() - 1;
            rings[last] = meeting(rings[last], &rings[0]);
        }
    }

    /// The ring `part` of the way along a leg, shaded as if the path ran along `heading` there.
    #[inline(always)]
    fn ring(&self, leg: &Leg, part: f64, heading: DVec3, length: f64) -> Ring {
        let mix = |[from, to]: [f64; 2]| from * (1.0 - part) + to * part;
        let (direction, along) = (leg.direction, mix(leg.distances) / length);
        let right = leg.rolled(mix(leg.rolls));
        let slant = leg.slant(0) * (1.0 - part) + leg.slant(1) * part;
        let scale = 1.0 - along + f64::from(self.end_scale) * along;
        let mitred = |axis: DVec3| ((axis - direction * axis.dot(slant)) * scale).as_vec3();
        let shaded_right = carried(right, direction, heading);
        let steepest = f64::from(MAX_LENGTH);
        let narrowing = ((1.0 - f64::from(self.end_scale)) / length).clamp(-steepest, steepest);
        Ring {
            center: (leg.ends[0] * (1.0 - part) + leg.ends[1] * part + 0.0).as_vec3(),
            axes: [mitred(right), mitred(right.cross(direction))],
            frame: [shaded_right.as_vec3(), shaded_right.cross(heading).as_vec3()],
            spread: 1.0,
            lean: (heading * narrowing).as_vec3(),
            along: along as f32,
            is_joined: true,
        }
    }
}

/// Quads that twist pinch the section, so a leg is cut wherever it has rolled by 5°.
fn steps_along(leg: &Leg) -> u32 {
    ((leg.rolls[1] - leg.rolls[0]).abs() * (90.0 / 5.0)) as u32 + 1
}

/// `ring` with the very positions of `other`, which it would otherwise miss by rounding.
fn meeting(ring: Ring, other: &Ring) -> Ring {
    Ring { center: other.center, axes: other.axes, ..ring }
}
