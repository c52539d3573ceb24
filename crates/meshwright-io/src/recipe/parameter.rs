//! What a parameter struct takes, as its schema tells it.

use super::memo::Memo;
use schemars::JsonSchema;
use schemars::generate::SchemaSettings;
use serde_json::{Map, Value as Json, json};
use std::any::TypeId;
use std::convert::Infallible;
use std::sync::{Arc, LazyLock};

/// One key of a table, which is also one flag of a command.
#[derive(Clone, Debug, PartialEq)]
pub struct Parameter {
    /// The key, in kebab case.
    pub name: String,
    /// Its JSON Schema, with its description and default.
    pub schema: Arc<Json>,
    /// Whether it must be given.
    pub required: bool,
}

impl Parameter {
    /// The fields of a struct.
    pub fn all_of<T: JsonSchema + 'static>() -> Vec<Self> {
        // Making a schema takes far longer than making most meshes.
        static KNOWN: LazyLock<Memo<TypeId, Vec<Parameter>>> = LazyLock::new(Memo::default);
        let Ok(all) = KNOWN.get(TypeId::of::<T>(), || Ok::<_, Infallible>(Self::all_in(&schema_of::<T>())));
        all
    }

    /// The properties of an object's schema.
    pub(super) fn all_in(schema: &Json) -> Vec<Self> {
        let properties = schema["properties"].as_object().into_iter().flatten();
        let required = |name: &str| list(&schema["required"]).iter().any(|listed| listed == name);
        properties
            .map(|(name, schema)| Self {
                name: name.clone(),
                schema: schema.clone().into(),
                required: required(name),
            })
            .collect()
    }

    pub(super) fn optional(name: &str, schema: Json) -> Self {
        Self { name: name.into(), schema: schema.into(), required: false }
    }

    pub(super) fn required(name: &str, schema: Json) -> Self {
        Self { required: true, ..Self::optional(name, schema) }
    }

    /// Its doc comment.
    pub fn description(&self) -> &str {
        description(&self.schema)
    }

    /// Its value when it is not given, if it has one.
    pub fn default(&self) -> Option<&Json> {
        self.schema.get("default")
    }

    /// What it takes.
    pub fn kind(&self) -> Kind<'_> {
        Kind::of(&self.schema)
    }
}

/// The part of JSON Schema that parameters use.
#[derive(Clone, Debug, PartialEq)]
pub enum Kind<'a> {
    /// `true` or `false`.
    Bool,
    /// A finite number.
    Number {
        /// Whether it counts something.
        whole: bool,
        /// Its bounds.
        limits: Vec<Limit>,
    },
    /// Any text.
    Text,
    /// One of some names, each with its description.
    Choice(Vec<(&'a str, &'a str)>),
    /// A list of one kind.
    List {
        /// What it holds.
        item: Box<Kind<'a>>,
        /// How many, where that is fixed.
        len: Option<usize>,
    },
    /// A table with these keys and no others.
    Table(Vec<Parameter>),
    /// Any of several kinds, told apart by the value's type.
    Either(Vec<Kind<'a>>),
    /// Anything: whoever reads it checks it.
    Any,
}

/// A bound on a number.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Limit {
    /// The number may be this or more.
    AtLeast(f64),
    /// The number must be more.
    MoreThan(f64),
    /// The number may be this or less.
    AtMost(f64),
    /// The number must be less.
    LessThan(f64),
}

impl Limit {
    /// The number at the boundary.
    pub fn bound(self) -> f64 {
        let (Self::AtLeast(bound) | Self::MoreThan(bound) | Self::AtMost(bound) | Self::LessThan(bound)) =
            self;
        bound
    }

    pub(super) fn allows(self, number: f64) -> bool {
        match self {
            Self::AtLeast(bound) => number >= bound,
            Self::MoreThan(bound) => number > bound,
            Self::AtMost(bound) => number <= bound,
            Self::LessThan(bound) => number < bound,
        }
    }
}

impl std::fmt::Display for Limit {
    fn fmt(&self, formatter: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        match self {
            Self::AtLeast(bound) => write!(formatter, "at least {bound}"),
            Self::MoreThan(bound) => write!(formatter, "more than {bound}"),
            Self::AtMost(bound) => write!(formatter, "at most {bound}"),
            Self::LessThan(bound) => write!(formatter, "less than {bound}"),
        }
    }
}

