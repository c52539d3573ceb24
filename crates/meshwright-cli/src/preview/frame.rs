//! One picture: triangles are culled and sorted into bands of rows, which are drawn in parallel.

use super::camera::Camera;
use super::raster::{ScreenVertex, Triangle, reach, signed_area};
use super::report::check_limit;
use super::row::Row;
use super::shade::{Face, Shader};
use super::surface::Surfaces;
use super::world::World;
use super::{Result, Warning};
use crate::limits::MAX_COVERED_PIXELS;
use rayon::prelude::*;

const BAND_ROWS: usize = 4;
/// Starting on a row of a triangle costs about as much as covering this many pixels.
const ROW_PIXELS: usize = 16;
/// Triangles whose lengths sum to this many times a picture's pixels are mostly slivers that cover no sample.
const SLIVER_LOAD: usize = 32;

/// Rows of sRGB pixels with straight alpha.
pub type Frame = Vec<[u8; 4]>;

pub struct Canvas {
    pub size: [usize; 2],
    pub background: [u8; 4],
}

/// What became of the triangles, over all frames.
#[derive(Default)]
pub struct Tally {
    has_triangles: bool,
    has_culled: bool,
    has_kept: bool,
    has_covered: bool,
}

impl Tally {
    pub fn reason_for_blank(&self) -> Warning {
        match self {
            Self { has_triangles: false, .. } => Warning::NoTriangles,
            Self { has_culled: true, has_kept: false, .. } => Warning::AllFacingAway,
            Self { has_covered: false, .. } => Warning::NothingCovered,
            _ => Warning::Invisible,
        }
    }
}

impl Canvas {
    pub fn is_blank(&self, frame: &Frame) -> bool {
        frame.iter().all(|&pixel| pixel == self.background)
    }

    pub fn is_transparent(&self) -> bool {
        self.background[3] == 0
    }

    /// One of `frame_count` frames.
    pub fn draw(
        &self,
        world: &World,
        surfaces: &Surfaces,
        camera: &Camera,
        frame_count: u64,
        tally: &mut Tally,
    ) -> Result<Frame> {
        let [width, height] = self.size;
        let screen = self.project(world, camera);
        let sides: Vec<_> = world.draws.iter().map(|draw| surfaces.sides(draw.material)).collect();

        let mut covered = 0;
        let mut bands = vec![Vec::new(); height.div_ceil(BAND_ROWS)];
        for (index, (draw, (_, back))) in world.draws.iter().zip(&sides).enumerate() {
            tally.has_triangles = true;
            for triangle in 0..draw.triangles.len() {
                let corners = draw.corners(triangle).map(|vertex| screen[draw.first_vertex + vertex]);
                let area = signed_area(corners);
                if area < 0.0 && back.is_none() {
                    tally.has_culled = true;
                } else if area != 0.0 {
                    tally.has_kept = true;
                    let (top, bottom) = reach(corners, 1).into_inner();
                    covered += (0.5 * area.abs()) as u64 + (ROW_PIXELS * (bottom - top)) as u64;
                    check_limit(
                        "or more covered pixels over all frames",
                        covered * frame_count,
                        MAX_COVERED_PIXELS,
                    )?;
                    let reached = bands.iter_mut().take(bottom / BAND_ROWS + 1).skip(top / BAND_ROWS);
                    reached.for_each(|band| band.push([index as u32, triangle as u32]));
                }
            }
        }

        let face = |&[index, triangle]: &[u32; 2]| {
            let (draw, (front, back)) = (&world.draws[index as usize], sides[index as usize]);
            let vertices = draw.corners(triangle as usize);
            let triangle = Triangle::new(vertices.map(|vertex| screen[draw.first_vertex + vertex]));
            Face { surface: back.filter(|_| !triangle.is_front).unwrap_or(front), triangle, draw, vertices }
        };
        let shader = Shader { world, camera, show_edges: surfaces.show_edges };
        let mut frame = vec![self.background; width * height];
        let work = frame.par_chunks_mut(width * BAND_ROWS).zip(&bands).enumerate();
        let covered = work.map_init(
            || (Row::new(width, self.background), Vec::new()),
            |(row, faces), (band, (pixels, triangles))| {
                faces.clear();
                faces.extend(triangles.iter().map(face));
                let rows = pixels.chunks_mut(width).zip(band * BAND_ROWS..);
                rows.fold(false, |covered, (pixels, y)| covered | row.draw(y, faces, &shader, pixels))
            },
        );
        tally.has_covered |= covered.reduce(|| false, |a, b| a | b);
        Ok(frame)
    }

    fn project(&self, world: &World, camera: &Camera) -> Vec<ScreenVertex> {
        let mut screen: Vec<_> =
            world.positions.par_iter().with_min_len(4096).map(|&position| camera.project(position)).collect();
        let lengths = world.draws.iter().flat_map(|draw| {
            let screen = &screen[draw.first_vertex..];
            draw.triangles.iter().map(move |triangle| {
                let corners = triangle.map(|vertex| screen[vertex as usize]);
                [0, 1]
                    .map(|axis| reach(corners, axis))
                    .map(|pixels| pixels.end() - pixels.start())
                    .into_iter()
                    .sum::<usize>()
            })
        });
        // A coarser grid collapses slivers and opens no gap, but costs precision in depth, so it is not the rule.
        if lengths.sum::<usize>() > SLIVER_LOAD * (self.size[0] * self.size[1]).max(1 << 19) {
            screen.iter_mut().for_each(ScreenVertex::coarsen);
        }
        screen
    }
}
