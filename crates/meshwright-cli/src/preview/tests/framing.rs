use super::*;
use meshwright::{Disc, Plane};
use std::f64::consts::PI;

fn disc(segments: u32) -> Mesh {
    Disc::default().mesh(&ShapeOptions { segments: Some(segments), ..Default::default() }).unwrap()
}

#[test]
fn a_disc_covers_its_area_at_any_size_and_place() {
    for (scale, distance) in [(1.0, 0.0), (1e-6, 0.0), (1e6, 0.0), (1e-3, 1e6)] {
        let mut scene = scene_of([(disc(512), unlit(RED))]);
        scene.nodes[0].placement =
            Placement { scale: [scale; 3], translation: [distance; 3], ..Default::default() };
        let picture = still(&scene, &face_on());
        assert_within(covered_area(&picture), PI * 44.0 * 44.0, 0.001);
        assert!(picture.pixels().filter(|pixel| (1..255).contains(&pixel[3])).count() > 250);
        assert!(picture.pixels().all(|pixel| pixel[3] == 0 || pixel.0[..3] == [255, 0, 0]));
    }
}

#[test]
fn shared_edges_neither_crack_nor_blend_twice() {
    // With 16 cells to a pixel, every sample lies on a diagonal of the grid.
    let grid = meshwright::Grid { width: 2.0, height: 2.0, columns: 352, rows: 352 };
    let grid = grid.mesh(&ShapeOptions::default()).unwrap();
    for (mesh, side, inside) in [(disc(5000), 100, 22..78), (disc(500_000), 100, 22..78), (grid, 25, 2..23)] {
        let scene = scene_of([(mesh, unlit([1.0, 1.0, 1.0, 0.4]))]);
        let picture = still(&scene, &PreviewOptions { resolution: Some([side; 2]), ..face_on() });
        assert!(inside.clone().all(|x| inside.clone().all(|y| picture[(x, y)][3] == 102)));
    }
}

#[test]
fn flat_shapes_are_seen_from_their_front_whichever_way_it_faces() {
    let rotations = [[0.0, 0.0, 0.0, 1.0], [0.0, 1.0, 0.0, 0.0], [1.0, 0.0, 0.0, 0.0], [0.5, 0.5, 0.5, 0.5]];
    for (plane, two_sided) in [(Plane::Xy, false), (Plane::Xz, false), (Plane::Xy, true), (Plane::Xz, true)] {
        for rotation in rotations {
            let disc =
                Disc::default().mesh(&ShapeOptions { plane, two_sided, ..Default::default() }).unwrap();
            let mut scene = scene_of([(disc, unlit(RED))]);
            scene.nodes[0].placement.rotation = rotation;
            let picture = still(&scene, &PreviewOptions { camera: View::Auto, ..face_on() });
            assert_within(covered_area(&picture), PI * 44.0 * 44.0, 0.12);
        }
    }
}

#[test]
fn vertices_that_no_triangle_uses_do_not_move_the_camera() {
    let mut parts = MeshParts { uvs: Vec::new(), ..square_parts() };
    parts.positions.push([1e9; 3]);
    assert_eq!(covered_area(&still(&scene_of([(mesh(parts), unlit(RED))]), &face_on())), 88.0 * 88.0);
}

#[test]
fn backs_are_culled_unless_two_sided_or_asked_for() {
    let behind = PreviewOptions { camera: View::Back, ..face_on() };
    let mut scene = scene_of([(square(), unlit(BLUE))]);
    assert_eq!(warnings(&scene, &behind), [Warning::AllFacingAway]);
    let painted = PreviewOptions { show_back_faces: true, ..behind.clone() };
    let [red, green, blue, _] = still(&scene, &painted)[(50, 50)].0;
    assert!(red > 180 && green < 40 && blue > 120);
    scene.materials[0].two_sided = true;
    assert_eq!(still(&scene, &behind)[(50, 50)].0, [0, 0, 255, 255]);
}

#[test]
fn a_shape_with_both_faces_shows_no_backs() {
    let both = Disc::default().mesh(&ShapeOptions { two_sided: true, ..Default::default() }).unwrap();
    let scene = scene_of([(both, unlit(BLUE))]);
    for yaw in [20.0, 200.0] {
        let options = PreviewOptions { camera_yaw: Some(yaw), show_back_faces: true, ..face_on() };
        assert!(still(&scene, &options).pixels().all(|pixel| pixel[0] == 0));
    }
}

#[test]
fn a_mirrored_node_keeps_its_front_and_its_light() {
    let mut scene = scene_of([(square(), Material::default())]);
    let plain = still(&scene, &face_on());
    scene.nodes[0].placement.scale = [-1.0, 1.0, 1.0];
    assert!(still(&scene, &face_on()) == plain);
}

#[test]
fn an_empty_picture_says_why() {
    assert_eq!(warnings(&Scene::default(), &face_on()), [Warning::NoTriangles]);
    let point = scene_of([(mesh(quad_parts([[1.0; 3]; 4])), unlit(RED))]);
    assert_eq!(warnings(&point, &PreviewOptions::default()), [Warning::NothingCovered]);
    let edge_on = PreviewOptions { camera: View::Top, ..face_on() };
    assert_eq!(warnings(&scene_of([(square(), unlit(RED))]), &edge_on), [Warning::NothingCovered]);
    assert_eq!(warnings(&scene_of([(square(), unlit([0.0; 4]))]), &face_on()), [Warning::Invisible]);
}

#[test]
fn bad_options_and_oversized_jobs_are_refused_by_name() {
    let scene = scene_of([(square(), unlit(RED))]);
    for (options, cause) in [
        (
            PreviewOptions { resolution: Some([0, 5]), ..face_on() },
            "`resolution` must be from 1 to 8192, not 0",
        ),
        (PreviewOptions { resolution: Some([8192; 2]), ..face_on() }, "pixels over all frames"),
        (PreviewOptions { camera_yaw: Some(f32::NAN), ..face_on() }, "`camera_yaw`"),
        (PreviewOptions { gif_fps: 0, ..face_on() }, "`gif_fps`"),
        (PreviewOptions { background: "#12345".into(), ..face_on() }, "`background`"),
    ] {
        assert!(refusal(&scene, &options).contains(cause), "{cause}");
    }
    let mut crowd = scene_of([(disc(10_000), unlit(RED))]);
    crowd.nodes[0].instances = vec![Placement::default(); 10_000];
    assert!(refusal(&crowd, &face_on()).contains("copying instances"));
}
