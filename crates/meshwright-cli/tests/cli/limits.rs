//! What is past a limit is refused by name, with little memory and time.

use crate::Folder;
use serde_json::{Value, json};

/// Address space in kB, and seconds of CPU, whose end is a signal.
const CAPS: &str =
    "ulimit -c 0; ulimit -v 400000; ulimit -t 10; export RAYON_NUM_THREADS=2 MALLOC_ARENA_MAX=1";

#[track_caller]
fn refuses(folder: &Folder, arguments: &str, words: &str) {
    let run = folder.command_after(CAPS, arguments).output().unwrap();
    let said = String::from_utf8_lossy(&run.stderr);
    assert!(run.status.code() == Some(1) && said.contains(words), "{arguments}: {}: {said}", run.status);
}

/// A small .gltf of a grid, after `change`.
fn save_grid(folder: &Folder, cells: u32, change: impl Fn(&mut Value)) {
    folder.run(&format!("shape grid --columns {cells} --rows {cells} -o a.gltf")).success();
    let mut json: Value = serde_json::from_slice(&folder.read("a.gltf")).unwrap();
    change(&mut json);
    folder.write("a.gltf", json.to_string());
}

/// An accessor without data is all zeros, and costs the file nothing.
fn instance(json: &mut Value, count: u64) {
    let accessors = json["accessors"].as_array_mut().unwrap();
    accessors.push(json!({ "type": "VEC3", "componentType": 5126, "count": count }));
    let attributes = json!({ "TRANSLATION": accessors.len() - 1 });
    json["nodes"][0]["extensions"] = json!({ "EXT_mesh_gpu_instancing": { "attributes": attributes } });
}

#[test]
fn parameters() {
    let folder = Folder::new();
    for arguments in [
        "shape grid --columns 100000 --rows 100000",
        "shape sphere --segments 1000000",
        "shape torus --segments 1000000",
        "shape icosphere --tolerance 1e-12",
        "shape stroke --points 0,0,1e6,0 --dashes 0.001,0.001",
        "flag --columns 300 --rows 300 --frames 4096",
        "flag --motion sway --columns 300 --rows 300 --frames 4096",
        "flag --motion cloth --columns 300 --rows 300 --frames 4096",
        "flag --motion cloth --columns 2000 --rows 2000",
        "flag --motion cloth --time 1e8",
    ] {
        refuses(&folder, &format!("{arguments} -o a.glb"), "limit");
    }
    refuses(&folder, "shape disc --resolution 8192,8192 -o a.gif", "pixels over all frames");
}

#[test]
fn file_sizes() {
    let folder = Folder::new();
    for (name, length, arguments) in [
        ("a.obj", 1 << 32, "inspect a.obj"),
        ("a.toml", 1 << 29, "build a.toml"),
        ("a.svg", 1 << 29, "shape polygon --file a.svg -o a.glb"),
        ("a.json", 1 << 29, "hit disc --targets a.json"),
    ] {
        std::fs::File::create(folder.path(name)).unwrap().set_len(length).unwrap();
        refuses(&folder, arguments, "bytes is more than the limit");
    }
}

#[test]
fn nesting() {
    let folder = Folder::new();
    let nested = |open: &str, close: &str| open.repeat(100_000) + &close.repeat(100_000);
    for (name, text, arguments, words) in [
        ("a.json", nested("[", "]"), "build a.json", "depth"),
        ("a.json", format!("[{{\"id\": {}}}]", nested("[", "]")), "hit disc --targets a.json", "depth"),
        ("a.json", nested("[", "]"), "indicator disc --walls a.json -o a.glb", "depth"),
        ("a.toml", format!("a = {}", nested("[", "]")), "build a.toml", "recurs"),
        ("a.toml", format!("{}a = 1", nested("a.", "")), "build a.toml", "recurs"),
        ("a.gltf", nested("{\"a\":", "}"), "inspect a.gltf", "recursion"),
        (
            "a.svg",
            format!("<svg>{}</svg>", nested("<g>", "</g>")),
            "shape polygon --file a.svg -o a.glb",
            "SVG",
        ),
    ] {
        folder.write(name, text);
        refuses(&folder, arguments, words);
    }
}

#[test]
fn instances() {
    let folder = Folder::new();
    save_grid(&folder, 1, |json| instance(json, 20_000_000));
    refuses(&folder, "convert a.gltf -o a.fbx", "20000000 instances");
    // One triangle, and many vertices that it does not use.
    save_grid(&folder, 100, |json| {
        instance(json, 1_000_000);
        let indices = json["meshes"][0]["primitives"][0]["indices"].as_u64().unwrap() as usize;
        json["accessors"][indices]["count"] = 3.into();
    });
    refuses(&folder, "inspect a.gltf", "with every instance");
    for arguments in
        ["convert a.gltf -o a.stl", "preview a.gltf -o a.png", "indicator disc --terrain a.gltf -o a.glb"]
    {
        refuses(&folder, arguments, "copying instances");
    }
}

#[test]
fn instances_times_frames_or_pixels() {
    let folder = Folder::new();
    save_grid(&folder, 100, |json| instance(json, 2000));
    refuses(&folder, "preview a.gltf -o a.gif", "triangles over all frames");
    save_grid(&folder, 1, |json| instance(json, 100_000));
    refuses(&folder, "preview a.gltf -o a.png", "covered pixels");
}

#[test]
fn an_image_that_claims_to_be_huge() {
    let folder = Folder::new();
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::RgbImage::new(8, 8).write_to(&mut jpeg, image::ImageFormat::Jpeg).unwrap();
    let mut jpeg = jpeg.into_inner();
    let frame = jpeg.windows(2).position(|marker| marker == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..][..4].fill(0xF0);
    folder.write("a.jpg", jpeg);
    refuses(&folder, "shape disc --texture a.jpg -o a.glb", "texels is more than the limit");
    folder.write("a.mtl", "newmtl a\nmap_Kd a.jpg");
    folder.write("a.obj", "mtllib a.mtl\nusemtl a\nv 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3");
    refuses(&folder, "preview a.obj -o a.png", "texels in one texture");
}

#[test]
fn merges_of_bakes_and_the_total_of_a_recipe() {
    let folder = Folder::new();
    let flag = "version = 1\nmeshes.flag = { flag = 'wave', columns = 63, rows = 63, frames = 64 }\n";
    let merge =
        |name: usize, copies: usize| format!("meshes.m{name}.merge = [{}]\n", "'flag',".repeat(copies));
    folder.write("a.toml", format!("{flag}{}", merge(0, 300)));
    refuses(&folder, "build a.toml", "merging");
    folder.write("a.toml", format!("{flag}{}", (0..10).map(|name| merge(name, 200)).collect::<String>()));
    refuses(&folder, "build a.toml", "in all the meshes");
}
