//! A job of any size for each feature.

use super::{Feature, Job};
use crate::inputs::{coast, hills, in_rows, loops, meander, shuffled, terrain, unwelded, zigzag};
use crate::scatter::scatter;
use crate::timing::{batched, on_copy};
use meshwright::indicator::{Ground, Look, Progress, Target, Wall, Walls};
use meshwright::mesh::{Normals, Optimize, ProjectUvs, Tangents, Weld};
use meshwright::motion::{Bend, ClothInstance, ClothTemplate, Deformer, Noise, Ripple, Twist, WavingFlag};
use meshwright::shape::Join;
use meshwright::wireframe::Edges;
use meshwright::*;
use std::hint::black_box;

macro_rules! features {
    ($($name:literal, $size:literal, $prepare:expr;)*) => {
        pub(super) const FEATURES: &[Feature] = &[$(Feature { name: $name, size: $size, prepare: $prepare },)*];
    };
}

features! {
    "ring, segments", 40_010, |n| shape(Ring::default(), segments(n));
    "thin grid, rows", 30_010, |n| shape(Grid::new([1.0, 9.0], [2, n]), Default::default());
    "extruded disc, segments", 20_010, |n| shape(Disc::default(), ShapeOptions { extrude: 0.2, ..segments(n) });
    "rounded box, cells", 100_000, |n| shape(Cuboid { cells: [n.isqrt() / 2; 3], corner_radius: 0.01, ..Default::default() }, segments(8));
    "icosphere, triangles", 200_000, |n| shape(Icosphere { radius: 1.0, divisions: Some((n / 20).isqrt()) }, Default::default());
    "half a revolve, points", 10_000, |n| shape(Revolve { angle: degrees(180.0), ..Revolve::new(vase(n)) }, segments(5));
    "polygon, points", 100_000, |n| shape(Polygon::new([coast(n)]), Default::default());
    "jagged polygon, points", 20_000, |n| shape(Polygon::new([jagged(n)]), Default::default());
    "smooth polygon, points", 20_000, |n| shape(Compound::new(Ellipse::default()), segments(n));
    "star, tips", 10_000, |n| shape(Compound::new(Star::new(n as f32, n as f32 - 9.0, n)), Default::default());
    "union of discs, discs", 1_000, |n| shape(discs(Compound::default(), Compound::union, 0.6, n), segments(24));
    "plate with holes, holes", 1_000, |n| shape(discs(plate(n), Compound::difference, 0.3, n), segments(24));
    "added and cut by turns, discs", 400, |n| shape(by_turns(n), segments(24));
    "grown polygon, points", 20_000, |n| shape(Compound { grow: 3.0, ..Compound::new(Polygon::new([coast(n)])) }, segments(24));
    "stroke, points", 50_000, |n| shape(Stroke::new(meander(n), 0.5), Default::default());
    "round joins, points", 5_000, |n| shape(Stroke { join: Join::Round, ..Stroke::new(zigzag(n), 0.5) }, Default::default());
    "dashed stroke, points", 20_000, |n| shape(Stroke { dashes: vec![2.3, 1.1], ..Stroke::new(meander(n), 0.5) }, Default::default());
    "crossing stroke, points", 10_000, |n| shape(Stroke::new(loops(n), 0.5), Default::default());
    "crossing stroke with UVs, points", 5_000, |n| shape(Stroke::new(loops(n), 0.5), ShapeOptions { uv: UvMode::Length, ..Default::default() });
    "outline, points", 10_000, |n| shape(Outline::new(Polygon::new([coast(n)]), 4.0), Default::default());
    "outline wider than its curve, segments", 2_000, |n| shape(Outline::new(Ellipse::default(), 3.0), segments(n));
    "tube, points", 10_000, |n| shape(Tube::new(in_space(n), 0.2), segments(7));
    "smooth ribbon, points", 5_000, |n| shape(Ribbon { smooth: true, ..Ribbon::new(in_space(n), 0.2) }, Default::default());
    "sweep, points of the profile", 10_000, |n| shape(Sweep::new([[0.0; 3], [0.0, 0.0, -9.0]], coast(n)), Default::default());

    "normals with creases, triangles", 100_000, |n| edit(terrain(n), |mesh| Normals::default().apply(mesh));
    "tangents, triangles", 100_000, |n| edit(shuffled(terrain(n)), |mesh| Tangents::default().apply(mesh));
    "weld, triangles", 100_000, |n| edit(unwelded(terrain(n)), |mesh| Weld::default().apply(mesh));
    "weld with a tolerance, triangles", 100_000, |n| edit(unwelded(terrain(n)), |mesh| Weld { tolerance: 0.01, ..Default::default() }.apply(mesh));
    "project UVs, triangles", 100_000, |n| edit(terrain(n), |mesh| ProjectUvs::default().apply(mesh));
    "optimize, triangles", 100_000, |n| edit(shuffled(terrain(n)), |mesh| Optimize::default().apply(mesh));
    "transform, triangles", 100_000, |n| edit(terrain(n), |mesh| mesh.transform(&Transform { scale: [-1.0, 2.0, 3.0], ..Default::default() }));
    "merge, meshes", 10_000, |n| edit(hills([2, 3]), move |mesh| { let one = mesh.clone(); (0..n).try_for_each(|_| mesh.merge(&one)) });
    "convex pieces, points", 10_000, |n| edit(Polygon::new([coast(n)]).mesh(&Default::default()).unwrap(), |mesh| mesh.convex_pieces(Plane::Xy, 1.0));
    "wireframe of all edges, triangles", 100_000, |n| wireframe(shuffled(terrain(n)), Edges::All);
    "wireframe of quads, triangles", 100_000, |n| wireframe(terrain(n), Edges::Faces);
    "wireframe of creases, triangles", 100_000, |n| wireframe(terrain(n), Edges::Creases);
    "wireframe of one face, corners", 10_000, |n| wireframe(Polygon::new([coast(n)]).mesh(&Default::default()).unwrap(), Edges::Faces);

    "hit, targets", 100_000, |n| hit(Indicator::new(Ring::new(90.0, 40.0)), Walls::default(), n);
    "hit a polygon, corners", 5_000, |n| hit(Indicator::new(Polygon::new([coast(n)])), Walls::default(), 1_000);
    "hit behind walls, targets", 20_000, |n| hit(Indicator::new(Disc::new(90.0)), fences(400, 100.0), n);
    "index walls, walls", 50_000, |n| job(move |_| fences(n, 500.0));
    "cut by walls, walls in range", 5_000, |n| draw(Indicator::new(Disc::new(100.0)), fences(n, 100.0), Look::default());
    "border of a disc, segments", 720, |n| draw(Indicator { segments: Some(n), ..Indicator::new(Disc::new(9.0)) }, Walls::default(), bordered());
    "border, corners", 2_000, |n| draw(Indicator::new(Polygon::new([coast(n)])), Walls::default(), Look { border: 0.5, ..Default::default() });
    "edge distance, corners", 2_000, |n| draw(Indicator::new(Polygon::new([coast(n)])), Walls::default(), Look { edge_distance: true, ..Default::default() });
    "border among walls, walls in range", 300, |n| draw(Indicator::new(Disc::new(100.0)), fences(n, 100.0), bordered());
    "index ground, triangles", 100_000, |n| edit(terrain(n), |mesh| Ground::from_mesh(mesh));
    "drape, triangles covered", 30_000, |n| drape(2 * n, (n as f32 / 6.3).sqrt(), Look::default());
    "drape with a border, triangles covered", 30_000, |n| drape(2 * n, (n as f32 / 6.3).sqrt(), bordered());

    "bend and twist, triangles", 100_000, |n| deform(n, [Bend::default().into(), Twist::default().into()]);
    "ripple and noise, triangles", 100_000, |n| deform(n, [Ripple::default().into(), Noise::default().into()]);
    "cloth template, particles", 10_000, |n| job(move |_| template(n));
    "cloth step, particles", 10_000, |n| { let mut cloth = ClothInstance::new(&template(n), 0); job(move |_| cloth.advance(1.0 / 60.0, &Default::default()).unwrap()) };
    "bake a wave, vertices", 10_000, |n| { let waving = waving(n); job(move |_| waving.bake(16).unwrap()) };
    "bake a wave, frames", 1_000, |n| { let waving = waving(300); job(move |_| waving.bake(n).unwrap()) };
    "vertex texture, vertices", 10_000, |n| { let baked = waving(n).bake(16).unwrap(); job(move |_| baked.to_vertex_texture(None).unwrap()) };
}

