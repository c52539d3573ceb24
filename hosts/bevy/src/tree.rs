//! The entities that a component on an ancestor applies to.

use bevy::ecs::system::SystemParam;
use bevy::prelude::*;

/// The hierarchy, as seen by a component `C` that applies to its entity's descendants.
#[derive(SystemParam)]
pub(crate) struct Tree<'w, 's, C: Component> {
    children: Query<'w, 's, &'static Children>,
    holders: Query<'w, 's, (), With<C>>,
}

impl<C: Component> Tree<'_, '_, C> {
    /// Visits `root` and its descendants, less the branches that have a `C` of their own.
    pub fn visit(&self, root: Entity, visit: &mut impl FnMut(Entity)) {
        visit(root);
        for &child in self.children.get(root).into_iter().flatten() {
            if !self.holders.contains(child) {
                self.visit(child, visit);
            }
        }
    }
}
