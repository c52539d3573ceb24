//! Lays triangles along a path: a quad between each two ribs, a fan at each corner, and caps.

use super::path::{Leg, Path};
use super::run::Headings;
use super::tape::{Tape, TightCorner, Vertex};
use super::{Cap, Join, Style};
use crate::Result;
use crate::limits::{self, MAX_OUTLINE_POINTS};
use crate::math::{max, min, trig};
use glam::{DVec2, Vec2};

/// Up to this many quarter turns, just over 15°, one slanted rib bends a texture too little to see.
const GENTLE: f64 = 0.17;

/// The share of a step that an arc may pass a whole number by, for rounding.
const SPARE_STEP: f64 = 1e-3;

/// The vertices of a line across the tape.
#[derive(Clone, Copy, PartialEq)]
struct Rib {
    left: u32,
    right: u32,
    /// Where it crosses the path, if a corner's fan meets it there.
    middle: Option<u32>,
    /// Whether the tape ends here.
    is_rim: bool,
}

pub(super) struct Layer<'a> {
    tape: &'a mut Tape,
    style: Style<'a>,
    /// How far the tape reaches to the left of the path, and to the right.
    reach: [f64; 2],
    /// Segments in a quarter turn of a round join or cap.
    per_quarter: f64,
    /// The sines of the largest turns that take just a slanted rib: with a miter, and with another join, whose
    /// tolerance the tip must be within.
    gentle_sines: [f64; 2],
    /// The outer edge of the corner in hand.
    rim: &'a mut Vec<Vec2>,
}

impl<'a> Layer<'a> {
    pub fn new(
        tape: &'a mut Tape,
        style: Style<'a>,
        reach: [f64; 2],
        per_quarter: f64,
        rim: &'a mut Vec<Vec2>,
    ) -> Self {
        let blunt = (1.0 + SPARE_STEP) / per_quarter / if style.join == Join::Round { 1.0 } else { 1.5 };
        let gentle_sines = [GENTLE, min(GENTLE, blunt)].map(|turn| trig::sin_cos_quarters(turn).0.into());
        Self { tape, style, reach, per_quarter, gentle_sines, rim }
    }

    pub fn lay(&mut self, Path { legs, closed }: &Path) -> Result<()> {
        let ([first, .., last] | [first @ last]) = &legs[..] else { return Ok(()) };
        let is_dot = legs.len() == 1 && first.length == 0.0;
        if is_dot && self.style.cap == Cap::Butt {
            return Ok(());
        }
        // A leg with a corner at each end gives half of itself to each.
        let is_end = |index: usize| !closed && (index == 0 || index + 1 == legs.len());
        let with_room =
            |index: usize| (&legs[index], legs[index].length * if is_end(index) { 1.0 } else { 0.5 });
        self.tape.strips.push(self.tape.faces.len() as u32);
        self.tape.start_run();
        let seam = closed.then(|| self.corner(with_room(legs.len() - 1), with_room(0)));
        let mut rib = seam.map_or_else(|| self.end(first, first.start, -1.0, None), |[_, after]| after);
        self.tape.start_run();
        let mut run = Some(Headings::of(first.along));
        for index in 1..legs.len() {
            // A corner is laid before the leg that leads to it, so that leg goes to the new run.
            run = run.and_then(|run| run.with(legs[index].along)).or_else(|| {
                self.tape.start_run();
                Headings::of(legs[index - 1].along).with(legs[index].along)
            });
            let [before, after] = self.corner(with_room(index - 1), with_room(index));
            self.quad(std::mem::replace(&mut rib, after), before);
            self.check_size()?;
        }
        let has_round_cap = !closed && self.style.cap == Cap::Round;
        if run.is_none() || has_round_cap {
            self.tape.start_run();
        }
        let closing = match seam {
            Some([before, _]) if self.tape.has_uvs => self.a_lap_on(before, last.end()),
            Some([before, _]) => before,
            None => self.end(last, last.end(), 1.0, (is_dot && has_round_cap).then_some(rib)),
        };
        if closing != rib {
            if has_round_cap {
                self.tape.start_run();
            }
            self.quad(rib, closing);
        }
        self.check_size()
    }

    fn check_size(&self) -> Result<()> {
        limits::check("outline points", self.tape.points.len() as u64, MAX_OUTLINE_POINTS).map(drop)
    }

    #[inline(always)]
    fn vertex(&mut self, at: DVec2, u: f64, v: f64, along: DVec2) -> u32 {
        let point = self.tape.add_point(at.as_vec2());
        self.vertex_on(point, u, v, along)
    }

    #[inline(always)]
    fn vertex_on(&mut self, point: u32, u: f64, v: f64, along: DVec2) -> u32 {
        self.tape.add_vertex(Vertex { point, uv: Vec2::new(u as f32, v as f32), along: along.as_vec2() })
    }