fn job<T>(mut work: impl FnMut(u32) -> T + 'static) -> Job {
    Box::new(batched(move |call| drop(black_box(work(call)))))
}

fn segments(count: u32) -> ShapeOptions {
    ShapeOptions { segments: Some(count), ..Default::default() }
}

fn shape(shape: impl Into<AnyShape>, options: ShapeOptions) -> Job {
    let (shape, mut mesh) = (shape.into(), Mesh::new());
    job(move |_| {
        black_box(&shape).mesh_into(&options, black_box(&mut mesh)).unwrap();
        assert!(!mesh.is_empty());
    })
}

fn vase(points: u32) -> Vec<[f32; 2]> {
    meander(points).into_iter().map(|[along, out]| [9.0 + out, along]).collect()
}

/// Each point is anywhere from half of the radius to all of it.
fn jagged(points: u32) -> Vec<[f32; 2]> {
    let at = |step: u32| {
        let (sin, cos) = degrees(360.0 * step as f32 / points as f32).sin_cos();
        [cos, sin].map(|part| part * (3.0 + scatter::<1>(step)[0]))
    };
    (0..points).map(at).collect()
}

fn in_space(points: u32) -> Vec<[f32; 3]> {
    meander(points).into_iter().map(|[x, z]| [x, (0.07 * x).sin(), z]).collect()
}

