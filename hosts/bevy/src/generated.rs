//! The mesh that one entity owns, on its way to Bevy's assets.

use crate::{to_bevy, write_to_bevy};
use bevy::prelude::*;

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
    for (mut generated, mut shown) in &mut changed {
        let Generated { mesh, handle } = generated.bypass_change_detection();
        let handle = store(mesh, handle, &mut meshes);
        if shown.0 != *handle {
            shown.0 = handle.clone();
        }
    }
}

/// Writes `mesh` into the asset of `handle`, which is made the first time.
pub(crate) fn store<'a>(
    mesh: &meshwright::Mesh,
    handle: &'a mut Option<Handle<Mesh>>,
    meshes: &mut Assets<Mesh>,
) -> &'a Handle<Mesh> {
    if let Some(mut target) = handle.as_ref().and_then(|handle| meshes.get_mut(handle)) {
        write_to_bevy(mesh, &mut target);
    }
    handle.get_or_insert_with(|| meshes.add(to_bevy(mesh)))
}
