//! The area that a tape covers, however it overlaps itself.

use super::tape::{Tape, TightCorner};
use crate::math::{max, min};
use crate::mesh::HalfEdges;
use crate::region::{FillRule, Polygons};
use glam::DVec2;
use std::ops::Range;

/// In a bend tighter than the tape is wide, every leg crosses every other. An overlay takes this many such corners
/// at once, and the merged areas have few edges left to cross.
const CORNERS_AT_ONCE: usize = 48;
/// The same along a curve, where nearly every corner is tight, if the spikes between legs can be filled in.
const CORNERS_OF_A_CURVE: usize = 8;
/// Up to this many triangles for each tight corner make a curve.
const CURVE_TRIANGLES: usize = 12;
/// Dashes and paths that are shorter than the tape is wide cross each other in the same way.
const STRIPS_AT_ONCE: usize = 32;
const AREAS_AT_ONCE: usize = 8;

impl Tape {
    pub(crate) fn polygons(&self) -> Polygons {
        let mut half_edges = HalfEdges::default();
        half_edges.connect(&self.faces);
        let loops = self.loops_of_strips(&half_edges, 0..self.strips.len());
        let mut area = match &self.clip {
            Some((combine, other)) => loops.combine(*combine, other),
            None => loops.filled(FillRule::NonZero),
        };
        // Edges that should lie on each other are a rounding apart, which leaves steps and hairs.
        let speck = min(16.0 * f32::EPSILON * self.reach(), 0.01 * self.width);
        area.0.retain_mut(|ring| is_more_than(speck.into(), ring));
        area
    }

    /// The largest coordinate of any point.
    pub(super) fn reach(&self) -> f32 {
        self.points.iter().fold(0.0, |reach, point| max(reach, point.abs().max_element()))
    }

    fn loops_of_strips(&self, half_edges: &HalfEdges, strips: Range<usize>) -> Polygons {
        if strips.len() > STRIPS_AT_ONCE {
            let size = strips.len().div_ceil(AREAS_AT_ONCE).max(STRIPS_AT_ONCE);
            let groups = strips.clone().step_by(size).map(|first| first..strips.end.min(first + size));
            let merged =
                groups.flat_map(|group| self.loops_of_strips(half_edges, group).filled(FillRule::NonZero).0);
            return Polygons(merged.collect());
        }
        let [start, end] = [strips.start, strips.end]
            .map(|strip| self.strips.get(strip).map_or(self.faces.len() as u32, |&first| first));
        let before =
            |triangle: u32| self.tight_corners.partition_point(|corner| corner.first_triangle < triangle);
        self.loops(half_edges, start..end, &self.tight_corners[before(start)..before(end)])
    }

    /// Loops that wind around all that `range` of its triangles covers.
    fn loops(&self, half_edges: &HalfEdges, range: Range<u32>, tight: &[TightCorner]) -> Polygons {
        let is_curve = !self.is_cut_short && range.len() <= CURVE_TRIANGLES * tight.len();
        let at_once = if is_curve { CORNERS_OF_A_CURVE } else { CORNERS_AT_ONCE };
        if tight.len() > at_once {
            let groups = tight.chunks(tight.len().div_ceil(AREAS_AT_ONCE).max(at_once));
            let (mut start, ends) =
                (range.start, groups.clone().skip(1).map(|group| group[0].first_triangle).chain([range.end]));
            let merged = groups.zip(ends).flat_map(|(group, end)| {
                let range = std::mem::replace(&mut start, end)..end;
                self.loops(half_edges, range, group).filled(FillRule::NonZero).0
            });
            return Polygons(merged.collect());
        }
        // With the triangles next to them, groups overlap, so rounding opens no crack between them.
        let beside = (3 * range.start..3 * range.end).filter_map(|edge| Some(half_edges.twin(edge)? / 3));
        let mut beside: Vec<u32> = beside.filter(|triangle| !range.contains(triangle)).collect();
        beside.sort_unstable();
        beside.dedup();
        let is_in = |triangle: u32| range.contains(&triangle) || beside.binary_search(&triangle).is_ok();
        let across = |edge: u32| half_edges.twin(edge).filter(|twin| is_in(twin / 3));
        let edges =
            range.clone().chain(beside.iter().copied()).flat_map(|triangle| 3 * triangle..3 * triangle + 3);
        let mut rim: Vec<(u32, bool)> =
            edges.filter(|&edge| across(edge).is_none()).map(|edge| (edge, false)).collect();
        rim.sort_unstable();

        let mut loops = Vec::new();
        for mut index in 0..rim.len() {
            let mut ring = Vec::new();
            while let (edge, walked @ false) = &mut rim[index] {
                *walked = true;
                ring.push(self.points[self.faces.as_flattened()[*edge as usize] as usize].as_dvec2().into());
                let next = HalfEdges::next_around(*edge, across);
                index = rim.partition_point(|&(edge, _)| edge < next);
            }
            loops.extend((!ring.is_empty()).then_some(ring));
        }
        // Past the centre of a bend, legs fan out as spikes, which would cross those of every other group. A tape
        // that is not cut short covers what lies between them anyway.
        if !self.is_cut_short && tight.len() < self.tight_corners.len() {
            loops.extend(tight.iter().map(|corner| corner.wedge.map(|at| at.as_dvec2().into()).into()));
        }
        Polygons(loops)
    }
}

/// Drops the ring's sides that are shorter than `speck`, and says whether it is wider than that on average.
fn is_more_than(speck: f64, ring: &mut Vec<[f64; 2]>) -> bool {
    let is_near = |a: [f64; 2], b: [f64; 2]| DVec2::from(a).distance_squared(b.into()) <= speck * speck;
    ring.dedup_by(|a, b| is_near(*a, *b));
    let first = ring[0];
    ring.pop_if(|last| is_near(*last, first));
    let corners = ring.iter().map(|&point| DVec2::from(point) - DVec2::from(first));
    let sides = corners.clone().zip(corners.cycle().skip(1));
    let (area, length) =
        sides.fold((0.0, 0.0), |(area, length), (a, b)| (area + a.perp_dot(b), length + a.distance(b)));
    area.abs() > speck * length
}
