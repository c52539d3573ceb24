//! The operations that finish a mesh, as one type.

use super::{Flip, Mesh, Normals, Optimize, ProjectUvs, Tangents, Weld};
use crate::Result;
use crate::parameters::any_of;

macro_rules! operations {
    ($($name:ident,)*) => {
        any_of! {
            /// Any operation that finishes a mesh, for choosing one at run time or storing it.
            #[derive(Copy)]
            pub enum Operation { $($name,)* }
        }

        impl Operation {
            /// Changes `mesh`, carrying every attribute along. Returns the old index of each vertex.
            pub fn apply(&self, mesh: &mut Mesh) -> Result<Vec<u32>> {
                match self {
                    $(Self::$name(operation) => operation.apply(mesh),)*
                }
            }
        }
    };
}

operations! {
    Normals,
    Tangents,
    Weld,
    Flip,
    ProjectUvs,
    Optimize,
}
