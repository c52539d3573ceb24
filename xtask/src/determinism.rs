//! Runs the pinned hashes at every x86-64 SIMD level, on AArch64 and in wasm. It needs an x86-64 Linux host.

use crate::{cross, tools};
use anyhow::{Context, Result, ensure};
use xshell::{Shell, cmd};

const PACKAGE: &str = "meshwright-determinism";
/// Emulated CPUs, and the widest SIMD level of each. qemu has no AVX-512, so only the host can cover that.
const X86_CPUS: [(&str, &str); 3] = [("Opteron_G1", "Sse2"), ("Nehalem", "Sse4_2"), ("max", "Avx2")];
const AARCH64: &str = "aarch64-unknown-linux-gnu";
const WASM: &str = "wasm32-unknown-unknown";

/// A wasm module cannot print, so its exit code is the number of the first scene that differs.
const RUN_WASM: &str = "
WebAssembly.instantiate(require('fs').readFileSync(process.argv[1]))
    .then(({ instance }) => process.exit(instance.exports.main(0, 0)));";

pub fn run(shell: &Shell) -> Result<()> {
    tools::apt_install(shell, "qemu-aarch64", &["qemu-user"])?;
    tools::apt_install(shell, "aarch64-linux-gnu-gcc", &["gcc-aarch64-linux-gnu", "libc6-dev-arm64-cross"])?;
    tools::apt_install(shell, "node", &["nodejs"])?;
    let built = tools::cache("determinism")?;
    let _target_dir = shell.push_env("CARGO_TARGET_DIR", &built);
    let release = ["--release", "--package", PACKAGE];

    cmd!(shell, "cargo build {release...}").run()?;
    let native = built.join("release").join(PACKAGE);
    println!("this CPU: {}", cmd!(shell, "{native}").read()?);
    for (cpu, level) in X86_CPUS {
        expect_level(level, &cmd!(shell, "qemu-x86_64 -cpu {cpu} {native}").read()?)?;
    }

    let linker = "CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER";
    cross::cargo_build(shell, AARCH64)?.args(release).env(linker, "aarch64-linux-gnu-gcc").run()?;
    let arm = built.join(AARCH64).join("release").join(PACKAGE);
    expect_level("Neon", &cmd!(shell, "qemu-aarch64 -L /usr/aarch64-linux-gnu {arm}").read()?)?;

    let flags = "CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS";
    cross::cargo_build(shell, WASM)?.args(release).env(flags, "-Ctarget-feature=+simd128").run()?;
    let module = built.join(WASM).join("release").join(PACKAGE).with_extension("wasm");
    cmd!(shell, "node -e {RUN_WASM} {module}").quiet().run().context("wasm gives other bits")?;
    println!("wasm: every hash matches");
    Ok(())
}

/// A run at another level than was meant would prove nothing.
fn expect_level(level: &str, report: &str) -> Result<()> {
    println!("{report}");
    ensure!(report.starts_with(level), "the run was not at {level}");
    Ok(())
}
