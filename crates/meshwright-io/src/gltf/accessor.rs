//! Typed arrays in and out of buffer views. Bytes are taken as they are: like glTF, our targets are
//! little-endian.

use super::Document;
use super::json::{self, index, size};
use crate::limits::Budget;
use crate::{Error, Result};
use bytemuck::{Pod, cast_slice, pod_read_unaligned};
use meshwright::Bounds;
use meshwright::mesh::IndexFormat;
use serde_json::{Value, json};
use std::borrow::Cow;

/// The type of one number, by its code in glTF.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Component {
    I8 = 5120,
    U8 = 5121,
    I16 = 5122,
    U16 = 5123,
    U32 = 5125,
    F32 = 5126,
}

impl Component {
    pub fn of(object: &Value) -> Result<Self> {
        let code = size(object, "componentType")?;
        let all = [Self::I8, Self::U8, Self::I16, Self::U16, Self::U32, Self::F32];
        let found = all.into_iter().find(|&component| component as usize == code);
        found.ok_or_else(|| Error::Invalid(format!("{code} is not a component type")))
    }

    pub fn size(self) -> usize {
        match self {
            Self::I8 | Self::U8 => 1,
            Self::I16 | Self::U16 => 2,
            Self::U32 | Self::F32 => 4,
        }
    }

    /// The value that stands for 1 when normalised.
    fn unit(self) -> f32 {
        match self {
            Self::I8 => i8::MAX.into(),
            Self::U8 => u8::MAX.into(),
            Self::I16 => i16::MAX.into(),
            Self::U16 => u16::MAX.into(),
            Self::U32 | Self::F32 => 1.0,
        }
    }
}

/// What an accessor is for, which decides its view's layout.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Usage {
    Vertices = 34962,
    Indices = 34963,
    Other,
}

const TYPES: [(&str, usize); 7] =
    [("SCALAR", 1), ("VEC2", 2), ("VEC3", 3), ("VEC4", 4), ("MAT4", 16), ("MAT3", 9), ("MAT2", 4)];

/// An accessor's elements, dense and tightly packed, in their own component type.
pub struct Elements<'a> {
    pub component: Component,
    /// Components in each element.
    pub width: usize,
    pub bytes: Cow<'a, [u8]>,
}

impl<'a> Elements<'a> {
    pub fn from_floats(values: &'a [f32], width: usize) -> Self {
        Self { component: Component::F32, width, bytes: cast_slice(values).into() }
    }

    /// Indices of the narrowest type that engines take.
    pub fn from_indices(indices: impl Iterator<Item = u32>, vertex_count: usize) -> Self {
        let (component, bytes): (_, Vec<u8>) = match IndexFormat::for_vertex_count(vertex_count) {
            IndexFormat::U16 => (
                Component::U16,
                indices.map(|index| (index as u16).to_le_bytes()).collect::<Vec<_>>().into_flattened(),
            ),
            IndexFormat::U32 => {
                (Component::U32, indices.map(u32::to_le_bytes).collect::<Vec<_>>().into_flattened())
            }
        };
        Self { component, width: 1, bytes: bytes.into() }
    }

    pub fn element_size(&self) -> usize {
        self.width * self.component.size()
    }

    pub fn count(&self) -> usize {
        self.bytes.len() / self.element_size()
    }

    /// The stored numbers, not normalised.
    pub fn numbers(&self) -> Vec<f32> {
        match self.component {
            Component::I8 => self.convert::<i8, _>(),
            Component::U8 => self.convert::<u8, _>(),
            Component::I16 => self.convert::<i16, _>(),
            Component::U16 => self.convert::<u16, _>(),
            Component::U32 => self.convert::<u32, u32>().into_iter().map(|number| number as f32).collect(),
            Component::F32 => self.convert::<f32, _>(),
        }
    }

    pub fn unsigned(&self) -> Result<Vec<u32>> {
        match self.component {
            Component::U8 => Ok(self.convert::<u8, _>()),
            Component::U16 => Ok(self.convert::<u16, _>()),
            Component::U32 => Ok(self.convert::<u32, _>()),
            _ => Err(Error::Invalid("indices must be unsigned integers".into())),
        }
    }

    fn convert<From: Pod + Into<To>, To>(&self) -> Vec<To> {
        self.bytes
            .chunks_exact(size_of::<From>())
            .map(|bytes| pod_read_unaligned::<From>(bytes).into())
            .collect()
    }

