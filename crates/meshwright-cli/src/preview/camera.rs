//! Chooses a point of view, and one framing that holds the model in every frame.
//!
//! View space has X right, Y up and the eye at +1 on Z. It is scaled so that the whole model lies within
//! `RADIUS` of its origin, whatever its size and place, so nothing ever needs clipping.

use super::options::View;
use super::raster::ScreenVertex;
use super::timeline::Timeline;
use super::world::World;
use super::{PreviewError, PreviewOptions, Result};
use glam::{DMat3, DVec2, DVec3, Vec3};
use std::f64::consts::TAU;

/// A long lens: enough perspective to show depth, and little distortion.
const RADIUS: f64 = 0.24;
/// How much of the picture's width or height the model spans.
const FILL: f64 = 0.88;
/// Yaw and pitch, in degrees.
const THREE_QUARTER: [f64; 2] = [36.0, 22.0];
/// For a solid that is much longer than it is wide, such as an animal or a vehicle.
const SIDE_QUARTER: [f64; 2] = [56.0, 18.0];
/// Degrees to each side that an upright sheet swings on the turntable, so that it stays in sight.
const SWING: f64 = 35.0;

#[derive(Clone, Copy)]
pub struct Camera {
    target: DVec3,
    view_units_per_metre: f64,
    rotation: DMat3,
    /// Pixels for each unit of view space at the target's depth.
    zoom: f64,
    /// The pixel at which the target appears.
    origin: DVec2,
}

impl Camera {
    pub fn for_each_frame(
        world: &mut World,
        timeline: &Timeline,
        options: &PreviewOptions,
        size: [usize; 2],
    ) -> Result<Vec<Self>> {
        let used = world.used_vertices();
        let mut space = Extent::EMPTY;
        let mut facing = Facing::default();
        for moment in timeline.moments.chunk_by(|a, b| a.time == b.time).map(|same| &same[0]) {
            world.pose_at(moment.time);
            if !used.iter().all(|&vertex| world.positions[vertex].is_finite()) {
                return Err(PreviewError::NotFinite);
            }
            space = used.iter().map(|&vertex| world.positions[vertex]).fold(space, Extent::with);
            world.triangles().for_each(|corners| facing.add(corners));
        }
        let sheet = facing.sheet();
        let [yaw, pitch] = angles(options, sheet, space.size());
        let swings = sheet.is_some_and(|sheet| !sheet.is_level());

        let mut cameras = Vec::new();
        let mut seen = Extent::EMPTY;
        for moment in &timeline.moments {
            let yaw = yaw - if swings { SWING * (TAU * moment.turn).sin() } else { 360.0 * moment.turn };
            let camera = Self {
                target: space.middle(),
                view_units_per_metre: finite_or_one(2.0 * RADIUS / space.size().length()),
                rotation: DMat3::from_rotation_x(pitch.to_radians())
                    * DMat3::from_rotation_y(-yaw.to_radians()),
                zoom: 1.0,
                origin: DVec2::ZERO,
            };
            world.pose_at(moment.time);
            seen = used
                .iter()
                .map(|&vertex| camera.perspective(world.positions[vertex]))
                .fold(seen, Extent::with);
            cameras.push(camera);
        }
        let size = DVec2::from(size.map(|side| side as f64));
        let zoom = finite_or_one(FILL * (size / seen.size().truncate()).min_element());
        let origin = 0.5 * size - zoom * seen.middle().truncate();
        Ok(cameras.into_iter().map(|camera| Self { zoom, origin, ..camera }).collect())
    }

    /// X and Y in pixels from the top left, and the reciprocal of depth.
    fn perspective(&self, position: DVec3) -> DVec3 {
        let view = self.rotation * ((position - self.target) * self.view_units_per_metre);
        let nearness = (1.0 - view.z).recip();
        (self.origin + DVec2::new(view.x, -view.y) * (nearness * self.zoom)).extend(nearness)
    }

    pub fn project(&self, position: DVec3) -> ScreenVertex {
        ScreenVertex::snap(self.perspective(position))
    }

