//! Which edges a wireframe draws, and that its labels draw just those.

use crate::generate::{mesh_with_everything, seeded, shape, vertex_record};
use glam::{Vec2, Vec3};
use meshwright::mesh::{AuthoredEdges, IndexFormat};
use meshwright::wireframe::{Edges, Labelling, Split};
use meshwright::*;
use proptest::prelude::*;
use std::collections::BTreeSet;

const EVERY_KIND: [Edges; 4] = [Edges::All, Edges::Faces, Edges::Creases, Edges::Boundary];

fn of(edges: Edges) -> Wireframe {
    Wireframe { edges: Some(edges), ..Default::default() }
}

fn bare(positions: Vec<[f32; 3]>, triangles: Vec<[u32; 3]>) -> Mesh {
    Mesh::from_parts(MeshParts { positions, triangles, ..Default::default() }).unwrap()
}

fn grid(cells: u32) -> Mesh {
    Grid::new([2.0, 2.0], [cells; 2]).mesh(&Default::default()).unwrap()
}

fn with_segments(shape: impl FlatShape, segments: u32) -> Mesh {
    shape.mesh(&ShapeOptions { segments: Some(segments), ..Default::default() }).unwrap()
}

/// Only the positions and triangles, with the triangles out of order and starting at other corners.
fn shuffled(mesh: &Mesh) -> Mesh {
    let mut keyed: Vec<_> =
        (1..).map(|i: u32| i.wrapping_mul(0x9E37_79B1)).zip(mesh.triangles().to_vec()).collect();
    keyed.sort();
    keyed.iter_mut().for_each(|(key, corners)| corners.rotate_left((*key >> 8) as usize % 3));
    bare(mesh.positions().to_vec(), keyed.into_iter().map(|(_, corners)| corners).collect())
}

fn lines(mesh: &Mesh, wireframe: Wireframe) -> BTreeSet<[u32; 2]> {
    wireframe.lines(mesh).unwrap().concat().into_iter().map(|[a, b]| [a.min(b), a.max(b)]).collect()
}

/// How many edges are drawn as all, faces, creases and boundary.
fn line_counts(mesh: &Mesh) -> [usize; 4] {
    EVERY_KIND.map(|edges| of(edges).lines(mesh).unwrap().concat().len())
}

fn cube() -> Mesh {
    let quads = [[0, 2, 3, 1], [4, 5, 7, 6], [0, 1, 5, 4], [2, 6, 7, 3], [0, 4, 6, 2], [1, 3, 7, 5]];
    let positions = (0..8).map(|i| [i & 1, i >> 1 & 1, i >> 2].map(|bit| bit as f32)).collect();
    bare(positions, quads.into_iter().flat_map(|[a, b, c, d]| [[a, b, c], [a, c, d]]).collect())
}

/// Quads all over, and none of them flat.
fn twisted_torus() -> (Mesh, BTreeSet<[u32; 2]>) {
    let index = |i: u32, j: u32| i % 24 * 10 + j % 10;
    let cells = || (0..24).flat_map(|i| (0..10).map(move |j| (i, j)));
    let position = |(i, j): (u32, u32)| {
        let ((y, x), (z, out)) =
            (degrees(15.0 * i as f32 + 3.0 * (j % 2) as f32).sin_cos(), degrees(36.0 * j as f32).sin_cos());
        [x * (3.0 + out), y * (3.0 + out), z]
    };
    let quad = |(i, j)| {
        let mut corners = [index(i, j), index(i + 1, j), index(i + 1, j + 1), index(i, j + 1)];
        corners.rotate_left((i * j + i / 3) as usize % 2);
        [[0, 1, 2], [0, 2, 3]].map(|triangle| triangle.map(|corner| corners[corner]))
    };
    let sides = cells().flat_map(|(i, j)| [index(i + 1, j), index(i, j + 1)].map(|to| (index(i, j), to)));
    let mesh = bare(cells().map(position).collect(), cells().flat_map(quad).collect());
    (mesh, sides.map(|(a, b)| [a.min(b), a.max(b)]).collect())
}

/// The labelled mesh as a stock material shows it.
struct Drawing {
    triangles: Vec<([Vec3; 3], [Vec2; 3])>,
    texture: Vec<u8>,
}

impl Drawing {
    const SIZE: u16 = 256;

