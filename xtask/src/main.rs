//! The project's checks and benchmarks. Each installs what it needs, outside the checkout.

mod bench;
mod bevy;
mod checker;
mod consumers;
mod corpus;
mod cross;
mod determinism;
mod dotnet;
mod fuzz;
mod generate;
mod install;
mod lint;
mod outlines;
mod shaders;
mod tools;
mod unity;
mod upm;
mod web;
mod wireframes;

use anyhow::{Result, bail};
use xshell::Shell;

const USAGE: &str = "usage: cargo xtask COMMAND
  generate                  rewrites the generated files
  lint                      formatting, clippy, rustdoc, and that generated files are current
  test bevy [FILTER...]     the Bevy plugin and its examples, drawn on a software GPU
  test consumers            our files in Blender, assimp and Godot, and theirs in our readers
  test corpus [DIR]         glTF output against Khronos's validator, and the models and outlines in DIR
  test outlines DIR         only the areas, bounds and overlaps of the polygons and drawings in DIR
  test determinism          the pinned hashes at each x86 SIMD level, on AArch64 and in wasm
  test install              the crates' packages and `cargo install --git`, used away from the checkout
  test shaders              that the generated HLSL and GLSL compile
  test unity                the C ABI under valgrind, the C# layer on Mono and .NET, and the Unity package
  test web [FILTER...]      the npm package in a new project: in Node, through Vite and in Chromium
  test wireframes DIR       only the fidelity, vertex growth and quad recovery of the models in DIR
  package unity [NAME...]   the Unity package, with libraries for these platforms and from these .tgz files
  package web               builds the npm package, and prints the path of its tarball
  playground                builds the playground, and serves it
  fuzz [TARGET...] [--seconds N] [--seeds DIR]
                            fuzzes each target for N seconds, 300 by default, with the models in DIR as further seeds
  bench bevy [MODEL...]     the Bevy plugin's CPU time in a frame; --one-thread keeps it to one
  bench gpu                 the GPU's time for 10,000 flags in Bevy, on hardware only
  bench [CASE...] [--json]  times Meshwright beside its peers";

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let arguments: Vec<&str> = arguments.iter().map(String::as_str).collect();
    let shell = Shell::new()?;
    shell.change_dir(tools::repository());
    match arguments.as_slice() {
        ["generate"] => generate::write(&shell),
        ["lint"] => lint::run(&shell),
        ["test", "bevy", filters @ ..] => bevy::run(&shell, filters),
        ["test", "consumers"] => consumers::run(&shell),
        ["test", "corpus"] => corpus::run(&shell, None),
        ["test", "corpus", folder] => corpus::run(&shell, Some(folder)),
        ["test", "determinism"] => determinism::run(&shell),
        ["test", "install"] => install::run(&shell),
        ["test", "shaders"] => shaders::run(&shell),
        ["test", "unity"] => unity::run(&shell),
        ["test", "outlines", folder] => outlines::run(&shell, &std::path::absolute(folder)?),
        ["test", "web", filters @ ..] => web::test(&shell, filters),
        ["test", "wireframes", folder] => wireframes::run(&shell, folder.as_ref()),
        ["package", "unity", rest @ ..] => upm::pack::run(&shell, rest),
        ["package", "web"] => web::package(&shell).map(|tarball| println!("{}", tarball.display())),
        ["playground"] => web::playground(&shell),
        ["bench", "bevy", rest @ ..] => bevy::bench_frames(&shell, rest),
        ["bench", "gpu"] => bevy::bench_gpu(&shell),
        ["bench", rest @ ..] => bench::run(&shell, rest),
        ["fuzz", rest @ ..] => fuzz::run(&shell, rest),
        _ => bail!(USAGE),
    }
}
