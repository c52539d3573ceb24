//! `meshwright shape`: one subcommand for each shape of the catalogue.

use crate::flags::Flags;
use crate::one_mesh::OneMesh;
use crate::terminal::Result;
use clap::{ArgMatches, Command};
use meshwright_io::recipe::{self, Form};

const KEY: &str = "shape";

fn shapes() -> impl Iterator<Item = &'static Form> {
    recipe::sources().filter(|form| form.key == KEY)
}

fn flags(shape: &Form) -> OneMesh {
    OneMesh::generated(Flags::new("Shape", shape.parameters.clone()))
}

pub fn define(command: Command) -> Command {
    // Flags are made only for the shape that is chosen, so that a large catalogue does not slow every start.
    let subcommand = |shape: &'static Form| {
        Command::new(shape.title()).about(&shape.about).defer(|command| {
            let shape = shapes().find(|shape| shape.title() == command.get_name());
            shape.into_iter().fold(command, |command, shape| flags(shape).define(command))
        })
    };
    command
        .about("Makes one shape")
        .subcommands(shapes().map(subcommand))
        .subcommand_value_name("SHAPE")
        .subcommand_help_heading("Shapes")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
}

pub fn run(matches: &ArgMatches) -> Result {
    let chosen = |shape: &'static Form| Some((shape, matches.subcommand_matches(shape.title())?));
    let (shape, matches) = shapes().find_map(chosen).expect("clap requires a shape");
    flags(shape).run(shape.title(), (KEY, shape.title()), matches)
}
