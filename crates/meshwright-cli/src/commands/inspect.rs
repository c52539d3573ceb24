//! `meshwright inspect`.

use crate::terminal::{Result, print, warn};
use clap::{Arg, ArgAction, ArgMatches, Command};
use meshwright_io::Model;
use serde_json::{Map, Value};

pub fn define(command: Command) -> Command {
    command
        .about("Reports a model's counts, area, bounds, attributes and faults")
        .arg(super::input_arg("FILE", "The model"))
        .arg(Arg::new("json").long("json").action(ArgAction::SetTrue).help("Prints the report as JSON"))
}

pub fn run(matches: &ArgMatches) -> Result {
    let model = Model::open(super::input(matches))?;
    warn(model.warnings());
    match serde_json::to_value(model.inspect()?)? {
        Value::Object(report) if !matches.get_flag("json") => print(rows(&report, "").join("\n")),
        report => print(format_args!("{report:#}")),
    }
}

/// The same fields as the JSON, so that a new one shows in both.
fn rows(fields: &Map<String, Value>, indent: &str) -> Vec<String> {
    let row = |(key, value): (&String, &Value)| {
        let label = format!("{indent}{}", key.replace('_', " "));
        match value {
            Value::Object(inner) => [vec![label], rows(inner, &format!("{indent}  "))].concat(),
            _ => vec![format!("{label:24}{}", readable(value))],
        }
    };
    fields.iter().flat_map(row).collect()
}

fn readable(value: &Value) -> String {
    match value {
        Value::Array(items) if !items.is_empty() => items.iter().map(readable).collect::<Vec<_>>().join(", "),
        Value::Array(_) | Value::Null => "none".into(),
        // Names come from the file, and must not reach the terminal as control codes.
        Value::String(text) => text.escape_debug().to_string(),
        // Models hold no more digits than an `f32` does.
        _ => value
            .as_f64()
            .filter(|_| value.is_f64())
            .map_or(value.to_string(), |exact| (exact as f32).to_string()),
    }
}
