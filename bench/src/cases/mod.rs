//! Every case. Each checks both sides' output against the other before timing them.

mod cloth;
mod convert;
mod drape;
mod finish;
pub mod growth;
mod hit;
mod hosted;
mod shapes;
mod solids;
mod sway;
mod threads;
mod unweld;
mod walls;
mod wave;
mod width;
mod wireframe;

use crate::timing::Race;

pub struct Case {
    pub name: &'static str,
    pub peer: &'static str,
    /// How many times faster than the peer we aim to be.
    pub target: f64,
    pub run: fn() -> Vec<Race>,
}

pub const CASES: &[Case] = &[
    Case { name: "shape-small", peer: "bevy_mesh", target: 5.0, run: shapes::small },
    Case { name: "shape-fresh", peer: "bevy_mesh", target: 2.5, run: shapes::fresh },
    Case { name: "shape-large", peer: "bevy_mesh", target: 2.5, run: shapes::large },
    Case { name: "solids", peer: "bevy_mesh", target: 4.0, run: solids::run },
    Case { name: "sway", peer: "a cosine per vertex", target: 6.0, run: sway::run },
    Case { name: "wave", peer: "a scalar wave, normals recomputed", target: 8.0, run: wave::run },
    Case { name: "cloth", peer: "scalar XPBD in row order", target: 6.0, run: cloth::run },
    Case { name: "cloth-threads", peer: "one thread", target: 1.7, run: cloth::threads },
    Case { name: "unweld", peer: "bevy_mesh", target: 1.3, run: unweld::run },
    Case { name: "hit", peer: "parry2d after a box test", target: 50.0, run: hit::sector },
    Case { name: "hit-polygon", peer: "parry2d after a box test", target: 10.0, run: hit::polygon },
    Case { name: "drape", peer: "a ray per vertex with obvhs", target: 2.0, run: drape::run },
    Case { name: "walls", peer: "360 rays with parry2d", target: 3.0, run: walls::run },
    Case { name: "wireframe", peer: "meshopt weld", target: 2.0, run: wireframe::run },
    Case { name: "normals", peer: "bevy_mesh", target: 4.0, run: finish::normals },
    Case { name: "tangents", peer: "bevy_mikktspace", target: 6.0, run: finish::tangents },
    Case { name: "optimize", peer: "meshopt", target: 2.0, run: finish::optimize },
    Case { name: "convert", peer: "gltfpack -noq", target: 1.25, run: convert::run },
    Case { name: "indicator-threads", peer: "one thread", target: 1.7, run: threads::indicators },
    Case { name: "build-threads", peer: "one thread", target: 1.7, run: threads::build },
    Case { name: "growth", peer: "twelve jobs of a tenth of the size", target: 1.0, run: growth::run },
    Case { name: "drape-growth", peer: "a hundredth of the terrain", target: 0.8, run: growth::terrain },
    Case { name: "width", peer: "named with each input", target: 2.0, run: width::run },
    Case { name: "csharp", peer: "a plain managed loop", target: 4.0, run: hosted::csharp },
    Case { name: "web-shapes", peer: "three.js's geometries", target: 10.0, run: || hosted::web("shapes") },
    Case { name: "web-drape", peer: "three.js DecalGeometry", target: 1000.0, run: || hosted::web("drape") },
    Case { name: "web-cloth", peer: "Jolt's soft body", target: 3.0, run: || hosted::web("cloth") },
];
