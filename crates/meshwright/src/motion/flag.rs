//! The sheet that every motion moves: its outline, its back, and where it is held.

use crate::limits::MAX_PIN_POINTS;
use crate::mesh::AuthoredEdges;
use crate::parameters::{COUNT, FRACTION, LENGTH, Range, choice, parameters};
use crate::shape::form::{Form, Grid};
use crate::shape::kernel;
use crate::{Error, Mesh, Parameters, Result, ShapeOptions, limits};
use glam::Vec2;

parameters! {
    /// A sheet of cloth. At rest it lies in XY, facing +Z, with its lower left corner at the origin.
    pub struct Flag {
        /// Size along X, in metres.
        width: f32 = 1.5, in LENGTH;
        /// Size along Y, in metres.
        height: f32 = 1.0, in LENGTH;
        /// Cells across the width.
        columns: u32 = 30, in COUNT;
        /// Cells along the height.
        rows: u32 = 20, in COUNT;
        /// The outline of the free end: the right one or, if it hangs from its top, the lower one.
        cut: Cut = Cut::Rectangle;
        /// How deep a swallowtail's notch is, as a share of the length.
        notch: f32 = 0.3, in Range::between(0.0, 0.9);
        /// Where it is held. By default a swaying banner is held along its top, and a flag along its left.
        pins: Option<Pins> = None;
        /// Points to hold, such as [[0, 1], [0.5, 1]], where 0,0 is the lower left and 1,1 the upper right.
        /// Each pins the nearest vertex. They replace the default pins.
        pin_points: Vec<[f32; 2]> = Vec::new(), in FRACTION;
        /// What is seen from behind.
        back: Back = Back::Mirrored;
    }
    check check_layout;
}

choice! {
    /// The outline of a flag's free end.
    pub enum Cut {
        /// Square.
        Rectangle,
        /// Tapering to a point.
        Pennant,
        /// Forked.
        Swallowtail,
    }
}

choice! {
    /// Where a flag is held.
    pub enum Pins {
        /// Along the left edge, as on a pole.
        Left,
        /// At the two left corners, as on a halyard.
        LeftCorners,
        /// Along the top edge, as on a rod.
        Top,
        /// At the two top corners.
        TopCorners,
        /// At all four corners.
        Corners,
    }
}

choice! {
    /// What the back of a flag shows.
    pub enum Back {
        /// The front, mirrored as on thin cloth. It is one sheet of vertices, for a two-sided material.
        Mirrored,
        /// The texture the right way round. It is a second sheet, for a material that culls back faces.
        Readable,
    }
}

impl Flag {
    /// The flag at rest, with normals, and UVs that span the texture. Vertices run left to right from the top
    /// row down. A readable back repeats them.
    pub fn mesh(&self) -> Result<Mesh> {
        self.validate()?;
        let mut mesh = Mesh::new();
        kernel::build(&Form::Grid(self.grid()), &ShapeOptions::default(), None, &mut mesh)?;
        if self.cut != Cut::Rectangle && !mesh.is_empty() {
            self.cut_out(&mut mesh);
        }
        if self.back == Back::Readable && !mesh.is_empty() {
            mesh.add_back_faces()?;
            mesh.parts_mut().uvs[0][self.sheet_len()..].iter_mut().for_each(|[u, _]| *u = 1.0 - *u);
        }
        Ok(mesh)
    }

