//! Re-aiming allocates nothing once buffers are warm.

use super::*;
use crate::allocation::allocations;
use meshwright::*;

#[test]
fn re_aiming_any_shape_among_walls_and_hills_allocates_nothing() {
    let field = heightfield([0.0; 2], 40, hills);
    let grounds = [Ground::from_mesh(&as_mesh(&field)).unwrap(), Ground::from_heightfield(field).unwrap()];
    let pillar = Wall::Pillar { center: [0.6, 0.2], radius: 0.1 };
    let walls =
        Walls::new(&[wall([[-0.5, 0.4], [0.0, 0.6], [3.0, 1.0]]), wall([[-1.0, 2.0], [0.2, 0.2]]), pillar])
            .unwrap();
    let styled = Look {
        border: 0.1,
        edge_distance: true,
        perimeter: true,
        progress: Some(Progress::Angular),
        ..Look::default()
    };
    let targets = [Target { position: [0.1, 0.0, -0.3], radius: 0.2 }; 50];
    let lasso = Polygon::new([vec![[0.0, 0.0], [4.0, 1.0], [1.0, 1.0], [0.0, 4.0]]]);
    for shape in Shape::catalogue().into_iter().chain([lasso.into()]) {
        let (mut indicator, mut cast, mut mesh) = (Indicator::new(shape), Cast::default(), Mesh::new());
        let mut sweep = || {
            for frame in 0..24 {
                (indicator.at, indicator.yaw) =
                    ([0.01 * frame as f32, 0.0, 0.0], degrees(15.0 * frame as f32));
                cast.update(&indicator, &walls).unwrap();
                cast.drape_into(&grounds[frame % 2], &Look::default(), &mut mesh).unwrap();
                cast.drape_into(&grounds[frame % 2], &styled, &mut mesh).unwrap();
                cast.hits_into(&targets, &mut [false; 50]).unwrap();
                let exit = cast.nearest_outside(targets[0].position, 0.2);
                assert!(!cast.hits_moving(exit, exit, 0.2));
            }
        };
        sweep();
        assert_eq!(allocations(sweep), 0);
    }
}

#[test]
fn a_charging_cone_allocates_nothing() {
    let (mut cast, mut mesh, walls) = (Cast::default(), Mesh::new(), Walls::default());
    let mut charge = || {
        for frame in 0..=36 {
            cast.update(&Indicator::new(Sector::new(frame as f32, degrees(10.0 * frame as f32))), &walls)
                .unwrap();
            cast.mesh_into(&Look { border: 0.2, ..Look::default() }, &mut mesh).unwrap();
        }
    };
    charge();
    assert_eq!(allocations(charge), 0);
}
