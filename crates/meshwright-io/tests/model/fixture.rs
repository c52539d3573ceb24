//! glTF files put together and taken apart by hand, without the code under test.

use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use meshwright::mesh::{Influences, MorphTarget};
use meshwright::wireframe::Split;
use meshwright::{FlatShape, Grid, Mesh, MeshParts, Wireframe};
use meshwright_io::scene::*;
use meshwright_io::{Model, Result};
use serde_json::{Value, json};
use std::fs;
use std::path::Path;

pub const I16: u32 = 5122;
pub const U8: u32 = 5121;
pub const U16: u32 = 5123;
pub const U32: u32 = 5125;
pub const F32: u32 = 5126;
pub const SQUARE: [f32; 12] = [0., 0., 0., 1., 0., 0., 1., 1., 0., 0., 1., 0.];
pub const SQUARE_INDICES: [u8; 6] = [0, 1, 2, 0, 2, 3];

#[derive(Clone)]
pub struct Gltf {
    pub json: Value,
    pub binary: Vec<u8>,
}

impl Gltf {
    /// A unit square: accessor and view 0 hold its positions, and 1 its indices.
    pub fn square() -> Self {
        let json = json!({
            "asset": { "version": "2.0" },
            "scenes": [{ "nodes": [0] }],
            "nodes": [{ "mesh": 0 }],
            "meshes": [{ "primitives": [{ "attributes": { "POSITION": 0 }, "indices": 1 }] }],
            "accessors": [],
            "bufferViews": [],
        });
        let mut gltf = Self { json, binary: Vec::new() };
        gltf.accessor(
            &SQUARE,
            json!({ "type": "VEC3", "componentType": F32, "count": 4, "min": [0, 0, 0], "max": [1, 1, 0] }),
        );
        gltf.accessor(&SQUARE_INDICES, json!({ "type": "SCALAR", "componentType": U8, "count": 6 }));
        gltf
    }

    pub fn push(&mut self, list: &str, entry: Value) -> usize {
        let list = self.json[list].as_array_mut().unwrap();
        list.push(entry);
        list.len() - 1
    }

    pub fn view<T: Pod>(&mut self, data: &[T]) -> usize {
        let view = json!({ "buffer": 0, "byteOffset": self.binary.len(), "byteLength": size_of_val(data) });
        self.binary.extend(cast_slice::<T, u8>(data));
        self.binary.resize(self.binary.len().next_multiple_of(4), 0);
        self.json["buffers"] = json!([{ "byteLength": self.binary.len() }]);
        self.push("bufferViews", view)
    }

    pub fn accessor<T: Pod>(&mut self, data: &[T], mut accessor: Value) -> usize {
        accessor["bufferView"] = self.view(data).into();
        self.push("accessors", accessor)
    }

    pub fn attribute<T: Pod>(&mut self, name: &str, data: &[T], accessor: Value) {
        self.primitive()["attributes"][name] = self.accessor(data, accessor).into();
    }

    pub fn primitive(&mut self) -> &mut Value {
        &mut self.json["meshes"][0]["primitives"][0]
    }

    pub fn to_glb(&self) -> Vec<u8> {
        let mut text = self.json.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |number: usize| (number as u32).to_le_bytes().to_vec();
        let header = [b"glTF".into(), word(2), word(28 + text.len() + self.binary.len())].concat();
        [
            header,
            word(text.len()),
            b"JSON".into(),
            text,
            word(self.binary.len()),
            b"BIN\0".into(),
            self.binary.clone(),
        ]
        .concat()
    }

    /// Saves the JSON at `path`, naming its buffer by `uri`. The caller saves the buffer.
    pub fn save_text(&self, path: &Path, uri: &str) {
        let mut json = self.json.clone();
        json["buffers"][0]["uri"] = uri.into();
        save(path, json.to_string());
    }

    pub fn open(&self) -> Result<Model> {
        open_bytes(&self.to_glb())
    }

    pub fn of(model: &Model) -> Self {
        let bytes = glb(model);
        let text_end = 20 + u32::from_le_bytes(bytes[12..16].try_into().unwrap()) as usize;
        let binary = bytes.get(text_end + 8..).unwrap_or_default().into();
        Self { json: serde_json::from_slice(&bytes[20..text_end]).unwrap(), binary }
    }

    pub fn entry(&self, list: &str, reference: &Value) -> &Value {
        &self.json[list][reference.as_u64().unwrap() as usize]
    }

