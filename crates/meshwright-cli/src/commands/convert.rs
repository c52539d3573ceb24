//! `meshwright convert`: one model, or many in parallel.

use crate::export;
use crate::flags::{Flags, explain};
use crate::terminal::{Failure, Result, tell, warn};
use clap::builder::PossibleValuesParser;
use clap::{Arg, ArgAction, ArgMatches, Command};
use meshwright::{Parameters, Transform};
use meshwright_io::recipe::{Parameter, Table, Value};
use meshwright_io::{Error, Format, Model, Outputs};
use rayon::prelude::*;
use std::collections::{HashMap, HashSet};
use std::path::{Path, PathBuf};
use std::sync::Mutex;

fn transform_flags() -> Flags {
    Flags::new("Transform (as a new root node)", Parameter::all_of::<Transform>())
}

pub fn define(command: Command) -> Command {
    let formats = PossibleValuesParser::new(Format::ALL.map(Format::extension));
    let to = Arg::new("to").long("to").value_name("FORMAT").value_parser(formats).ignore_case(true);
    let still = Arg::new("still").long("still").action(ArgAction::SetTrue);
    command
        .about("Writes models in another format")
        .arg(super::input_arg("IN", "Models, or folders to search for them").num_args(1..))
        .arg(export::output_arg("The file to write or, for several models, the folder"))
        .arg(to.help("The format of the files written into a folder [default: glb]"))
        .arg(still.help("Keeps only the pose at rest, without skins, morph targets and animations"))
        .defer(|command| command.args(transform_flags().args()))
}

struct Job {
    input: PathBuf,
    output: PathBuf,
}

struct Changes {
    still: bool,
    transform: Transform,
}

pub fn run(matches: &ArgMatches) -> Result {
    let inputs: Vec<&PathBuf> = matches.get_many("input").expect("clap requires it").collect();
    let output: &PathBuf = matches.get_one("output").expect("clap requires it");
    let to = matches.get_one::<String>("to").map(|name| name.to_lowercase());
    let changes = Changes { still: matches.get_flag("still"), transform: transform(matches)? };

    let is_many = inputs.len() > 1 || inputs[0].is_dir();
    let is_folder = output.is_dir() || output.to_string_lossy().ends_with(std::path::is_separator);
    let named = Format::of(output);
    if is_folder || named.is_err() && (is_many || to.is_some()) {
        return convert_all(&jobs(&inputs, output, to.as_deref().unwrap_or("glb"))?, &changes);
    }
    let extension = named?.extension();
    if is_many {
        let help = format!("give a folder, and the format as `--to {extension}`");
        return Err(Failure::unplaced(
            &format!("{}: several models need several files", output.display()),
            Some(&help),
        ));
    }
    if let Some(to) = to.filter(|to| to != extension) {
        return Err(format!("`--to {to}` contradicts the name {}", output.display()).into());
    }
    warn(convert(&Job { input: inputs[0].clone(), output: output.clone() }, &changes)?);
    Ok(())
}

fn transform(matches: &ArgMatches) -> Result<Transform> {
    let flags = transform_flags();
    let read =
        Table::check(Value::from_iter(flags.given(matches)).into(), flags.parameters(), "the transform")
            .and_then(|table| {
                let transform: Transform = table.read()?;
                transform.validate().map(|()| transform).map_err(|error| table.blame(&error, "scale"))
            });
    read.map_err(|mistake| explain(mistake, &[&flags]))
}

/// Returns what is worth saying about it.
fn convert(job: &Job, changes: &Changes) -> Result<Vec<String>> {
    let mut model = Model::open(&job.input)?;
    if changes.still {
        model.hold_still()?;
    }
    model.transform(&changes.transform)?;
    let outputs: Outputs = model.encode(&job.output).map_err(|error| match &error {
        Error::InFile { cause, .. } if matches!(**cause, Error::Moves) => {
            Failure::unplaced(&error.to_string(), Some("`--still` writes the pose at rest"))
        }
        _ => error.into(),
    })?;
    outputs.write()?;
    Ok(model.warnings().iter().chain(outputs.warnings()).map(ToString::to_string).collect())
}

/// A folder's models keep their places under it. The output folder is not searched, so that a second run finds
/// the same models as the first.
fn jobs(inputs: &[&PathBuf], folder: &Path, extension: &str) -> Result<Vec<Job>> {
    let (mut jobs, mut seen) = (Vec::new(), HashSet::new());
    let mut add = |input: &Path, name: &Path| {
        if seen.insert(real(input)) {
            jobs.push(Job { input: input.into(), output: folder.join(name).with_extension(extension) });
        }
    };
    for &input in inputs {
        if !input.is_dir() {
            add(input, Path::new(input.file_name().unwrap_or(input.as_os_str())));
            continue;
        }
        // Hidden files include the `._` companions that macOS leaves on other disks.
        let is_searched = |entry: &walkdir::DirEntry| {
            let is_output = entry.file_type().is_dir() && real(entry.path()) == real(folder);
            entry.depth() == 0 || !(is_output || entry.file_name().as_encoded_bytes().starts_with(b"."))
        };
        for entry in walkdir::WalkDir::new(input).sort_by_file_name().into_iter().filter_entry(is_searched) {
            let path = entry?.into_path();
            if !path.is_dir() && Format::of(&path).is_ok() {
                add(&path, path.strip_prefix(input)?);
            }
        }
    }
    if jobs.is_empty() {
        return Err(format!("{}: there are no models in this folder", inputs[0].display()).into());
    }
    Ok(jobs)
}

/// One spelling for the paths that reach a file, even where letter case does not count, as on Windows and macOS.
fn spelling(path: &Path) -> String {
    real(path).to_string_lossy().to_lowercase()
}

fn real(path: &Path) -> PathBuf {
    path.canonicalize().unwrap_or_else(|_| path.into())
}

fn convert_all(jobs: &[Job], changes: &Changes) -> Result {
    let inputs: HashSet<_> = jobs.iter().map(|job| spelling(&job.input)).collect();
    let targets: Vec<_> = jobs.iter().map(|job| spelling(&job.output)).collect();
    let mut sources = HashMap::<_, Vec<_>>::new();
    jobs.iter().zip(&targets).for_each(|(job, target)| sources.entry(target).or_default().push(&job.input));
    let attempt = |job: &Job, target: &String| {
        let (input, output) = (job.input.display(), job.output.display());
        match sources[target].iter().find(|&&other| *other != job.input) {
            _ if inputs.contains(target) => {
                Err(format!("{input}: {output} is an input, which writing would destroy").into())
            }
            Some(other) => {
                Err(format!("{input}: {} would be written to {output} too", other.display()).into())
            }
            None => convert(job, changes),
        }
    };

    // How many are done, and how many of those failed. Holding it keeps each file's lines together.
    let tally = Mutex::new((0, 0));
    jobs.par_iter().zip(&targets).with_max_len(1).for_each(|(job, target)| {
        let outcome = attempt(job, target);
        let (done, failed) = &mut *tally.lock().expect("nothing panics while it is held");
        *done += 1;
        *failed += usize::from(outcome.is_err());
        let result = if outcome.is_ok() { format!("→ {}", job.output.display()) } else { "failed".into() };
        tell(format_args!("[{done}/{}] {} {result}", jobs.len(), job.input.display()));
        outcome.map_or_else(|failure| failure.show(), warn);
    });
    match tally.into_inner()? {
        (_, 0) => Ok(()),
        (done, failed) => Err(format!("{failed} of {done} models were not converted").into()),
    }
}
