//! `meshwright indicator`.

use super::per_shape;
use crate::one_mesh::OneMesh;
use crate::terminal::Result;
use clap::{ArgMatches, Command};

pub const KEY: &str = "indicator";

pub fn define(command: Command) -> Command {
    command.about("Makes a placed area of effect, on terrain and behind walls").defer(|command| {
        per_shape::define(command, KEY, |command| {
            OneMesh::placed(per_shape::form(KEY, command.get_name())).define(command)
        })
    })
}

pub fn run(matches: &ArgMatches) -> Result {
    let (shape, matches) = per_shape::chosen(KEY, matches);
    OneMesh::placed(shape).run(shape.title(), (KEY, shape.title()), matches)
}
