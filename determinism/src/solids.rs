//! Solids, revolved profiles and sweeps.

use crate::digest::Digest;
use meshwright::*;

fn all() -> Vec<AnyShape> {
    let path: Vec<_> = (0..9)
        .map(|step| [(step * 5 % 7) as f32 * 1.3, step as f32 * 0.7, (step % 3) as f32 * -2.1])
        .collect();
    let notched = vec![[0.1, -0.2], [0.5, -0.3], [0.3, 0.0], [0.6, 0.3], [0.2, 0.25]];
    vec![
        Cuboid { corner_radius: 0.37, cells: [2, 1, 3], ..Cuboid::new(1.3, 2.9, 4.1) }.into(),
        Sphere::new(1.7).into(),
        Icosphere::new(2.3).into(),
        Cylinder { rows: 3, ..Cylinder::new(0.7, 3.1) }.into(),
        Cone::new(1.1, 2.3).into(),
        Capsule::new(0.3, 1.9).into(),
        Torus { angle: degrees(251.0), ..Torus::new(2.9, 0.7) }.into(),
        Revolve { angle: degrees(203.0), ..Revolve::new(notched.clone()) }.into(),
        Tube { smooth: true, end_scale: 0.0, ..Tube::new(path.clone(), 0.23) }.into(),
        Ribbon { level: true, ..Ribbon::new(path.clone(), 0.41) }.into(),
        Sweep { closed: true, ..Sweep::new(path, notched) }.into(),
        Trajectory::thrown([0.3, 1.7, 0.1], [3.1, 7.3, -5.9], 9.81, 1.7).into(),
    ]
}

pub fn meshes(digest: &mut Digest) -> Result<()> {
    let counted = ShapeOptions { segments: Some(37), tangents: true, ..Default::default() };
    let placed = ShapeOptions { tolerance: Some(0.013), pivot: Some([0.3, 0.1]), ..Default::default() };
    for shape in all() {
        let plane = if shape.takes("plane") { Plane::Xz } else { Plane::Xy };
        for options in [ShapeOptions::default(), counted, ShapeOptions { plane, ..placed }] {
            digest.mesh(&shape.mesh(&options)?);
        }
    }
    Ok(())
}
