use super::{Curve, Edge, TURN};
use crate::Angle;
use crate::math::trig;
use glam::Vec2;

/// Draws a boundary, joining its pieces so that each loop closes exactly. Keep the inside on the left.
pub struct Pen<'a> {
    sink: &'a mut dyn FnMut(Edge),
    /// The first and latest points of the open loop.
    ends: Option<(Vec2, Vec2)>,
}

impl<'a> Pen<'a> {
    #[inline]
    pub(crate) fn new(sink: &'a mut dyn FnMut(Edge)) -> Self {
        Self { sink, ends: None }
    }

    /// Draws a line to `to`, or starts a loop there.
    #[inline]
    pub(crate) fn line_to(&mut self, to: Vec2) {
        let (first, from) = self.ends.unwrap_or((to, to));
        if from != to {
            (self.sink)(Edge::Line { from, to });
        }
        self.ends = Some((first, to));
    }

    /// Draws a line to the curve's start, then the curve.
    #[inline]
    pub(crate) fn curve(&mut self, curve: Curve) {
        self.line_to(curve.from);
        if !curve.is_a_point() {
            (self.sink)(Edge::Curve(curve));
        }
        self.ends = self.ends.map(|(first, _)| (first, curve.to));
    }

    /// Draws a line back to the loop's start.
    #[inline]
    pub(crate) fn close(&mut self) {
        if let Some((first, _)) = self.ends {
            self.line_to(first);
        }
        self.ends = None;
    }

    /// Draws a whole loop of lines.
    #[inline]
    pub(crate) fn polygon(&mut self, corners: impl IntoIterator<Item = Vec2>) {
        corners.into_iter().for_each(|corner| self.line_to(corner));
        self.close();
    }

    /// Draws a loop through the ends of evenly spread spokes, which take each of `lengths` in turn, `repeats`
    /// times. The first lies `start` counter-clockwise from forward.
    pub(crate) fn spokes(&mut self, start: Angle, repeats: u32, lengths: &[f32]) {
        let (count, first) =
            (repeats * lengths.len() as u32, 1.0 + trig::wrap_degrees(start.degrees().into()) / 90.0);
        let step = TURN / f64::from(count);
        self.polygon((0..count).zip(lengths.iter().cycle()).map(|(spoke, &length)| {
            let (sin, cos) = trig::sin_cos_quarters(first + f64::from(spoke) * step);
            Vec2::new(cos, sin) * length
        }));
    }
}
