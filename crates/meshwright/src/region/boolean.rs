//! Regions from polygons, and from other regions. These run on `i_overlay`, allocate, and replace curves by
//! segments.

use super::{Detail, Region, TURN};
use crate::Result;
use crate::limits::{self, MAX_OUTLINE_POINTS};
use crate::math::trig;
use crate::parameters::choice;
use glam::{DVec2, Vec2};
use i_triangle::i_overlay::core::fill_rule::FillRule as Winding;
use i_triangle::i_overlay::core::overlay_rule::OverlayRule;
use i_triangle::i_overlay::float::simplify::SimplifyShape;
use i_triangle::i_overlay::float::single::SingleFloatOverlay;

/// Up to this many overlays in a row cost no more than halving them would.
const STEPS_IN_TURN: usize = 12;

choice! {
    /// How a shape is combined with those before it.
    #[derive(Default)]
    pub enum Combine {
        /// Adds it.
        #[default]
        Union,
        /// Keeps only what it covers.
        Intersection,
        /// Cuts it out.
        Difference,
    }
}

choice! {
    /// Which points count as inside rings that cross or nest.
    pub enum FillRule {
        /// Those inside an odd number of rings, whichever way they wind.
        EvenOdd,
        /// Those that the rings wind around, so a hole must run against the ring around it.
        NonZero,
    }
}

/// Loops that do not cross, with the inside on their left, kept in `f64` from one operation to the next.
#[derive(Clone, Debug, Default)]
pub struct Polygons(pub(crate) Vec<Vec<[f64; 2]>>);

impl Polygons {
    /// Makes loops that may cross and wind either way follow the rules.
    pub(crate) fn filled(&self, rule: FillRule) -> Self {
        let rule = if rule == FillRule::EvenOdd { Winding::EvenOdd } else { Winding::NonZero };
        Self(self.0.simplify_shape(rule).into_iter().flatten().collect())
    }

    /// For rings that already follow the rules, as a region's outline does, or are about to be [filled](Self::filled).
    pub(crate) fn trusted(rings: &[Vec<[f32; 2]>]) -> Self {
        Self(rings.iter().map(|ring| ring.iter().map(|point| point.map(f64::from)).collect()).collect())
    }

    /// Turns by the unit vector `turn`, then moves.
    pub(crate) fn place(&mut self, turn: DVec2, offset: DVec2) {
        self.0.iter_mut().flatten().for_each(|point| *point = (turn.rotate((*point).into()) + offset).into());
    }

    pub(crate) fn combine(&self, combine: Combine, other: &Self) -> Self {
        let rule = match combine {
            Combine::Union => OverlayRule::Union,
            Combine::Intersection => OverlayRule::Intersect,
            Combine::Difference => OverlayRule::Difference,
        };
        Self(self.0.overlay(&other.0, rule, Winding::NonZero).concat())
    }

    /// [`combine`](Self::combine) with each of `steps` in order.
    ///
    /// Each overlay goes through the whole area, so many steps are halved: whatever the later half does comes to
    /// cutting out all that it cuts out, keeping what it always keeps, and adding what it would make from nothing.
    pub(crate) fn combine_in_turn(self, steps: &[(Combine, Self)]) -> Self {
        if steps.len() <= STEPS_IN_TURN {
            return steps.iter().fold(self, |area, (combine, other)| area.combine(*combine, other));
        }
        let (earlier, later) = steps.split_at(steps.len() / 2);
        let all = |kind: Combine| later.iter().filter(move |step| step.0 == kind).map(|step| &step.1);
        let mut area = self.combine_in_turn(earlier);
        if let Some(kept) =
            all(Combine::Intersection).cloned().reduce(|a, b| a.combine(Combine::Intersection, &b))
        {
            area = area.combine(Combine::Intersection, &kept);
        }
        let cut = Self(all(Combine::Difference).flat_map(|cut| cut.0.clone()).collect());
        area.combine(Combine::Difference, &cut)
            .combine(Combine::Union, &Self::default().combine_in_turn(later))
    }

    /// Everything within `distance` of the area or, if that is negative, farther than it from the outside.
    ///
    /// Each loop is moved sideways, with an arc where its corners open and a detour through the corner where
    /// they close. What that winds around positively is the result (Chen and McMains, "Polygon Offsetting by
    /// Computing Winding Numbers", 2005). `i_overlay`'s own offset has a floor on its arcs' error.
    pub(crate) fn grown(&self, distance: f32, detail: Detail) -> Result<Self> {
        let per_quarter = f64::from(detail.segments(distance.abs(), TURN, TURN)?) / TURN;
        let (distance, mut loops, mut points) = (f64::from(distance), Vec::new(), 0);
        for ring in &self.0 {
            let at = |index: usize| DVec2::from(ring[index % ring.len()]);
            let mut moved: Vec<[f64; 2]> = Vec::new();
            for index in 0..ring.len() {
                let corner = at(index + 1);
                let sides = [corner - at(index), at(index + 2) - corner];
                let [before, after] = sides.map(DVec2::normalize_or_zero);
                let (from, to) = (-before.perp() * distance, -after.perp() * distance);
                let (turn, mitre) =
                    (trig::quarters_between(before, after), (from + to) / (1.0 + before.dot(after)));
                let mut push = |offset: DVec2| moved.push((corner + offset).into());
                // A corner that is straight but for rounding has no steps, and stays one point.
                let steps = libm::ceil(turn.abs() * per_quarter - 1e-3);
                if turn * distance > 0.0 && steps > 0.0 {
                    push(from);
                    (1..steps as u32)
                        .for_each(|step| push(trig::direction(turn * f64::from(step) / steps).rotate(from)));
                    push(to);
                } else if sides.iter().all(|side| 2.0 * mitre.dot(*side).abs() <= side.length_squared()) {
                    // The moved sides meet here, and a detour would only add crossings.
                    push(mitre);
                } else {
                    [from, DVec2::ZERO, to].into_iter().for_each(push);
                }
                limits::check("outline points", (points + moved.len()) as u64, MAX_OUTLINE_POINTS)?;
            }
            points += moved.len();
            loops.push(moved);
        }
        Ok(Self(loops.simplify_shape(Winding::Positive).concat()))
    }

    pub(crate) fn region_into(&self, region: &mut Region) {
        let narrowed = |point: &[f64; 2]| -> Vec2 { DVec2::from(*point).as_vec2() };
        region.redraw(|pen| self.0.iter().for_each(|ring| pen.polygon(ring.iter().map(narrowed))));
    }
}
