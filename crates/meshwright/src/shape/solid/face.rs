//! The flat faces that close a solid.
//!
//! A face must use every corner of the wall that it meets, to the bit, and allocate nothing. The general fill does
//! neither, so an outline without a hub is cut by ear clipping (Eberly, "Triangulation by Ear Clipping", 2002).

use crate::Bounds;
use crate::math::box_tree::{BoxTree, meet};
use crate::mesh::{AuthoredEdges, Refill};
use glam::{DVec2, Vec2, Vec3};

/// Below this sine a corner is straight, and clipping it would leave a triangle without area.
const STRAIGHT: f64 = 1e-5;

/// One triangulation, which is written wherever the solid has such a face.
#[derive(Default)]
pub(super) struct Face {
    /// The outline, counter-clockwise, and then any hub.
    points: Vec<Vec2>,
    triangles: Vec<[u32; 3]>,
    edges: Vec<AuthoredEdges>,
    /// The centre and size of what the texture spans.
    texture: [Vec2; 2],
    /// The corners before and after each that is not clipped yet.
    links: Vec<[u32; 2]>,
    /// The corners that are not convex. If any corner lies in an ear, one of these does.
    blockers: Vec<DVec2>,
    blockers_by_place: BoxTree,
}

/// Where a face goes.
pub(super) struct Site<P> {
    /// The unit directions of its x and y.
    pub axes: [Vec3; 2],
    /// Whether it is seen from the side where its outline runs counter-clockwise.
    pub is_front: bool,
    /// The position of a point, computed just as the wall's was.
    pub place: P,
}

impl Face {
    pub fn size(&self) -> [u64; 2] {
        [self.points.len() as u64, self.triangles.len() as u64]
    }

    /// A fan over `rim`, which is all or part of the circle of `radius` about `hub`.
    pub fn fan(&mut self, rim: impl Iterator<Item = Vec2>, hub: Vec2, radius: f32, is_whole: bool) {
        let count = self.begin(rim);
        self.points.push(hub);
        self.triangles.extend((1..count).map(|corner| [count, corner - 1, corner]));
        self.triangles.extend(is_whole.then(|| [count, count - 1, 0]));
        let last = self.triangles.len() - 1;
        let edges =
            |index: usize| AuthoredEdges::new([!is_whole && index == 0, true, !is_whole && index == last]);
        self.edges.extend((0..last + 1).map(edges));
        self.texture = [hub, Vec2::splat(2.0 * radius)];
    }

    /// Fills an outline that has some area and does not cross itself.
    pub fn fill(&mut self, outline: impl Iterator<Item = Vec2>) {
        let count = self.begin(outline);
        let bounds = self.points.iter().fold(Bounds::EMPTY, |bounds, &point| bounds.including(point));
        self.texture = [bounds.center().into(), bounds.size().into()];

        let points = &self.points;
        let triangle =
            |[before, after]: [u32; 2], at: u32| [before, at, after].map(|i| points[i as usize].as_dvec2());
        self.links.clear();
        self.links.extend((0..count).map(|at| [(at + count - 1) % count, (at + 1) % count]));
        self.blockers.clear();
        let corners = self.links.iter().zip(0..).map(|(&link, at)| triangle(link, at));
        self.blockers.extend(corners.filter(|&corner| !turns_left(corner)).map(|[_, point, _]| point));
        self.blockers_by_place
            .fill(self.blockers.len(), |at| Bounds::EMPTY.including(self.blockers[at].as_vec2()));

        let (mut at, mut misses) = (0, 0);
        while self.triangles.len() + 2 < count as usize {
            let [before, after] = self.links[at as usize];
            // After a whole lap without an ear, what is left has no area. It is still needed to close the solid.
            let is_stuck = misses > count;
            if is_stuck || is_ear(triangle([before, after], at), &self.blockers, &self.blockers_by_place) {
                self.triangles.push([before, at, after]);
                let is_side = |from: u32, to: u32| (from + 1) % count == to;
                self.edges.push(AuthoredEdges::new([
                    is_side(before, at),
                    is_side(at, after),
                    is_side(after, before),
                ]));
                (self.links[before as usize][1], self.links[after as usize][0]) = (after, before);
                (at, misses) = (before, if is_stuck { misses } else { 0 });
            } else {
                (at, misses) = (after, misses + 1);
            }
        }
    }

