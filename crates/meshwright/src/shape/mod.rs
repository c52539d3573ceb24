//! Flat shapes and solids, and how they become meshes.
//!
//! A flat shape is a parameter struct that names its form; the form gives both the exact
//! boundary and the kernel that fills it. To add one, write its file and add a line to the catalogue.

/// The npm package's smallest module is built without the shapes that follow a path, a sixth of its size.
macro_rules! refuse_without_paths {
    () => {
        if cfg!(meshwright_no_paths) {
            let problem =
                "follows a path, which needs the full module: await init(fullModule()) in place of init()";
            return Err($crate::Error::parameter("shape", problem));
        }
    };
}

pub mod catalogue;
pub(crate) mod form;
pub(crate) mod kernel;
mod options;
pub(crate) mod solid;
mod stroke;

pub use options::{ShapeOptions, UvMode};
pub use solid::SolidShape;
pub use stroke::{Cap, Join};

use crate::region::Detail;
use crate::{Mesh, Parameters, Region, Result};
use form::Define;

/// What every flat shape can do. A shape of zero area, such as a sector of 0°, is legal and empty.
pub trait FlatShape: Parameters + Define {
    /// A new mesh of the shape.
    #[inline]
    fn mesh(&self, options: &ShapeOptions) -> Result<Mesh> {
        let mut mesh = Mesh::new();
        self.mesh_into(options, &mut mesh)?;
        Ok(mesh)
    }

    /// Replaces the contents of `mesh`. Allocates nothing once `mesh` has held one as large, unless the shape
    /// is extruded, a polygon, a compound, an outline or a stroke that meets itself.
    #[inline]
    fn mesh_into(&self, options: &ShapeOptions, mesh: &mut Mesh) -> Result<()> {
        self.validate()?;
        kernel::build(&self.form(), options, None, mesh)
    }

    /// The area that the shape covers, for containment, distance and measures. It follows the true curves,
    /// except that those of compounds, strokes and outlines are cut into segments at the default detail.
    fn region(&self) -> Result<Region> {
        let mut region = Region::default();
        self.region_into(Detail::default(), &mut region)?;
        Ok(region)
    }

    /// Replaces the contents of `region`, reusing its buffer. Only compounds, strokes and outlines depend on `detail`.
    fn region_into(&self, detail: Detail, region: &mut Region) -> Result<()> {
        self.validate()?;
        self.form().region_into(detail, region)
    }
}

impl<S: Parameters + Define> FlatShape for S {}
