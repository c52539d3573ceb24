//! Walls, what a caster can see among them, and cutting an area down to that.

mod eye;
mod plain;
mod shadow;
mod sight;

pub(super) use sight::{Scale, Sight};

use super::frame::Frame;
use crate::limits::{self, MAX_WALLS};
use crate::math::{max, min};
use crate::parameters::{LENGTH, SIGNED};
use crate::{Bounds, Error, Result};
use glam::{DVec2, Vec2};
use static_aabb2d_index::{StaticAABB2DIndex, StaticAABB2DIndexBuilder};

/// Something that blocks sight at every height. Points are world x and z, or x and y for an upright indicator.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(deny_unknown_fields, rename_all = "kebab-case"))]
#[cfg_attr(feature = "schemars", derive(schemars::JsonSchema))]
pub enum Wall {
    /// A thin wall through two or more points.
    Polyline(Vec<[f32; 2]>),
    /// A solid block, closed from its last corner to its first. A caster who touches it is outside it.
    Polygon(Vec<[f32; 2]>),
    /// A round pillar.
    Pillar {
        /// Its middle.
        center: [f32; 2],
        /// Its radius, in metres.
        radius: f32,
    },
}

/// Walls, indexed once for any number of casts. The default has none.
#[derive(Clone, Debug, Default)]
pub struct Walls {
    obstacles: Vec<Obstacle<Vec2>>,
    index: Option<StaticAABB2DIndex<f32>>,
}

#[derive(Clone, Copy, Debug)]
enum Obstacle<P> {
    /// If `solid`, the inside of its block is on its left.
    Segment {
        from: P,
        to: P,
        solid: bool,
    },
    Pillar {
        center: P,
        radius: f32,
    },
}

impl Walls {
    /// Indexes `walls`, which may cross, overlap, repeat or have no length.
    pub fn new(walls: &[Wall]) -> Result<Self> {
        let counts = walls.iter().map(|wall| match wall {
            Wall::Polyline(points) | Wall::Polygon(points) => points.len() as u64,
            Wall::Pillar { .. } => 1,
        });
        let mut obstacles = Vec::with_capacity(limits::check("wall points", counts.sum(), MAX_WALLS)?);
        for (number, wall) in (1..).zip(walls) {
            push_wall(&mut obstacles, wall).map_err(|error| match error {
                Error::Parameter { name, problem } => {
                    Error::parameter(name, format!("of wall {number} {problem}"))
                }
                other => other,
            })?;
        }
        let boxes = obstacles.iter().map(|obstacle| match *obstacle {
            Obstacle::Segment { from, to, .. } => Bounds::EMPTY.including(from).including(to),
            Obstacle::Pillar { center, radius } => {
                Bounds { min: (center - radius).into(), max: (center + radius).into() }
            }
        });
        Ok(Self { index: index_boxes(boxes), obstacles })
    }

    /// Collects what comes within `reach` of the caster, in the caster's frame.
    fn collect_near(
        &self,
        frame: &Frame,
        reach: f64,
        stack: &mut Vec<usize>,
        near: &mut Vec<Obstacle<DVec2>>,
    ) {
        let Some(index) = &self.index else { return };
        let margin = reach + frame.resolution(reach);
        let (low, high) = ((frame.origin - margin).as_vec2(), (frame.origin + margin).as_vec2());
        let local = |point: Vec2| frame.map_to_local(point.into());
        let mirrored = frame.right.perp_dot(frame.forward) < 0.0;
        let mut visit = |id: usize| {
            let obstacle = match self.obstacles[id] {
                Obstacle::Segment { from, to, solid } => {
                    let (from, to) = if mirrored { (to, from) } else { (from, to) };
                    Obstacle::Segment { from: local(from), to: local(to), solid }
                }
                Obstacle::Pillar { center, radius } => Obstacle::Pillar { center: local(center), radius },
            };
            near.push(obstacle);
        };
        index.visit_query_with_stack(low.x, low.y, high.x, high.y, &mut visit, stack);
    }
}

/// An index of boxes by their order, or `None` without any.
pub(super) fn index_boxes(boxes: impl ExactSizeIterator<Item = Bounds<2>>) -> Option<StaticAABB2DIndex<f32>> {
    let mut builder = (boxes.len() > 0).then(|| StaticAABB2DIndexBuilder::new(boxes.len()))?;
    for Bounds { min, max } in boxes {
        builder.add(min[0], min[1], max[0], max[1]);
    }
    Some(builder.build().expect("as many finite boxes were added as announced"))
}

fn push_wall(obstacles: &mut Vec<Obstacle<Vec2>>, wall: &Wall) -> Result<()> {
    match wall {
        Wall::Polyline(points) => push_segments(obstacles, points, false),
        Wall::Polygon(points) => push_segments(obstacles, points, true),
        &Wall::Pillar { center, radius } => {
            SIGNED.check("center", &center)?;
            LENGTH.check("radius", &radius)?;
            obstacles.extend((radius > 0.0).then_some(Obstacle::Pillar { center: center.into(), radius }));
            Ok(())
        }
    }
}

fn push_segments(obstacles: &mut Vec<Obstacle<Vec2>>, points: &[[f32; 2]], solid: bool) -> Result<()> {
    points.iter().try_for_each(|point| SIGNED.check("points", point))?;
    let fewest = if solid { 3 } else { 2 };
    if points.len() < fewest {
        return Err(Error::parameter("points", format!("must be at least {fewest}, not {}", points.len())));
    }
    let nexts = points.iter().cycle().skip(1).take(points.len() - usize::from(!solid));
    let sides = points.iter().zip(nexts).map(|(&from, &to)| (Vec2::from(from), Vec2::from(to)));
    let area: f64 = sides.clone().map(|(from, to)| from.as_dvec2().perp_dot(to.into())).sum();
    let oriented = sides.map(|(from, to)| if area < 0.0 { (to, from) } else { (from, to) });
    obstacles.extend(oriented.filter(|(from, to)| from != to).map(|(from, to)| Obstacle::Segment {
        from,
        to,
        solid,
    }));
    Ok(())
}

impl Obstacle<DVec2> {
    /// The squared distance from `point` to its surface.
    #[inline]
    fn distance_squared(&self, point: DVec2) -> f64 {
        match *self {
            Self::Segment { from, to, .. } => distance_squared_to_segment(from, to, point),
            Self::Pillar { center, radius } => {
                let gap = point.distance(center) - f64::from(radius);
                gap * gap
            }
        }
    }
}

#[inline]
pub(super) fn distance_squared_to_segment(from: DVec2, to: DVec2, point: DVec2) -> f64 {
    offset_from_segment(from, to, point).length_squared()
}

/// The step to `point` from the segment's nearest point.
#[inline]
pub(super) fn offset_from_segment(from: DVec2, to: DVec2, point: DVec2) -> DVec2 {
    let (along, offset) = (to - from, point - from);
    // For a segment of no length, the quotient is NaN and `max` gives 0.
    offset - along * min(max(offset.dot(along) / along.length_squared(), 0.0), 1.0)
}
