//! One tree of values, each with its place in the text, for every syntax.

use super::{Mistake, Span};
use jsonc_parser::ast::Value as Json;
use jsonc_parser::common::Ranged;
use std::collections::HashSet;
use std::sync::Arc;
use toml::de::{DeTable, DeValue};

/// How a recipe is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Syntax {
    /// TOML.
    Toml,
    /// JSON, with comments and trailing commas allowed.
    Json,
}

/// A value that has not been checked, and where it was written.
#[derive(Clone, Debug, PartialEq)]
pub struct Node {
    /// What was written.
    pub value: Value,
    /// Where.
    pub span: Span,
}

/// What a [`Node`] holds.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// JSON's `null`, which leaves an optional parameter out.
    Null,
    /// `true` or `false`.
    Bool(bool),
    /// Any number, NaN and infinity included, so that they can be refused by name.
    Number(f64),
    /// A string.
    Text(String),
    /// An array. Copies share it, since it may hold a whole mesh.
    List(Arc<[Node]>),
    /// A table or object, in the order written.
    Table(Vec<Entry>),
}

/// A key of a table, and its value.
#[derive(Clone, Debug, PartialEq)]
pub struct Entry {
    /// The key.
    pub key: String,
    /// Where the key was written.
    pub key_span: Span,
    /// Its value.
    pub node: Node,
}

/// A value from somewhere other than a recipe's text, such as a command line.
impl From<Value> for Node {
    fn from(value: Value) -> Self {
        Self { value, span: 0..0 }
    }
}

/// A table of keys and values.
impl<K: Into<String>> FromIterator<(K, Value)> for Value {
    fn from_iter<I: IntoIterator<Item = (K, Value)>>(pairs: I) -> Self {
        let entry = |(key, value): (K, Value)| Entry { key: key.into(), key_span: 0..0, node: value.into() };
        Self::Table(pairs.into_iter().map(entry).collect())
    }
}

impl Node {
    /// Reads the syntax of `text`, whatever it holds.
    pub fn parse(text: &str, syntax: Syntax) -> Result<Self, Mistake> {
        match syntax {
            Syntax::Toml => {
                let table = DeTable::parse(text).map_err(|error| {
                    syntax_mistake(text, error.span().unwrap_or_default(), error.message())
                })?;
                from_toml(DeValue::Table(table.into_inner()), 0..0)
            }
            Syntax::Json => {
                let parsed = jsonc_parser::parse_to_ast(text, &Default::default(), &json_options()).map_err(
                    |error| syntax_mistake(text, error.range().start..error.range().end, error.kind()),
                )?;
                parsed.value.map_or(Ok(Value::Table(Vec::new()).into()), from_json)
            }
        }
    }

    /// The entries of a table; any other value has none.
    pub(super) fn entries(&self) -> &[Entry] {
        if let Value::Table(entries) = &self.value { entries } else { &[] }
    }

    /// The items of a list; any other value has none.
    pub(super) fn items(&self) -> &[Node] {
        if let Value::List(items) = &self.value { items } else { &[] }
    }

    pub(super) fn get(&self, key: &str) -> Option<&Node> {
        self.entries().iter().find(|entry| entry.key == key).map(|entry| &entry.node)
    }

    /// Text where a table could stand is short for the table `{ key = text }`.
    pub(super) fn expanded(&self, key: &str) -> Node {
        let Value::Text(_) = self.value else { return self.clone() };
        let entry = Entry { key: key.into(), key_span: self.span.clone(), node: self.clone() };
        Node { value: Value::Table(vec![entry]), span: self.span.clone() }
    }

    /// The value in a few words, for messages.
    pub(super) fn describe(&self) -> String {
        match &self.value {
            Value::Null => "null".into(),
            Value::Bool(value) => value.to_string(),
            Value::Number(number) if number.abs() < 1e15 && number.fract() == 0.0 => number.to_string(),
            Value::Number(number) => format!("{number:?}"),
            Value::Text(text) => format!("the text {text:.40?}"),
            Value::List(items) => format!("a list of {}", items.len()),
            Value::Table(_) => "a table".into(),
        }
    }
}

pub(super) fn json_options() -> jsonc_parser::ParseOptions {
    // `[1 -2]` could be a slip for one number or for two.
    jsonc_parser::ParseOptions { allow_missing_commas: false, ..Default::default() }
}

/// Text pasted from a page brings no-break spaces and curly quotes, which look like the right ones.
fn syntax_mistake(text: &str, span: Span, message: impl ToString) -> Mistake {
    let mistake = Mistake::new(&span, message);
    match text.get(span.start..).and_then(|rest| rest.chars().next()).filter(|letter| !letter.is_ascii()) {
        Some(letter) => {
            mistake.help(format!("this is U+{:04X}, not a plain space, quote or letter", letter as u32))
        }
        None => mistake,
    }
}

fn from_toml(value: DeValue<'_>, span: Span) -> Result<Node, Mistake> {
    let child = |value: toml::Spanned<DeValue<'_>>| {
        let span = value.span();
        from_toml(value.into_inner(), span)
    };
    let value = match value {
        DeValue::String(text) => Value::Text(text.into_owned()),
        DeValue::Integer(integer) => number(integer.as_str(), integer.radix(), &span)?,
        DeValue::Float(float) => number(float.as_str(), 10, &span)?,
        DeValue::Boolean(value) => Value::Bool(value),
        DeValue::Datetime(_) => return Err(Mistake::new(&span, "no key takes a date or time")),
        DeValue::Array(items) => Value::List(items.into_iter().map(child).collect::<Result<_, _>>()?),
        DeValue::Table(table) => {
            let entries = table.into_iter().map(|(key, value)| {
                Ok(Entry { key_span: key.span(), key: key.into_inner().into_owned(), node: child(value)? })
            });
            Value::Table(entries.collect::<Result<_, _>>()?)
        }
    };
    Ok(Node { value, span })
}

fn from_json(value: Json<'_>) -> Result<Node, Mistake> {
    let span = value.start()..value.end();
    let value = match value {
        Json::StringLit(text) => Value::Text(text.value.into_owned()),
        Json::NumberLit(literal) => number(literal.value, 10, &span)?,
        Json::BooleanLit(literal) => Value::Bool(literal.value),
        Json::NullKeyword(_) => Value::Null,
        Json::Array(array) => {
            Value::List(array.elements.into_iter().map(from_json).collect::<Result<_, _>>()?)
        }
        Json::Object(object) => {
            let mut seen = HashSet::new();
            let entries = object.properties.into_iter().map(|property| {
                let key_span = property.name.start()..property.name.end();
                let key = property.name.into_string();
                if !seen.insert(key.clone()) {
                    return Err(Mistake::new(&key_span, format!("duplicate key `{key}`")));
                }
                Ok(Entry { key, key_span, node: from_json(property.value)? })
            });
            Value::Table(entries.collect::<Result<_, _>>()?)
        }
    };
    Ok(Node { value, span })
}

fn number(digits: &str, radix: u32, span: &Span) -> Result<Value, Mistake> {
    let number = match radix {
        10 => digits.parse().ok(),
        _ => i64::from_str_radix(digits, radix).ok().map(|integer| integer as f64),
    };
    number.map(Value::Number).ok_or_else(|| Mistake::new(span, "this cannot be read as a number"))
}
