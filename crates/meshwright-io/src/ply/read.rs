//! A PLY file, text or binary, as a scene of one mesh.

use super::body::{Body, Scalar};
use super::header::{self, Element, Property};
use crate::color::{from_srgb, linear_channel, unit};
use crate::input::{Input, decode};
use crate::polygons::{Indexer, Layer, Polygons, Run};
use crate::scene::Texture;
use crate::surface::{Map, Palette, Source, Surface};
use crate::{Error, Result, Scene};
use meshwright::Convention;
use std::sync::LazyLock;

/// Where a property goes, by any of the names that tools give it.
#[derive(Clone, Copy, PartialEq)]
enum Field {
    Position(usize),
    Normal(usize),
    Uv(usize),
    Color(usize),
    Corners,
    CornerUvs,
    TextureNumber,
}

impl Field {
    fn named(name: &str) -> Option<Self> {
        Some(match name {
            "x" => Self::Position(0),
            "y" => Self::Position(1),
            "z" => Self::Position(2),
            "nx" => Self::Normal(0),
            "ny" => Self::Normal(1),
            "nz" => Self::Normal(2),
            "s" | "u" | "texture_u" | "texture_s" => Self::Uv(0),
            "t" | "v" | "texture_v" | "texture_t" => Self::Uv(1),
            "red" | "r" | "diffuse_red" => Self::Color(0),
            "green" | "g" | "diffuse_green" => Self::Color(1),
            "blue" | "b" | "diffuse_blue" => Self::Color(2),
            "alpha" | "a" => Self::Color(3),
            "vertex_indices" | "vertex_index" => Self::Corners,
            "texcoord" => Self::CornerUvs,
            "texnumber" => Self::TextureNumber,
            _ => return None,
        })
    }

    fn is_in(self, element: &Element) -> bool {
        element.properties.iter().any(|property| Self::named(&property.name) == Some(self))
    }
}

/// A vertex or a face.
#[derive(Default)]
struct Row {
    position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
    /// Linear.
    color: [f32; 4],
    corners: Vec<u32>,
    corner_uvs: Vec<f32>,
    texture_number: usize,
}

impl Row {
    #[inline]
    fn read(&mut self, body: &mut Body, fields: &[(&Property, Option<Field>)]) -> Option<()> {
        body.start_row();
        self.corners.clear();
        self.corner_uvs.clear();
        for &(&Property { length, scalar, .. }, field) in fields {
            let count = length.map_or(Some(1.0), |length| body.number(length))?;
            for _ in 0..count as u64 {
                let number = body.number(scalar)?;
                match field {
                    Some(Field::Position(axis)) => self.position[axis] = number as f32,
                    Some(Field::Normal(axis)) => self.normal[axis] = number as f32,
                    Some(Field::Uv(axis)) => self.uv[axis] = number as f32,
                    Some(Field::Color(channel)) => self.color[channel] = linear(number, scalar, channel),
                    // A negative or broken index is as much out of range as the largest.
                    Some(Field::Corners) => {
                        self.corners.push(if f64::from(number as u32) == number {
                            number as u32
                        } else {
                            u32::MAX
                        });
                    }
                    Some(Field::CornerUvs) => self.corner_uvs.push(number as f32),
                    Some(Field::TextureNumber) => self.texture_number = number as usize,
                    None => {}
                }
            }
        }
        body.end_row()
    }
}

/// One channel of an sRGB colour.
fn linear(number: f64, scalar: Scalar, channel: usize) -> f32 {
    let curve = if channel == 3 { unit } else { linear_channel };
    // Scans have millions of them.
    static BYTES: LazyLock<[[f32; 4]; 256]> =
        LazyLock::new(|| std::array::from_fn(|byte| from_srgb([byte as f32 / 255.0; 4])));
    match scalar {
        Scalar::F32 | Scalar::F64 => curve(number as f32),
        Scalar::U16 => curve(number as f32 / 65535.0),
        _ => BYTES[usize::from(number as u8)][channel],
    }
}

#[derive(Default)]
struct Contents {
    positions: Vec<[f32; 3]>,
    normals: Vec<[f32; 3]>,
    uvs: Vec<[f32; 2]>,
    colors: Vec<[f32; 4]>,
    corners: Vec<u32>,
    starts: Vec<u32>,
    corner_uvs: Vec<[f32; 2]>,
    /// Each face's colour, on each of its corners.
    corner_colors: Vec<[f32; 4]>,
    runs: Vec<Run>,
}

