//! A shape as a component.

use crate::complaint::Complaint;
use crate::generated::Generated;
use crate::parallel;
use bevy::prelude::*;
use meshwright::{AnyShape, ShapeOptions};

/// Gives its entity a [`Mesh3d`] of its own, and rebuilds that in place whenever this changes.
///
/// For many copies of a shape that never changes, share one mesh from [`to_bevy`](crate::to_bevy) instead, so
/// that Bevy draws them together.
#[derive(Component, Reflect, Clone, Debug, Default, PartialEq)]
#[reflect(Component, Default)]
#[require(Generated, ShapeComplaint)]
pub struct ProceduralShape {
    /// Any shape of the catalogue, flat or solid.
    pub shape: AnyShape,
    /// How it becomes a mesh.
    pub options: ShapeOptions,
}

impl ProceduralShape {
    /// The shape with default options, which stand a flat one upright.
    pub fn new(shape: impl Into<AnyShape>) -> Self {
        Self { shape: shape.into(), options: default() }
    }

    /// A flat shape that lies on the ground, pointing along −Z.
    pub fn lying(shape: impl Into<AnyShape>) -> Self {
        Self { shape: shape.into(), options: ShapeOptions { plane: meshwright::Plane::Xz, ..default() } }
    }
}

#[derive(Component, Default)]
struct ShapeComplaint(Complaint);

pub(crate) fn plugin(app: &mut App) {
    app.register_type::<ProceduralShape>().add_systems(PostUpdate, rebuild.in_set(crate::Stage::Generate));
}

fn rebuild(
    mut shapes: Query<
        (NameOrEntity, &ProceduralShape, &mut Generated, &mut ShapeComplaint),
        Changed<ProceduralShape>,
    >,
) {
    let mut shapes: Vec<_> = shapes.iter_mut().collect();
    parallel::each(
        &mut shapes,
        |(_, _, generated, _)| generated.mesh.vertex_count(),
        |(name, ProceduralShape { shape, options }, generated, complaint)| {
            let built = shape.mesh_into(options, &mut generated.bypass_change_detection().mesh);
            if complaint.0.check(format_args!("the shape of {name}"), built).is_some() {
                generated.set_changed();
            }
        },
    );
}