    /// A direction in view space.
    pub fn turn(&self, direction: Vec3) -> Vec3 {
        (self.rotation * direction.as_dvec3()).as_vec3()
    }
}

/// For a model that is empty or a single point, which any scale suits.
fn finite_or_one(scale: f64) -> f64 {
    if scale.is_normal() { scale } else { 1.0 }
}

/// Yaw and pitch, in degrees.
fn angles(options: &PreviewOptions, sheet: Option<Sheet>, size: DVec3) -> [f64; 2] {
    let solid = if size.z > 1.5 * size.x { SIDE_QUARTER } else { THREE_QUARTER };
    let [yaw, pitch] = match options.camera {
        View::Auto => sheet.map_or(solid, Sheet::angles),
        View::ThreeQuarter => solid,
        View::Front => [0.0, 0.0],
        View::Back => [180.0, 0.0],
        View::Left => [-90.0, 0.0],
        View::Right => [90.0, 0.0],
        View::Top => [0.0, 90.0],
        View::Bottom => [0.0, -90.0],
    };
    [options.camera_yaw.map_or(yaw, f64::from), options.camera_pitch.map_or(pitch, f64::from)]
}

/// A model that lies mostly in one plane, such as a flat shape, a flag or a terrain.
#[derive(Clone, Copy)]
struct Sheet {
    front: DVec3,
    has_relief: bool,
}

impl Sheet {
    fn is_level(self) -> bool {
        self.front.y.abs() > 0.8
    }

    /// Relief shows best from an angle, and an outline or texture from straight ahead.
    fn angles(self) -> [f64; 2] {
        let DVec3 { x, y, z } = self.front;
        let [yaw, pitch] = [x.atan2(z), y.atan2(x.hypot(z))].map(f64::to_degrees);
        match (self.is_level(), self.has_relief) {
            (true, true) => [25.0, 36_f64.copysign(y)],
            (true, false) => [0.0, 65_f64.copysign(y)],
            (false, true) => [yaw + 18.0, pitch + 10.0],
            (false, false) => [yaw, pitch + 8.0],
        }
    }
}

/// Which way triangles face, weighted by their areas.
struct Facing {
    area: f64,
    sum: DVec3,
    /// The sum of each normal's outer product, in which opposite faces add up instead of cancelling.
    spread: DMat3,
}

impl Default for Facing {
    fn default() -> Self {
        Self { area: 0.0, sum: DVec3::ZERO, spread: DMat3::ZERO }
    }
}

impl Facing {
    fn add(&mut self, [a, b, c]: [DVec3; 3]) {
        let weighted = (b - a).cross(c - a);
        let (unit, area) = weighted.normalize_and_length();
        self.area += area;
        self.sum += weighted;
        self.spread += DMat3::from_cols(weighted * unit.x, weighted * unit.y, weighted * unit.z);
    }

    fn sheet(&self) -> Option<Sheet> {
        let spread = self.spread * self.area.recip();
        // Power iteration. It ends on the side of +X, +Y or +Z, which is where a two-sided sheet is seen from.
        let start = DVec3::AXES[spread.diagonal().max_position()];
        let axis = (0..16).fold(start, |axis, _| (spread * axis).normalize_or_zero());
        let (alignment, lean) = (axis.dot(spread * axis), self.sum / self.area);
        let is_open = lean.length() > 0.5;
        let front = if is_open { lean.normalize() } else { axis };
        (is_open || alignment > 0.75).then_some(Sheet { front, has_relief: alignment < 0.9999 })
    }
}

#[derive(Clone, Copy)]
struct Extent {
    min: DVec3,
    max: DVec3,
}

impl Extent {
    const EMPTY: Self = Self { min: DVec3::INFINITY, max: DVec3::NEG_INFINITY };

    fn with(self, point: DVec3) -> Self {
        Self { min: self.min.min(point), max: self.max.max(point) }
    }

    fn size(self) -> DVec3 {
        self.max - self.min
    }

    fn middle(self) -> DVec3 {
        self.min.midpoint(self.max)
    }
}
