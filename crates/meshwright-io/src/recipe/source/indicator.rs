//! `indicator = "cone"`: any shape as a placed area of effect.

use super::collider::{self, Collider};
use super::{Asset, Context, Mistake, Run, Table};
use crate::Scene;
use crate::recipe::catalogue::{self, SHAPES};
use crate::recipe::data::{self, WrittenWall};
use crate::recipe::{Files, Form, Node, Parameter, material};
use crate::scene::{AlphaMode, Material, PosedVertices};
use meshwright::indicator::{Ground, Look, Wall, Walls};
use meshwright::{Cast, Indicator, Mesh, MeshParts, Shape, ShapeOptions};
use schemars::JsonSchema;
use serde::Deserialize;
use std::borrow::Cow;
use std::sync::Arc;

pub(in crate::recipe) const KEY: &str = "indicator";
/// Games say "cone" for a sector.
const CONE: [&str; 2] = ["cone", "sector"];
/// A warm red that shows on grass, stone and snow, in linear RGB.
const STOCK_COLOR: [f32; 3] = [1.0, 0.09, 0.03];
const STOCK_ALPHA: f32 = 0.5;

#[derive(Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
struct Surroundings {
    /// The ground to drape it on: a model file or, in a recipe, { mesh = NAME }.
    terrain: Option<Terrain>,
    /// What blocks sight: a JSON file of polylines, [[[x, z], ...], ...], or, in a recipe, that list.
    walls: Option<WallSource>,
    /// The border's CSS colour. By default it is the material's, but solid.
    border_color: Option<String>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Deserialize, JsonSchema)]
#[serde(untagged, deny_unknown_fields)]
pub(super) enum Terrain {
    File(String),
    Named {
        /// The name of another mesh.
        mesh: String,
    },
}

#[derive(Deserialize, JsonSchema)]
#[serde(untagged)]
enum WallSource {
    File(String),
    Listed(Vec<WrittenWall>),
}

pub(super) fn forms() -> Vec<(Form, Run)> {
    let placement =
        Parameter::all_of::<Indicator>().into_iter().filter(|parameter| parameter.name != catalogue::KEY);
    let extrude =
        Parameter::all_of::<ShapeOptions>().into_iter().filter(|parameter| parameter.name == "extrude");
    let look = [
        Parameter::all_of::<Surroundings>(),
        Parameter::all_of::<Look>(),
        extrude.collect(),
        Parameter::all_of::<Collider>(),
    ];
    let common: Vec<Parameter> = placement.chain(look.concat()).collect();
    let form = |name: &str, shape: &Form| {
        // A compound's `grow` is the indicator's.
        let own =
            shape.parameters.iter().filter(|own| common.iter().all(|parameter| parameter.name != own.name));
        let parameters = own.chain(&common).cloned().collect();
        (Form { key: KEY, name: Some(name.into()), about: shape.about.clone(), parameters }, build as Run)
    };
    let cone = SHAPES.iter().filter(|shape| shape.title() == CONE[1]).map(|shape| form(CONE[0], shape));
    cone.chain(SHAPES.iter().map(|shape| form(shape.title(), shape))).collect()
}

/// Where `table` names another mesh as its terrain.
pub(in crate::recipe) fn terrain_mesh(table: &Table) -> Option<&Node> {
    table.get("terrain")?.get("mesh")
}

/// The indicator that `table` describes, its walls, and the one worked out among the other.
pub(in crate::recipe) fn cast(table: &Table, files: &Files) -> Result<(Indicator, Vec<Wall>, Cast), Mistake> {
    let name = if table.text(KEY) == CONE[0] { CONE[1] } else { table.text(KEY) };
    let mut indicator = Indicator { shape: catalogue::read(name, table, files)?, ..table.read()? };
    if let Shape::Compound(compound) = &mut indicator.shape {
        compound.grow = 0.0;
    }
    let index = |written: Vec<WrittenWall>| {
        let walls: Vec<Wall> = written.into_iter().map(Wall::from).collect();
        Walls::new(&walls).map(|indexed| (walls, indexed))
    };
    let walls = match table.read::<Surroundings>()?.walls {
        None => Ok(Default::default()),
        Some(WallSource::Listed(written)) => index(written).map_err(crate::Error::from),
        Some(WallSource::File(file)) => {
            let path = files.input(&file);
            data::read(&files.storage, &path)
                .and_then(|written| index(written).map_err(|error| crate::Error::from(error).in_file(&path)))
        }
    };
    let (walls, indexed) = walls.map_err(|error| table.mistake("walls", error))?;
    let cast = Cast::new(&indicator, &indexed).map_err(|error| table.blame(&error, KEY))?;
    Ok((indicator, walls, cast))
}

