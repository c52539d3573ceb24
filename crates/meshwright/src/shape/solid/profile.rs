//! A flat curve with its normals: a lathe's outline, or a loft's section.

use crate::Angle;
use crate::math::{max, trig};
use glam::{DVec2, Vec2};
use std::f64::consts::FRAC_PI_2;

#[derive(Clone, Copy)]
pub(crate) struct Station {
    pub point: Vec2,
    pub normal: Vec2,
    /// Metres along the curve.
    pub distance: f64,
}

/// The inside is on its left. A crease is two stations at one point, and a loop ends on its first point.
#[derive(Default)]
pub(crate) struct Profile {
    pub(super) stations: Vec<Station>,
}

/// The least cosine of a turn that is shaded as smooth. Sides that fold right back have no normal in common.
pub(super) fn smooth_cosine(crease_angle: Angle) -> f64 {
    // The margin puts a turn of just the crease angle on one side of it, however its corners were rounded.
    max(f64::from(crease_angle.sin_cos().1) + 1e-5, -0.99)
}

impl Profile {
    pub(super) fn clear(&mut self) -> &mut Self {
        self.stations.clear();
        self
    }

    /// Adds a straight piece in `rows` equal steps. It must start where the last piece ended.
    pub(crate) fn line(&mut self, from: Vec2, to: Vec2, rows: u32) -> &mut Self {
        if from != to {
            let (start, along) = (from.as_dvec2(), to.as_dvec2() - from.as_dvec2());
            let normal = outward(from, to).as_vec2();
            self.piece(rows, along.length(), |step| {
                let point = start + along * (f64::from(step) / f64::from(rows));
                (if step == rows { to } else { point.as_vec2() }, normal)
            });
        }
        self
    }

    /// Adds a counter-clockwise arc, whose `start` and `sweep` are in quarter turns.
    pub(crate) fn arc(
        &mut self,
        center: Vec2,
        radius: f32,
        [start, sweep]: [f64; 2],
        rows: u32,
    ) -> &mut Self {
        let angle = sweep / f64::from(rows);
        self.piece(rows, f64::from(radius) * sweep * FRAC_PI_2, |step| {
            let (sin, cos) = trig::sin_cos_quarters(start + f64::from(step) * angle);
            (center + Vec2::new(cos, sin) * radius, Vec2::new(cos, sin))
        });
        self
    }

    #[inline(always)]
    fn piece(&mut self, rows: u32, length: f64, at: impl Fn(u32) -> (Vec2, Vec2)) {
        let (point, normal) = at(0);
        let last = self.stations.last().copied();
        // Starting from the last station, and not from `point`, leaves no sliver where the two round differently.
        let first = Station { normal, ..last.unwrap_or(Station { point, normal, distance: 0.0 }) };
        if last.is_none_or(|last| last.normal != normal) {
            self.stations.push(first);
        }
        let stride = length / f64::from(rows);
        self.stations.extend((1..rows + 1).map(|step| {
            let (point, normal) = at(step);
            Station { point, normal, distance: first.distance + f64::from(step) * stride }
        }));
    }

    /// Adds the lines through two or more `corners`, of which no neighbours are equal.
    pub(super) fn polyline(&mut self, corners: &[Vec2], is_loop: bool, crease_angle: Angle) {
        let (count, smooth) = (corners.len(), smooth_cosine(crease_angle));
        let sides = if is_loop { count } else { count - 1 };
        let normal_of = |side: usize| outward(corners[side % count], corners[(side + 1) % count]);
        let mut before = normal_of(if is_loop { count - 1 } else { 0 });
        let mut distance = 0.0;
        for index in 0..=sides {
            let point = corners[index % count];
            let after = if index < sides || is_loop { normal_of(index) } else { before };
            let mut push =
                |normal: DVec2| self.stations.push(Station { point, normal: normal.as_vec2(), distance });
            if before.dot(after) >= smooth {
                push((before + after).normalize());
            } else {
                if index > 0 {
                    push(before);
                }
                if index < sides {
                    push(after);
                }
            }
            distance += point.as_dvec2().distance(corners[(index + 1) % count].as_dvec2());
            before = after;
        }
    }

    pub(super) fn ends(&self) -> [Station; 2] {
        [self.stations[0], self.stations[self.stations.len() - 1]]
    }

    pub(super) fn is_loop(&self) -> bool {
        let [first, last] = self.ends();
        first.point == last.point
    }

    /// The index and both stations of each side that has a length.
    pub(super) fn sides(&self) -> impl Iterator<Item = (u32, &[Station; 2])> {
        (0..).zip(self.stations.array_windows()).filter(|(_, [from, to])| from.point != to.point)
    }

    /// Each point once, even the first of a loop.
    pub(super) fn corners(&self) -> impl Iterator<Item = Vec2> {
        let open_end = (!self.is_loop()).then(|| self.ends()[1].point);
        self.sides().map(|(_, [from, _])| from.point).chain(open_end)
    }
}

fn outward(from: Vec2, to: Vec2) -> DVec2 {
    (from.as_dvec2() - to.as_dvec2()).perp().normalize()
}
