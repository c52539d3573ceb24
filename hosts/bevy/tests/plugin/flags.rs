use crate::assert_near;
use crate::studio::Studio;
use bevy::camera::primitives::Aabb;
use bevy::core_pipeline::prepass::{DeferredPrepass, DepthPrepass, MotionVectorPrepass, NormalPrepass};
use bevy::light::CascadeShadowConfigBuilder;
use bevy::material::OpaqueRendererMethod;
use bevy::prelude::*;
use bevy_meshwright::meshwright::mesh::Tangents;
use bevy_meshwright::meshwright::motion::{
    Back, ClothTemplate, Collider, MorphLoop, WaveInstance, WavingFlag,
};
use bevy_meshwright::meshwright::{self, Cloth, Flag, Sway, Wave};
use bevy_meshwright::prelude::*;
use bevy_meshwright::to_bevy;

fn design(motion: FlagMotion) -> FlagDesign {
    FlagDesign { flag: Flag { columns: 12, rows: 8, ..default() }, motion, ..default() }
}

fn blow(studio: &mut Studio, seconds: f64) {
    (0..(seconds * 20.0) as u32).for_each(|_| _ = studio.advance(0.05));
}

fn middle(studio: &Studio, flag: Entity) -> Vec3 {
    studio.mesh(flag).bounds().unwrap().center().into()
}

#[test]
fn a_design_is_changed_in_place_and_a_bad_one_is_ignored() {
    let mut studio = Studio::headless();
    let paint = studio.add(StandardMaterial::default());
    let shared = studio.add(FlagDesign { material: paint.clone(), ..design(default()) });
    let flags = [(); 2].map(|()| studio.spawn(ProceduralFlag(shared.clone())));
    studio.frame();
    let mesh = studio.get::<Mesh3d>(flags[0]).clone();

    studio.edit_asset(&shared, |design| design.flag.width = 4.0);
    assert_eq!(studio.advance(0.1), 1);
    let bounds = WavingFlag::new(&studio.asset(&shared).flag, &default()).unwrap().bounds();
    for flag in flags {
        assert_eq!(*studio.get::<Mesh3d>(flag), mesh);
        assert!(studio.get::<Aabb>(flag).min().abs_diff_eq(bounds.min.into(), 1e-5));
        assert!(studio.get::<Aabb>(flag).max().abs_diff_eq(bounds.max.into(), 1e-5));
    }

    studio.edit_asset(&shared, |design| design.motion = FlagMotion::Wave(Wave { wind: -1.0, ..default() }));
    studio.edit_asset(&paint, |paint| paint.metallic = 1.0);
    assert_eq!(studio.advance(0.1) + studio.advance(0.1), 0);
    studio.assert_one_error("`wind` must be at least 0");
    let drawn = &studio.asset(&studio.get::<MeshMaterial3d<MotionMaterial>>(flags[0]).0).base;
    assert!(drawn.metallic == 1.0 && drawn.double_sided && drawn.cull_mode.is_none());
}

#[test]
fn flags_change_between_the_cpu_and_the_gpu() {
    let mut studio = Studio::headless();
    let shared = studio.add(design(default()));
    let flags = [(); 2].map(|()| studio.spawn(ProceduralFlag(shared.clone())));
    for (motion, uploads) in
        [(FlagMotion::Cloth(default()), 2), (FlagMotion::Sway(Sway::default()), 0)].repeat(2)
    {
        studio.edit_asset(&shared, |design| design.motion = motion);
        blow(&mut studio, 0.1);
        assert_eq!(studio.advance(0.05), uploads);
        assert_eq!(studio.get::<Mesh3d>(flags[0]) == studio.get::<Mesh3d>(flags[1]), uploads == 0);
    }
}