    /// The rib through `at`, where `leftward` is the step that moves a metre to the left of the path.
    #[inline(always)]
    fn rib(&mut self, at: DVec2, leftward: DVec2, u: f64, along: DVec2) -> Rib {
        let left = self.vertex(at + leftward * self.reach[0], u, 0.0, along);
        Rib {
            left,
            right: self.vertex(at - leftward * self.reach[1], u, 1.0, along),
            middle: None,
            is_rim: false,
        }
    }

    /// The same rib, with U `lap` farther on.
    fn a_lap_on(&mut self, Rib { left, right, middle, is_rim }: Rib, lap: f64) -> Rib {
        let mut copy = |vertex: u32| {
            let Vertex { point, uv, along } = self.tape.vertices[vertex as usize];
            self.vertex_on(point, f64::from(uv.x) + lap, uv.y.into(), along.into())
        };
        Rib { left: copy(left), right: copy(right), middle: middle.map(copy), is_rim }
    }

    fn quad(&mut self, from: Rib, to: Rib) {
        self.tape.start_piece();
        for (apex, first, rib, last) in
            [(from.right, to.right, to, to.left), (to.left, from.left, from, from.right)]
        {
            self.tape.add_triangle([apex, first, rib.middle.unwrap_or(last)], [true, rib.is_rim, false]);
            if let Some(middle) = rib.middle {
                self.tape.add_triangle([apex, middle, last], [false; 3]);
            }
        }
    }

    /// Caps the path at the distance `u`, where `outward` is 1 at its end and −1 at its start. The two halves of
    /// a dot have one rib.
    fn end(&mut self, leg: &Leg, u: f64, outward: f64, shared: Option<Rib>) -> Rib {
        let (radius, leftward) = (0.5 * f64::from(self.style.width), leg.along.perp());
        let u = if self.style.cap == Cap::Square { u + outward * radius } else { u };
        let rib = shared.unwrap_or_else(|| self.rib(leg.at(u), leftward, u, leg.along));
        if self.style.cap == Cap::Round {
            let center = leg.at(u) + leftward * (self.reach[0] - radius);
            let (apex, last) = if outward > 0.0 { (rib.right, rib.left) } else { (rib.left, rib.right) };
            let (steps, mut previous) = (self.steps(2.0), None);
            self.tape.start_piece();
            for step in 1..=steps {
                let unit = trig::direction(2.0 * f64::from(step) / f64::from(steps)) * outward;
                let at = center + unit.rotate(-leftward) * radius;
                let (u, v) = (u + unit.y * radius, 0.5 + 0.5 * unit.x);
                let next = if step == steps { last } else { self.vertex(at, u, v, leg.along) };
                if let Some(previous) = previous.replace(next) {
                    self.tape.add_triangle([apex, previous, next], [step == 2, true, false]);
                }
            }
        }
        // Round caps are centred on the tape, which is not always on the path.
        self.tape.is_cut_short |= self.style.cap != Cap::Round || self.reach[0] != self.reach[1];
        Rib { is_rim: self.style.cap != Cap::Round, ..rib }
    }

    fn steps(&self, quarters: f64) -> u32 {
        libm::ceil(quarters * self.per_quarter - SPARE_STEP) as u32
    }

