//! Writing a still scene as binary FBX, in metres with Y up.

use super::record::Records;
use super::record::Value::{self, Bool, Id, Int, Number, Text};
use super::write_geometry::{joined, uv_set_name, write_geometry};
use crate::export::Export;
use crate::limits::{self, MAX_FILE_BYTES};
use crate::scene::{AlphaMode, Material, Placement, Texture, Wrap};
use crate::{Error, Result};
use glam::{EulerRot, Quat, Vec2};
use std::collections::BTreeMap;

/// The ID of the root node, which is not written.
const ROOT: i64 = 0;
const INTEGER: [&str; 3] = ["int", "Integer", ""];
const ENUM: [&str; 3] = ["enum", "", ""];
const DOUBLE: [&str; 3] = ["double", "Number", ""];
const NUMBER: [&str; 3] = ["Number", "", "A"];
const COLOR: [&str; 3] = ["Color", "", "A"];
const VECTOR: [&str; 3] = ["Vector", "", "A"];

pub(crate) fn write(export: &mut Export) -> Result<()> {
    if export.scene.moves() {
        return Err(Error::Moves);
    }
    // The counts of objects come before the objects, and a record's header holds its place in the file.
    let plan = Plan::new(export)?;
    let mut file = Records::new();
    file.nest("GlobalSettings", &[], |file| {
        file.integers(&[("Version", 1000)]);
        file.nest("Properties70", &[], |file| {
            for (name, axis) in [("UpAxis", 1), ("FrontAxis", 2), ("CoordAxis", 0), ("OriginalUpAxis", 1)] {
                file.property(name, INTEGER, &[Int(axis)]);
                file.property(&format!("{name}Sign"), INTEGER, &[Int(1)]);
            }
            // Centimetres in each unit.
            file.property("UnitScaleFactor", DOUBLE, &[Number(100.0)]);
            file.property("OriginalUnitScaleFactor", DOUBLE, &[Number(100.0)]);
        });
    });
    file.nest("Documents", &[], |file| {
        file.integers(&[("Count", 1)]);
        file.nest("Document", &[Id(1), Text("Scene"), Text("Scene")], |file| {
            file.add("RootNode", &[Id(ROOT)])
        });
    });
    file.add("References", &[]);
    plan.write_definitions(&mut file);
    file.nest("Objects", &[], |file| {
        (0..plan.objects.len()).for_each(|at| plan.objects[at].write(id_of(at), export.keeps_faces, file));
    });
    file.nest("Connections", &[], |file| {
        for &(child, parent, property) in &plan.connections {
            match property {
                None => file.add("C", &[Text("OO"), Id(child), Id(parent)]),
                Some(name) => file.add("C", &[Text("OP"), Id(child), Id(parent), Text(name)]),
            }
        }
    });
    file.nest("Takes", &[], |file| file.texts(&[("Current", "")]));
    let bytes = file.finish();
    limits::check("bytes", bytes.len() as u64, MAX_FILE_BYTES)?;
    export.outputs.add(export.path, bytes);
    Ok(())
}

enum Object<'a> {
    Model { name: &'a str, placement: Placement, has_mesh: bool, is_hidden: bool },
    Geometry { name: &'a str, mesh: Box<std::borrow::Cow<'a, meshwright::Mesh>>, slots: Vec<i32> },
    Material(Box<Material>),
    Texture { texture: Texture, file: String },
    Video { file: String },
}

/// The file's objects, and each child, parent and property that joins two.
#[derive(Default)]
struct Plan<'a> {
    objects: Vec<Object<'a>>,
    connections: Vec<(i64, i64, Option<&'static str>)>,
    /// IDs, by the scene's indices. A mesh has that of its geometry, and those of its materials.
    materials: BTreeMap<Option<usize>, i64>,
    meshes: BTreeMap<usize, Option<(i64, Vec<i64>)>>,
    videos: BTreeMap<usize, i64>,
}

fn id_of(object: usize) -> i64 {
    1_000_000 + object as i64
}

impl<'a> Plan<'a> {
    fn new(export: &mut Export<'a>) -> Result<Self> {
        let (scene, mut plan) = (export.scene, Self::default());
        let mut pending: Vec<_> = scene.roots.iter().rev().map(|&root| (root, ROOT)).collect();
        while let Some((index, parent)) = pending.pop() {
            let node = &scene.nodes[index];
            let mesh = node.mesh.map(|mesh| plan.mesh(mesh, export)).transpose()?.flatten();
            let name = node
                .mesh
                .filter(|_| node.name.is_empty())
                .map_or(&node.name, |mesh| &scene.meshes[mesh].name);
            let own = plan.model(
                name,
                node.placement,
                node.is_hidden,
                parent,
                mesh.as_ref().filter(|_| node.instances.is_empty()),
            );
            for &instance in &node.instances {
                plan.model(name, instance, node.is_hidden, own, mesh.as_ref());
            }
            pending.extend(node.children.iter().rev().map(|&child| (child, own)));
        }
        Ok(plan)
    }

