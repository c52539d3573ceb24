//! A frame allocates nothing once buffers are warm.

use crate::generate::mesh_with_everything;
use meshwright::mesh::Attribute;
use meshwright::shape::Cap;
use meshwright::{
    Convention, Flag, FlatShape, Mesh, Sector, Shape, ShapeOptions, Stroke, Sway, Transform, UvMode, degrees,
};

/// Counts this thread's allocations, through a counting global allocator.
pub fn allocations(work: impl FnOnce()) -> u64 {
    allocation_counter::measure(work).count_total
}

#[test]
fn the_counter_sees_a_new_mesh() {
    assert!(allocations(|| drop(Shape::default().mesh(&Default::default()))) > 0);
}

#[test]
fn rebuilding_any_shape_allocates_nothing() {
    let plain = ShapeOptions::default();
    let options = [
        plain,
        ShapeOptions { tangents: true, two_sided: true, ..plain },
        ShapeOptions { uv: UvMode::None, ..plain },
    ];
    let (shapes, mut mesh) = (Shape::catalogue(), Mesh::new());
    let mut rebuild_all = || {
        for shape in shapes
            .iter()
            .filter(|shape| !matches!(shape, Shape::Polygon(_) | Shape::Compound(_) | Shape::Outline(_)))
        {
            options.iter().for_each(|options| shape.mesh_into(options, &mut mesh).unwrap());
        }
    };
    rebuild_all();
    assert_eq!(allocations(rebuild_all), 0);
}

#[test]
fn a_sector_opening_from_nothing_allocates_nothing() {
    let options = ShapeOptions { uv: UvMode::Polar, tangents: true, ..Default::default() };
    let mut mesh = Sector::new(1.0, degrees(360.0)).mesh(&options).unwrap();
    let open = || {
        (0..=360)
            .for_each(|angle| Sector::new(2.0, degrees(angle as f32)).mesh_into(&options, &mut mesh).unwrap())
    };
    assert_eq!(allocations(open), 0);
}

#[test]
fn dashes_marching_along_a_path_allocate_nothing() {
    let options = ShapeOptions { uv: UvMode::Length, tangents: true, ..Default::default() };
    let points = Vec::from_iter((0..40).map(|x| [x as f32, 3.0 * libm::sinf(0.2 * x as f32)]));
    let (mut line, mut mesh) = (
        Stroke { cap: Cap::Round, dashes: vec![0.0, 1.0, 2.3, 1.0], ..Stroke::new(points, 0.4) },
        Mesh::new(),
    );
    let mut march = || {
        for frame in 0..60 {
            line.dash_offset = frame as f32 / -41.0;
            line.mesh_into(&options, &mut mesh).unwrap();
        }
    };
    march();
    assert_eq!(allocations(march), 0);
}

#[test]
fn swaying_and_packing_allocate_nothing() {
    let flag = Flag::default();
    let mut mesh = flag.mesh().unwrap();
    let mut bytes = vec![0; mesh.vertex_count() * 20];
    let frame = || {
        Sway::default().pose(&flag, 1.5, &mut mesh).unwrap();
        mesh.transform(&Transform { scale: [-1.0, 2.0, 1.0], ..Default::default() }).unwrap();
        mesh.recompute_normals();
        mesh.pack_vertices(&[Attribute::Position, Attribute::Uv(0)], Convention::UNITY, &mut bytes).unwrap();
    };
    assert_eq!(allocations(frame), 0);
}

#[test]
fn unwelding_into_a_warm_mesh_allocates_nothing() {
    let (source, mut target) = (mesh_with_everything(), Mesh::new());
    source.unweld_into(&mut target).unwrap();
    assert_eq!(allocations(|| assert_eq!(source.unweld_into(&mut target).unwrap().len(), 36)), 0);
}

#[test]
fn copying_into_a_warm_mesh_allocates_nothing() {
    let source = mesh_with_everything();
    let mut target = source.clone();
    target.mirror(meshwright::mesh::Axis::X);
    assert_eq!(allocations(|| target.clone_from(&source)), 0);
    assert_eq!(target, source);
}
