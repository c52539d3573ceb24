use super::*;
use image::{ImageFormat, Rgba};
use std::io::Cursor;

fn textured(image: RgbaImage, alpha_mode: AlphaMode) -> Scene {
    let material = Material { texture: Some(Texture::new(0)), alpha_mode, ..unlit([1.0; 4]) };
    Scene { images: vec![png(image.into())], ..scene_of([(square(), material)]) }
}

fn png(image: image::DynamicImage) -> Image {
    let mut bytes = Cursor::new(Vec::new());
    image.write_to(&mut bytes, ImageFormat::Png).unwrap();
    Image { bytes: bytes.into_inner().into(), ..Default::default() }
}

/// Red in the right half, and green in the lower half. Its alpha is zero, which an opaque material ignores.
fn quadrants() -> Scene {
    let image = RgbaImage::from_fn(32, 32, |x, y| Rgba([x / 16 * 255, y / 16 * 255, 77, 0].map(|c| c as u8)));
    textured(image, AlphaMode::Opaque)
}

#[test]
fn a_texture_is_upright_unmirrored_and_keeps_its_colours() {
    let picture = still(&quadrants(), &face_on());
    let found = [(25, 25), (75, 25), (25, 75)].map(|at| picture[at].0);
    assert_eq!(found, [[0, 0, 77, 255], [255, 0, 77, 255], [0, 255, 77, 255]]);
}

#[test]
fn a_surface_glows_only_where_its_emissive_texture_does() {
    let mut scene = quadrants();
    let emissive_texture = Some(Texture::new(0));
    scene.materials[0] = Material {
        color: [0.0, 0.0, 0.0, 1.0],
        metallic: 1.0,
        emissive: [1.0, 1.0, 0.0],
        emissive_texture,
        ..Default::default()
    };
    let picture = still(&scene, &face_on());
    assert_eq!([(25, 25), (75, 25)].map(|at| picture[at].0), [[0, 0, 0, 255], [255, 0, 0, 255]]);
}

#[test]
fn a_texture_follows_its_uv_set_transform_and_wrap() {
    for (wrap, reds) in [(Wrap::Repeat, [0, 255]), (Wrap::Mirror, [255, 0]), (Wrap::Clamp, [0, 0])] {
        let mut scene = quadrants();
        let mut parts = square_parts();
        parts.uvs.insert(0, vec![[0.0; 2]; 4]);
        scene.meshes[0].parts[0].mesh = mesh(parts);
        let uv_transform = [[1.0, 0.0], [0.0, 1.0], [-1.0, 0.0]];
        scene.materials[0].texture = Some(Texture { image: 0, uv_set: 1, wrap: [wrap; 2], uv_transform });
        let picture = still(&scene, &face_on());
        assert_eq!([25, 75].map(|x| picture[(x, 25)][0]), reds, "{wrap:?}");
    }
}

#[test]
fn a_texture_is_drawn_in_perspective() {
    // The middle of a square is where its diagonals cross, however it is seen.
    let options = PreviewOptions { camera_yaw: Some(60.0), resolution: Some([400, 400]), ..face_on() };
    let picture = still(&quadrants(), &options);
    let columns: Vec<_> = (0..400).filter(|&x| picture[(x, 200)][3] == 255).collect();
    let height = |x| (0..400).map(|y| f64::from(picture[(x, y)][3])).sum::<f64>();
    let [left, right] = [columns[0], columns[columns.len() - 1]].map(height);
    let left_half = columns.iter().filter(|&&x| picture[(x, 200)][0] < 188).count();
    assert_within(left_half as f64 / columns.len() as f64, left / (left + right), 0.02);
}

#[test]
fn lines_far_thinner_than_a_pixel_keep_their_share_of_it() {
    for alpha_mode in [AlphaMode::Blend, AlphaMode::Mask(0.5)] {
        let line = |x, _| if x % 8 == 3 { Rgba([255; 4]) } else { Rgba([0; 4]) };
        let picture = still(&textured(RgbaImage::from_fn(2040, 64, line), alpha_mode), &face_on());
        for x in 7..93 {
            assert_within(f64::from(picture[(x, 50)][3]), 255.0 / 8.0, 0.1);
            assert!(picture[(x, 50)][0] >= 250);
        }
    }
}