    /// Fills the corner between two legs, each with the length of it that the corner may take. Returns the ribs
    /// before and after.
    fn corner(&mut self, (a, room_a): (&Leg, f64), (b, room_b): (&Leg, f64)) -> [Rib; 2] {
        let (at, u, room) = (b.from, b.start, min(room_a, room_b));
        let (sin, cos) = (a.along.perp_dot(b.along).abs(), a.along.dot(b.along));
        let leftward_miter = (a.along + b.along).perp() / (1.0 + cos);
        // The moved sides meet this far back along each leg, for each metre that they are moved.
        let slant = if cos > 0.0 { sin / (1.0 + cos) } else { (1.0 - cos) / sin };
        let fits =
            |reach: f64| reach == 0.0 || reach * slant < room && reach * sin <= min(a.length, b.length);
        let limit = f64::from(self.style.miter_limit);
        let join = match self.style.join {
            Join::Miter if limit * limit * (1.0 + cos) < 2.0 => Join::Bevel,
            join => join,
        };
        if cos > 0.0
            && sin <= self.gentle_sines[usize::from(join != Join::Miter)]
            && fits(max(self.reach[0], self.reach[1]))
        {
            return [self.rib(at, leftward_miter, u, (a.along + b.along).normalize()); 2];
        }

        // Only arcs and UVs need more of the angle than its sign.
        let turn = match join == Join::Round || self.tape.has_uvs || sin == 0.0 {
            true => trig::quarters_between(a.along, b.along),
            false => a.along.perp_dot(b.along),
        };
        self.tape.is_cut_short |= join == Join::Bevel && (cos <= 0.0 || sin > self.gentle_sines[1]);
        let inner_side = usize::from(turn < 0.0);
        let (inner, outer, sign) =
            (self.reach[inner_side], self.reach[1 - inner_side], [1.0, -1.0][inner_side]);
        // Where the inner sides meet in time, the legs stop there. Otherwise they run on, and overlap.
        let meets = fits(inner);
        let back = if meets && inner > 0.0 { inner * slant } else { 0.0 };
        let [out_a, out_b] = [a, b].map(|leg| leg.along.perp() * -sign);
        if !meets {
            let [first, last] = if turn < 0.0 { [out_b, out_a] } else { [out_a, out_b] };
            let wedge = [at, at - first * inner, at - last * inner].map(|point| point.as_vec2());
            self.tape.tight_corners.push(TightCorner { first_triangle: self.tape.faces.len() as u32, wedge });
        }
        let mut rim = std::mem::take(self.rim);
        let mut add = |offset: DVec2| rim.push((at + offset).as_vec2());
        add(out_a * outer - a.along * back);
        if join == Join::Miter {
            add(leftward_miter * (-sign * outer));
        } else {
            let steps = if join == Join::Round { self.steps(turn.abs()).max(1) } else { 1 };
            let part = turn / f64::from(steps);
            add(out_a * outer);
            (1..steps).for_each(|step| add(trig::direction(part * f64::from(step)).rotate(out_a) * outer));
            add(out_b * outer);
        }
        add(out_b * outer + b.along * back);
        rim.dedup();

        let (hub, hub_v) = match meets {
            true => (at - out_a * inner - a.along * back, inner_side as f64),
            false => (at, self.reach[0] / f64::from(self.style.width)),
        };
        // With nothing outside the path, legs that overlap share just the corner.
        let hub = (meets || outer > 0.0).then(|| self.tape.add_point(hub.as_vec2()));
        let ends = self.fan(&Fan { rim: &rim, hub, hub_v, us: [u - back, u + back], along: a.along, turn });
        rim.clear();
        *self.rim = rim;
        [(ends[0], a, out_a, u - back), (ends[1], b, out_b, u + back)].map(|(outside, leg, out, u)| {
            let on_hub = hub.map(|hub| self.vertex_on(hub, u, hub_v, leg.along));
            let (inside, middle) = match on_hub {
                Some(on_hub) if meets => (on_hub, None),
                _ => (self.vertex(at - out * inner, u, inner_side as f64, leg.along), on_hub),
            };
            let (left, right) = if inner_side == 0 { (inside, outside) } else { (outside, inside) };
            Rib { left, right, middle, is_rim: false }
        })
    }

    /// Returns the first and last vertices of the rim.
    fn fan(&mut self, &Fan { rim, hub, hub_v, us, along, turn }: &Fan<'_>) -> [u32; 2] {
        let has_uvs = self.tape.has_uvs;
        let sides = || {
            rim.windows(2).map(|side| if has_uvs { side[0].as_dvec2().distance(side[1].into()) } else { 0.0 })
        };
        let (length, rim_v) = (sides().sum::<f64>(), if turn < 0.0 { 0.0 } else { 1.0 });
        let swept = |walked: f64| match walked / length {
            part if has_uvs => (us[0] + part * (us[1] - us[0]), trig::direction(part * turn).rotate(along)),
            _ => (0.0, along),
        };
        let first = self.vertex(rim[0].into(), us[0], rim_v, along);
        let (mut previous, mut walked) = (first, 0.0);
        self.tape.start_piece();
        for (&corner, side) in rim[1..].iter().zip(sides()) {
            let Some(hub) = hub else { break };
            let ((hub_u, hub_along), (u, along)) = (swept(walked + 0.5 * side), swept(walked + side));
            let (hub, next) =
                (self.vertex_on(hub, hub_u, hub_v, hub_along), self.vertex(corner.into(), u, rim_v, along));
            let corners = if turn < 0.0 { [hub, next, previous] } else { [hub, previous, next] };
            self.tape.add_triangle(corners, [false, true, false]);
            (previous, walked) = (next, walked + side);
        }
        [first, previous]
    }
}

/// The triangles of one corner.
struct Fan<'a> {
    rim: &'a [Vec2],
    /// The point that they share. It has a vertex for each, as U differs.
    hub: Option<u32>,
    hub_v: f64,
    /// U at the rim's two ends.
    us: [f64; 2],
    /// The path's direction before the corner, and the quarter turns that it makes there.
    along: DVec2,
    turn: f64,
}
