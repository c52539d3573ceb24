//! OBJ, PLY and STL files, as people and their tools save them.

use crate::fixture::*;
use image::{ImageFormat, Rgba, RgbaImage};
use meshwright::Mesh;
use meshwright_io::scene::AlphaMode;
use meshwright_io::{Model, Result, Scene};

const QUAD: &str =
    "v 0 0 0\nv 2 0 0\nv 2 1 0\nv 0 1 0\nvt 0 0\nvt 1 0\nvt 1 0.75\nvt 0 1\nf 1/1 2/2 3/3 4/4\n";
const TEXT_PLY: &str = "ply\nformat ascii 1.0\nelement vertex 4\nproperty float x\nproperty float y\nproperty float z\n\
    property uchar red\nproperty uchar green\nproperty uchar blue\nelement face 1\nproperty list uchar int vertex_indices\n\
    end_header\n0 0 0 255 188 0\n2 0 0 0 0 0\n2 1 0 0 0 0\n0 1 0 0 0 0\n4 0 1 2 3\n";
const TEXT_STL: &str = "solid a\nfacet normal 0 0 0\nouter loop\nvertex 0 0 0\nvertex 2 0 0\nvertex 0 2 0\nendloop\nendfacet\nendsolid a\n";

/// Opens the first of some files.
pub fn open_files(files: &[(&str, &[u8])]) -> Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    files.iter().for_each(|(name, bytes)| save(&folder.path().join("art").join(name), bytes));
    Model::open(folder.path().join("art").join(files[0].0))
}

pub fn scene_of(name: &str, bytes: impl AsRef<[u8]>) -> Scene {
    open_files(&[(name, bytes.as_ref())]).unwrap().scene().unwrap().into_owned()
}

fn mesh_of(name: &str, bytes: impl AsRef<[u8]>) -> Mesh {
    scene_of(name, bytes).meshes.remove(0).parts.remove(0).mesh
}

pub fn authored_count(mesh: &Mesh) -> usize {
    mesh.authored_edges().iter().flat_map(|edges| edges.get()).filter(|&is_authored| is_authored).count()
}

