//! From a model to files, in the format that a path names.

use crate::flags::{self, Flags};
use crate::preview::{self, PictureFormat, PreviewOptions};
use crate::terminal::{Failure, Result, warn};
use clap::{Arg, ArgMatches, value_parser};
use meshwright::Parameters;
use meshwright_io::recipe::{Mistake, Output, Parameter, Table, Value};
use meshwright_io::{Format, Model, Outputs};
use std::path::PathBuf;

/// The `-o` flag.
pub fn output_arg(about: &'static str) -> Arg {
    let arg = Arg::new("output").short('o').long("output").value_name("OUT");
    arg.help(about).required(true).value_parser(value_parser!(PathBuf))
}

pub fn picture_flags() -> Flags {
    Flags::new("Picture (.png or .gif)", Parameter::all_of::<PreviewOptions>())
}

/// Words the mistake of a [`Target`] that came from flags.
pub fn explain(mistake: Mistake) -> Failure {
    flags::explain(mistake, &[&picture_flags()])
}

/// A file to write, and how.
pub struct Target {
    pub path: PathBuf,
    picture: Option<(PictureFormat, PreviewOptions)>,
    options: Table,
}

impl Target {
    /// From [`output_arg`] and [`picture_flags`].
    pub fn from_flags(matches: &ArgMatches) -> Result<Self> {
        let path: &PathBuf = matches.get_one("output").expect("clap requires it");
        let flags = picture_flags();
        Table::check(Value::from_iter(flags.given(matches)).into(), flags.parameters(), "the output")
            .and_then(|options| Self::new(path.clone(), options))
            .map_err(explain)
    }

    /// From a recipe's `output`, which is to be written at `path`.
    pub fn from_output(output: &Output, path: PathBuf) -> Result<Self, Mistake> {
        Self::new(path, output.options(picture_flags().parameters())?)
    }

    fn new(path: PathBuf, options: Table) -> Result<Self, Mistake> {
        let picture = PictureFormat::from_path(&path);
        if picture.is_none() {
            Format::of(&path)
                .map_err(|error| options.mistake("path", error).help("a picture's ends in .png or .gif"))?;
            if let Some(key) = options.keys().find(|&key| key != "path") {
                let message = format!("`{key}` is for a .png or .gif picture, not for {}", path.display());
                return Err(options.mistake(key, message));
            }
        }
        let preview: PreviewOptions = options.read()?;
        preview.validate().map_err(|error| options.blame(&error, "path"))?;
        Ok(Self { path, picture: picture.map(|format| (format, preview)), options })
    }

    pub fn is_picture(&self) -> bool {
        self.picture.is_some()
    }

    /// The file, and any that go with it, in memory. They are added to `outputs`.
    pub fn encode(&self, model: &Model, mut outputs: Outputs) -> Result<Outputs, Mistake> {
        let at_path = |error: meshwright_io::Error| self.options.mistake("path", error);
        let Some((format, options)) = &self.picture else {
            return model.encode_into(&self.path, &mut outputs).map(|()| outputs).map_err(at_path);
        };
        let scene = model.scene().map_err(at_path)?;
        let picture =
            preview::render(&scene, options, *format).map_err(|error| self.options.blame(&error, "path"))?;
        warn(picture.warnings.iter().map(|warning| format!("{}: {warning}", self.path.display())));
        outputs.add(&self.path, picture.bytes);
        Ok(outputs)
    }
}

/// No files yet, and none will replace one of `inputs`.
pub fn protecting(inputs: &[PathBuf]) -> Outputs {
    let mut outputs = Outputs::new();
    inputs.iter().for_each(|input| outputs.protect(input));
    outputs
}

/// Writes all of `outputs` or none.
pub fn write(outputs: &Outputs) -> Result {
    outputs.write()?;
    warn(outputs.warnings());
    Ok(())
}