#[test]
fn cloth_feels_the_worlds_wind_its_entitys_motion_and_colliders() {
    let mut studio = Studio::headless();
    let cloth = studio.add(design(FlagMotion::Cloth(Cloth { wind: 10.0, ..default() })));
    let pole = Vec3::new(100.0, 2.0, 0.0);
    let flag = studio.spawn((
        ProceduralFlag(cloth),
        Transform::from_translation(pole).with_rotation(Quat::from_rotation_y(1.0)),
    ));
    blow(&mut studio, 2.0);
    assert!(middle(&studio, flag).x > pole.x + 0.55);
    studio.insert_resource(ClothWind(Some(10.0 * Vec3::Z)));
    blow(&mut studio, 2.0);
    assert!(middle(&studio, flag).z > 0.55);

    studio.insert(flag, MotionInstance(WaveInstance { phase: 0.0, wind: Some(0.0) }));
    for _ in 0..40 {
        studio.edit::<Transform>(flag).translation.x += 0.5;
        studio.advance(0.05);
    }
    assert!(middle(&studio, flag).x < pole.x + 20.0 - 0.55);

    blow(&mut studio, 2.0);
    let lowest = |studio: &Studio| studio.mesh(flag).bounds().unwrap().min[1];
    assert!(lowest(&studio) < 1.6);
    let floor = studio.spawn((
        ClothCollider(Collider::plane([0.0; 3], Vec3::Z)),
        Transform::from_rotation(Quat::from_rotation_arc(Vec3::Z, Vec3::Y)),
    ));
    studio.edit::<Transform>(floor).translation.y = 1.9;
    blow(&mut studio, 1.0);
    assert_near(lowest(&studio), 1.91, 0.02);

    studio.insert(flag, Visibility::Hidden);
    assert_eq!(studio.advance(0.05), 0);
}

/// A flag that the CPU has posed is the truth for the flag, its lighting from both sides, and its shadow.
#[test]
fn a_wave_looks_as_its_pose_does_in_shadows_and_every_prepass() {
    let mut studio = Studio::looking(Vec3::new(2.0, 1.5, 4.0), Vec3::new(0.6, 0.2, 0.0), default());
    let cascades =
        CascadeShadowConfigBuilder { num_cascades: 1, maximum_distance: 10.0, ..default() }.build();
    let sun = DirectionalLight { illuminance: 3000.0, shadow_maps_enabled: true, ..default() };
    studio.spawn((sun, cascades, Transform::from_xyz(-0.2, 0.3, 1.0).looking_at(Vec3::ZERO, Vec3::Y)));
    let wall = (
        Mesh3d(studio.add(Mesh::from(Rectangle::new(9.0, 9.0)))),
        MeshMaterial3d(studio.add(StandardMaterial::default())),
    );
    studio.spawn((wall, Transform::from_xyz(0.0, 0.0, -1.0)));
    let red = StandardMaterial {
        base_color: LinearRgba::RED.into(),
        double_sided: true,
        cull_mode: None,
        ..default()
    };
    let red = studio.add(red);

    let instance = WaveInstance { phase: 0.25, wind: Some(3.0) };
    let waving = WavingFlag::new(&design(default()).flag, &default()).unwrap();
    let mut posed = waving.mesh().clone();
    let mesh = studio.add(to_bevy(&posed));
    let truth = studio.spawn((Mesh3d(mesh.clone()), MeshMaterial3d(red.clone())));
    let at_rest = studio.picture("flag-at-rest");
    waving.pose(0.7, instance, &mut posed).unwrap();
    studio.edit_asset(&mesh, |mesh| *mesh = to_bevy(&posed));
    let expected = studio.picture("flag-posed");
    assert!(expected.difference(&at_rest) > 0.03);

    studio.world_mut().despawn(truth);
    let shared = studio.add(FlagDesign { material: red.clone(), ..design(default()) });
    studio.spawn((ProceduralFlag(shared), MotionInstance(instance)));
    studio.advance(0.7);
    assert_near(studio.picture("flag").difference(&expected), 0.0, 2e-4);
    let camera = studio.all::<Camera3d>()[0];
    studio.insert(camera, DepthPrepass);
    assert_near(studio.picture("flag-depth").difference(&expected), 0.0, 2e-4);
    studio.insert(camera, (NormalPrepass, MotionVectorPrepass));
    assert_near(studio.picture("flag-prepasses").difference(&expected), 0.0, 2e-4);
    studio.insert(camera, DeferredPrepass);
    studio.edit_asset(&red, |red| red.opaque_render_method = OpaqueRendererMethod::Deferred);
    studio.frame();
    assert_near(studio.picture("flag-deferred").difference(&expected), 0.0, 2e-4);
}