    fn new(mesh: &Mesh, wireframe: Wireframe, import: impl Fn([f32; 2]) -> [f32; 2]) -> Self {
        let Labelling { new_to_old, labels, triangles, .. } = wireframe.label(mesh).unwrap();
        let position = |new: u32| mesh.positions()[new_to_old[new as usize] as usize].into();
        let corners = |triangle: &[u32; 3]| {
            (triangle.map(position), triangle.map(|new| import(labels[new as usize]).into()))
        };
        Self {
            triangles: triangles.iter().map(corners).collect(),
            texture: wireframe.line_coverage(Self::SIZE).unwrap(),
        }
    }

    fn is_lit(&self, labels: [Vec2; 3], weights: Vec3) -> bool {
        let uv = labels[0] * weights.x + labels[1] * weights.y + labels[2] * weights.z;
        let texel = (uv * f32::from(Self::SIZE)).clamp(Vec2::ZERO, Vec2::splat(f32::from(Self::SIZE - 1)));
        self.texture[texel.y as usize * usize::from(Self::SIZE) + texel.x as usize] > 127
    }

    /// Whether a point of a mesh in XY is on a line.
    fn is_lit_at(&self, point: Vec2) -> bool {
        self.triangles.iter().any(|&(corners, labels)| {
            let [a, b, c] = corners.map(|corner| corner.truncate() - point);
            let areas = Vec3::new(b.perp_dot(c), c.perp_dot(a), a.perp_dot(b));
            areas.min_element() >= 0.0 && self.is_lit(labels, areas / areas.element_sum())
        })
    }

    /// Checks a flat face against the true band along its outline, at points near that outline.
    #[track_caller]
    fn assert_even(mesh: &Mesh, width: f32) {
        let drawing = Self::new(mesh, of(Edges::Boundary), |label| label);
        let ends =
            |line: [u32; 2]| line.map(|vertex| Vec3::from(mesh.positions()[vertex as usize]).truncate());
        let outline: Vec<_> =
            of(Edges::Boundary).lines(mesh).unwrap().concat().into_iter().map(ends).collect();
        let distance = |point: Vec2| {
            let to_side = |&[a, b]: &[Vec2; 2]| {
                point.distance(a.lerp(b, ((point - a).dot(b - a) / a.distance_squared(b)).clamp(0.0, 1.0)))
            };
            outline.iter().map(to_side).min_by(f32::total_cmp).unwrap()
        };
        let (mut inside, mut lit) = (0, 0);
        for (&[a, b], step) in outline.iter().flat_map(|side| (0..20).map(move |step| (side, step))) {
            let at = |depth: f32| {
                a.lerp(b, (step as f32 + 0.5) / 20.0) + (b - a).perp().normalize() * depth * width
            };
            assert!(
                distance(at(1.3)) < 1.25 * width || !drawing.is_lit_at(at(1.3)),
                "too wide at {}",
                at(1.3)
            );
            inside += 1;
            lit += u32::from(drawing.is_lit_at(at(0.7)));
        }
        assert!(100 * lit >= 95 * inside, "only {lit} of {inside} points in the line are lit");
    }
}

/// As an importer leaves a label that flips V and stores half floats.
fn imported([u, v]: [f32; 2]) -> [f32; 2] {
    [u, 1.0 - v].map(|value| f32::from_bits((value.to_bits() + (1 << 12)) & !0x1FFF))
}

#[test]
fn splitting_every_triangle_widens_the_indices() {
    let mut mesh = with_segments(Disc::new(1.0), 21_846);
    assert_eq!(mesh.index_format(), IndexFormat::U16);
    Wireframe { split: Split::All, ..Default::default() }.apply(&mut mesh).unwrap();
    assert_eq!((mesh.vertex_count(), mesh.index_format()), (65_538, IndexFormat::U32));
    assert_eq!(mesh.uvs(), [[0.5, 0.25], [0.5, 0.75], [1.0, 0.5]].repeat(21_846));
}

#[test]
fn labels_take_the_first_uv_set_and_nothing_is_lost() {
    let before = mesh_with_everything();
    for (edges, split) in
        EVERY_KIND.into_iter().flat_map(|edges| [(edges, Split::Fewest), (edges, Split::All)])
    {
        let mut after = before.clone();
        let new_to_old = Wireframe { split, ..of(edges) }.apply(&mut after).unwrap();
        after.validate().unwrap();
        assert!(after.submeshes().eq(before.submeshes()));
        assert_eq!(after.authored_edges(), before.authored_edges());
        let mut parts = after.into_parts();
        parts.uvs.remove(0);
        let unlabelled = Mesh::from_parts(parts).unwrap();
        for (&new, &old) in
            unlabelled.triangles().as_flattened().iter().zip(before.triangles().as_flattened())
        {
            assert_eq!(new_to_old[new as usize], old);
            assert_eq!(vertex_record(&unlabelled, new), vertex_record(&before, old));
        }
    }
}

