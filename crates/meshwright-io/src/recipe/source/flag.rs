//! `flag = "wave"`: a flag in motion, or one pose of it. To add a motion, implement `Motion` and list it.

use super::{Asset, Context, Mistake, Run, Table};
use crate::Scene;
use crate::recipe::Form;
use crate::recipe::asset::Assembly;
use crate::recipe::playback::{Obstacles, Playback, Played};
use crate::scene::{Material, Wrap};
use meshwright::motion::{Back, ClothTemplate, Collider, MorphLoop, Pins, Pole, WaveInstance, WavingFlag};
use meshwright::{Cloth, Flag, Sway, Wave};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

const KEY: &str = "flag";

pub(super) fn forms() -> Vec<(Form, Run)> {
    let (cloth, run) = form::<Cloth>("cloth");
    vec![form::<Wave>("wave"), (cloth.and::<Obstacles>(), run), form::<Sway>("sway")]
}

/// What a motion is asked to do.
struct Job<'a> {
    flag: &'a Flag,
    playback: Playback,
    colliders: Vec<Collider>,
    context: &'a Context<'a>,
}

/// The parameters of one way to move a flag.
trait Motion: DeserializeOwned + JsonSchema + 'static {
    /// Where it holds a flag that names no pins, if not where the flag itself would.
    const PINS: Option<Pins> = None;

    fn play(&self, job: &Job<'_>) -> meshwright::Result<Played>;
}

impl Motion for Sway {
    const PINS: Option<Pins> = Some(Pins::Top);

    fn play(&self, Job { flag, playback, .. }: &Job<'_>) -> meshwright::Result<Played> {
        let Some(time) = playback.time else { return self.bake(flag, playback.frames).map(Played::Loop) };
        let mut mesh = flag.mesh()?;
        self.pose(flag, time, &mut mesh)?;
        Ok(Played::Still(mesh))
    }
}

impl Motion for Wave {
    fn play(&self, Job { flag, playback, .. }: &Job<'_>) -> meshwright::Result<Played> {
        let waving = WavingFlag::new(flag, self)?;
        let Some(time) = playback.time else { return waving.bake(playback.frames).map(Played::Loop) };
        let mut mesh = waving.mesh().clone();
        waving.pose(time, WaveInstance::default(), &mut mesh)?;
        Ok(Played::Still(mesh))
    }
}

impl Motion for Cloth {
    fn play(&self, job: &Job<'_>) -> meshwright::Result<Played> {
        job.playback.simulate(&ClothTemplate::from_flag(job.flag, self)?, &job.colliders, job.context)
    }
}

#[derive(Deserialize, JsonSchema)]
struct Mounting {
    /// Adds a pole or, to a flag that hangs from its top, a rod.
    #[serde(default)]
    pole: bool,
}

fn form<M: Motion>(name: &str) -> (Form, Run) {
    let motion = Form::of::<M>(KEY, Some(name));
    let all = Form::of::<Flag>(KEY, None).and::<M>().and::<Playback>().and::<Mounting>().and::<Pole>();
    (Form { parameters: all.parameters, ..motion }, build::<M>)
}

fn build<M: Motion>(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let blame = |error| table.blame(&error, KEY);
    let (mut flag, motion, pole): (Flag, M, Pole) = (table.read()?, table.read()?, table.read()?);
    flag.pins = flag.pins.or(M::PINS.filter(|_| flag.pin_points.is_empty()));
    let pole = (table.read::<Mounting>()?.pole || pole != Pole::default()).then_some(pole);
    let Obstacles { mut colliders } = table.read()?;
    colliders.extend(pole.map(|pole| pole.collider(&flag)).transpose().map_err(blame)?);

    let job = Job { flag: &flag, playback: Playback::read(table, context)?, colliders, context };
    let played = motion.play(&job).map_err(blame)?;
    let (Played::Still(mesh) | Played::Loop(MorphLoop { mesh, .. })) = &played;
    let (material, image) = context.material_for(mesh, flag.back == Back::Mirrored)?;
    let mut scene = match played {
        Played::Still(mesh) => Scene::from_mesh(context.name, mesh, material, image),
        Played::Loop(baked) => Scene::from_morph_loop(context.name, baked, material, image),
    };
    // Past its edges, a repeating texture would bleed the far side's colours into the hem.
    scene.materials.iter_mut().flat_map(|it| &mut it.texture).for_each(|it| it.wrap = [Wrap::Clamp; 2]);
    let Some(pole) = pole else { return Ok(Asset::Generated(scene)) };
    let steel =
        Material { name: "pole".into(), color: [0.6, 0.6, 0.62, 1.0], roughness: 0.4, ..Material::default() };
    let pole = Scene::from_mesh("pole", pole.mesh(&flag).map_err(blame)?, steel, None);
    let mut assembly = Assembly::default();
    [scene, pole].iter().try_for_each(|piece| assembly.add_scene(piece)).map_err(blame)?;
    Ok(Asset::Generated(assembly.finish(context.name)))
}
