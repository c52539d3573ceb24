//! Engines' conventions, on a mesh with no symmetry to hide a mistake.

use crate::checks::assert_refuses;
use crate::generate::mesh_with_everything;
use bytemuck::pod_collect_to_vec;
use meshwright::mesh::Attribute::{self, *};
use meshwright::mesh::IndexFormat;
use meshwright::*;

fn packed(mesh: &Mesh, layout: &[Attribute], convention: Convention) -> Vec<f32> {
    // One byte in, since an engine's buffer need not be aligned.
    let mut bytes = vec![0; 1 + mesh.vertex_count() * Attribute::stride(layout)];
    mesh.pack_vertices(layout, convention, &mut bytes[1..]).unwrap();
    pod_collect_to_vec(&bytes[1..])
}

fn indices(mesh: &Mesh, convention: Convention) -> Vec<u16> {
    let mut bytes = vec![0; mesh.triangles().len() * 6];
    mesh.pack_indices(IndexFormat::U16, convention, &mut bytes).unwrap();
    pod_collect_to_vec(&bytes)
}

fn one_triangle() -> MeshParts {
    MeshParts {
        positions: vec![[1.0, 2.0, 3.0], [4.0, 2.0, 7.0], [1.0, 5.0, 3.0]],
        normals: vec![[-0.8, 0.0, 0.6]; 3],
        tangents: vec![[0.6, 0.0, 0.8, 1.0]; 3],
        uvs: vec![vec![[0.25, 0.75], [1.0, 0.75], [0.25, 0.0]]],
        triangles: vec![[0, 1, 2]],
        ..Default::default()
    }
}

#[test]
fn each_engine_gets_its_own_convention() {
    let mesh = Mesh::from_parts(one_triangle()).unwrap();
    let centimetres = Convention { units_per_metre: 100.0, ..Convention::NATIVE };
    for (convention, vertex, winding) in [
        (Convention::NATIVE, [1.0, 2.0, 3.0, -0.8, 0.0, 0.6, 0.6, 0.0, 0.8, 1.0, 0.25, 0.75], [0, 1, 2]),
        (Convention::UNITY, [1.0, 2.0, -3.0, -0.8, 0.0, -0.6, 0.6, 0.0, -0.8, -1.0, 0.25, 0.25], [0, 2, 1]),
        (Convention::GODOT, [1.0, 2.0, 3.0, -0.8, 0.0, 0.6, 0.6, 0.0, 0.8, 1.0, 0.25, 0.75], [0, 2, 1]),
        (Convention::THREE, [1.0, 2.0, 3.0, -0.8, 0.0, 0.6, 0.6, 0.0, 0.8, 1.0, 0.25, 0.25], [0, 1, 2]),
        (centimetres, [100.0, 200.0, 300.0, -0.8, 0.0, 0.6, 0.6, 0.0, 0.8, 1.0, 0.25, 0.75], [0, 1, 2]),
    ] {
        assert_eq!(packed(&mesh, &[Position, Normal, Tangent, Uv(0)], convention)[..12], vertex);
        assert_eq!(indices(&mesh, convention), winding);
    }
}

#[test]
fn a_mesh_from_unity_goes_back_as_it_came() {
    let from_unity = MeshParts { uvs: vec![vec![[0.25, 0.1]; 3]], ..one_triangle() };
    let mesh = Mesh::unpack(from_unity.clone(), Convention::UNITY).unwrap();
    assert_eq!((mesh.uvs()[0], mesh.positions()[0]), ([0.25, 0.9], [1.0, 2.0, -3.0]));
    assert_eq!(packed(&mesh, &[Position], Convention::UNITY), from_unity.positions.as_flattened());
    assert_eq!(packed(&mesh, &[Tangent], Convention::UNITY), from_unity.tangents.as_flattened());
    assert!((packed(&mesh, &[Uv(0)], Convention::UNITY)[1] - 0.1).abs() < 1e-7);
    assert_eq!(indices(&mesh, Convention::UNITY), [0, 1, 2]);
}

#[test]
fn a_mirror_is_a_scale_of_minus_one_and_undoes_itself() {
    let mut mirrored = Mesh::from_parts(one_triangle()).unwrap();
    let mut scaled = mirrored.clone();
    mirrored.mirror(meshwright::mesh::Axis::X);
    scaled.transform(&Transform { scale: [-1.0, 1.0, 1.0], ..Default::default() }).unwrap();
    assert_eq!((mirrored.positions(), mirrored.triangles()), (scaled.positions(), scaled.triangles()));
    assert_eq!((mirrored.uvs(), mirrored.tangents()[0][3]), (scaled.uvs(), scaled.tangents()[0][3]));
    assert_eq!(mirrored.normals()[0], [0.8, 0.0, 0.6]);

    let mut mesh = mesh_with_everything();
    (0..2).for_each(|_| mesh.mirror(meshwright::mesh::Axis::Z));
    assert_eq!(mesh, mesh_with_everything());
}

