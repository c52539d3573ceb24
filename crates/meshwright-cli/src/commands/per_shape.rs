//! Commands that have one subcommand for each shape of the catalogue.

use clap::{ArgMatches, Command};
use meshwright_io::recipe::{self, Form};

fn forms(key: &str) -> impl Iterator<Item = &'static Form> {
    recipe::sources().filter(move |form| form.key == key)
}

/// The source that `key = name` chooses.
pub fn form(key: &str, name: &str) -> &'static Form {
    forms(key).find(|form| form.title() == name).expect("subcommands are named after forms")
}

/// To be deferred, and flags are added only for the shape that is chosen, so that a large catalogue does not slow
/// every start.
pub fn define(command: Command, key: &str, add_flags: fn(Command) -> Command) -> Command {
    command
        .subcommands(forms(key).map(|shape| Command::new(shape.title()).about(&shape.about).defer(add_flags)))
        .subcommand_value_name("SHAPE")
        .subcommand_help_heading("Shapes")
        .subcommand_required(true)
        .arg_required_else_help(true)
        .disable_help_subcommand(true)
}

pub fn chosen<'a>(key: &str, matches: &'a ArgMatches) -> (&'static Form, &'a ArgMatches) {
    let (name, matches) = matches.subcommand().expect("clap requires a shape");
    (form(key, name), matches)
}
