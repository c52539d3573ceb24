//! Cases that a host's own program runs. `cargo xtask bench` builds it, and names it in a variable.

use crate::timing::Race;
use serde_json::Value;
use std::process::{Command, Stdio};
use std::time::Duration;

/// The program prints `[{"input": text, "ours": seconds, "peer": seconds}, ...]`.
fn races(command: &mut Command) -> Vec<Race> {
    let output = command.stderr(Stdio::inherit()).output().expect("the host's benchmark starts");
    assert!(output.status.success(), "{command:?} failed");
    let race = |race: &Value| {
        let time = |side: &str| race[side].as_f64().map(Duration::from_secs_f64);
        Some(Race {
            input: race["input"].as_str()?.into(),
            ours: time("ours")?,
            peer: time("peer")?,
            memory_ratio: None,
        })
    };
    let printed: Vec<Value> = serde_json::from_slice(&output.stdout).expect("it prints a list");
    printed.iter().map(race).collect::<Option<_>>().expect("it prints races")
}

pub fn csharp() -> Vec<Race> {
    let program = std::env::var_os("MESHWRIGHT_CSHARP_BENCH").expect("run this through `cargo xtask bench`");
    races(Command::new("mono").arg(program))
}

pub fn web(case: &str) -> Vec<Race> {
    let script = std::env::var_os("MESHWRIGHT_WEB_BENCH").expect("run this through `cargo xtask bench`");
    races(Command::new("node").arg(script).arg(case))
}
