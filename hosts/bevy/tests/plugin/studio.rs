//! A Bevy app without a window, whose clock moves only when told.

use crate::log;
use crate::picture::{FORMAT, Picture};
use bevy::app::TerminalCtrlCHandlerPlugin;
use bevy::camera::{RenderTarget, ScalingMode};
use bevy::core_pipeline::tonemapping::{DebandDither, Tonemapping};
use bevy::ecs::component::Mutable;
use bevy::prelude::*;
use bevy::render::gpu_readback::{Readback, ReadbackComplete};
use bevy::render::pipelined_rendering::PipelinedRenderingPlugin;
use bevy::render::render_resource::{PipelineCache, PollType, TextureUsages};
use bevy::render::renderer::RenderDevice;
use bevy::render::settings::WgpuSettings;
use bevy::render::{RenderApp, RenderPlugin};
use bevy::time::TimeUpdateStrategy;
use bevy_meshwright::{MeshwrightPlugin, from_bevy, meshwright};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

/// Long enough for a busy machine to compile shaders in software.
const PATIENCE: Duration = Duration::from_secs(600);

#[derive(Deref, DerefMut)]
pub struct Studio {
    #[deref]
    app: App,
    _turn: MutexGuard<'static, ()>,
}

#[derive(Resource)]
struct Canvas(Handle<Image>, UVec2);

impl Studio {
    /// With no renderer, as on a server.
    pub fn headless() -> Self {
        Self::new(None, default(), |_| ())
    }

    /// With a camera that draws exact colours on black, from `eye` toward `target`.
    pub fn looking(eye: Vec3, target: Vec3, projection: Projection) -> Self {
        let mut studio = Self::new(Some(UVec2::splat(512)), default(), |_| ());
        let up = if (target - eye).xz() == Vec2::ZERO { Vec3::NEG_Z } else { Vec3::Y };
        studio.insert_resource(ClearColor(Color::BLACK));
        let exact = (Msaa::Off, Tonemapping::None, DebandDither::Disabled);
        studio.spawn((
            Camera3d::default(),
            projection,
            exact,
            Transform::from_translation(eye).looking_at(target, up),
        ));
        studio
    }

    /// It draws if it has a `size`, whose width must be a multiple of 64.
    pub fn new(size: Option<UVec2>, assets: AssetPlugin, scene: impl FnOnce(&mut App)) -> Self {
        static TURN: Mutex<()> = Mutex::new(());
        let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
        log::restart();
        let mut settings = WgpuSettings::default();
        settings.backends = size.and(settings.backends);
        let render = RenderPlugin {
            render_creation: settings.into(),
            synchronous_pipeline_compilation: true,
            ..default()
        };
        let window = size.map(|size| Window { resolution: size.into(), ..default() });
        let plugins = DefaultPlugins
            .set(render)
            .set(AssetPlugin {
                watch_for_changes_override: assets.watch_for_changes_override.or(Some(false)),
                ..assets
            })
            .set(WindowPlugin { primary_window: window, ..default() })
            .disable::<bevy::log::LogPlugin>()
            .disable::<bevy::winit::WinitPlugin>()
            .disable::<PipelinedRenderingPlugin>()
            .disable::<TerminalCtrlCHandlerPlugin>();
        let mut app = App::new();
        app.add_plugins((plugins, MeshwrightPlugin))
            .insert_resource(TimeUpdateStrategy::ManualDuration(Duration::ZERO))
            .insert_resource(Time::<Virtual>::from_max_delta(Duration::MAX))
            .insert_resource(Time::<Fixed>::from_seconds(1e9));
        if let Some(size) = size {
            let mut image = Image::new_target_texture(size.x, size.y, FORMAT, None);
            image.texture_descriptor.usage |= TextureUsages::COPY_SRC;
            let image = app.world_mut().add_asset(image);
            app.insert_resource(Canvas(image, size)).add_observer(
                |added: On<Add, Camera3d>, canvas: Res<Canvas>, mut commands: Commands| {
                    commands.entity(added.entity).insert(RenderTarget::from(canvas.0.clone()));
                },
            );
        }

        // Bevy says this once when there is no renderer.
        log::lock().errors.retain(|error| !error.starts_with("Render app did not exist"));
        scene(&mut app);
        app.finish();
        app.cleanup();
        let mut studio = Self { app, _turn };
        studio.frame();
        studio
    }

    pub fn spawn(&mut self, bundle: impl Bundle) -> Entity {
        self.world_mut().spawn(bundle).id()
    }

    pub fn insert(&mut self, entity: Entity, bundle: impl Bundle) {
        self.world_mut().entity_mut(entity).insert(bundle);
    }

    pub fn add<A: Asset>(&mut self, asset: A) -> Handle<A> {
        self.world_mut().add_asset(asset)
    }

    pub fn get<C: Component>(&self, entity: Entity) -> &C {
        self.world().get(entity).expect("the entity lacks the component")
    }

