//! A scene's loops as vertex animation textures beside the model.

use crate::storage::Storage;
use crate::{Error, Outputs, Result, Scene};
use image::{ImageFormat, Rgba};
use meshwright::motion::VertexTexture;
use serde_json::{Value, json};
use std::io::Cursor;
use std::path::{Path, PathBuf};

const DESCRIPTION: &str = ".vat.json";

/// How a model's baked loops are written as vertex animation textures, in place of morph targets.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct VertexTextures {
    /// Texels in a row. By default it suits the mesh.
    pub width: Option<u32>,
}

impl VertexTextures {
    /// Takes each loop out of `scene`, leaving its node the texture's mesh, and gives each node with its texture.
    pub fn take_from(self, scene: &mut Scene) -> Result<Vec<(usize, VertexTexture)>> {
        let mut textures = Vec::new();
        for node in 0..scene.nodes.len() {
            let Some(motion) = scene.morph_loop(node)? else { continue };
            let texture = motion.to_vertex_texture(self.width)?;
            scene.set_still(node, texture.mesh.clone());
            textures.push((node, texture));
        }
        if textures.is_empty() {
            return Err(Error::Invalid("there is no loop to write as a vertex animation texture".into()));
        }
        Ok(textures)
    }

    /// Takes each loop out of `scene`, and adds its images and description to `outputs`, beside `path`.
    pub(crate) fn extract(self, scene: &mut Scene, path: &Path, outputs: &mut Outputs) -> Result<()> {
        let mut entries = Vec::new();
        for (node, texture) in self.take_from(scene)? {
            let VertexTexture { mesh, width, height, frames, period, offsets, range, normals, bounds } =
                texture;
            let number = if entries.is_empty() { String::new() } else { format!("-{}", entries.len() + 1) };
            let mut write = |what: &str, texels: &[[u16; 3]]| -> Result<String> {
                Ok(outputs.add_beside(
                    path,
                    &format!(".{what}{number}.png"),
                    vec![png(width, height, texels)?.into()],
                ))
            };
            entries.push(json!({
                "node": scene.nodes[node].name,
                "node_index": node,
                "positions": write("positions", &offsets)?,
                "normals": (!normals.is_empty()).then(|| write("normals", &normals)).transpose()?,
                "width": width,
                "height": height,
                "vertices": mesh.vertex_count(),
                "frames": frames,
                "period": period,
                "uv_set": mesh.uv_sets().len() - 1,
                "offset_min": range.min,
                "offset_max": range.max,
                "bounds": { "min": bounds.min, "max": bounds.max },
            }));
        }
        let description = json!({ "version": 1, "animations": entries });
        outputs.add_beside(path, DESCRIPTION, vec![format!("{description:#}\n").into_bytes().into()]);
        Ok(())
    }
}

/// The files of earlier bakes beside `model`, whose names start with `stem`. No model format refers to them, so
/// they are known by their description.
pub(crate) fn baked_files(model: &Path, stem: &str) -> Vec<PathBuf> {
    let described = |number: u32| {
        let name = if number == 1 {
            format!("{stem}{DESCRIPTION}")
        } else {
            format!("{stem}-{number}{DESCRIPTION}")
        };
        let path = model.with_file_name(name);
        path.is_file().then_some(path)
    };
    let files_of = |path: PathBuf| {
        let description: Value = serde_json::from_slice(&Storage::default().read_text(&path).ok()?).ok()?;
        let entries = description["animations"]
            .as_array()
            .filter(|entries| entries.iter().all(|entry| entry["offset_min"].is_array()))?;
        let images = entries
            .iter()
            .flat_map(|entry| ["positions", "normals"].map(|key| entry[key].as_str()))
            .flatten();
        Some(images.map(|name| model.with_file_name(name)).chain([path]).collect::<Vec<_>>())
    };
    (1..).map_while(described).filter_map(files_of).flatten().collect()
}

/// With alpha, since GPUs have no format of three 16-bit channels.
fn png(width: u32, height: u32, texels: &[[u16; 3]]) -> Result<Vec<u8>> {
    let image = image::ImageBuffer::from_fn(width, height, |x, y| {
        let [red, green, blue] = texels[(y * width + x) as usize];
        Rgba([red, green, blue, u16::MAX])
    });
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).map_err(|error| Error::Invalid(error.to_string()))?;
    Ok(bytes.into_inner())
}
