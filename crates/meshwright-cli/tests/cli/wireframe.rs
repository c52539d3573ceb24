//! Which edges show in pictures of wireframes.

use crate::Folder;

/// A 2 × 2 grid of quads whose right half folds 45° away, seen from the front as a square. Each quad is a
/// UV island of its own.
const FOLDED: &str = "
v -1 -1 0\nv 0 -1 0\nv 1 -1 -1\nv -1 0 0\nv 0 0 0\nv 1 0 -1\nv -1 1 0\nv 0 1 0\nv 1 1 -1\nvt 0 0\nvt 1 1\n";
const QUADS: &str = "f 1/1 2/1 5/1 4/1\nf 4/2 5/2 8/2 7/2\nf 2/2 3/2 6/2 5/2\nf 5/1 6/1 9/1 8/1\n";
const SHUFFLED_TRIANGLES: &str = "f 9 8 5\nf 1 2 4\nf 6 2 3\nf 8 7 4\nf 5 4 2\nf 5 6 9\nf 4 5 8\nf 2 6 5\n";

/// Whether each pixel of a front view is a line's. The background and the fill are black.
struct Picture(image::GrayImage);

impl Picture {
    fn of(folder: &Folder, arguments: &str) -> Self {
        folder.run(&format!("wireframe {arguments} --color white -o wires.glb")).success();
        // Pressed flat, so that perspective moves nothing.
        let mut scene = folder.scene("wires.glb");
        scene.nodes.iter_mut().for_each(|node| node.placement.scale[2] = 1e-4);
        meshwright_io::Model::from(scene).encode(folder.path("wires.glb")).unwrap().write().unwrap();
        folder
            .run("preview wires.glb --camera front --background black --resolution 400,400 -o wires.png")
            .success();
        Self(image::load_from_memory(&folder.read("wires.png")).unwrap().into_luma8())
    }

    /// The brightest pixel within three of a point of the square from −1 to 1, which fills 88% of the picture.
    fn near(&self, [x, y]: [f32; 2]) -> u8 {
        let [column, row] = [x, -y].map(|along| (200.0 + 176.0 * along) as u32);
        (0..49).map(|at| self.0[(column + at % 7 - 3, row + at / 7 - 3)][0]).max().unwrap()
    }

    /// Whether all the points are on lines, or none is.
    #[track_caller]
    fn shows(&self, points: &[[f32; 2]]) -> bool {
        let brightness: Vec<_> = points.iter().map(|&point| self.near(point)).collect();
        let (all, none) = (brightness.iter().all(|&b| b > 128), brightness.iter().all(|&b| b == 0));
        assert!(all || none, "{points:?} have {brightness:?}");
        all
    }
}

#[test]
fn each_mode_draws_its_edges() {
    let folder = Folder::new();
    folder.write("quads.obj", [FOLDED, QUADS].concat());
    folder.write("triangles.obj", [FOLDED, SHUFFLED_TRIANGLES].concat());
    let rim = [
        [-0.5, 1.0],
        [0.5, 1.0],
        [-0.5, -1.0],
        [0.5, -1.0],
        [-1.0, 0.5],
        [-1.0, -0.5],
        [1.0, 0.5],
        [1.0, -0.5],
    ];
    let fold = [[0.0, 0.5], [0.0, -0.5]];
    let flat = [[-0.5, 0.0], [0.5, 0.0]];
    let diagonals = [[-0.5, -0.5], [-0.5, 0.5], [0.5, -0.5], [0.5, 0.5]];
    let insides = diagonals.map(|[x, y]| [x + 0.25, y]);
    let modes = [
        ("--edges all", [true, true, true, true]),
        ("", [true, true, true, false]),
        ("--fill black", [true, true, true, false]),
        ("--edges creases", [true, true, false, false]),
        ("--edges creases --crease-angle 50", [true, false, false, false]),
        ("--edges boundary", [true, false, false, false]),
    ];
    for (mode, expected) in modes {
        let split = if mode.contains("--edges") {
            "quads.obj --split all"
        } else {
            "quads.obj --split all --edges faces"
        };
        for input in ["quads.obj", "triangles.obj", split] {
            let picture = Picture::of(&folder, &format!("{input} {mode}"));
            let shown = [&rim[..], &fold, &flat, &diagonals].map(|points| picture.shows(points));
            assert_eq!(shown, expected, "{input} {mode}");
            assert_eq!(picture.shows(&[[0.0, 0.0]]), expected[1], "the middle vertex of {input} {mode}");
            assert!(!picture.shows(&insides));
        }
    }
    assert!(
        Picture::of(&folder, "quads.obj --split all").shows(&diagonals),
        "the classic wireframe draws all"
    );
}

