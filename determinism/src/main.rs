//! Checks the bits of many results against pinned hashes. It is a program with few dependencies, so that it
//! builds for targets that have no test runner.

mod digest;
mod hosts;
mod indicators;
mod motion;
mod outlines;
mod shapes;
mod solids;
mod wireframes;

use digest::Digest;
use meshwright::{DETERMINISM_HASH, Result};
use std::process::ExitCode;

type Scene = fn(&mut Digest) -> Result<()>;

/// Change a hash only along with a change that is meant to alter results, and say so in the changelog.
const PINNED: &[(&str, Scene, u64)] = &[
    ("shapes", shapes::flat, 0xe89d_c480_df59_bcfa),
    ("solids and sweeps", solids::meshes, 0x5dda_91a3_04ba_5bf3),
    ("extrusions", shapes::extruded, 0x5b8e_f2ca_b117_6292),
    ("outlines", outlines::all, 0xe074_4ef5_8544_d042),
    ("operations", shapes::operations, 0xbc19_e51b_c831_c8d0),
    ("indicator meshes", indicators::meshes, 0xd529_0ecc_e831_be25),
    ("indicator queries", indicators::queries, 0x7676_9f65_bd84_02c3),
    ("wireframes", wireframes::labelled, 0x538c_71b0_dd59_0feb),
    ("sway, wave, tweens and deformers", motion::formulas, 0x0074_69a4_ff6a_3495),
    ("cloth", motion::cloth, 0x0193_de67_346f_33be),
];

/// The number of each check that fails, from 1, and what to say of it.
fn differences() -> Vec<(u8, String)> {
    let run = |prefix: &str, (name, scene, pinned): (&str, Scene, u64)| {
        let mut digest = Digest::default();
        scene(&mut digest).expect("scenes are valid");
        (format!("{prefix}{name}"), digest.value(), pinned)
    };
    let (mut all, mut found) = (Digest::default(), Vec::from_iter(PINNED.iter().map(|&pin| run("", pin))));
    found.iter().for_each(|&(_, actual, _)| all.number(actual));
    found.push(("DETERMINISM_HASH".into(), all.value(), DETERMINISM_HASH));
    found.extend(hosts::pinned().map(|pin| run("host-pins.txt: ", pin)));
    let different = (1..).zip(found).filter(|(_, (_, actual, pinned))| actual != pinned);
    different.map(|(number, (name, actual, _))| (number, format!("{name} is {actual:#018x}"))).collect()
}

fn main() -> ExitCode {
    let differences = differences();
    differences.iter().for_each(|(_, difference)| eprintln!("{difference}"));
    if let Some(&(first, _)) = differences.first() {
        return ExitCode::from(first);
    }
    let level = format!("{:?}", fearless_simd::Level::new());
    println!("{}: every hash matches", level.split('(').next().unwrap_or_default());
    ExitCode::SUCCESS
}

#[test]
fn results_have_their_pinned_bits() {
    assert_eq!(differences(), []);
}