#[test]
fn a_mask_cuts_where_alpha_crosses_its_cutoff() {
    let ramp = RgbaImage::from_fn(256, 1, |x, _| Rgba([255, 255, 255, x as u8]));
    let mut scene = textured(ramp, AlphaMode::Mask(0.375));
    scene.materials[0].color[3] = 0.5;
    assert_within(covered_area(&still(&scene, &face_on())), 0.25 * 88.0 * 88.0, 0.02);
}

#[test]
fn vertex_colours_multiply_and_emission_adds() {
    let tinted = mesh(MeshParts { colors: vec![vec![[0.5, 1.0, 0.0, 1.0]; 4]], ..square_parts() });
    let scene = scene_of([(tinted, unlit([1.0, 0.5, 1.0, 1.0]))]);
    assert_eq!(still(&scene, &face_on())[(50, 50)].0, [188, 188, 0, 255]);
    let glowing =
        Material { color: [0.0, 0.0, 0.0, 1.0], emissive: [0.0, 0.5, 0.0], metallic: 1.0, ..unlit(RED) };
    let scene = scene_of([(square(), Material { unlit: false, ..glowing })]);
    assert_eq!(still(&scene, &face_on())[(50, 50)].0, [0, 188, 0, 255]);
}

#[test]
fn crossing_panes_blend_in_depth_order_on_each_side() {
    let pane = |lean: f32, [red, green, blue, _]: [f32; 4]| {
        let corners = [[-1.0, -1.0, lean], [1.0, -1.0, -lean], [1.0, 1.0, -lean], [-1.0, 1.0, lean]];
        (mesh(quad_parts(corners)), unlit([red, green, blue, 0.5]))
    };
    let options = PreviewOptions { background: "black".into(), ..face_on() };
    let picture = still(&scene_of([pane(0.3, RED), pane(-0.3, BLUE)]), &options);
    // A half and a quarter of full light are 188 and 137 in sRGB.
    assert_eq!([30, 70].map(|x| picture[(x, 50)].0), [[188, 0, 137, 255], [137, 0, 188, 255]]);
}

#[test]
fn a_decal_just_above_a_wide_ground_shows_everywhere_and_one_below_nowhere() {
    let ground =
        |y: f32| mesh(quad_parts([[-50.0, y, 50.0], [50.0, y, 50.0], [50.0, y, -50.0], [-50.0, y, -50.0]]));
    for pitch in [5.0, 30.0, 90.0] {
        let options = PreviewOptions { camera_pitch: Some(pitch), camera_yaw: Some(20.0), ..face_on() };
        for (lift, expected) in
            [(0.02, [188, 0, 188, 255]), (0.0, [188, 0, 188, 255]), (-0.02, [0, 0, 255, 255])]
        {
            let scene = scene_of([(ground(lift), unlit([1.0, 0.0, 0.0, 0.5])), (ground(0.0), unlit(BLUE))]);
            let picture = still(&scene, &options);
            assert!((35..65).all(|x| (49..51).all(|y| picture[(x, y)].0 == expected)), "{pitch} {lift}");
        }
    }
}

#[test]
fn edges_and_the_checker_show_on_request() {
    let scene = scene_of([(square(), unlit([1.0; 4]))]);
    let edges = still(&scene, &PreviewOptions { show_edges: true, ..face_on() });
    assert!(edges[(30, 69)][0] < 128 && edges[(30, 30)][0] == 255);
    let checker = still(&scene, &PreviewOptions { show_uvs: true, ..face_on() });
    let [top_left, bottom_right] = [(7, 7), (92, 92)].map(|at| checker[at].0);
    assert!(top_left[2] > top_left[0] + 80 && bottom_right[0] > bottom_right[2] + 80);
}

#[test]
fn a_texture_that_cannot_be_drawn_is_named() {
    let mut scene = quadrants();
    scene.materials[0].texture = Some(Texture { uv_set: 1, ..Texture::new(0) });
    assert_eq!(warnings(&scene, &face_on()), [Warning::MissingUvs(1)]);
    scene.images[0].bytes.truncate(60);
    assert!(matches!(warnings(&scene, &face_on())[..], [Warning::UnreadableImage { image: 0, .. }]));
}

#[test]
fn each_sample_takes_the_texture_from_its_own_quarter_of_the_pixel() {
    use crate::preview::raster::{OFFSETS, QUARTERS};
    for (middle, members) in QUARTERS {
        let inside = (0..OFFSETS.len()).filter(|&sample| OFFSETS[sample].abs_diff_eq(middle, 0.25));
        assert!(inside.eq(members));
    }
}
