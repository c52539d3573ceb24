//! Areas of effect, the walls that cut them and the ground that they lie on.

use crate::arguments::{Array, Buffer, Choice, List, Mut, New, Out, Ref, RefOrNull, Value, Words, export};
use crate::convention::{Convention, Float2, Float3};
use crate::mesh::Mesh;
use crate::status::Status;
use bytemuck::{Pod, Zeroable};
use meshwright::indicator::{self as native, Diagonal, Heightfield, Indicator, Look, Wall};
use meshwright::shading::IndicatorShading;
use meshwright::{Parameters, Plane};

/// Targets converted at a time: enough to keep the hit test's queues full, and few enough for any thread's stack.
const LONG_BATCH: usize = 1024;
const SHORT_BATCH: usize = 64;

/// A C `bool`, in memory that may hold any byte yet.
type Verdict = u8;

/// Walls that block sight, indexed once for any number of casts.
pub struct Walls {
    inner: native::Walls,
    plane: Plane,
}

/// Ground in world space, indexed once for any number of casts.
pub struct Ground(native::Ground);

/// An indicator at one moment, cut by walls, ready to be queried and drawn. Keep one and update it each frame.
pub struct Cast {
    inner: native::Cast,
    convention: Convention,
}

/// A round body to test.
#[derive(Clone, Copy, Pod, Zeroable)]
#[repr(C)]
pub struct Target {
    /// Its centre, in world space.
    position: Float3,
    /// Its radius, in metres.
    radius: f32,
}

export! {
    /// Indexes walls for indicators that lie in `plane`. Their points are x and z on the ground, or x and y upright.
    fn walls_new(convention: Choice<Convention>, list: List<Wall>, plane: Words<Plane>, walls: New<Walls>) {
        let mut all = Vec::new();
        list.read_into(&mut all)?;
        let points = all.iter_mut().filter(|_| plane == Plane::Xz).flat_map(|wall| match wall {
            Wall::Polyline(points) | Wall::Polygon(points) => points.as_mut_slice(),
            Wall::Pillar { center, .. } => std::slice::from_mut(center),
        });
        points.for_each(|[_, z]| *z = convention.z(*z));
        walls.make(Walls { inner: native::Walls::new(&all)?, plane });
    }

    /// The triangles of `mesh`, which is in world space, that face up.
    fn ground_from_mesh(mesh: Ref<Mesh>, ground: New<Ground>) {
        ground.make(Ground(native::Ground::from_mesh(&mesh.inner)?));
    }

    /// Heights on an even grid, in rows that run along +X, one row after another along +Z. Each is multiplied by
    /// `height_scale` and measured from `origin`. `diagonal` must match the terrain that is drawn.
    fn ground_from_heightfield(
        convention: Choice<Convention>,
        heights: Array<f32>,
        row_length: u32,
        origin: Value<Float3>,
        spacing: Value<Float2>,
        height_scale: f32,
        diagonal: Words<Diagonal>,
        ground: New<Ground>,
    ) {
        let heights = heights.iter().map(|height| height * height_scale).collect();
        let field = Heightfield { heights, row_length: row_length as usize, origin, spacing, diagonal };
        let field = if convention.mirrors() { mirrored(field) } else { field };
        ground.make(Ground(native::Ground::from_heightfield(field)?));
    }

    /// Makes an empty cast, whose points go in and come out in `convention`.
    fn cast_new(convention: Choice<Convention>, cast: New<Cast>) {
        cast.make(Cast { inner: native::Cast::default(), convention });
    }

    /// Works out `indicator` among `walls`, which may be null. It keeps neither.
    fn cast_update(cast: Mut<Cast>, indicator: Words<Indicator>, walls: RefOrNull<Walls>) {
        if walls.as_ref().is_some_and(|walls| walls.plane != indicator.plane) {
            return Err(Status::BadParameter.because("`plane` must be the one that the walls were made for"));
        }
        indicator.at = cast.convention.vector(indicator.at);
        cast.inner.update(&indicator, walls.as_ref().map_or(&native::Walls::default(), |walls| &walls.inner))?;
    }

    /// The yaw at which an indicator in `plane` points along `direction`.
    fn cast_yaw_of(cast: Ref<Cast>, direction: Value<Float3>, plane: Words<Plane>, yaw: Out<f32>) {
        let turned = Indicator { plane, ..Indicator::default() }.facing_toward(cast.convention.vector(direction));
        turned.validate()?;
        yaw.set(turned.yaw.degrees());
    }

    /// Moves `aim` straight toward or away from the caster, until its distance along the ground is in the range.
    fn cast_clamp_aim(
        cast: Ref<Cast>,
        indicator: Words<Indicator>,
        aim: Value<Float3>,
        nearest: f32,
        farthest: f32,
        clamped: Out<Float3>,
    ) {
        let convention = cast.convention;
        indicator.at = convention.vector(indicator.at);
        clamped.set(convention.vector(indicator.clamp_aim(convention.vector(aim), nearest..=farthest)?));
    }

    /// Whether a round body overlaps the visible area, with its centre in the height band. The edge counts as inside.
    fn cast_hits(cast: Ref<Cast>, position: Value<Float3>, radius: f32, hit: Out<bool>) {
        hit.set(cast.inner.hits(cast.convention.vector(position), radius));
    }

    /// The same verdicts for many targets, far faster.
    fn cast_hits_all(cast: Ref<Cast>, targets: Array<Target>, verdicts: Buffer<Verdict>) {
        let verdicts = verdicts.take(targets.len())?;
        // Clearing the room for a long batch would cost more than testing a short one.
        let test = if targets.len() <= SHORT_BATCH { Cast::test::<SHORT_BATCH> } else { Cast::test::<LONG_BATCH> };
        test(&cast, targets, verdicts)?;
    }

    /// Whether a body is hit at any moment as it moves straight from one tick's position to the next.
    fn cast_hits_moving(cast: Ref<Cast>, from: Value<Float3>, to: Value<Float3>, radius: f32, hit: Out<bool>) {
        hit.set(cast.inner.hits_moving(cast.convention.vector(from), cast.convention.vector(to), radius));
    }

    /// Metres along the ground from `point` to the visible area's edge: negative inside, and infinite if it is empty.
    fn cast_distance(cast: Ref<Cast>, point: Value<Float3>, distance: Out<f32>) {
        distance.set(cast.inner.distance(cast.convention.vector(point)));
    }

    /// The nearest position at the same height where a body of `radius` is not hit.
    fn cast_nearest_outside(cast: Ref<Cast>, position: Value<Float3>, radius: f32, safe: Out<Float3>) {
        safe.set(cast.convention.vector(cast.inner.nearest_outside(cast.convention.vector(position), radius)));
    }

    /// The visible area, in square metres of plan view.
    fn cast_area(cast: Ref<Cast>, area: Out<f64>) {
        area.set(cast.inner.area());
    }

    /// Fills `points` evenly over the visible area, the same for a `seed` on every platform. An empty area gives none.
    fn cast_sample(cast: Ref<Cast>, seed: u64, points: Buffer<Float3>, written: Out<u32>) {
        let pairs = points.all().iter_mut().zip(cast.inner.samples(seed));
        written.set(pairs.map(|(point, sample)| *point = cast.convention.vector(sample)).count() as u32);
    }

    /// Replaces `mesh` with the visible area: draped on `ground` or, if that is null, flat at the caster's height.
    fn cast_draw(cast: Mut<Cast>, look: Words<Look>, mesh: Mut<Mesh>, ground: RefOrNull<Ground>) {
        cast.draw(&look, &mut mesh, ground.as_deref())?;
    }

    /// The same, with the UV sets that the shader function `mw_indicator` reads for `shading`.
    fn cast_draw_shaded(
        cast: Mut<Cast>,
        look: Words<Look>,
        shading: Words<IndicatorShading>,
        mesh: Mut<Mesh>,
        ground: RefOrNull<Ground>,
    ) {
        cast.draw(&shading.look(look), &mut mesh, ground.as_deref())?;
    }
}

