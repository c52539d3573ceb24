//! Primitives compressed by `KHR_draco_mesh_compression`.

use super::Document;
use super::accessor::{Component, Elements, Usage};
use super::json::{self, index, list, members};
use super::names::DRACO;
use crate::limits::Budget;
use crate::{Error, Result};
use draco_core::{DataType, DecodeLimits, DecoderBuffer, Mesh, MeshDecoder, PointAttribute, PointIndex};
use glam::Vec4;
use serde_json::{Value, json};
use std::collections::{BTreeMap, BTreeSet};

impl Document {
    /// Gives the accessors of each compressed primitive their data, and drops the compressed views.
    pub(super) fn decode_draco(&mut self, budget: &Budget) -> Result<()> {
        let (mut decoded, mut old_views) = (BTreeMap::new(), BTreeSet::new());
        for mesh in 0..list(&self.json["meshes"]).len() {
            for number in 0..list(&self.json["meshes"][mesh]["primitives"]).len() {
                let primitive = &self.json["meshes"][mesh]["primitives"][number];
                let Some(extension) = primitive["extensions"].get(DRACO).cloned() else { continue };
                let mut primitive = primitive.clone();
                let key = json!([extension, primitive["attributes"], primitive["indices"]]).to_string();
                if !decoded.contains_key(&key) {
                    let indices = self.decode_primitive(&primitive, &extension, &mut old_views, budget);
                    let locate = |error| Error::Invalid(format!("mesh {mesh}, primitive {number}: {error}"));
                    decoded.insert(key.clone(), indices.map_err(locate)?);
                }
                primitive["indices"] = decoded[&key].into();
                // Draco gives a list of triangles even for a strip.
                json::object(&mut primitive).shift_remove("mode");
                json::remove_nested(&mut primitive, "extensions", DRACO);
                self.json["meshes"][mesh]["primitives"][number] = primitive;
            }
        }
        self.drop_unused("bufferViews", &old_views);
        Ok(())
    }

    /// Returns the accessor of the indices.
    fn decode_primitive(
        &mut self,
        primitive: &Value,
        extension: &Value,
        old_views: &mut BTreeSet<usize>,
        budget: &Budget,
    ) -> Result<usize> {
        let view = index(&extension["bufferView"]).filter(|&view| view < self.views.len());
        let view = view.ok_or_else(|| Error::Invalid("its Draco data is in no buffer view".into()))?;
        old_views.insert(view);
        let room = budget.left() as u64;
        let limits = DecodeLimits::default()
            .with_max_points(room / 12)
            .with_max_faces(room / 12)
            .with_max_decoded_bytes(room);
        let mut mesh = Mesh::new();
        MeshDecoder::new()
            .decode(&mut DecoderBuffer::new(&self.views[view]).with_limits(limits), &mut mesh)
            .map_err(|error| Error::Invalid(format!("its Draco data does not decode: {error}")))?;
        budget.spend(mesh.num_faces(), size_of::<[u32; 3]>())?;

        let mut streams = Vec::new();
        for (name, id) in members(&extension["attributes"]) {
            let Some(accessor) = index(&primitive["attributes"][name]) else { continue };
            let attribute = index(id).and_then(|id| mesh.attribute_by_unique_id(id as u32));
            let attribute = attribute.filter(|attribute| (1..=4).contains(&attribute.num_components()));
            let attribute =
                attribute.ok_or_else(|| Error::Invalid(format!("its Draco data lacks {name:?}")))?;
            budget.spend(mesh.num_points(), size_of::<[f32; 4]>())?;
            let component = Component::of(&self.json["accessors"][accessor])?;
            streams.push((name.as_str(), accessor, elements(attribute, mesh.num_points(), component)?));
        }
        undo_rounding(&mut streams);
        let mut replace = |document: &mut Self, accessor: usize, elements, usage| {
            let old = document.json["accessors"][accessor].take();
            old_views.extend(index(&old["bufferView"]));
            document.json["accessors"][accessor] = document.store(old, elements, usage);
        };
        streams
            .into_iter()
            .for_each(|(_, accessor, elements)| replace(self, accessor, elements, Usage::Vertices));
        let accessor = index(&primitive["indices"]).unwrap_or_else(|| self.push("accessors", json!({})));
        let indices = mesh.faces().iter().flatten().map(|point| point.0);
        replace(self, accessor, Elements::from_indices(indices, mesh.num_points()), Usage::Indices);
        Ok(accessor)
    }
}

/// A value for each point, as `component`, which need not be the type that Draco kept.
fn elements(attribute: &PointAttribute, points: usize, component: Component) -> Result<Elements<'static>> {
    let stored = match attribute.data_type() {
        DataType::Int8 => Component::I8,
        DataType::Uint8 => Component::U8,
        DataType::Int16 => Component::I16,
        DataType::Uint16 => Component::U16,
        DataType::Int32 | DataType::Uint32 => Component::U32,
        DataType::Float32 => Component::F32,
        other => return Err(Error::Unsupported(format!("glTF has no place for Draco's {other:?}"))),
    };
    let values = Elements {
        component: stored,
        width: attribute.num_components().into(),
        bytes: attribute.buffer().data().into(),
    };
    let map: Vec<_> = (0..points as u32).map(|point| attribute.mapped_index(PointIndex(point)).0).collect();
    if attribute.byte_stride() != values.element_size() as i64
        || map.iter().any(|&at| at as usize >= values.count())
    {
        return Err(Error::Invalid("its Draco data has points without values".into()));
    }
    let values = values.gather(&map);
    if stored == component {
        return Ok(values);
    }
    let cast =
        |number: f32| if component == Component::F32 { number.to_bits() } else { number as i64 as u32 };
    let bytes = values
        .numbers()
        .into_iter()
        .flat_map(|number| cast(number).to_le_bytes().into_iter().take(component.size()));
    Ok(Elements { component, width: values.width, bytes: bytes.collect() })
}

/// Draco rounds floats, after which weights no longer sum to 1, nor colours stay within it, as glTF demands.
fn undo_rounding(streams: &mut [(&str, usize, Elements)]) {
    let is_weights = |name: &str, elements: &Elements| name.starts_with("WEIGHTS_") && elements.width == 4;
    let mut totals = Vec::new();
    for (_, _, elements) in streams.iter().filter(|(name, _, elements)| is_weights(name, elements)) {
        totals.resize(elements.count(), 0.0);
        let numbers = elements.numbers();
        totals
            .iter_mut()
            .zip(numbers.chunks(4))
            .for_each(|(total, weights)| *total += weights.iter().sum::<f32>());
    }
    for (name, _, elements) in
        streams.iter_mut().filter(|(_, _, elements)| elements.component == Component::F32)
    {
        let mut numbers = elements.numbers();
        if is_weights(name, elements) {
            let used = numbers.chunks_mut(4).zip(&totals).filter(|(_, total)| **total > 0.0);
            used.for_each(|(weights, total)| weights.iter_mut().for_each(|weight| *weight /= total));
        } else if name.starts_with("COLOR_") {
            numbers.iter_mut().for_each(|number| *number = number.clamp(0.0, 1.0));
        } else if *name == "TANGENT" && elements.width == 4 {
            let unit = |tangent: Vec4| {
                tangent.truncate().normalize_or(glam::Vec3::X).extend(1.0_f32.copysign(tangent.w))
            };
            numbers
                .as_chunks_mut()
                .0
                .iter_mut()
                .for_each(|tangent| *tangent = unit((*tangent).into()).into());
        } else {
            continue;
        }
        elements.bytes = bytemuck::cast_slice(&numbers).to_vec().into();
    }
}