impl<'a> Kind<'a> {
    fn of(schema: &'a Json) -> Self {
        let options = list(schema.get("anyOf").unwrap_or(&schema["oneOf"]));
        let kinds = options.iter().filter(|option| option["type"] != "null").map(Self::of);
        if let Some(kind) = kinds.reduce(Self::or) {
            return kind;
        }
        let names = list(schema.get("enum").unwrap_or(&schema["const"])).iter().filter_map(Json::as_str);
        let about = if schema["const"].is_null() { "" } else { description(schema) };
        let choices: Vec<_> = names.map(|name| (name, about)).collect();
        match list(&schema["type"]).iter().filter_map(Json::as_str).find(|&name| name != "null") {
            _ if !choices.is_empty() => Self::Choice(choices),
            Some("boolean") => Self::Bool,
            Some("string") => Self::Text,
            Some(name @ ("number" | "integer")) => {
                let limit = |keyword: &str, limit: fn(f64) -> Limit| schema[keyword].as_f64().map(limit);
                let limits = [
                    limit("minimum", Limit::AtLeast),
                    limit("exclusiveMinimum", Limit::MoreThan),
                    limit("maximum", Limit::AtMost),
                    limit("exclusiveMaximum", Limit::LessThan),
                ];
                Self::Number { whole: name == "integer", limits: limits.into_iter().flatten().collect() }
            }
            Some("array") => {
                let len = schema["maxItems"].as_u64().filter(|&most| schema["minItems"] == most);
                Self::List { item: Box::new(Self::of(&schema["items"])), len: len.map(|len| len as usize) }
            }
            Some("object") if schema["properties"].is_object() => Self::Table(Parameter::all_in(schema)),
            _ => Self::Any,
        }
    }

    fn or(self, other: Self) -> Self {
        match (self, other) {
            (Self::Choice(names), Self::Choice(more)) => Self::Choice([names, more].concat()),
            (Self::Either(kinds), other) => Self::Either([kinds, vec![other]].concat()),
            (first, second) => Self::Either(vec![first, second]),
        }
    }
}

/// A keyword's values, whether it has one or a list.
fn list(value: &Json) -> &[Json] {
    match value {
        Json::Null => &[],
        Json::Array(values) => values,
        single => std::slice::from_ref(single),
    }
}

pub(super) fn description(schema: &Json) -> &str {
    schema["description"].as_str().unwrap_or_default()
}

/// A type's schema, complete in itself.
pub(super) fn schema_of<T: JsonSchema>() -> Json {
    let settings = SchemaSettings::draft07().with(|settings| settings.inline_subschemas = true);
    let mut schema = settings.into_generator().into_root_schema_for::<T>();
    schemars::transform::Transform::transform(
        &mut schemars::transform::RecursiveTransform(tidy),
        &mut schema,
    );
    schema.to_value()
}

/// The schema of a table with these keys and no others.
pub(super) fn table_schema(parameters: &[Parameter]) -> Json {
    let properties: Map<_, _> =
        parameters.iter().map(|each| (each.name.clone(), Json::clone(&each.schema))).collect();
    let mut schema = json!({ "type": "object", "properties": properties, "additionalProperties": false });
    let required: Vec<&str> =
        parameters.iter().filter(|each| each.required).map(|each| &*each.name).collect();
    if !required.is_empty() {
        schema["required"] = required.into();
    }
    schema
}

/// Takes out what is only true of Rust: number formats, line breaks in doc comments, and widened `f32`s.
fn tidy(schema: &mut schemars::Schema) {
    let Some(keywords) = schema.as_object_mut() else { return };
    keywords.retain(|keyword, value| keyword != "format" && !value.is_null());
    keywords.values_mut().for_each(shorten_numbers);
    if let Some(Json::String(text)) = keywords.get_mut("description") {
        *text = text.split_whitespace().collect::<Vec<_>>().join(" ");
    }
}

fn shorten_numbers(value: &mut Json) {
    if let Some(items) = value.as_array_mut() {
        items.iter_mut().for_each(shorten_numbers);
    } else if let Some(number) = value.as_f64() {
        let was_f32 = number.fract() != 0.0 && f64::from(number as f32) == number;
        *value =
            json_number(if was_f32 { (number as f32).to_string().parse().unwrap_or(number) } else { number });
    }
}

/// Whole numbers become integers, which both integer and float fields accept.
pub(super) fn json_number(number: f64) -> Json {
    if number.fract() == 0.0 && number.abs() <= (1u64 << 53) as f64 {
        json!(number as i64)
    } else {
        json!(number)
    }
}
