//! Builds a recipe from Bevy's asset sources, and hands each mesh to Bevy's own glTF loader.

use super::{Built, Meshes, RecipeAsset};
use crate::BakedLoops;
use bevy::asset::io::{Reader, VecReader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext, LoadDirectError};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meshwright_io::Model;
use meshwright_io::recipe::{self, Files, Mistake, Node, Recipe, Syntax, Value};
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError, Weak};

#[derive(TypePath, Default)]
pub(super) struct RecipeLoader {
    /// What each recipe that is in use last built.
    last_good: Mutex<HashMap<AssetPath<'static>, Weak<Meshes>>>,
}

impl AssetLoader for RecipeLoader {
    type Asset = RecipeAsset;
    type Settings = ();
    type Error = Failure;

    async fn load(
        &self,
        reader: &mut dyn Reader,
        _: &(),
        context: &mut LoadContext<'_>,
    ) -> Result<RecipeAsset, Failure> {
        let loaded = load_meshes(reader, context).await;
        let mut last_good = self.last_good.lock().unwrap_or_else(PoisonError::into_inner);
        let last_good = last_good.entry(context.path().clone()).or_default();
        let meshes = match (loaded, last_good.upgrade()) {
            // If a reload fails, Bevy tries it again, and does not watch the files that it read.
            (Err(error), Some(meshes)) => {
                error!("{}: {error}", context.path());
                meshes
            }
            (loaded, _) => Arc::new(loaded?),
        };
        *last_good = Arc::downgrade(&meshes);
        Ok(RecipeAsset { meshes })
    }

    fn extensions(&self) -> &[&str] {
        &["recipe.toml", "recipe.json"]
    }
}

