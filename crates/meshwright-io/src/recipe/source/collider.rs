//! `convex = true`: an extruded shape or indicator as pieces for a physics engine.

use super::{Asset, Mistake, Table};
use crate::scene::{Node, Part, SceneMesh};
use meshwright::Plane;
use schemars::JsonSchema;
use serde::Deserialize;

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default)]
pub(super) struct Collider {
    /// Cuts the extruded solid into convex pieces of at most 255 triangles, each a node, for physics.
    pub convex: bool,
}

/// Replaces the one flat mesh of `asset` with its convex pieces.
pub(super) fn cut(asset: Asset, plane: Plane, depth: f32, table: &Table) -> Result<Asset, Mistake> {
    if depth == 0.0 {
        return Err(
            table.mistake("convex", "`convex` needs `extrude`, since physics engines refuse flat hulls")
        );
    }
    let mut scene = asset.generated(table, "convex", "`convex`")?.clone();
    let SceneMesh { name, parts } = scene.meshes.remove(0);
    let pieces = parts[0].mesh.convex_pieces(plane, depth).map_err(|error| table.blame(&error, "convex"))?;
    scene.roots = (0..pieces.len()).collect();
    scene.nodes.clear();
    for (index, mesh) in pieces.into_iter().enumerate() {
        let name = format!("{name}_{index}");
        scene.nodes.push(Node { name: name.clone(), mesh: Some(index), ..Node::default() });
        scene.meshes.push(SceneMesh { name, parts: vec![Part { mesh, materials: vec![Some(0)] }] });
    }
    Ok(Asset::Generated(scene))
}
