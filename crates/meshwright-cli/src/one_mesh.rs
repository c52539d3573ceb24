//! A command that makes a mesh is a recipe with one mesh, so that flags and recipes cannot drift apart.

use crate::export::{self, Target, picture_flags};
use crate::flags::{Flags, explain};
use crate::terminal::{Result, warn};
use clap::{Arg, ArgMatches, Command};
use meshwright_io::recipe::{self, Files, Form, MaterialOptions, Parameter, Recipe, Value};

/// The flags of a command, sorted by where they go in its recipe.
pub struct OneMesh {
    source: Flags,
    material: Option<Flags>,
    operation: (&'static Form, Flags),
}

impl OneMesh {
    /// For a generated mesh, which takes a material and a transform.
    pub fn generated(source: Flags) -> Self {
        let material = Some(Flags::new("Material", Parameter::all_of::<MaterialOptions>()));
        let source = source.and(Parameter::all_of::<recipe::EngineOptions>());
        Self { source, material, operation: operation("transform", "Transform") }
    }

    /// For one operation on a model file.
    pub fn edited(name: &str, heading: &'static str) -> Self {
        Self { source: Flags::new(heading, Vec::new()), material: None, operation: operation(name, heading) }
    }

    fn groups(&self) -> Vec<&Flags> {
        [&self.source, &self.operation.1].into_iter().chain(&self.material).collect()
    }

    /// Gives `command` these flags, and those of its output.
    pub fn define(&self, command: Command) -> Command {
        let args: Vec<Arg> = self.groups().into_iter().flat_map(Flags::args).collect();
        command
            .arg(export::output_arg(
                "The file to write: .glb, .gltf, .fbx, .obj, .ply or .stl, or a .png or .gif picture",
            ))
            .args(args)
            .args(picture_flags().args())
    }

    /// Builds and writes the mesh `name`, whose source is `key = value` and the flags given.
    pub fn run(&self, name: &str, (key, value): (&str, &str), matches: &ArgMatches) -> Result {
        let marker = |key: &str, value: &str| vec![(key.to_owned(), Value::Text(value.into()))];
        let mut mesh = [marker(key, value), self.source.given(matches)].concat();
        if let Some(material) = &self.material {
            mesh.push(("material".into(), Value::from_iter(material.given(matches))));
        }
        let (form, flags) = &self.operation;
        let given = flags.given(matches);
        // A transform that was not asked for would only cost time.
        if self.material.is_none() || !given.is_empty() {
            let operation = Value::from_iter([marker(form.key, form.title()), given].concat());
            mesh.push(("operations".into(), Value::List([operation.into()].into())));
        }
        let meshes = Value::from_iter([(name, Value::from_iter(mesh))]);
        let root = Value::from_iter([("version", Value::Number(recipe::VERSION.into())), ("meshes", meshes)]);

        let target = Target::from_flags(matches)?;
        let files = Files::new("");
        let built = Recipe::from_node(&root.into())
            .and_then(|recipe| recipe.build(&files))
            .map_err(|mistake| explain(mistake, &self.groups()))?;
        warn(&built.warnings);
        export::write(&target.encode(&built.models[0], &files.inputs()).map_err(export::explain)?)
    }
}

fn operation(name: &str, heading: &'static str) -> (&'static Form, Flags) {
    let form =
        recipe::operations().find(|form| form.title() == name).expect("commands name listed operations");
    (form, Flags::new(heading, form.parameters.clone()))
}