    fn add(&mut self, object: Object<'a>) -> i64 {
        self.objects.push(object);
        id_of(self.objects.len() - 1)
    }

    fn model(
        &mut self,
        name: &'a str,
        placement: Placement,
        is_hidden: bool,
        parent: i64,
        mesh: Option<&(i64, Vec<i64>)>,
    ) -> i64 {
        let id = self.add(Object::Model { name, placement, has_mesh: mesh.is_some(), is_hidden });
        self.connections.push((id, parent, None));
        let members =
            mesh.into_iter().flat_map(|(geometry, materials)| [geometry].into_iter().chain(materials));
        self.connections.extend(members.map(|&member| (member, id, None)));
        id
    }

    fn mesh(&mut self, index: usize, export: &mut Export<'a>) -> Result<Option<(i64, Vec<i64>)>> {
        if !self.meshes.contains_key(&index) {
            let source = &export.scene.meshes[index];
            let (mesh, materials) = joined(source)?;
            let (mut ids, mut slots) = (Vec::new(), Vec::new());
            for material in materials {
                // A material can be joined to a node only once.
                let id = self.material(material, export)?;
                slots.push(ids.iter().position(|&known| known == id).unwrap_or(ids.len()) as i32);
                ids.extend((!ids.contains(&id)).then_some(id));
            }
            let geometry = (!mesh.is_empty())
                .then(|| self.add(Object::Geometry { name: &source.name, mesh: mesh.into(), slots }));
            self.meshes.insert(index, geometry.map(|geometry| (geometry, ids)));
        }
        Ok(self.meshes[&index].clone())
    }

    fn material(&mut self, index: Option<usize>, export: &mut Export) -> Result<i64> {
        if let Some(&id) = self.materials.get(&index) {
            return Ok(id);
        }
        let material = index.map(|index| export.scene.materials[index].clone()).unwrap_or_default();
        export.leave_out_gltf_maps(&material);
        export.leave_out("two-sided and unlit shading", material.two_sided || material.unlit);
        let maps = [
            ("DiffuseColor", material.texture),
            ("TransparentColor", export.mask_of(&material)),
            ("EmissiveColor", material.emissive_texture),
            ("NormalMap", material.normal_texture),
        ];
        let id = self.add(Object::Material(material.into()));
        for (property, texture) in
            maps.into_iter().filter_map(|(property, texture)| Some((property, texture?)))
        {
            let file = export.image_file(texture.image)?;
            if !self.videos.contains_key(&texture.image) {
                let video = self.add(Object::Video { file: file.clone() });
                self.videos.insert(texture.image, video);
            }
            let own = self.add(Object::Texture { texture, file });
            self.connections.extend([(own, id, Some(property)), (self.videos[&texture.image], own, None)]);
        }
        self.materials.insert(index, id);
        Ok(id)
    }

    fn write_definitions(&self, file: &mut Records) {
        let mut counts = BTreeMap::from([("GlobalSettings", 1)]);
        self.objects.iter().for_each(|object| *counts.entry(object.class()).or_default() += 1);
        file.nest("Definitions", &[], |file| {
            file.integers(&[("Version", 100), ("Count", counts.values().sum())]);
            for (class, count) in counts {
                file.nest("ObjectType", &[Text(class)], |file| file.integers(&[("Count", count)]));
            }
        });
    }
}

impl Object<'_> {
    fn class(&self) -> &'static str {
        match self {
            Self::Model { .. } => "Model",
            Self::Geometry { .. } => "Geometry",
            Self::Material(_) => "Material",
            Self::Texture { .. } => "Texture",
            Self::Video { .. } => "Video",
        }
    }

    fn write(&self, id: i64, keeps_faces: bool, file: &mut Records) {
        let (name, kind) = match self {
            Self::Model { name, has_mesh, .. } => (*name, if *has_mesh { "Mesh" } else { "Null" }),
            Self::Geometry { name, .. } => (*name, "Mesh"),
            Self::Material(material) => (material.name.as_str(), ""),
            Self::Texture { file, .. } => (file.as_str(), ""),
            Self::Video { file } => (file.as_str(), "Clip"),
        };
        // Two control codes part the name from the class, so the name may hold none.
        let class = self.class();
        let label = format!(
            "{}\0\u{1}{class}",
            if name.is_empty() { class } else { name }.replace(char::is_control, "_")
        );
        file.nest(class, &[Id(id), Text(&label), Text(kind)], |file| match self {
            Self::Model { placement, is_hidden, .. } => write_model(placement, *is_hidden, file),
            Self::Geometry { mesh, slots, .. } => write_geometry(mesh, slots, keeps_faces, file),
            Self::Material(material) => write_material(material, file),
            Self::Texture { texture, file: name } => write_texture(texture, name, file),
            Self::Video { file: name } => {
                file.texts(&[("Type", "Clip"), ("Filename", name), ("RelativeFilename", name)])
            }
        });
    }
}

