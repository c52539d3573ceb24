//! `meshwright build`.

use crate::export::{self, Target};
use crate::terminal::{Failure, Result, tell, warn};
use crate::watch::watch;
use clap::{Arg, ArgAction, ArgMatches, Command, value_parser};
use meshwright_io::Outputs;
use meshwright_io::recipe::{self, Files, Mistake, Output, Recipe, Syntax};
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::{Component, Path, PathBuf};

pub fn define(command: Command) -> Command {
    let folder = Arg::new("folder")
        .short('o')
        .long("output")
        .value_name("DIR")
        .help("The folder that outputs are written under [default: the recipe's]")
        .value_parser(value_parser!(PathBuf));
    let watch = Arg::new("watch")
        .long("watch")
        .action(ArgAction::SetTrue)
        .help("Builds again whenever the recipe or a file that it reads changes");
    command.about("Writes everything that a recipe describes").args([
        super::input_arg("RECIPE", "A .toml or .json file"),
        folder,
        watch,
    ])
}

pub fn run(matches: &ArgMatches) -> Result {
    let path = super::input(matches);
    let syntax = match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("toml") => Syntax::Toml,
        Some("json" | "jsonc") => Syntax::Json,
        _ => return Err(format!("{}: a recipe must end in .toml or .json", path.display()).into()),
    };
    let home = path.parent().unwrap_or(Path::new(""));
    let root = matches.get_one::<PathBuf>("folder").map_or(home, PathBuf::as_path);
    let attempt = || {
        let files = Files::new(home);
        (build(path, syntax, root, &files), files.sought())
    };
    if !matches.get_flag("watch") {
        return attempt().0;
    }
    watch(path, || {
        let (result, sought) = attempt();
        result.unwrap_or_else(|failure| failure.show());
        sought
    })
}

fn build(path: &Path, syntax: Syntax, root: &Path, files: &Files) -> Result {
    let (text, decoded) = recipe::decode(&files.read_recipe(path)?);
    let outputs = decoded
        .and_then(|()| encode_all(&Recipe::parse(&text, syntax)?, root, files))
        .map_err(|mistake| Failure::in_recipe(path, &text, &mistake))?;
    export::write(&outputs)?;
    match outputs.paths().len() {
        0 => tell("note: nothing was written, since no mesh has `outputs`"),
        1 => tell("wrote 1 file"),
        count => tell(format_args!("wrote {count} files")),
    }
    Ok(())
}

/// Makes every file in memory, so that nothing is written unless all can be.
fn encode_all(recipe: &Recipe, root: &Path, files: &Files) -> Result<Outputs, Mistake> {
    let mut jobs = Vec::new();
    for (index, mesh) in recipe.meshes().iter().enumerate() {
        for output in mesh.outputs() {
            jobs.push((index, output, Target::from_output(output, place(output, root)?)?));
        }
    }
    let built = crate::progress::build(recipe, files)?;
    warn(&built.warnings);
    let inputs = files.inputs();
    let mut all = export::protecting(&inputs);
    let encoded: Vec<_> =
        jobs.par_iter().map(|(index, _, target)| target.encode(&built.models[*index], all.clone())).collect();

    let inputs: HashSet<_> = inputs.iter().filter_map(|input| input.canonicalize().ok()).collect();
    let mut taken = HashSet::new();
    for ((_, output, _), encoded) in jobs.iter().zip(encoded) {
        let known = all.paths().len();
        all.append(encoded?);
        for path in all.paths().skip(known) {
            let refuse = |problem| Err(Mistake::new(&output.span, format!("{}: {problem}", path.display())));
            if path.canonicalize().is_ok_and(|path| inputs.contains(&path)) {
                return refuse("this is an input, which writing would destroy");
            }
            // Windows and macOS take names that differ in case for one file.
            if !taken.insert(path.to_string_lossy().to_lowercase()) {
                return refuse("two outputs have this path");
            }
        }
    }
    Ok(all)
}

/// The path of `output` under `root`. A recipe from someone else must not be able to write anywhere else.
fn place(output: &Output, root: &Path) -> Result<PathBuf, Mistake> {
    let leaves = || {
        Mistake::new(&output.span, format!("output {:?} leaves the output folder", output.path))
            .help("give a path within it, and choose the folder with `build -o DIR`")
    };
    let real_root = Path::new(".").join(root).canonicalize().unwrap_or_default();
    let mut path = root.to_owned();
    for part in output.path.components() {
        match part {
            Component::Normal(name) => path.push(name),
            Component::CurDir => continue,
            _ => return Err(leaves()),
        }
        if path.is_symlink() && !path.canonicalize().is_ok_and(|real| real.starts_with(&real_root)) {
            return Err(leaves());
        }
    }
    Ok(path)
}