#[test]
fn a_shuffled_grid_shows_its_cells_whether_or_not_it_shares_vertices() {
    let mut mesh = shuffled(&grid(2));
    assert_eq!(line_counts(&mesh), [16, 12, 8, 8]);
    mesh.unweld().unwrap();
    assert_eq!(line_counts(&mesh), [16, 12, 8, 8]);
}

#[test]
fn the_back_of_a_sheet_adds_no_edges() {
    let mut mesh = shuffled(&grid(2));
    mesh.add_back_faces().unwrap();
    assert_eq!(line_counts(&shuffled(&mesh)), [16, 12, 8, 8]);
}

#[test]
fn an_authored_quad_has_four_edges_however_it_is_bent() {
    let mut parts = grid(1).into_parts();
    parts.positions.iter_mut().for_each(|[x, y, z]| *z = 3.0 * *x * *y);
    assert_eq!(line_counts(&Mesh::from_parts(parts).unwrap()), [5, 4, 5, 4]);
}

#[test]
fn a_disc_shows_its_rim() {
    assert_eq!(line_counts(&with_segments(Disc::new(1.0), 16)), [32, 16, 16, 16]);
}

#[test]
fn creases_are_folds_beyond_the_angle() {
    assert_eq!(line_counts(&shuffled(&cube())), [18, 12, 12, 0]);
    let count =
        |angle| lines(&cube(), Wireframe { crease_angle: degrees(angle), ..of(Edges::Creases) }).len();
    assert_eq!([0.0, 89.0, 90.0, 180.0].map(count), [12, 12, 0, 0]);
}

#[test]
fn an_edge_of_three_sheets_is_a_crease_but_no_boundary() {
    let positions = vec![[0.0; 3], [0.0, 1.0, 0.0], [1.0, 0.0, 0.0], [-1.0, 0.0, 0.0], [0.0, 0.0, 1.0]];
    assert_eq!(line_counts(&bare(positions, vec![[0, 2, 1], [0, 1, 3], [0, 1, 4]])), [7, 7, 7, 6]);
}

#[test]
fn quads_are_found_on_curved_surfaces_in_any_order() {
    let (mesh, sides) = twisted_torus();
    assert_eq!(lines(&mesh, of(Edges::Faces)), sides);
    assert_eq!(lines(&shuffled(&mesh), of(Edges::Faces)), sides);
}

#[test]
fn equilateral_triangles_stay_triangles() {
    let positions = vec![Vec3::X, Vec3::Y, Vec3::Z, -Vec3::X, -Vec3::Y, -Vec3::Z];
    let triangles = [[0, 1, 2], [1, 3, 2], [3, 4, 2], [4, 0, 2], [1, 0, 5], [3, 1, 5], [4, 3, 5], [0, 4, 5]];
    let octahedron = bare(positions.into_iter().map(Into::into).collect(), triangles.into());
    assert_eq!(line_counts(&octahedron), [12, 12, 12, 0]);
    let hexagon = shuffled(&with_segments(Disc::new(1.0), 6));
    assert_eq!(line_counts(&hexagon), [12, 12, 6, 6]);
}

#[test]
fn regular_meshes_need_no_copies_in_any_order() {
    for edges in [Edges::All, Edges::Faces] {
        assert_eq!(of(edges).label(&shuffled(&grid(20))).unwrap().labels.len(), 441);
    }
    assert_eq!(of(Edges::Faces).label(&shuffled(&twisted_torus().0)).unwrap().labels.len(), 240);
    assert_eq!(of(Edges::Faces).label(&with_segments(Disc::new(1.0), 64)).unwrap().labels.len(), 65);
    // An odd fan cannot be labelled without one copy.
    assert_eq!(of(Edges::All).label(&with_segments(Disc::new(1.0), 63)).unwrap().labels.len(), 65);
}

#[test]
fn lines_keep_their_width_around_thin_and_small_triangles() {
    // These faces are all large, so their size is a quarter of the diagonal.
    let width = |mesh: &Mesh| 0.03 * 0.25 * Vec3::from(mesh.bounds().unwrap().size()).length();
    let rim =
        with_segments(Disc::new(1.0), 32).positions().iter().copied().filter(|&at| at != [0.0; 3]).collect();
    let fanned_from_the_rim = bare(rim, (1..31).map(|i| [0, i, i + 1]).collect());
    let sector = |angle| with_segments(Sector::new(1.0, degrees(angle)), 48);
    let ring = with_segments(Ring { radius: 2.0, inner_radius: 1.0, ..Default::default() }, 40);
    for mesh in
        [with_segments(Disc::new(1.0), 64), sector(90.0), sector(270.0), ring, fanned_from_the_rim, grid(80)]
    {
        Drawing::assert_even(&mesh, width(&mesh));
    }
}

