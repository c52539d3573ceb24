//! Parameters as flags: help text from their schemas, and values as a recipe would hold them.

use crate::terminal::{Failure, Result};
use clap::builder::{PossibleValue, PossibleValuesParser, TypedValueParser};
use clap::{Arg, ArgMatches};
use meshwright::limits::MAX_LENGTH;
use meshwright_io::recipe::{Form, Kind, Limit, Mistake, Node, Parameter, Syntax, Value};
use serde_json::Value as Json;
use std::sync::Arc;

/// Parameters that share a heading in the help, and a table in a recipe.
pub struct Flags {
    heading: &'static str,
    parameters: Vec<Parameter>,
}

impl Flags {
    pub fn new(heading: &'static str, parameters: Vec<Parameter>) -> Self {
        Self { heading, parameters }
    }

    /// Every parameter of any of `forms`, once. Where they differ on one, its help speaks for each.
    pub fn of_forms<'a>(heading: &'static str, forms: impl Iterator<Item = &'a Form> + Clone) -> Self {
        let mut parameters: Vec<Parameter> = Vec::new();
        for parameter in forms.clone().flat_map(|form| &form.parameters) {
            if parameters.iter().any(|known| known.name == parameter.name) {
                continue;
            }
            let mut merged = parameter.clone();
            if !forms.clone().all(|form| form.parameters.contains(parameter)) {
                let meanings = forms.clone().filter_map(|form| {
                    let own = form.parameters.iter().find(|own| own.name == parameter.name)?;
                    Some(format!("{}: {}", form.name.as_ref()?, help(own)))
                });
                let schema = Arc::make_mut(&mut merged.schema);
                schema["description"] = meanings.collect::<Vec<_>>().join("\n").into();
                for told in ["default", "minimum", "exclusiveMinimum", "maximum", "exclusiveMaximum"] {
                    schema.as_object_mut().and_then(|keywords| keywords.remove(told));
                }
            }
            parameters.push(merged);
        }
        Self::new(heading, parameters)
    }

    /// With further parameters of the same table.
    pub fn and(mut self, parameters: Vec<Parameter>) -> Self {
        self.parameters.extend(parameters);
        self
    }

    pub fn parameters(&self) -> &[Parameter] {
        &self.parameters
    }

    pub fn args(&self) -> impl Iterator<Item = Arg> {
        self.parameters.iter().map(|parameter| {
            let arg = Arg::new(&parameter.name).long(&parameter.name).required(parameter.required);
            with_parser(arg, parameter).help(help(parameter)).help_heading(self.heading)
        })
    }

    /// The keys and values that were given. The rest are left to their defaults.
    pub fn given(&self, matches: &ArgMatches) -> Vec<(String, Value)> {
        let given =
            |each: &Parameter| Some((each.name.clone(), matches.get_one::<Value>(&each.name)?.clone()));
        self.parameters.iter().filter_map(given).collect()
    }
}

/// Words a mistake with flags in place of keys.
pub fn explain(mistake: Mistake, groups: &[&Flags]) -> Failure {
    let mut message = mistake.message;
    for Parameter { name, .. } in groups.iter().flat_map(|flags| &flags.parameters) {
        message = message.replace(&format!("`{name}`"), &format!("`--{name}`"));
    }
    Failure::unplaced(&message, mistake.help.as_deref())
}

fn help(parameter: &Parameter) -> String {
    let mut help = parameter.description().to_owned();
    if let Kind::Number { limits, .. } = parameter.kind() {
        // Bounds that only keep out absurd values would be noise.
        let absurd = |limit: &&Limit| limit.bound().abs() >= f64::from(MAX_LENGTH);
        let limits: Vec<_> = limits.iter().filter(|limit| !absurd(limit)).map(Limit::to_string).collect();
        if !limits.is_empty() {
            help += &format!(" [{}]", limits.join(", "));
        }
    }
    if let Some(default) =
        parameter.default().filter(|&default| default != false && !as_typed(default).is_empty())
    {
        help += &format!(" [default: {}]", as_typed(default));
    }
    help
}

