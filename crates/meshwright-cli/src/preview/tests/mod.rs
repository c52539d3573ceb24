//! Scenes whose right pictures are known without a renderer.

mod framing;
mod loops;
mod materials;

use super::options::View;
use super::{PictureFormat, PreviewOptions, Warning, render};
use image::RgbaImage;
use meshwright::{FlatShape, Mesh, MeshParts, ShapeOptions};
use meshwright_io::scene::*;

const RED: [f32; 4] = [1.0, 0.0, 0.0, 1.0];
const BLUE: [f32; 4] = [0.0, 0.0, 1.0, 1.0];

/// From the front, where a 2 × 2 square in XY fills pixels 6 to 94.
fn face_on() -> PreviewOptions {
    let background = "transparent".into();
    PreviewOptions { resolution: Some([100, 100]), camera: View::Front, background, ..Default::default() }
}

fn unlit(color: [f32; 4]) -> Material {
    let alpha_mode = if color[3] < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque };
    Material { color, alpha_mode, unlit: true, ..Default::default() }
}

/// Corners run counter-clockwise from the texture's lower left.
fn quad_parts(corners: [[f32; 3]; 4]) -> MeshParts {
    MeshParts {
        positions: corners.into(),
        uvs: vec![vec![[0.0, 1.0], [1.0, 1.0], [1.0, 0.0], [0.0, 0.0]]],
        triangles: vec![[0, 1, 2], [0, 2, 3]],
        ..Default::default()
    }
}

fn square_parts() -> MeshParts {
    quad_parts([[-1.0, -1.0, 0.0], [1.0, -1.0, 0.0], [1.0, 1.0, 0.0], [-1.0, 1.0, 0.0]])
}

fn mesh(parts: MeshParts) -> Mesh {
    Mesh::from_parts(parts).unwrap()
}

fn square() -> Mesh {
    mesh(square_parts())
}

/// One node that shows them all.
fn scene_of(pieces: impl IntoIterator<Item = (Mesh, Material)>) -> Scene {
    let (meshes, materials): (Vec<_>, Vec<_>) = pieces.into_iter().unzip();
    let parts = meshes.into_iter().zip(0..).map(|(mesh, index)| Part { mesh, materials: vec![Some(index)] });
    Scene {
        roots: vec![0],
        nodes: vec![Node { mesh: Some(0), ..Default::default() }],
        meshes: vec![SceneMesh { parts: parts.collect(), ..Default::default() }],
        materials,
        ..Default::default()
    }
}

fn still(scene: &Scene, options: &PreviewOptions) -> RgbaImage {
    let preview = render(scene, options, PictureFormat::Png).unwrap();
    assert_eq!(preview.warnings, []);
    image::load_from_memory(&preview.bytes).unwrap().into_rgba8()
}

fn warnings(scene: &Scene, options: &PreviewOptions) -> Vec<Warning> {
    render(scene, options, PictureFormat::Png).unwrap().warnings
}

fn refusal(scene: &Scene, options: &PreviewOptions) -> String {
    render(scene, options, PictureFormat::Gif).unwrap_err().to_string()
}

/// In pixels.
fn covered_area(picture: &RgbaImage) -> f64 {
    picture.pixels().map(|pixel| f64::from(pixel[3]) / 255.0).sum()
}

#[track_caller]
fn assert_within(found: f64, expected: f64, part: f64) {
    assert!((found - expected).abs() <= part * expected, "{found} is not {expected}");
}
