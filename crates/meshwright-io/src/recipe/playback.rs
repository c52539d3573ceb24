//! What every motion in a recipe shares: a loop or a still pose, and how a loop is stored.

use super::source::Context;
use super::{Mistake, Table};
use meshwright::Mesh;
use meshwright::limits::{MAX_FRAMES, MAX_TEXTURE_SIDE};
use meshwright::motion::{ClothInstance, ClothTemplate, Collider, MorphLoop, Surroundings};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

#[derive(Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
pub(super) struct Playback {
    /// Gives the still pose at this many seconds, in place of an animation.
    pub time: Option<f64>,
    /// How the animation is stored.
    bake: Bake,
    /// Poses in one loop of the animation.
    #[schemars(range(min = 2, max = MAX_FRAMES))]
    pub frames: u32,
    /// Texels across a vertex animation texture. By default it suits the mesh.
    #[schemars(range(min = 1, max = MAX_TEXTURE_SIDE))]
    texture_width: Option<u32>,
}

impl Default for Playback {
    fn default() -> Self {
        Self { time: None, bake: Bake::Morph, frames: MorphLoop::DEFAULT_FRAMES, texture_width: None }
    }
}

#[derive(PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Bake {
    /// As morph targets, which any glTF viewer plays.
    Morph,
    /// As vertex animation textures and a JSON file beside the model, for a shader to play.
    Vat,
}

/// What a motion made.
pub(super) enum Played {
    Still(Mesh),
    Loop(MorphLoop),
}

impl Playback {
    /// Reads the keys, and notes in `context` how the finished mesh is to be stored.
    pub(super) fn read(table: &Table, context: &Context<'_>) -> Result<Self, Mistake> {
        let playback: Self = table.read()?;
        if playback.time.is_some() {
            Self::refuse_loop(table, "`time` asks for a still pose")?;
        }
        if playback.bake == Bake::Vat {
            context.vertex_textures.set(Some(crate::VertexTextures { width: playback.texture_width }));
        } else if playback.texture_width.is_some() {
            return Err(table.mistake("texture-width", "`texture-width` needs `bake` to be \"vat\""));
        }
        Ok(playback)
    }

    /// Refuses the keys that only an animation has use for.
    pub(super) fn refuse_loop(table: &Table, reason: &str) -> Result<(), Mistake> {
        match ["bake", "frames"].into_iter().find(|key| table.get(key).is_some()) {
            Some(key) => Err(table.mistake(key, format!("`{key}` is for an animation, but {reason}"))),
            None => Ok(()),
        }
    }

    pub(super) fn simulate(
        &self,
        template: &ClothTemplate,
        colliders: &[Collider],
        context: &Context<'_>,
    ) -> meshwright::Result<Played> {
        let surroundings = Surroundings { wind: None, colliders };
        let progress = |share| (context.progress)(context.name, share);
        let Some(time) = self.time else {
            return template.bake(self.frames, &surroundings, progress).map(Played::Loop);
        };
        let (mut instance, mut mesh) = (ClothInstance::new(template, 0), template.mesh().clone());
        instance.run(time, &surroundings, progress)?;
        instance.write(&mut mesh)?;
        Ok(Played::Still(mesh))
    }
}

#[derive(Deserialize, JsonSchema)]
pub(super) struct Obstacles {
    /// Solids that cloth stays out of, such as [{"shape": "sphere", "at": [1, 0, 0], "radius": 0.3}].
    #[serde(default)]
    pub colliders: Vec<Collider>,
}
