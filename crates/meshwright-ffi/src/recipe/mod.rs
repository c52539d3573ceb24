//! Recipes, built to meshes and a description of how to show them.
#![cfg_attr(not(feature = "recipes"), allow(dead_code))]

#[cfg(feature = "recipes")]
mod build;
mod contents;

use crate::arguments::{Array, Choice, Mut, New, Out, Ref, Text, export};
use crate::baking::VertexTexture;
use crate::convention::Convention;
use crate::mesh::{Mesh, nth};
use contents::RecipeContents;
use std::any::Any;

/// How a recipe is written.
#[derive(Clone, Copy, bytemuck::Contiguous)]
#[repr(u32)]
#[allow(dead_code, reason = "only callers make these")]
pub enum RecipeSyntax {
    /// TOML.
    Toml,
    /// JSON, with comments and trailing commas allowed.
    Json,
}

/// What a recipe made.
pub struct Recipe {
    convention: Convention,
    contents: RecipeContents,
    meshes: Vec<meshwright::Mesh>,
    vertex_textures: Vec<meshwright::motion::VertexTexture>,
    /// All that `contents` points to.
    lent: Vec<Box<dyn Any + Send + Sync>>,
}

impl Recipe {
    fn empty(convention: Convention) -> Self {
        let contents =
            RecipeContents { models: Array::of(&[]), inputs: Array::of(&[]), warnings: Array::of(&[]) };
        Self { convention, contents, meshes: Vec::new(), vertex_textures: Vec::new(), lent: Vec::new() }
    }

    #[cfg(not(feature = "recipes"))]
    fn build(&mut self, _: &[u8], _: RecipeSyntax, _: &str) -> crate::status::Result {
        Err(crate::status::Status::BadRecipe.because("this library was built without the feature `recipes`"))
    }
}

export! {
    /// Makes an empty place to build recipes in, whose results come out in `convention`.
    fn recipe_new(convention: Choice<Convention>, recipe: New<Recipe>) {
        recipe.make(Recipe::empty(convention));
    }

    /// Builds the recipe whose bytes are `file`, with paths that start from `folder`. It writes no file. Earlier
    /// contents are dropped even if it fails, and then the new contents list only the inputs.
    fn recipe_build(recipe: Mut<Recipe>, file: Array<u8>, syntax: Choice<RecipeSyntax>, folder: Text) {
        *recipe = Recipe::empty(recipe.convention);
        recipe.build(file, syntax, folder)?;
    }

    /// What was built. It lasts until the next build.
    fn recipe_contents(recipe: Ref<Recipe>, contents: Out<RecipeContents>) {
        contents.set(recipe.contents);
    }

    /// Replaces `mesh` with the one that a node's `mesh_index` names.
    fn recipe_mesh(recipe: Ref<Recipe>, index: u32, mesh: Mut<Mesh>) {
        mesh.inner.clone_from(nth(recipe.meshes.iter(), index)?);
    }

    /// A copy of the texture that a node's `vertex_texture_index` names.
    fn recipe_vertex_texture(recipe: Ref<Recipe>, index: u32, texture: New<VertexTexture>) {
        let inner = nth(recipe.vertex_textures.iter(), index)?.clone();
        texture.make(VertexTexture { inner, convention: recipe.convention });
    }
}
