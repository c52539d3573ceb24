//! The keys that frame a recipe, and the JSON Schema of the whole.

use super::catalogue::PARTS;
use super::operation::OPERATIONS;
use super::parameter::table_schema;
use super::source::SOURCES;
use super::{EngineOptions, Form, MaterialOptions, Parameter, VERSION};
use serde_json::{Value as Json, json};
use std::sync::LazyLock;

pub(super) fn root_parameters() -> Vec<Parameter> {
    let version = json!({
        "description": "The version of the recipe format.", "type": "integer", "minimum": 1, "maximum": VERSION,
    });
    let meshes = json!({
        "description": "The meshes, by name.",
        "type": "object",
        "minProperties": 1,
        "additionalProperties": reference("mesh"),
    });
    let own = vec![
        Parameter::optional(
            "$schema",
            json!({ "description": "Where editors find this schema.", "type": "string" }),
        ),
        Parameter::required("version", version),
        Parameter::required("meshes", meshes),
    ];
    [own, Parameter::all_of::<EngineOptions>()].concat()
}

/// The keys that a mesh has, whatever its source.
pub(super) static MESH_PARAMETERS: LazyLock<Vec<Parameter>> = LazyLock::new(|| {
    let list = |about: &str, item| json!({ "description": about, "type": "array", "items": reference(item) });
    let own = vec![
        Parameter::optional("material", reference("material")),
        Parameter::optional("operations", list("Changes to the mesh, applied in order.", "operation")),
        Parameter::optional("outputs", list("The files to write.", "output")),
    ];
    [own, Parameter::all_of::<EngineOptions>()].concat()
});

/// The JSON Schema of a recipe, for a host whose outputs take `output_options`.
pub fn schema(output_options: &[Parameter]) -> Json {
    let needs_nothing = |form: &&Form| form.parameters.iter().all(|parameter| !parameter.required);
    let bare: Vec<_> = OPERATIONS.iter().filter(needs_nothing).map(|form| &form.name).collect();
    let operations = [vec![json!({ "enum": bare })], OPERATIONS.schemas(&[])].concat();
    let path = super::output::path_parameter();
    let output = [Json::clone(&path.schema), table_schema(&[&[path], output_options].concat())];

    let mut schema = table_schema(&root_parameters());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Meshwright recipe".into();
    schema["definitions"] = json!({
        "mesh": { "anyOf": SOURCES.schemas(&MESH_PARAMETERS) },
        "part": { "anyOf": PARTS.schemas(&[]) },
        "material": table_schema(&Parameter::all_of::<MaterialOptions>()),
        "operation": { "anyOf": operations },
        "output": { "anyOf": output },
    });
    share_repeated_parameters(&mut schema["definitions"]);
    schema
}

/// Every shape takes the same options, which would otherwise be most of the schema's length.
fn share_repeated_parameters(definitions: &mut Json) {
    fn parameters(definitions: &mut Json) -> impl Iterator<Item = (&String, &mut Json)> {
        let unions = definitions.as_object_mut().into_iter().flat_map(|all| all.values_mut());
        let forms = unions.filter_map(|union| union.get_mut("anyOf")?.as_array_mut()).flatten();
        forms.filter_map(|form| form.get_mut("properties")?.as_object_mut()).flatten()
    }
    let all: Vec<(String, Json)> =
        parameters(definitions).map(|(name, schema)| (name.clone(), schema.clone())).collect();
    let mut shared = serde_json::Map::new();
    for (name, schema) in parameters(definitions).filter(|(_, schema)| schema.get("description").is_some()) {
        let key = format!("{name}-parameter");
        let is_common = all.iter().filter(|other| (&other.0, &other.1) == (name, schema)).count() > 4;
        if is_common && shared.entry(&key).or_insert_with(|| schema.clone()) == schema {
            *schema = reference(&key);
        }
    }
    shared.into_iter().for_each(|(key, schema)| definitions[key] = schema);
}

pub(super) fn reference(definition: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{definition}") })
}