fn vector(numbers: [f32; 3]) -> [Value<'static>; 3] {
    numbers.map(|number| Number(number.into()))
}

fn write_model(placement: &Placement, is_hidden: bool, file: &mut Records) {
    let rotation = Quat::from_array(placement.rotation).as_dquat();
    let rotation = if rotation.length_squared() > 0.0 { rotation.normalize() } else { glam::DQuat::IDENTITY };
    let degrees =
        <[f64; 3]>::from(rotation.to_euler(EulerRot::XYZEx)).map(|angle| Number(angle.to_degrees()));
    file.integers(&[("Version", 232)]);
    file.nest("Properties70", &[], |file| {
        for (name, values) in [
            ("Lcl Translation", vector(placement.translation)),
            ("Lcl Rotation", degrees),
            ("Lcl Scaling", vector(placement.scale)),
        ] {
            file.property(name, [name, "", "A"], &values);
        }
        if is_hidden {
            file.property("Visibility", ["Visibility", "", "A"], &[Number(0.0)]);
        }
        file.property("DefaultAttributeIndex", INTEGER, &[Int(0)]);
        // A child is scaled along its parent's axes, as in glTF.
        file.property("InheritType", ENUM, &[Int(1)]);
    });
    file.add("Shading", &[Bool(true)]);
    file.texts(&[("Culling", "CullingOff")]);
}

fn write_material(material: &Material, file: &mut Records) {
    let Material { color: [red, green, blue, alpha], emissive, metallic, roughness, alpha_mode, .. } =
        *material;
    let opacity = if alpha_mode == AlphaMode::Opaque { 1.0 } else { alpha };
    // Blender and ufbx turn these two back into the same roughness and metalness.
    let (shininess, reflection) = ((10.0 * (1.0 - roughness)).powi(2), metallic);
    file.integers(&[("Version", 102), ("MultiLayer", 0)]);
    file.texts(&[("ShadingModel", "Phong")]);
    file.nest("Properties70", &[], |file| {
        let colors = [
            ("DiffuseColor", [red, green, blue]),
            ("EmissiveColor", emissive),
            ("TransparentColor", [1.0; 3]),
            ("SpecularColor", [0.2; 3]),
        ];
        colors.into_iter().for_each(|(name, color)| file.property(name, COLOR, &vector(color)));
        let numbers = [
            ("DiffuseFactor", 1.0),
            ("EmissiveFactor", 1.0),
            ("TransparencyFactor", 1.0 - opacity),
            ("Opacity", opacity),
            ("Shininess", shininess),
            ("ShininessExponent", shininess),
            ("ReflectionFactor", reflection),
        ];
        numbers.into_iter().for_each(|(name, number)| file.property(name, NUMBER, &[Number(number.into())]));
    });
}

fn write_texture(texture: &Texture, name: &str, file: &mut Records) {
    // Turning V over is its own inverse.
    let [u, v, offset] = texture.with_upward_transform(texture.uv_transform).uv_transform.map(Vec2::from);
    let along = u.normalize_or(Vec2::X);
    file.texts(&[("Type", "TextureVideoClip")]);
    file.integers(&[("Version", 202)]);
    file.texts(&[("TextureName", &format!("{name}\0\u{1}Texture"))]);
    file.nest("Properties70", &[], |file| {
        file.property("UVSet", ["KString", "", ""], &[Text(&uv_set_name(texture.uv_set))]);
        file.property("UseMaterial", ["bool", "", ""], &[Int(1)]);
        for (name, wrap) in ["WrapModeU", "WrapModeV"].into_iter().zip(texture.wrap) {
            file.property(name, ENUM, &[Int((wrap == Wrap::Clamp).into())]);
        }
        file.property("Translation", VECTOR, &vector([offset.x, offset.y, 0.0]));
        file.property("Rotation", VECTOR, &vector([0.0, 0.0, along.to_angle().to_degrees()]));
        file.property("Scaling", VECTOR, &vector([u.length(), along.perp_dot(v), 1.0]));
    });
    file.texts(&[("Media", &format!("{name}\0\u{1}Video")), ("FileName", name), ("RelativeFilename", name)]);
}
