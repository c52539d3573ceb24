//! `meshwright schema`.

use crate::export::picture_flags;
use crate::terminal::{Result, print};
use clap::{ArgMatches, Command};

pub fn define(command: Command) -> Command {
    command.about("Prints the JSON Schema of recipes, for editors")
}

pub fn run(_: &ArgMatches) -> Result {
    print(format_args!("{:#}", meshwright_io::recipe::schema(picture_flags().parameters())))
}
