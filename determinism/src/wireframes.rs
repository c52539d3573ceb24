//! Welding, and labels for each choice of edges.

use crate::digest::Digest;
use meshwright::mesh::Weld;
use meshwright::wireframe::{Edges, Split};
use meshwright::*;

pub fn labelled(digest: &mut Digest) -> Result<()> {
    let solid = ShapeOptions { extrude: 0.7, tolerance: Some(0.05), ..Default::default() };
    let mut meshes =
        crate::shapes::all().iter().map(|shape| shape.mesh(&solid)).collect::<Result<Vec<_>>>()?;
    // Uneven enough for doubtful quads, and large enough to be labelled in several blocks.
    let mut rough = Grid::new([7.3, 5.9], [70, 70]).mesh(&Default::default())?.into_parts();
    for (index, position) in rough.positions.iter_mut().enumerate() {
        let (sin, cos) = degrees((index * index % 360) as f32).sin_cos();
        *position = [position[0] + 0.03 * sin, position[1] + 0.03 * cos, 0.05 * sin * cos];
    }
    meshes.push(Mesh::from_parts(rough)?);
    for mut mesh in meshes {
        for edges in [Edges::All, Edges::Faces, Edges::Creases, Edges::Boundary] {
            label(digest, &mesh, Wireframe { edges: Some(edges), ..Default::default() })?;
        }
        label(
            digest,
            &mesh,
            Wireframe { edges: Some(Edges::Faces), split: Split::All, ..Default::default() },
        )?;
        mesh.forget_authored_edges();
        label(digest, &mesh, Wireframe::default())?;
        mesh.weld(&Weld { tolerance: 0.1, attribute_step: 0.5 })?;
        digest.mesh(&mesh);
    }
    Ok(())
}

fn label(digest: &mut Digest, mesh: &Mesh, wireframe: Wireframe) -> Result<()> {
    let mut mesh = mesh.clone();
    wireframe.apply(&mut mesh)?;
    digest.mesh(&mesh);
    Ok(())
}
