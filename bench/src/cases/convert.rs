//! A 105 MB OBJ file to GLB, as whole processes on every core.

use crate::process;
use crate::timing::{Race, race_rounds, timed};
use serde_json::Value;
use std::fs::{self, File};
use std::io::{BufWriter, Write};
use std::path::Path;
use std::process::Command;

/// Vertices along each side, which makes a million triangles.
const SIDE: u32 = 720;
const MEGABYTE: u64 = 1_000_000;

pub fn run() -> Vec<Race> {
    let meshwright = process::meshwright();
    let folder = tempfile::tempdir().unwrap();
    let at = |name: &str| folder.path().join(name);
    write_hills(&at("hills.obj")).unwrap();
    let run = |line: &[&str]| process::run_cold(Command::new(line[0]).args(&line[1..]).current_dir(&folder));
    run(&[&meshwright, "shape", "disc", "--resolution", "8,8", "-o", "grass.png"]);
    let ours = [&meshwright, "convert", "hills.obj", "-o", "ours.glb"];
    let peer = ["gltfpack", "-noq", "-i", "hills.obj", "-o", "peer.glb"];

    run(&[&["time", "--format=%M", "--output=peak"][..], &ours].concat());
    run(&peer);
    let [our_report, peer_report] = ["ours.glb", "peer.glb"].map(|file| {
        serde_json::from_slice::<Value>(&run(&[&meshwright, "inspect", file, "--json"])).unwrap()
    });
    assert_eq!(our_report["triangles"], 2 * (SIDE - 1).pow(2));
    for measure in ["vertices", "triangles", "attributes"] {
        assert_eq!(our_report[measure], peer_report[measure]);
    }
    assert!(
        (our_report["area"].as_f64().unwrap() / peer_report["area"].as_f64().unwrap() - 1.0).abs() < 1e-6
    );

    let [input, output] = ["hills.obj", "ours.glb"].map(|file| at(file).metadata().unwrap().len());
    let peak = 1024 * fs::read_to_string(at("peak")).unwrap().trim().parse::<u64>().unwrap();
    let bound = 4 * input.max(output) + 64 * MEGABYTE;
    assert!(peak < bound, "the conversion took {peak} bytes, and may take {bound}");
    let name = format!("{} MB OBJ, peak {} of {} MB", input / MEGABYTE, peak / MEGABYTE, bound / MEGABYTE);
    vec![race_rounds(name, || timed(|| drop(run(&ours))), || timed(|| drop(run(&peer))))]
}

/// A textured terrain with normals. It has a material, or gltfpack would drop the UVs.
fn write_hills(path: &Path) -> std::io::Result<()> {
    fs::write(path.with_extension("mtl"), "newmtl grass\nmap_Kd grass.png\n")?;
    let mut file = BufWriter::new(File::create(path)?);
    writeln!(file, "mtllib hills.mtl\nusemtl grass")?;
    let points = || {
        (0..SIDE * SIDE).map(|at| [at % SIDE, at / SIDE].map(|step| f64::from(step) / f64::from(SIDE - 1)))
    };
    points().try_for_each(|[u, v]| {
        writeln!(file, "v {:.6} {:.6} {:.6}", 9.0 * u, (9.0 * u).sin() * (9.0 * v).cos(), 9.0 * v)
    })?;
    points().try_for_each(|[u, v]| writeln!(file, "vt {u:.6} {v:.6}"))?;
    for [x, z] in points().map(|point| point.map(|share| 9.0 * share)) {
        let slope = [-x.cos() * z.cos(), 1.0, x.sin() * z.sin()];
        let [x, y, z] = slope.map(|part| part / slope.iter().map(|part| part * part).sum::<f64>().sqrt());
        writeln!(file, "vn {x:.4} {y:.4} {z:.4}")?;
    }
    for corner in (1..SIDE * (SIDE - 1)).filter(|corner| corner % SIDE != 0) {
        for [a, b, c] in [[corner, corner + SIDE, corner + 1], [corner + 1, corner + SIDE, corner + SIDE + 1]]
        {
            writeln!(file, "f {a}/{a}/{a} {b}/{b}/{b} {c}/{c}/{c}")?;
        }
    }
    file.flush()
}