    pub fn view_data<T: Pod>(&self, reference: &Value) -> Vec<T> {
        let view = self.entry("bufferViews", reference);
        let [offset, length] = ["byteOffset", "byteLength"].map(|key| view[key].as_u64().unwrap() as usize);
        self.binary[offset..offset + length].chunks(size_of::<T>()).map(pod_read_unaligned).collect()
    }

    /// All of an accessor's view.
    pub fn data<T: Pod>(&self, reference: &Value) -> Vec<T> {
        self.view_data(&self.entry("accessors", reference)["bufferView"])
    }
}

pub fn save(path: &Path, bytes: impl AsRef<[u8]>) {
    fs::create_dir_all(path.parent().unwrap()).unwrap();
    fs::write(path, bytes).unwrap();
}

pub fn open_bytes(bytes: &[u8]) -> Result<Model> {
    let folder = tempfile::tempdir().unwrap();
    save(&folder.path().join("model.glb"), bytes);
    Model::open(folder.path().join("model.glb"))
}

pub fn glb(model: &Model) -> Vec<u8> {
    model.encode("out.glb").unwrap().files().next().unwrap().1.into()
}

/// The scene in a model's GLB file.
pub fn reread(model: &Model) -> Scene {
    open_bytes(&glb(model)).unwrap().scene().unwrap().into_owned()
}

pub fn png(alpha: u8) -> Image {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image::RgbaImage::from_pixel(2, 2, [200, 40, 40, alpha].into())
        .write_to(&mut bytes, image::ImageFormat::Png)
        .unwrap();
    Image { name: "red".into(), bytes: bytes.into_inner().into() }
}

pub fn grid(columns: u32, rows: u32) -> Mesh {
    Grid::new([2.0, 2.0], [columns, rows]).mesh(&Default::default()).unwrap()
}

/// Three vertices and the same three labels for every triangle.
pub fn classic() -> Wireframe {
    Wireframe { split: Split::All, ..Default::default() }
}

pub fn plain(mesh: Mesh) -> Model {
    Scene::from_mesh("mesh", mesh, Material::default(), None).into()
}

/// A skinned, morphed, textured, animated square in two materials, with every stream.
pub fn character() -> Scene {
    let values = [0.125, 0.25, 0.5, 1.0];
    let influences =
        |first: f32| Influences { joints: [0, 1, 0, 0], weights: [first, 1.0 - first, 0.0, 0.0] };
    let mesh = Mesh::from_parts(MeshParts {
        positions: SQUARE.as_chunks().0.to_vec(),
        normals: vec![[0.0, 0.0, 1.0], [0.6, 0.0, 0.8], [0.0, 0.6, 0.8], [-0.6, 0.0, 0.8]],
        tangents: vec![[1.0, 0.0, 0.0, -1.0]; 4],
        uvs: vec![values.map(|v| [v, 0.25]).into(), values.map(|v| [0.5, v]).into()],
        colors: vec![values.map(|v| [v, 0.5, 0.25, 1.0]).into()],
        skin: vec![values.map(influences).into(), vec![Influences::default(); 4]],
        morph_targets: vec![MorphTarget {
            name: "bulge".into(),
            positions: values.map(|v| [0.0, 0.0, v]).into(),
            normals: values.map(|v| [v, 0.0, 0.0]).into(),
            tangents: values.map(|v| [0.0, v, 0.0]).into(),
        }],
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        authored_edges: vec![],
        submesh_breaks: vec![1],
    });
    let skin = Material { name: "skin".into(), alpha_mode: AlphaMode::Mask(0.25), ..Default::default() };
    let mut scene = Scene::from_mesh("hero", mesh.unwrap(), skin, Some(png(255)));
    scene.materials.push(Material {
        name: "cloak".into(),
        unlit: true,
        two_sided: true,
        ..Default::default()
    });
    scene.meshes[0].parts[0].materials[1] = Some(1);
    let placement = Placement { translation: [1.0, 2.0, 3.0], ..Default::default() };
    scene.nodes[0] = Node { placement, skin: Some(0), morph_weights: vec![0.5], ..scene.nodes[0].clone() };
    scene.nodes.extend([Node { children: vec![2], ..Default::default() }, Node::default()]);
    scene.roots.push(1);
    scene.skins.push(Skin { joints: vec![1, 2], inverse_binds: vec![placement.to_columns(); 2] });
    let channel = Channel {
        node: 2,
        property: Property::Translation,
        interpolation: Interpolation::Step,
        times: vec![0.0, 1.0],
        values: vec![0.0, 0.0, 0.0, 0.0, 2.0, 0.0],
    };
    scene.animations.push(Animation { name: "jump".into(), channels: vec![channel] });
    scene
}
