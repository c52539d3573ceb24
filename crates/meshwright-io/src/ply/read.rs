//! A PLY file, text or binary, as a scene of one mesh.

use crate::color::from_srgb;
use crate::input::{Input, decode};
use crate::polygons::{Indexer, Layer, Polygons, Run};
use crate::scene::Texture;
use crate::surface::{Map, Palette, Source, Surface};
use crate::{Error, Result, Scene};
use meshwright::Convention;
use ply_rs_bw::parser::{Parser, Reader};
use ply_rs_bw::ply::{ElementDef, Encoding, Header, Property, PropertyAccess, PropertyAccessResult};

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

    fn is_in(self, element: &ElementDef) -> bool {
        element.properties.keys().any(|name| Self::named(name) == Some(self))
    }
}

/// A vertex or a face.
#[derive(Default)]
struct Row {
    position: [f32; 3],
    normal: [f32; 3],
    uv: [f32; 2],
    color: [f32; 4],
    corners: Vec<u32>,
    corner_uvs: Vec<f32>,
    texture_number: usize,
}

impl PropertyAccess for Row {
    fn new() -> Self {
        Self { color: [1.0; 4], ..Self::default() }
    }

    fn set_property(&mut self, name: &str, property: Property) -> PropertyAccessResult {
        let number = property.to_f32_lossy().unwrap_or(f32::NAN);
        match (Field::named(name), property) {
            (Some(Field::Position(axis)), _) => self.position[axis] = number,
            (Some(Field::Normal(axis)), _) => self.normal[axis] = number,
            (Some(Field::Uv(axis)), _) => self.uv[axis] = number,
            (Some(Field::Color(channel)), Property::Float(_) | Property::Double(_)) => {
                self.color[channel] = number
            }
            (Some(Field::Color(channel)), Property::UShort(_)) => self.color[channel] = number / 65535.0,
            (Some(Field::Color(channel)), _) => self.color[channel] = number / 255.0,
            // A negative index is as much out of range as the largest.
            (Some(Field::Corners), list) => {
                self.corners = list.to_u32_list().unwrap_or_else(|| vec![u32::MAX; 3])
            }
            (Some(Field::CornerUvs), Property::ListFloat(list)) => self.corner_uvs = list,
            (Some(Field::CornerUvs), Property::ListDouble(list)) => {
                self.corner_uvs = list.into_iter().map(|number| number as f32).collect();
            }
            (Some(Field::TextureNumber), _) => self.texture_number = number as usize,
            _ => return PropertyAccessResult::Ignored,
        }
        PropertyAccessResult::Set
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

pub(crate) fn read(bytes: &[u8], input: &mut Input) -> Result<Scene> {
    let bytes = decode(bytes);
    let (header, mut body) = split(&bytes)?;
    let (mut scene, mut palette, mut materials) = (Scene::default(), Palette::default(), Vec::new());
    for name in header.comments.iter().filter_map(|comment| comment.trim().strip_prefix("TextureFile")) {
        let source = Source { name: name.trim().into(), ..Default::default() };
        let surface = Surface { color: Some(Map { source, layout: Texture::new(0) }), ..Default::default() };
        materials.push(palette.add(surface, input));
    }

    let (mut contents, mut skipped) = (Contents { starts: vec![0], ..Default::default() }, Vec::new());
    for element in
        header.elements.values().filter(|element| element.count > 0 && !element.properties.is_empty())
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
        let unknown = element.properties.keys().filter(|name| Field::named(name).is_none());
        skipped.extend(if needed.is_empty() { vec![&element.name] } else { unknown.collect() });
        for number in 0..element.count {
            let row = next_row(&mut body, element, header.encoding).map_err(|problem| {
                Error::Invalid(format!("{kind:?} {} of {}: {problem}", number + 1, element.count))
            })?;
            match kind {
                "vertex" => {
                    contents.positions.push(row.position);
                    contents.normals.extend(normals.then_some(row.normal));
                    contents.uvs.extend(uvs.then(|| Convention::THREE.uv(row.uv)));
                    contents.colors.extend(colors.then(|| from_srgb(row.color)));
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
    let part = contents.into_part()?;
    if part.mesh.is_empty() {
        input.warn("the file has no faces, and points are left out");
    }
    scene.add_root(input.name().into(), part);
    palette.finish(&mut scene);
    Ok(scene)
}

/// The header, and what follows it. Comments may be in any encoding, and editors leave blank lines.
fn split(bytes: &[u8]) -> Result<(Header, &[u8])> {
    const END: &[u8] = b"end_header";
    let end = bytes.windows(END.len()).position(|word| word == END);
    let end = end
        .ok_or_else(|| Error::Invalid("not a PLY file, or a truncated one: it has no `end_header`".into()))?;
    let (text, after) = bytes.split_at(end + END.len());
    let text = String::from_utf8_lossy(text);
    let lines = text.split(['\n', '\r']).map(str::trim).filter(|line| !line.is_empty());
    let lines: String =
        lines.enumerate().map(|(number, line)| with_plain_name(line, number) + "\n").collect();
    let header = Parser::<Row>::new().read_header(&mut Reader::new(lines.as_bytes()));
    let header =
        header.map_err(|error| Error::Invalid(format!("the PLY header is broken: {}", one_line(error))))?;
    let body = match &after[after.iter().take_while(|&&byte| byte == b' ').count()..] {
        [b'\r', b'\n', body @ ..] if text.contains("\r\n") => body,
        [_, body @ ..] => body,
        [] => &[],
    };
    Ok((header, body))
}

/// Blender names a property after its vertex group, blanks and all, where the parser takes one ASCII word.
fn with_plain_name(line: &str, number: usize) -> String {
    let words: Vec<_> = line.split_whitespace().collect();
    let (["property", "list", _, _, name @ ..] | ["property", _, name @ ..]) = words.as_slice() else {
        return line.into();
    };
    let (kind, name) = (words[..words.len() - name.len()].join(" "), name.join(" "));
    let plain = name.replace(|letter: char| !letter.is_ascii_alphanumeric(), "_");
    let is_plain = plain == name && !name.starts_with(|letter: char| letter.is_ascii_digit());
    if is_plain { line.into() } else { format!("{kind} _{number}_{plain}") }
}

fn next_row(body: &mut &[u8], element: &ElementDef, encoding: Encoding) -> Result<Row, String> {
    let parser = Parser::<Row>::new();
    let row = match encoding {
        Encoding::BinaryLittleEndian => parser.read_little_endian_element(body, element),
        Encoding::BinaryBigEndian => parser.read_big_endian_element(body, element),
        Encoding::Ascii => {
            let rest = body.trim_ascii_start();
            let line;
            (line, *body) =
                rest.split_at(rest.iter().position(|byte| b"\n\r".contains(byte)).unwrap_or(rest.len()));
            parser.read_ascii_element(&String::from_utf8_lossy(line), element)
        }
    };
    row.map_err(|error| if body.is_empty() { "the file is truncated here".into() } else { one_line(error) })
}

fn one_line(error: impl ToString) -> String {
    let words = error.to_string().replace(char::is_control, " ");
    words.split_whitespace().collect::<Vec<_>>().join(" ").chars().take(200).collect()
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
            self.corner_colors.resize(self.corners.len(), from_srgb(row.color));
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
