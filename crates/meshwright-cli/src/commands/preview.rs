//! `meshwright preview`.

use crate::export::{self, Target, picture_flags};
use crate::terminal::{Result, warn};
use clap::{ArgMatches, Command};
use meshwright_io::Model;

pub fn define(command: Command) -> Command {
    command
        .about("Draws a model as a picture or an animation, with no GPU or display")
        .arg(super::input_arg("FILE", "The model"))
        .arg(export::output_arg("The picture to write: .png, or .gif for an animation"))
        .defer(|command| command.args(picture_flags().args()))
}

pub fn run(matches: &ArgMatches) -> Result {
    let target = Target::from_flags(matches)?;
    if !target.is_picture() {
        return Err(format!("{}: a preview must end in .png or .gif", target.path.display()).into());
    }
    let model = Model::open(super::input(matches))?;
    warn(model.warnings());
    export::write(&target.encode(&model, export::protecting(model.source_files())).map_err(export::explain)?)
}