    /// The elements at `new_to_old`, which are all in range.
    pub fn gather(&self, new_to_old: &[u32]) -> Elements<'static> {
        fn fixed<const N: usize>(bytes: &[u8], new_to_old: &[u32]) -> Vec<u8> {
            let elements = bytes.as_chunks::<N>().0;
            new_to_old.iter().map(|&old| elements[old as usize]).collect::<Vec<_>>().into_flattened()
        }
        let bytes = match self.element_size() {
            4 => fixed::<4>(&self.bytes, new_to_old),
            8 => fixed::<8>(&self.bytes, new_to_old),
            12 => fixed::<12>(&self.bytes, new_to_old),
            16 => fixed::<16>(&self.bytes, new_to_old),
            size => new_to_old
                .iter()
                .flat_map(|&old| &self.bytes[old as usize * size..][..size])
                .copied()
                .collect(),
        };
        Elements { component: self.component, width: self.width, bytes: bytes.into() }
    }

    /// Sets an accessor's `min` and `max` to the stored extremes.
    fn write_bounds(&self, accessor: &mut Value) {
        fn extremes<const N: usize>(numbers: &[f32]) -> Option<[Vec<f32>; 2]> {
            Bounds::<N>::around(numbers.as_chunks().0).map(|bounds| [bounds.min.into(), bounds.max.into()])
        }
        let floats = bytemuck::try_cast_slice(&self.bytes).ok().filter(|_| self.component == Component::F32);
        let numbers = floats.map_or_else(|| Cow::Owned(self.numbers()), Cow::Borrowed);
        let extremes = match self.width {
            1 => extremes::<1>(&numbers),
            2 => extremes::<2>(&numbers),
            3 => extremes::<3>(&numbers),
            4 => extremes::<4>(&numbers),
            _ => None,
        };
        for (key, numbers) in ["min", "max"].into_iter().zip(extremes.into_iter().flatten()) {
            let is_float = self.component == Component::F32;
            accessor[key] =
                numbers.into_iter().map(|n| if is_float { json!(n) } else { json!(n as i64) }).collect();
        }
    }
}

impl Document {
    /// Adds an accessor. `like` gives its other members; where it has a `min`, the bounds are measured.
    pub(super) fn push_accessor(&mut self, like: Value, elements: Elements, usage: Usage) -> usize {
        let accessor = self.store(like, elements, usage);
        self.push("accessors", accessor)
    }

    /// Puts `elements` in views of their own, and returns `accessor` changed to describe them.
    pub(super) fn store(&mut self, mut accessor: Value, elements: Elements, usage: Usage) -> Value {
        let members = json::object(&mut accessor);
        let was_only_sparse = members.shift_remove("bufferView").is_none() && members.contains_key("sparse");
        members.retain(|key, _| key != "sparse" && key != "byteOffset");
        let name = TYPES.iter().find(|(_, width)| *width == elements.width).map(|(name, _)| *name);
        members.entry("type").or_insert(name.into());
        accessor["componentType"] = (elements.component as u32).into();
        accessor["count"] = elements.count().into();
        if accessor.get("min").is_some() || accessor.get("max").is_some() {
            elements.write_bounds(&mut accessor);
        }
        let size = elements.element_size();
        if was_only_sparse {
            // The first element is always listed, as a sparse accessor may not be empty.
            let listed = |&(at, element): &(u32, &[u8])| at == 0 || element.iter().any(|&byte| byte != 0);
            let kept: Vec<_> =
                (0..).zip(elements.bytes.chunks(size)).filter(listed).map(|(at, _)| at).collect();
            let indices = self.push_view(json!({}), cast_slice(&kept).to_vec());
            let values = self.push_view(json!({}), elements.gather(&kept).bytes.into_owned());
            accessor["sparse"] = json!({
                "count": kept.len(),
                "indices": { "bufferView": indices, "componentType": Component::U32 as u32 },
                "values": { "bufferView": values },
            });
            return accessor;
        }
        let mut view = if usage == Usage::Other { json!({}) } else { json!({ "target": usage as u32 }) };
        let mut bytes = elements.bytes.into_owned();
        if usage == Usage::Vertices && !size.is_multiple_of(4) {
            let stride = size.next_multiple_of(4);
            view["byteStride"] = stride.into();
            bytes = bytes
                .chunks(size)
                .flat_map(|element| element.iter().chain(&[0; 3][size % 4 - 1..]))
                .copied()
                .collect();
        }
        accessor["bufferView"] = self.push_view(view, bytes).into();
        accessor
    }
}

/// Unpacks a document's accessors, within the memory that its data can account for.
pub struct Reader<'a> {
    pub document: &'a Document,
    pub budget: Budget,
}

