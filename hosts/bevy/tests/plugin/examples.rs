//! The examples' own scenes, drawn offscreen.

use crate::studio::Studio;
use crate::{arena, characters, field, log};
use bevy::platform::collections::HashSet;
use bevy::prelude::*;
use bevy::render::RenderApp;
use bevy::render::mesh::RenderMesh;
use bevy::render::render_asset::ExtractedAssets;
use bevy::render::{Render, RenderSystems};
use bevy_meshwright::meshwright::Wireframe;
use bevy_meshwright::prelude::*;
use meshwright_io::scene::PosedVertices;

const SIZE: Option<UVec2> = Some(UVec2::new(960, 540));

#[test]
fn the_arena_paints_and_lights_what_the_mouse_would_hit() {
    let mut studio = Studio::new(SIZE, default(), arena::scene);
    let (skill, window) = (studio.all::<arena::Skill>()[0], studio.all::<Window>()[0]);
    let (lens, aim) = (studio.lens(), arena::on_ground(Vec2::new(1.0, -1.0)));
    studio.edit::<Window>(window).set_cursor_position(Some(lens(aim)));
    studio.advance(0.1);
    let camera = studio.all::<Camera3d>()[0];
    studio.edit::<Camera>(camera).is_active = false;
    (0..32).for_each(|_| _ = studio.advance(0.1));
    studio.edit::<Camera>(camera).is_active = true;
    let shown = studio.picture("arena");
    studio.insert(skill, Visibility::Hidden);
    let bare = studio.snapshot("arena-bare");

    let cast = (**studio.get::<IndicatorCast>(skill)).clone();
    assert!(cast.contains(aim));
    assert!(cast.area() < 0.9 * 15.0 * 15.0 * 40_f64.to_radians(), "walls cut the cone");
    let (mut inside, mut painted) = (0.0, 0.0);
    for point in
        (0..120 * 90).map(|at| arena::on_ground(0.25 * IVec2::new(at % 120 - 60, at / 120 - 50).as_vec2()))
    {
        let (pixel, distance) = (lens(point), cast.distance(point));
        let is_painted = shown.holds(pixel) && shown.at(pixel).distance(bare.at(pixel)) > 0.02;
        assert!(distance < 0.2 || !is_painted, "{point} is painted, and not hit");
        inside += f32::from(distance < -0.2);
        painted += f32::from(distance < -0.2 && is_painted);
    }
    assert!(painted > 0.85 * inside, "only {painted} of {inside}, when walls and targets hide few");

    let mut glowing = [[0; 2]; 2];
    for target in studio.all::<arena::Target>() {
        let feet = studio.get::<Transform>(target).translation;
        let color = Some(lens(feet + Vec3::Y))
            .filter(|&pixel| shown.holds(pixel))
            .map_or(Vec3::ZERO, |it| shown.at(it));
        glowing[usize::from(cast.hits(feet, arena::TARGET_RADIUS))]
            [usize::from(color.x > 0.6 && color.z < 0.6 * color.x)] += 1;
    }
    assert!(matches!(glowing, [[(10..), 0], [0, (3..)]]), "{glowing:?}");

    studio.insert(skill, (Visibility::Inherited, arena::Skill::Meteor));
    studio.snapshot("arena-meteor");
    assert!(studio.get::<IndicatorCast>(skill).distance(aim) < -0.5);
}

/// Runs a frame of the field of flags, and returns the pipeline of each draw in it.
fn assert_few_draws(studio: &mut Studio) -> Vec<String> {
    log::lock().draws.clear();
    studio.advance(0.3);
    let draws = std::mem::take(&mut log::lock().draws);
    let opaque = draws.iter().filter(|pipeline| pipeline.contains("opaque_mesh")).count();
    assert_eq!(opaque, 5, "three designs, the poles and the ground: {draws:#?}");
    assert!(draws.len() <= 16, "{draws:#?}");
    draws
}

#[derive(Resource, Default)]
struct Uploads(usize);

