//! Reads a `.vat.json` file and the images that it names.

use super::BakedLoops;
use bevy::asset::io::Reader;
use bevy::asset::{AssetLoader, AssetPath, LoadContext};
use bevy::prelude::*;
use bevy::render::render_resource::TextureFormat;
use meshwright::Bounds;
use meshwright::motion::VertexTexture;
use serde::Deserialize;

#[derive(Deserialize)]
struct Description {
    version: u32,
    animations: Vec<Entry>,
}

#[derive(Deserialize)]
struct Entry {
    node: String,
    node_index: usize,
    positions: String,
    normals: Option<String>,
    width: u32,
    height: u32,
    frames: u32,
    period: f32,
    uv_set: u32,
    offset_min: [f32; 3],
    offset_max: [f32; 3],
    bounds: Corners,
}

#[derive(Deserialize)]
struct Corners {
    min: [f32; 3],
    max: [f32; 3],
}

#[derive(TypePath, Default)]
pub(super) struct BakedLoopsLoader;

impl AssetLoader for BakedLoopsLoader {
    type Asset = BakedLoops;
    type Settings = ();
    type Error = BevyError;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<BakedLoops> {
        let mut bytes = Vec::new();
        reader.read_to_end(&mut bytes).await?;
        let (text, ..) = encoding_rs::UTF_8.decode(&bytes);
        let Description { version, animations } = serde_json::from_str(&text)?;
        if version != 1 {
            return Err(format!("it is version {version}, and this Meshwright reads version 1").into());
        }
        let mut loops = BakedLoops::default();
        for entry in animations {
            let texture = entry.load(context).await?;
            loops.add((entry.node_index, &entry.node), entry.uv_set, texture)?;
        }
        Ok(loops)
    }

    fn extensions(&self) -> &[&str] {
        &["vat.json"]
    }
}

impl Entry {
    async fn load(&self, context: &mut LoadContext<'_>) -> Result<VertexTexture> {
        let &Self { width, height, frames, period, .. } = self;
        if frames == 0 || !height.is_multiple_of(frames) || period <= 0.0 {
            return Err("`period` must be more than 0, and `height` a multiple of `frames`".into());
        }
        let offsets = self.texels(&self.positions, context).await?;
        let normals = match &self.normals {
            Some(name) => self.texels(name, context).await?,
            None => Vec::new(),
        };
        let range = Bounds { min: self.offset_min, max: self.offset_max };
        let bounds = Bounds { min: self.bounds.min, max: self.bounds.max };
        Ok(VertexTexture { mesh: default(), width, height, frames, period, offsets, range, normals, bounds })
    }

    async fn texels(&self, name: &str, context: &mut LoadContext<'_>) -> Result<Vec<[u16; 3]>> {
        let path = context.path().resolve_embed(&AssetPath::from_path(name.as_ref()));
        let image = context.load_builder().load_value::<Image>(path).await?.take();
        let size = UVec2::new(self.width, self.height);
        if image.texture_descriptor.format != TextureFormat::Rgba16Unorm || image.size() != size {
            return Err(
                format!("{name} must be as it was baked: 16-bit colour, {} × {}", size.x, size.y).into()
            );
        }
        let texel = |&bytes: &[u8; 8]| {
            let [red, green, blue, _] = bytemuck::cast::<_, [u16; 4]>(bytes);
            [red, green, blue]
        };
        Ok(image.data.unwrap_or_default().as_chunks().0.iter().map(texel).collect())
    }
}
