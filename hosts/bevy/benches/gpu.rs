//! The GPU's time for 10,000 flags of 17 × 9 vertices, from its own timestamps. Run it with `cargo xtask bench gpu`.
#![allow(dead_code, reason = "the tests' studio does more than this needs")]

#[path = "../tests/plugin/log.rs"]
mod log;
#[path = "../tests/plugin/picture.rs"]
mod picture;
#[path = "../tests/plugin/studio.rs"]
mod studio;

use bevy::core_pipeline::mip_generation::experimental::depth::early_downsample_depth;
use bevy::core_pipeline::prepass::DepthPrepass;
use bevy::core_pipeline::schedule::Core3d;
use bevy::diagnostic::DiagnosticsStore;
use bevy::ecs::schedule::SingleThreadedExecutor;
use bevy::light::CascadeShadowConfigBuilder;
use bevy::pbr::{EARLY_SHADOW_PASS, early_prepass_build_indirect_parameters, per_view_shadow_pass};
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::diagnostic::{
    RecordDiagnostics, RenderDiagnosticsPlugin, begin_diagnostics_frame, resolve_encoder,
};
use bevy::render::renderer::{RenderAdapterInfo, RenderContext, RenderGraph, RenderGraphSystems};
use bevy_meshwright::meshwright::motion::WaveInstance;
use bevy_meshwright::meshwright::{Flag, Sway};
use bevy_meshwright::prelude::*;
use std::process::ExitCode;
use studio::Studio;

const SIZE: UVec2 = UVec2::new(1920, 1080);
const SIDE: u32 = 100;
const FRAMES: usize = 40;

#[derive(Clone, Copy)]
struct Case {
    name: &'static str,
    /// Without one, the flags' mesh is drawn at rest by Bevy's own vertex shader, which is the least it can cost.
    motion: Option<FlagMotion>,
    msaa: Msaa,
    /// A depth prepass, and one shadow map that holds every flag.
    has_all_passes: bool,
}

fn main() -> ExitCode {
    let card = Studio::new(Some(SIZE), default(), |_| ()).world().resource::<RenderAdapterInfo>().clone();
    let kind = format!("{:?}", card.device_type);
    println!("{} ({kind}), {} {}, {}", card.name, card.driver, card.driver_info, card.backend);
    if !["DiscreteGpu", "IntegratedGpu"].contains(&kind.as_str()) {
        eprintln!("this is not a hardware GPU, so its times would mean nothing");
        return ExitCode::FAILURE;
    }
    println!(
        "{} flags in view at {} × {}; median GPU milliseconds of {FRAMES} frames",
        SIDE * SIDE,
        SIZE.x,
        SIZE.y
    );
    println!("motion  MSAA     main  prepass  shadows    frame  draws  uploads  vertices shaded in main");
    let motions = [
        ("still", None),
        ("wave", Some(FlagMotion::default())),
        ("sway", Some(FlagMotion::Sway(Sway::default()))),
        ("baked", Some(FlagMotion::BakedCloth(default()))),
    ];
    for (msaa, has_all_passes) in [(Msaa::Off, false), (Msaa::Sample4, false), (Msaa::Sample4, true)] {
        for (name, motion) in motions {
            if !report(Case { name, motion, msaa, has_all_passes }) {
                eprintln!("Bevy records no GPU timestamps here: it needs Vulkan or DirectX 12");
                return ExitCode::FAILURE;
            }
        }
    }
    ExitCode::SUCCESS
}