#[test]
fn a_hidden_edge_that_continues_a_drawn_one_leaves_no_stub() {
    let mut parts = grid(2).into_parts();
    let is_upper_right =
        |triangle: &[u32; 3]| triangle.iter().all(|&v| parts.positions[v as usize].iter().all(|&x| x >= 0.0));
    let ell = parts.triangles.extract_if(.., |triangle| !is_upper_right(triangle)).collect();
    let drawing = Drawing::new(&bare(parts.positions, ell), of(Edges::Boundary), imported);
    for along in [Vec2::X, Vec2::Y] {
        assert!(drawing.is_lit_at(0.5 * along - 0.01));
        assert!((4..90).all(|step| !drawing.is_lit_at(-0.01 * step as f32 * along)));
    }
}

#[test]
fn huge_fans_and_stacks_are_labelled() {
    let fan = shuffled(&with_segments(Sector::new(1.0, degrees(300.0)), 100_000));
    let stack = bare(cube().positions().to_vec(), [[0, 1, 2], [1, 0, 4], [0, 0, 1]].repeat(50_000));
    for (mesh, edges) in [&fan, &stack].into_iter().flat_map(|mesh| EVERY_KIND.map(|edges| (mesh, edges))) {
        assert!(of(edges).label(mesh).unwrap().labels.len() < 4 * mesh.vertex_count());
    }
}

/// Triangles at random among a few places: degenerate, repeated, flipped and non-manifold ones.
fn soup() -> impl Strategy<Value = Mesh> {
    let edges = any::<[bool; 3]>().prop_map(AuthoredEdges::new);
    let positions = prop::collection::vec([0..3u8, 0..3u8, 0..2u8], 8);
    (positions, prop::collection::vec(([0..8u32, 0..8u32, 0..8u32], edges), 0..16), any::<bool>()).prop_map(
        |(positions, triangles, is_authored)| {
            let positions = positions.into_iter().map(|point| point.map(f32::from)).collect();
            let (triangles, mut authored_edges): (_, Vec<_>) = triangles.into_iter().unzip();
            authored_edges.retain(|_| is_authored);
            Mesh::from_parts(MeshParts { positions, triangles, authored_edges, ..Default::default() })
                .unwrap()
        },
    )
}

proptest! {
    #![proptest_config(seeded(400))]

    #[test]
    fn labels_draw_the_chosen_edges_after_any_import(
        mesh in prop_oneof![soup(), shape().prop_map(|shape| shape.mesh(&Default::default()).unwrap())],
        edges in prop::sample::select(&EVERY_KIND),
        split in prop::sample::select(&[Split::Fewest, Split::All]),
    ) {
        let wireframe = Wireframe { split, ..of(edges) };
        let drawing = Drawing::new(&mesh, wireframe, imported);
        let drawn = wireframe.drawn_edges(&mesh).unwrap();
        let sides = drawing.triangles.iter().zip(&drawn).flat_map(|((corners, _), drawn)| {
            (0..3).filter(|&edge| drawn.get()[edge]).map(|edge| [corners[edge], corners[(edge + 1) % 3]])
        });
        let sides: Vec<_> = sides.collect();
        let reach = mesh.bounds().map_or(0.0, |bounds| 0.04 * Vec3::from(bounds.size()).length());
        for (&(corners, labels), drawn) in drawing.triangles.iter().zip(&drawn) {
            prop_assert!(labels.iter().all(|label| label.abs().max_element() < 64.0));
            for (edge, along) in (0..3).flat_map(|edge| [0.0, 0.1, 0.5, 0.9].map(|along| (edge, along))) {
                let is_lit = drawing.is_lit(labels, Vec3::AXES[edge].lerp(Vec3::AXES[(edge + 1) % 3], along));
                let point = corners[edge].lerp(corners[(edge + 1) % 3], along);
                let is_near = |&[a, b]: &[Vec3; 2]| {
                    let nearest = ((point - a).dot(b - a) / (a.distance_squared(b) + 1e-30)).clamp(0.0, 1.0);
                    point.distance(a.lerp(b, nearest)) <= reach
                };
                prop_assert!(is_lit || !drawn.get()[edge], "a gap at {point}");
                prop_assert!(!is_lit || sides.iter().any(is_near), "a stray mark at {point}");
            }
        }
    }
}