    /// Returns how many corners there are.
    fn begin(&mut self, outline: impl Iterator<Item = Vec2>) -> u32 {
        self.points.clear();
        self.triangles.clear();
        self.edges.clear();
        outline.for_each(|corner| self.points.push(corner));
        self.points.len() as u32
    }

    /// Writes the face at the start of `rest`, whose first vertex is `first_vertex`, and moves both past it.
    pub fn write(&self, site: Site<impl Fn(Vec2) -> Vec3>, rest: &mut Refill<'_>, first_vertex: &mut u32) {
        let out = rest.split_off(self.points.len(), self.triangles.len());
        let side = if site.is_front { 1.0 } else { -1.0 };
        let right = site.axes[0] * side;
        let normal = right.cross(site.axes[1]);
        let [center, size] = self.texture;
        let uv_per_metre = Vec2::new(side, -1.0) / size;
        for (position, &point) in out.positions.iter_mut().zip(&self.points) {
            *position = (site.place)(point).into();
        }
        for (uv, &point) in out.uvs.iter_mut().zip(&self.points) {
            *uv = ((point - center) * uv_per_metre + 0.5).into();
        }
        out.normals.fill(normal.into());
        out.tangents.fill([right.x, right.y, right.z, 1.0]);
        let first = *first_vertex;
        for (slot, &[a, b, c]) in out.triangles.iter_mut().zip(&self.triangles) {
            *slot = if site.is_front {
                [a + first, b + first, c + first]
            } else {
                [a + first, c + first, b + first]
            };
        }
        for (slot, &edges) in out.authored_edges.iter_mut().zip(&self.edges) {
            *slot = if site.is_front { edges } else { edges.reversed() };
        }
        *first_vertex += self.points.len() as u32;
    }
}

fn turns_left([a, b, c]: [DVec2; 3]) -> bool {
    let (before, after) = (b - a, c - b);
    let cross = before.perp_dot(after);
    cross > 0.0 && cross * cross > STRAIGHT * STRAIGHT * before.length_squared() * after.length_squared()
}

fn is_ear([a, b, c]: [DVec2; 3], blockers: &[DVec2], by_place: &BoxTree) -> bool {
    if !turns_left([a, b, c]) {
        return false;
    }
    let blocks = |point: DVec2| {
        (b - a).perp_dot(point - a) >= 0.0
            && (c - b).perp_dot(point - b) >= 0.0
            && !turns_left([c, point, a])
            && ![a, b, c].contains(&point)
    };
    // A point just beyond the cut blocks too.
    let margin = STRAIGHT * (a - c).abs().element_sum();
    let (low, high) = (a.min(b).min(c) - margin, a.max(b).max(c) + margin);
    let around = Bounds { min: low.as_vec2().into(), max: high.as_vec2().into() };
    let may_meet = |bounds: &Bounds<2>| {
        let (low, high) =
            (Vec2::from(bounds.min).as_dvec2() - margin, Vec2::from(bounds.max).as_dvec2() + margin);
        let reaches_left = |from: DVec2, to: DVec2| {
            let leftmost = DVec2::select((to - from).perp().cmpgt(DVec2::ZERO), high, low);
            (to - from).perp_dot(leftmost - from) >= 0.0
        };
        meet(&around, bounds) && reaches_left(a, b) && reaches_left(b, c) && reaches_left(c, a)
    };
    !by_place.any_where(0..blockers.len(), may_meet, |at| blocks(blockers[at]))
}
