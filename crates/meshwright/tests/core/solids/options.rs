//! What every solid of the catalogue does with the options.

use super::*;
use crate::allocation::allocations;
use crate::checks::{assert_all_near, assert_refuses, volume};
use meshwright::*;

fn solids() -> Vec<AnyShape> {
    let mut solids = AnyShape::catalogue();
    solids.retain(|shape| !shape.takes("extrude"));
    assert_eq!(solids.len(), AnyShape::catalogue().len() - Shape::catalogue().len());
    solids.extend::<[AnyShape; 4]>([
        Cuboid { corner_radius: 0.2, ..Cuboid::new(1.0, 2.0, 3.0) }.into(),
        Torus { angle: degrees(100.0), ..Torus::default() }.into(),
        Revolve { angle: degrees(250.0), ..Revolve::default() }.into(),
        Sweep { smooth: true, level: true, end_scale: 0.0, ..Sweep::default() }.into(),
    ]);
    solids
}

#[test]
fn an_option_without_meaning_is_refused_by_name() {
    for shape in solids() {
        assert_refuses(shape.mesh(&ShapeOptions { extrude: 1.0, ..cut_into(8) }), "extrude");
        assert_refuses(shape.mesh(&ShapeOptions { uv: UvMode::None, ..cut_into(8) }), "tangents");
        let follows_path = !shape.takes("plane");
        let is_round = !follows_path && !matches!(shape, AnyShape::Box(_));
        for (uv, fits) in
            [(UvMode::Polar, is_round), (UvMode::Length, follows_path || matches!(shape, AnyShape::Torus(_)))]
        {
            let mesh = shape.mesh(&ShapeOptions { uv, ..cut_into(8) });
            if fits { assert_sound(&mesh.unwrap()) } else { assert_refuses(mesh, "uv") }
        }
    }
    assert_refuses(Icosphere { divisions: Some(2), radius: 1.0 }.mesh(&cut_into(8)), "divisions");
}

#[test]
fn on_the_ground_up_becomes_forward() {
    for shape in solids() {
        let laid = shape.mesh(&ShapeOptions { plane: Plane::Xz, ..cut_into(9) });
        if !shape.takes("plane") {
            assert_refuses(laid, "plane");
            continue;
        }
        let (laid, upright) = (laid.unwrap(), shape.mesh(&cut_into(9)).unwrap());
        assert_solid(&laid);
        for (laid, upright) in [(laid.positions(), upright.positions()), (laid.normals(), upright.normals())]
        {
            laid.iter().zip(upright).for_each(|(&laid, &[x, y, z])| assert_all_near(laid, [x, z, -y], 1e-6));
        }
    }
}

#[test]
fn a_pivot_stands_it_on_the_origin() {
    for shape in solids() {
        for plane in
            [Plane::Xy, Plane::Xz].into_iter().filter(|&plane| plane == Plane::Xy || shape.takes("plane"))
        {
            let mesh = shape.mesh(&ShapeOptions { pivot: Some([0.5, 0.0]), plane, ..cut_into(12) }).unwrap();
            let bounds = mesh.bounds().unwrap();
            let foot = if plane == Plane::Xy { bounds.min[1] } else { bounds.max[2] };
            assert_all_near([bounds.center()[0], foot], [0.0; 2], 1e-6);
        }
    }
}

#[test]
fn streams_follow_the_options_and_two_sides_cancel() {
    for shape in solids() {
        let full = shape.mesh(&cut_into(12)).unwrap();
        let bare = shape.mesh(&ShapeOptions { uv: UvMode::None, tangents: false, ..cut_into(12) }).unwrap();
        assert!(bare.uvs().is_empty() && bare.tangents().is_empty() && bare.normals() == full.normals());
        let both = shape.mesh(&ShapeOptions { two_sided: true, ..cut_into(12) }).unwrap();
        assert!(volume(&both).abs() < 1e-9 && both.vertex_count() == 2 * full.vertex_count());
    }
}