/// Prints a row, if the GPU has timestamps.
fn report(case: Case) -> bool {
    let mut studio = Studio::new(Some(SIZE), default(), record_times);
    let flags = spawn_field(&mut studio, case);
    studio.picture(&format!("gpu-{}", case.name));
    assert!(flags.iter().all(|&flag| studio.get::<ViewVisibility>(flag).get()), "a flag is out of view");

    studio.world_mut().resource_mut::<DiagnosticsStore>().iter_mut().for_each(|it| it.clear_history());
    log::lock().draws.clear();
    let uploads: usize = (0..FRAMES).map(|_| studio.advance(1.0 / 60.0)).sum();
    let draws = log::lock().draws.len() / FRAMES;
    let median = |ending: &str| {
        let mut all = studio.world().resource::<DiagnosticsStore>().iter();
        let mut values: Vec<_> = all.find(|it| it.path().as_str().ends_with(ending))?.values().collect();
        values.sort_by(|a, b| a.total_cmp(b));
        values.get(values.len() / 2).map(|&&value| value)
    };
    let times = ["main_opaque_pass_3d", "early prepass", "shadows", "frame"]
        .map(|span| median(&format!("/{span}/elapsed_gpu")));
    let [main, prepass, shadows, frame] = times.map(|time| time.map_or("-".into(), |ms| format!("{ms:.3}")));
    let shaded = median("/main_opaque_pass_3d/vertex_shader_invocations").unwrap_or(f64::NAN);
    println!(
        "{:<7} {:>4} {main:>8} {prepass:>8} {shadows:>8} {frame:>8} {draws:>6} {uploads:>8}  {shaded}",
        case.name,
        case.msaa.samples()
    );
    times[0].is_some()
}

/// Bevy times its main pass and prepass, but neither its shadows nor the whole frame.
fn record_times(app: &mut App) {
    let begin = |name: &'static str| {
        move |mut context: RenderContext| {
            context.diagnostic_recorder().as_deref().begin_time_span(context.command_encoder(), name.into());
        }
    };
    let end = |mut context: RenderContext| {
        context.diagnostic_recorder().as_deref().end_time_span(context.command_encoder());
    };
    let shadows = per_view_shadow_pass::<EARLY_SHADOW_PASS>;
    let around_shadows = (
        begin("shadows").after(early_prepass_build_indirect_parameters).before(shadows),
        end.after(shadows).before(early_downsample_depth),
    );
    let around_frame = (
        begin("frame").after(begin_diagnostics_frame).before(RenderGraphSystems::Render),
        end.after(RenderGraphSystems::Render).before(resolve_encoder),
    );
    // A span must end on the thread that began it.
    let on_one_thread = |schedule: &mut Schedule| _ = schedule.set_executor(SingleThreadedExecutor::new());
    app.add_plugins(RenderDiagnosticsPlugin)
        .sub_app_mut(RenderApp)
        .add_systems(Core3d, around_shadows)
        .add_systems(RenderGraph, around_frame)
        .edit_schedule(Core3d, on_one_thread)
        .edit_schedule(RenderGraph, on_one_thread);
}

fn spawn_field(studio: &mut Studio, case: Case) -> Vec<Entity> {
    let eye = Transform::from_xyz(0.0, 125.0, 195.0).looking_at(Vec3::new(0.0, 0.0, 12.0), Vec3::Y);
    let camera = studio.spawn((Camera3d::default(), case.msaa, eye));
    if case.has_all_passes {
        studio.insert(camera, DepthPrepass);
    }
    studio.spawn((
        DirectionalLight { shadow_maps_enabled: case.has_all_passes, ..default() },
        CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: 400.0, ..default() }.build(),
        Transform::from_xyz(-0.5, 0.8, 1.0).looking_at(Vec3::ZERO, Vec3::Y),
    ));

    let flag = Flag { columns: 16, rows: 8, ..default() };
    let red = Color::srgb(0.8, 0.1, 0.1);
    let material = studio.add(StandardMaterial { double_sided: true, cull_mode: None, ..red.into() });
    let motion = case.motion.unwrap_or_default();
    let design = studio.add(FlagDesign { flag, motion, material: material.clone() });
    let spawn = |index: u32| {
        let [column, row] = [index % SIDE, index / SIDE].map(|cell| cell as f32 - 0.5 * SIDE as f32);
        let instance = WaveInstance { phase: 0.618 * index as f32, wind: Some(4.0 + (index % 7) as f32) };
        let placed = Transform::from_xyz(2.0 * column, 0.0, 2.0 * row);
        studio.spawn((ProceduralFlag(design.clone()), MotionInstance(instance), placed))
    };
    let flags: Vec<_> = (0..SIDE * SIDE).map(spawn).collect();
    studio.frame();
    if case.motion.is_none() {
        for &flag in &flags {
            let mut flag = studio.world_mut().entity_mut(flag);
            flag.remove::<(ProceduralFlag, MeshMaterial3d<MotionMaterial>)>()
                .insert(MeshMaterial3d(material.clone()));
        }
    }
    flags
}
