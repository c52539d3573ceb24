//! Areas of effect as components: placed by transforms, cut by walls, draped on the ground.

pub(crate) mod ground;
pub(crate) mod material;
pub(crate) mod walls;

use crate::complaint::Complaint;
use crate::generated::Generated;
use crate::{Stage, shading};
use bevy::asset::embedded_asset;
use bevy::math::Affine3A;
use bevy::prelude::*;
use ground::GroundIndex;
use material::{CastProgress, IndicatorMaterial};
use meshwright::indicator::{Look, Progress, Space, Walls};
use meshwright::{Affine, Cast, Indicator, Parameters, Plane, Shape, degrees};
use walls::WallIndex;

/// An area of effect. It gives its entity a [`Mesh3d`], and an [`IndicatorCast`] that says what is hit.
///
/// The caster is the entity, and the area points the way that it faces along the ground. The entity's tilt and
/// scale change nothing, so an indicator can be the child of any character.
#[derive(Component, Reflect, Clone, Debug, PartialEq)]
#[reflect(Component, Default)]
#[require(Generated, IndicatorCast, CastProgress, Working)]
pub struct SkillIndicator {
    /// The area. Its `at` and `yaw` are relative to the entity's place and heading.
    pub indicator: Indicator,
    /// How the mesh is made. With an [`IndicatorMaterial`] it also gets the channels that the material reads. It is
    /// always in the entity's space, whatever `space` says.
    pub look: Look,
    /// Whether it lies on the [`IndicatorGround`](crate::IndicatorGround), if there is any. Otherwise it is flat.
    pub drapes: bool,
    /// Whether [`IndicatorWalls`](crate::IndicatorWalls) cut it.
    pub stops_at_walls: bool,
}

impl Default for SkillIndicator {
    fn default() -> Self {
        Self::new(Shape::default())
    }
}

impl From<Indicator> for SkillIndicator {
    fn from(indicator: Indicator) -> Self {
        Self { indicator, look: default(), drapes: true, stops_at_walls: true }
    }
}

impl SkillIndicator {
    /// A flat shape with its origin at the entity.
    pub fn new(shape: impl Into<Shape>) -> Self {
        Indicator::new(shape).into()
    }

    /// Sets how the fill spreads.
    pub fn filling(mut self, progress: Progress) -> Self {
        self.look.progress = Some(progress);
        self
    }

    fn cast_into(
        &self,
        cast: &mut Cast,
        placed: &GlobalTransform,
        walls: &WallIndex,
    ) -> meshwright::Result<()> {
        self.look.validate()?;
        let none = Walls::default();
        let walls = if self.stops_at_walls { walls.of(self.indicator.plane) } else { &none };
        cast.update(&Stance::new(placed, &self.indicator).in_world(), walls)
    }
}

/// The hit test of a [`SkillIndicator`], in world space. Until [`MeshwrightSystems`](crate::MeshwrightSystems)
/// runs, it is that of the frame that the player is looking at. It is kept up while the entity is hidden.
#[derive(Component, Debug, Default, Deref)]
#[component(clone_behavior = Ignore)]
pub struct IndicatorCast(Cast);

#[derive(Component, Default)]
#[component(clone_behavior = Ignore)]
struct Working {
    /// The last good parameters, which go on following the entity while the component's are bad.
    accepted: Option<SkillIndicator>,
    /// The look of the mesh, or `None` if the mesh is behind the cast, as when hidden.
    shown: Option<Look>,
    drawn: meshwright::Mesh,
    patch: meshwright::Mesh,
    complaints: [Complaint; 2],
}

pub(crate) fn plugin(app: &mut App) {
    embedded_asset!(app, "material.wgsl");
    let systems = (
        ((walls::index, ground::index), update).chain(),
        material::tag_progress,
        shading::check::<IndicatorMaterial>,
    );
    app.add_plugins(MaterialPlugin::<IndicatorMaterial>::default())
        .register_asset_reflect::<IndicatorMaterial>()
        .register_type::<(SkillIndicator, CastProgress, ground::IndicatorGround, walls::IndicatorWalls)>()
        .init_resource::<WallIndex>()
        .init_resource::<GroundIndex>()
        .add_systems(PostUpdate, systems.in_set(Stage::Generate));
}

