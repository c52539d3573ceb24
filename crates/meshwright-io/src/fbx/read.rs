//! An FBX file as a scene, in metres with Y up.

use super::geometry::{self, Geometry};
use super::{animation, material, stage};
use crate::input::{Input, decode};
use crate::scene::{Node, Placement, Scene, SceneMesh, Skin};
use crate::surface::Palette;
use crate::{Error, Result};
use glam::{DMat4, Quat};
use std::collections::{BTreeSet, HashMap};

pub(crate) fn read(bytes: bytes::Bytes, input: &mut Input) -> Result<Scene> {
    let file = load(&decode(&bytes), input)?;
    drop(bytes);
    // Text that is cut off between two sections parses, but the connections come last, and without them nothing is placed.
    let is_unplaced =
        !file.meshes.is_empty() && file.meshes.iter().all(|mesh| mesh.element.instances.is_empty());
    if is_unplaced || file.metadata.ascii && file.root_node.children.is_empty() {
        return Err(Error::Invalid(
            "the FBX file is truncated or empty: nothing is placed in its scene".into(),
        ));
    }
    let mut reader = Reader {
        file: &file,
        scene: Scene::default(),
        palette: Palette::default(),
        materials: HashMap::new(),
        meshes: HashMap::new(),
    };
    let geometries = file.meshes.iter().map(|mesh| {
        geometry::read(mesh, input)
            .map_err(|error| Error::Invalid(format!("mesh {:?}: {error}", mesh_name(mesh))))
    });
    let mut geometries: Vec<_> = geometries.collect::<Result<_>>()?;
    reader.scene.nodes.resize(file.nodes.len(), Node::default());
    for node in &file.nodes {
        reader.add_node(node, &mut geometries, input)?;
    }
    let Reader { mut scene, palette, .. } = reader;
    palette.finish(&mut scene);
    for stack in &file.anim_stacks {
        scene.animations.extend(animation::read(&file, stack, input)?);
    }
    settle_root(&file, &mut scene);

    let left_out = [
        ("area lights", file.lights.iter().any(|light| stage::light(light).is_none())),
        (
            "curves and NURBS",
            file.line_curves.len() + file.nurbs_curves.len() + file.nurbs_surfaces.len() > 0,
        ),
        ("points and lines", file.meshes.iter().any(|mesh| mesh.num_point_faces + mesh.num_line_faces > 0)),
        (
            "the visibility of animated meshes and those with children, so they show",
            file.nodes.iter().any(|node| !node.visible && node.mesh.is_some() && !is_hidden(node)),
        ),
        ("geometry caches", !file.cache_deformers.is_empty()),
        ("in-between blend shapes", file.blend_channels.iter().any(|channel| channel.keyframes.len() > 1)),
    ];
    let left_out = crate::error::present(left_out);
    if !left_out.is_empty() {
        input.warn(format!("left out: {}", left_out.join(", ")));
    }
    Ok(scene)
}

fn load(bytes: &[u8], input: &Input) -> Result<ufbx::SceneRoot> {
    let options = || ufbx::LoadOpts {
        file_format: ufbx::FileFormat::Fbx,
        temp_allocator: allocator(input),
        result_allocator: allocator(input),
        ..Default::default()
    };
    // Blender keeps its meshes in metres and scales the nodes above them, where other tools scale everything.
    // Undoing each in its own way leaves nodes of scale 1.
    let is_from_blender = bytes.starts_with(b"Kaydara")
        && ufbx::load_memory(bytes, ufbx::LoadOpts { ignore_all_content: true, ..options() })
            .is_ok_and(|outline| outline.metadata.exporter == ufbx::Exporter::BlenderBinary);
    let options = ufbx::LoadOpts {
        target_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_camera_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_light_axes: ufbx::CoordinateAxes::right_handed_y_up(),
        target_unit_meters: 1.0,
        space_conversion: match is_from_blender {
            true => ufbx::SpaceConversion::AdjustTransforms,
            false => ufbx::SpaceConversion::ModifyGeometry,
        },
        handedness_conversion_axis: ufbx::MirrorAxis::X,
        geometry_transform_handling: ufbx::GeometryTransformHandling::ModifyGeometry,
        inherit_mode_handling: ufbx::InheritModeHandling::Compensate,
        pivot_handling: ufbx::PivotHandling::AdjustToPivot,
        geometry_transform_helper_name: "geometry".into(),
        scale_helper_name: "scale".into(),
        // Exporters write −1 for a corner without a UV or colour, which then gets zeros. A bad position is an error.
        index_error_handling: ufbx::IndexErrorHandling::NoIndex,
        clean_skin_weights: true,
        generate_missing_normals: true,
        use_blender_pbr_material: true,
        ..options()
    };
    ufbx::load_memory(bytes, options).map_err(|error| describe(&error))
}

