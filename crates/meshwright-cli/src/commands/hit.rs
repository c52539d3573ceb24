//! `meshwright hit`: which targets an indicator hits.

use super::per_shape;
use crate::one_mesh::OneMesh;
use crate::terminal::{Result, print, warn};
use clap::{Arg, ArgMatches, Command, value_parser};
use meshwright_io::recipe::{self, Files};
use serde::Serialize;
use std::path::PathBuf;

#[derive(Serialize)]
struct Verdict {
    hit: bool,
    /// Null where the area is empty.
    distance: f32,
}

pub fn define(command: Command) -> Command {
    let command = command.about("Prints which targets an indicator hits, as JSON");
    per_shape::define(command, super::indicator::KEY, |command| {
        let targets = Arg::new("targets").long("targets").value_name("FILE").required(true);
        let about = r#"JSON: [{"position": [x, y, z], "radius": r}, ...], the radius being optional"#;
        // All of `indicator`'s, so that one list of options serves both. Those about the look change nothing.
        let flags = OneMesh::placed(per_shape::form(super::indicator::KEY, command.get_name()));
        command.arg(targets.help(about).value_parser(value_parser!(PathBuf))).args(flags.args())
    })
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
    let verdicts = targets
        .iter()
        .zip(hits)
        .map(|(target, hit)| Verdict { hit, distance: cast.distance(target.position) });
    let rows = verdicts.map(|verdict| serde_json::to_string(&verdict)).collect::<Result<Vec<_>, _>>()?;
    print(format_args!("[{}]", rows.join(",\n ")))
}
