//! A file that a recipe asks for. Writing it is the host's job: a game engine would not.

use super::files::portable_path;
use super::{Mistake, Node, Parameter, Span, Table, Value};
use serde_json::json;
use std::path::PathBuf;

/// One entry of a mesh's `outputs`.
#[derive(Clone, Debug)]
pub struct Output {
    /// The path, as written.
    pub path: PathBuf,
    /// Where the path was written.
    pub span: Span,
    node: Node,
}

pub(super) fn path_parameter() -> Parameter {
    let about = "The file, relative to the recipe. Its extension chooses the format.";
    Parameter::required("path", json!({ "description": about, "type": "string" }))
}

impl Output {
    pub(super) fn from_node(node: &Node) -> Result<Self, Mistake> {
        let node = node.expanded("path");
        let Some(Node { value: Value::Text(path), span }) = node.get("path").cloned() else {
            return Err(Mistake::new(
                &node.span,
                "an output must be a path in quotes, or a table with `path`",
            ));
        };
        Ok(Self { path: portable_path(&path), span, node })
    }

    /// Checks the keys beside the path against those that the host takes for this kind of file.
    pub fn options(&self, parameters: &[Parameter]) -> Result<Table, Mistake> {
        let what = format!("output {:?}", self.path);
        Table::check(self.node.clone(), &[&[path_parameter()], parameters].concat(), &what)
    }
}