#[test]
fn polar_uvs_run_on_over_the_caps() {
    let mesh = Cylinder::new(1.0, 2.0).mesh(&ShapeOptions { uv: UvMode::Polar, ..cut_into(8) }).unwrap();
    for (&[x, y, z], uv) in mesh.positions().iter().zip(mesh.uvs()) {
        assert_eq!(uv[1], 0.5 - y * if x == 0.0 && z == 0.0 { 0.5 } else { 0.25 });
    }
}

#[test]
fn length_uvs_count_metres_along_the_middle() {
    let options = ShapeOptions { uv: UvMode::Length, ..cut_into(8) };
    let ribbon = Ribbon::new([[0.0; 3], [3.0, 0.0, 4.0], [3.0, 0.0, 6.0]], 1.0).mesh(&options).unwrap();
    let along: Vec<_> = ribbon.uvs().iter().map(|uv| uv[0]).collect();
    assert_all_near(along.try_into().unwrap(), [0.0, 0.0, 5.0, 5.0, 7.0, 7.0], 1e-6);
    let arch = Torus { angle: degrees(180.0), ..Torus::new(2.0, 0.5) }.mesh(&options).unwrap();
    assert_all_near(arch.uvs()[8], [std::f32::consts::TAU, 0.0], 1e-6);
}

#[test]
fn a_reused_mesh_allocates_nothing_and_remembers_nothing() {
    let (solids, mut mesh) = (solids(), Mesh::new());
    let options = [
        cut_into(40),
        ShapeOptions { two_sided: true, pivot: Some([0.0; 2]), ..cut_into(7) },
        ShapeOptions { uv: UvMode::Polar, ..cut_into(5) },
        ShapeOptions { uv: UvMode::None, tolerance: Some(0.01), ..Default::default() },
    ];
    let all = solids
        .iter()
        .flat_map(|shape| options.iter().filter_map(move |each| Some((shape, each, shape.mesh(each).ok()?))));
    let all: Vec<_> = all.collect();
    let mut rebuild_all = || {
        for (shape, options, fresh) in &all {
            shape.mesh_into(options, &mut mesh).unwrap();
            assert!(mesh == *fresh, "{shape:?}");
        }
    };
    rebuild_all();
    assert_eq!(allocations(rebuild_all), 0);
}

#[test]
fn too_much_is_refused_before_buffers_grow() {
    let most = limits::MAX_SEGMENTS as u32;
    let huge: [AnyShape; 7] = [
        Cuboid { cells: [most; 3], ..Cuboid::default() }.into(),
        Sphere::default().into(),
        Icosphere::default().into(),
        Cylinder { rows: most, ..Cylinder::default() }.into(),
        Capsule { rows: most, ..Capsule::default() }.into(),
        Torus::default().into(),
        Trajectory::default().into(),
    ];
    for shape in huge {
        let refuse =
            || assert!(matches!(shape.mesh(&cut_into(most)), Err(Error::TooLarge { .. })), "{shape:?}");
        assert!(allocation_counter::measure(refuse).bytes_total < 10_000);
    }
}

#[test]
fn bad_sizes_are_named() {
    let options = with_tangents();
    assert_refuses(Sphere::new(f32::NAN).mesh(&options), "radius");
    assert_refuses(Sphere::default().mesh(&cut_into(2)), "segments");
    assert_refuses(Icosphere::default().mesh(&cut_into(2)), "segments");
    assert_refuses(Cuboid::new(1.0, 1.0, -1.0).mesh(&options), "depth");
    assert_refuses(Capsule::new(1.0, 1.5).mesh(&options), "height");
    assert_refuses(Torus::new(1.0, 1.5).mesh(&options), "tube_radius");
    assert_refuses(Torus { angle: degrees(720.0), ..Torus::default() }.mesh(&options), "angle");
}
