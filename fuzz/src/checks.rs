//! What must hold of any mesh.

use meshwright::Mesh;

/// Runs `change`, and says whether it worked. A result must be valid, and a refusal must change nothing.
#[track_caller]
pub fn changes(mesh: &mut Mesh, change: impl FnOnce(&mut Mesh) -> meshwright::Result<()>) -> bool {
    let before = mesh.clone();
    let result = change(mesh);
    crate::show(&(&result, mesh.vertex_count(), mesh.triangles().len()));
    match result {
        Ok(()) => mesh.validate().unwrap(),
        Err(_) => assert!(*mesh == before, "a refusal changed the mesh"),
    }
    result.is_ok()
}

#[track_caller]
pub fn has_unit_directions(mesh: &Mesh) {
    let is_unit =
        |vector: &[f32]| (vector[..3].iter().map(|part| part * part).sum::<f32>() - 1.0).abs() < 1e-3;
    assert_eq!(mesh.normals().iter().find(|normal| !is_unit(*normal)), None, "a normal");
    assert_eq!(mesh.tangents().iter().find(|tangent| !is_unit(*tangent)), None, "a tangent");
}

/// How many triangles hold `point` strictly, and how many with their edges, seen along the axis not in `axes`.
pub fn times_covered(mesh: &Mesh, axes: [usize; 2], point: [f32; 3]) -> [usize; 2] {
    let offset = |vertex: u32| {
        axes.map(|axis| f64::from(mesh.positions()[vertex as usize][axis]) - f64::from(point[axis]))
    };
    mesh.triangles().iter().fold([0; 2], |[strictly, loosely], triangle| {
        let [a, b, c] = triangle.map(offset);
        let turns = [(a, b), (b, c), (c, a)].map(|(from, to)| from[0] * to[1] - from[1] * to[0]);
        let holds =
            |margin: f64| [1.0, -1.0].iter().any(|sign| turns.iter().all(|turn| sign * turn > margin));
        [strictly + usize::from(holds(1e-4)), loosely + usize::from(holds(-1e-4))]
    })
}