impl<'a> Reader<'a> {
    pub fn new(document: &'a Document) -> Self {
        Self { document, budget: Budget::backed_by(document.views.iter().map(|view| view.len()).sum()) }
    }

    /// The accessor that `reference` names.
    pub fn describe(&self, reference: &Value) -> &'a Value {
        self.document.entry("accessors", reference)
    }

    pub fn component(&self, reference: &Value) -> Option<Component> {
        Component::of(self.describe(reference)).ok()
    }

    pub fn elements(&self, reference: &Value) -> Result<Elements<'a>> {
        self.unpack(self.describe(reference))
            .map_err(|error| Error::Invalid(format!("accessor {reference}: {error}")))
    }

    /// An accessor's numbers, normalised if it says so, and how many are in each element.
    pub fn floats(&self, reference: &Value) -> Result<(Vec<f32>, usize)> {
        let elements = self.elements(reference)?;
        let mut numbers = elements.numbers();
        if self.describe(reference)["normalized"] == true && elements.component != Component::F32 {
            let unit = elements.component.unit();
            numbers.iter_mut().for_each(|number| *number = (*number / unit).max(-1.0));
        }
        if !numbers.iter().fold(true, |all, number| all & number.is_finite()) {
            return Err(Error::Invalid(format!("accessor {reference} holds NaN or infinity")));
        }
        Ok((numbers, elements.width))
    }

    /// An accessor of `N` components an element, or nothing where `reference` is absent.
    pub fn vectors<const N: usize>(&self, reference: &Value) -> Result<Vec<[f32; N]>>
    where
        [f32; N]: Pod,
    {
        if reference.is_null() {
            return Ok(Vec::new());
        }
        match self.floats(reference)? {
            (numbers, width) if width == N => Ok(bytemuck::cast_vec(numbers)),
            (_, width) => Err(Error::Invalid(format!(
                "accessor {reference} has {width} components where {N} are needed"
            ))),
        }
    }

    fn unpack(&self, accessor: &Value) -> Result<Elements<'a>> {
        let component = Component::of(accessor)?;
        let Some(&(_, width)) = TYPES.iter().find(|(name, _)| accessor["type"] == *name) else {
            return Err(Error::Invalid(format!("{} is not a type", accessor["type"])));
        };
        let (count, element_size) = (size(accessor, "count")?, width * component.size());
        let stored =
            accessor.get("bufferView").map(|_| self.slice(accessor, count, element_size)).transpose()?;
        self.budget.spend(count, width * size_of::<f32>())?;
        let mut bytes = stored.unwrap_or_else(|| vec![0; count * element_size].into());
        if let Some(sparse) = accessor.get("sparse") {
            let (listed, component) = (size(sparse, "count")?, Component::of(&sparse["indices"])?);
            let places = Elements {
                component,
                width: 1,
                bytes: self.slice(&sparse["indices"], listed, component.size())?,
            };
            let values = self.slice(&sparse["values"], listed, element_size)?;
            self.budget.spend(listed, element_size)?;
            for (place, value) in places.unsigned()?.into_iter().zip(values.chunks(element_size)) {
                let outside = || Error::Invalid(format!("sparse index {place} is past its {count} elements"));
                bytes
                    .to_mut()
                    .chunks_mut(element_size)
                    .nth(place as usize)
                    .ok_or_else(outside)?
                    .copy_from_slice(value);
            }
        }
        Ok(Elements { component, width, bytes })
    }

    /// `count` elements from the `bufferView` and `byteOffset` of `place`, without the gaps between them.
    fn slice(&self, place: &Value, count: usize, element_size: usize) -> Result<Cow<'a, [u8]>> {
        let view =
            index(&place["bufferView"]).ok_or_else(|| Error::Invalid("`bufferView` is missing".into()))?;
        let stride = size(&self.document.json["bufferViews"][view], "byteStride")?.max(element_size);
        let length =
            count.checked_sub(1).map_or(0, |last| last.saturating_mul(stride).saturating_add(element_size));
        let bytes =
            self.document.views[view].get(size(place, "byteOffset")?..).and_then(|rest| rest.get(..length));
        let bytes = bytes.ok_or_else(|| {
            Error::Invalid(format!("its {count} elements do not fit in buffer view {view}"))
        })?;
        if stride == element_size {
            return Ok(bytes.into());
        }
        let mut packed = Vec::with_capacity(count * element_size);
        bytes.chunks(stride).for_each(|element| packed.extend_from_slice(&element[..element_size]));
        Ok(packed.into())
    }
}
