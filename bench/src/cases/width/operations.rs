//! Operations on a small mesh, a long thin one, and one whose triangles are in no order.

use super::Races;
use crate::bevy::{from_meshwright, to_meshwright};
use crate::cases::finish::{race_normals, race_optimize};
use crate::inputs::{hills, shuffled, unwelded};
use crate::timing::{Race, batched, on_copy, race, race_rounds};
use glam::Vec3;
use meshwright::mesh::Weld;
use meshwright::motion::Twist;
use meshwright::{Mesh, Transform, degrees};
use std::hint::black_box;

pub(super) fn add(races: &mut Races) {
    let meshes = [
        ("70", hills([5, 7])),
        ("60k thin", hills([3, 10_007])),
        ("200k shuffled", shuffled(hills([331, 307]))),
    ];
    for (name, mesh) in &meshes {
        let mut add = |operation: &str, peer: &str, race: fn(String, &Mesh) -> Race| {
            races.add(format!("{operation}, {name} triangles; {peer}"), |input| race(input, mesh));
        };
        add("normals", "bevy_mesh", |input, mesh| race_normals(input, from_meshwright(mesh)));
        add("optimize", "meshopt", race_optimize);
        add("weld", "meshopt", weld);
        add("turn", "bevy_mesh", turn);
        add("twist", "a scalar loop", twist);
    }
    races.add("merge, 3,000 small meshes; bevy_mesh".into(), |input| merge(input, &meshes[0].1));
}

fn assert_near(ours: &[[f32; 3]], theirs: &[[f32; 3]]) {
    assert_eq!(ours.len(), theirs.len());
    for (&ours, &theirs) in ours.iter().zip(theirs) {
        assert!(Vec3::from(ours).distance(theirs.into()) < 1e-3 * (1.0 + Vec3::from(ours).length()));
    }
}

fn weld(input: String, welded: &Mesh) -> Race {
    let source = unwelded(welded.clone());
    let vertex = |at: usize| {
        let ([x, y, z], [i, j, k], [u, v]) = (source.positions()[at], source.normals()[at], source.uvs()[at]);
        [x, y, z, i, j, k, u, v]
    };
    let vertices: Vec<[f32; 8]> = (0..source.vertex_count()).map(vertex).collect();
    let peer = || {
        let (count, remap) = meshopt::generate_vertex_remap(&vertices, None);
        (meshopt::remap_vertex_buffer(&vertices, count, &remap), remap)
    };
    assert_eq!(source.clone().weld(&Weld::default()).unwrap().old_to_new, peer().1);
    let ours = || on_copy(&source, |mesh| mesh.weld(&Weld::default()).unwrap());
    race_rounds(input, ours, batched(|_| drop(black_box(peer()))))
}

fn turn(input: String, source: &Mesh) -> Race {
    let (mut mesh, mut peer) = (source.clone(), from_meshwright(source));
    let ours = |mesh: &mut Mesh, angle: f32| {
        mesh.transform(&Transform { rotate: [0.0, angle, 0.0].map(degrees), ..Default::default() }).unwrap()
    };
    let theirs = |mesh: &mut bevy_mesh::Mesh, angle: f32| {
        mesh.rotate_by(bevy_math::Quat::from_rotation_y(angle.to_radians()))
    };
    ours(&mut mesh, 30.0);
    theirs(&mut peer, 30.0);
    assert_near(mesh.positions(), to_meshwright(&peer).positions());
    assert_near(mesh.normals(), to_meshwright(&peer).normals());
    race(
        input,
        |call| ours(black_box(&mut mesh), call as f32),
        |call| theirs(black_box(&mut peer), call as f32),
    )
}

/// The peer knows that the axis is Y, and works in `f32`.
fn twist(input: String, source: &Mesh) -> Race {
    let (mut mesh, mut peer) = (Mesh::new(), source.clone().into_parts());
    let ours = |mesh: &mut Mesh, angle: f32| {
        source.deform_into(&[Twist { angle: angle.into(), ..Default::default() }.into()], 0.0, mesh).unwrap()
    };
    let theirs = |positions: &mut [[f32; 3]], normals: &mut [[f32; 3]], angle: f32| {
        let (rate, vertices) = (angle.to_radians(), source.positions().iter().zip(source.normals()));
        for ((&[x, y, z], &[i, j, k]), (position, normal)) in vertices.zip(positions.iter_mut().zip(normals))
        {
            let (sin, cos) = (rate * y).sin_cos();
            *position = [x * cos + z * sin, y, z * cos - x * sin];
            *normal = Vec3::new(i * cos + k * sin, j + rate * (k * x - i * z), k * cos - i * sin)
                .normalize()
                .into();
        }
    };
    ours(&mut mesh, 1.0);
    theirs(&mut peer.positions, &mut peer.normals, 1.0);
    assert_near(mesh.positions(), &peer.positions);
    assert_near(mesh.normals(), &peer.normals);
    let angle = |call: u32| black_box(20.0 + (call % 50) as f32);
    race(
        input,
        |call| ours(black_box(&mut mesh), angle(call)),
        |call| theirs(black_box(&mut peer.positions), black_box(&mut peer.normals), angle(call)),
    )
}

fn merge(input: String, one: &Mesh) -> Race {
    let their_one = from_meshwright(one);
    let ours = || (1..3_000).try_fold(one.clone(), |mut all, _| all.merge(one).map(|()| all)).unwrap();
    let peer =
        || (1..3_000).try_fold(their_one.clone(), |mut all, _| all.merge(&their_one).map(|()| all)).unwrap();
    assert_eq!(ours().triangles(), to_meshwright(&peer()).triangles());
    race(input, |_| drop(black_box(ours())), |_| drop(black_box(peer())))
}
