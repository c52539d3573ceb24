use crate::fixture::*;
use meshwright_io::scene::Image;
use meshwright_io::{Model, Result};
use serde_json::{Value, json};

/// Does all that the command line would.
fn exercise(bytes: &[u8]) -> Result<()> {
    let mut model = open_bytes(bytes)?;
    let inspected = model.inspect();
    let encoded = model.encode("a.obj");
    let style = meshwright_io::WireStyle { texture: Some(png(0)), ..Default::default() };
    model.wireframe(&Default::default(), &style)?;
    model.encode("a.gltf")?;
    inspected.and(encoded).map(drop)
}

#[test]
fn faults_are_named() {
    let unbacked = json!({ "type": "VEC3", "componentType": F32, "count": 4_000_000_000_u64 });
    let cases = [
        ("/nodes", json!([{ "children": [0] }]), "cycle"),
        ("/nodes", json!([{ "children": [2] }, { "children": [2] }, {}]), "two parents"),
        ("/nodes/0/mesh", json!(7), "is 7, not an index into the 1 meshes"),
        ("/accessors/0/count", json!(3), "uses vertex 3"),
        ("/accessors/0/count", json!(u64::MAX), "do not fit"),
        ("/accessors/0", unbacked, "far more data"),
        ("/accessors/1/componentType", json!(5120), "unsigned"),
        ("/bufferViews/0/byteLength", json!(9999), "does not fit"),
        ("/buffers/0/byteLength", json!(9999), "truncated"),
        ("/asset/version", json!("1.0"), "only 2.0"),
    ];
    for (pointer, value, cause) in cases {
        let mut gltf = Gltf::square();
        *gltf.json.pointer_mut(pointer).unwrap() = value;
        let message = exercise(&gltf.to_glb()).unwrap_err().to_string();
        assert!(message.contains("model.glb") && message.contains(cause), "{pointer}: {message}");
    }
}

#[test]
fn broken_compression_and_other_formats_are_named() {
    let mut gltf = Gltf::square();
    gltf.primitive()["extensions"] = json!({ "KHR_draco_mesh_compression": { "bufferView": 0 } });
    assert!(gltf.open().unwrap_err().to_string().contains("Draco data does not decode"));
    assert!(open_bytes(b"a shopping list").unwrap_err().to_string().contains("not a .glb or .gltf"));
    assert!(Model::open("absent.glb").unwrap_err().to_string().starts_with("absent.glb: cannot read"));
    assert!(
        plain(grid(1, 1)).encode("a.txt").unwrap_err().to_string().contains("must end in .glb, .gltf, .fbx")
    );
}

#[test]
fn every_truncation_is_an_error() {
    let bytes = Gltf::square().to_glb();
    for length in 4..bytes.len() {
        assert!(open_bytes(&bytes[..length]).unwrap_err().to_string().contains("truncated"));
    }
}

#[test]
fn a_truncated_texture_is_an_error() {
    let folder = tempfile::tempdir().unwrap();
    let (path, bytes) = (folder.path().join("red.png"), png(255).bytes);
    save(&path, &bytes);
    assert_eq!(Image::open(&path).unwrap(), png(255));
    save(&path, &bytes[..40]);
    assert!(Image::open(&path).unwrap_err().to_string().contains("red.png: the image does not decode"));
}

fn pointers(value: &Value, here: String, found: &mut Vec<String>) {
    let entries =
        value.as_array().into_iter().flatten().enumerate().map(|(at, entry)| (at.to_string(), entry));
    let members = value.as_object().into_iter().flatten().map(|(key, member)| (key.clone(), member));
    entries.chain(members).for_each(|(step, inner)| pointers(inner, format!("{here}/{step}"), found));
    found.push(here);
}

#[test]
fn no_wrong_value_anywhere_causes_a_panic() {
    let sound = Gltf::of(&character().into());
    exercise(&sound.to_glb()).unwrap();
    let mut places = Vec::new();
    pointers(&sound.json, String::new(), &mut places);
    for place in places {
        for wrong in [json!(null), json!(0), json!(1e300), json!("x"), json!([[]]), json!({ "0": 1 })] {
            let mut gltf = sound.clone();
            *gltf.json.pointer_mut(&place).unwrap() = wrong.clone();
            assert!(std::panic::catch_unwind(|| exercise(&gltf.to_glb())).is_ok(), "{place} = {wrong}");
        }
    }
}
