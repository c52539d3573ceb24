//! Every case. Each checks both sides' output against the other before timing them.

mod shapes;
mod sway;
mod unweld;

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
    Case { name: "sway", peer: "a cosine per vertex", target: 6.0, run: sway::run },
    Case { name: "unweld", peer: "bevy_mesh", target: 1.3, run: unweld::run },
];