type Indicators<'a> = (
    (NameOrEntity, Ref<'a, SkillIndicator>, Option<&'a MeshMaterial3d<IndicatorMaterial>>),
    (Ref<'a, GlobalTransform>, &'a InheritedVisibility),
    (&'a mut IndicatorCast, &'a mut Working, &'a mut Generated),
);

fn update(
    mut indicators: Query<Indicators>,
    (walls, grounds): (Res<WallIndex>, Res<GroundIndex>),
    materials: Res<Assets<IndicatorMaterial>>,
) {
    indicators.par_iter_mut().for_each(
        |(wanted, (placed, visible), (mut cast, mut working, mut generated))| {
            let (name, skill, material) = wanted;
            let about = format_args!("the indicator of {name}");
            let Working { accepted, shown, drawn, patch, complaints } = &mut *working;
            if skill.is_changed() || placed.is_changed() || walls.is_changed() {
                *shown = None;
                if complaints[0].check(about, skill.cast_into(&mut cast.0, &placed, &walls)).is_none() {
                    // If even these fail, the entity's place is at fault, and that has just been logged.
                    accepted.iter().for_each(|accepted| _ = accepted.cast_into(&mut cast.0, &placed, &walls));
                } else if accepted.as_ref() != Some(&skill) {
                    *accepted = Some(SkillIndicator::clone(&skill));
                }
            }
            let Some(skill) = accepted.as_ref().filter(|_| visible.get()) else {
                *shown = None;
                return;
            };
            let material = material.and_then(|material| materials.get(material));
            let look = material.map_or(skill.look, |material| material.shading.look(skill.look));
            if shown.replace(look) == Some(look) && !grounds.is_changed() {
                return;
            }
            let Some(to_entity) = Stance::new(&placed, &skill.indicator).to_entity() else { return };
            let (cast, look) = (&mut cast.bypass_change_detection().0, Look { space: Space::Local, ..look });
            let made = if skill.drapes && skill.indicator.plane == Plane::Xz && !grounds.is_empty() {
                grounds.drape(cast, &look, drawn, patch)
            } else {
                cast.mesh_into(&look, drawn)
            };
            let is_moved = to_entity != Affine3A::IDENTITY;
            let made =
                made.and_then(|()| if is_moved { drawn.apply_affine(affine(to_entity)) } else { Ok(()) });
            // A flat indicator that only moves has the same mesh, and Bevy's upload costs more than comparing.
            if complaints[1].check(about, made).is_some() && *drawn != generated.mesh {
                std::mem::swap(drawn, &mut generated.mesh);
            }
        },
    );
}

fn affine(transform: Affine3A) -> Affine {
    Mat4::from(transform).to_cols_array_2d().into()
}

/// An indicator on an entity that is taken to be upright and unscaled.
struct Stance<'a> {
    local: &'a Indicator,
    placed: &'a GlobalTransform,
    up: Vec3,
    /// The entity's, in radians.
    heading: f32,
}

impl<'a> Stance<'a> {
    fn new(placed: &'a GlobalTransform, local: &'a Indicator) -> Self {
        let forward = Vec3::from(local.plane.to_space([0.0, 1.0], 0.0));
        let facing = placed.affine().transform_vector3(forward);
        let heading = if facing == Vec3::ZERO { 0.0 } else { ops::atan2(-facing.x, facing.dot(forward)) };
        Self { local, placed, up: local.plane.normal().into(), heading }
    }

    fn in_world(&self) -> Indicator {
        let offset = Mat3::from_axis_angle(self.up, self.heading) * Vec3::from(self.local.at);
        let yaw = degrees(self.local.yaw.degrees() + self.heading.to_degrees());
        self.local.clone().at(self.placed.translation() + offset).facing(yaw)
    }

    /// From the caster's space to the entity's, unless the entity is scaled to nothing.
    fn to_entity(&self) -> Option<Affine3A> {
        let axes = Mat3::from(self.placed.affine().matrix3);
        let leaning = axes.inverse() * Mat3::from_axis_angle(self.up, self.heading);
        let leaning = if leaning.abs_diff_eq(Mat3::IDENTITY, 1e-6) { Mat3::IDENTITY } else { leaning };
        let turn = Mat3::from_axis_angle(self.up, self.local.yaw.radians());
        let own = Affine3A::from_mat3_translation(turn, self.local.at.into());
        Some(Affine3A::from_mat3(leaning) * own).filter(Affine3A::is_finite)
    }
}
