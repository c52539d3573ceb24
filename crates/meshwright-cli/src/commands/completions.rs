//! `meshwright completions`.

use crate::terminal::{Result, print};
use clap::{Arg, ArgMatches, Command, value_parser};
use clap_complete::Shell;

pub fn define(command: Command) -> Command {
    let shell = Arg::new("shell").value_name("SHELL").required(true).value_parser(value_parser!(Shell));
    command
        .about("Prints a script that completes commands, shapes and flags in a shell")
        .arg(shell.help("The shell that is to load it"))
}

pub fn run(matches: &ArgMatches) -> Result {
    let shell: Shell = *matches.get_one("shell").expect("clap requires it");
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut super::all(), super::NAME, &mut script);
    print(String::from_utf8_lossy(&script))
}
