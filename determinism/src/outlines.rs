//! Stars, arrows and their like, and strokes.

use crate::digest::Digest;
use meshwright::region::FillRule;
use meshwright::shape::{Cap, Join};
use meshwright::*;

pub fn all(digest: &mut Digest) -> Result<()> {
    let knot = Vec::from_iter((0..90).map(|step| {
        let [(sin, _), (_, cos)] = [12.1, 7.9].map(|rate| degrees(step as f32 * rate).sin_cos());
        [5.3 * sin, 4.1 * cos]
    }));
    let simple: [Shape; 5] = [
        RegularPolygon { start_angle: degrees(11.3), ..RegularPolygon::new(3.7, 7) }.into(),
        Star::new(5.9, 2.3, 9).into(),
        RoundedRectangle::new(7.3, 4.1, 1.3).into(),
        Arrow::new(8.9, 1.1).into(),
        Polygon { fill_rule: FillRule::NonZero, ..Polygon::new([knot.clone()]) }.into(),
    ];
    let mut lines: Vec<Shape> = vec![Ring::new(6.9, 2.3).into(), Arc::new(8.3, 3.1, degrees(263.0)).into()];
    for (shape, align) in
        simple.iter().zip([Align::Center, Align::Inside, Align::Outside].into_iter().cycle())
    {
        digest.mesh(&shape.mesh(&ShapeOptions { extrude: 0.7, ..Default::default() })?);
        let solid = Outline { align, ..Outline::new(shape.clone(), 0.31) };
        lines.extend(
            [Outline { dashes: vec![0.9, 0.4], fit_dashes: true, ..solid.clone() }, solid].map(Shape::from),
        );
    }
    for (join, cap, width) in
        [(Join::Miter, Cap::Butt, 0.3), (Join::Round, Cap::Round, 9.7), (Join::Bevel, Cap::Square, 1.3)]
    {
        let solid = Stroke { join, cap, ..Stroke::new(knot.clone(), width) };
        let dashed = Stroke { dashes: vec![2.3, 1.7, 0.0], dash_offset: -0.7, closed: true, ..solid.clone() };
        lines.extend([Stroke { points: knot[..12].into(), ..solid.clone() }, solid, dashed].map(Shape::from));
    }
    for line in lines {
        for uv in [UvMode::Planar, UvMode::Length] {
            digest.mesh(&line.mesh(&ShapeOptions { uv, tangents: true, ..Default::default() })?);
        }
        digest.number(line.region()?.area().to_bits());
    }
    Ok(())
}
