//! Recipes: TOML or JSON that describes named meshes, each a source, a material, operations and outputs.
//!
//! ```
//! use meshwright_io::recipe::{Files, Recipe, Syntax};
//!
//! let text = r#"
//!     version = 1
//!     [meshes.cone]
//!     shape = "sector"
//!     radius = 10
//!     material = { color = "tomato" }
//! "#;
//! let recipe = Recipe::parse(text, Syntax::Toml)?;
//! let built = recipe.build(&Files::new("."))?;
//! assert_eq!(recipe.meshes()[0].name(), "cone");
//! assert_eq!(built.models[0].scene()?.meshes[0].parts[0].mesh.triangles().len(), 18);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Text becomes a tree of [`Node`]s that remember their place. Each table is checked against the
//! [`Parameter`]s of its [`Form`], which come from the schemas of the structs that read it, so that a parameter is
//! defined once. A new source or operation is a file in `source/` or `operation/` and a line in the list there.

mod asset;
mod build;
mod catalogue;
mod data;
mod engine;
mod files;
mod form;
mod material;
mod memo;
mod mistake;
mod node;
mod operation;
mod output;
mod parameter;
mod playback;
mod polygon;
mod schema;
mod source;
mod table;

pub use build::{Built, Progress};
pub use data::read_targets;
pub use engine::EngineOptions;
pub use files::{Files, decode};
pub use form::Form;
pub use material::{MaterialOptions, parse_color};
pub use mistake::{Mistake, Span};
pub use node::{Entry, Node, Syntax, Value};
pub use output::Output;
pub use parameter::{Kind, Limit, Parameter};
pub use schema::schema;
pub use table::Table;

use form::Step;
use meshwright::indicator::{Cast, Indicator, Wall};
use operation::OPERATIONS;
use source::SOURCES;

/// The newest version of the format. Every earlier one is read too.
pub const VERSION: u32 = 1;

/// Every source of a mesh, with one form for each shape and each motion.
pub fn sources() -> impl Iterator<Item = &'static Form> + Clone {
    SOURCES.iter()
}

/// Every operation.
pub fn operations() -> impl Iterator<Item = &'static Form> + Clone {
    OPERATIONS.iter()
}

/// A recipe whose keys, types, ranges and references have been checked.
#[derive(Clone, Debug)]
pub struct Recipe {
    meshes: Vec<NamedMesh>,
    /// Indices of the meshes, in groups that need only those in earlier groups.
    stages: Vec<Vec<usize>>,
}

/// One mesh of a recipe.
#[derive(Clone, Debug)]
pub struct NamedMesh {
    name: String,
    source: Step<source::Run>,
    /// The meshes that the source is made from, in the order that it names them.
    members: Vec<usize>,
    material: Option<Table>,
    operations: Vec<Step<operation::Run>>,
    outputs: Vec<Output>,
    engine: Option<crate::Engine>,
}

impl Recipe {
    /// Reads a recipe. It touches no file.
    pub fn parse(text: &str, syntax: Syntax) -> Result<Self, Mistake> {
        Self::from_node(&Node::parse(text, syntax)?)
    }

    /// Reads a recipe that is already a tree of values.
    pub fn from_node(root: &Node) -> Result<Self, Mistake> {
        check_version(root)?;
        let root = Table::check(root.clone(), &schema::root_parameters(), "a recipe")?;
        let entries = root.get("meshes").map_or(&[][..], Node::entries);
        if entries.is_empty() {
            return Err(root.mistake("meshes", "`meshes` must be a table of named meshes, with at least one"));
        }
        let mut meshes =
            entries.iter().map(|entry| NamedMesh::from_entry(entry, &root)).collect::<Result<Vec<_>, _>>()?;
        let stages = build::plan(&mut meshes)?;
        Ok(Self { meshes, stages })
    }

    /// The meshes, in the order written.
    pub fn meshes(&self) -> &[NamedMesh] {
        &self.meshes
    }
}

impl NamedMesh {
    fn from_entry(entry: &Entry, root: &Table) -> Result<Self, Mistake> {
        let what = format!("mesh {:?}", entry.key);
        let source = SOURCES.check(entry.node.clone(), &schema::MESH_PARAMETERS, &what)?;
        let table = &source.table;
        let material =
            |node: &Node| Table::check(node.clone(), &Parameter::all_of::<MaterialOptions>(), "a material");
        let operation = |node: &Node| OPERATIONS.check(node.expanded(operation::KEY), &[], "an operation");
        Ok(Self {
            name: entry.key.clone(),
            members: Vec::new(),
            material: table.get("material").map(material).transpose()?,
            operations: table.items("operations").iter().map(operation).collect::<Result<_, _>>()?,
            outputs: table.items("outputs").iter().map(Output::from_node).collect::<Result<_, _>>()?,
            engine: engine::engine_of(table, root)?,
            source,
        })
    }

    /// Its key in `meshes`.
    pub fn name(&self) -> &str {
        &self.name
    }

    /// For a mesh whose source is `indicator`, the area among its walls, so that a server can decide hits from
    /// the recipe that made the picture. It reads no terrain, and applies no operations.
    pub fn cast(&self, files: &Files) -> Result<Cast, Mistake> {
        self.worked_out(files).map(|(_, _, cast)| cast)
    }

    /// What [`cast`](Self::cast) is made from, to move or send.
    pub fn indicator(&self, files: &Files) -> Result<(Indicator, Vec<Wall>), Mistake> {
        self.worked_out(files).map(|(indicator, walls, _)| (indicator, walls))
    }

    fn worked_out(&self, files: &Files) -> Result<(Indicator, Vec<Wall>, Cast), Mistake> {
        if self.source.key != source::indicator::KEY {
            return Err(self
                .source
                .table
                .mistake(self.source.key, format!("{:?} is not an indicator", self.name)));
        }
        source::indicator::cast(&self.source.table, files)
    }

    /// The files that it is to be written to.
    pub fn outputs(&self) -> &[Output] {
        &self.outputs
    }
}

/// Comes before all other checks, since a newer recipe may break any of them.
fn check_version(root: &Node) -> Result<(), Mistake> {
    match root.get("version") {
        Some(Node { value: Value::Number(version), span }) if version.floor() > VERSION.into() => {
            let message = format!(
                "this recipe is version {version}, and this Meshwright reads up to version {VERSION}"
            );
            Err(Mistake::new(span, message).help("update Meshwright"))
        }
        Some(_) => Ok(()),
        None => Err(Mistake::new(&(0..0), "a recipe needs `version`")
            .help(format!("begin it with `version = {VERSION}`, or `\"version\": {VERSION}` in JSON"))),
    }
}
