//! The exports that `hosts/web/src/recipes.ts` calls. A job takes a request in JSON and then each file's bytes,
//! and gives a reply in JSON, in which bytes appear as their address and length.
#![allow(unsafe_code, reason = "to name exports; there is no unsafe block")]

mod place;

use meshwright::plain::Plain;
use meshwright_io::Model;
use meshwright_io::recipe::{Files, Mistake, Recipe, Syntax};
use serde::Deserialize;
use serde_json::{Value, json};
use std::path::Path;

#[derive(Default)]
struct Job {
    inputs: Vec<Vec<u8>>,
    outputs: Vec<Vec<u8>>,
    reply: [usize; 2],
}

#[derive(Deserialize)]
struct Request {
    text: String,
    json: bool,
    files: Vec<String>,
    task: Task,
}

#[derive(Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Task {
    /// Every mesh, in the format of this extension, and whether to search each for faults.
    Build(String, bool),
    /// The words of this mesh's indicator, and then of its walls.
    Indicator(String),
}

impl Job {
    fn keep(&mut self, bytes: Vec<u8>) -> [usize; 2] {
        let span = [bytes.as_ptr() as usize, bytes.len()];
        self.outputs.push(bytes);
        span
    }

    fn answer(&mut self) -> Value {
        let mut inputs = std::mem::take(&mut self.inputs).into_iter();
        let request: Request = match serde_json::from_slice(&inputs.next().unwrap_or_default()) {
            Ok(request) => request,
            Err(error) => return json!({ "mistake": { "message": error.to_string() } }),
        };
        let syntax = if request.json { Syntax::Json } else { Syntax::Toml };
        let files = Files::new("").in_memory(request.files.iter().zip(inputs));
        let result = Recipe::parse(&request.text, syntax).and_then(|recipe| match &request.task {
            Task::Build(extension, find_faults) => self.build(&recipe, &files, extension, *find_faults),
            Task::Indicator(name) => indicator(&recipe, &files, name),
        });
        match result {
            Ok(result) => json!({ "result": result }),
            Err(mistake) => json!({ "mistake": place::describe(&mistake, &request.text, syntax) }),
        }
    }

    fn build(
        &mut self,
        recipe: &Recipe,
        files: &Files,
        extension: &str,
        find_faults: bool,
    ) -> Result<Value, Mistake> {
        let built = recipe.build(files)?;
        let mut warnings: Vec<String> = built.warnings.iter().map(ToString::to_string).collect();
        let encoded = recipe.meshes().iter().zip(&built.models).map(|(mesh, model)| {
            self.encode(mesh.name(), extension, model, find_faults, &mut warnings)
                .map_err(|error| Mistake::new(&(0..0), error))
        });
        let meshes = encoded.collect::<Result<Value, _>>()?;
        Ok(json!({ "meshes": meshes, "warnings": warnings }))
    }

    fn encode(
        &mut self,
        name: &str,
        extension: &str,
        model: &Model,
        find_faults: bool,
        warnings: &mut Vec<String>,
    ) -> meshwright_io::Result<Value> {
        let outputs = model.encode(format!("{}.{extension}", name.replace(['/', '\\'], "_")))?;
        warnings.extend(outputs.warnings().iter().map(ToString::to_string));
        let file = |(path, bytes): (&Path, &[u8])| json!([path.to_string_lossy(), self.keep(bytes.to_vec())]);
        let files: Value = outputs.files().map(file).collect();
        let mut report = json!(if find_faults { model.inspect() } else { model.measure() }?);
        if let (false, Some(report)) = (find_faults, report.as_object_mut()) {
            report.remove("faults");
        }
        Ok(json!({ "name": name, "files": files, "report": report }))
    }
}

fn indicator(recipe: &Recipe, files: &Files, name: &str) -> Result<Value, Mistake> {
    let mesh = recipe.meshes().iter().find(|mesh| mesh.name() == name);
    let mesh = mesh.ok_or_else(|| Mistake::new(&(0..0), format!("no mesh is named {name:?}")))?;
    let (indicator, walls) = mesh.indicator(files)?;
    Ok([indicator.to_words(), walls.to_words()].concat().into())
}

#[unsafe(no_mangle)]
extern "C" fn new_job() -> Box<Job> {
    Box::default()
}

/// Where to write the next input.
#[unsafe(no_mangle)]
extern "C" fn add_input(job: &mut Job, length: usize) -> *mut u8 {
    job.inputs.push_mut(vec![0; length]).as_mut_ptr()
}

/// The reply's address and length.
#[unsafe(no_mangle)]
extern "C" fn run(job: &mut Job) -> &[usize; 2] {
    let reply = job.answer().to_string();
    job.reply = job.keep(reply.into_bytes());
    &job.reply
}

#[unsafe(no_mangle)]
extern "C" fn drop_job(_: Box<Job>) {}
