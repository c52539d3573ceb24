//! `meshwright hit`: which targets an indicator hits.

use super::per_shape;
use crate::one_mesh::OneMesh;
use crate::terminal::{Result, print, warn};
use clap::{Arg, ArgMatches, Command, value_parser};
use meshwright::indicator::Target;
use meshwright_io::recipe::{self, Files};
use rayon::prelude::*;
use serde::Serialize;
use std::path::PathBuf;

const BATCH: usize = 4096;
const BETWEEN_ROWS: &str = ",\n ";

#[derive(Serialize)]
struct Verdict {
    hit: bool,
    /// Null where the area is empty.
    distance: f32,
}

pub fn define(command: Command) -> Command {
    command
        .about("Prints which targets an indicator hits, as JSON")
        .defer(|command| per_shape::define(command, super::indicator::KEY, with_flags))
}

fn with_flags(command: Command) -> Command {
    let targets = Arg::new("targets").long("targets").value_name("FILE").required(true);
    let about = r#"JSON: [{"position": [x, y, z], "radius": r}, ...], the radius being optional"#;
    // All of `indicator`'s, so that one list of options serves both. Those about the look change nothing.
    let flags = OneMesh::placed(per_shape::form(super::indicator::KEY, command.get_name()));
    command.arg(targets.help(about).value_parser(value_parser!(PathBuf))).args(flags.args())
}

pub fn run(matches: &ArgMatches) -> Result {
    let (shape, matches) = per_shape::chosen(super::indicator::KEY, matches);
    let (flags, files) = (OneMesh::placed(shape), Files::new(""));
    let recipe = flags.recipe(shape.title(), (shape.key, shape.title()), matches)?;
    let cast = recipe.meshes()[0].cast(&files).map_err(|mistake| flags.explain(mistake))?;
    warn(files.take_warnings());
    let targets = recipe::read_targets(matches.get_one::<PathBuf>("targets").expect("clap requires it"))?;
    if matches.contains_id("for") {
        warn(["`--for` turns only files: targets are taken in Meshwright's axes, with forward along −Z"]);
    }
    let mut hits = vec![false; targets.len()];
    cast.hits_into(&targets, &mut hits)?;
    let rows = |(targets, hits): (&[Target], &[bool])| {
        let row = |(target, &hit): (&Target, _)| {
            serde_json::to_string(&Verdict { hit, distance: cast.distance(target.position) })
        };
        Ok(targets.iter().zip(hits).map(row).collect::<serde_json::Result<Vec<_>>>()?.join(BETWEEN_ROWS))
    };
    let batches = targets.par_chunks(BATCH).zip(hits.par_chunks(BATCH)).map(rows);
    print(format_args!("[{}]", batches.collect::<Result<Vec<_>>>()?.join(BETWEEN_ROWS)))
}
