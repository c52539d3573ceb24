//! Checking a table against its parameters, and reading structs out of it.

use super::parameter::json_number;
use super::{Kind, Mistake, Node, Parameter, Span, Value};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value as Json};

/// A table whose keys are all known, and whose values have the right types and ranges.
#[derive(Clone, Debug)]
pub struct Table {
    node: Node,
    values: Map<String, Json>,
}

impl Table {
    /// Checks `node`, which messages call `what`.
    pub fn check(node: Node, parameters: &[Parameter], what: &str) -> Result<Self, Mistake> {
        Ok(Self { values: check_table(&node, parameters, what)?, node })
    }

    /// The struct that some of the keys describe. Several structs can share one table.
    pub fn read<T: DeserializeOwned + JsonSchema + 'static>(&self) -> Result<T, Mistake> {
        self.deserialize(self.values_of(&Parameter::all_of::<T>()))
    }

    /// As [`read`](Self::read), with the field `key` left at its default.
    pub(super) fn read_without<T: DeserializeOwned + JsonSchema + 'static>(
        &self,
        key: &str,
    ) -> Result<T, Mistake> {
        let mut parameters = Parameter::all_of::<T>();
        parameters.retain(|parameter| parameter.name != key);
        self.deserialize(self.values_of(&parameters))
    }

    pub(super) fn values_of(&self, parameters: &[Parameter]) -> Json {
        let value = |each: &Parameter| Some((each.name.clone(), self.values.get(&each.name)?.clone()));
        parameters.iter().filter_map(value).collect()
    }

    pub(super) fn deserialize<T: DeserializeOwned>(&self, values: Json) -> Result<T, Mistake> {
        serde_path_to_error::deserialize(values).map_err(|error| {
            let key = error.path().iter().map(ToString::to_string).rfind(|key| self.get(key).is_some());
            match key {
                Some(key) => self.mistake(&key, format!("`{key}`: {}", error.inner())),
                None => Mistake::new(&self.node.span, error.inner()),
            }
        })
    }

    /// The keys that were given.
    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.values.keys().map(String::as_str)
    }

    /// The value of `key`, if it was given.
    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.node.get(key).filter(|node| node.value != Value::Null)
    }

    /// The items of the list at `key`.
    pub(super) fn items(&self, key: &str) -> &[Node] {
        self.get(key).map_or(&[], Node::items)
    }

    pub(super) fn text(&self, key: &str) -> &str {
        self.values.get(key).and_then(Json::as_str).unwrap_or_default()
    }

    /// Where the value of `key` stands or, if it was not given, the table.
    pub(super) fn span(&self, key: &str) -> &Span {
        &self.get(key).unwrap_or(&self.node).span
    }

    /// A mistake at the value of `key` or, if it was not given, at the table.
    pub fn mistake(&self, key: &str, message: impl ToString) -> Mistake {
        Mistake::new(self.span(key), message)
    }

    /// Places an error at the key that it names in backticks, or else at `fallback`.
    pub fn blame(&self, error: &impl ToString, fallback: &str) -> Mistake {
        // Every second piece is a name in backticks, as Rust spells it.
        let mut pieces: Vec<String> = error.to_string().split('`').map(String::from).collect();
        pieces.iter_mut().skip(1).step_by(2).for_each(|name| *name = name.replace('_', "-"));
        let named = pieces.iter().skip(1).step_by(2).find(|name| self.get(name).is_some());
        self.mistake(named.map_or(fallback, String::as_str), pieces.join("`"))
    }
}

