//! Indicators among walls and hills.

use crate::digest::Digest;
use crate::shapes;
use meshwright::indicator::*;
use meshwright::{FlatShape, Grid, Mesh, Plane, Result, ShapeOptions, Transform, degrees, radians};

/// From −1 to 1, with no pattern that matters here.
fn scatter(index: u32) -> f32 {
    degrees((index * index % 7919) as f32 * 13.7).sin_cos().0
}

fn for_each_cast(mut visit: impl FnMut(&mut Cast) -> Result<()>) -> Result<()> {
    let point = |index: u32| [9.0 * scatter(2 * index + 100), 9.0 * scatter(2 * index + 101)];
    let pillars = (20..24).map(|index| Wall::Pillar { center: point(index), radius: 0.6 });
    let fences =
        (0..12).map(point).map(|[x, z]| Wall::Polyline(vec![[x, z], [x + 0.2 * z, z + 1.0], [x + 1.5, z]]));
    let touching = Wall::Polygon(vec![[0.25, -0.5], [0.25, 0.5], [1.0, 0.5]]);
    let walls = Walls::new(&Vec::from_iter(pillars.chain(fences).chain([touching])))?;
    for shape in shapes::all() {
        // Platforms' own sines are known to differ at this angle.
        let barely_turned = Indicator::new(shape).facing(radians(0.000_443_632_98));
        let placed = Indicator { above: Some(1.2), fit: Fit::Covering, ..barely_turned.clone() };
        visit(&mut Cast::new(&barely_turned, &Walls::default())?)?;
        visit(&mut Cast::new(&placed.at([0.25, 0.1, 0.0]).facing(degrees(58.3)), &walls)?)?;
    }
    Ok(())
}

pub fn meshes(digest: &mut Digest) -> Result<()> {
    let heights = (0..33 * 33).map(|index| 1.5 * scatter(index)).collect();
    let field = Heightfield {
        heights,
        row_length: 33,
        origin: [-16.0, 0.0, -16.0],
        spacing: [1.1, 0.9],
        diagonal: Diagonal::Anti,
    };
    let mut slope =
        Grid::new([30.0; 2], [17; 2]).mesh(&ShapeOptions { plane: Plane::Xz, ..Default::default() })?;
    slope.transform(&Transform { rotate: [9.0, 25.0, 0.0].map(degrees), ..Default::default() })?;
    let (hills, slope, mut mesh) =
        (Ground::from_heightfield(field)?, Ground::from_mesh(&slope)?, Mesh::new());
    let bordered = Look {
        border: 0.3,
        progress: Some(Progress::Radial),
        max_slope: Some(degrees(60.0)),
        ..Look::default()
    };
    let channels = Look {
        edge_distance: true,
        progress: Some(Progress::Angular),
        space: Space::Local,
        ..Look::default()
    };
    for_each_cast(|cast| {
        for (ground, look) in [
            (None, Look::default()),
            (None, channels),
            (Some(&hills), bordered),
            (Some(&slope), Look::default()),
        ] {
            match ground {
                None => cast.mesh_into(&look, &mut mesh)?,
                Some(ground) => cast.drape_into(ground, &look, &mut mesh)?,
            }
            digest.mesh(&mesh);
        }
        Ok(())
    })
}

pub fn queries(digest: &mut Digest) -> Result<()> {
    let target = |index: u32| Target {
        position: [10.0 * scatter(index), 2.0 * scatter(index + 2000), 10.0 * scatter(index + 4000)],
        radius: (index % 4) as f32 * 0.3,
    };
    let mut targets: Vec<Target> = (0..301).map(target).collect();
    for_each_cast(|cast| {
        // Bodies that just touch, or just miss, are where a last bit decides.
        for (index, target) in targets.iter_mut().enumerate().skip(150) {
            target.radius = cast.distance(target.position) - (index % 16) as f32 * 5e-7;
        }
        let mut verdicts = [false; 301];
        cast.hits_into(&targets, &mut verdicts)?;
        verdicts.into_iter().for_each(|verdict| digest.number(verdict));
        for pair in targets[..60].windows(2) {
            let Target { position, radius } = pair[0];
            digest.floats(&[cast.distance(position)]);
            digest.floats(&cast.nearest_outside(position, radius));
            digest.number(cast.hits_moving(position, pair[1].position, radius));
        }
        cast.samples(42).take(20).for_each(|point| digest.floats(&point));
        cast.bounds().iter().for_each(|bounds| digest.floats([bounds.min, bounds.max].as_flattened()));
        digest.number(cast.area().to_bits());
        Ok(())
    })
}
