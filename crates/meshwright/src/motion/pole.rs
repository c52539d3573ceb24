use super::{Collider, Flag};
use crate::math::{max, trig};
use crate::parameters::{POSITIVE, parameters};
use crate::{FlatShape, Grid, Mesh, Parameters, Result, ShapeOptions};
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
        // The outline from the top down: a point of the axis, the distance from it, and the normal as (out, along).
        let way = if flag.hangs() { Vec3::X } else { Vec3::Y };
        let ball = (0..=BALL_ROWS).map(|row| {
            let normal = Vec2::from(trig::sin_cos_degrees(150.0 * f64::from(row) / f64::from(BALL_ROWS)));
            (tip + way * (BALL * radius * normal.y), BALL * radius * normal.x, normal)
        });
        let shaft = [(tip - way * (0.866_025_4 * BALL * radius), radius, Vec2::X), (foot, radius, Vec2::X)];
        let base = [(foot, radius, Vec2::NEG_Y), (foot, 0.0, Vec2::NEG_Y)];
        let outline: Vec<_> = ball.chain(shaft).chain(base).collect();

        let mut mesh =
            Grid::new([1.0; 2], [SIDES, outline.len() as u32 - 1]).mesh(&ShapeOptions::default())?;
        let parts = mesh.parts_mut();
        for (vertex, (position, normal)) in (0..).zip(parts.positions.iter_mut().zip(&mut parts.normals)) {
            let (center, distance, slant) = outline[(vertex / (SIDES + 1)) as usize];
            let (sin, cos) =
                trig::sin_cos_degrees(360.0 * f64::from(vertex % (SIDES + 1)) / f64::from(SIDES));
            let out = Vec3::Z * cos + way.cross(Vec3::Z) * sin;
            (*position, *normal) = ((center + out * distance).into(), (out * slant.x + way * slant.y).into());
        }
        // Rows that meet at a crease or on the axis leave triangles without area.
        let faces = parts.triangles.iter().zip(&parts.authored_edges).filter(|(corners, _)| {
            let [a, b, c] = corners.map(|corner| Vec3::from(parts.positions[corner as usize]));
            [a - b, b - c, c - a].iter().all(|edge| edge.length() > 0.01 * radius)
        });
        (parts.triangles, parts.authored_edges) = faces.map(|(&corners, &edges)| (corners, edges)).unzip();
        Ok(mesh)
    }

    /// What keeps cloth from passing through the pole of `flag`.
    pub fn collider(&self, flag: &Flag) -> Result<Collider> {
        self.place(flag).map(|(foot, tip, radius)| Collider::capsule(foot, tip, radius))
    }
}
