//! Bézier curves as straight segments.

use crate::Result;
use crate::limits;
use glam::{DAffine2, DVec2};
use meshwright::limits::MAX_OUTLINE_POINTS;
use meshwright::region::Detail;
use std::f64::consts::TAU;
use usvg::tiny_skia_path::{Path, PathSegment, Point};

/// The default gap between a curve and its segments, as a part of its radius.
const RELATIVE_TOLERANCE: f64 = 1e-3;

pub(super) struct Polyline {
    pub points: Vec<[f32; 2]>,
    pub closed: bool,
}

/// Each subpath, once moved by `transform`.
pub(super) fn flatten(path: &Path, transform: DAffine2, detail: Detail) -> Result<Vec<Polyline>> {
    let moved = |point: Point| transform.transform_point2(DVec2::new(point.x.into(), point.y.into()));
    let (low, high) = (path.points().iter().map(|&point| moved(point)))
        .fold((DVec2::INFINITY, DVec2::NEG_INFINITY), |(low, high), point| (low.min(point), high.max(point)));
    let (mut lines, mut from, mut total) = (Vec::<Polyline>::new(), DVec2::ZERO, 0);
    for segment in path.segments() {
        if matches!(segment, PathSegment::MoveTo(_)) {
            lines.push(Polyline { points: Vec::new(), closed: false });
        }
        let Some(line) = lines.last_mut() else { continue };
        let (handles, to) = match segment {
            PathSegment::MoveTo(to) | PathSegment::LineTo(to) => (None, moved(to)),
            PathSegment::QuadTo(handle, to) => {
                (Some([from, moved(to)].map(|end| end.lerp(moved(handle), 2.0 / 3.0))), moved(to))
            }
            PathSegment::CubicTo(first, second, to) => (Some([moved(first), moved(second)]), moved(to)),
            PathSegment::Close => {
                line.closed = true;
                continue;
            }
        };
        if let Some([first, second]) = handles {
            let curve = [from, first, second, to];
            let count = segments(curve, 0.5 * (high - low).max_element(), detail);
            total += u64::from(count);
            limits::check("outline points", total, MAX_OUTLINE_POINTS as u64)?;
            line.points.extend(
                (1..count).map(|index| at(curve, f64::from(index) / f64::from(count)).as_vec2().to_array()),
            );
        }
        line.points.push(to.as_vec2().into());
        from = to;
    }
    Ok(lines)
}

fn at([a, b, c, d]: [DVec2; 4], t: f64) -> DVec2 {
    let s = 1.0 - t;
    (a * s + b * (3.0 * t)) * (s * s) + (c * (3.0 * s) + d * t) * (t * t)
}

/// How many equal steps of its parameter a curve needs. A nearly straight one has a huge radius, so the default
/// tolerance takes none to be above `widest_radius`.
fn segments(curve @ [a, b, c, d]: [DVec2; 4], widest_radius: f64, detail: Detail) -> u32 {
    let legs = [b - a, c - b, d - c];
    let length = 0.5 * (a.distance(d) + legs.iter().map(|leg| leg.length()).sum::<f64>());
    // A handle that is on its end, but for rounding, has no direction.
    let directed = || legs.into_iter().filter(|leg| leg.length() > 1e-3 * length);
    let turn =
        || directed().zip(directed().skip(1)).map(|(a, b)| a.perp_dot(b).atan2(a.dot(b)).abs()).sum::<f64>();
    let tolerance = match detail {
        Detail::Segments(per_turn) => return (f64::from(per_turn) * turn() / TAU - 1e-2).ceil() as u32,
        Detail::Tolerance(tolerance) => tolerance.into(),
        Detail::Relative => RELATIVE_TOLERANCE * (length / turn()).min(widest_radius),
    };
    let off_chord = |point: DVec2| {
        point.distance(a.lerp(d, ((point - a).dot(d - a) / a.distance_squared(d)).clamp(0.0, 1.0)))
    };
    if off_chord(b) <= tolerance && off_chord(c) <= tolerance {
        return 1;
    }
    // A chord is within an eighth of the curve's largest second derivative, times the square of the step.
    let bend =
        curve.windows(3).map(|three| (three[0] - 2.0 * three[1] + three[2]).length()).fold(0.0, f64::max);
    (0.75 * bend / tolerance).sqrt().ceil() as u32
}
