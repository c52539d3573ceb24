use crate::limits::{self, MAX_HEIGHTS};
use crate::parameters::{POSITIVE, SIGNED, choice};
use crate::{Error, Result};
use glam::{DVec2, DVec3, Vec2};

/// Heights on an even grid, as terrain engines keep them.
#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "bevy_reflect", derive(bevy_reflect::Reflect), reflect(no_auto_register))]
pub struct Heightfield {
    /// Metres above `origin`, in rows that run along +X, one row after another along +Z.
    pub heights: Vec<f32>,
    /// Heights in a row.
    pub row_length: usize,
    /// Where the first height is measured from.
    pub origin: [f32; 3],
    /// Metres between heights along X and along Z.
    pub spacing: [f32; 2],
    /// How cells are cut into triangles. It must match the terrain that is drawn, or the indicator sinks in.
    pub diagonal: Diagonal,
}

choice! {
    /// Which corners of a heightfield's cell are joined.
    pub enum Diagonal {
        /// From (x, z) to (x + 1, z + 1).
        Main,
        /// From (x + 1, z) to (x, z + 1).
        Anti,
    }
}

impl Heightfield {
    pub(super) fn validate(&self) -> Result<()> {
        let count = limits::check("heights", self.heights.len() as u64, MAX_HEIGHTS)?;
        SIGNED.check("origin", &self.origin)?;
        POSITIVE.check("spacing", &self.spacing)?;
        if self.row_length < 2 || count / 2 < self.row_length || !count.is_multiple_of(self.row_length) {
            let problem = format!(
                "must fill two or more rows of two or more, but {count} are given in rows of {}",
                self.row_length
            );
            return Err(Error::parameter("heights", problem));
        }
        SIGNED.check("heights", &self.heights)
    }

    #[inline(always)]
    pub(super) fn visit(&self, low: DVec2, high: DVec2, mut visit: impl FnMut([DVec3; 3])) {
        let [x, y, z] = self.origin.map(f64::from);
        let (origin, spacing) = (DVec2::new(x, z), Vec2::from(self.spacing).as_dvec2());
        // The margin takes in a cell that only rounding parts from the box. Casts stop at zero.
        let (first, end) = ((low - origin) / spacing - 1e-6, (high - origin) / spacing + (1.0 + 1e-6));
        let columns = first.x as usize..(end.x as usize).min(self.row_length - 1);
        for row in first.y as usize..(end.y as usize).min(self.heights.len() / self.row_length - 1) {
            let corner = |column: usize, row: usize| {
                let on_map = origin + DVec2::new(column as i32 as f64, row as i32 as f64) * spacing;
                DVec3::new(on_map.x, y + f64::from(self.heights[row * self.row_length + column]), on_map.y)
            };
            for column in columns.clone() {
                let [a, b, c, d] = [
                    corner(column, row),
                    corner(column, row + 1),
                    corner(column + 1, row + 1),
                    corner(column + 1, row),
                ];
                for half in 0..2 {
                    visit(match (self.diagonal, half) {
                        (Diagonal::Main, 0) => [a, b, c],
                        (Diagonal::Main, _) => [c, d, a],
                        (Diagonal::Anti, 0) => [d, a, b],
                        (Diagonal::Anti, _) => [b, c, d],
                    });
                }
            }
        }
    }
}
