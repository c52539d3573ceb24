//! `meshwright shape`.

use super::per_shape;
use crate::flags::Flags;
use crate::one_mesh::OneMesh;
use crate::terminal::Result;
use clap::{ArgMatches, Command};
use meshwright_io::recipe::Form;

const KEY: &str = "shape";

fn flags(shape: &Form) -> OneMesh {
    OneMesh::generated(Flags::new("Shape", shape.parameters.clone()))
}

pub fn define(command: Command) -> Command {
    command.about("Makes one shape").defer(|command| {
        per_shape::define(command, KEY, |command| {
            flags(per_shape::form(KEY, command.get_name())).define(command)
        })
    })
}

pub fn run(matches: &ArgMatches) -> Result {
    let (shape, matches) = per_shape::chosen(KEY, matches);
    flags(shape).run(shape.title(), (KEY, shape.title()), matches)
}
