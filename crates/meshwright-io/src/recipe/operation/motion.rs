//! Operations that set a mesh moving: the deformers, and cloth.

use super::{Asset, Context, Form, KEY, Mistake, Run, Table};
use crate::recipe::playback::{Obstacles, Playback, Played};
use meshwright::motion::{Bend, ClothTemplate, Deformer, Dent, MorphLoop, Noise, Ripple, Taper, Twist};
use meshwright::{Bounds, Cloth, Mesh};
use schemars::JsonSchema;
use serde::Deserialize;
use serde::de::DeserializeOwned;

pub(super) fn forms() -> Vec<(Form, Run)> {
    let cloth = Form::of::<Cloth>(KEY, Some("cloth")).and::<Pinning>().and::<Obstacles>().and::<Playback>();
    vec![
        deformer::<Bend>("bend"),
        deformer::<Twist>("twist"),
        deformer::<Taper>("taper"),
        deformer::<Ripple>("ripple"),
        deformer::<Noise>("noise"),
        deformer::<Dent>("dent"),
        (cloth, drape),
    ]
}

#[derive(Deserialize, JsonSchema)]
struct Length {
    /// Seconds to bake. By default it is the shortest time after which all of the mesh's motions repeat.
    #[schemars(extend("exclusiveMinimum" = 0, "maximum" = 1e9))]
    period: Option<f32>,
}

fn deformer<D: DeserializeOwned + JsonSchema + Into<Deformer> + 'static>(name: &str) -> (Form, Run) {
    let form = Form::of::<D>(KEY, Some(name)).and::<Length>().and::<Playback>();
    (form, |table, asset, context| deform(table.read::<D>()?.into(), table, asset, context))
}

fn deform(deformer: Deformer, table: &Table, asset: Asset, context: &Context<'_>) -> Result<Asset, Mistake> {
    let blame = |error| table.blame(&error, KEY);
    let (playback, Length { period }) = (Playback::read(table, context)?, table.read()?);
    let (stack, periods) = ([deformer], deformer.periods().map_err(blame)?);
    if periods.is_empty() {
        Playback::refuse_loop(table, "no parameter is a tween")?;
    }
    if periods.is_empty() && playback.time.is_none() {
        return asset.change_meshes(table, |mesh| mesh.deform(&stack, 0.0));
    }
    asset.replay(table, |earlier| {
        let (rest, earlier) = match earlier {
            Played::Still(mesh) => (mesh, None),
            Played::Loop(earlier) => (earlier.rest_mesh(), Some(earlier)),
        };
        let mut undeformed = rest.clone();
        let mut pose = |time: f64, mesh: &mut Mesh| {
            earlier.iter().try_for_each(|earlier| earlier.pose(time, &mut undeformed))?;
            undeformed.deform_into(&stack, time, mesh)
        };
        if let Some(time) = playback.time {
            let mut mesh = Mesh::new();
            return pose(time, &mut mesh).map(|()| Played::Still(mesh)).map_err(blame);
        }
        let periods: Vec<f32> = periods.iter().copied().chain(earlier.iter().map(|it| it.period)).collect();
        let period = period.or_else(|| MorphLoop::shared_period(&periods)).ok_or_else(|| {
            table
                .mistake(KEY, format!("motions of {periods:?} seconds do not repeat together"))
                .help("give `period`")
        })?;
        let inherited = earlier.as_ref().filter(|_| table.get("frames").is_none());
        let frames = inherited.map_or(playback.frames, |earlier| earlier.frames.len() as u32);
        MorphLoop::bake(rest, period, frames, pose).map(Played::Loop).map_err(blame)
    })
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, rename_all = "kebab-case")]
struct Pinning {
    /// Holds every vertex in the box with these two opposite corners.
    pin_box: Option<[[f32; 3]; 2]>,
    /// Holds these vertices, counted from 0.
    pin_vertices: Vec<u32>,
}

fn drape(table: &Table, asset: Asset, context: &Context<'_>) -> Result<Asset, Mistake> {
    let (cloth, Pinning { pin_box, pin_vertices }) = (table.read()?, table.read()?);
    let (playback, Obstacles { colliders }) = (Playback::read(table, context)?, table.read()?);
    let pin_box = pin_box.and_then(|corners| Bounds::around(&corners));
    asset.replay(table, |earlier| {
        let Played::Still(mesh) = earlier else {
            return Err(table.mistake(KEY, "\"cloth\" needs a still mesh, and this one already moves"));
        };
        let in_box = |&vertex: &u32| pin_box.is_some_and(|it| it.contains(mesh.positions()[vertex as usize]));
        let pins: Vec<u32> =
            (0..mesh.vertex_count() as u32).filter(in_box).chain(pin_vertices.clone()).collect();
        if pins.is_empty() && !mesh.is_empty() {
            return Err(table.mistake(
                "pin-box",
                "cloth needs a pin: give `pin-vertices`, or a `pin-box` with a vertex in it",
            ));
        }
        let template = ClothTemplate::from_mesh(mesh, &pins, &cloth);
        template
            .and_then(|it| playback.simulate(&it, &colliders, context))
            .map_err(|error| table.blame(&error, KEY))
    })
}
