//! `meshwright wireframe`.

use crate::one_mesh::OneMesh;
use crate::terminal::Result;
use clap::{ArgMatches, Command};

fn flags() -> OneMesh {
    OneMesh::edited("wireframe", "Wireframe")
}

pub fn define(command: Command) -> Command {
    command
        .about("Prepares a model for wireframe drawing, keeping its skins and animations")
        .arg(super::input_arg("IN", "The model"))
        .defer(|command| flags().define(command))
}

pub fn run(matches: &ArgMatches) -> Result {
    let path = super::input(matches);
    let path = path.to_str().ok_or_else(|| format!("{}: the path is not Unicode", path.display()))?;
    flags().run(path, ("model", path), matches)
}
