//! The mesh that one entity owns, on its way to Bevy's assets.

use crate::{parallel, to_bevy, write_to_bevy};
use bevy::mesh::PrimitiveTopology;
use bevy::prelude::*;

/// Copying fewer vertices costs less than handing them to another thread.
const WORTH_HANDING_OVER: usize = 256;

/// Systems fill this in parallel, and mark it as changed to have it uploaded.
///
/// The handle is kept apart from [`Mesh3d`] and never cloned, so that a mesh that others share is never written.
#[derive(Component, Default)]
#[component(clone_behavior = Ignore)]
#[require(Mesh3d)]
pub(crate) struct Generated {
    pub mesh: meshwright::Mesh,
    handle: Option<Handle<Mesh>>,
}

impl Generated {
    /// Whether `asset` is this mesh.
    pub fn is(&self, asset: AssetId<Mesh>) -> bool {
        self.handle.as_ref().is_some_and(|handle| handle.id() == asset)
    }
}

pub(crate) fn upload(
    mut changed: Query<(&mut Generated, &mut Mesh3d), Changed<Generated>>,
    mut meshes: ResMut<Assets<Mesh>>,
) {
    let blank = || Mesh::new(PrimitiveTopology::TriangleList, default());
    // Bevy lends one asset at a time, so those that other threads will write are taken out meanwhile.
    let mut taken = Vec::new();
    for (generated, mut shown) in &mut changed {
        let Generated { mesh, handle } = generated.into_inner();
        let is_new = handle.is_none();
        let handle = handle.get_or_insert_with(|| meshes.add(to_bevy(mesh)));
        if shown.0 != *handle {
            shown.0 = handle.clone();
        }
        let Some(mut target) = meshes.get_mut(&*handle).filter(|_| !is_new) else { continue };
        if mesh.vertex_count() < WORTH_HANDING_OVER {
            write_to_bevy(mesh, &mut target);
        } else {
            taken.push((&*mesh, handle.id(), std::mem::replace(&mut *target, blank())));
        }
    }
    parallel::each(
        &mut taken,
        |(mesh, ..)| mesh.vertex_count(),
        |(mesh, _, target)| write_to_bevy(mesh, target),
    );
    for (_, id, written) in taken {
        *meshes.get_mut_untracked(id).expect("a blank kept its place") = written;
    }
}
