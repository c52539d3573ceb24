//! Indicators: the picture against the hit test, and both against brute force.

mod agreement;
mod allocation;
mod draping;
mod look;
mod queries;
mod walls;

use crate::generate::shape;
use meshwright::indicator::*;
use meshwright::{Indicator, Mesh, Shape, degrees};
use proptest::prelude::*;

fn cast(shape: impl Into<Shape>, walls: &[Wall]) -> Cast {
    Cast::new(&Indicator::new(shape), &Walls::new(walls).unwrap()).unwrap()
}

fn open(indicator: &Indicator) -> Cast {
    Cast::new(indicator, &Walls::default()).unwrap()
}

fn flat(cast: &mut Cast, look: Look) -> Mesh {
    let mut mesh = Mesh::new();
    cast.mesh_into(&look, &mut mesh).unwrap();
    crate::checks::assert_sound(&mesh);
    mesh
}

/// The length of open edges well inside the area, where triangles should share their edges.
fn crack_length(cast: &Cast, mesh: &Mesh) -> f64 {
    let open = crate::checks::open_edges(mesh).into_iter();
    open.filter(|[from, to]| cast.distance(from.midpoint(*to).as_vec3()) < -0.05)
        .map(|[from, to]| from.distance(to))
        .sum()
}

/// The point on the ground that is `x` right of the origin and `y` forward.
fn ahead(x: f32, y: f32) -> [f32; 3] {
    [x, 0.0, -y]
}

/// A thin wall through points given as right and forward.
fn wall<const N: usize>(points: [[f32; 2]; N]) -> Wall {
    Wall::Polyline(points.map(|[x, y]| [x, -y]).into())
}

/// `cells` cells a side, one metre each, around `center`.
fn heightfield(center: [f32; 2], cells: usize, height: impl Fn(f32, f32) -> f32) -> Heightfield {
    let (row_length, half) = (cells + 1, (cells / 2) as f32);
    let heights = (0..row_length * row_length)
        .map(|i| height((i % row_length) as f32 - half, (i / row_length) as f32 - half));
    let origin = [center[0] - half, 0.0, center[1] - half];
    Heightfield {
        heights: heights.collect(),
        row_length,
        origin,
        spacing: [1.0; 2],
        diagonal: Diagonal::Main,
    }
}

fn hills(x: f32, z: f32) -> f32 {
    libm::sinf(0.9 * x) + 0.7 * libm::cosf(0.6 * z + 0.3 * x)
}

/// The triangles that a heightfield with the main diagonal stands for.
fn as_mesh(field: &Heightfield) -> Mesh {
    let (width, [x, y, z]) = (field.row_length as u32, field.origin);
    let position = |(i, height): (u32, &f32)| [x + (i % width) as f32, y + height, z + (i / width) as f32];
    let cells = (0..field.heights.len() as u32 - width).filter(|i| i % width != width - 1);
    Mesh::from_parts(meshwright::MeshParts {
        positions: (0..).zip(&field.heights).map(position).collect(),
        triangles: cells.flat_map(|i| [[i, i + width, i + width + 1], [i, i + width + 1, i + 1]]).collect(),
        ..Default::default()
    })
    .unwrap()
}

/// Often a whole number, so that walls meet, overlap, line up with the caster and pass through it.
fn coordinate(reach: i32) -> impl Strategy<Value = f32> + Clone {
    prop_oneof![(-reach..=reach).prop_map(|whole| whole as f32), -reach as f32..reach as f32]
}

fn any_walls() -> impl Strategy<Value = Vec<Wall>> {
    let point = || [coordinate(7), coordinate(7)];
    let on_grid = || [-4..=4, -4..=4].prop_map(|point: [i32; 2]| point.map(|whole| whole as f32));
    let block = (point(), 1..3, 1..3).prop_map(|([x, z], width, depth)| {
        let (right, far) = (x + width as f32, z + depth as f32);
        Wall::Polygon(vec![[x, z], [right, z], [right, far], [x, far]])
    });
    let one = prop_oneof![
        prop::collection::vec(point(), 2..4).prop_map(Wall::Polyline),
        prop::collection::vec(on_grid(), 2..4).prop_map(Wall::Polyline),
        block,
        (point(), 0.1..1.5f32).prop_map(|(center, radius)| Wall::Pillar { center, radius }),
    ];
    prop::collection::vec(one, 0..7)
}

fn any_indicator() -> impl Strategy<Value = Indicator> {
    let yaw = prop_oneof![-360.0..360.0f32, (-4..4).prop_map(|eighths| 45.0 * eighths as f32)];
    let fit = prop_oneof![Just(Fit::Inscribed), Just(Fit::Covering)];
    let pivot = prop::option::weighted(0.2, [0.0..1.0f32, 0.0..1.0]);
    (shape(), coordinate(2), coordinate(2), yaw, fit, pivot, 0.003..0.03f32).prop_map(
        |(shape, x, z, yaw, fit, pivot, tolerance)| Indicator {
            fit,
            pivot,
            tolerance: Some(tolerance),
            ..Indicator::new(shape).at([x, 0.5, z]).facing(degrees(yaw))
        },
    )
}

fn any_look() -> impl Strategy<Value = Look> {
    let progress = prop_oneof![Just(Progress::Radial), Just(Progress::Angular), Just(Progress::Lengthwise)];
    (prop_oneof![Just(0.0), 0.05..1.0f32], prop::bool::weighted(0.3), prop::option::weighted(0.3, progress))
        .prop_map(|(border, edge_distance, progress)| Look {
            border,
            edge_distance,
            progress,
            ..Look::default()
        })
}