#[test]
fn ten_thousand_flags_take_a_few_draws_and_upload_no_vertices() {
    let mut studio = Studio::new(SIZE, default(), |app| {
        field::scene(app);
        let count = |meshes: Res<ExtractedAssets<RenderMesh>>, mut uploads: ResMut<Uploads>| {
            uploads.0 += meshes.extracted.len()
        };
        app.sub_app_mut(RenderApp)
            .init_resource::<Uploads>()
            .add_systems(Render, count.in_set(RenderSystems::ExtractCommands));
    });
    let uploads = |studio: &Studio| studio.sub_app(RenderApp).world().resource::<Uploads>().0;
    let flags = studio.all::<ProceduralFlag>();
    assert_eq!(flags.len(), 10_000);
    assert!(flags.iter().any(|&flag| studio.asset(&studio.get::<Mesh3d>(flag).0).count_vertices() == 17 * 9));
    let first = studio.picture("flags");
    let (camera, at_start) = (studio.all::<Camera3d>()[0], uploads(&studio));
    assert!(at_start >= 3);

    // Held still, and then moved to where it sees them all.
    let held = *studio.get::<Transform>(camera);
    let stand = studio.spawn((Transform::default(), Visibility::default()));
    studio.add_systems(
        PostUpdate,
        (move |mut placed: Query<&mut Transform>| {
            *placed.get_mut(camera).unwrap() = held;
        })
        .before(TransformSystems::Propagate),
    );
    let shadows =
        assert_few_draws(&mut studio).iter().filter(|pipeline| pipeline.contains("prepass")).count();
    assert_eq!(shadows, 2 * 4, "two cascades, of the three designs and the poles");
    assert!(studio.snapshot("flags-later").difference(&first) > 0.05);

    studio.insert(stand, Transform::from_xyz(0.0, 150.0, 330.0));
    studio.insert(camera, ChildOf(stand));
    flags.iter().for_each(|&flag| studio.edit::<MotionInstance>(flag).wind = Some(12.0));
    studio.advance(0.1);
    assert!(flags.iter().all(|&flag| studio.get::<ViewVisibility>(flag).get()));
    assert_few_draws(&mut studio);
    assert_eq!(uploads(&studio), at_start);
}

#[test]
fn the_characters_wires_follow_its_animation() {
    let mut studio = Studio::new(SIZE, default(), characters::scene);
    studio.until(|studio| studio.all::<AnimationGraphHandle>().len() == 3);
    studio.settle();
    let (scene, lens) = (characters::runner::scene().unwrap(), studio.lens());
    let mesh = &scene.meshes[0].parts[0].mesh;
    let lines = Wireframe::default().lines(mesh).unwrap().concat();
    let roots = studio.all::<WorldAssetRoot>().into_iter().map(|root| *studio.get::<Transform>(root));
    let see_through = roots.max_by(|a, b| a.translation.x.total_cmp(&b.translation.x)).unwrap();
    // The pixels on the edges, as the file's own skinning and morphing place them.
    let traced = |time: f32| -> HashSet<IVec2> {
        let (pose, mut posed) = (scene.pose(&scene.animations[0], time), PosedVertices::default());
        pose.deform_into(&pose.copies().next().unwrap(), mesh, &mut posed);
        let pixel = |vertex: u32| {
            lens(see_through * Vec3::from(posed.positions[vertex as usize].map(|it| it as f32)))
        };
        let along =
            |[from, to]: [Vec2; 2]| (0..=64).map(move |step| from.lerp(to, step as f32 / 64.0).as_ivec2());
        lines.iter().flat_map(|ends| along(ends.map(pixel))).collect()
    };
    let share_near = |these: &HashSet<IVec2>, those: &HashSet<IVec2>| {
        let is_near =
            |pixel: &&IVec2| (0..9).any(|at| those.contains(&(**pixel + IVec2::new(at % 3 - 1, at / 3 - 1))));
        these.iter().filter(is_near).count() as f32 / these.len() as f32
    };

    for (name, step, time) in [("wireframe", 0.22, 0.22), ("wireframe-later", 0.4, 0.62)] {
        studio.advance(step);
        let picture = studio.snapshot(name);
        let is_wire =
            |pixel: &Vec2| matches!(picture.at(*pixel), color if color.x > 0.16 && color.z < 0.5 * color.x);
        let drawn: HashSet<_> = picture.pixels().filter(is_wire).map(|pixel| pixel.as_ivec2()).collect();
        let (edges, other_edges) = (traced(time), traced(time + 0.1));
        let shares =
            [share_near(&drawn, &edges), share_near(&edges, &drawn), share_near(&drawn, &other_edges)];

        assert!(shares[0] > 0.995 && shares[1] > 0.995 && shares[2] < 0.8, "{shares:?}");
    }
}
