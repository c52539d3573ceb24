//! Shapes, and operations on them.

use crate::digest::Digest;
use meshwright::*;

/// Listed here, so that a new shape in the catalogue changes no hash until it is added.
pub fn all() -> Vec<Shape> {
    let star = (0..14).map(|corner| {
        let (sin, cos) = degrees(corner as f32 * 77.1).sin_cos();
        [cos, sin].map(|unit| unit * (2.0 + (corner % 3) as f32 * 2.3))
    });
    let bite = Part::new(Ellipse::new(3.0, 1.7), [2.5, 1.1], degrees(33.0));
    vec![
        Triangle::new(5.3, 7.1).into(),
        Rectangle::new(6.7, 4.1).into(),
        Grid::new([7.3, 5.9], [13, 3]).into(),
        Disc::new(6.1).into(),
        Ellipse::new(7.7, 3.3).into(),
        Ring::new(6.9, 2.3).into(),
        Sector::new(9.1, degrees(101.3)).into(),
        Arc { start_angle: Some(degrees(17.0)), ..Arc::new(8.3, 3.1, degrees(263.0)) }.into(),
        Pinwheel::new(7.9, 5).into(),
        Lane::new(9.7, 2.1).into(),
        Skillshot::new(7.1, 1.3).into(),
        Cross::new(11.3, 2.7).into(),
        Polygon::new([star.collect()]).into(),
        Compound { grow: 0.3, ..Compound::new(Disc::new(5.0)).difference(bite) }.into(),
    ]
}

pub fn flat(digest: &mut Digest) -> Result<()> {
    let plain = ShapeOptions::default();
    let ground = ShapeOptions { plane: Plane::Xz, pivot: Some([0.3, 0.1]), tolerance: Some(7e-4), ..plain };
    let polar =
        ShapeOptions { uv: UvMode::Polar, tangents: true, two_sided: true, segments: Some(37), ..plain };
    for shape in all() {
        digest.mesh(&shape.mesh(&plain)?);
        digest.mesh(&shape.mesh(&ground)?);
        shape.mesh(&polar).iter().for_each(|mesh| digest.mesh(mesh));
        let region = shape.region()?;
        digest.number(region.area().to_bits());
        digest.number(region.perimeter().to_bits());
    }
    Ok(())
}

pub fn extruded(digest: &mut Digest) -> Result<()> {
    for shape in all() {
        digest.mesh(&shape.mesh(&ShapeOptions { extrude: 0.7, tangents: true, ..Default::default() })?);
        shape
            .mesh(&Default::default())?
            .convex_pieces(Plane::Xy, 0.7)?
            .iter()
            .for_each(|piece| digest.mesh(piece));
    }
    Ok(())
}

pub fn operations(digest: &mut Digest) -> Result<()> {
    let mut mesh = Sector::new(3.0, degrees(200.0)).mesh(&ShapeOptions {
        extrude: 1.0,
        tangents: true,
        ..Default::default()
    })?;
    let rotate = [11.0, -47.0, 133.0].map(degrees);
    mesh.transform(&Transform { translate: [0.1, 2.3, -4.5], rotate, scale: [1.3, -0.7, 2.1] })?;
    digest.mesh(&mesh);
    mesh.recompute_normals();
    digest.mesh(&mesh);
    let finishes: [mesh::Operation; 6] = [
        mesh::Normals::default().into(),
        mesh::ProjectUvs::default().into(),
        mesh::Flip::default().into(),
        mesh::Tangents::default().into(),
        mesh::Weld::default().into(),
        mesh::Optimize::default().into(),
    ];
    for operation in finishes {
        operation.apply(&mut mesh)?;
        digest.mesh(&mesh);
    }
    Ok(())
}