/// Keeps ufbx within the memory that the file can account for.
pub(super) fn allocator(input: &Input) -> ufbx::AllocatorOpts {
    ufbx::AllocatorOpts { memory_limit: input.budget.left(), ..Default::default() }
}

pub(super) fn describe(error: &ufbx::Error) -> Error {
    match error.type_ {
        ufbx::ErrorType::TruncatedFile | ufbx::ErrorType::Io => {
            Error::Invalid("the FBX file is truncated".into())
        }
        ufbx::ErrorType::MemoryLimit => crate::limits::overdrawn(),
        ufbx::ErrorType::Unknown => Error::Invalid(
            "the FBX file is truncated, or has an index out of range, a cycle of nodes or a broken record"
                .into(),
        ),
        _ => Error::Invalid(format!("the FBX file is not read: {}", error.description)),
    }
}

/// A node's place in the scene. ufbx's root comes last, so that it can be dropped.
pub(super) fn place(file: &ufbx::Scene, typed_id: u32) -> usize {
    (typed_id as usize).checked_sub(1).unwrap_or(file.nodes.len() - 1)
}

/// glTF would hide a node's children with it, where some tools do not, and for the whole of an animation.
fn is_hidden(node: &ufbx::Node) -> bool {
    let is_animated = node.element.connections_dst.iter().any(|link| link.dst_prop == "Visibility");
    !node.visible && node.mesh.is_some() && node.children.is_empty() && !is_animated
}

fn mesh_name(mesh: &ufbx::Mesh) -> String {
    let node = mesh.element.instances.first().filter(|_| mesh.element.name.is_empty());
    node.map_or(&mesh.element, |node| &node.element).name.to_string()
}

struct Reader<'a> {
    file: &'a ufbx::Scene,
    scene: Scene,
    palette: Palette,
    /// By ufbx's numbers of a material, and the UV sets that it may name.
    materials: HashMap<(u32, Vec<&'a str>), usize>,
    /// By ufbx's number of a mesh, and the materials that an instance gives it.
    meshes: HashMap<(u32, Vec<Option<usize>>), usize>,
}

impl<'a> Reader<'a> {
    fn add_node(
        &mut self,
        node: &'a ufbx::Node,
        geometries: &mut [Geometry],
        input: &mut Input,
    ) -> Result<()> {
        let index = place(self.file, node.element.typed_id);
        let ufbx::Transform { translation, rotation, scale } = node.local_transform;
        let mut added = Node {
            name: node.element.name.to_string(),
            placement: Placement {
                translation: vector(translation),
                rotation: quaternion(rotation),
                scale: vector(scale),
            },
            children: node.children.iter().map(|child| place(self.file, child.element.typed_id)).collect(),
            camera: node.camera.as_deref().and_then(|camera| stage::camera(camera, self.file)),
            light: node.light.as_deref().and_then(stage::light),
            is_hidden: is_hidden(node),
            ..Default::default()
        };
        if let Some(mesh) = node.mesh.as_deref().filter(|mesh| mesh.num_triangles > 0) {
            let geometry = &mut geometries[mesh.element.typed_id as usize];
            added.mesh = Some(self.mesh(node, mesh, geometry, input)?);
            added.morph_weights =
                geometry::channels(mesh).map(|channel| geometry::weight(channel, channel.weight)).collect();
            if let Some(deformer) = geometry::skin(mesh) {
                added.skin = Some(self.scene.skins.len());
                let joints = geometry.joints.iter().map(|&cluster| match deformer.clusters.get(cluster) {
                    Some(cluster) => {
                        let bone = cluster.bone_node.as_deref().unwrap_or(node);
                        (place(self.file, bone.element.typed_id), columns(&cluster.geometry_to_bone))
                    }
                    None => (index, columns(&node.geometry_to_node)),
                });
                let (joints, inverse_binds) = joints.unzip();
                self.scene.skins.push(Skin { joints, inverse_binds });
            }
        }
        self.scene.nodes[index] = added;
        Ok(())
    }

