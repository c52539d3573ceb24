//! The vertex stage against the CPU. Each vertex is drawn as a point through the plugin's own material extension, and
//! its fragment writes what it was given into a buffer.

use crate::studio::{Studio, flat_view};
use bevy::asset::{RenderAssetUsages, uuid_handle};
use bevy::core_pipeline::prepass::{MotionVectorPrepass, NormalPrepass};
use bevy::mesh::{MeshVertexBufferLayoutRef, PrimitiveTopology};
use bevy::pbr::{ExtendedMaterial, MaterialPipeline, MaterialPipelineKey};
use bevy::prelude::*;
use bevy::render::gpu_readback::Readback;
use bevy::render::render_resource::*;
use bevy::render::storage::ShaderBuffer;
use bevy::shader::ShaderRef;
use bevy_meshwright::meshwright::motion::{Ease, *};
use bevy_meshwright::meshwright::{self, FlatShape};
use bevy_meshwright::prelude::*;

const SHADER: Handle<Shader> = uuid_handle!("0c6a1f52-93de-4b7a-a1c4-5e8d27f0b9a3");
const SOURCE: &str = "
@group(#{MATERIAL_BIND_GROUP}) @binding(0) var<storage, read_write> seen: array<array<vec4f, 3>>;
#ifdef PREPASS_PIPELINE
#import bevy_pbr::prepass_io::{FragmentOutput, VertexOutput}
@fragment
fn fragment(in: VertexOutput) -> FragmentOutput {
    // Reading back takes frames in which no time passes, and those must not wipe this.
    if distance(in.previous_world_position, in.world_position) > 1e-5 {
        seen[u32(round(in.color.x))][2] = in.previous_world_position - in.world_position;
    }
    return FragmentOutput();
}
#else
#import bevy_pbr::forward_io::VertexOutput
@fragment
fn fragment(in: VertexOutput) -> @location(0) vec4f {
    seen[u32(round(in.color.x))][0] = in.world_position;
    seen[u32(round(in.color.x))][1] = vec4f(in.world_normal, 0.0);
    return vec4f(1.0);
}
#endif";
const FIRST_STEP: f64 = 0.37;
const CAPACITY: usize = 1 << 16;

#[derive(Asset, AsBindGroup, TypePath, Clone)]
struct Probe {
    #[storage(0, visibility(fragment))]
    seen: Handle<ShaderBuffer>,
}

impl Material for Probe {
    fn fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn prepass_fragment_shader() -> ShaderRef {
        SHADER.into()
    }

    fn specialize(
        _: &MaterialPipeline,
        descriptor: &mut RenderPipelineDescriptor,
        _: &MeshVertexBufferLayoutRef,
        _: MaterialPipelineKey<Self>,
    ) -> Result<(), SpecializedMeshPipelineError> {
        descriptor.depth_stencil.as_mut().unwrap().depth_compare = Some(CompareFunction::Always);
        Ok(())
    }
}

type Probed = ExtendedMaterial<Probe, VertexMotion>;

struct Case {
    name: String,
    motion: VertexMotion,
    instance: WaveInstance,
    on_cpu: Box<dyn Fn(f64) -> meshwright::Mesh>,
}

impl Case {
    fn new(
        name: String,
        (motion, rest): (VertexMotion, meshwright::Mesh),
        instance: WaveInstance,
        pose: impl Fn(f64, &mut meshwright::Mesh) -> meshwright::Result<()> + 'static,
    ) -> Self {
        let on_cpu = move |time| {
            let mut mesh = rest.clone();
            pose(time, &mut mesh).unwrap();
            mesh
        };
        Self { name, motion, instance, on_cpu: Box::new(on_cpu) }
    }
}

fn assert_gpu_matches_cpu(cases: &[Case]) {
    let mut studio = Studio::new(Some(UVec2::splat(64)), default(), |app| {
        app.add_plugins(MaterialPlugin::<Probed>::default());
        app.world_mut()
            .resource_mut::<Assets<Shader>>()
            .insert(&SHADER, Shader::from_wgsl(SOURCE, "probe"))
            .unwrap();
    });
    let camera =
        studio.spawn((Camera3d::default(), flat_view(60.0), Msaa::Off, Transform::from_xyz(0.0, 0.0, 50.0)));
    studio.insert(camera, (MotionVectorPrepass, NormalPrepass));
    let mut buffer = ShaderBuffer::new(&vec![0; 48 * CAPACITY], RenderAssetUsages::default());
    buffer.buffer_description.usage |= BufferUsages::COPY_SRC;
    let (seen, mut first) = (studio.add(buffer), 0);
    for case in cases {
        let (mesh, mut points) = (case.motion.mesh(), Mesh::new(PrimitiveTopology::PointList, default()));
        mesh.attributes().for_each(|(&attribute, values)| points.insert_attribute(attribute, values.clone()));
        let slots = (first..).take(mesh.count_vertices()).map(|slot| [slot as f32; 4]);
        points.insert_attribute(Mesh::ATTRIBUTE_COLOR, slots.collect::<Vec<_>>());
        first += mesh.count_vertices();
        let material =
            studio.add(Probed { base: Probe { seen: seen.clone() }, extension: case.motion.clone() });
        let points = studio.add(points);
        studio.spawn((Mesh3d(points), MeshMaterial3d(material), MotionInstance(case.instance)));
    }
    assert!(first <= CAPACITY);

    studio.settle();

    let mut worst = Vec2::ZERO;
    // The last step goes past a week, where seconds in `f32` would be whole frames out.
    for step in [0.0, FIRST_STEP, 0.81, 1.13, 700_000.123] {
        studio.advance(step);
        let time = studio.world().resource::<Time>().elapsed_secs_f64();
        let vertices: Vec<[[f32; 4]; 3]> =
            bytemuck::pod_collect_to_vec(&studio.read_back(Readback::buffer(seen.clone())));
        let mut vertices = vertices.iter().map(|vertex| vertex.map(|it| Vec4::from(it).xyz()));
        for Case { name, on_cpu, motion, .. } in cases {
            let (mesh, bounds) = (on_cpu(time), motion.mesh().final_aabb.unwrap());
            let before = on_cpu(time - step);
            for ((&position, &normal), &before) in
                mesh.positions().iter().zip(mesh.normals()).zip(before.positions())
            {
                let [on_gpu, gpu_normal, way_back] = vertices.next().unwrap();
                assert!(
                    step != FIRST_STEP || (on_gpu + way_back).distance(before.into()) < 1e-4,
                    "{name}: a motion vector is wrong"
                );
                let gaps = Vec2::new(
                    on_gpu.distance(position.into()),
                    gpu_normal.distance(Vec3::from(normal).normalize()),
                );
                assert!(
                    gaps.x < 1e-4 && gaps.y < 2e-3,
                    "{name} at {time} s: {position:?} and its normal are off by {gaps}"
                );
                assert!(
                    bounds.closest_point(on_gpu).distance(on_gpu.into()) < 1e-4,
                    "{name} leaves its bounds"
                );
                worst = worst.max(gaps);
            }
        }
    }
    println!("{first} vertices: positions within {:.1e} m, normals within {:.1e}", worst.x, worst.y);
}

#[test]
fn waves_match_the_cpu() {
    let small = Flag { columns: 16, rows: 8, ..default() };
    let flags = [
        small.clone(),
        Flag { width: 12.0, height: 7.0, ..default() },
        Flag { cut: Cut::Swallowtail, back: Back::Readable, ..small.clone() },
        Flag { cut: Cut::Pennant, width: 4.0, height: 0.5, ..small.clone() },
        Flag { pins: Some(Pins::Top), height: 3.0, ..small.clone() },
        Flag { pins: Some(Pins::Corners), ..small.clone() },
        Flag { pin_points: vec![[0.0, 1.0], [0.5, 0.5], [1.0, 1.0]], ..small },
    ];
    let waves =
        [Wave::default(), Wave { wind: 25.0, period: 7.3, gusts: 1.0, flutter: 1.0, waves: Some(3.5) }];
    let instances = [(0.0, None), (0.3125, Some(0.0)), (-2.75, Some(3.25)), (0.984375, Some(100.0))];
    let mut cases = Vec::new();
    for (flag, wave) in flags.iter().flat_map(|flag| waves.map(|wave| (flag, wave))) {
        for instance in instances.map(|(phase, wind)| WaveInstance { phase, wind }) {
            let waving = WavingFlag::new(flag, &wave).unwrap();
            let (name, moving) =
                (format!("{flag:?} {wave:?} {instance:?}"), (waving.clone().into(), waving.mesh().clone()));
            cases
                .push(Case::new(name, moving, instance, move |time, mesh| waving.pose(time, instance, mesh)));
        }
    }
    assert_gpu_matches_cpu(&cases);
}

#[test]
fn sways_with_every_ease_match_the_cpu() {
    let mut cases = Vec::new();
    for (ease, phase) in
        Ease::ALL.into_iter().flat_map(|ease| [0.0, 0.40625, 0.78125].map(|phase| (ease, phase)))
    {
        let flag = Flag { height: 3.0, columns: 2, rows: 12, ..default() };
        let sway = Sway { amplitude: 0.8, rate_from: -15.0, rate_to: 40.0, period: 3.0, ease };
        let moving = (VertexMotion::sway(sway, &flag).unwrap(), flag.mesh().unwrap());
        let pose = move |time, mesh: &mut _| sway.pose(&flag, time + f64::from(phase * sway.period), mesh);
        cases.push(Case::new(format!("{ease:?} {phase}"), moving, WaveInstance { phase, wind: None }, pose));
    }
    assert_gpu_matches_cpu(&cases);
}

#[test]
fn texture_playback_matches_the_cpu() {
    let cloth =
        ClothTemplate::from_flag(&Flag { columns: 16, rows: 8, ..default() }, &Cloth::default()).unwrap();
    let sheet = meshwright::Grid::new([2.0; 2], [40; 2]).mesh(&default()).unwrap();
    let turning = MorphLoop::bake(sheet.clone(), 2.0, 24, |time, mesh| {
        mesh.clone_from(&sheet);
        mesh.apply_affine(Mat4::from_rotation_y(time as f32 * std::f32::consts::PI).to_cols_array_2d())
    });
    let mut cases = Vec::new();
    for motion in [cloth.bake(64, &default(), |_| ()).unwrap(), turning.unwrap()] {
        for (width, phase) in [(None, 0.0), (Some(50), 0.59375), (None, 0.9921875)] {
            let (motion, moving) =
                (motion.clone(), (motion.to_vertex_texture(width).unwrap().into(), motion.rest_mesh()));
            let pose = move |time, mesh: &mut _| motion.pose(time + f64::from(phase * motion.period), mesh);
            cases.push(Case::new(
                format!("{width:?} {phase}"),
                moving,
                WaveInstance { phase, wind: None },
                pose,
            ));
        }
    }
    assert_gpu_matches_cpu(&cases);
}
