//! From the pieces of an area to a mesh.

mod cells;
mod drape;
mod look;
mod lookup;
mod perimeter;
mod progress;
mod sieve;
mod sites;
mod stitch;
mod weld;

pub use look::{Look, Progress, Space};

use super::Ground;
use super::cast::Placed;
use super::pieces::Pieces;
use crate::limits::{self, MAX_BORDER_SIDES};
use crate::{Mesh, Parameters, Result};
use cells::{Cells, LOOSENESS};
use drape::Draper;
use perimeter::Perimeter;
use progress::Sweep;
use stitch::Stitcher;
use weld::{Brush, Surface, Welder};

/// The buffers of every stage.
#[derive(Clone, Debug, Default)]
pub(super) struct Drawing {
    pieces: Pieces,
    cells: Cells,
    stitcher: Stitcher,
    draper: Draper,
    welder: Welder,
    perimeter: Perimeter,
}

impl Drawing {
    pub fn draw(
        &mut self,
        placed: &Placed,
        ground: Option<&Ground>,
        look: &Look,
        mesh: &mut Mesh,
    ) -> Result<()> {
        look.validate()?;
        let (mut pieces, slack) = (placed.pieces(), placed.area.slack());
        let sweep = look.progress.map(|progress| Sweep::new(progress, &placed.area));
        let needs_cells = look.edge_distance || look.perimeter || look.border > 0.0;
        let (mut thinnest, mut weld_radius) = (slack, 2.0 * slack);
        if needs_cells || sweep.is_some() {
            // Cuts that should meet at a point miss by a few slacks, and leave pieces that thin. Draping keeps
            // them all, so that the two sides of a cut agree, and welding then closes them up.
            (thinnest, weld_radius) = (0.01 * slack, 8.0 * slack);
            self.pieces.copy_from(pieces);
            if needs_cells {
                let sides = pieces.outline().count() as u64;
                limits::check("sides with a border or an edge distance", sides, MAX_BORDER_SIDES)?;
                self.cells.cut(&mut self.pieces, look, slack);
            }
            if let Some(sweep) = &sweep {
                // Rays that only just miss where the cells meet would cut the tip off every one.
                sweep.cut(&mut self.pieces, if needs_cells { LOOSENESS * slack } else { slack });
            }
            self.stitcher.stitch(&mut self.pieces, slack);
            pieces = &self.pieces;
        }

        let brush = Brush::new(placed, look, sweep.as_ref(), look.lift_over(ground));
        self.welder.begin(weld_radius);
        self.perimeter.sites.clear();
        for in_border in [false, true] {
            for piece in pieces.list.iter().filter(|piece| piece.in_border == in_border) {
                let corners = pieces.corners.of(piece.polygon);
                match ground {
                    None => self.welder.polygon(&brush, piece, corners, &Surface::FLAT),
                    Some(ground) => self.draper.drape(
                        corners,
                        ground,
                        placed,
                        look,
                        thinnest,
                        #[inline(always)]
                        |corners, surface| {
                            self.welder.polygon(&brush, piece, corners, surface);
                        },
                    ),
                }
                self.welder.check_size()?;
                if look.perimeter {
                    self.perimeter.sites.resize(self.welder.triangle_count(), piece.site);
                }
            }
            if !in_border && look.border > 0.0 {
                self.welder.start_submesh();
            }
        }
        self.welder.absorb_slivers(&brush, &mut self.perimeter.sites);
        if look.perimeter {
            return self.welder.finish_split(&brush, &self.cells.sites.list, &mut self.perimeter, mesh);
        }
        self.welder.finish(&brush, mesh);
        Ok(())
    }
}