    /// The vertices of [`mesh`](Self::mesh) that are held, in rising order, on the front sheet.
    pub fn pinned_vertices(&self) -> Result<Vec<u32>> {
        self.validate()?;
        let size = self.grid().size;
        let nearest = |&at: &[f32; 2]| {
            let distance = |point: Vec2| point.as_dvec2().distance_squared((Vec2::from(at) * size).into());
            let all = self.points().map(distance).zip(0..);
            all.min_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, vertex)| vertex)
        };
        let pins = self.pins.or(self.pin_points.is_empty().then_some(Pins::Left));
        let corners: &[[f32; 2]] = match pins {
            Some(Pins::LeftCorners) => &[[0.0, 0.0], [0.0, 1.0]],
            Some(Pins::TopCorners) => &[[0.0, 1.0], [1.0, 1.0]],
            Some(Pins::Corners) if self.cut == Cut::Pennant => &[[0.0, 0.0], [0.0, 1.0], [1.0, 0.5]],
            Some(Pins::Corners) => &[[0.0, 0.0], [0.0, 1.0], [1.0, 0.0], [1.0, 1.0]],
            Some(Pins::Left | Pins::Top) | None => &[],
        };
        let on_edge = self.nodes().zip(0..).filter_map(|([column, row], vertex)| {
            (pins == Some(Pins::Left) && column == 0 || pins == Some(Pins::Top) && row == 0).then_some(vertex)
        });
        let mut pinned: Vec<u32> =
            corners.iter().chain(&self.pin_points).filter_map(nearest).chain(on_edge).collect();
        pinned.sort_unstable();
        pinned.dedup();
        Ok(pinned)
    }

    /// Whether it hangs from its top, so that its free end is the lower one.
    pub(super) fn hangs(&self) -> bool {
        let all = |axis: usize, value: f32| self.pin_points.iter().all(|point| point[axis] == value);
        self.pins.map_or(all(1, 1.0) && !all(0, 0.0), |pins| matches!(pins, Pins::Top | Pins::TopCorners))
    }

    pub(super) fn grid(&self) -> Grid {
        let size = Vec2::new(self.width, self.height);
        Grid { lower_left: Vec2::ZERO, size, columns: self.columns, rows: self.rows }
    }

    /// Vertices in one sheet.
    pub(super) fn sheet_len(&self) -> usize {
        let merged = if self.cut == Cut::Pennant { self.cells()[1] } else { 0 };
        (self.columns as usize + 1) * (self.rows as usize + 1) - merged as usize
    }

    /// Vertices in a mesh with area.
    pub(super) fn vertex_count(&self) -> usize {
        self.sheet_len() * if self.back == Back::Readable { 2 } else { 1 }
    }

    /// Where each vertex of a sheet lies at rest.
    pub(super) fn points(&self) -> impl Iterator<Item = Vec2> {
        self.uvs().map(|uv| Vec2::new(uv.x * self.width, self.height - uv.y * self.height))
    }

    /// Turns a column and row into steps toward the free end and across it, or the other way round.
    fn orient<T>(hangs: bool, [first, second]: [T; 2]) -> [T; 2] {
        if hangs { [second, first] } else { [first, second] }
    }

    /// Cells toward the free end, and across it.
    fn cells(&self) -> [u32; 2] {
        Self::orient(self.hangs(), [self.columns, self.rows])
    }

    /// Every column and row of the grid, and whether it has a vertex. A pennant's tip has only one.
    fn grid_nodes(&self) -> impl Iterator<Item = ([u32; 2], bool)> {
        let (hangs, [length, _]) = (self.hangs(), self.cells());
        let nodes = (0..=self.rows).flat_map(|row| (0..=self.columns).map(move |column| [column, row]));
        nodes.map(move |node| {
            let [along, across] = Self::orient(hangs, node);
            (node, self.cut != Cut::Pennant || along < length || across == 0)
        })
    }

    fn nodes(&self) -> impl Iterator<Item = [u32; 2]> {
        self.grid_nodes().filter_map(|(node, kept)| kept.then_some(node))
    }

    fn uvs(&self) -> impl Iterator<Item = Vec2> {
        let (hangs, [length, breadth]) = (self.hangs(), self.cells());
        self.nodes().map(move |node| {
            let [along, across] = Self::orient(hangs, node);
            let (u, v) = (along as f32 / length as f32, across as f32 / breadth as f32);
            let uv = match self.cut {
                Cut::Rectangle => [u, v],
                Cut::Pennant => [u, v * (1.0 - u) + 0.5 * u],
                Cut::Swallowtail => {
                    // The notch needs a line of vertices along the middle, even with an odd count of cells.
                    let middle = breadth / 2;
                    let cells = if across <= middle { middle } else { breadth - middle };
                    let side = (across as f32 - middle as f32) / cells as f32;
                    [u * (1.0 - self.notch * (1.0 - side.abs())), 0.5 + 0.5 * side]
                }
            };
            Self::orient(hangs, uv).into()
        })
    }

    /// Reshapes the mesh of the whole grid.
    fn cut_out(&self, mesh: &mut Mesh) {
        let tip = if self.hangs() { self.sheet_len() as u32 - 1 } else { self.columns };
        let mut fresh = 0..;
        let renumbered: Vec<u32> =
            self.grid_nodes().map(|(_, kept)| kept.then(|| fresh.next()).flatten().unwrap_or(tip)).collect();
        let parts = mesh.parts_mut();
        parts.positions = self.points().map(|point| point.extend(0.0).into()).collect();
        parts.uvs[0] = self.uvs().map(Into::into).collect();
        parts.normals.truncate(self.sheet_len());
        let faces = parts.triangles.iter().zip(&parts.authored_edges).filter_map(|(corners, &edges)| {
            let [a, b, c] = corners.map(|corner| renumbered[corner as usize]);
            let at_tip = self.cut == Cut::Pennant && [a, b, c].contains(&tip);
            (a != b && b != c && c != a)
                .then_some(([a, b, c], if at_tip { AuthoredEdges::ALL } else { edges }))
        });
        (parts.triangles, parts.authored_edges) = faces.unzip();
    }

    fn check_layout(&self) -> Result<()> {
        limits::check_mesh_size((u64::from(self.columns) + 1) * (u64::from(self.rows) + 1), 0)?;
        limits::check("pin points", self.pin_points.len() as u64, MAX_PIN_POINTS)?;
        if self.cut == Cut::Swallowtail && self.cells()[1] < 2 {
            let [_, name] = Self::orient(self.hangs(), ["columns", "rows"]);
            return Err(Error::parameter(name, "must be at least 2 for a swallowtail"));
        }
        Ok(())
    }
}

/// Makes the vertices after the first `sheet_len`, if there are any, the back of those.
pub(super) fn copy_to_back(mesh: &mut Mesh, sheet_len: usize) {
    let parts = mesh.parts_mut();
    if parts.positions.len() > sheet_len {
        parts.positions.copy_within(..sheet_len, sheet_len);
        if let Some((fronts, backs)) = parts.normals.split_at_mut_checked(sheet_len) {
            let pairs = backs.as_flattened_mut().iter_mut().zip(fronts.as_flattened());
            pairs.for_each(|(back, front)| *back = 0.0 - front);
        }
    }
}