    pub fn edit<C: Component<Mutability = Mutable>>(&mut self, entity: Entity) -> Mut<'_, C> {
        self.world_mut().get_mut(entity).expect("the entity lacks the component")
    }

    pub fn asset<A: Asset>(&self, handle: &Handle<A>) -> &A {
        self.world().resource::<Assets<A>>().get(handle).expect("the asset is missing")
    }

    pub fn edit_asset<A: Asset>(&mut self, handle: &Handle<A>, edit: impl FnOnce(&mut A)) {
        edit(
            &mut self.world_mut().resource_mut::<Assets<A>>().get_mut(handle).expect("the asset is missing"),
        );
    }

    pub fn all<C: Component>(&mut self) -> Vec<Entity> {
        self.world_mut().query_filtered::<Entity, With<C>>().iter(self.app.world()).collect()
    }

    /// What Bevy would draw for `entity`, in world space.
    pub fn mesh(&self, entity: Entity) -> meshwright::Mesh {
        let mut mesh = from_bevy(self.asset(&self.get::<Mesh3d>(entity).0)).unwrap();
        mesh.apply_affine(self.get::<GlobalTransform>(entity).to_matrix().to_cols_array_2d()).unwrap();
        mesh
    }

    /// The errors that have been logged since the last call. Any that are never taken fail the test.
    pub fn errors(&mut self) -> Vec<String> {
        std::mem::take(&mut log::lock().errors)
    }

    #[track_caller]
    pub fn assert_one_error(&mut self, part: &str) {
        let errors = self.errors();
        assert!(
            matches!(&errors[..], [only] if only.contains(part)),
            "{errors:?} is not one error with {part:?}"
        );
    }

    /// Runs a frame in which no time passes.
    pub fn frame(&mut self) {
        self.advance(0.0);
    }

    /// Runs a frame that is `seconds` long, and returns how many meshes it changed.
    pub fn advance(&mut self, seconds: f64) -> usize {
        let mut cursor = self.world().resource::<Messages<AssetEvent<Mesh>>>().get_cursor_current();
        self.insert_resource(TimeUpdateStrategy::ManualDuration(Duration::from_secs_f64(seconds))).update();
        if let Some(device) = self.world().get_resource::<RenderDevice>() {
            device.poll(PollType::wait_indefinitely()).unwrap();
        }
        let events = cursor.read(self.world().resource::<Messages<AssetEvent<Mesh>>>());
        events.filter(|event| matches!(event, AssetEvent::Added { .. } | AssetEvent::Modified { .. })).count()
    }

    /// Runs frames until `is_done`, for what happens on other threads.
    pub fn until(&mut self, mut is_done: impl FnMut(&mut Self) -> bool) {
        let start = Instant::now();
        while !is_done(self) {
            assert!(start.elapsed() < PATIENCE && log::lock().errors.is_empty(), "it never happened");
            self.frame();
            std::thread::sleep(Duration::from_millis(2));
        }
    }

    /// Runs frames until all shaders are ready.
    pub fn settle(&mut self) -> &mut Self {
        let mut calm_frames = 0;
        self.until(|studio| {
            let pipelines = studio.sub_app(RenderApp).world().resource::<PipelineCache>();
            calm_frames = if pipelines.waiting_pipelines().next().is_some() { 0 } else { calm_frames + 1 };
            calm_frames > 2
        });
        self
    }

    /// What the GPU holds after the next frame.
    pub fn read_back(&mut self, what: Readback) -> Vec<u8> {
        let bytes = Arc::new(Mutex::new(Vec::new()));
        let sink = bytes.clone();
        let keep = move |done: On<ReadbackComplete>| sink.lock().unwrap().clone_from(&done.data);
        let reader = self.world_mut().spawn(what).observe(keep).id();
        self.until(|_| !bytes.lock().unwrap().is_empty());
        self.world_mut().despawn(reader);
        std::mem::take(&mut bytes.lock().unwrap())
    }

    pub fn picture(&mut self, name: &str) -> Picture {
        self.settle().snapshot(name)
    }

    /// The next frame, for a scene that needs no new shader.
    pub fn snapshot(&mut self, name: &str) -> Picture {
        let Canvas(image, size) = self.world().resource();
        let picture = Picture { size: *size, bytes: self.read_back(Readback::texture(image.clone())) };
        picture.save(name);
        picture
    }

    /// Where points of the world are in the picture. Those behind the camera are outside it.
    pub fn lens(&mut self) -> impl Fn(Vec3) -> Vec2 + use<> {
        let entity = self.all::<Camera3d>()[0];
        let (camera, placed) = (self.get::<Camera>(entity).clone(), *self.get::<GlobalTransform>(entity));
        move |point| camera.world_to_viewport(&placed, point).unwrap_or(Vec2::NEG_ONE)
    }
}

impl Drop for Studio {
    fn drop(&mut self) {
        let errors = self.errors();
        errors.iter().for_each(|error| eprintln!("logged: {error}"));
        assert!(errors.is_empty() || std::thread::panicking(), "errors were logged");
    }
}

/// Shows a square this many metres wide.
pub fn flat_view(metres: f32) -> Projection {
    let scaling_mode = ScalingMode::Fixed { width: metres, height: metres };
    OrthographicProjection { scaling_mode, ..OrthographicProjection::default_3d() }.into()
}
