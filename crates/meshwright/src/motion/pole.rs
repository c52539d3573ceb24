use super::{Collider, Flag};
use crate::math::{max, min};
use crate::parameters::{POSITIVE, parameters};
use crate::shape::solid::{Job, Lathe, shift};
use crate::{Mesh, Parameters, Result, ShapeOptions};
use glam::{Vec2, Vec3};

parameters! {
    /// A pole along a flag's left edge or, for one that hangs, a rod along its top. It has a ball on its end.
    #[derive(Copy)]
    pub struct Pole {
        /// The pole's length, in metres. By default it suits the flag.
        pole_length: Option<f32> = None, in POSITIVE;
        /// The pole's radius, in metres. By default it suits the flag.
        pole_radius: Option<f32> = None, in POSITIVE;
    }
}

const SIDES: u32 = 16;
const BALL_ROWS: u32 = 8;
/// The ball's radius, in the pole's.
const BALL: f32 = 2.0;

impl Pole {
    /// Its foot, the middle of its ball, and its radius. It just touches the flag.
    fn place(&self, flag: &Flag) -> Result<(Vec3, Vec3, f32)> {
        self.validate()?;
        flag.validate()?;
        let radius = self.pole_radius.unwrap_or(0.018 * (flag.width * flag.height).sqrt());
        let (tip, way, suited) = if flag.hangs() {
            (
                Vec3::new(flag.width + 3.0 * radius, flag.height + radius, 0.0),
                Vec3::X,
                flag.width + 6.0 * radius,
            )
        } else {
            (Vec3::new(-radius, flag.height + 3.0 * radius, 0.0), Vec3::Y, 2.0 * max(flag.height, flag.width))
        };
        Ok((tip - way * self.pole_length.unwrap_or(suited), tip, radius))
    }

    /// The pole of `flag`, with normals and UVs. It is empty for a flag without area.
    pub fn mesh(&self, flag: &Flag) -> Result<Mesh> {
        let (foot, tip, radius) = self.place(flag)?;
        if radius == 0.0 {
            return Ok(Mesh::new());
        }
        let (options, mut mesh) = (ShapeOptions::default(), Mesh::new());
        let job = Job::new(&options)?;
        let way = if flag.hangs() { Vec3::X } else { Vec3::Y };
        let lathe = Lathe { frame: [way.cross(Vec3::Z), Vec3::NEG_Z], ..Lathe::upright(&job, SIDES) };
        // The shaft meets the ball 60° below its middle, which is the origin here.
        let neck = Vec2::new(radius, -0.866_025_4 * BALL * radius);
        lathe.turn(&job, BALL_ROWS.into(), &mut mesh, |outline| {
            outline.line(neck.with_y(min(-foot.distance(tip), neck.y)), neck, 1);
            outline.arc(Vec2::ZERO, BALL * radius, [-60.0 / 90.0, 150.0 / 90.0], BALL_ROWS);
        })?;
        shift(&mut mesh, tip);
        Ok(mesh)
    }

    /// What keeps cloth from passing through the pole of `flag`.
    pub fn collider(&self, flag: &Flag) -> Result<Collider> {
        self.place(flag).map(|(foot, tip, radius)| Collider::capsule(foot, tip, radius))
    }
}
