//! Every feature at two sizes. At ten times the size, time and peak memory should grow at most twelvefold, so
//! the peer is twelve jobs of the smaller size.

mod features;

use crate::timing::{Race, is_wanted, race_rounds};
use features::FEATURES;
use std::process::Command;
use std::time::Duration;

/// The first argument of a process that only measures memory.
pub const PEAK_FLAG: &str = "--peak-memory";
const ALLOWED: u32 = 12;
/// Pages, stacks and the allocator's own rounding hide the growth of anything smaller.
const LEAST_MEASURABLE_KB: u64 = 500;

/// Runs one round, and returns its time for each call.
type Job = Box<dyn FnMut() -> Duration>;

struct Feature {
    /// What it is, and then what its size counts.
    name: &'static str,
    /// The larger size.
    size: u32,
    prepare: fn(u32) -> Job,
}

pub fn run() -> Vec<Race> {
    let race = |feature: &Feature| {
        let Feature { name, size, prepare } = *feature;
        let [small_peak, peak] = [size / 10, size].map(|size| peak_of_process(name, size));
        let memory = peak as f64 / small_peak.max(LEAST_MEASURABLE_KB) as f64;
        let mut small = prepare(size / 10);
        let input = format!("{name}: {size}, in {:.1} MB", peak as f64 / 1e3);
        let race = race_rounds(input, prepare(size), || ALLOWED * small());
        Race { memory_ratio: Some(f64::from(ALLOWED) / memory), ..race }
    };
    FEATURES.iter().filter(|feature| is_wanted(feature.name)).map(race).collect()
}

/// Draping follows the area covered, so the peer is the same cast on a hundredth of the terrain.
pub fn terrain() -> Vec<Race> {
    let [large, small] =
        [1_000_000, 10_000].map(|triangles| features::drape(triangles, 20.0, Default::default()));
    vec![race_rounds("a 20 m disc on 1M triangles", large, small)]
}

/// In kilobytes, with the job's input. This process keeps its heap warm, so it takes a new one.
fn peak_of_process(name: &str, size: u32) -> u64 {
    let mut command = Command::new(std::env::current_exe().unwrap());
    let output = crate::process::run_cold(command.args([PEAK_FLAG, name, &size.to_string()]));
    String::from_utf8(output).unwrap().trim().parse().unwrap()
}

/// Runs one job, and prints how many kilobytes that added to the process's peak.
pub fn print_peak(name: &str, size: u32) {
    let kilobytes = |field: &str| -> u64 {
        let status = std::fs::read_to_string("/proc/self/status").unwrap();
        let line = status.lines().find_map(|line| line.strip_prefix(field)).unwrap();
        line.trim_end_matches("kB").trim().parse().unwrap()
    };
    // Pages of code do not grow with the job.
    let (before, code) = (kilobytes("VmRSS:"), kilobytes("RssFile:"));
    (FEATURES.iter().find(|feature| feature.name == name).unwrap().prepare)(size)();
    println!("{}", (kilobytes("VmHWM:") + code).saturating_sub(before + kilobytes("RssFile:")));
}
