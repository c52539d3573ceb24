//! The library through its public API, against closed forms and plain re-computation.

mod checks;
mod generate;

mod allocation;
mod compound;
mod extrude;
mod indicator;
mod mesh;
mod mikktspace;
mod motion;
mod operations;
mod packing;
mod plain;
mod region;
mod shading;
mod shape_cases;
mod shape_properties;
mod solids;
mod stroke;
mod weld;
mod wireframe;
