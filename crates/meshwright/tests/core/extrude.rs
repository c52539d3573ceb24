//! Closed solids, and convex pieces for physics.

use crate::checks::{assert_near, assert_sound, corners, open_edges, volume};
use crate::generate::{mesh_with_everything, seeded, shape};
use glam::Vec3;
use meshwright::*;
use proptest::prelude::*;

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn a_solid_is_closed_and_holds_area_times_depth(shape in shape(), depth in 0.1..5.0f32, upright: bool, polar: bool) {
        let plane = if upright { Plane::Xy } else { Plane::Xz };
        let mut options = ShapeOptions { plane, tangents: true, uv: UvMode::Polar, ..Default::default() };
        if !polar || shape.mesh(&options).is_err() {
            options.uv = UvMode::Planar;
        }
        let (area, solid) = (shape.mesh(&options).unwrap().area(), shape.mesh(&ShapeOptions { extrude: depth, ..options }).unwrap());
        assert_sound(&solid);
        prop_assert_eq!(open_edges(&solid), Vec::<[glam::DVec3; 2]>::new());
        assert_near(volume(&solid), area * f64::from(depth), 1e-4 * area);
        assert_near(solid.area(), 2.0 * area + shape.region().unwrap().perimeter() * f64::from(depth), 2e-3 * solid.area());
    }

    #[test]
    fn pieces_are_convex_small_and_fill_the_solid(shape in shape(), segments in 8..300u32) {
        let sheet = shape.mesh(&ShapeOptions { segments: Some(segments), ..Default::default() }).unwrap();
        let pieces = sheet.convex_pieces(Plane::Xy, 2.0).unwrap();
        assert_near(pieces.iter().map(volume).sum::<f64>(), 2.0 * sheet.area(), 1e-4 * sheet.area());
        for piece in pieces {
            prop_assert!(piece.triangles().len() <= 255 && open_edges(&piece).is_empty());
            for [a, b, c] in piece.triangles().iter().map(|&triangle| corners(&piece, triangle)) {
                let outward = (b - a).cross(c - a).normalize();
                prop_assert!(piece.positions().iter().all(|&p| outward.dot(Vec3::from(p).as_dvec3() - a) < 1e-9));
            }
        }
    }
}

#[test]
fn a_convex_shape_is_one_piece_and_a_ring_keeps_its_hole() {
    let pieces = |shape: Shape| {
        let sheet = shape.mesh(&ShapeOptions { segments: Some(31), ..Default::default() }).unwrap();
        sheet.convex_pieces(Plane::Xy, 1.0).unwrap().len()
    };
    let shapes =
        [Disc::default().into(), Grid::default().into(), Skillshot::default().into(), Ring::default().into()];
    assert_eq!(shapes.map(pieces), [1, 1, 1, 31]);
}

#[test]
fn curved_walls_are_smooth_and_corners_are_sharp() {
    let solid =
        Sector::new(1.0, degrees(90.0)).mesh(&ShapeOptions { extrude: 1.0, ..Default::default() }).unwrap();
    // Caps of 20 vertices, 19 posts along the curve and two for each straight side.
    assert_eq!(solid.vertex_count(), 2 * 20 + 2 * (19 + 4));
    let tip = solid.positions().iter().rposition(|&position| position == [0.0, 1.0, 0.5]).unwrap();
    assert_near(solid.normals()[tip][1], 1.0, 1e-6);
}

#[test]
fn extruding_carries_every_attribute() {
    let sheet = mesh_with_everything();
    let mut solid = sheet.clone();
    let new_to_old = solid.extrude(Plane::Xy, 1.0).unwrap();
    solid.validate().unwrap();
    assert_eq!((new_to_old.len(), solid.submeshes().len()), (solid.vertex_count(), 2));
    for (new, old) in new_to_old.into_iter().map(|old| old as usize).enumerate() {
        assert_eq!(solid.skin_sets()[1][new], sheet.skin_sets()[1][old]);
        assert_eq!(solid.morph_targets()[1].positions[new], sheet.morph_targets()[1].positions[old]);
    }
}
