//! Builds a recipe from Bevy's asset sources, and hands each mesh to Bevy's own glTF loader.

use super::{Built, Meshes, RecipeAsset};
use bevy::asset::io::{Reader, VecReader};
use bevy::asset::{AssetLoader, AssetPath, LoadContext, LoadDirectError};
use bevy::platform::collections::HashMap;
use bevy::prelude::*;
use meshwright_io::Model;
use meshwright_io::recipe::{self, Files, Mistake, Recipe, Syntax};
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
    let recipe = verdict.and_then(|()| Recipe::parse(&text, syntax)).map_err(located)?;
    let (built, files) = build(&recipe, context).await.map_err(located)?;
    built.warnings.iter().for_each(|warning| warn!("{}: {warning}", context.path()));

    let mut meshes = Meshes::new();
    for (mesh, model) in recipe.meshes().iter().zip(built.models) {
        let built = Built { cast: mesh.cast(&files).ok(), ..load_model(mesh.name(), model, context).await? };
        meshes.insert(mesh.name().into(), built);
    }
    Ok(meshes)
}

/// A build cannot wait for a file, so it is repeated until all that it looked for has been fetched.
async fn build(recipe: &Recipe, context: &mut LoadContext<'_>) -> Result<(recipe::Built, Files), Mistake> {
    let folder = context.path().path().parent().unwrap_or(Path::new("")).to_owned();
    let mut fetched = BTreeMap::<PathBuf, Option<Vec<u8>>>::new();
    loop {
        let found = fetched.iter().filter_map(|(path, bytes)| Some((path.to_string_lossy(), bytes.clone()?)));
        let files = Files::new(&folder).in_memory(found);
        let built = recipe.build(&files);
        let mut has_more = false;
        for path in files.missing() {
            if !fetched.contains_key(&path) && path.file_name().is_some() {
                let bytes = context.read_asset_bytes(beside(context, path.clone())).await.ok();
                has_more |= bytes.is_some();
                fetched.insert(path, bytes);
            }
        }
        if !has_more {
            return built.map(|built| (built, files));
        }
    }
}

/// `path` in the recipe's asset source.
fn beside(context: &LoadContext<'_>, path: PathBuf) -> AssetPath<'static> {
    AssetPath::from_path_buf(path).with_source(context.path().source().clone_owned())
}

async fn load_model(name: &str, model: Model, context: &mut LoadContext<'_>) -> Result<Built, Failure> {
    let is_generated = model.source_files().is_empty();
    let outputs = model.with_vertex_textures(None).encode("model.glb")?;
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
    Ok(Built { model: context.add_loaded_labeled_asset(name.to_owned(), gltf), loops, cast: None })
}