#[test]
fn every_stream_can_be_packed() {
    let mesh = mesh_with_everything();
    let layout = [Uv(1), Color(1), Weights(1), MorphPosition(1), MorphNormal(1), MorphTangent(1), Joints(1)];
    let (values, morph) = (packed(&mesh, &layout, Convention::NATIVE), &mesh.morph_targets()[1]);
    let (floats, joints) = values[21 * 11..].split_at(19);
    let sets: [&[f32]; 3] =
        [&mesh.uv_sets()[1][11], &mesh.color_sets()[1][11], &mesh.skin_sets()[1][11].weights];
    assert_eq!(
        floats,
        [sets.concat(), [morph.positions[11], morph.normals[11], morph.tangents[11]].concat()].concat()
    );
    assert_eq!(pod_collect_to_vec::<f32, u16>(joints), [11, 20, 0, 0]);
}

#[test]
fn long_meshes_interleave_to_the_end() {
    let mesh = Disc::new(1.0).mesh(&ShapeOptions { segments: Some(700), ..Default::default() }).unwrap();
    let expected =
        mesh.uvs().iter().zip(mesh.positions()).flat_map(|(uv, position)| uv.iter().chain(position));
    assert!(packed(&mesh, &[Uv(0), Position], Convention::NATIVE).iter().eq(expected));
}

#[test]
fn sixteen_bit_indices_never_reach_the_reserved_value() {
    assert_eq!([65_535, 65_536].map(IndexFormat::for_vertex_count), [IndexFormat::U16, IndexFormat::U32]);
    let mesh = Grid::new([1.0; 2], [255; 2]).mesh(&Default::default()).unwrap();
    assert_refuses(mesh.pack_indices(IndexFormat::U16, Convention::NATIVE, &mut []), "format");
}

#[test]
fn a_wrong_buffer_or_layout_is_refused() {
    let mesh = Mesh::from_parts(one_triangle()).unwrap();
    let pack = |layout: &[Attribute]| mesh.pack_vertices(layout, Convention::NATIVE, &mut [0; 24]);
    assert_eq!(pack(&[Position]), Err(Error::Length { stream: "buffer", len: 24, expected: 36 }));
    assert_eq!(pack(&[Uv(1)]), Err(Error::MissingAttribute(Uv(1))));
    assert_eq!(Mesh::new().pack_vertices(&[Position, Uv(0)], Convention::UNITY, &mut []), Ok(()));
}

#[test]
fn vectors_and_their_tails_give_the_bits_of_plain_arithmetic() {
    let bits = |floats: Vec<f32>| floats.into_iter().map(f32::to_bits).collect::<Vec<_>>();
    for count in (1..20).chain(255..262) {
        let value = |at: u32| [0.0, -0.0, 0.1, -7.3, at as f32][at as usize % 5];
        let mesh = Mesh::from_parts(MeshParts {
            positions: (0..count).map(|at| [at, at + 1, at + 2].map(value)).collect(),
            uvs: vec![(0..count).map(|at| [at + 3, at + 4].map(value)).collect()],
            triangles: (0..count).map(|at| [at, (at + 1) % count, at * 7 % count]).collect(),
            ..Default::default()
        })
        .unwrap();
        let vertices = || mesh.positions().iter().zip(mesh.uvs());
        let native = vertices().flat_map(|(&[x, y, z], &[u, v])| [x, y, z, u, v]).collect();
        assert_eq!(bits(packed(&mesh, &[Position, Uv(0)], Convention::NATIVE)), bits(native));
        let unity = vertices().flat_map(|(&[x, y, z], &[u, v])| [u, 1.0 - v, x, y, 0.0 - z]).collect();
        assert_eq!(bits(packed(&mesh, &[Uv(0), Position], Convention::UNITY)), bits(unity));
        let alone = vertices().flat_map(|(&[x, y, z], _)| [x, y, 0.0 - z]).collect();
        assert_eq!(bits(packed(&mesh, &[Position], Convention::UNITY)), bits(alone));
        let alone = vertices().flat_map(|(_, &[u, v])| [u, 1.0 - v]).collect();
        assert_eq!(bits(packed(&mesh, &[Uv(0)], Convention::UNITY)), bits(alone));

        let wound =
            |order: [usize; 3]| mesh.triangles().iter().flat_map(move |it| order.map(|at| it[at] as u16));
        assert!(wound([0, 1, 2]).eq(indices(&mesh, Convention::NATIVE)));
        assert!(wound([0, 2, 1]).eq(indices(&mesh, Convention::UNITY)));

        let first = Bounds { min: mesh.positions()[0], max: mesh.positions()[0] };
        assert_eq!(mesh.bounds(), Some(mesh.positions().iter().fold(first, |all, &at| all.including(at))));
    }
}

#[test]
fn bounds_find_an_extreme_in_any_lane() {
    fn check<const N: usize>() {
        for (count, at, axis) in (1..20).flat_map(|count| (0..count * N).map(move |i| (count, i / N, i % N)))
        {
            let mut points = vec![[-0.0; N]; count];
            (points[count - 1 - at][(axis + 1) % N], points[at][axis]) = (-3.0, 2.0);
            let Bounds { min, max } = Bounds::around(&points).unwrap();
            for axis in 0..N {
                let values = points.iter().map(|point| point[axis] + 0.0);
                assert_eq!(min[axis].to_bits(), values.clone().min_by(f32::total_cmp).unwrap().to_bits());
                assert_eq!(max[axis].to_bits(), values.max_by(f32::total_cmp).unwrap().to_bits());
            }
        }
    }
    check::<2>();
    check::<3>();
    check::<4>();
}
