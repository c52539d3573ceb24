//! [Meshwright](meshwright) in Bevy: shapes, skill indicators, flags, wireframes and recipes.
//!
//! ```no_run
//! use bevy::prelude::*;
//! use bevy_meshwright::meshwright::Sector;
//! use bevy_meshwright::prelude::*;
//!
//! fn main() {
//!     App::new().add_plugins((DefaultPlugins, MeshwrightPlugin)).add_systems(Startup, spawn).run();
//! }
//!
//! fn spawn(mut commands: Commands, mut materials: ResMut<Assets<IndicatorMaterial>>) {
//!     commands.spawn((Camera3d::default(), Transform::from_xyz(0.0, 12.0, 8.0).looking_at(Vec3::ZERO, Vec3::Y)));
//!     commands.spawn((
//!         SkillIndicator::new(Sector::new(6.0, degrees(90.0))),
//!         MeshMaterial3d(materials.add(IndicatorMaterial::default())),
//!         CastProgress(0.6),
//!     ));
//! }
//! ```
//!
//! Components hold Meshwright's own parameter structs, which are reflected. A change rewrites the entity's mesh in
//! place. A bad parameter logs one error, and the last good mesh stays.
#![allow(clippy::type_complexity, reason = "queries")]

#[cfg(feature = "baked")]
mod baked;
mod complaint;
mod convert;
mod flag;
mod generated;
mod indicator;
mod parallel;
#[cfg(feature = "recipe")]
mod recipe;
mod shading;
mod shape;
mod tree;
mod wire;

pub use convert::{ATTRIBUTE_UV_2, ReadMeshError, from_bevy, to_bevy, write_to_bevy};
pub use meshwright;
pub use prelude::*;

/// The plugin, its components and its materials. Shapes are left out, since Bevy has some of the same names.
pub mod prelude {
    #[cfg(feature = "baked")]
    pub use crate::baked::{BakedLoops, BakedMotion};
    pub use crate::flag::cloth::{ClothCollider, ClothWind};
    pub use crate::flag::design::{FlagDesign, FlagMotion};
    pub use crate::flag::motion::{MotionMaterial, VertexMotion};
    pub use crate::flag::{MotionInstance, ProceduralFlag};
    pub use crate::indicator::ground::IndicatorGround;
    pub use crate::indicator::material::{CastProgress, IndicatorMaterial};
    pub use crate::indicator::walls::{IndicatorWalls, WallIndex};
    pub use crate::indicator::{IndicatorCast, SkillIndicator};
    #[cfg(feature = "recipe")]
    pub use crate::recipe::{RecipeAsset, RecipeMesh};
    pub use crate::shape::ProceduralShape;
    pub use crate::wire::ProceduralWireframe;
    pub use crate::wire::material::WireMaterial;
    pub use crate::{MeshwrightPlugin, MeshwrightSystems};
    pub use meshwright::degrees;
    pub use meshwright::shading::{IndicatorShading, WireShading};
}

use bevy::asset::AssetEventSystems;
use bevy::camera::visibility::VisibilitySystems;
use bevy::prelude::{App, IntoScheduleConfigs, Plugin, PostUpdate, SystemSet};

/// Adds all of Meshwright. It goes after `DefaultPlugins`.
#[derive(Clone, Copy, Debug, Default)]
pub struct MeshwrightPlugin;

/// Where meshes and hit tests catch up with their components: in `PostUpdate`, once transforms have propagated.
#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MeshwrightSystems;

#[derive(SystemSet, Clone, Copy, Debug, PartialEq, Eq, Hash)]
enum Stage {
    /// Fills each entity's own mesh.
    Generate,
    /// Copies those into Bevy's assets.
    Upload,
    /// Works from Bevy's assets.
    Derive,
}

impl Plugin for MeshwrightPlugin {
    fn build(&self, app: &mut App) {
        // Before asset events, so that a mesh is drawn, with its new bounds, in the frame that changed it.
        let whole = MeshwrightSystems.after(VisibilitySystems::VisibilityPropagate).before(AssetEventSystems);
        let stages = (Stage::Generate, Stage::Upload, Stage::Derive).chain().in_set(MeshwrightSystems);
        app.configure_sets(PostUpdate, (whole, stages))
            .add_systems(PostUpdate, generated::upload.in_set(Stage::Upload))
            .add_plugins((shading::plugin, shape::plugin, indicator::plugin, flag::plugin, wire::plugin));
        #[cfg(feature = "baked")]
        app.add_plugins(baked::plugin);
        #[cfg(feature = "recipe")]
        app.add_plugins(recipe::plugin);
    }
}

/// Compiles the manual's examples.
#[cfg(doctest)]
#[doc = include_str!("../../../docs/bevy.md")]
struct Manual;
