use super::*;
use image::AnimationDecoder;
use image::codecs::gif::GifDecoder;
use meshwright::mesh::Influences;
use std::io::Cursor;
use std::time::Duration;

/// A skinned square whose top rises from y = 1 to y = 3 in one second.
fn stretching() -> Scene {
    let bound = |joint| Influences { joints: [joint, 0, 0, 0], weights: [1.0, 0.0, 0.0, 0.0] };
    let parts = MeshParts { skin: vec![[0, 0, 1, 1].map(bound).into()], ..square_parts() };
    let mut scene = scene_of([(mesh(parts), unlit(RED))]);
    scene.nodes[0].skin = Some(0);
    scene.nodes.extend([Node::default(), Node::default()]);
    scene.skins.push(Skin { joints: vec![1, 2], inverse_binds: vec![Placement::default().to_columns(); 2] });
    let rise = Channel {
        node: 2,
        property: Property::Translation,
        interpolation: Interpolation::Linear,
        times: vec![0.0, 1.0],
        values: vec![0.0, 0.0, 0.0, 0.0, 2.0, 0.0],
    };
    scene.animations.push(Animation { name: "Rise".into(), channels: vec![rise] });
    scene
}

fn played(scene: &Scene, options: &PreviewOptions) -> Vec<image::Frame> {
    let bytes = render(scene, options, PictureFormat::Gif).unwrap().bytes;
    assert_eq!(gif::Decoder::new(&bytes[..]).unwrap().repeat(), gif::Repeat::Infinite);
    GifDecoder::new(Cursor::new(bytes)).unwrap().into_frames().collect_frames().unwrap()
}

fn length(frames: &[image::Frame]) -> Duration {
    frames.iter().map(|frame| Duration::from(frame.delay())).sum()
}

#[test]
fn a_still_shows_the_skinned_pose_at_its_time() {
    let picture = still(&stretching(), &PreviewOptions { at_time: Some(0.5), ..face_on() });
    assert_within(covered_area(&picture), 88.0 * 88.0 * 2.0 / 3.0, 0.002);
}

#[test]
fn a_loop_has_one_framing_and_lasts_as_long_as_its_animation() {
    let frames = played(&stretching(), &PreviewOptions { gif_frames: Some(3), ..face_on() });
    assert_eq!((frames.len(), length(&frames)), (3, Duration::from_secs(1)));
    let pixels_per_metre = 88.0 / (2.0 + 4.0 / 3.0);
    for (frame, height) in frames.iter().zip([2.0, 2.0 + 2.0 / 3.0, 2.0 + 4.0 / 3.0]) {
        assert_within(covered_area(frame.buffer()), 2.0 * height * pixels_per_metre * pixels_per_metre, 0.04);
    }
    let frames = played(&stretching(), &face_on());
    assert_eq!((frames.len(), length(&frames)), (25, Duration::from_secs(1)));
}

#[test]
fn a_turntable_keeps_a_one_sided_shape_in_sight_and_leaves_no_trail() {
    for background in ["transparent", "#102030"] {
        let options = PreviewOptions { gif_frames: Some(8), background: background.into(), ..face_on() };
        let frames = played(&scene_of([(square(), unlit(RED))]), &options);
        assert_eq!(length(&frames), Duration::from_secs(4));
        assert!(frames.iter().all(|frame| frame.buffer()[(50, 50)].0 == [255, 0, 0, 255]));
        assert!(frames[2].buffer() != frames[0].buffer() && frames[4].buffer() == frames[0].buffer());
    }
}

#[test]
fn a_gifs_colours_are_close_to_the_pngs() {
    let colors = vec![vec![RED, BLUE, [0.0, 1.0, 0.0, 1.0], [1.0; 4]]];
    let scene = scene_of([(mesh(MeshParts { colors, ..square_parts() }), Material::default())]);
    let options = PreviewOptions { gif_frames: Some(1), background: "#102030".into(), ..face_on() };
    let (gif, png) = (played(&scene, &options).remove(0).into_buffer(), still(&scene, &options));
    assert_eq!(gif[(0, 0)].0, [0x10, 0x20, 0x30, 255]);
    let error: f64 = gif.iter().zip(png.iter()).map(|(a, b)| f64::from(a.abs_diff(*b))).sum();
    assert!(error / (3.0 * 88.0 * 88.0) < 4.0, "{error}");
}

#[test]
fn an_animation_is_chosen_by_name_or_index() {
    let named = |name: &str| PreviewOptions { animation: Some(name.into()), at_time: Some(1.0), ..face_on() };
    let mut scene = stretching();
    scene.animations.insert(0, Animation::default());
    for name in ["Rise", "rise", "1"] {
        assert_eq!(covered_area(&still(&scene, &named(name))), 88.0 * 44.0);
    }
    assert_eq!(
        refusal(&scene, &named("2")),
        r#"`animation` "2" is not in the model, which has 0 "", 1 "Rise""#
    );
}

#[test]
fn the_bytes_do_not_depend_on_the_thread_count() {
    let options = PreviewOptions { show_uvs: true, camera: View::ThreeQuarter, ..face_on() };
    for format in [PictureFormat::Png, PictureFormat::Gif] {
        let [one, five] = [1, 5].map(|threads| {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
            pool.install(|| render(&stretching(), &options, format).unwrap().bytes)
        });
        assert!(one == five);
    }
}
