//! The order in which meshes are built, and building them.

use super::asset::Asset;
use super::source::{Context, Shared, indicator, members};
use super::{Files, Mistake, NamedMesh, Recipe};
use crate::limits::{self, MAX_MERGE_DEPTH, MAX_MERGE_PIECES, MAX_RECIPE_VERTICES};
use crate::{Model, VertexTextures, Warning};
use meshwright::limits::MAX_VERTICES;
use rayon::prelude::*;
use std::collections::HashMap;
use std::sync::atomic::{AtomicU64, Ordering};

/// Is told a mesh's name and the share of its simulation that is done, from any thread.
pub type Progress<'a> = &'a (dyn Fn(&str, f32) + Sync);

/// What a recipe made.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Built {
    /// A model for each of [`Recipe::meshes`], in their order.
    pub models: Vec<Model>,
    /// For each model, whether it comes from a model file or lies on one, and so must stay in line with that file.
    pub follows_model: Vec<bool>,
    /// What was missing from a model file or left out of a drawing, and which meshes came out empty.
    pub warnings: Vec<Warning>,
}

/// Resolves the names in merges, and groups the meshes so that each group needs only earlier ones.
pub(super) fn plan(meshes: &mut [NamedMesh]) -> Result<Vec<Vec<usize>>, Mistake> {
    let indices: HashMap<String, usize> = meshes.iter().map(|mesh| mesh.name.clone()).zip(0..).collect();
    for index in 0..meshes.len() {
        let resolve = |(name, span): (String, _)| {
            let others = meshes.iter().map(NamedMesh::name).filter(|&other| other != meshes[index].name);
            let unknown = || Mistake::new(&span, format!("no mesh is named {name:?}")).suggest(&name, others);
            indices.get(&name).copied().ok_or_else(unknown)
        };
        meshes[index].members =
            members(&meshes[index].source.table).map(resolve).collect::<Result<_, _>>()?;
    }

    let mut planned = vec![false; meshes.len()];
    let mut stages = Vec::new();
    while let Some(waiting) = planned.iter().position(|planned| !planned) {
        let ready =
            |&index: &usize| !planned[index] && meshes[index].members.iter().all(|&member| planned[member]);
        let stage: Vec<usize> = (0..meshes.len()).filter(ready).collect();
        if stage.is_empty() {
            return Err(cycle(meshes, &planned, waiting));
        }
        if stages.len() > MAX_MERGE_DEPTH {
            return Err(
                meshes[stage[0]].mistake(format!("merges are nested more than {MAX_MERGE_DEPTH} deep"))
            );
        }
        stage.iter().for_each(|&index| planned[index] = true);
        stages.push(stage);
    }
    Ok(stages)
}

/// Every mesh that is not planned waits for another such, so following them must lead round a loop.
fn cycle(meshes: &[NamedMesh], planned: &[bool], start: usize) -> Mistake {
    let next = |&index: &usize| meshes[index].members.iter().copied().find(|&member| !planned[member]);
    let first = std::iter::successors(Some(start), next).nth(meshes.len()).unwrap_or(start);
    let around = std::iter::successors(next(&first), next).take_while(|&index| index != first);
    let names: Vec<_> =
        [first].into_iter().chain(around).chain([first]).map(|index| meshes[index].name()).collect();
    meshes[first].mistake(format!("a mesh cannot be made from itself: {}", names.join(" → ")))
}

impl Recipe {
    /// Builds every mesh, in parallel where they are independent. It writes no file.
    pub fn build(&self, files: &Files) -> Result<Built, Mistake> {
        self.build_with_progress(files, &|_, _| ())
    }