fn check_table(node: &Node, parameters: &[Parameter], what: &str) -> Result<Map<String, Json>, Mistake> {
    let Value::Table(entries) = &node.value else {
        return Err(Mistake::new(&node.span, format!("{what} must be a table, not {}", node.describe())));
    };
    let mut values = Map::new();
    for entry in entries {
        let key = &entry.key;
        let Some(parameter) = parameters.iter().find(|parameter| parameter.name == *key) else {
            let mistake = Mistake::new(&entry.key_span, format!("{what} has no `{key}`"));
            return Err(mistake.suggest(key, parameters.iter().map(|parameter| &*parameter.name)));
        };
        let left_out =
            entry.node.value == Value::Null && !parameter.required && parameter.default().is_none();
        if !left_out {
            values.insert(key.clone(), check(&entry.node, &parameter.kind(), &format!("`{key}`"))?);
        }
    }
    match parameters.iter().find(|parameter| parameter.required && !values.contains_key(&parameter.name)) {
        Some(missing) => Err(Mistake::new(&node.span, format!("{what} needs `{}`", missing.name))),
        None => Ok(values),
    }
}

fn check(node: &Node, kind: &Kind<'_>, what: &str) -> Result<Json, Mistake> {
    let refuse =
        |need: &str| Mistake::new(&node.span, format!("{what} must be {need}, not {}", node.describe()));
    match (kind, &node.value) {
        (Kind::Any, _) => Ok(Json::Null),
        (Kind::Bool, &Value::Bool(value)) => Ok(value.into()),
        (Kind::Text, Value::Text(text)) => Ok(text.as_str().into()),
        (Kind::Number { .. }, Value::Number(number)) if !number.is_finite() => Err(refuse("a finite number")),
        (Kind::Number { whole, limits }, &Value::Number(number)) if !whole || number.fract() == 0.0 => {
            match limits.iter().find(|limit| !limit.allows(number)) {
                Some(limit) => Err(refuse(&limit.to_string())),
                None => Ok(json_number(number)),
            }
        }
        (Kind::Choice(choices), Value::Text(text)) => {
            let names = || choices.iter().map(|&(name, _)| name);
            if names().any(|name| name == text) {
                return Ok(text.as_str().into());
            }
            Err(Mistake::new(&node.span, format!("{what} cannot be {text:?}")).suggest(text, names()))
        }
        (Kind::List { item, len }, Value::List(items)) if len.is_none_or(|len| len == items.len()) => {
            let what = if what.starts_with('`') { &format!("an entry of {what}") } else { what };
            items.iter().map(|node| check(node, item, what)).collect()
        }
        (Kind::Table(parameters), _) => check_table(node, parameters, what).map(Json::Object),
        (Kind::Either(kinds), value) => match kinds
            .iter()
            .filter(|kind| has_type(kind, value))
            .min_by_key(|kind| unknown_keys(kind, node))
        {
            Some(kind) => check(node, kind, what),
            None => Err(refuse(&describe(kind))),
        },
        _ => Err(refuse(&describe(kind))),
    }
}

fn has_type(kind: &Kind<'_>, value: &Value) -> bool {
    matches!(
        (kind, value),
        (Kind::Bool, Value::Bool(_))
            | (Kind::Number { .. }, Value::Number(_))
            | (Kind::Text | Kind::Choice(_), Value::Text(_))
            | (Kind::List { .. }, Value::List(_))
            | (Kind::Table(_), Value::Table(_))
    )
}

/// Tells apart alternatives that are all tables.
fn unknown_keys(kind: &Kind<'_>, node: &Node) -> usize {
    let Kind::Table(parameters) = kind else { return 0 };
    node.entries()
        .iter()
        .filter(|entry| parameters.iter().all(|parameter| parameter.name != entry.key))
        .count()
}

fn describe(kind: &Kind<'_>) -> String {
    match kind {
        Kind::Bool => "true or false".into(),
        Kind::Number { whole: true, .. } => "a whole number".into(),
        Kind::Number { .. } => "a number".into(),
        Kind::Text => "text in quotes".into(),
        Kind::Choice(choices) => {
            choices.iter().map(|(name, _)| format!("{name:?}")).collect::<Vec<_>>().join(" or ")
        }
        Kind::List { len: Some(len), .. } => format!("a list of {len}"),
        Kind::List { .. } => "a list".into(),
        Kind::Table(_) => "a table".into(),
        Kind::Either(kinds) => kinds.iter().map(describe).collect::<Vec<_>>().join(" or "),
        Kind::Any => "anything".into(),
    }
}
