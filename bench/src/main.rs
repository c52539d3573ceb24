//! Times Meshwright beside its peers, in one run, and prints how many times faster it is.

mod bevy;
mod cases;
mod inputs;
mod process;
mod scatter;
mod timing;

use cases::{CASES, Case, growth};
use serde_json::{Value, json};
use std::process::ExitCode;
use timing::Race;

fn main() -> ExitCode {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    if let [flag, feature, size] = &arguments[..]
        && flag == growth::PEAK_FLAG
    {
        growth::print_peak(feature, size.parse().expect("a size is a number"));
        return ExitCode::SUCCESS;
    }
    let (flags, names): (Vec<String>, Vec<String>) = arguments.into_iter().partition(|word| word == "--json");
    if let Some(unknown) = names.iter().find(|name| CASES.iter().all(|case| case.name != *name)) {
        let known: Vec<&str> = CASES.iter().map(|case| case.name).collect();
        eprintln!("there is no case `{unknown}`; the cases are {}", known.join(", "));
        return ExitCode::from(2);
    }
    let chosen = CASES.iter().filter(|case| names.is_empty() || names.iter().any(|name| name == case.name));
    if flags.is_empty() {
        println!("{:<18}{:<62}{:>12}{:>12}{:>9}{:>8}", "case", "input", "ours", "peer", "ratio", "target");
        chosen.for_each(|case| (case.run)().iter().for_each(|race| print_row(case, race)));
    } else {
        println!("{:#}", chosen.map(|case| summary(case, &(case.run)())).collect::<Value>());
    }
    ExitCode::SUCCESS
}

fn print_row(case: &Case, race: &Race) {
    let verdict = if race.ratio() < case.target { "  missed" } else { "" };
    let memory = race.memory_ratio.map_or(String::new(), |ratio| format!("  memory {ratio:.2}×"));
    let (ours, peer) = (format!("{:.2?}", race.ours), format!("{:.2?}", race.peer));
    let (name, input, ratio, target) = (case.name, &race.input, race.ratio(), case.target);
    println!("{name:<18}{input:<62}{ours:>12}{peer:>12}{ratio:>8.2}×{target:>7}×{memory}{verdict}");
}

/// A case's ratio is that of its worst input.
fn summary(case: &Case, races: &[Race]) -> Value {
    let inputs = races.iter().map(|race| {
        let (ours, peer) = (race.ours.as_secs_f64(), race.peer.as_secs_f64());
        let mut input =
            json!({ "input": race.input, "ratio": race.ratio(), "seconds": ours, "peer_seconds": peer });
        if let Some(ratio) = race.memory_ratio {
            input["memory_ratio"] = ratio.into();
        }
        input
    });
    json!({
        "case": case.name,
        "ratio": races.iter().map(Race::ratio).fold(f64::INFINITY, f64::min),
        "target": case.target,
        "peer": case.peer,
        "inputs": inputs.collect::<Value>(),
    })
}