fn as_typed(value: &Json) -> String {
    match value {
        Json::String(text) => text.clone(),
        Json::Array(items) => items.iter().map(as_typed).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}

fn with_parser(arg: Arg, parameter: &Parameter) -> Arg {
    match parameter.kind() {
        Kind::Bool => arg
            .value_name("BOOL")
            .num_args(0..=1)
            .require_equals(true)
            .default_missing_value("true")
            .hide_possible_values(true)
            .value_parser(clap::builder::BoolishValueParser::new().map(Value::Bool)),
        Kind::Choice(choices) => {
            let choice =
                |&(name, about): &(&str, &str)| PossibleValue::new(name.to_owned()).help(about.to_owned());
            arg.value_name("NAME")
                .value_parser(PossibleValuesParser::new(choices.iter().map(choice)).map(Value::Text))
        }
        Kind::Text => {
            arg.value_name("TEXT").value_parser(clap::builder::StringValueParser::new().map(Value::Text))
        }
        // The other kinds are for recipes, where a file's contents can stand in place of its name.
        Kind::Either(kinds) if kinds.contains(&Kind::Text) => {
            arg.value_name("FILE").value_parser(clap::builder::StringValueParser::new().map(Value::Text))
        }
        Kind::List { item, len: None } if let Some(lengths) = list_lengths(&item) => arg
            .value_name(format!("{},...", placeholder(&lengths)))
            .allow_hyphen_values(true)
            .value_parser(move |text: &str| any_number_of(text, &lengths)),
        kind => match list_lengths(&kind) {
            Some(lengths) => arg
                .value_name(placeholder(&lengths))
                .allow_hyphen_values(true)
                .value_parser(move |text: &str| numbers(text, &lengths)),
            None => arg.value_name("JSON").value_parser(json),
        },
    }
}

/// For a number or nested lists of numbers, the lists' lengths from the outside in.
fn list_lengths(kind: &Kind<'_>) -> Option<Vec<usize>> {
    match kind {
        Kind::Number { .. } => Some(Vec::new()),
        Kind::List { item, len } => Some([vec![(*len)?], list_lengths(item)?].concat()),
        _ => None,
    }
}

fn placeholder(lengths: &[usize]) -> String {
    match *lengths {
        [] => "N".into(),
        [len @ (2 | 3)] => ["X", "Y", "Z"][..len].join(","),
        [len, ref inner @ ..] => vec![placeholder(inner); len].join(","),
    }
}

fn json(text: &str) -> Result<Value, Mistake> {
    Node::parse(text, Syntax::Json).map(|node| node.value)
}

/// Reads a list whose items have these `lengths`. In square brackets it is JSON, where each item shows its length.
fn any_number_of(text: &str, lengths: &[usize]) -> Result<Value, String> {
    if text.trim_start().starts_with('[') {
        return json(text).map_err(|mistake| mistake.message);
    }
    let count = text.split([',', '(', ')']).flat_map(str::split_whitespace).count();
    numbers(text, &[&[count.div_ceil(lengths.iter().product()).max(1)], lengths].concat())
        .map_err(|_| format!("expected numbers, as in {0},{0}", placeholder(lengths)))
}

/// Reads numbers between commas or spaces. Brackets, as a recipe has them, change nothing.
fn numbers(text: &str, lengths: &[usize]) -> Result<Value, String> {
    let text = text.replace(['[', ']', '(', ')'], " ");
    let pieces = text.split(',').map(|piece| if piece.trim().is_empty() { "missing" } else { piece });
    let words = pieces.flat_map(str::split_whitespace);
    let numbers: Option<Vec<Value>> = words.map(|word| word.parse().ok().map(Value::Number)).collect();
    let count = lengths.iter().product();
    let Some(mut values) = numbers.filter(|numbers| numbers.len() == count) else {
        return Err(match count {
            1 => "expected a number, such as 2 or 0.5".into(),
            _ => format!("expected {count} numbers, as in {}", placeholder(lengths)),
        });
    };
    for &len in lengths.iter().rev() {
        values = values
            .chunks(len)
            .map(|row| Value::List(row.iter().cloned().map(Node::from).collect()))
            .collect();
    }
    Ok(values.remove(0))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn forms_that_share_a_name_share_a_flag_whose_help_speaks_for_each() {
        let named = |form: &&Form| form.key == "shape" && ["ring", "ellipse", "disc"].contains(&form.title());
        let flags = Flags::of_forms("", meshwright_io::recipe::sources().filter(named));
        let help_of = |name: &str| {
            let found: Vec<_> = flags.args().filter(|arg| arg.get_id() == name).collect();
            assert_eq!(found.len(), 1);
            found[0].get_help().unwrap().to_string()
        };
        let radius = help_of("radius");
        let speakers: Vec<_> = radius.lines().filter_map(|line| line.split(':').next()).collect();
        assert_eq!(speakers, ["disc", "ring"]);
        assert_eq!(radius.matches("[default").count(), 2);
        assert!(help_of("plane").starts_with("Where"));
    }
}
