//! The ways to write a source or an operation, and choosing among them.

use super::parameter::{description, schema_of, table_schema};
use super::{Mistake, Node, Parameter, Table, Value};
use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde_json::{Value as Json, json};

/// One way to fill in a table, such as `shape = "disc"` or `op = "unweld"`, with the keys that go with it.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Form {
    /// The key that marks it.
    pub key: &'static str,
    /// The value of that key which chooses it. Without one, the key is one of the parameters.
    pub name: Option<String>,
    /// What it makes or does.
    pub about: String,
    /// The keys that it takes.
    pub parameters: Vec<Parameter>,
}

impl Form {
    /// A form that takes the fields of `T`, and is described by its doc comment.
    pub(super) fn of<T: JsonSchema>(key: &'static str, name: Option<&str>) -> Self {
        Self::from_schema(key, name, &schema_of::<T>())
    }

    /// A form for each variant of the enum `T`, which serde writes as `{ name: parameters }`.
    pub(super) fn each_variant_of<T: JsonSchema>(key: &'static str) -> Vec<Self> {
        let schema = schema_of::<T>();
        let variants = schema["oneOf"].as_array().into_iter().flatten().flat_map(Parameter::all_in);
        variants.map(|variant| Self::from_schema(key, Some(&variant.name), &variant.schema)).collect()
    }

    fn from_schema(key: &'static str, name: Option<&str>, schema: &Json) -> Self {
        let about = description(schema).into();
        Self { key, name: name.map(String::from), about, parameters: Parameter::all_in(schema) }
    }

    /// Takes the fields of `T` too.
    pub(super) fn and<T: JsonSchema + 'static>(mut self) -> Self {
        self.parameters.extend(Parameter::all_of::<T>());
        self
    }

    fn all_parameters(&self, common: &[Parameter]) -> Vec<Parameter> {
        let marker = self.name.as_ref().map(|name| Parameter::required(self.key, json!({ "const": name })));
        marker.into_iter().chain(self.parameters.iter().chain(common).cloned()).collect()
    }

    fn takes(&self, key: &str) -> bool {
        self.key == key || self.parameters.iter().any(|parameter| parameter.name == key)
    }

    /// Its name or, without one, its key.
    pub fn title(&self) -> &str {
        self.name.as_deref().unwrap_or(self.key)
    }
}

/// The variant called `name` among `forms`, from [`Form::each_variant_of`], whose keys in `table` are just its fields.
pub(super) fn read_variant<T: DeserializeOwned>(
    forms: &[Form],
    name: &str,
    table: &Table,
) -> Result<T, Mistake> {
    let chosen = forms.iter().filter(|form| form.title() == name);
    table.deserialize(chosen.map(|form| (name, table.values_of(&form.parameters))).collect::<Json>())
}

/// Forms, each with the code that carries it out.
pub(super) struct Forms<Run>(pub Vec<(Form, Run)>);

/// A checked table, and the code for its form.
#[derive(Clone, Debug)]
pub(super) struct Step<Run> {
    /// The form's key, where mistakes go that have no better place.
    pub key: &'static str,
    pub table: Table,
    pub run: Run,
}

impl<Run: Copy> Forms<Run> {
    pub(super) fn iter(&self) -> impl Iterator<Item = &Form> + Clone {
        self.0.iter().map(|(form, _)| form)
    }

    /// Checks `node`, which messages call `what`, against the form that it names and the `common` keys.
    pub(super) fn check(&self, node: Node, common: &[Parameter], what: &str) -> Result<Step<Run>, Mistake> {
        let (form, run) = self.choose(&node, common, what)?;
        let foreign = |key: &str| !form.takes(key) && common.iter().all(|parameter| parameter.name != key);
        if let Some(entry) =
            node.entries().iter().find(|entry| foreign(&entry.key) && self.is_marker(&entry.key))
        {
            let message = format!("{what} has both `{}` and `{}`: choose one", form.key, entry.key);
            return Err(Mistake::new(&entry.key_span, message));
        }
        if let Some(entry) = node.entries().iter().find(|entry| foreign(&entry.key))
            && let Some(place) = self.place_of(&entry.key, form)
        {
            return Err(Mistake::new(&entry.key_span, format!("{:?} has no `{}`", form.title(), entry.key))
                .help(place));
        }
        let table = Table::check(node, &form.all_parameters(common), &format!("{:?}", form.title()))?;
        Ok(Step { key: form.key, table, run: *run })
    }

    /// Where a key that `form` does not take belongs, if it is spelt right.
    fn place_of(&self, key: &str, form: &Form) -> Option<String> {
        let is_in = |parameters: Vec<Parameter>| parameters.iter().any(|parameter| parameter.name == key);
        let siblings = self.iter().filter(|other| other.key == form.key && other.takes(key));
        let siblings: Vec<&str> = siblings.map(Form::title).collect();
        match () {
            () if form.key != super::operation::KEY
                && is_in(Parameter::all_of::<super::MaterialOptions>()) =>
            {
                Some(format!("write it as material = {{ {key} = ... }}"))
            }
            () if is_in(Parameter::all_of::<meshwright::Transform>()) => {
                Some(format!("write it as the operation {{ op = \"transform\", {key} = ... }}"))
            }
            () => (!siblings.is_empty()).then(|| format!("it is for {}", siblings.join(", "))),
        }
    }

    fn is_marker(&self, key: &str) -> bool {
        self.iter().any(|form| form.key == key)
    }

    fn choose(&self, node: &Node, common: &[Parameter], what: &str) -> Result<&(Form, Run), Mistake> {
        let Some((key, marker)) = self.iter().find_map(|form| Some((form.key, node.get(form.key)?))) else {
            return Err(self.unmarked(node, common, what));
        };
        let family = self.0.iter().filter(|(form, _)| form.key == key);
        let given = if let Value::Text(text) = &marker.value { text } else { "" };
        family.clone().find(|(form, _)| form.name.as_ref().is_none_or(|name| name == given)).ok_or_else(
            || {
                let shown = if given.is_empty() { marker.describe() } else { format!("{given:?}") };
                Mistake::new(&marker.span, format!("`{key}` cannot be {shown}"))
                    .suggest(given, family.map(|(form, _)| form.title()))
            },
        )
    }

    /// Explains a table with no form's key, which is most often misspelt.
    fn unmarked(&self, node: &Node, common: &[Parameter], what: &str) -> Mistake {
        let mut keys: Vec<&str> = self.iter().map(|form| form.key).collect();
        keys.dedup();
        let needs = format!("{what} must be a table with `{}`", keys.join("` or `"));
        let known =
            |key: &str| self.iter().any(|form| form.takes(key)) || common.iter().any(|p| p.name == key);
        match node.entries().iter().find(|entry| !known(&entry.key)) {
            Some(entry) => Mistake::new(&entry.key_span, needs).suggest(&entry.key, keys),
            None => Mistake::new(&node.span, needs),
        }
    }

    /// The schema of each form's table.
    pub(super) fn schemas(&self, common: &[Parameter]) -> Vec<Json> {
        let schema = |form: &Form| {
            let mut schema = table_schema(&form.all_parameters(common));
            schema["title"] = form.title().into();
            schema["description"] = form.about.as_str().into();
            schema
        };
        self.iter().map(schema).collect()
    }
}
