//! What the materials share: Meshwright's shader functions, and checking a look's parameters.

use crate::complaint::Complaint;
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use bevy::render::render_resource::ShaderType;
use bevy::shader::load_shader_library;
use meshwright::Parameters;

/// Well below where an HDR target's 16-bit floats overflow.
const MAX_GLOW: f32 = 10_000.0;

pub(crate) fn plugin(app: &mut App) {
    load_shader_library!(app, "shaders/meshwright.wgsl");
    load_shader_library!(app, "shaders/unlit.wgsl");
}

/// Gives a constant handle its asset.
pub(crate) fn insert<A: Asset>(app: &mut App, handle: &Handle<A>, asset: A) {
    app.world_mut().resource_mut::<Assets<A>>().insert(handle, asset).expect("a UUID is never stale");
}

#[derive(ShaderType)]
pub(crate) struct Uniforms<const N: usize> {
    rows: [Vec4; N],
    brightness: f32,
}

impl<const N: usize> Uniforms<N> {
    /// The renderer cannot refuse bad parameters, so it draws the defaults while [`check`] logs the error.
    pub fn of<P: Default>(
        (parameters, glow): (&P, f32),
        pack: impl Fn(&P) -> meshwright::Result<[[f32; 4]; N]>,
    ) -> Self {
        let rows = pack(parameters).or_else(|_| pack(&P::default()));
        let brightness = 1.0 + check_glow(glow).map_or(0.0, |()| glow);
        Self { rows: rows.map_or([Vec4::ZERO; N], |rows| rows.map(Vec4::from)), brightness }
    }
}

fn check_glow(glow: f32) -> Result<(), String> {
    let is_good = (0.0..=MAX_GLOW).contains(&glow);
    if is_good { Ok(()) } else { Err(format!("`glow` must be from 0 to {MAX_GLOW}, not {glow}")) }
}

/// A material with parameters that may be bad.
pub(crate) trait Checked: Asset {
    /// Its shading and its glow.
    fn parameters(&self) -> (&impl Parameters, f32);
}

pub(crate) fn check<M: Checked>(
    mut events: MessageReader<AssetEvent<M>>,
    materials: Res<Assets<M>>,
    mut complaints: Local<HashMap<AssetId<M>, Complaint>>,
) {
    for id in events.read().filter_map(changed) {
        let verdict = materials.get(id).map(M::parameters).map_or(Ok(()), |(shading, glow)| {
            shading.validate().map_err(|error| error.to_string()).and(check_glow(glow))
        });
        if complaints.entry(id).or_default().check(M::short_type_path(), verdict).is_some() {
            complaints.remove(&id);
        }
    }
}

/// The asset that has been added, modified or removed.
pub(crate) fn changed<A: Asset>(event: &AssetEvent<A>) -> Option<AssetId<A>> {
    match *event {
        AssetEvent::Added { id } | AssetEvent::Modified { id } | AssetEvent::Removed { id } => Some(id),
        AssetEvent::Unused { .. } | AssetEvent::LoadedWithDependencies { .. } => None,
    }
}