/// It leans every normal toward rising U, and a little toward V.
fn leaning(studio: &mut Studio) -> Handle<StandardMaterial> {
    let mut map = Image { data: Some(vec![215, 160, 215, 255]), ..default() };
    map.texture_descriptor.format = bevy::render::render_resource::TextureFormat::Rgba8Unorm;
    let normal_map_texture = Some(studio.add(map));
    studio.add(StandardMaterial { normal_map_texture, perceptual_roughness: 1.0, ..default() })
}

/// The truth is the flag as the CPU poses it, with MikkTSpace's tangents for that pose.
#[test]
fn a_normal_map_turns_with_the_cloth_on_both_sides() {
    let mut studio = Studio::looking(Vec3::new(0.0, 0.2, 4.5), Vec3::new(0.0, 0.2, 0.0), default());
    let sun = DirectionalLight { illuminance: 3000.0, ..default() };
    studio.spawn((sun, Transform::from_xyz(0.3, 1.0, 0.6).looking_at(Vec3::ZERO, Vec3::Y)));
    let material = leaning(&mut studio);
    studio.advance(0.7);

    let fine = Flag { columns: 120, rows: 80, back: Back::Readable, ..default() };
    let (coarse, wave) = (Flag { columns: 12, rows: 8, ..fine.clone() }, Wave { wind: 2.0, ..default() });
    let (mut waved, mut played) = (fine.mesh().unwrap(), coarse.mesh().unwrap());
    WavingFlag::new(&fine, &wave).unwrap().pose(0.7, default(), &mut waved).unwrap();
    let cloth = Cloth { wind: 4.0, ..default() };
    let baked = ClothTemplate::from_flag(&coarse, &cloth).unwrap().bake(
        MorphLoop::DEFAULT_FRAMES,
        &default(),
        |_| (),
    );
    baked.unwrap().pose(0.7, &mut played).unwrap();

    let sides = [0.0, std::f32::consts::PI].map(|turn| Transform::from_rotation(Quat::from_rotation_y(turn)));
    for (name, flag, motion, mut posed) in [
        ("wave", fine, FlagMotion::Wave(wave), waved),
        ("baked", coarse, FlagMotion::BakedCloth(cloth), played),
    ] {
        let mut picture = |name: String, spawn: &dyn Fn(&mut Studio) -> Entity| {
            let entities = sides.map(|side| {
                let entity = spawn(&mut studio);
                studio.insert(entity, side);
                entity
            });
            let picture = studio.picture(&name);
            entities.into_iter().for_each(|entity| _ = studio.world_mut().despawn(entity));
            picture
        };
        let mut of_mesh = |suffix, mesh: &meshwright::Mesh| {
            picture(format!("tangents-{name}-{suffix}"), &|studio| {
                let mesh = Mesh3d(studio.add(to_bevy(mesh)));
                studio.spawn((mesh, MeshMaterial3d(material.clone())))
            })
        };
        let without = of_mesh("none", &posed);
        Tangents::default().apply(&mut posed).unwrap();
        let expected = of_mesh("posed", &posed);
        let shown = picture(format!("tangents-{name}"), &|studio| {
            let design = studio.add(FlagDesign { flag: flag.clone(), motion, material: material.clone() });
            studio.spawn(ProceduralFlag(design))
        });
        let [gap, effect] = [shown, without].map(|picture| picture.difference(&expected));
        assert!(effect > 0.02 && gap < 0.02 * effect, "{name}: {gap} of {effect}");
    }
}

#[test]
fn live_cloth_has_tangents_once_its_material_needs_them() {
    let mut studio = Studio::headless();
    let shared = studio.add(design(FlagMotion::Cloth(default())));
    let flag = studio.spawn(ProceduralFlag(shared.clone()));
    studio.frame();
    assert!(studio.mesh(flag).tangents().is_empty());
    let material = leaning(&mut studio);
    studio.edit_asset(&shared, |design| design.material = material);
    blow(&mut studio, 1.0);
    let (shown, mut expected) = (studio.mesh(flag), studio.mesh(flag));
    Tangents::default().apply(&mut expected).unwrap();
    assert_eq!(shown.tangents().len(), 13 * 9);
    for (&shown, &expected) in shown.tangents().iter().zip(expected.tangents()) {
        assert!(Vec4::from(shown).dot(expected.into()) > 1.85, "{shown:?} is not {expected:?}");
    }
}
