//! `flag = "sway"`: a flag in motion, or one pose of it. To add a motion, implement `Motion` and list it.

use super::{Asset, Context, Mistake, Run, Table};
use crate::Scene;
use crate::recipe::Form;
use meshwright::limits::MAX_FRAMES;
use meshwright::motion::{Back, MorphLoop, WaveInstance, WavingFlag};
use meshwright::{Flag, Mesh, Sway, Wave};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

const KEY: &str = "flag";

pub(super) fn forms() -> Vec<(Form, Run)> {
    vec![form::<Wave>("wave"), form::<Sway>("sway")]
}

/// The parameters of one way to move a flag.
trait Motion: DeserializeOwned + JsonSchema {
    fn still(&self, flag: &Flag, time: f64) -> meshwright::Result<Mesh>;
    fn looping(&self, flag: &Flag, frames: u32) -> meshwright::Result<MorphLoop>;
}

impl Motion for Sway {
    fn still(&self, flag: &Flag, time: f64) -> meshwright::Result<Mesh> {
        let mut mesh = flag.mesh()?;
        self.pose(flag, time, &mut mesh)?;
        Ok(mesh)
    }

    fn looping(&self, flag: &Flag, frames: u32) -> meshwright::Result<MorphLoop> {
        self.bake(flag, frames)
    }
}

impl Motion for Wave {
    fn still(&self, flag: &Flag, time: f64) -> meshwright::Result<Mesh> {
        let waving = WavingFlag::new(flag, self)?;
        let mut mesh = waving.mesh().clone();
        waving.pose(time, WaveInstance::default(), &mut mesh)?;
        Ok(mesh)
    }

    fn looping(&self, flag: &Flag, frames: u32) -> meshwright::Result<MorphLoop> {
        WavingFlag::new(flag, self)?.bake(frames)
    }
}

#[derive(Deserialize, JsonSchema)]
#[serde(default)]
struct Playback {
    /// Gives the still pose at this many seconds, in place of an animation.
    time: Option<f64>,
    /// How the animation is stored.
    bake: Bake,
    /// Poses in one loop of the animation.
    #[schemars(range(min = 2, max = MAX_FRAMES))]
    frames: u32,
}

impl Default for Playback {
    fn default() -> Self {
        Self { time: None, bake: Bake::Morph, frames: MorphLoop::DEFAULT_FRAMES }
    }
}

#[derive(Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
enum Bake {
    /// As morph targets, which any glTF viewer plays.
    Morph,
}

fn form<M: Motion>(name: &str) -> (Form, Run) {
    let motion = Form::of::<M>(KEY, Some(name));
    let parameters = Form::of::<Flag>(KEY, None).and::<M>().and::<Playback>().parameters;
    (Form { parameters, ..motion }, build::<M>)
}

fn build<M: Motion>(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let (flag, motion, playback): (Flag, M, Playback) = (table.read()?, table.read()?, table.read()?);
    let blame = |error| table.blame(&error, KEY);
    let double_sided = flag.back == Back::Mirrored;
    if let Some(time) = playback.time {
        if let Some(key) = ["bake", "frames"].into_iter().find(|key| table.get(key).is_some()) {
            return Err(
                table.mistake(key, format!("`{key}` is for an animation, but `time` asks for a still pose"))
            );
        }
        return context.dress(motion.still(&flag, time).map_err(blame)?, double_sided);
    }
    let baked = match playback.bake {
        Bake::Morph => motion.looping(&flag, playback.frames).map_err(blame)?,
    };
    let (material, image) = context.material_for(&baked.mesh, double_sided)?;
    Ok(Asset::Generated(Scene::from_morph_loop(context.name, baked, material, image)))
}
