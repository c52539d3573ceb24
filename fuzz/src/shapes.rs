//! Any shape with any options, then operations on it.

use crate::checks::{changes, has_unit_directions};
use crate::dice::{Dice, SIGNED};
use meshwright::mesh::Operation;
use meshwright::motion::Deformer;
use meshwright::{AnyShape, Mesh, ShapeOptions, Transform, Wireframe};

/// Operations on larger meshes take long, and reach nothing more.
const MOST_TRIANGLES: usize = 2000;

pub fn run(bytes: &[u8]) {
    let (dice, mut mesh) = (&mut Dice::new(bytes), Mesh::new());
    for is_refill in [false, true] {
        let (shape, options) = (dice.value::<AnyShape>(), dice.value::<ShapeOptions>());
        if changes(&mut mesh, |mesh| shape.mesh_into(&options, mesh)) {
            has_unit_directions(&mesh);
            assert!(!is_refill || mesh == shape.mesh(&options).unwrap(), "a refill differs from a new mesh");
        }
        for _ in 0..3 {
            if mesh.triangles().len() <= MOST_TRIANGLES && dice.one_in(3) {
                changes(&mut mesh, |mesh| operate(dice, mesh));
            }
        }
        if !dice.one_in(4) {
            break;
        }
    }
}

fn operate(dice: &mut Dice<'_>, mesh: &mut Mesh) -> meshwright::Result<()> {
    let old = mesh.positions().to_vec();
    let new_to_old = match dice.below(6) {
        0 => return mesh.transform(&dice.value::<Transform>()),
        1 => return mesh.deform(&[dice.value::<Deformer>()], dice.number(SIGNED).into()),
        2 => {
            let pieces = mesh.convex_pieces(dice.value(), dice.value())?;
            pieces.iter().for_each(|piece| piece.validate().unwrap());
            return Ok(());
        }
        3 => dice.value::<Wireframe>().apply(mesh)?,
        _ => dice.value::<Operation>().apply(mesh)?,
    };
    let mapped = new_to_old.iter().map(|&vertex| &old[vertex as usize]);
    assert!(mapped.eq(mesh.positions()), "the map does not lead to the old vertices");
    Ok(())
}