fn disc(radius: f32, index: u32, count: u32) -> Part {
    Part::new(Disc::new(radius), in_rows(index, count), degrees(index as f32))
}

fn discs(start: Compound, combine: fn(Compound, Part) -> Compound, radius: f32, count: u32) -> Compound {
    (0..count).map(|index| disc(radius, index, count)).fold(start, combine)
}

fn plate(holes: u32) -> Compound {
    Compound::new(Disc::new(2.0 * (holes as f32).sqrt()))
}

fn by_turns(count: u32) -> Compound {
    let washer =
        |so_far: Compound, at| so_far.union(disc(0.6, at, count / 2)).difference(disc(0.2, at, count / 2));
    (0..count / 2).fold(Compound::default(), washer)
}

fn edit<T>(source: Mesh, edit: impl Fn(&mut Mesh) -> Result<T> + 'static) -> Job {
    Box::new(move || on_copy(&source, |mesh| edit(mesh).unwrap()))
}

fn wireframe(source: Mesh, edges: Edges) -> Job {
    edit(source, move |mesh| Wireframe { edges: Some(edges), ..Default::default() }.apply(mesh))
}

/// Short walls within `spread` of the origin. The more there are, the shorter, so that as much is seen.
fn fences(count: u32, spread: f32) -> Walls {
    let fence = |[x, z, turn]: [f32; 3]| {
        let (sin, cos) = (3.0 * turn).sin_cos();
        Wall::Polyline(
            [0.0, 3.0 / count as f32].map(|on| [x + on * cos, z + on * sin].map(|at| at * spread)).into(),
        )
    };
    Walls::new(&Vec::from_iter((0..count).map(scatter).map(fence))).unwrap()
}

fn hit(indicator: Indicator, walls: Walls, targets: u32) -> Job {
    let cast = Cast::new(&indicator, &walls).unwrap();
    let [width, depth] = cast.bounds().unwrap().size();
    let target = |[x, z]: [f32; 2]| Target { position: [x * width, 0.0, z * depth], radius: 0.4 };
    let (targets, mut verdicts) =
        (Vec::from_iter((0..targets).map(scatter).map(target)), vec![false; targets as usize]);
    job(move |_| cast.hits_into(&targets, black_box(&mut verdicts)).unwrap())
}

fn bordered() -> Look {
    Look { border: 0.3, edge_distance: true, progress: Some(Progress::Radial), ..Default::default() }
}

fn draw(mut indicator: Indicator, walls: Walls, look: Look) -> Job {
    let (mut cast, mut mesh) = (Cast::default(), Mesh::new());
    job(move |call| {
        indicator.yaw = degrees(call as f32);
        cast.update(&indicator, &walls).and_then(|()| cast.mesh_into(&look, black_box(&mut mesh))).unwrap()
    })
}

pub(super) fn drape(triangles: u32, radius: f32, look: Look) -> Job {
    let (ground, walls) = (Ground::from_mesh(&terrain(triangles)).unwrap(), Walls::default());
    let (mut cast, mut mesh) = (Cast::default(), Mesh::new());
    job(move |call| {
        cast.update(&Indicator::new(Disc::new(radius)).at(scatter(call)), &walls).unwrap();
        cast.drape_into(&ground, &look, black_box(&mut mesh)).unwrap()
    })
}

fn deform(triangles: u32, stack: [Deformer; 2]) -> Job {
    let (source, mut mesh) = (terrain(triangles), Mesh::new());
    job(move |_| source.deform_into(black_box(&stack), 0.0, black_box(&mut mesh)).unwrap())
}

fn flag(vertices: u32) -> Flag {
    let side = (vertices as f32).sqrt().round() as u32;
    Flag { columns: side - 1, rows: side - 1, ..Default::default() }
}

fn template(particles: u32) -> ClothTemplate {
    ClothTemplate::from_flag(&flag(particles), &Cloth { substeps: Some(8), ..Default::default() }).unwrap()
}

fn waving(vertices: u32) -> WavingFlag {
    WavingFlag::new(&flag(vertices), &Wave::default()).unwrap()
}