#[test]
fn our_shapes_show_their_faces_after_a_trip_through_a_file() {
    let folder = Folder::new();
    folder.run("shape disc --segments 16 -o disc.glb").success();
    let (rim, spokes) =
        ([[1.0, 0.0], [0.0, -1.0], [0.7, 0.7]], [[0.0, 0.0], [0.5, 0.0], [0.0, 0.9], [-0.4, 0.4]]);
    for (mode, has_spokes) in [("", false), ("--edges all --line-width 0.1", true)] {
        let picture = Picture::of(&folder, &format!("disc.glb {mode}"));
        assert_eq!((picture.shows(&rim), picture.shows(&spokes[1..])), (true, has_spokes));
        assert_eq!(picture.near(spokes[0]) > 0, has_spokes);
    }
}

#[test]
fn a_painted_template_draws_the_same_edges() {
    let folder = Folder::new();
    folder.write("quads.obj", [FOLDED, QUADS].concat());
    folder.run("wireframe quads.obj --color white --fill black -o template.gltf").success();
    for mode in ["--edges all --split all", "--edges faces", "--edges boundary"] {
        let painted = Picture::of(&folder, &format!("quads.obj {mode} --texture template.gltf.0.png"));
        assert!(painted.0 == Picture::of(&folder, &format!("quads.obj {mode} --fill black")).0, "{mode}");
    }
}

#[test]
fn a_bent_obj_quad_has_four_lines() {
    let folder = Folder::new();
    folder.write("bent.obj", "v 0 0 0\nv 1 0 2\nv 1 1 0\nv 0 1 2\nf 1 2 3 4\n");
    folder.run("wireframe bent.obj --look lines -o lines.gltf").success();
    let gltf: serde_json::Value = serde_json::from_slice(&folder.read("lines.gltf")).unwrap();
    let indices = gltf["meshes"][0]["primitives"][0]["indices"].as_u64().unwrap();
    assert_eq!(gltf["accessors"][indices as usize]["count"], 8);
}

#[test]
fn options_that_would_do_nothing_or_lose_data_are_refused() {
    let folder = Folder::new();
    folder.run("shape grid -o grid.glb").success();
    let mistakes = [
        ("--look keep --uv-set 0", "own UVs"),
        ("--uv-set 1", "uv-set"),
        ("--look keep --color red", "color"),
        ("--look lines --fill red", "fill"),
        ("--fill reddish", "fill"),
        ("--crease-angle 200", "crease-angle"),
    ];
    for (options, word) in mistakes {
        folder.says(&format!("wireframe grid.glb {options} -o out.glb"), 1, &[word]);
    }
    assert_eq!(folder.file_count(), 1);
}

#[test]
fn a_closed_model_has_no_boundary_to_draw() {
    let folder = Folder::new();
    folder.write("closed.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\nf 1 3 2\nf 1 2 4\nf 2 3 4\nf 3 1 4\n");
    for look in ["wire", "lines"] {
        folder.says(
            &format!("wireframe closed.obj --edges boundary --look {look} -o out.glb"),
            0,
            &["no edge"],
        );
    }
}

#[test]
fn a_uv_set_that_the_engine_drops_is_named() {
    let folder = Folder::new();
    folder.run("shape grid -o grid.glb").success();
    let command = "wireframe grid.glb --look keep --uv-set 3 -o out.glb";
    folder.says(command, 0, &["UV set 3", "Bevy drops it", "Godot"]);
    folder.says(&format!("{command} --for bevy"), 0, &["UV set 3: Bevy drops it"]);
    folder.run(&format!("{command} --for unity")).success().stderr("");
}
