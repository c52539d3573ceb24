//! Running whole programs.

use std::process::Command;

/// The `meshwright` command.
pub fn meshwright() -> String {
    std::env::var("MESHWRIGHT_BINARY").expect("`cargo xtask bench` builds and names the binary")
}

/// Runs it without our warm heap, as users do, and returns what it printed.
pub fn run_cold(command: &mut Command) -> Vec<u8> {
    let output =
        command.env_remove("MALLOC_MMAP_MAX_").env_remove("MALLOC_TRIM_THRESHOLD_").output().unwrap();
    assert!(output.status.success(), "{command:?}: {}", String::from_utf8_lossy(&output.stderr));
    output.stdout
}