    /// [`build`](Self::build), telling `progress` how long bakes are getting on.
    pub fn build_with_progress(&self, files: &Files, progress: Progress<'_>) -> Result<Built, Mistake> {
        let mut textures = vec![None; self.meshes.len()];
        let mut assets: Vec<Option<Asset>> = self.meshes.iter().map(|_| None).collect();
        let (mut warnings, shared, vertices) = (Vec::new(), Shared::default(), AtomicU64::new(0));
        for stage in &self.stages {
            self.check_growth(&assets)?;
            // All are collected first, so that the mistake reported does not depend on timing.
            let build = |&index: &usize| {
                check_total(vertices.load(Ordering::Relaxed))?;
                let built = self.meshes[index].build(&assets, files, &shared, progress)?;
                vertices.fetch_add(built.0.weight()[0], Ordering::Relaxed);
                Ok::<_, Mistake>(built)
            };
            let built: Vec<_> = stage.par_iter().map(build).collect();
            check_total(vertices.load(Ordering::Relaxed))?;
            for (&index, built) in stage.iter().zip(built) {
                let (asset, mut own, vertex_textures) = built?;
                (assets[index], textures[index]) = (Some(asset), vertex_textures);
                warnings.append(&mut own);
            }
        }
        warnings.extend(files.take_warnings());
        let mut follows_model = vec![false; assets.len()];
        for &index in self.stages.iter().flatten() {
            let mesh = &self.meshes[index];
            follows_model[index] =
                mesh.reads_model() || mesh.members.iter().any(|&member| follows_model[member]);
        }
        let finished = self.meshes.iter().zip(assets.into_iter().flatten()).zip(&follows_model);
        let models =
            finished.map(|((mesh, asset), &follows_model)| mesh.finish(asset, follows_model, &mut warnings));
        let models = models.zip(textures).map(|(model, textures)| Ok(model?.with_vertex_textures(textures)));
        Ok(Built { models: models.collect::<Result<_, _>>()?, follows_model, warnings })
    }

    /// Merges of merges can double at each step, so their sizes are worked out before any is made.
    fn check_growth(&self, assets: &[Option<Asset>]) -> Result<(), Mistake> {
        let mut weights = vec![[0; 2]; assets.len()];
        for &index in self.stages.iter().flatten() {
            let mesh = &self.meshes[index];
            // An indicator's member is the terrain, of which it holds no copy.
            let merged = if mesh.source.key == indicator::KEY { &[] } else { &mesh.members[..] };
            let total = |measure: usize| merged.iter().map(|&member| weights[member][measure]).sum::<u64>();
            for (measure, what, limit) in
                [(0, "vertices", MAX_VERTICES as u64), (1, "pieces", MAX_MERGE_PIECES)]
            {
                if total(measure) > limit {
                    let count = total(measure);
                    return Err(
                        mesh.mistake(format!("merging {count} {what} is more than the limit of {limit}"))
                    );
                }
            }
            weights[index] = assets[index].as_ref().map_or([total(0), total(1)], Asset::weight);
        }
        check_total(weights.iter().map(|[vertices, _]| vertices).sum())
    }
}

fn check_total(vertices: u64) -> Result<(), Mistake> {
    let checked = limits::check("or more vertices in all the meshes", vertices, MAX_RECIPE_VERTICES);
    checked.map_err(|error| Mistake::new(&(0..0), error).help("split the recipe"))
}

impl NamedMesh {
    fn build(
        &self,
        assets: &[Option<Asset>],
        files: &Files,
        shared: &Shared,
        progress: Progress<'_>,
    ) -> Result<(Asset, Vec<Warning>, Option<VertexTextures>), Mistake> {
        let members = self.members.iter().filter_map(|&member| assets[member].as_ref()).collect();
        let context = Context {
            name: &self.name,
            material: self.material.as_ref(),
            engine: self.engine,
            members,
            files,
            shared,
            progress,
            vertex_textures: Default::default(),
            warnings: Default::default(),
        };
        let made = (self.source.run)(&self.source.table, &context)?;
        let asset =
            self.operations.iter().try_fold(made, |asset, step| (step.run)(&step.table, asset, &context))?;
        if asset.is_empty() {
            context.warn(&[Warning(format!("{:?} has no area, so its mesh is empty", self.name))]);
        }
        Ok((asset, context.warnings.into_inner(), context.vertex_textures.get()))
    }

    fn mistake(&self, message: String) -> Mistake {
        self.source.table.mistake(self.source.key, message)
    }
}