#[derive(Debug, thiserror::Error)]
pub(super) enum Failure {
    #[error("line {line}, column {column}: {mistake}{}", mistake.help.as_ref().map_or(String::new(), |help| format!(" ({help})")))]
    Mistake { line: usize, column: usize, mistake: Mistake },
    #[error(transparent)]
    Read(#[from] std::io::Error),
    #[error(transparent)]
    Encode(#[from] meshwright_io::Error),
    #[error("{0}")]
    Baked(String),
    #[error(transparent)]
    Gltf(#[from] Box<LoadDirectError>),
}

async fn load_meshes(reader: &mut dyn Reader, context: &mut LoadContext<'_>) -> Result<Meshes, Failure> {
    let mut bytes = Vec::new();
    reader.read_to_end(&mut bytes).await?;
    let (text, verdict) = recipe::decode(&bytes);
    let located = |mistake: Mistake| {
        let (line, column) = mistake.position(&text);
        Failure::Mistake { line, column, mistake }
    };
    let is_json = context.path().path().extension().is_some_and(|it| it.eq_ignore_ascii_case("json"));
    let syntax = if is_json { Syntax::Json } else { Syntax::Toml };
    let root = verdict.and_then(|()| Node::parse(&text, syntax)).map_err(located)?;
    let recipe = Recipe::from_node(&root).map_err(located)?;
    let (built, files) = build(&recipe, likely_files(&root, context), context).await.map_err(located)?;
    built.warnings.iter().for_each(|warning| warn!("{}: {warning}", context.path()));

    let mut meshes = Meshes::new();
    for (mesh, model) in recipe.meshes().iter().zip(built.models) {
        let built = Built { cast: mesh.cast(&files).ok(), ..load_model(mesh.name(), model, context).await? };
        meshes.insert(mesh.name().into(), built);
    }
    Ok(meshes)
}

/// Each text that looks like the name of a file that is read.
fn likely_files(node: &Node, context: &LoadContext<'_>) -> Vec<PathBuf> {
    match &node.value {
        Value::Text(text) if Path::new(text).extension().is_some() => {
            let path =
                context.path().resolve_embed(&AssetPath::from_path_buf(text.replace('\\', "/").into()));
            Vec::from_iter((!path.is_unapproved()).then(|| path.path().to_owned()))
        }
        Value::List(items) => items.iter().flat_map(|item| likely_files(item, context)).collect(),
        Value::Table(entries) => {
            let inputs = entries.iter().filter(|entry| entry.key != "outputs");
            inputs.flat_map(|entry| likely_files(&entry.node, context)).collect()
        }
        _ => Vec::new(),
    }
}

/// A build cannot wait for a file, so it is repeated until all that it looked for has been fetched. With the `wanted`
/// files fetched first, only a model's side files take another round.
async fn build(
    recipe: &Recipe,
    wanted: Vec<PathBuf>,
    context: &mut LoadContext<'_>,
) -> Result<(recipe::Built, Files), Mistake> {
    let folder = context.path().path().parent().unwrap_or(Path::new("")).to_owned();
    let mut fetched = Fetched::new();
    fetch(wanted, &mut fetched, context).await;
    loop {
        let found = fetched.iter().filter_map(|(path, bytes)| Some((path.to_string_lossy(), bytes.clone()?)));
        let files = Files::new(&folder).in_memory(found);
        let built = recipe.build(&files);
        if !fetch(files.missing(), &mut fetched, context).await {
            return built.map(|built| (built, files));
        }
    }
}

/// Each file that has been asked for, and its bytes if it is there.
type Fetched = BTreeMap<PathBuf, Option<Vec<u8>>>;

/// Returns whether it found any that are new.
async fn fetch(paths: Vec<PathBuf>, fetched: &mut Fetched, context: &mut LoadContext<'_>) -> bool {
    let mut has_more = false;
    for path in paths {
        if !fetched.contains_key(&path) && path.file_name().is_some() {
            let bytes = context.read_asset_bytes(beside(context, path.clone())).await.ok();
            has_more |= bytes.is_some();
            fetched.insert(path, bytes);
        }
    }
    has_more
}

/// `path` in the recipe's asset source.
fn beside(context: &LoadContext<'_>, path: PathBuf) -> AssetPath<'static> {
    AssetPath::from_path_buf(path).with_source(context.path().source().clone_owned())
}

async fn load_model(name: &str, model: Model, context: &mut LoadContext<'_>) -> Result<Built, Failure> {
    let is_generated = model.source_files().is_empty();
    let (model, baked) = take_baked_loops(model)?;
    let baked = baked.map(|loops| context.add_labeled_asset(format!("{name}/Baked"), loops));
    let outputs = model.encode("model.glb")?;
    let mut reader = VecReader::new(outputs.files().flat_map(|(_, bytes)| bytes).copied().collect());
    // The parts of each model need a path that is theirs alone, and the same after a reload.
    let path = beside(context, format!("{}.{name}.glb", context.path().path().display()).into());
    let gltf =
        context.load_builder().load_value_from_reader::<Gltf>(path, &mut reader).await.map_err(Box::new)?;
    let clips = gltf.get().animations.clone();
    let loops = (is_generated && !clips.is_empty()).then(|| {
        let (graph, clips) = AnimationGraph::from_clips(clips);
        (context.add_labeled_asset(format!("{name}/Loops"), graph), clips)
    });
    Ok(Built { model: context.add_loaded_labeled_asset(name.to_owned(), gltf), loops, baked, cast: None })
}

/// The model at rest and its textures, if the recipe asks for those.
fn take_baked_loops(model: Model) -> Result<(Model, Option<BakedLoops>), Failure> {
    let Some(textures) = model.vertex_textures() else { return Ok((model, None)) };
    let (mut scene, mut loops) = (model.scene()?.into_owned(), BakedLoops::default());
    for (node, texture) in textures.take_from(&mut scene)? {
        let uv_set = texture.mesh.uv_sets().len() as u32 - 1;
        loops.add((node, &scene.nodes[node].name), uv_set, texture).map_err(Failure::Baked)?;
    }
    Ok((scene.into(), Some(loops)))
}
