//! A shape's triangles as a small SVG. Being text, it is quick to write and to compare.

use anyhow::{Context, Result};
use meshwright::{AnyShape, Bounds, ShapeOptions};

/// Right, up and toward the viewer.
type View = [[f32; 3]; 3];

const FRONT: View = [[1.0, 0.0, 0.0], [0.0, 1.0, 0.0], [0.0, 0.0, 1.0]];
/// From 35° to the right and 25° above.
const THREE_QUARTER: View = [[0.819, 0.0, -0.574], [-0.242, 0.906, -0.346], [0.520, 0.423, 0.742]];
/// Toward the light, in the view's axes.
const LIGHT: [f32; 3] = [-0.36, 0.48, 0.8];
const COLOR: [f32; 3] = [110.0, 175.0, 255.0];
/// Corners are whole numbers across this width, which the picture shows at `PIXELS`.
const UNITS: f32 = 900.0;
const PIXELS: u32 = 120;

fn dot(a: [f32; 3], b: [f32; 3]) -> f32 {
    a[0] * b[0] + a[1] * b[1] + a[2] * b[2]
}

pub fn draw(shape: &AnyShape, is_flat: bool) -> Result<String> {
    let (view, segments) = if is_flat { (FRONT, 32) } else { (THREE_QUARTER, 16) };
    let mesh = shape.mesh(&ShapeOptions { segments: Some(segments), ..Default::default() })?;
    let seen = |point: [f32; 3]| view.map(|axis| dot(axis, point));
    let points: Vec<[f32; 3]> = mesh.positions().iter().copied().map(seen).collect();
    let bounds = Bounds::around(&points).context("its defaults give an empty mesh")?;
    let ([width, height, _], [x, y, _]) = (bounds.size(), bounds.center());
    let scale = 0.9 * UNITS / width.max(height);
    let on_page =
        |point: [f32; 3]| [point[0] - x, y - point[1]].map(|offset| (0.5 * UNITS + offset * scale).round());

    let mut faces = Vec::new();
    for triangle in mesh.triangles() {
        let corners @ [a, b, c] = triangle.map(|vertex| points[vertex as usize]);
        if (b[0] - a[0]) * (c[1] - a[1]) > (b[1] - a[1]) * (c[0] - a[0]) {
            let lit: f32 =
                triangle.iter().map(|&vertex| dot(seen(mesh.normals()[vertex as usize]), LIGHT)).sum();
            faces.push((a[2] + b[2] + c[2], corners.map(on_page), 0.6 + 0.4 * lit / 3.0));
        }
    }
    faces.sort_by(|a, b| a.0.total_cmp(&b.0));

    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{PIXELS}\" height=\"{PIXELS}\" viewBox=\"0 0 {UNITS} {UNITS}\">\n\
         <g stroke=\"#24497a\" stroke-width=\"3\" stroke-linejoin=\"round\">\n"
    );
    for (_, corners, light) in faces {
        let [red, green, blue] = COLOR.map(|channel| (channel * light) as u8);
        let corners = Vec::from_iter(corners.as_flattened().iter().map(f32::to_string)).join(" ");
        svg += &format!("<path d=\"M{corners}z\" fill=\"#{red:02x}{green:02x}{blue:02x}\"/>");
    }
    svg += "\n</g>\n";
    if is_flat {
        let [x, y] = on_page([0.0; 3]);
        svg += &format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"18\" fill=\"#f2542d\"/>\n");
    }
    Ok(svg + "</svg>\n")
}
