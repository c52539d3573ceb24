//! What only the main module has.

mod flag;
mod generators;
mod indicator;
mod motion;
mod shading;

use meshwright::Mesh;
use meshwright::indicator::{Cast, Ground, Walls};
use meshwright::motion::{ClothInstance, ClothTemplate};
use motion::Posed;

#[unsafe(no_mangle)]
extern "C" fn determinism_hash() -> u64 {
    meshwright::DETERMINISM_HASH
}

macro_rules! droppers {
    ($($name:ident: $type:ty,)*) => {$(
        #[unsafe(no_mangle)]
        extern "C" fn $name(_: Box<$type>) {}
    )*};
}

droppers! {
    drop_walls: Walls,
    drop_ground: Ground,
    drop_cast: Cast,
    drop_flag: Posed<flag::Formula>,
    drop_template: ClothTemplate,
    drop_cloth: Posed<ClothInstance>,
    drop_deformable: Posed<Mesh>,
}
