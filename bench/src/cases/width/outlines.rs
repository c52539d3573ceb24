//! Strokes and polygons, against lyon with positions, normals and UVs in reused buffers.

use super::Races;
use crate::inputs::{coast, loops, meander, zigzag};
use crate::timing::{Race, race};
use lyon_tessellation::math::{Point, point};
use lyon_tessellation::path::Polygon as Points;
use lyon_tessellation::{
    BuffersBuilder, FillOptions, FillTessellator, FillVertex, LineJoin, StrokeOptions, StrokeTessellator,
    StrokeVertex, VertexBuffers,
};
use meshwright::shape::Join;
use meshwright::{FlatShape, Mesh, MeshParts, Polygon, ShapeOptions, Stroke};
use std::hint::black_box;

const WIDTH: f32 = 0.5;
const TOLERANCE: f32 = 0.002;

type Buffers = VertexBuffers<[f32; 8], u32>;

pub(super) fn add(races: &mut Races) {
    for count in [23, 10_007] {
        let strokes = [
            ("smooth stroke", meander(count), Join::Miter),
            ("mitred stroke", zigzag(count), Join::Miter),
            ("rounded stroke", zigzag(count), Join::Round),
            ("crossing stroke", loops(count + 20), Join::Miter),
        ];
        for (name, points, join) in strokes {
            races.add(format!("{name}, {} points; lyon", points.len()), |input| stroke(input, points, join));
        }
        races.add(format!("polygon, {count} points; lyon"), |input| polygon(input, coast(count)));
    }
}

fn vertex(at: Point) -> [f32; 8] {
    [at.x, at.y, 0.0, 0.0, 0.0, 1.0, 0.1 * at.x, -0.1 * at.y]
}

fn stroke(input: String, points: Vec<[f32; 2]>, join: Join) -> Race {
    let path: Vec<Point> = points.iter().map(|&[x, y]| point(x, y)).collect();
    let line_join = if join == Join::Round { LineJoin::Round } else { LineJoin::Miter };
    let options = StrokeOptions::tolerance(TOLERANCE).with_line_width(WIDTH).with_line_join(line_join);
    let mut tessellator = StrokeTessellator::new();
    compare(input, Stroke { join, ..Stroke::new(points, WIDTH) }, |buffers| {
        let mut output = BuffersBuilder::new(buffers, |at: StrokeVertex| vertex(at.position()));
        tessellator
            .tessellate_polygon(Points { points: &path, closed: false }, &options, &mut output)
            .unwrap()
    })
}

fn polygon(input: String, points: Vec<[f32; 2]>) -> Race {
    let path: Vec<Point> = points.iter().map(|&[x, y]| point(x, y)).collect();
    let mut tessellator = FillTessellator::new();
    compare(input, Polygon::new([points]), |buffers| {
        let mut output = BuffersBuilder::new(buffers, |at: FillVertex| vertex(at.position()));
        let ring = Points { points: &path, closed: true };
        tessellator.tessellate_polygon(ring, &FillOptions::even_odd(), &mut output).unwrap()
    })
}

fn compare(input: String, shape: impl FlatShape, mut peer: impl FnMut(&mut Buffers)) -> Race {
    let options = ShapeOptions { tolerance: Some(TOLERANCE), ..Default::default() };
    let (mut mesh, mut buffers) = (shape.mesh(&options).unwrap(), Buffers::new());
    peer(&mut buffers);
    let theirs = Mesh::from_parts(MeshParts {
        positions: buffers.vertices.iter().map(|&[x, y, z, ..]| [x, y, z]).collect(),
        triangles: buffers.indices.as_chunks().0.to_vec(),
        ..Default::default()
    });
    // Where a stroke crosses itself, lyon covers the place twice.
    assert!((mesh.area() / theirs.unwrap().area() - 1.0).abs() < 0.03, "{input}");
    race(
        input,
        |_| black_box(&shape).mesh_into(&options, black_box(&mut mesh)).unwrap(),
        |_| {
            buffers.clear();
            peer(black_box(&mut buffers))
        },
    )
}