fn picture(color: [u8; 4], format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    RgbaImage::from_pixel(2, 2, Rgba(color)).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn a_quad_keeps_its_edges_and_turns_v_over() {
    let mesh = mesh_of("a.obj", QUAD);
    assert_eq!((mesh.area(), mesh.vertex_count(), authored_count(&mesh)), (2.0, 4, 4));
    assert_eq!(mesh.uvs()[2], [1.0, 0.25]);
}

#[test]
fn text_saved_in_any_way_gives_the_same_scene() {
    for (name, text) in [("a.OBJ", QUAD), ("a.ply", TEXT_PLY), ("a.Stl", TEXT_STL)] {
        let utf16 = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let forms = [
            text.replace('\n', "\r\n"),
            text.replace('\n', "\r"),
            text.replace('\n', " \n\n"),
            text.replace(' ', "\t"),
            text.trim_end().into(),
            format!("\u{feff}{text}"),
        ];
        for form in forms.map(String::into_bytes).into_iter().chain([utf16]) {
            assert_eq!(scene_of(name, &form), scene_of(name, text), "{:?}", String::from_utf8_lossy(&form));
        }
    }
    let continued = QUAD.replace("f 1/1 2/2 3/3 4/4", "f -4/-4 -3/-3 \\\r\n -2/-2 -1/-1 # a wall");
    assert_eq!(scene_of("a.obj", continued), scene_of("a.obj", QUAD));
}

#[test]
fn concave_faces_are_covered_once_from_any_first_corner() {
    let dart: &[[i32; 2]] = &[[0, 0], [4, 0], [1, 1], [0, 4]];
    let comb = &[[0, 0], [2, 0], [5, 0], [5, 3], [4, 3], [4, 1], [1, 1], [1, 3], [0, 3]];
    let keyhole = &[[0, 0], [3, 0], [3, 3], [0, 3], [0, 0], [1, 1], [1, 2], [2, 2], [2, 1], [1, 1]];
    for (ring, area) in [(dart, 4.0), (comb, 9.0), (keyhole, 8.0)] {
        for first in 0..ring.len() {
            let mut text: String = ring.iter().map(|[x, z]| format!("v {x} 5 {z}\n")).collect();
            text.push('f');
            text.extend((0..ring.len()).map(|at| format!(" {}", (first + at) % ring.len() + 1)));
            let mesh = mesh_of("a.obj", text);
            assert_eq!(
                (mesh.area(), mesh.triangles().len(), authored_count(&mesh)),
                (area, ring.len() - 2, ring.len())
            );
        }
    }
}

#[test]
fn a_file_of_many_pieces_joins_up() {
    let strip = |x: u32| format!("v {x} 0 0\nv {x} 1 0\n# {:99}\n", "");
    let mut text = strip(0);
    text.extend(
        (1..=20_000)
            .map(|x| strip(x) + if x % 2 == 0 { "f -4 -2 -1 -3\n" } else { "f -4//-1 -2//1 -1//1 -3//1\n" }),
    );
    let report = open_files(&[("a.obj", format!("vn 0 0 1\n{text}").as_bytes())]).unwrap().inspect().unwrap();
    assert_eq!((report.area, report.vertices, report.faults.open_edges), (20_000.0, 40_002, 40_002));
}

#[test]
fn smoothing_groups_make_normals() {
    let fold = "v 0 0 0\nv 1 0 0\nv 0 1 0\nv 0 0 1\ns 1\nf 1 2 3\ns 1\nf 1 4 2\n";
    let smooth = mesh_of("a.obj", fold);
    assert_eq!(smooth.vertex_count(), 4);
    assert!(
        smooth.normals()[0].iter().zip([0.0, 0.5, 0.5]).all(|(it, square)| (it * it - square).abs() < 1e-6)
    );
    assert_eq!(mesh_of("a.obj", fold.replacen("s 1", "s 2", 1)).vertex_count(), 6);
    assert!(mesh_of("a.obj", fold.replace("s 1", "s off")).normals().is_empty());
}

#[test]
fn maps_are_found_converted_and_packed() {
    let library = "newmtl wood grain\nKd 0 0 0\nmap_Kd -s 2 2 1 C:\\Users\\Zoë\\Desktop\\Wood Planks.TGA\n\
        map_d ..\\textures\\mask.png\nmap_Pr rough.bmp\nmap_Bump -bm 1 normal.png\nmap_Ke gone.png\nKe 1 1 1\n";
    let model = open_files(&[
        ("моя модель.obj", format!("mtllib my things.mtl\nusemtl wood grain\n{QUAD}").as_bytes()),
        ("My Things.mtl", library.as_bytes()),
        ("../textures/wood planks.tga", &picture([200, 100, 50, 255], ImageFormat::Tga)),
        ("../textures/mask.png", &picture([128, 128, 128, 255], ImageFormat::Png)),
        ("textures/rough.bmp", &picture([77, 77, 77, 255], ImageFormat::Bmp)),
        ("normal.png", &picture([128, 128, 255, 255], ImageFormat::Png)),
    ])
    .unwrap();
    assert!(
        matches!(model.warnings(), [only] if only.to_string().contains("gone.png")),
        "{:?}",
        model.warnings()
    );
    let scene = reread(&model);
    let material = &scene.materials[0];
    let texel = |texture: Option<meshwright_io::scene::Texture>| {
        image::load_from_memory_with_format(&scene.images[texture.unwrap().image].bytes, ImageFormat::Png)
            .unwrap()
            .to_rgba8()[(0, 0)]
            .0
    };
    assert_eq!(texel(material.texture), [200, 100, 50, 128]);
    assert_eq!(texel(material.metallic_roughness_texture), [255, 77, 255, 255]);
    assert_eq!(texel(material.normal_texture), [128, 128, 255, 255]);
    assert_eq!(material.texture.unwrap().uv_transform, [[2.0, 0.0], [0.0, 2.0], [0.0, -1.0]]);
    assert_eq!(
        (material.color, material.emissive, material.alpha_mode),
        ([1.0; 4], [0.0; 3], AlphaMode::Blend)
    );
    assert_eq!((material.roughness, material.metallic, scene.images.len()), (1.0, 0.0, 3));
}

#[test]
fn a_missing_library_is_named() {
    let model = open_files(&[("a.obj", format!("mtllib lost.mtl\nusemtl red\n{QUAD}").as_bytes())]).unwrap();
    assert!(matches!(model.warnings(), [only] if only.to_string().contains("lost.mtl")));
    assert_eq!(model.scene().unwrap().materials[0].name, "red");
}

#[test]
fn vertex_colours_become_linear() {
    let obj = mesh_of("a.obj", "v 0 0 0 255 188 0\nv 1 0 0 0 0 0\nv 0 1 0 0 0 0\nf 1 2 3");
    for mesh in [obj, mesh_of("a.ply", TEXT_PLY)] {
        assert_eq!(mesh.color_sets()[0][0].map(|value| (value * 100.0).round()), [100.0, 50.0, 0.0, 100.0]);
    }
}

#[test]
fn a_ply_property_may_have_any_name() {
    let text = TEXT_PLY
        .replace("uchar red", "uchar left arm.L")
        .replace("uchar green", "uchar 左")
        .replace("uchar blue", "uchar 右");
    assert_eq!(mesh_of("a.ply", text).area(), 2.0);
}

#[test]
fn binary_ply_of_either_byte_order_is_as_its_text() {
    let header = &TEXT_PLY[..TEXT_PLY.find("0 0 0 255").unwrap()];
    for (order, word) in [("little", u32::to_le_bytes as fn(_) -> _), ("big", u32::to_be_bytes)] {
        let mut bytes = header.replace("ascii", &format!("binary_{order}_endian")).into_bytes();
        for (x, y, color) in [(0., 0., [255, 188, 0]), (2., 0., [0; 3]), (2., 1., [0; 3]), (0., 1., [0; 3])] {
            bytes.extend([x, y, 0.0].map(f32::to_bits).map(word).as_flattened());
            bytes.extend(color);
        }
        bytes.push(4);
        bytes.extend([0, 1, 2, 3].map(word).as_flattened());
        assert_eq!(scene_of("a.ply", &bytes), scene_of("a.ply", TEXT_PLY));
        assert!(
            (header.len()..bytes.len()).all(|length| open_files(&[("a.ply", &bytes[..length])]).is_err())
        );
    }
}

#[test]
fn binary_stl_may_start_with_solid_and_text_may_hold_several() {
    let mut bytes = format!("{:80}\x01\0\0\0", "solid part").into_bytes();
    bytes.extend(bytemuck::bytes_of(&[[0_f32; 3], [0.; 3], [2., 0., 0.], [0., 2., 0.]]));
    bytes.extend([0; 2]);
    assert_eq!(mesh_of("a.stl", &bytes), mesh_of("a.stl", TEXT_STL));
    assert_eq!(mesh_of("a.stl", &bytes).normals(), [[0.0, 0.0, 1.0]; 3]);
    assert_eq!(scene_of("a.stl", TEXT_STL.repeat(2)).roots, [0, 1]);
}

#[test]
fn faults_are_named() {
    let cases = [
        ("a.obj", QUAD.replace("v 2 1 0", "v 2,5 1 0"), "line 3: expected a number, found \"2,5\""),
        ("a.obj", QUAD.replace("v 2 1 0", "v 2 nan 0"), "line 3: expected a number"),
        ("a.obj", QUAD.replace("4/4", "5/4"), "`v` number 5, but the file has only 4"),
        ("a.obj", QUAD.replace("4/4", "-5/4"), "past the start"),
        ("a.obj", QUAD.replace("4/4", "0/4"), "counted from 1"),
        ("a.obj", QUAD.replace("4/4", "99999999999"), "line 9"),
        ("a.obj", QUAD.replace(" 3/3 4/4\n", ""), "truncated"),
        ("a.obj", "<html>".into(), "not an OBJ file"),
        ("a.fbx", "version https://git-lfs.github.com/spec/v1".into(), "git lfs pull"),
        ("a.ply", TEXT_PLY.replace("face 1", "face 4000000000"), "2 of 4000000000: the file is truncated"),
        ("a.ply", TEXT_PLY.replace("1 2 3\n", "1 2 -3\n"), "beyond the 4"),
        ("a.ply", TEXT_PLY.replace("2 1 0 0 0 0", "2 1 0 0 0"), "3 of 4: its line has fewer numbers"),
        ("a.ply", TEXT_PLY.replace("2 1 0 0 0 0", "2 1 0 0 0 0 7"), "does not match the header"),
        ("a.ply", TEXT_PLY.replace("2 1 0", "2,5 1 0"), "decimal point"),
        ("a.ply", TEXT_PLY.replace("float y", "real y"), "broken at \"property real y\""),
        ("a.stl", TEXT_STL.replace("endsolid a", ""), "truncated"),
        ("a.stl", format!("{:80}\x7F\x7F\x7F\x7F\0", "solid"), "truncated"),
    ];
    for (name, text, cause) in cases {
        let message = open_files(&[(name, text.as_bytes())]).unwrap_err().to_string();
        assert!(message.contains(name) && message.contains(cause), "{cause}: {message}");
    }
}
