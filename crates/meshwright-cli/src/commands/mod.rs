//! The commands. To add one, write a file with its `define` and `run`, and add it to the list.

mod build;
mod completions;
mod convert;
mod flag;
mod hit;
mod indicator;
mod inspect;
mod per_shape;
mod preview;
mod schema;
mod shape;
mod wireframe;

use crate::terminal::Result;
use clap::{Arg, ArgMatches, Command, value_parser};
use std::path::PathBuf;

const NAME: &str = "meshwright";

macro_rules! commands {
    ($($name:ident,)*) => {
        fn all() -> Command {
            root()$(.subcommand($name::define(Command::new(stringify!($name)))))*
        }

        /// Runs the command that the arguments name. A mistake in their form exits with status 2.
        pub fn run() -> Result {
            match all().get_matches().subcommand() {
                $(Some((stringify!($name), matches)) => $name::run(matches),)*
                _ => unreachable!("clap requires one of these"),
            }
        }
    };
}

commands! {
    shape,
    indicator,
    hit,
    flag,
    wireframe,
    convert,
    build,
    inspect,
    preview,
    schema,
    completions,
}

fn root() -> Command {
    Command::new(NAME)
        .version(env!("CARGO_PKG_VERSION"))
        .about("Procedural meshes for games: shapes, skill indicators, flags and wireframes")
        .after_help(
            "Units are metres, degrees and seconds. Try: meshwright shape sector --angle 120 -o cone.glb",
        )
        .subcommand_required(true)
        .arg_required_else_help(true)
        .max_term_width(110)
}

/// The file that a command reads.
fn input_arg(placeholder: &'static str, about: &'static str) -> Arg {
    Arg::new("input").value_name(placeholder).help(about).required(true).value_parser(value_parser!(PathBuf))
}

fn input(matches: &ArgMatches) -> &PathBuf {
    matches.get_one("input").expect("clap requires it")
}