pub(crate) fn read(file: bytes::Bytes, input: &mut Input) -> Result<Scene> {
    let bytes = decode(&file);
    let (header, mut body) = header::split(&bytes)?;
    let (mut scene, mut palette, mut materials) = (Scene::default(), Palette::default(), Vec::new());
    for name in header.textures {
        let source = Source { name, ..Default::default() };
        let surface = Surface { color: Some(Map { source, layout: Texture::new(0) }), ..Default::default() };
        materials.push(palette.add(surface, input));
    }

    let (mut contents, mut skipped) = (Contents { starts: vec![0], ..Default::default() }, Vec::new());
    for element in
        header.elements.iter().filter(|element| element.count > 0 && !element.properties.is_empty())
    {
        let [normals, uvs, colors, corner_uvs] =
            [Field::Normal(0), Field::Uv(0), Field::Color(0), Field::CornerUvs]
                .map(|field| field.is_in(element));
        let kind = element.name.as_str();
        let needed: &[_] = match kind {
            "vertex" => &[Field::Position(0), Field::Position(1)],
            "face" => &[Field::Corners],
            _ => &[],
        };
        if !needed.iter().all(|field| field.is_in(element)) {
            return Err(Error::Invalid(format!("element {kind:?} lacks `x` and `y`, or `vertex_indices`")));
        }
        let unknown =
            element.properties.iter().map(|it| &it.name).filter(|name| Field::named(name).is_none());
        skipped.extend(if needed.is_empty() { vec![&element.name] } else { unknown.collect() });
        let fields: Vec<_> = element.properties.iter().map(|it| (it, Field::named(&it.name))).collect();
        let mut row = Row { color: [1.0; 4], ..Row::default() };
        for number in 0..element.count {
            if row.read(&mut body, &fields).is_none() {
                let (number, count, problem) = (number + 1, element.count, body.problem());
                return Err(Error::Invalid(format!("{kind:?} {number} of {count}: {problem}")));
            }
            match kind {
                "vertex" => {
                    contents.positions.push(row.position);
                    contents.normals.extend(normals.then_some(row.normal));
                    contents.uvs.extend(uvs.then(|| Convention::THREE.uv(row.uv)));
                    contents.colors.extend(colors.then_some(row.color));
                }
                "face" => {
                    contents.add_face(&row, [corner_uvs, colors], materials.get(row.texture_number).copied())
                }
                _ => {}
            }
        }
    }
    if !skipped.is_empty() {
        input.warn(format!("left out, as a mesh has no place for them: {skipped:?}"));
    }
    drop(bytes);
    drop(file);
    let part = contents.into_part()?;
    if part.mesh.is_empty() {
        input.warn("the file has no faces, and points are left out");
    }
    scene.add_root(input.name().into(), part);
    palette.finish(&mut scene);
    Ok(scene)
}

impl Contents {
    fn add_face(&mut self, row: &Row, [has_uvs, has_color]: [bool; 2], material: Option<usize>) {
        let face = self.starts.len() - 1;
        self.corners.extend(&row.corners);
        self.starts.push(self.corners.len() as u32);
        if has_uvs {
            self.corner_uvs.extend(row.corner_uvs.as_chunks().0.iter().map(|&uv| Convention::THREE.uv(uv)));
            self.corner_uvs.resize(self.corners.len(), [0.0; 2]);
        }
        if has_color {
            self.corner_colors.resize(self.corners.len(), row.color);
        }
        match self.runs.last_mut().filter(|run| run.material == material) {
            Some(run) => run.faces.end += 1,
            None => self.runs.push(Run { faces: face..face + 1, material }),
        }
    }

    fn into_part(self) -> Result<crate::scene::Part> {
        fn layer<'a, T>(values: &'a [T], indices: &'a [u32]) -> Option<Layer<'a, T>> {
            (!values.is_empty()).then_some(Layer { values, indices })
        }
        let own: Vec<u32> = (0..self.corner_uvs.len().max(self.corner_colors.len()) as u32).collect();
        let polygons = Polygons {
            positions: Layer { values: &self.positions, indices: &self.corners },
            starts: &self.starts,
            normals: layer(&self.normals, &self.corners),
            tangents: None,
            uvs: layer(&self.corner_uvs, &own).or(layer(&self.uvs, &self.corners)).into_iter().collect(),
            colors: layer(&self.colors, &self.corners)
                .into_iter()
                .chain(layer(&self.corner_colors, &own))
                .collect(),
        };
        Ok(Indexer::default().part(&polygons, &self.runs)?.0)
    }
}