impl Cast {
    fn test<const BATCH: usize>(
        &self,
        targets: &[Target],
        verdicts: &mut [Verdict],
    ) -> meshwright::Result<()> {
        let (mut mirrored, mut hits) = ([native::Target::default(); BATCH], [false; BATCH]);
        for (targets, verdicts) in targets.chunks(BATCH).zip(verdicts.chunks_mut(BATCH)) {
            let mut targets: &[native::Target] = bytemuck::cast_slice(targets);
            if self.convention.mirrors() {
                // One sign flip over whole targets, which vectorises. No verdict depends on the sign of a zero.
                let pairs =
                    bytemuck::cast_slice_mut(&mut mirrored).iter_mut().zip(bytemuck::cast_slice(targets));
                pairs.for_each(|(to, from): (&mut [u32; 4], &[u32; 4])| {
                    *to = std::array::from_fn(|at| from[at] ^ [0, 0, 1 << 31, 0][at]);
                });
                targets = &mirrored[..targets.len()];
            }
            self.inner.hits_into(targets, &mut hits[..targets.len()])?;
            verdicts.copy_from_slice(bytemuck::cast_slice(&hits[..targets.len()]));
        }
        Ok(())
    }

    fn draw(&mut self, look: &Look, mesh: &mut Mesh, ground: Option<&Ground>) -> meshwright::Result<()> {
        match ground {
            Some(ground) => self.inner.drape_into(&ground.0, look, &mut mesh.inner),
            None => self.inner.mesh_into(look, &mut mesh.inner),
        }
    }
}

/// The same surface with Z reversed, so its last row comes first.
fn mirrored(mut field: Heightfield) -> Heightfield {
    field.heights.reverse();
    let rows = field.heights.chunks_mut(field.row_length.max(1)).map(<[f32]>::reverse).count();
    let depth = rows.saturating_sub(1) as f64 * f64::from(field.spacing[1]);
    field.origin[2] = -(f64::from(field.origin[2]) + depth) as f32;
    field.diagonal = if field.diagonal == Diagonal::Main { Diagonal::Anti } else { Diagonal::Main };
    field
}
