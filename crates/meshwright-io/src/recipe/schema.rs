//! The keys that frame a recipe, and the JSON Schema of the whole.

use super::operation::OPERATIONS;
use super::parameter::table_schema;
use super::source::SOURCES;
use super::{EngineOptions, Form, MaterialOptions, Parameter, VERSION};
use serde_json::{Value as Json, json};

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
pub(super) fn mesh_parameters() -> Vec<Parameter> {
    let list = |about: &str, item| json!({ "description": about, "type": "array", "items": reference(item) });
    let own = vec![
        Parameter::optional("material", reference("material")),
        Parameter::optional("operations", list("Changes to the mesh, applied in order.", "operation")),
        Parameter::optional("outputs", list("The files to write.", "output")),
    ];
    [own, Parameter::all_of::<EngineOptions>()].concat()
}

/// The JSON Schema of a recipe, for a host whose outputs take `output_options`.
pub fn schema(output_options: &[Parameter]) -> Json {
    let needs_nothing = |form: &&Form| form.parameters.iter().all(|parameter| !parameter.required);
    let bare: Vec<_> = OPERATIONS.iter().filter(needs_nothing).map(|form| &form.name).collect();
    let operations = [vec![json!({ "enum": bare })], OPERATIONS.schemas(&[])].concat();
    let path = super::output::path_parameter();
    let output = [path.schema.clone(), table_schema(&[&[path], output_options].concat())];

    let mut schema = table_schema(&root_parameters());
    schema["$schema"] = "http://json-schema.org/draft-07/schema#".into();
    schema["title"] = "Meshwright recipe".into();
    schema["definitions"] = json!({
        "mesh": { "anyOf": SOURCES.schemas(&mesh_parameters()) },
        "material": table_schema(&Parameter::all_of::<MaterialOptions>()),
        "operation": { "anyOf": operations },
        "output": { "anyOf": output },
    });
    schema
}

fn reference(definition: &str) -> Json {
    json!({ "$ref": format!("#/definitions/{definition}") })
}