    fn mesh(
        &mut self,
        node: &'a ufbx::Node,
        mesh: &'a ufbx::Mesh,
        geometry: &mut Geometry,
        input: &mut Input,
    ) -> Result<usize> {
        let uv_sets: Vec<&str> = mesh.uv_sets.iter().map(|set| &*set.name).collect();
        let mut material = |slot: usize| {
            let material = node.materials.get(slot).or(mesh.materials.get(slot))?;
            let named =
                if material.textures.is_empty() || uv_sets.len() < 2 { Vec::new() } else { uv_sets.clone() };
            let entry = self.materials.entry((material.element.typed_id, named));
            Some(*entry.or_insert_with(|| self.palette.add(material::read(material, &uv_sets), input)))
        };
        let materials: Vec<_> =
            geometry.part.materials.iter().map(|slot| slot.and_then(&mut material)).collect();
        let key = (mesh.element.typed_id, materials.clone());
        if let Some(&known) = self.meshes.get(&key) {
            return Ok(known);
        }
        let shape = if mesh.element.instances.len() == 1 {
            std::mem::take(&mut geometry.part.mesh)
        } else {
            let streams = 4 + geometry.part.mesh.morph_targets().len();
            input.budget.spend(mesh.num_indices, streams * size_of::<[f32; 3]>())?;
            geometry.part.mesh.clone()
        };
        let parts = vec![crate::scene::Part { mesh: shape, materials }];
        self.scene.meshes.push(SceneMesh { name: mesh_name(mesh), parts });
        self.meshes.insert(key, self.scene.meshes.len() - 1);
        Ok(self.scene.meshes.len() - 1)
    }
}

/// Drops ufbx's root node, unless it does something. glTF needs the joints of a skin to be in one tree.
fn settle_root(file: &ufbx::Scene, scene: &mut Scene) {
    let root = scene.nodes.len() - 1;
    // ufbx lists parents before their children.
    let mut tops = vec![root; scene.nodes.len()];
    for node in &file.nodes {
        if let Some(parent) = &node.parent {
            let index = place(file, node.element.typed_id);
            tops[index] = if parent.is_root { index } else { tops[place(file, parent.element.typed_id)] };
        }
    }
    let needs_root = |skin: &Skin| {
        let trees: BTreeSet<_> = skin.joints.iter().map(|&joint| tops[joint]).collect();
        trees.len() > 1 || trees.contains(&root)
    };
    let mut channels = scene.animations.iter().flat_map(|animation| &animation.channels);
    let is_idle = scene.nodes[root].placement == Placement::default()
        && scene.nodes[root].mesh.is_none()
        && !channels.any(|channel| channel.node == root);
    if is_idle && !scene.skins.iter().any(needs_root) {
        scene.roots = scene.nodes.remove(root).children;
    } else {
        scene.nodes[root].name = "root".into();
        scene.roots = vec![root];
    }
}

pub(super) fn vector(vector: ufbx::Vec3) -> [f32; 3] {
    [vector.x, vector.y, vector.z].map(|value| value as f32)
}

pub(super) fn quaternion(rotation: ufbx::Quat) -> [f32; 4] {
    let rotation = glam::DVec4::new(rotation.x, rotation.y, rotation.z, rotation.w).try_normalize();
    rotation.map_or(Quat::IDENTITY.into(), |rotation| rotation.as_vec4().into())
}

fn columns(m: &ufbx::Matrix) -> [[f32; 4]; 4] {
    let columns = [
        [m.m00, m.m10, m.m20, 0.0],
        [m.m01, m.m11, m.m21, 0.0],
        [m.m02, m.m12, m.m22, 0.0],
        [m.m03, m.m13, m.m23, 1.0],
    ];
    DMat4::from_cols_array_2d(&columns).as_mat4().to_cols_array_2d()
}
