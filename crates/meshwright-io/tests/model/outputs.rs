use crate::fixture::*;
use meshwright_io::{Model, Outputs};
use std::fs;

#[test]
fn a_failure_leaves_earlier_files_alone() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    save(&at("old"), "before");
    fs::create_dir(at("folder")).unwrap();
    for bad in ["old/below a file", "folder", "folder/../old"] {
        let mut outputs = Outputs::new();
        outputs.add(at("old"), "after".into());
        outputs.add(at(bad), Vec::new());
        assert!(outputs.write().unwrap_err().to_string().contains(bad));
        assert_eq!(fs::read(at("old")).unwrap(), b"before");
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 2);
    }
}

#[test]
fn files_get_the_usual_permissions() {
    let folder = tempfile::tempdir().unwrap();
    let [ours, usual] = ["a/b/ours.glb", "usual"].map(|name| folder.path().join(name));
    plain(grid(1, 1)).encode(&ours).unwrap().write().unwrap();
    save(&usual, "");
    assert_eq!(ours.metadata().unwrap().permissions(), usual.metadata().unwrap().permissions());
}

#[test]
fn inputs_are_never_replaced() {
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    let gltf = Gltf::square();
    gltf.save_text(&at("in.gltf"), "out.bin");
    save(&at("out.bin"), &gltf.binary);
    let mut model = Model::open(at("in.gltf")).unwrap();
    assert_eq!(model.source_files(), ["in.gltf", "out.bin"].map(|name| at(name).canonicalize().unwrap()));
    model.wireframe(&classic(), &Default::default()).unwrap();

    model.encode(at("out.gltf")).unwrap().write().unwrap();
    assert_eq!(fs::read(at("out.bin")).unwrap(), gltf.binary);
    assert_eq!(Model::open(at("out.gltf")).unwrap().inspect().unwrap().vertices, 6);
    let refusal = model.encode(at("new/../in.gltf")).unwrap().write().unwrap_err();
    assert!(refusal.to_string().contains("is an input"), "{refusal}");
}

#[test]
fn formats_with_one_stem_share_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut outputs = Outputs::new();
    outputs.add(folder.path().join("a.png"), Vec::new());
    for name in ["a.glb", "a.gltf", "a.obj"] {
        outputs.append(Model::from(character()).encode(folder.path().join(name)).unwrap());
    }
    outputs.write().unwrap();
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 8);
}
