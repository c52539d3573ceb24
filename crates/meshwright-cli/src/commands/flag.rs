//! `meshwright flag`. It has the flags of every motion, and the recipe refuses those of another.

use crate::flags::Flags;
use crate::one_mesh::OneMesh;
use crate::terminal::Result;
use clap::builder::PossibleValue;
use clap::{Arg, ArgMatches, Command};
use meshwright_io::recipe::{self, Form};

const KEY: &str = "flag";

fn motions() -> impl Iterator<Item = &'static Form> + Clone {
    recipe::sources().filter(|form| form.key == KEY)
}

fn flags() -> OneMesh {
    OneMesh::generated(Flags::of_forms("Flag", motions()))
}

pub fn define(command: Command) -> Command {
    command.about("Makes a flag with a looping animation, or one still pose of it").defer(|command| {
        let choices = motions().map(|motion| PossibleValue::new(motion.title()).help(&motion.about));
        let motion = Arg::new("motion")
            .long("motion")
            .value_name("NAME")
            .help("How it moves")
            .help_heading("Flag")
            .value_parser(choices.collect::<Vec<_>>())
            .default_value("wave");
        flags().define(command.arg(motion))
    })
}

pub fn run(matches: &ArgMatches) -> Result {
    let motion: &String = matches.get_one("motion").expect("it has a default");
    flags().run(KEY, (KEY, motion), matches)
}
