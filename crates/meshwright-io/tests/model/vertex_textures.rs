//! Vertex animation textures, decoded from their files as an engine would.

use meshwright::motion::MorphLoop;
use meshwright::{Mesh, MeshParts};
use meshwright_io::{Model, Scene, VertexTextures};
use serde_json::Value;

/// Spans 2 m on each axis, and leaves vertex 0 where it is.
fn offset(vertex: usize, frame: usize) -> [f32; 3] {
    [3, 5, 7].map(
        |stride| if vertex == 0 { 0.0 } else { ((vertex * stride + frame * 37) % 101) as f32 / 50.0 - 0.7 },
    )
}

#[test]
fn every_sample_decodes_across_the_wrap_of_a_row() {
    let posed = |shift: &dyn Fn(usize) -> [f32; 3], normal| {
        let positions = (0..257).map(shift).collect();
        let triangles = (0..255).map(|first| [first, first + 1, first + 2]).collect();
        Mesh::from_parts(MeshParts { positions, normals: vec![normal; 257], triangles, ..Default::default() })
            .unwrap()
    };
    let motion = MorphLoop::bake(posed(&|_| [0.0; 3], [0.0, 0.0, 1.0]), 33.0, 33, |time, mesh| {
        *mesh = posed(&|vertex| offset(vertex, time as usize), [0.6, -0.8, 0.0]);
        Ok(())
    });
    let model = Model::from(Scene::from_morph_loop("sheet", motion.unwrap(), Default::default(), None));
    let folder = tempfile::tempdir().unwrap();
    let path = |name: &str| folder.path().join(name);
    model
        .with_vertex_textures(Some(VertexTextures { width: Some(256) }))
        .encode(path("a.glb"))
        .unwrap()
        .write()
        .unwrap();

    let description: Value = serde_json::from_slice(&std::fs::read(path("a.vat.json")).unwrap()).unwrap();
    let entry = &description["animations"][0];
    let image = |key: &str| image::open(path(entry[key].as_str().unwrap())).unwrap().into_rgba16();
    let (positions, normals) = (image("positions"), image("normals"));
    assert_eq!(
        (positions.dimensions(), entry["frames"].as_u64(), entry["period"].as_f64()),
        ((256, 66), Some(33), Some(33.0))
    );
    let scene = Model::open(path("a.glb")).unwrap().scene().unwrap().into_owned();
    let mesh = &scene.meshes[0].parts[0].mesh;
    assert!(scene.animations.is_empty() && mesh.morph_targets().is_empty() && mesh.vertex_count() == 257);
    for (vertex, [u, v]) in mesh.uv_sets()[entry["uv_set"].as_u64().unwrap() as usize].iter().enumerate() {
        for (frame, axis) in (0..33).flat_map(|frame| (0..3).map(move |axis| (frame, axis))) {
            let texel = ((u * 256.0) as u32, (v * 66.0) as u32 + frame);
            let [least, most] = ["offset_min", "offset_max"].map(|key| entry[key][axis].as_f64().unwrap());
            let decoded = least + (most - least) * f64::from(positions[texel][axis]) / 65535.0;
            let error = (decoded - f64::from(offset(vertex, frame as usize)[axis])).abs();
            assert!(error < if vertex == 0 { 1e-7 } else { 1.6e-5 }, "{error} at vertex {vertex}");
            assert!((f64::from(normals[texel][axis]) / 32767.5 - 1.0 - [0.6, -0.8, 0.0][axis]).abs() < 2e-5);
        }
    }
}
