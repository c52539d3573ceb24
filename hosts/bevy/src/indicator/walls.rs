//! What blocks indicators.

use super::disturbed::Disturbed;
use crate::complaint::Complaint;
use bevy::prelude::*;
use meshwright::Plane;
use meshwright::indicator::{Wall, Walls};

/// Walls that cut indicators. They move, turn and scale with their entity, and block sight at every height.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Transform, PlacedWalls)]
pub struct IndicatorWalls {
    /// In the entity's x and z, or x and y if upright.
    pub walls: Vec<Wall>,
    /// Which indicators they cut: those on the ground, or the upright ones of a side-on game.
    pub plane: Plane,
}

impl Default for IndicatorWalls {
    fn default() -> Self {
        Self::new([])
    }
}

impl IndicatorWalls {
    /// Walls on the ground.
    pub fn new(walls: impl Into<Vec<Wall>>) -> Self {
        Self { walls: walls.into(), plane: Plane::Xz }
    }

    /// A solid block centred on the entity, with this size along x and z.
    pub fn block(size: Vec2) -> Self {
        let corners = [[-0.5, -0.5], [0.5, -0.5], [0.5, 0.5], [-0.5, 0.5]];
        Self::new([Wall::Polygon(corners.map(|corner| (Vec2::from(corner) * size).into()).into())])
    }

    /// A round pillar centred on the entity.
    pub fn pillar(radius: f32) -> Self {
        Self::new([Wall::Pillar { center: [0.0; 2], radius }])
    }

    fn placed(&self, by: &GlobalTransform) -> Vec<Wall> {
        let across = if self.plane == Plane::Xz { 2 } else { 1 };
        let flat = |vector: Vec3A| Vec2::new(vector.x, vector[across]);
        let affine = by.affine();
        let (right, other) = (flat(affine.matrix3.col(0)), flat(affine.matrix3.col(across)));
        let place = |&[x, y]: &[f32; 2]| (flat(affine.translation) + right * x + other * y).into();
        let scale = right.length().max(other.length());
        let placed = self.walls.iter().map(|wall| match wall {
            Wall::Polyline(points) => Wall::Polyline(points.iter().map(place).collect()),
            Wall::Polygon(points) => Wall::Polygon(points.iter().map(place).collect()),
            Wall::Pillar { center, radius } => Wall::Pillar { center: place(center), radius: radius * scale },
        });
        placed.collect()
    }
}

/// One entity's last good walls, in world space.
#[derive(Component, Default)]
pub(super) struct PlacedWalls(Vec<Wall>, Complaint);

impl PlacedWalls {
    fn extent(&self) -> Option<Rect> {
        let around = |wall: &Wall| match wall {
            Wall::Polyline(points) | Wall::Polygon(points) => {
                points.iter().fold(Rect::EMPTY, |all, &point| all.union_point(point.into()))
            }
            &Wall::Pillar { center, radius } => {
                Rect::from_center_half_size(center.into(), Vec2::splat(radius))
            }
        };
        self.0.iter().map(around).reduce(|all, one| all.union(one))
    }
}

/// All [`IndicatorWalls`], indexed, for a [`Cast`](meshwright::Cast) that needs no entity or cannot wait a frame.
#[derive(Resource, Debug, Default)]
pub struct WallIndex {
    on_ground: Walls,
    upright: Walls,
    /// Where it last changed.
    pub(super) disturbed: Disturbed,
}

impl WallIndex {
    /// The walls that cut indicators in `plane`.
    pub fn of(&self, plane: Plane) -> &Walls {
        if plane == Plane::Xz { &self.on_ground } else { &self.upright }
    }
}

pub(super) fn index(
    mut index: ResMut<WallIndex>,
    mut all: Query<(NameOrEntity, Ref<IndicatorWalls>, Ref<GlobalTransform>, &mut PlacedWalls)>,
    mut removed: RemovedComponents<IndicatorWalls>,
    (mut disturbed, mut complaint): (Local<Disturbed>, Local<Complaint>),
) {
    let mut is_stale = removed.read().count() > 0;
    disturbed.add(is_stale.then_some(Disturbed::EVERYWHERE));
    for (name, walls, by, mut kept) in &mut all {
        if walls.is_changed() || by.is_changed() {
            let placed = walls.placed(&by);
            disturbed.add(kept.extent());
            if kept.1.check(format_args!("the walls of {name}"), Walls::new(&placed)).is_some() {
                kept.0 = placed;
            }
            disturbed.add(kept.extent());
            is_stale = true;
        }
    }
    if !is_stale {
        return;
    }
    let indexed = |plane: Plane| {
        let in_plane = all.iter().filter(|(_, walls, ..)| walls.plane == plane);
        Walls::new(&in_plane.flat_map(|(.., kept)| kept.0.iter().cloned()).collect::<Vec<_>>())
    };
    let both = indexed(Plane::Xz).and_then(|on_ground| Ok((on_ground, indexed(Plane::Xy)?)));
    if let Some((on_ground, upright)) = complaint.check("the walls", both) {
        *index = WallIndex { on_ground, upright, disturbed: std::mem::take(&mut disturbed) };
    }
}