fn build(table: &Table, context: &Context<'_>) -> Result<Asset, Mistake> {
    let ((indicator, _, mut cast), look) = (cast(table, context.files)?, table.read::<Look>()?);
    let Surroundings { terrain, border_color, .. } = table.read()?;
    let (depth, convex) = (table.read::<ShapeOptions>()?.extrude, table.read::<Collider>()?.convex);
    let blame = |error| table.blame(&error, KEY);
    let mut mesh = Mesh::new();
    match terrain {
        None => {
            cast.mesh_into(&look, &mut mesh).map_err(blame)?;
            if mesh.is_empty() && cast.area() > 0.0 {
                let message =
                    "the indicator is too small for 32-bit positions this far out: set `space` to local";
                return Err(table.mistake("at", message));
            }
        }
        Some(_) if convex => {
            return Err(table.mistake("convex", "`convex` needs a flat indicator, without `terrain`"));
        }
        Some(terrain) => {
            let ground =
                context.shared.grounds.get(terrain.clone(), || ground(terrain, context).map(Arc::new));
            let ground = ground.map_err(|error| table.mistake("terrain", error))?;
            cast.drape_into(&ground, &look, &mut mesh).map_err(blame)?;
            if mesh.is_empty() && cast.area() > 0.0 {
                context.warn(&[crate::Warning(
                    "no terrain lies under the indicator, within its height band and slope limit".into(),
                )]);
            }
        }
    }
    if !convex {
        mesh.extrude(indicator.plane, depth).map_err(blame)?;
    }
    let border_color =
        border_color.map(|text| material::linear_color(table, "border-color", &text)).transpose()?;
    let asset = Asset::Generated(dress(mesh, border_color, context)?);
    if convex { collider::cut(asset, indicator.plane, depth, table) } else { Ok(asset) }
}

/// A see-through fill that ignores the lights, unless the recipe says otherwise, and a solid border.
fn dress(mesh: Mesh, border_color: Option<[f32; 4]>, context: &Context<'_>) -> Result<Scene, Mistake> {
    let (mut fill, image) = context.material_for(&mesh, false)?;
    let is_given = |key: &str| context.material.is_some_and(|material| material.get(key).is_some());
    if !is_given("color") && image.is_none() {
        fill.color[..3].copy_from_slice(&STOCK_COLOR);
    }
    if !is_given("alpha") && image.is_none() && fill.color[3] == 1.0 {
        (fill.color[3], fill.alpha_mode) = (STOCK_ALPHA, AlphaMode::Blend);
    }
    fill.unlit |= !is_given("unlit");
    let [red, green, blue, _] = fill.color;
    let color = border_color.unwrap_or([red, green, blue, 1.0]);
    let alpha_mode = if color[3] < 1.0 { AlphaMode::Blend } else { AlphaMode::Opaque };
    let border = Material { name: format!("{} border", fill.name), color, alpha_mode, ..fill.clone() };
    let mut scene = Scene::from_mesh(context.name, mesh, fill, image);
    if let Some(second) = scene.meshes[0].parts[0].materials.get_mut(1) {
        *second = Some(scene.materials.len());
        scene.materials.push(border);
    }
    Ok(scene)
}

/// Every triangle that the terrain shows, where it shows it.
fn ground(terrain: Terrain, context: &Context<'_>) -> crate::Result<Ground> {
    let opened;
    let scene = match terrain {
        Terrain::File(file) => {
            opened = context.files.model(&file)?;
            opened.scene()?
        }
        Terrain::Named { .. } => match context.members[0] {
            Asset::Generated(scene) => Cow::Borrowed(scene),
            Asset::File(model) => model.scene()?,
        },
    };
    let (pose, mut posed, mut all) = (scene.rest_pose(), PosedVertices::default(), Mesh::new());
    for (copy, part) in scene.shown_parts(&pose)? {
        pose.deform_into(&copy, &part.mesh, &mut posed);
        let wound = |&[a, b, c]: &[u32; 3]| if copy.is_mirrored() { [a, c, b] } else { [a, b, c] };
        all.merge(&Mesh::from_parts(MeshParts {
            positions: posed.positions.iter().map(|position| position.map(|axis| axis as f32)).collect(),
            triangles: part.mesh.triangles().iter().map(wound).collect(),
            ..MeshParts::default()
        })?)?;
    }
    Ok(Ground::from_mesh(&all)?)
}
