//! A command that makes a mesh is a recipe with one mesh, so that flags and recipes cannot drift apart.

use crate::export::{self, Target, picture_flags};
use crate::flags::{Flags, explain};
use crate::terminal::{Failure, Result, warn};
use clap::{Arg, ArgMatches, Command};
use meshwright_io::recipe::{self, Files, Form, MaterialOptions, Mistake, Parameter, Recipe, Value};
use std::sync::Arc;

/// The flags of a command, sorted by where they go in its recipe.
pub struct OneMesh {
    source: Flags,
    material: Option<Flags>,
    operation: Option<(&'static Form, Flags)>,
}

impl OneMesh {
    /// For a generated mesh, which takes a material and a transform.
    pub fn generated(source: Flags) -> Self {
        let material = Some(Flags::new("Material", Parameter::all_of::<MaterialOptions>()));
        let source = source.and(Parameter::all_of::<recipe::EngineOptions>());
        Self { source, material, operation: Some(operation("transform", "Transform")) }
    }

    /// For an indicator, which places itself: a transform would part its picture from its hits.
    pub fn placed(shape: &Form) -> Self {
        // Its stock look is not a plain material's, so those defaults would mislead.
        let mut material = Parameter::all_of::<MaterialOptions>();
        for parameter in
            material.iter_mut().filter(|parameter| ["color", "alpha"].contains(&&*parameter.name))
        {
            Arc::make_mut(&mut parameter.schema)
                .as_object_mut()
                .and_then(|keywords| keywords.remove("default"));
        }
        let material = Some(Flags::new("Material (by default unlit, red and half clear)", material));
        Self {
            operation: None,
            material,
            ..Self::generated(Flags::new("Indicator", shape.parameters.clone()))
        }
    }

    /// For one operation on a model file.
    pub fn edited(name: &str, heading: &'static str) -> Self {
        Self {
            source: Flags::new(heading, Parameter::all_of::<recipe::EngineOptions>()),
            material: None,
            operation: Some(operation(name, heading)),
        }
    }

    fn groups(&self) -> Vec<&Flags> {
        [&self.source]
            .into_iter()
            .chain(self.operation.iter().map(|(_, flags)| flags))
            .chain(&self.material)
            .collect()
    }

    pub fn args(&self) -> Vec<Arg> {
        self.groups().into_iter().flat_map(Flags::args).collect()
    }

    /// Words a mistake in the recipe with these flags.
    pub fn explain(&self, mistake: Mistake) -> Failure {
        explain(mistake, &self.groups())
    }

    /// Gives `command` these flags, and those of its output.
    pub fn define(&self, command: Command) -> Command {
        command
            .arg(export::output_arg(
                "The file to write: .glb, .gltf, .fbx, .obj, .ply or .stl, or a .png or .gif picture",
            ))
            .args(self.args())
            .args(picture_flags().args())
    }

    /// The recipe of the mesh `name`, whose source is `key = value` and the flags given.
    pub fn recipe(&self, name: &str, (key, value): (&str, &str), matches: &ArgMatches) -> Result<Recipe> {
        let marker = |key: &str, value: &str| vec![(key.to_owned(), Value::Text(value.into()))];
        let mut mesh = [marker(key, value), self.source.given(matches)].concat();
        if let Some(material) = &self.material {
            mesh.push(("material".into(), Value::from_iter(material.given(matches))));
        }
        // A transform that was not asked for would only cost time.
        if let Some((form, flags)) = &self.operation
            && let given = flags.given(matches)
            && (self.material.is_none() || !given.is_empty())
        {
            let operation = Value::from_iter([marker(form.key, form.title()), given].concat());
            mesh.push(("operations".into(), Value::List([operation.into()].into())));
        }
        let meshes = Value::from_iter([(name, Value::from_iter(mesh))]);
        let root = Value::from_iter([("version", Value::Number(recipe::VERSION.into())), ("meshes", meshes)]);
        Recipe::from_node(&root.into()).map_err(|mistake| self.explain(mistake))
    }

    /// Builds and writes that recipe.
    pub fn run(&self, name: &str, source: (&str, &str), matches: &ArgMatches) -> Result {
        let (target, files) = (Target::from_flags(matches)?, Files::new(""));
        let built = crate::progress::build(&self.recipe(name, source, matches)?, &files)
            .map_err(|mistake| self.explain(mistake))?;
        warn(&built.warnings);
        let outputs = target.encode(&built.models[0], export::protecting(&files.inputs()));
        export::write(&outputs.map_err(export::explain)?)
    }
}

fn operation(name: &str, heading: &'static str) -> (&'static Form, Flags) {
    let form =
        recipe::operations().find(|form| form.title() == name).expect("commands name listed operations");
    (form, Flags::new(heading, form.parameters.clone()))
}
